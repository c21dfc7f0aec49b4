//! The words that indicate an intent, a slot or another act, according to the pack and the schema.

use foldhash::{HashMap, HashSet};

use crate::dialogue::{Act, TemplateKey};
use crate::nlg::{Glossary, PackRow, without_gaps};
use crate::nlu::stems;
use crate::schema::hints::words;
use crate::schema::{Intent, Service, Slot, SlotId};

/// A word is a function word if the core pack uses it under this many keys.
const FUNCTION_WORD_KEYS: usize = 5;

type Words = HashSet<String>;

/// The vocabulary of one service, in lower case.
pub(super) struct ServiceVocabulary {
    function_words: Words,
    /// Words that users say only to refuse, thank or leave, such as "no", "don't" and "thanks".
    other_acts: Words,
    /// The words with which only an agreement starts.
    yes: Words,
    /// By intent and by slot, the words of its name and its templates, without function words.
    intents: Vec<Words>,
    slots: Vec<Words>,
}

/// What a word outside the values of a turn shows about that turn.
#[derive(PartialEq)]
pub(super) enum WordRole {
    /// It belongs to the turn's labels, or has no content.
    Expected,
    /// It indicates an intent, a slot or an act that the labels lack.
    Unexpected,
    /// It is in no template of the service.
    Other,
}

/// The words of each text that `row` can produce.
fn texts_of(row: &PackRow, glossary: &Glossary) -> Vec<Vec<String>> {
    glossary.expansions(&row.text).iter().map(|text| stems(&without_gaps(text))).collect()
}

/// The words of each text that a user says for the intent or slot `name`. `section` is `tasks` or `slots`.
fn user_texts(service: &Service, section: &str, name: &str, glossary: &Glossary) -> Vec<Vec<String>> {
    let is_own = |row: &&PackRow| {
        let mut path = row.key.split('.');
        row.service.as_ref() == Some(&service.name)
            && (path.next(), path.next()) == (Some(section), Some(name))
            && !matches!(path.next(), Some("ask" | "answer" | "any" | "confirm"))
    };
    glossary.rows.iter().filter(is_own).flat_map(|row| texts_of(row, glossary)).chain([stems(&words(name))]).collect()
}

/// For each word of the core pack, the keys that have it. With `first`, only the first word of each text counts.
fn keys_by_word(glossary: &Glossary, first: bool) -> HashMap<String, Vec<TemplateKey>> {
    let mut all: HashMap<String, Vec<TemplateKey>> = HashMap::default();
    for row in glossary.rows.iter().filter(|row| row.service.is_none()) {
        let Some(&key) = TemplateKey::ALL.iter().find(|key| key.key() == row.key) else { continue };
        let count = if first { 1 } else { usize::MAX };
        for word in texts_of(row, glossary).into_iter().flat_map(|text| text.into_iter().take(count)) {
            let keys = all.entry(word).or_default();
            keys.extend((!keys.contains(&key)).then_some(key));
        }
    }
    all
}

/// Whether a word with these keys is said only to refuse, to thank or to admit not knowing.
fn is_other_act(keys: &[TemplateKey]) -> bool {
    use TemplateKey::*;
    let is_negative = |key: &&TemplateKey| {
        let mut acts = key.acts().iter().copied().chain(key.item_act());
        acts.any(|act| matches!(act, Act::Negate | Act::NegateIntent | Act::DontKnow | Act::ThankYou))
    };
    keys.iter().filter(is_negative).count() > 1
        && !keys.iter().any(|key| matches!(key, Hello | Intent | NextIntent | FollowIntent | Answer | Affirm))
}

impl ServiceVocabulary {
    pub fn new(service: &Service, glossary: &Glossary) -> Self {
        let is_asked_for = |intent: &Intent| intent.plan.standalone || service.policy.is_none();
        let tasks = |intent: &Intent| match is_asked_for(intent) {
            true => user_texts(service, "tasks", &intent.name, glossary),
            false => Vec::new(),
        };
        let tasks: Vec<Vec<Vec<String>>> = service.intents.iter().map(tasks).collect();
        let slot_words = |(id, slot): (SlotId, &Slot)| {
            let values = slot.allowed.iter().map(|value| stems(value));
            let texts = user_texts(service, "slots", &slot.name, glossary).into_iter().chain(values);
            texts.flatten().filter(|_| service.parameters.has(id)).collect()
        };
        let mut intents: Vec<Words> = tasks.iter().map(|texts| texts.concat().into_iter().collect()).collect();
        let mut slots: Vec<Words> = service.slots.iter().enumerate().map(slot_words).collect();

        // A core word that several intents or slots share, such as "my", tells nothing, unless it is a task's verb.
        let verbs: HashSet<&String> = tasks.iter().flatten().filter_map(|text| text.first()).collect();
        let is_shared = |word: &String| {
            intents.iter().chain(&slots).filter(|own| own.contains(word)).count() > 1 && !verbs.contains(word)
        };
        let (mut function_words, mut other_acts) = (Words::default(), Words::default());
        for (word, keys) in keys_by_word(glossary, false) {
            if is_other_act(&keys) && !is_shared(&word) {
                other_acts.insert(word);
            } else if keys.len() >= FUNCTION_WORD_KEYS || is_shared(&word) {
                function_words.insert(word);
            }
        }
        intents.iter_mut().chain(&mut slots).for_each(|own| own.retain(|word| !function_words.contains(word)));
        let mut yes = keys_by_word(glossary, true);
        yes.retain(|_, keys| {
            keys.contains(&TemplateKey::Affirm)
                && keys.contains(&TemplateKey::AcceptIntent)
                && !keys
                    .iter()
                    .any(|key| matches!(key, TemplateKey::Intent | TemplateKey::Decline | TemplateKey::Cancel))
        });
        Self { function_words, other_acts, yes: yes.into_keys().collect(), intents, slots }
    }

    /// Whether `words` start with a word for yes.
    pub fn starts_with_yes(&self, words: &[String]) -> bool {
        words.first().is_some_and(|word| self.yes.contains(word))
    }

    /// Whether any intent's templates have `word`.
    pub fn is_intent_word(&self, word: &String) -> bool {
        self.intents.iter().any(|own| own.contains(word))
    }

    /// The intent that has more of `words` than any other intent has.
    pub fn named_intent(&self, words: &[String]) -> Option<usize> {
        let counts: Vec<usize> =
            self.intents.iter().map(|own| own.iter().filter(|word| words.contains(word)).count()).collect();
        let most = counts.iter().copied().max().filter(|&most| most > 0)?;
        let mut best = (0..counts.len()).filter(|&intent| counts[intent] == most);
        best.next().filter(|_| best.next().is_none())
    }

    /// The role of `word` in a turn whose labels name `intent`, if any, and these `slots`.
    pub fn role(&self, word: &String, intent: Option<usize>, slots: &[SlotId]) -> WordRole {
        if self.function_words.contains(word)
            || self.yes.contains(word)
            || intent.is_some_and(|intent| self.intents[intent].contains(word))
            || slots.iter().any(|&slot| self.slots[slot].contains(word))
        {
            WordRole::Expected
        } else if self.intents.iter().chain(&self.slots).chain([&self.other_acts]).any(|own| own.contains(word)) {
            WordRole::Unexpected
        } else {
            WordRole::Other
        }
    }
}
