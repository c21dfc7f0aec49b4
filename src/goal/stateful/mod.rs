//! Draws the tasks of stateful services from their records. Each is run on the backend before
//! anyone speaks, so the goal knows its outcome and the final state.

mod customer;
mod select;
mod task;
mod trial;
mod wish;

pub(super) use customer::Customers;
pub(super) use trial::try_intents;
