//! Reads the seeds, and the user's kinds and lists of values.

use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};
use icu_locale_core::Locale;
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::kinds::{KINDS, SlotKind, kind_names};
use super::technique::Technique;
use crate::error::suggest;
use crate::formats::{Sentence, SentenceSet};
use crate::io::{self, MAX_TABLE_MB, MAX_TEXT, SheetReader, Source, fold, tidy};
use crate::nlg::language_tag;
use crate::text::Casing;
use crate::{Error, Place, Result, Str};

/// What to augment, and how.
#[derive(Clone, Debug, Default, Serialize)]
pub struct AugmentSettings {
    /// The labelled sentences.
    pub file: PathBuf,
    /// Their language. The default is the one that the file states.
    pub language: Option<String>,
    /// Lists of values. Each is a text file that is named after its slot, a spreadsheet with a column for each slot, or a
    /// folder of such files.
    pub values: Vec<PathBuf>,
    /// Slots, each with the name of its kind. These replace the kinds that would be recognised.
    pub kinds: Vec<(String, String)>,
    /// The techniques that are not used.
    pub skip: Vec<Technique>,
    /// The random seed.
    pub seed: u64,
}

/// The inputs of a run.
pub(crate) struct Seeds {
    /// The file, with only the sentences that are augmented. They are ordered by intent.
    pub set: SentenceSet,
    /// The keys of all sentences of the file. No new sentence may have one of them.
    pub(super) known: HashSet<String>,
    pub language: Str,
    pub(super) locale: Locale,
    pub(super) casing: Casing,
    pub(super) kinds: HashMap<Str, &'static SlotKind>,
    /// The values that the user lists for each slot.
    pub(super) values: HashMap<Str, IndexSet<Str>>,
    /// The canonical value of each synonym.
    canonical: HashMap<Str, Str>,
    pub notes: Vec<String>,
}

/// The key of a sentence. Sentences that differ only in case, spaces or punctuation have the same key.
pub(super) fn sentence_key(text: &str) -> String {
    fold(&text.replace(|c| crate::text::ends_sentence(c) || matches!(c, '¿' | '¡'), ""))
}

/// Whether two sentences have the same intent.
pub(super) fn same_intent(a: &Sentence, b: &Sentence) -> bool {
    a.intent == b.intent && a.service == b.service
}

/// Orders `sentences` by intent, and keeps the order in which the intents first occur.
pub(super) fn grouped_by_intent(sentences: impl Iterator<Item = Sentence>) -> Vec<Sentence> {
    let mut groups: IndexMap<(Option<Str>, Str), Vec<Sentence>> = IndexMap::new();
    sentences.for_each(|it| groups.entry((it.service.clone(), it.intent.clone())).or_default().push(it));
    groups.into_values().flatten().collect()
}

impl Seeds {
    pub fn read(settings: &AugmentSettings) -> Result<Self> {
        let mut set = SentenceSet::read(&settings.file)?;
        let known = set.sentences.iter().map(|sentence| sentence_key(&sentence.text)).collect();
        let mut notes = Vec::new();
        let language = select_language(&mut set.sentences, settings, &mut notes)?;
        select_training_set(&mut set.sentences, &mut notes);
        let with_language = |sentence| Sentence { language: Some(language.clone()), ..sentence };
        set.sentences = grouped_by_intent(set.sentences.into_iter().map(with_language));

        let slots = SlotNames::of(&set.sentences);
        let mut values: HashMap<Str, IndexSet<Str>> = HashMap::default();
        for (name, listed) in &set.lookups {
            match slots.find(name) {
                Ok(slot) => values.entry(slot).or_default().extend(listed.iter().cloned()),
                Err(why) => notes.push(format!("the lookup `{name}` is not used, because {why}")),
            }
        }
        settings.values.iter().try_for_each(|path| read_values(path, &slots, &mut values))?;
        let kind = |(slot, kind): &(String, String)| {
            let unknown = || format!("`{kind}` is not a kind of value; {}", suggest(kind, kind_names()));
            let kind = KINDS.kinds.iter().find(|known| fold(&known.name) == fold(kind)).ok_or_else(unknown);
            slots.find(slot).and_then(|slot| Ok((slot, kind?))).map_err(Error::new)
        };
        let forms =
            set.synonyms.iter().flat_map(|(value, forms)| forms.iter().map(|form| (form.clone(), value.clone())));
        Ok(Self {
            kinds: settings.kinds.iter().map(kind).collect::<Result<_>>()?,
            canonical: forms.collect(),
            locale: language.parse().unwrap_or(Locale::UNKNOWN),
            casing: Casing::new(&language),
            set,
            known,
            language,
            values,
            notes,
        })
    }

    /// The canonical value of which `form` is a synonym.
    pub(super) fn canonical(&self, form: &str) -> Option<&Str> {
        self.canonical.get(form)
    }
}

/// Returns the language of the run, and removes the sentences of other languages if there are any in that one.
fn select_language(sentences: &mut Vec<Sentence>, settings: &AugmentSettings, notes: &mut Vec<String>) -> Result<Str> {
    let stated: IndexSet<Str> = sentences.iter().filter_map(|sentence| sentence.language.clone()).collect();
    let (place, listed) = (Place::file(&settings.file), Vec::from_iter(stated.iter().map(Str::as_str)).join(", "));
    let tag = match (&settings.language, stated.first()) {
        (Some(tag), _) => tag.as_str(),
        (None, Some(tag)) if stated.len() == 1 => tag,
        (None, Some(_)) => {
            return Err(place.error(format!("this has several languages ({listed}); choose one with --lang")));
        }
        (None, None) => return Err(place.error("this does not state its language; name it, as in --lang sw")),
    };
    let language = language_tag(tag).map_err(Error::new)?;
    let is_related = |tag: &Str| tag.split('-').next() == language.split('-').next();
    let is_wanted = |tag: &Str| if stated.contains(&language) { *tag == language } else { is_related(tag) };
    if stated.len() > 1 {
        if !stated.iter().any(is_wanted) {
            return Err(place.error(format!("no sentence is in `{language}`; use one of {listed}")));
        }
        sentences.retain(|sentence| sentence.language.as_ref().is_none_or(is_wanted));
        notes.push(format!("only the sentences in `{language}` are used"));
    }
    Ok(language)
}

/// Keeps only the training set of a file that has several partitions, so that no test sentence leaks into the output.
fn select_training_set(sentences: &mut Vec<Sentence>, notes: &mut Vec<String>) {
    let is_training = |sentence: &Sentence| sentence.metadata.get("partition").map(|partition| partition == "train");
    let held_out = sentences.iter().filter(|sentence| is_training(sentence) == Some(false)).count();
    if held_out > 0 && held_out < sentences.len() {
        sentences.retain(|sentence| is_training(sentence) != Some(false));
        notes.push(format!("only the training set is used; sentences of other partitions: {held_out}"));
    }
}

/// The slots that the seeds use.
struct SlotNames(IndexSet<Str>);

impl SlotNames {
    fn of(sentences: &[Sentence]) -> Self {
        Self(sentences.iter().flat_map(|sentence| &sentence.entities).map(|entity| entity.slot.clone()).collect())
    }

    /// The slot that the user calls `name`, in any case.
    fn find(&self, name: &str) -> Result<Str, String> {
        let slot = self.0.get(name).or_else(|| self.0.iter().find(|slot| fold(slot) == fold(name)));
        slot.cloned().ok_or_else(|| format!("no example has the slot `{name}`; {}", suggest(name, &self.0)))
    }
}

/// Adds the values in the file or folder `path` to `values`.
fn read_values(path: &Path, slots: &SlotNames, values: &mut HashMap<Str, IndexSet<Str>>) -> Result<()> {
    if path.is_dir() {
        let files: Vec<PathBuf> = io::list_files(path)?.into_iter().filter(|file| !file.is_dir()).collect();
        if files.is_empty() {
            return Err(Place::file(path).error("this folder has no files; add one for each slot, such as city.txt"));
        }
        return files.iter().try_for_each(|file| read_values(file, slots, values));
    }
    let source = Source::read(path, MAX_TABLE_MB)?;
    let mut count = 0;
    let mut add = |slot: &Str, line: usize, cell: &str| {
        let value = tidy(cell);
        if value.chars().count() > MAX_TEXT {
            return Err(source
                .place
                .on(line)
                .error(format!("this value has more than {MAX_TEXT} characters; shorten it")));
        }
        if !value.is_empty() {
            count += 1;
            values.entry(slot.clone()).or_default().insert(value);
        }
        Ok(())
    };
    if io::is_sheet(path) {
        let names: Vec<String> = slots.0.iter().map(Str::to_string).collect();
        let sheet = SheetReader::open(&source, &names)?;
        let columns: Vec<Option<usize>> = names.chunks(1).map(|name| sheet.column(name)).collect::<Result<_>>()?;
        sheet.rows(|line, cells| {
            let mut filled =
                slots.0.iter().zip(&columns).filter_map(|(slot, column)| Some((slot, cells.get((*column)?)?)));
            filled.try_for_each(|(slot, cell)| add(slot, line, io::unguarded(cell)))
        })?;
    } else if matches!(source.extension().as_str(), "txt" | "") {
        let name = crate::io::stem(path);
        let slot =
            slots.find(&name).map_err(|why| source.place.error(format!("name this file after its slot: {why}")))?;
        let text = source.text()?;
        text.lines().flat_map(|line| line.split('\r')).zip(1..).try_for_each(|(cell, line)| add(&slot, line, cell))?;
    } else {
        return Err(source.place.error(
            "values must be in a .txt file that is named after their slot, or in a spreadsheet with a column for each slot",
        ));
    }
    if count == 0 { Err(source.place.error("the file has no values; write one on each line")) } else { Ok(()) }
}
