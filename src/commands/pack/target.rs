//! Saves a language pack as a folder or as a spreadsheet.

use std::path::PathBuf;

use crate::generate::ModelStats;
use crate::io::{StagedFile, is_sheet, opened};
use crate::nlg::Pack;
use crate::schema::{Schema, Sources};
use crate::{ErrorKind, Place, Result};

/// The services that a pack is for, and where it is written.
#[derive(Clone, Debug, Default)]
pub struct PackTarget {
    /// The services and their data.
    pub sources: Sources,
    /// A folder, or an `.xlsx` or `.csv` file.
    pub output: PathBuf,
    /// Whether to replace existing files.
    pub force: bool,
}

/// What a pack command wrote.
#[derive(Clone, Debug, Default)]
pub struct PackSummary {
    /// The number of rows.
    pub rows: usize,
    /// The number of rows that have no text yet.
    pub blank_rows: usize,
    /// The counts of the model's work, if a model was used.
    pub model: Option<ModelStats>,
}

impl PackTarget {
    /// Returns an error if the output could not be written, so that no model is paid for it.
    pub(super) fn check_writable(&self) -> Result<()> {
        let output = &self.output;
        if !self.force && (output.is_file() || output.read_dir().is_ok_and(|mut files| files.next().is_some())) {
            let error = Place::file(output).error("this exists; choose another name, or use --force to replace it");
            return Err(error.with_kind(ErrorKind::OutputExists));
        }
        let replaced = if output.is_dir() { Pack::files(output)? } else { vec![output.clone()] };
        replaced.iter().try_for_each(|path| opened::refuse(path))
    }

    pub(super) fn save(&self, pack: &Pack, schema: &Schema) -> Result<PackSummary> {
        if is_sheet(&self.output) {
            StagedFile::write_all(&[(self.output.clone(), pack.to_sheet(schema, &self.output)?)], self.force)?;
        } else {
            let files = pack.to_files(schema)?.into_iter().map(|(name, text)| (self.output.join(name), text));
            let files: Vec<(PathBuf, String)> = files.collect();
            let present = if self.output.is_dir() { Pack::files(&self.output)? } else { Vec::new() };
            if let Some(other) = present.iter().find(|path| files.iter().all(|(written, _)| written != *path)) {
                let error = Place::file(other).error("this file would become part of the pack; choose another folder");
                return Err(error.with_kind(ErrorKind::OutputExists));
            }
            StagedFile::write_all(&files, self.force)?;
        }
        let blank_rows = pack.rows.iter().filter(|row| row.is_blank()).count();
        Ok(PackSummary { rows: pack.rows.len(), blank_rows, model: None })
    }
}
