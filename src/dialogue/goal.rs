//! What a user wants from a dialogue.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::item::Item;
use crate::Str;
use crate::rules::Json;
use crate::schema::{SlotId, SlotRef, SlotSet};

/// A user's tasks, and what the user is like.
#[derive(Clone, Debug, Default)]
pub struct Goal {
    /// The tasks, in order.
    pub tasks: Vec<Task>,
    /// The user.
    pub profile: Profile,
    /// Who the user is in each stateful service.
    pub customers: Vec<Customer>,
}

/// The user as a customer of a stateful service.
#[derive(Clone, Debug)]
pub struct Customer {
    /// The service's position in the schema.
    pub service: usize,
    /// The key of the customer's record, if the service has customers.
    pub key: Option<Str>,
    /// What the customer says to be identified.
    pub identity: Vec<Wish>,
    /// The records that the goal's calls change, as they are at the end.
    pub final_state: Json,
}

/// One thing that a customer asks of a stateful service.
#[derive(Clone, Debug)]
pub struct Request {
    /// The intent.
    pub intent: usize,
    /// Its values, in the order in which the assistant asks for them.
    pub wishes: Vec<Wish>,
    /// The slots that the customer asks about afterwards.
    pub questions: Vec<SlotId>,
    /// How it ends.
    pub ending: Ending,
}

/// A value of a request, and how the customer gives it.
#[derive(Clone, Debug)]
pub struct Wish {
    /// The value, with any description.
    pub item: Item,
    /// A mistyped value that the customer gives first.
    pub first: Option<Item>,
    /// Whether the customer has forgotten the id, and so describes it.
    pub forgotten: bool,
}

/// How a request ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It is carried out.
    Done,
    /// It breaks a rule. The next request, if there is one, is the customer's fallback.
    Refused,
    /// The customer corrects its confirmation, which gives the next request.
    Amended,
    /// The customer says no to its confirmation.
    Cancelled,
    /// The customer drops it at the first question.
    GivenUp,
}

/// What a user is like. Each number is between 0 and 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// The kind of user, as the goal file names it.
    pub kind: Str,
    /// How much the user says at once.
    pub verbosity: f64,
    /// How readily the user takes what is offered.
    pub flexibility: f64,
    /// How long the user continues after problems.
    pub patience: f64,
}

/// One thing that a user wants to get done with one service.
#[derive(Clone, Debug, Default)]
pub struct Task {
    /// The service's position in the schema.
    pub service: usize,
    /// Its steps, such as a search and then a booking.
    pub intents: SmallVec<[usize; 3]>,
    /// What the user wants for each slot.
    pub constraints: Vec<Constraint>,
    /// The slots that the user will ask about.
    pub requests: SmallVec<[SlotId; 2]>,
    /// The slot whose first value is not available.
    pub fails_first: Option<SlotId>,
    /// Whether a goal file lists it, so that its values must stay as they are.
    pub exact: bool,
    /// The slots for which the goal file gave values. Those of the others may be adjusted to the dialogue.
    pub given: SlotSet,
    /// For a stateful service, its requests in order.
    pub plan: Vec<Request>,
    /// For a task with a `plan`, the records that it and the tasks before it have changed.
    pub final_state: Json,
    /// Its outcome.
    pub outcome: Outcome,
}

impl Task {
    /// What the user wants for `slot`. A later step may replace the constraint of an earlier one.
    pub fn constraint(&self, slot: SlotId) -> Option<&Constraint> {
        self.constraints.iter().rfind(|constraint| constraint.slot == slot)
    }
}

/// What a user wants for one slot.
#[derive(Clone, Debug)]
pub struct Constraint {
    /// The slot.
    pub slot: SlotId,
    /// The step of the task in which the user states it.
    pub step: usize,
    /// How firmly the user insists on it.
    pub firmness: Firmness,
    /// The values, in the order in which the user tries them. "Any" has `dontcare`.
    pub values: SmallVec<[Str; 2]>,
    /// The slot of an earlier task from which the value carries over.
    pub from: Option<SlotRef>,
}

impl Constraint {
    /// Whether the user accepts a counter-offer of `value`.
    pub(crate) fn allows_counter_offer(&self, value: &Str) -> bool {
        self.firmness == Firmness::Flexible || self.values.contains(value)
    }
}

/// How firmly a user insists on a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Firmness {
    /// This value or nothing.
    Fixed,
    /// This value if possible. Otherwise the user drops it, or accepts a counter-offer.
    Flexible,
    /// Each value in turn, until one is available.
    OneOf,
    /// The first value, and then the second on a change of mind.
    Changes,
    /// No preference.
    Any,
}

/// How a task ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Its last step was done: an entity chosen, an answer given, or a transaction made.
    Success,
    /// Nothing matched.
    NoMatch,
    /// The service refused the request.
    Refused,
    /// The user rejected the offers or the confirmation.
    Declined,
    /// The user dropped it.
    GaveUp,
    /// The dialogue ended before it.
    #[default]
    NotReached,
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}
