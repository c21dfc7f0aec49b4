//! Writes the intent of one operation: its parameters, rules, effects and result.

use std::fmt::Write;

use serde_yaml::Value;

use super::expression::{Tree, field_of};
use super::resource::{Endpoint, Resource, Resources, Role, descriptive_fields};
use super::shape::{PlainValue, field, fields, is_plain, is_required, is_unrestricted, samples};
use super::slots::Slots;
use crate::io::yaml_quoting::{list, scalar};
use crate::io::{fold, tidy};
use crate::random::{self, Rng, mix_text};
use crate::schema::hints::{self, words};
use crate::schema::import::tools::hints::{HINTS, identifier, singular};
use crate::schema::import::tools::scaffold::slot::{MARK, SlotDraft};
use crate::schema::spec::SlotSpec;
use crate::schema::value::Type;

/// The most optional parameters that customers give, and the most fields that the assistant tells.
const MAX_OPTIONAL: usize = 4;
const MAX_TOLD: usize = 4;
/// How many values a made-up field of a result has.
const CHOICES: usize = 5;
/// The indentation of the keys of an intent.
const INDENT: usize = 8;

pub(super) struct IntentWriter<'a, 's> {
    endpoint: &'a Endpoint<'a>,
    resources: &'a Resources,
    slots: &'s mut Slots<'a>,
    /// What the operation is about, in words.
    noun: String,
    rng: Rng,
    /// The parameters that calls have, each with whether a call may lack it.
    given: Vec<(&'a str, bool)>,
    arguments: Vec<(String, Tree)>,
    definitions: Vec<(String, Tree)>,
    rules: Vec<String>,
    effects: Vec<String>,
    tells: Vec<(String, Tree)>,
}

fn leaf(expression: impl Into<String>) -> Tree {
    Tree::Leaf(expression.into())
}

impl<'a, 's> IntentWriter<'a, 's> {
    pub fn write(endpoint: &'a Endpoint<'a>, resources: &'a Resources, slots: &'s mut Slots<'a>) -> String {
        let subject = || crate::schema::import::tools::subject(endpoint.tool).join(" ");
        let mut writer = Self {
            endpoint,
            resources,
            slots,
            noun: endpoint.resource.map_or_else(subject, |at| resources.0[at].noun.clone()),
            rng: random::stream(&[mix_text(0, &endpoint.tool.name)]),
            given: Vec::new(),
            arguments: Vec::new(),
            definitions: Vec::new(),
            rules: Vec::new(),
            effects: Vec::new(),
            tells: Vec::new(),
        };
        let parameters = writer.parameters();
        writer.require_records();
        match (endpoint.role, endpoint.resource) {
            (Role::List, Some(at)) => writer.list(at),
            (Role::Create, Some(at)) => writer.create(&resources.0[at]),
            (Role::Update, Some(at)) => writer.update(&resources.0[at]),
            (Role::Delete, Some(at)) => {
                writer.effects.push(format!("del {}[{}]", resources.0[at].name, endpoint.id.unwrap_or_default()));
            }
            _ => {}
        }
        let returns = writer.returns();
        writer.to_yaml(&parameters, &returns)
    }

    fn resource(&self) -> Option<&'a Resource> {
        self.endpoint.resource.map(|at| &self.resources.0[at])
    }

    /// Decides how each parameter gets its value. Returns the required and the optional ones, with ids first.
    fn parameters(&mut self) -> [Vec<&'a str>; 2] {
        let (endpoint, mut names, mut offered) = (self.endpoint, [Vec::new(), Vec::new()], 0);
        let mut all: Vec<_> = fields(endpoint.parameters()).collect();
        all.sort_by_key(|(name, _)| self.resources.of_parameter(endpoint, name).is_none());
        for (name, schema) in all {
            let is_needed = is_required(endpoint.parameters(), name) || endpoint.id == Some(name);
            names[usize::from(!is_needed)].push(name);
            let is_given = is_needed || offered < MAX_OPTIONAL && self.is_useful(name, schema);
            let value = match self.resources.of_parameter(endpoint, name).filter(|_| is_plain(schema)) {
                _ if !is_given => leaf("none"),
                _ if endpoint.reads && HINTS.paging.fits(&words(name)) => self.constant(name, schema),
                _ if endpoint.role == Role::Create && self.is_key(name) => leaf(self.new_id_slot(name)),
                Some(at) => leaf(&self.resources.0[at].id_slot),
                None => {
                    // A parameter shares the slot of the field that it sets, if it allows the same values.
                    let stored = self.stored(name).map(|(_, stored)| stored);
                    let stored = stored.filter(|stored| is_unrestricted(schema) && stored["type"] == schema["type"]);
                    self.slots.argument(&self.noun, name, stored.unwrap_or(schema))
                }
            };
            let is_own_slot = value.expression() == name;
            offered += usize::from(is_given && !is_needed);
            self.given.extend(is_given.then_some((name, !is_needed)));
            self.arguments.extend((!is_own_slot).then(|| (name.into(), value)));
        }
        names
    }

    fn is_key(&self, name: &str) -> bool {
        self.resource().is_some_and(|own| own.key.iter().chain([&own.id_slot]).any(|key| fold(key) == fold(name)))
    }

    /// Whether customers should sometimes give the optional parameter `name`.
    fn is_useful(&self, name: &str, schema: &Value) -> bool {
        let is_flat = is_plain(schema) || schema["type"] == "array" && is_plain(&schema["items"]);
        let is_technical = HINTS.paging.fits(&words(name)) || !PlainValue::new("", name, schema).is_spoken();
        let is_set_by_service = self.endpoint.role == Role::Create && HINTS.state.fits(&words(name));
        let is_id = self.is_key(name) || self.resources.of_parameter(self.endpoint, name).is_some();
        let has_effect = match self.endpoint.role {
            Role::List => self.condition(name, schema).is_some(),
            Role::Get | Role::Delete => false,
            _ => true,
        };
        is_flat
            && has_effect
            && !is_technical
            && !is_set_by_service
            && (!is_id || !self.is_key(name) && self.endpoint.role == Role::Create)
    }

    /// The slot whose values are ids that no record has.
    fn new_id_slot(&mut self, avoided: &str) -> String {
        let Some(resource) = self.resource() else { return "none".into() };
        let mut draft = PlainValue::new(&resource.noun, &resource.id_slot, &resource.id_schema).draft;
        let text = |id: &Value| id.as_str().map_or_else(|| Tree::literal(id).expression(), String::from);
        if draft.spec.pattern.is_none() && !resource.free_ids.is_empty() {
            (draft.spec.values, draft.spec.range) = (Some(resource.free_ids.iter().map(text).collect()), None);
        }
        (draft.name, draft.spec.description) = (format!("new_{}", resource.id_slot).into(), None);
        self.slots.add(&self.noun, draft, avoided)
    }

    /// One value for `schema`: its default, or else a sample.
    fn constant(&mut self, name: &str, schema: &Value) -> Tree {
        let given = schema.get("default").or(schema["enum"].get(0)).cloned();
        Tree::literal(&given.unwrap_or_else(|| self.samples(name, schema, 1).remove(0)))
    }

    fn samples(&mut self, name: &str, schema: &Value, count: usize) -> Vec<Value> {
        let resources = self.resources;
        let references =
            |owner: &str, name: &str| resources.referred_to(owner, name).map(|at| &resources.0[at].ids[..]);
        samples((&self.noun, name, schema), count, &references, &mut self.rng)
    }

    /// The error of the service, in the shape of the 404 response. Its texts are templates, so braces are removed.
    fn error(&self, schema: &Value, name: &str, (status, message): (u32, &str), is_not_found: bool) -> Tree {
        let example = schema["examples"].get(0).or(schema["enum"].get(0)).filter(|_| is_not_found);
        let code = if is_not_found { "not_found" } else { "invalid_request" };
        match schema["type"].as_str() {
            Some("object") if fields(schema).next().is_some() => {
                let said = fields(schema).filter(|(_, inner)| inner["type"] != "null");
                let said =
                    said.map(|(name, inner)| (name.into(), self.error(inner, name, (status, message), is_not_found)));
                Tree::Object(said.collect())
            }
            Some("array") => Tree::List(vec![self.error(&schema["items"], name, (status, message), is_not_found)]),
            Some("integer" | "number") => leaf(example.and_then(Value::as_u64).unwrap_or(status.into()).to_string()),
            Some("boolean") => leaf("false"),
            _ if name.is_empty() => Tree::Object(vec![("error".into(), leaf(code)), ("message".into(), leaf(message))]),
            _ => {
                let guess = if HINTS.error_message.fits(&words(name)) { message } else { code };
                leaf(tidy(&example.and_then(Value::as_str).unwrap_or(guess).replace(['{', '}'], "")))
            }
        }
    }

    fn require(&mut self, condition: &str, status: u32, message: &str, more: &str) {
        let error = self.error(&self.endpoint.operation.not_found, "", (status, message), status == 404).inline();
        self.rules.push(format!("{{that: {}, error: {error}{more}}}", scalar(condition)));
    }

    /// Adds a not-found error for each id among the required parameters.
    fn require_records(&mut self) {
        let (resources, owners) = (self.resources, self.resources.owners(self.endpoint));
        for &(owner, name) in &owners {
            let Resource { name: records, noun, .. } = &resources.0[owner];
            self.require(&format!("{records}[{name}]"), 404, &format!("{noun} not found"), "");
        }
        let Some((at, id)) = self.endpoint.resource.zip(self.endpoint.id) else { return };
        self.definitions.push(("record".into(), leaf(format!("{}[{id}]", resources.0[at].name))));
        let parent = owners.iter().find(|(owner, _)| resources.0[at].parent == Some(*owner));
        let link = parent
            .and_then(|(owner, name)| Some(format!("{} == {name}", field_of("record", resources.link(at, *owner)?))));
        let condition = link.unwrap_or_else(|| "record is not none".into());
        self.require(&condition, 404, &format!("{} not found", self.noun), "");
    }

    /// The field of the resource that the parameter `name` sets or filters.
    fn stored(&self, name: &str) -> Option<(&'a str, &'a Value)> {
        let schema = &self.resource()?.schema;
        let owner = self.resources.of_parameter(self.endpoint, name).map(|owner| &self.resources.0[owner].id_slot);
        fields(schema)
            .find(|(known, _)| identifier(known) == name)
            .or(field(schema, owner.map_or(name, String::as_str)))
    }

    /// The condition that a listed record `it` must meet for the parameter `name`.
    fn condition(&self, name: &str, schema: &Value) -> Option<String> {
        let about = words(name);
        let (first, last) = (about.split_once(' '), about.rsplit_once(' '));
        let limited = || first.and_then(|(_, rest)| self.stored(rest)).or(last.and_then(|(rest, _)| self.stored(rest)));
        let ((stored, kind), operator) = match self.stored(name).or(self.stored(&singular(name))) {
            Some(found) => (found, if schema["type"] == "array" { "in" } else { "==" }),
            None if HINTS.at_most.fits(&about) => (limited()?, "<="),
            None if HINTS.at_least.fits(&about) => (limited()?, ">="),
            None => return None,
        };
        match (kind["type"].as_str(), operator) {
            (Some("array"), "==") => Some(format!("{name} in {}", field_of("it", stored))),
            _ => is_plain(kind).then(|| format!("{} {operator} {name}", field_of("it", stored))),
        }
    }

    fn list(&mut self, at: usize) {
        let resource = &self.resources.0[at];
        let mut found = resource.name.clone();
        for &(name, may_lack) in &self.given {
            if let Some(condition) = self.condition(name, &self.endpoint.parameters()["properties"][name]) {
                let unless = if may_lack { format!("{name} is none or ") } else { String::new() };
                _ = write!(found, " | where({unless}{condition})");
            }
        }
        self.definitions.push(("found".into(), leaf(if found == resource.name { found + " | values" } else { found })));
        let count = SlotSpec { kind: Some(Type::Number), ..SlotSpec::default() };
        let mut count = SlotDraft::given(&format!("number_of_{}", resource.plural().replace(' ', "_")), count);
        count.more.push(("say", r#"{answer: "I found {{ value }}."}"#.into()));
        self.tells.push((self.slots.add(&self.noun, count, ""), leaf("found | length")));
        let shown = self.endpoint.record_schema().map(|shown| descriptive_fields(self.resources, at, shown));
        if let Some((name, _)) = shown.filter(|(_, has_name)| *has_name).map(|(named, _)| named[0]) {
            let spec = SlotSpec { kind: Some(Type::Text), ..SlotSpec::default() };
            let mut names = SlotDraft::given(&format!("{} {}s", self.noun, words(name)), spec);
            names.more.push(("list", "8".into()));
            let told = format!("found | each({}) if found | length <= 8 else none", field_of("it", name));
            self.tells.push((self.slots.add(&self.noun, names, ""), leaf(told)));
        }
    }

    fn create(&mut self, resource: &'a Resource) {
        let id = match self.given.iter().find(|(name, _)| self.is_key(name)) {
            Some(&(name, _)) => {
                self.require(&format!("{}[{name}] is none", resource.name), 409, &format!("{} exists", self.noun), "");
                name.into()
            }
            None => format!("draw({})", self.new_id_slot("")),
        };
        let mut record = Vec::new();
        for (name, schema) in fields(&resource.schema) {
            let source =
                self.given.iter().find(|(given, _)| self.stored(given).is_some_and(|(stored, _)| stored == name));
            let sent = field(self.endpoint.parameters(), name).map(|(_, sent)| sent);
            let empty = (schema["type"] == "array").then(|| Value::Sequence(Vec::new()));
            let default = sent.and_then(|sent| sent.get("default")).or(schema.get("default")).or(empty.as_ref());
            let value = PlainValue::new(&self.noun, name, schema);
            let is_now = value.draft.spec.kind == Some(Type::Date) && hints::HINTS.past.fits(&words(name));
            let expression = match (source.copied(), default) {
                _ if resource.key.as_deref() == Some(name) => leaf("new_id"),
                (Some((given, true)), Some(default)) => {
                    leaf(format!("{given} | default({})", Tree::literal(default).expression()))
                }
                (Some((given, _)), _) => leaf(given),
                _ if is_now => leaf(if value.is_timestamp() { "today ~ 'T09:00:00Z'" } else { "today" }),
                (_, Some(default)) => Tree::literal(default),
                (_, None) if schema["type"] == "boolean" => leaf("false"),
                (_, None) if sent.is_some() && !HINTS.state.fits(&words(name)) => leaf("none"),
                _ => self.constant(name, schema),
            };
            record.push((name.into(), expression));
        }
        self.definitions.extend([("new_id".into(), leaf(id)), ("record".into(), Tree::Object(record))]);
        self.effects.push(format!("{}[new_id] = record", resource.name));
    }

    fn update(&mut self, resource: &'a Resource) {
        let owners = self.resources.owners(self.endpoint);
        let is_id = |name: &str| {
            self.is_key(name)
                || self.endpoint.id == Some(name)
                || owners.iter().any(|owner| owner.1 == name && resource.parent == Some(owner.0))
        };
        let changes: Vec<(&str, bool)> = self.given.iter().copied().filter(|(name, _)| !is_id(name)).collect();
        for &(name, may_lack) in &changes {
            let Some((stored, _)) = self.stored(name) else { continue };
            let target = field_of("record", stored);
            let kept = if may_lack { format!(" | default({target})") } else { String::new() };
            self.effects.push(format!("{target} = {name}{kept}"));
        }
        if let Some((name, state)) = self.state_after(resource) {
            let (target, value) = (field_of("record", name), Tree::literal(&state).expression());
            let is_blocked = !HINTS.after_finish.fits(self.endpoint.action.split(' ').next().unwrap_or_default());
            let is_finished = |other: &&Value| other.as_str().is_some_and(|other| HINTS.finished.fits(&words(other)));
            // The first state is that of a new record, so the action is always possible from it.
            let later = resource.schema["properties"][name]["enum"].as_sequence().into_iter().flatten().skip(1);
            let finished = later.filter(is_finished).filter(|other| is_blocked && **other != state);
            let refused: Vec<Value> = [&state].into_iter().chain(finished).cloned().collect();
            let said: Vec<String> = refused.iter().map(|state| words(state.as_str().unwrap_or(name))).collect();
            let reason = format!("the {} is already {}", self.noun, said.join(" or "));
            let condition = format!("{target} not in {}", Tree::literal(&refused.into()).expression());
            self.require(&condition, 409, &reason, &format!(", reason: {}", scalar(&reason)));
            self.effects.push(format!("{target} = {value}"));
        } else if !changes.is_empty() && !self.effects.is_empty() && changes.iter().all(|(_, may_lack)| *may_lack) {
            let any = Vec::from_iter(changes.iter().map(|(name, _)| format!("{name} is not none"))).join(" or ");
            self.require(&any, 400, "nothing to change", "");
        }
    }

    /// The field and the value that the action sets: `status` and `cancelled` for `cancel`, or `archived` and true.
    fn state_after(&self, resource: &'a Resource) -> Option<(&'a str, Value)> {
        let verb = self.endpoint.action.split(' ').next()?;
        let stem = verb.strip_suffix(['e', 'y']).unwrap_or(verb);
        let is_result = |text: &str| stem.len() > 1 && words(text).split(' ').any(|word| word.starts_with(stem));
        fields(&resource.schema).find_map(|(name, schema)| {
            let states = schema["enum"].as_sequence().filter(|states| states.len() > 1).into_iter().flatten();
            let state = states.into_iter().find(|state| state.as_str().is_some_and(is_result)).cloned();
            Some((name, state.or((schema["type"] == "boolean" && is_result(name)).then(|| true.into()))?))
        })
    }

    /// The result, in the shape of the response. This also chooses what the assistant tells.
    fn returns(&mut self) -> Tree {
        let result = &self.endpoint.operation.result;
        let has_body = result.get("type").is_some();
        let returns = match has_body {
            true => self.fill(&self.noun.clone(), result),
            false if self.endpoint.role == Role::Get => leaf("record"),
            false => Tree::Object(vec![("success".into(), leaf("true"))]),
        };
        match (self.endpoint.role, self.resource()) {
            (Role::Create, Some(resource)) => {
                let shows_id =
                    self.endpoint.payload.zip(resource.key.as_ref()).and_then(|(shown, key)| field(shown, key));
                if shows_id.is_some()
                    && resource.id_schema["format"] != "uuid"
                    && !self.given.iter().any(|(name, _)| self.is_key(name))
                {
                    let slot = self.new_id_slot("");
                    self.tells.push((slot, leaf("new_id")));
                }
            }
            (Role::Get, Some(resource)) if !has_body => self.tell("result", &resource.schema),
            (Role::Get | Role::Other, _) if has_body => self.tell("result", result),
            _ => {}
        }
        returns
    }

    /// The expression for `record`, a record of the resource, with only the fields of `shown`.
    fn view(&mut self, record: &str, shown: &Value, resource: &Resource) -> Tree {
        let is_stored = |name: &str| resource.schema["properties"].get(name).is_some();
        if fields(shown).count() == fields(&resource.schema).count() && fields(shown).all(|(name, _)| is_stored(name)) {
            return leaf(record);
        }
        let value = |(name, schema): (&str, &Value)| {
            (name.into(), if is_stored(name) { leaf(field_of(record, name)) } else { self.fill(name, schema) })
        };
        Tree::Object(fields(shown).map(value).collect())
    }

    fn fill(&mut self, name: &str, schema: &Value) -> Tree {
        let (about, is_list) = (words(name), self.endpoint.role == Role::List);
        let is_payload = self.endpoint.payload.is_some_and(|payload| std::ptr::eq(payload, schema));
        let echoed =
            self.given.iter().find(|(given, may_lack)| !may_lack && fold(given) == fold(name)).map(|(given, _)| *given);
        match (self.resource().filter(|_| is_payload), schema["type"].as_str()) {
            (Some(resource), _) if is_list => match self.view("it", &schema["items"], resource) {
                Tree::Leaf(_) => leaf("found"),
                view => leaf(format!("found | each({})", view.expression())),
            },
            (Some(resource), _) => self.view("record", schema, resource),
            (_, Some("object")) => {
                Tree::Object(fields(schema).map(|(name, inner)| (name.into(), self.fill(name, inner))).collect())
            }
            (_, Some("array")) if schema["items"]["type"] == "null" => Tree::List(Vec::new()),
            (_, Some("array")) => Tree::List(vec![self.fill(&singular(name), &schema["items"])]),
            (_, Some("null")) => leaf("none"),
            _ if let Some(given) = echoed => leaf(given),
            (_, Some("integer" | "number")) if is_list && HINTS.count.fits(&about) => leaf("found | length"),
            (_, Some("boolean")) if is_list || !self.endpoint.reads => {
                leaf((!is_list || !HINTS.paging.fits(&about)).to_string())
            }
            (_, Some("string")) if is_list && HINTS.paging.fits(&about) => leaf("none"),
            _ if is_list || !self.endpoint.reads && HINTS.state.fits(&about) => self.constant(name, schema),
            _ => {
                let mut choices = self.samples(name, schema, CHOICES);
                let mut seen = foldhash::HashSet::default();
                choices.retain(|choice| seen.insert(choice.clone()));
                leaf(format!("{} | random", Tree::literal(&choices.into()).expression()))
            }
        }
    }

    /// Tells the plain fields of `schema` that matter most to a customer.
    fn tell(&mut self, path: &str, schema: &Value) {
        let (mut queue, mut found) =
            (vec![(path.to_owned(), self.noun.clone(), self.noun.clone(), schema, 0)], Vec::new());
        while let Some((path, owner, name, schema, depth)) = queue.pop() {
            let is_known = self.is_key(&name) || self.given.iter().any(|(given, _)| fold(given) == fold(&name));
            if schema["type"] == "array" && depth == 0 {
                queue.push((format!("{path}[0]"), owner, name, &schema["items"], 0));
            } else if schema["type"] == "object" {
                let is_top = depth == 0 || self.endpoint.payload.is_some_and(|payload| std::ptr::eq(payload, schema));
                let (owner, depth) = if is_top { (&self.noun, 1) } else { (&name, depth + 1) };
                let inner = fields(schema)
                    .map(|(field, inner)| (field_of(&path, field), owner.clone(), field.into(), inner, depth));
                queue.extend(Vec::from_iter(inner).into_iter().rev());
            } else if is_plain(schema) && (depth == 0 || !is_known) {
                let value = PlainValue::new(&owner, &name, schema);
                let is_name = hints::HINTS.name.fits(&words(&name));
                // The customer has just said the name of a record that a lookup lists.
                let is_said = is_name && depth == 1 && self.resource().is_some_and(|own| own.listed.is_some());
                let rank = (is_said || !value.is_spoken(), depth, is_name, value.rank());
                found.push((rank, path, owner, name, schema));
            }
        }
        found.sort_by_key(|(rank, ..)| *rank);
        let spoken = found.iter().filter(|(rank, ..)| !rank.0).count();
        for ((_, depth, ..), path, owner, name, schema) in found.into_iter().take(spoken.clamp(1, MAX_TOLD)) {
            let is_general = depth > 1 && HINTS.general_field.fits(&words(&name));
            let slot = self.slots.plain(&owner, &if is_general { format!("{owner}_{name}") } else { name }, schema);
            if self.tells.iter().all(|(known, _)| *known != slot) {
                self.tells.push((slot, leaf(path)));
            }
        }
    }

    /// What the customer asks for, if the operation is a plain one on a resource.
    fn task(&self) -> Option<String> {
        let (resource, action) = (self.resource()?, &self.endpoint.action);
        let role = match self.endpoint.role {
            Role::List => "list",
            Role::Get if action.is_empty() || HINTS.reads.fits(action) => "get",
            Role::Get => "get_part",
            Role::Create => "create",
            Role::Delete => "delete",
            Role::Update if action.is_empty() => "update",
            Role::Update if self.endpoint.operation.method == "post" => "act",
            _ => return None,
        };
        let article = if self.noun.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" };
        // A slot with candidates has wording of its own for the noun.
        let noun = if resource.listed.is_some() { String::new() } else { format!("{} ", self.noun) };
        let fill = |wording: &crate::Str| {
            wording
                .replace("ACTION", action)
                .replace("THINGS", &resource.plural())
                .replace("A_THING", &format!("{article} {}", self.noun))
                .replace("THE_THING", &format!("{noun}{{{{ {} }}}}", resource.id_slot))
        };
        Some(format!(" {{task: {}}}", list(HINTS.tasks.get(role)?.iter().map(fill))))
    }

    fn to_yaml(&self, [required, optional]: &[Vec<&str>; 2], returns: &Tree) -> String {
        let Endpoint { tool, reads, role, .. } = self.endpoint;
        let names = |names: &[&str]| (!names.is_empty()).then(|| format!(" {}", list(names)));
        let object =
            |fields: &[(String, Tree)]| (!fields.is_empty()).then(|| Tree::Object(fields.to_vec()).block(INDENT));
        let lines = |lines: Vec<String>, todo: &str| {
            let text: String = lines.iter().map(|line| format!("\n{:INDENT$}  - {line}", "")).collect();
            (!lines.is_empty()).then(|| format!("  {MARK}: {todo}{text}"))
        };
        let kind = match (reads, self.effects.is_empty()) {
            (true, _) if *role == Role::Other => {
                Some(format!(" lookup  {MARK}: its result is random; compute it from records"))
            }
            (false, true) => Some(format!(" transaction  {MARK}: what does it change? Add `effects`")),
            _ => None,
        };
        let keys = [
            ("description", (!tool.description.is_empty()).then(|| format!(" {}", scalar(&tool.description)))),
            ("kind", kind),
            ("required", names(required)),
            ("optional", names(optional)),
            ("arguments", object(&self.arguments)),
            ("let", object(&self.definitions)),
            ("requires", lines(self.rules.clone(), "check these rules, and add those of your policy")),
            ("effects", lines(self.effects.iter().map(|effect| scalar(effect)).collect(), "check these effects")),
            ("returns", Some(returns.block(INDENT))),
            ("tells", object(&self.tells)),
            ("say", self.task()),
        ];
        let mut yaml = format!("      {}:\n", scalar(&tool.name));
        for (key, value) in keys {
            value.iter().for_each(|value| _ = writeln!(yaml, "{:INDENT$}{key}:{value}", ""));
        }
        yaml
    }
}
