//! Finds the resources of an API, what each operation does to them, and makes their records.

use serde_yaml::{Mapping, Value};

use super::shape::{PlainValue, field, fields, is_plain, is_required, is_unrestricted, samples};
use crate::io::fold;
use crate::random::{self, mix_text};
use crate::schema::hints::{self, words};
use crate::schema::import::tools::Tool;
use crate::schema::import::tools::hints::{HINTS, identifier, singular};
use crate::schema::import::tools::openapi::{Operation, Segment};

/// How many records a resource has, and how many it has for each record that owns them.
const RECORDS: usize = 10;
const RECORDS_PER_PARENT: usize = 3;

/// A kind of thing that the API stores.
#[derive(Default)]
pub(super) struct Resource {
    /// The name of its collection.
    pub name: String,
    /// The name of one record, in words.
    pub noun: String,
    /// The slot for its id, and the schema of an id.
    pub id_slot: String,
    pub id_schema: Value,
    /// The field that holds the id.
    pub key: Option<String>,
    /// All the fields that any response gives it.
    pub schema: Value,
    /// The resource whose id is needed to find its records. That resource comes earlier.
    pub parent: Option<usize>,
    /// The schema of a member of its list, if the assistant can list it without asking for anything but ids.
    pub listed: Option<Value>,
    /// The parameters of the operations that update it.
    pub updated: Vec<String>,
    pub ids: Vec<Value>,
    /// Ids that no record has.
    pub free_ids: Vec<Value>,
}

impl Resource {
    /// The name of several records, in words.
    pub fn plural(&self) -> String {
        if self.name.ends_with("_records") { format!("{}s", self.noun) } else { words(&self.name) }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    List,
    Get,
    Create,
    Update,
    Delete,
    /// It belongs to no resource.
    Other,
}

/// What an operation does.
pub(super) struct Endpoint<'a> {
    pub tool: &'a Tool,
    pub operation: &'a Operation,
    pub role: Role,
    pub resource: Option<usize>,
    /// The parameter that holds the id of the resource.
    pub id: Option<&'a str>,
    /// The words that say what it does beyond its method, such as `cancel`.
    pub action: String,
    pub reads: bool,
    /// The part of the result that is the record, or the list of records.
    pub payload: Option<&'a Value>,
}

impl<'a> Endpoint<'a> {
    pub fn parameters(&self) -> &'a Value {
        &self.tool.function["parameters"]
    }

    /// The schema of the records in its result.
    pub fn record_schema(&self) -> Option<&'a Value> {
        self.payload.map(|payload| if self.role == Role::List { &payload["items"] } else { payload })
    }
}

/// The list of objects that `result` is, or wraps.
fn list_in(result: &Value) -> Option<&Value> {
    let is_list = |schema: &&Value| schema["items"].get("properties").is_some();
    let inner = || fields(result).map(|(_, inner)| inner);
    let nested = || inner().flat_map(fields).map(|(_, inner)| inner);
    [result].into_iter().chain(inner().chain(nested()).filter(|_| field(result, "id").is_none())).find(is_list)
}

/// The record that `result` is, or wraps.
fn record_in<'a>(result: &'a Value, resource: &Resource) -> Option<&'a Value> {
    let has_key = |schema: &Value| key_of(schema, resource).is_some();
    let is_wrapped = |(name, inner): &(&str, &Value)| {
        inner.get("properties").is_some()
            && (fold(name) == fold(&resource.noun) || has_key(inner) || fields(result).count() == 1)
    };
    let wrapped = fields(result).find(is_wrapped).filter(|_| !has_key(result)).map(|(_, inner)| inner);
    wrapped.or(result.get("properties").map(|_| result))
}

fn key_of(schema: &Value, resource: &Resource) -> Option<String> {
    let name = words(&resource.id_slot);
    let names = [name.as_str(), name.rsplit(' ').next().unwrap_or_default()];
    names.iter().find_map(|name| field(schema, name).filter(|(_, key)| is_plain(key))).map(|(name, _)| name.into())
}

/// The resources of a service.
#[derive(Default)]
pub(super) struct Resources(pub Vec<Resource>);

impl Resources {
    pub fn find<'a>(tools: &[(&'a Tool, &'a Operation)]) -> (Self, Vec<Endpoint<'a>>) {
        let mut all = Self::default();
        tools.iter().for_each(|(tool, operation)| all.add_from_path(tool, operation));
        tools.iter().for_each(|(tool, operation)| all.add_from_name(tool, operation));
        let endpoints: Vec<_> = tools.iter().map(|(tool, operation)| all.classify(tool, operation)).collect();
        for at in 0..all.0.len() {
            all.describe(at, &endpoints);
        }
        (all, endpoints)
    }

    fn named(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|resource| resource.noun == singular(&words(name)))
    }

    /// The resource whose id is in the field or parameter `name` of an `owner`.
    pub fn referred_to(&self, owner: &str, name: &str) -> Option<usize> {
        let names = [fold(name), fold(&format!("{}{name}", singular(&words(owner))))];
        self.0.iter().position(|resource| names.contains(&fold(&resource.id_slot)))
    }

    /// The field of the records at `child` that holds the id of one at `parent`.
    pub fn link(&self, child: usize, parent: usize) -> Option<&str> {
        field(&self.0[child].schema, &self.0[parent].id_slot).map(|(name, _)| name)
    }

    fn add(&mut self, name: &str, id: Option<(&str, &Value)>, parent: Option<usize>) -> usize {
        self.named(name).unwrap_or_else(|| {
            let (name, noun) = (words(name), singular(&words(name)));
            let name = identifier(&if name == noun { format!("{name} records") } else { name });
            let id_slot = id.map_or_else(|| identifier(&format!("{noun} id")), |(name, _)| name.into());
            let id_schema = id.map(|(_, schema)| schema.clone()).unwrap_or_default();
            self.0.push(Resource { name, noun, id_slot, id_schema, parent, ..Resource::default() });
            self.0.len() - 1
        })
    }

    /// Adds each segment that an id follows, as in `/pets/{pet_id}`.
    fn add_from_path(&mut self, tool: &Tool, operation: &Operation) {
        let mut parent = None;
        for pair in operation.path.windows(2) {
            if let [Segment::Literal(name), Segment::Parameter(id)] = pair {
                parent = Some(self.add(name, field(&tool.function["parameters"], id), parent));
            }
        }
    }

    /// Adds a resource with no id in any path: the `ticket` of `closeTicket(ticket_id)`, or a plural
    /// at the end of a path that lists or creates.
    fn add_from_name(&mut self, tool: &Tool, operation: &Operation) {
        let Some(Segment::Literal(last)) = operation.path.last() else { return };
        let name = words(last);
        let id = name.split(' ').map(singular).filter(|_| name.contains(' ')).find_map(|noun| {
            let id = field(&tool.function["parameters"], &format!("{noun} id"))?;
            Some((noun, id))
        });
        let holds_records =
            operation.method == "post" || operation.method == "get" && list_in(&operation.result).is_some();
        match id {
            Some((noun, id)) => _ = self.add(&noun, Some(id), None),
            None if holds_records && singular(&name) != name && !name.contains(' ') => _ = self.add(&name, None, None),
            None => {}
        }
    }

    fn classify<'a>(&self, tool: &'a Tool, operation: &'a Operation) -> Endpoint<'a> {
        // The last segment that names a resource, the id after it, and the words after that.
        let (mut resource, mut id, mut action) = (None, None, String::new());
        for segment in &operation.path {
            match segment {
                Segment::Literal(name) if let Some(at) = self.named(name) => {
                    (resource, id, action) = (Some(at), None, String::new());
                }
                Segment::Literal(name) => action = words(name),
                Segment::Parameter(name) if action.is_empty() => id = id.or(Some(name.as_str())),
                Segment::Parameter(_) => {}
            }
        }
        // In an API of remote procedures, the resource is a word of the path, and its id is in the body.
        if resource.is_none() {
            resource = action.split(' ').find_map(|word| self.named(word));
            action = Vec::from_iter(action.split(' ').filter(|word| self.named(word).is_none())).join(" ");
        }
        let creates = operation.method == "post" && (action.is_empty() || HINTS.creates.fits(&action));
        let known = resource.map(|at| &self.0[at]);
        if let Some(known) = known.filter(|_| id.is_none() && !creates) {
            let given = fields(&tool.function["parameters"]).filter(|(_, schema)| is_plain(schema));
            let mut given =
                given.filter(|(name, _)| operation.method != "get" || is_required(&tool.function["parameters"], name));
            id = given.find(|(name, _)| self.referred_to(&known.noun, name) == resource).map(|(name, _)| name);
        }
        let name = if action.is_empty() { String::new() } else { words(&tool.name) };
        let is_query = |text: &str| HINTS.searches.fits(text) || HINTS.reads.fits(text);
        let reads = operation.method == "get" || operation.method == "post" && (is_query(&action) || is_query(&name));
        let role = match (known, id) {
            (None, _) => Role::Other,
            (_, Some(_)) if reads => Role::Get,
            (_, Some(_)) if operation.method == "delete" && action.is_empty() || HINTS.deletes.fits(&action) => {
                Role::Delete
            }
            (_, Some(_)) => Role::Update,
            _ if reads && list_in(&operation.result).is_some() => Role::List,
            _ if creates => Role::Create,
            _ => Role::Other,
        };
        let payload = match role {
            Role::Other => None,
            Role::List => list_in(&operation.result),
            _ => known.and_then(|known| record_in(&operation.result, known)),
        };
        let resource = resource.filter(|_| role != Role::Other);
        Endpoint { tool, operation, role, resource, id, action, reads, payload }
    }

    /// The other resources whose ids `endpoint` requires, with the parameters that hold them.
    pub fn owners<'a>(&self, endpoint: &Endpoint<'a>) -> Vec<(usize, &'a str)> {
        let required = fields(endpoint.parameters()).filter(|(name, schema)| {
            is_plain(schema) && is_required(endpoint.parameters(), name) && endpoint.id != Some(name)
        });
        let owners = required.filter_map(|(name, _)| Some((self.of_parameter(endpoint, name)?, name)));
        owners.filter(|(owner, _)| Some(*owner) != endpoint.resource).collect()
    }

    /// The resource whose id is in the parameter `name`.
    pub fn of_parameter(&self, endpoint: &Endpoint<'_>, name: &str) -> Option<usize> {
        let in_path = endpoint.operation.path.windows(2).find_map(|pair| match pair {
            [Segment::Literal(owner), Segment::Parameter(id)] if id == name => self.named(owner),
            _ => None,
        });
        endpoint.resource.filter(|_| endpoint.id == Some(name)).or(in_path).or(self.referred_to("", name))
    }

    /// Fills in the fields and the ids of the resource at `at`.
    fn describe(&mut self, at: usize, endpoints: &[Endpoint<'_>]) {
        let own = || endpoints.iter().filter(|endpoint| endpoint.resource == Some(at));
        let shows_record = |endpoint: &&Endpoint<'_>| match endpoint.role {
            Role::Get => endpoint.action.is_empty() || HINTS.reads.fits(&endpoint.action),
            role => matches!(role, Role::List | Role::Create) || endpoint.action.is_empty() && role == Role::Update,
        };
        let mut showing: Vec<&Endpoint<'_>> = own().filter(shows_record).collect();
        showing.sort_by_key(|endpoint| (endpoint.role != Role::Get, endpoint.role != Role::List));
        // A write that answers with something other than the record adds no fields.
        let has_lookup = showing.iter().any(|endpoint| endpoint.reads && endpoint.payload.is_some());
        let shown =
            showing.iter().filter(|endpoint| endpoint.reads == has_lookup).filter_map(|one| one.record_schema());
        let sent = showing.iter().filter(|endpoint| !has_lookup && !endpoint.reads).map(|one| one.parameters());
        let mut properties = Mapping::new();
        for (name, schema) in shown.chain(sent).flat_map(fields) {
            properties.entry(name.into()).or_insert_with(|| schema.clone());
        }
        let lists = own().filter(|endpoint| endpoint.role == Role::List).filter(|endpoint| {
            let required = fields(endpoint.parameters()).filter(|(name, _)| is_required(endpoint.parameters(), name));
            let asked = required.filter(|(name, _)| !HINTS.paging.fits(&words(name))).count();
            let owners = self.owners(endpoint);
            asked == owners.len() && owners.iter().all(|(owner, _)| *owner < at)
        });
        let list = lists.min_by_key(|endpoint| self.owners(endpoint).len());
        let parent =
            self.0[at].parent.or(list.and_then(|list| self.owners(list).iter().map(|(owner, _)| *owner).max()));
        let owners = own().filter(|endpoint| endpoint.role == Role::List).flat_map(|list| self.owners(list));
        for owner in owners.map(|(owner, _)| &self.0[owner]).chain(parent.map(|parent| &self.0[parent])) {
            if !properties.keys().any(|name| name.as_str().is_some_and(|name| fold(name) == fold(&owner.id_slot))) {
                properties.insert(owner.id_slot.as_str().into(), owner.id_schema.clone());
            }
        }
        let count = parent.map_or(RECORDS, |parent| (self.0[parent].ids.len() * RECORDS_PER_PARENT).min(20 * RECORDS));
        let resource = &mut self.0[at];
        resource.schema =
            Mapping::from_iter([("type".into(), "object".into()), ("properties".into(), properties.into())]).into();
        resource.key = key_of(&resource.schema, resource);
        // The field of the record often says more about an id than the parameter does.
        if let Some(key) = resource.key.as_ref().map(|key| &resource.schema["properties"][key])
            && (resource.id_schema.is_null()
                || key["type"] == resource.id_schema["type"]
                    && resource.id_schema.get("examples").is_none()
                    && is_unrestricted(&resource.id_schema))
        {
            resource.id_schema = key.clone();
        }
        let shows_key = |schema: &&Value| resource.key.as_ref().is_some_and(|key| field(schema, key).is_some());
        resource.listed = list.and_then(Endpoint::record_schema).filter(shows_key).cloned();
        resource.parent = parent;
        let updates = own().filter(|endpoint| endpoint.role == Role::Update);
        resource.updated = updates.flat_map(|update| fields(update.parameters())).map(|(name, _)| fold(name)).collect();
        let id = PlainValue::new(&resource.noun, &resource.id_slot, &resource.id_schema);
        let mut ids = id.samples(2 * count, &mut random::stream(&[mix_text(1, &resource.name)]));
        let mut seen = foldhash::HashSet::default();
        ids.retain(|id| seen.insert(id.clone()));
        let creates = own().any(|endpoint| endpoint.role == Role::Create);
        resource.free_ids = ids.split_off(count.min(ids.len() - if creates { ids.len() / 3 } else { 0 }));
        resource.ids = ids;
    }

    /// The text of the file of records of the resource at `at`.
    pub fn records(&self, at: usize) -> String {
        let resource = &self.0[at];
        let references = |owner: &str, name: &str| self.referred_to(owner, name).map(|other| &self.0[other].ids[..]);
        let rng = &mut random::stream(&[mix_text(0, &resource.name)]);
        let made = samples(("", &resource.noun, &resource.schema), resource.ids.len(), &references, rng);
        let mut records = Mapping::new();
        for (id, mut record) in resource.ids.iter().zip(made) {
            resource.key.iter().for_each(|key| record[key] = id.clone());
            records.insert(id.clone(), record);
        }
        serde_json::to_string_pretty(&records).expect("it is plain data") + "\n"
    }
}

/// The fields by which people name a record of `schema`, and whether that is its name. Without a name,
/// they are fields that no operation changes.
pub(super) fn descriptive_fields<'a>(
    resources: &Resources,
    at: usize,
    schema: &'a Value,
) -> (Vec<(&'a str, &'a Value)>, bool) {
    let resource = &resources.0[at];
    let candidates = fields(schema).filter(|(name, field)| {
        is_plain(field) && resource.key.as_deref() != Some(name) && resources.referred_to("", name).is_none()
    });
    let rank = |(name, field): (&'a str, &'a Value)| {
        let value = PlainValue::new(&resource.noun, name, field);
        let is_name = hints::HINTS.name.fits(&words(name)) || words(name) == "subject";
        let changes =
            HINTS.state.fits(&words(name)) || field["type"] == "boolean" || resource.updated.contains(&fold(name));
        (is_name || value.is_spoken() && !changes && value.rank() != 3).then(|| (!is_name, value.rank(), (name, field)))
    };
    let mut ranked: Vec<_> = candidates.filter_map(rank).collect();
    ranked.sort_by_key(|(is_other, rank, _)| (*is_other, *rank));
    let has_name = ranked.first().is_some_and(|(is_other, ..)| !is_other);
    (ranked.into_iter().take(if has_name { 1 } else { 2 }).map(|(.., field)| field).collect(), has_name)
}
