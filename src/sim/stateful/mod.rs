//! The two policies for the tasks of stateful services.

mod assistant;
mod customer;
mod lookups;
mod resolve;

pub(super) use assistant::Assistant;
pub(crate) use customer::CustomerPolicy;
