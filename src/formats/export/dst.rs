//! One example for each user turn, from the history to the state. No key depends on the schema, so a loader that
//! infers column types finds the same ones on every line.

use std::io;

use serde::Serialize;

use super::labels::{LatestStates, stated};
use super::writer::{Encoder, Encoding, buffer};
use crate::Str;
use crate::dialogue::Speaker;
use crate::dialogue::record::Dialogue;
use crate::schema::{Schema, Term};

pub(super) struct Dst;

#[derive(Serialize)]
struct Example<'a> {
    dialogue_id: &'a str,
    turn: usize,
    language: Option<&'a Str>,
    today: Option<&'a Str>,
    history: &'a [HistoryTurn<'a>],
    frames: Vec<Frame<'a>>,
    state: Vec<SlotValues<'a>>,
    #[serde(flatten)]
    variant: Option<&'a DescribedSchema<'a>>,
}

#[derive(Serialize)]
struct HistoryTurn<'a> {
    speaker: Speaker,
    utterance: &'a str,
}

#[derive(Serialize)]
struct Frame<'a> {
    service: &'a str,
    active_intent: &'a str,
    requested_slots: Vec<&'a str>,
}

#[derive(Serialize)]
struct SlotValues<'a> {
    service: &'a str,
    slot: &'a str,
    values: &'a [Str],
    canonical_value: Option<&'a Str>,
}

/// The services of a dialogue, in one variant of their names and descriptions.
#[derive(Serialize)]
struct DescribedSchema<'a> {
    variant: usize,
    slots: Vec<Described<'a>>,
    intents: Vec<Described<'a>>,
}

/// A slot or an intent.
#[derive(Serialize)]
struct Described<'a> {
    service: &'a str,
    name: &'a str,
    original_name: &'a str,
    description: &'a str,
    /// The values of a categorical slot. An intent does not have this key.
    #[serde(skip_serializing_if = "Option::is_none")]
    possible_values: Option<&'a [Str]>,
}

impl<'a> DescribedSchema<'a> {
    fn new(dialogue: &Dialogue, schema: &'a Schema, variants: &'a [Vec<Vec<Term>>], variant: usize) -> Self {
        let mut described = Self { variant, slots: Vec::new(), intents: Vec::new() };
        let framed = || dialogue.turns.iter().flat_map(|turn| &turn.frames).map(|frame| &frame.service);
        for (service, own) in schema.services.iter().zip(variants) {
            if !dialogue.services.iter().chain(framed()).any(|name| *name == service.name) {
                continue;
            }
            for (at, (original, Term { name, description })) in own[0].iter().zip(&own[variant]).enumerate() {
                let slot = service.slots.get(at);
                let possible_values = slot.map(|slot| if slot.categorical { &slot.allowed[..] } else { &[] });
                let list = if slot.is_some() { &mut described.slots } else { &mut described.intents };
                let (service, original_name) = (&service.name, &original.name);
                list.push(Described { service, name, original_name, description, possible_values });
            }
        }
        described
    }
}

/// The name that `list` has for the `original` name in `service`. A name that it lacks stays as it is.
fn renamed<'a>(list: &[Described<'a>], service: &str, original: &'a str) -> &'a str {
    list.iter().find(|it| it.service == service && it.original_name == original).map_or(original, |it| it.name)
}

impl Encoder for Dst {
    type Encoded = Vec<u8>;

    fn encode(&self, dialogue: Dialogue, job: &mut Encoding<'_>) -> io::Result<Option<Vec<u8>>> {
        let (mut history, mut states, mut lines) = (Vec::new(), LatestStates::default(), buffer());
        let numbers = 0..job.variants.first().map_or(0, Vec::len);
        let variants: Vec<_> =
            numbers.map(|number| DescribedSchema::new(&dialogue, job.schema, job.variants, number)).collect();
        for (at, turn) in dialogue.turns.iter().enumerate() {
            history.push(HistoryTurn { speaker: turn.speaker, utterance: &turn.utterance });
            states.update(turn);
            if turn.speaker != Speaker::User {
                continue;
            }
            if stated(turn).next().is_none() {
                job.note("a user's turn with no state gives no example");
                continue;
            }
            for variant in (0..variants.len().max(1)).map(|number| variants.get(number)) {
                let (slots, intents) = variant.map_or((&[][..], &[][..]), |it| (&it.slots[..], &it.intents[..]));
                let frames = stated(turn).map(|(service, state)| Frame {
                    service,
                    active_intent: renamed(intents, service, &state.active_intent),
                    requested_slots: state.requested_slots.iter().map(|slot| renamed(slots, service, slot)).collect(),
                });
                let state = states.0.iter().flat_map(|&(service, state)| {
                    state.slot_values.0.iter().map(move |(slot, values)| SlotValues {
                        service,
                        slot: renamed(slots, service, slot),
                        values,
                        canonical_value: state.canonical_values.get(slot),
                    })
                });
                let example = Example {
                    dialogue_id: &dialogue.dialogue_id,
                    turn: at,
                    language: dialogue.language.as_ref(),
                    today: dialogue.today.as_ref(),
                    history: &history[job.options.context.map_or(0, |most| history.len().saturating_sub(most))..],
                    frames: frames.collect(),
                    state: state.collect(),
                    variant,
                };
                job.line(&mut lines, &example)?;
            }
        }
        Ok(Some(lines))
    }
}
