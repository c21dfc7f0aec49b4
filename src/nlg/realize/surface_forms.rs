//! Lists the ways in which a pack can say a value.

use super::move_realizer::{MoveRealizer, StyledPack};
use crate::dialogue::{Item, Speaker};
use crate::nlg::compile::{CompiledPack, FormId, PLAIN, TYPED, section_of};
use crate::schema::{Schema, SlotRef, Type};
use crate::{Str, random};

/// How many times a number, date or time is realized in order to collect its surface forms.
const SAMPLES: usize = 60;

/// One surface form of a value, with the text that its template puts before and after the span.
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
        let mut forms: Vec<Str> =
            self.surface_forms(schema, at, canonical).into_iter().map(|said| said.words).collect();
        let slot = &schema.services[at.service].slots[at.slot];
        forms.extend(self.phone_groupings(slot, canonical));
        if let Some(typed) = self.form_named(TYPED).filter(|_| matches!(slot.kind, Type::Money | Type::Date)) {
            let rounds = std::iter::repeat_n(typed, SAMPLES / 2).enumerate();
            forms.extend(self.sample(schema, at, canonical, rounds).into_iter().map(|said| said.words));
        }
        forms.sort_unstable();
        forms.dedup();
        forms
    }

    /// The schema's value that `canonical` replaces if it is a local entity, or else `canonical` itself.
    pub(crate) fn original<'a>(&'a self, at: SlotRef, canonical: &'a Str) -> &'a Str {
        self.slot(at)
            .lexicon
            .iter()
            .find(|(_, entry)| entry.local.as_ref() == Some(canonical))
            .map_or(canonical, |(value, _)| value)
    }

    /// A sample of the ways to say a value, in each form that it has, apart from the short ones that users type.
    pub(crate) fn surface_forms(&self, schema: &Schema, at: SlotRef, canonical: &Str) -> Vec<SurfaceForm> {
        let (lexicon, original) = (&self.slot(at).lexicon, self.original(at, canonical));
        let section = section_of(schema.services[at.service].slots[at.slot].kind);
        let named =
            section.map(|section| &self.sections[section as usize]).or(lexicon.get(original).map(|entry| &entry.forms));
        let given = named.into_iter().chain([&self.slot(at).forms]).flat_map(|forms| forms.given());
        let forms: Vec<FormId> = given.filter(|&form| Some(form) != self.form_named(TYPED)).collect();
        let rounds = if section.is_some() { SAMPLES } else { 2 + 2 * forms.len() };
        let form_in = |round: usize| forms.get(round % forms.len().max(1)).copied().unwrap_or(PLAIN);
        self.sample(schema, at, canonical, (0..rounds).flat_map(|round| [(round, PLAIN), (round, form_in(round))]))
    }

    /// Writes a value once for each of `rounds`. Each has a number, which chooses the address style, and a form.
    fn sample(
        &self,
        schema: &Schema,
        at: SlotRef,
        canonical: &Str,
        rounds: impl Iterator<Item = (usize, FormId)>,
    ) -> Vec<SurfaceForm> {
        // An amount in a record is in the local currency, so it is converted back first.
        let rate =
            self.services[at.service].rate.filter(|_| schema.services[at.service].slots[at.slot].kind == Type::Money);
        let exchanged = rate.zip(Type::Money.rank(canonical)).map(|(rate, amount)| Type::Money.at(amount / rate, 8));
        let items = [Item::new(at.slot, exchanged.unwrap_or_else(|| self.original(at, canonical).clone()))];
        let (rng, mut found) = (&mut random::stream(&[]), Vec::new());
        for (round, form) in rounds {
            let realizer =
                MoveRealizer::new(schema, StyledPack { compiled: self, style: round % self.styles.len().max(1) }, rng);
            if let Some(said) = realizer.single_value(at.service, &items, Speaker::User, form) {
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
