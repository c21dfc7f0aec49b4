//! Works out which candidates the customer means, and how the assistant names them.

use super::lookups::Lookups;
use crate::backend::records::{Candidate, Facts, RecordBackend, Selection, facts_of, narrow};
use crate::dialogue::Item;
use crate::rules::Read;
use crate::schema::{SlotId, ValueSource};
use crate::{Error, Result};

/// What the assistant makes of the customer's words for a slot.
pub(super) enum Resolution {
    Resolved(Selection),
    /// The member at this position fits all of these candidates.
    Ambiguous(usize, Vec<Candidate>),
    NotFound,
}

/// The candidates with different values.
fn distinct(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    let mut seen = foldhash::HashSet::default();
    candidates.retain(|candidate| seen.insert(candidate.value.text()));
    candidates
}

impl<'a> Lookups<'a> {
    /// Like `find_out`, for something that the assistant cannot do without.
    pub fn need<T>(
        &mut self,
        intent: usize,
        known: &[Selection],
        evaluate: impl FnOnce(&mut RecordBackend<'a>) -> Result<T>,
    ) -> Result<T> {
        self.backend.bind(intent, known);
        self.find_out(known, evaluate)?.ok_or_else(|| self.cannot_know(intent))
    }

    pub fn cannot_know(&self, intent: usize) -> Error {
        let (program, name) = (&self.backend.logic.program, &self.backend.service.intents[intent].name);
        let needed = match &self.unknown {
            Some(Read::Record(collection, _, Some(field))) => {
                format!("`{field}` of a record in `{}`", program.collections[*collection].name)
            }
            Some(Read::Record(collection, _, None)) => {
                format!("a record in `{}`", program.collections[*collection].name)
            }
            Some(Read::Listed(collection, _)) => {
                format!("a list of the records in `{}`", program.collections[*collection].name)
            }
            _ => "a record".into(),
        };
        program.tools[intent].returns.place.error(format!(
            "for `{name}` the assistant needs {needed}, which no lookup shows; add a lookup that returns it, call such a lookup by name in the expression, or let the customer state the value with `known`"
        ))
    }

    /// All the candidates of a slot that is no list.
    pub fn options(&mut self, intent: usize, slot: SlotId, known: &[Selection]) -> Result<Vec<Candidate>> {
        self.need(intent, known, |backend| backend.candidates(slot, &backend.parents(slot, known)[0]))
    }

    /// Finds the candidate that each member of `said` gives, by its id or by a description. The
    /// label of a described member has the id that the customer means, which is not used here.
    pub fn resolve(&mut self, intent: usize, said: &Item, known: &[Selection]) -> Result<Resolution> {
        let (slot, declared) = (said.slot, &self.backend.service.slots[said.slot]);
        if !matches!(self.backend.logic.slots[slot].source, ValueSource::OneOf(_)) {
            let members = said.members().iter().map(|member| Candidate::plain(declared.to_json(&member.value)));
            return Ok(Resolution::Resolved(Selection::new(slot, members)));
        }
        self.need(intent, known, |backend| {
            let (mut members, parents) = (Vec::new(), backend.parents(slot, known));
            for (position, (member, parent)) in said.members().iter().zip(parents.iter().cycle()).enumerate() {
                let (described, mut matches) = (facts_of(member), Vec::new());
                for candidate in backend.candidates(slot, parent)? {
                    let fits = match described.is_empty() {
                        true => declared.canonical(&candidate.value) == member.value,
                        false => backend
                            .facts(slot, &candidate)
                            .map(|facts| described.iter().all(|fact| facts.contains(fact)))?,
                    };
                    matches.extend(fits.then_some(candidate));
                }
                match distinct(matches) {
                    none if none.is_empty() => return Ok(Resolution::NotFound),
                    mut one if one.len() == 1 => members.append(&mut one),
                    several => return Ok(Resolution::Ambiguous(position, several)),
                }
            }
            Ok(Resolution::Resolved(Selection::new(slot, members)))
        })
    }

    /// The items by which the assistant lists `options`, so that the customer can tell them apart.
    pub fn list(
        &mut self,
        intent: usize,
        slot: SlotId,
        options: &[Candidate],
        known: &[Selection],
        in_full: bool,
    ) -> Result<Vec<Item>> {
        self.need(intent, known, |backend| {
            let all = backend.all_facts(slot, options)?;
            let item = |(at, facts): (usize, &Facts)| {
                let others = || all.iter().enumerate().filter(|(other, _)| *other != at).map(|(_, facts)| facts);
                let short = narrow(facts, essential(facts), others());
                let is_clear = !others().any(|other| short.iter().all(|fact| other.contains(fact)));
                // Candidates that nothing else tells apart go by their ids.
                let facts = if others().any(|other| other == facts) {
                    &[][..]
                } else if is_clear && !in_full {
                    &short
                } else {
                    facts
                };
                backend.described_item(slot, &options[at].value, facts)
            };
            Ok(all.iter().enumerate().map(item).collect())
        })
    }

    /// The item by which the assistant confirms the selection at `at`.
    pub fn repeat(&mut self, intent: usize, at: usize, known: &[Selection]) -> Result<Item> {
        let selection = &known[at];
        if self.backend.logic.slots[selection.slot].remembered || !self.backend.is_described(selection.slot) {
            return Ok(self.backend.state(selection));
        }
        self.need(intent, known, |backend| {
            backend.describe(selection, known, |facts, others| narrow(facts, essential(facts), others.iter()))
        })
    }
}

/// What the assistant always says of a candidate: its first field, and each other that has one value.
fn essential(facts: &Facts) -> Facts {
    let fields = facts.chunk_by(|a, b| a.0 == b.0).enumerate().filter(|(at, values)| *at == 0 || values.len() == 1);
    fields.flat_map(|(_, values)| values).cloned().collect()
}
