//! Rasa's NLU examples, synonyms and lookups.
//!
//! Its markup has no escapes. An example that it would misread goes into `data/nlu.json`, Rasa's
//! format with offsets.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::entities::EntityLabel;
use super::seen::SeenHashes;
use super::tokenizer::Tokenizer;
use crate::Str;
use crate::formats::export::destination::OutputPart;
use crate::formats::export::sentences::rasa::{VERSION, fits_a_line, json_example, list_blocks};
use crate::formats::export::writer::{ExportContext, Sink};
use crate::formats::sentences::{Entity, Sentence, SentenceSet, markup};
use crate::io::yaml_quoting::scalar;
use crate::random::mix_text;
use crate::schema::Type;

/// Examples are sorted by intent in batches of this many bytes.
const BATCH: usize = 8 << 20;
const MAX_FORMS: usize = 200_000;
/// The most values that a lookup gets from the dialogues.
const MAX_LOOKUP: usize = 10_000;
const OFFSETS: &str = "data/nlu.json";

/// A user's turn.
#[derive(Serialize, Deserialize)]
pub(super) struct Example {
    /// The id of its dialogue.
    pub id: Str,
    pub text: String,
    pub intent: String,
    pub annotations: Vec<Annotation>,
    /// Whether it is the only turn of its dialogue.
    pub is_sentence: bool,
}

/// A value in an example. `bytes` is its span in the record, which may not align with Rasa's tokens.
#[derive(Serialize, Deserialize)]
pub(super) struct Annotation {
    pub entity: EntityLabel,
    pub kind: Option<Type>,
    pub bytes: Range<usize>,
    pub canonical: Str,
}

/// An example whose entities lie on Rasa's tokens.
pub(super) struct Aligned {
    /// One for each annotation.
    entities: Vec<Entity>,
    /// The text with its markup, if that can hold it.
    line: Option<String>,
    hash: u64,
}

impl Aligned {
    /// It is `None` if the tokenizer drops a value or joins two of them.
    pub fn new(Example { text, annotations, .. }: &Example, tokenizer: Tokenizer) -> Option<Self> {
        let spans = tokenizer.align(text, annotations.iter().map(|value| value.bytes.clone()))?;
        let (mut hash, mut entities) = (mix_text(0, text), Vec::new());
        for (bytes, annotation) in spans.into_iter().zip(annotations) {
            let EntityLabel { name: slot, role, group } = annotation.entity.clone();
            hash = mix_text(hash, role.as_ref().unwrap_or(&slot));
            entities.push(Entity { slot, bytes, role, group, ..Entity::default() });
        }
        Some(Self { line: markup::write(text, &entities).filter(|line| fits_a_line(line)), entities, hash })
    }
}

pub(super) struct Nlu {
    yaml: Sink,
    json: Option<Sink>,
    batch: BTreeMap<String, String>,
    bytes: usize,
    seen: SeenHashes,
    /// The canonical value of each surface form, if it is always the same. Rasa applies a synonym to every entity.
    forms: BTreeMap<String, Option<Str>>,
    /// The names and categories that users said, by entity.
    lookups: BTreeMap<Str, BTreeSet<Str>>,
}

impl Nlu {
    pub fn new(job: &mut ExportContext<'_>) -> io::Result<Self> {
        let mut yaml = job.create(OutputPart::Inside("data/nlu.yml"))?;
        write!(yaml, "{VERSION}nlu:")?;
        Ok(Self {
            yaml,
            json: None,
            batch: BTreeMap::new(),
            bytes: 0,
            seen: SeenHashes::default(),
            forms: BTreeMap::new(),
            lookups: BTreeMap::new(),
        })
    }

    /// Adds `example`, and returns whether it is written. A repeated one is not.
    pub fn add(
        &mut self,
        example: &Example,
        aligned: Option<Aligned>,
        job: &mut ExportContext<'_>,
    ) -> io::Result<bool> {
        let Example { text, intent, annotations, .. } = example;
        let Some(Aligned { entities, line, hash }) = aligned else {
            job.note("a turn is no example if Rasa's tokenizer drops one of its values or joins two of them");
            return Ok(false);
        };
        for (Entity { slot, bytes, .. }, annotation) in entities.iter().zip(annotations) {
            self.add_synonym(text, bytes, annotation);
            if !example.is_sentence && matches!(annotation.kind, Some(Type::Text | Type::Category)) {
                let values = self.lookups.entry(slot.clone()).or_default();
                values.extend((values.len() < MAX_LOOKUP).then(|| text[bytes.clone()].into()));
            }
        }
        if text.trim().is_empty() || !self.seen.is_new(hash) {
            return Ok(false);
        }
        match line {
            Some(line) => {
                self.bytes += line.len();
                self.batch.entry(intent.into()).or_default().extend(["\n    - ", &line]);
            }
            None => {
                let sentence = Sentence { text: text.clone(), intent: intent.into(), entities, ..Sentence::default() };
                self.add_with_offsets(&sentence, job)?;
            }
        }
        if self.bytes > BATCH {
            self.write_batch()?;
        }
        Ok(true)
    }

    fn add_with_offsets(&mut self, sentence: &Sentence, job: &mut ExportContext<'_>) -> io::Result<()> {
        job.note(format!("an example that Rasa's markup cannot hold is in {OFFSETS}, which Rasa reads too"));
        let (mut file, prefix) = match self.json.take() {
            Some(file) => (file, ","),
            None => (job.create(OutputPart::Inside(OFFSETS))?, r#"{"rasa_nlu_data": {"common_examples": ["#),
        };
        write!(file, "{prefix}\n{}", json_example(sentence))?;
        self.json = Some(file);
        Ok(())
    }

    /// Records the words at `span` as a synonym of their value. A date or time such as "tomorrow" or "seven" depends
    /// on the dialogue, so it is a synonym only if its span was widened, for example by a clitic.
    fn add_synonym(&mut self, text: &str, span: &Range<usize>, Annotation { kind, bytes, canonical, .. }: &Annotation) {
        let value = match kind {
            Some(Type::Text | Type::Category | Type::Number) => Some(canonical.clone()),
            _ => (span.start < bytes.start || bytes.end < span.end).then(|| text[bytes.clone()].into()),
        };
        let form = text[span.clone()].to_lowercase();
        if let Some(known) = self.forms.get_mut(&form) {
            known.take_if(|known| Some(&*known) != value.as_ref());
        } else if (value.is_some() || *kind != Some(Type::Identifier)) && self.forms.len() < MAX_FORMS {
            self.forms.insert(form, value);
        }
    }

    fn write_batch(&mut self) -> io::Result<()> {
        self.bytes = 0;
        let mut blocks = std::mem::take(&mut self.batch).into_iter();
        blocks
            .try_for_each(|(intent, lines)| write!(self.yaml, "\n- intent: {}\n  examples: |{lines}", scalar(&intent)))
    }

    /// Completes the files. The synonyms, lookups and regexes are the `given` ones, and those that the examples show.
    pub fn finish(mut self, given: &SentenceSet, job: &mut ExportContext<'_>) -> io::Result<()> {
        self.write_batch()?;
        let mut lists = SentenceSet { responses: Default::default(), ..given.clone() };
        let listed: BTreeSet<String> = given.synonyms.values().flatten().map(|form| form.to_lowercase()).collect();
        for (form, value) in self.forms.iter().filter(|(form, _)| fits_a_line(form) && !listed.contains(*form)) {
            if let Some(value) = value.as_ref().filter(|value| value.to_lowercase() != *form) {
                lists.synonyms.entry(value.clone()).or_default().push(form.into());
            }
        }
        for (entity, values) in self.lookups {
            lists.lookups.entry(entity).or_default().extend(values.into_iter().filter(|value| fits_a_line(value)));
        }
        lists.lookups.retain(|_, values| !values.is_empty());
        write!(self.yaml, "\n{}", list_blocks(&lists))?;
        self.yaml.flush()?;
        match self.json {
            Some(mut file) => file.write_all(b"\n]}}\n").and_then(|()| file.flush()),
            None => job.destination.retire(OFFSETS).map(drop).map_err(io::Error::other),
        }
    }
}
