//! Makes variants with the rules in `rules.yaml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::{Deserialize, Deserializer};

use super::terms::{ServiceTerms, Term};
use crate::random::{self, Draw, Rng, mix_text};
use crate::schema::Type;
use crate::schema::hints::{HINTS, short_name, words};
use crate::text::{Casing, Folded, is_full_stop, overlap};

/// How many times a term is drawn to find one that is distinct and new.
const DRAWS: usize = 24;
/// The probability that a word is replaced by a synonym.
const SYNONYM_RATE: f64 = 0.7;
/// How many values of a categorical slot a description may list.
const EXAMPLE_VALUES: usize = 3;

/// The rules by language tag. Those under `any` apply to every language.
static RULES: LazyLock<BTreeMap<String, Rules>> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("rules.yaml")).expect("the bundled rules are valid"));
static VARIABLE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\{(\w+)\}").expect("the pattern is valid"));

/// The rules of one language. `rules.yaml` describes the keys.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Rules {
    synonyms: Vec<Vec<String>>,
    verbs: Vec<Vec<String>>,
    slot_names: Vec<Rewrite>,
    slot_descriptions: Vec<Rewrite>,
    intent_names: Vec<Rewrite>,
    intent_descriptions: Vec<Rewrite>,
    corrections: Vec<Rewrite>,
}

/// A pattern, and the templates that can replace a text that matches it.
#[derive(Deserialize)]
struct Rewrite(#[serde(deserialize_with = "pattern")] Regex, Vec<String>);

fn pattern<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Regex, D::Error> {
    Regex::new(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

/// Fills in `template` from the groups of a match and from `variables`. It is `None` if one of them is empty.
fn fill(template: &str, groups: &Captures<'_>, variables: &[(&str, &str)]) -> Option<String> {
    let value = |key: &str| match key.parse() {
        Ok(number) => groups.get(number).map_or("", |group| group.as_str()),
        Err(_) => variables.iter().find(|(name, _)| *name == key).map_or("", |(_, value)| *value),
    };
    let is_complete = VARIABLE.captures_iter(template).all(|found| !value(&found[1]).is_empty());
    is_complete.then(|| VARIABLE.replace_all(template, |found: &Captures<'_>| value(&found[1])).into())
}

/// Varies the terms of one service.
struct RuleVarier<'a> {
    terms: &'a ServiceTerms<'a>,
    rules: Vec<&'static Rules>,
    casing: Casing,
    /// The groups of synonyms that can be used, each with whether it has verbs.
    groups: Vec<(&'static [String], bool)>,
}

impl<'a> RuleVarier<'a> {
    fn new(terms: &'a ServiceTerms<'a>) -> Self {
        let tag = terms.service.language.as_deref().unwrap_or(&HINTS.language);
        let keys = ["any", tag.split('-').next().unwrap_or(tag)];
        let rules: Vec<&Rules> = keys.into_iter().filter_map(|key| RULES.get(key)).collect();
        let texts: Vec<String> =
            terms.original.iter().map(|term| format!("{}. {}", words(&term.name), term.description)).collect();
        let texts: Vec<Folded<'_>> = texts.iter().map(|text| Folded::new(text)).collect();
        // If one slot is a "price" and another is a "fee", the service uses these words for different things.
        let is_safe = |group: &[String]| {
            let members = |text: &Folded<'_>| group.iter().map(|word| text.find(word).len() > 0).collect::<Vec<_>>();
            let mut uses = texts.iter().map(members).filter(|members| members.contains(&true));
            uses.next().is_some_and(|first| uses.all(|other| other == first))
        };
        let groups = rules.iter().flat_map(|&rules| {
            let nouns = rules.synonyms.iter().map(|group| (&group[..], false));
            nouns.chain(rules.verbs.iter().map(|group| (&group[..], true)))
        });
        let groups = groups.filter(|(group, _)| is_safe(group)).collect();
        Self { terms, rules, casing: Casing::new(tag), groups }
    }

    /// Replaces some words of `text` by synonyms. A verb is replaced only at the start of an intent's text.
    fn with_synonyms(&self, text: &str, is_slot: bool, rng: &mut Rng) -> String {
        let (folded, mut found) = (Folded::new(text), Vec::new());
        for &(group, has_verbs) in &self.groups {
            let ranges = group.iter().flat_map(|word| folded.find(word));
            found.extend(ranges.filter(|range| !has_verbs || !is_slot && range.start == 0).map(|range| (range, group)));
        }
        found.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
        found.dedup_by(|later, earlier| overlap(&later.0, &earlier.0));
        let mut new = text.to_owned();
        for (range, group) in found.into_iter().rev() {
            let others: Vec<&String> = group.iter().filter(|word| **word != text[range.clone()]).collect();
            if let Some(synonym) = rng.pick(&others).filter(|_| rng.chance(SYNONYM_RATE)) {
                new.replace_range(range, synonym);
            }
        }
        for Rewrite(pattern, templates) in self.rules.iter().flat_map(|rules| &rules.corrections) {
            let correct = |groups: &Captures<'_>| fill(&templates[0], groups, &[]).unwrap_or_default();
            new = pattern.replace_all(&new, correct).into();
        }
        new
    }

    /// Draws a new name and description for term number `at`.
    fn draw(&self, at: usize, rng: &mut Rng) -> Option<Term> {
        let (service, original, is_slot) = (self.terms.service, &self.terms.original[at], self.terms.is_slot(at));
        let name = self.with_synonyms(&words(short_name(&service.name, &original.name)), is_slot, rng);
        let description = self.casing.decapitalize(original.description.trim_end_matches(is_full_stop));
        let description = self.with_synonyms(&description, is_slot, rng);
        let listed = service.slots.get(at).filter(|slot| slot.categorical && slot.kind != Type::YesNo);
        let values =
            listed.map_or(String::new(), |slot| slot.allowed[..slot.allowed.len().min(EXAMPLE_VALUES)].join(", "));
        // A frame adds nothing if the text already has its words.
        let unless_in = |part: &str, text: &str| if text.contains(part) { String::new() } else { part.to_owned() };
        let service_words = words(service.name.trim_end_matches(|c: char| c.is_ascii_digit()));
        let mut rewrite = |text: &str, list: fn(&'static Rules, bool) -> &'static [Rewrite]| {
            let (service, name) = (unless_in(&service_words, text), unless_in(&name, text));
            let variables =
                [("service", &*service), ("name", &name), ("description", &description), ("values", &values)];
            let mut options = vec![text.to_owned()];
            for Rewrite(pattern, templates) in self.rules.iter().flat_map(|&rules| list(rules, is_slot)) {
                let Some(groups) = pattern.captures(text) else { continue };
                options.extend(templates.iter().filter_map(|template| fill(template, &groups, &variables)));
            }
            options.swap_remove(rng.below(options.len()))
        };
        let new_name = rewrite(&name, |rules, is_slot| if is_slot { &rules.slot_names } else { &rules.intent_names });
        let new_description =
            rewrite(
                &description,
                |rules, is_slot| {
                    if is_slot { &rules.slot_descriptions } else { &rules.intent_descriptions }
                },
            );
        let description = self.casing.capitalize(&new_description).into();
        Some(Term { name: self.terms.name_from(at, &new_name)?, description })
    }
}

/// Makes `count` variants of the terms. Each term differs from its earlier versions, as far as the rules allow.
pub(crate) fn by_rule(terms: &ServiceTerms<'_>, count: usize, seed: u64) -> Vec<Vec<Term>> {
    let (varier, mut variants) = (RuleVarier::new(terms), Vec::<Vec<Term>>::new());
    for number in 0..count {
        let rng = &mut random::stream(&[mix_text(seed, &terms.service.name), number as u64]);
        let mut variant = terms.original.clone();
        for at in 0..variant.len() {
            let repeats = |new: &Term| {
                let earlier = variants.iter().chain([&terms.original]).map(|earlier| &earlier[at]);
                let same =
                    |old: &Term| usize::from(old.name == new.name) + usize::from(old.description == new.description);
                earlier.map(same).sum::<usize>()
            };
            let drawn = (0..DRAWS).filter_map(|_| varier.draw(at, rng));
            if let Some(best) = drawn.filter(|new| terms.is_distinct(at, new, &variant)).min_by_key(repeats) {
                variant[at] = best;
            }
        }
        variants.push(variant);
    }
    variants
}
