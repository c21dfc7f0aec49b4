//! Reads sentences from a path in any format, and writes them to a path.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::layout::{SentenceFormat, lookups_file, offsets_file};
use super::sentence::{Sentence, SentenceSet};
use crate::dialogue::{Act, Speaker};
use crate::formats::export::sentences::{conll, massive, rasa, sheet};
use crate::formats::import::sentences::{SentenceFiles, SentenceReader};
use crate::formats::import::{Corpus, infer_schema};
use crate::formats::output::Output;
use crate::io::{StagedFile, extension, is_sheet, opened};
use crate::schema::Schema;
use crate::{Error, Place, Result};

impl SentenceSet {
    /// Reads a single-turn file or folder, or any [`Corpus`]. Of a longer dialogue it takes the user's turns that
    /// name exactly one intent. It is an error if there is no sentence.
    pub fn read(path: &Path) -> Result<Self> {
        Self::read_turns(path, true)
    }

    /// Reads only the lookups, synonyms, regexes and responses of `path`, which need not have any.
    pub fn read_lists(path: &Path) -> Result<Self> {
        if let Some(files) = SentenceFiles::find(path)? {
            return Ok(Self { sentences: Vec::new(), ..files.read()?.0 });
        }
        let mut reader = SentenceReader::default();
        reader.add_lookups_of(path)?;
        reader.into_set()
    }

    /// Reads as [`Self::read`] does, but a longer dialogue is an error unless `any_dialogue` is set.
    pub fn read_turns(path: &Path, any_dialogue: bool) -> Result<Self> {
        if let Some(files) = SentenceFiles::find(path)? {
            return Ok(files.read()?.0);
        }
        if !any_dialogue && is_sheet(path) {
            let remedy = "add one for sentences, or choose a format for dialogues with --to";
            return Err(Place::file(path).error(format!("this sheet has no column `intent`; {remedy}")));
        }
        let mut reader = SentenceReader::default();
        for read in Corpus::open(path)? {
            let (place, dialogue) = read?;
            let turns = dialogue.turns.iter().filter(|turn| turn.speaker == Speaker::User);
            if dialogue.turns.len() == 1 {
                turns.for_each(|turn| reader.add_normalized(&place, Sentence::of_turn(&dialogue, turn)));
            } else if any_dialogue {
                let requests =
                    turns.filter(|turn| turn.actions().filter(|it| it.act == Act::InformIntent).count() == 1);
                let sentences = requests.filter_map(|turn| Sentence::of_turn(&dialogue, turn).ok());
                sentences.for_each(|sentence| reader.add_normalized(&place, Ok(sentence)));
            } else {
                let problem = "this dialogue has several turns, so it cannot be written as one sentence";
                return Err(place.error(format!("{problem}; choose a format for dialogues with --to")));
            }
        }
        reader.add_lookups_of(path)?;
        Ok(reader.finish(path)?.0)
    }
}

/// A file of sentences that is about to be written.
pub(crate) struct SentenceOutput {
    path: PathBuf,
    force: bool,
    format: SentenceFormat,
    file: OutputFile,
}

enum OutputFile {
    /// A stream, or records with their schema file and run file.
    Output(Output),
    Single(StagedFile),
}

impl SentenceOutput {
    /// Opens `path` in the format that its extension names. JSON Lines are in MASSIVE's format if the `input` was, and
    /// are our records otherwise. `-` is standard output, which gets records.
    pub fn open(path: &Path, force: bool, input: SentenceFormat) -> Result<Self> {
        let format = match extension(path).as_str() {
            "yml" | "yaml" => SentenceFormat::Rasa,
            "conll" | "bio" | "iob" => SentenceFormat::Conll,
            "csv" | "tsv" | "xlsx" => SentenceFormat::Sheet,
            "jsonl" if input == SentenceFormat::Massive => input,
            "jsonl" => SentenceFormat::Record,
            _ if Output::is_stream(path) => SentenceFormat::Record,
            _ => {
                let endings = ".jsonl, .yml (Rasa), .conll, .csv or .xlsx";
                return Err(Place::file(path).error(format!("this name gives no format; end it in {endings}")));
            }
        };
        Self::open_as(path, force, format)
    }

    /// Opens `path` for `format`, whatever its extension is.
    pub fn open_as(path: &Path, force: bool, format: SentenceFormat) -> Result<Self> {
        let file = match format == SentenceFormat::Record || Output::is_stream(path) {
            true => OutputFile::Output(Output::open(path, force)?),
            false => OutputFile::Single(StagedFile::create(path, force)?),
        };
        Ok(Self { path: path.into(), force, format, file })
    }

    /// Writes `set`, and returns notes for the user. Records get `source` in each turn unless it is empty, and `run`
    /// as their run file.
    pub fn write(self, set: &SentenceSet, source: &str, run: &Value) -> Result<Vec<String>> {
        let (path, mut schema, mut notes) = (&self.path, String::new(), Vec::new());
        let lookups = set.has_lists().then(|| rasa::lists(set));
        let mut beside = (lookups_file(path), lookups, "the lookups, synonyms, regexes and responses");
        let bytes = match self.format {
            SentenceFormat::Record => {
                let (mut dialogues, mut lines) = (set.dialogues(), Vec::new());
                schema = match dialogues.is_empty() {
                    true => "[]\n".into(),
                    false => Schema::declared_in(infer_schema(dialogues.iter(), path))?.to_json(),
                };
                for dialogue in &mut dialogues {
                    dialogue.turns[0].source = (!source.is_empty()).then(|| source.into());
                    serde_json::to_writer(&mut lines, dialogue).expect("a record is plain data");
                    lines.push(b'\n');
                }
                lines
            }
            SentenceFormat::Rasa => {
                let (yaml, json) = rasa::write(set).map_err(Error::new)?;
                beside = (offsets_file(path), json, "the examples that Rasa's markup cannot hold");
                yaml.into_bytes()
            }
            SentenceFormat::Conll => conll::write(set).into_bytes(),
            SentenceFormat::Massive => massive::write(set).into_bytes(),
            SentenceFormat::Sheet => sheet::write(set, path)?,
        };
        let ((beside, text, content), mut staged) = (beside, Vec::new());
        let is_stale = text.is_none() && !Output::is_stream(path) && beside.is_file();
        match text {
            Some(_) if Output::is_stream(path) => notes.push(format!("{content} are left out; name a file with -o")),
            Some(text) => {
                staged.push(StagedFile::create(&beside, self.force)?);
                staged[0].write(text.as_bytes())?;
                notes.push(format!("{content} are in {}; keep the two files together", beside.display()));
            }
            None if is_stale && self.force => opened::refuse(&beside)?,
            None if is_stale => {
                let remedy = "choose another name, or use --force to remove it";
                return Err(Place::file(&beside).error(format!("this would be read as a part of the output; {remedy}")));
            }
            None => {}
        }
        match self.file {
            OutputFile::Output(mut output) => {
                output.write(&bytes)?;
                output.finish(&schema, &format!("{run:#}\n"))?;
            }
            OutputFile::Single(mut file) => {
                file.write(&bytes)?;
                staged.push(file);
            }
        }
        StagedFile::finish(staged)?;
        if is_stale {
            std::fs::remove_file(&beside).map_err(|e| Error::io(&beside, &e))?;
        }
        Ok(notes)
    }
}
