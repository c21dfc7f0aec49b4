//! Sampling goals and user profiles, as a goal file directs.

mod exact;
mod file;
mod habits;
mod sample;
pub mod seeded;
mod settle;
mod step;

pub use file::{GoalSampler, Rates};
pub(crate) use habits::signature;
pub(crate) use settle::{Progress, settle_step, settle_task};
pub(crate) use step::neighbour;
