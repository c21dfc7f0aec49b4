//! The self-chat method (after Wan et al. 2022). From one sentence about a task, a model plays a user and a system
//! that talk and mark their values. No schema is given: the dialogues imply one.

mod agenda;
mod plan;
mod turn;

use std::collections::BTreeSet;
use std::ops::Range;

use super::job::{AskSettings, Estimate, ModelJob, ReadBackAbility};
use super::method::MethodSettings;
use super::model_run::{self, Made, RunOutcome};
use crate::check::check;
use crate::dialogue::record::Dialogue;
use crate::dialogue::update_states;
use crate::model::{ModelClient, Prompts, Stop};
use crate::nlu::Rejection;
use crate::random::{self, Draw, mix};
use crate::schema::Schema;
use crate::{Result, Str};
use agenda::Agenda;
use plan::TaskPlan;
use turn::TurnTask;

/// The most values of a slot that the implied schema lists.
const MAX_VALUES: usize = 1000;

/// Makes dialogues about a task. Dialogue *i* depends only on these fields, *i* and the replies.
pub(crate) struct SelfChat<'a> {
    task: &'a str,
    language: Str,
    seed: u64,
    prompts: &'a Prompts,
    ask_settings: AskSettings,
    read_back_ability: ReadBackAbility,
}

impl MethodSettings {
    /// Prepares a self-chat about `task`, which is one sentence.
    pub(crate) fn self_chat<'a>(
        &'a self,
        task: &'a str,
        language: Str,
        seed: u64,
        prompts: &'a Prompts,
    ) -> SelfChat<'a> {
        // A turn has only one or two questions, and small models answer those better one at a time.
        let ask_settings = AskSettings { one_at_a_time: true, ..self.ask_settings.clone() };
        SelfChat { task, language, seed, prompts, ask_settings, read_back_ability: ReadBackAbility::default() }
    }
}

impl SelfChat<'_> {
    fn job<'j>(&'j self, model: Option<&'j ModelClient>, seed: u64) -> ModelJob<'j> {
        ModelJob::new(model, self.prompts, &self.ask_settings, &self.read_back_ability, seed)
    }

    /// Plays the turns of `dialogue`. It fails at the first turn for which no attempt is accepted.
    fn talk(
        &self,
        job: &mut ModelJob<'_>,
        (plan, schema): (&TaskPlan, &Schema),
        dialogue: &mut Dialogue,
    ) -> Result<Result<(), Rejection>, Stop> {
        let (language, words) = (self.prompts.language(&self.language), &self.prompts.words);
        let rng = &mut random::stream(&[job.seed]);
        let styles = [&words.customer_styles, &words.agent_styles].map(|styles| rng.pick(styles));
        let mut agenda = Agenda::new(plan, random::stream(&[job.seed, 1]));
        while let Some(step) = agenda.next_step(&dialogue.turns) {
            let (task, turns, result) = (self.task, &dialogue.turns[..], Err(Rejection::Empty));
            let mut turn = TurnTask {
                task,
                plan,
                schema,
                language: &language,
                style: styles[turns.len() % 2],
                turns,
                step,
                result,
            };
            job.write(&mut turn, vec![turns.len()])?;
            match turn.result {
                Ok(turn) => dialogue.turns.push(turn),
                // An estimate is for dialogues that reach their end.
                Err(_) if job.is_dry_run() => dialogue.turns.push(turn.placeholder()),
                Err(reason) => return Ok(Err(reason)),
            }
        }
        update_states(dialogue, schema, false);
        Ok(check(dialogue, schema).first().map_or(Ok(()), |_| Err(Rejection::Labels)))
    }

    fn make<'j>(
        &'j self,
        model: Option<&'j ModelClient>,
        (plan, schema): (&TaskPlan, &Schema),
        index: u64,
    ) -> Result<Made<'j>, Stop> {
        let mut job = self.job(model, mix(mix(0, self.seed), index));
        let id = smol_str::format_smolstr!("{}_{index:05}", self.seed);
        let mut dialogue = Dialogue::new(id, vec![plan.service.clone()], Vec::new());
        dialogue.language = Some(self.language.clone());
        let result = self.talk(&mut job, (plan, schema), &mut dialogue)?;
        Ok(Made::unless_dropped(result.map(|()| dialogue), job))
    }

    /// Estimates the requests and tokens for the dialogues of `range`. No request is sent.
    pub fn estimate(&self, range: Range<u64>) -> Result<Estimate> {
        let mut job = self.job(None, self.seed);
        let plan = TaskPlan::ask(&mut job, self.task)?;
        let (schema, mut estimate) = (plan.schema(&self.language)?, Estimate::of(vec![job], 1));
        estimate.usage += model_run::estimate(range, |index| self.make(None, (&plan, &schema), index))?.usage;
        Ok(estimate)
    }

    /// Generates the dialogues of `range`, and calls `write` for each index in order. The outcome has the schema that
    /// they imply.
    pub fn run(
        &self,
        model: &ModelClient,
        range: Range<u64>,
        mut write: impl FnMut(&[Dialogue]) -> Result<()>,
    ) -> Result<RunOutcome> {
        let mut job = self.job(Some(model), self.seed);
        let plan = TaskPlan::ask(&mut job, self.task)?;
        let (schema, mut values) = (plan.schema(&self.language)?, vec![BTreeSet::new(); plan.slots.len()]);
        let make = |index| self.make(Some(model), (&plan, &schema), index);
        let mut outcome = model_run::run(model, range, &self.ask_settings, make, |dialogues| {
            for action in dialogues.iter().flat_map(|dialogue| &dialogue.turns).flat_map(|turn| turn.actions()) {
                let own = plan.slot(&action.slot).filter(|_| action.act.is_about_slots()).map(|slot| &mut values[slot]);
                own.filter(|own| own.len() < MAX_VALUES)
                    .into_iter()
                    .for_each(|own| own.extend(action.canonical().to_vec()));
            }
            write(dialogues)
        })?;
        outcome.stats.add_requests(job.stats);
        outcome.implied_schema = Some(plan.to_json(&self.language, Some(&values)));
        Ok(outcome)
    }
}
