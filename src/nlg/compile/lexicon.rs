//! Looks up what a pack defines for single values: their local replacements, their forms and their class.

use super::compiled_pack::{CompiledPack, CompiledSlot, LexiconEntry};
use super::template::{FormId, PLAIN, Template};
use crate::Str;
use crate::schema::{DONTCARE, Direction, Schema, SlotRef, Type};

/// The result of looking up a value.
#[derive(Clone, Copy)]
pub(crate) struct LexiconMatch<'a> {
    pub entry: Option<&'a LexiconEntry>,
    /// The slot that has the entry. It differs from `slot` if the value was carried over from another service.
    pub owner: &'a CompiledSlot,
    pub slot: &'a CompiledSlot,
}

impl<'a> LexiconMatch<'a> {
    /// The value's own templates of `form`, or else its slot's.
    pub fn templates(&self, form: FormId) -> &'a [Template] {
        let own = self.entry.map_or(&[][..], |entry| entry.forms.get(form));
        let general = [self.owner, self.slot].map(|slot| if form == PLAIN { &[][..] } else { slot.forms.get(form) });
        [own, general[0], general[1]].into_iter().find(|templates| !templates.is_empty()).unwrap_or_default()
    }

    pub fn class(&self) -> Option<&'a Str> {
        self.entry.and_then(|entry| entry.class.as_ref()).or(self.owner.class.as_ref()).or(self.slot.class.as_ref())
    }
}

impl CompiledPack {
    pub(crate) fn slot(&self, at: SlotRef) -> &CompiledSlot {
        &self.services[at.service].slots[at.slot]
    }

    /// The form with this name, if any row of the pack has or uses it.
    pub(crate) fn form_named(&self, name: &str) -> Option<FormId> {
        self.form_names.iter().position(|known| known == name).map(|at| at + 1)
    }

    /// Looks `value` up under its slot, and then under the slots from which it may have come.
    pub(crate) fn look_up(&self, schema: &Schema, at: SlotRef, value: &str) -> LexiconMatch<'_> {
        let slot = self.slot(at);
        let sources = schema.services[at.service].slots[at.slot].from.iter().map(|&from| self.slot(from));
        let found = std::iter::once(slot).chain(sources).find_map(|owner| Some((owner.lexicon.get(value)?, owner)));
        LexiconMatch { entry: found.map(|(entry, _)| entry), owner: found.map_or(slot, |(_, owner)| owner), slot }
    }

    /// The canonical value that replaces the schema's `value` in this language.
    pub(crate) fn local(&self, schema: &Schema, at: SlotRef, value: &Str) -> Str {
        let service = &schema.services[at.service];
        let local = match service.slots[at.slot].kind {
            _ if value.starts_with(['[', '{'])
                && let Some(local) = service.localization(&self.language) =>
            {
                let whole = service.slots[at.slot].to_json(value);
                Some(local.convert(Some(at.slot), &whole, Direction::ToLocal).text())
            }
            Type::Money if value != DONTCARE => self.services[at.service].rate.and_then(|rate| exchange(value, rate)),
            Type::Text | Type::Category | Type::Identifier => {
                self.look_up(schema, at, value).entry.and_then(|entry| entry.local.clone())
            }
            _ => None,
        };
        local.unwrap_or_else(|| value.clone())
    }
}

/// An amount at `rate`. It is not rounded to cents, so that different amounts stay different.
fn exchange(amount: &str, rate: f64) -> Option<Str> {
    let local = amount.parse::<f64>().ok()? * rate;
    if (local - local.round()).abs() < 1e-6 {
        return Some(smol_str::format_smolstr!("{}", local.round() as i64));
    }
    let exact = smol_str::format_smolstr!("{local:.4}");
    Some(exact.strip_suffix("00").or(exact.strip_suffix('0')).unwrap_or(&exact).into())
}
