//! The last pass over a turn's text: strips the writer's marks, records the spans that they stood
//! for, and mends spaces, punctuation, capitals and the seams between words.
//!
//! The marks are control and private-use characters, which no input can hold.

use std::ops::Range;

use regex::Regex;
use smallvec::SmallVec;

use super::CompiledPack;
use crate::Str;
use crate::text::{Casing, ends_sentence, is_comma, is_full_stop, is_same, is_word_character};

/// The end of a span. Its start is [`open`].
pub(super) const CLOSE: char = '\u{1}';
/// The start of a placeholder, in the dialogue's language and in the one mixed into it.
pub(super) const PLACEHOLDER_START: char = '\u{2}';
pub(super) const MIXED_PLACEHOLDER_START: char = '\u{3}';
/// The start of a sentence.
pub(super) const SENTENCE: char = '\u{4}';
/// What follows keeps its case, even at the start of a sentence.
pub(super) const KEEP_CASE: char = '\u{5}';
const FIRST_OPEN: u32 = 0xe000;

/// The start of the span of item number `id`.
pub(super) fn open(id: usize) -> char {
    char::from_u32(FIRST_OPEN + id as u32).unwrap_or(CLOSE)
}

/// The item whose span `mark` opens.
pub(super) fn opened(mark: char) -> Option<usize> {
    matches!(mark, '\u{e000}'..='\u{f8ff}').then(|| (mark as u32 - FIRST_OPEN) as usize)
}

fn is_mark(c: char) -> bool {
    c <= KEEP_CASE || opened(c).is_some()
}

/// A change where a word meets a placeholder: "a" before a vowel, or a clitic before an article.
#[derive(Debug, Default)]
pub(super) struct JoinRule {
    name: Str,
    /// The word before the placeholder, and what it becomes.
    word: Str,
    becomes: Option<Str>,
    /// How the placeholder's text must start, and must not.
    before: Option<Regex>,
    except: Option<Regex>,
    /// The start of the placeholder's text that goes away.
    drop: Str,
}

impl JoinRule {
    pub fn set(joins: &mut Vec<Self>, name: &str, field: &str, text: &str) -> Result<(), String> {
        if joins.last().is_none_or(|join| join.name != name) {
            joins.push(Self { name: name.into(), ..Self::default() });
        }
        let Some(join) = joins.last_mut() else { return Ok(()) };
        let pattern = || {
            Regex::new(&format!("^(?i:{text})"))
                .map(Some)
                .map_err(|_| format!("`{text}` is no regular expression; correct it"))
        };
        match field {
            "word" => join.word = text.into(),
            "becomes" => join.becomes = Some(text.into()),
            "before" => join.before = pattern()?,
            "except" => join.except = pattern()?,
            "drop" => join.drop = text.into(),
            _ => return Err("a join has word, before, except, becomes and drop; use one of those".into()),
        }
        Ok(())
    }

    /// Changes the end of `out`, from `floor` on, if the rule applies before `rest`. Returns how
    /// many characters of `rest` go away.
    fn apply(&self, out: &mut String, floor: usize, rest: &str, casing: &Casing) -> Option<usize> {
        let end = out.trim_end_matches(' ').len();
        let start = end.checked_sub(self.word.len()).filter(|&start| start >= floor && !self.word.is_empty())?;
        let written = out.get(start..end)?;
        if !is_same(written, &self.word) || out[..start].ends_with(|c| is_word_character(c) || c == '\'') {
            return None;
        }
        let next: Str = rest.chars().filter(|&c| !is_mark(c)).take(16).collect();
        if !next.starts_with(&*self.drop)
            || self.before.as_ref().is_some_and(|pattern| !pattern.is_match(&next))
            || self.except.as_ref().is_some_and(|pattern| pattern.is_match(&next))
        {
            return None;
        }
        if let Some(becomes) = &self.becomes {
            let capitalized = written.starts_with(char::is_uppercase).then(|| casing.capitalize(becomes));
            out.replace_range(start..end, capitalized.as_deref().unwrap_or(becomes));
        }
        Some(self.drop.chars().count())
    }
}

/// A finished text, and the bytes of each item's span.
#[derive(Default)]
pub(super) struct FinishedText {
    pub text: String,
    pub spans: SmallVec<[(usize, Range<usize>); 6]>,
}

pub(super) fn finish(marked: &str, compiled: &CompiledPack, guest: Option<&CompiledPack>) -> FinishedText {
    let mut done = FinishedText { text: String::with_capacity(marked.len()), spans: SmallVec::new() };
    let out = &mut done.text;
    // Nothing before `floor` may change, for a span ends there.
    let (mut floor, mut span): (usize, Option<(usize, usize)>) = (0, None);
    let (mut capital, mut at_seam, mut to_drop) = (false, false, 0);
    // `speaking` is the language of the text at hand.
    let (mut rest, mut speaking) = (marked, compiled);
    while let Some(c) = rest.chars().next() {
        let here = rest;
        rest = &rest[c.len_utf8()..];
        if matches!(c, SENTENCE | PLACEHOLDER_START | MIXED_PLACEHOLDER_START) {
            speaking = guest.filter(|_| c == MIXED_PLACEHOLDER_START).unwrap_or(compiled);
        }
        match c {
            SENTENCE => capital = compiled.script.capitals,
            KEEP_CASE => capital = false,
            PLACEHOLDER_START | MIXED_PLACEHOLDER_START if at_seam || span.is_some() => {}
            PLACEHOLDER_START | MIXED_PLACEHOLDER_START => {
                at_seam = true;
                capital |= compiled.script.capitals
                    && out[floor..]
                        .trim_end_matches(['¿', '¡'])
                        .strip_suffix(' ')
                        .is_some_and(|before| before.ends_with(ends_sentence));
                to_drop =
                    speaking.joins.iter().find_map(|join| join.apply(out, floor, rest, &speaking.casing)).unwrap_or(0);
            }
            CLOSE => {
                if let Some((id, start)) = span.take() {
                    floor = out.trim_end_matches(' ').len().max(start);
                    done.spans.push((id, start..floor));
                }
            }
            _ if let Some(id) = opened(c) => span = Some((id, out.len())),
            _ if to_drop > 0 => to_drop -= 1,
            ' ' if out.is_empty() || out.ends_with([' ', '¿', '¡']) => {}
            ' ' => out.push(' '),
            _ => {
                if span.is_none() && (ends_sentence(c) || is_comma(c) || at_seam && matches!(c, ':' | ';')) {
                    // An empty placeholder leaves its space, and perhaps its comma, before this mark.
                    let bare = if at_seam { out[floor..].trim_end_matches(' ') } else { &out[floor..] };
                    out.truncate(floor + bare.trim_end_matches(is_comma).len());
                    if is_full_stop(c) && out.ends_with(ends_sentence) && out.len() == floor || out.is_empty() {
                        continue;
                    }
                }
                if capital && c.is_alphanumeric() {
                    rest = &here[speaking.casing.push_capital(out, here)..];
                    capital = false;
                } else {
                    out.push(c);
                }
                at_seam = false;
                if !capital {
                    let plain = plain_run(rest);
                    out.push_str(&rest[..plain]);
                    rest = &rest[plain..];
                }
            }
        }
    }
    out.truncate(out.trim_end_matches(' ').len());
    done
}

/// The length of the start of `text` that needs no attention: letters, and single spaces between them.
fn plain_run(text: &str) -> usize {
    let bytes = text.as_bytes();
    // These begin the private-use marks and the punctuation of Arabic and Chinese.
    let letter = |byte: u8| byte > b'.' && !matches!(byte, b'?' | 0xd8 | 0xe3 | 0xee | 0xef) || byte == b'\'';
    let mut at = 0;
    while at < bytes.len()
        && (letter(bytes[at]) || bytes[at] == b' ' && at > 0 && bytes.get(at + 1).is_some_and(|&next| letter(next)))
    {
        at += 1;
    }
    at
}
