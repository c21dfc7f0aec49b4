//! Self-play: an agenda-based user talks to a system that is a state machine. It knows no language.

mod agenda;
mod backend;
mod replies;
pub mod session;
mod system;
mod tracker;
mod user;

use self::system::Manner;
use crate::dialogue::{Cue, Goal, Outline, Speaker, Turn};
use crate::goal::Rates;
use crate::random::{Draw, Rng};
use crate::schema::Schema;
use crate::{Error, Result};

/// No dialogue comes near this. It turns a fault in the bots into an error, not a hang.
const MAX_TURNS: usize = 4000;

/// How often an exchange is tried again because it has no words.
const RETRIES: usize = 28;
const MANNERS: [Manner; 7] =
    [Manner::Plain, Manner::Usual, Manner::Echoing, Manner::Plain, Manner::Echoing, Manner::Usual, Manner::Terse];
/// How often it is tried again because the seeds' users seldom do that.
const CHOICES: usize = 4;

/// Says why not, unless a user's turn and the reply to it can be worded.
pub type Judge<'a> = &'a dyn Fn(&[Turn; 2], &mut Rng) -> Result<()>;

/// What keeps the bots to a partial pack, and to the habits of its seeds.
#[derive(Clone, Copy)]
pub struct Bounds<'a> {
    /// The test of an exchange.
    pub judge: Judge<'a>,
    /// The share to keep of each kind of user's turn, where the user has a choice.
    pub keep: &'a std::collections::BTreeMap<String, f64>,
}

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

    fn exchange_within(&mut self, turns: &[Turn], bounds: Bounds<'_>, rng: &mut Rng) -> Result<[Turn; 2]> {
        let (mut failures, mut passed_over, mut reason) = (0, 0, Error::default());
        while failures < RETRIES {
            let mut trial = self.clone();
            trial.user.try_harder(failures);
            trial.system.manner = MANNERS[failures % MANNERS.len()];
            let exchange = trial.exchange(turns, rng);
            // These always have words, but are no way out of lacking others.
            let evades =
                has(&exchange, |cue| matches!(cue, Cue::GiveUp | Cue::Cancel | Cue::Other | Cue::CantUnderstand));
            if passed_over < CHOICES && !rng.chance(*bounds.keep.get(&exchange[0].signature(turns)).unwrap_or(&1.0)) {
                passed_over += 1;
                continue;
            }
            match (bounds.judge)(&exchange, rng) {
                Ok(()) if evades && failures > 0 => {}
                Ok(()) => {
                    *self = trial;
                    return Ok(exchange);
                }
                Err(error) => reason = error,
            }
            failures += 1;
        }
        Err(reason)
    }
}

impl Turn {
    /// Its acts, as learned habits name them.
    pub(crate) fn signature(&self, earlier: &[Turn]) -> String {
        crate::goal::signature(
            earlier.last().and_then(|turn| turn.moves.last()).map(|said| said.cue),
            self.moves.iter().map(|said| (said.cue, !said.items.is_empty())),
        )
    }
}

fn has(turns: &[Turn], test: impl Fn(Cue) -> bool) -> bool {
    turns.iter().flat_map(|turn| &turn.moves).any(|said| test(said.cue))
}

/// Plays `goal` out.
pub fn play(schema: &Schema, goal: Goal, rates: &Rates, rng: &mut Rng) -> Result<Outline> {
    play_within(schema, goal, rates, None, rng)
}

/// Plays `goal` out, keeping to `bounds`.
pub fn play_within(
    schema: &Schema,
    goal: Goal,
    rates: &Rates,
    bounds: Option<Bounds<'_>>,
    rng: &mut Rng,
) -> Result<Outline> {
    let system = system::System::new(schema, rates, rng);
    let mut bots = Bots { tracker: tracker::Tracker::new(schema), system, user: user::User::new(schema, goal, rates) };
    let mut turns: Vec<Turn> = Vec::with_capacity(24);
    while turns.len() < MAX_TURNS {
        let exchange = match bounds {
            None => bots.exchange(&turns, rng),
            Some(bounds) => bots.exchange_within(&turns, bounds, rng)?,
        };
        let over = has(&exchange, |cue| cue == Cue::Farewell);
        turns.extend(exchange);
        if over {
            return Ok(Outline { goal: bots.user.into_goal(), turns });
        }
    }
    Err(Error::new(format!("the dialogue did not end within {MAX_TURNS} turns")))
}
