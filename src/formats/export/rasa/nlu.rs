//! Rasa's NLU examples and synonyms.
//!
//! Its markup has no escapes. An example that it would misread goes into `data/nlu.json`, Rasa's
//! format with offsets.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::domain::Entity;
use super::tokenizer::Tokenizer;
use super::yaml::{SeenHashes, VERSION};
use crate::Str;
use crate::formats::export::destination::OutputPart;
use crate::formats::export::writer::{ExportContext, Sink};
use crate::io::yaml_quoting::quoted;
use crate::random::mix_text;
use crate::schema::Type;
use crate::text::code_points;

/// Examples are sorted by intent in batches of this many bytes.
const BATCH: usize = 8 << 20;
const MAX_FORMS: usize = 200_000;
const OFFSETS: &str = "data/nlu.json";

/// A user's turn.
#[derive(Serialize, Deserialize)]
pub(super) struct Example {
    pub text: String,
    pub intent: String,
    pub annotations: Vec<Annotation>,
}

/// A value in an example. `bytes` is its span in the record, which may not align with Rasa's tokens.
#[derive(Serialize, Deserialize)]
pub(super) struct Annotation {
    pub entity: Entity,
    pub kind: Option<Type>,
    pub bytes: Range<usize>,
    pub canonical: Str,
}

pub(super) struct Nlu {
    tokenizer: Tokenizer,
    yaml: Sink,
    json: Option<Sink>,
    batch: BTreeMap<String, String>,
    bytes: usize,
    seen: SeenHashes,
    /// The canonical value of each surface form, if it is always the same. Rasa applies a synonym to every entity.
    forms: BTreeMap<String, Option<Str>>,
}

/// Whether Rasa reads `text` unchanged from a line of a YAML block.
fn fits_a_line(text: &str) -> bool {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\\' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    text.trim() == text && !text.contains(is_unsafe) && !text.contains("${")
}

/// The text with its entities marked at `spans`, if Rasa would read that back.
fn marked(Example { text, annotations, .. }: &Example, spans: &[Range<usize>]) -> Option<String> {
    let (mut line, mut at) = (String::new(), 0);
    for (span, Annotation { entity, .. }) in spans.iter().zip(annotations) {
        let (before, words) = (&text[at..span.start], &text[span.clone()]);
        if before.rfind('[') > before.rfind(']') || before.ends_with(']') || words.contains(['[', ']']) {
            return None;
        }
        line += &match &entity.role {
            Some(role) => format!(r#"{before}[{words}]{{"entity": "{}", "role": "{role}"}}"#, entity.name),
            None => format!("{before}[{words}]({})", entity.name),
        };
        at = span.end;
    }
    (fits_a_line(text) && !["](", "]{", "]["].iter().any(|markup| text.contains(markup))).then(|| line + &text[at..])
}

impl Nlu {
    pub fn new(tokenizer: Tokenizer, job: &mut ExportContext<'_>) -> io::Result<Self> {
        let mut yaml = job.create(OutputPart::Inside("data/nlu.yml"))?;
        write!(yaml, "{VERSION}nlu:")?;
        Ok(Self {
            tokenizer,
            yaml,
            json: None,
            batch: BTreeMap::new(),
            bytes: 0,
            seen: SeenHashes::default(),
            forms: BTreeMap::new(),
        })
    }

    pub fn add(&mut self, example: &Example, job: &mut ExportContext<'_>) -> io::Result<()> {
        let Example { text, intent, annotations } = example;
        let Some(spans) = self.tokenizer.align(text, annotations.iter().map(|value| value.bytes.clone())) else {
            job.note("a turn is no example if Rasa's tokenizer drops one of its values or joins two of them");
            return Ok(());
        };
        let mut hash = mix_text(0, text);
        for (span, annotation @ Annotation { entity, .. }) in spans.iter().zip(annotations) {
            self.add_synonym(text, span, annotation);
            hash = mix_text(hash, entity.role.as_ref().unwrap_or(&entity.name));
        }
        if text.trim().is_empty() || !self.seen.is_new(hash) {
            return Ok(());
        }
        let Some(line) = marked(example, &spans) else {
            return self.add_with_offsets(example, &spans, job);
        };
        self.bytes += line.len();
        self.batch.entry(intent.into()).or_default().extend(["\n    - ", &line]);
        if self.bytes > BATCH { self.write_batch() } else { Ok(()) }
    }

    fn add_with_offsets(
        &mut self,
        example: &Example,
        spans: &[Range<usize>],
        job: &mut ExportContext<'_>,
    ) -> io::Result<()> {
        let Example { text, intent, annotations } = example;
        job.note(format!("an example that Rasa's markup cannot hold is in {OFFSETS}, which Rasa reads too"));
        let entities = spans.iter().zip(annotations).map(|(span, Annotation { entity, .. })| {
            let (range, value) = (code_points(text, span), &text[span.clone()]);
            let mut written = json!({"start": range.start, "end": range.end, "value": value, "entity": entity.name});
            entity.role.iter().for_each(|role| written["role"] = role.as_str().into());
            written
        });
        let (mut file, prefix) = match self.json.take() {
            Some(file) => (file, ","),
            None => (job.create(OutputPart::Inside(OFFSETS))?, r#"{"rasa_nlu_data": {"common_examples": ["#),
        };
        write!(
            file,
            "{prefix}\n{}",
            json!({"text": text, "intent": intent, "entities": entities.collect::<Vec<_>>()})
        )?;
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
            .try_for_each(|(intent, lines)| write!(self.yaml, "\n- intent: {}\n  examples: |{lines}", quoted(&intent)))
    }

    pub fn finish(mut self, job: &mut ExportContext<'_>) -> io::Result<()> {
        self.write_batch()?;
        let mut synonyms: BTreeMap<&Str, String> = BTreeMap::new();
        for (form, value) in &self.forms {
            if let Some(value) = value.as_ref().filter(|value| value.to_lowercase() != *form && fits_a_line(form)) {
                synonyms.entry(value).or_default().extend(["\n    - ", form]);
            }
        }
        for (value, lines) in synonyms {
            write!(self.yaml, "\n- synonym: {}\n  examples: |{lines}", quoted(value))?;
        }
        writeln!(self.yaml)?;
        self.yaml.flush()?;
        match self.json {
            Some(mut file) => file.write_all(b"\n]}}\n").and_then(|()| file.flush()),
            None => job.destination.retire(OFFSETS).map(drop).map_err(io::Error::other),
        }
    }
}
