//! A pack's entries for the values of one slot.

use std::collections::BTreeMap;

use super::{local, rows_of};
use crate::nlg::{PackRow, escape};
use crate::schema::value::truth;
use crate::{Place, Str};

#[derive(Default)]
pub(super) struct PackValues {
    pub values: BTreeMap<Str, Vec<PackRow>>,
    pub keep: bool,
    /// The slot's own local values, to draw from.
    pub pool: Vec<Str>,
    /// The local values for any slot of the same kind, each in all its grammatical cases.
    pub samples: Vec<Vec<Str>>,
}

impl PackValues {
    /// `rows` has the rows of the slot's service first, and then the core rows.
    pub fn of(rows: &[PackRow], slot: &str, samples: &[Vec<Str>]) -> Self {
        let mut pack_values = Self { samples: samples.to_vec(), ..Self::default() };
        for row in rows {
            match (&row.key.split('.').collect::<Vec<_>>()[..], row.value()) {
                (&["values", name, _], Some(value)) if name == slot => {
                    let known = pack_values.values.entry(value.into()).or_default();
                    // The service's own rows come first, and hide those of the core.
                    known.extend(known.first().is_none_or(|first| first.service == row.service).then(|| row.clone()));
                }
                (&["slots", name, "keep"], _) if name == slot => pack_values.keep = truth(&row.text) == Some(true),
                (&["data", "slots", name, "values"] | &["data", "entities", _, name], _) if name == slot => {
                    pack_values.pool.push(crate::io::tidy(&row.text));
                }
                _ => {}
            }
        }
        pack_values
    }

    /// The rows that make `value` the local one, with any words and cases that the pack has for it.
    pub fn rows_for(&self, value: &Str, place: &Place) -> Vec<PackRow> {
        let case = |(case, text): (usize, &Str)| PackRow {
            key: format!("case{case}").into(),
            text: escape(text),
            ..PackRow::default()
        };
        let cases = self.samples.iter().find(|cases| cases[0] == *value).into_iter().flatten().enumerate().skip(1);
        let forms = self.values.get(value).filter(|rows| local(rows).is_none());
        [forms.cloned().unwrap_or_else(|| cases.map(case).collect()), rows_of(value, "", place)].concat()
    }
}
