//! Learns values for the slots that get none from the schema or its tables.

use std::collections::{BTreeMap, BTreeSet};

use super::learned_pack::LearnedPack;
use super::mentions::SlotAt;
use super::paradigms::Paradigms;
use super::quantities::amount;
use super::samples::ValueKind;
use super::slot_forms::SlotForms;
use crate::dialogue::TemplateKey;
use crate::nlg::Glossary;
use crate::nlu::{LabelledMove, LabelledTurn, SlotMention, are_alike};
use crate::random::{self, Draw};
use crate::schema::hints::HINTS;
use crate::schema::{Schema, Slot, SlotId, Type};
use crate::seeds::align::{is_localized, is_yes_no};
use crate::seeds::filter::{has_contact, invent, is_identifier};
use crate::{Str, text};

/// How many values are made up for a slot that holds personal data.
const INVENTED: usize = 60;
/// How many days ahead dates lie.
pub(super) const DAYS: usize = 28;

/// The values that the seeds give for each slot.
#[derive(Default)]
pub(crate) struct LearnedValues {
    pub pools: BTreeMap<SlotAt, Vec<Str>>,
}

pub(crate) fn learn_values(
    turns: &mut [LabelledTurn],
    schema: &Schema,
    glossary: &Glossary,
    paradigms: &Paradigms,
    learned: &mut LearnedPack,
) -> LearnedValues {
    label_defaults(turns, schema);
    let mut seen: BTreeMap<SlotAt, Vec<SlotMention>> = BTreeMap::new();
    // The values of a stateful service come from its records.
    for (id, service) in schema.services.iter().enumerate().filter(|(_, service)| service.policy.is_none()) {
        seen.extend((0..service.slots.len()).map(|slot| ((id, slot), Vec::new())));
    }
    for (turn_move, item) in turns.iter().flat_map(LabelledTurn::mentions).filter(|(_, item)| item.has_value()) {
        seen.entry((turn_move.service, item.slot)).and_modify(|mentions| mentions.push(item.clone()));
    }
    let slot = |&(service, slot): &SlotAt| &schema.services[service].slots[slot];
    let kind = |(at, mentions): (&SlotAt, &Vec<SlotMention>)| match slot(at).supplied {
        true => (*at, slot(at).kind),
        false => (*at, kind_of(slot(at), schema.services[at.0].parameters.has(at.1), mentions, glossary)),
    };
    let kinds: BTreeMap<SlotAt, Type> = seen.iter().map(kind).collect();
    let has_forms = |at: &&SlotAt| {
        matches!(kinds[at], Type::Text | Type::Category)
            && !seen[at].iter().any(|item| is_identifier(slot(at), &item.said))
    };
    let with_forms: BTreeSet<SlotAt> = seen.keys().filter(has_forms).copied().collect();
    let forms = SlotForms::read(turns, |at| with_forms.contains(&at), (schema, glossary, paradigms), learned);
    let mut learned_values = LearnedValues::default();
    for (at, mentions) in &seen {
        let (service, known, kind) = (&schema.services[at.0], slot(at), kinds[at]);
        // A slot that the seeds never fill gets values only if users give them, and its name shows which.
        let is_guessed =
            service.parameters.has(at.1) && (kind != Type::Text || ValueKind::of(service, known).is_some());
        if mentions.is_empty() && (!is_guessed || known.categorical || kind == Type::Money) {
            continue;
        }
        let mut pool = match kind {
            _ if known.supplied => Vec::new(),
            Type::Text | Type::Category => {
                let rng = &mut random::stream(&[random::mix_text(0, &known.name)]);
                let is_email = |value: &Str| has_contact(value) && value.contains('@');
                forms.values(*at).into_iter().map(|it| if is_email(&it) { invent(&it, rng) } else { it }).collect()
            }
            _ => typed_pool(known, kind, mentions, glossary),
        };
        let mut unique = BTreeSet::new();
        let is_default = |value: &Str| {
            kind == Type::Text && service.intents.iter().any(|intent| intent.default(at.1) == Some(value))
        };
        pool.retain(|value| unique.insert(text::match_key(value)) && !is_default(value));
        if with_forms.contains(at) && !known.categorical {
            forms.write(*at, &mut pool, learned);
        }
        if !known.supplied {
            learned.data(
                &service.name,
                &format!("slots.{}.type", known.name),
                (!pool.is_empty()).then_some(kind.name()),
            );
            learned_values.pools.insert(*at, pool);
        }
    }
    learned_values
}

/// Infers the type of a slot. Dates, times and amounts that users give get their own types, so that the pack can
/// realize any such value. Other values are kept as text.
fn kind_of(slot: &Slot, is_parameter: bool, mentions: &[SlotMention], glossary: &Glossary) -> Type {
    let has_digits = mentions.is_empty() || mentions.iter().any(|item| item.said.contains(char::is_numeric));
    match () {
        () if is_yes_no(slot) => Type::YesNo,
        () if slot.categorical => Type::Category,
        () if mentions.iter().any(|item| is_identifier(slot, &item.said)) => Type::Identifier,
        () if slot.kind.is_ordered() && slot.kind != Type::Number => slot.kind,
        () if !is_parameter => Type::Text,
        () if HINTS.date.fits(&slot.words) && glossary.has("dates.default") => Type::Date,
        () if HINTS.time.fits(&slot.words) && has_digits && glossary.has("times.default") => Type::Time,
        () if HINTS.money.fits(&slot.words) && has_digits && glossary.has("money.default") => Type::Money,
        () if slot.kind == Type::Number => Type::Number,
        () => Type::Text,
    }
}

/// The values of a slot that holds neither text nor a category.
fn typed_pool(slot: &Slot, kind: Type, mentions: &[SlotMention], glossary: &Glossary) -> Vec<Str> {
    let value = |item: &SlotMention| item.value.clone().unwrap_or_else(|| item.said.clone());
    let amounts = || mentions.iter().filter_map(|item| amount(&value(item)));
    let rng = &mut random::stream(&[random::mix_text(0, &slot.name)]);
    match kind {
        Type::Date => (0..DAYS).map(|days| format!("today+{days}").into()).collect(),
        Type::Time => (6 * 4..23 * 4).map(|quarter| Type::Time.at(f64::from(quarter * 15), 0)).collect(),
        Type::Number => amounts().map(|number| number.to_string().into()).collect(),
        Type::Money => {
            let (least, most) = (amounts().min().unwrap_or(10), amounts().max().unwrap_or(100));
            // The seeds show the name of their currency only in the plural categories of their own amounts.
            let plurals: BTreeSet<&str> = amounts().map(|amount| glossary.plural(&amount.to_string())).collect();
            let round = (0..13).flat_map(|zeros| (10..100).map(move |digits| digits * 10u64.pow(zeros)));
            let near = (1..10).chain(round).filter(|amount| (least / 2..=most * 2).contains(amount));
            let all = near.map(|amount| Str::from(amount.to_string()));
            all.filter(|amount| plurals.is_empty() || plurals.contains(glossary.plural(amount))).collect()
        }
        Type::YesNo => {
            mentions.iter().filter_map(|item| item.value.clone()).filter(|value| slot.allowed.contains(value)).collect()
        }
        Type::Identifier | Type::Text | Type::Category => {
            let located = mentions.iter().filter(|item| item.range.is_some());
            located.cycle().take(INVENTED).map(|item| invent(&value(item), rng)).collect()
        }
    }
}

/// Labels a text that the system confirms, but the user never gave, as the slot's default value. If these texts differ
/// between dialogues, users did give them in turns that lack the label, and those turns are excluded.
fn label_defaults(turns: &mut [LabelledTurn], schema: &Schema) {
    let mut given: BTreeSet<(usize, SlotAt)> = BTreeSet::new();
    let mut unasked: BTreeMap<SlotAt, Vec<(usize, Str)>> = BTreeMap::new();
    for (number, turn) in turns.iter().enumerate() {
        for (turn_move, item) in turn.mentions().filter(|(_, item)| item.has_value() && item.value.is_none()) {
            let at = (turn_move.service, item.slot);
            if turn_move.template_key != TemplateKey::Confirm {
                given.insert((turn.dialogue, at));
            } else if !given.contains(&(turn.dialogue, at))
                && default(schema, turn_move, item.slot)
                    .is_some_and(|value| !is_localized(&schema.services[at.0].slots[at.1], &value, item, turn))
            {
                unasked.entry(at).or_default().push((number, item.said.clone()));
            }
        }
    }
    for ((service, slot), found) in unasked {
        let alike = found.iter().filter(|(_, words)| are_alike(words, &found[0].1)).count();
        let is_default = 2 * alike > found.len();
        for (number, words) in &found {
            let before = &mut turns[number.saturating_sub(1)];
            if !is_default || text::match_key(&before.text).contains(&text::match_key(words)) {
                before.usable = false;
                continue;
            }
            for turn_move in turns[*number].moves.iter_mut().filter(|turn_move| turn_move.service == service) {
                let value = default(schema, turn_move, slot).filter(|_| are_alike(words, &found[0].1));
                turn_move.items.iter_mut().filter(|item| item.slot == slot).for_each(|item| item.value = value.clone());
            }
        }
    }
}

fn default(schema: &Schema, turn_move: &LabelledMove, slot: SlotId) -> Option<Str> {
    schema.services[turn_move.service].intents[turn_move.intent?].default(slot).cloned()
}

/// One of the slot's values, at random.
pub(super) fn draw(learned_values: &LearnedValues, at: SlotAt, rng: &mut random::Rng) -> Option<Str> {
    rng.pick(learned_values.pools.get(&at)?).cloned()
}
