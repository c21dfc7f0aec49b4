//! A service as its files describe it, before tables and inference fill it in.

use std::fmt;
use std::path::Path;

use serde::Deserialize;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};

use super::IntentKind;
use super::stateful::Policy;
use super::value::{Compare, Type};
use crate::error::suggest;
use crate::io::yaml::{self, Node, Scalar, Yaml};
use crate::io::{Source, tidy};
use crate::{Error, Pairs, Place, Result, Str};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    language: Option<String>,
    services: Pairs<ServiceSpec>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct ServiceSpec {
    pub description: Option<String>,
    pub language: Option<String>,
    pub table: Option<std::path::PathBuf>,
    pub slots: Pairs<SlotSpec>,
    pub intents: Pairs<IntentSpec>,
    pub say: Option<Yaml>,
    pub out_of_scope: Option<Yaml>,
    pub confirm_all: Option<bool>,
    pub records: Option<Yaml>,
    pub user: Option<Str>,
    pub identify: Option<Names>,
    pub hand_over: Option<Str>,
    #[serde(rename = "let")]
    pub definitions: Option<Yaml>,
    pub rules: Option<Yaml>,
    /// The policy of a stateful service, as the schema file beside its dialogues has it.
    #[serde(skip)]
    pub policy: Option<Policy>,
    /// Values that seeds show to belong together: a slot with its value, and the broader slot with its value.
    #[serde(skip)]
    pub learned_pairs: Vec<[(Str, Str); 2]>,
    /// The folder that the paths of its records start from.
    #[serde(skip)]
    pub folder: std::path::PathBuf,
    #[serde(skip)]
    pub place: Place,
    /// Whether `table` names a file that is compiled in.
    #[serde(skip)]
    pub bundled_table: bool,
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct SlotSpec {
    pub description: Option<String>,
    #[serde(rename = "type")]
    pub kind: Option<Type>,
    pub categorical: Option<bool>,
    pub values: Option<Vec<String>>,
    pub range: Option<Range>,
    pub pattern: Option<String>,
    pub column: Option<String>,
    pub compare: Option<Compare>,
    pub currency: Option<String>,
    pub after: Option<Names>,
    pub before: Option<Names>,
    pub gap: Option<f64>,
    pub differs_from: Option<Names>,
    pub from: Option<Names>,
    pub values_for: Option<Pairs<Pairs<Vec<String>>>>,
    pub product_of: Option<Names>,
    pub say: Option<Yaml>,
    pub known: Option<Yaml>,
    pub one_of: Option<Yaml>,
    pub computed: Option<Yaml>,
    pub id: Option<Yaml>,
    pub described_by: Option<Yaml>,
    pub when: Option<Yaml>,
    pub remembered: Option<bool>,
    pub offered: Option<bool>,
    pub list: Option<usize>,
    pub per: Option<Str>,
    /// The `possible_values` of an SGD schema.
    #[serde(skip)]
    pub allowed: Vec<String>,
    #[serde(skip)]
    pub place: Place,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Range {
    pub from: String,
    pub to: String,
    pub step: Option<f64>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct IntentSpec {
    pub description: Option<String>,
    pub kind: Option<IntentKind>,
    pub required: Option<Names>,
    pub optional: Option<Names>,
    pub defaults: Pairs<String>,
    pub results: Option<Names>,
    pub offer: Option<Names>,
    pub next: Option<Names>,
    pub standalone: Option<bool>,
    pub confirm_all: Option<bool>,
    pub say: Option<Yaml>,
    #[serde(rename = "let")]
    pub definitions: Option<Yaml>,
    pub arguments: Option<Yaml>,
    pub requires: Option<Yaml>,
    pub confirms: Option<Yaml>,
    pub effects: Option<Yaml>,
    pub returns: Option<Yaml>,
    pub tells: Option<Yaml>,
    pub anonymous: Option<bool>,
    #[serde(skip)]
    pub place: Place,
}

impl ServiceSpec {
    /// Moves the requests under `out_of_scope` into `say`, as templates for `user.other`.
    pub fn merge_out_of_scope(&mut self) {
        let Some(Yaml { node, file }) = self.out_of_scope.take() else { return };
        if let Node::Map(entries) = &mut self.say.get_or_insert(Yaml { node: Node::Map(Vec::new()), file }).node {
            entries.push((Scalar { text: "user.other".into(), line: node.line() }, node));
        }
    }
}

impl SlotSpec {
    pub fn has_values(&self) -> bool {
        self.values.is_some() || self.range.is_some() || self.pattern.is_some()
    }

    /// Whether it has a key that only a stateful service may have.
    pub fn is_stateful(&self) -> bool {
        [&self.known, &self.one_of, &self.computed, &self.id, &self.described_by, &self.when]
            .iter()
            .any(|key| key.is_some())
            || self.remembered.or(self.offered).is_some()
            || self.list.is_some()
            || self.per.is_some()
    }
}

impl IntentSpec {
    /// Whether it has a key that only a stateful service may have.
    pub fn is_stateful(&self) -> bool {
        let keys = [
            &self.definitions,
            &self.arguments,
            &self.requires,
            &self.confirms,
            &self.effects,
            &self.returns,
            &self.tells,
        ];
        keys.iter().any(|key| key.is_some()) || self.anonymous.is_some()
    }
}

/// One name, or a list of them.
#[derive(Clone, Default)]
pub(crate) struct Names(pub Vec<Str>);

impl<'de> Deserialize<'de> for Names {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Reader;
        impl<'de> Visitor<'de> for Reader {
            type Value = Names;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a name or a list of names")
            }

            fn visit_str<E>(self, names: &str) -> Result<Names, E> {
                Ok(Names(names.split(',').map(tidy).collect()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, names: A) -> Result<Names, A::Error> {
                let names = Vec::<String>::deserialize(SeqAccessDeserializer::new(names))?;
                Ok(Names(names.iter().map(|name| tidy(name)).collect()))
            }
        }
        deserializer.deserialize_any(Reader)
    }
}

/// An entry of a `--values` file: a list, or a mapping with `values`, `range` or `pattern`.
struct ValuesEntry(SlotSpec);

impl<'de> Deserialize<'de> for ValuesEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Reader;
        impl<'de> Visitor<'de> for Reader {
            type Value = SlotSpec;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list of values, a `range` or a `pattern`")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, values: A) -> Result<SlotSpec, A::Error> {
                let values = Some(Deserialize::deserialize(SeqAccessDeserializer::new(values))?);
                Ok(SlotSpec { values, ..SlotSpec::default() })
            }

            fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<SlotSpec, A::Error> {
                SlotSpec::deserialize(MapAccessDeserializer::new(fields))
            }
        }
        deserializer.deserialize_any(Reader).map(ValuesEntry)
    }
}

/// Reads a schema in our YAML format.
pub(super) fn read(source: &Source) -> Result<Pairs<ServiceSpec>> {
    let Document { language, mut services } = yaml::typed(source)?;
    let tree = yaml::tree(source)?;
    let place = |path: &[&str]| source.place.on(tree.line_of(path));
    for (name, service) in &mut services.0 {
        service.place = place(&["services", name]);
        service.language = service.language.take().or(language.clone());
        service.table = service.table.take().map(|table| source.path.parent().unwrap_or(Path::new("")).join(table));
        let (node, file) = (tree.get("services").and_then(|services| services.get(name)), &source.place);
        service.folder = source.path.parent().unwrap_or(Path::new("")).into();
        Yaml::fill(
            node,
            file,
            [
                ("say", &mut service.say),
                ("out_of_scope", &mut service.out_of_scope),
                ("records", &mut service.records),
                ("let", &mut service.definitions),
                ("rules", &mut service.rules),
            ],
        );
        for (slot, spec) in &mut service.slots.0 {
            spec.place = place(&["services", name, "slots", slot]);
            let SlotSpec { say, known, one_of, computed, id, described_by, when, .. } = spec;
            let parts = [
                ("say", say),
                ("known", known),
                ("one_of", one_of),
                ("computed", computed),
                ("id", id),
                ("described_by", described_by),
                ("when", when),
            ];
            Yaml::fill(node.and_then(|node| node.get("slots")?.get(slot)), file, parts);
        }
        for (intent, spec) in &mut service.intents.0 {
            spec.place = place(&["services", name, "intents", intent]);
            let IntentSpec { say, definitions, arguments, requires, confirms, effects, returns, tells, .. } = spec;
            let parts = [
                ("say", say),
                ("let", definitions),
                ("arguments", arguments),
                ("requires", requires),
                ("confirms", confirms),
                ("effects", effects),
                ("returns", returns),
                ("tells", tells),
            ];
            Yaml::fill(node.and_then(|node| node.get("intents")?.get(intent)), file, parts);
        }
    }
    Ok(services)
}

/// Gives slots the values of a `--values` file. Services that are not in the run are ignored.
pub(super) fn supply(services: &mut Pairs<ServiceSpec>, source: &Source) -> Result<()> {
    let source = &json_as_yaml(source)?;
    let file: Pairs<Pairs<ValuesEntry>> = yaml::typed(source)?;
    let tree = yaml::tree(source)?;
    let mut problems = Error::default();
    for (name, slots) in file.0 {
        let Some((_, service)) = services.0.iter_mut().find(|(known, _)| *known == name) else { continue };
        for (slot, ValuesEntry(mut values)) in slots.0 {
            values.place = source.place.on(tree.line_of(&[&name, &slot]));
            if let Some((_, spec)) = service.slots.0.iter_mut().find(|(known, _)| *known == slot) {
                spec.refine(values);
            } else {
                let remedy = suggest(&slot, service.slots.0.iter().map(|(known, _)| known));
                problems.add(values.place.error(format!("`{name}` has no slot `{slot}`; {remedy}")));
            }
        }
    }
    problems.or(())
}

/// Prepares JSON for the YAML parser, which is used because it keeps `1.10` as written. YAML has no surrogate pairs
/// and allows no tabs as indentation, so both are converted. Line numbers do not change.
fn json_as_yaml(source: &Source) -> Result<Source> {
    if source.extension() != "json" {
        return Ok(source.clone());
    }
    source.json::<serde::de::IgnoredAny>()?;
    let pair = regex::Regex::new(r"\\\\|(?i)(\\ud[89ab]..\\ud[c-f]..)").expect("the pattern is valid");
    let text = source.text()?.replace('\t', " ");
    let text = pair.replace_all(&text, |found: &regex::Captures<'_>| {
        let decoded = found.get(1).and_then(|pair| serde_json::from_str(&format!("\"{}\"", pair.as_str())).ok());
        decoded.unwrap_or_else(|| found[0].to_owned())
    });
    Ok(Source { bytes: text.as_bytes().to_vec().into(), ..source.clone() })
}

/// A specification that a later file can extend and override.
pub(super) trait Refine {
    fn refine(&mut self, later: Self);
}

macro_rules! take_given {
    ($old:ident, $new:ident: $($field:ident),*) => {
        $($old.$field = $new.$field.or($old.$field.take());)*
    };
}

impl<V: Refine> Refine for Pairs<V> {
    fn refine(&mut self, later: Self) {
        let earlier = self.0.len();
        for (name, value) in later.0 {
            match self.0[..earlier].iter_mut().find(|(known, _)| *known == name) {
                Some((_, known)) => known.refine(value),
                None => self.0.push((name, value)),
            }
        }
    }
}

impl Refine for String {
    fn refine(&mut self, later: Self) {
        *self = later;
    }
}

impl Refine for ServiceSpec {
    fn refine(&mut self, later: Self) {
        self.bundled_table &= later.table.is_none();
        if later.records.is_some() {
            self.folder = later.folder;
        }
        take_given!(self, later: description, language, table, say, out_of_scope, confirm_all, records, user, identify, hand_over, definitions, rules, policy);
        self.slots.refine(later.slots);
        self.intents.refine(later.intents);
    }
}

impl Refine for SlotSpec {
    fn refine(&mut self, later: Self) {
        if later.has_values() {
            (self.values, self.range, self.pattern) = (later.values, later.range, later.pattern);
        }
        take_given!(self, later: description, kind, categorical, column, compare, currency, after, before, gap, differs_from, from, values_for, product_of);
        take_given!(self, later: say, known, one_of, computed, id, described_by, when, remembered, offered, list, per);
        self.allowed.extend(later.allowed);
        self.place = later.place;
    }
}

impl Refine for IntentSpec {
    fn refine(&mut self, later: Self) {
        take_given!(self, later: description, kind, required, optional, results, offer, next, standalone, confirm_all);
        take_given!(self, later: say, definitions, arguments, requires, confirms, effects, returns, tells, anonymous);
        self.defaults.refine(later.defaults);
        self.place = later.place;
    }
}
