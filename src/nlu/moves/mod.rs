//! Groups the acts of a recorded turn into moves, and finds the template key of each. This is the reverse of what the
//! realizer does when it writes a record. Learning from seeds and localizing both use it.

mod builder;
mod system;
mod user;

use crate::dialogue::record::Turn;
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::schema::{Intent, IntentKind, Schema};
use builder::MoveBuilder;

pub(crate) use builder::{MoveItem, RecordedMove, follows, latest_intent};

/// The moves of one turn.
#[derive(Default)]
pub(crate) struct TurnMoves {
    /// In the order in which a speaker would make them.
    pub moves: Vec<RecordedMove>,
    /// The actions that no move expresses, each as the index of its frame and its index there. These include
    /// all actions of a service that the schema lacks.
    pub unmatched: Vec<(usize, usize)>,
}

/// The moves of `turn`, which comes after `history`. With `separate_slots`, slots get a move of their own wherever
/// that is possible, for a pack that cannot put them into other sentences.
pub(crate) fn moves_of(history: &[Turn], turn: &Turn, schema: &Schema, separate_slots: bool) -> TurnMoves {
    let mut all = TurnMoves::default();
    for (frame_index, frame) in turn.frames.iter().enumerate() {
        let mut remaining: Vec<usize> = (0..frame.actions.len()).collect();
        if let Some(service_id) = schema.service(&frame.service) {
            let (service, remaining, moves) = (&schema.services[service_id], &mut remaining, &mut all.moves);
            let mut builder =
                MoveBuilder { service, service_id, history, frame, frame_index, separate_slots, remaining, moves };
            if turn.speaker == Speaker::User { builder.user() } else { builder.system() }
        }
        all.unmatched.extend(remaining.into_iter().map(|action| (frame_index, action)));
    }
    // A reply to the last turn comes first and a goodbye comes last, whichever service they are about.
    all.moves.sort_by_key(|recorded| match recorded.template_key.acts() {
        [Act::Greeting] => 0,
        [Act::Affirm | Act::Select | Act::NegateIntent | Act::ThankYou] | [Act::Negate, ..] => 1,
        [Act::Goodbye | Act::ReqMore] => 3,
        _ => 2,
    });
    all
}

/// The key that the simulator uses for a move with `template_key` during `intent`. [`moves_of`] does not make these
/// distinctions, so that its callers can treat searches and lookups alike.
pub(crate) fn key_for_intent(template_key: TemplateKey, intent: &Intent) -> TemplateKey {
    match (template_key, intent.kind) {
        (TemplateKey::Select, IntentKind::Lookup) => TemplateKey::Acknowledge,
        (TemplateKey::Offer | TemplateKey::Another, IntentKind::Lookup) => TemplateKey::Result,

        _ => template_key,
    }
}
