//! Mixes a second language into a user's turns.

use super::move_realizer::{Mix, MoveRealizer};
use crate::dialogue::Item;
use crate::nlg::compile::conditions;
use crate::random::Draw;
use crate::schema::Type;

impl MoveRealizer<'_> {
    /// Whether to switch language here, for a run that mixes in this `way`.
    pub fn mixes(&mut self, way: Mix, chance: f64) -> bool {
        !self.as_guest
            && self.guest.is_some_and(|(_, mix)| mix == way)
            && self.topic.facts & conditions::USER != 0
            && self.rng.chance(chance)
    }

    /// Whether both languages mean the same thing by the item's value.
    pub fn is_neutral(&self, item: usize) -> bool {
        let Some((guest, _)) = self.guest else { return false };
        let (at, Item { value, slip, .. }) = (self.slot_of(item), &self.topic.items[item]);
        let same = [self.tongue, guest].iter().all(|tongue| tongue.compiled.local(self.schema, at, value) == *value);
        same && slip.is_none() && (value.is_empty() || self.service().slots[at.slot].kind != Type::Money)
    }

    /// Runs `write` in the language that is mixed in.
    pub fn in_guest(&mut self, write: impl FnOnce(&mut Self) -> bool) -> bool {
        let Some((guest, _)) = self.guest else { return false };
        let host = std::mem::replace(&mut self.tongue, guest);
        self.as_guest = true;
        let done = self.attempt(write);
        (self.tongue, self.as_guest) = (host, false);
        done
    }
}
