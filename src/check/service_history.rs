//! What the validator remembers of the earlier turns of a dialogue.

use smallvec::SmallVec;

use crate::dialogue::Act;
use crate::dialogue::record::{self, Action, Call, Frame, State};
use crate::schema::{Intent, LocalValues, Service};
use crate::{Pairs, Str};

pub(super) type StatedValues<'a> = SmallVec<[(&'a Str, &'a Str); 6]>;

/// A call with its results.
pub(super) struct CallOutcome<'a> {
    pub intent: &'a Intent,
    pub call: &'a Call,
    pub results: &'a [Pairs],
    pub succeeded: bool,
}

/// The entity that the user selected.
pub(super) struct Selected<'a> {
    /// The results that match what was said about the entity.
    pub candidates: SmallVec<[&'a Pairs; 2]>,
    /// The values by which it was offered.
    pub offered_values: StatedValues<'a>,
    /// The state before the user selected it.
    pub state: Option<&'a State>,
}

/// What has happened so far in a dialogue with one service.
pub(super) struct ServiceHistory<'a> {
    pub service: &'a Service,
    /// Whether the dialogue has the calls of a stateful service, which have rules of their own.
    pub is_stateful: bool,
    /// The table's values in the dialogue's language. It is `None` if the dialogue is not checked against the table.
    pub local: Option<&'a LocalValues>,
    pub state: Option<&'a State>,
    /// Every action so far that has a slot value.
    pub stated_actions: Vec<&'a Action>,
    pub calls: Vec<CallOutcome<'a>>,
    /// The results that match what was said about the entity under discussion.
    pub candidates: SmallVec<[&'a Pairs; record::MAX_RESULTS]>,
    /// The slots and values of the last offer, and of the confirmation that has not been answered yet.
    pub offered: StatedValues<'a>,
    pub proposed: StatedValues<'a>,
    pub confirming: bool,
    pub affirmed: bool,
    pub offered_intent: Option<&'a Str>,
    pub selected: Option<Selected<'a>>,
}

impl<'a> ServiceHistory<'a> {
    pub fn new(service: &'a Service, language: Option<&str>) -> Self {
        let (calls, candidates, offered, proposed) = Default::default();
        Self {
            service,
            is_stateful: false,
            local: language.and_then(|language| service.local_values(language)),
            state: None,
            stated_actions: Vec::with_capacity(32),
            calls,
            candidates,
            offered,
            proposed,
            confirming: false,
            affirmed: false,
            offered_intent: None,
            selected: None,
        }
    }

    /// Keeps only the candidates that have `value`. If none has it, keeps them all and returns false.
    pub fn narrow(&mut self, slot: &str, value: &Str) -> bool {
        let any = self.candidates.iter().any(|row| row.get(slot) == Some(value));
        self.candidates.retain(|row| !any || row.get(slot) == Some(value));
        any
    }
}

/// The slots and canonical values of the frame's actions of one kind.
pub(super) fn stated(frame: &Frame, act: Act) -> impl Iterator<Item = (&Str, &Str)> + Clone {
    frame
        .actions
        .iter()
        .filter(move |action| action.act == act)
        .flat_map(|action| action.canonical().iter().map(|value| (&action.slot, value)))
}
