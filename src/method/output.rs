//! Writes files so that nothing is lost, and nothing unfinished passes for finished.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use tempfile::NamedTempFile;

use crate::formats::{declares, sidecar};
use crate::schema::Schema;
use crate::{Error, Place, Result, opened};

/// The temporary files of this process.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Removes every file that is still being written, and then calls `exit`. For a signal handler.
pub fn discard_unfinished(exit: impl FnOnce()) {
    let paths = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
    paths.iter().for_each(|path| drop(std::fs::remove_file(path)));
    exit();
}

/// Refuses outputs that are also inputs, which even `--force` must not replace.
pub fn refuse_overwriting_inputs(
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
    outputs: &[PathBuf],
) -> Result<()> {
    let inputs: Vec<PathBuf> = inputs.into_iter().filter_map(|path| path.as_ref().canonicalize().ok()).collect();
    match outputs.iter().find(|path| path.canonicalize().is_ok_and(|path| inputs.contains(&path))) {
        Some(path) => Err(opened::replacement_error(path)),
        None => Ok(()),
    }
}

/// The files that an [`Output`] at `path` writes.
pub fn with_sidecars(path: &Path) -> [PathBuf; 3] {
    [path.into(), sidecar(path, "schema"), sidecar(path, "run")]
}

/// A file that is written under a temporary name, and takes its own only when it is complete.
#[derive(Debug)]
pub struct StagedFile {
    file: NamedTempFile,
    path: PathBuf,
    force: bool,
}

fn exists(path: &Path) -> Error {
    Place::file(path).error("the file exists; choose another name, or use --force to replace it")
}

impl StagedFile {
    /// Starts on `path`, which must not exist unless `force` is set. Missing folders are made.
    pub fn create(path: &Path, force: bool) -> Result<Self> {
        if path.is_dir() || path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
            return Err(Place::file(path).error("this is a folder; name a file in it"));
        }
        opened::refuse(path)?;
        if !force && path.symlink_metadata().is_ok() {
            return Err(exists(path));
        }
        // A link is written through, not replaced.
        Self::start(&path.canonicalize().ok().filter(|_| path.is_symlink()).unwrap_or_else(|| path.into()), force)
    }

    fn start(path: &Path, force: bool) -> Result<Self> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder).map_err(|e| Error::io(folder, &e))?;
        let mut unfinished = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
        let file = tempfile::Builder::new()
            .prefix(".dialogen-")
            .suffix(".partial")
            .make_in(folder, |name| File::create_new(name));
        let file = file.map_err(|e| Error::io(path, &e))?;
        unfinished.push(file.path().into());
        Ok(Self { file, path: path.into(), force })
    }

    /// Appends `bytes`.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.as_file_mut().write_all(bytes).map_err(|e| Error::io(&self.path, &e))
    }

    /// Gives the files their names, in order, once all of them are safely on the disk.
    pub fn finish(files: Vec<Self>) -> Result<()> {
        // Inputs are refused again here, because some are read after an output is started.
        files.iter().try_for_each(|staged| opened::refuse(&staged.path).and_then(|()| staged.sync()))?;
        files.into_iter().try_for_each(|staged| staged.rename()?.map_or(Ok(()), |staged| Err(exists(&staged.path))))
    }

    fn sync(&self) -> Result<()> {
        self.file.as_file().sync_all().map_err(|e| Error::io(&self.path, &e))
    }

    /// Gives the file its name, or hands it back if another file has that name.
    fn rename(self) -> Result<Option<Self>> {
        let Self { file, path, force } = self;
        let temporary = file.path().to_owned();
        let mut unfinished = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
        match if force { file.persist(&path) } else { file.persist_noclobber(&path) } {
            Ok(_) => unfinished.retain(|other| *other != temporary),
            Err(e) if e.error.kind() == std::io::ErrorKind::AlreadyExists => {
                return Ok(Some(Self { file: e.file, path, force }));
            }
            Err(e) => return Err(Error::io(&path, &e.error)),
        }
        Ok(None)
    }

    /// Writes whole files, all or none.
    pub fn write_all<B: AsRef<[u8]>>(files: &[(PathBuf, B)], force: bool) -> Result<()> {
        let stage = |(path, bytes): &(PathBuf, B)| {
            Self::create(path, force).and_then(|mut file| file.write(bytes.as_ref()).map(|()| file))
        };
        Self::finish(files.iter().map(stage).collect::<Result<_>>()?)
    }
}

/// The files of an [`Output`].
pub struct RunFiles {
    path: PathBuf,
    data: StagedFile,
    /// None if the file is there already.
    schema: Option<StagedFile>,
    run: StagedFile,
    /// Whether any numbered form of `path` is as good as `path`.
    numbered: bool,
}

/// `NAME.jsonl`, `NAME-2.jsonl` and so on.
fn numbered(path: &Path, number: u64) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    if number > 1 {
        name.push(format!("-{number}"));
    }
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

impl RunFiles {
    /// Names the files, and returns the name of the data. If another run has taken their name
    /// in the meantime, they get the next free one.
    fn finish(self) -> Result<PathBuf> {
        let Self { mut path, mut data, mut schema, mut run, numbered: any_name } = self;
        if data.force || schema.is_none() {
            return StagedFile::finish(schema.into_iter().chain([run, data]).collect()).map(|()| path);
        }
        schema.iter().chain([&run, &data]).try_for_each(StagedFile::sync)?;
        let wanted = path.clone();
        for number in 1.. {
            path = numbered(&wanted, number);
            if with_sidecars(&path).iter().all(|file| file.symlink_metadata().is_err()) {
                // Only one process can create the run file, so it reserves the name.
                run.path = sidecar(&path, "run");
                match run.rename()? {
                    Some(too_late) => run = too_late,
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

/// Where dialogues go: a file with its schema and run description beside it, or a stream.
pub enum Output {
    /// The data and the files beside it.
    Files(Box<RunFiles>),
    /// Standard output, a pipe or a device, and its name.
    Stream(Box<dyn Write>, PathBuf),
}

impl Output {
    /// Opens `path`, where `-` is standard output.
    pub fn open(path: &Path, force: bool) -> Result<Self> {
        Self::open_files(path, force, true)
    }

    /// Opens `path` for dialogues of `schema`. A sidecar that declares it already is kept, and may be an input.
    pub(crate) fn open_for(path: &Path, force: bool, schema: &Schema) -> Result<Self> {
        Self::open_files(path, force, !declares(&sidecar(path, "schema"), schema))
    }

    /// Opens the first of `NAME.jsonl`, `NAME-2.jsonl` and so on that is free when the output is finished.
    pub fn numbered(path: &Path) -> Result<Self> {
        let [data, schema, run] = with_sidecars(path).map(|path| StagedFile::start(&path, false));
        let files = RunFiles { path: path.into(), data: data?, schema: Some(schema?), run: run?, numbered: true };
        Ok(Self::Files(Box::new(files)))
    }

    fn open_files(path: &Path, force: bool, with_schema: bool) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::Stream(Box::new(std::io::stdout()), "standard output".into()));
        }
        if path.metadata().is_ok_and(|known| !known.is_file() && !known.is_dir()) {
            let device = File::options().write(true).open(path).map_err(|e| Error::io(path, &e))?;
            return Ok(Self::Stream(Box::new(device), path.into()));
        }
        let [data, schema, run] = with_sidecars(path);
        Ok(Self::Files(Box::new(RunFiles {
            path: path.into(),
            data: StagedFile::create(&data, force)?,
            schema: with_schema.then(|| StagedFile::create(&schema, force)).transpose()?,
            run: StagedFile::create(&run, force)?,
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

    /// Completes the output, and returns its name. The data takes its name last, so where it exists, the others do.
    pub fn finish(self, schema: &str, run: &str) -> Result<PathBuf> {
        match self {
            Self::Stream(mut stream, name) => stream.flush().map_err(|e| Error::io(&name, &e)).map(|()| name),
            Self::Files(mut files) => {
                files.schema.iter_mut().try_for_each(|file| file.write(schema.as_bytes()))?;
                files.run.write(run.as_bytes())?;
                files.finish()
            }
        }
    }
}
