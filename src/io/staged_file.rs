//! Writes files atomically: a file gets its name only when it is complete, and replaces nothing by accident.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use tempfile::NamedTempFile;

use super::compression::{Compressor, compressor};
use super::opened;
use super::redirect::check_cancelled;
use crate::{Error, ErrorKind, Place, Result};

/// The temporary files of this process.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Removes every file that is still being written, and then calls `exit`. For a signal handler.
#[cfg(feature = "cli")]
pub(crate) fn discard_unfinished(exit: impl FnOnce()) {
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

/// A file that is written under a temporary name, and gets its real name only when it is complete. It is compressed
/// if that name ends in `.gz` or `.zst`.
pub struct StagedFile {
    writer: BufWriter<Box<dyn Compressor>>,
    file: NamedTempFile,
    pub(crate) path: PathBuf,
    pub(crate) force: bool,
}

fn exists(path: &Path) -> Error {
    Place::file(path)
        .error("the file exists; choose another name, or use --force to replace it")
        .with_kind(ErrorKind::OutputExists)
}

impl StagedFile {
    /// Starts to write `path`, which must not exist unless `force` is set. Missing folders are created.
    pub fn create(path: &Path, force: bool) -> Result<Self> {
        if path.is_dir() || path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
            return Err(Place::file(path).error("this is a folder; name a file in it"));
        }
        opened::refuse(path)?;
        if !force && path.symlink_metadata().is_ok() {
            return Err(exists(path));
        }
        // For a symbolic link, the target is written and the link is kept.
        Self::start(&path.canonicalize().ok().filter(|_| path.is_symlink()).unwrap_or_else(|| path.into()), force)
    }

    pub(crate) fn start(path: &Path, force: bool) -> Result<Self> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder).map_err(|e| Error::io(folder, &e))?;
        let mut unfinished = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
        let file = tempfile::Builder::new()
            .prefix(".dialogen-")
            .suffix(".partial")
            .make_in(folder, |name| File::create_new(name));
        let file = file.map_err(|e| Error::io(path, &e))?;
        unfinished.push(file.path().into());
        let writer = file.as_file().try_clone().and_then(|same| compressor(same, path));
        let writer = BufWriter::with_capacity(1 << 16, writer.map_err(|e| Error::io(path, &e))?);
        Ok(Self { writer, file, path: path.into(), force })
    }

    /// Appends `bytes`.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        check_cancelled()?;
        self.writer.write_all(bytes).map_err(|e| Error::io(&self.path, &e))
    }

    /// Gives the files their names, in order, once all of them are safely on the disk.
    pub fn finish(mut files: Vec<Self>) -> Result<()> {
        check_cancelled()?;
        // Inputs are refused again here, because some are read after an output is started.
        files.iter_mut().try_for_each(|staged| opened::refuse(&staged.path).and_then(|()| staged.sync()))?;
        files.into_iter().try_for_each(|staged| staged.rename()?.map_or(Ok(()), |staged| Err(exists(&staged.path))))
    }

    /// Completes the content, and waits until it is on the disk.
    pub(crate) fn sync(&mut self) -> Result<()> {
        let is_empty = self.writer.buffer().is_empty();
        let mut complete = || {
            if !is_empty {
                self.writer.flush()?;
            }
            self.writer.get_mut().finish()?;
            self.file.as_file().sync_all()
        };
        complete().map_err(|e| Error::io(&self.path, &e))
    }

    /// Gives the file its name, or returns it if another file has that name.
    pub(crate) fn rename(self) -> Result<Option<Self>> {
        let Self { writer, file, path, force } = self;
        let temporary = file.path().to_owned();
        let mut unfinished = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
        match if force { file.persist(&path) } else { file.persist_noclobber(&path) } {
            Ok(_) => unfinished.retain(|other| *other != temporary),
            Err(e) if e.error.kind() == io::ErrorKind::AlreadyExists => {
                return Ok(Some(Self { writer, file: e.file, path, force }));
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

impl Write for StagedFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Self::write(self, bytes).map(|()| bytes.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
