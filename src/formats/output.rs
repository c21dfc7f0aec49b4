//! Writes dialogues to a stream, or to a file together with its schema file and run file.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::sidecars::{declares, sidecar};
use crate::io::{StagedFile, compression, redirect, uncompressed};
use crate::schema::Schema;
use crate::{Error, Place, Result};

/// The files that an [`Output`] at `path` writes.
pub fn with_sidecars(path: &Path) -> [PathBuf; 3] {
    [path.into(), sidecar(path, "schema"), sidecar(path, "run")]
}

/// The files of an [`Output`].
pub struct RunFiles {
    pub(crate) path: PathBuf,
    data: StagedFile,
    /// `None` if the schema file already exists and is kept.
    schema: Option<StagedFile>,
    /// `None` if the run file is kept, because the data is a compressed or uncompressed copy of an input.
    run: Option<StagedFile>,
    /// Whether the output may take a numbered form of `path` without an error.
    numbered: bool,
}

/// `NAME.jsonl`, `NAME-2.jsonl` and so on.
fn numbered(path: &Path, number: u64) -> PathBuf {
    let plain = uncompressed(path);
    let mut name = plain.file_stem().unwrap_or_default().to_owned();
    if number > 1 {
        name.push(format!("-{number}"));
    }
    let named = path.with_file_name(name).with_added_extension(plain.extension().unwrap_or_default());
    named.with_added_extension(compression(path).unwrap_or_default())
}

impl RunFiles {
    /// Moves the files to their final names, and returns the name of the data file. If another run has taken those
    /// names in the meantime, the next free ones are used.
    fn finish(self) -> Result<PathBuf> {
        let Self { mut path, mut data, mut schema, run, numbered: any_name } = self;
        let mut run = match run {
            Some(run) if !data.force && schema.is_some() => run,
            run => return StagedFile::finish(schema.into_iter().chain(run).chain([data]).collect()).map(|()| path),
        };
        schema.iter_mut().chain([&mut run, &mut data]).try_for_each(StagedFile::sync)?;
        let wanted = path.clone();
        for number in 1.. {
            path = numbered(&wanted, number);
            if with_sidecars(&path).iter().all(|file| file.symlink_metadata().is_err()) {
                // Only one process can create the run file, so it reserves the name.
                run.path = sidecar(&path, "run");
                match run.rename()? {
                    Some(not_renamed) => run = not_renamed,
                    None => break,
                }
            }
        }
        data.path = path.clone();
        schema.iter_mut().for_each(|schema| schema.path = sidecar(&path, "schema"));
        StagedFile::finish(schema.into_iter().chain([data]).collect())?;
        if any_name || path == wanted {
            return Ok(path);
        }
        Err(Place::file(&wanted)
            .error(format!("another run took this name in the meantime, so these dialogues are in {}", path.display())))
    }
}

/// The destination of dialogues: a file with its schema file and run file, or a stream.
pub enum Output {
    /// The data and the files beside it.
    Files(Box<RunFiles>),
    /// Standard output, a pipe or a device, and its name.
    Stream(Box<dyn Write>, PathBuf),
}

impl Output {
    /// Opens `path`, where `-` is standard output.
    pub fn open(path: &Path, force: bool) -> Result<Self> {
        Self::open_files(path, force, true, true)
    }

    /// Opens `path` for dialogues of `schema`. If the schema file beside it already declares `schema`, that file is
    /// kept, so it may also be an input.
    pub(crate) fn open_for(path: &Path, force: bool, schema: &Schema) -> Result<Self> {
        Self::open_files(path, force, !declares(&sidecar(path, "schema"), schema), true)
    }

    /// The same for all the dialogues of `input`. If the two names differ only in `.gz` or `.zst`, the files share
    /// their run file.
    pub(crate) fn open_copy(path: &Path, force: bool, schema: &Schema, input: &Path) -> Result<Self> {
        let shares_run = uncompressed(path) == uncompressed(input) && sidecar(path, "run").is_file();
        Self::open_files(path, force, !declares(&sidecar(path, "schema"), schema), !shares_run)
    }

    /// Opens the first of `NAME.jsonl`, `NAME-2.jsonl` and so on that is free when the output is finished.
    pub fn numbered(path: &Path) -> Result<Self> {
        let [data, schema, run] = with_sidecars(path).map(|path| StagedFile::start(&path, false));
        let files = RunFiles { path: path.into(), data: data?, schema: Some(schema?), run: Some(run?), numbered: true };
        Ok(Self::Files(Box::new(files)))
    }

    /// Whether `path` is standard output, a pipe or a device.
    pub(crate) fn is_stream(path: &Path) -> bool {
        path == Path::new("-") || path.metadata().is_ok_and(|known| !known.is_file() && !known.is_dir())
    }

    fn open_files(path: &Path, force: bool, with_schema: bool, with_run: bool) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::Stream(redirect::stdout(), "standard output".into()));
        }
        if Self::is_stream(path) {
            let device = File::options().write(true).open(path).map_err(|e| Error::io(path, &e))?;
            return Ok(Self::Stream(Box::new(device), path.into()));
        }
        let [data, schema, run] = with_sidecars(path);
        Ok(Self::Files(Box::new(RunFiles {
            path: path.into(),
            data: StagedFile::create(&data, force)?,
            schema: with_schema.then(|| StagedFile::create(&schema, force)).transpose()?,
            run: with_run.then(|| StagedFile::create(&run, force)).transpose()?,
            numbered: false,
        })))
    }

    /// Appends lines of dialogues.
    pub fn write(&mut self, lines: &[u8]) -> Result<()> {
        match self {
            Self::Files(files) => files.data.write(lines),
            Self::Stream(stream, name) => stream.write_all(lines).map_err(|e| Error::io(name, &e)),
        }
    }

    /// Completes the output, and returns its name. The data file is renamed last, so if it exists, the other two do
    /// too.
    pub fn finish(self, schema: &str, run: &str) -> Result<PathBuf> {
        match self {
            Self::Stream(mut stream, name) => stream.flush().map_err(|e| Error::io(&name, &e)).map(|()| name),
            Self::Files(mut files) => {
                files.schema.iter_mut().try_for_each(|file| file.write(schema.as_bytes()))?;
                files.run.iter_mut().try_for_each(|file| file.write(run.as_bytes()))?;
                files.finish()
            }
        }
    }
}
