//! Normalizes the text of other corpora to NFC with single spaces, and adjusts its spans.

use crate::dialogue::record::Turn;
use crate::io::{is_plain_ascii, tidy};

pub(super) fn normalize(turn: &mut Turn) {
    let clean = (!is_plain_ascii(&turn.utterance)).then(|| tidy(&turn.utterance)).filter(|it| *it != turn.utterance);
    for frame in &mut turn.frames {
        let actions =
            frame.actions.iter_mut().flat_map(|action| action.values.iter_mut().chain(&mut action.canonical_values));
        let states = frame.state.iter_mut().flat_map(|state| &mut state.slot_values.0).flat_map(|(_, forms)| forms);
        actions.chain(states).filter(|value| !is_plain_ascii(value)).for_each(|value| *value = tidy(value));
        for span in frame.slots.iter_mut().filter(|_| clean.is_some()) {
            let Some(range) = span.bytes(&turn.utterance) else { continue };
            let end = tidy(&turn.utterance[..range.end]).chars().count();
            let length = tidy(&turn.utterance[range]).chars().count();
            (span.start, span.exclusive_end) = (Some(end.saturating_sub(length)), Some(end));
        }
    }
    if let Some(clean) = clean {
        turn.utterance = clean.into();
    }
}
