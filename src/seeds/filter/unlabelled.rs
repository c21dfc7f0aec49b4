//! Finds values that a turn states without a label, and tells general words from those of one service.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use crate::nlg::{GAP, Glossary, Pack};
use crate::nlu::{LabelledTurn, are_alike};
use crate::schema::Schema;
use crate::seeds::align::is_numeric;
use crate::text::{self, Folded, match_key};

/// The maximum number of words in a value that is searched for.
const MAX_WORDS: usize = 4;

/// How a word is used outside values.
#[derive(Default)]
struct WordUsage {
    dialogues: HashSet<usize>,
    services: HashSet<usize>,
    lower_case: bool,
}

pub(crate) struct UnlabelledFinder<'a> {
    glossary: &'a Glossary,
    /// The words of the core pack that are not typical of any one service.
    neutral: HashSet<String>,
    usage: HashMap<String, WordUsage>,
    /// The values that the seeds and the schema name, by service, and whether each is categorical.
    values: HashMap<(usize, String), bool>,
    /// The categorical values of several words. They are matched in any inflection.
    phrases: Vec<(usize, String)>,
    /// The names that the pack lists.
    names: HashSet<String>,
    /// The pack's phrases that refer to a value of an earlier task, such as "the same place".
    references: Vec<String>,
}

/// The words of `segment` that are outside all labelled values.
fn outside(turn: &LabelledTurn, segment: &Range<usize>) -> Vec<Range<usize>> {
    let values = turn.value_ranges();
    let words = text::words(&turn.text[segment.clone()])
        .into_iter()
        .map(|word| segment.start + word.start..segment.start + word.end);
    words.filter(|word| !values.iter().any(|value| text::overlap(value, word))).collect()
}

impl<'a> UnlabelledFinder<'a> {
    pub fn new(turns: &[LabelledTurn], schema: &Schema, pack: &Pack, glossary: &'a Glossary) -> Self {
        let (mut usage, mut values) = (HashMap::<String, WordUsage>::default(), HashMap::default());
        for turn in turns {
            for word in outside(turn, &(0..turn.text.len())).into_iter().map(|word| &turn.text[word]) {
                let usage = usage.entry(match_key(word)).or_default();
                usage.dialogues.insert(turn.dialogue);
                usage.services.extend(
                    turn.moves
                        .last()
                        .map(|turn_move| turn_move.service)
                        .filter(|&last| turn.moves.iter().all(|turn_move| turn_move.service == last)),
                );
                usage.lower_case |= !word.starts_with(char::is_uppercase);
            }
            let is_default = |turn_move: &crate::nlu::LabelledMove, item: &crate::nlu::SlotMention| {
                let service = &schema.services[turn_move.service];
                !service.slots[item.slot].categorical
                    && service
                        .intents
                        .iter()
                        .any(|intent| item.value.is_some() && intent.default(item.slot) == item.value.as_ref())
            };
            values.extend(turn.mentions().filter(|(turn_move, item)| !is_default(turn_move, item)).filter_map(
                |(turn_move, item)| {
                    Some((
                        (turn_move.service, match_key(&turn.text[item.range.clone()?])),
                        schema.services[turn_move.service].slots[item.slot].categorical
                            && !is_numeric(&schema.services[turn_move.service].slots[item.slot]),
                    ))
                },
            ));
        }
        for (id, service) in schema.services.iter().enumerate() {
            let listed = service
                .slots
                .iter()
                .filter(|slot| slot.kind == crate::schema::Type::Category)
                .flat_map(|slot| &slot.allowed);
            listed.for_each(|value| _ = values.entry((id, match_key(value))).or_insert(false));
        }
        // People often say only the first words of a long name, so those count as a value too.
        let shortened = values.keys().flat_map(|(service, name): &(usize, String)| {
            let words = text::words(name);
            let is_distinctive = |count: &usize| {
                words[..*count].iter().filter(|word| !glossary.vocabulary.contains(&name[(*word).clone()])).count() > 1
            };
            let counts = (2..words.len().min(MAX_WORDS + 1)).filter(is_distinctive);
            counts.map(|count| (*service, name[..words[count - 1].end].to_owned())).collect::<Vec<_>>()
        });
        shortened.collect::<Vec<_>>().into_iter().for_each(|name| _ = values.entry(name).or_insert(false));
        let samples = glossary
            .rows
            .iter()
            .filter(|row| matches!(&*row.key, "samples.place" | "samples.region" | "samples.person" | "samples.genre"));
        let names =
            samples.flat_map(|row| row.text.rsplit(':').next().unwrap_or_default().split('|')).map(match_key).collect();
        let references = glossary
            .rows
            .iter()
            .filter(|row| row.key.ends_with(".reference"))
            .flat_map(|row| glossary.expansions(&row.text));
        let references: HashSet<String> = references.filter(|phrase| !phrase.contains(GAP)).collect();
        let phrases = values.iter().filter(|((_, name), categorical)| **categorical && name.contains(' '));
        let phrases = phrases.map(|(value, _)| value.clone()).collect();
        Self {
            glossary,
            neutral: glossary.general_words(pack),
            usage,
            values,
            phrases,
            names,
            references: references.into_iter().collect(),
        }
    }

    fn is_ordinary(&self, word: &str) -> bool {
        self.glossary.vocabulary.contains(word) || self.usage.get(word).is_some_and(|usage| usage.dialogues.len() >= 3)
    }

    /// Whether `words` are a day, a name or a known value of `service`.
    fn is_value(&self, words: &str, service: usize) -> bool {
        let initial = words.chars().next();
        let is_form = |(own, phrase): &(usize, String)| {
            *own == service && phrase.chars().next() == initial && are_alike(phrase, words)
        };
        if words.contains(' ') && self.phrases.iter().any(is_form) {
            return true;
        }
        // A script without capitals may join a clitic to a name.
        let clitics = if words.contains(char::is_lowercase) { 0 } else { 2 };
        let without = |words: &str, skip: usize| words.chars().skip(skip).collect::<String>();
        let forms = (0..=clitics)
            .flat_map(|skip| {
                [without(words, skip), words.split(' ').map(|word| without(word, skip)).collect::<Vec<_>>().join(" ")]
            })
            .filter(|bare| bare == words || bare.chars().count() > 3);
        forms.into_iter().any(|bare| {
            let known = self.values.get(&(service, bare.clone())).copied();
            let named =
                (known.is_some() || self.names.contains(&bare)) && !self.is_ordinary(&bare) && !self.is_ordinary(words);
            named
                || self.glossary.days.contains(&bare)
                || known == Some(true) && !self.glossary.vocabulary.contains(&bare)
        })
    }

    /// Finds the numbers, names, days and known values in `segment` that have no label.
    pub fn find(&self, turn: &LabelledTurn, segment: &Range<usize>, service: usize) -> Vec<Range<usize>> {
        let (words, glossary) = (outside(turn, segment), self.glossary);
        let mut found: Vec<Range<usize>> = Vec::new();
        for (at, range) in words.iter().enumerate() {
            let (written, word) = (&turn.text[range.clone()], match_key(&turn.text[range.clone()]));
            let name = written.starts_with(char::is_uppercase)
                && !turn.opens_sentence(range.start)
                && !self.usage.get(&word).is_some_and(|usage| usage.lower_case);
            let counts =
                glossary.numbers.get(&word).is_some_and(|&number| number > 1) && !glossary.vocabulary.contains(&word);
            let month = glossary.months.iter().any(|(month, _)| *month == word);
            let alone = word.contains(char::is_numeric) || counts || (name || month) && !self.is_ordinary(&word);
            let candidates = words[at..].iter().take(MAX_WORDS).map(|last| range.start..last.end);
            let known =
                candidates.rev().find(|candidate| self.is_value(&match_key(&turn.text[candidate.clone()]), service));
            match (known.or(alone.then(|| range.clone())), found.last_mut()) {
                (Some(value), Some(last)) if value.start <= last.end + 1 => last.end = last.end.max(value.end),
                (value, _) => found.extend(value),
            }
        }
        found
    }

    /// Whether `text` refers to a value of an earlier task.
    pub fn refers_back(&self, text: &str) -> bool {
        let folded = Folded::new(text);
        self.references.iter().any(|phrase| folded.find(phrase).next().is_some())
    }

    /// Whether the range is a whole value that the seeds or the pack know, or a word such as "tomorrow".
    pub fn is_whole_value(&self, turn: &LabelledTurn, value: &Range<usize>, service: usize) -> bool {
        let words = match_key(&turn.text[value.clone()]);
        self.values.contains_key(&(service, words.clone())) || self.names.contains(&words) || self.is_day(turn, value)
    }

    /// Whether the range is a word such as "tomorrow".
    pub fn is_day(&self, turn: &LabelledTurn, value: &Range<usize>) -> bool {
        let words = match_key(&turn.text[value.clone()]);
        self.glossary.days.contains(&words) && !self.glossary.is_weekday(&words)
    }

    /// Whether `word` fits any service.
    pub fn is_neutral(&self, word: &str) -> bool {
        self.neutral.contains(word)
    }

    /// Whether `word` fits any service, or the seeds use it with `service`.
    pub fn is_used(&self, word: &str, service: usize) -> bool {
        self.neutral.contains(word) || self.usage.get(word).is_some_and(|usage| usage.services.contains(&service))
    }

    /// Whether every word of `segment` is general, or is used with several services.
    pub fn is_general(&self, turn: &LabelledTurn, segment: &Range<usize>) -> bool {
        let shared = |word: &String| {
            self.neutral.contains(word) || self.usage.get(word).is_some_and(|usage| usage.services.len() > 1)
        };
        outside(turn, segment).into_iter().all(|word| shared(&match_key(&turn.text[word])))
    }

    /// The number of words in `segment`, without its values.
    pub fn length(&self, turn: &LabelledTurn, segment: &Range<usize>) -> usize {
        outside(turn, segment).len()
    }
}
