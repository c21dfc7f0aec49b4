//! What the bots, the validator and the exports know of a stateful service.

use std::sync::{Arc, RwLock};

use serde::{Deserialize, Serialize};

use crate::Str;
use crate::rules::{Expr, Json, Program};
use crate::schema::slot_set::{SlotId, SlotSet};

/// The most members that a list may have in a turn.
pub(crate) const MAX_MEMBERS: usize = 32;

/// The part of a stateful service that the schema file beside the dialogues keeps. It is enough to
/// state the assistant's policy, and needs no records.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Policy {
    /// The lookups that identify the customer. With none, the customer is signed in.
    pub identify: Vec<Str>,
    /// The intents that need no identified customer.
    pub anonymous: Vec<Str>,
    /// The intent that hands the dialogue over to a person.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand_over: Option<Str>,
    /// The slots whose values the customer gives.
    pub stated: Vec<Str>,
    /// Each intent and parameter that the assistant computes, although the customer states that slot elsewhere.
    pub computed: Vec<(Str, Str)>,
    /// The rules that have a reason to give to the customer.
    pub rules: Vec<PolicyRule>,
    /// The types of the parameters that take lists or objects, or values of the records.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shapes: Vec<ParameterShape>,
}

/// The type of a parameter, as some calls show it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ParameterShape {
    /// The intent.
    pub intent: Str,
    /// The name of the parameter.
    pub parameter: Str,
    /// Its JSON Schema.
    pub schema: Json,
}

/// A rule by which the assistant refuses a request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PolicyRule {
    /// The intent that it applies to.
    pub intent: Str,
    /// Its name, which labels a refusal.
    pub name: Str,
    /// Why the request is refused, as a clause in the schema's language.
    pub reason: Str,
}

/// The records and compiled rules of a stateful service.
#[derive(Clone, Debug, Default)]
pub(crate) struct Logic {
    pub program: Program,
    pub identify: Vec<usize>,
    pub hand_over: Option<usize>,
    /// By slot.
    pub slots: Vec<SlotLogic>,
    /// By intent.
    pub intents: Vec<Procedure>,
}

/// Who knows the value of a slot.
#[derive(Clone, Debug, Default)]
pub(crate) enum ValueSource {
    /// The customer chooses one of the slot's own values.
    #[default]
    Pool,
    /// The customer knows it and states it in full. If it is a list, the customer chooses from it.
    Known(Expr),
    /// The customer means one of these candidates, which the assistant can look up.
    OneOf(Expr),
    /// The assistant computes it, and nobody says it.
    Computed,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SlotLogic {
    pub source: ValueSource,
    /// The condition under which the slot is asked for at all.
    pub condition: Option<Expr>,
    /// The value that stands for a candidate in a call.
    pub id: Option<Expr>,
    /// The slots that describe a candidate, most natural first, and how each is read from it.
    pub fields: Vec<(SlotId, Expr)>,
    /// Whether the customer usually says the id, and describes the candidate only after forgetting it.
    pub remembered: bool,
    /// Whether the assistant lists the candidates for the customer to choose from.
    pub offered: bool,
    /// The stated slots that its candidates depend on.
    pub depends: SlotSet,
    /// The facts of the stored candidates that any dialogue has described, by their addresses.
    pub known_facts: Arc<RwLock<foldhash::HashMap<usize, (Json, Facts)>>>,
}

/// Fields and their canonical values. A field whose value is a list stands once for each member.
pub(crate) type Facts = smallvec::SmallVec<[(SlotId, Str); 4]>;

/// How the assistant carries out an intent.
#[derive(Clone, Debug, Default)]
pub(crate) struct Procedure {
    /// The slots that the customer gives, each after those that it depends on.
    pub asked: Vec<SlotId>,
    /// Those of them that only optional parameters need.
    pub optional: SlotSet,
    /// Whether it needs no identified customer.
    pub anonymous: bool,
    /// By rule of the intent.
    pub checks: Vec<Check>,
    /// The computed values that the confirmation states, such as a fee.
    pub confirms: Vec<(SlotId, Expr)>,
    /// The values that the assistant can tell after the call.
    pub tells: Vec<(SlotId, Expr)>,
    /// The collections that the result comes from, as bits.
    pub collections: u128,
    /// The collections in which a parameter is the key of a record, each with that parameter.
    pub keys: Vec<(usize, SlotId)>,
}

/// How a rule shows in a dialogue.
#[derive(Clone, Debug, Default)]
pub(crate) struct Check {
    /// The asked slots that must be known before the rule can be evaluated.
    pub needs: SlotSet,
    /// The reason that the assistant gives. Customers ask only for what breaks a rule that has one.
    pub reason: Option<Str>,
    /// Whether the assistant evaluates it before the call. Otherwise it learns of it from the error.
    pub precheck: bool,
    /// The slot for which the customer can choose another value.
    pub other_value: Option<SlotId>,
    /// The intents that the assistant can offer in place of this one.
    pub other_intents: Vec<usize>,
    /// The values that the assistant tells with the reason.
    pub tells: Vec<(SlotId, Expr)>,
}
