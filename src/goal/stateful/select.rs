//! Draws the values of a request from the records, so that it obeys every rule or breaks exactly one.

use rand::seq::SliceRandom;
use smallvec::SmallVec;

use crate::backend::records::{Candidate, RecordBackend, Selection, selected_slots};
use crate::random::{Draw, Rng};
use crate::rules::Json;
use crate::schema::{SlotId, ValueSource};
use crate::{Result, Str};

/// How many values are tried for one slot, and for a whole request.
const TRIES_FOR_SLOT: usize = 5;
const TRIES: usize = 32;
/// How often a list gets one more member.
const FURTHER_MEMBER: f64 = 0.45;

/// What a request must be like.
#[derive(Clone, Copy, Default)]
pub(super) struct Demand<'d> {
    pub intent: usize,
    /// The values that are settled.
    pub settled: &'d [Selection],
    /// The canonical values that a goal file gives.
    pub given: &'d [(SlotId, Str)],
    /// The values that a slot must not take.
    pub avoided: &'d [(SlotId, Json)],
    /// The one rule that it must break.
    pub breaks: Option<usize>,
}

pub(super) struct Selector<'a, 's> {
    pub backend: &'s mut RecordBackend<'a>,
    pub rng: &'s mut Rng,
    /// How often an optional slot gets a value.
    pub wishes: f64,
    /// The intent and position of the last rule that was in the way.
    pub obstacle: Option<(usize, usize)>,
}

impl Selector<'_, '_> {
    /// Values for all the asked slots of the intent, in their order, if any meet `demand`.
    pub fn select(&mut self, demand: Demand<'_>) -> Result<Option<Vec<Selection>>> {
        let mut selections = Vec::new();
        Ok(self.extend(demand, &mut selections, &mut { TRIES })?.then_some(selections))
    }

    fn extend(&mut self, demand: Demand<'_>, selections: &mut Vec<Selection>, tries: &mut usize) -> Result<bool> {
        let (procedure, known) = (&self.backend.logic.intents[demand.intent], selected_slots(selections));
        let newest = selections.last().map(|selection| selection.slot);
        self.backend.bind(demand.intent, selections);
        for (rule, check) in procedure.checks.iter().enumerate() {
            let is_due = known.covers(check.needs) && newest.is_none_or(|slot| check.needs.has(slot));
            if is_due && self.backend.holds(demand.intent, rule)? == (demand.breaks == Some(rule)) {
                self.obstacle = Some((demand.intent, rule));
                return Ok(false);
            }
        }
        let Some(&slot) = procedure.asked.get(selections.len()) else { return Ok(true) };
        for option in self.options(demand, slot, selections)? {
            if *tries == 0 {
                break;
            }
            *tries -= 1;
            selections.push(option);
            if self.extend(demand, selections, tries)? {
                return Ok(true);
            }
            selections.pop();
        }
        Ok(false)
    }

    /// The selections to try for `slot`, in random order.
    fn options(&mut self, demand: Demand<'_>, slot: SlotId, earlier: &[Selection]) -> Result<Vec<Selection>> {
        let (service, logic) = (self.backend.service, self.backend.logic);
        let (known, intent) = (&service.slots[slot], &service.intents[demand.intent]);
        if !self.backend.applies(slot)? {
            return Ok(vec![self.backend.default(demand.intent, slot)]);
        }
        if let Some(settled) = demand.settled.iter().find(|selection| selection.slot == slot) {
            return Ok(vec![settled.clone()]);
        }
        let given = demand.given.iter().find(|(other, _)| *other == slot).map(|(_, value)| value);
        if given.is_none() && intent.plan.wishes.contains(&slot) && !self.rng.chance(self.wishes) {
            return Ok(vec![self.backend.default(demand.intent, slot)]);
        }
        let mut columns = Vec::new();
        for parent in self.backend.parents(slot, earlier) {
            self.backend.runtime.rng = crate::random::stream(&[self.rng.below(usize::MAX >> 32) as u64]);
            let mut candidates = match (&logic.slots[slot].source, given) {
                (ValueSource::OneOf(_), _) | (ValueSource::Known(_), None) => self.backend.candidates(slot, &parent)?,
                (_, Some(value)) => vec![Candidate::plain(known.to_json(value))],
                _ => self.draw(slot, earlier),
            };
            candidates.retain(|candidate| {
                given.is_none_or(|value| known.to_json(&known.canonical(&candidate.value)) == known.to_json(value))
                    && !demand.avoided.iter().any(|(other, value)| *other == slot && *value == candidate.value)
            });
            if candidates.is_empty() {
                return Ok(Vec::new());
            }
            candidates.shuffle(self.rng);
            columns.push(candidates);
        }
        let longest = columns.iter().map(Vec::len).max().unwrap_or(0);
        let option = |at: usize| {
            let mut members: SmallVec<[Candidate; 1]> =
                columns.iter().map(|column| column[at % column.len()].clone()).collect();
            while members.len() < known.list.unwrap_or(1).min(longest) && self.rng.chance(FURTHER_MEMBER) {
                members.push(columns[0][(at + members.len()) % longest].clone());
            }
            Selection::new(slot, members)
        };
        Ok((0..longest.min(TRIES_FOR_SLOT)).map(option).collect())
    }

    /// Some different values of the slot's own, which keep its relations to the slots before it.
    fn draw(&mut self, slot: SlotId, earlier: &[Selection]) -> Vec<Candidate> {
        let (slots, mut drawn) = (&self.backend.service.slots, Vec::<Str>::new());
        let value_of = |other: SlotId| {
            Some(earlier.iter().find(|selection| selection.slot == other)?.members.first()?.value.text())
        };
        let fits = |value: &Str| {
            self.backend.service.is_paired(slot, value, value_of)
                && slots[slot].relations.iter().all(|relation| {
                    let other = earlier.iter().find(|selection| selection.slot == relation.other.slot);
                    let mut values =
                        other.into_iter().flat_map(|other| &other.members).map(|member| member.value.text());
                    values.all(|other| relation.order.holds(slots[slot].kind, value, &other))
                })
        };
        for _ in 0..2 * TRIES_FOR_SLOT {
            let value = slots[slot].pool.draw(self.rng);
            if !drawn.contains(&value) && fits(&value) {
                drawn.push(value);
            }
        }
        drawn.iter().map(|value| Candidate::plain(slots[slot].to_json(value))).collect()
    }
}
