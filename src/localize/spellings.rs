//! Distinguishes different spellings of one value from different values.

use foldhash::HashMap;

use crate::schema::canonical::is_typo;
use crate::text::{match_key, runs};

/// Longer values are matched only exactly, because the index grows with the square of the length.
const MAX_LETTERS: usize = 80;
/// How many values under one key of the index are compared.
const MAX_CANDIDATES: usize = 50;

/// How alike two spellings are, the closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SpellingMatch {
    /// They differ only in case, spaces, hyphens and similar marks.
    Same,
    /// One letter of a long word is missing, added, or swapped with its neighbour.
    Typo,
    /// They differ by one or two letters, or by a word at one end. This is also true of many different values.
    Near,
}

/// Normalizes a spelling by removing what never distinguishes two values. Marks inside a number are significant.
pub(super) fn key(value: &str) -> String {
    let kept = |c: &char| !c.is_whitespace() && !"'-_.,".contains(*c);
    let letters: String = match_key(value).chars().filter(kept).collect();
    format!("{}|{letters}", digits(value))
}

fn digits(value: &str) -> String {
    let signed = |run: std::ops::Range<usize>| &value[run.start - usize::from(&value[..run.start] == "-")..run.end];
    runs(value, char::is_numeric).map(signed).collect::<Vec<_>>().join(" ")
}

/// `value` without its first word, and without its last.
fn shortened(value: &str) -> impl Iterator<Item = &str> {
    [value.split_once(' ').map(|(_, rest)| rest), value.rsplit_once(' ').map(|(rest, _)| rest)].into_iter().flatten()
}

fn similarity(a: &str, b: &str) -> Option<SpellingMatch> {
    let (one, other) = (key(a), key(b));
    let letters = |value: &str| value.chars().filter(|c| c.is_alphabetic()).count();
    let most = (letters(a).min(letters(b)) / 4).min(2);
    let within = |long: &str, short: &String| most > 0 && shortened(long).any(|rest| key(rest) == *short);
    match () {
        () if one == other => Some(SpellingMatch::Same),
        () if digits(a) != digits(b) => None,
        () if is_typo(&match_key(a), &match_key(b)) => Some(SpellingMatch::Typo),
        () if strsim::osa_distance(&one, &other) <= most || within(a, &other) || within(b, &one) => {
            Some(SpellingMatch::Near)
        }
        () => None,
    }
}

/// Indexes each value under its key, and under the key with any one letter removed. Two values that are one edit apart
/// share such a key, so a lookup need not compare all values.
#[derive(Default)]
pub(super) struct SpellingIndex {
    values: Vec<(usize, String)>,
    index: HashMap<u64, Vec<u32>>,
}

fn near_keys(value: &str) -> Vec<u64> {
    let whole = key(value);
    let mut keys = vec![whole.clone()];
    if value.chars().count() <= MAX_LETTERS {
        let letters: Vec<(usize, char)> = whole.char_indices().filter(|(_, c)| c.is_alphabetic()).collect();
        keys.extend(letters.iter().map(|&(at, c)| [&whole[..at], &whole[at + c.len_utf8()..]].concat()));
        keys.extend(letters.iter().rev().nth(1).map(|&(at, _)| whole[..at].to_owned()));
        keys.extend(shortened(value).map(key));
    }
    keys.iter().map(|key| crate::random::mix_text(0, key)).collect()
}

impl SpellingIndex {
    pub fn add(&mut self, id: usize, value: &str) {
        for (position, key) in near_keys(value).into_iter().enumerate() {
            let candidates = self.index.entry(key).or_default();
            candidates.extend((position == 0 || candidates.len() < MAX_CANDIDATES).then_some(self.values.len() as u32));
        }
        self.values.push((id, value.into()));
    }

    /// Returns the value that is most similar to `value`, and the first one in a tie. If `value` could be a typo of two
    /// values, the match is only `Near`.
    pub fn closest(&self, value: &str) -> Option<(SpellingMatch, usize)> {
        let mut candidates: Vec<u32> =
            near_keys(value).iter().filter_map(|key| self.index.get(key)).flatten().copied().collect();
        candidates.sort_unstable();
        candidates.dedup();
        let alike = |at: u32| Some((similarity(value, &self.values[at as usize].1)?, self.values[at as usize].0));
        let mut found: Vec<(SpellingMatch, usize)> = candidates.into_iter().filter_map(alike).collect();
        found.sort_by_key(|(similarity, _)| *similarity);
        match found[..] {
            [(SpellingMatch::Typo, first), (SpellingMatch::Typo, _), ..] => Some((SpellingMatch::Near, first)),
            _ => found.first().copied(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::SpellingMatch::{Near, Same, Typo};
    use super::*;

    #[test]
    fn spellings_are_matched_and_values_kept_apart() {
        let pairs = [
            ("guest house", "Guesthouse", Some(Same)),
            ("St. John's", "st johns", Some(Same)),
            ("centre", "center", Some(Typo)),
            ("portuguese", "portugese", Some(Typo)),
            ("moderate", "moderately", Some(Near)),
            ("Gambia", "Zambia", Some(Near)),
            ("the old mill", "old mill", Some(Near)),
            ("Type A", "Type B", Some(Near)),
            ("north", "south", None),
            ("east", "west", None),
            ("12 Station Road", "21 Station Road", None),
            ("1-2 nights", "12 nights", None),
            ("4.5 stars", "45 stars", None),
            ("-5", "5", None),
            ("7:15 pm", "7:51 pm", None),
            ("C++", "C#", None),
        ];
        for (known, met, expected) in pairs {
            let mut spellings = SpellingIndex::default();
            spellings.add(7, known);
            assert_eq!(spellings.closest(met), expected.map(|similarity| (similarity, 7)), "{known} and {met}");
        }
    }
}
