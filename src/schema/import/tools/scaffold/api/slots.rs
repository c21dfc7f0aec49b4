//! The slots of a service that is made from an API, and the arguments that are built from them.

use super::expression::{Tree, field_of};
use super::resource::{Resources, descriptive_fields};
use super::shape::{PlainValue, fields, is_required};
use crate::Pairs;
use crate::Str;
use crate::io::yaml_quoting::{list, scalar};
use crate::schema::hints::words;
use crate::schema::import::tools::hints::{HINTS, identifier, singular};
use crate::schema::import::tools::parameter::JsonType;
use crate::schema::import::tools::scaffold::slot::SlotDraft;
use crate::schema::spec::SlotSpec;
use crate::schema::value::Type;
use serde_yaml::Value;

/// The most members that a customer gives for a list of plain values.
const LIST_MEMBERS: usize = 2;

pub(super) struct Slots<'a> {
    resources: &'a Resources,
    /// The values that a model drafted, by parameter.
    advised: &'a Pairs<Vec<Str>>,
    pub all: Vec<SlotDraft>,
}

impl<'a> Slots<'a> {
    /// Starts with a slot for the id of each resource.
    pub fn new(resources: &'a Resources, advised: &'a Pairs<Vec<Str>>) -> Self {
        let mut slots = Self { resources, advised, all: Vec::new() };
        for resource in &resources.0 {
            let is_number =
                PlainValue::new("", &resource.id_slot, &resource.id_schema).parameter.json != JsonType::String;
            let is_code = HINTS.general_key.fits(words(&resource.id_slot).rsplit(' ').next().unwrap_or_default());
            let kind = match () {
                () if is_number => Type::Number,
                () if is_code => Type::Identifier,
                () => Type::Text,
            };
            let spec = SlotSpec { kind: Some(kind), ..SlotSpec::default() };
            slots.all.push(SlotDraft::given(&resource.id_slot, spec));
        }
        for at in 0..resources.0.len() {
            slots.all[at].more = slots.source_of_id(at);
        }
        slots
    }

    /// The keys that say where the id of the resource at `at` comes from. The customer can describe
    /// a record only if a lookup lists it, and must know the id otherwise.
    fn source_of_id(&mut self, at: usize) -> Vec<(&'static str, String)> {
        let (resources, resource) = (self.resources, &self.resources.0[at]);
        let link = resource.parent.and_then(|parent| Some((resources.link(at, parent)?, &resources.0[parent].id_slot)));
        let records = match link {
            Some((link, parent)) => format!("{} | where({} == {parent})", resource.name, field_of("it", link)),
            None => resource.name.clone(),
        };
        let id = resource.key.as_ref().map_or("it | key".into(), |key| field_of("it", key));
        let Some(listed) = &resource.listed else {
            return vec![("known", scalar(&format!("{records} | each({id})")))];
        };
        let (named, has_name) = descriptive_fields(resources, at, listed);
        let described = named
            .into_iter()
            .map(|(name, schema)| (self.plain(&resource.noun, name, schema), Tree::Leaf(field_of("it", name))));
        let described: Vec<(String, Tree)> = described.collect();
        let mut keys = vec![("one_of", scalar(&records)), ("id", scalar(&id))];
        let mut wordings = Vec::new();
        if let Some((first, _)) = described.first() {
            let label = |slot: &str| words(slot).trim_start_matches(&format!("{} ", resource.noun)).to_owned();
            let value = |slot: &str| format!("{{{{ {slot} }}}}");
            let start = if has_name { value(first) } else { format!("with the {} {}", label(first), value(first)) };
            wordings.push(format!("the {} {start}", resource.noun));
            if let Some((second, _)) = described.get(1) {
                wordings.push(format!("{} and the {} {}", wordings[0], label(second), value(second)));
            }
            keys.push(("described_by", Tree::Object(described).inline()));
            keys.extend((!has_name && resource.id_schema["format"] != "uuid").then(|| ("remembered", "true".into())));
        }
        wordings.push(format!("{} {{{{ value }}}}", resource.noun));
        keys.push(("say", format!("{{label: {}, describe: {}}}", scalar(&resource.noun), list(wordings))));
        keys
    }

    /// Adds `draft`, unless a slot with its name and values exists. Returns the name of the slot, which
    /// starts with `owner` if its own name is taken by other values or is `avoided`.
    pub fn add(&mut self, owner: &str, mut draft: SlotDraft, avoided: &str) -> String {
        let (own, long) = (identifier(&draft.name), identifier(&format!("{} {}", words(owner), draft.name)));
        let names = [own, long.clone()].into_iter().chain((2..).map(|number| format!("{long}_{number}")));
        for name in names.filter(|name| name != avoided && self.resources.0.iter().all(|other| other.name != *name)) {
            draft.name = name.as_str().into();
            match self.all.iter().find(|known| known.name == name) {
                Some(known) if !known.has_values_of(&draft) => continue,
                Some(_) => {}
                None => self.all.push(draft),
            }
            return name;
        }
        unreachable!("the numbered names never end")
    }

    fn value(&self, owner: &str, name: &str, schema: &Value) -> PlainValue {
        let mut value = PlainValue::new(owner, name, schema);
        value.draft.advise(self.advised.get(name));
        value
    }

    /// The slot for the plain field `name` of an `owner`.
    pub fn plain(&mut self, owner: &str, name: &str, schema: &Value) -> String {
        let mut value = self.value(owner, name, schema);
        if value.is_timestamp() {
            value.draft.name = format!("{}_date", moment(name)).into();
        }
        self.add(owner, value.draft, "")
    }

    /// The expression that builds the argument `name`. It is `name` itself if the customer gives it as it is.
    pub fn argument(&mut self, owner: &str, name: &str, schema: &Value) -> Tree {
        match schema["type"].as_str() {
            Some("object") => {
                let any_required = fields(schema).any(|(field, _)| is_required(schema, field));
                let given = fields(schema).filter(|(field, _)| !any_required || is_required(schema, field)).take(4);
                let given = given.map(|(field, inner)| (field.into(), self.argument(name, field, inner)));
                Tree::Object(given.collect())
            }
            Some("array") => {
                let (one, member) = (singular(name), &schema["items"]);
                let mut value = self.value(owner, &one, member);
                let is_said = super::shape::is_plain(member) && !value.is_timestamp() && schema["maxItems"] != 1;
                if !is_said || self.resources.referred_to(owner, &one).is_some() {
                    return Tree::List(vec![self.argument(owner, &one, member)]);
                }
                (value.draft.name, value.draft.more) = (name.into(), vec![("list", LIST_MEMBERS.to_string())]);
                Tree::Leaf(self.add(owner, value.draft, ""))
            }
            _ if let Some(at) = self.resources.referred_to(owner, name) => {
                Tree::Leaf(self.resources.0[at].id_slot.clone())
            }
            _ => Tree::Leaf(self.plain_argument(owner, name, schema)),
        }
    }

    pub fn plain_argument(&mut self, owner: &str, name: &str, schema: &Value) -> String {
        let mut value = self.value(owner, name, schema);
        if value.parameter.format == "time" {
            return format!("{} ~ ':00Z'", self.add(owner, value.draft, name));
        } else if !value.is_timestamp() {
            return self.add(owner, value.draft, "");
        }
        let time: Value = serde_yaml::from_str("{type: string, format: time}").expect("the schema is valid");
        let time = PlainValue::new(owner, &format!("{}_time", moment(name)), &time).draft;
        value.draft.name = format!("{}_date", moment(name)).into();
        format!("{} ~ 'T' ~ {} ~ ':00Z'", self.add(owner, value.draft, name), self.add(owner, time, name))
    }
}

/// The name of a timestamp without its last word, if that only says what it is: `start` for `startTime`.
fn moment(name: &str) -> String {
    let name = words(name);
    let short = ["at", "time", "date"].iter().find_map(|last| name.strip_suffix(&format!(" {last}")));
    short.unwrap_or(&name).replace(' ', "_")
}
