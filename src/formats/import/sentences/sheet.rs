//! A spreadsheet with one sentence in each row, whose entities are marked as `[words](slot)`.

use serde_json::Value;

use super::reader::SentenceReader;
use crate::formats::sentences::layout::{COLUMNS, SPEAKER_COLUMNS};
use crate::formats::sentences::sentence::{Metadata, Sentence};
use crate::formats::sentences::{markup, offsets};
use crate::io::{SheetReader, Source, tidy, unguarded};
use crate::{Place, Result};

fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.into()).collect()
}

fn open(source: &Source) -> Result<SheetReader<'_>> {
    SheetReader::open(source, &owned(&[COLUMNS[0], COLUMNS[1], &SPEAKER_COLUMNS].concat()))
}

/// Whether the sheet has a column of intents, and none of speakers.
pub(super) fn has_sentences(source: &Source) -> bool {
    // The encoding is reported when the sheet is read.
    let lossy = || Source::made(source.place.clone(), "csv", String::from_utf8_lossy(&source.bytes).into());
    let lossy = (!source.extension().starts_with("xls") && source.text().is_err()).then(lossy);
    open(lossy.as_ref().unwrap_or(source)).is_ok_and(|sheet| {
        let has = |names| !matches!(sheet.column(&owned(names)), Ok(None));
        has(COLUMNS[1]) && !has(&SPEAKER_COLUMNS)
    })
}

pub(super) fn read(source: &Source, reader: &mut SentenceReader) -> Result<()> {
    let sheet = open(source)?;
    let columns: Vec<Option<usize>> = COLUMNS.iter().map(|names| sheet.column(&owned(names))).collect::<Result<_>>()?;
    if columns[0].is_none() {
        return Err(source.place.error("there is no column of sentences; call it `text`"));
    }
    let mut rows: Vec<(Place, Result<Sentence, String>)> = Vec::new();
    sheet.rows(|line, cells| {
        let cell = |at: usize| unguarded(cells.get(at).map_or("", |cell| cell.trim()));
        let known = std::array::from_fn(|at| columns[at].map_or("", cell));
        let others = sheet.header().iter().enumerate().filter(|(at, _)| !columns.contains(&Some(*at)));
        let others = others.filter(|(at, name)| !cell(*at).is_empty() && !name.trim().is_empty());
        let metadata = others.map(|(at, name)| (tidy(name).into(), cell(at).into())).collect();
        // A row with only an intent is a heading, or a sentence that is still to be written.
        rows.extend((!known[0].is_empty()).then(|| (source.place.on(line), sentence(known, metadata))));
        Ok(())
    })?;
    let has_intents = rows.iter().any(|(_, sentence)| sentence.as_ref().is_ok_and(|it| !it.intent.is_empty()));
    for (place, sentence) in rows {
        match sentence {
            Ok(sentence) if has_intents && sentence.intent.is_empty() => {
                reader.refuse(place.error("this row has no intent; write the intent in every row"));
            }
            sentence => reader.add(&place, sentence),
        }
    }
    Ok(())
}

/// The sentence of a row, from its cells in the order of [`COLUMNS`].
fn sentence(cells: [&str; COLUMNS.len()], mut metadata: Metadata) -> Result<Sentence, String> {
    let [text, intent, id, language, service, listed, more] = cells;
    let (text, entities) = match listed {
        "" => markup::parse(text)?,
        list => (text.into(), offsets::parse(text, &serde_json::from_str(list).unwrap_or(Value::Null))?),
    };
    match serde_json::from_str::<Metadata>(more) {
        Ok(map) => metadata.extend(map),
        Err(_) => metadata.extend((!more.is_empty()).then(|| ("metadata".into(), more.into()))),
    }
    let [id, language, service] = [id, language, service].map(|cell| Some(cell.into()));
    Ok(Sentence { id, language, service, intent: intent.into(), text, entities, metadata, tokens: Vec::new() })
}
