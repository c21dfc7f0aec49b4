//! The collect method (NeuralWOZ, Kim et al. 2021). The model writes a whole dialogue from a goal and the results of
//! its queries, and the labeller labels it. The goal and the queries are those of an offline dialogue, the reference.

mod checks;
mod labels;
mod queries;

use serde_json::json;

use super::job::{ModelJob, Purpose, Query, missing_reason, speaker_name, strip_speaker};
use super::outline::Generator;
use super::readback::ReadBack;
use super::retry::{Candidates, WritingTask};
use super::speaker_styles::SpeakerStyles;
use super::verify::check_text;
use crate::dialogue::record::{Dialogue, Turn};
use crate::dialogue::{Outcome, Speaker};
use crate::model::{Candidate, LineShape, ReplyShape, Stop};
use crate::nlg::CompiledPack;
use crate::nlu::{Labeller, Rejection};
use crate::{Error, Result, Str};
use labels::LabelSelector;
use queries::Queries;

/// The `source` of a turn.
const SOURCE: &str = "collect";
/// How many offline dialogues are drawn, at most, to find a reference.
const DRAWS: u64 = 50;
/// The most characters of a turn.
const MAX_TURN: usize = 600;

/// Collects dialogues in the first language of a generator.
pub(super) struct Collector<'a> {
    generator: &'a Generator,
    compiled: &'a CompiledPack,
    labeller: Labeller<'a>,
}

/// The speaker with whose name `line` starts, and the words after it.
fn spoken(line: &str) -> Option<(Speaker, Str)> {
    let (head, words) = line.split_once([':', '：'])?;
    let head = head.trim_matches(|c: char| !c.is_alphabetic());
    let speaker =
        [Speaker::User, Speaker::System].into_iter().find(|it| head.eq_ignore_ascii_case(speaker_name(*it)))?;
    Some((speaker, strip_speaker(words.trim_start_matches('*'))))
}

/// The turns of a reply, from the user's first line to the last line that has a speaker. Consecutive lines of one
/// speaker are one turn.
fn parse_turns(reply: &Candidate) -> Result<Vec<Turn>, Rejection> {
    let (answer, mut turns) = (reply.answer(), Vec::<(Speaker, String)>::new());
    let lines = Vec::from_iter(answer.lines().filter(|line| !line.trim().is_empty()).map(spoken));
    let end = lines.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    for line in lines[..end].iter().skip_while(|line| !matches!(line, Some((Speaker::User, _)))) {
        match (line, turns.last_mut()) {
            (Some((speaker, words)), Some((last, text))) if speaker == last => text.extend([" ", words]),
            (Some((speaker, words)), _) => turns.push((*speaker, words.to_string())),
            (None, _) => return Err(missing_reason(reply)),
        }
    }
    if turns.len() < 2 || reply.cut {
        return Err(missing_reason(reply));
    }
    let turn = |(speaker, text): (Speaker, String)| {
        check_text("", &text, |_, new| new.chars().count() > MAX_TURN)?;
        Ok(Turn { source: Some(SOURCE.into()), ..Turn::new(speaker, text.trim().into(), Vec::new()) })
    };
    turns.into_iter().map(turn).collect()
}

impl<'a> Collector<'a> {
    /// Trains the labeller. `samples` are offline dialogues, which show whether the services can be collected.
    pub fn new<'s>(generator: &'a Generator, samples: impl Iterator<Item = &'s Dialogue>) -> Result<Self> {
        let mut frames = samples.flat_map(|dialogue| &dialogue.turns).flat_map(|turn| &turn.frames);
        if let Some(frame) = frames.find(|frame| !frame.descriptions.is_empty()) {
            return Err(Error::new(format!(
                "--method collect cannot check values that are described and not named, as in `{}`; leave that service out, or use --method paraphrase",
                frame.service
            )));
        }
        Ok(Self { generator, compiled: &generator.compiled_packs[0], labeller: generator.labeller(0) })
    }

    /// The reference for dialogue number `index`. A goal's instruction does not say that the user declines or gives up,
    /// so such dialogues are drawn again.
    fn reference(&self, index: u64) -> Result<Dialogue> {
        let is_stated = |dialogue: &Dialogue| {
            let mut tasks = dialogue.goal.iter().flat_map(|goal| &goal.tasks);
            tasks.all(|task| matches!(task.outcome, Outcome::Success | Outcome::NoMatch | Outcome::Refused))
        };
        let mut drafts = (0..DRAWS).filter_map(|attempt| self.generator.draft(index, attempt).ok()?.pop());
        drafts.find(is_stated).map_or_else(|| Ok(self.generator.dialogue(index)?.swap_remove(0)), Ok)
    }

    /// Collects dialogue number `index`. If no attempt is accepted, the result is the rejection of the last one.
    pub fn collect(&self, job: &mut ModelJob<'_>, index: u64) -> Result<Result<Dialogue, Rejection>, Stop> {
        let reference = &self.reference(index)?;
        let queries = Queries::of(reference, &self.generator.schema, self.compiled);
        let mut task = CollectTask { collector: self, reference, queries, result: Err(Rejection::Empty) };
        job.write(&mut task, vec![0])?;
        Ok(task.result)
    }
}

/// Writes one dialogue, which is the task's only line.
struct CollectTask<'a> {
    collector: &'a Collector<'a>,
    reference: &'a Dialogue,
    queries: Queries<'a>,
    /// The labelled dialogue of the last reply.
    result: Result<Dialogue, Rejection>,
}

impl CollectTask<'_> {
    fn write(&self, job: &mut ModelJob<'_>, attempt: u32) -> Result<Vec<Candidate>, Stop> {
        let (reference, turns) = (self.reference, &self.reference.turns);
        let styles = SpeakerStyles::draw(reference, self.collector.compiled, job.prompts, job.seed);
        let context = json!({
            "language": styles.language, "customer_style": styles.customer, "agent_style": styles.agent,
            "queries": self.queries.shown(),
            "instruction": reference.goal.as_ref().map(|goal| &goal.instruction),
        });
        let prefix = |turn: &Turn| format!("{}: ", speaker_name(turn.speaker));
        let line = |turn: &Turn| LineShape { prefix: prefix(turn).into(), ..LineShape::default() };
        job.ask(Query {
            prompt: "collect.txt",
            context,
            // Only a local model is held to this number of lines.
            shape: ReplyShape::Lines(turns.iter().map(line).collect()),
            sample_reply: &turns.iter().map(|turn| prefix(turn) + &turn.utterance + "\n").collect::<String>(),
            attempt,
            purpose: Purpose::Write,
            divisible: false,
        })
    }
}

impl WritingTask for CollectTask<'_> {
    type Draft = Dialogue;

    fn ask(&mut self, job: &mut ModelJob<'_>, _: &[usize], attempt: u32) -> Result<Candidates, Stop> {
        let mut candidates = self.write(job, attempt)?;
        // Labelling costs a request, so only the best candidate of a local model is used.
        candidates.truncate(1);
        let turns = match candidates.first() {
            _ if job.is_dry_run() => Ok(self.reference.turns.clone()),
            first => first.map_or(Err(Rejection::Empty), parse_turns),
        };
        let selector =
            LabelSelector { labeller: &self.collector.labeller, reference: self.reference, queries: &self.queries };
        self.result = match turns {
            Ok(turns) => selector.label(job, turns, attempt)?,
            Err(reason) => return Ok(Err(reason)),
        };
        Ok(Ok(candidates))
    }

    fn verify(&self, _: usize, _: &[usize], _: &Candidate) -> Result<Dialogue, Rejection> {
        self.result.clone()
    }

    fn dry_run_draft(&self, _: usize) -> Result<Dialogue, Rejection> {
        Ok(self.reference.clone())
    }

    /// There are none, because the turns were read back when their labels were selected.
    fn questions(&self, _: &ModelJob<'_>, _: usize, _: &Dialogue) -> Option<ReadBack> {
        None
    }

    fn record(&mut self, _: usize, result: Result<Dialogue, Rejection>) {
        self.result = result;
    }
}
