//! The agenda-based user policy.

mod adopt;
mod agenda;
mod entity;
mod policy;
mod replies;

pub use policy::AgendaUser;
pub(super) use policy::{UserContext, UserPhase};
