//! What a pack has on the values of one slot.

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
    /// Those for any slot of its kind, each in all its cases.
    pub samples: Vec<Vec<Str>>,
}

impl PackValues {
    /// `rows` are those of the slot's service, and then those of the core.
    pub fn of(rows: &[PackRow], slot: &str, samples: &[Vec<Str>]) -> Self {
        let mut packed = Self { samples: samples.to_vec(), ..Self::default() };
        for row in rows {
            match (&row.key.split('.').collect::<Vec<_>>()[..], row.value()) {
                (&["values", name, _], Some(value)) if name == slot => {
                    let known = packed.values.entry(value.into()).or_default();
                    // The service's own rows come first, and hide those of the core.
                    known.extend(known.first().is_none_or(|first| first.service == row.service).then(|| row.clone()));
                }
                (&["slots", name, "keep"], _) if name == slot => packed.keep = truth(&row.text) == Some(true),
                (&["data", "slots", name, "values"] | &["data", "entities", _, name], _) if name == slot => {
                    packed.pool.push(crate::io::tidy(&row.text));
                }
                _ => {}
            }
        }
        packed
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
