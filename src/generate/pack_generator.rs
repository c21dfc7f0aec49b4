//! Uses a model to write the rows of a pack. The offline generator can then use the pack without a model.

use serde_json::json;

use super::job::{AskSettings, Estimate, ModelJob, Purpose, Query, ReadBackAbility, numbered_line, numbered_shape};
use super::model_stats::ModelStats;
use super::readback::{LikelihoodTest, ReadBack};
use super::retry::{Candidates, WritingTask};
use super::speaker::Original;
use super::verify::is_too_long;
use super::{user_sentences, workers};
use crate::dialogue::Speaker;
use crate::io::fold;
use crate::model::{Candidate, LineShape, ModelClient, Prompts, ReplyShape, Stop};
use crate::nlg::{CompiledPack, Pack, RowRequest, without_placeholders};
use crate::nlu::{MentionFinder, Rejection, is_foreign};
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
    /// It is set if each batch is one sentence of the user, written in several ways.
    mentions: Option<MentionFinder<'a>>,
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

fn words(wording: &str) -> Vec<String> {
    let lower = text::match_key(&without_placeholders(wording));
    text::words(&lower).into_iter().map(|range| lower[range].to_owned()).collect()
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
        (pack, compiled): (&'a Pack, &'a CompiledPack),
        schema: &'a Schema,
        count: usize,
        run: (&'a Prompts, &'a AskSettings, u64),
    ) -> Result<Self> {
        let requests = pack.user_sentence_requests(schema)?.into_iter();
        let row_requests = requests.flat_map(|request| std::iter::repeat_n(request, count)).collect();
        let mentions = Some(MentionFinder::new(schema, compiled));
        Ok(Self { batch_size: count, mentions, ..Self::new(pack, schema, None, row_requests, run) })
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
            mentions: None,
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
        let new = new.as_str();
        let digits = |text: &str| without_placeholders(text).chars().filter(|c| c.is_numeric()).count();
        let (before, after) = (words(old), words(new));
        let foreign = match translates {
            // A name, or a short phrase, may be the same in both languages.
            true => {
                !row_request.is_value()
                    && after.len() > 2
                    && 2 * after.iter().filter(|word| before.contains(word)).count() > after.len()
            }
            false => is_foreign(&self.pack.language, &after, |word| {
                self.known.contains(word) || before.iter().any(|own| own == word)
            }),
        };
        let adds_value = self.mentions.as_ref().is_some_and(|mentions| {
            user_sentences::adds_value(row_request, new, (self.schema, mentions), |word| self.known.contains(word))
        });
        // Not every language marks a question, and a user may ask or tell in either form.
        let changes_form = is_question(new) != is_question(old) && (is_question(new) || !translates);
        let faults = [
            (!row_request.keeps_placeholders(new), Rejection::Placeholder),
            (is_too_long(old, new), Rejection::Length),
            (new.contains(['<', '>', '*', '`', '|']), Rejection::Format),
            (digits(new) > digits(old) || adds_value, Rejection::ValueAdded),
            (!translates && fold(new) == fold(old), Rejection::Unchanged),
            (foreign, Rejection::Language),
            (changes_form && self.mentions.is_none(), Rejection::Acts),
        ];
        faults.into_iter().find(|(holds, _)| *holds).map_or_else(|| Ok(new.into()), |(_, reason)| Err(reason))
    }

    fn ask(&self, job: &mut ModelJob<'_>, lines: &[usize], attempt: u32) -> Result<Vec<Candidate>, Stop> {
        let rows: Vec<&RowRequest> = lines.iter().map(|&at| &self.row_requests[at]).collect();
        let (rng, styles) = (&mut random::stream(&[job.seed, attempt.into()]), &self.prompts.words);
        let mut show = |(row, number): (&&RowRequest, usize)| {
            let styles =
                if row.speaker() == Some(Speaker::User) { &styles.customer_styles } else { &styles.agent_styles };
            json!({"number": number, "meaning": crate::io::tidy(&row.meaning), "conditions": row.conditions(), "text": row.model,
                   "fault": job.fault(lines[number - 1]),
                   "placeholders": row.placeholders(), "style": rng.pick(styles).map_or("", Str::as_str)})
        };
        let shown: Vec<_> = rows.iter().zip(1..).map(&mut show).collect();
        let mut context = match self.mentions {
            Some(_) => user_sentences::context(rows[0], self.schema, rows.len()),
            None => json!({"rows": shown}),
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
            None if self.mentions.is_some() => ("pack-user.txt", Purpose::Write, 2),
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
        let nth = if self.generator.mentions.is_some() { lines[0] % self.generator.batch_size } else { 0 };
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
        Some(ReadBack::of_line("", text, None, meaning).with_likelihood_test(test))
    }

    fn record(&mut self, at: usize, result: Result<String, Rejection>) {
        self.written.extend(result.map(|text| (&self.generator.row_requests[at], text)));
    }
}
