//! Writes files so that nothing is lost, and nothing unfinished passes for finished.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use tempfile::NamedTempFile;

use crate::formats::sidecar;
use crate::{Error, Place, Result};

/// The temporary files of this process.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Removes every file that is still being written, and then calls `exit`. For a signal handler.
pub fn discard_unfinished(exit: impl FnOnce()) {
    let paths = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
    paths.iter().for_each(|path| drop(std::fs::remove_file(path)));
    exit();
}

/// Refuses outputs that are also inputs, which even `--force` must not replace.
pub fn spare(inputs: impl IntoIterator<Item = impl AsRef<Path>>, outputs: &[PathBuf]) -> Result<()> {
    let inputs: Vec<PathBuf> = inputs.into_iter().filter_map(|path| path.as_ref().canonicalize().ok()).collect();
    match outputs.iter().find(|path| path.canonicalize().is_ok_and(|path| inputs.contains(&path))) {
        Some(path) => Err(Place::file(path).error("this would replace an input; choose another output")),
        None => Ok(()),
    }
}

/// The files that an [`Output`] at `path` writes.
pub fn with_sidecars(path: &Path) -> [PathBuf; 3] {
    [path.into(), sidecar(path, "schema"), sidecar(path, "run")]
}

/// A file that is written under a temporary name, and takes its own only when it is complete.
#[derive(Debug)]
pub struct Staged {
    file: NamedTempFile,
    path: PathBuf,
    force: bool,
}

fn exists(path: &Path) -> Error {
    Place::file(path).error("the file exists; choose another name, or use --force to replace it")
}

impl Staged {
    /// Starts on `path`, which must not exist unless `force` is set. Missing folders are made.
    pub fn create(path: &Path, force: bool) -> Result<Self> {
        if path.is_dir() || path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
            return Err(Place::file(path).error("this is a folder; name a file in it"));
        }
        if !force && path.symlink_metadata().is_ok() {
            return Err(exists(path));
        }
        // A link is written through, not replaced.
        let path = &path.canonicalize().ok().filter(|_| path.is_symlink()).unwrap_or_else(|| path.into());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder).map_err(|e| Error::io(folder, &e))?;
        let mut unfinished = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
        let file = tempfile::Builder::new()
            .prefix(".dialogen-")
            .suffix(".partial")
            .make_in(folder, |name| File::create_new(name));
        let file = file.map_err(|e| Error::io(path, &e))?;
        unfinished.push(file.path().into());
        Ok(Self { file, path: path.clone(), force })
    }

    /// Appends `bytes`.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.as_file_mut().write_all(bytes).map_err(|e| Error::io(&self.path, &e))
    }

    /// Gives the files their names, in order, once all of them are safely on the disk.
    pub fn finish(files: Vec<Self>) -> Result<()> {
        files
            .iter()
            .try_for_each(|staged| staged.file.as_file().sync_all().map_err(|e| Error::io(&staged.path, &e)))?;
        let mut unfinished = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
        for Self { file, path, force } in files {
            unfinished.retain(|other| other != file.path());
            let named = if force { file.persist(&path) } else { file.persist_noclobber(&path) };
            named.map_err(|e| {
                if e.error.kind() == std::io::ErrorKind::AlreadyExists {
                    exists(&path)
                } else {
                    Error::io(&path, &e.error)
                }
            })?;
        }
        Ok(())
    }

    /// Writes whole files, all or none.
    pub fn write_all<B: AsRef<[u8]>>(files: &[(PathBuf, B)], force: bool) -> Result<()> {
        let stage = |(path, bytes): &(PathBuf, B)| {
            Self::create(path, force).and_then(|mut file| file.write(bytes.as_ref()).map(|()| file))
        };
        Self::finish(files.iter().map(stage).collect::<Result<_>>()?)
    }
}

/// Where dialogues go: a file with its schema and run description beside it, or a stream.
pub enum Output {
    /// The data, then the two files beside it.
    Files(Box<[Staged; 3]>),
    /// Standard output, a pipe or a device, and its name.
    Stream(Box<dyn Write>, PathBuf),
}

impl Output {
    /// Opens `path`, where `-` is standard output.
    pub fn open(path: &Path, force: bool) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::Stream(Box::new(std::io::stdout()), "standard output".into()));
        }
        if path.metadata().is_ok_and(|known| !known.is_file() && !known.is_dir()) {
            let device = File::options().write(true).open(path).map_err(|e| Error::io(path, &e))?;
            return Ok(Self::Stream(Box::new(device), path.into()));
        }
        let [data, schema, run] = with_sidecars(path);
        Ok(Self::Files(Box::new([
            Staged::create(&data, force)?,
            Staged::create(&schema, force)?,
            Staged::create(&run, force)?,
        ])))
    }

    /// Appends lines of dialogues.
    pub fn write(&mut self, lines: &[u8]) -> Result<()> {
        match self {
            Self::Files(files) => files[0].write(lines),
            Self::Stream(stream, name) => stream.write_all(lines).map_err(|e| Error::io(name, &e)),
        }
    }

    /// Completes the output. The data takes its name last, so where it exists, the others do.
    pub fn finish(self, schema: &str, run: &str) -> Result<()> {
        match self {
            Self::Stream(mut stream, name) => stream.flush().map_err(|e| Error::io(&name, &e)),
            Self::Files(files) => {
                let [data, mut schema_file, mut run_file] = *files;
                schema_file.write(schema.as_bytes())?;
                run_file.write(run.as_bytes())?;
                Staged::finish(vec![schema_file, run_file, data])
            }
        }
    }
}
