//! Tags the values of a turn with their slots, by a linear-chain CRF.

use crfs::{Attribute, Model, Trainer};
use rand::seq::SliceRandom;

use crate::random::{Draw, stream};
use crate::{Error, Result, Str, text};

const EPOCHS: usize = 5;
/// The trainer learns nothing more from a turn once it tags that turn correctly. To keep it from relying on one
/// feature, this share of the features is dropped.
const DROPOUT: f64 = 0.3;
/// The crate `crfs` visits all features for each sequence, so the turns are joined into at most this many sequences.
const SEQUENCES: usize = 1000;
const OUTSIDE: &str = "O";

/// A span in tokens: its start, its exclusive end, and its slot.
pub(crate) type Chunk = (usize, usize, Str);

/// A turn as the tagger sees it.
#[derive(Default)]
pub(crate) struct TaggerInput {
    pub tokens: Vec<Str>,
    pub service: Str,
    /// The slots that the other speaker asked for in the last turn.
    pub asked: Vec<Str>,
    /// Further features of each token. It may be empty.
    pub hints: Vec<Vec<String>>,
    /// The correct spans, if it is a training example.
    pub chunks: Vec<Chunk>,
}

impl TaggerInput {
    /// The token at `at`, in lower case and with each digit replaced by 0. It is empty outside the turn.
    fn word(&self, at: Option<usize>) -> String {
        at.and_then(|at| self.tokens.get(at))
            .map_or_else(String::new, |token| text::match_key(token).replace(char::is_numeric, "0"))
    }

    fn token_features(&self, at: usize) -> Vec<String> {
        let [second_last, last, this, next, second_next] =
            [-2, -1, 0, 1, 2].map(|by| self.word(at.checked_add_signed(by)));
        let starts_sentence = last.chars().all(text::ends_sentence);
        let shape = match self.tokens[at].chars().next().unwrap_or_default() {
            c if c.is_uppercase() && starts_sentence => "opening",
            c if c.is_uppercase() => "capital",
            c if c.is_numeric() => "number",
            c if c.is_alphabetic() => "word",
            _ => "sign",
        };
        let letters: Vec<char> = this.chars().collect();
        let mut features = vec![
            format!("service {}", self.service),
            format!("0 {this}"),
            format!("-1 {last}"),
            format!("-2 {second_last}"),
            format!("+1 {next}"),
            format!("+2 {second_next}"),
            format!("-1,0 {last} {this}"),
            format!("-2,-1 {second_last} {last}"),
            format!("head {}", String::from_iter(letters.iter().take(3))),
            format!("tail {}", String::from_iter(letters.iter().rev().take(3))),
            format!("shape {shape}"),
            format!("-1,shape {last} {shape}"),
            format!("service,shape {} {shape}", self.service),
        ];
        features.extend(self.asked.iter().map(|slot| format!("asked {slot} {shape}")));
        features.extend(self.hints.get(at).into_iter().flatten().map(|hint| format!("{hint} {shape}")));
        features
    }

    fn attributes(&self) -> Vec<Vec<Attribute>> {
        (0..self.tokens.len()).map(|at| self.token_features(at).into_iter().map(Attribute::from).collect()).collect()
    }
}

/// A trained model. It has no bytes if no training example has a span.
pub(crate) struct Tagger(Vec<u8>);

/// Trains the model with the passive-aggressive algorithm. The crate's L-BFGS is too slow for many slots.
fn train(mut examples: Vec<&TaggerInput>) -> std::io::Result<Vec<u8>> {
    let mut rng = stream(&[]);
    examples.shuffle(&mut rng);
    let mut trainer = Trainer::passive_aggressive().with_max_iterations(EPOCHS)?;
    trainer.params_mut().set_shuffle_seed(Some(0));
    for batch in examples.chunks(examples.len().div_ceil(SEQUENCES)) {
        let (mut items, mut tags) = (Vec::new(), Vec::new());
        for example in batch {
            let from = tags.len();
            items.extend(example.attributes());
            tags.resize(items.len(), OUTSIDE.to_owned());
            for (start, end, slot) in &example.chunks {
                tags[from + start..from + end].fill(format!("I-{slot}"));
                tags[from + start] = format!("B-{slot}");
            }
        }
        items.iter_mut().for_each(|item| item.retain(|_| !rng.chance(DROPOUT)));
        trainer.append(&items, &tags)?;
    }
    let folder = tempfile::tempdir()?;
    trainer.train(&folder.path().join("model"))?;
    std::fs::read(folder.path().join("model"))
}

fn chunks(tags: Vec<&str>) -> Vec<Chunk> {
    let mut found: Vec<Chunk> = Vec::new();
    for (at, tag) in tags.into_iter().enumerate() {
        match (tag.split_once('-'), found.last_mut()) {
            (Some(("I", slot)), Some((_, end, open))) if *end == at && open == slot => *end += 1,
            (Some((_, slot)), _) => found.push((at, at + 1, slot.into())),
            (None, _) => {}
        }
    }
    found
}

fn failed(cause: std::io::Error) -> Error {
    Error::new(format!("the slot tagger failed: {cause}"))
}

impl Tagger {
    /// Trains on `examples`, each of which must have a token. A small set is repeated until it has `min_turns`.
    pub fn train(examples: &[&TaggerInput], min_turns: usize) -> Result<Self> {
        if examples.iter().all(|example| example.chunks.is_empty()) {
            return Ok(Self(Vec::new()));
        }
        train(examples.repeat(min_turns.div_ceil(examples.len()))).map(Self).map_err(failed)
    }

    /// The spans of each of `turns`.
    pub fn tag(&self, turns: &[&TaggerInput]) -> Result<Vec<Vec<Chunk>>> {
        if self.0.is_empty() {
            return Ok(vec![Vec::new(); turns.len()]);
        }
        let model = Model::new(&self.0).map_err(failed)?;
        let tagger = model.tagger().map_err(failed)?;
        let tag = |turn: &&TaggerInput| match turn.tokens.is_empty() {
            true => Ok(Vec::new()),
            false => tagger.tag(&turn.attributes()).map(chunks).map_err(failed),
        };
        turns.iter().map(tag).collect()
    }
}

/// Converts spans to chunks of the tokens at `ranges`. The spans must be in the order of the text.
pub(crate) fn chunks_of<'s>(
    ranges: &[std::ops::Range<usize>],
    spans: impl Iterator<Item = (std::ops::Range<usize>, &'s Str)>,
) -> Vec<Chunk> {
    let mut chunks: Vec<Chunk> = Vec::new();
    for (span, slot) in spans {
        let start = ranges.partition_point(|token| token.end <= span.start).max(chunks.last().map_or(0, |last| last.1));
        let end = ranges.partition_point(|token| token.start < span.end);
        chunks.extend((start < end).then(|| (start, end, slot.clone())));
    }
    chunks
}
