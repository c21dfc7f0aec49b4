//! Sampling goals and user profiles, as a goal file directs.

mod adjust;
mod exact;
mod file;
mod habits;
mod rates;
mod sample;
pub mod seeded;
mod setting;
mod stateful;
mod task_builder;
mod user_kind;

pub(crate) use adjust::{Progress, adjust_step, adjust_task, follow_day};
pub use file::GoalSampler;
pub(crate) use habits::signature;
pub use rates::Rates;
