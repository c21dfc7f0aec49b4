//! Self-play: an agenda-based user talks to a system that is a state machine. It knows no language.

mod agenda;
mod backend;
pub mod session;
mod system;
mod tracker;
mod user;

use crate::dialogue::{Cue, Goal, Outline, Speaker, Turn};
use crate::goal::Rates;
use crate::random::Rng;
use crate::schema::Schema;
use crate::{Error, Result};

/// No dialogue comes near this. It turns a fault in the bots into an error, not a hang.
const MAX_TURNS: usize = 4000;

/// Plays `goal` out.
pub fn play(schema: &Schema, goal: Goal, rates: &Rates, rng: &mut Rng) -> Result<Outline> {
    let mut tracker = tracker::Tracker::new(schema);
    let mut system = system::System::new(schema, rates, rng);
    let mut user = user::User::new(schema, goal, rates);
    let mut turns: Vec<Turn> = Vec::with_capacity(24);
    while turns.len() < MAX_TURNS {
        let moves = user.speak(&turns, &tracker, system.focus(), rng);
        let states = tracker.hear_user(&moves);
        let (reply, call) = system.reply(&moves, &tracker, user.failing(), rng);
        tracker.hear_system(&reply);
        let over = reply.iter().any(|said| said.cue == Cue::Farewell);
        turns.push(Turn { speaker: Speaker::User, moves, states, call: None });
        turns.push(Turn { speaker: Speaker::System, moves: reply, states: Default::default(), call });
        if over {
            return Ok(Outline { goal: user.into_goal(), turns });
        }
    }
    Err(Error::new(format!("the dialogue did not end within {MAX_TURNS} turns")))
}
