//! A model translates the turns of a dialogue, and keeps the local values that they already contain.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};

use super::Localizer;
use super::dialogue::LocalDialogue;
use super::draft::TurnDraft;
use crate::dialogue::record::Turn;
use crate::generate::{
    Candidates, ModelJob, Original, Purpose, Query, ReadBack, Verifier, WritingTask, check_text, numbered_line,
    numbered_shape, numbered_turn, span_texts,
};
use crate::model::{Candidate, ReplyShape, Stop};
use crate::nlu::{Rejection, reword, spans};
use crate::text::{self, match_key};

/// The `source` of a turn that a model translated.
const SOURCE: &str = "translation";

/// Translates the turns of one dialogue. The lines of the task are the indexes of the turns.
pub(super) struct Translation<'a> {
    localizer: &'a Localizer,
    dialogue: &'a LocalDialogue<'a>,
    /// The turns to translate, by index. A turn whose values could not be replaced is missing.
    drafts: BTreeMap<usize, TurnDraft>,
    verifier: Option<&'a Verifier<'a>>,
    /// For each turn: the pack's text for its labels, with which the reader compares a translation.
    templates: Vec<Option<Turn>>,
    /// For each turn: its translation, or why the last one was rejected.
    turns: Vec<Result<Turn, Rejection>>,
}

impl<'a> Translation<'a> {
    /// Returns the translation of each turn, or why it has none. `drafts` has one item for each turn.
    pub fn run(
        job: &mut ModelJob<'_>,
        (localizer, verifier): (&'a Localizer, Option<&'a Verifier<'a>>),
        dialogue: &'a LocalDialogue<'a>,
        drafts: Vec<Result<TurnDraft, String>>,
    ) -> Result<Vec<Result<Turn, Rejection>>, Stop> {
        let turns = vec![Err(Rejection::Empty); drafts.len()];
        let templates = (0..drafts.len()).map(|at| verifier.and_then(|_| dialogue.realize(at).ok())).collect();
        let drafts = drafts.into_iter().enumerate().filter_map(|(at, draft)| Some((at, draft.ok()?))).collect();
        let mut task = Self { localizer, dialogue, drafts, verifier, templates, turns };
        let lines = task.drafts.keys().copied().collect();
        job.write(&mut task, lines)?;
        Ok(task.turns)
    }

    /// The text of the turn before `at`: its translation if it has one, or else its draft.
    fn before(&self, at: usize) -> &str {
        let turn = |at: usize| self.turns[at].as_ref().ok().or(self.drafts.get(&at).map(|draft| &draft.turn));
        at.checked_sub(1).and_then(turn).map_or("", |turn| &turn.utterance)
    }
}

impl WritingTask for Translation<'_> {
    type Draft = Turn;

    fn ask(&mut self, job: &mut ModelJob<'_>, lines: &[usize], attempt: u32) -> Result<Candidates, Stop> {
        let turns = || lines.iter().map(|&at| (at, &self.drafts[&at].turn));
        let shown = |(at, turn)| {
            let mut shown = numbered_turn(at, turn);
            shown["fault"] = json!(job.fault(at));
            shown
        };
        let context = json!({
            "from": job.prompts.language(&self.localizer.source.language),
            "language": job.prompts.language(&self.localizer.compiled.language),
            "address": self.dialogue.realizer.address().unwrap_or_default(),
            "before": self.before(lines[0]),
            "turns": turns().map(shown).collect::<Value>(),
        });
        // Each text is doubled, because a translation may need several times the tokens of its original.
        let sample_reply: String = turns().map(|(at, turn)| format!("{}. {1}{1}\n", at + 1, turn.utterance)).collect();
        let query = Query {
            prompt: "translate.txt",
            context,
            shape: ReplyShape::Lines(turns().map(|(at, turn)| numbered_shape(at + 1, span_texts(turn))).collect()),
            sample_reply: &sample_reply,
            attempt,
            purpose: Purpose::Translate,
            divisible: lines.len() > 1,
        };
        job.ask(query).map(Ok)
    }

    /// A translation must match the labels of its draft, and must leave nothing untranslated.
    fn verify(&self, at: usize, requested: &[usize], candidate: &Candidate) -> Result<Turn, Rejection> {
        let (draft, realizer, vocabulary) = (&self.drafts[&at], &self.dialogue.realizer, &self.localizer.vocabulary);
        let original =
            Original { text: &draft.turn.utterance, is_foreign: true, knows: &|word| vocabulary.contains(word) };
        let text = original.without_speaker(numbered_line(candidate, at + 1, requested.len() == 1)?)?;
        check_text(original.text, &text, |old, new| new.len() > 5 * old.len() + 100)?;
        let new = reword(&draft.turn, &text, realizer.schema, Some(realizer.compiled()))
            .map_err(|faults| Rejection::from(&faults[0]))?;
        if !self.localizer.keeps_language() && is_partly_untranslated(draft, &new, vocabulary) {
            return Err(Rejection::Language);
        }
        if let Some((verifier, template)) = self.verifier.zip(self.templates[at].as_ref()) {
            verifier.check_contradiction([template, &new], &realizer.address().unwrap_or_default())?;
        }
        Ok(Turn { source: Some(SOURCE.into()), ..new })
    }

    fn dry_run_draft(&self, at: usize) -> Result<Turn, Rejection> {
        Ok(self.drafts[&at].turn.clone())
    }

    fn questions(&self, job: &ModelJob<'_>, at: usize, turn: &Turn) -> Option<ReadBack> {
        let realizer = &self.dialogue.realizer;
        let read_back =
            turn.actions().next().map(|_| ReadBack::of_labels(self.before(at), turn, realizer.schema, job.prompts))?;
        let Some((verifier, template)) = self.verifier.zip(self.templates[at].as_ref()) else { return Some(read_back) };
        read_back.unless_clear([template, turn], &realizer.address().unwrap_or_default(), verifier, job)
    }

    fn preview(&mut self, at: usize, turn: &Turn) {
        self.turns[at] = Ok(turn.clone());
    }

    fn record(&mut self, at: usize, result: Result<Turn, Rejection>) {
        self.turns[at] = result;
    }
}

/// Whether `new` repeats two adjacent words of the draft, or has only words of the draft. Names and words that are
/// `known` in the target language are ignored.
fn is_partly_untranslated(draft: &TurnDraft, new: &Turn, known: &HashSet<String>) -> bool {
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
        Some([match_key(first), match_key(second)])
            .filter(|pair| !is_name && !pair.iter().all(|word| known.contains(word)))
    };
    let (old, new): (Vec<_>, _) =
        (draft.between_values.iter().map(|prose| tokens(prose, &[])).collect(), tokens(&new.utterance, &spans(new)));
    let pairs: HashSet<[String; 2]> = old.iter().flat_map(|prose| prose.windows(2)).filter_map(pair).collect();
    let singles: HashSet<String> = old.iter().flatten().flatten().map(|word| match_key(word)).collect();
    let words: Vec<String> = new.iter().flatten().map(|word| match_key(word)).collect();
    let copied = words.iter().all(|word| singles.contains(word))
        && words.iter().any(|word| word.chars().count() > 2 && !known.contains(word));
    copied || new.windows(2).filter_map(pair).any(|pair| pairs.contains(&pair))
}
