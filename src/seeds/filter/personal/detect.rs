//! Finds personal details outside slots: numbers, addresses, and the names of people and streets. A word is a name if
//! it is next to a phrase such as "Mr" or "Lane", if nothing else explains its capital, if the pack lists it as a name,
//! or if it is a name elsewhere in the seeds.

use std::collections::BTreeSet;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::lexicon::{CommonWords, key, keys};
use super::patterns::{Position, Trigger};
use crate::nlu::{LabelledTurn, is_inflection};
use crate::text;

/// The maximum number of words in a name.
const MAX_WORDS: usize = 3;
/// The assumed minimum length of a name, in scripts without spaces.
const UNSPACED_LETTERS: usize = 3;
/// A word that this many dialogues use with no sign of a name is an ordinary word.
const ORDINARY_USES: usize = 3;
/// How many letters a word must share with the start of known words to count as a form of them.
const STEM: usize = 4;
/// How many letters a longer word must share with the end of a known word, for languages with prefixes.
const ENDING: usize = 5;

struct ScannedWord {
    range: Range<usize>,
    key: String,
    /// Whether it starts with a capital, in a turn that also has small letters.
    capital: bool,
    opens_sentence: bool,
}

/// A turn, and its words outside values.
struct Scan<'a> {
    turn: &'a LabelledTurn,
    values: Vec<Range<usize>>,
    words: Vec<ScannedWord>,
}

impl<'a> Scan<'a> {
    fn new(turn: &'a LabelledTurn) -> Self {
        let (values, has_case) = (turn.value_ranges(), turn.text.contains(char::is_lowercase));
        let word = |range: Range<usize>| ScannedWord {
            key: key(&turn.text[range.clone()]),
            capital: has_case && turn.text[range.clone()].starts_with(char::is_uppercase),
            opens_sentence: turn.opens_sentence(range.start),
            range,
        };
        let outside =
            text::words(&turn.text).into_iter().filter(|word| !values.iter().any(|value| text::overlap(value, word)));
        Self { turn, words: outside.map(word).collect(), values }
    }

    fn is_free(&self, range: &Range<usize>) -> bool {
        !self.values.iter().any(|value| text::overlap(value, range))
    }

    /// The words that follow or precede the byte `at` with no comma or value between them, the nearest first.
    fn beside(&self, at: usize, forwards: bool) -> Vec<Range<usize>> {
        let text = &self.turn.text;
        let words: Vec<Range<usize>> = match forwards {
            true => text::words(&text[at..]).into_iter().map(|word| at + word.start..at + word.end).collect(),
            false => text::words(&text[..at]).into_iter().rev().collect(),
        };
        let mut edge = at;
        let adjoins = |word: &Range<usize>| {
            let gap = if forwards { &text[edge..word.start] } else { &text[word.end..edge] };
            // A colon or the dot of an abbreviation may end the phrase.
            let gap = if forwards && edge == at { gap.trim_start_matches(['.', ':', '：']) } else { gap };
            edge = if forwards { word.end } else { word.start };
            gap.chars().all(|c| c.is_whitespace() || c == '-') && self.is_free(word)
        };
        words.into_iter().take_while(adjoins).take(MAX_WORDS).collect()
    }
}

struct Detector<'a> {
    lexicon: &'a CommonWords<'a>,
    /// The dialogues that have each word outside values.
    uses: HashMap<String, HashSet<usize>>,
    /// The words of the pack, and those that the seeds write with no capital.
    common: BTreeSet<String>,
    /// The words of the seeds' labelled values. Personal details in these have already been replaced.
    labelled: HashSet<String>,
    /// Whether the pack has enough words to show that the first word of a sentence is unusual.
    has_core_pack: bool,
}

impl Detector<'_> {
    fn is_known(&self, word: &str) -> bool {
        self.lexicon.known.contains(word) || self.is_public_name(word)
    }

    fn is_public_name(&self, word: &str) -> bool {
        self.lexicon.public_names.contains(word) || self.labelled.contains(word)
    }

    fn is_frequent(&self, word: &str) -> bool {
        self.uses.get(word).is_some_and(|dialogues| dialogues.len() >= ORDINARY_USES)
    }

    /// Whether `word` is a common word, a form of one, or starts or ends like such words.
    fn looks_common(&self, word: &str) -> bool {
        let stem: String = word.chars().take(STEM).collect();
        let alike: Vec<&String> =
            self.common.range(stem.clone()..).take_while(|other| other.starts_with(&stem)).collect();
        let ending = word.char_indices().rev().nth(ENDING - 1).filter(|(at, _)| *at > 1).map(|(at, _)| &word[at..]);
        self.common.contains(word)
            || ending.is_some_and(|ending| self.common.iter().any(|other| other.ends_with(ending)))
            || word.chars().count() > STEM && (alike.len() > 2 || alike.iter().any(|other| is_inflection(word, other)))
    }

    /// Whether `word` has a capital that only a name would have.
    fn has_capital_of_name(&self, scan: &Scan<'_>, word: &ScannedWord) -> bool {
        let (written, key) = (&scan.turn.text[word.range.clone()], word.key.as_str());
        let follows_mark = !scan.turn.text[..word.range.start].trim_end().ends_with(char::is_alphanumeric);
        if !word.capital
            || key.chars().count() < 2
            || self.is_public_name(key)
            || self.lexicon.capitalized.contains(key)
        {
            false
        } else if word.opens_sentence {
            self.has_core_pack && !self.looks_common(key)
        } else if self.lexicon.patterns.capital_nouns {
            !self.is_known(key) && !self.is_frequent(key)
        } else {
            !(self.is_known(key) && (follows_mark || !written.contains(char::is_lowercase)))
        }
    }

    /// The words of the name beside the phrase at `found`.
    fn name_beside(&self, scan: &Scan<'_>, trigger: &Trigger, found: Range<usize>) -> Vec<Range<usize>> {
        use Position::*;
        let text = &scan.turn.text;
        let forwards = matches!(trigger.position, BeforeName | BeforeStreet | BeforeUnknown);
        let is_sure = matches!(trigger.position, BeforeName | AfterName);
        // The phrase may be part of an ordinary word, or end a sentence.
        let holds = |word: &&ScannedWord| text::overlap(&word.range, &found) && word.range.len() > found.len();
        let is_ordinary = |word: &ScannedWord| self.is_known(&word.key) || word.key.chars().count() < UNSPACED_LETTERS;
        let is_short = text[found.clone()].chars().count() <= STEM;
        if !is_sure && scan.words.iter().find(holds).is_some_and(is_ordinary)
            || forwards && !is_short && text[found.end..].starts_with('.')
        {
            return Vec::new();
        }
        let mut letters = 0;
        let is_name = |range: &Range<usize>| {
            let (word, before) = (key(&text[range.clone()]), letters);
            letters += word.chars().count();
            let is_core = self.lexicon.glossary.vocabulary.contains(&text::match_key(&text[range.clone()]));
            match trigger.position {
                _ if before == 0 && is_sure => true,
                _ if trigger.unspaced && before > 0 && letters <= UNSPACED_LETTERS => true,
                BeforeStreet | AfterStreet if before == 0 => !is_core,
                // Without a core pack, nearly every word is unknown.
                BeforeUnknown | AfterUnknown if !self.has_core_pack && self.is_frequent(&word) => false,
                _ => !self.is_known(&word),
            }
        };
        scan.beside(if forwards { found.end } else { found.start }, forwards).into_iter().take_while(is_name).collect()
    }

    /// The names that can be recognized from this turn alone.
    fn names(&self, scan: &Scan<'_>) -> Vec<Range<usize>> {
        let mut names = Vec::new();
        for trigger in &self.lexicon.patterns.triggers {
            for found in trigger.pattern.find_iter(&scan.turn.text).filter(|found| scan.is_free(&found.range())) {
                names.extend(self.name_beside(scan, trigger, found.range()));
            }
        }
        for word in &scan.words {
            let is_listed = self.lexicon.people.contains(&word.key) && !self.lexicon.known.contains(&word.key);
            if is_listed || self.has_capital_of_name(scan, word) {
                names.push(word.range.clone());
            }
            // A family name follows.
            let next = is_listed.then(|| scan.beside(word.range.end, true).into_iter().next()).flatten();
            names.extend(next.filter(|next| !self.is_known(&key(&scan.turn.text[next.clone()]))));
        }
        names
    }

    /// The numbers and addresses in the turn, except a number that one of its labels states.
    fn numbers_and_addresses(&self, scan: &Scan<'_>) -> Vec<Range<usize>> {
        let is_stated = |word: &ScannedWord| scan.turn.mentions().any(|(_, item)| item.said == word.key);
        let numbers = scan.words.iter().filter(|word| word.key.contains(char::is_numeric) && !is_stated(word));
        let others = self.lexicon.patterns.details.iter().flat_map(|pattern| pattern.find_iter(&scan.turn.text));
        let is_labelled =
            |found: &Range<usize>| scan.values.iter().any(|value| value.start <= found.start && found.end <= value.end);
        numbers
            .map(|word| word.range.clone())
            .chain(others.map(|found| found.range()).filter(|found| !is_labelled(found)))
            .collect()
    }
}

/// Sorts `ranges`, and joins those that only spaces or hyphens separate.
fn merged(text: &str, mut ranges: Vec<Range<usize>>) -> Vec<Range<usize>> {
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|next, last| {
        let joins = next.start <= last.end || text[last.end..next.start].chars().all(|c| c == ' ' || c == '-');
        last.end = if joins { last.end.max(next.end) } else { last.end };
        joins
    });
    ranges
}

/// Sets the ranges of the personal details of each turn. `replaced` has the words of the names that were found in
/// slots.
pub(crate) fn detect(turns: &mut [LabelledTurn], lexicon: &CommonWords<'_>, replaced: &HashSet<String>) {
    let scans: Vec<Scan<'_>> = turns.iter().map(Scan::new).collect();
    let words = || scans.iter().flat_map(|scan| scan.words.iter().map(move |word| (scan.turn.dialogue, word)));
    let mut uses = HashMap::<String, HashSet<usize>>::default();
    words().for_each(|(dialogue, word)| _ = uses.entry(word.key.clone()).or_default().insert(dialogue));
    let small = words().filter(|(_, word)| !word.capital).map(|(_, word)| &word.key);
    let values: HashSet<&str> =
        scans.iter().flat_map(|scan| scan.values.iter().map(|value| &scan.turn.text[value.clone()])).collect();
    let detector = Detector {
        lexicon,
        uses,
        common: small.chain(&lexicon.known).cloned().collect(),
        labelled: values.into_iter().flat_map(keys).collect(),
        has_core_pack: lexicon.glossary.has("user.intent"),
    };
    let evident: Vec<Vec<Range<usize>>> = scans.iter().map(|scan| detector.names(scan)).collect();

    // A word that is a name in one place counts as a name everywhere, unless it is a known word or is often used as an
    // ordinary one.
    let mut names: HashSet<String> = replaced.clone();
    let mut plain_uses = HashMap::<&str, HashSet<usize>>::default();
    for (scan, evident) in scans.iter().zip(&evident) {
        names.extend(evident.iter().map(|name| key(&scan.turn.text[name.clone()])));
        for word in scan.words.iter().filter(|word| !word.capital && !evident.contains(&word.range)) {
            plain_uses.entry(&word.key).or_default().insert(scan.turn.dialogue);
        }
    }
    names.retain(|name| {
        !detector.is_known(name)
            && name.chars().count() > 1
            && plain_uses.get(name.as_str()).is_none_or(|uses| uses.len() < ORDINARY_USES)
    });
    let details = scans.iter().zip(evident).map(|(scan, mut found)| {
        found.extend(scan.words.iter().filter(|word| names.contains(&word.key)).map(|word| word.range.clone()));
        found.extend(detector.numbers_and_addresses(scan));
        merged(&scan.turn.text, found)
    });
    let details: Vec<Vec<Range<usize>>> = details.collect();
    turns.iter_mut().zip(details).for_each(|(turn, details)| turn.personal = details);
}
