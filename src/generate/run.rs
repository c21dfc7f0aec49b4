//! Generates a range of dialogues on several threads, and delivers their JSON lines in order.

use std::ops::Range;
use std::str::FromStr;

use super::counts::RunCounts;
use super::outline::Generator;
use crate::parallel::Workers;
use crate::{Error, ErrorKind, Result};

/// How many lines a thread generates at a time.
const BATCH: u64 = 8;

/// One of several equal parts of a run, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Shard {
    /// Which part.
    pub index: u64,
    /// How many parts there are.
    pub of: u64,
}

impl Shard {
    /// The indexes of this shard's dialogues in a run of `count`. All shards together, in order, equal the whole run.
    pub fn range(self, count: u64) -> Range<u64> {
        let edge = |index: u64| (u128::from(count) * u128::from(index) / u128::from(self.of)) as u64;
        edge(self.index - 1)..edge(self.index)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parsed = text
            .split_once('/')
            .and_then(|(index, of)| Some(Self { index: index.parse().ok()?, of: of.parse().ok()? }));
        parsed
            .filter(|shard| (1..=shard.of).contains(&shard.index))
            .ok_or_else(|| "write it like 2/8; shards count from 1".into())
    }
}

fn batch(generator: &Generator, indexes: Range<u64>) -> Result<(Vec<u8>, RunCounts)> {
    let (mut lines, mut counts) = (Vec::with_capacity(1 << 18), RunCounts::default());
    for index in indexes {
        let (dialogues, failures) = generator.make(index)?;
        counts.count_failures(&failures);
        for dialogue in &dialogues {
            counts.count(dialogue);
            serde_json::to_writer(&mut lines, dialogue).map_err(|e| Error::of(ErrorKind::Io, e.to_string()))?;
            lines.push(b'\n');
        }
    }
    Ok((lines, counts))
}

/// Generates the dialogues of `range`. `write` gets their JSON lines in order, and the number of indexes that the lines
/// cover.
pub(crate) fn run(
    generator: &Generator,
    range: Range<u64>,
    workers: Workers,
    mut write: impl FnMut(&[u8], u64) -> Result<()>,
) -> Result<RunCounts> {
    let size = BATCH.div_ceil(generator.settings().languages.len() as u64);
    let batches = range.clone().step_by(size as usize).map(|start| start..range.end.min(start.saturating_add(size)));
    let make = |indexes: Range<u64>| Ok((indexes.end - indexes.start, batch(generator, indexes)?));
    let mut total = RunCounts::default();
    std::thread::scope(|scope| {
        workers.map(scope, batches, make).try_for_each(|made| {
            let (count, (lines, counts)) = made?;
            total.add(counts);
            write(&lines, count)
        })
    })?;
    Ok(total)
}
