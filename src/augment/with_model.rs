//! A model writes new sentences with new values for each intent, and marks their slots.

use foldhash::HashSet;
use serde_json::json;

use super::run::Augmenter;
use super::screen::UnlabelledValues;
use super::seeds::{same_intent, sentence_key};
use crate::dialogue::record::Dialogue;
use crate::formats::{Entity, Sentence, markup};
use crate::generate::{
    AskSettings, Candidates, Estimate, ModelJob, ModelStats, Original, Purpose, Query, ReadBack, ReadBackAbility,
    TrainingData, Verifier, WritingTask, check_text, numbered_line, numbered_shape, run_in_order,
};
use crate::model::{Candidate, ModelClient, Prompts, ReplyShape, Stop};
use crate::nlu::{Rejection, is_foreign};
use crate::random::{self, Draw, mix};
use crate::schema::hints;
use crate::text::{self, match_key};
use crate::{Error, Result, Str};

/// How many sentences one request asks for, and how many examples it shows.
const BATCH: usize = 10;
const EXAMPLES: usize = 5;

/// The sentences that a model wrote.
#[derive(Default)]
pub(crate) struct Written {
    pub sentences: Vec<Sentence>,
    pub stats: ModelStats,
    /// Why the model stopped early, if it did.
    pub interruption: Option<Error>,
}

/// One request's worth of work: the examples of an intent, and the seed that each new sentence follows.
struct Batch<'a> {
    examples: Vec<&'a Sentence>,
    seeds: Vec<&'a Sentence>,
}

/// Asks a model for sentences.
pub(crate) struct SentenceWriter<'a> {
    augmenter: &'a Augmenter<'a>,
    batches: Vec<Batch<'a>>,
    unlabelled: UnlabelledValues<'a>,
    verifier: Verifier<'a>,
    /// The words of the seeds, as comparison keys.
    vocabulary: HashSet<String>,
    prompts: &'a Prompts,
    ask_settings: &'a AskSettings,
    read_back_ability: ReadBackAbility,
}

/// The name of an entity in a prompt. It includes the role.
fn label(entity: &Entity) -> Str {
    entity.role.as_ref().map_or(entity.slot.clone(), |role| format!("{}.{role}", entity.slot).into())
}

/// `sentence` with its values marked, unless the markup cannot hold its text or labels.
fn marked(sentence: &Sentence) -> Option<String> {
    let simple = |it: &Entity| {
        it.also.is_empty().then(|| Entity { slot: label(it), bytes: it.bytes.clone(), ..Entity::default() })
    };
    markup::write(&sentence.text, &sentence.entities.iter().map(simple).collect::<Option<Vec<_>>>()?)
}

/// `sentence` as the reader sees it: in a service with no name, and with each role as a slot of its own.
fn dialogue(sentence: &Sentence) -> Dialogue {
    let entities = sentence.entities.iter().map(|entity| Entity { slot: label(entity), ..entity.clone() }).collect();
    Sentence { entities, ..sentence.clone() }.dialogue(Str::default(), &Str::default())
}

/// The words of `sentence` outside its values, as comparison keys.
fn carrier_words(sentence: &Sentence) -> Vec<String> {
    let words = text::words(&sentence.text).into_iter();
    let outside = words.filter(|word| !sentence.entities.iter().any(|entity| text::overlap(&entity.bytes, word)));
    outside.map(|word| match_key(&sentence.text[word])).collect()
}

impl Augmenter<'_> {
    /// The seeds, for the reader to learn from.
    pub fn training_data(&self) -> Result<TrainingData> {
        TrainingData::of_seeds(self.seeds.set.sentences.iter().map(dialogue).collect(), &self.seeds.language)
    }
}

impl<'a> SentenceWriter<'a> {
    /// Prepares to ask for `count` sentences of each intent. The seeds of the intent take turns as their models.
    pub fn new(
        augmenter: &'a Augmenter<'a>,
        data: &'a TrainingData,
        count: usize,
        prompts: &'a Prompts,
        ask_settings: &'a AskSettings,
    ) -> Self {
        let (all, suspects) = (&augmenter.seeds.set.sentences, augmenter.suspects());
        let suspects: HashSet<&str> = suspects.iter().map(|suspect| suspect.text.as_str()).collect();
        let mut batches = Vec::new();
        for seeds in all.chunk_by(same_intent) {
            let usable = seeds.iter().filter(|seed| !suspects.contains(seed.text.as_str()) && marked(seed).is_some());
            let usable: Vec<&Sentence> = usable.collect();
            let turns: Vec<&Sentence> = usable.iter().copied().cycle().take(count).collect();
            let examples: Vec<&Sentence> = usable.into_iter().take(EXAMPLES).collect();
            batches.extend(turns.chunks(BATCH).map(|seeds| Batch { examples: examples.clone(), seeds: seeds.into() }));
        }
        Self {
            augmenter,
            batches,
            unlabelled: UnlabelledValues::new(all, &augmenter.lists),
            verifier: data.verifier(),
            vocabulary: all.iter().flat_map(carrier_words).collect(),
            prompts,
            ask_settings,
            read_back_ability: ReadBackAbility::default(),
        }
    }

    /// The number of batches.
    pub fn batches(&self) -> u64 {
        self.batches.len() as u64
    }

    /// Returns the accepted sentences of one batch, and the job that requested them.
    fn batch<'j>(&'j self, model: Option<&'j ModelClient>, at: u64) -> Result<(Vec<Sentence>, ModelJob<'j>), Stop> {
        let seed = mix(self.augmenter.seed, at);
        let mut job = ModelJob::new(model, self.prompts, self.ask_settings, &self.read_back_ability, seed);
        let mut task = SentenceTask { writer: self, batch: &self.batches[at as usize], written: Vec::new() };
        let lines = (0..task.batch.seeds.len()).collect();
        job.write(&mut task, lines)?;
        Ok((task.written, job))
    }

    /// Estimates the requests and tokens. No request is sent.
    pub fn estimate(&self) -> Result<Estimate> {
        let jobs = (0..self.batches()).map(|at| Ok(self.batch(None, at)?.1));
        Ok(Estimate::of(jobs.collect::<Result<_>>()?, self.batches()))
    }

    /// Asks `model` for the sentences, and calls `done` after each batch.
    pub fn run(&self, model: &ModelClient, mut done: impl FnMut() -> Result<()>) -> Result<Written> {
        let (mut sentences, mut stats, mut seen) = (Vec::new(), ModelStats::default(), HashSet::default());
        let min_accepted = self.ask_settings.min_accepted;
        let work = |at: u64| self.batch(Some(model), at).map(|(sentences, job)| (sentences, job.stats));
        let interruption =
            run_in_order(model, 0..self.batches(), self.ask_settings.concurrency, work, |(new, own)| {
                stats.add(own);
                for sentence in new {
                    if seen.insert(sentence_key(&sentence.text)) {
                        sentences.push(sentence);
                    } else {
                        stats.accepted -= 1;
                        stats.reject(Rejection::Unusable);
                    }
                }
                done()?;
                stats.check_accepted(min_accepted, false)
            })?;
        if let Some(cause) = interruption.as_ref().filter(|_| sentences.is_empty()) {
            return Err(cause.clone());
        }
        stats.check_accepted(min_accepted, interruption.is_none())?;
        Ok(Written { sentences, stats, interruption })
    }

    /// The sentence that `line` marks, with the labels of `seed`.
    fn parse(&self, seed: &Sentence, line: &str) -> Result<Sentence, Rejection> {
        let (text, mut entities) = markup::parse(line).map_err(|_| Rejection::Format)?;
        let mut missing: Vec<&Entity> = seed.entities.iter().collect();
        for entity in &mut entities {
            let old =
                missing.remove(missing.iter().position(|old| label(old) == entity.slot).ok_or(Rejection::ValueAdded)?);
            let words = &text[entity.bytes.clone()];
            let is_kept = *words == seed.text[old.bytes.clone()];
            let value = if is_kept { old.value.clone() } else { self.augmenter.seeds.canonical(words).cloned() };
            *entity = Entity { bytes: entity.bytes.clone(), value, ..old.clone() };
        }
        if !missing.is_empty() {
            return Err(Rejection::ValueLost);
        }
        Sentence { text, entities, ..seed.labels() }.normalized().map_err(|_| Rejection::Format)
    }

    /// The checks of a `line` that follows `seed` and that need no model.
    fn check(&self, seed: &Sentence, line: Str) -> Result<Sentence, Rejection> {
        let (seeds, knows) = (self.augmenter.seeds, |word: &str| self.vocabulary.contains(word));
        let original = Original { text: &marked(seed).unwrap_or_default(), is_foreign: false, knows: &knows };
        // A value in brackets at the start of a line looks like the name of a speaker.
        let new = self.parse(seed, &if line.starts_with('[') { line } else { original.without_speaker(line)? })?;
        check_text(&seed.text, &new.text, |old, new| new.chars().count() > 2 * old.chars().count() + 60)?;
        let (before, after) = (carrier_words(seed), carrier_words(&new));
        let numbers = |words: &[String]| words.iter().filter(|word| word.contains(char::is_numeric)).count();
        let is_other_language =
            is_foreign(&seeds.language, &after, knows) || !self.augmenter.scripts.has_main_script_of(&after.concat());
        let faults = [
            (seeds.known.contains(&sentence_key(&new.text)), Rejection::Unchanged),
            (numbers(&after) > numbers(&before) || self.unlabelled.first(&new).is_some(), Rejection::ValueAdded),
            (is_other_language, Rejection::Language),
        ];
        faults.into_iter().find(|(holds, _)| *holds).map_or(Ok(()), |(_, reason)| Err(reason))?;
        self.verifier.check_contradiction([&dialogue(seed).turns[0], &dialogue(&new).turns[0]], "").map(|()| new)
    }
}

/// Writes one batch. The lines of the task are indexes into the seeds of the batch.
struct SentenceTask<'a> {
    writer: &'a SentenceWriter<'a>,
    batch: &'a Batch<'a>,
    written: Vec<Sentence>,
}

impl WritingTask for SentenceTask<'_> {
    type Draft = Sentence;

    fn ask(&mut self, job: &mut ModelJob<'_>, lines: &[usize], attempt: u32) -> Result<Candidates, Stop> {
        let rng = &mut random::stream(&[job.seed, attempt.into(), lines[0] as u64]);
        let text = |at: usize| marked(self.batch.seeds[at]).unwrap_or_default();
        let show = |&at: &usize| {
            let style = rng.pick(&job.prompts.words.customer_styles).map_or("", Str::as_str);
            json!({"number": at + 1, "text": text(at), "style": style, "fault": job.fault(at)})
        };
        let context = json!({
            "lines": lines.iter().map(show).collect::<Vec<_>>(),
            "language": job.prompts.language(&self.writer.augmenter.seeds.language),
            "intent": self.batch.seeds[0].intent,
            "examples": self.batch.examples.iter().filter_map(|example| marked(example)).collect::<Vec<_>>(),
        });
        let sample_reply: String = lines.iter().map(|&at| format!("{}. {1}{1}\n", at + 1, text(at))).collect();
        let query = Query {
            prompt: "augment.txt",
            context,
            shape: ReplyShape::Lines(lines.iter().map(|at| numbered_shape(at + 1, Vec::new())).collect()),
            sample_reply: &sample_reply,
            attempt,
            purpose: Purpose::Write,
            divisible: lines.len() > 1,
        };
        job.ask(query).map(Ok)
    }

    fn verify(&self, at: usize, requested: &[usize], candidate: &Candidate) -> Result<Sentence, Rejection> {
        self.writer.check(self.batch.seeds[at], numbered_line(candidate, at + 1, requested.len() == 1)?)
    }

    fn dry_run_draft(&self, at: usize) -> Result<Sentence, Rejection> {
        Ok(self.batch.seeds[at].clone())
    }

    fn questions(&self, job: &ModelJob<'_>, at: usize, new: &Sentence) -> Option<ReadBack> {
        let seed = self.batch.seeds[at];
        let given =
            |entity: &Entity| format!(" The {} is: {}.", hints::words(&label(entity)), &new.text[entity.bytes.clone()]);
        let meaning = format!(
            "The customer has the intent \"{}\", as in this line, whose details may differ: \"{}\".{}",
            hints::words(&new.intent),
            seed.text,
            new.entities.iter().map(given).collect::<String>()
        );
        let read_back = ReadBack::of_line("", &new.text, None, meaning);
        // The reader does not know whether a new value suits its slot.
        let is_kept = |entity: &Entity| {
            let has_words = |old: &Entity| seed.text[old.bytes.clone()] == new.text[entity.bytes.clone()];
            seed.entities.iter().any(|old| old.slot == entity.slot && has_words(old))
        };
        if job.is_dry_run() || !new.entities.iter().all(is_kept) {
            return Some(read_back);
        }
        read_back.unless_clear([&dialogue(seed).turns[0], &dialogue(new).turns[0]], "", &self.writer.verifier, job)
    }

    fn record(&mut self, _: usize, result: Result<Sentence, Rejection>) {
        self.written.extend(result);
    }
}
