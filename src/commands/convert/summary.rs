//! The result of the `convert` command.

use std::collections::BTreeMap;

use crate::check::check;
use crate::dialogue::record::Dialogue;
use crate::formats::export::Causes;
use crate::generate::ModelStats;
use crate::schema::Schema;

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

/// The label faults of a set of dialogues.
#[derive(Clone, Debug, Default)]
pub struct FaultCounts {
    /// The number of dialogues with a fault.
    pub dialogues: u64,
    /// For each broken rule, the number of faults and a description of the first.
    pub rules: BTreeMap<&'static str, (u64, String)>,
}

impl FaultCounts {
    pub(super) fn add(&mut self, dialogue: &Dialogue, schema: &Schema) {
        let faults = check(dialogue, schema);
        self.dialogues += u64::from(!faults.is_empty());
        for fault in faults {
            let first = || (0, format!("dialogue {}: {fault}", dialogue.dialogue_id));
            self.rules.entry(fault.rule).or_insert_with(first).0 += 1;
        }
    }
}
