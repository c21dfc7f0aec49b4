//! Uses a model to write the rows of a pack. The offline generator can then use the pack without a model.

use serde_json::{Value, json};

use super::job::{AskSettings, Estimate, ModelJob, Purpose, Query, ReadBackAbility, numbered_line, numbered_shape};
use super::model_stats::ModelStats;
use super::readback::{LikelihoodTest, ReadBack};
use super::retry::{Candidates, WritingTask};
use super::speaker::Original;
use super::training::TrainingData;
use super::verify::{Verifier, check_text, is_too_long};
use super::workers;
use crate::dialogue::Speaker;
use crate::io::{fold, tidy};
use crate::model::{Candidate, LineShape, ModelClient, Prompts, ReplyShape, Stop};
use crate::nlg::{Pack, RowRequest, SampleTurns, without_placeholders};
use crate::nlu::Rejection;
use crate::random::{self, Draw, mix};
use crate::schema::Schema;
use crate::text::{self, is_question};
use crate::{Error, Result, Str};

/// How many rows one request asks for, if they are different sentences.
const BATCH: usize = 12;

/// A row, and the model's text for it.
type FilledRow<'a> = (&'a RowRequest, String);

/// Asks a model for new or translated rows of a pack.
pub struct PackGenerator<'a> {
    pack: &'a Pack,
    schema: &'a Schema,
    /// The empty rows to translate. It is `None` when templates are added to an existing pack.
    scaffold: Option<Pack>,
    row_requests: Vec<RowRequest>,
    /// How many rows a batch has.
    batch_size: usize,
    /// Whether each batch is one sentence of the user, written in several ways.
    repeats_sentence: bool,
    /// The reader, and the turns that it judges. A translation has none, because the pack cannot yet say its rows.
    reader: Option<(Verifier<'a>, SampleTurns<'a>)>,
    known: std::collections::HashSet<String>,
    prompts: &'a Prompts,
    ask_settings: &'a AskSettings,
    read_back_ability: ReadBackAbility,
    seed: u64,
}

/// A pack with the rows that a model wrote.
#[derive(Debug)]
pub struct GeneratedPack {
    /// The pack.
    pub pack: Pack,
    /// How many of the requested rows were accepted.
    pub stats: ModelStats,
    /// Why the pack is incomplete, if it is: a cap, an unavailable model, or templates that are still missing.
    pub incomplete: Option<Error>,
}

/// The variables of `pack-user.txt` for `count` sentences like `request`.
fn sentence_context(request: &RowRequest, schema: &Schema, count: usize) -> Value {
    let service = request.service(schema).map(|service| &schema.services[service]);
    let slot = service.zip(request.slot).map(|(service, slot)| &service.slots[slot]);
    let value = slot.map(|slot| {
        let description = if slot.description.is_empty() { &slot.name } else { &slot.description };
        json!({"description": tidy(description), "example": slot.pool.listed().first().map(|value| tidy(value))})
    });
    json!({
        "service": service.map(|service| tidy(if service.description.is_empty() { &service.name } else { &service.description })),
        "meaning": tidy(&request.meaning), "text": request.model, "placeholders": request.placeholders(),
        "value": value, "count": count,
    })
}

/// Whether most words of the translation `new` are words of its original. A short phrase may be the same in both.
fn is_untranslated(old: &str, new: &str) -> bool {
    let [before, after] = [old, new].map(|template| {
        let lower = text::match_key(&without_placeholders(template));
        Vec::from_iter(text::words(&lower).into_iter().map(|range| lower[range].to_owned()))
    });
    after.len() > 2 && 2 * after.iter().filter(|word| before.contains(word)).count() > after.len()
}

impl<'a> PackGenerator<'a> {
    /// Prepares to add `count` templates for each sentence that `pack` has for the services of `schema`. With `core`,
    /// the sentences that all services share are included.
    pub fn grow(
        pack: &'a Pack,
        schema: &'a Schema,
        (count, core): (usize, bool),
        run: (&'a Prompts, &'a AskSettings, u64),
    ) -> Result<Self> {
        let row_requests = pack.paraphrase_requests(schema, count, core)?;
        Ok(Self::new(pack, schema, None, row_requests, run))
    }

    /// Prepares to add `count` templates for each sentence of the user that has words of a service of `schema`.
    pub fn user_sentences(
        pack: &'a Pack,
        schema: &'a Schema,
        count: usize,
        run: (&'a Prompts, &'a AskSettings, u64),
    ) -> Result<Self> {
        let requests = pack.user_sentence_requests(schema)?.into_iter();
        let row_requests = requests.flat_map(|request| std::iter::repeat_n(request, count)).collect();
        Ok(Self { batch_size: count, repeats_sentence: true, ..Self::new(pack, schema, None, row_requests, run) })
    }

    /// Has a reader judge the new templates. It learns from `data`, which must be generated from this pack.
    pub(crate) fn with_reader(self, data: &'a TrainingData) -> Result<Self> {
        let samples = SampleTurns::new(self.pack, &data.schema, &data.compiled)?;
        Ok(Self { reader: Some((data.verifier(), samples)), ..self })
    }

    /// Prepares to translate all rows that `pack` lacks for `schema`. The pack may be empty.
    pub fn translate(pack: &'a Pack, schema: &'a Schema, run: (&'a Prompts, &'a AskSettings, u64)) -> Result<Self> {
        let (scaffold, row_requests) = pack.translation_requests(schema)?;
        if row_requests.is_empty() {
            return Err(Error::new(format!(
                "`{}` can say all of this already; for more wordings, use `pack grow`",
                pack.language
            )));
        }
        Ok(Self::new(pack, schema, Some(scaffold), row_requests, run))
    }

    fn new(
        pack: &'a Pack,
        schema: &'a Schema,
        scaffold: Option<Pack>,
        row_requests: Vec<RowRequest>,
        (prompts, ask_settings, seed): (&'a Prompts, &'a AskSettings, u64),
    ) -> Self {
        let (known, read_back_ability) = (pack.vocabulary(), ReadBackAbility::default());
        Self {
            pack,
            schema,
            scaffold,
            row_requests,
            batch_size: BATCH,
            repeats_sentence: false,
            reader: None,
            known,
            prompts,
            ask_settings,
            read_back_ability,
            seed,
        }
    }

    /// The number of batches of rows.
    pub fn batches(&self) -> u64 {
        self.row_requests.len().div_ceil(self.batch_size) as u64
    }

    fn check(&self, row_request: &RowRequest, new: Str) -> Result<String, Rejection> {
        let (old, translates) = (row_request.model.as_str(), self.scaffold.is_some());
        let original = Original { text: old, is_foreign: translates, knows: &|word| self.known.contains(word) };
        let new = original.without_speaker(new)?;
        if !row_request.keeps_placeholders(&new) {
            return Err(Rejection::Placeholder);
        } else if !translates && fold(&new) == fold(old) {
            return Err(Rejection::Unchanged);
        }
        check_text(old, &new, is_too_long)?;
        if let Some((verifier, samples)) = &self.reader {
            let [before, after] = [old, &new].map(|template| samples.turn(row_request, template));
            return verifier.verify(&before, &after.utterance, samples.address(row_request)).map(|_| new.into());
        }
        let digits = |text: &str| without_placeholders(text).chars().filter(|c| c.is_numeric()).count();
        let faults = [
            (digits(&new) > digits(old), Rejection::ValueAdded),
            (translates && !row_request.is_value() && is_untranslated(old, &new), Rejection::Language),
            // Not every language marks a question, so a missing mark is no fault.
            (is_question(&new) && !is_question(old), Rejection::Acts),
        ];
        faults.into_iter().find(|(holds, _)| *holds).map_or_else(|| Ok(new.into()), |(_, reason)| Err(reason))
    }

    fn ask(&self, job: &mut ModelJob<'_>, lines: &[usize], attempt: u32) -> Result<Vec<Candidate>, Stop> {
        let rows: Vec<&RowRequest> = lines.iter().map(|&at| &self.row_requests[at]).collect();
        let (rng, styles) = (&mut random::stream(&[job.seed, attempt.into()]), &self.prompts.words);
        let mut show = |(row, number): (&&RowRequest, usize)| {
            let styles =
                if row.speaker() == Some(Speaker::User) { &styles.customer_styles } else { &styles.agent_styles };
            json!({"number": number, "meaning": tidy(&row.meaning), "conditions": row.conditions(), "text": row.model,
                   "fault": job.fault(lines[number - 1]),
                   "placeholders": row.placeholders(), "style": rng.pick(styles).map_or("", Str::as_str)})
        };
        let shown: Vec<_> = rows.iter().zip(1..).map(&mut show).collect();
        let mut context = match self.repeats_sentence {
            true => sentence_context(rows[0], self.schema, rows.len()),
            false => json!({"rows": shown}),
        };
        context["language"] = json!(self.prompts.language(&self.pack.language));
        let shape = ReplyShape::Lines(
            rows.iter()
                .zip(1..)
                .map(|(row, number)| LineShape {
                    like: row.model.as_str().into(),
                    ..numbered_shape(number, row.placeholders())
                })
                .collect(),
        );
        // A translation may be in a script that takes far more tokens.
        let (prompt, purpose, times) = match self.scaffold {
            Some(_) => ("pack-translate.txt", Purpose::Translate, 3),
            None if self.repeats_sentence => ("pack-user.txt", Purpose::Write, 2),
            None => ("pack-grow.txt", Purpose::Write, 1),
        };
        let like = rows.iter().map(|row| format!("1. {}\n", row.model)).collect::<String>().repeat(times);
        job.ask(Query { prompt, context, shape, sample_reply: &like, attempt, purpose, divisible: rows.len() > 1 })
    }

    /// Returns the accepted rows of one batch, and the job that requested them.
    fn batch<'j>(
        &'j self,
        model: Option<&'j ModelClient>,
        at: u64,
    ) -> Result<(Vec<FilledRow<'j>>, ModelJob<'j>), Stop> {
        let mut job =
            ModelJob::new(model, self.prompts, self.ask_settings, &self.read_back_ability, mix(self.seed, at));
        let mut task = RowTask { generator: self, written: Vec::new() };
        job.write(
            &mut task,
            (0..self.row_requests.len()).skip(at as usize * self.batch_size).take(self.batch_size).collect(),
        )?;
        Ok((task.written, job))
    }

    /// Estimates the requests and tokens. No request is sent.
    pub fn estimate(&self) -> Result<Estimate> {
        let jobs = (0..self.batches()).map(|at| Ok(self.batch(None, at)?.1));
        Ok(Estimate::of(jobs.collect::<Result<_>>()?, self.batches()))
    }

    /// Asks `model` for the rows, and calls `done` after each batch.
    pub fn run(&self, model: &ModelClient, mut done: impl FnMut()) -> Result<GeneratedPack> {
        let (mut written, mut stats) = (Vec::new(), ModelStats::default());
        let work = |at: u64| self.batch(Some(model), at).map(|(rows, job)| (rows, job.stats));
        let cap =
            workers::run_in_order(model, 0..self.batches(), self.ask_settings.concurrency, work, |(rows, own)| {
                written.extend(rows);
                stats.add(own);
                done();
                stats.check_accepted(self.ask_settings.min_accepted, false)
            })?;
        if let Some(cap) = cap.as_ref().filter(|_| written.is_empty()) {
            return Err(cap.clone());
        }
        let (pack, count, incomplete) = match &self.scaffold {
            Some(scaffold) => self.pack.translated(self.schema, scaffold.clone(), written)?,
            None => self.pack.with_paraphrases(self.schema, written).map(|(pack, count)| (pack, count, None))?,
        };
        (count as u64..stats.accepted).for_each(|_| stats.reject(Rejection::Unusable));
        stats.accepted = count as u64;
        stats.check_accepted(self.ask_settings.min_accepted, cap.is_none())?;
        Ok(GeneratedPack { pack, stats, incomplete: cap.or(incomplete) })
    }
}

/// Writes one batch of rows. The lines of the task are indexes into the generator's row requests.
struct RowTask<'a> {
    generator: &'a PackGenerator<'a>,
    written: Vec<FilledRow<'a>>,
}

impl WritingTask for RowTask<'_> {
    type Draft = String;

    fn ask(&mut self, job: &mut ModelJob<'_>, lines: &[usize], attempt: u32) -> Result<Candidates, Stop> {
        // The rows of one sentence have the same prompt, so each needs its own attempts to get another reply.
        let nth = if self.generator.repeats_sentence { lines[0] % self.generator.batch_size } else { 0 };
        let attempt = attempt + nth as u32 * job.ask_settings.attempts;
        self.generator.ask(job, lines, attempt).map(Ok)
    }

    fn verify(&self, at: usize, requested: &[usize], candidate: &Candidate) -> Result<String, Rejection> {
        let number = 1 + requested.iter().take_while(|&&other| other != at).count();
        self.generator.check(&self.generator.row_requests[at], numbered_line(candidate, number, requested.len() == 1)?)
    }

    fn dry_run_draft(&self, at: usize) -> Result<String, Rejection> {
        Ok(self.generator.row_requests[at].model.clone())
    }

    fn questions(&self, job: &ModelJob<'_>, at: usize, text: &String) -> Option<ReadBack> {
        let row = &self.generator.row_requests[at];
        // A name or a fragment has no speaker and no meaning of its own, so it is not read back.
        let test = LikelihoodTest::new([&row.model, text], row.speaker()?, &row.meaning, job.prompts);
        let meaning = format!("{} As in: {}", row.meaning, row.model);
        let read_back = ReadBack::of_line("", text, None, meaning).with_likelihood_test(test);
        let Some((verifier, samples)) = &self.generator.reader else { return Some(read_back) };
        let turns = [&samples.turn(row, &row.model), &samples.turn(row, text)];
        read_back.required().unless_clear(turns, samples.address(row), verifier, job)
    }

    fn record(&mut self, at: usize, result: Result<String, Rejection>) {
        self.written.extend(result.map(|text| (&self.generator.row_requests[at], text)));
    }
}
