//! The cells of one column, as they are written.

use foldhash::HashMap;

use crate::Str;
use crate::schema::table::UNKNOWN;

/// The placeholder for a formula without a saved result. It is an error unless it is in a row of totals.
pub(super) const UNCALCULATED: &str = "=…";

/// The cells of one column, before they have a type.
#[derive(Clone, Default)]
pub(crate) struct RawColumn {
    /// The distinct values, the first row of each, and the number of cells with each.
    pub values: Vec<Str>,
    pub first_rows: Vec<usize>,
    pub counts: Vec<usize>,
    /// Each row's position in `values`.
    pub codes: Vec<u32>,
    /// Whether the file stores some cell as a number with a fraction.
    pub decimal_point: bool,
    pub seen: HashMap<Str, u32>,
}

impl RawColumn {
    /// Marks the cells that have the values at `positions` as unknown.
    pub fn mark_unknown(&mut self, positions: &[usize]) {
        if !positions.is_empty() {
            let mut kept = vec![true; self.values.len()];
            positions.iter().for_each(|&at| kept[at] = false);
            self.rebuild(|_, code| Some(if kept.get(code as usize) == Some(&true) { code } else { UNKNOWN }));
        }
    }

    /// Replaces each row's code with `recode(row, code)`, and drops the row if that is `None`. Values that no row has
    /// any more are removed.
    pub fn rebuild(&mut self, recode: impl Fn(usize, u32) -> Option<u32>) {
        let old = std::mem::replace(self, Self { decimal_point: self.decimal_point, ..Self::default() });
        let mut renumbered = vec![UNKNOWN; old.values.len()];
        for code in old.codes.iter().enumerate().filter_map(|(row, &code)| recode(row, code)) {
            let Some(new) = renumbered.get_mut(code as usize) else {
                self.codes.push(UNKNOWN);
                continue;
            };
            if *new == UNKNOWN {
                *new = self.add_value(old.values[code as usize].clone(), self.codes.len());
            }
            self.counts[*new as usize] += 1;
            self.codes.push(*new);
        }
        self.codes.retain(|_| !self.values.is_empty());
    }

    pub fn add_value(&mut self, value: Str, row: usize) -> u32 {
        self.values.push(value);
        self.first_rows.push(row);
        self.counts.push(0);
        self.values.len() as u32 - 1
    }
}
