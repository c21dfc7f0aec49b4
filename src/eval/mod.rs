//! Statistics, splits, scores, the probe and the report.

mod hashes;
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

/// `part` of `whole` in percent, if there is a whole.
fn percent(part: f64, whole: f64) -> Option<f64> {
    (whole > 0.0).then(|| rounded(100.0 * part / whole))
}

fn rounded(figure: f64) -> f64 {
    (figure * 100.0).round() / 100.0
}

fn empty(file: &Path) -> Error {
    Place::file(file).error("the file has no dialogues")
}

/// The services that were given or came with the dialogues. None are inferred, so the file is not read.
fn declared(corpus: &mut Corpus, given: &[PathBuf]) -> Result<Option<Schema>> {
    (!given.is_empty() || corpus.has_schema()).then(|| corpus.services(given)).transpose()
}

/// Counts from which an F1 score follows.
#[derive(Clone, Copy, Debug, Default)]
struct Matches {
    right: usize,
    gold: usize,
    predicted: usize,
}

impl Matches {
    /// Compares two lists, in which a member counts as often as it stands.
    fn of<T: Ord>(mut gold: Vec<T>, mut predicted: Vec<T>) -> Self {
        gold.sort();
        predicted.sort();
        let mut left = predicted.iter().peekable();
        let right = gold.iter().filter(|wanted| {
            while left.next_if(|other| other < wanted).is_some() {}
            left.next_if_eq(wanted).is_some()
        });
        Self { right: right.count(), gold: gold.len(), predicted: predicted.len() }
    }

    fn add(&mut self, other: Self) {
        self.right += other.right;
        self.gold += other.gold;
        self.predicted += other.predicted;
    }

    fn is_exact(self) -> bool {
        self.right == self.gold && self.right == self.predicted
    }

    /// From 0 to 1, if either list has a member.
    fn f1(self) -> Option<f64> {
        (self.gold + self.predicted > 0).then(|| 2.0 * self.right as f64 / (self.gold + self.predicted) as f64)
    }
}
