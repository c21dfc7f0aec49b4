//! Learns the values of slots, and the entities of services, that nothing else supplies.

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

/// What the seeds gave each slot.
#[derive(Default)]
pub(crate) struct LearnedValues {
    pub pools: BTreeMap<SlotAt, Vec<Str>>,
    /// The words for each value, in the order in which they came.
    pub forms: BTreeMap<(SlotAt, Str), Vec<Str>>,
}

pub(crate) fn learn_values(
    lines: &mut [LabelledTurn],
    schema: &Schema,
    glossary: &Glossary,
    lesson: &mut LearnedPack,
) -> LearnedValues {
    let (mut stock, samples) = (LearnedValues::default(), Samples::new(glossary));
    let paradigms = decline(lines, schema, &samples);
    name_defaults(lines, schema);
    let mut seen: BTreeMap<SlotAt, Vec<(Speaker, &SlotMention)>> = BTreeMap::new();
    for line in lines.iter() {
        for (said, item) in line.mentions().filter(|(_, item)| item.has_value()) {
            seen.entry((said.service, item.slot)).or_default().push((line.speaker, item));
        }
    }
    let slot = |&(service, slot): &SlotAt| &schema.services[service].slots[slot];
    let role = |at: &SlotAt| ValueKind::of(&schema.services[at.0], slot(at)).filter(|_| !slot(at).supplied);
    let mut shared: BTreeMap<ValueKind, BTreeSet<Str>> = BTreeMap::new();
    for (at, mentions) in &seen {
        shared.extend(
            role(at).map(|role| {
                (role, shared.get(&role).into_iter().flatten().cloned().chain(values_of(mentions)).collect())
            }),
        );
    }
    for (at, mentions) in &seen {
        let (service, known) = (&schema.services[at.0], slot(at));
        let kind =
            if known.supplied { known.kind } else { kind_of(known, service.parameters.has(at.1), mentions, glossary) };
        if matches!(kind, Type::Text | Type::Category)
            && !mentions.iter().any(|(_, item)| is_identifier(known, &item.said))
        {
            stock.add_forms(*at, mentions);
        }
        if known.supplied {
            continue;
        }
        let mut pool = pool(known, kind, mentions);
        if let Some(role) = role(at).filter(|_| kind == Type::Text && !pool.is_empty()) {
            pool.extend(shared[&role].iter().chain(samples.of(role).iter().map(|cases| &cases[0])).cloned());
            // Only a title can be a mere number.
            pool.retain(|value| role == ValueKind::Title || value.contains(char::is_alphabetic));
        }
        let mut unique = BTreeSet::new();
        let is_default = |value: &Str| {
            kind == Type::Text && service.intents.iter().any(|intent| intent.default(at.1) == Some(value))
        };
        pool.retain(|value| unique.insert(text::lower(value)) && !is_default(value));
        lesson.data(&service.name, &format!("slots.{}.type", known.name), (!pool.is_empty()).then_some(kind.name()));
        let used: BTreeSet<usize> = mentions.iter().filter_map(|(_, item)| item.case).collect();
        for (value, case) in
            pool.iter().flat_map(|value| used.iter().filter(|&&case| case > 0).map(move |&case| (value, case)))
        {
            let form = role(at).and_then(|role| paradigms.get(&(role, value.clone()))?.get(case));
            lesson.value(&service.name, &known.name, value, &format!("case{case}"), form.map(|form| escape(form)));
        }
        stock.pools.insert(*at, pool);
    }
    for ((at, value), forms) in &stock.forms {
        let (service, known) = (&schema.services[at.0].name, slot(at));
        // A value that is in the pack's language already stays one of its own forms.
        let own = known.supplied.then(|| value.clone()).filter(|value| {
            !forms.contains(value) && crate::nlg::is_native(&schema.services[at.0], &lesson.pack.language)
        });
        if known.categorical || forms[..] != *std::slice::from_ref(value) {
            let general = forms.iter().filter(|form| !is_numeric(known) || text::words(form).len() == 1).chain(&own);
            lesson.value(service, &known.name, value, "say", general.map(|form| escape(form)));
        }
        for (number, form) in forms.iter().enumerate().filter(|_| is_numeric(known) || stock.varies(*at, known)) {
            let form =
                if is_numeric(known) { text::Casing::new(&lesson.pack.language).lower(form) } else { form.to_string() };
            lesson.value(service, &known.name, value, &format!("as{number}"), Some(escape(&form)));
        }
    }
    stock
}

impl LearnedValues {
    /// Whether a category's words change with their sentence: by an ending, an article or a noun in front.
    pub fn varies(&self, at: SlotAt, slot: &Slot) -> bool {
        let mut own = self.forms.range((at, Str::default())..).take_while(|((other, _), _)| *other == at);
        let are_kin = |a: &Str, b: &Str| a != b && (are_alike(a, b) || a.ends_with(b.as_str()));
        slot.categorical && own.any(|(_, forms)| forms.iter().any(|a| forms.iter().any(|b| are_kin(a, b))))
    }

    fn add_forms(&mut self, at: SlotAt, mentions: &[(Speaker, &SlotMention)]) {
        for (_, item) in mentions.iter().filter(|(_, item)| item.range.is_some()) {
            let Some(value) = &item.value else { continue };
            let forms = self.forms.entry((at, value.clone())).or_default();
            if !forms.iter().any(|form| text::lower(form) == text::lower(&item.said)) {
                forms.push(item.said.clone());
            }
        }
    }
}

fn values_of<'a>(mentions: &'a [(Speaker, &SlotMention)]) -> impl Iterator<Item = Str> + 'a {
    let located = mentions.iter().filter(|(_, item)| item.range.is_some());
    located.map(|(_, item)| item.value.clone().unwrap_or_else(|| item.said.clone()))
}

/// Dates, times and amounts that users give get their type, so that the pack can word any. All
/// other values stay the words that they are.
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

/// The whole amount that `said` writes in digits.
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

/// Tells the case of each name that declines, and makes its base form its value. Returns the paradigms.
fn decline(lines: &mut [LabelledTurn], schema: &Schema, samples: &Samples) -> BTreeMap<(ValueKind, Str), CaseForms> {
    let role = |service: usize, slot: SlotId| {
        let known = &schema.services[service].slots[slot];
        ValueKind::of(&schema.services[service], known).filter(|&role| samples.declines(role) && !known.supplied)
    };
    let context = |text: &str, item: &SlotMention| {
        Some(text::lower(text[..item.range.as_ref()?.start].split_whitespace().next_back().unwrap_or_default()))
    };
    let mut readings: BTreeMap<(ValueKind, Str), BTreeMap<usize, CaseForms>> = BTreeMap::new();
    // The word before a name governs its case, so all names after that word vote.
    let mut votes: BTreeMap<(SlotAt, String, usize), usize> = BTreeMap::new();
    for line in lines.iter() {
        for (said, item) in line.mentions() {
            let Some((role, context)) = role(said.service, item.slot).zip(context(&line.text, item)) else { continue };
            for &case in
                readings.entry((role, item.said.clone())).or_insert_with(|| samples.readings(role, &item.said)).keys()
            {
                *votes.entry(((said.service, item.slot), context.clone(), case)).or_default() += 1;
            }
        }
    }
    let mut paradigms: BTreeMap<(ValueKind, Str), CaseForms> = BTreeMap::new();
    for line in lines.iter_mut() {
        for said in &mut line.moves {
            for item in &mut said.items {
                let Some((role, context)) = role(said.service, item.slot).zip(context(&line.text, item)) else {
                    continue;
                };
                // After a preposition the last case is the likeliest, and elsewhere the first.
                let governed = (1..4).contains(&context.chars().count());
                let merit = |(case, _): &(&usize, &CaseForms)| {
                    (
                        votes[&((said.service, item.slot), context.clone(), **case)],
                        if governed { **case as i64 } else { -(**case as i64) },
                    )
                };
                if let Some((&case, cases)) = readings[&(role, item.said.clone())].iter().max_by_key(merit) {
                    paradigms.insert((role, cases[0].clone()), cases.clone());
                    (item.said, item.value, item.case) = (cases[0].clone(), None, Some(case));
                }
            }
        }
    }
    for role in readings.keys().map(|(role, _)| *role).collect::<BTreeSet<_>>() {
        paradigms.extend(samples.of(role).iter().map(|cases| ((role, cases[0].clone()), cases.clone())));
    }
    paradigms
}

/// A text that the system confirms, and the user never gave, is the words for the default. Where such
/// texts differ, users did give them, in turns whose labels lack them.
fn name_defaults(lines: &mut [LabelledTurn], schema: &Schema) {
    let mut given: BTreeSet<(usize, SlotAt)> = BTreeSet::new();
    let mut unasked: BTreeMap<SlotAt, Vec<(usize, Str)>> = BTreeMap::new();
    for (number, line) in lines.iter().enumerate() {
        for (said, item) in line.mentions().filter(|(_, item)| item.has_value() && item.value.is_none()) {
            let at = (said.service, item.slot);
            if said.template_key != TemplateKey::Confirm {
                given.insert((line.dialogue, at));
            } else if !given.contains(&(line.dialogue, at)) && default(schema, said, item.slot).is_some() {
                unasked.entry(at).or_default().push((number, item.said.clone()));
            }
        }
    }
    for ((service, slot), found) in unasked {
        let alike = found.iter().filter(|(_, words)| are_alike(words, &found[0].1)).count();
        let is_default = 2 * alike > found.len();
        for (number, words) in &found {
            let before = &mut lines[number.saturating_sub(1)];
            if !is_default || text::lower(&before.text).contains(&text::lower(words)) {
                before.sound = false;
                continue;
            }
            for said in lines[*number].moves.iter_mut().filter(|said| said.service == service) {
                let value = default(schema, said, slot).filter(|_| are_alike(words, &found[0].1));
                said.items.iter_mut().filter(|item| item.slot == slot).for_each(|item| item.value = value.clone());
            }
        }
    }
}

fn default(schema: &Schema, said: &LabelledMove, slot: SlotId) -> Option<Str> {
    schema.services[said.service].intents[said.intent?].default(slot).cloned()
}

/// One of the slot's values, at random.
pub(super) fn draw(stock: &LearnedValues, at: SlotAt, rng: &mut random::Rng) -> Option<Str> {
    rng.pick(stock.pools.get(&at)?).cloned()
}
