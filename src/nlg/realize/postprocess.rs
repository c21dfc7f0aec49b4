//! The last pass over a turn's text: strips the writer's marks, records the spans that they stood
//! for, and mends spaces, punctuation, capitals and the seams between words.
//!
//! The marks are control and private-use characters, which no input can hold.

use std::ops::Range;

use smallvec::SmallVec;

use super::marks::{CLOSE, KEEP_CASE, MIXED_PLACEHOLDER_START, PLACEHOLDER_START, SENTENCE, opened};
use crate::nlg::compile::CompiledPack;
use crate::text::{ends_sentence, is_comma, is_full_stop};

/// A finished text, and the bytes of each item's span.
#[derive(Default)]
pub(crate) struct FinishedText {
    pub text: String,
    pub spans: SmallVec<[(usize, Range<usize>); 6]>,
}

pub(crate) fn finish(marked: &str, compiled: &CompiledPack, guest: Option<&CompiledPack>) -> FinishedText {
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
