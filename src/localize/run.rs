//! The second pass, in which a pack, people or a model word each dialogue.

use std::borrow::Cow;
use std::collections::HashSet;

use serde::Serialize;

use super::Localizer;
use super::dialogue::LocalDialogue;
use super::translate::Translation;
use crate::dialogue::record::Dialogue;
use crate::formats::{Corpus, Numbered};
use crate::generate::{self, AskSettings, Estimate, ModelJob, ModelStats, ReadBackAbility, RunCounts, RunOutcome};
use crate::model::{Model, Prompts, Stop};
use crate::random::mix_text;
use crate::schema::{Schema, date};
use crate::{Result, Str};

/// How many dialogues are in memory while a model works, and how many an estimate rests on.
const BATCH: usize = 1000;
const DRY_RUNS: usize = 100;

/// A dialogue that cannot be brought across whole.
#[derive(Clone, Debug, Serialize)]
pub struct LeftOut {
    /// Its file and line.
    pub place: String,
    /// Its name.
    pub dialogue_id: Str,
    /// Why.
    pub reason: String,
}

/// What became of a dialogue.
pub type Localized = Result<Dialogue, LeftOut>;

/// Counts what is written, and lets no id through twice.
struct OutputCounter<T> {
    counts: RunCounts,
    ids: HashSet<u64>,
    take: T,
}

impl<T: FnMut(Localized) -> Result<()>> OutputCounter<T> {
    fn new(take: T) -> Self {
        Self { counts: RunCounts::default(), ids: HashSet::new(), take }
    }

    fn enter(&mut self, (place, original): &Numbered, outcome: Result<Dialogue, String>) -> Result<()> {
        let id = &original.dialogue_id;
        let fresh = |dialogue: Dialogue| self.ids.insert(mix_text(0, id)).then_some(dialogue);
        let outcome =
            outcome.map(fresh).and_then(|fresh| fresh.ok_or_else(|| "an earlier dialogue has the same id".into()));
        outcome.iter().for_each(|dialogue| self.counts.count(dialogue));
        (self.take)(outcome.map_err(|reason| LeftOut { place: place.to_string(), dialogue_id: id.clone(), reason }))
    }
}

impl Localizer {
    /// The schema as of the day of `dialogue`.
    fn dated(&self, dialogue: &Dialogue) -> Cow<'_, Schema> {
        match dialogue.today.as_deref().and_then(date).filter(|today| *today != self.schema.today) {
            Some(today) => Cow::Owned(Schema { today, ..self.schema.clone() }),
            None => Cow::Borrowed(&self.schema),
        }
    }

    fn offline(
        &self,
        word: impl Fn(&LocalDialogue<'_>) -> Result<Dialogue, String>,
        take: impl FnMut(Localized) -> Result<()>,
    ) -> Result<RunCounts> {
        let mut ledger = OutputCounter::new(take);
        for read in Corpus::open(&self.settings.corpus)? {
            let read = read?;
            ledger
                .enter(&read, LocalDialogue::open(self, &self.dated(&read.1), &read.1).and_then(|case| word(&case)))?;
        }
        Ok(ledger.counts)
    }

    /// Words each turn anew from the pack. `take` gets each dialogue, in order.
    pub fn by_pack(&self, take: impl FnMut(Localized) -> Result<()>) -> Result<RunCounts> {
        self.offline(|case| case.close(|at| case.retell(at)), take)
    }

    /// Leaves each turn in its own words around the local values, for a sheet in which people translate it.
    pub fn for_people(&self, take: impl FnMut(Localized) -> Result<()>) -> Result<RunCounts> {
        let word = |case: &LocalDialogue<'_>| {
            let renamed = case.renamed();
            case.close(|at| {
                case.draft(at, &renamed).map(|draft| draft.turn).or_else(|why| case.retell(at).or(Err(why)))
            })
        };
        self.offline(word, take)
    }

    /// Has a model translate each turn. One that it fails at is worded from the pack, if that can be.
    pub fn by_model(
        &self,
        (model, prompts, ask_settings): (&Model, &Prompts, &AskSettings),
        take: impl FnMut(Localized) -> Result<()>,
    ) -> Result<RunOutcome> {
        let (mut corpus, mut ledger) = (Corpus::open(&self.settings.corpus)?, OutputCounter::new(take));
        let (mut stats, mut interruption, read_back_ability) =
            (ModelStats::default(), None, ReadBackAbility::default());
        while interruption.is_none() {
            let batch: Vec<Numbered> = corpus.by_ref().take(BATCH).collect::<Result<_>>()?;
            if batch.is_empty() {
                break;
            }
            let work = |index: u64| {
                let (read, mut job) =
                    (&batch[index as usize], ModelJob::new(Some(model), prompts, ask_settings, &read_back_ability, 0));
                self.translate(&read.1, &mut job).map(|outcome| (read, outcome, job.stats))
            };
            interruption = generate::run_in_order(
                model,
                0..batch.len() as u64,
                ask_settings.concurrency,
                work,
                |(read, outcome, own)| {
                    stats.add(own);
                    stats.check_accepted(ask_settings.min_accepted, false)?;
                    ledger.enter(read, outcome)
                },
            )?;
        }
        stats.check_accepted(ask_settings.min_accepted, interruption.is_none())?;
        Ok(RunOutcome { counts: ledger.counts, stats, interruption })
    }

    /// What a model's translation would take. No model is asked.
    pub fn estimate(&self, prompts: &Prompts, ask_settings: &AskSettings) -> Result<Estimate> {
        let read_back_ability = ReadBackAbility::default();
        let rehearse = |read: Result<Numbered>| {
            let mut job = ModelJob::new(None, prompts, ask_settings, &read_back_ability, 0);
            _ = self.translate(&read?.1, &mut job)?;
            Ok(job)
        };
        let own = Corpus::open(&self.settings.corpus)?
            .filter(|read| read.as_ref().map_or(true, |(_, dialogue)| self.origin.has(dialogue)));
        let spread = own.step_by((self.dialogues as usize).div_ceil(DRY_RUNS));
        Ok(Estimate::of(spread.map(rehearse).collect::<Result<_>>()?, self.dialogues))
    }

    fn translate(&self, dialogue: &Dialogue, job: &mut ModelJob<'_>) -> Result<Result<Dialogue, String>, Stop> {
        let schema = self.dated(dialogue);
        let case = match LocalDialogue::open(self, &schema, dialogue) {
            Ok(case) => case,
            Err(why) => return Ok(Err(why)),
        };
        let renamed = case.renamed();
        let drafts: Vec<_> = (0..dialogue.turns.len()).map(|at| case.draft(at, &renamed)).collect();
        // Nothing is paid for a dialogue that would be left out however well it were translated.
        let rough = |at: usize| {
            drafts[at].as_ref().map(|draft| draft.turn.clone()).or_else(|why| case.retell(at).or(Err(why.clone())))
        };
        if let Err(why) = case.close(rough) {
            return Ok(Err(why));
        }
        job.seed = case.seed;
        let turns = Translation::run(job, self, &case, drafts)?;
        Ok(case.close(|at| {
            turns[at].clone().or_else(|reason| {
                case.retell(at).map_err(|why| format!("the model's translation was turned down ({reason}), and {why}"))
            })
        }))
    }
}
