//! Self-play: the agenda-based user talks to the rule-based system until the dialogue ends.

use super::system::{self, SystemStyle};
use super::{tracker, user};
use crate::dialogue::{Goal, Outline, Speaker, TemplateKey, Turn};
use crate::goal::Rates;
use crate::random::{Draw, Rng};
use crate::schema::Schema;
use crate::{Error, Result};

/// No dialogue comes near this. It turns a fault in the bots into an error, not a hang.
const MAX_TURNS: usize = 4000;

/// How often an exchange is tried again because it has no words.
const RETRIES: usize = 28;
const SYSTEM_STYLES: [SystemStyle; 7] = [
    SystemStyle::Plain,
    SystemStyle::Usual,
    SystemStyle::Echoing,
    SystemStyle::Plain,
    SystemStyle::Echoing,
    SystemStyle::Usual,
    SystemStyle::Terse,
];
/// How often it is tried again because the seeds' users seldom do that.
const CHOICES: usize = 4;

/// Says why not, unless a user's turn and the reply to it can be worded.
pub type ExchangeTest<'a> = &'a dyn Fn(&[Turn; 2], &mut Rng) -> Result<()>;

/// What keeps the bots to a partial pack, and to the habits of its seeds.
#[derive(Clone, Copy)]
pub struct PlayLimits<'a> {
    /// The test of an exchange.
    pub judge: ExchangeTest<'a>,
    /// The share to keep of each kind of user's turn, where the user has a choice.
    pub keep: &'a std::collections::BTreeMap<String, f64>,
}

#[derive(Clone)]
struct SelfPlay<'a> {
    pub tracker: tracker::StateTracker<'a>,
    pub system: system::RuleBasedSystem<'a>,
    user: user::AgendaUser<'a>,
}

impl SelfPlay<'_> {
    fn exchange(&mut self, turns: &[Turn], rng: &mut Rng) -> Result<[Turn; 2]> {
        let moves = self.user.speak(turns, &self.tracker, self.system.focus(), rng);
        let states = self.tracker.hear_user(&moves);
        let reply = self.system.reply(&moves, &self.tracker, self.user.failing(), rng)?;
        self.tracker.hear_system(&reply.moves);
        Ok([Turn { states, ..Turn::new(Speaker::User, moves) }, reply])
    }

    fn exchange_within(&mut self, turns: &[Turn], bounds: PlayLimits<'_>, rng: &mut Rng) -> Result<[Turn; 2]> {
        let (mut failures, mut passed_over, mut reason) = (0, 0, Error::default());
        while failures < RETRIES {
            let mut trial = self.clone();
            trial.user.try_harder(failures);
            trial.system.manner = SYSTEM_STYLES[failures % SYSTEM_STYLES.len()];
            let exchange = trial.exchange(turns, rng)?;
            // These always have words, but are no way out of lacking others.
            let evades = has(&exchange, |template_key| {
                matches!(
                    template_key,
                    TemplateKey::GiveUp | TemplateKey::Cancel | TemplateKey::Other | TemplateKey::CantUnderstand
                )
            });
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
            earlier.last().and_then(|turn| turn.moves.last()).map(|said| said.template_key),
            self.moves.iter().map(|said| (said.template_key, !said.items.is_empty())),
        )
    }
}

fn has(turns: &[Turn], test: impl Fn(TemplateKey) -> bool) -> bool {
    turns.iter().flat_map(|turn| &turn.moves).any(|said| test(said.template_key))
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
    bounds: Option<PlayLimits<'_>>,
    rng: &mut Rng,
) -> Result<Outline> {
    let system = system::RuleBasedSystem::new(schema, &goal.customers, rates, rng);
    let mut bots = SelfPlay {
        tracker: tracker::StateTracker::new(schema),
        system,
        user: user::AgendaUser::new(schema, goal, rates),
    };
    let mut turns: Vec<Turn> = Vec::with_capacity(24);
    while turns.len() < MAX_TURNS {
        let exchange = match bounds {
            None => bots.exchange(&turns, rng)?,
            Some(bounds) => bots.exchange_within(&turns, bounds, rng)?,
        };
        let over = has(&exchange, |template_key| template_key == TemplateKey::Farewell);
        turns.extend(exchange);
        if over {
            return Ok(Outline { goal: bots.user.into_goal(), turns });
        }
    }
    Err(Error::new(format!("the dialogue did not end within {MAX_TURNS} turns")))
}
