//! Generates a range of dialogues on several threads, and delivers their JSON lines in order.

use std::ops::Range;
use std::str::FromStr;
use std::sync::mpsc::sync_channel;

use super::counts::RunCounts;
use super::outline::Generator;
use crate::{Error, ErrorKind, Result};

/// How many lines a thread generates at a time. A thread holds at most two batches, which bounds memory.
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

fn batch(generator: &Generator, indexes: Range<u64>, capacity: usize) -> Result<(Vec<u8>, RunCounts)> {
    let (mut lines, mut counts) = (Vec::with_capacity(capacity), RunCounts::default());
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
/// cover. The output is the same for any number of `threads`.
pub fn run(
    generator: &Generator,
    range: Range<u64>,
    threads: usize,
    mut write: impl FnMut(&[u8], u64) -> Result<()>,
) -> Result<RunCounts> {
    let size = BATCH.div_ceil(generator.settings().languages.len() as u64);
    let batches = (range.end - range.start).div_ceil(size);
    let indexes = |at: u64| range.start + at * size..range.end.min((range.start + at * size).saturating_add(size));
    let threads = (threads as u64).clamp(1, batches.max(1));
    let mut total = RunCounts::default();
    let mut take = |at: u64, (lines, counts): (Vec<u8>, RunCounts)| {
        total.add(counts);
        write(&lines, indexes(at).end - indexes(at).start)
    };
    let make = |at: u64| batch(generator, indexes(at), 1 << 18);
    if threads == 1 {
        (0..batches).try_for_each(|at| take(at, make(at)?))?;
        return Ok(total);
    }
    std::thread::scope(|scope| {
        let start = |first: u64| {
            let (sender, receiver) = sync_channel(1);
            let work = move || (first..batches).step_by(threads as usize).try_for_each(|at| sender.send(make(at)).ok());
            std::thread::Builder::new()
                .spawn_scoped(scope, work)
                .map_err(|e| Error::of(ErrorKind::Io, format!("cannot start a thread ({e}); lower --threads")))?;
            Ok(receiver)
        };
        let receivers: Vec<_> = (0..threads).map(start).collect::<Result<_>>()?;
        let lost = |_| Error::of(ErrorKind::Io, "a thread stopped before its work was done");
        (0..batches).try_for_each(|at| take(at, receivers[(at % threads) as usize].recv().map_err(lost)??))
    })?;
    Ok(total)
}
