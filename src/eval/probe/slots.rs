//! Tags the values of a turn with their slots, by a linear-chain CRF.

use crfs::{Attribute, Model, Trainer};
use rand::seq::SliceRandom;

use super::example::{Chunk, ProbeExample};
use crate::random::{Draw, stream};
use crate::{Error, Result, text};

const EPOCHS: usize = 5;
/// The trainer learns nothing more from a turn once it tags that turn correctly. To keep it from relying on one
/// feature, this share of the features is dropped, and a small training set is repeated until it has `MIN_TURNS`.
const DROPOUT: f64 = 0.3;
const MIN_TURNS: usize = 3000;
/// The crate `crfs` visits all features for each sequence, so the turns are joined into at most this many sequences.
const SEQUENCES: usize = 1000;
const OUTSIDE: &str = "O";

/// The token at `at`, in lower case and with each digit replaced by 0. It is empty outside the turn.
fn word(example: &ProbeExample, at: Option<usize>) -> String {
    at.and_then(|at| example.tokens.get(at))
        .map_or_else(String::new, |token| text::match_key(token).replace(char::is_numeric, "0"))
}

fn token_features(example: &ProbeExample, at: usize) -> Vec<String> {
    let [second_last, last, this, next, second_next] =
        [-2, -1, 0, 1, 2].map(|by| word(example, at.checked_add_signed(by)));
    let starts_sentence = last.chars().all(text::ends_sentence);
    let shape = match example.tokens[at].chars().next().unwrap_or_default() {
        c if c.is_uppercase() && starts_sentence => "opening",
        c if c.is_uppercase() => "capital",
        c if c.is_numeric() => "number",
        c if c.is_alphabetic() => "word",
        _ => "sign",
    };
    let letters: Vec<char> = this.chars().collect();
    let mut features = vec![
        format!("service {}", example.service),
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
        format!("service,shape {} {shape}", example.service),
    ];
    features.extend(example.asked.iter().map(|slot| format!("asked {slot} {shape}")));
    features
}

fn attributes(example: &ProbeExample) -> Vec<Vec<Attribute>> {
    (0..example.tokens.len()).map(|at| token_features(example, at).into_iter().map(Attribute::from).collect()).collect()
}

/// Trains the model with the passive-aggressive algorithm. The crate's L-BFGS is too slow for many slots.
fn train(examples: &[&ProbeExample]) -> std::io::Result<Vec<u8>> {
    let (mut examples, mut rng) = (examples.repeat(MIN_TURNS.div_ceil(examples.len())), stream(&[]));
    examples.shuffle(&mut rng);
    let mut trainer = Trainer::passive_aggressive().with_max_iterations(EPOCHS)?;
    trainer.params_mut().set_shuffle_seed(Some(0));
    for batch in examples.chunks(examples.len().div_ceil(SEQUENCES)) {
        let (mut items, mut tags) = (Vec::new(), Vec::new());
        for example in batch {
            let from = tags.len();
            items.extend(attributes(example));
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

pub(super) fn predict(examples: &[&ProbeExample], test: &[&ProbeExample]) -> Result<Vec<Vec<Chunk>>> {
    if examples.iter().all(|example| example.chunks.is_empty()) {
        return Ok(vec![Vec::new(); test.len()]);
    }
    let tag = |bytes: Vec<u8>| {
        let model = Model::new(&bytes)?;
        let tagger = model.tagger()?;
        test.iter().map(|example| tagger.tag(&attributes(example)).map(chunks)).collect()
    };
    train(examples).and_then(tag).map_err(|cause| Error::new(format!("the slot tagger failed: {cause}")))
}
