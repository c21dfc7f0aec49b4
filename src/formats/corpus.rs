//! Opens dialogues in any layout that we read, which it tells from their content.

use std::path::{Path, PathBuf};

use serde_json::Value;
use serde_json::value::RawValue;

use super::{Lines, Numbered, convlab, infer, m2m, multiwoz, sgd};
use crate::dialogue::record::Dialogue;
use crate::input::{self, MAX_DOCUMENT_MB, MAX_TABLE_MB, Source, json_error};
use crate::schema::Schema;
use crate::{Error, Place, Result};

type Stream = Box<dyn Iterator<Item = Result<Numbered>>>;

/// Dialogues in our record, from a file or a folder. JSON Lines are read one at a time.
pub struct Corpus {
    dialogues: Stream,
    /// The schema that came with them.
    pub(crate) schema: Option<Source>,
}

/// The file beside `NAME.jsonl` that is called `NAME.{kind}.json`.
pub fn sidecar(data: &Path, kind: &str) -> PathBuf {
    data.with_extension(format!("{kind}.json"))
}

/// The first of `names` that exists in the folder of `path`, or in the one above.
fn near(path: &Path, names: &[&str]) -> Option<PathBuf> {
    let folders = path.ancestors().skip(usize::from(!path.is_dir())).take(2);
    folders.flat_map(|folder| names.iter().map(|name| folder.join(name))).find(|path| path.is_file())
}

impl Corpus {
    /// Opens our records, SGD or MultiWOZ 2.2, M2M's Sim-R and Sim-M, or ConvLab-3's unified format.
    pub fn open(path: &Path) -> Result<Self> {
        if input::extension(path) == "zip" {
            let [ontology, dialogues] = input::unzip(path, ["ontology.json", "dialogues.json"])?;
            return Self::unified(&ontology, &dialogues);
        }
        let in_folder =
            |name: &str| [path.join(name), path.join("data").join(name)].into_iter().find(|path| path.is_file());
        if let Some(archive) = in_folder("data.zip") {
            return Self::open(&archive);
        }
        let files = match in_folder("ontology.json").and(in_folder("dialogues.json")) {
            Some(file) => vec![file],
            None if path.is_dir() => dialogue_files(path, 2)?,
            None => vec![path.to_owned()],
        };
        let Some(first) = files.first() else {
            return Err(Place::file(path).error("this folder has no .json or .jsonl file of dialogues"));
        };
        let beside =
            Some(sidecar(first, "schema")).filter(|path| path.is_file()).or_else(|| near(first, &["schema.json"]));
        let schema = beside.map(|path| Source::read(&path, MAX_DOCUMENT_MB)).transpose()?;
        let acts: Option<multiwoz::Acts> =
            near(first, &["dialog_acts.json"]).map(|path| Source::read(&path, MAX_TABLE_MB)?.json()).transpose()?;
        let acts = acts.unwrap_or_default();
        let first = first.clone();
        let mut raw = files
            .into_iter()
            .flat_map(|file| documents(&file).unwrap_or_else(|e| Box::new([Err(e)].into_iter())))
            .peekable();
        let shape: Value =
            raw.peek().and_then(|first| serde_json::from_slice(&first.as_ref().ok()?.1).ok()).unwrap_or_default();
        let turn = &shape["turns"][0];
        if turn.get("dialogue_acts").is_some() {
            let missing =
                || Place::file(&first).error("this is ConvLab's unified format; put its ontology.json beside it");
            let ontology = Source::read(&near(&first, &["ontology.json"]).ok_or_else(missing)?, MAX_DOCUMENT_MB)?;
            return Self::unified(&ontology, &Source::read(&first, MAX_TABLE_MB)?);
        }
        if turn.get("user_utterance").is_some() {
            let read: Vec<Numbered> = raw.map(|document| parsed(document, m2m::read)).collect::<Result<_>>()?;
            let schema = Some(infer::schema(read.iter().map(|(_, dialogue)| dialogue), &first));
            return Ok(Self { dialogues: Box::new(read.into_iter().map(Ok)), schema });
        }
        let read = move |document: Result<Document>| {
            let own = document.as_ref().ok().and_then(|(_, bytes)| serde_json::from_slice::<Dialogue>(bytes).ok());
            match own.filter(|dialogue| dialogue.format.is_some()) {
                Some(dialogue) => document.map(|(place, _)| (place, dialogue)),
                // Read as SGD, it would lose its goal in silence.
                None if document.as_ref().is_ok_and(|(_, bytes)| has_own_goal(bytes)) => parsed(document, |own| own),
                None => parsed(document, |foreign| multiwoz::complete(sgd::read(foreign), &acts)),
            }
        };
        Ok(Self { dialogues: Box::new(raw.map(read)), schema })
    }

    fn unified(ontology: &Source, dialogues: &Source) -> Result<Self> {
        let (schema, ontology) = convlab::ontology(ontology)?;
        let read = move |document| parsed(Ok(document), |foreign| convlab::read(foreign, &ontology));
        Ok(Self { dialogues: Box::new(members(dialogues)?.into_iter().map(read)), schema: Some(schema) })
    }

    /// Their services: those of `given`, or else those that came with them, or else those that they show.
    pub fn services(&mut self, given: &[PathBuf]) -> Result<Schema> {
        if !given.is_empty() {
            return Schema::declared(given);
        }
        Schema::declared_in(self.schema_source()?)
    }

    pub(crate) fn schema_source(&mut self) -> Result<Source> {
        if let Some(source) = &self.schema {
            return Ok(source.clone());
        }
        let all: Vec<Numbered> = self.by_ref().collect::<Result<_>>()?;
        let Some((first, _)) = all.first() else { return Err(Error::new("the file has no dialogues")) };
        let source = infer::schema(all.iter().map(|(_, dialogue)| dialogue), Path::new(&*first.file));
        self.dialogues = Box::new(all.into_iter().map(Ok));
        Ok(self.schema.insert(source).clone())
    }
}

impl Iterator for Corpus {
    type Item = Result<Numbered>;

    fn next(&mut self) -> Option<Self::Item> {
        self.dialogues.next()
    }
}

/// The JSON of one dialogue.
type Document = (Place, Vec<u8>);

fn parsed<T: serde::de::DeserializeOwned>(
    document: Result<Document>,
    read: impl FnOnce(T) -> Dialogue,
) -> Result<Numbered> {
    let (place, bytes) = document?;
    let foreign =
        serde_json::from_slice(&bytes).map_err(|e| json_error(&place.on(place.line + e.line().max(1) - 1), &e))?;
    let mut dialogue = read(foreign);
    dialogue.turns.iter_mut().for_each(super::tidy::normalise);
    Ok((place, dialogue))
}

fn has_own_goal(bytes: &[u8]) -> bool {
    #[derive(serde::Deserialize)]
    struct Keys {
        format: Option<u32>,
        goal: Option<serde::de::IgnoredAny>,
    }
    serde_json::from_slice(bytes).is_ok_and(|keys: Keys| keys.format.is_some() && keys.goal.is_some())
}

fn dialogue_files(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in input::list(folder)? {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let describes = ["schema", "run", "report", "dialog_acts", "ontology", "values"]
            .contains(&stem.rsplit('.').next().unwrap_or_default());
        if path.is_dir() && depth > 1 && stem != "db" {
            files.extend(dialogue_files(&path, depth - 1)?);
        } else if matches!(input::extension(&path).as_str(), "json" | "jsonl") && !describes {
            files.push(path);
        }
    }
    Ok(files)
}

/// The dialogues of a file that has one on each line, a list of them, or just one.
fn documents(path: &Path) -> Result<Box<dyn Iterator<Item = Result<Document>>>> {
    let mut lines = Lines::open(path)?;
    if lines.has_whole_lines() {
        return Ok(Box::new(std::iter::from_fn(move || {
            lines.next_line().map(|line| line.map(|(place, bytes)| (place, bytes.to_vec())))
        })));
    }
    Ok(Box::new(members(&Source::read(path, MAX_TABLE_MB)?)?.into_iter().map(Ok)))
}

fn members(source: &Source) -> Result<Vec<Document>> {
    let text = source.text()?;
    let members: serde_json::Result<Vec<&RawValue>> = if text.trim_start().starts_with('{') {
        serde_json::from_str(&text).map(|one| vec![one])
    } else {
        serde_json::from_str(&text)
    };
    let (mut line, mut counted) = (1, 0);
    let document = |member: &RawValue| {
        let start = member.get().as_ptr() as usize - text.as_ptr() as usize;
        line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        (source.place.on(line), member.get().into())
    };
    Ok(members.map_err(|e| json_error(&source.place.on(e.line()), &e))?.into_iter().map(document).collect())
}
