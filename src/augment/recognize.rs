//! Decides what a slot holds, from its name and its examples.

use foldhash::HashSet;
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::kinds::{KINDS, ListId, SlotKind};
use super::lists::{List, Lists, Origin};
use super::pattern::{Mention, Pattern};
use super::seeds::Seeds;
use crate::Str;
use crate::schema::hints::{self, words};
use crate::text::match_key;

/// Why a slot has its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Evidence {
    /// The user stated the kind.
    Stated,
    /// The user gave a list of values, so no others are added.
    UserList,
    /// The name of the slot shows the kind.
    Name,
    /// The examples show the kind.
    Examples,
    /// Nothing shows a kind.
    Nothing,
}

/// A value in a seed.
pub(super) struct Occurrence<'a> {
    pub mention: &'a Mention,
    pub intent: usize,
    /// The key of the token before it, if there is one.
    pub before: Option<u64>,
}

/// A slot and its kind.
pub(super) struct RecognizedSlot<'a> {
    pub occurrences: Vec<Occurrence<'a>>,
    pub examples: Examples<'a>,
    pub kind: &'static SlotKind,
    pub evidence: Evidence,
}

/// The slots of the seeds.
pub(super) struct Recognized<'a> {
    pub slots: IndexMap<&'a Str, RecognizedSlot<'a>>,
    /// The values of number slots that are one word.
    pub number_words: Vec<Str>,
    pub lists: &'a Lists,
}

impl<'a> Recognized<'a> {
    pub fn new(patterns: &'a [Pattern], seeds: &Seeds, lists: &'a Lists) -> Self {
        let mut occurrences: IndexMap<&Str, Vec<Occurrence<'_>>> = IndexMap::new();
        for Pattern { tokens, intent, .. } in patterns {
            for (at, mention) in tokens.iter().enumerate().filter_map(|(at, token)| Some((at, token.mention()?))) {
                let before = at.checked_sub(1).map(|before| tokens[before].key);
                occurrences.entry(&mention.entity.slot).or_default().push(Occurrence {
                    mention,
                    intent: *intent,
                    before,
                });
            }
        }
        let mut number_words = IndexSet::new();
        let recognize = |(name, occurrences): (&'a Str, Vec<Occurrence<'a>>)| {
            let stems = || occurrences.iter().map(|occurrence| &occurrence.mention.stem);
            let examples = Examples::new(stems().map(Str::as_str), lists);
            let (kind, evidence) = match seeds.kinds.get(name) {
                Some(&kind) => (kind, Evidence::Stated),
                None if seeds.values.contains_key(name) => (KINDS.listed(), Evidence::UserList),
                None => examples.kind(name),
            };
            if kind.values.contains_key(&ListId::SmallNumbers) {
                number_words
                    .extend(stems().filter(|stem| !stem.contains(|c: char| c.is_numeric() || c == ' ')).cloned());
            }
            (name, RecognizedSlot { occurrences, examples, kind, evidence })
        };
        let slots = occurrences.into_iter().map(recognize).collect();
        Self { slots, number_words: number_words.into_iter().collect(), lists }
    }
}

/// The distinct examples of a slot, and the items of lists that occur in each.
pub(super) struct Examples<'a> {
    values: Vec<(&'a str, Vec<(String, &'a List)>)>,
    lists: &'a Lists,
}

impl<'a> Examples<'a> {
    fn new(values: impl Iterator<Item = &'a str>, lists: &'a Lists) -> Self {
        let mut seen = HashSet::default();
        let items =
            |value: &str| lists.find(value).into_iter().map(|(at, list)| (match_key(&value[at]), list)).collect();
        let distinct = values.filter(|value| seen.insert(match_key(value)));
        Self { values: distinct.map(|value| (value, items(value))).collect(), lists }
    }

    /// The kind of the slot with this `name`.
    fn kind(&self, name: &str) -> (&'static SlotKind, Evidence) {
        let name = words(name);
        let fits = |pattern: &Option<hints::Pattern>| pattern.as_ref().is_some_and(|pattern| pattern.fits(&name));
        let by_name = KINDS.kinds.iter().find(|kind| fits(&kind.slots) || fits(&kind.vague) && self.confirm(kind));
        let by_examples = || {
            // Of kinds with equal counts, the one with the fewest signs is the most specific.
            let counts = KINDS.kinds.iter().rev().map(|kind| (self.count(kind), kind));
            let best =
                counts.max_by_key(|(count, kind)| (*count, std::cmp::Reverse((kind.signs.len(), kind.values.len()))));
            best.filter(|(count, _)| *count >= 2 && 2 * count >= self.values.len()).map(|(_, kind)| kind)
        };
        (by_name.map(|kind| (kind, Evidence::Name)))
            .or_else(|| by_examples().map(|kind| (kind, Evidence::Examples)))
            .unwrap_or((KINDS.listed(), Evidence::Nothing))
    }

    /// How many examples show `kind`. A name must be the whole example, but a date may have other words.
    fn count(&self, kind: &SlotKind) -> usize {
        let shows = |(value, items): &&(&str, Vec<(String, &List)>)| {
            let is_sign = |(item, list): &(String, &List)| {
                kind.signs.contains(&list.id) && (kind.is_temporal() || *item == match_key(value))
            };
            items.iter().any(is_sign) || kind.shape.as_ref().is_some_and(|shape| shape.fits(value))
        };
        self.values.iter().filter(shows).count()
    }

    /// Whether an example is an item of the list `id`.
    pub fn has_item_of(&self, id: ListId) -> bool {
        self.values.iter().flat_map(|(_, items)| items).any(|(_, list)| list.id == id)
    }

    fn confirm(&self, kind: &SlotKind) -> bool {
        let capitalized = self.values.iter().filter(|(value, _)| value.starts_with(char::is_uppercase)).count();
        self.count(kind) > 0 || kind.proper && 2 * capitalized > self.values.len()
    }

    /// The lists with this `id` that suit the slot: the one in its own language, and the one in a contact language if
    /// the examples use that language.
    pub fn suitable(&self, id: ListId) -> Vec<&'a List> {
        let with_id = || self.lists.all.iter().filter(move |list| list.id == id);
        let own = with_id().find(|list| !matches!(list.origin, Origin::Contact(_)));
        // Lists that are not searched follow the list that they are a part of, or are made from.
        let sign = match id {
            ListId::LargeCountries => ListId::Countries,
            ListId::Dates => ListId::Months,
            _ => id,
        };
        let uses = |contact: &List| {
            let items = || self.values.iter().flat_map(|(_, items)| items);
            let native: HashSet<_> =
                items().filter(|(_, list)| list.origin == Origin::Cldr).map(|(item, _)| item).collect();
            let foreign = items()
                .filter(|(item, list)| list.id == sign && list.origin == contact.origin && !native.contains(item));
            foreign.map(|(item, _)| item).collect::<HashSet<_>>().len()
        };
        // A single match can be a coincidence, such as a native word that is a month elsewhere. A name of a place is
        // rarely one.
        let needed = if own.is_none() && matches!(sign, ListId::Countries | ListId::Cities) {
            1
        } else {
            2.max(self.values.len() / 6)
        };
        // Most cities have one spelling in many languages, so they do not show that the examples use another language.
        let may_borrow = id != ListId::Cities || own.is_none();
        let contacts = with_id().rev().filter(|list| may_borrow && matches!(list.origin, Origin::Contact(_)));
        let contact = contacts.map(|list| (uses(list), list)).max_by_key(|(count, _)| *count);
        own.into_iter().chain(contact.filter(|(count, _)| *count >= needed).map(|(_, list)| list)).collect()
    }
}
