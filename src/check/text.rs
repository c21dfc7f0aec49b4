//! Checks an utterance and the spans in it.

use smallvec::SmallVec;

use super::fault::{FaultList, require};
use crate::dialogue::record::Turn;
use crate::io::is_unprintable;

pub(super) fn check(turn: &Turn, report: &mut FaultList) {
    let text = turn.utterance.as_str();
    require!(report, !text.trim().is_empty(), "text.empty", "the utterance is empty");
    require!(
        report,
        text.trim().len() == text.len() && !text.contains("  "),
        "text.spacing",
        "{text:?} has extra spaces"
    );
    let printable = if text.is_ascii() {
        !text.bytes().fold(false, |any, byte| any | byte.is_ascii_control())
    } else {
        !text.contains(is_unprintable)
    };
    require!(report, printable, "text.control-character", "{text:?} has a control character");
    require!(report, text.is_ascii() || unicode_normalization::is_nfc(text), "text.not-nfc", "{text:?} is not in NFC");
    if report.strict {
        require!(report, turn.source.is_some(), "turn.no-source", "the turn has no `source`");
        let spans =
            turn.frames.iter().flat_map(|frame| &frame.slots).filter_map(|span| span.start.zip(span.exclusive_end));
        let mut spans: SmallVec<[(usize, usize); 8]> = spans.collect();
        spans.sort_unstable();
        require!(
            report,
            spans.windows(2).all(|pair| pair[0].1 <= pair[1].0),
            "span.overlap",
            "two spans overlap in {text:?}"
        );
    }
}
