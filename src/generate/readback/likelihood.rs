//! Reads a line back by likelihoods, which a local model gives: the right labels against contrary ones.
//!
//! A model prefers short and common descriptions whatever the line, so the odds alone say little. They
//! are taken for the pack's line too, which is right, and no contrary may gain much on the new one.

use serde_json::json;

use super::describe::{describe_acts, is_telling, sentence};
use crate::dialogue::Speaker;
use crate::dialogue::record::Turn;
use crate::generate::job::{ModelJob, Purpose, Query};
use crate::generate::verify::swappable_pairs;
use crate::model::{Prompts, ReplyShape, Stop};
use crate::nlu::Rejection;
use crate::schema::Schema;
use crate::{Result, Str};

/// How much a contrary may gain, as the natural logarithm of a ratio of odds.
const MAX_GAIN: f32 = 2.0;

/// A new line, the old one, and descriptions of which the first is right.
pub(crate) struct LikelihoodTest {
    lines: [Str; 2],
    right: Str,
    contraries: Vec<(Str, Rejection)>,
}

impl LikelihoodTest {
    /// For a line that should mean `right`. Its contraries do more than that, or something else.
    pub fn new([old, new]: [&str; 2], speaker: Speaker, right: &str, prompts: &Prompts) -> Self {
        let mut scales = Self { lines: [old, new].map(Str::from), right: right.into(), contraries: Vec::new() };
        for deed in prompts.words.contraries.iter().filter(|deed| !right.contains(deed.as_str())) {
            scales.add(format!("{}, and {deed}.", right.trim_end_matches('.')), Rejection::Acts);
            scales.add(sentence(speaker, &[deed.to_string()]), Rejection::Meaning);
        }
        scales
    }

    /// For new words of a turn. Its contraries also have the other speaker, an act less, or two values traded.
    pub fn of_turn(old: &Turn, new: &Turn, schema: &Schema, prompts: &Prompts) -> Self {
        let (speaker, deeds) = (new.speaker, describe_acts(new, schema, prompts));
        let right = sentence(speaker, &deeds);
        let mut scales = Self::new([&old.utterance, &new.utterance], speaker, &right, prompts);
        if is_telling(new) && !deeds.is_empty() {
            let other = if speaker == Speaker::User { Speaker::System } else { Speaker::User };
            scales.add(sentence(other, &deeds[..1]), Rejection::Speaker);
        }
        if deeds.len() > 1 {
            scales.add(sentence(speaker, &deeds[..deeds.len() - 1]), Rejection::Acts);
        }
        for [a, b] in swappable_pairs(new, schema) {
            let parts: Vec<String> = right.split(a.said).map(|part| part.replace(b.said, a.said)).collect();
            scales.add(parts.join(b.said), Rejection::ValuesSwapped);
        }
        scales
    }

    fn add(&mut self, contrary: String, reason: Rejection) {
        if contrary != self.right && self.contraries.iter().all(|(other, _)| *other != contrary) {
            self.contraries.push((contrary.into(), reason));
        }
    }
}

impl ModelJob<'_> {
    /// The log-odds of each contrary against the right description, after `line`.
    fn odds(&mut self, scales: &LikelihoodTest, line: &str) -> Result<Vec<f32>, Stop> {
        let options: Vec<Str> =
            [&scales.right].into_iter().chain(scales.contraries.iter().map(|(text, _)| text)).cloned().collect();
        let (context, shape) = (json!({"text": line}), ReplyShape::Choice(options.clone()));
        // Nothing is drawn, so all dialogues can share the reply.
        let mut job = self.aside();
        let ask = Query {
            prompt: "read-odds.txt",
            context,
            shape,
            like: "",
            attempt: 0,
            purpose: Purpose::Judge,
            divisible: false,
        };
        let weighed = job.ask(ask)?;
        self.review.usage += job.review.usage;
        let likelihood = |option: &Str| {
            weighed.iter().find(|one| one.text == *option).and_then(|one| one.likelihood).unwrap_or(f32::NAN)
        };
        Ok(options[1..].iter().map(|contrary| likelihood(contrary) - likelihood(&scales.right)).collect())
    }

    /// Why the new line fails, if it does.
    pub(super) fn weigh(&mut self, scales: &LikelihoodTest) -> Result<Option<Rejection>, Stop> {
        let (old, new) = (self.odds(scales, &scales.lines[0])?, self.odds(scales, &scales.lines[1])?);
        let gains = new.iter().zip(old).map(|(new, old)| new - old).zip(&scales.contraries);
        let worst = gains.filter(|(gain, _)| gain.is_nan() || *gain > MAX_GAIN).max_by(|a, b| a.0.total_cmp(&b.0));
        Ok(worst.map(|(_, (_, reason))| *reason))
    }
}
