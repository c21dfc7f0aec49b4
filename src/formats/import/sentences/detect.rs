//! Finds out whether a path holds single-turn files, and in which formats.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::{conll, rasa, sheet};
use crate::formats::import::data_files::data_files;
use crate::formats::sentences::layout::SentenceFormat;
use crate::io::{MAX_TABLE_MB, Source, decompressed, extension, is_sheet, list_files};
use crate::{Error, Place, Result};

/// How many bytes of a file are enough to recognize JSON or CoNLL.
const HEAD_BYTES: u64 = 1 << 16;
/// How many levels of folders are searched.
const MAX_DEPTH: usize = 8;

/// The single-turn files that a path stands for. There is at least one.
pub(crate) struct SentenceFiles {
    pub(super) path: PathBuf,
    pub(super) files: Vec<(PathBuf, SentenceFormat)>,
}

/// The error for a file that is in none of our formats.
pub(crate) fn unknown_format(place: &Place) -> Error {
    place.error(
        "this is in no format that dialogen reads. It reads dialogues as its own JSON Lines, SGD, MultiWOZ 2.2, M2M or \
         ConvLab-3. It reads sentences as Rasa's NLU data (with a key `nlu`), CoNLL with BIO tags, MASSIVE's JSON \
         Lines, or a CSV or xlsx sheet with the columns `text` and `intent`",
    )
}

impl SentenceFiles {
    /// The files of `path`, or `None` if it may hold dialogues. It is an error if it is a file that holds neither.
    pub fn find(path: &Path) -> Result<Option<Self>> {
        let mut files = Vec::new();
        if path.is_file() {
            match content(path)? {
                FileContent::Sentences(format) => files.push((path.into(), format)),
                FileContent::Dialogues => {}
                FileContent::Unknown => return Err(unknown_format(&Place::file(path))),
            }
        } else if path.is_dir() {
            // Rasa trains on `data` only. The other folders of a project have tests and results.
            let is_project = ["domain.yml", "domain", "config.yml"].iter().any(|name| path.join(name).exists());
            if is_project && path.join("data").is_dir() {
                search(&path.join("data"), MAX_DEPTH, &mut files)?;
            }
            let is_sentences = |file: &PathBuf| matches!(content(file), Ok(FileContent::Sentences(_)));
            if files.is_empty() && data_files(path)?.iter().all(is_sentences) {
                search(path, MAX_DEPTH, &mut files)?;
            }
        }
        Ok((!files.is_empty()).then(|| Self { path: path.into(), files }))
    }
}

fn search(folder: &Path, depth: usize, files: &mut Vec<(PathBuf, SentenceFormat)>) -> Result<()> {
    for path in list_files(folder)? {
        if path.is_dir() && depth > 1 {
            search(&path, depth - 1, files)?;
        } else if path.is_file()
            && let FileContent::Sentences(format) = content(&path)?
        {
            files.push((path, format));
        }
    }
    Ok(())
}

enum FileContent {
    Sentences(SentenceFormat),
    /// JSON, an archive or a spreadsheet that the readers of dialogues must look at.
    Dialogues,
    Unknown,
}

fn content(path: &Path) -> Result<FileContent> {
    let mut bytes = Vec::new();
    let read = |file: std::fs::File| decompressed(file, path)?.take(HEAD_BYTES).read_to_end(&mut bytes);
    std::fs::File::open(path).and_then(read).map_err(|e| Error::io(path, &e))?;
    let head = encoding_rs::UTF_8.decode(&bytes).0;
    let (head, extension) = (head.trim_start(), extension(path));
    let whole = || Source::read(path, MAX_TABLE_MB);
    let first_line = head.lines().next().unwrap_or_default();
    Ok(FileContent::Sentences(match extension.as_str() {
        "conll" | "bio" | "iob" => SentenceFormat::Conll,
        "yml" | "yaml" if rasa::is_yaml(&encoding_rs::UTF_8.decode(&whole()?.bytes).0) => SentenceFormat::Rasa,
        "yml" | "yaml" => return Ok(FileContent::Unknown),
        "tsv" if conll::is_conll(head) => SentenceFormat::Conll,
        _ if is_sheet(path) && sheet::has_sentences(&whole()?) => SentenceFormat::Sheet,
        _ if is_sheet(path) => return Ok(FileContent::Dialogues),
        _ if rasa::is_json(head) || rasa::is_yaml(head) => SentenceFormat::Rasa,
        _ if head.starts_with('{') && first_line.contains("\"annot_utt\"") && !first_line.contains("\"turns\"") => {
            SentenceFormat::Massive
        }
        "json" | "jsonl" | "zip" => return Ok(FileContent::Dialogues),
        _ if conll::is_conll(head) => SentenceFormat::Conll,
        _ if head.is_empty() || head.starts_with(['{', '[']) => return Ok(FileContent::Dialogues),
        _ => return Ok(FileContent::Unknown),
    }))
}
