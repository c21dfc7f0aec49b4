//! Reads seed dialogues, repairs their spans and replaces their personal identifiers.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::align::{Repairs, repair_spans};
use super::{filter, logs};
use crate::dialogue::record::Dialogue;
use crate::formats::{Corpus, LoggedChat, SentenceFiles, read_call_log};
use crate::io::{Fingerprint, MAX_TABLE_MB, Source};
use crate::schema::{Schema, Sources};
use crate::{Error, Place, Result, Str};

/// Labelled dialogues that people wrote, and logs of real chats.
#[derive(Clone, Debug, Default)]
pub struct Seeds {
    /// The dialogues, with correct spans and made-up identifiers. [`Seeds::learn`] removes the other personal details.
    pub dialogues: Vec<Dialogue>,
    /// The chats of call logs. [`Seeds::learn`] removes them, so they never reach a prompt.
    pub(super) chats: Arc<[LoggedChat]>,
    /// The number of dialogues that were read, in any language.
    pub(crate) read: usize,
    /// The services of their schema, without tables or records.
    pub(crate) declared: Vec<crate::schema::Service>,
    /// The schema that was found beside them or inferred from them, if the user named none.
    pub(crate) schema: Option<Source>,
    /// The files that were read.
    pub inputs: Vec<Fingerprint>,
    /// Counts of what was repaired, replaced and filtered out.
    pub repairs: Repairs,
}

/// Gives a sentence of a single-turn file the service of `schema` that has its intent, unless its own service is there.
fn move_to_service(sentence: &mut Dialogue, schema: &Schema) {
    let frame = &mut sentence.turns[0].frames[0];
    let intent = frame.state.as_ref().map_or("", |state| &state.active_intent);
    let found = schema.services.iter().find(|service| service.intent(intent).is_some());
    if let Some(service) = found.filter(|_| schema.service(&frame.service).is_none()) {
        (frame.service, sentence.services) = (service.name.clone(), vec![service.name.clone()]);
    }
}

impl Seeds {
    /// Reads call logs, and files or folders in any layout that [`Corpus`] supports. The services come from the schemas
    /// of `sources`. If it has none, they are bundled, come from the seeds' own schema file, or are inferred.
    pub fn read(paths: &[PathBuf], sources: &Sources) -> Result<Self> {
        let (mut seeds, mut chats, schemas) = (Self::default(), Vec::new(), &sources.schemas);
        let (mut numbered, mut own_schemas) = (Vec::new(), Vec::new());
        for path in paths {
            if logs::is_call_log(path) {
                chats.extend(read_call_log(path)?.collect::<Result<Vec<_>>>()?);
            } else {
                let mut corpus = Corpus::open(path)?;
                let is_named = !schemas.is_empty() || !sources.services.is_empty();
                let named = (is_named && SentenceFiles::find(path)?.is_some())
                    .then(|| Schema::declared_with(schemas, &sources.services))
                    .transpose()?;
                if schemas.is_empty() && corpus.has_schema() {
                    own_schemas.push(match &named {
                        Some(schema) => Source::made(Place::file(path), "json", schema.to_json()),
                        None => corpus.schema_source()?,
                    });
                }
                let before = numbered.len();
                numbered.extend(corpus.collect::<Result<Vec<_>>>()?);
                if let Some(schema) = &named {
                    numbered[before..].iter_mut().for_each(|(_, sentence)| move_to_service(sentence, schema));
                }
                if numbered.len() == before {
                    return Err(Place::file(path).error("the file has no dialogues"));
                }
            }
            seeds.inputs.extend(
                path.is_file()
                    .then(|| Source::read(path, MAX_TABLE_MB))
                    .transpose()?
                    .map(|source| source.fingerprint()),
            );
        }
        seeds.schema = crate::formats::merge_schemas(&own_schemas)?;
        let names =
            || numbered.iter().flat_map(|(place, dialogue)| dialogue.services.iter().map(move |name| (place, name)));
        let wanted: Vec<String> = sources
            .services
            .iter()
            .cloned()
            .chain(names().map(|(_, name)| name.to_string()))
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect();
        let mut schema = Schema::declared_with(schemas, &wanted)?;
        // Seeds of a bundled service use the bundled schema, so that they get its tables and templates.
        let bundled = |own: &Source| {
            Schema::declared_in(own.clone())
                .is_ok_and(|own| own.services.iter().all(|service| schema.has_service_like(service)))
        };
        let is_open = schemas.is_empty() && !numbered.is_empty();
        let inferred = is_open && seeds.schema.is_none();
        if is_open && !seeds.schema.as_ref().is_some_and(bundled) {
            let infer = || crate::formats::infer_schema(numbered.iter().map(|(_, dialogue)| dialogue), &paths[0]);
            schema = Schema::declared_in(seeds.schema.get_or_insert_with(infer).clone())?;
            if let Some(service) = schema.services.iter().find(|service| service.policy.is_some()) {
                let problem = format!("`{}` is stateful, and seeds do not have its records and rules", service.name);
                return Err(Place::file(&paths[0]).error(format!("{problem}; name its schema with --schema")));
            }
        } else {
            seeds.schema = None;
        }
        if let Some(first) =
            chats.first().filter(|_| chats.iter().all(|chat| logs::service_of(chat, &schema.services).is_none()))
        {
            let remedy = "name the schema of its tools with --schema, or a bundled service with --service";
            return Err(first.place.error(format!("no call in this log is an intent of the schema; {remedy}")));
        }
        seeds.repairs.logged_chats = chats.len();
        seeds.chats = chats.into();
        if let Some((place, name)) = names().next().filter(|_| names().all(|(_, name)| schema.service(name).is_none()))
        {
            return Err(place.error(format!(
                "the schema has none of the seeds' services, such as `{name}`; name theirs with --schema"
            )));
        }
        seeds.dialogues = numbered.into_iter().map(|(_, dialogue)| dialogue).collect();
        for turn in seeds.dialogues.iter_mut().flat_map(|dialogue| &mut dialogue.turns) {
            repair_spans(turn, &schema, &mut seeds.repairs);
        }
        seeds.repairs.values_replaced = filter::replace_identifiers(&mut seeds.dialogues, &schema, inferred);
        if inferred {
            // An inferred schema lists the values of slots. Infer it again, so that it lists the replacements.
            let source = crate::formats::infer_schema(seeds.dialogues.iter(), &paths[0]);
            schema = Schema::declared_in(seeds.schema.insert(source).clone())?;
        }
        seeds.read = seeds.dialogues.len();
        seeds.declared = schema.services;
        Ok(seeds)
    }

    /// Whether no seeds were read.
    pub fn is_empty(&self) -> bool {
        self.read + self.repairs.logged_chats == 0
    }

    /// The names of the schema's services that the seeds use.
    pub fn services(&self) -> Vec<Str> {
        let logged: BTreeSet<usize> =
            self.chats.iter().filter_map(|chat| logs::service_of(chat, &self.declared)).collect();
        let used = |(id, name): &(usize, Str)| {
            logged.contains(id) || self.dialogues.iter().any(|dialogue| dialogue.services.contains(name))
        };
        self.declared
            .iter()
            .map(|service| service.name.clone())
            .enumerate()
            .filter(used)
            .map(|(_, name)| name)
            .collect()
    }

    /// The language that the dialogues declare. It is an error if they declare several.
    pub fn language(&self) -> Result<Option<&Str>> {
        let mut named = self.dialogues.iter().filter_map(|dialogue| dialogue.language.as_ref());
        let first = named.next();
        match named.find(|other| Some(*other) != first) {
            Some(other) => {
                Err(Error::new(format!("the seeds are in several languages, such as `{other}`; name one with --lang")))
            }
            None => Ok(first),
        }
    }
}

impl std::fmt::Display for Seeds {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Repairs { spans_mended, spans_skipped, values_replaced, details_masked, turns_masked, .. } = self.repairs;
        let Repairs { logged_chats, logged_turns, logged_turns_labelled, .. } = self.repairs;
        let count = self.read;
        if logged_chats > 0 {
            write!(
                f,
                "read {logged_chats} logged chats; user turns that could be labelled completely: {logged_turns_labelled} of {logged_turns}"
            )?;
            if count == 0 {
                return Ok(());
            }
            f.write_str("; ")?;
        }
        write!(
            f,
            "read {count} seed dialogues; spans repaired: {spans_mended}, skipped: {spans_skipped}; personal values replaced: {values_replaced}; \
             numbers and names outside slots, masked and not learned: {details_masked} in {turns_masked} turns"
        )
    }
}
