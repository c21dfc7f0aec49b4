//! An environment for reinforcement learning. The caller plays the user, the system or both, one turn at a time.
//! `docs/reference/python.md` describes the actions and the rewards.

mod read;

use std::fmt;

use serde::Serialize;

use crate::dialogue::record::{Action, Dialogue, Turn};
use crate::dialogue::{Outline, Speaker, update_states};
use crate::goal::Rates;
use crate::io::tidy;
use crate::nlu::Reader;
use crate::sim::session::Session;
use crate::sim::session::stepped::{Actions, Choice, SteppedSession};
use crate::{Error, Generator, Result, random};
use read::TextMatcher;

/// The actions and the features for the services of a generator.
pub struct Environment<'a> {
    generator: &'a Generator,
    rates: Rates,
    actions: Actions,
    reader: Option<Box<dyn Reader + Send + Sync + 'a>>,
    max_steps: usize,
}

/// One dialogue of an [`Environment`].
pub struct Episode<'a> {
    environment: &'a Environment<'a>,
    index: u64,
    session: SteppedSession<'a>,
    steps: usize,
    /// The turns that the caller gave as text, each with its position.
    written: Vec<(usize, Turn)>,
}

/// What a step gave.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct StepResult {
    /// The reward of the user.
    pub user: f64,
    /// The reward of the system.
    pub system: f64,
    /// Whether the action was legal, or the text was understood. If not, it is still the same speaker's turn.
    pub accepted: bool,
}

impl<'a> Environment<'a> {
    /// An environment whose episodes end after `max_steps` steps of both speakers together, at the latest. It
    /// uses the built-in backend and policies, and not the generator's callbacks.
    pub fn new(generator: &'a Generator, max_steps: usize) -> Result<Self> {
        if let Some(service) = generator.schema.services.iter().find(|service| service.policy.is_some()) {
            return Err(Error::new(format!(
                "`{}` is stateful, and the environment has no actions for that; choose other services, or use `simulate`",
                service.name
            )));
        }
        if max_steps < 2 {
            return Err(Error::new("`max_steps` must be at least 2"));
        }
        let rates = Session::cooperative(&generator.goals().rates);
        Ok(Self { generator, rates, actions: Actions::new(&generator.schema), reader: None, max_steps })
    }

    /// The same environment, which also takes turns as text. This trains a reader for the first language.
    #[must_use]
    pub fn with_text(self) -> Self {
        Self { reader: Some(Box::new(self.generator.labeller(0))), ..self }
    }

    /// The names of the actions of `speaker`. An action's number is its position.
    pub fn action_names(&self, speaker: Speaker) -> Vec<&str> {
        self.actions.names(speaker)
    }

    /// The names of the [features](Episode::features) of `speaker`.
    pub fn feature_names(&self, speaker: Speaker) -> Result<Vec<String>> {
        let mut names = Vec::new();
        self.start(0)?.session.features(speaker, &mut |name, _| names.push(name.to_string()));
        Ok(names)
    }

    /// Starts episode number `index`. It depends only on the generator, `index` and the actions.
    pub fn start(&self, index: u64) -> Result<Episode<'_>> {
        let (schema, goals) = (self.generator.schema(), self.generator.goals());
        let mut rng = random::stream(&[self.generator.settings().seed, index, 0]);
        let goal = goals.sample(schema, index, &mut rng)?;
        let session = SteppedSession::new(schema, &goal, &self.rates, &self.actions, rng);
        Ok(Episode { environment: self, index, session, steps: 0, written: Vec::new() })
    }
}

impl<'a> Episode<'a> {
    /// Who speaks next.
    pub fn speaker(&self) -> Speaker {
        self.session.speaker()
    }

    /// Whether the system has said goodbye.
    pub fn is_terminated(&self) -> bool {
        self.session.is_over()
    }

    /// Whether the limit of steps has ended the dialogue.
    pub fn is_truncated(&self) -> bool {
        !self.is_terminated() && self.steps >= self.environment.max_steps
    }

    fn is_running(&self) -> bool {
        !self.is_terminated() && !self.is_truncated()
    }

    /// For each task of the goal, whether it has been completed.
    pub fn completed(&self) -> Vec<bool> {
        self.session.completed()
    }

    /// What `speaker` knows. The system's features tell nothing of the goal.
    pub fn features(&self, speaker: Speaker) -> Vec<bool> {
        let mut values = Vec::new();
        self.session.features(speaker, &mut |_, value| values.push(value));
        values
    }

    /// For each action of `speaker`, whether it is legal. None is legal unless it is that speaker's turn.
    pub fn legal_actions(&self, speaker: Speaker) -> Vec<bool> {
        match self.is_running() && speaker == self.speaker() {
            true => self.session.legal_actions(),
            false => vec![false; self.environment.action_names(speaker).len()],
        }
    }

    /// The legal action that is closest to what the built-in policy would do.
    pub fn suggest(&self) -> Result<usize> {
        self.check_running()?;
        self.session.suggest()
    }

    /// The text and the labels that `action` would have, if it is legal.
    pub fn preview(&self, action: usize) -> Result<Option<(String, Vec<Action>)>> {
        let Some(choice) = self.session.choice(action)?.filter(|_| self.is_running()) else { return Ok(None) };
        let turn = self.realize(&self.session.outline(Some(&choice)))?.turns.pop();
        Ok(turn.map(|turn| (turn.utterance.clone(), turn.actions().cloned().collect())))
    }

    /// Plays action number `action` for the next speaker.
    pub fn step(&mut self, action: usize) -> Result<StepResult> {
        self.check_running()?;
        let count = self.environment.action_names(self.speaker()).len();
        if action >= count {
            return Err(Error::new(format!("there is no action {action}; give 0 to {}", count - 1)));
        }
        Ok(self.play(self.session.choice(action)?))
    }

    /// Lets the built-in policy play the next turn.
    pub fn step_built_in(&mut self) -> Result<StepResult> {
        self.check_running()?;
        Ok(self.play(Some(self.session.built_in_choice()?)))
    }

    /// Reads `text` as the next turn, and plays the legal turn that it expresses.
    pub fn step_text(&mut self, text: &str) -> Result<StepResult> {
        self.check_running()?;
        let no_reader = || Error::new("this environment takes no text; make it with `with_text`");
        let reader = self.environment.reader.as_ref().ok_or_else(no_reader)?;
        let (text, history, speaker) = (tidy(text), self.dialogue()?.turns, self.speaker());
        let frames = reader.read(&history, speaker, &text)?;
        let (schema, compiled) = (self.environment.generator.schema(), &self.environment.generator.written_packs()[0]);
        let choice = TextMatcher { schema, compiled, session: &self.session }.choose(&frames)?;
        if choice.is_some() {
            self.written.push((history.len(), Turn::new(speaker, text.into(), frames)));
        }
        Ok(self.play(choice))
    }

    fn check_running(&self) -> Result<()> {
        if self.is_running() { Ok(()) } else { Err(Error::new("the dialogue is over; start another episode")) }
    }

    fn play(&mut self, choice: Option<Choice<'a>>) -> StepResult {
        let (speaker, accepted) = (self.speaker(), choice.is_some());
        let own = self.session.play(choice);
        self.steps += 1;
        let completed = if self.is_running() { Vec::new() } else { self.completed() };
        let shared = completed.iter().filter(|&&done| done).count() as f64 / completed.len().max(1) as f64;
        let reward = |role: Speaker| shared + if role == speaker { own } else { 0.0 };
        StepResult { user: reward(Speaker::User), system: reward(Speaker::System), accepted }
    }

    /// The record of the dialogue so far. A turn that was given as text has the reader's labels.
    pub fn dialogue(&self) -> Result<Dialogue> {
        let mut dialogue = self.realize(&self.session.outline(None))?;
        for (at, turn) in &self.written {
            let played = std::mem::replace(&mut dialogue.turns[*at], turn.clone());
            for (frame, played) in dialogue.turns[*at].frames.iter_mut().zip(played.frames) {
                (frame.service_call, frame.service_results) = (played.service_call, played.service_results);
            }
        }
        if !self.written.is_empty() {
            update_states(&mut dialogue, &self.environment.generator.schema, true);
        }
        Ok(dialogue)
    }

    /// The random stream is fixed, so earlier turns keep their text when the outline grows.
    fn realize(&self, outline: &Outline) -> Result<Dialogue> {
        let generator = self.environment.generator;
        let (settings, realizer) = (generator.settings(), generator.realizer(0));
        let id = smol_str::format_smolstr!("{}_{:05}", settings.seed, self.index);
        realizer.realize(outline, id, &mut random::stream(&[settings.seed, self.index, 1]))
    }
}

impl fmt::Debug for Environment<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Environment").field("max_steps", &self.max_steps).finish_non_exhaustive()
    }
}

impl fmt::Debug for Episode<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Episode").field("index", &self.index).field("steps", &self.steps).finish_non_exhaustive()
    }
}
