//! The simulator: a user policy and a system policy exchange acts, and the system calls a backend.
//! It knows no language.

mod policy;
mod self_play;
#[doc(hidden)]
pub mod session;
mod slip;
mod stateful;
mod system;
mod user;

pub use policy::{Observation, SystemPolicy, UserPolicy};
pub use self_play::{DefaultSimulator, Simulator};
pub(crate) use self_play::{PlayLimits, play};
pub(crate) use stateful::CustomerPolicy;
pub use system::RuleBasedSystem;
pub use user::AgendaUser;

pub use crate::backend::{Backend, ServiceRequest, ServiceResponse, TableBackend};
