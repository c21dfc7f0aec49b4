//! The model reads changed lines back, and its answers are held to their labels. All but one of the
//! questions hide the answer, so that a model that agrees with anything does not pass.

mod describe;
mod likelihood;
mod select;

use serde::Serialize;
use serde_json::json;

use super::job::{ModelJob, Purpose, Query, speaker_name};
use super::verify::{Verifier, swappable_pairs};
use crate::dialogue::record::Turn;
use crate::dialogue::{Act, Speaker};
use crate::model::{Candidate, Prompts, ReplyShape, Stop, lock};
use crate::nlu::Rejection;
use crate::schema::Schema;
use crate::text::{self, Folded};
use crate::{Result, Str};
use describe::{describe_acts, inline, is_telling, sentence};

pub(super) use likelihood::LikelihoodTest;

/// The most lines that are read back in one request.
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

/// The questions about one line.
pub(crate) struct ReadBack {
    questions: Vec<Question>,
    /// The pack's verdict, which counts if the model cannot read.
    doubt: Option<Rejection>,
    /// Whether the line strays from the phrases to which a local model that cannot read is held.
    strays: bool,
    /// What a local model weighs.
    scales: Option<LikelihoodTest>,
}

impl ReadBack {
    /// About a line that `speaker` says and that should mean `meaning`.
    pub fn of_line(before: &str, text: &str, speaker: Option<Speaker>, meaning: String) -> Self {
        let mut reading = Self { questions: Vec::new(), doubt: None, strays: true, scales: None };
        if let Some(speaker) = speaker {
            reading.add(
                text,
                "speaker",
                &["customer", "agent", "either"],
                &[speaker_name(speaker), "either"],
                Rejection::Speaker,
            );
        }
        let question = reading.add(text, "meaning", &["yes", "no"], &["yes"], Rejection::Meaning);
        (question.before, question.subject) = (before.into(), meaning);
        reading
    }

    /// About a turn, which takes the place of `old` after the words `before`. Phrases and scales count only
    /// for a model that `is_local`.
    pub fn of_turn(
        before: &str,
        old: &Turn,
        turn: &Turn,
        verifier: &Verifier<'_>,
        prompts: &Prompts,
        is_local: bool,
    ) -> Self {
        Self {
            doubt: verifier.signs.reader.doubt(old, turn),
            strays: is_local && !verifier.phrases.cover(old, turn),
            scales: is_local.then(|| LikelihoodTest::of_turn(old, turn, verifier.schema, prompts)),
            ..Self::of_labels(before, turn, verifier.schema, prompts)
        }
    }

    /// About a turn for which nothing but the model can vouch, so that it fails if that cannot read.
    pub fn of_labels(before: &str, turn: &Turn, schema: &Schema, prompts: &Prompts) -> Self {
        let meaning = sentence(turn.speaker, &describe_acts(turn, schema, prompts));
        let mut reading = Self::of_line(before, &turn.utterance, is_telling(turn).then_some(turn.speaker), meaning);
        let any = |acts: &[Act]| turn.actions().any(|action| acts.contains(&action.act));
        let takes = turn.speaker == Speaker::User && any(&[Act::Select]);
        let positive = takes || any(&[Act::Affirm, Act::AffirmIntent, Act::NotifySuccess]);
        if positive != any(&[Act::Negate, Act::NegateIntent, Act::NotifyFailure]) {
            let right = if positive { "positive" } else { "negative" };
            reading.add(&turn.utterance, "stance", &["positive", "negative"], &[right], Rejection::Stance);
        }
        for [a, b] in swappable_pairs(turn, schema) {
            // About the later one, for a model that guesses takes the first.
            let [first, last] = if a.range.start < b.range.start { [a, b] } else { [b, a] };
            let question =
                reading.add(&turn.utterance, "role", &[first.said, last.said], &[last.said], Rejection::ValuesSwapped);
            question.subject = format!("\"{}\"", inline(&last.slot.description, &last.slot.name));
        }
        reading.doubt = Some(Rejection::Meaning);
        reading.questions.sort_by_key(|question| question.reason == Rejection::Meaning);
        reading
    }

    pub fn with(self, scales: LikelihoodTest) -> Self {
        Self { scales: Some(scales), ..self }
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
    /// The option with which `answer` begins, or else the only one that it names.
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
    /// For each line, why it fails its reading, if it does.
    pub fn read_back(&mut self, readings: &[ReadBack]) -> Result<Vec<Option<Rejection>>, Stop> {
        let mut verdicts = Vec::new();
        for batch in readings.chunks(BATCH).filter(|_| self.ask_settings.read_back) {
            match if self.ask_settings.one_at_a_time || self.is_local() { None } else { self.read_together(batch)? } {
                Some(all) => verdicts.extend(all),
                None => batch
                    .iter()
                    .try_for_each(|reading| self.read_alone(reading).map(|verdict| verdicts.push(verdict)))?,
            }
        }
        verdicts.resize(readings.len(), None);
        Ok(verdicts)
    }

    fn read_alone(&mut self, reading: &ReadBack) -> Result<Option<Rejection>, Stop> {
        let reads = self.is_rehearsal() || self.can_read()?;
        self.review.not_read += u64::from(!reads);
        let strays = (self.is_local() && reading.strays).then_some(Rejection::Meaning);
        let verdict = if reads { self.question(reading)? } else { reading.doubt.or(strays) };
        match &reading.scales {
            Some(scales) if verdict.is_none() && self.is_local() => self.weigh(scales),
            _ => Ok(verdict),
        }
    }

    /// Whether the model answers rightly about lines whose meaning is known. A small one gives the
    /// same answer whatever the line, which would reject good lines and pass bad ones.
    pub fn can_read(&self) -> Result<bool, Stop> {
        let mut passed = lock(&self.read_back_ability.0);
        if let Some(passed) = *passed {
            return Ok(passed);
        }
        let (mut job, mut right) = (self.aside(), true);
        for (line, speaker, meaning) in &self.prompts.words.exam {
            let mut reading = ReadBack::of_line("", line, Some(*speaker), meaning.to_string());
            let (options, answer) = (["yes", "no"], ["no"]);
            reading.add(line, "meaning", &options, &answer, Rejection::Meaning).subject =
                self.prompts.words.decoy.to_string();
            right = right && job.question(&reading)?.is_none();
        }
        Ok(*passed.insert(right))
    }

    fn question(&mut self, reading: &ReadBack) -> Result<Option<Rejection>, Stop> {
        for question in &reading.questions {
            let like = question.options.iter().max_by_key(|option| option.len()).map_or("", Str::as_str);
            let shape = ReplyShape::Choice(question.options.clone());
            let ask = Query {
                prompt: "read-one.txt",
                context: json!(question),
                shape,
                like,
                attempt: 0,
                purpose: Purpose::Judge,
                divisible: false,
            };
            // The answer is its first word, so it does not matter that the rest was cut off.
            let answer = self.ask(ask)?.into_iter().next().map(|first| Candidate { cut: false, ..first }.answer());
            match answer {
                // A line whose reading was refused has not passed it.
                None if !self.is_rehearsal() => return Ok(Some(Rejection::Empty)),
                Some(answer) if !question.is_right(question.option(&answer)) => return Ok(Some(question.reason)),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Asks all the questions at once, and one to which the answer is no. Returns `None` if the
    /// model gets that one wrong or skips any, for it then cannot do so many.
    fn read_together(&mut self, readings: &[ReadBack]) -> Result<Option<Vec<Option<Rejection>>>, Stop> {
        let mut questions: Vec<(Option<usize>, Question)> = Vec::new();
        for (at, reading) in readings.iter().enumerate() {
            questions.extend(reading.questions.iter().map(|question| (Some(at), question.clone())));
        }
        let place = self.seed as usize % (questions.len() + 1);
        let honest = &questions[place % questions.len()].1;
        let subject = self.prompts.words.decoy.to_string();
        let (options, right) = (vec!["yes".into(), "no".into()], vec!["no".into()]);
        let decoy = Question { kind: "meaning", subject, options, right, ..honest.clone() };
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
        let ask = Query {
            prompt: "read-all.txt",
            context,
            shape: ReplyShape::Json(schema),
            like: &like,
            attempt: 0,
            purpose: Purpose::Judge,
            divisible: true,
        };
        let Some(answers) = self.ask(ask)?.first().and_then(Candidate::json) else {
            return Ok(self.is_rehearsal().then(|| vec![None; readings.len()]));
        };
        let mut verdicts = vec![None; readings.len()];
        for (number, (of, question)) in numbers.iter().zip(&questions) {
            let answer = answers[number].as_str().and_then(|answer| question.option(&text::lower(answer)));
            match of {
                _ if question.is_right(answer) => {}
                Some(at) if answer.is_some() => drop(verdicts[*at].get_or_insert(question.reason)),
                _ => return Ok(None),
            }
        }
        Ok(Some(verdicts))
    }
}
