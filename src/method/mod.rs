//! Turns goals into checked dialogues, and writes them out.

mod author;
mod dialogic;
mod grow;
mod job;
pub mod localize;
mod outline;
mod output;
mod paraphrase;
mod phrases;
mod prelabel;
mod readback;
mod review;
mod run;
mod signs;
mod speaker;
mod tally;
mod verify;
mod workers;

pub use author::{Method, MethodSettings, ModelGenerator, RunOutcome};
pub use grow::{GeneratedPack, PackGenerator};
pub use job::{AskSettings, Estimate};
pub use outline::{Generator, Settings};
pub use output::{Output, StagedFile, discard_unfinished, refuse_overwriting_inputs, with_sidecars};
pub use prelabel::prelabel;
pub use review::{ModelStats, Rejection};
pub use run::{Shard, run};
pub use tally::RunCounts;
