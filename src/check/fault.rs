//! Collects the faults that the validator finds.

use std::collections::BTreeMap;
use std::fmt;

/// A violation of one rule of the record format.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The number of the turn, from 1. It is `None` for a fault of the whole dialogue.
    pub turn: Option<usize>,
    /// The rule, such as `span.missing`.
    pub rule: &'static str,
    /// What is wrong.
    pub detail: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(turn) = self.turn {
            write!(f, "turn {turn}: ")?;
        }
        write!(f, "{}: {}", self.rule, self.detail)
    }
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
    /// The counts of the `faults` of one dialogue.
    pub(crate) fn of(dialogue_id: &str, faults: Vec<Fault>) -> Self {
        let mut counts = Self { dialogues: u64::from(!faults.is_empty()), ..Self::default() };
        for fault in faults {
            counts.rules.entry(fault.rule).or_insert_with(|| (0, format!("dialogue {dialogue_id}: {fault}"))).0 += 1;
        }
        counts
    }

    /// Adds the counts of later dialogues.
    pub(crate) fn add(&mut self, later: Self) {
        self.dialogues += later.dialogues;
        later
            .rules
            .into_iter()
            .for_each(|(rule, (count, first))| self.rules.entry(rule).or_insert((0, first)).0 += count);
    }
}

/// Collects the faults of one dialogue.
#[derive(Default)]
pub(super) struct FaultList {
    pub turn: Option<usize>,
    pub faults: Vec<Fault>,
    /// Whether the dialogue was generated. Dialogues that people wrote may lack calls and canonical values, so only
    /// the rules that need neither apply to them.
    pub strict: bool,
}

impl FaultList {
    #[cold]
    pub fn add(&mut self, rule: &'static str, detail: fmt::Arguments<'_>) {
        self.faults.push(Fault { turn: self.turn, rule, detail: detail.to_string() });
    }
}

/// Reports a fault unless the condition `holds` is true.
macro_rules! require {
    ($report:expr, $holds:expr, $rule:literal, $($detail:tt)*) => {
        if !$holds {
            $report.add($rule, format_args!($($detail)*));
        }
    };
}
pub(super) use require;
