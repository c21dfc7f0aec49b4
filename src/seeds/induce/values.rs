//! Learns values for the slots that get none from the schema or its tables.

use std::collections::{BTreeMap, BTreeSet};

use super::learned_pack::LearnedPack;
use super::samples::{CaseForms, Samples, ValueKind};
use crate::dialogue::{Speaker, TemplateKey};
use crate::nlg::{Glossary, escape};
use crate::nlu::{LabelledMove, LabelledTurn, SlotMention, are_alike};
use crate::random::{self, Draw};
use crate::schema::hints::HINTS;
use crate::schema::{Schema, Slot, SlotId, Type};
use crate::seeds::align::{is_numeric, is_yes_no};
use crate::seeds::filter::{has_contact, invent, is_identifier};
use crate::{Str, text};

/// How many values are made up for a slot that holds personal data.
const INVENTED: usize = 60;
/// How many days ahead dates lie.
pub(super) const DAYS: usize = 28;

/// A service and one of its slots.
pub(crate) type SlotAt = (usize, SlotId);

/// The values that the seeds give for each slot.
#[derive(Default)]
pub(crate) struct LearnedValues {
    pub pools: BTreeMap<SlotAt, Vec<Str>>,
    /// The surface forms of each value, in the order of their first use.
    pub forms: BTreeMap<(SlotAt, Str), Vec<Str>>,
}

pub(crate) fn learn_values(
    turns: &mut [LabelledTurn],
    schema: &Schema,
    glossary: &Glossary,
    learned: &mut LearnedPack,
) -> LearnedValues {
    let (mut learned_values, samples) = (LearnedValues::default(), Samples::new(glossary));
    let paradigms = resolve_cases(turns, schema, &samples);
    label_defaults(turns, schema);
    let mut seen: BTreeMap<SlotAt, Vec<(Speaker, &SlotMention)>> = BTreeMap::new();
    for turn in turns.iter() {
        for (turn_move, item) in turn.mentions().filter(|(_, item)| item.has_value()) {
            seen.entry((turn_move.service, item.slot)).or_default().push((turn.speaker, item));
        }
    }
    // The values of a stateful service come from its records.
    seen.retain(|(service, _), _| schema.services[*service].policy.is_none());
    let slot = |&(service, slot): &SlotAt| &schema.services[service].slots[slot];
    let value_kind = |at: &SlotAt| ValueKind::of(&schema.services[at.0], slot(at)).filter(|_| !slot(at).supplied);
    let mut shared: BTreeMap<ValueKind, BTreeSet<Str>> = BTreeMap::new();
    for (at, mentions) in &seen {
        shared.extend(value_kind(at).map(|value_kind| {
            (value_kind, shared.get(&value_kind).into_iter().flatten().cloned().chain(values_of(mentions)).collect())
        }));
    }
    for (at, mentions) in &seen {
        let (service, known) = (&schema.services[at.0], slot(at));
        let kind =
            if known.supplied { known.kind } else { kind_of(known, service.parameters.has(at.1), mentions, glossary) };
        if matches!(kind, Type::Text | Type::Category)
            && !mentions.iter().any(|(_, item)| is_identifier(known, &item.said))
        {
            learned_values.add_forms(*at, mentions);
        }
        if known.supplied {
            continue;
        }
        let mut pool = pool(known, kind, mentions);
        if let Some(value_kind) = value_kind(at).filter(|_| kind == Type::Text && !pool.is_empty()) {
            pool.extend(
                shared[&value_kind].iter().chain(samples.of(value_kind).iter().map(|cases| &cases[0])).cloned(),
            );
            // Only a title can consist of digits alone.
            pool.retain(|value| value_kind == ValueKind::Title || value.contains(char::is_alphabetic));
        }
        let mut unique = BTreeSet::new();
        let is_default = |value: &Str| {
            kind == Type::Text && service.intents.iter().any(|intent| intent.default(at.1) == Some(value))
        };
        pool.retain(|value| unique.insert(text::match_key(value)) && !is_default(value));
        learned.data(&service.name, &format!("slots.{}.type", known.name), (!pool.is_empty()).then_some(kind.name()));
        let used: BTreeSet<usize> = mentions.iter().filter_map(|(_, item)| item.case).collect();
        for (value, case) in
            pool.iter().flat_map(|value| used.iter().filter(|&&case| case > 0).map(move |&case| (value, case)))
        {
            let form = value_kind(at).and_then(|value_kind| paradigms.get(&(value_kind, value.clone()))?.get(case));
            learned.value(&service.name, &known.name, value, &format!("case{case}"), form.map(|form| escape(form)));
        }
        learned_values.pools.insert(*at, pool);
    }
    for ((at, value), forms) in &learned_values.forms {
        let (service, known) = (&schema.services[at.0].name, slot(at));
        // If the schema is in the pack's language, the canonical value is also one of its surface forms.
        let own = known.supplied.then(|| value.clone()).filter(|value| {
            !forms.contains(value) && crate::nlg::is_native(&schema.services[at.0], &learned.pack.language)
        });
        if known.categorical || forms[..] != *std::slice::from_ref(value) {
            let general = forms.iter().filter(|form| !is_numeric(known) || text::words(form).len() == 1).chain(&own);
            learned.value(service, &known.name, value, "say", general.map(|form| escape(form)));
        }
        for (number, form) in
            forms.iter().enumerate().filter(|_| is_numeric(known) || learned_values.varies(*at, known))
        {
            let form = if is_numeric(known) {
                text::Casing::new(&learned.pack.language).lower(form)
            } else {
                form.to_string()
            };
            learned.value(service, &known.name, value, &format!("as{number}"), Some(escape(&form)));
        }
    }
    learned_values
}

impl LearnedValues {
    /// Whether the forms of a categorical value depend on the sentence, through an ending, or an article or noun in
    /// front.
    pub fn varies(&self, at: SlotAt, slot: &Slot) -> bool {
        let mut own = self.forms.range((at, Str::default())..).take_while(|((other, _), _)| *other == at);
        let are_related = |a: &Str, b: &Str| a != b && (are_alike(a, b) || a.ends_with(b.as_str()));
        slot.categorical && own.any(|(_, forms)| forms.iter().any(|a| forms.iter().any(|b| are_related(a, b))))
    }

    fn add_forms(&mut self, at: SlotAt, mentions: &[(Speaker, &SlotMention)]) {
        for (_, item) in mentions.iter().filter(|(_, item)| item.range.is_some()) {
            let Some(value) = &item.value else { continue };
            let forms = self.forms.entry((at, value.clone())).or_default();
            if !forms.iter().any(|form| text::match_key(form) == text::match_key(&item.said)) {
                forms.push(item.said.clone());
            }
        }
    }
}

fn values_of<'a>(mentions: &'a [(Speaker, &SlotMention)]) -> impl Iterator<Item = Str> + 'a {
    let located = mentions.iter().filter(|(_, item)| item.range.is_some());
    located.map(|(_, item)| item.value.clone().unwrap_or_else(|| item.said.clone()))
}

/// Infers the type of a slot. Dates, times and amounts that users give get their own types, so that the pack can
/// realize any such value. Other values are kept as text.
fn kind_of(slot: &Slot, is_parameter: bool, mentions: &[(Speaker, &SlotMention)], glossary: &Glossary) -> Type {
    let has_digits = mentions.iter().any(|(_, item)| item.said.contains(char::is_numeric));
    match () {
        () if is_yes_no(slot) => Type::YesNo,
        () if slot.categorical => Type::Category,
        () if mentions.iter().any(|(_, item)| is_identifier(slot, &item.said)) => Type::Identifier,
        () if slot.kind.is_ordered() && slot.kind != Type::Number => slot.kind,
        () if !is_parameter => Type::Text,
        () if HINTS.date.fits(&slot.words) && glossary.has("dates.default") => Type::Date,
        () if HINTS.time.fits(&slot.words) && has_digits && glossary.has("times.default") => Type::Time,
        () if HINTS.money.fits(&slot.words) && has_digits && glossary.has("money.default") => Type::Money,
        () if slot.kind == Type::Number => Type::Number,
        () => Type::Text,
    }
}

/// The amount that `said` has in digits, without its cents.
pub(super) fn amount(said: &str) -> Option<u64> {
    let start = said.find(|c: char| c.is_ascii_digit())?;
    let written = said[start..=said.rfind(|c: char| c.is_ascii_digit())?].to_owned();
    let whole =
        written.rsplit_once(['.', ',']).filter(|(_, cents)| cents.len() < 3).map_or(&*written, |(whole, _)| whole);
    whole.replace(['.', ',', ' '], "").parse().ok().filter(|amount| *amount < 10u64.pow(14))
}

fn pool(slot: &Slot, kind: Type, mentions: &[(Speaker, &SlotMention)]) -> Vec<Str> {
    let amounts = || mentions.iter().filter_map(|(_, item)| amount(item.value.as_ref().unwrap_or(&item.said)));
    let rng = &mut random::stream(&[random::mix_text(0, &slot.name)]);
    match kind {
        Type::Date => (0..DAYS).map(|days| format!("today+{days}").into()).collect(),
        Type::Time => (6 * 4..23 * 4).map(|quarter| Type::Time.at(f64::from(quarter * 15), 0)).collect(),
        Type::Number => amounts().map(|number| number.to_string().into()).collect(),
        Type::Money => {
            let (least, most) = (amounts().min().unwrap_or(10), amounts().max().unwrap_or(100));
            let round = (0..13).flat_map(|zeros| (10..100).map(move |digits| digits * 10u64.pow(zeros)));
            (1..10)
                .chain(round)
                .filter(|amount| (least / 2..=most * 2).contains(amount))
                .map(|amount| amount.to_string().into())
                .collect()
        }
        Type::YesNo => mentions
            .iter()
            .filter_map(|(_, item)| item.value.clone())
            .filter(|value| slot.allowed.contains(value))
            .collect(),
        Type::Identifier => values_of(mentions)
            .collect::<Vec<_>>()
            .iter()
            .cycle()
            .take(INVENTED)
            .map(|value| invent(value, rng))
            .collect(),
        Type::Text | Type::Category => values_of(mentions)
            .map(|value| if has_contact(&value) && value.contains('@') { invent(&value, rng) } else { value })
            .collect(),
    }
}

/// Finds the grammatical case of each inflected name, and makes its base form the value. Returns all case forms of each
/// name.
fn resolve_cases(
    turns: &mut [LabelledTurn],
    schema: &Schema,
    samples: &Samples,
) -> BTreeMap<(ValueKind, Str), CaseForms> {
    let value_kind = |service: usize, slot: SlotId| {
        let known = &schema.services[service].slots[slot];
        ValueKind::of(&schema.services[service], known).filter(|&value_kind| {
            samples.declines(value_kind) && !known.supplied && schema.services[service].policy.is_none()
        })
    };
    let context = |text: &str, item: &SlotMention| {
        Some(text::match_key(text[..item.range.as_ref()?.start].split_whitespace().next_back().unwrap_or_default()))
    };
    let mut cases_by_name: BTreeMap<(ValueKind, Str), BTreeMap<usize, CaseForms>> = BTreeMap::new();
    // The word before a name determines its case, so all names that follow the same word vote on it.
    let mut votes: BTreeMap<(SlotAt, String, usize), usize> = BTreeMap::new();
    for turn in turns.iter() {
        for (turn_move, item) in turn.mentions() {
            let Some((value_kind, context)) = value_kind(turn_move.service, item.slot).zip(context(&turn.text, item))
            else {
                continue;
            };
            for &case in cases_by_name
                .entry((value_kind, item.said.clone()))
                .or_insert_with(|| samples.readings(value_kind, &item.said))
                .keys()
            {
                *votes.entry(((turn_move.service, item.slot), context.clone(), case)).or_default() += 1;
            }
        }
    }
    let mut paradigms: BTreeMap<(ValueKind, Str), CaseForms> = BTreeMap::new();
    for turn in turns.iter_mut() {
        for turn_move in &mut turn.moves {
            for item in &mut turn_move.items {
                let Some((value_kind, context)) =
                    value_kind(turn_move.service, item.slot).zip(context(&turn.text, item))
                else {
                    continue;
                };
                // The last case is the most likely after a preposition, and the first case elsewhere.
                let governed = (1..4).contains(&context.chars().count());
                let preference = |(case, _): &(&usize, &CaseForms)| {
                    (
                        votes[&((turn_move.service, item.slot), context.clone(), **case)],
                        if governed { **case as i64 } else { -(**case as i64) },
                    )
                };
                if let Some((&case, cases)) =
                    cases_by_name[&(value_kind, item.said.clone())].iter().max_by_key(preference)
                {
                    paradigms.insert((value_kind, cases[0].clone()), cases.clone());
                    (item.said, item.value, item.case) = (cases[0].clone(), None, Some(case));
                }
            }
        }
    }
    for value_kind in cases_by_name.keys().map(|(value_kind, _)| *value_kind).collect::<BTreeSet<_>>() {
        paradigms.extend(samples.of(value_kind).iter().map(|cases| ((value_kind, cases[0].clone()), cases.clone())));
    }
    paradigms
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
            } else if !given.contains(&(turn.dialogue, at)) && default(schema, turn_move, item.slot).is_some() {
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
