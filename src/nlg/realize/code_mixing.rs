//! Mixes a second language into a user's turns.

use super::move_realizer::{Mix, MoveRealizer};
use crate::dialogue::Item;
use crate::nlg::compile::conditions;
use crate::random::Draw;
use crate::schema::Type;

impl MoveRealizer<'_> {
    /// Draws whether to switch language here. It is always false unless the run mixes languages in this `way`.
    pub fn mixes(&mut self, way: Mix, chance: f64) -> bool {
        !self.is_mixing
            && self.mixed_in.is_some_and(|(_, mix)| mix == way)
            && self.current.facts & conditions::USER != 0
            && self.rng.chance(chance)
    }

    /// Whether the item's value is the same entity or amount in both languages.
    pub fn is_shared_value(&self, item: usize) -> bool {
        let Some((mixed_in, _)) = self.mixed_in else { return false };
        let (at, Item { value, slip, .. }) = (self.slot_of(item), &self.current.items[item]);
        let same = [self.pack, mixed_in].iter().all(|pack| pack.compiled.local(self.schema, at, value) == *value);
        same && slip.is_none() && (value.is_empty() || self.service().slots[at.slot].kind != Type::Money)
    }

    /// Runs `write` in the language that is mixed in.
    pub fn in_mixed_language(&mut self, write: impl FnOnce(&mut Self) -> bool) -> bool {
        let Some((mixed_in, _)) = self.mixed_in else { return false };
        let main = std::mem::replace(&mut self.pack, mixed_in);
        self.is_mixing = true;
        let done = self.attempt(write);
        (self.pack, self.is_mixing) = (main, false);
        done
    }
}
