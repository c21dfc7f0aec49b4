//! The agenda-based user policy.

mod agenda;
mod policy;
mod replies;

pub(super) use policy::AgendaUser;
