//! One intent for each text.
//!
//! "Yes" may accept a confirmation or an offer. Rasa's classifier sees no context, so it cannot learn both.

use foldhash::HashMap;
use indexmap::IndexSet;

use super::tokenizer::is_word;
use crate::dialogue::record::Few;
use crate::random::mix_text;

#[derive(Default)]
pub(super) struct IntentVotes {
    intents: IndexSet<String>,
    /// By the hash of a text: the position of each intent that it has, and how often.
    counts: HashMap<u64, Few<(u32, u32)>>,
}

/// Rasa's features ignore case and most punctuation, so texts that differ only in those get the same key.
fn key(text: &str) -> u64 {
    let letters = text.to_lowercase().replace(|c| !is_word(c), "");
    mix_text(0, if letters.is_empty() { text.trim() } else { &letters })
}

impl IntentVotes {
    pub fn add(&mut self, text: &str, intent: &str) {
        let intent = self.intents.insert_full(intent.into()).0 as u32;
        let counts = self.counts.entry(key(text)).or_default();
        match counts.iter_mut().find(|(known, _)| *known == intent) {
            Some((_, count)) => *count = count.saturating_add(1),
            None => counts.push((intent, 1)),
        }
    }

    /// The intent that `text` has most often, or the first of those. The text must have been added.
    pub fn winner(&self, text: &str) -> &str {
        let most = self.counts[&key(text)].iter().rev().max_by_key(|(_, count)| *count);
        &self.intents[most.expect("a text has at least one intent").0 as usize]
    }
}
