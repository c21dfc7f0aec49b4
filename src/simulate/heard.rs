//! A turn of the assistant as the customer has read it, and how it compares with what the customer knows.

use super::mentions::Mentions;
use super::scenario::{Entity, Step, Wanted};
use crate::Str;
use crate::dialogue::{Act, Item};
use crate::nlu::{is_inflection, stems};
use crate::schema::{DONTCARE, Service, SlotId, SlotRef, Type};
use crate::text;

/// The share of the words of a text value that a paraphrase of it must keep.
const KEPT_WORDS: f64 = 0.6;

/// What a turn says about a value that the customer wants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Agreement {
    Right,
    Wrong,
    Absent,
}

impl Agreement {
    fn new(is_right: bool, is_wrong: bool) -> Self {
        match () {
            () if is_right => Self::Right,
            () if is_wrong => Self::Wrong,
            () => Self::Absent,
        }
    }
}

pub(super) struct Heard<'a> {
    pub service: &'a Service,
    /// The text, without Markdown.
    pub text: String,
    pub mentions: Mentions,
    pub acts: Vec<Act>,
    /// The slots that the assistant asks for.
    pub requested: Vec<SlotId>,
    /// The intent that it proposes.
    pub offered: Option<usize>,
    /// The values that the reader found, with their canonical values in the schema's language.
    pub values: Vec<(SlotId, Str)>,
    /// Whether it names another transaction than the customer's request.
    pub is_off_task: bool,
}

impl Heard<'_> {
    pub fn has(&self, act: Act) -> bool {
        self.acts.contains(&act)
    }

    pub fn set(&mut self, act: Act, is_present: bool) {
        self.acts.retain(|other| *other != act);
        self.acts.extend(is_present.then_some(act));
    }

    pub fn is_question(&self) -> bool {
        text::is_question(&self.text)
    }

    /// The acts, for the report.
    pub fn describe(&self) -> String {
        let describe = |act: &Act| {
            let subjects: Vec<&str> = match act {
                Act::Request => self.requested.iter().map(|&slot| self.service.slots[slot].name.as_str()).collect(),
                Act::OfferIntent => self.offered.iter().map(|&at| self.service.intents[at].name.as_str()).collect(),
                _ => Vec::new(),
            };
            format!("{act} {}", subjects.join(" ")).trim_end().to_owned()
        };
        self.acts.iter().map(describe).collect::<Vec<_>>().join(", ")
    }

    fn facts<'e>(&self, entity: &'e Entity) -> impl Iterator<Item = &'e (SlotId, Str)> {
        entity.facts.iter().filter(|(field, value)| self.mentions.has(*field, value))
    }

    /// Whether the text has the id of `entity`, or fields of it that fit none of `others` better.
    pub fn names<'e>(&self, slot: SlotId, entity: &Entity, mut others: impl Iterator<Item = &'e Entity>) -> bool {
        let own: Vec<_> = self.facts(entity).collect();
        let fits_better = |other: &Entity| {
            own.iter().all(|fact| other.facts.contains(fact))
                && (self.facts(other).count() > own.len() || self.mentions.has(slot, &other.id))
        };
        self.mentions.has(slot, &entity.id)
            || own.first().is_some_and(|(field, _)| *field == entity.facts[0].0) && !others.any(fits_better)
    }

    /// Whether the text names the member at `position`.
    pub fn names_member(&self, wanted: &Wanted, position: usize) -> bool {
        self.names(wanted.item.slot, &wanted.members[position], wanted.distractors.iter())
    }

    /// The distractors of `wanted` that the text names with words that the request has no other use for.
    pub fn distractors<'w>(&self, wanted: &'w Wanted, step: &Step) -> Vec<&'w Entity> {
        let (slot, own) = (wanted.item.slot, || step.wanted.iter().flat_map(|wanted| &wanted.members));
        let is_named = |distractor: &&Entity| {
            let has_own_fact = self.facts(distractor).any(|fact| own().all(|member| !member.facts.contains(fact)));
            let is_mentioned =
                self.mentions.has(slot, &distractor.id) && own().all(|member| member.id != distractor.id);
            is_mentioned
                || has_own_fact && self.names(slot, distractor, wanted.distractors.iter().chain(&wanted.members))
        };
        wanted.distractors.iter().filter(is_named).collect()
    }

    /// How often the text refers to `entity`.
    fn count(&self, slot: SlotId, entity: &Entity) -> usize {
        let by_name = entity.facts.first().map_or(0, |(field, value)| self.mentions.of(*field, value).count());
        by_name.max(self.mentions.of(slot, &entity.id).count())
    }

    /// What the text says about the value that the customer wants.
    pub fn compare(&self, wanted: &Wanted, step: &Step) -> Agreement {
        if wanted.item.value == DONTCARE {
            return Agreement::Absent;
        }
        if wanted.members.iter().any(|member| member.id.starts_with('{')) && wanted.distractors.is_empty() {
            return self.compare_object(wanted);
        }
        let (slot, distractors) = (&self.service.slots[wanted.item.slot], self.distractors(wanted, step));
        let is_read = self.values.contains(&(wanted.item.slot, wanted.item.value.clone()));
        let is_named = |at: usize| self.names_member(wanted, at) || slot.kind == Type::YesNo && is_read;
        if (0..wanted.members.len()).all(is_named) {
            return Agreement::new(slot.list.is_none() || !self.has_further_member(wanted, &distractors), true);
        }
        let has_other = !distractors.is_empty() || self.has_other_value(wanted, step);
        let is_misread = !is_read
            && matches!(&wanted.members[..], [only] if only.facts.is_empty())
            && self.values.iter().any(|(other, _)| *other == wanted.item.slot);
        let is_shortened = slot.list.is_some() && (0..wanted.members.len()).any(is_named);
        let is_wrong = has_other || is_misread || is_shortened || self.has_unknown_number(wanted);
        Agreement::new(is_read && !has_other, is_wrong && !wanted.item.bound)
    }

    /// An object such as an address must have its first field, and each field with digits.
    fn compare_object(&self, wanted: &Wanted) -> Agreement {
        let facts = || wanted.members.iter().flat_map(|member| member.facts.iter().enumerate());
        let is_said = |(_, (field, value)): (usize, &(SlotId, Str))| self.mentions.has(*field, value);
        let mut essential = facts().filter(|(at, (_, value))| *at == 0 || value.contains(char::is_numeric));
        Agreement::new(essential.all(is_said), facts().any(is_said))
    }

    /// Whether the text adds one of `distractors` to the wanted list. One that it has less often than the members is
    /// only given as background.
    fn has_further_member(&self, wanted: &Wanted, distractors: &[&Entity]) -> bool {
        let slot = wanted.item.slot;
        let least = wanted.members.iter().map(|member| self.count(slot, member)).min().unwrap_or(0);
        let is_new = |distractor: &Entity| {
            self.mentions.has(slot, &distractor.id)
                || wanted.members.iter().all(|member| member.facts.first() != distractor.facts.first())
        };
        distractors.iter().any(|distractor| is_new(distractor) && self.count(slot, distractor) >= least)
    }

    /// Whether the text has a known value of the slot that is no part of the request.
    fn has_other_value(&self, wanted: &Wanted, step: &Step) -> bool {
        let is_wanted = |(at, value): &(SlotRef, Str)| {
            let is_own = |member: &Entity| member.facts.contains(&(at.slot, value.clone())) || member.id == *value;
            step.wanted.iter().flat_map(|wanted| &wanted.members).any(is_own)
        };
        self.mentions.values.iter().any(|found| {
            found.readings.iter().any(|(at, _)| at.slot == wanted.item.slot) && !found.readings.iter().any(is_wanted)
        })
    }

    /// Whether the text has a number that could be a value of the slot, and is no part of a known value.
    fn has_unknown_number(&self, wanted: &Wanted) -> bool {
        let Mentions { values, numbers } = &self.mentions;
        let mut unknown =
            numbers.iter().filter(|it| values.iter().all(|found| !text::overlap(&found.range, &it.range)));
        unknown.any(|number| match self.service.slots[wanted.item.slot].kind {
            Type::Money => number.is_money,
            Type::Number => !number.is_money && !number.is_joined,
            Type::Date | Type::Time => number.is_joined,
            _ => !number.is_money && number.range.len() >= 4 && wanted.item.value.contains(char::is_numeric),
        })
    }

    /// Whether the text gives `item`, as a value or in similar words.
    pub fn tells(&self, item: &Item) -> bool {
        let has = |item: &Item| {
            self.mentions.has(item.slot, &item.value)
                || self.values.contains(&(item.slot, item.value.clone()))
                || self.paraphrases(item)
        };
        let is_told = |member: &Item| has(member) || member.description().first().is_some_and(has);
        item.members().iter().all(is_told)
    }

    fn paraphrases(&self, item: &Item) -> bool {
        if !matches!(self.service.slots[item.slot].kind, Type::Text | Type::Category) {
            return false;
        }
        let (own, said) = (stems(&item.value.replace('_', " ")), stems(&self.text));
        let is_said = |word: &&String| said.iter().any(|other| is_inflection(word, other));
        own.iter().filter(|word| word.contains(char::is_numeric)).all(|word| is_said(&word))
            && own.iter().filter(is_said).count() as f64 >= KEPT_WORDS * own.len().max(1) as f64
    }

    /// Whether the text may give `item`, which people say in words that have no value in them, such as "sold out"
    /// for a stock of zero. It must not have another value for the slot.
    pub fn may_imply(&self, item: &Item) -> bool {
        let kind = self.service.slots[item.slot].kind;
        let is_zero = matches!(kind, Type::Number | Type::Money) && kind.rank(&item.value) == Some(0.0);
        (kind == Type::YesNo || is_zero)
            && self.values.iter().all(|(slot, value)| *slot != item.slot || *value == item.value)
    }
}
