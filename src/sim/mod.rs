//! Self-play: an agenda-based user talks to a system that is a state machine. It knows no language.

mod agenda;
mod backend;
pub mod session;
mod system;
mod tracker;
mod user;

use self::system::Manner;
use crate::dialogue::{Cue, Goal, Outline, Speaker, Turn};
use crate::goal::Rates;
use crate::random::Rng;
use crate::schema::Schema;
use crate::{Error, Result};

/// No dialogue comes near this. It turns a fault in the bots into an error, not a hang.
const MAX_TURNS: usize = 4000;

/// How often an exchange is tried again because it has no words.
const RETRIES: usize = 28;

/// Says why not, unless a user's turn and the reply to it can be worded.
pub type Judge<'a> = &'a dyn Fn(&[Turn; 2], &mut Rng) -> Result<()>;

#[derive(Clone)]
struct Bots<'a> {
    tracker: tracker::Tracker<'a>,
    system: system::System<'a>,
    user: user::User<'a>,
}

impl Bots<'_> {
    fn exchange(&mut self, turns: &[Turn], rng: &mut Rng) -> [Turn; 2] {
        let moves = self.user.speak(turns, &self.tracker, self.system.focus(), rng);
        let states = self.tracker.hear_user(&moves);
        let (reply, call) = self.system.reply(&moves, &self.tracker, self.user.failing(), rng);
        self.tracker.hear_system(&reply);
        [
            Turn { speaker: Speaker::User, moves, states, call: None },
            Turn { speaker: Speaker::System, moves: reply, states: Default::default(), call },
        ]
    }

    fn exchange_within(&mut self, turns: &[Turn], judge: Judge<'_>, rng: &mut Rng) -> Result<[Turn; 2]> {
        let mut verdict = Ok(());
        for failures in 0..RETRIES {
            let mut trial = self.clone();
            trial.user.try_harder(failures);
            trial.system.manner = [
                Manner::Usual,
                Manner::Plain,
                Manner::Plain,
                Manner::Echoing,
                Manner::Echoing,
                Manner::Plain,
                Manner::Terse,
            ][failures % 7];
            let exchange = trial.exchange(turns, rng);
            // These always have words, but are no way out of lacking others.
            if failures > 0
                && has(&exchange, |cue| matches!(cue, Cue::GiveUp | Cue::Cancel | Cue::Other | Cue::CantUnderstand))
            {
                continue;
            }
            verdict = judge(&exchange, rng);
            if verdict.is_ok() {
                *self = trial;
                return Ok(exchange);
            }
        }
        Err(verdict.err().unwrap_or_default())
    }
}

fn has(turns: &[Turn], test: impl Fn(Cue) -> bool) -> bool {
    turns.iter().flat_map(|turn| &turn.moves).any(|said| test(said.cue))
}

/// Plays `goal` out.
pub fn play(schema: &Schema, goal: Goal, rates: &Rates, rng: &mut Rng) -> Result<Outline> {
    play_within(schema, goal, rates, None, rng)
}

/// Plays `goal` out, keeping to what `judge` lets pass.
pub fn play_within(
    schema: &Schema,
    goal: Goal,
    rates: &Rates,
    judge: Option<Judge<'_>>,
    rng: &mut Rng,
) -> Result<Outline> {
    let system = system::System::new(schema, rates, rng);
    let mut bots = Bots { tracker: tracker::Tracker::new(schema), system, user: user::User::new(schema, goal, rates) };
    let mut turns: Vec<Turn> = Vec::with_capacity(24);
    while turns.len() < MAX_TURNS {
        let exchange = match judge {
            None => bots.exchange(&turns, rng),
            Some(judge) => bots.exchange_within(&turns, judge, rng)?,
        };
        let over = has(&exchange, |cue| cue == Cue::Farewell);
        turns.extend(exchange);
        if over {
            return Ok(Outline { goal: bots.user.into_goal(), turns });
        }
    }
    Err(Error::new(format!("the dialogue did not end within {MAX_TURNS} turns")))
}
