//! Generates dialogues with a model. Each dialogue is one job, and is validated before it is written.

use std::borrow::Cow;
use std::ops::Range;

use super::collect::Collector;
use super::dialogic::{DialogicRun, ExamplePool};
use super::job::{Estimate, ModelJob, ReadBackAbility};
use super::method::{Method, MethodSettings};
use super::model_run::{self, Made, RunOutcome};
use super::model_stats::ModelStats;
use super::outline::Generator;
use super::paraphrase::Paraphrase;
use super::training::{REWRITE_DIALOGUES, training_indexes};
use super::verify::Verifier;
use crate::check::check;
use crate::dialogue::record::{Dialogue, Turn};
use crate::dialogue::{Outline, update_states};
use crate::goal::GoalSampler;
use crate::model::{ModelClient, Prompts, Stop};
use crate::nlg::{CompiledPack, DialogueRealizer};
use crate::nlu::{Origin, Rejection, Verdict};
use crate::random::{self, mix, mix_text};
use crate::{Error, ErrorKind, Result, Str, sim};

/// How many times a dialogue may fail validation before the run stops.
const MAX_DRAFTS: u64 = 3;

/// Makes dialogues with a model. Dialogue *i* depends only on the settings, *i* and the replies.
pub struct ModelGenerator<'a> {
    generator: &'a Generator,
    method_settings: &'a MethodSettings,
    prompts: &'a Prompts,
    /// One for each language.
    verifiers: Vec<Verifier<'a>>,
    example_pool: ExamplePool,
    /// Only [`Method::Collect`] has one.
    collector: Option<Collector<'a>>,
    read_back_ability: ReadBackAbility,
}

/// If the run has a goal file, returns outlines for the default goals. The goal file may never produce some acts, but
/// the verifier must still learn their words.
fn default_outlines(generator: &Generator) -> Vec<Outline> {
    let schema = &generator.schema;
    let Some(goals) = generator.settings().goals.as_ref().and_then(|_| GoalSampler::load(schema, None).ok()) else {
        return Vec::new();
    };
    let play = |index: u64| {
        let rng = &mut random::stream(&[index]);
        sim::play(schema, goals.sample(schema, index, rng).ok()?, &goals.rates, rng).ok()
    };
    training_indexes(schema, REWRITE_DIALOGUES).filter_map(play).collect()
}

impl<'a> ModelGenerator<'a> {
    /// Prepares a verifier for each language.
    pub fn new(generator: &'a Generator, method_settings: &'a MethodSettings, prompts: &'a Prompts) -> Result<Self> {
        let settings = generator.settings();
        if settings.mix.is_some() || settings.noise > 0.0 {
            return Err(Error::new("a model would undo --mix and --noise; drop them, or use --method outline"));
        }
        if matches!(method_settings.method, Method::Dialogic | Method::Collect) && generator.compiled_packs.len() > 1 {
            return Err(Error::new("this method writes one language at a time; name one with --lang"));
        }
        let indexes = training_indexes(&generator.schema, REWRITE_DIALOGUES);
        let samples = indexes.clone().map(|index| generator.dialogue(index)).collect::<Result<Vec<_>>>()?;
        let usual = default_outlines(generator);
        let verifier = |(at, compiled): (usize, &'a CompiledPack)| {
            let realizer = DialogueRealizer { schema: &generator.schema, compiled, mixed_in: None, noise: 0.0 };
            let word = |(outline, index)| realizer.realize(outline, Str::default(), &mut random::stream(&[index])).ok();
            let generated =
                samples.iter().map(|all| all[at].clone()).chain(usual.iter().zip(indexes.clone()).filter_map(word));
            let generated = generated.map(|dialogue| (Cow::Owned(dialogue), Origin::Generated));
            let own = |seed: &&Dialogue| seed.language.as_ref().map_or(at == 0, |tag| *tag == compiled.language);
            let seeds = generator.seeds.dialogues.iter().filter(own).map(|seed| (Cow::Borrowed(seed), Origin::Seed));
            Verifier::new(&generator.schema, compiled, generated.chain(seeds).collect())
        };
        let verifiers = generator.compiled_packs.iter().enumerate().map(verifier).collect();
        let collects = method_settings.method == Method::Collect;
        let collector = collects.then(|| Collector::new(generator, samples.iter().flatten())).transpose()?;
        let example_pool =
            ExamplePool::new(generator, samples.into_iter().filter_map(|all| all.into_iter().next()).collect());
        Ok(Self {
            generator,
            method_settings,
            prompts,
            verifiers,
            example_pool,
            collector,
            read_back_ability: ReadBackAbility::default(),
        })
    }

    /// Makes dialogue number `index` in each language.
    fn make<'j>(&'j self, model: Option<&'j ModelClient>, index: u64) -> Result<Made<'j>, Stop> {
        let (schema, seed) = (&self.generator.schema, mix(mix(0, self.generator.settings().seed), index));
        let mut job =
            ModelJob::new(model, self.prompts, &self.method_settings.ask_settings, &self.read_back_ability, seed);
        if let Some(collector) = &self.collector {
            let dialogue = collector.collect(&mut job, index)?;
            return Ok(Made::unless_dropped(dialogue, job));
        }
        let mut failures = Vec::new();
        loop {
            let seed = mix(seed, failures.len() as u64);
            job.seed = seed;
            let mut dialogues = match self.method_settings.method {
                Method::Dialogic => {
                    let (generator, verifier) = (self.generator, &self.verifiers[0]);
                    vec![
                        DialogicRun {
                            generator,
                            verifier,
                            example_pool: &self.example_pool,
                            method_settings: self.method_settings,
                            index,
                            seed,
                        }
                        .play(&mut job)?,
                    ]
                }
                _ => self.generator.dialogue(index)?,
            };
            for (dialogue, verifier) in dialogues.iter_mut().zip(&self.verifiers) {
                if self.method_settings.method == Method::Paraphrase {
                    job.seed = mix_text(seed, &verifier.compiled.language);
                    let turns = (0..dialogue.turns.len()).collect();
                    Paraphrase::run(&mut job, dialogue, turns, Vec::new(), verifier)?;
                }
                update_states(dialogue, schema, true);
            }
            let Some(fault) = dialogues.iter().find_map(|dialogue| check(dialogue, schema).into_iter().next()) else {
                return Ok(Made { dialogues, job, failures });
            };
            failures.push(Error::of(
                ErrorKind::CheckFailed,
                format!("dialogue {} fails the check: {fault}", dialogues[0].dialogue_id),
            ));
            if failures.len() as u64 == MAX_DRAFTS {
                return Err(failures.swap_remove(0).into());
            }
            job.stats = ModelStats {
                usage: job.stats.usage,
                refused: std::mem::take(&mut job.stats.refused),
                ..ModelStats::default()
            };
        }
    }

    /// What the checks that need no model conclude about `words` as a new text for `turn`, in the first language.
    /// `address` is the dialogue's style of address. A text that is certainly wrong gives the reason.
    pub fn judge(&self, turn: &Turn, words: &str, address: &str) -> Result<Verdict, Rejection> {
        let verifier = &self.verifiers[0];
        let new = verifier.verify(turn, words, address)?;
        Ok(verifier.judge().compare(&verifier.encoder, [turn, &new], address)?.verdict)
    }

    /// Estimates the requests and tokens for the dialogues of `range`. No request is sent.
    pub fn estimate(&self, range: Range<u64>) -> Result<Estimate> {
        model_run::estimate(range, |index| self.make(None, index))
    }

    /// Generates the dialogues of `range`. `write` is called for each index in order, with one dialogue per language.
    pub fn run(
        &self,
        model: &ModelClient,
        range: Range<u64>,
        write: impl FnMut(&[Dialogue]) -> Result<()>,
    ) -> Result<RunOutcome> {
        model_run::run(model, range, &self.method_settings.ask_settings, |index| self.make(Some(model), index), write)
    }
}
