//! Where and when the tasks of a goal happen. A later task keeps to the place and the days of the earlier ones.

use crate::Str;
use crate::dialogue::{Task, Values};
use crate::random::{Draw, Rng};
use crate::schema::{Role, Service, SlotId};

/// If no earlier task has a last day, a task is at most this many days after the first.
const DAYS_APART: f64 = 2.0;
/// How often a first journey leads away from the place of the earlier tasks, and not to it.
const LEAVING_SHARE: f64 = 0.25;

/// The place and the days of the tasks so far.
#[derive(Default)]
pub(super) struct Setting {
    /// For each group of places, where the user is or is going.
    places: Vec<(usize, Str)>,
    /// Whether a task has an address, and no place that could be compared with that of another task.
    has_unplaced_address: bool,
    has_journey: bool,
    day: Option<Str>,
    last_day: Option<Str>,
}

fn with_role(service: &Service, role: Role) -> impl Iterator<Item = SlotId> {
    (0..service.slots.len()).filter(move |&slot| service.slots[slot].role == Some(role))
}

fn is_journey(service: &Service) -> bool {
    service.slots.iter().any(|slot| matches!(slot.role, Some(Role::Origin(_))))
}

fn has_place(service: &Service) -> bool {
    service.slots.iter().any(|slot| matches!(slot.role, Some(Role::Place(_))))
}

/// Whether `task` has an address that did not come from an earlier task, in a service that has no place.
fn has_unplaced_address(service: &Service, task: &Task) -> bool {
    let mut addresses = with_role(service, Role::Address).filter_map(|slot| task.constraint(slot)).peekable();
    !has_place(service) && addresses.peek().is_some() && addresses.all(|address| address.from.is_none())
}

impl Setting {
    /// Adds a task, which is expected to end with `values`.
    pub fn add(&mut self, service: &Service, task: &Task, values: &Values) {
        let moves_on = is_journey(service);
        if moves_on {
            (self.has_journey, self.day, self.last_day) = (true, None, None);
        }
        for (slot, value) in (0..service.slots.len()).filter_map(|slot| Some((slot, values.definite(slot)?))) {
            match service.slots[slot].role {
                Some(Role::Place(group)) if moves_on || self.places.iter().all(|(known, _)| *known != group) => {
                    self.places.retain(|(known, _)| *known != group);
                    self.places.push((group, value.clone()));
                }
                Some(Role::Day) => _ = self.day.get_or_insert_with(|| value.clone()),
                Some(Role::LastDay) => _ = self.last_day.get_or_insert_with(|| value.clone()),
                _ => {}
            }
        }
        self.has_unplaced_address |= has_unplaced_address(service, task);
    }

    /// Whether `task` may lie in another city than the earlier tasks, because only one of them names its city.
    pub fn is_doubtful(&self, service: &Service, task: &Task) -> bool {
        self.has_unplaced_address && has_place(service)
            || !self.places.is_empty() && has_unplaced_address(service, task)
    }

    /// The places that a further task of `service` must have, or `None` if the service does not know them. A journey
    /// leads to the place of the earlier tasks or starts there, and a second journey always starts there.
    pub fn places(&self, service: &Service, rng: &mut Rng) -> Option<Values> {
        let mut wanted = Values::default();
        for (group, place) in &self.places {
            let knows = |slot: &SlotId| service.slots[*slot].pool.listed().contains(place);
            let mut slots = with_role(service, Role::Place(*group)).peekable();
            if slots.peek().is_none() {
                continue;
            }
            let (arrival, departure) = (slots.find(knows), with_role(service, Role::Origin(*group)).find(knows));
            let slot = match () {
                () if self.has_journey && is_journey(service) => departure,
                () if rng.chance(LEAVING_SHARE) => departure.or(arrival),
                () => arrival.or(departure),
            };
            wanted.set(slot?, place.clone());
        }
        Some(wanted)
    }

    /// Days for a further task of `service`, which has these `places`. A stay, and the journey to it, have the days of
    /// the earlier tasks. Any other task is on one of those days.
    pub fn days(&self, service: &Service, places: &Values, rng: &mut Rng) -> Values {
        let mut wanted = Values::default();
        let Some(day) = &self.day else { return wanted };
        let leaves = places.0.iter().any(|(slot, _)| matches!(service.slots[*slot].role, Some(Role::Origin(_))));
        let is_stay = !leaves && (is_journey(service) || with_role(service, Role::LastDay).next().is_some());
        for slot in with_role(service, Role::Day) {
            let (kind, values) = (service.slots[slot].kind, service.slots[slot].pool.listed());
            let first = kind.rank(day).filter(|_| !is_stay);
            let last =
                self.last_day.as_ref().and_then(|last| kind.rank(last)).or(first.map(|first| first + DAYS_APART));
            let is_within = |value: &&Str| match first {
                // The user leaves after the day of the earlier tasks.
                Some(_) => (kind.rank(value) > first || *value == day && !leaves) && kind.rank(value) <= last,
                None => *value == day,
            };
            let days: Vec<&Str> = values.iter().filter(is_within).collect();
            wanted.0.extend(rng.pick(&days).map(|&day| (slot, day.clone())));
        }
        if let Some(last_day) = self.last_day.as_ref().filter(|_| is_stay && !wanted.0.is_empty()) {
            let knows = |slot: &SlotId| service.slots[*slot].pool.listed().contains(last_day);
            wanted.0.extend(with_role(service, Role::LastDay).filter(knows).map(|slot| (slot, last_day.clone())));
        }
        wanted
    }
}
