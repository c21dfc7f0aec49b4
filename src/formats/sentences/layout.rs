//! The formats of sentences, and the names that their readers and writers share.

use std::path::{Path, PathBuf};

/// A format of labelled sentences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SentenceFormat {
    /// Our record, with one turn in each dialogue.
    #[default]
    Record,
    /// Rasa's NLU data.
    Rasa,
    /// One token and its BIO tag on each line.
    Conll,
    /// The JSON Lines of the MASSIVE corpus.
    Massive,
    /// A CSV file or a workbook.
    Sheet,
}

/// The columns and comments of a CoNLL file. The default is the layout of the `conll` export.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ConllLayout {
    /// Whether the token is the first column, with no number before it.
    pub unnumbered: bool,
    /// Whether a column with the intent follows the token.
    pub intent_column: bool,
    /// Whether a sentence has only the comments that it needs, and none with its id and text.
    pub uncommented: bool,
}

/// The key of the metadata that keeps a file's own text of a sentence, if the labels belong to a different text.
pub(crate) const ORIGINAL_TEXT: &str = "original_text";
/// The key that keeps the metadata of a Rasa intent.
pub(crate) const INTENT_METADATA: &str = "intent_metadata";
/// The key that keeps the metadata of a Rasa example, if that is not a mapping.
pub(crate) const EXAMPLE_METADATA: &str = "example_metadata";

/// The names that a spreadsheet's columns may have. The first name of each column is the one that is written.
pub(crate) const COLUMNS: [&[&str]; 7] = [
    &["text", "utterance", "sentence", "example", "examples", "phrase", "query", "question", "message"],
    &["intent", "intent_name", "intents", "label", "category", "class"],
    &["id"],
    &["language"],
    &["service"],
    &["entities"],
    &["metadata"],
];
/// A spreadsheet with one of these columns holds dialogues.
pub(crate) const SPEAKER_COLUMNS: [&str; 4] = ["speaker", "role", "sender", "from"];

/// The file with the lookups, synonyms, regexes and responses of `data`, whose own format cannot hold them.
pub(crate) fn lookups_file(data: &Path) -> PathBuf {
    crate::io::uncompressed(data).with_added_extension("lookups.yml")
}

/// The file in Rasa's JSON format with the examples that the markup of the YAML file `data` cannot hold.
pub(crate) fn offsets_file(data: &Path) -> PathBuf {
    crate::io::uncompressed(data).with_extension("offsets.json")
}
