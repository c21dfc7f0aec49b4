//! Answers the calls that the system makes to a service.

mod table;

pub(crate) use table::{Fact, TableBackend};
