//! The word lists and word forms under a pack's `derive.lists` and `derive.forms`.

use std::borrow::Cow;

use foldhash::HashMap;

use crate::io::yaml::Node;
use crate::{Place, Result};

/// The largest number of words in an entry of a list or a form.
pub(super) const MAX_ENTRY_WORDS: usize = 4;
/// The list of the words that may be joined to the end of another word, as `date` is in `startdate`.
const COMPOUND_ENDS: &str = "compound_end";
/// The list of the vowels. A word that has none is an abbreviation.
const VOWELS: &str = "vowel";
/// The fewest letters at the start of a compound, and the fewest that a clipped word lacks.
const MIN_STEM: usize = 4;
/// Fewer letters than this could abbreviate too many words.
const MIN_ABBREVIATION: usize = 3;

pub(super) fn entries(node: &Node) -> impl Iterator<Item = (&str, &Node)> {
    let entries = if let Node::Map(entries) = node { &entries[..] } else { &[] };
    entries.iter().map(|(key, node)| (key.text.as_str(), node))
}

pub(super) fn text(node: &Node) -> &str {
    if let Node::Text(scalar) = node { &scalar.text } else { "" }
}

pub(super) fn lower(text: &str) -> Cow<'_, str> {
    if text.contains(char::is_uppercase) { text.to_lowercase().into() } else { text.into() }
}

/// If `word` matches `pattern`, in which `*` is any letters, returns the ending that the pattern has after its `*`.
pub(super) fn ending<'a>(pattern: &'a str, word: &str) -> Option<&'a str> {
    let (start, end) = pattern.split_once('*')?;
    word.strip_prefix(start)?.ends_with(end).then_some(end)
}

/// Words and phrases in lower case, each with its replacements. An entry may have one `*` for any letters.
#[derive(Default)]
pub(super) struct WordTable {
    exact: HashMap<String, Vec<String>>,
    /// The entries with a `*`, longest first.
    wildcards: Vec<(String, Vec<String>)>,
}

impl WordTable {
    /// Adds an entry, unless the table has it.
    fn add(&mut self, entry: &str, replacements: Vec<String>) {
        let entry = entry.trim().to_lowercase();
        if entry.contains('*') {
            let at = self.wildcards.partition_point(|(other, _)| other.len() >= entry.len());
            self.wildcards.insert(at, (entry, replacements));
        } else if !entry.is_empty() {
            self.exact.entry(entry).or_insert(replacements);
        }
    }

    pub fn contains(&self, phrase: &str) -> bool {
        let phrase = lower(phrase);
        self.exact.contains_key(&*phrase)
            || !phrase.contains(' ') && self.wildcards.iter().any(|(pattern, _)| ending(pattern, &phrase).is_some())
    }

    /// The replacements of `words`. In a replacement, `*` stands for the words, without the ending that the entry has
    /// after its own `*`.
    fn replace(&self, words: &[&str]) -> Option<Vec<String>> {
        let phrase = words.join(" ");
        let key = lower(&phrase);
        let wildcards = if words.len() == 1 { &self.wildcards[..] } else { &[] };
        let (end, replacements) = self.exact.get(&*key).map(|replacements| ("", replacements)).or_else(|| {
            wildcards.iter().find_map(|(pattern, replacements)| Some((ending(pattern, &key)?, replacements)))
        })?;
        let stem = phrase.get(..phrase.len().checked_sub(end.len())?)?;
        Some(replacements.iter().map(|replacement| replacement.replace('*', stem)).collect())
    }
}

/// The words of a text that a form changes.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    First,
    Last,
    Each,
}

/// A way to change a text, such as its plural or its synonyms.
struct WordForm {
    position: Position,
    table: WordTable,
}

impl WordForm {
    /// The texts that `text` becomes. There are none if its first or last words must change and have no entry.
    fn apply(&self, text: &str) -> Vec<String> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let lengths = |available: usize| (1..=available.min(MAX_ENTRY_WORDS)).rev();
        if self.position == Position::Each {
            let (mut changed, mut rest) = (Vec::new(), &words[..]);
            while let Some(&word) = rest.first() {
                let found = lengths(rest.len()).find_map(|length| Some((length, self.table.replace(&rest[..length])?)));
                let (length, replacements) = found.unwrap_or((1, vec![word.into()]));
                changed.extend(replacements.into_iter().next().filter(|replacement| !replacement.is_empty()));
                rest = &rest[length..];
            }
            return vec![changed.join(" ")];
        }
        let changed = lengths(words.len()).find_map(|length| {
            let start = if self.position == Position::First { 0 } else { words.len() - length };
            let (before, after) = (words[..start].join(" "), words[start + length..].join(" "));
            let replacements = self.table.replace(&words[start..start + length])?;
            Some(replacements.iter().map(|new| format!("{before} {new} {after}").trim().to_owned()).collect())
        });
        changed.unwrap_or_default()
    }
}

/// The lists and forms of all files of a pack. Those of the same name are merged, and the first entry for a word wins.
#[derive(Default)]
pub(super) struct Lexicon {
    lists: Vec<(String, WordTable)>,
    forms: HashMap<String, WordForm>,
}

impl Lexicon {
    pub fn add_lists(&mut self, lists: &Node) {
        for (name, node) in entries(lists) {
            let id = self.list_id(name).unwrap_or_else(|| {
                self.lists.push((name.into(), WordTable::default()));
                self.lists.len() - 1
            });
            for entry in node.members().iter().flat_map(|member| text(member).split(',')) {
                self.lists[id].1.add(entry, Vec::new());
            }
        }
    }

    pub fn add_forms(&mut self, forms: &Node, file: &Place) -> Result<()> {
        for (name, node) in entries(forms) {
            let wrong = || {
                file.on(node.line()).error(format!(
                    "write the form like `{name}: {{last: {{child: children}}}}`, with one of first, last or each"
                ))
            };
            let (position, table) = match entries(node).collect::<Vec<_>>()[..] {
                [("first", table)] => (Position::First, table),
                [("last", table)] => (Position::Last, table),
                [("each", table)] => (Position::Each, table),
                _ => return Err(wrong()),
            };
            let form = self.forms.entry(name.into()).or_insert(WordForm { position, table: WordTable::default() });
            if form.position != position {
                return Err(file
                    .on(node.line())
                    .error(format!("another file has a form `{name}` that changes other words; rename one")));
            }
            for (words, replacements) in entries(table) {
                let replacements: Vec<String> = replacements.members().iter().map(|node| text(node).into()).collect();
                words.split(',').for_each(|entry| form.table.add(entry, replacements.clone()));
            }
        }
        Ok(())
    }

    pub fn list_id(&self, name: &str) -> Option<usize> {
        self.lists.iter().position(|(known, _)| known == name)
    }

    pub fn list(&self, id: usize) -> &WordTable {
        &self.lists[id].1
    }

    pub fn list_names(&self) -> impl Iterator<Item = &str> {
        self.lists.iter().map(|(name, _)| name.as_str())
    }

    pub fn form_names(&self) -> impl Iterator<Item = &str> {
        self.forms.keys().map(String::as_str)
    }

    /// `text` in the form called `name`.
    pub fn inflect(&self, name: &str, text: &str) -> Vec<String> {
        self.forms.get(name).map(|form| form.apply(text)).unwrap_or_default()
    }

    fn is_listed(&self, list: &str, word: &str) -> bool {
        self.list_id(list).is_some_and(|id| self.list(id).contains(word))
    }

    fn knows(&self, word: &str) -> bool {
        let forms = self.forms.values().map(|form| &form.table);
        self.lists.iter().map(|(_, list)| list).chain(forms).any(|table| table.exact.contains_key(word))
    }

    /// Restores the words of a name with the help of its description. An unknown compound is split, and an unknown
    /// abbreviation becomes the words that it abbreviates. An acronym gets its capitals, if the description has them or
    /// it is one of `acronyms`.
    pub fn restore(&self, name: &str, description: &str, acronyms: &[&str]) -> String {
        let described: Vec<&str> =
            description.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric())).collect();
        let in_description = |word: &str| described.iter().copied().find(|other| lower(other) == word);
        let restore = |word: &str| -> Option<String> {
            if let Some(spelled) = in_description(word) {
                let is_acronym =
                    spelled.chars().skip(1).any(char::is_uppercase) && description.contains(char::is_lowercase);
                return is_acronym.then(|| spelled.into());
            } else if self.knows(word) || !word.chars().all(char::is_alphabetic) {
                return None;
            }
            let compound = word.char_indices().skip(MIN_STEM).map(|(at, _)| word.split_at(at)).find(|(start, end)| {
                self.is_listed(COMPOUND_ENDS, end) && (self.knows(start) || in_description(start).is_some())
            });
            let is_acronym = || self.lacks_vowels(word) || acronyms.iter().any(|acronym| lower(acronym) == word);
            compound
                .map(|(start, end)| format!("{start} {end}"))
                .or_else(|| self.unabbreviated(word, &described))
                .or_else(|| is_acronym().then(|| word.to_uppercase()))
        };
        let words: Vec<String> = name.split(' ').map(|word| restore(word).unwrap_or_else(|| word.into())).collect();
        words.join(" ")
    }

    fn lacks_vowels(&self, word: &str) -> bool {
        self.list_id(VOWELS).is_some() && !word.chars().any(|c| self.is_listed(VOWELS, c.encode_utf8(&mut [0; 4])))
    }

    /// The words of `described` that `short` stands for: as their initials, or as the start or the consonants of one.
    fn unabbreviated(&self, short: &str, described: &[&str]) -> Option<String> {
        let letters = Some(short.chars().count()).filter(|&letters| letters >= MIN_ABBREVIATION)?;
        let described: Vec<Cow<'_, str>> = described.iter().map(|word| lower(word)).collect();
        let has_initials =
            |words: &&[Cow<'_, str>]| words.iter().map(|word| word.chars().next()).eq(short.chars().map(Some));
        let is_shortened = |full: &&Cow<'_, str>| match full.strip_prefix(short) {
            // The first word of "touch-up" is no abbreviation.
            Some(rest) if !rest.starts_with(char::is_alphabetic) => false,
            // A short rest is more often an ending, as in "pet" and "pets".
            Some(rest) => rest.len() >= MIN_STEM || rest.len() >= MIN_ABBREVIATION && letters > MIN_STEM,
            None => {
                let mut rest = full.chars();
                self.lacks_vowels(short)
                    && full.chars().next() == short.chars().next()
                    && short.chars().all(|c| rest.any(|other| other == c))
            }
        };
        // Initials may match by chance inside a sentence, so they count only at its start.
        let by_initials = described.get(..letters).filter(has_initials).map(|words| words.join(" "));
        by_initials.or_else(|| described.iter().find(is_shortened).map(|full| full.to_string()))
    }
}
