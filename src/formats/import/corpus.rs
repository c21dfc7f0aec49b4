//! Opens dialogues in any supported format. The format is detected from the content.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use serde_json::Value;
use serde_json::value::RawValue;

use super::data_files::data_files;
use super::jsonl::{Document, JsonLines};
use super::sentences::{SentenceFiles, unknown_format};
use super::stream::{DialogueStream, Numbered, parse};
use super::{convlab, infer_schema, m2m, multiwoz, sgd};
use crate::dialogue::record::Dialogue;
use crate::formats::sidecars::{self, merge_schemas, name_of, sidecar};
use crate::io::{self, MAX_DOCUMENT_MB, MAX_TABLE_MB, Source, json_error};
use crate::schema::Schema;
use crate::{Error, ErrorKind, Place, Result};

/// An iterator over the dialogues of a file or a folder, converted to our record. JSON Lines are streamed.
pub struct Corpus {
    pub(crate) dialogues: DialogueStream,
    /// The schema that is stored with the dialogues. For a folder, the schemas of all its files are merged.
    pub(crate) schema: Option<Source>,
    /// The error, if the stored schemas cannot be merged.
    conflict: Option<Error>,
    /// The path of the dialogues, if they can be read a second time.
    path: Option<PathBuf>,
}

/// How to treat the labels of dialogues in SGD's layout.
pub(crate) enum ReadMode {
    /// Missing acts are inferred and idle frames are dropped, as our record requires.
    Record,
    /// Missing acts are inferred, and every frame is kept.
    Gold,
    /// The labels stay as they are written. The function is called with the JSON of each dialogue.
    Predictions(JsonInspector),
}

type JsonInspector = Box<dyn Fn(&[u8]) + Send + Sync>;

/// The first of `names` that exists in the folder of `path`, or in the one above.
fn find_nearby(path: &Path, names: &[&str]) -> Option<PathBuf> {
    let folders = path.ancestors().skip(usize::from(!path.is_dir())).take(2);
    folders.flat_map(|folder| names.iter().map(|name| folder.join(name))).find(|path| path.is_file())
}

impl Corpus {
    /// Opens our records, SGD or MultiWOZ 2.2, M2M's Sim-R and Sim-M, or ConvLab-3's unified format. The
    /// sentences of a Rasa, CoNLL or MASSIVE file or of a spreadsheet become dialogues of one turn.
    pub fn open(path: &Path) -> Result<Self> {
        Self::open_as(path, ReadMode::Record)
    }

    pub(crate) fn open_as(path: &Path, mode: ReadMode) -> Result<Self> {
        if let Some(files) = SentenceFiles::find(path)? {
            return Self::of_sentences(&files, path, &mode);
        }
        let files = data_files(path)?;
        files.iter().for_each(|file| sidecars::record(file));
        let mut corpus = match files.first() {
            None => return Err(unknown_format(&Place::file(path))),
            Some(sheet) if io::is_sheet(sheet) => {
                let remedy = "sentences need the columns `text` and `intent`, and dialogues need `convert --to jsonl`";
                return Err(Place::file(path).error(format!("this sheet cannot be read here; {remedy}")));
            }
            Some(archive) if io::extension(archive) == "zip" => {
                let [ontology, dialogues] = io::unzip(archive, ["ontology.json", "dialogues.json"])?;
                Self::unified(&ontology, dialogues)?
            }
            Some(_) => Self::of_files(files, mode)?,
        };
        corpus.path = (path.is_file() || path.is_dir()).then(|| path.into());
        Ok(corpus)
    }

    fn new(dialogues: DialogueStream, schema: Option<Source>) -> Self {
        Self { dialogues, schema, conflict: None, path: None }
    }

    fn of_sentences(files: &SentenceFiles, path: &Path, mode: &ReadMode) -> Result<Self> {
        let (set, places) = files.read()?;
        let dialogues = set.dialogues();
        if let ReadMode::Predictions(inspect) = mode {
            dialogues.iter().for_each(|it| inspect(&serde_json::to_vec(it).expect("a record is plain data")));
        }
        let schema = infer_schema::infer_schema(dialogues.iter(), path);
        Ok(Self::new(DialogueStream::of(places.into_iter().zip(dialogues).map(Ok)), Some(schema)))
    }

    fn of_files(files: Vec<PathBuf>, mode: ReadMode) -> Result<Self> {
        let (first, schema) = (files[0].clone(), schema_of(&files));
        let acts: Option<multiwoz::Acts> = find_nearby(&first, &["dialog_acts.json"])
            .map(|path| Source::read(&path, MAX_TABLE_MB)?.json())
            .transpose()?;
        let acts = acts.unwrap_or_default();
        let mut raw = files
            .into_iter()
            .flat_map(|file| documents(&file).unwrap_or_else(|e| Box::new([Err(e)].into_iter())))
            .peekable();
        let shape: Value =
            raw.peek().and_then(|first| serde_json::from_slice(&first.as_ref().ok()?.1).ok()).unwrap_or_default();
        if shape.is_object() && ["turns", "dialogue_id"].iter().all(|key| shape.get(key).is_none()) {
            return Err(unknown_format(&Place::file(&first)));
        }
        let turn = &shape["turns"][0];
        if turn.get("dialogue_acts").is_some() {
            let missing =
                || Place::file(&first).error("this is ConvLab's unified format; put its ontology.json beside it");
            let ontology =
                Source::read(&find_nearby(&first, &["ontology.json"]).ok_or_else(missing)?, MAX_DOCUMENT_MB)?;
            return Self::unified(&ontology, Source::read(&first, MAX_TABLE_MB)?);
        }
        if turn.get("user_utterance").is_some() {
            let read: Vec<Numbered> =
                DialogueStream::new(raw, |place, json| Ok(normalized(m2m::read(parse(place, json)?))))
                    .collect::<Result<_>>()?;
            let schema = Some(infer_schema::infer_schema(read.iter().map(|(_, dialogue)| dialogue), &first));
            return Ok(Self::new(DialogueStream::of(read.into_iter().map(Ok)), schema));
        }
        let read = move |place: &Place, json: &[u8]| {
            if let ReadMode::Predictions(inspect) = &mode {
                inspect(json);
            }
            // Reading a damaged record of ours as SGD would silently drop its goal, so its error is reported.
            let own = has_format_key(json).then(|| parse::<Dialogue>(place, json));
            match own.filter(|own| own.as_ref().map_or_else(|_| has_own_goal(json), |own| own.format.is_some())) {
                Some(own) if matches!(mode, ReadMode::Record) => own,
                // Gold and predictions are compared, so their text must be in one form, whatever their layout.
                Some(own) => own.map(normalized),
                None => Ok(normalized(match (sgd::read(parse(place, json)?), &mode) {
                    (foreign, ReadMode::Predictions(_)) => foreign,
                    (foreign, _) => multiwoz::complete(foreign, &acts, matches!(mode, ReadMode::Gold)),
                })),
            }
        };
        let conflict = schema.as_ref().err().cloned();
        Ok(Self { conflict, ..Self::new(DialogueStream::new(raw, read), schema.unwrap_or_default()) })
    }

    fn unified(ontology: &Source, dialogues: Source) -> Result<Self> {
        let (schema, ontology) = convlab::ontology(ontology)?;
        let read = move |place: &Place, json: &[u8]| Ok(normalized(convlab::read(parse(place, json)?, &ontology)));
        Ok(Self::new(DialogueStream::new(list_items(dialogues)?.map(Ok), read), Some(schema)))
    }

    /// Whether a schema is stored with the dialogues.
    pub(crate) fn has_schema(&self) -> bool {
        self.schema.is_some() || self.conflict.is_some()
    }

    /// The schema of the dialogues: the `given` files, or else the stored schema, or else one inferred from the
    /// dialogues.
    pub fn services(&mut self, given: &[PathBuf]) -> Result<Schema> {
        if given.is_empty() {
            return Schema::declared_in(self.schema_source()?);
        }
        match self.dialogues.peek().filter(|first| first.goal.is_some()) {
            None => Schema::declared(given),
            Some(dialogue) => {
                let today = dialogue.today.as_deref().and_then(crate::schema::date);
                let sources = crate::schema::Sources { schemas: given.to_vec(), today, ..Default::default() };
                let stored = self.schema.clone().and_then(|source| Schema::declared_in(source).ok());
                Schema::as_generated(&sources, stored.as_ref(), None)
            }
        }
    }

    pub(crate) fn schema_source(&mut self) -> Result<Source> {
        if let Some(source) = &self.schema {
            return Ok(source.clone());
        }
        if let Some(conflict) = &self.conflict {
            return Err(conflict.clone());
        }
        let source = match &self.path {
            Some(path) => inferred(Self::open(path)?)?,
            None => {
                let all: Vec<Result<Numbered>> = self.by_ref().collect();
                self.dialogues = DialogueStream::of(all.clone().into_iter());
                inferred(all.into_iter())?
            }
        };
        Ok(self.schema.insert(source).clone())
    }
}

/// The lines of a file of records, or the sentences of a single-turn file together with their inferred schema.
pub(crate) fn records(path: &Path) -> Result<(DialogueStream, Option<Source>)> {
    Ok(match SentenceFiles::find(path)? {
        Some(files) => Corpus::of_sentences(&files, path, &ReadMode::Record).map(|it| (it.dialogues, it.schema))?,
        None => {
            let mut lines = JsonLines::open(path)?.peekable();
            if let Some(Ok((place, _))) = lines.next_if(|first| first.as_ref().is_ok_and(|(_, it)| it[0] == b'[')) {
                let remedy = "convert it to JSON Lines with `dialogen convert --to jsonl`";
                let error = place.error(format!("this is one JSON list; {remedy}"));
                return Ok((DialogueStream::of([Err(error)].into_iter()), None));
            }
            (DialogueStream::new(lines, parse), None)
        }
    })
}

/// Infers a schema from `dialogues`.
fn inferred(mut dialogues: impl Iterator<Item = Result<Numbered>>) -> Result<Source> {
    let (place, first) =
        dialogues.next().ok_or_else(|| Error::of(ErrorKind::InvalidInput, "the file has no dialogues"))??;
    let mut problems = Error::default();
    let rest = dialogues.map_while(|read| Some(problems.keep(read)?.1));
    let source = infer_schema::infer_schema([first].into_iter().chain(rest), Path::new(&*place.file));
    problems.or(source)
}

/// Merges the schemas stored with `files`. If only some files have one, the missing services are inferred from the
/// other files.
fn schema_of(files: &[PathBuf]) -> Result<Option<Source>> {
    let (mut schemas, mut bare) = (Vec::<Source>::new(), Vec::new());
    for file in files {
        match Some(sidecar(file, "schema"))
            .filter(|path| path.is_file())
            .or_else(|| find_nearby(file, &["schema.json"]))
        {
            Some(path) if schemas.iter().any(|known| known.path == path) => {}
            Some(path) => schemas.push(Source::read(&path, MAX_DOCUMENT_MB)?),
            None => bare.push(file),
        }
    }
    let Some(declared) = merge_schemas(&schemas)? else { return Ok(None) };
    // A file that cannot be read is reported later, when its dialogues are needed.
    let Ok(inferred_schema) = inferred(bare.into_iter().filter_map(|file| Corpus::open(file).ok()).flatten()) else {
        return Ok(Some(declared));
    };
    let (known, mut services) = (Schema::declared_in(declared.clone())?, inferred_schema.json::<Vec<Value>>()?);
    services.retain(|service| {
        name_of(service).is_some_and(|name| known.service(name).is_none()) && service["intents"].get(0).is_some()
    });
    merge_schemas(&[declared, Source::made(inferred_schema.place, "json", Value::from(services).to_string())])
}

impl Iterator for Corpus {
    type Item = Result<Numbered>;

    fn next(&mut self) -> Option<Self::Item> {
        self.dialogues.next()
    }
}

fn normalized(mut dialogue: Dialogue) -> Dialogue {
    dialogue.turns.iter_mut().for_each(super::normalize::normalize);
    dialogue
}

/// False if `json` cannot be a record of ours. This saves parsing another corpus twice.
fn has_format_key(json: &[u8]) -> bool {
    memchr::memmem::find(json, b"\"format\"").is_some()
}

fn has_own_goal(bytes: &[u8]) -> bool {
    #[derive(serde::Deserialize)]
    struct Keys {
        format: Option<u32>,
        goal: Option<serde::de::IgnoredAny>,
    }
    serde_json::from_slice(bytes).is_ok_and(|keys: Keys| keys.format.is_some() && keys.goal.is_some())
}

/// The dialogues of a file that has one on each line, a list of them, or just one.
fn documents(path: &Path) -> Result<Box<dyn Iterator<Item = Result<Document>>>> {
    let mut lines = JsonLines::open(path)?.peekable();
    let is_whole = |(_, line): &Document| line.starts_with(b"{") && (line.ends_with(b"}") || line.len() > 100);
    // A line that is too long may be a whole list.
    let is_lines = lines.peek().is_none_or(|first| first.as_ref().is_ok_and(is_whole));
    if is_lines || path == Path::new("-") {
        return Ok(Box::new(lines));
    }
    Ok(Box::new(list_items(Source::read(path, MAX_TABLE_MB)?)?.map(Ok)))
}

/// The items of a JSON list, or a single object. Each is copied only when it is needed.
fn list_items(source: Source) -> Result<impl Iterator<Item = Document>> {
    let bytes = match source.text()? {
        Cow::Owned(decoded) => decoded.into_bytes(),
        Cow::Borrowed(_) => source.bytes.into_owned(),
    };
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let list_items: serde_json::Result<Vec<&RawValue>> = if json.trim_ascii_start().starts_with(b"{") {
        serde_json::from_slice(json).map(|one| vec![one])
    } else {
        serde_json::from_slice(json)
    };
    let (place, mut line, mut counted) = (source.place, 1, 0);
    let locate = |member: &RawValue| {
        let start = member.get().as_ptr() as usize - bytes.as_ptr() as usize;
        line += bytes[std::mem::replace(&mut counted, start)..start].iter().filter(|&&byte| byte == b'\n').count();
        (line, start..start + member.get().len())
    };
    let located: Vec<_> =
        list_items.map_err(|e| json_error(&place.on(e.line()), &e))?.into_iter().map(locate).collect();
    Ok(located.into_iter().map(move |(line, range)| (place.on(line), bytes[range].to_vec())))
}
