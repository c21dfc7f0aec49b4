//! Slips of the tongue: the user says a wrong value and corrects it at once.

use crate::Str;
use crate::dialogue::Item;
use crate::random::{Draw, Rng};
use crate::schema::value::truth;
use crate::schema::{DONTCARE, Slot, Type};

/// A slot with more values than this holds names. People do not say another name by mistake.
const MAX_VALUES: usize = 200;

/// A wrong value that the user may say before that of `item`, whose slot is `slot`. It is none that the user wants.
pub(super) fn slip(slot: &Slot, item: &Item, is_wanted: impl Fn(&Str) -> bool, rng: &mut Rng) -> Option<Str> {
    let is_plain = |value: &Str| {
        value.chars().all(|c| c.is_alphanumeric() || c == ' ') && !value.split(' ').any(|word| truth(word).is_some())
    };
    let can_slip =
        item.from.is_none() && item.value != DONTCARE && !item.bound && slot.pool.listed().len() <= MAX_VALUES;
    let other = rng.pick(slot.pool.listed()).filter(|other| can_slip && **other != item.value && !is_wanted(other));
    other.filter(|other| slot.kind.is_ordered() || slot.kind != Type::Identifier && is_plain(other)).cloned()
}
