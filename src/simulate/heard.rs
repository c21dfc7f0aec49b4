//! A turn of the assistant as the customer has read it, and how it compares with what the customer knows.

use super::mentions::Mentions;
use super::scenario::{Entity, Step, Wanted};
use crate::Str;
use crate::dialogue::{Act, Item};
use crate::nlu::{is_inflection, stems};
use crate::schema::{DONTCARE, Service, SlotId, Type};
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

    pub fn compare(&self, wanted: &Wanted, step: &Step) -> Agreement {
        let (slot, kind) = (wanted.item.slot, self.service.slots[wanted.item.slot].kind);
        let decide = |is_right: bool, is_wrong: bool| match () {
            () if is_right => Agreement::Right,
            () if is_wrong => Agreement::Wrong,
            () => Agreement::Absent,
        };
        if wanted.item.value == DONTCARE {
            return Agreement::Absent;
        }
        if wanted.members.iter().any(|member| member.id.starts_with('{')) && wanted.distractors.is_empty() {
            // An object such as an address must have its first field, and each field with digits.
            let facts = || wanted.members.iter().flat_map(|member| member.facts.iter().enumerate());
            let is_said = |(_, (field, value)): (usize, &(SlotId, Str))| self.mentions.has(*field, value);
            let mut essential = facts().filter(|(at, (_, value))| *at == 0 || value.contains(char::is_numeric));
            return decide(essential.all(is_said), facts().any(is_said));
        }
        let (distractors, is_read) =
            (self.distractors(wanted, step), |value: &Str| self.values.contains(&(slot, value.clone())));
        let is_named = |at: usize| self.names_member(wanted, at) || kind == Type::YesNo && is_read(&wanted.item.value);
        if (0..wanted.members.len()).all(is_named) {
            // A list must have no further member. One that the text has less often is only given as background.
            let least = wanted.members.iter().map(|member| self.count(slot, member)).min().unwrap_or(0);
            let is_new = |distractor: &Entity| {
                self.mentions.has(slot, &distractor.id)
                    || wanted.members.iter().all(|member| member.facts.first() != distractor.facts.first())
            };
            let has_more = self.service.slots[slot].list.is_some()
                && distractors.iter().any(|distractor| is_new(distractor) && self.count(slot, distractor) >= least);
            return decide(!has_more, true);
        }
        let is_wanted = |(at, value): &(crate::schema::SlotRef, Str)| {
            let is_own = |member: &Entity| member.facts.contains(&(at.slot, value.clone())) || member.id == *value;
            step.wanted.iter().flat_map(|wanted| &wanted.members).any(is_own)
        };
        let has_other_value =
            self.mentions.values.iter().any(|found| {
                found.readings.iter().any(|(at, _)| at.slot == slot) && !found.readings.iter().any(is_wanted)
            });
        let mut unexplained = self
            .mentions
            .numbers
            .iter()
            .filter(|number| self.mentions.values.iter().all(|found| !text::overlap(&found.range, &number.range)));
        let has_unknown_value = unexplained.any(|number| match kind {
            Type::Money => number.is_money,
            Type::Number => !number.is_money && !number.is_joined,
            Type::Date | Type::Time => number.is_joined,
            _ => !number.is_money && number.range.len() >= 4 && wanted.item.value.contains(char::is_numeric),
        });
        let is_misread = wanted.members.len() == 1
            && wanted.members[0].facts.is_empty()
            && self.values.iter().any(|(other, _)| *other == slot)
            && !is_read(&wanted.item.value);
        let is_shortened = self.service.slots[slot].list.is_some() && (0..wanted.members.len()).any(is_named);
        let is_wrong = !distractors.is_empty() || has_other_value || has_unknown_value || is_misread || is_shortened;
        decide(
            is_read(&wanted.item.value) && distractors.is_empty() && !has_other_value,
            is_wrong && !wanted.item.bound,
        )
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
