//! The offline method: sample a goal, simulate the dialogue, realize it from packs, and validate it.

mod setup;
mod stateful_trial;

use std::path::PathBuf;

use serde::Serialize;

use super::callbacks::Callbacks;
use crate::check::check;
use crate::dialogue::record::Dialogue;
use crate::dialogue::{Act, Goal, Outline, Speaker, Turn};
use crate::goal::GoalSampler;
use crate::io::Fingerprint;
use crate::nlg::{CompiledPack, DialogueRealizer, Mix, Pack};
use crate::random::{self, Rng, mix_text};
use crate::schema::{Schema, Sources};
use crate::seeds::Seeds;
use crate::sim::{Backend, DefaultSimulator, PlayLimits, Simulator, SystemPolicy, UserPolicy};
use crate::{Error, ErrorKind, Result};

/// How many times a dialogue may fail validation before the run stops.
const ATTEMPTS: usize = 8;
/// The same number for a partial pack, which lacks some templates.
const PARTIAL_ATTEMPTS: usize = 2000;

/// The settings that determine which dialogues are generated. The default uses the bundled services.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Settings {
    /// The services and their data.
    #[serde(flatten)]
    pub sources: Sources,
    /// A goal file.
    pub goals: Option<PathBuf>,
    /// Labelled dialogues to learn from.
    pub seeds: Vec<PathBuf>,
    /// The languages in which each dialogue is realized.
    pub languages: Vec<String>,
    /// The folders of the user's own packs.
    pub packs: Vec<PathBuf>,
    /// Mixes the second language into the first, instead of realizing each dialogue in both.
    pub mix: Option<Mix>,
    /// The share of users who type carelessly.
    pub noise: f64,
    /// The seed of all randomness.
    pub seed: u64,
}

/// Generates dialogues. Dialogue *i* depends only on the settings and *i*.
#[derive(Debug)]
pub struct Generator {
    pub(crate) schema: Schema,
    pub(super) goals: GoalSampler,
    pub(super) compiled_packs: Vec<CompiledPack>,
    pub(super) seeds: Seeds,
    learned: Option<Pack>,
    /// For each kind of user turn, the share to keep. It corrects the bias that a partial pack causes.
    keep: std::collections::BTreeMap<String, f64>,
    inputs: Vec<Fingerprint>,
    settings: Settings,
    pub(super) callbacks: Callbacks,
}

impl Generator {
    /// The services, with the categorical values that tables and packs add.
    pub fn schema(&self) -> &Schema {
        &self.schema
    }

    /// The goal sampler.
    #[doc(hidden)]
    pub fn goals(&self) -> &GoalSampler {
        &self.goals
    }

    /// The settings, with the languages filled in.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The seed dialogues, repaired and anonymized.
    #[doc(hidden)]
    pub fn seeds(&self) -> &Seeds {
        &self.seeds
    }

    /// The pack that was learned from the seeds.
    #[doc(hidden)]
    pub fn learned(&self) -> Option<&Pack> {
        self.learned.as_ref()
    }

    /// Notes about the inputs, to show to the user.
    pub fn notes(&self) -> &[String] {
        &self.schema.notes
    }

    /// The files that were read.
    #[doc(hidden)]
    pub fn inputs(&self) -> &[Fingerprint] {
        &self.inputs
    }

    /// The same generator, whose dialogues are played with the caller's backend and policies.
    pub fn with_callbacks(mut self, callbacks: Callbacks) -> Result<Self> {
        callbacks.prepare(&mut self.schema);
        Ok(Self { callbacks, ..self })
    }

    /// Dialogue number `index`, once for each language.
    pub fn dialogue(&self, index: u64) -> Result<Vec<Dialogue>> {
        self.make(index).map(|(dialogues, _)| dialogues)
    }

    /// Like [`Self::dialogue`], but with a user policy, a system policy or a backend of your own. For each
    /// attempt, `assemble` gets the built-in parts and the goal, and returns the parts that play the dialogue.
    /// `examples/custom_policy.rs` shows how.
    pub fn dialogue_with<'a, U, S, B>(
        &'a self,
        index: u64,
        assemble: impl Fn(DefaultSimulator<'a>, &Goal) -> Simulator<U, S, B>,
    ) -> Result<Vec<Dialogue>>
    where
        U: UserPolicy + Clone,
        S: SystemPolicy + Clone,
        B: Backend + Clone,
    {
        self.make_with(index, assemble).map(|(dialogues, _)| dialogues)
    }

    fn make_with<'a, U: UserPolicy + Clone, S: SystemPolicy + Clone, B: Backend + Clone>(
        &'a self,
        index: u64,
        assemble: impl Fn(DefaultSimulator<'a>, &Goal) -> Simulator<U, S, B>,
    ) -> Result<(Vec<Dialogue>, Vec<Error>)> {
        let draft = |attempt: u64| {
            let rng = &mut random::stream(&[self.settings.seed, index, attempt]);
            let outline = self.play_with(&self.goals, index, &assemble, rng)?;
            let dialogues = self.realize(&outline, &[index, attempt])?;
            self.callbacks.run_stateful_calls(&self.schema, &outline).map(|()| dialogues)
        };
        self.first_valid(draft)
    }

    /// Like [`Self::dialogue`], but also returns the errors of the drafts that failed.
    pub(super) fn make(&self, index: u64) -> Result<(Vec<Dialogue>, Vec<Error>)> {
        match self.callbacks.is_empty() {
            true => self.first_valid(|attempt| self.draft(index, attempt)),
            false => self.make_with(index, |built_in, _| self.callbacks.assemble(&self.schema, index, built_in)),
        }
    }

    fn first_valid(&self, draft: impl Fn(u64) -> Result<Vec<Dialogue>>) -> Result<(Vec<Dialogue>, Vec<Error>)> {
        let mut failures = Vec::new();
        loop {
            match draft(failures.len() as u64) {
                Err(failure) if failure.kind() == ErrorKind::Callback => return Err(failure),
                Err(failure) if failures.len() + 1 < if self.is_partial() { PARTIAL_ATTEMPTS } else { ATTEMPTS } => {
                    failures.push(failure)
                }
                outcome => return outcome.map(|dialogues| (dialogues, failures)),
            }
        }
    }

    /// Makes one attempt at dialogue number `index`. It fails if the result is not valid.
    pub fn draft(&self, index: u64, attempt: u64) -> Result<Vec<Dialogue>> {
        self.draft_from(&self.goals, &[index, attempt])
    }

    fn is_partial(&self) -> bool {
        self.compiled_packs.iter().any(|compiled| compiled.partial)
    }

    /// The packs in which each dialogue is written. A mixed-in language is not among them.
    pub(crate) fn written_packs(&self) -> &[CompiledPack] {
        &self.compiled_packs[..if self.settings.mix.is_some() { 1 } else { self.compiled_packs.len() }]
    }

    fn play(&self, goals: &GoalSampler, index: u64, rng: &mut Rng) -> Result<Outline> {
        self.play_with(goals, index, |built_in, _| built_in, rng)
    }

    fn play_with<'a, U: UserPolicy + Clone, S: SystemPolicy + Clone, B: Backend + Clone>(
        &'a self,
        goals: &'a GoalSampler,
        index: u64,
        assemble: impl Fn(DefaultSimulator<'a>, &Goal) -> Simulator<U, S, B>,
        rng: &mut Rng,
    ) -> Result<Outline> {
        let test = &|turns: &[Turn; 2], rng: &mut Rng| {
            let mut partial = self.written_packs().iter().filter(|compiled| compiled.partial);
            partial
                .try_for_each(|compiled| turns.iter().try_for_each(|turn| compiled.try_turn(&self.schema, turn, rng)))
        };
        let limits = self.is_partial().then_some(PlayLimits { test, keep: &self.keep });
        let goal = goals.sample(&self.schema, index, rng)?;
        assemble(Simulator::new(&self.schema, &goal, &goals.rates, rng), &goal).play(&self.schema, goal, limits, rng)
    }

    fn draft_from(&self, goals: &GoalSampler, &[index, attempt]: &[u64; 2]) -> Result<Vec<Dialogue>> {
        let rng = &mut random::stream(&[self.settings.seed, index, attempt]);
        self.realize(&self.play(goals, index, rng)?, &[index, attempt])
    }

    /// The realizer for the language at this position among the [written ones](Self::written_packs).
    pub(crate) fn realizer(&self, language: usize) -> DialogueRealizer<'_> {
        let mixed_in = self.settings.mix.and_then(|mix| Some((self.compiled_packs.get(1)?, mix)));
        let (schema, compiled) = (&self.schema, &self.compiled_packs[language]);
        DialogueRealizer { schema, compiled, mixed_in, noise: self.settings.noise }
    }

    /// Realizes `outline` in each language, and validates the results.
    fn realize(&self, outline: &Outline, &[index, attempt]: &[u64; 2]) -> Result<Vec<Dialogue>> {
        let (seed, schema) = (&self.settings.seed, &self.schema);
        let id = smol_str::format_smolstr!("{seed}_{index:05}");
        let word = |(language, compiled): (usize, &CompiledPack)| {
            let rng = &mut random::stream(&[*seed, index, attempt, mix_text(0, &compiled.language)]);
            let mut dialogue = self.realizer(language).realize(outline, id.clone(), rng)?;
            if self.goals.rates.lists_as_offer {
                label_lists_as_offers(&mut dialogue, schema);
            }
            match check(&dialogue, schema).first() {
                None => Ok(dialogue),
                Some(fault) => Err(Error::of(
                    ErrorKind::CheckFailed,
                    format!("dialogue {id} in `{}` fails the check: {fault}", compiled.language),
                )),
            }
        };
        self.written_packs().iter().enumerate().map(word).collect()
    }
}

/// Changes the system's `SELECT` to `OFFER`. A stateful service keeps it, because there it asks which thing is meant.
fn label_lists_as_offers(dialogue: &mut Dialogue, schema: &Schema) {
    let turns = dialogue.turns.iter_mut().filter(|turn| turn.speaker == Speaker::System);
    for frame in turns.flat_map(|turn| &mut turn.frames) {
        if schema.service(&frame.service).is_some_and(|id| schema.services[id].policy.is_none()) {
            frame.actions.iter_mut().filter(|it| it.act == Act::Select).for_each(|it| it.act = Act::Offer);
        }
    }
}
