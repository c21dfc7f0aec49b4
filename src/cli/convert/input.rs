//! The dialogues that `dialogen convert` reads, and the count of their faults.

use std::collections::BTreeMap;

use crate::Result;
use crate::check::check;
use crate::cli::print::{counted, tell};
use crate::dialogue::record::Dialogue;
use crate::formats::Numbered;
use crate::schema::Schema;

pub(super) type InputDialogues = Box<dyn Iterator<Item = Result<Numbered>>>;

/// The label faults of the input.
#[derive(Default)]
pub(super) struct FaultCounts {
    pub dialogues: u64,
    /// By rule: how often it is broken, and where first.
    rules: BTreeMap<&'static str, (u64, String)>,
}

impl FaultCounts {
    pub fn check(&mut self, dialogue: &Dialogue, schema: &Schema) {
        let found = check(dialogue, schema);
        self.dialogues += u64::from(!found.is_empty());
        for fault in found {
            let first = || (0, format!("dialogue {}: {fault}", dialogue.dialogue_id));
            self.rules.entry(fault.rule).or_insert_with(first).0 += 1;
        }
    }

    pub fn tell(&self) {
        if self.dialogues > 0 {
            let faulty = counted(self.dialogues, "dialogue");
            tell(format_args!("Label faults in {faulty}, which `dialogen validate` lists in full:"));
        }
        for (times, first) in self.rules.values() {
            tell(format_args!("{times:>7} like {}", first.replace(char::is_control, " ")));
        }
    }
}
