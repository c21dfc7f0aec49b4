//! Finding words in text of any script. Ranges are in bytes unless they say otherwise.

use std::ops::Range;

/// A character as it is compared: without case, and with one kind of apostrophe.
fn plain(c: char) -> char {
    match c {
        '’' => '\'',
        _ => c.to_lowercase().next().unwrap_or(c),
    }
}

/// `text` as it is compared.
pub(crate) fn lower(text: &str) -> String {
    text.chars().map(plain).collect()
}

/// Whether two neighbours belong to one word. Scripts without case are left out: many of them have
/// no spaces, or join clitics to a word.
fn joined(a: char, b: char) -> bool {
    let cased = |c: char| c.is_lowercase() || c.is_uppercase();
    cased(a) && cased(b) || a.is_numeric() && b.is_numeric()
}

/// Whether a word, or a number such as 7:30, goes on across the byte `at`.
pub(crate) fn splits_word(text: &str, at: usize) -> bool {
    let (mut before, mut after) = (text[..at].chars().rev(), text[at..].chars());
    let inside_number = |digit: Option<char>, sign: Option<char>, other: Option<char>| {
        digit.is_some_and(char::is_numeric)
            && matches!(sign, Some('.' | ',' | ':'))
            && other.is_some_and(char::is_numeric)
    };
    let (a, b) = (before.next(), after.next());
    a.zip(b).is_some_and(|(a, b)| joined(a, b))
        || inside_number(a, b, after.next())
        || inside_number(b, a, before.next())
}

/// A text, ready to be searched without regard to case.
pub(crate) struct Folded<'a> {
    text: &'a str,
    folded: String,
    /// For each byte of `folded`, and its end, the byte of `text`.
    offsets: Vec<usize>,
}

impl<'a> Folded<'a> {
    pub fn new(text: &'a str) -> Self {
        let offsets = text.char_indices().flat_map(|(at, c)| std::iter::repeat_n(at, plain(c).len_utf8()));
        Self { text, folded: lower(text), offsets: offsets.chain([text.len()]).collect() }
    }

    /// Where `words` stand whole.
    pub fn find(&self, words: &str) -> std::vec::IntoIter<Range<usize>> {
        let words = lower(words);
        let found = self.folded.match_indices(&words).map(|(at, _)| self.offsets[at]..self.offsets[at + words.len()]);
        let whole = |range: &Range<usize>| {
            !range.is_empty() && !splits_word(self.text, range.start) && !splits_word(self.text, range.end)
        };
        found.filter(whole).collect::<Vec<_>>().into_iter()
    }
}

pub(crate) fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

/// The code points that the bytes of `range` are.
pub(crate) fn code_points(text: &str, range: &Range<usize>) -> Range<usize> {
    let start = text[..range.start].chars().count();
    start..start + text[range.clone()].chars().count()
}

/// The longest stretches of characters that pass `test`.
pub(crate) fn runs(text: &str, test: fn(char) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find(test)?;
        from = text[start..].find(|c| !test(c)).map_or(text.len(), |length| start + length);
        Some(start..from)
    })
}

/// The words of `text`, as ICU finds them in any script.
pub(crate) fn words(text: &str) -> Vec<Range<usize>> {
    let breaks: Vec<usize> = icu_segmenter::WordSegmenter::new_auto(Default::default()).segment_str(text).collect();
    breaks
        .windows(2)
        .map(|ends| ends[0]..ends[1])
        .filter(|range| text[range.clone()].contains(char::is_alphanumeric))
        .collect()
}

pub(crate) fn ends_sentence(c: char) -> bool {
    matches!(c, '.' | '!' | '?' | '。' | '！' | '？' | '؟' | '।' | '።' | '۔')
}

pub(crate) fn is_question_mark(c: char) -> bool {
    matches!(c, '?' | '？' | '؟')
}

pub(crate) fn is_question(text: &str) -> bool {
    text.contains(is_question_mark)
}

pub(crate) fn is_comma(c: char) -> bool {
    matches!(c, ',' | '，' | '،' | '、')
}

/// `text` without its pairs of square brackets, and what they stood around.
pub(crate) fn unbracketed(mut text: &str) -> (String, Vec<Range<usize>>) {
    let (mut plain, mut ranges) = (String::new(), Vec::new());
    while let Some((before, (inside, after))) =
        text.split_once('[').and_then(|(before, rest)| Some((before, rest.split_once(']')?)))
    {
        plain.push_str(before);
        ranges.extend((!inside.trim().is_empty()).then_some(plain.len()..plain.len() + inside.trim().len()));
        plain.push_str(inside.trim());
        text = after;
    }
    (plain + text, ranges)
}
