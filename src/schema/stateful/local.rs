//! Applies a pack's local values and exchange rate to the arguments and results of calls.

use foldhash::HashMap;
use rust_decimal::Decimal;

use crate::Str;
use crate::rules::Json;
use crate::schema::slot_set::SlotId;
use crate::schema::value::Type;

/// Which way a value is converted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Direction {
    ToLocal,
    ToSchema,
}

/// How one language writes the values of a stateful service.
#[derive(Clone, Debug)]
pub(crate) struct Localization {
    pub language: Str,
    /// The name and type of each slot.
    slots: Vec<(Str, Type)>,
    rate: Option<Decimal>,
    /// By direction, what each value of a slot becomes.
    values: [HashMap<(SlotId, Str), Str>; 2],
}

impl Localization {
    /// `pairs` are slots, each with a value of the schema and the local value that replaces it.
    pub fn new(language: Str, slots: Vec<(Str, Type)>, rate: Option<f64>, pairs: &[(SlotId, Str, Str)]) -> Self {
        let to_local = pairs.iter().map(|(slot, value, local)| ((*slot, value.clone()), local.clone())).collect();
        let to_schema = pairs.iter().map(|(slot, value, local)| ((*slot, local.clone()), value.clone())).collect();
        Self {
            language,
            slots,
            rate: rate.and_then(|rate| rate.to_string().parse().ok()),
            values: [to_local, to_schema],
        }
    }

    /// Converts `value`, which belongs to `slot`. A field of an object belongs to the slot of its name.
    pub fn convert(&self, slot: Option<SlotId>, value: &Json, direction: Direction) -> Json {
        let converted = match (value, slot) {
            _ if self.rate.is_none() && self.values[0].is_empty() => None,
            (Json::List(members), _) => {
                Some(members.iter().map(|member| self.convert(slot, member, direction)).collect())
            }
            (Json::Object(object), _) => Some(Json::object(object.fields().iter().map(|(name, value)| {
                (name.clone(), self.convert(self.slots.iter().position(|(known, _)| known == name), value, direction))
            }))),
            (Json::Number(amount), Some(slot)) if self.slots[slot].1 == Type::Money => {
                let exchange =
                    if direction == Direction::ToLocal { Decimal::checked_mul } else { Decimal::checked_div };
                self.rate.and_then(|rate| exchange(*amount, rate)).map(|amount| Json::Number(amount.normalize()))
            }
            (Json::Text(text), Some(slot)) => {
                self.values[direction as usize].get(&(slot, text.clone())).cloned().map(Json::Text)
            }
            _ => None,
        };
        converted.unwrap_or_else(|| value.clone())
    }
}
