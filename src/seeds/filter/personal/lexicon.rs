//! The words of a language that are known not to be names of people.

use foldhash::HashSet;

use super::patterns::LanguagePatterns;
use crate::nlg::{Glossary, Pack};
use crate::schema::Schema;
use crate::schema::hints::words;
use crate::text::{self, match_key};

pub(crate) struct CommonWords<'a> {
    pub(super) glossary: &'a Glossary,
    pub(super) patterns: LanguagePatterns,
    /// The words of the pack and the schema.
    pub(super) known: HashSet<String>,
    /// The words that may have a capital inside a sentence, such as "I" and "March".
    pub(super) capitalized: HashSet<String>,
    /// The words of the pack's places, and of the values that the schema lists.
    pub(super) public_names: HashSet<String>,
    /// The pack's names of people that are one word, in all their cases.
    pub(super) people: HashSet<String>,
}

/// A word as it is looked up: in lower case, and without an ending such as "'s".
pub(super) fn key(word: &str) -> String {
    let mut word = match_key(word);
    word.truncate(word.rfind('\'').filter(|at| word[at + 1..].chars().count() < 4).unwrap_or(word.len()));
    word
}

pub(super) fn keys(text: &str) -> Vec<String> {
    text::words(text).into_iter().map(|word| key(&text[word])).collect()
}

impl<'a> CommonWords<'a> {
    pub fn new(pack: &Pack, schema: &Schema, glossary: &'a Glossary) -> Self {
        let patterns = LanguagePatterns::new(pack);
        let rows = |fits: fn(&str) -> bool| {
            let chosen = glossary.rows.iter().filter(|row| fits(&row.key)).map(|row| row.text.as_str());
            chosen.collect::<std::collections::BTreeSet<_>>().into_iter().collect::<Vec<_>>().join("\n")
        };
        let wordings = rows(|key| !["samples.", "values.", "data."].iter().any(|section| key.starts_with(section)));
        let (mut described, mut listed) = (Vec::new(), rows(|key| matches!(key, "samples.place" | "samples.region")));
        for service in &schema.services {
            described.push(words(&service.name));
            described
                .extend(service.intents.iter().map(|intent| format!("{} {}", words(&intent.name), intent.description)));
            described.extend(service.slots.iter().map(|slot| format!("{} {}", slot.words, slot.description)));
            listed.extend(service.slots.iter().flat_map(|slot| &slot.allowed).flat_map(|value| ["\n", value.as_str()]));
        }
        let calendar = glossary.months.iter().map(|(month, _)| month).chain(&glossary.days);
        let mut capitalized: HashSet<String> = calendar.flat_map(|name| keys(name)).collect();
        capitalized.extend(patterns.capitalized.iter().map(|word| key(word)));
        let mut known: HashSet<String> = keys(&described.join("\n")).into_iter().collect();
        for word in text::words(&wordings) {
            let follows_word =
                wordings[..word.start].strip_suffix(' ').is_some_and(|rest| rest.ends_with(char::is_lowercase));
            let word = &wordings[word];
            capitalized.extend((follows_word && word.starts_with(char::is_uppercase)).then(|| key(word)));
            known.insert(key(word));
        }
        known.extend(capitalized.iter().cloned().chain(patterns.ordinary.iter().map(|word| key(word))));
        let people = rows(|key| key == "samples.person");
        let people = people.split(['\n', '|']).filter(|name| !name.contains(' ')).map(key).collect();
        Self { glossary, patterns, known, capitalized, public_names: keys(&listed).into_iter().collect(), people }
    }
}
