//! The loop that all writing by a model shares: ask for lines, verify them, read them back, and ask again for the
//! rejected ones.

use super::job::{ModelJob, passing};
use super::readback::ReadBack;
use crate::Result;
use crate::model::{Candidate, Stop};
use crate::nlu::Rejection;

/// The candidates of a request, or a rejection that applies to all its lines. A refused prompt gives an empty list.
pub(crate) type Candidates = Result<Vec<Candidate>, Rejection>;

/// Lines for a model to write, such as the turns of a dialogue or the rows of a pack. Each line is known by an index.
pub(crate) trait WritingTask {
    /// What a line becomes once it is verified.
    type Draft;

    /// Asks the model for `lines`.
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
    /// Asks for `lines` until each is accepted or the attempts are used up. The first attempt asks for all lines in
    /// one request, if the settings allow it. Later attempts ask for one line at a time.
    pub fn write(&mut self, task: &mut impl WritingTask, mut lines: Vec<usize>) -> Result<(), Stop> {
        self.stats.asked += lines.len() as u64;
        for attempt in 0..self.ask_settings.attempts {
            let drafts = self.request_drafts(task, &lines, attempt)?;
            lines.clear();
            for (line, result) in self.select(task, drafts)? {
                match result {
                    Ok(_) => self.stats.accepted += 1,
                    Err(reason) => {
                        self.stats.reject(reason);
                        lines.push(line);
                    }
                }
                task.record(line, result);
            }
        }
        Ok(())
    }

    fn request_drafts<T: WritingTask>(
        &mut self,
        task: &mut T,
        lines: &[usize],
        attempt: u32,
    ) -> Result<Vec<Drafts<T::Draft>>, Stop> {
        let is_dry_run = self.is_dry_run();
        let verify = |task: &mut T, line: usize, requested: &[usize], candidates: &Candidates| {
            let drafts = match candidates {
                _ if is_dry_run => task.dry_run_draft(line).map(|draft| vec![draft]),
                Ok(candidates) => passing(candidates, |candidate| task.verify(line, requested, candidate)),
                Err(reason) => Err(*reason),
            };
            if let Ok([best, ..]) = drafts.as_deref() {
                task.preview(line, best);
            }
            (line, drafts)
        };
        if attempt == 0 && !self.ask_settings.one_at_a_time && lines.len() > 1 {
            let candidates = task.ask(self, lines, attempt)?;
            // If the prompt for all lines is refused, the prompts for single lines may still be accepted.
            if is_dry_run || !candidates.as_ref().is_ok_and(Vec::is_empty) {
                return Ok(lines.iter().map(|&line| verify(task, line, lines, &candidates)).collect());
            }
        }
        let alone = |&line: &usize| {
            let candidates = task.ask(self, &[line], attempt)?;
            Ok(verify(task, line, &[line], &candidates))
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
