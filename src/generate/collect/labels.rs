//! Labels a collected dialogue. The reader and the model label each turn independently. Where they disagree, the checks
//! and the read-back select one of their answers.

use std::collections::BTreeMap;

use super::checks::{check_goal, check_record, check_values};
use super::queries::Queries;
use crate::dialogue::record::{Dialogue, Frame, Turn};
use crate::dialogue::{Act, Speaker};
use crate::generate::job::{Estimate, ModelJob};
use crate::generate::labelling::{Agreement, choose_labels, complete_labels};
use crate::generate::readback::ReadBack;
use crate::model::Stop;
use crate::nlu::{Labeller, Reading, Rejection};

/// The most combinations of answers that are checked for one dialogue.
const MAX_COMBINATIONS: usize = 512;
/// Both labellers expect a yes after a confirmation, so their agreement says little about these acts.
const STANCES: [Act; 4] = [Act::Affirm, Act::Negate, Act::NotifySuccess, Act::NotifyFailure];

/// The labels that one turn may have.
struct Answers {
    /// One or two frames, the reader's first.
    frames: Vec<Frame>,
    /// Whether the reader and the model agree on the meaning.
    is_agreed: bool,
}

impl Answers {
    fn of(reading: &Reading, chosen: Option<Frame>) -> Self {
        let is_agreed = chosen.as_ref().is_some_and(|it| Agreement::of([it, &reading.frame]) != Agreement::Different);
        let mut frames = vec![reading.frame.clone()];
        frames.extend(chosen.filter(|chosen| Agreement::of([chosen, &reading.frame]) != Agreement::Same));
        frames.retain(|frame| !frame.actions.is_empty());
        Self { frames, is_agreed }
    }
}

/// Selects the labels of the dialogues that are written for one reference.
pub(super) struct LabelSelector<'a> {
    pub labeller: &'a Labeller<'a>,
    pub reference: &'a Dialogue,
    pub queries: &'a Queries<'a>,
}

/// Removes the turns that models often add after the system has said goodbye.
fn end_at_goodbye(turns: &mut Vec<Turn>) {
    let only_ends = |turn: &Turn| turn.actions().all(|it| matches!(it.act, Act::Goodbye | Act::ThankYou));
    let ends = |&at: &usize| {
        turns[at].speaker == Speaker::System
            && turns[at].actions().any(|it| it.act == Act::Goodbye)
            && turns[at + 1..].iter().all(only_ends)
    };
    if let Some(last) = (0..turns.len()).find(ends) {
        turns.truncate(last + 1);
    }
}

/// The ways to take one frame for each turn, as positions in its answers. Those with fewer second answers are first.
fn combinations(answers: &[Answers]) -> Vec<Vec<usize>> {
    let mut all = vec![vec![0; answers.len()]];
    let mut next = 0;
    while next < all.len() && all.len() < MAX_COMBINATIONS {
        let base = all[next].clone();
        let from = base.iter().rposition(|&choice| choice > 0).map_or(0, |last| last + 1);
        for at in (from..answers.len()).filter(|&at| answers[at].frames.len() > 1) {
            all.push_mut(base.clone())[at] = 1;
        }
        next += 1;
    }
    all
}

impl LabelSelector<'_> {
    /// The dialogue whose `turns` have these `frames`, if it passes the checks that need no model.
    fn checked<'f>(
        &self,
        (turns, readings): (&[Turn], &[Reading]),
        frames: impl Iterator<Item = &'f Frame>,
    ) -> Result<Dialogue, Rejection> {
        let turns = turns.iter().zip(frames).map(|(turn, frame)| Turn { frames: vec![frame.clone()], ..turn.clone() });
        let mut dialogue = Dialogue { turns: turns.collect(), style: Default::default(), ..self.reference.clone() };
        end_at_goodbye(&mut dialogue.turns);
        complete_labels(&mut dialogue, self.labeller);
        self.queries.attach(&mut dialogue);
        check_values(&dialogue, readings, self.reference, self.labeller.schema())?;
        check_goal(&dialogue, self.reference)?;
        check_record(&dialogue, self.labeller.schema()).map(|()| dialogue)
    }

    /// Labels `turns`, which were written in this `attempt`. The labels pass the checks. Those of each turn are either
    /// read back, or are no yes or no and were found by both the reader and the model.
    pub fn label(
        &self,
        job: &mut ModelJob<'_>,
        mut turns: Vec<Turn>,
        attempt: u32,
    ) -> Result<Result<Dialogue, Rejection>, Stop> {
        let readings = self.labeller.label(&mut turns, &self.queries.expected())?;
        // This is a job of its own, because the counts of the run are about whole dialogues.
        let mut own = job.shared_job();
        own.seed = job.seed.wrapping_add(attempt.into());
        let lines = Vec::from_iter(0..turns.len());
        let mut chosen = choose_labels(self.labeller, &[], (&turns, &readings), &lines, &mut own)?;
        job.stats.add_requests(own.stats);
        let answers = Vec::from_iter(lines.iter().map(|at| Answers::of(&readings[*at], chosen.remove(at))));
        let (schema, prompts) = (self.labeller.schema(), job.prompts);
        let read = |turns: &[Turn], at: usize| ReadBack::of_new_turn(turns[..at].last(), &turns[at], schema, prompts);
        if job.is_dry_run() {
            let doubtful = lines.iter().filter(|&&at| job.assumes(Estimate::DOUBTFUL, at as u64));
            job.read_back(&Vec::from_iter(doubtful.map(|&at| read(&turns, at))))?;
            return Ok(Ok(self.reference.clone()));
        } else if answers.iter().any(|own| own.frames.is_empty()) {
            return Ok(Err(Rejection::Labels));
        }
        let (mut valid, mut rejection) = (Vec::new(), Rejection::Labels);
        for choices in combinations(&answers) {
            let frames = answers.iter().zip(&choices).map(|(own, &choice)| &own.frames[choice]);
            match self.checked((&turns, &readings), frames) {
                Ok(dialogue) => valid.push((choices, dialogue)),
                Err(reason) => rejection = reason,
            }
        }
        // An answer is read back only if some valid dialogue has it.
        let (reads_back, mut doubtful) = (job.ask_settings.read_back, BTreeMap::new());
        for (choices, dialogue) in &valid {
            for (at, turn) in dialogue.turns.iter().enumerate() {
                if !answers[at].is_agreed || reads_back && turn.actions().any(|it| STANCES.contains(&it.act)) {
                    doubtful.entry((at, choices[at])).or_insert_with(|| read(&dialogue.turns, at));
                }
            }
        }
        let (keys, read_backs): (Vec<_>, Vec<_>) = doubtful.into_iter().unzip();
        let verdicts =
            if reads_back { job.read_back(&read_backs)? } else { vec![Some(Rejection::Doubtful); keys.len()] };
        let verdicts = BTreeMap::from_iter(keys.into_iter().zip(verdicts));
        let results = valid.into_iter().map(|(choices, dialogue)| {
            let verdict = (0..dialogue.turns.len()).find_map(|at| *verdicts.get(&(at, choices[at]))?);
            verdict.map_or(Ok(dialogue), Err)
        });
        let best = results.min_by_key(Result::is_err);
        Ok(best.unwrap_or(Err(rejection)))
    }
}
