//! A model translates the turns of a dialogue around their local values.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::Localizer;
use super::dialogue::LocalDialogue;
use super::draft::TurnDraft;
use crate::dialogue::record::Turn;
use crate::generate::{
    ModelJob, Original, Purpose, Query, ReadBack, check_text, first_passing, numbered_line, numbered_shape,
    numbered_turn, span_texts,
};
use crate::model::{Candidate, LineShape, ReplyShape, Stop};
use crate::nlu::{Rejection, reword, spans};
use crate::text::{self, lower};

/// The `source` of a turn that a model translated.
const SOURCE: &str = "translation";

/// The translation of one dialogue, as far as it has come.
pub(super) struct Translation<'a> {
    pub localizer: &'a Localizer,
    pub case: &'a LocalDialogue<'a>,
    pub drafts: &'a [Option<TurnDraft>],
    /// By turn: its translation, or why the last one was turned down.
    pub turns: Vec<Result<Turn, Rejection>>,
}

impl Translation<'_> {
    /// Asks for all turns at once if it may, and then for each that was turned down.
    pub fn run(&mut self, job: &mut ModelJob<'_>) -> Result<(), Stop> {
        job.stats.asked += self.drafts.iter().flatten().count() as u64;
        for attempt in 0..job.ask_settings.attempts {
            let drafts = self.drafts.iter().enumerate().filter(|(at, _)| self.turns[*at].is_err());
            let open: Vec<(usize, &TurnDraft)> = drafts.filter_map(|(at, draft)| Some((at, draft.as_ref()?))).collect();
            let together = attempt == 0 && !job.ask_settings.one_at_a_time && open.len() > 1;
            let all = if together { self.ask(job, &open, attempt)? } else { Vec::new() };
            // With no reply, the request was refused, and its parts may not be.
            let alone = !together || all.is_empty() && !job.is_dry_run();
            for &(at, draft) in &open {
                let own = if alone { self.ask(job, &[(at, draft)], attempt)? } else { Vec::new() };
                let knows = |word: &str| self.localizer.vocabulary.contains(word);
                let original = Original { text: &draft.turn.utterance, is_foreign: true, knows: &knows };
                let check = |candidate: &Candidate| {
                    self.verify(draft, &original.without_speaker(numbered_line(candidate, at + 1, alone)?)?)
                };
                self.turns[at] = if job.is_dry_run() {
                    Ok(draft.turn.clone())
                } else {
                    first_passing(if alone { &own } else { &all }, check)
                };
            }
            self.read_back(job, &open)?;
            for (at, _) in open {
                match self.turns[at] {
                    Ok(_) => job.stats.accepted += 1,
                    Err(reason) => job.stats.reject(reason),
                }
            }
        }
        Ok(())
    }

    /// The words of the turn before `at`: translated, if they are.
    fn before(&self, at: usize) -> &str {
        let turn = |at: usize| self.turns[at].as_ref().ok().or(self.drafts[at].as_ref().map(|draft| &draft.turn));
        at.checked_sub(1).and_then(turn).map_or("", |turn| &turn.utterance)
    }

    fn ask(
        &self,
        job: &mut ModelJob<'_>,
        wanted: &[(usize, &TurnDraft)],
        attempt: u32,
    ) -> Result<Vec<Candidate>, Stop> {
        let shown = |&(at, draft): &(usize, &TurnDraft)| numbered_turn(at, &draft.turn);
        let context = json!({
            "from": job.prompts.language(&self.localizer.origin.language),
            "language": job.prompts.language(&self.localizer.compiled.language),
            "address": self.case.teller.address().unwrap_or_default(),
            "before": self.before(wanted[0].0),
            "turns": wanted.iter().map(shown).collect::<Value>(),
        });
        let lines: Vec<LineShape> =
            wanted.iter().map(|(at, draft)| numbered_shape(at + 1, span_texts(&draft.turn))).collect();
        // A translation may take several times the tokens of its original.
        let like: String =
            wanted.iter().map(|(at, draft)| format!("{}. {1}{1}\n", at + 1, draft.turn.utterance)).collect();
        let divisible = wanted.len() > 1;
        job.ask(Query {
            prompt: "translate.txt",
            context,
            shape: ReplyShape::Lines(lines),
            sample_reply: &like,
            attempt,
            purpose: Purpose::Translate,
            divisible,
        })
    }

    fn read_back(&mut self, job: &mut ModelJob<'_>, open: &[(usize, &TurnDraft)]) -> Result<(), Stop> {
        let labelled = |&(at, _): &(usize, &TurnDraft)| {
            let turn = self.turns[at].as_ref().ok().filter(|turn| turn.actions().next().is_some())?;
            Some((at, ReadBack::of_labels(self.before(at), turn, self.case.teller.schema, job.prompts)))
        };
        let (read, readings): (Vec<usize>, Vec<ReadBack>) = open.iter().filter_map(labelled).unzip();
        for (at, verdict) in read.into_iter().zip(job.read_back(&readings)?) {
            if let Some(reason) = verdict {
                self.turns[at] = Err(reason);
            }
        }
        Ok(())
    }

    /// The draft in `words`, unless they cannot carry its labels or are not all translated.
    fn verify(&self, draft: &TurnDraft, words: &str) -> Result<Turn, Rejection> {
        check_text(&draft.turn.utterance, words, |old, new| new.len() > 5 * old.len() + 100)?;
        let teller = &self.case.teller;
        let new = reword(&draft.turn, words, teller.schema, Some(teller.compiled()))
            .map_err(|faults| Rejection::from(&faults[0]))?;
        if !self.localizer.keeps_language() && is_half_done(draft, &new, &self.localizer.vocabulary) {
            return Err(Rejection::Language);
        }
        Ok(Turn { source: Some(SOURCE.into()), ..new })
    }
}

/// Whether `new` has two neighbours of the draft's own words, or no other words than those. Words
/// that the new language is `known` to have do not count, and neither do names.
fn is_half_done(draft: &TurnDraft, new: &Turn, known: &HashSet<String>) -> bool {
    let tokens = |text: &str, values: &[std::ops::Range<usize>]| -> Vec<Option<String>> {
        let token = |word: std::ops::Range<usize>| {
            let inside = values.iter().any(|value| text::overlap(value, &word));
            (!inside && text[word.clone()].contains(char::is_alphabetic)).then(|| text[word].to_owned())
        };
        text::words(text).into_iter().map(token).collect()
    };
    let pair = |pair: &[Option<String>]| {
        let (first, second) = (pair[0].as_ref()?, pair[1].as_ref()?);
        let is_name = [first, second].iter().all(|word| word.starts_with(char::is_uppercase));
        Some([lower(first), lower(second)]).filter(|pair| !is_name && !pair.iter().all(|word| known.contains(word)))
    };
    let (old, new): (Vec<_>, _) =
        (draft.prose.iter().map(|prose| tokens(prose, &[])).collect(), tokens(&new.utterance, &spans(new)));
    let pairs: HashSet<[String; 2]> = old.iter().flat_map(|prose| prose.windows(2)).filter_map(pair).collect();
    let singles: HashSet<String> = old.iter().flatten().flatten().map(|word| lower(word)).collect();
    let words: Vec<String> = new.iter().flatten().map(|word| lower(word)).collect();
    let copied = words.iter().all(|word| singles.contains(word))
        && words.iter().any(|word| word.chars().count() > 2 && !known.contains(word));
    copied || new.windows(2).filter_map(pair).any(|pair| pairs.contains(&pair))
}
