//! Turns goals into checked dialogues, and writes them out.

mod outline;
mod output;
mod prelabel;
mod run;
mod tally;

pub use outline::{Generator, Settings};
pub use output::{Output, Staged, discard_unfinished};
pub use prelabel::prelabel;
pub use run::{Shard, run};
pub use tally::Tally;
