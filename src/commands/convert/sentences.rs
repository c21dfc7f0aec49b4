//! Converts labelled sentences from one single-turn format into another.

use super::input::LanguageFilter;
use super::options::{ConvertFormat, ConvertOptions};
use super::summary::ConvertSummary;
use crate::commands::event::Event;
use crate::commands::runner::Commands;
use crate::dialogue::record::FORMAT;
use crate::formats::{SentenceFiles, SentenceFormat, SentenceOutput, SentenceSet, is_complete, with_completeness};
use crate::{Place, Result};

/// Writes the sentences of the input. The result is `None` if the input is to be converted as dialogues instead.
pub(super) fn convert(commands: &Commands, options: &ConvertOptions) -> Result<Option<ConvertSummary>> {
    let ConvertOptions { file, output, force, .. } = options;
    let is_sentences = || SentenceFiles::find(file).map(|files| files.is_some());
    let format = match options.to {
        ConvertFormat::Sentences => None,
        ConvertFormat::Massive => Some(SentenceFormat::Massive),
        ConvertFormat::Conll if is_sentences()? => Some(SentenceFormat::Conll),
        ConvertFormat::Jsonl if options.sources.schemas.is_empty() && is_sentences()? => Some(SentenceFormat::Record),
        _ => return Ok(None),
    };
    let (mut set, filter) = (SentenceSet::read_turns(file, false)?, LanguageFilter::new(options)?);
    set.sentences.retain_mut(|sentence| filter.keeps(&mut sentence.language));
    if set.sentences.is_empty() {
        return Err(Place::file(file).error("no sentence is in a language of --only; check its tags"));
    }
    let output = match format {
        Some(format) => {
            // `--to conll` has one layout, whatever the input's was.
            set.conll = Default::default();
            SentenceOutput::open_as(output, *force, format)?
        }
        None => SentenceOutput::open(output, *force, set.format)?,
    };
    let written = set.sentences.len() as u64;
    let run = serde_json::json!({
        "format": FORMAT, "version": env!("CARGO_PKG_VERSION"), "settings": {"converted": file},
        "counts": {"dialogues": written},
    });
    let notes = output.write(&set, "", &with_completeness(run, is_complete(file)))?;
    notes.into_iter().try_for_each(|note| commands.emit(Event::Note(note)))?;
    Ok(Some(ConvertSummary { written, ..ConvertSummary::default() }))
}
