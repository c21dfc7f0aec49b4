//! The frequencies of tasks and turns that a pack has learned from seed dialogues.

use std::collections::{BTreeMap, BTreeSet};

use super::exact::MAX_TASKS;
use super::file::{GoalSampler, Habit};
use crate::Result;
use crate::dialogue::{Act, TemplateKey};
use crate::schema::Schema;

/// The smallest share of a kind of turn that is kept, however rare it is in the seeds.
const LEAST_KEPT: f64 = 0.08;

/// The acts of a user's turn, from its template keys and whether each has slots, and the system's last act `before` it:
/// `offer-inform+select`.
/// Greetings do not count, because most corpora leave them unlabelled.
pub(crate) fn signature(before: Option<TemplateKey>, moves: impl Iterator<Item = (TemplateKey, bool)>) -> String {
    let acts = moves.flat_map(|(template_key, has_slots)| {
        template_key.acts().iter().copied().chain(template_key.item_act().filter(|_| has_slots))
    });
    let acts: BTreeSet<Act> = acts.filter(|&act| act != Act::Greeting).collect();
    let name = |act: &Act| act.to_string().to_lowercase();
    let before = before
        .and_then(|template_key| template_key.acts().first().copied().or(template_key.item_act()))
        .unwrap_or(Act::Greeting);
    format!("{}-{}", name(&before), acts.iter().map(name).collect::<Vec<_>>().join("+"))
}

impl GoalSampler {
    /// Compares the turns that the simulator `made` with those of the seeds that follow the same act. Returns for each
    /// kind of turn the share to keep, so that the two distributions come closer.
    pub(crate) fn shares_to_keep(&self, made: &[String]) -> BTreeMap<String, f64> {
        let mut counts: BTreeMap<String, f64> = BTreeMap::new();
        made.iter().for_each(|acts| *counts.entry(acts.clone()).or_default() += 1.0);
        let share = |all: &BTreeMap<String, f64>, acts: &str| {
            let after_same_act = all.iter().filter(|(other, _)| other.split('-').next() == acts.split('-').next());
            let total: f64 = after_same_act.map(|(_, count)| count).sum();
            (total > 0.0).then(|| all.get(acts).unwrap_or(&0.0) / total)
        };
        let kept = |acts: &String| {
            let ratio = share(&self.turns, acts)? / share(&counts, acts)?;
            Some((acts.clone(), (ratio * ratio).clamp(LEAST_KEPT, 1.0)))
        };
        counts.keys().filter_map(kept).collect()
    }

    /// Applies the learned `habits`. An intent that they lack keeps a small weight.
    pub(super) fn apply_habits(&mut self, schema: &Schema, habits: &[Habit<'_>]) -> Result<()> {
        if habits.iter().any(|(_, key, ..)| key.starts_with("tasks.")) {
            self.tasks = vec![0.0; MAX_TASKS];
            self.intents.iter_mut().flatten().for_each(|weight| *weight *= 0.15);
        }
        let mut seen = vec![0.0; schema.services.len()];
        for &(service, key, text, place) in habits {
            let wrong = || place.error(format!("`habits.{key}` cannot be `{text}`; see docs/reference/packs.md"));
            let number = text.parse().ok().filter(|number: &f64| (0.0..=1e9).contains(number)).ok_or_else(wrong)?;
            match (key.split_once('.'), service.map(|name| schema.service(name))) {
                (_, Some(None)) => {}
                (Some(("intents", name)), Some(Some(id))) => {
                    let weight = &mut self.intents[id][schema.services[id].intent(name).ok_or_else(wrong)?];
                    *weight += number * f64::from(*weight > 0.0);
                    seen[id] += number;
                }
                (Some(("choices", name)), Some(Some(id))) if number <= 1.0 => {
                    self.rates.choices.insert((id, schema.services[id].intent(name).ok_or_else(wrong)?), number);
                }
                (Some(("rates", name)), None) => {
                    *self.rates.named(name).filter(|_| number <= 1.0).ok_or_else(wrong)? = number
                }
                (Some(("tasks", count)), None) => {
                    *count
                        .parse::<usize>()
                        .ok()
                        .and_then(|count| self.tasks.get_mut(count.checked_sub(1)?))
                        .ok_or_else(wrong)? = number
                }
                (Some(("turns", acts)), None) => _ = self.turns.insert(acts.into(), number),
                (None, None) if key == "lists_as_offer" => self.rates.lists_as_offer = number > 0.0,
                (None, None) if key == "verbosity" && number <= 1.0 => {
                    let total: f64 = self.users.iter().map(|(_, kind)| kind.weight).sum();
                    let mean = self.users.iter().map(|(_, kind)| kind.verbosity * kind.weight).sum::<f64>() / total;
                    self.users
                        .iter_mut()
                        .for_each(|(_, kind)| kind.verbosity = (kind.verbosity + number - mean).clamp(0.02, 0.98));
                }
                _ => return Err(wrong()),
            }
        }
        self.services.iter_mut().zip(seen).for_each(|(weight, seen)| *weight *= 1.0 + seen);
        Ok(())
    }
}
