//! Tells whether some words state what their labels lack, and whether they belong to one service.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use crate::nlg::{GAP, Glossary, Pack};
use crate::nlu::{LabelledTurn, are_alike};
use crate::schema::Schema;
use crate::seeds::align::is_numeric;
use crate::text::{self, Folded, lower};

/// The longest value, in words, that is looked for.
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
    /// The core's words that belong to no one service.
    neutral: HashSet<String>,
    usage: HashMap<String, WordUsage>,
    /// The values that the seeds and the schema name, by service, and whether each is categorical.
    values: HashMap<(usize, String), bool>,
    /// The categorical ones of several words, which are known in any inflection.
    phrases: Vec<(usize, String)>,
    /// The names that the pack lists.
    names: HashSet<String>,
    /// The pack's phrases for pointing to an earlier task.
    references: Vec<String>,
}

/// The words of `part` that lie in none of the line's values.
fn outside(line: &LabelledTurn, part: &Range<usize>) -> Vec<Range<usize>> {
    let values = line.value_ranges();
    let words =
        text::words(&line.text[part.clone()]).into_iter().map(|word| part.start + word.start..part.start + word.end);
    words.filter(|word| !values.iter().any(|value| text::overlap(value, word))).collect()
}

impl<'a> UnlabelledFinder<'a> {
    pub fn new(lines: &[LabelledTurn], schema: &Schema, pack: &Pack, glossary: &'a Glossary) -> Self {
        let (mut usage, mut values) = (HashMap::<String, WordUsage>::default(), HashMap::default());
        for line in lines {
            for word in outside(line, &(0..line.text.len())).into_iter().map(|word| &line.text[word]) {
                let usage = usage.entry(lower(word)).or_default();
                usage.dialogues.insert(line.dialogue);
                usage.services.extend(
                    line.moves
                        .last()
                        .map(|said| said.service)
                        .filter(|&last| line.moves.iter().all(|said| said.service == last)),
                );
                usage.lower_case |= !word.starts_with(char::is_uppercase);
            }
            let is_default = |said: &crate::nlu::LabelledMove, item: &crate::nlu::SlotMention| {
                let service = &schema.services[said.service];
                !service.slots[item.slot].categorical
                    && service
                        .intents
                        .iter()
                        .any(|intent| item.value.is_some() && intent.default(item.slot) == item.value.as_ref())
            };
            values.extend(line.mentions().filter(|(said, item)| !is_default(said, item)).filter_map(|(said, item)| {
                Some((
                    (said.service, lower(&line.text[item.range.clone()?])),
                    schema.services[said.service].slots[item.slot].categorical
                        && !is_numeric(&schema.services[said.service].slots[item.slot]),
                ))
            }));
        }
        for (id, service) in schema.services.iter().enumerate() {
            let listed = service
                .slots
                .iter()
                .filter(|slot| slot.kind == crate::schema::Type::Category)
                .flat_map(|slot| &slot.allowed);
            listed.for_each(|value| _ = values.entry((id, lower(value))).or_insert(false));
        }
        // A long name is often cut short.
        let shortened = values.keys().flat_map(|(service, name): &(usize, String)| {
            let words = text::words(name);
            let tells = |count: &usize| {
                words[..*count].iter().filter(|word| !glossary.vocabulary.contains(&name[(*word).clone()])).count() > 1
            };
            let counts = (2..words.len().min(MAX_WORDS + 1)).filter(tells);
            counts.map(|count| (*service, name[..words[count - 1].end].to_owned())).collect::<Vec<_>>()
        });
        shortened.collect::<Vec<_>>().into_iter().for_each(|name| _ = values.entry(name).or_insert(false));
        let samples = glossary
            .rows
            .iter()
            .filter(|row| matches!(&*row.key, "samples.place" | "samples.region" | "samples.person" | "samples.genre"));
        let names =
            samples.flat_map(|row| row.text.rsplit(':').next().unwrap_or_default().split('|')).map(lower).collect();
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
            neutral: glossary.neutral(pack),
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

    /// The stretches of `part` that are numbers, names, days or known values, and have no label.
    pub fn strays(&self, line: &LabelledTurn, part: &Range<usize>, service: usize) -> Vec<Range<usize>> {
        let (words, glossary) = (outside(line, part), self.glossary);
        let mut found: Vec<Range<usize>> = Vec::new();
        for (at, range) in words.iter().enumerate() {
            let (written, word) = (&line.text[range.clone()], lower(&line.text[range.clone()]));
            let name = written.starts_with(char::is_uppercase)
                && !line.opens_sentence(range.start)
                && !self.usage.get(&word).is_some_and(|usage| usage.lower_case);
            let counts =
                glossary.numbers.get(&word).is_some_and(|&number| number > 1) && !glossary.vocabulary.contains(&word);
            let month = glossary.months.iter().any(|(month, _)| *month == word);
            let alone = word.contains(char::is_numeric) || counts || (name || month) && !self.is_ordinary(&word);
            let stretches = words[at..].iter().take(MAX_WORDS).map(|last| range.start..last.end);
            let known = stretches.rev().find(|stretch| self.is_value(&lower(&line.text[stretch.clone()]), service));
            match (known.or(alone.then(|| range.clone())), found.last_mut()) {
                (Some(stray), Some(last)) if stray.start <= last.end + 1 => last.end = last.end.max(stray.end),
                (stray, _) => found.extend(stray),
            }
        }
        found
    }

    /// Whether `part` has no strays and no personal details, and points to no earlier task.
    pub fn is_clean(&self, line: &LabelledTurn, part: &Range<usize>, service: usize) -> bool {
        let folded = Folded::new(&line.text[part.clone()]);
        self.strays(line, part, service).is_empty()
            && !line.personal.iter().any(|detail| text::overlap(detail, part))
            && self.references.iter().all(|phrase| folded.find(phrase).next().is_none())
    }

    /// Whether `stray` is a whole value that the seeds or the pack know, or the word for a day.
    pub fn is_whole_value(&self, line: &LabelledTurn, stray: &Range<usize>, service: usize) -> bool {
        let words = lower(&line.text[stray.clone()]);
        self.values.contains_key(&(service, words.clone()))
            || self.names.contains(&words)
            || self.glossary.days.contains(&words) && !self.glossary.is_weekday(&words)
    }

    /// Whether `word` fits any service, or the seeds use it with `service`.
    pub fn is_used(&self, word: &str, service: usize) -> bool {
        self.neutral.contains(word) || self.usage.get(word).is_some_and(|usage| usage.services.contains(&service))
    }

    /// Whether every word of `part` is also said with other services.
    pub fn is_general(&self, line: &LabelledTurn, part: &Range<usize>) -> bool {
        let shared = |word: &String| {
            self.neutral.contains(word) || self.usage.get(word).is_some_and(|usage| usage.services.len() > 1)
        };
        outside(line, part).into_iter().all(|word| shared(&lower(&line.text[word])))
    }

    /// How many words of `part` are in neither the core nor any other dialogue.
    pub fn rare_words(&self, line: &LabelledTurn, part: &Range<usize>) -> usize {
        let rare = |word: &String| {
            !self.glossary.vocabulary.contains(word)
                && self.usage.get(word).is_none_or(|usage| usage.dialogues.len() < 2)
        };
        outside(line, part).into_iter().filter(|word| rare(&lower(&line.text[word.clone()]))).count()
    }

    /// How many words `part` has besides its values.
    pub fn length(&self, line: &LabelledTurn, part: &Range<usize>) -> usize {
        outside(line, part).len()
    }
}
