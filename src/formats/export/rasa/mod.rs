//! Rasa 3 training data: `config.yml`, `domain.yml`, `data/nlu.yml` and `data/stories.yml`.
//!
//! The tokenizer and the intent of each text depend on all the dialogues, so the stories are kept in a
//! temporary file until the last one is added.

mod domain;
mod nlu;
mod tokenizer;
mod votes;
mod yaml;

use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};

use serde::{Deserialize, Serialize};

use super::destination::OutputPart;
use super::labels::{self, IntentNames, SpanMention, act_name, plain};
use super::writer::{ExportContext, FormatWriter, Sink, refuse};
use crate::Str;
use crate::dialogue::record::{Dialogue, Turn};
use crate::dialogue::{Act, Speaker};
use crate::io::yaml_quoting::quoted;
use crate::random::mix_text;
use crate::schema::DONTCARE;
use crate::text::{Folded, overlap};
use domain::RasaDomain;
use nlu::{Annotation, Example, Nlu};
use tokenizer::ScriptCounts;
use votes::IntentVotes;
use yaml::{SeenHashes, VERSION};

pub(super) struct Rasa {
    stories: Sink,
    buffer_file: BufWriter<File>,
    domain: RasaDomain,
    intents: IntentNames,
    votes: IntentVotes,
    scripts: ScriptCounts,
    language: Option<Str>,
}

#[derive(Serialize, Deserialize)]
struct Story {
    id: Str,
    steps: Vec<Step>,
}

#[derive(Serialize, Deserialize)]
enum Step {
    User(Example),
    Action(String),
}

impl Story {
    /// Its YAML, and the hash of its steps without their values.
    fn to_yaml(&self) -> (String, u64) {
        let (mut yaml, mut flow) = (format!("- story: {}\n  steps:\n", quoted(&self.id)), 0);
        for step in &self.steps {
            let (kind, name, annotations) = match step {
                Step::User(example) => ("intent", &example.intent, &example.annotations[..]),
                Step::Action(name) => ("action", name, &[][..]),
            };
            flow = mix_text(flow, name);
            _ = writeln!(yaml, "  - {kind}: {}", quoted(name));
            yaml.push_str(if annotations.is_empty() { "" } else { "    entities:\n" });
            for Annotation { entity, canonical, .. } in annotations {
                flow = mix_text(flow, entity.role.as_ref().unwrap_or(&entity.name));
                _ = writeln!(yaml, "    - entity: {}\n      value: {}", quoted(&entity.name), quoted(canonical));
                entity.role.iter().for_each(|role| _ = writeln!(yaml, "      role: {}", quoted(role)));
            }
        }
        (yaml, flow)
    }
}

impl Rasa {
    pub fn new(job: &mut ExportContext<'_>) -> io::Result<Self> {
        Ok(Self {
            stories: job.create(OutputPart::Inside("data/stories.yml"))?,
            buffer_file: BufWriter::new(tempfile::tempfile()?),
            domain: RasaDomain::new(job.schema),
            intents: IntentNames::new(job.schema),
            votes: IntentVotes::default(),
            scripts: ScriptCounts::default(),
            language: None,
        })
    }

    fn user(&mut self, turn: &Turn, job: &mut ExportContext<'_>) -> Step {
        let (text, intent) = (turn.utterance.clone(), self.intents.of(turn));
        self.votes.add(&text, &intent);
        self.scripts.add(&text);
        let annotations = labels::mentions(turn, job).into_iter().map(|mention| {
            let service = job.service(mention.service);
            Annotation {
                entity: self.domain.entity(mention.service, mention.slot),
                kind: service.slot(mention.slot).map(|id| service.slots[id].kind),
                canonical: mention.canonical.into(),
                bytes: mention.bytes,
            }
        });
        Step::User(Example { text, intent, annotations: annotations.collect() })
    }

    fn system(&mut self, turn: &Turn, steps: &mut Vec<Step>, job: &mut ExportContext<'_>) {
        for frame in &turn.frames {
            let flat = frame.service_call.iter().filter(|_| frame.calls.is_empty()).map(|call| &call.method);
            for intent in frame.calls.iter().map(|call| &call.name).chain(flat) {
                let name = format!("action_call_{}", self.intents.name(&frame.service, intent));
                steps.push(Step::Action(name.clone()));
                self.domain.actions.insert(name);
            }
        }
        let (name, template) = self.response(turn, labels::mentions(turn, job));
        let name = format!("{}_{name}", if template.is_some() { "utter" } else { "action_say" });
        steps.push(Step::Action(name.clone()));
        match template {
            Some(template) => self.domain.add_response(name, template),
            None => _ = self.domain.actions.insert(name),
        }
    }

    /// Returns a name for the system's turn. Also returns its text with `{slot}` for each value, if Rasa can fill
    /// them in.
    fn response<'a>(&mut self, turn: &'a Turn, mut mentions: Vec<SpanMention<'a>>) -> (String, Option<String>) {
        let (text, mut parts) = (&turn.utterance, Vec::new());
        let mut fillable = !text.contains(['{', '}']) && !text.trim().is_empty();
        for frame in &turn.frames {
            for action in &frame.actions {
                let mut part = vec![act_name(action.act)];
                let marked = mentions.iter().any(|mention| *mention.slot == action.slot);
                match (action.act, action.canonical()) {
                    (Act::OfferIntent, [intent]) => part.push(self.intents.name(&frame.service, intent)),
                    (Act::InformCount, [count]) => {
                        let free = |bytes: &_| mentions.iter().all(|mention| !overlap(&mention.bytes, bytes));
                        let said = action.values.first().unwrap_or(count);
                        match &Folded::new(text).find(said).filter(free).collect::<Vec<_>>()[..] {
                            [bytes] => mentions.push(SpanMention {
                                service: &frame.service,
                                slot: &action.slot,
                                bytes: bytes.clone(),
                                canonical: count,
                            }),
                            _ => part.push(plain(count)),
                        }
                    }
                    // Text that implies a value, such as "it has parking", is a response for that value only.
                    (_, [value])
                        if !marked
                            && (value == DONTCARE || self.domain.is_categorical(&frame.service, &action.slot)) =>
                    {
                        part.extend([plain(&action.slot), plain(value)]);
                    }
                    (_, values) => {
                        fillable &= values.is_empty() || values.len() == 1 && marked;
                        part.extend((!action.slot.is_empty()).then(|| plain(&action.slot)));
                    }
                }
                parts.push(part.join("_"));
            }
        }
        parts.sort();
        parts.dedup();
        mentions.sort_by_key(|mention| std::cmp::Reverse(mention.bytes.start));
        let mut template = text.clone();
        for mention in mentions {
            template.replace_range(mention.bytes, &format!("{{{}}}", self.domain.slot(mention.slot)));
        }
        // The text of an act depends on the service: "Where to?" or "Which account?"
        let service = turn.frames.first().map(|frame| plain(&frame.service));
        (service.into_iter().chain(parts).collect::<Vec<_>>().join("_"), fillable.then_some(template))
    }
}

impl FormatWriter for Rasa {
    fn add(&mut self, dialogue: &Dialogue, job: &mut ExportContext<'_>) -> io::Result<()> {
        if let Some(language) = &dialogue.language {
            let first = self.language.get_or_insert_with(|| language.clone());
            if first != language {
                return Err(refuse(format!(
                    "a Rasa assistant has one language; choose it, as with --only {first} or --only {language}"
                )));
            }
        }
        let mut steps = Vec::new();
        for turn in &dialogue.turns {
            match turn.speaker {
                Speaker::User => steps.push(self.user(turn, job)),
                Speaker::System => self.system(turn, &mut steps, job),
            }
        }
        job.line(&mut self.buffer_file, &Story { id: job.id.clone(), steps })
    }

    fn finish(mut self: Box<Self>, job: &mut ExportContext<'_>) -> io::Result<()> {
        let tokenizer = self.scripts.tokenizer();
        let (mut nlu, mut flows) = (Nlu::new(tokenizer, job)?, SeenHashes::default());
        writeln!(self.stories, "{VERSION}stories:")?;
        self.buffer_file.rewind()?;
        for line in BufReader::new(self.buffer_file.get_ref()).lines() {
            let mut story: Story = serde_json::from_str(&line?)?;
            job.id = story.id.clone();
            for step in &mut story.steps {
                let Step::User(example) = step else { continue };
                let intent = self.votes.winner(&example.text);
                if example.intent == intent {
                    nlu.add(example, job)?;
                } else {
                    // The story must continue from the intent that the classifier will predict.
                    job.note("a text with several intents has only its commonest, in the examples and the stories");
                    example.intent = intent.into();
                }
                self.domain.intents.insert(intent.into());
            }
            let (yaml, flow) = story.to_yaml();
            if flows.is_new(flow) {
                self.stories.write_all(yaml.as_bytes())?;
            }
        }
        self.stories.flush()?;
        nlu.finish(job)?;
        if job.options.rasa_config {
            let language = quoted(self.language.as_deref().unwrap_or("und"));
            job.write(OutputPart::Inside("config.yml"), &tokenizer.config(&language))?;
        } else {
            job.id = Str::default();
            job.note(format!("config.yml is kept; the entities lie on the tokens of {}", tokenizer.name()));
        }
        job.write(OutputPart::Inside("domain.yml"), &self.domain.to_yaml())
    }
}
