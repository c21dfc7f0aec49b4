//! The last pass over a turn's text. It removes the marks, records the spans that they enclosed, corrects spaces,
//! punctuation and capitals, and gives each affix the form that fits.
//!
//! The marks are control and private-use characters, which no input can contain.

use std::ops::Range;

use smallvec::SmallVec;

use crate::nlg::affixes::StemStart;
use crate::nlg::compile::CompiledPack;
use crate::nlg::marks::{
    CLOSE, KEEP_CASE, MIXED_PLACEHOLDER_END, MIXED_PLACEHOLDER_START, PLACEHOLDER_END, PLACEHOLDER_START, SENTENCE,
    is_mark, opened,
};
use crate::text::{ends_sentence, is_comma, is_full_stop};

/// A finished text, and the bytes of each item's span.
#[derive(Default)]
pub(crate) struct FinishedText {
    pub text: String,
    pub spans: SmallVec<[(usize, Range<usize>); 6]>,
}

pub(crate) fn postprocess(marked: &str, compiled: &CompiledPack, mixed_in: Option<&CompiledPack>) -> FinishedText {
    let mut done = FinishedText { text: String::with_capacity(marked.len()), spans: SmallVec::new() };
    let out = &mut done.text;
    // Text before `floor` must not change, because a span ends there.
    let (mut floor, mut span): (usize, Option<(usize, usize)>) = (0, None);
    let (mut capital, mut at_placeholder, mut stem) = (false, false, StemStart::default());
    // Where a small letter last became a capital, and the language of the placeholder that has just ended.
    let (mut sentence_start, mut ended): (_, Option<&CompiledPack>) = (None, None);
    // `speaking` is the language of the current text.
    let (mut rest, mut speaking) = (marked, compiled);
    while let Some(c) = rest.chars().next() {
        if !matches!(c, CLOSE | PLACEHOLDER_END | MIXED_PLACEHOLDER_END)
            && let Some(pack) = ended.take()
        {
            // A suffix may change the last letters of the value before it, and then moves the end of its span.
            let last =
                done.spans.last_mut().map(|(_, range)| range).filter(|range| span.is_none() && range.end == out.len());
            let start = last.as_ref().map(|range| range.start).or(span.map(|(_, start)| start)).unwrap_or(floor);
            if let Some(suffixed) = pack.affixes.attach_suffixes(out, start, rest, sentence_start) {
                if let Some(range) = last {
                    (range.end, floor) = (suffixed.stem_end, suffixed.stem_end);
                }
                (rest, at_placeholder) = (&rest[suffixed.consumed..], false);
                continue;
            }
        }
        let here = rest;
        rest = &rest[c.len_utf8()..];
        if matches!(c, SENTENCE | PLACEHOLDER_START | MIXED_PLACEHOLDER_START) {
            speaking = mixed_in.filter(|_| c == MIXED_PLACEHOLDER_START).unwrap_or(compiled);
        }
        match c {
            SENTENCE => capital = compiled.script.capitals,
            KEEP_CASE => capital = false,
            PLACEHOLDER_END => ended = Some(compiled),
            MIXED_PLACEHOLDER_END => ended = mixed_in,
            PLACEHOLDER_START | MIXED_PLACEHOLDER_START if at_placeholder => {}
            PLACEHOLDER_START | MIXED_PLACEHOLDER_START if let Some((id, start)) = span => {
                // A prefix that is written directly before the span stays outside it.
                let opens = start == out.len();
                if let Some(change) =
                    speaking.affixes.attach_prefix(out, if opens { floor } else { start }, rest, false)
                {
                    (stem, span, at_placeholder) = (change, Some((id, if opens { out.len() } else { start })), true);
                }
            }
            PLACEHOLDER_START | MIXED_PLACEHOLDER_START => {
                at_placeholder = true;
                capital |= compiled.script.capitals
                    && out[floor..]
                        .trim_end_matches(['¿', '¡'])
                        .strip_suffix(' ')
                        .is_some_and(|before| before.ends_with(ends_sentence));
                stem = speaking.affixes.attach_prefix(out, floor, rest, true).unwrap_or_default();
            }
            CLOSE => {
                if let Some((id, start)) = span.take() {
                    floor = out.trim_end_matches(' ').len().max(start);
                    done.spans.push((id, start..floor));
                    // An empty placeholder at the end of a description leaves a space.
                    at_placeholder |= floor < out.len();
                    separate_numbers(out, rest);
                }
            }
            _ if let Some(id) = opened(c) => {
                separate_numbers(out, rest);
                span = Some((id, out.len()));
            }
            _ if stem.remove > 0 => {
                stem.remove -= 1;
                out.push_str(if stem.remove == 0 { &stem.insert } else { "" });
            }
            ' ' if out.is_empty() || out.ends_with([' ', '¿', '¡']) => {}
            ' ' => out.push(' '),
            _ => {
                if span.is_none() && (ends_sentence(c) || is_comma(c) || at_placeholder && matches!(c, ':' | ';')) {
                    // Remove the space and any comma that an empty placeholder has left before this punctuation.
                    let bare = if at_placeholder { out[floor..].trim_end_matches(' ') } else { &out[floor..] };
                    out.truncate(floor + bare.trim_end_matches(is_comma).len());
                    if is_full_stop(c) && out.ends_with(ends_sentence) && out.len() == floor || out.is_empty() {
                        continue;
                    }
                }
                if capital && c.is_alphanumeric() {
                    sentence_start = c.is_lowercase().then_some(out.len());
                    rest = &here[speaking.casing.push_capital(out, here)..];
                    capital = false;
                } else {
                    out.push(c);
                }
                at_placeholder = false;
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

/// Adds a space at the edge of a span if it has digits on both sides, as can happen in a script without spaces.
fn separate_numbers(out: &mut String, rest: &str) {
    if out.ends_with(|c: char| c.is_ascii_digit())
        && rest.trim_start_matches(is_mark).starts_with(|c: char| c.is_ascii_digit())
    {
        out.push(' ');
    }
}

/// The length of the prefix of `text` that can be copied unchanged: letters, and single spaces between them.
fn plain_run(text: &str) -> usize {
    let bytes = text.as_bytes();
    // These bytes start the private-use marks and the punctuation of Arabic and Chinese.
    let letter = |byte: u8| byte > b'.' && !matches!(byte, b'?' | 0xd8 | 0xe3 | 0xee | 0xef) || byte == b'\'';
    let mut at = 0;
    while at < bytes.len()
        && (letter(bytes[at]) || bytes[at] == b' ' && at > 0 && bytes.get(at + 1).is_some_and(|&next| letter(next)))
    {
        at += 1;
    }
    at
}
