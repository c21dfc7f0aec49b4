//! The result of the `convert` command.

use crate::check::FaultCounts;
use crate::formats::export::Causes;
use crate::generate::ModelStats;

/// What [`Commands::convert`](crate::Commands::convert) wrote.
#[derive(Clone, Debug, Default)]
pub struct ConvertSummary {
    /// The number of dialogues, sentences or examples. See [`ConvertFormat::unit`](super::ConvertFormat::unit).
    pub written: u64,
    /// The label faults of the input.
    pub faults: FaultCounts,
    /// The information that the format cannot represent.
    pub notes: Causes,
    /// The counts of the model's work, if a model was used.
    pub model: Option<ModelStats>,
}
