//! Infers from a corpus what its schema may not state: values, types and offers.

use std::collections::BTreeMap;

use foldhash::HashMap;
use jiff::civil::Date;

use super::labels::{ValuePosition, each_value, slot_ref};
use crate::Str;
use crate::dialogue::Act;
use crate::dialogue::record::{Dialogue, Frame};
use crate::schema::hints::HINTS;
use crate::schema::value::truth;
use crate::schema::{Intent, IntentKind, Schema, Slot, SlotId, SlotRef, Type, canonical, date};
use crate::text::match_key;

/// The value of each number word of a language.
pub(crate) type NumberWords = HashMap<String, u32>;

/// How a value is used in the corpus.
#[derive(Clone, Copy, Default)]
pub(crate) struct ValueUse {
    pub count: u64,
    /// Whether it occurs in a service result.
    pub returned: bool,
}

#[derive(Clone, Default)]
struct SlotSurvey {
    values: BTreeMap<Str, ValueUse>,
    /// The currency sign of its amounts.
    currency: Option<Str>,
}

#[derive(Default)]
struct OfferSurvey {
    /// How often each slot was offered, and its position in the first such offer.
    slots: BTreeMap<SlotId, (u64, usize)>,
    calls: u64,
    has_choice: bool,
}

pub(crate) struct Survey {
    /// By service and slot.
    slots: Vec<Vec<SlotSurvey>>,
    /// By service and intent.
    offers: BTreeMap<(usize, usize), OfferSurvey>,
    pub dialogues: u64,
    generated: bool,
    /// The date of the first dialogue that has one.
    today: Option<Date>,
}

/// The canonical spelling of a number, date, time or yes/no value, if `value` has the slot's type.
pub(super) fn respelled(slot: &Slot, value: &Str, numbers: &NumberWords, today: Date) -> Option<Str> {
    let as_it_is = match slot.kind {
        Type::YesNo => truth(value).is_some() && (!slot.categorical || slot.allowed.contains(value)),
        kind => kind.is_canonical(value),
    };
    let named = numbers.get(&match_key(value)).map(u32::to_string);
    if as_it_is { Some(value.clone()) } else { slot.read(named.as_deref().unwrap_or(value), today).ok() }
}

impl Survey {
    pub fn new(schema: &Schema) -> Self {
        let slots = schema.services.iter().map(|service| vec![SlotSurvey::default(); service.slots.len()]).collect();
        Self { slots, offers: BTreeMap::new(), dialogues: 0, generated: false, today: None }
    }

    pub fn values(&self, at: SlotRef) -> &BTreeMap<Str, ValueUse> {
        &self.slots[at.service][at.slot].values
    }

    /// Adds a dialogue whose canonical values are filled in.
    pub fn add(&mut self, dialogue: &mut Dialogue, schema: &Schema) {
        self.dialogues += 1;
        self.today = self.today.or(dialogue.today.as_deref().and_then(date));
        self.generated |= dialogue.goal.is_some();
        each_value(dialogue, schema, |at, position, value| {
            let seen = self.slots[at.service][at.slot].values.entry(value.clone()).or_default();
            seen.count += 1;
            seen.returned |= position == ValuePosition::Returned;
        });
        let mut active: HashMap<&Str, &Str> = HashMap::default();
        for frame in dialogue.turns.iter().flat_map(|turn| &turn.frames) {
            let called = frame.service_call.as_ref().map(|call| &call.method);
            let intent = called.or(frame.state.as_ref().map(|state| &state.active_intent));
            active.extend(intent.map(|intent| (&frame.service, intent)));
            self.add_frame(frame, active.get(&frame.service).map_or("", |intent| intent), schema);
        }
    }

    fn add_frame(&mut self, frame: &Frame, intent: &str, schema: &Schema) {
        for action in &frame.actions {
            let sign = action.values.first().and_then(|words| canonical::currency_sign(words));
            if let Some((sign, at)) = sign.zip(slot_ref(schema, &frame.service, &action.slot)) {
                self.slots[at.service][at.slot].currency.get_or_insert_with(|| sign.into());
            }
        }
        let Some(id) = schema.service(&frame.service) else { return };
        let Some(intent) = schema.services[id].intent(intent) else { return };
        let offers = self.offers.entry((id, intent)).or_default();
        offers.calls += u64::from(frame.service_results.is_some());
        offers.has_choice |= frame.service_results.as_ref().is_some_and(|results| results.len() > 1);
        let offered = frame.actions.iter().filter(|action| action.act == Act::Offer);
        for (position, slot) in offered.filter_map(|action| schema.services[id].slot(&action.slot)).enumerate() {
            offers.slots.entry(slot).or_insert((0, position)).0 += 1;
        }
    }

    /// Adds the inferred types, currencies, date and intent details to `schema`.
    pub fn complete(&self, schema: &mut Schema, numbers: &NumberWords) {
        let mut dates: Vec<Date> = Vec::new();
        for (service, survey) in schema.services.iter_mut().zip(&self.slots) {
            let sign = survey.iter().find_map(|survey| survey.currency.clone());
            for (slot, survey) in service.slots.iter_mut().zip(survey) {
                if slot.kind == Type::Text && !survey.values.is_empty() {
                    slot.kind = kind(slot, survey, numbers);
                }
                if slot.kind == Type::Money && slot.currency.is_none() {
                    slot.currency = survey.currency.clone().or(sign.clone());
                }
                let days = survey.values.keys().filter(|_| slot.kind == Type::Date && HINTS.date.fits(&slot.words));
                dates.extend(days.filter_map(|value| date(value)).min());
            }
        }
        schema.today = self.today.or(dates.into_iter().min()).unwrap_or(schema.today);
        for (&(id, intent), offers) in &self.offers {
            let service = &mut schema.services[id];
            offers.plan(&mut service.intents[intent], &service.slots, self.generated);
        }
    }
}

impl OfferSurvey {
    /// Chooses the text slot that most offers have as the name of an entity. A search that never returns more than one
    /// result becomes a lookup.
    fn plan(&self, intent: &mut Intent, slots: &[Slot], kind_is_known: bool) {
        if !kind_is_known && intent.kind == IntentKind::Search && self.calls > 0 && !self.has_choice {
            intent.kind = IntentKind::Lookup;
        }
        let texts = self.slots.iter().filter(|(slot, _)| matches!(slots[**slot].kind, Type::Text | Type::Identifier));
        let rank = |&(slot, &(count, position)): &(&SlotId, &(u64, usize))| {
            (count, HINTS.name.fits(&slots[*slot].words), std::cmp::Reverse(position))
        };
        intent.plan.key = texts.max_by_key(rank).map(|(slot, _)| *slot);
    }
}

/// The type of at least two thirds of the slot's uses. The other values then need a spelling in the mapping.
fn kind(slot: &Slot, survey: &SlotSurvey, numbers: &NumberWords) -> Type {
    let mut counts: Vec<(Type, u64)> = Vec::new();
    for (value, seen) in &survey.values {
        let value = numbers.get(&match_key(value)).map_or(value.clone(), |number| number.to_string().into());
        let kind = match canonical::infer(&slot.words, &[value]) {
            Type::Number if survey.currency.is_some() => Type::Money,
            kind => kind,
        };
        match counts.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, count)) => *count += seen.count,
            None => counts.push((kind, seen.count)),
        }
    }
    let all: u64 = counts.iter().map(|(_, count)| count).sum();
    let usual = counts.into_iter().find(|(_, count)| 3 * count >= 2 * all).map_or(Type::Text, |(kind, _)| kind);
    let fits = usual == Type::YesNo || usual.is_ordered() && slot.allowed.iter().all(|value| usual.is_canonical(value));
    if slot.categorical && !fits { Type::Category } else { usual }
}
