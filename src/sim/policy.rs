//! The interfaces of the two speakers. Each sees the acts of the dialogue, and nothing else of the other.

use crate::Result;
use crate::backend::Backend;
use crate::dialogue::{Move, StateTracker, Task, TemplateKey, Turn, Values};
use crate::random::Rng;

/// What a policy knows of the dialogue when it is its turn to speak.
#[derive(Clone, Copy)]
pub struct Observation<'a> {
    /// The moves of the other speaker's last turn. It is empty at the start of the dialogue.
    pub heard: &'a [Move],
    /// The moves of the policy's own last turn.
    pub said: &'a [Move],
    tracker: &'a StateTracker<'a>,
}

impl<'a> Observation<'a> {
    pub(super) fn new(heard: &'a [Move], said: &'a [Move], tracker: &'a StateTracker<'a>) -> Self {
        Self { heard, said, tracker }
    }

    /// The user's view after `turns`.
    pub(super) fn after(turns: &'a [Turn], tracker: &'a StateTracker<'a>) -> Self {
        let moves = |back: usize| turns.iter().rev().nth(back).map_or(&[][..], |turn| &turn.moves);
        Self::new(moves(0), moves(1), tracker)
    }

    /// The first move of this kind in the other speaker's last turn.
    pub fn find(&self, template_key: TemplateKey) -> Option<&'a Move> {
        self.heard.iter().find(|said| said.template_key == template_key)
    }

    /// Whether the other speaker's last turn has a move of this kind.
    pub fn has(&self, template_key: TemplateKey) -> bool {
        self.find(template_key).is_some()
    }

    /// Whether the system has just said that it has no other option, or no cheaper one.
    pub(super) fn has_no_other(&self) -> bool {
        self.has(TemplateKey::NoMore) || self.has(TemplateKey::NoCheaper)
    }

    /// The values that the user has stated or accepted for a service. They follow from the acts so far.
    pub fn state(&self, service: usize) -> &'a Values {
        &self.tracker.state(service).values
    }
}

/// Decides what the user does. One value plays one dialogue, and takes all its randomness from `rng`.
pub trait UserPolicy {
    /// The user's next moves.
    fn respond(&mut self, observation: Observation<'_>, rng: &mut Rng) -> Result<Vec<Move>>;

    /// The user's tasks at the end of the dialogue, each with its outcome. They are stored as the goal.
    fn into_tasks(self) -> Vec<Task>;

    /// Is called before each exchange if a pack cannot realize every turn. `failures` is the number of
    /// tries for which it had no templates. A policy may then try something else.
    fn vary(&mut self, failures: usize) {
        _ = failures;
    }
}

/// Decides what the system does. One value plays one dialogue, and takes all its randomness from `rng`.
pub trait SystemPolicy {
    /// The system's next turn, with the call that it made to `backend`, if any. A turn with
    /// [`TemplateKey::Farewell`] ends the dialogue.
    fn respond(&mut self, observation: Observation<'_>, backend: &mut dyn Backend, rng: &mut Rng) -> Result<Turn>;

    /// See [`UserPolicy::vary`].
    fn vary(&mut self, failures: usize) {
        _ = failures;
    }
}
