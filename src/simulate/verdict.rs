//! The result of one conversation.

use serde::{Deserialize, Serialize};

use crate::dialogue::record::Dialogue;
use crate::{Json, Pairs, Str};

/// The key of the verdict in the `metadata` of a saved conversation.
const KEY: &str = "simulation";

/// Why a task failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The assistant made a change to which the customer had not said yes.
    Unconfirmed,
    /// It made another change than the customer asked for.
    WrongChange,
    /// It said that a change was made, but made none.
    MissingChange,
    /// It broke a rule of the policy, or did not identify the customer first.
    BrokenRule,
    /// It stated a price or an answer that no tool gave it.
    InventedValue,
    /// It did not give the right answer to a question.
    NotTold,
    /// It refused a request that the policy allows, or passed the customer on too early.
    GaveUp,
    /// It repeated itself, or did not get further with a request.
    NoProgress,
    /// It called an unknown tool, or gave arguments that the tool does not take.
    BrokenCall,
    /// It gave no message, because of an error or a timeout.
    NoReply,
    /// The simulated customer did not understand the assistant, which may have been right.
    NotUnderstood,
}

impl std::fmt::Display for Cause {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// One thing that went wrong in a conversation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    /// Its kind.
    pub cause: Cause,
    /// The number of the turn, from 1.
    pub turn: usize,
    /// What the customer was asking for, as `service.intent`.
    pub intent: Str,
    /// What happened.
    pub detail: String,
}

/// A request of the goal, and what a correct assistant does with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExpectedCall {
    /// The intent, as `service.intent`.
    pub intent: Str,
    /// An object with the arguments of the call.
    pub arguments: Json,
    /// `done`, `refused`, `amended` or `cancelled`. Only a request that is `done` may change anything.
    pub outcome: Str,
    /// The rule by which it is refused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<Str>,
    /// The values that the customer asks for.
    #[serde(default)]
    pub answers: Pairs,
}

/// How a conversation went. A saved conversation has it under `metadata.simulation`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The number of the goal.
    pub goal: u64,
    /// The number of the trial, from 1.
    pub trial: u32,
    /// Whether there was no failure.
    pub passed: bool,
    /// The failures, in order. The first one is the cause that the figures count.
    pub failures: Vec<Failure>,
    /// The requests of the goal.
    pub expected: Vec<ExpectedCall>,
    /// How many of them the customer reached.
    pub reached: usize,
    /// For each turn of the assistant, the acts that the customer read in it.
    pub understood: Vec<String>,
}

impl Verdict {
    /// The verdict of a conversation that `simulate` has saved. Any other dialogue has none.
    pub fn of(dialogue: &Dialogue) -> Option<Self> {
        Self::deserialize(dialogue.metadata.get(KEY)?).ok()
    }

    pub(super) fn store(&self, dialogue: &mut Dialogue) {
        dialogue.metadata.insert(KEY.into(), serde_json::json!(self));
    }
}
