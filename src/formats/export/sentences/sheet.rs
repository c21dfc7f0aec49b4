//! A spreadsheet with one sentence in each row. It has only the columns that some sentence needs.

use std::path::Path;

use indexmap::IndexMap;
use serde_json::Value;

use crate::Result;
use crate::formats::sentences::layout::{COLUMNS, SPEAKER_COLUMNS};
use crate::formats::sentences::sentence::{Sentence, SentenceSet};
use crate::formats::sentences::{markup, offsets};
use crate::io::{SheetWriter, fold, tidy};

/// Whether a key of the metadata can have a column of its own.
fn is_column(key: &str, value: &Value) -> bool {
    let is_reserved = COLUMNS.concat().iter().chain(&SPEAKER_COLUMNS).any(|name| fold(name) == fold(key));
    let is_cell = value.as_str().is_some_and(|text| !text.is_empty() && text.trim() == text);
    is_cell && !is_reserved && key.starts_with(char::is_alphabetic) && tidy(key) == key
}

pub(crate) fn write(set: &SentenceSet, path: &Path) -> Result<Vec<u8>> {
    let [text_column, intent_column, id, language, service, listed, more] = COLUMNS.map(|names| names[0]);
    let mut widths: IndexMap<String, u16> = [(intent_column.into(), 24), (text_column.into(), 90)].into();
    let mut rows = Vec::new();
    for sentence @ Sentence { text, entities, .. } in &set.sentences {
        let (marked, (own, others)) = (markup::write(text, entities), sentence.split_metadata(is_column));
        let entities = marked.is_none().then(|| offsets::write(text, entities).to_string());
        let others = others.map(|map| Value::Object(map).to_string());
        let cells = [
            (intent_column, Some(sentence.intent.as_str())),
            (text_column, Some(marked.as_deref().unwrap_or(text))),
            (id, sentence.id.as_deref()),
            (language, sentence.language.as_deref()),
            (service, sentence.service.as_deref()),
            (listed, entities.as_deref()),
            (more, others.as_deref()),
        ];
        let mut row = Vec::new();
        for (name, cell) in cells.into_iter().chain(own.iter().map(|(key, value)| (key.as_str(), value.as_str()))) {
            let Some(cell) = cell else { continue };
            let at = widths.get_index_of(name).unwrap_or_else(|| widths.insert_full(name.into(), 14).0);
            row.resize(row.len().max(at + 1), String::new());
            row[at] = cell.into();
        }
        rows.push(row);
    }
    rows.iter_mut().for_each(|row| row.resize(widths.len(), String::new()));
    let columns: Vec<(&str, u16)> = widths.iter().map(|(name, width)| (name.as_str(), *width)).collect();
    SheetWriter { columns: &columns, rows }.bytes(path)
}
