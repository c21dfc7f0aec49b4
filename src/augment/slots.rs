//! The values of each slot, and the choice of one for a place in a sentence.

use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;
use serde::Serialize;

use super::affix::{Affixes, takes_prefix, takes_suffix};
use super::kinds::{ListId, Numbers, SlotKind};
use super::lists::{List, Origin};
use super::pattern::{Mention, word_key};
use super::recognize::{Evidence, Occurrence, Recognized, RecognizedSlot};
use super::seeds::Seeds;
use super::technique::{Technique, Techniques};
use super::vary::{Replaceable, Varier, WordClasses};
use crate::Str;
use crate::random::{Draw, Rng};
use crate::text::{Casing, is_small_letter, is_word_character, match_key};

/// How many values are tried for one place, before the seed's own value is kept.
const ATTEMPTS: usize = 30;
/// A value stays if this many examples of an intent have it, and none has another one.
const MIN_FIXED: usize = 2;
/// The share of the values that come from CLDR or the bundled lists. With many more, a tagger learns that any unknown
/// word is a value.
const NEW_SHARE: f64 = 0.45;
/// The same share for values in which no capital can tell a name from another unknown word.
const NEW_SHARE_WITHOUT_CASE: f64 = 0.15;
/// The share of the seeds' values that come from the same intent.
const OWN_INTENT_SHARE: f64 = 0.4;
/// The share of the seeds' values that are varied.
const VARIED_SHARE: f64 = 0.7;

/// What `augment` recognised about a slot.
#[derive(Clone, Debug, Serialize)]
pub struct SlotReport {
    /// The name of the slot.
    pub slot: Str,
    /// The kind of its values.
    pub kind: Str,
    /// Why it has that kind.
    pub evidence: Evidence,
    /// The number of distinct values from each source.
    pub sources: IndexMap<String, usize>,
}

/// A value without its suffix.
#[derive(Clone, Default)]
pub(super) struct Value {
    pub prefix: Str,
    pub stem: Str,
    pub canonical: Option<Str>,
    /// Whether it is a date such as "tomorrow", which takes other prepositions than "Monday" does.
    is_relative: bool,
    is_past: bool,
}

/// A place for a value in a new sentence.
pub(super) struct Position<'a> {
    /// The value that a seed has there.
    pub mention: &'a Mention,
    pub intent: usize,
    /// The key of the word before it, if that is a preposition.
    pub preposition: Option<u64>,
}

/// A value that a seed has.
struct Example<'a> {
    value: Value,
    intent: usize,
    /// Whether the seed attaches a prefix to it.
    has_prefix: bool,
    words: Vec<Replaceable<'a>>,
}

/// The values of one slot.
pub(super) struct SlotValues<'a> {
    pub kind: &'static SlotKind,
    pub report: SlotReport,
    examples: Vec<Example<'a>>,
    /// The indexes of the examples of each intent.
    by_intent: HashMap<usize, Vec<usize>>,
    /// Each intent with the key of each of its values.
    stems_by_intent: HashSet<(usize, u64)>,
    /// The intents whose examples all have the same common noun in this slot. That word is a part of the request.
    fixed: HashSet<usize>,
    /// The intents that have an example of a past date.
    with_past: HashSet<usize>,
    /// The keys of the tokens that come before a relative date.
    before_relative: HashSet<Option<u64>>,
    /// The values from the user's lists and synonyms.
    listed: Vec<Value>,
    /// The share of the choices that take one of those.
    listed_share: f64,
    /// The lists of new values, with their weights.
    lists: Vec<(&'a List, f64)>,
    /// For each example, the words before and after its name that other examples have too.
    frames: Vec<[String; 2]>,
    /// The share of the examples that start with a small letter.
    lower_share: f64,
}

/// The values of all slots.
pub(super) struct Slots<'a> {
    pub by_name: IndexMap<Str, SlotValues<'a>>,
    affixes: Affixes,
    casing: &'a Casing,
    varier: Varier,
    techniques: Techniques,
}

/// For each of `stems`, the words at its start or end that a different stem has too.
fn frames(stems: &[&str]) -> Vec<[String; 2]> {
    fn candidates(stem: &str) -> impl Iterator<Item = [&str; 2]> {
        let spaces = || stem.match_indices(' ').map(|(at, _)| at);
        let (starts, ends) = (spaces().map(|at| [&stem[..=at], ""]), spaces().map(|at| ["", &stem[at..]]));
        starts.collect::<Vec<_>>().into_iter().rev().chain(ends)
    }
    let mut users: HashMap<[u64; 2], HashSet<u64>> = HashMap::default();
    for stem in stems {
        candidates(stem).for_each(|frame| _ = users.entry(frame.map(word_key)).or_default().insert(word_key(stem)));
    }
    let shared = |stem| candidates(stem).find(|frame| users[&frame.map(word_key)].len() > 1);
    let frames: Vec<[&str; 2]> = stems.iter().map(|stem| shared(stem).unwrap_or_default()).collect();
    // A language puts such words on one side. Words that are shared on the other side are a part of the name.
    let count = |side: usize| frames.iter().filter(|frame| !frame[side].is_empty()).count();
    let other_side = usize::from(count(0) >= count(1));
    frames
        .iter()
        .map(|frame| if frame[other_side].is_empty() { frame.map(String::from) } else { Default::default() })
        .collect()
}

impl<'a> Slots<'a> {
    pub fn new(recognized: &'a Recognized<'a>, seeds: &'a Seeds, affixes: Affixes, techniques: Techniques) -> Self {
        let casing = &seeds.casing;
        let mut slots =
            Self { by_name: IndexMap::new(), affixes, casing, varier: Varier::new(&seeds.locale), techniques };
        for (&name, RecognizedSlot { occurrences, examples: found, kind, evidence }) in &recognized.slots {
            let classes = kind.words.iter().flat_map(|&id| match id {
                ListId::NumberWords => vec![&recognized.number_words[..]],
                _ => found.suitable(id).into_iter().map(|list| &list.values[..]).collect(),
            });
            let classes = WordClasses::new(classes.collect());
            let inside = || {
                occurrences.iter().filter(|it| it.before.is_some() && !it.mention.stem.starts_with(char::is_numeric))
            };
            let lower = inside().filter(|it| it.mention.stem.starts_with(is_small_letter)).count();
            let lower_share = lower as f64 / inside().count().max(1) as f64;

            let (mut examples, mut by_intent) = (Vec::new(), HashMap::<usize, Vec<usize>>::default());
            let (mut before_relative, mut stems_by_intent) = (HashSet::default(), HashSet::default());
            for &Occurrence { mention, intent, before } in occurrences {
                let has_prefix = mention.prefixes().contains(is_word_character);
                let is_common = before.is_none() && !has_prefix && !kind.proper && lower_share >= 0.5;
                let stem: Str =
                    if is_common { casing.decapitalize(&mention.stem).into() } else { mention.stem.clone() };
                // In a longer amount, the currency has a country that would not fit another one.
                let has_country = kind.numbers == Some(Numbers::Amount) && stem.split(' ').count() > 2;
                let words = if has_country { Vec::new() } else { classes.find(&stem, &recognized.lists.orthography) };
                by_intent.entry(intent).or_default().push(examples.len());
                let items = if kind.is_temporal() { recognized.lists.find(&stem) } else { Vec::new() };
                let is_past = items.iter().any(|(_, list)| list.id == ListId::PastDays && list.origin == Origin::Cldr);
                let is_relative = is_past || items.iter().any(|(_, list)| list.id == ListId::RelativeDays);
                before_relative.extend(is_relative.then_some(before));
                stems_by_intent.insert((intent, word_key(&stem)));
                let value = Value {
                    prefix: mention.prefix.clone(),
                    stem,
                    canonical: mention.entity.value.clone(),
                    is_relative,
                    is_past,
                };
                examples.push(Example { value, intent, has_prefix, words });
            }
            let is_enabled = |list: &&List| {
                techniques.has(if list.origin == Origin::Bundled { Technique::Names } else { Technique::Cldr })
            };
            let weighted =
                |(&id, &weight)| found.suitable(id).into_iter().filter(is_enabled).map(move |list| (list, weight));
            // If there are slots for countries and for places, a country has the first label, unless examples disagree.
            let is_taken = |id: ListId| {
                let mut others = recognized.slots.values().map(|other| other.kind);
                !found.has_item_of(id)
                    && others
                        .any(|other| other.proper && other.signs.contains(&id) && other.signs.len() < kind.signs.len())
            };
            let lists: Vec<(&List, f64)> =
                kind.values.iter().filter(|(id, _)| !is_taken(**id)).flat_map(weighted).collect();
            let listed = slots.listed_values(name, &examples, seeds);

            let distinct = examples.iter().map(|it| match_key(&it.value.stem)).collect::<HashSet<_>>().len();
            let mut sources = IndexMap::from([("the examples".to_owned(), distinct)]);
            sources.extend((!listed.is_empty()).then(|| ("your lists".to_owned(), listed.len())));
            for (list, _) in &lists {
                let source = match &list.origin {
                    Origin::Cldr => "CLDR".into(),
                    Origin::Contact(tag) => format!("CLDR in `{tag}`, as in the examples"),
                    Origin::Bundled => "the bundled lists".into(),
                };
                *sources.entry(source).or_default() += list.values.iter().collect::<HashSet<_>>().len();
            }
            let stems: Vec<&str> = examples.iter().filter(|_| kind.framed).map(|it| it.value.stem.as_str()).collect();
            let is_common_noun =
                !kind.proper && kind.numbers.is_none() && *evidence != Evidence::Stated && listed.is_empty();
            let is_constant = |own: &[usize]| {
                let keys: HashSet<u64> = own.iter().map(|&at| word_key(&examples[at].value.stem)).collect();
                is_common_noun && own.len() >= MIN_FIXED && keys.len() == 1
            };
            let values = SlotValues {
                with_past: examples.iter().filter(|it| it.value.is_past).map(|it| it.intent).collect(),
                fixed: by_intent.iter().filter(|(_, own)| is_constant(own)).map(|(&intent, _)| intent).collect(),
                kind,
                report: SlotReport { slot: name.clone(), kind: kind.name.clone(), evidence: *evidence, sources },
                frames: frames(&stems),
                listed_share: (listed.len() as f64 / (listed.len() + distinct) as f64).min(0.9),
                examples,
                by_intent,
                stems_by_intent,
                before_relative,
                listed,
                lists,
                lower_share,
            };
            slots.by_name.insert(name.clone(), values);
        }
        slots
    }

    /// The values that the user lists for the slot `name`, and the synonyms of those and of its examples.
    fn listed_values(&self, name: &Str, examples: &[Example<'_>], seeds: &Seeds) -> Vec<Value> {
        let given = seeds.values.get(name).into_iter().flatten();
        let own = examples.iter().map(|it| it.value.canonical.as_ref().unwrap_or(&it.value.stem));
        let mut listed: IndexMap<&Str, Option<&Str>> = given.clone().map(|value| (value, None)).collect();
        let named: indexmap::IndexSet<&Str> =
            given.chain(own).map(|value| seeds.canonical(value).unwrap_or(value)).collect();
        for (canonical, forms) in named.into_iter().filter_map(|value| seeds.set.synonyms.get_key_value(value)) {
            listed.extend(forms.iter().map(|form| (form, Some(canonical))));
        }
        let value =
            |(text, canonical): (&Str, Option<&Str>)| Value { canonical: canonical.cloned(), ..self.split(text) };
        listed.into_iter().map(value).collect()
    }

    /// A value from a list. It has no suffix, so an apostrophe in it is a part of the name.
    fn split(&self, text: &str) -> Value {
        let [prefix, ..] = self.affixes.split(text);
        Value { prefix: self.casing.lower(prefix).into(), stem: text[prefix.len()..].into(), ..Value::default() }
    }

    /// A value for this `position`. `is_allowed` can reject one.
    pub fn choose(&self, position: &Position<'_>, is_allowed: impl Fn(&Value) -> bool, rng: &mut Rng) -> Value {
        let mention = position.mention;
        let (slot, old) = (&self.by_name[&mention.entity.slot], &mention.stem);
        let (prefix, suffix) = (mention.prefixes(), mention.suffixes());
        let has_prefix = prefix.contains(is_word_character);
        let takes_relative = position.preposition.is_none()
            || slot.before_relative.is_empty()
            || slot.before_relative.contains(&position.preposition);
        let fits = |new: &Value| {
            takes_prefix(&prefix, old, &new.stem)
                && takes_suffix(&suffix, old, &new.stem)
                && (takes_relative || !new.is_relative)
                && (!new.is_past || slot.with_past.contains(&position.intent))
                && self.varier.agree(old, &new.stem)
                && is_allowed(new)
        };
        // Words with several labels would need a value that is right for all of them.
        let is_fixed = !mention.entity.also.is_empty() || slot.fixed.contains(&position.intent);
        let attempts = if is_fixed { 0 } else { ATTEMPTS };
        let has_case = old.contains(|c: char| c.is_uppercase() || is_small_letter(c));
        let share = if has_case || slot.kind.numbers.is_some() { NEW_SHARE } else { NEW_SHARE_WITHOUT_CASE };
        // The source is chosen first, so that an affix which few values can take does not favour one source.
        let (is_listed, is_new) = (rng.chance(slot.listed_share), !slot.lists.is_empty() && rng.chance(share));
        let candidate = |attempt: usize| match attempt < ATTEMPTS * 2 / 3 {
            true if is_listed => rng.pick(&slot.listed).cloned(),
            true if is_new => self.new_value(slot, has_prefix, rng),
            _ => self.example(slot, position, has_prefix, rng),
        };
        let own = || Value { stem: old.clone(), canonical: mention.entity.value.clone(), ..Value::default() };
        let value = (0..attempts).filter_map(candidate).find(fits).unwrap_or_else(own);
        Value { prefix: if has_prefix { mention.prefix.clone() } else { value.prefix }, ..value }
    }

    /// A value from CLDR or the bundled lists.
    fn new_value(&self, slot: &SlotValues<'_>, has_prefix: bool, rng: &mut Rng) -> Option<Value> {
        let (list, _) = slot.lists[rng.weighted(slot.lists.iter().map(|(_, weight)| *weight))?];
        let is_past = list.id == ListId::PastDays;
        let is_relative = is_past || matches!(list.id, ListId::RelativeDays | ListId::DayOffsets);
        let value = Value { is_relative, is_past, ..self.split(rng.pick(&list.values)?) };
        // Small letters in "today" say little about how the user writes "Monday".
        let lower_share = slot.lower_share.powi(if slot.kind.is_temporal() && !is_relative { 4 } else { 1 });
        let stem = match rng.pick(&slot.frames).filter(|frame| frame.iter().any(|words| !words.is_empty())) {
            Some([before, after]) if !has_prefix || before.is_empty() => format!("{before}{}{after}", value.stem),
            _ if value.prefix.is_empty() && rng.chance(lower_share) => self.casing.lower(&value.stem),
            _ => return Some(value),
        };
        Some(Value { stem: stem.into(), is_relative, is_past, ..Value::default() })
    }

    /// A value of the seeds, which may be varied.
    fn example(
        &self,
        slot: &SlotValues<'_>,
        position: &Position<'_>,
        has_prefix: bool,
        rng: &mut Rng,
    ) -> Option<Value> {
        let own = slot.by_intent.get(&position.intent).and_then(|own| Some(&slot.examples[*rng.pick(own)?]));
        let example = match (own, rng.pick(&slot.examples)?) {
            _ if !self.techniques.has(Technique::Swap) => {
                slot.examples.iter().find(|example| example.value.stem == position.mention.stem)?
            }
            (Some(own), _) if rng.chance(OWN_INTENT_SHARE) => own,
            (Some(own), other) if !slot.is_shared(own, other) => own,
            (_, other) => other,
        };
        // A word in small letters may include a prefix that cannot be seen, or may need one.
        if example.has_prefix != has_prefix && example.value.stem.starts_with(is_small_letter) {
            return None;
        }
        let Example { value, words, .. } = example;
        if !self.techniques.has(Technique::Vary) || !rng.chance(VARIED_SHARE) {
            return Some(value.clone());
        }
        let stem = self.varier.vary(&value.stem, words, slot.kind.numbers, rng);
        Some(if stem == value.stem {
            value.clone()
        } else {
            Value { stem: stem.into(), canonical: None, ..value.clone() }
        })
    }
}

impl SlotValues<'_> {
    /// Whether the slot means the same in the intents of two examples. A slot of an unknown kind may not, unless both
    /// intents have one of its values. A number may be a count in one intent and a code in another.
    fn is_shared(&self, own: &Example<'_>, other: &Example<'_>) -> bool {
        let is_code = |example: &Example<'_>| example.value.stem.matches(char::is_numeric).count() > 2;
        match self.kind.numbers {
            Some(Numbers::Amount) => is_code(own) == is_code(other),
            Some(_) => true,
            None => {
                self.report.evidence == Evidence::UserList
                    || !self.kind.values.is_empty()
                    || self.stems_by_intent.contains(&(other.intent, word_key(&own.value.stem)))
            }
        }
    }
}
