//! A model writes rows of a pack once, for the offline engine to use for ever.

use serde_json::json;

use super::job::{
    AskSettings, Estimate, ModelJob, Purpose, Query, ReadBackAbility, numbered_line, numbered_shape, passing,
};
use super::model_stats::ModelStats;
use super::readback::{LikelihoodTest, ReadBack};
use super::speaker::Original;
use super::verify::is_too_long;
use super::workers;
use crate::dialogue::Speaker;
use crate::io::fold;
use crate::model::{Candidate, LineShape, Model, Prompts, ReplyShape, Stop};
use crate::nlg::{CompiledPack, Pack, RowRequest, without_placeholders};
use crate::nlu::{Rejection, is_foreign};
use crate::random::{self, Draw, mix};
use crate::schema::Schema;
use crate::text::{self, is_question};
use crate::{Error, Result, Str};

/// How many rows one request asks for.
const BATCH: usize = 12;

/// A row, and the model's text for it.
type FilledRow<'a> = (&'a RowRequest, String);

/// The rows that a model is to write for a pack.
pub struct PackGenerator<'a> {
    pack: &'a Pack,
    schema: &'a Schema,
    /// The blank rows of a translation. A pack that grows has none.
    scaffold: Option<Pack>,
    commissions: Vec<RowRequest>,
    known: std::collections::HashSet<String>,
    prompts: &'a Prompts,
    ask_settings: &'a AskSettings,
    read_back_ability: ReadBackAbility,
    seed: u64,
}

/// A pack with a model's rows in it.
#[derive(Debug)]
pub struct GeneratedPack {
    /// The pack.
    pub pack: Pack,
    /// What became of the rows that were asked for.
    pub review: ModelStats,
    /// Why it is not all that was asked for: a cap, an unavailable model, or what it still cannot say.
    pub lacks: Option<Error>,
}

fn words(wording: &str) -> Vec<String> {
    let lower = text::lower(&without_placeholders(wording));
    text::words(&lower).into_iter().map(|range| lower[range].to_owned()).collect()
}

impl<'a> PackGenerator<'a> {
    /// `count` more wordings of each sentence that `pack` has for the services of `schema`, and with
    /// `core`, of those that serve any service.
    pub fn grow(
        pack: &'a Pack,
        schema: &'a Schema,
        (count, core): (usize, bool),
        (prompts, ask_settings, seed): (&'a Prompts, &'a AskSettings, u64),
    ) -> Result<Self> {
        CompiledPack::new(pack, schema, &[])?;
        let commissions = pack.to_grow(schema, count, core)?;
        Ok(Self {
            pack,
            schema,
            scaffold: None,
            commissions,
            known: pack.vocabulary(),
            prompts,
            ask_settings,
            read_back_ability: ReadBackAbility::default(),
            seed,
        })
    }

    /// All that `pack`, which may be empty, cannot yet say about `schema`.
    pub fn translate(
        pack: &'a Pack,
        schema: &'a Schema,
        (prompts, ask_settings, seed): (&'a Prompts, &'a AskSettings, u64),
    ) -> Result<Self> {
        let (scaffold, commissions) = pack.to_translate(schema)?;
        if commissions.is_empty() {
            return Err(Error::new(format!(
                "`{}` can say all of this already; for more wordings, use `pack grow`",
                pack.language
            )));
        }
        Ok(Self {
            pack,
            schema,
            scaffold: Some(scaffold),
            commissions,
            known: pack.vocabulary(),
            prompts,
            ask_settings,
            read_back_ability: ReadBackAbility::default(),
            seed,
        })
    }

    /// How many batches of rows there are.
    pub fn batches(&self) -> u64 {
        self.commissions.len().div_ceil(BATCH) as u64
    }

    fn check(&self, commission: &RowRequest, new: Str) -> Result<String, Rejection> {
        let (old, translates) = (commission.model.as_str(), self.scaffold.is_some());
        let original = Original { text: old, is_foreign: translates, knows: &|word| self.known.contains(word) };
        let new = original.without_speaker(new)?;
        let new = new.as_str();
        let digits = |text: &str| without_placeholders(text).chars().filter(|c| c.is_numeric()).count();
        let (before, after) = (words(old), words(new));
        let foreign = match translates {
            // A name, or a short phrase, may be the same in both languages.
            true => {
                !commission.is_value()
                    && after.len() > 2
                    && 2 * after.iter().filter(|word| before.contains(word)).count() > after.len()
            }
            false => is_foreign(&self.pack.language, &after, |word| {
                self.known.contains(word) || before.iter().any(|own| own == word)
            }),
        };
        let faults = [
            (!commission.keeps_placeholders(new), Rejection::Placeholder),
            (is_too_long(old, new), Rejection::Length),
            (new.contains(['<', '>', '*', '`', '|']), Rejection::Format),
            (digits(new) > digits(old), Rejection::ValueAdded),
            (!translates && fold(new) == fold(old), Rejection::Unchanged),
            (foreign, Rejection::Language),
            // Not every language marks a question.
            (is_question(new) != is_question(old) && (is_question(new) || !translates), Rejection::Acts),
        ];
        faults.into_iter().find(|(holds, _)| *holds).map_or_else(|| Ok(new.into()), |(_, reason)| Err(reason))
    }

    fn ask(&self, job: &mut ModelJob<'_>, rows: &[&RowRequest], attempt: u32) -> Result<Vec<Candidate>, Stop> {
        let (rng, styles) = (&mut random::stream(&[job.seed, attempt.into()]), &self.prompts.words);
        let mut show = |(row, number): (&&RowRequest, usize)| {
            let styles =
                if row.speaker() == Some(Speaker::User) { &styles.customer_styles } else { &styles.agent_styles };
            json!({"number": number, "meaning": crate::io::tidy(&row.meaning), "conditions": row.conditions(), "text": row.model,
                   "placeholders": row.placeholders(), "style": rng.pick(styles).map_or("", Str::as_str)})
        };
        let shown: Vec<_> = rows.iter().zip(1..).map(&mut show).collect();
        let context = json!({"language": self.prompts.language(&self.pack.language), "rows": shown});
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
            None => ("pack-grow.txt", Purpose::Write, 1),
        };
        let like = rows.iter().map(|row| format!("1. {}\n", row.model)).collect::<String>().repeat(times);
        job.ask(Query { prompt, context, shape, like: &like, attempt, purpose, divisible: rows.len() > 1 })
    }

    /// The rows of one batch that pass, and the job that got them.
    fn batch<'j>(&'j self, model: Option<&'j Model>, at: u64) -> Result<(Vec<FilledRow<'j>>, ModelJob<'j>), Stop> {
        let mut job =
            ModelJob::new(model, self.prompts, self.ask_settings, &self.read_back_ability, mix(self.seed, at));
        let mut open: Vec<&RowRequest> = self.commissions.iter().skip(at as usize * BATCH).take(BATCH).collect();
        job.review.asked = open.len() as u64;
        let mut written = Vec::new();
        for attempt in 0..self.ask_settings.attempts {
            let size = if attempt == 0 && !self.ask_settings.one_at_a_time { BATCH } else { 1 };
            let mut pools = Vec::new();
            for rows in open.chunks(size) {
                let candidates = self.ask(&mut job, rows, attempt)?;
                for (&row, number) in rows.iter().zip(1..) {
                    let check =
                        |candidate: &Candidate| self.check(row, numbered_line(candidate, number, rows.len() == 1)?);
                    pools.push((
                        row,
                        if job.is_rehearsal() { Ok(vec![row.model.clone()]) } else { passing(&candidates, check) },
                    ));
                }
            }
            // A name or a fragment has no speaker, and says nothing by itself.
            let read = |row: &&RowRequest, text: &String| {
                let reading = ReadBack::of_line("", text, None, format!("{} As in: {}", row.meaning, row.model));
                Some(reading.with(LikelihoodTest::new([&row.model, text], row.speaker()?, &row.meaning, self.prompts)))
            };
            let mut passed: Vec<FilledRow<'_>> = Vec::new();
            for (row, chosen) in job.select(pools, read)? {
                chosen.map_or_else(|reason| job.review.reject(reason), |text| passed.push((row, text)));
            }
            open.retain(|row| !passed.iter().any(|(own, _)| std::ptr::eq(*own, *row)));
            written.extend(passed);
        }
        job.review.accepted = written.len() as u64;
        Ok((written, job))
    }

    /// What it would take. No model is asked.
    pub fn estimate(&self) -> Result<Estimate> {
        let jobs = (0..self.batches()).map(|at| Ok(self.batch(None, at)?.1));
        Ok(Estimate::of(jobs.collect::<Result<_>>()?, self.batches()))
    }

    /// Has `model` write the rows, and calls `done` after each batch.
    pub fn run(&self, model: &Model, mut done: impl FnMut()) -> Result<GeneratedPack> {
        let (mut written, mut review) = (Vec::new(), ModelStats::default());
        let work = |at: u64| self.batch(Some(model), at).map(|(rows, job)| (rows, job.review));
        let cap =
            workers::run_in_order(model, 0..self.batches(), self.ask_settings.concurrency, work, |(rows, own)| {
                written.extend(rows);
                review.add(own);
                done();
                review.judge(self.ask_settings.min_accepted, false)
            })?;
        if let Some(cap) = cap.as_ref().filter(|_| written.is_empty()) {
            return Err(cap.clone());
        }
        let (pack, count, lacks) = match &self.scaffold {
            Some(scaffold) => self.pack.translated(self.schema, scaffold.clone(), written)?,
            None => self.pack.grown(self.schema, written).map(|(pack, count)| (pack, count, None))?,
        };
        (count as u64..review.accepted).for_each(|_| review.reject(Rejection::Unusable));
        review.accepted = count as u64;
        review.judge(self.ask_settings.min_accepted, cap.is_none())?;
        Ok(GeneratedPack { pack, review, lacks: cap.or(lacks) })
    }
}
