//! Answers the calls that the system makes to a service.

mod failures;
mod interface;
mod nearby;
pub(crate) mod records;
mod table;
mod total;

pub use interface::{Backend, ServiceRequest, ServiceResponse};
pub(crate) use nearby::{fits, nearest, neighbour};
pub use table::TableBackend;
