//! Statistics, splits, scores, the audit, the probe and the report.

pub mod audit;
mod hashes;
mod original_run;
mod overlap;
pub mod probe;
pub mod replay;
pub mod report;
pub mod score;
pub mod split;

use std::path::{Path, PathBuf};

use crate::formats::Corpus;
use crate::schema::Schema;
use crate::{Error, Place, Result};

pub use overlap::{Overlap, Share};

/// `part` as a percentage of `whole`, or `None` if `whole` is zero.
fn percent(part: f64, whole: f64) -> Option<f64> {
    (whole > 0.0).then(|| rounded(100.0 * part / whole))
}

fn rounded(figure: f64) -> f64 {
    (figure * 100.0).round() / 100.0
}

fn empty(file: &Path) -> Error {
    Place::file(file).error("the file has no dialogues")
}

/// The schema that the user named, or else the one stored with the dialogues. No schema is inferred, so no dialogue
/// is consumed.
fn declared(corpus: &mut Corpus, given: &[PathBuf]) -> Result<Option<Schema>> {
    (!given.is_empty() || corpus.has_schema()).then(|| corpus.services(given)).transpose()
}

/// The counts from which an F1 score is computed.
#[derive(Clone, Copy, Debug, Default)]
struct Matches {
    correct: usize,
    gold: usize,
    predicted: usize,
}

impl Matches {
    /// Compares two lists as multisets: an item that occurs twice counts twice.
    fn of<T: Ord>(mut gold: Vec<T>, mut predicted: Vec<T>) -> Self {
        gold.sort();
        predicted.sort();
        let mut left = predicted.iter().peekable();
        let correct = gold.iter().filter(|wanted| {
            while left.next_if(|other| other < wanted).is_some() {}
            left.next_if_eq(wanted).is_some()
        });
        Self { correct: correct.count(), gold: gold.len(), predicted: predicted.len() }
    }

    fn add(&mut self, other: Self) {
        self.correct += other.correct;
        self.gold += other.gold;
        self.predicted += other.predicted;
    }

    fn is_exact(self) -> bool {
        self.correct == self.gold && self.correct == self.predicted
    }

    /// The F1 score from 0 to 1, or `None` if both lists are empty.
    fn f1(self) -> Option<f64> {
        (self.gold + self.predicted > 0).then(|| 2.0 * self.correct as f64 / (self.gold + self.predicted) as f64)
    }
}
