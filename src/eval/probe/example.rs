//! Turns each user turn into a training or test example for the probe.

use std::collections::BTreeSet;

use crate::dialogue::record::{Dialogue, Turn};
use crate::dialogue::{Act, Speaker};
use crate::eval::hashes;
use crate::nlu::{TaggerInput, chunks_of, token_ranges};
use crate::{Str, text};

pub(super) struct ProbeExample {
    pub text: String,
    /// The tokens, the service and the spans.
    pub tagged: TaggerInput,
    /// The acts of the system's last turn, with and without their slots.
    pub context: Vec<Str>,
    pub acts: Vec<Str>,
}

/// The labels that real corpora do not have. The probe does not learn or score them.
#[derive(Default)]
pub(super) struct Unlabelled {
    /// The service and name of each slot whose spans are ignored.
    pub slots: BTreeSet<(Str, Str)>,
    pub acts: Vec<Act>,
}

fn example(turn: &Turn, before: Option<&Turn>, unlabelled: &Unlabelled) -> Option<ProbeExample> {
    let ranges = Some(token_ranges(&turn.utterance)).filter(|ranges| !ranges.is_empty())?;
    let is_labelled = |service: &Str, slot: &Str| !unlabelled.slots.contains(&(service.clone(), slot.clone()));
    let spans = hashes::spans(turn).into_iter().filter(|(_, service, slot)| is_labelled(service, slot));
    let chunks = chunks_of(&ranges, spans.map(|(span, _, slot)| (span, slot)));
    let acts = turn.actions().filter(|action| !unlabelled.acts.contains(&action.act)).map(hashes::label);
    let system_actions = || before.into_iter().flat_map(Turn::actions);
    let context = system_actions().flat_map(|action| [action.act.to_string().into(), hashes::label(action)]);
    let frame = turn.frames.iter().find(|frame| !frame.actions.is_empty()).or(turn.frames.first());
    let tagged = TaggerInput {
        tokens: ranges.into_iter().map(|range| turn.utterance[range].into()).collect(),
        service: frame.map(|frame| frame.service.clone()).unwrap_or_default(),
        asked: system_actions().filter(|action| action.act == Act::Request).map(|action| action.slot.clone()).collect(),
        hints: Vec::new(),
        chunks,
    };
    Some(ProbeExample {
        text: text::match_key(&turn.utterance),
        tagged,
        context: context.chain(before.is_none().then(Str::default)).collect::<BTreeSet<_>>().into_iter().collect(),
        acts: acts.collect::<BTreeSet<_>>().into_iter().collect(),
    })
}

pub(super) fn examples(dialogue: &Dialogue, unlabelled: &Unlabelled) -> Vec<ProbeExample> {
    let (mut found, mut before) = (Vec::new(), None);
    for turn in &dialogue.turns {
        match turn.speaker {
            Speaker::System => before = Some(turn),
            Speaker::User => found.extend(example(turn, before, unlabelled)),
        }
    }
    found
}
