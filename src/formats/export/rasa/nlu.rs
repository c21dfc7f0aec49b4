//! Rasa's NLU examples and synonyms.
//!
//! Its markup has no escapes. An example that it would misread goes into `data/nlu.json`, Rasa's
//! format with offsets.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde_json::json;

use super::domain::Entity;
use super::{Seen, VERSION, quoted};
use crate::Str;
use crate::formats::export::labels::Mention;
use crate::formats::export::{Job, Part, Sink};
use crate::random::mix_text;
use crate::schema::Type;
use crate::text::code_points;

/// Examples are sorted by intent in batches of this many bytes.
const BATCH: usize = 8 << 20;
const MAX_FORMS: usize = 200_000;
const OFFSETS: &str = "data/nlu.json";

pub(super) struct Nlu {
    yaml: Sink,
    json: Option<Sink>,
    waiting: BTreeMap<String, String>,
    bytes: usize,
    seen: Seen,
    /// What each form stands for, if that is always the same. Rasa applies a synonym to every entity.
    forms: BTreeMap<String, Option<Str>>,
}

/// Whether Rasa reads `text` from a line of a block as it is.
fn fits_a_line(text: &str) -> bool {
    let odd =
        |c: char| c.is_control() || matches!(c, '\\' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    text.trim() == text && !text.contains(odd) && !text.contains("${")
}

/// `text` with its entities marked, if Rasa would read that back.
fn marked(text: &str, mentions: &[Mention<'_>], entities: &[Entity]) -> Option<String> {
    let (mut line, mut at) = (String::new(), 0);
    for (mention, entity) in mentions.iter().zip(entities) {
        let (before, words) = (&text[at..mention.bytes.start], &text[mention.bytes.clone()]);
        if before.rfind('[') > before.rfind(']') || before.ends_with(']') || words.contains(['[', ']']) {
            return None;
        }
        line += &match &entity.role {
            Some(role) => format!(r#"{before}[{words}]{{"entity": "{}", "role": "{role}"}}"#, entity.name),
            None => format!("{before}[{words}]({})", entity.name),
        };
        at = mention.bytes.end;
    }
    (fits_a_line(text) && !["](", "]{", "]["].iter().any(|markup| text.contains(markup))).then(|| line + &text[at..])
}

impl Nlu {
    pub fn new(job: &mut Job<'_>) -> io::Result<Self> {
        let mut yaml = job.create(Part::Inside("data/nlu.yml"))?;
        write!(yaml, "{VERSION}nlu:")?;
        Ok(Self { yaml, json: None, waiting: BTreeMap::new(), bytes: 0, seen: Seen::default(), forms: BTreeMap::new() })
    }

    pub fn add(
        &mut self,
        text: &str,
        intent: &str,
        mentions: &[Mention<'_>],
        entities: &[Entity],
        job: &mut Job<'_>,
    ) -> io::Result<()> {
        mentions.iter().for_each(|mention| self.learn(text, mention, job));
        let hash =
            mentions.iter().fold(mix_text(mix_text(0, intent), text), |hash, mention| mix_text(hash, mention.slot));
        if text.trim().is_empty() || !self.seen.is_new(hash) {
            return Ok(());
        }
        let Some(line) = marked(text, mentions, entities) else {
            return self.add_with_offsets(text, intent, mentions, entities, job);
        };
        self.bytes += line.len();
        self.waiting.entry(intent.into()).or_default().extend(["\n    - ", &line]);
        if self.bytes > BATCH { self.write_waiting() } else { Ok(()) }
    }

    fn add_with_offsets(
        &mut self,
        text: &str,
        intent: &str,
        mentions: &[Mention<'_>],
        entities: &[Entity],
        job: &mut Job<'_>,
    ) -> io::Result<()> {
        job.note(format!("an example that Rasa's markup cannot hold is in {OFFSETS}, which Rasa reads too"));
        let entities = mentions.iter().zip(entities).map(|(mention, entity)| {
            let (range, value) = (code_points(text, &mention.bytes), &text[mention.bytes.clone()]);
            let mut written = json!({"start": range.start, "end": range.end, "value": value, "entity": entity.name});
            entity.role.iter().for_each(|role| written["role"] = role.as_str().into());
            written
        });
        let (mut file, lead) = match self.json.take() {
            Some(file) => (file, ","),
            None => (job.create(Part::Inside(OFFSETS))?, r#"{"rasa_nlu_data": {"common_examples": ["#),
        };
        write!(file, "{lead}\n{}", json!({"text": text, "intent": intent, "entities": entities.collect::<Vec<_>>()}))?;
        self.json = Some(file);
        Ok(())
    }

    /// What "tomorrow" or "seven" means as a day or a time depends on the dialogue, so it is no synonym.
    fn learn(&mut self, text: &str, mention: &Mention<'_>, job: &Job<'_>) {
        let service = job.service(mention.service);
        let kind = service.slot(mention.slot).map(|id| service.slots[id].kind);
        let lasting = matches!(kind, Some(Type::Text | Type::Category | Type::Number));
        let (form, value) = (text[mention.bytes.clone()].to_lowercase(), lasting.then(|| Str::from(mention.canonical)));
        if let Some(known) = self.forms.get_mut(&form) {
            known.take_if(|known| Some(&*known) != value.as_ref());
        } else if kind != Some(Type::Identifier) && self.forms.len() < MAX_FORMS {
            self.forms.insert(form, value);
        }
    }

    fn write_waiting(&mut self) -> io::Result<()> {
        self.bytes = 0;
        let mut blocks = std::mem::take(&mut self.waiting).into_iter();
        blocks
            .try_for_each(|(intent, lines)| write!(self.yaml, "\n- intent: {}\n  examples: |{lines}", quoted(&intent)))
    }

    pub fn finish(mut self, job: &mut Job<'_>) -> io::Result<()> {
        self.write_waiting()?;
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
