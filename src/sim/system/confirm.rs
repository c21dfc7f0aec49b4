//! Chooses the values that a confirmation repeats.

use crate::dialogue::{Act, Item, Move};
use crate::random::{Draw, Rng};
use crate::schema::{Service, Type};

/// How many of the values that the user has just stated a short confirmation leaves out.
const LEFT_OUT_SHARE: f64 = 0.7;

/// The `items` that differ from those of the `earlier` confirmation, or all if none does.
pub(super) fn changed(mut items: Vec<Item>, earlier: &[Item]) -> Vec<Item> {
    let is_new = |item: &Item| earlier.iter().all(|old| old.slot != item.slot || old.value != item.value);
    if items.iter().any(is_new) {
        items.retain(is_new);
    }
    items
}

/// `items` without some of the values that the user has just stated in `heard`. At least one of those stays, and so do
/// amounts of money and values that the user corrected or gave by reference.
pub(super) fn shortened(mut items: Vec<Item>, service: &Service, heard: &[Move], rng: &mut Rng) -> Vec<Item> {
    let stated =
        heard.iter().filter(|said| said.template_key.item_act() == Some(Act::Inform)).flat_map(|said| &said.items);
    let mut stated: Vec<&Item> = stated.filter(|said| items.iter().any(|item| item.slot == said.slot)).collect();
    if !stated.is_empty() {
        stated.swap_remove(rng.below(stated.len()));
    }
    let is_plain =
        |said: &Item| said.from.is_none() && said.slip.is_none() && service.slots[said.slot].kind != Type::Money;
    stated.retain(|said| is_plain(said) && rng.chance(LEFT_OUT_SHARE));
    items.retain(|item| stated.iter().all(|said| said.slot != item.slot));
    items
}
