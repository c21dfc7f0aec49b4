//! Read-back: the model answers questions about a doubtful line, and the answers must match the line's labels. Only one
//! of the questions suggests its answer, so a model that agrees with everything does not pass.

mod describe;
mod likelihood;

use serde::Serialize;
use serde_json::json;

use super::job::{Estimate, ModelJob, Query, speaker_name};
use super::speaker_styles::describe_address;
use super::verify::{Verifier, swappable_pairs};
use crate::dialogue::record::Turn;
use crate::dialogue::{Act, Speaker};
use crate::model::{Candidate, Prompts, ReplyShape, Stop, lock};
use crate::nlu::Rejection;
use crate::random::mix_text;
use crate::schema::Schema;
use crate::text::{self, Folded};
use crate::{Result, Str};
use describe::{inline, reveals_speaker};

pub(super) use describe::describe_turn;
pub(super) use likelihood::LikelihoodTest;

/// The maximum number of lines in one read-back request.
const BATCH: usize = 40;

#[derive(Clone, Serialize)]
struct Question {
    kind: &'static str,
    before: Str,
    text: Str,
    subject: String,
    options: Vec<Str>,
    #[serde(skip)]
    right: Vec<Str>,
    #[serde(skip)]
    reason: Rejection,
}

/// The questions about one line. The line is rejected if the model fails the read-back test.
#[derive(Default)]
pub(crate) struct ReadBack {
    questions: Vec<Question>,
    /// The rejection that applies if read-back is turned off.
    unread: Option<Rejection>,
    /// Whether the speaker is not in question, so that the read-back test need not ask about speakers.
    knows_speaker: bool,
    /// An additional test for a local model.
    likelihood_test: Option<LikelihoodTest>,
}

impl ReadBack {
    /// Creates the questions for a line that `speaker` says and that should mean `meaning`.
    pub fn of_line(before: &str, text: &str, speaker: Option<Speaker>, meaning: String) -> Self {
        let mut read_back = Self::default();
        if let Some(speaker) = speaker {
            read_back.add(
                text,
                "speaker",
                &["customer", "agent", "either"],
                &[speaker_name(speaker), "either"],
                Rejection::Speaker,
            );
        }
        let question = read_back.add(text, "meaning", &["yes", "no"], &["yes"], Rejection::Meaning);
        (question.before, question.subject) = (before.into(), meaning);
        read_back
    }

    /// Creates the questions for `turn`, which replaces `old`, follows the text `before` and has the style `address`.
    /// There are none if the reader finds the turn clear. A local model takes the likelihood test in any case.
    pub fn of_turn(
        before: &str,
        [old, turn]: [&Turn; 2],
        address: &str,
        verifier: &Verifier<'_>,
        job: &ModelJob<'_>,
    ) -> Option<Self> {
        let (schema, prompts) = (verifier.schema, job.prompts);
        let likelihood_test = job.is_local().then(|| LikelihoodTest::of_turn(old, turn, schema, prompts));
        let mut read_back = Self { likelihood_test, ..Self::of_labels(before, turn, schema, prompts) };
        // Only the original shows what has no label, such as a price being for each ticket.
        let mut details = format!(" As in: {}", crate::io::tidy(&old.utterance));
        if verifier.compiled.styles.len() > 1 && !address.is_empty() {
            details += &format!(" (Way of addressing: {}.)", describe_address(address, verifier.compiled, prompts));
        }
        let meanings = read_back.questions.iter_mut().filter(|question| question.reason == Rejection::Meaning);
        meanings.for_each(|question| question.subject += &details);
        read_back.required().unless_clear([old, turn], address, verifier, job)
    }

    /// Drops the questions if the reader finds that `new` clearly has the labels of `old`. A local model still takes
    /// the likelihood test.
    pub fn unless_clear(
        self,
        [old, new]: [&Turn; 2],
        address: &str,
        verifier: &Verifier<'_>,
        job: &ModelJob<'_>,
    ) -> Option<Self> {
        let is_clear = match job.is_dry_run() {
            true => !job.ask_settings.read_back || !job.assumes(Estimate::DOUBTFUL, mix_text(0, &old.utterance)),
            // A small model is wrong so often that the reader's few misses would be a large share of its lines.
            false => verifier.is_clear([old, new], address, job.ask_settings.read_back && !job.reads_together()),
        };
        if !is_clear {
            return Some(self);
        }
        self.likelihood_test.filter(|_| job.is_local()).map(|test| Self::default().with_likelihood_test(test))
    }

    /// Makes the line fail if read-back is turned off.
    pub fn required(self) -> Self {
        Self { unread: Some(Rejection::Doubtful), ..self }
    }

    /// Creates the questions for a turn that only the model can check.
    pub fn of_labels(before: &str, turn: &Turn, schema: &Schema, prompts: &Prompts) -> Self {
        let meaning = describe_turn(turn, schema, prompts);
        let mut read_back =
            Self::of_line(before, &turn.utterance, reveals_speaker(turn).then_some(turn.speaker), meaning);
        let any = |acts: &[Act]| turn.actions().any(|action| acts.contains(&action.act));
        let takes = turn.speaker == Speaker::User && any(&[Act::Select]);
        let positive = takes || any(&[Act::Affirm, Act::AffirmIntent, Act::NotifySuccess]);
        if positive != any(&[Act::Negate, Act::NegateIntent, Act::NotifyFailure]) {
            let right = if positive { "positive" } else { "negative" };
            read_back.add(&turn.utterance, "stance", &["positive", "negative"], &[right], Rejection::Stance);
        }
        for [a, b] in swappable_pairs(turn, schema) {
            // Ask about the later value, because a model that guesses chooses the first.
            let [first, last] = if a.range.start < b.range.start { [a, b] } else { [b, a] };
            let question = read_back.add(
                &turn.utterance,
                "role",
                &[first.said, last.said],
                &[last.said],
                Rejection::ValuesSwapped,
            );
            question.subject = format!("\"{}\"", inline(&last.slot.description, &last.slot.name));
        }
        read_back.questions.sort_by_key(|question| question.reason == Rejection::Meaning);
        read_back
    }

    /// Like [`Self::of_labels`], for a turn that the model wrote as a part of a conversation. The question about the
    /// speaker finds rewrites that answer their original, and such a turn has no original.
    pub fn of_new_turn(before: Option<&Turn>, turn: &Turn, schema: &Schema, prompts: &Prompts) -> Self {
        // A small model takes the turn before for a part of the line, so that is shown only if the line answers it.
        let asks = |before: &&Turn| before.actions().any(|action| action.act == Act::Request);
        let before = before.filter(asks).map_or("", |before| &before.utterance);
        let mut read_back = Self { knows_speaker: true, ..Self::of_labels(before, turn, schema, prompts) };
        read_back.questions.retain(|question| question.reason != Rejection::Speaker);
        read_back
    }

    pub fn with_likelihood_test(self, likelihood_test: LikelihoodTest) -> Self {
        Self { likelihood_test: Some(likelihood_test), ..self }
    }

    fn add(
        &mut self,
        text: &str,
        kind: &'static str,
        options: &[&str],
        right: &[&str],
        reason: Rejection,
    ) -> &mut Question {
        let [options, right] = [options, right].map(|words| words.iter().copied().map(Str::from).collect());
        self.questions.push_mut(Question {
            kind,
            before: Str::default(),
            text: text.into(),
            subject: String::new(),
            options,
            right,
            reason,
        })
    }
}

impl Question {
    /// Returns the option with which `answer` begins, or else the only option that it contains.
    fn option(&self, answer: &str) -> Option<&Str> {
        let answer = answer.trim_start_matches(|c: char| c.is_whitespace() || "\"'*`".contains(c));
        let folded = Folded::new(answer);
        let mut found: Vec<_> =
            self.options.iter().filter_map(|option| Some((folded.find(option).next()?, option))).collect();
        found.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.len())));
        found.first().filter(|(range, _)| range.start == 0 || found.len() == 1).map(|(_, option)| *option)
    }

    fn is_right(&self, answer: Option<&Str>) -> bool {
        answer.is_some_and(|option| self.right.contains(option))
    }
}

impl ModelJob<'_> {
    /// Reads the lines back. Returns a rejection for each line that fails, and `None` for each that passes.
    pub fn read_back(&mut self, read_backs: &[ReadBack]) -> Result<Vec<Option<Rejection>>, Stop> {
        if !self.ask_settings.read_back {
            return Ok(read_backs.iter().map(|read_back| read_back.unread).collect());
        }
        let mut verdicts = Vec::new();
        for batch in read_backs.chunks(BATCH) {
            match if self.reads_together() { self.read_together(batch)? } else { None } {
                Some(all) => verdicts.extend(all),
                None => batch
                    .iter()
                    .try_for_each(|read_back| self.read_alone(read_back).map(|verdict| verdicts.push(verdict)))?,
            }
        }
        Ok(verdicts)
    }

    fn read_alone(&mut self, read_back: &ReadBack) -> Result<Option<Rejection>, Stop> {
        let needs_test = !read_back.questions.is_empty() && !self.is_dry_run();
        if needs_test && !self.passes_read_back_test(!read_back.knows_speaker)? {
            self.stats.not_read += 1;
            return Ok(Some(Rejection::Doubtful));
        }
        match (self.question(read_back)?, &read_back.likelihood_test) {
            (None, Some(likelihood_test)) if self.is_local() => self.run_likelihood_test(likelihood_test),
            (verdict, _) => Ok(verdict),
        }
    }

    /// The read-back test: whether the model answers correctly about lines whose meaning is known. A small model gives
    /// the same answer for every line, which would reject good lines and accept bad ones.
    fn passes_read_back_test(&self, with_speakers: bool) -> Result<bool, Stop> {
        let mut results = lock(&self.read_back_ability.0);
        let passed = &mut results[usize::from(with_speakers)];
        if let Some(passed) = *passed {
            return Ok(passed);
        }
        let (mut job, mut right) = (self.shared_job(), true);
        for (line, speaker, meaning) in &self.prompts.words.exam {
            let mut read_back = ReadBack::of_line("", line, with_speakers.then_some(*speaker), meaning.to_string());
            let (options, answer) = (["yes", "no"], ["no"]);
            read_back.add(line, "meaning", &options, &answer, Rejection::Meaning).subject =
                self.prompts.words.decoy.to_string();
            right = right && job.question(&read_back)?.is_none();
        }
        Ok(*passed.insert(right))
    }

    fn question(&mut self, read_back: &ReadBack) -> Result<Option<Rejection>, Stop> {
        for question in &read_back.questions {
            let like = question.options.iter().max_by_key(|option| option.len()).map_or("", Str::as_str);
            let shape = ReplyShape::Choice(question.options.clone());
            let query = Query::question("read-one.txt", json!(question), shape, like);
            // Only the first word matters, so a reply that was cut off is still used.
            let answer = self.ask(query)?.into_iter().next().map(|first| Candidate { cut: false, ..first }.answer());
            match answer {
                // If the question was refused, the line has not passed.
                None if !self.is_dry_run() => return Ok(Some(Rejection::Empty)),
                Some(answer) if !question.is_right(question.option(&answer)) => return Ok(Some(question.reason)),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Asks all questions in one request, with one decoy question whose answer is no. Returns `None` if the model fails
    /// the decoy or skips a question, which shows that it cannot handle so many at once.
    fn read_together(&mut self, read_backs: &[ReadBack]) -> Result<Option<Vec<Option<Rejection>>>, Stop> {
        let mut questions: Vec<(Option<usize>, Question)> = Vec::new();
        for (at, read_back) in read_backs.iter().enumerate() {
            questions.extend(read_back.questions.iter().map(|question| (Some(at), question.clone())));
        }
        let place = self.seed as usize % (questions.len() + 1);
        let real = &questions[place % questions.len()].1;
        let subject = self.prompts.words.decoy.to_string();
        let (options, right) = (vec!["yes".into(), "no".into()], vec!["no".into()]);
        let decoy = Question { kind: "meaning", subject, options, right, ..real.clone() };
        questions.insert(place, (None, decoy));

        let numbers: Vec<String> = (1..=questions.len()).map(|number| number.to_string()).collect();
        let each = || numbers.iter().zip(questions.iter().map(|(_, question)| question));
        let shown = each().map(|(number, question)| {
            let mut shown = json!(question);
            shown["number"] = json!(number);
            shown
        });
        let properties: serde_json::Map<_, _> = each()
            .map(|(number, question)| (number.clone(), json!({"type": "string", "enum": question.options})))
            .collect();
        let schema =
            json!({"type": "object", "properties": properties, "required": numbers, "additionalProperties": false});
        let like: String =
            each().map(|(number, question)| format!("  \"{number}\": \"{}\",\n", question.options[0])).collect();
        let context = json!({"questions": shown.collect::<Vec<_>>()});
        let query =
            Query { divisible: true, ..Query::question("read-all.txt", context, ReplyShape::Json(schema), &like) };
        let Some(answers) = self.ask(query)?.first().and_then(Candidate::json) else {
            return Ok(self.is_dry_run().then(|| vec![None; read_backs.len()]));
        };
        let mut verdicts = vec![None; read_backs.len()];
        for (number, (of, question)) in numbers.iter().zip(&questions) {
            let answer = answers[number].as_str().and_then(|answer| question.option(&text::match_key(answer)));
            match of {
                _ if question.is_right(answer) => {}
                Some(at) if answer.is_some() => drop(verdicts[*at].get_or_insert(question.reason)),
                _ => return Ok(None),
            }
        }
        Ok(Some(verdicts))
    }
}
