//! Finds what is still possible when a request breaks a rule. The assistant offers it, and a goal
//! takes its fallback from it.

use super::{Candidate, RecordBackend, Selection, selected_slots};
use crate::Result;
use crate::schema::{SlotId, ValueSource};

/// The most values that are offered in place of a refused one.
const MAX_OFFERED: usize = 3;

/// What the assistant can offer after a refusal.
pub(crate) enum Remedy {
    /// One of these values for a slot, in place of the member at this position.
    Values(SlotId, usize, Vec<Candidate>),
    /// Another value for a slot, which the customer must name.
    Ask(SlotId),
    /// Another intent, which keeps these selections.
    Intent(usize, Vec<Selection>),
    None,
}

impl RecordBackend<'_> {
    /// Whether `selections` break none of the rules of `intent` that can be evaluated with them.
    pub fn allows(&mut self, intent: usize, selections: &[Selection]) -> Result<bool> {
        let known = selected_slots(selections);
        self.bind(intent, selections);
        for (rule, check) in self.logic.intents[intent].checks.iter().enumerate() {
            if check.precheck && known.covers(check.needs) && !self.holds(intent, rule)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The selections that `intent` can take over from another intent.
    pub fn shared(&self, intent: usize, selections: &[Selection]) -> Vec<Selection> {
        let mut kept: Vec<Selection> = Vec::new();
        for &slot in &self.logic.intents[intent].asked {
            if selected_slots(&kept).covers(self.logic.slots[slot].depends) {
                kept.extend(selections.iter().find(|selection| selection.slot == slot).cloned());
            }
        }
        kept
    }

    /// What is possible although `selections` break the rule at `rule` of `intent`.
    pub fn remedy(&mut self, intent: usize, rule: usize, selections: &[Selection]) -> Result<Remedy> {
        let check = &self.logic.intents[intent].checks[rule];
        let last = selections.iter().rposition(|selection| check.needs.has(selection.slot));
        let selections = &selections[..last.map_or(0, |last| last + 1)];
        if let Some(at) = selections.iter().position(|selection| Some(selection.slot) == check.other_value) {
            let slot = selections[at].slot;
            let depended_on = selections.iter().any(|other| self.logic.slots[other.slot].depends.has(slot));
            if !check.precheck || depended_on || !matches!(self.logic.slots[slot].source, ValueSource::OneOf(_)) {
                return Ok(Remedy::Ask(slot));
            }
            if let Some(remedy) = self.other_values(intent, at, selections)? {
                return Ok(remedy);
            }
        }
        for &other in &check.other_intents {
            let kept = self.shared(other, selections);
            if !self.service.intents[other].plan.unusable && self.allows(other, &kept)? {
                return Ok(Remedy::Intent(other, kept));
            }
        }
        Ok(Remedy::None)
    }

    /// The candidates that satisfy the rules in place of one member of the selection at `at`.
    fn other_values(&mut self, intent: usize, at: usize, selections: &[Selection]) -> Result<Option<Remedy>> {
        let (Selection { slot, members, .. }, parents) =
            (&selections[at], self.parents(selections[at].slot, selections));
        let is_free = |candidate: &Candidate| {
            self.service.slots[*slot].per.is_some() || members.iter().all(|member| member.value != candidate.value)
        };
        for (position, parent) in parents.iter().cycle().take(members.len()).enumerate() {
            let (mut trial, mut allowed) = (selections.to_vec(), Vec::<Candidate>::new());
            self.bind(intent, selections);
            for candidate in self.candidates(*slot, parent)?.into_iter().filter(is_free) {
                trial[at].members[position] = candidate.clone();
                let is_new = allowed.len() < MAX_OFFERED && allowed.iter().all(|other| other.value != candidate.value);
                if is_new && self.allows(intent, &trial)? {
                    allowed.push(candidate);
                }
            }
            if !allowed.is_empty() {
                return Ok(Some(Remedy::Values(*slot, position, allowed)));
            }
        }
        Ok(None)
    }
}
