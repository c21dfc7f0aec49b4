//! Joins two simple sentences of a move into one, as in "It leaves at 5 pm and it costs $25."

use std::ops::Range;

use super::move_realizer::MoveRealizer;
use crate::Str;
use crate::nlg::compile::{Separator, conditions};
use crate::nlg::marks::{self, CLOSE, SENTENCE};
use crate::random::Draw;
use crate::text::{ends_sentence, is_comma, is_same, splits_word};

/// How often two sentences are joined where they can be.
const JOIN_SHARE: f64 = 0.8;
/// The most words that a sentence may have to be joined with another.
const MAX_WORDS: usize = 11;

/// A sentence in text with marks.
struct Sentence {
    /// Its bytes, from its first word to the end of its last word.
    words: Range<usize>,
    /// The punctuation that ends it.
    end: char,
    /// Whether it has no comma or colon outside its values, and does not start with a value.
    is_simple: bool,
    /// Whether the realizer started it. Sentences that one template has side by side stay as they were written.
    is_separate: bool,
}

/// The complete sentences of `marked`, from the byte `from` on.
fn sentences(marked: &str, from: usize) -> Vec<Sentence> {
    let (mut found, mut start, mut in_span) = (Vec::new(), None, false);
    let (mut is_simple, mut is_separate) = (true, false);
    for (at, c) in marked[from..].char_indices().map(|(at, c)| (from + at, c)) {
        match c {
            CLOSE => in_span = false,
            _ if marks::opened(c).is_some() => (in_span, is_simple) = (true, is_simple && start.is_some()),
            SENTENCE => (start, is_simple, is_separate) = (None, true, true),
            _ if in_span || marks::is_mark(c) || matches!(c, ' ' | '¿') => {}
            _ if ends_sentence(c) => {
                found.push(Sentence { words: start.take().unwrap_or(at)..at, end: c, is_simple, is_separate });
                (is_simple, is_separate) = (true, false);
            }
            _ => {
                is_simple &= !is_comma(c) && !matches!(c, ':' | '：');
                start.get_or_insert(at);
            }
        }
    }
    found
}

impl<'a> MoveRealizer<'a> {
    /// Joins some pairs of the sentences that the current move has written.
    pub fn join_clauses(&mut self) {
        let compiled = self.pack.compiled;
        if compiled.separators[Separator::Clauses as usize].is_empty()
            || self.mixed_in.is_some()
            || !self.marked[self.move_start..].contains(SENTENCE)
        {
            return;
        }
        // The system keeps an offer, or the task that it confirms, in a sentence of its own.
        let joins_first = self.current.facts & conditions::USER != 0;
        // Pairs are joined from the end, so that the positions of earlier sentences stay valid.
        let mut sentences = sentences(&self.marked, self.move_start);
        while let (Some(second), Some(first)) = (sentences.pop(), sentences.last()) {
            if second.is_separate
                && (first.is_separate || joins_first)
                && first.end == second.end
                && self.clause_start(first).is_some()
                && !self.opening(first).eq(self.opening(&second))
                && let Some((word, length)) = self.clause_start(&second)
                && self.rng.chance(JOIN_SHARE)
                && let Some(conjunction) = self.rng.pick(&compiled.separators[Separator::Clauses as usize])
            {
                let last_word = self.marked[..first.words.end].trim_end_matches(' ').len();
                self.marked.replace_range(last_word..second.words.start + length, &[&**conjunction, word].concat());
                sentences.pop();
            }
        }
    }

    /// The first two words of a sentence. Sentences that start alike would sound repetitive if they were joined.
    fn opening(&self, sentence: &Sentence) -> impl Iterator<Item = &str> {
        self.marked[sentence.words.clone()].split(' ').map(|word| word.trim_matches(marks::is_mark)).take(2)
    }

    /// If the sentence is one clause, its first word as it is spelled inside a sentence, and that word's length in it.
    fn clause_start(&self, sentence: &Sentence) -> Option<(&'a Str, usize)> {
        let text = &self.marked[sentence.words.clone()];
        let fits = sentence.is_simple && text.split(' ').count() <= MAX_WORDS;
        self.pack.compiled.clause_starts.iter().filter(|_| fits).find_map(|word| {
            let length = text.char_indices().nth(word.chars().count())?.0;
            let is_whole = || text[length..].starts_with('\'') || !splits_word(text, length);
            (is_same(&text[..length], word) && is_whole()).then_some((word, length))
        })
    }
}
