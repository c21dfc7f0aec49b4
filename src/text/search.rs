//! Finds values in text, ignoring case and keyboard variants, and never inside another word.

use std::ops::Range;

use aho_corasick::AhoCorasick;
use indexmap::IndexMap;
use unicode_normalization::char::is_combining_mark;

use super::edges;
use super::fold::{differ_in_dots, fold, is_invisible};
use super::orthography::Orthography;

/// The normalized characters of `text` for searching, each with the byte of `text` that it comes from.
fn search_key(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut last = ' ';
    text.char_indices().flat_map(|(at, c)| fold(c).map(move |c| (at, c))).flat_map(move |(at, c)| {
        // The Arabic article loses its alef after the clitic lam.
        let alef = (std::mem::replace(&mut last, c) == 'ل' && c == 'ل').then_some((at, 'ا'));
        // A keyboard that lacks these Cyrillic letters has Latin ones of the same shape.
        let c = match c {
            'і' => 'i',
            'ј' => 'j',
            'ә' => 'ə',
            _ => c,
        };
        alef.into_iter().chain([(at, c)])
    })
}

fn key(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { search_key(text).map(|(_, c)| c).collect() }
}

/// A text, ready to be searched.
pub(crate) struct Folded<'a> {
    text: &'a str,
    orthography: &'a Orthography,
    folded: String,
    /// For each byte of `folded`, and its end, the byte of `text`. Empty for ASCII, where they are equal.
    offsets: Vec<usize>,
}

impl<'a> Folded<'a> {
    /// A text in an unknown language.
    pub fn new(text: &'a str) -> Self {
        Self::with(text, Orthography::common())
    }

    pub fn with(text: &'a str, orthography: &'a Orthography) -> Self {
        let mut offsets = Vec::new();
        if !text.is_ascii() {
            offsets.extend(search_key(text).flat_map(|(at, c)| std::iter::repeat_n(at, c.len_utf8())));
            offsets.push(text.len());
        }
        Self { text, orthography, folded: key(text), offsets }
    }

    /// The whole-word matches of `words`. A match may have a clitic or a suffix, which is not in its range.
    pub fn find(&self, words: &str) -> std::vec::IntoIter<Range<usize>> {
        self.occurrences(words).filter_map(|range| self.whole(range, words)).collect::<Vec<_>>().into_iter()
    }

    /// As [`Self::find`], and also inside longer words of a script without capitals. It also allows unknown affixes.
    pub fn find_loosely(&self, words: &str) -> std::vec::IntoIter<Range<usize>> {
        let fits =
            |range: &Range<usize>| edges::may_be_whole(self.text, range) || self.whole(range.clone(), words).is_some();
        self.occurrences(words).filter(fits).collect::<Vec<_>>().into_iter()
    }

    fn occurrences(&self, words: &str) -> impl Iterator<Item = Range<usize>> {
        let words = key(words);
        let found = self.folded.match_indices(&words).map(|(at, _)| self.unfolded(at..at + words.len()));
        found.filter(|range| !range.is_empty()).collect::<Vec<_>>().into_iter()
    }

    fn unfolded(&self, range: Range<usize>) -> Range<usize> {
        let [start, end] = [range.start, range.end].map(|at| self.offsets.get(at).copied().unwrap_or(at));
        start..start + self.text[start..end].trim_end_matches(is_invisible).len()
    }

    /// `range`, if it is a whole-word match. It includes a vowel sign that starts a suffix, so that no letter is split.
    fn whole(&self, range: Range<usize>, words: &str) -> Option<Range<usize>> {
        let is_whole = !range.is_empty()
            && !differ_in_dots(&self.text[range.clone()], words)
            && edges::is_whole(self.text, &range, self.orthography);
        is_whole
            .then(|| range.start..self.text.len() - self.text[range.end..].trim_start_matches(is_combining_mark).len())
    }
}

/// A set of names, each with a value, that can all be searched for at once.
pub(crate) struct Gazetteer<T> {
    automaton: AhoCorasick,
    /// For each pattern of the automaton, its names.
    entries: Vec<Vec<(crate::Str, T)>>,
}

impl<T> Gazetteer<T> {
    pub fn new(names: impl IntoIterator<Item = (crate::Str, T)>) -> Self {
        let mut entries: IndexMap<String, Vec<_>> = IndexMap::new();
        names.into_iter().for_each(|entry| entries.entry(key(&entry.0)).or_default().push(entry));
        entries.shift_remove("");
        let automaton = AhoCorasick::new(entries.keys()).expect("a table's size is limited");
        Self { automaton, entries: entries.into_values().collect() }
    }

    /// Each whole-word match, with the name and its value. Matches may overlap.
    pub fn find<'s>(&'s self, text: &Folded<'_>) -> Vec<(Range<usize>, &'s str, &'s T)> {
        let mut found = Vec::new();
        for place in self.automaton.find_overlapping_iter(&text.folded) {
            let range = text.unfolded(place.range());
            let entries = self.entries[place.pattern()].iter();
            found.extend(entries.filter_map(|(name, it)| Some((text.whole(range.clone(), name)?, name.as_str(), it))));
        }
        found
    }
}
