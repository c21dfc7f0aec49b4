//! The sidecar files of a file of dialogues: its schema file and its run file.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::import::data_files;
use super::import::sentences::SentenceFiles;
use crate::io::{MAX_DOCUMENT_MB, Source, opened, uncompressed};
use crate::schema::Schema;
use crate::{Place, Result};

/// The keys of a schema that give labels their meaning. Two schemas that differ in one cannot be merged.
const MUST_AGREE: [&str; 5] = ["is_categorical", "type", "currency", "is_transactional", "required_slots"];

/// The file beside `NAME.jsonl` or `NAME.jsonl.gz` that is called `NAME.{kind}.json`.
pub fn sidecar(data: &Path, kind: &str) -> PathBuf {
    uncompressed(data).with_extension(format!("{kind}.json"))
}

/// Records a file of dialogues and its sidecars as inputs. For a link, those beside its target count too.
pub(super) fn record(data: &Path) {
    opened::record(data);
    for data in [data.to_owned()].into_iter().chain(data.canonicalize()) {
        ["schema", "run"].into_iter().for_each(|kind| opened::record(&sidecar(&data, kind)));
    }
}

/// The contents of the run file of `path`, or null. For a folder of several runs, the result has the inputs and seeds
/// of all of them, and their settings if those are equal. It is complete only if all runs are.
pub(crate) fn run_of(path: &Path) -> Result<Value> {
    // The run file beside `nlu.yml` belongs to `nlu.jsonl`.
    let files = if matches!(SentenceFiles::find(path), Ok(Some(_))) { Vec::new() } else { data_files(path)? };
    let run_files = files.iter().map(|file| sidecar(file, "run")).filter(|run| run.is_file());
    let mut runs: Vec<Value> =
        run_files.map(|run| Source::read(&run, MAX_DOCUMENT_MB)?.json()).collect::<Result<_>>()?;
    if files.len() == 1 || runs.is_empty() {
        return Ok(runs.pop().unwrap_or_default());
    }
    let joined = |pointer: &str| {
        let mut all = Vec::new();
        for member in runs.iter().filter_map(|run| run.pointer(pointer)?.as_array()).flatten() {
            all.extend((!all.contains(&member)).then_some(member));
        }
        json!(all)
    };
    let shared = Some(&runs[0]["settings"]).filter(|first| runs.iter().all(|run| run["settings"] == **first));
    let settings = shared.cloned().unwrap_or_else(|| json!({"seeds": joined("/settings/seeds")}));
    let run = json!({"settings": settings, "inputs": joined("/inputs")});
    Ok(with_completeness(run, runs.iter().all(says_complete)))
}

fn says_complete(run: &Value) -> bool {
    run["complete"] != false
}

/// False if these dialogues come, directly or indirectly, from a run that stopped early.
pub(crate) fn is_complete(path: &Path) -> bool {
    run_of(path).as_ref().map_or(true, says_complete)
}

/// Adds `"complete": false` to the contents of a run file, unless the run is `complete`.
pub(crate) fn with_completeness(mut run: Value, complete: bool) -> Value {
    if !complete {
        run["complete"] = false.into();
    }
    run
}

/// Whether the file at `path` already declares the services of `schema`.
pub(crate) fn declares(path: &Path, schema: &Schema) -> bool {
    // It is only compared, so it is not recorded as an input.
    let source = std::fs::read_to_string(path).map(|text| Source::made(Place::file(path), "json", text));
    source.is_ok_and(|source| Schema::declared_in(source).is_ok_and(|known| known.to_json() == schema.to_json()))
}

/// One schema with the services, slots, intents and values of all `schemas`, which are in SGD's layout.
pub(crate) fn merge_schemas(schemas: &[Source]) -> Result<Option<Source>> {
    let Some(first) = schemas.first() else { return Ok(None) };
    if schemas.iter().all(|schema| schema.bytes == first.bytes) {
        return Ok(Some(first.clone()));
    }
    let mut merged = json!([]);
    for schema in schemas {
        let services = match schema.json()? {
            Value::Array(services) => services,
            service => vec![service],
        };
        merge(&mut merged, services.into(), "").map_err(|name| {
            schema.place.error(format!(
                "`{name}` differs from that in an earlier schema of these dialogues; \
                 take the files one at a time, or name one schema with --schema"
            ))
        })?;
    }
    let place = Place { file: format!("{} and the schemas merged with it", first.place).into(), line: 0 };
    Ok(Some(Source::made(place, "json", merged.to_string())))
}

/// The name of a service, slot or intent.
pub(super) fn name_of(member: &Value) -> Option<&str> {
    member.get("service_name").or_else(|| member.get("name"))?.as_str()
}

/// Adds to `old` what only `new` has. If they differ in one of [`MUST_AGREE`], the error is that key's dotted name.
fn merge(old: &mut Value, new: Value, within: &str) -> Result<(), String> {
    match (old, new) {
        (Value::Array(old), Value::Array(new)) => {
            for member in new {
                let name = name_of(&member).map(str::to_owned);
                let same =
                    |known: &Value| if name.is_some() { name_of(known) == name.as_deref() } else { *known == member };
                match old.iter().position(same) {
                    Some(at) => merge(&mut old[at], member, &format!("{within}{}.", name.unwrap_or_default()))?,
                    None => old.push(member),
                }
            }
        }
        (Value::Object(old), Value::Object(new)) => {
            for (key, value) in new {
                let known = old.entry(&key).or_insert(Value::Null);
                if known.is_null() {
                    *known = value;
                } else if !MUST_AGREE.contains(&key.as_str()) {
                    merge(known, value, within)?;
                } else if !value.is_null() && !agree(known, &value) {
                    return Err(format!("{within}{key}"));
                }
            }
        }
        _ => {}
    }
    Ok(())
}

/// Whether two values are equal, ignoring the order of a list.
fn agree(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Array(one), Value::Array(other)) => one.len() == other.len() && one.iter().all(|it| other.contains(it)),
        _ => one == other,
    }
}
