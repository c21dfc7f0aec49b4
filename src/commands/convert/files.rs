//! The files of an export, which get their names together when all of them are complete.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use crate::formats::export::{Destination, OutputPart};
use crate::io::{StagedFile, uncompressed};
use crate::{Error, Place, Result};

/// A file that the exporter writes, and that is finished here after the exporter is done.
#[derive(Clone)]
struct Shared(Arc<Mutex<Option<StagedFile>>>);

impl Write for Shared {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut file = self.0.lock().expect("no writer panics");
        file.as_mut().map_or(Ok(()), |file| file.write(bytes)).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) struct ExportFiles<'a> {
    path: &'a Path,
    force: bool,
    staged: Vec<Shared>,
    /// The files of an earlier export that this one does not replace. They are removed.
    retired: Vec<PathBuf>,
}

impl<'a> ExportFiles<'a> {
    pub fn new(path: &'a Path, force: bool) -> Self {
        Self { path, force, staged: Vec::new(), retired: Vec::new() }
    }

    pub fn finish(self) -> Result<()> {
        StagedFile::finish(self.staged.iter().rev().filter_map(|file| file.0.lock().ok()?.take()).collect())?;
        self.retired.iter().try_for_each(|path| std::fs::remove_file(path).map_err(|e| Error::io(path, &e)))
    }
}

impl Destination for ExportFiles<'_> {
    fn create(&mut self, part: OutputPart<'_>) -> Result<Box<dyn Write + Send>> {
        let path = match part {
            OutputPart::Whole => self.path.to_owned(),
            OutputPart::Beside(ending) => uncompressed(self.path).with_extension(ending),
            OutputPart::Inside(_) if self.path.is_file() => {
                return Err(
                    Place::file(self.path).error("this is a file, and the format is a folder; choose another name")
                );
            }
            OutputPart::Inside(name) => self.path.join(name),
        };
        let file = Shared(Arc::new(Mutex::new(Some(StagedFile::create(&path, self.force)?))));
        self.staged.push(file.clone());
        Ok(Box::new(file))
    }

    fn retire(&mut self, name: &str) -> Result<bool> {
        let path = self.path.join(name);
        crate::io::opened::refuse(&path)?;
        match (path.is_file(), self.force) {
            (false, _) => return Ok(false),
            (true, false) => {
                return Err(Place::file(&path).error(
                    "this would look like a part of the export; choose another folder, or use --force to remove it",
                ));
            }
            (true, true) => self.retired.push(path),
        }
        Ok(true)
    }
}
