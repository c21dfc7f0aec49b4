//! One set of labels for each text.
//!
//! "No, thanks" may refuse an offer or end the dialogue, and a place may be the origin or the destination. Rasa's
//! classifier and extractor see no context, so they cannot learn both.

use foldhash::HashMap;
use indexmap::IndexSet;

use super::nlu::Example;
use super::tokenizer::is_word;
use crate::dialogue::record::Few;
use crate::random::mix_text;

/// The labels that one example gives to its text.
pub(super) struct Vote {
    key: u64,
    intent: String,
    /// The hash of the text without its values, and the hash of their roles.
    roles: Option<(u64, u64)>,
}

impl Vote {
    pub fn of(example: Example) -> Self {
        let roles =
            example.annotations.iter().map(|it| it.entity.role.as_deref().unwrap_or_default()).fold(0, mix_text);
        let pattern = if example.annotations.is_empty() { None } else { pattern(&example) };
        Self { key: key(&example.text), intent: example.intent, roles: pattern.map(|pattern| (pattern, roles)) }
    }
}

#[derive(Default)]
pub(super) struct IntentVotes {
    intents: IndexSet<String>,
    /// By the hash of a text: the position of each intent that it has, and how often.
    counts: HashMap<u64, Few<(u32, u32)>>,
}

/// Rasa's features ignore case and most punctuation, so texts that differ only in those get the same key.
fn key(text: &str) -> u64 {
    let letters = letters(text);
    mix_text(0, if letters.is_empty() { text.trim() } else { &letters })
}

fn letters(text: &str) -> String {
    let mut letters = text.to_lowercase();
    letters.retain(is_word);
    letters
}

impl IntentVotes {
    pub fn add(&mut self, Vote { key, intent, .. }: Vote) {
        let intent = self.intents.insert_full(intent).0 as u32;
        let counts = self.counts.entry(key).or_default();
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

/// Finds the sentences that do not show the roles of their entities, such as "Oslo, please".
#[derive(Default)]
pub(super) struct RoleVotes {
    /// By the hash of a text without its values: the hash of its roles, or `None` if it has had different ones.
    roles: HashMap<u64, Option<u64>>,
}

/// The hash of the entities of `example` and the words around them, unless there are no such words.
fn pattern(Example { text, annotations, .. }: &Example) -> Option<u64> {
    let (mut hash, mut has_words, mut from) = (0, false, 0);
    let ends = annotations.iter().map(|it| (it.bytes.clone(), it.entity.name.as_str()));
    for (bytes, entity) in ends.chain([(text.len()..text.len(), "")]) {
        let words = letters(&text[from..bytes.start]);
        (hash, has_words, from) = (mix_text(mix_text(hash, &words), entity), has_words || !words.is_empty(), bytes.end);
    }
    has_words.then_some(hash)
}

impl RoleVotes {
    pub fn add(&mut self, vote: &Vote) {
        if let Some((pattern, roles)) = vote.roles {
            self.roles.entry(pattern).or_insert(Some(roles)).take_if(|known| *known != roles);
        }
    }

    /// Removes the roles of a dialogue's turn if its words do not show them. The form then knows which slot is meant.
    pub fn drop_unclear_roles(&self, example: &mut Example) {
        let has_roles = example.annotations.iter().any(|annotation| annotation.entity.role.is_some());
        if has_roles
            && !example.is_sentence
            && pattern(example).is_none_or(|pattern| self.roles.get(&pattern) == Some(&None))
        {
            example.annotations.iter_mut().for_each(|annotation| annotation.entity.role = None);
        }
    }
}
