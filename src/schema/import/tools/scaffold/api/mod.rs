//! Writes the stateful services of an OpenAPI description: records in the shapes of its resources, and
//! an intent with a first guess at the rules and effects of each operation.

mod expression;
mod intent;
mod resource;
mod shape;
mod slots;

use std::fmt::Write;

use super::slot::{MARK, SlotDraft};
use crate::io::yaml_quoting::scalar;
use crate::schema::hints::words;
use crate::schema::import::tools::Tool;
use crate::schema::import::tools::hints::identifier;
use crate::schema::import::tools::openapi::Operation;
use crate::schema::slot_set::MAX_SLOTS;
use crate::{Pairs, Str};
use intent::IntentWriter;
use resource::Resources;
use shape::fields;
use slots::Slots;

/// Appends the services for `tools` to `yaml`, and the files of their records to `files`. An API that
/// is too large for one service is divided between its paths.
pub(super) fn write(
    tools: &[(&Tool, &Operation)],
    advised: &Pairs<Vec<Str>>,
    yaml: &mut String,
    files: &mut Vec<(String, String)>,
) {
    let title = tools.first().map(|(_, operation)| words(&operation.title)).filter(|title| !title.is_empty());
    let title = title.filter(|title| title.is_ascii()).map_or("api".into(), |title| identifier(&title));
    let (mut parts, mut count) = (vec![tools], 0);
    while let Some(part) = parts.pop() {
        let name = if part.len() == tools.len() { title.clone() } else { format!("{title}_{}", count + 1) };
        let folder = if part.len() == tools.len() { "records".into() } else { format!("records/{}", count + 1) };
        match (part.len() <= MAX_SLOTS).then(|| service(&name, &folder, part, advised)).flatten() {
            Some((text, records)) => {
                *yaml += &text;
                files.extend(records);
                count += 1;
            }
            None => {
                let starts_path = |at: &usize| part[*at].1.path.first() != part[at - 1].1.path.first();
                let middle = (1..part.len()).filter(starts_path).min_by_key(|at| at.abs_diff(part.len() / 2));
                let (first, second) = part.split_at(middle.unwrap_or(part.len() / 2));
                parts.extend([second, first]);
            }
        }
    }
}

/// The YAML and the files of one service, unless it has too many slots and can be divided.
fn service(
    name: &str,
    folder: &str,
    tools: &[(&Tool, &Operation)],
    advised: &Pairs<Vec<Str>>,
) -> Option<(String, Vec<(String, String)>)> {
    let (mut resources, endpoints) = Resources::find(tools);
    let mut parameters: Vec<&str> =
        endpoints.iter().flat_map(|endpoint| fields(endpoint.parameters())).map(|(name, _)| name).collect();
    // An expression could not tell a collection from a parameter of the same name.
    for resource in resources.0.iter_mut().filter(|resource| parameters.contains(&resource.name.as_str())) {
        resource.name += "_records";
    }
    let mut slots = Slots::new(&resources, advised);
    let intents: String = endpoints.iter().map(|one| IntentWriter::write(one, &resources, &mut slots)).collect();
    parameters.extend(slots.all.iter().map(|slot| slot.name.as_str()));
    if foldhash::HashSet::from_iter(parameters).len() > MAX_SLOTS && tools.len() > 1 {
        return None;
    }
    let (mut yaml, mut files) = (format!("  {}:\n    records:", scalar(name)), Vec::new());
    yaml += &if resources.0.is_empty() { " {}\n".into() } else { format!("  {MARK}: these records are made up\n") };
    for (at, resource) in resources.0.iter().enumerate() {
        let file = format!("{folder}/{:.100}.json", resource.name);
        _ = writeln!(yaml, "      {}: {file}", scalar(&resource.name));
        files.push((file, resources.records(at)));
    }
    let slots: String = slots.all.iter().map(SlotDraft::to_yaml).collect();
    _ = write!(yaml, "    slots:\n{slots}    intents:\n{intents}");
    Some((yaml, files))
}
