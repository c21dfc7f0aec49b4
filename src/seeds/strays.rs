//! Tells whether some words state what their labels lack, and whether they belong to one service.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::categories::is_numeric;
use super::lines::Line;
use crate::language::glossary::{GAP, Glossary};
use crate::schema::Schema;
use crate::text::{self, Folded, lower};

/// The longest value, in words, that is looked for.
const MAX_WORDS: usize = 4;

/// How a word is used outside values.
#[derive(Default)]
struct Usage {
    dialogues: HashSet<usize>,
    services: HashSet<usize>,
    lower_case: bool,
}

pub(super) struct Strays<'a> {
    glossary: &'a Glossary,
    usage: HashMap<String, Usage>,
    /// The values that the seeds and the schema name, by service, and whether each is categorical.
    values: HashMap<(usize, String), bool>,
    /// The pack's phrases for pointing to an earlier task.
    references: Vec<String>,
}

/// The words of `part` that lie in none of the line's values.
fn outside(line: &Line<'_>, part: &Range<usize>) -> Vec<Range<usize>> {
    let counts = line.moves.iter().filter_map(|said| said.count.as_ref()?.1.as_ref());
    let values: Vec<&Range<usize>> =
        line.mentions().filter_map(|(_, item)| item.range.as_ref()).chain(counts).collect();
    let words =
        text::words(&line.text[part.clone()]).into_iter().map(|word| part.start + word.start..part.start + word.end);
    words.filter(|word| !values.iter().any(|value| text::overlap(value, word))).collect()
}

impl<'a> Strays<'a> {
    pub fn new(lines: &[Line<'_>], schema: &Schema, glossary: &'a Glossary) -> Self {
        let (mut usage, mut values) = (HashMap::<String, Usage>::default(), HashMap::default());
        for line in lines {
            for word in outside(line, &(0..line.text.len())).into_iter().map(|word| &line.text[word]) {
                let usage = usage.entry(lower(word)).or_default();
                usage.dialogues.insert(line.dialogue);
                usage.services.extend(line.moves.first().map(|said| said.service));
                usage.lower_case |= !word.starts_with(char::is_uppercase);
            }
            values.extend(line.mentions().filter_map(|(said, item)| {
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
        let references = glossary
            .rows
            .iter()
            .filter(|row| row.key.ends_with(".reference"))
            .flat_map(|row| glossary.expansions(&row.text));
        let references: HashSet<String> = references.filter(|phrase| !phrase.contains(GAP)).collect();
        Self { glossary, usage, values, references: references.into_iter().collect() }
    }

    fn is_ordinary(&self, word: &str) -> bool {
        self.glossary.vocabulary.contains(word) || self.usage.get(word).is_some_and(|usage| usage.dialogues.len() >= 3)
    }

    /// Whether `part` has no number, name, day or known value but its labelled ones, and points to none.
    pub fn is_clean(&self, line: &Line<'_>, part: &Range<usize>, service: usize) -> bool {
        let (words, glossary) = (outside(line, part), self.glossary);
        let stray = |(at, range): (usize, &Range<usize>)| {
            let (written, word) = (&line.text[range.clone()], lower(&line.text[range.clone()]));
            let opens = line.text[..range.start]
                .trim_end_matches([' ', '"', '¿', '¡'])
                .chars()
                .next_back()
                .is_none_or(text::ends_sentence);
            let name = written.starts_with(char::is_uppercase)
                && !opens
                && !self.usage.get(&word).is_some_and(|usage| usage.lower_case);
            let stretches = words[at..].iter().take(MAX_WORDS).map(|last| lower(&line.text[range.start..last.end]));
            let known = stretches.into_iter().any(|words| {
                glossary.days.contains(&words)
                    || self.values.get(&(service, words.clone())).is_some_and(|&categorical| {
                        !glossary.vocabulary.contains(&words) && categorical || !self.is_ordinary(&words)
                    })
            });
            let counts = glossary.numbers.get(&word).is_some_and(|&number| number > 1)
                || glossary.months.iter().any(|(month, _)| *month == word);
            word.contains(char::is_numeric) || known || (name || counts) && !self.is_ordinary(&word)
        };
        let folded = Folded::new(&line.text[part.clone()]);
        !words.iter().enumerate().any(stray)
            && !line.text[part.clone()].contains('@')
            && self.references.iter().all(|phrase| folded.find(phrase).next().is_none())
    }

    /// Whether every word of `part` is also said with other services.
    pub fn is_general(&self, line: &Line<'_>, part: &Range<usize>) -> bool {
        let shared = |word: &String| {
            self.glossary.vocabulary.contains(word)
                || self.usage.get(word).is_some_and(|usage| usage.services.len() > 1)
        };
        outside(line, part).into_iter().all(|word| shared(&lower(&line.text[word])))
    }

    /// How many words of `part` are in neither the core nor any other dialogue.
    pub fn rare_words(&self, line: &Line<'_>, part: &Range<usize>) -> usize {
        let rare = |word: &String| {
            !self.glossary.vocabulary.contains(word)
                && self.usage.get(word).is_none_or(|usage| usage.dialogues.len() < 2)
        };
        outside(line, part).into_iter().filter(|word| rare(&lower(&line.text[word.clone()]))).count()
    }

    /// How many words `part` has besides its values.
    pub fn length(&self, line: &Line<'_>, part: &Range<usize>) -> usize {
        outside(line, part).len()
    }
}
