//! A service's entity table. Each column belongs to one slot, and is dictionary-encoded and indexed.

use foldhash::HashMap;

use super::slot_set::SlotId;
use super::value::{Compare, Type};
use crate::Str;

/// The code of a cell that is empty or missing.
pub(super) const UNKNOWN: u32 = u32::MAX;

#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    pub len: usize,
    /// By slot.
    columns: Vec<Option<Column>>,
}

#[derive(Clone, Debug)]
pub(super) struct Column {
    kind: Type,
    /// The distinct values. They are sorted, so that a limit selects a range of codes.
    values: Vec<Str>,
    ranks: Vec<f64>,
    codes: HashMap<Str, u32>,
    cells: Vec<u32>,
    /// The rows, grouped by code, and where each group starts.
    rows: Vec<u32>,
    starts: Vec<u32>,
}

/// A constraint on one column.
#[derive(Clone, Copy)]
pub(crate) struct Filter<'a> {
    pub slot: SlotId,
    pub compare: Compare,
    pub value: &'a str,
}

impl Column {
    /// Indexes `cells`, which are positions in `written`. That list may repeat a value.
    pub fn new(kind: Type, written: &[Str], mut cells: Vec<u32>) -> Self {
        let values = in_order(kind, written.to_vec());
        let ranks = values.iter().filter_map(|value| kind.rank(value)).collect();
        let codes: HashMap<Str, u32> = values.iter().cloned().zip(0..).collect();
        let recoded: Vec<u32> = written.iter().map(|value| codes[value]).collect();
        let mut starts = vec![0; values.len() + 1];
        for cell in cells.iter_mut().filter(|cell| **cell != UNKNOWN) {
            *cell = recoded[*cell as usize];
            starts[*cell as usize + 1] += 1;
        }
        for code in 1..starts.len() {
            starts[code] += starts[code - 1];
        }
        let mut rows: Vec<u32> = (0..cells.len() as u32).filter(|&row| cells[row as usize] != UNKNOWN).collect();
        rows.sort_by_key(|&row| cells[row as usize]);
        Self { kind, values, ranks, codes, cells, rows, starts }
    }

    pub fn values(&self) -> &[Str] {
        &self.values
    }

    /// The codes that pass a filter.
    fn passing(&self, filter: Filter<'_>) -> std::ops::Range<u32> {
        if filter.compare == Compare::Equal {
            return self.codes.get(filter.value).map_or(0..0, |&code| code..code + 1);
        }
        match (filter.compare, self.kind.rank(filter.value)) {
            (_, None) => 0..0,
            (Compare::AtMost, Some(limit)) => 0..self.ranks.partition_point(|&rank| rank <= limit) as u32,
            (_, Some(limit)) => self.ranks.partition_point(|&rank| rank < limit) as u32..self.ranks.len() as u32,
        }
    }
}

/// The distinct `values`, sorted by rank. If the type has no order, they are sorted as text.
pub(super) fn in_order(kind: Type, values: Vec<Str>) -> Vec<Str> {
    let mut ranked: Vec<(f64, Str)> =
        values.into_iter().map(|value| (kind.rank(&value).unwrap_or(0.0), value)).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0).then_with(|| a.1.cmp(&b.1)));
    ranked.dedup();
    ranked.into_iter().map(|(_, value)| value).collect()
}

impl Table {
    pub(super) fn new(len: usize, columns: Vec<Option<Column>>) -> Self {
        Self { len, columns }
    }

    fn column(&self, slot: SlotId) -> Option<&Column> {
        self.columns.get(slot)?.as_ref()
    }

    pub fn has(&self, slot: SlotId) -> bool {
        self.column(slot).is_some()
    }

    /// Whether no cell of `slot` is unknown.
    pub fn is_full(&self, slot: SlotId) -> bool {
        self.column(slot).is_none_or(|column| column.rows.len() == self.len)
    }

    /// The code of a cell. Two rows have the same code if they have the same value for `slot`.
    pub fn code(&self, row: u32, slot: SlotId) -> u32 {
        self.column(slot).map_or(UNKNOWN, |column| column.cells[row as usize])
    }

    /// A hash that is equal for two rows if they have the same values for all of `slots`.
    pub fn identity(&self, row: u32, slots: &[SlotId]) -> u64 {
        slots.iter().fold(0, |hash, &slot| crate::random::mix(hash, self.code(row, slot).into()))
    }

    /// The value of a cell, unless it is unknown.
    pub fn cell(&self, row: u32, slot: SlotId) -> Option<&Str> {
        let column = self.column(slot)?;
        column.values.get(column.cells[row as usize] as usize)
    }

    /// Whether `row` has a value for each of `slots` that is a column.
    pub fn knows(&self, row: u32, slots: &[SlotId]) -> bool {
        slots.iter().all(|&slot| self.column(slot).is_none_or(|column| column.cells[row as usize] != UNKNOWN))
    }

    /// The rows that match all filters. Filters on slots without a column are ignored. Only the rows of the most
    /// selective filter are visited, lazily, and `salt` chooses the first of them.
    pub fn matching<'a, 'f, I>(&'a self, filters: I, salt: u64) -> impl Iterator<Item = u32> + use<'a, I>
    where
        I: IntoIterator<Item = Filter<'f>>,
    {
        let mut tests = smallvec::SmallVec::<[(&[u32], std::ops::Range<u32>); 8]>::new();
        let mut narrowest: Option<&[u32]> = None;
        for filter in filters {
            let Some(column) = self.column(filter.slot) else { continue };
            let codes = column.passing(filter);
            let rows =
                &column.rows[column.starts[codes.start as usize] as usize..column.starts[codes.end as usize] as usize];
            if narrowest.is_none_or(|old| rows.len() < old.len()) {
                narrowest = Some(rows);
            }
            tests.push((&column.cells, codes));
        }
        let len = narrowest.map_or(self.len, <[u32]>::len);
        let first = (salt % len.max(1) as u64) as usize;
        let rows = (first..len).chain(0..first).map(move |at| narrowest.map_or(at as u32, |rows| rows[at]));
        rows.filter(move |&row| tests.iter().all(|(cells, codes)| codes.contains(&cells[row as usize])))
    }
}
