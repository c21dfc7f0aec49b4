//! The offline method: a goal, self-play, wording from packs, and the check.

mod setup;

use std::path::PathBuf;

use serde::Serialize;

use crate::check::check;
use crate::dialogue::record::Dialogue;
use crate::dialogue::{Outline, Turn};
use crate::goal::GoalSampler;
use crate::io::Fingerprint;
use crate::nlg::{CompiledPack, DialogueRealizer, Mix, Pack};
use crate::random::{self, Rng, mix_text};
use crate::schema::{Schema, Sources};
use crate::seeds::Seeds;
use crate::{Error, Result, sim};

/// How often a dialogue that fails the check is drawn again before the run stops.
const ATTEMPTS: usize = 8;
/// The same, for a pack that lacks wording.
const PARTIAL_ATTEMPTS: usize = 2000;

/// All that decides which dialogues are made. The default is the bundled services.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Settings {
    /// The services and their data.
    #[serde(flatten)]
    pub sources: Sources,
    /// A goal file.
    pub goals: Option<PathBuf>,
    /// Labelled dialogues to learn from.
    pub seeds: Vec<PathBuf>,
    /// The languages in which each dialogue is worded.
    pub languages: Vec<String>,
    /// The folders of the user's own packs.
    pub packs: Vec<PathBuf>,
    /// Mixes the second language into the first, in place of wording each dialogue in both.
    pub mix: Option<Mix>,
    /// The share of users who type carelessly.
    pub noise: f64,
    /// The seed of all randomness.
    pub seed: u64,
}

/// Makes dialogues. Dialogue *i* depends only on the settings and *i*.
#[derive(Debug)]
pub struct Generator {
    pub(crate) schema: Schema,
    pub(super) goals: GoalSampler,
    pub(super) compiled_packs: Vec<CompiledPack>,
    pub(super) seeds: Seeds,
    learned: Option<Pack>,
    /// The share to keep of each kind of user's turn.
    keep: std::collections::BTreeMap<String, f64>,
    inputs: Vec<Fingerprint>,
    settings: Settings,
}

impl Generator {
    /// The services, with the categorical values that tables and packs add.
    pub fn schema(&self) -> &Schema {
        &self.schema
    }

    /// What goals are drawn from.
    pub fn goals(&self) -> &GoalSampler {
        &self.goals
    }

    /// The settings, with the languages filled in.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The seeds, mended and without personal data.
    pub fn seeds(&self) -> &Seeds {
        &self.seeds
    }

    /// The pack that was learned from them.
    pub fn learned(&self) -> Option<&Pack> {
        self.learned.as_ref()
    }

    /// What the user should know of the inputs.
    pub fn notes(&self) -> &[String] {
        &self.schema.notes
    }

    /// The files that were read.
    pub fn inputs(&self) -> &[Fingerprint] {
        &self.inputs
    }

    /// Dialogue number `index`, once for each language.
    pub fn dialogue(&self, index: u64) -> Result<Vec<Dialogue>> {
        self.make(index).map(|(dialogues, _)| dialogues)
    }

    /// Also returns why drafts failed on the way.
    pub(super) fn make(&self, index: u64) -> Result<(Vec<Dialogue>, Vec<Error>)> {
        let mut failures = Vec::new();
        loop {
            match self.draft(index, failures.len() as u64) {
                Err(failure) if failures.len() + 1 < if self.is_partial() { PARTIAL_ATTEMPTS } else { ATTEMPTS } => {
                    failures.push(failure)
                }
                outcome => return outcome.map(|dialogues| (dialogues, failures)),
            }
        }
    }

    /// One try at dialogue number `index`. It fails if the result does not pass the check.
    pub fn draft(&self, index: u64, attempt: u64) -> Result<Vec<Dialogue>> {
        self.draft_from(&self.goals, &[index, attempt])
    }

    fn is_partial(&self) -> bool {
        self.compiled_packs.iter().any(|compiled| compiled.partial)
    }

    /// The voices in which each dialogue is written.
    fn writing(&self) -> &[CompiledPack] {
        &self.compiled_packs[..if self.settings.mix.is_some() { 1 } else { self.compiled_packs.len() }]
    }

    fn play(&self, goals: &GoalSampler, index: u64, rng: &mut Rng) -> Result<Outline> {
        let judge = &|turns: &[Turn; 2], rng: &mut Rng| {
            let mut partial = self.writing().iter().filter(|compiled| compiled.partial);
            partial
                .try_for_each(|compiled| turns.iter().try_for_each(|turn| compiled.try_turn(&self.schema, turn, rng)))
        };
        let bounds = self.is_partial().then_some(sim::PlayLimits { judge, keep: &self.keep });
        sim::play_within(&self.schema, goals.sample(&self.schema, index, rng)?, &goals.rates, bounds, rng)
    }

    fn draft_from(&self, goals: &GoalSampler, &[index, attempt]: &[u64; 2]) -> Result<Vec<Dialogue>> {
        let (Settings { seed, mix, noise, .. }, schema) = (&self.settings, &self.schema);
        let guest = mix.and_then(|mix| Some((self.compiled_packs.get(1)?, mix)));
        let outline = self.play(goals, index, &mut random::stream(&[*seed, index, attempt]))?;
        let id = smol_str::format_smolstr!("{seed}_{index:05}");
        let word = |compiled: &CompiledPack| {
            let rng = &mut random::stream(&[*seed, index, attempt, mix_text(0, &compiled.language)]);
            let dialogue =
                DialogueRealizer { schema, compiled, guest, noise: *noise }.word(&outline, id.clone(), rng)?;
            match check(&dialogue, schema).first() {
                None => Ok(dialogue),
                Some(fault) => {
                    Err(Error::new(format!("dialogue {id} in `{}` fails the check: {fault}", compiled.language)))
                }
            }
        };
        self.writing().iter().map(word).collect()
    }
}
