//! Answers the calls that the system makes to a service.

pub(crate) mod records;
mod table;

pub(crate) use table::{Fact, TableBackend};
