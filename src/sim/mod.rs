//! The simulator: a user policy and a system policy exchange acts. It knows no language.

mod self_play;
pub mod session;
mod stateful;
mod system;
mod tracker;
mod user;

pub use self_play::{ExchangeTest, PlayLimits, play, play_within};
