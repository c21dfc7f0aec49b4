//! Checks a line with a local model's likelihoods: the correct description of the line is compared with wrong ones,
//! called contrasts.
//!
//! A model prefers short and common descriptions for any line, so the odds alone mean little. They are therefore also
//! computed for the original line, which is correct. No contrast may become much more likely for the new line.

use serde_json::json;

use super::describe::{describe_acts, reveals_speaker, sentence};
use crate::dialogue::Speaker;
use crate::dialogue::record::Turn;
use crate::generate::job::{ModelJob, Query};
use crate::generate::verify::swappable_pairs;
use crate::model::{Prompts, ReplyShape, Stop};
use crate::nlu::Rejection;
use crate::schema::Schema;
use crate::{Result, Str};

/// How much the log-odds of a contrast may rise from the original line to the new one.
const MAX_GAIN: f32 = 2.0;

/// The original and the new line, their correct description, and the contrasts with the rejection for each.
pub(crate) struct LikelihoodTest {
    lines: [Str; 2],
    right: Str,
    contrasts: Vec<(Str, Rejection)>,
}

impl LikelihoodTest {
    /// Creates the test for a line that should mean `right`. Each contrast adds an act or replaces the meaning.
    pub fn new([old, new]: [&str; 2], speaker: Speaker, right: &str, prompts: &Prompts) -> Self {
        let mut likelihood_test = Self { lines: [old, new].map(Str::from), right: right.into(), contrasts: Vec::new() };
        for description in prompts.words.contraries.iter().filter(|description| !right.contains(description.as_str())) {
            likelihood_test.add(format!("{}, and {description}.", right.trim_end_matches('.')), Rejection::Acts);
            likelihood_test.add(sentence(speaker, &[description.to_string()]), Rejection::Meaning);
        }
        likelihood_test
    }

    /// Creates the test for a rewritten turn. Further contrasts change the speaker, omit an act, or swap two values.
    pub fn of_turn(old: &Turn, new: &Turn, schema: &Schema, prompts: &Prompts) -> Self {
        let (speaker, descriptions) = (new.speaker, describe_acts(new, schema, prompts));
        let right = sentence(speaker, &descriptions);
        let mut likelihood_test = Self::new([&old.utterance, &new.utterance], speaker, &right, prompts);
        if reveals_speaker(new) && !descriptions.is_empty() {
            let other = if speaker == Speaker::User { Speaker::System } else { Speaker::User };
            likelihood_test.add(sentence(other, &descriptions[..1]), Rejection::Speaker);
        }
        if descriptions.len() > 1 {
            likelihood_test.add(sentence(speaker, &descriptions[..descriptions.len() - 1]), Rejection::Acts);
        }
        for [a, b] in swappable_pairs(new, schema) {
            let parts: Vec<String> = right.split(a.said).map(|part| part.replace(b.said, a.said)).collect();
            likelihood_test.add(parts.join(b.said), Rejection::ValuesSwapped);
        }
        likelihood_test
    }

    fn add(&mut self, contrast: String, reason: Rejection) {
        if contrast != self.right && self.contrasts.iter().all(|(other, _)| *other != contrast) {
            self.contrasts.push((contrast.into(), reason));
        }
    }
}

impl ModelJob<'_> {
    /// The log-odds of each contrast against the correct description, given `line`.
    fn odds(&mut self, likelihood_test: &LikelihoodTest, line: &str) -> Result<Vec<f32>, Stop> {
        let options: Vec<Str> = [&likelihood_test.right]
            .into_iter()
            .chain(likelihood_test.contrasts.iter().map(|(text, _)| text))
            .cloned()
            .collect();
        let (context, shape) = (json!({"text": line}), ReplyShape::Choice(options.clone()));
        // Nothing is sampled, so all dialogues can share the cached reply.
        let mut job = self.shared_job();
        let query = Query::question("read-odds.txt", context, shape, "");
        let scored = job.ask(query)?;
        self.stats.usage += job.stats.usage;
        let likelihood = |option: &Str| {
            scored.iter().find(|one| one.text == *option).and_then(|one| one.likelihood).unwrap_or(f32::NAN)
        };
        Ok(options[1..].iter().map(|contrast| likelihood(contrast) - likelihood(&likelihood_test.right)).collect())
    }

    /// Runs the test, and returns the rejection if the new line fails.
    pub(super) fn run_likelihood_test(&mut self, likelihood_test: &LikelihoodTest) -> Result<Option<Rejection>, Stop> {
        let (old, new) = (
            self.odds(likelihood_test, &likelihood_test.lines[0])?,
            self.odds(likelihood_test, &likelihood_test.lines[1])?,
        );
        let gains = new.iter().zip(old).map(|(new, old)| new - old).zip(&likelihood_test.contrasts);
        let worst = gains.filter(|(gain, _)| gain.is_nan() || *gain > MAX_GAIN).max_by(|a, b| a.0.total_cmp(&b.0));
        Ok(worst.map(|(_, (_, reason))| *reason))
    }
}
