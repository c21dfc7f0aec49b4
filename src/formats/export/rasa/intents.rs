//! The one intent of a user's turn: an intent of the schema, or one of a few that any assistant has.

use crate::dialogue::Act;
use crate::dialogue::record::{Action, Turn};
use crate::formats::export::labels::{IntentNames, plain};
use crate::schema::DONTCARE;

pub(super) const INFORM: &str = "inform";
pub(super) const AFFIRM: &str = "affirm";
pub(super) const DENY: &str = "deny";
pub(super) const ANOTHER: &str = "request_alternative";
pub(super) const GREET: &str = "greet";
pub(super) const THANK: &str = "thank_you";
pub(super) const GOODBYE: &str = "goodbye";
pub(super) const OUT_OF_SCOPE: &str = "out_of_scope";
/// The retrieval intent of questions about a result, such as `question/phone`.
pub(super) const QUESTION: &str = "question";

/// The name of a schema's intent. It keeps its first slash, which makes it a retrieval intent.
pub(super) fn name(names: &IntentNames, service: &str, intent: &str) -> String {
    match intent.split_once('/').filter(|(first, key)| !first.is_empty() && !key.is_empty()) {
        Some((first, key)) => format!("{}/{}", plain(first), plain(key)),
        None => names.name(service, intent),
    }
}

/// The intent that Rasa's classifier predicts for `name`. It has no key of a response.
pub(super) fn base(name: &str) -> &str {
    name.split_once('/').map_or(name, |(first, _)| first)
}

/// The intent of `turn`. Of several acts it takes the one that decides what the assistant does next.
pub(super) fn of(turn: &Turn, names: &IntentNames) -> String {
    let mut actions = turn.frames.iter().flat_map(|frame| frame.actions.iter().map(move |action| (frame, action)));
    if let Some((frame, named)) = actions.find(|(_, action)| action.act == Act::InformIntent) {
        return name(names, &frame.service, named.subject());
    }
    let has = |act: Act| turn.actions().any(|action| action.act == act);
    let gives_value = |action: &Action| action.act == Act::Inform && action.canonical().iter().any(|it| it != DONTCARE);
    let asked =
        turn.actions().find(|action| matches!(action.act, Act::Request | Act::Confirm) && !action.slot.is_empty());
    let generic = match () {
        () if has(Act::AffirmIntent) => AFFIRM,
        () if turn.actions().any(gives_value) => INFORM,
        () if has(Act::Inform) => "dont_care",
        () if has(Act::RequestAlts) => ANOTHER,
        () if has(Act::Affirm) => AFFIRM,
        () if has(Act::Goodbye) || has(Act::Negate) && has(Act::ThankYou) => GOODBYE,
        () if has(Act::Negate) || has(Act::NegateIntent) => DENY,
        () if let Some(action) = asked => return format!("{QUESTION}/{}", plain(&action.slot)),
        () if has(Act::Select) => AFFIRM,
        () if has(Act::DontKnow) => "dont_know",
        () if has(Act::ThankYou) => THANK,
        () if has(Act::Greeting) && !has(Act::Other) => GREET,
        () => OUT_OF_SCOPE,
    };
    generic.into()
}
