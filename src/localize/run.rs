//! The second pass, in which a pack, people or a model write the text of each dialogue.

use std::borrow::Cow;
use std::collections::HashSet;

use serde::Serialize;

use super::Localizer;
use super::dialogue::LocalDialogue;
use super::translate::Translation;
use crate::dialogue::record::Dialogue;
use crate::formats::{Corpus, Numbered};
use crate::generate::{
    self, AskSettings, Estimate, ModelJob, ModelStats, ReadBackAbility, RunCounts, RunOutcome, Verifier,
};
use crate::model::{ModelClient, Prompts, Stop};
use crate::nlu::Origin;
use crate::random::mix_text;
use crate::schema::{Schema, date};
use crate::{Result, Str};

/// How many dialogues are in memory while a model translates.
const BATCH: usize = 1000;
/// How many dialogues an estimate is based on.
const DRY_RUNS: usize = 100;
/// The reader learns from the pack's text for this many dialogues. There is no reader if that has fewer turns than this.
const READER_DIALOGUES: usize = 400;
const MIN_READER_TURNS: usize = 500;

/// A dialogue that could not be localized completely.
#[derive(Clone, Debug, Serialize)]
pub struct LeftOut {
    /// Its file and line.
    pub place: String,
    /// Its id.
    pub dialogue_id: Str,
    /// Why it was left out.
    pub reason: String,
}

/// The result of localizing one dialogue.
pub type Localized = Result<Dialogue, LeftOut>;

/// Counts the dialogues that are written, and rejects duplicate ids.
struct OutputCounter<T> {
    counts: RunCounts,
    ids: HashSet<u64>,
    take: T,
}

impl<T: FnMut(Localized) -> Result<()>> OutputCounter<T> {
    fn new(take: T) -> Self {
        Self { counts: RunCounts::default(), ids: HashSet::new(), take }
    }

    fn add(&mut self, (place, original): &Numbered, outcome: Result<Dialogue, String>) -> Result<()> {
        let id = &original.dialogue_id;
        let fresh = |dialogue: Dialogue| self.ids.insert(mix_text(0, id)).then_some(dialogue);
        let outcome =
            outcome.map(fresh).and_then(|fresh| fresh.ok_or_else(|| "an earlier dialogue has the same id".into()));
        outcome.iter().for_each(|dialogue| self.counts.count(dialogue));
        (self.take)(outcome.map_err(|reason| LeftOut { place: place.to_string(), dialogue_id: id.clone(), reason }))
    }
}

impl Localizer {
    /// The schema with `today` set to the date of `dialogue`.
    fn dated(&self, dialogue: &Dialogue) -> Cow<'_, Schema> {
        match dialogue.today.as_deref().and_then(date).filter(|today| *today != self.schema.today) {
            Some(today) => Cow::Owned(Schema { today, ..self.schema.clone() }),
            None => Cow::Borrowed(&self.schema),
        }
    }

    fn offline(
        &self,
        localize: impl Fn(&LocalDialogue<'_>) -> Result<Dialogue, String>,
        take: impl FnMut(Localized) -> Result<()>,
    ) -> Result<RunCounts> {
        let mut counter = OutputCounter::new(take);
        for read in Corpus::open(&self.settings.corpus)? {
            let read = read?;
            counter.add(
                &read,
                LocalDialogue::new(self, &self.dated(&read.1), &read.1).and_then(|local| localize(&local)),
            )?;
        }
        Ok(counter.counts)
    }

    /// Realizes each turn from the pack. `take` gets each dialogue, in order.
    pub fn by_pack(&self, take: impl FnMut(Localized) -> Result<()>) -> Result<RunCounts> {
        self.offline(|local| local.build(|at| local.realize(at)), take)
    }

    /// Inserts the local values and keeps the rest of each turn untranslated, for a sheet that people translate.
    pub fn for_people(&self, take: impl FnMut(Localized) -> Result<()>) -> Result<RunCounts> {
        let localize = |local: &LocalDialogue<'_>| {
            let renamed = local.renamed();
            local.build(|at| {
                local.draft(at, &renamed).map(|draft| draft.turn).or_else(|why| local.realize(at).or(Err(why)))
            })
        };
        self.offline(localize, take)
    }

    /// A verifier that has learned the pack's words for the labels of the first dialogues, if the pack has enough.
    fn verifier(&self) -> Result<Option<Verifier<'_>>> {
        let (mut samples, mut count) = (Vec::new(), 0);
        for read in Corpus::open(&self.settings.corpus)? {
            let original = read?.1;
            let schema = self.dated(&original);
            let Ok(local) = LocalDialogue::new(self, &schema, &original) else { continue };
            let turns = Vec::from_iter((0..original.turns.len()).filter_map(|at| local.realize(at).ok()));
            let style = local.realizer.address().map(|name| ("address".into(), name)).into_iter().collect();
            count += turns.len();
            samples.push((Cow::Owned(Dialogue { style, turns, ..Dialogue::default() }), Origin::Generated));
            if samples.len() == READER_DIALOGUES {
                break;
            }
        }
        Ok((count >= MIN_READER_TURNS).then(|| Verifier::new(&self.schema, &self.compiled, samples)))
    }

    /// Asks a model to translate each turn. If no translation of a turn is accepted, the turn is realized from the
    /// pack.
    pub fn by_model(
        &self,
        (model, prompts, ask_settings): (&ModelClient, &Prompts, &AskSettings),
        take: impl FnMut(Localized) -> Result<()>,
    ) -> Result<RunOutcome> {
        let (mut corpus, mut counter) = (Corpus::open(&self.settings.corpus)?, OutputCounter::new(take));
        let (mut stats, mut interruption, read_back_ability) =
            (ModelStats::default(), None, ReadBackAbility::default());
        let verifier = self.verifier()?;
        while interruption.is_none() {
            let batch: Vec<Numbered> = corpus.by_ref().take(BATCH).collect::<Result<_>>()?;
            if batch.is_empty() {
                break;
            }
            let work = |index: u64| {
                let (read, mut job) =
                    (&batch[index as usize], ModelJob::new(Some(model), prompts, ask_settings, &read_back_ability, 0));
                self.translate(&read.1, verifier.as_ref(), &mut job).map(|outcome| (read, outcome, job.stats))
            };
            interruption = generate::run_in_order(
                model,
                0..batch.len() as u64,
                ask_settings.concurrency,
                work,
                |(read, outcome, own)| {
                    stats.add(own);
                    stats.check_accepted(ask_settings.min_accepted, false)?;
                    counter.add(read, outcome)
                },
            )?;
        }
        stats.check_accepted(ask_settings.min_accepted, interruption.is_none())?;
        Ok(RunOutcome { counts: counter.counts, stats, interruption, implied_schema: None })
    }

    /// Estimates the requests and tokens of a translation. No request is sent.
    pub fn estimate(&self, prompts: &Prompts, ask_settings: &AskSettings) -> Result<Estimate> {
        let read_back_ability = ReadBackAbility::default();
        let dry_run = |read: Result<Numbered>| {
            let mut job = ModelJob::new(None, prompts, ask_settings, &read_back_ability, 0);
            _ = self.translate(&read?.1, None, &mut job)?;
            Ok(job)
        };
        let own = Corpus::open(&self.settings.corpus)?
            .filter(|read| read.as_ref().map_or(true, |(_, dialogue)| self.source.has(dialogue)));
        let spread = own.step_by((self.dialogues as usize).div_ceil(DRY_RUNS));
        Ok(Estimate::of(spread.map(dry_run).collect::<Result<_>>()?, self.dialogues))
    }

    fn translate(
        &self,
        dialogue: &Dialogue,
        verifier: Option<&Verifier<'_>>,
        job: &mut ModelJob<'_>,
    ) -> Result<Result<Dialogue, String>, Stop> {
        let schema = self.dated(dialogue);
        let local = match LocalDialogue::new(self, &schema, dialogue) {
            Ok(local) => local,
            Err(why) => return Ok(Err(why)),
        };
        let renamed = local.renamed();
        let drafts: Vec<_> = (0..dialogue.turns.len()).map(|at| local.draft(at, &renamed)).collect();
        // Do not pay for a dialogue that would be left out even with a perfect translation.
        let untranslated = |at: usize| {
            drafts[at].as_ref().map(|draft| draft.turn.clone()).or_else(|why| local.realize(at).or(Err(why.clone())))
        };
        if let Err(why) = local.build(untranslated) {
            return Ok(Err(why));
        }
        job.seed = local.seed;
        let turns = Translation::run(job, (self, verifier), &local, drafts)?;
        Ok(local.build(|at| {
            turns[at].clone().or_else(|reason| {
                local.realize(at).map_err(|why| format!("the model's translation was rejected ({reason}), and {why}"))
            })
        }))
    }
}
