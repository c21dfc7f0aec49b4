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

pub use author::{Author, Method, Recipe, Written};
pub use grow::{Drafted, PackWork};
pub use job::{Estimate, Scrutiny};
pub use outline::{Generator, Settings};
pub use output::{Output, Staged, discard_unfinished, spare, with_sidecars};
pub use prelabel::prelabel;
pub use review::{Reason, Review};
pub use run::{Shard, run};
pub use tally::Tally;
