//! A run in which a model writes: each dialogue is a job, and the one check stands before the output.

use std::ops::Range;

use super::counts::RunCounts;
use super::dialogic::{DialogicRun, ExamplePool};
use super::job::{Estimate, ModelJob, ReadBackAbility};
use super::method::{Method, MethodSettings};
use super::model_stats::ModelStats;
use super::outline::Generator;
use super::verify::Verifier;
use super::workers;
use crate::check::check;
use crate::dialogue::record::Dialogue;
use crate::dialogue::{Outline, update_states};
use crate::goal::GoalSampler;
use crate::model::{Model, Prompts, Stop};
use crate::nlg::{CompiledPack, DialogueRealizer};
use crate::random::{self, mix, mix_text};
use crate::{Error, Result, Str, sim};

/// The numbers of the template dialogues from which the checks learn a language, and which serve as
/// examples where there are no seeds. No run comes near them.
const SAMPLES: Range<u64> = 1 << 40..(1 << 40) + 300;
/// How many dialogues an estimate rests on.
const REHEARSALS: usize = 30;
/// How often a dialogue that fails the check is written before the run stops.
const DRAFTS: u64 = 3;

/// What a run has written.
#[derive(Debug, Default)]
pub struct RunOutcome {
    /// The dialogues.
    pub tally: RunCounts,
    /// The model's part in them.
    pub review: ModelStats,
    /// What ended the run early: a cap, or a model that became unavailable.
    pub cap: Option<Error>,
}

/// Makes dialogues with a model. Dialogue *i* depends only on the settings, *i* and the replies.
pub struct ModelGenerator<'a> {
    generator: &'a Generator,
    recipe: &'a MethodSettings,
    prompts: &'a Prompts,
    /// By language.
    verifiers: Vec<Verifier<'a>>,
    library: ExamplePool,
    read_back_ability: ReadBackAbility,
}

/// Dialogues of the default goals, if the run has others: these may leave out acts whose words the
/// checks must know all the same.
fn usual_outlines(generator: &Generator) -> Vec<Outline> {
    let schema = &generator.schema;
    let Some(goals) = generator.settings().goals.as_ref().and_then(|_| GoalSampler::load(schema, None).ok()) else {
        return Vec::new();
    };
    let play = |index: u64| {
        let rng = &mut random::stream(&[index]);
        sim::play(schema, goals.sample(schema, index, rng).ok()?, &goals.rates, rng).ok()
    };
    SAMPLES.filter_map(play).collect()
}

impl<'a> ModelGenerator<'a> {
    /// Learns what the checks need of each language.
    pub fn new(generator: &'a Generator, recipe: &'a MethodSettings, prompts: &'a Prompts) -> Result<Self> {
        let settings = generator.settings();
        if settings.mix.is_some() || settings.noise > 0.0 {
            return Err(Error::new("a model would undo --mix and --noise; drop them, or use --method outline"));
        }
        if recipe.method == Method::Dialogic && generator.compiled_packs.len() > 1 {
            return Err(Error::new("--method dialogic writes one language at a time; name one with --lang"));
        }
        let samples = SAMPLES.map(|index| generator.dialogue(index)).collect::<Result<Vec<_>>>()?;
        let usual = usual_outlines(generator);
        let verifier = |(at, compiled): (usize, &'a CompiledPack)| {
            let wordsmith = DialogueRealizer { schema: &generator.schema, compiled, guest: None, noise: 0.0 };
            let word = |(outline, index)| wordsmith.word(outline, Str::default(), &mut random::stream(&[index])).ok();
            let usual: Vec<Dialogue> = usual.iter().zip(SAMPLES).filter_map(word).collect();
            let own = |seed: &&Dialogue| seed.language.as_ref().map_or(at == 0, |tag| *tag == compiled.language);
            let seeds = generator.seeds.dialogues.iter().filter(own);
            Verifier::new(&generator.schema, compiled, samples.iter().map(|all| &all[at]).chain(&usual).chain(seeds))
        };
        let verifiers = generator.compiled_packs.iter().enumerate().map(verifier).collect();
        let library =
            ExamplePool::new(generator, samples.into_iter().filter_map(|all| all.into_iter().next()).collect());
        Ok(Self { generator, recipe, prompts, verifiers, library, read_back_ability: ReadBackAbility::default() })
    }

    /// Dialogue number `index`, once for each language, and the job that made it.
    fn make<'j>(
        &'j self,
        model: Option<&'j Model>,
        index: u64,
    ) -> Result<(Vec<Dialogue>, ModelJob<'j>, Vec<Error>), Stop> {
        let (schema, seed) = (&self.generator.schema, mix(mix(0, self.generator.settings().seed), index));
        let mut job = ModelJob::new(model, self.prompts, &self.recipe.ask_settings, &self.read_back_ability, seed);
        let mut failures = Vec::new();
        loop {
            let seed = mix(seed, failures.len() as u64);
            job.seed = seed;
            let mut dialogues = match self.recipe.method {
                Method::Dialogic => {
                    let (generator, verifier) = (self.generator, &self.verifiers[0]);
                    vec![
                        DialogicRun { generator, verifier, library: &self.library, recipe: self.recipe, index, seed }
                            .play(&mut job)?,
                    ]
                }
                Method::Outline | Method::Paraphrase => self.generator.dialogue(index)?,
            };
            for (dialogue, verifier) in dialogues.iter_mut().zip(&self.verifiers) {
                if self.recipe.method == Method::Paraphrase {
                    job.seed = mix_text(seed, &verifier.compiled.language);
                    job.paraphrase(dialogue, (0..dialogue.turns.len()).collect(), verifier)?;
                }
                update_states(dialogue, schema, true);
            }
            let Some(fault) = dialogues.iter().find_map(|dialogue| check(dialogue, schema).into_iter().next()) else {
                return Ok((dialogues, job, failures));
            };
            failures.push(Error::new(format!("dialogue {} fails the check: {fault}", dialogues[0].dialogue_id)));
            if failures.len() as u64 == DRAFTS {
                return Err(failures.swap_remove(0).into());
            }
            job.review = ModelStats {
                usage: job.review.usage,
                refused: std::mem::take(&mut job.review.refused),
                ..ModelStats::default()
            };
        }
    }

    /// What the dialogues of `range` would take. No model is asked.
    pub fn estimate(&self, range: Range<u64>) -> Result<Estimate> {
        let count = range.end - range.start;
        let jobs = range.take(REHEARSALS).map(|index| Ok(self.make(None, index)?.1));
        Ok(Estimate::of(jobs.collect::<Result<_>>()?, count))
    }

    /// Makes the dialogues of `range`. `write` gets each number's dialogues, in order.
    pub fn run(
        &self,
        model: &Model,
        range: Range<u64>,
        mut write: impl FnMut(&[Dialogue]) -> Result<()>,
    ) -> Result<RunOutcome> {
        let (mut tally, mut review, ask_settings) =
            (RunCounts::default(), ModelStats::default(), &self.recipe.ask_settings);
        let work = |index: u64| {
            self.make(Some(model), index).map(|(dialogues, job, failures)| (dialogues, job.review, failures))
        };
        let cap = workers::run_in_order(model, range, ask_settings.concurrency, work, |(dialogues, own, failures)| {
            review.add(own);
            review.judge(ask_settings.min_accepted, false)?;
            dialogues.iter().for_each(|dialogue| tally.count(dialogue));
            tally.redrawn += failures.len() as u64;
            tally.first_failure = tally.first_failure.take().or_else(|| failures.first().map(Error::to_string));
            write(&dialogues)
        })?;
        review.judge(ask_settings.min_accepted, cap.is_none())?;
        Ok(RunOutcome { tally, review, cap })
    }
}
