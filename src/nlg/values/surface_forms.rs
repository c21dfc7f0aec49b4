//! Lists the ways in which a pack can say a value.

use crate::dialogue::{Item, Speaker};
use crate::nlg::compile::{CompiledPack, PLAIN};
use crate::nlg::realize::{MoveContext, MoveRealizer, StyledPack, finish};
use crate::schema::{Schema, SlotRef, Type};
use crate::{Str, random};

/// How often a value is worded to learn its forms.
const SAMPLES: usize = 60;

/// A value in one of its forms, and what that puts around the span.
#[derive(Clone, Debug)]
pub(crate) struct SurfaceForm {
    pub form: Option<Str>,
    pub before: Str,
    pub words: Str,
    pub after: Str,
}

impl CompiledPack {
    /// The ways in which the pack says a canonical value, on the day `schema.today`.
    pub fn forms(&self, schema: &Schema, at: SlotRef, canonical: &Str) -> Vec<Str> {
        let mut forms: Vec<Str> = self.sayings(schema, at, canonical).into_iter().map(|said| said.words).collect();
        forms.sort_unstable();
        forms.dedup();
        forms
    }

    /// The schema's value for one that may be a local entity.
    pub(crate) fn original<'a>(&'a self, at: SlotRef, canonical: &'a Str) -> &'a Str {
        self.slot(at)
            .lexicon
            .iter()
            .find(|(_, entry)| entry.local.as_ref() == Some(canonical))
            .map_or(canonical, |(value, _)| value)
    }

    /// A sample of the ways to say a value, in each form that it has.
    pub(crate) fn sayings(&self, schema: &Schema, at: SlotRef, canonical: &Str) -> Vec<SurfaceForm> {
        let (lexicon, original) = (&self.slot(at).lexicon, self.original(at, canonical));
        // An amount in a record is local already.
        let rate =
            self.services[at.service].rate.filter(|_| schema.services[at.service].slots[at.slot].kind == Type::Money);
        let exchanged = rate.zip(Type::Money.rank(canonical)).map(|(rate, amount)| Type::Money.at(amount / rate, 8));
        let items = [Item::new(at.slot, exchanged.unwrap_or_else(|| original.clone()))];
        let section = crate::nlg::compile::section_of(schema.services[at.service].slots[at.slot].kind);
        let named =
            section.map(|section| &self.sections[section as usize]).or(lexicon.get(original).map(|entry| &entry.forms));
        let forms: Vec<usize> =
            named.into_iter().chain([&self.slot(at).forms]).flat_map(|forms| forms.given()).collect();
        let (rng, mut found) = (&mut random::stream(&[]), Vec::new());
        let rounds = if section.is_some() { SAMPLES } else { 2 + 2 * forms.len() };
        for (round, &form) in (0..rounds).flat_map(|round| {
            [&PLAIN, forms.get(round % forms.len().max(1)).unwrap_or(&PLAIN)].map(|form| (round, form))
        }) {
            let mut writer =
                MoveRealizer::new(schema, StyledPack { compiled: self, style: round % self.styles.len().max(1) }, rng);
            writer.turn_to(MoveContext { service: at.service, items: &items, ..MoveContext::default() }, Speaker::User);
            writer.marked.clear();
            if writer.value(0, form) {
                let said = finish(&writer.marked, self, None);
                found.extend(said.spans.first().map(|(_, range)| SurfaceForm {
                    form: form.checked_sub(1).map(|form| self.form_names[form].clone()),
                    before: said.text[..range.start].into(),
                    words: said.text[range.clone()].into(),
                    after: said.text[range.end..].into(),
                }));
            }
        }
        found
    }
}
