//! Reads the records of a stateful service from files, or draws them from the values of its slots.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashSet;
use indexmap::IndexMap;
use jiff::civil::Date;

use super::declare::named;
use super::model::{Logic, ValueSource};
use crate::error::suggest;
use crate::io::yaml::{Node, Yaml};
use crate::io::{self, Fingerprint, MAX_TABLE_MB, Source, fold};
use crate::random::{self, Rng, mix_text};
use crate::rules::{Collection, Compiler, Json, Owner, Runtime};
use crate::schema::Service;
use crate::schema::spec::ServiceSpec;
use crate::{Place, Result, Str};

const KEYS: [&str; 4] = ["file", "key", "count", "fields"];
/// How many records are drawn where the schema gives no `count`, and the most that it may give.
const DEFAULT_COUNT: usize = 200;
const MAX_COUNT: usize = 1_000_000;

/// Where files of records are found, and which were read.
pub(in crate::schema) struct RecordFiles<'a> {
    /// The files of the `--db` folder.
    pub db: &'a [PathBuf],
    pub inputs: &'a mut Vec<Fingerprint>,
    /// Whether one of those files was used.
    pub db_used: &'a mut bool,
}

type Records = IndexMap<Str, Json, foldhash::fast::RandomState>;

/// Gives `service` its records, and with them its finished logic.
pub(in crate::schema) fn load_records(
    service: &mut Service,
    spec: &ServiceSpec,
    (mut logic, mut compiler): (Logic, Compiler),
    today: Date,
    files: &mut RecordFiles<'_>,
) -> Result<()> {
    for (id, slot) in service.slots.iter().enumerate() {
        if slot.pool.is_empty() && service.parameters.has(id) && matches!(logic.slots[id].source, ValueSource::Pool) {
            return Err(slot.place.error(format!(
                "nobody knows the value of `{}`; give it `values`, a `range`, a `pattern`, `known`, `one_of` or `computed`",
                slot.name
            )));
        }
        let slot = slot.clone();
        logic.program.samplers.push(Arc::new(move |rng: &mut Rng| match slot.pool.is_empty() {
            true => Json::Null,
            false => slot.to_json(&slot.pool.draw(rng)),
        }));
    }
    logic.program.today = today.to_string().as_str().into();
    let Some(Yaml { node, file }) = &spec.records else { return Ok(()) };
    let all = std::mem::take(&mut compiler.collections);
    // A drawn record can use only the collections before its own.
    (compiler.users, compiler.defined) = (None, Vec::new());
    for (at, (name, given)) in named(node).into_iter().enumerate() {
        let place = file.on(name.line);
        let given = given.ok_or_else(|| place.error("write `records` as lines of `name: file`"))?;
        if let Some((key, _)) =
            named(given).into_iter().find(|(key, value)| value.is_some() && !KEYS.contains(&key.text.as_str()))
        {
            return Err(file.on(key.line).error(format!(
                "records have no `{}`; {}",
                key.text,
                suggest(&key.text, KEYS)
            )));
        }
        let records = match source(&name.text, given, spec, &place, files)? {
            Some(source) => read(&source, text(given.get("key")))?,
            None => draw(given, &place, &logic, &mut compiler, mix_text(0, &name.text))?,
        };
        if records.is_empty() && logic.program.users == Some(at) {
            return Err(place.error(format!("`{}` has no customers; add some records", name.text)));
        }
        let stored = |(key, mut record): (Str, Json)| {
            record.store_as(&Owner::Record(at, key.clone()));
            (key, record)
        };
        let records = Json::owned(records.into_iter().map(stored).collect(), Owner::Collection(at));
        logic.program.collections.push(Collection { name: all[at].clone(), records });
        compiler.collections.push(all[at].clone());
    }
    check_fields(&logic, compiler, service)?;
    service.logic = Some(Arc::new(logic));
    Ok(())
}

fn text(node: Option<&Node>) -> Option<&str> {
    if let Some(Node::Text(scalar)) = node { Some(&scalar.text) } else { None }
}

/// The file of the records called `name`: one in the `--db` folder, or else the one that the schema names.
fn source(
    name: &str,
    given: &Node,
    spec: &ServiceSpec,
    place: &Place,
    files: &mut RecordFiles<'_>,
) -> Result<Option<Source>> {
    let written = text(Some(given)).or(text(given.get("file"))).map(Path::new);
    let stem = |path: &Path| fold(&io::stem(path));
    let fits = |path: &&PathBuf| {
        matches!(io::extension(path).as_str(), "json" | "jsonl")
            && written.map(stem).into_iter().chain([fold(name)]).any(|name| name == stem(path))
    };
    let in_db = files.db.iter().find(fits).cloned();
    *files.db_used |= in_db.is_some();
    let Some(path) = in_db.or(written.map(|path| spec.folder.join(path))) else { return Ok(None) };
    let source = Source::read(&path, MAX_TABLE_MB).map_err(|cause| {
        place.error(format!("the records `{name}`: {cause}; correct the path, or name their folder with --db"))
    })?;
    files.inputs.push(source.fingerprint());
    Ok(Some(source))
}

/// The key of a record in a list: the field called `key`, or else its first field.
fn key_of(record: &Json, key: Option<&str>) -> Option<Str> {
    let value = key.map_or(record.fields().first().map(|(_, value)| value), |key| record.get(key));
    value.filter(|value| matches!(value, Json::Text(_) | Json::Number(_))).map(Json::text)
}

/// Reads an object from keys to records, a list of records, or JSON Lines.
fn read(source: &Source, key: Option<&str>) -> Result<Records> {
    let text = source.text()?;
    let documents = serde_json::Deserializer::from_str(&text).into_iter().collect::<Result<Vec<Json>, _>>();
    let documents = documents.map_err(|error| io::json_error(&source.place.on(error.line()), &error))?;
    let is_object = |record: &Json| matches!(record, Json::Object(_));
    let keyed: Vec<(Option<Str>, Json)> = match &documents[..] {
        [all @ Json::Object(_)] if source.extension() != "jsonl" => {
            all.fields().iter().map(|(key, record)| (Some(key.clone()), record.clone())).collect()
        }
        _ => documents.iter().flat_map(Json::members).map(|record| (key_of(record, key), record.clone())).collect(),
    };
    // The records must not be shared with the document, or storing them would copy them.
    drop(documents);
    let mut records = Records::default();
    for ((key, record), number) in keyed.into_iter().zip(1..) {
        let problem = match key {
            _ if !is_object(&record) => {
                "is no object; write the file as a list of objects, or as an object from keys to objects".into()
            }
            None => "has no key; name the field that holds it under `key`".into(),
            Some(key) if records.contains_key(&key) => {
                format!("has the key `{key}` of an earlier one; name a field that differs under `key`")
            }
            Some(key) => {
                records.insert(key, record);
                continue;
            }
        };
        return Err(source.place.error(format!("record {number} {problem}")));
    }
    Ok(records)
}

/// Draws records. They depend only on the schema, so that `validate` can draw them again.
fn draw(given: &Node, place: &Place, logic: &Logic, compiler: &mut Compiler, seed: u64) -> Result<Records> {
    let listed = if matches!(given, Node::List(_)) { Some(given) } else { given.get("fields") };
    let count = match text(given.get("count")).map(str::parse) {
        Some(Ok(count)) if count <= MAX_COUNT => count,
        Some(_) => return Err(place.error(format!("`count` must be a whole number up to {MAX_COUNT}; correct it"))),
        None => DEFAULT_COUNT,
    };
    let (mut names, mut fields) = (vec!["number"], Vec::new());
    for (name, source) in listed.into_iter().flat_map(named) {
        fields.push(match source {
            Some(source) => compiler.value(source, place, &names)?,
            None => compiler.expression(&format!("draw({})", name.text), place.on(name.line), &names)?,
        });
        compiler.fields_written.insert(name.text.as_str().into());
        names.push(&name.text);
    }
    let (mut runtime, mut records) = (Runtime::new(&logic.program, None), Records::default());
    runtime.rng = random::stream(&[seed]);
    for number in (1..=count).filter(|_| !fields.is_empty()) {
        let mut values = vec![Json::from(number)];
        for field in &fields {
            values.push(runtime.eval(field, &values)?);
        }
        // A field whose name starts with `_` only serves the fields after it.
        let kept = names.iter().zip(values).skip(1).filter(|(name, _)| !name.starts_with('_'));
        let record = Json::object(kept.map(|(name, value)| (Str::new(name), value)));
        let key = key_of(&record, text(given.get("key")));
        let key =
            key.ok_or_else(|| place.error("these records have no key; put an id first, or name it under `key`"))?;
        records.entry(key).or_insert(record);
    }
    Ok(records)
}

/// Refuses a field that an expression reads, but that no record has and nothing creates.
fn check_fields(logic: &Logic, compiler: Compiler, service: &Service) -> Result<()> {
    let mut unknown = compiler.fields_read;
    let described = logic.slots.iter().flat_map(|slot| &slot.fields).map(|(field, _)| &service.slots[*field].name);
    let given =
        logic.slots.iter().flat_map(|slot| slot.fields.iter().filter(|_| matches!(slot.source, ValueSource::Known(_))));
    let stated: HashSet<&Str> = given.map(|(field, _)| &service.slots[*field].name).collect();
    unknown.retain(|name, _| !compiler.fields_written.contains(name) && !stated.contains(name));
    let mut known: HashSet<Str> = compiler.fields_written.iter().chain(described).cloned().collect();
    unknown.retain(|name, _| logic.program.collections.iter().all(|collection| collection.records.get(name).is_none()));
    for (_, record) in logic.program.collections.iter().flat_map(|collection| collection.records.fields()) {
        if unknown.is_empty() {
            break;
        }
        record.walk(&mut |value| {
            for (name, _) in value.fields() {
                unknown.remove(name);
                known.extend((known.len() < 1000).then(|| name.clone()));
            }
            true
        });
    }
    let mut known = Vec::from_iter(known);
    known.sort();
    let mut problems = crate::Error::default();
    for (name, place) in unknown {
        let remedy = suggest(&name, &known);
        problems.add(
            place.error(format!("no record has a field `{name}`; write `['{name}']` if it is meant, or {remedy}")),
        );
    }
    problems.or(())
}
