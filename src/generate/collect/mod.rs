//! The collect method (NeuralWOZ, Kim et al. 2021). The model writes a whole dialogue from a goal and the results of
//! its queries, and the labeller labels it. The goal and the queries are those of an offline dialogue, the reference.

mod checks;
mod queries;

use serde_json::json;

use super::job::{Estimate, ModelJob, Purpose, Query, missing_reason, speaker_name, strip_speaker};
use super::labelling::label_dialogue;
use super::outline::Generator;
use super::readback::ReadBack;
use super::retry::{Candidates, WritingTask};
use super::speaker_styles::SpeakerStyles;
use super::verify::check_text;
use crate::dialogue::record::{Dialogue, Turn};
use crate::dialogue::{Act, Outcome, Speaker};
use crate::model::{Candidate, LineShape, ReplyShape, Stop};
use crate::nlg::CompiledPack;
use crate::nlu::{Labeller, Reading, Rejection};
use crate::{Error, Result};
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

/// The turns of a reply, in which each line starts with its speaker. The user must start, and the speakers alternate.
fn parse_turns(reply: &Candidate) -> Result<Vec<Turn>, Rejection> {
    let (answer, mut turns) = (reply.answer(), Vec::<Turn>::new());
    for line in answer.lines().filter(|line| !line.trim().is_empty()) {
        let (head, words) = line.split_once([':', '：']).unwrap_or_default();
        let head = head.trim_matches(|c: char| !c.is_alphabetic());
        let named =
            [Speaker::User, Speaker::System].into_iter().find(|it| head.eq_ignore_ascii_case(speaker_name(*it)));
        let due = if turns.len().is_multiple_of(2) { Speaker::User } else { Speaker::System };
        match named {
            // An introduction such as "Here is the conversation:".
            None if turns.is_empty() => continue,
            Some(speaker) if speaker == due => {
                let text = strip_speaker(words.trim_start_matches('*'));
                check_text("", &text, |_, new| new.chars().count() > MAX_TURN)?;
                turns.push(Turn { source: Some(SOURCE.into()), ..Turn::new(speaker, text.into(), Vec::new()) });
            }
            _ => return Err(missing_reason(reply)),
        }
    }
    if turns.len() < 2 || reply.cut { Err(missing_reason(reply)) } else { Ok(turns) }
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
        let mut task =
            CollectTask { collector: self, reference, queries, labelled: None, result: Err(Rejection::Empty) };
        job.write(&mut task, vec![0])?;
        Ok(task.result)
    }
}

/// Writes one dialogue, which is the task's only line.
struct CollectTask<'a> {
    collector: &'a Collector<'a>,
    reference: &'a Dialogue,
    queries: Queries<'a>,
    /// The dialogue of the last reply, and the reading of each turn.
    labelled: Option<(Dialogue, Vec<Reading>)>,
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

    /// Labels `turns`. This is a job of its own, because the counts of the run are about whole dialogues.
    fn label(&self, job: &mut ModelJob<'_>, turns: Vec<Turn>, attempt: u32) -> Result<(Dialogue, Vec<Reading>), Stop> {
        let mut dialogue = Dialogue { turns, style: Default::default(), ..self.reference.clone() };
        let mut own = job.shared_job();
        own.seed = job.seed.wrapping_add(attempt.into());
        let readings =
            label_dialogue(&self.collector.labeller, &mut dialogue, &self.queries.expected(), Some(&mut own))?;
        job.stats.add_requests(own.stats);
        // Models often add turns after the speakers have said goodbye.
        let only_ends = |turn: &Turn| turn.actions().all(|it| matches!(it.act, Act::Goodbye | Act::ThankYou));
        let ends = |&at: &usize| {
            let (last, rest) = (&dialogue.turns[at], &dialogue.turns[at + 1..]);
            last.speaker == Speaker::System
                && last.actions().any(|it| it.act == Act::Goodbye)
                && rest.iter().all(only_ends)
        };
        if let Some(last) = (0..dialogue.turns.len()).find(ends) {
            dialogue.turns.truncate(last + 1);
        }
        Ok((dialogue, readings))
    }

    /// Whether the model and the reader disagree on turn number `at` of the last reply.
    fn is_doubtful(&self, at: usize) -> bool {
        let reading = self.labelled.as_ref().map(|(_, readings)| &readings[at]);
        reading.is_none_or(|reading| reading.doubt.is_some() || reading.confidence < 1.0)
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
        self.labelled = match turns {
            Ok(turns) => Some(self.label(job, turns, attempt)?),
            Err(reason) => return Ok(Err(reason)),
        };
        Ok(Ok(candidates))
    }

    fn verify(&self, _: usize, _: &[usize], _: &Candidate) -> Result<Dialogue, Rejection> {
        let (dialogue, readings) = self.labelled.as_ref().ok_or(Rejection::Empty)?;
        let mut dialogue = dialogue.clone();
        let schema = &self.collector.generator.schema;
        self.queries.attach(&mut dialogue);
        checks::check_values(&dialogue, readings, self.reference, schema)?;
        checks::check_goal(&dialogue, self.reference)?;
        checks::check_record(&dialogue, schema).map(|()| dialogue)
    }

    fn dry_run_draft(&self, _: usize) -> Result<Dialogue, Rejection> {
        Ok(self.reference.clone())
    }

    fn questions(&self, job: &ModelJob<'_>, _: usize, dialogue: &Dialogue) -> Option<ReadBack> {
        // Both labellers expect a yes after a confirmation, so their agreement says little about a yes or a no.
        let stances = [Act::Affirm, Act::Negate, Act::NotifySuccess, Act::NotifyFailure];
        let needs_reading = |&at: &usize| match job.is_dry_run() {
            _ if job.ask_settings.read_back && dialogue.turns[at].actions().any(|it| stances.contains(&it.act)) => true,
            true => job.ask_settings.read_back && job.assumes(Estimate::DOUBTFUL, at as u64),
            false => self.is_doubtful(at),
        };
        let doubtful: Vec<usize> = (0..dialogue.turns.len()).filter(needs_reading).collect();
        let read = |at: usize| {
            let before = at.checked_sub(1).map_or("", |before| &dialogue.turns[before].utterance);
            ReadBack::of_labels(before, &dialogue.turns[at], &self.collector.generator.schema, job.prompts)
        };
        (!doubtful.is_empty()).then(|| ReadBack::of_doubtful_turns(doubtful.into_iter().map(read)))
    }

    fn record(&mut self, _: usize, result: Result<Dialogue, Rejection>) {
        self.result = result;
    }
}
