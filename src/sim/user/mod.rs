//! The agenda-based user policy.

mod adopt;
mod agenda;
mod entity;
mod policy;
mod replies;
mod wants;

pub use policy::AgendaUser;
pub(super) use policy::{UserContext, UserPhase};
pub(super) use wants::Wants;
