//! Sampling goals and user profiles, as a goal file directs.

mod adjust;
mod exact;
mod file;
mod habits;
mod sample;
pub mod seeded;
mod task_builder;
mod user_kind;

pub(crate) use adjust::{Progress, settle_step, settle_task};
pub use file::{GoalSampler, Rates};
pub(crate) use habits::signature;
pub(crate) use task_builder::neighbour;
