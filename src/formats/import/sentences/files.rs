//! Reads each single-turn file with the reader of its format, together with the file beside it.

use std::path::Path;

use super::detect::SentenceFiles;
use super::reader::SentenceReader;
use super::{conll, massive, rasa, sheet};
use crate::formats::sentences::layout::{SentenceFormat, lookups_file, offsets_file};
use crate::formats::sentences::sentence::SentenceSet;
use crate::io::{MAX_TABLE_MB, Source};
use crate::{Place, Result};

impl SentenceFiles {
    /// The sentences of all the files, and the place of each.
    pub fn read(&self) -> Result<(SentenceSet, Vec<Place>)> {
        let mut reader = SentenceReader::default();
        reader.set.format = self.files[0].1;
        for (path, format) in &self.files {
            let source = Source::read(path, MAX_TABLE_MB)?;
            match format {
                SentenceFormat::Conll => conll::read(&source, &mut reader)?,
                SentenceFormat::Massive => massive::read(&source, &mut reader)?,
                SentenceFormat::Sheet => sheet::read(&source, &mut reader)?,
                SentenceFormat::Rasa | SentenceFormat::Record => rasa::read(&source, &mut reader)?,
            }
            let beside = if *format == SentenceFormat::Rasa { offsets_file(path) } else { lookups_file(path) };
            if self.files.iter().all(|(file, _)| *file != beside) {
                reader.add_rasa_file(&beside)?;
            }
        }
        reader.finish(&self.path)
    }
}

impl SentenceReader {
    /// Adds the lookups, synonyms, regexes and responses that were written beside the records in `data`.
    pub fn add_lookups_of(&mut self, data: &Path) -> Result<()> {
        self.add_rasa_file(&lookups_file(data))
    }

    fn add_rasa_file(&mut self, path: &Path) -> Result<()> {
        if path.is_file() { rasa::read(&Source::read(path, MAX_TABLE_MB)?, self) } else { Ok(()) }
    }
}
