//! Slot positions, and sets of them.

/// The most slots, and the most intents, that one service may have.
pub const MAX_SLOTS: usize = 128;

/// A slot's position in its service.
pub type SlotId = usize;

/// A set of the slots of one service.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SlotSet(pub(super) u128);

impl SlotSet {
    /// Whether `slot` is in the set.
    pub fn has(self, slot: SlotId) -> bool {
        self.0 >> slot & 1 == 1
    }

    /// Puts `slot` in the set.
    pub fn add(&mut self, slot: SlotId) {
        self.0 |= 1 << slot;
    }

    /// How many slots it has.
    pub(crate) fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether every slot of `other` is in the set.
    pub fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }
}

impl FromIterator<SlotId> for SlotSet {
    fn from_iter<I: IntoIterator<Item = SlotId>>(slots: I) -> Self {
        Self(slots.into_iter().fold(0, |set, slot| set | 1 << slot))
    }
}
