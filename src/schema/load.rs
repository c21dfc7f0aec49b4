//! Finds and reads the files of a schema, and puts them together.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use jiff::civil::Date;

use super::build::{self, ServiceDraft};
use super::hints::short_name;
use super::import::{self, tools};
use super::pack_data::PackData;
use super::raw_table::RawTable;
use super::slot_set::MAX_SLOTS;
use super::spec::{self, Refine, ServiceSpec};
use super::stateful::{self, RecordFiles};
use super::today::{self, FIXED_DAY};
use super::{Schema, dependencies, plan, relations, roles, topics};
use crate::error::suggest;
use crate::io::{self, Fingerprint, MAX_DOCUMENT_MB, MAX_TABLE_MB, Source, fold};
use crate::{Error, Pairs, Result};

static BUNDLED: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/schemas");

const MAX_SERVICES: usize = 1000;

/// The files and choices that make a [`Schema`]. The default is the bundled services.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Sources {
    /// Schema files, in YAML or SGD's JSON. A later one refines the services of an earlier one.
    pub schemas: Vec<PathBuf>,
    /// The services to keep. An empty list means all.
    pub services: Vec<String>,
    /// A folder of tables, each named after its service.
    pub db: Option<PathBuf>,
    /// A file of values for slots that are in no table.
    pub values: Option<PathBuf>,
    /// The date that relative dates are counted from. The default is the earliest date that can be booked.
    #[serde(skip)]
    pub today: Option<Date>,
}

impl Schema {
    /// Reads services with their tables and values, ready to generate from.
    pub fn load(sources: &Sources) -> Result<Self> {
        Self::load_with(sources, &PackData::default())
    }

    pub(crate) fn load_with(sources: &Sources, pack_data: &PackData) -> Result<Self> {
        let (mut inputs, mut notes) = (Vec::new(), Vec::new());
        let files = pack_data
            .schema
            .clone()
            .map_or_else(|| schema_files(&sources.schemas, &sources.services), |source| Ok(vec![source]))?;
        let mut specs = read_specs(&files, &mut inputs, &mut notes)?;
        if let Some(path) = &sources.values {
            let source = Source::read(path, MAX_DOCUMENT_MB)?;
            inputs.push(source.fingerprint());
            spec::supply(&mut specs, &source)?;
        }
        let all_specs = specs.clone();
        for name in &sources.services {
            if !specs.0.iter().any(|(known, _)| known == name) {
                return Err(Error::new(format!(
                    "there is no service `{name}`; {}",
                    suggest(name, specs.0.iter().map(|(known, _)| known))
                )));
            }
        }
        specs.0.retain(|(name, _)| sources.services.is_empty() || sources.services.iter().any(|wanted| wanted == name));

        for (name, spec) in &mut specs.0 {
            // The schema file beside dialogues has no records, so its services are played from tables and values.
            if spec.policy.take().is_some() {
                spec.slots.0.iter_mut().for_each(|(_, slot)| (slot.list, slot.per) = (None, None));
            }
            pack_data.apply(name, spec)?;
        }

        let tables = sources.db.as_deref().map(io::list_files).transpose()?.unwrap_or_default();
        let (mut problems, mut drafts, mut db_used) = (Error::default(), Vec::new(), false);
        for (name, spec) in &specs.0 {
            let is_stateful = spec.records.is_some();
            let in_db = table_in(&tables, name)?.filter(|_| !is_stateful);
            db_used |= in_db.is_some();
            let raw_table = if is_stateful {
                Ok(RawTable::default())
            } else {
                read_table(name, spec, in_db, pack_data, &mut inputs)
            };
            drafts.extend(problems.keep(raw_table.and_then(|raw_table| {
                ServiceDraft::new(name, spec, raw_table, pack_data.partial || is_stateful, &mut notes)
            })));
        }
        let today = sources
            .today
            .unwrap_or_else(|| today::default(&drafts.iter().flat_map(ServiceDraft::dates).collect::<Vec<_>>()));
        let services = drafts.into_iter().filter_map(|draft| problems.keep(draft.finish(today))).collect();
        let mut schema = problems.or(Self { services, today, inputs, notes })?;
        relations::relate(&mut schema, &specs, &all_specs)?;
        let mut problems = Error::default();
        for (id, (service, (_, spec))) in schema.services.iter_mut().zip(&specs.0).enumerate() {
            let files = &mut RecordFiles { db: &tables, inputs: &mut schema.inputs, db_used: &mut db_used };
            problems.keep(match spec.records {
                Some(_) => stateful::compile(service, spec)
                    .and_then(|compiled| stateful::load_records(service, spec, compiled, today, files)),
                None => plan::plan(id, service, spec, today, pack_data.partial),
            });
        }
        if let (Some(db), false) = (&sources.db, db_used) {
            let note = format!("{} has no table named after a service, such as {}.csv", db.display(), specs.0[0].0);
            schema.notes.push(note);
        }
        relations::infer_carrying(&mut schema, &specs);
        roles::assign(&mut schema);
        roles::relate_times(&mut schema);
        for (service, (_, spec)) in schema.services.iter_mut().zip(&specs.0) {
            problems.keep(dependencies::link(service, spec, today, &mut schema.notes));
        }
        topics::assign(&mut schema.services);
        problems.or(schema)
    }

    /// Reads services as they are declared, without tables: enough to validate dialogues against.
    pub fn declared(paths: &[PathBuf]) -> Result<Self> {
        Self::declared_with(paths, &[])
    }

    /// The same, including the optional bundled services that `wanted` names.
    pub(crate) fn declared_with(paths: &[PathBuf], wanted: &[String]) -> Result<Self> {
        Self::as_declared(schema_files(paths, wanted)?)
    }

    pub(crate) fn declared_in(source: Source) -> Result<Self> {
        Self::as_declared(vec![source])
    }

    fn as_declared(files: Vec<Source>) -> Result<Self> {
        let (mut inputs, mut notes) = (Vec::new(), Vec::new());
        let specs = read_specs(&files, &mut inputs, &mut notes)?;
        let declare = |(name, spec): &(crate::Str, ServiceSpec)| {
            let mut service = build::declared(name, spec)?;
            spec.records.as_ref().map(|_| stateful::compile(&mut service, spec)).transpose()?;
            Ok(service)
        };
        let mut services: Vec<_> = specs.0.iter().map(declare).collect::<Result<_>>()?;
        topics::assign(&mut services);
        Ok(Self { services, today: FIXED_DAY, inputs, notes })
    }
}

/// The files at `paths`, or the bundled files if `paths` is empty. A bundled file in `optional/` is included only if
/// `wanted` names it.
fn schema_files(paths: &[PathBuf], wanted: &[String]) -> Result<Vec<Source>> {
    let mut sources: Vec<Source> =
        paths.iter().map(|path| Source::read(path, MAX_DOCUMENT_MB)).collect::<Result<_>>()?;
    if paths.is_empty() {
        let services = BUNDLED
            .files()
            .filter(|file| io::extension(file.path()) == "yaml" && file.path() != Path::new("hints.yaml"));
        let named = wanted.iter().filter_map(|name| BUNDLED.get_file(format!("optional/{name}.yaml")));
        sources.extend(services.chain(named).map(|file| Source::bundled("schemas", file)));
        sources.sort_by(|a, b| a.path.cmp(&b.path));
    }
    Ok(sources)
}

fn read_specs(
    sources: &[Source],
    inputs: &mut Vec<Fingerprint>,
    notes: &mut Vec<String>,
) -> Result<Pairs<ServiceSpec>> {
    let mut specs = Pairs::default();
    for source in sources {
        inputs.push(source.fingerprint());
        let mut read = if matches!(source.extension().as_str(), "json" | "jsonl" | "ndjson") {
            tools::read(source, notes).unwrap_or_else(|| import::read(source))?
        } else {
            spec::read(source)?
        };
        if read.0.is_empty() || specs.0.len() + read.0.len() > MAX_SERVICES {
            return Err(source.place.error(format!("a schema must have from 1 to {MAX_SERVICES} services")));
        }
        for at in 0..read.0.len() {
            let (name, spec) = &read.0[at];
            if read.0[..at].iter().any(|(earlier, _)| earlier == name) {
                return Err(spec.place.error(format!("the service `{name}` appears twice; rename one")));
            }
            if spec.slots.0.len().max(spec.intents.0.len()) > MAX_SLOTS {
                return Err(spec
                    .place
                    .error(format!("`{name}` has more than {MAX_SLOTS} slots or intents; split the service")));
            }
            read.0[at].1.bundled_table = matches!(source.bytes, std::borrow::Cow::Borrowed(_));
        }
        specs.refine(read);
    }
    for (name, spec) in &mut specs.0 {
        spec.merge_out_of_scope();
        dependencies::supply_values(spec);
        stateful::declare_slots(name, spec)?;
    }
    Ok(specs)
}

/// The file among `tables` that is called `service` or `service_db`.
fn table_in<'a>(tables: &'a [PathBuf], service: &str) -> Result<Option<&'a PathBuf>> {
    let names = [fold(service), fold(service) + "db"];
    let named = |path: &&PathBuf| {
        let stem = io::stem(path);
        ["json", "jsonl", "csv", "tsv", "xlsx", "xls", "ods"].contains(&io::extension(path).as_str())
            && !stem.starts_with('~')
            && names.contains(&fold(&stem))
    };
    match tables.iter().filter(named).collect::<Vec<_>>()[..] {
        [first, second, ..] => Err(Error::new(format!(
            "both {} and {} are tables of `{service}`; move one away",
            first.display(),
            second.display()
        ))),
        ref found => Ok(found.first().copied()),
    }
}

fn read_table(
    service: &str,
    spec: &ServiceSpec,
    in_db: Option<&PathBuf>,
    pack_data: &PackData,
    inputs: &mut Vec<Fingerprint>,
) -> Result<RawTable> {
    let bundled =
        spec.table.as_ref().filter(|_| spec.bundled_table).and_then(|path| BUNDLED.get_file(path.file_name()?));
    let source = match (in_db, bundled, &spec.table) {
        (Some(path), ..) => Source::read(path, MAX_TABLE_MB)?,
        (None, Some(file), _) => Source::bundled("schemas", file),
        (None, None, Some(path)) => {
            Source::read(path, MAX_TABLE_MB).map_err(|e| spec.place.error(format!("the table of `{service}`: {e}")))?
        }
        (None, None, None) if let Some(entities) = pack_data.table(service) => entities,
        (None, None, None) => return Ok(RawTable::default()),
    };
    inputs.push(source.fingerprint());
    let names = |name: &str| vec![name.to_owned(), short_name(service, name).to_owned()];
    let mut wanted: Vec<Vec<String>> =
        spec.slots.0.iter().map(|(name, slot)| names(slot.column.as_deref().unwrap_or(name))).collect();
    wanted.iter_mut().for_each(Vec::dedup);
    RawTable::read(&source, &wanted)
}
