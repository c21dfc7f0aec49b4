//! The loop that all writing by a model shares: ask for lines, verify them, read back the doubtful ones, and ask
//! again for the rejected ones.

use super::job::{Estimate, ModelJob, passing};
use super::readback::ReadBack;
use crate::Result;
use crate::model::{Candidate, Stop};
use crate::nlu::Rejection;
use crate::random::mix;

/// The candidates of a request, or a rejection that applies to all its lines. A refused prompt gives an empty list.
pub(crate) type Candidates = Result<Vec<Candidate>, Rejection>;

/// Lines for a model to write, such as the turns of a dialogue or the rows of a pack. Each line is known by an index.
pub(crate) trait WritingTask {
    /// What a line becomes once it is verified.
    type Draft;

    /// Asks the model for `lines`. [`ModelJob::fault`] says why an earlier attempt at a line was rejected.
    fn ask(&mut self, job: &mut ModelJob<'_>, lines: &[usize], attempt: u32) -> Result<Candidates, Stop>;

    /// Extracts `line` from a candidate for all the `requested` lines, and runs the checks that need no model.
    fn verify(&self, line: usize, requested: &[usize], candidate: &Candidate) -> Result<Self::Draft, Rejection>;

    /// The draft that takes the place of the model's in a dry run.
    fn dry_run_draft(&self, line: usize) -> Result<Self::Draft, Rejection>;

    /// The read-back questions about a draft. With `None`, the draft is accepted without them.
    fn questions(&self, job: &ModelJob<'_>, line: usize, draft: &Self::Draft) -> Option<ReadBack>;

    /// Receives the best verified draft of a line before it is read back, for use in the prompts for later lines.
    fn preview(&mut self, _line: usize, _draft: &Self::Draft) {}

    /// Receives the result of one attempt at a line. An accepted line is not requested again.
    fn record(&mut self, line: usize, result: Result<Self::Draft, Rejection>);
}

/// A line, and its verified drafts, the best first.
type Drafts<T> = (usize, Result<Vec<T>, Rejection>);

impl ModelJob<'_> {
    /// Asks for `lines` until each is accepted or the attempts are used up. Each attempt asks for all open lines in
    /// one request, if the settings allow it.
    pub fn write(&mut self, task: &mut impl WritingTask, lines: Vec<usize>) -> Result<(), Stop> {
        self.write_with_drafts(task, lines, Vec::new())
    }

    /// Like [`Self::write`], but some further lines are `verified` already, and wait only for their read-back.
    pub fn write_with_drafts<T: WritingTask>(
        &mut self,
        task: &mut T,
        mut lines: Vec<usize>,
        verified: Vec<(usize, T::Draft)>,
    ) -> Result<(), Stop> {
        self.stats.asked += (lines.len() + verified.len()) as u64;
        self.faults.clear();
        let mut drafts: Vec<Drafts<T::Draft>> = verified.into_iter().map(|(line, own)| (line, Ok(vec![own]))).collect();
        let (attempts, mut together) = (self.ask_settings.attempts, !self.ask_settings.one_at_a_time);
        for attempt in 0..attempts {
            drafts.extend(self.request_drafts(task, &lines, attempt, &mut together)?);
            drafts.sort_by_key(|(line, _)| *line);
            // If some lines need a second attempt anyway, one read-back after it serves both attempts. The lines
            // that fail that read-back must have an attempt left.
            let waits =
                attempt == 0 && attempts > 2 && self.reads_together() && drafts.iter().any(|(_, own)| own.is_err());
            let due = drafts.extract_if(.., |(_, own)| !waits || own.is_err()).collect();
            lines.clear();
            for (line, result) in self.select(task, due)? {
                match result {
                    Ok(_) => self.stats.accepted += 1,
                    Err(reason) => {
                        self.stats.reject(reason);
                        // A refused prompt has no answer. It must stay the same, so that it is not sent again.
                        self.faults.extend((reason != Rejection::Empty).then_some((line, reason)));
                        lines.push(line);
                    }
                }
                task.record(line, result);
            }
        }
        Ok(())
    }

    /// Asks for `lines` once. `together` becomes false if the model cannot answer a request for several lines.
    fn request_drafts<T: WritingTask>(
        &mut self,
        task: &mut T,
        lines: &[usize],
        attempt: u32,
        together: &mut bool,
    ) -> Result<Vec<Drafts<T::Draft>>, Stop> {
        let verify = |job: &Self, task: &mut T, line: usize, requested: &[usize], candidates: &Candidates| {
            let drafts = match candidates {
                _ if !job.is_dry_run() => (candidates.as_ref().map_err(|reason| *reason))
                    .and_then(|all| passing(all, |candidate| task.verify(line, requested, candidate))),
                _ if job.assumes(Estimate::REJECTED, mix(line as u64, attempt.into())) => Err(Rejection::Meaning),
                _ => task.dry_run_draft(line).map(|draft| vec![draft]),
            };
            if let Ok([best, ..]) = drafts.as_deref() {
                task.preview(line, best);
            }
            (line, drafts)
        };
        if *together && lines.len() > 1 {
            let candidates = task.ask(self, lines, attempt)?;
            // If the prompt for all lines is refused, the prompts for single lines may still be accepted.
            *together = self.is_dry_run() || !candidates.as_ref().is_ok_and(Vec::is_empty);
            if *together {
                let all: Vec<_> = lines.iter().map(|&line| verify(self, task, line, lines, &candidates)).collect();
                let is_missing = |reason| matches!(reason, Rejection::Empty | Rejection::Format | Rejection::CutOff);
                *together = !all.iter().all(|(_, own)| own.as_ref().is_err_and(|reason| is_missing(*reason)));
                return Ok(all);
            }
        }
        let alone = |&line: &usize| {
            let candidates = task.ask(self, &[line], attempt)?;
            Ok(verify(self, task, line, &[line], &candidates))
        };
        lines.iter().map(alone).collect()
    }

    /// For each line, returns the first draft that passes read-back, or else the rejection of the first draft. A draft
    /// is read back only if all drafts before it have failed. This is the selector of Simulated Chats.
    fn select<T: WritingTask>(
        &mut self,
        task: &T,
        drafts: Vec<Drafts<T::Draft>>,
    ) -> Result<impl Iterator<Item = (usize, Result<T::Draft, Rejection>)> + use<T>, Stop> {
        let (mut results, mut waiting) = (Vec::new(), Vec::new());
        for (line, drafts) in drafts {
            results.push((line, Err(drafts.as_ref().err().copied())));
            waiting.extend(drafts.ok().map(|drafts| (results.len() - 1, drafts.into_iter())));
        }
        while !waiting.is_empty() {
            let (mut round, mut read_backs) = (Vec::new(), Vec::new());
            for (at, draft) in waiting.iter_mut().filter_map(|(at, drafts)| Some((*at, drafts.next()?))) {
                match task.questions(self, results[at].0, &draft) {
                    Some(read_back) => {
                        round.push((at, draft));
                        read_backs.push(read_back);
                    }
                    None => results[at].1 = Ok(draft),
                }
            }
            for ((at, draft), verdict) in round.into_iter().zip(self.read_back(&read_backs)?) {
                match (verdict, &mut results[at].1) {
                    (Some(reason), Err(first)) => drop(first.get_or_insert(reason)),
                    (_, result) => *result = Ok(draft),
                }
            }
            waiting.retain(|(at, drafts)| results[*at].1.is_err() && drafts.len() > 0);
        }
        Ok(results.into_iter().map(|(line, result)| (line, result.map_err(|why| why.unwrap_or(Rejection::Empty)))))
    }
}
