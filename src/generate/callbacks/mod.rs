//! A backend and policies that are functions on JSON values, so that they can be written in another language.
//! `docs/reference/python.md` describes the values.

mod backend;
mod callback;
mod policy;
mod stateful;

use std::fmt;

use crate::Result;
use crate::dialogue::Outline;
use crate::schema::Schema;
use crate::sim::{AgendaUser, DefaultSimulator, RuleBasedSystem, Simulator};
use backend::CallbackBackend;
use policy::Revised;

pub use callback::Callback;

/// The parts of the simulator that the caller supplies. The default is none.
#[derive(Clone, Default)]
pub struct Callbacks {
    /// Gets `service`, `intent` and `parameters`, and returns the results of that call. For a stateful service,
    /// `stateful` is true, each dialogue begins with the intent `start_dialogue`, and the results must be the schema's.
    pub backend: Option<Callback>,
    /// Gets the observation and the turn of the built-in system, and returns the moves to make.
    pub system: Option<Callback>,
    /// The same for the user.
    pub user: Option<Callback>,
}

type CallbackSimulator<'a> =
    Simulator<Revised<'a, AgendaUser<'a>>, Revised<'a, RuleBasedSystem<'a>>, CallbackBackend<'a>>;

impl Callbacks {
    /// The names of the parts that are supplied.
    pub(crate) fn names(&self) -> Vec<&'static str> {
        let parts = [("backend", &self.backend), ("system", &self.system), ("user", &self.user)];
        parts.into_iter().filter(|(_, callback)| callback.is_some()).map(|(name, _)| name).collect()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.backend.is_none() && self.system.is_none() && self.user.is_none()
    }

    /// Prepares `schema` for these parts. The results of the caller's backend need not be rows of the tables.
    pub(super) fn prepare(&self, schema: &mut Schema) {
        for service in schema.services.iter_mut().filter(|service| self.backend.is_some() && service.logic.is_none()) {
            service.local.clear();
        }
    }

    /// Runs the calls that a valid dialogue makes to stateful services on the caller's backend, if there is one.
    pub(super) fn run_stateful_calls(&self, schema: &Schema, outline: &Outline) -> Result<()> {
        self.backend.as_ref().map_or(Ok(()), |backend| stateful::run_calls(backend, schema, outline))
    }

    /// The simulator of dialogue number `index`. It uses the `built_in` parts where the caller supplies none.
    pub(super) fn assemble<'a>(
        &'a self,
        schema: &'a Schema,
        index: u64,
        built_in: DefaultSimulator<'a>,
    ) -> CallbackSimulator<'a> {
        Simulator {
            user: Revised::new(built_in.user, self.user.as_ref(), schema, index),
            system: Revised::new(built_in.system, self.system.as_ref(), schema, index),
            backend: CallbackBackend { tables: built_in.backend, callback: self.backend.as_ref(), schema },
        }
    }
}

impl fmt::Debug for Callbacks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.names()).finish()
    }
}
