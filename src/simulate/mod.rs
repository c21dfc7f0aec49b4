//! Tests a live assistant with a simulated customer. [`Commands::simulate`](crate::Commands::simulate) runs it, and
//! [`Agent`] is the interface of the assistant under test.

mod agent;
mod conversation;
mod cues;
mod customer;
mod endpoint;
mod examples;
mod figures;
mod heard;
mod judge;
mod keywords;
mod mentions;
mod reference;
mod report;
mod scenario;
mod tools;
mod understand;
mod verdict;

pub use agent::{Agent, AgentError, AgentTurn};
#[doc(hidden)]
pub use conversation::{ActsObserver, CustomerActs};
pub(crate) use conversation::{Simulation, SimulationSettings};
pub(crate) use endpoint::EndpointAgent;
pub(crate) use figures::FigureCounter;
pub use figures::{GroupCounts, SimulationFigures};
#[doc(hidden)]
pub use reference::{ReferenceAssistant, ReferenceTurn};
pub(crate) use report::Report;
pub(crate) use understand::ModelReader;
pub use verdict::{Cause, ExpectedCall, Failure, Verdict};
