//! Reads the values of a text slot that holds quantities, such as "22 percent". The number is the value, and the words
//! around it are a form, which other numbers take only in the plural categories in which it was seen.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::Regex;

use super::form_table::{FormKey, FormTable};
use super::mentions::Mention;
use crate::Str;
use crate::nlg::Glossary;
use crate::nlu::are_alike;
use crate::text::match_key;

/// A number with at most one word before it.
static QUANTITY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^([^\d ]* ?)(\d+(?:[.,]\d+| \d{3}\b)*)(.*)$").expect("the pattern is valid"));
static CLOCK: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\d:\d|^0\d\.\d\d$").expect("the pattern is valid"));

/// The maximum number of different numbers that are kept, and of the ways to write them.
const MAX_NUMBERS: usize = 200;
const MAX_UNITS: usize = 16;

/// The text before and after a number, inside its span.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Unit(Str, Str);

impl Unit {
    fn is_empty(&self) -> bool {
        self.0.is_empty() && self.1.is_empty()
    }

    /// Whether both may mean the same: they differ only by inflection, or one has words that the other leaves out.
    fn agrees_with(&self, other: &Self) -> bool {
        let mut pairs = self.1.split_whitespace().zip(other.1.split_whitespace());
        let is_same = |(a, b): (&str, &str)| a == b || a.contains(char::is_alphabetic) && are_alike(a, b);
        self.is_empty() || other.is_empty() || match_key(&self.0) == match_key(&other.0) && pairs.all(is_same)
    }

    fn around(&self, number: &str) -> Str {
        format!("{}{number}{}", self.0, self.1).into()
    }
}

struct Quantity {
    unit: Unit,
    number: Str,
    plural: &'static str,
    /// Whether the number is written as a word.
    is_spelled: bool,
}

impl Quantity {
    fn parse(said: &str, glossary: &Glossary) -> Option<Self> {
        let spelled = glossary.numbers.get(&match_key(said)).map(u32::to_string);
        let groups = QUANTITY.captures(spelled.as_deref().unwrap_or(said))?;
        let has_fraction = groups[2].rsplit_once(['.', ',']).is_some_and(|(_, digits)| digits.len() < 3);
        let whole = amount(&groups[2]).filter(|_| !has_fraction);
        Some(Self {
            unit: Unit(groups[1].into(), groups[3].into()),
            number: groups[2].into(),
            plural: whole.map_or("other", |whole| glossary.plural(&whole.to_string())),
            is_spelled: spelled.is_some(),
        })
    }
}

/// Sets the value and the form of each mention. Returns `None`, and changes nothing, if they are not quantities.
pub(super) fn read_quantities(mentions: &mut [Mention], glossary: &Glossary) -> Option<FormTable> {
    let quantities: Vec<Option<Quantity>> = mentions.iter().map(|it| Quantity::parse(&it.said, glossary)).collect();
    if quantities.iter().flatten().count() * 3 < mentions.len() || mentions.iter().any(|it| CLOCK.is_match(&it.said)) {
        return None;
    }
    // For each unit: how often it occurs, and in which plural categories.
    let mut units: BTreeMap<&Unit, (usize, BTreeSet<&str>)> = BTreeMap::new();
    for quantity in quantities.iter().flatten() {
        let (count, plurals) = units.entry(&quantity.unit).or_default();
        *count += 1;
        plurals.insert(quantity.plural);
    }
    let mut units: Vec<_> = units.into_iter().collect();
    units.sort_by_key(|(unit, (count, _))| (unit.is_empty(), std::cmp::Reverse(*count), unit.1.len()));
    units.truncate(MAX_UNITS);
    // Only the most frequent unit and its variants are kept, so that a dialogue does not mix units or currencies.
    let usual = units.first()?.0;
    units.retain(|(unit, _)| unit.agrees_with(usual));
    let fits = |unit: &Unit, plural: &str| {
        let is_counted = unit.1.contains(char::is_alphabetic);
        units.iter().any(|(other, (_, plurals))| *other == unit && (!is_counted || plurals.contains(plural)))
    };
    let canonical = |quantity: &Quantity| {
        let (unit, _) = units.iter().find(|(unit, _)| fits(unit, quantity.plural))?;
        quantity.unit.agrees_with(usual).then(|| unit.around(&quantity.number))
    };
    let numbers: BTreeMap<Str, &Quantity> =
        quantities.iter().flatten().filter_map(|it| Some((canonical(it)?, it))).take(MAX_NUMBERS).collect();
    let (mut table, mut written) = (FormTable::default(), BTreeSet::new());
    let mut counts: BTreeMap<Str, usize> = BTreeMap::new();
    mentions.iter().for_each(|mention| *counts.entry(mention.said.clone()).or_default() += 1);
    let total = mentions.len();
    for (mention, quantity) in mentions.iter_mut().zip(&quantities) {
        let Some(quantity) = quantity else {
            // Other words are a value only if they are common in the slot.
            mention.value = (counts[&mention.said] * 3 >= total).then(|| mention.said.clone());
            table.observe(FormKey::Seen(mention.before.clone()), mention);
            continue;
        };
        mention.value = canonical(quantity).filter(|value| numbers.contains_key(value));
        if quantity.is_spelled {
            table.observe(FormKey::Quantity(mention.said.to_string()), mention);
            continue;
        }
        // A noun after the span agrees with the number too.
        let plural = (quantity.unit.is_empty() && !mention.next.is_empty()).then_some(quantity.plural);
        let key = FormKey::Quantity(format!("{}{}", quantity.unit.around("#"), plural.unwrap_or_default()));
        for (value, other) in numbers.iter().take(if written.insert(key.clone()) { MAX_NUMBERS } else { 0 }) {
            if fits(&quantity.unit, other.plural) && plural.is_none_or(|plural| plural == other.plural) {
                table.add(key.clone(), value, &quantity.unit.around(&other.number));
            }
        }
        table.require(key, mention);
    }
    Some(table)
}

/// The amount that `said` has in digits, without its cents.
pub(super) fn amount(said: &str) -> Option<u64> {
    let start = said.find(|c: char| c.is_ascii_digit())?;
    let written = said[start..=said.rfind(|c: char| c.is_ascii_digit())?].to_owned();
    let whole =
        written.rsplit_once(['.', ',']).filter(|(_, cents)| cents.len() < 3).map_or(&*written, |(whole, _)| whole);
    whole.replace(['.', ',', ' '], "").parse().ok().filter(|amount| *amount < 10u64.pow(14))
}
