//! Rasa 3 training data: `domain.yml`, `data/nlu.yml` and `data/stories.yml`.

mod domain;
mod nlu;

use std::fmt::Write as _;
use std::io::{self, Write};

use self::domain::Domain;
use self::nlu::Nlu;
use super::labels::{self, Intents, Mention, act_name, plain};
use super::{Job, Part, Sink, Writer, refuse};
use crate::Str;
use crate::dialogue::record::{Dialogue, Turn};
use crate::dialogue::{Act, Speaker};
use crate::random::mix_text;
use crate::schema::DONTCARE;
use crate::text::{Folded, overlap};

const VERSION: &str = "version: \"3.1\"\n";

/// A YAML scalar that stays text.
fn quoted(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        // Rasa undoes `\u` escapes before it parses, so the others are used.
        c if c.is_control() => format!("\\x{:02x}", c as u32),
        '\u{2028}' => "\\L".into(),
        '\u{2029}' => "\\P".into(),
        c => c.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// The hashes of what has been written. Past 900,000, repeats are let through, so that memory stays flat.
#[derive(Default)]
struct Seen(foldhash::HashSet<u64>);

impl Seen {
    fn is_new(&mut self, hash: u64) -> bool {
        if self.0.len() < 900_000 { self.0.insert(hash) } else { !self.0.contains(&hash) }
    }
}

pub(super) struct Rasa {
    nlu: Nlu,
    stories: Sink,
    domain: Domain,
    intents: Intents,
    flows: Seen,
    language: Option<Str>,
}

/// The steps of a story, and the hash of all but their values.
#[derive(Default)]
struct Story {
    steps: String,
    flow: u64,
}

impl Story {
    fn step(&mut self, kind: &str, name: &str) {
        self.flow = mix_text(self.flow, name);
        _ = writeln!(self.steps, "  - {kind}: {}", quoted(name));
    }
}

impl Rasa {
    pub fn new(job: &mut Job<'_>) -> io::Result<Self> {
        let mut stories = job.create(Part::Inside("data/stories.yml"))?;
        writeln!(stories, "{VERSION}stories:")?;
        let (domain, intents) = (Domain::new(job.schema), Intents::new(job.schema));
        Ok(Self { nlu: Nlu::new(job)?, stories, domain, intents, flows: Seen::default(), language: None })
    }

    fn user(&mut self, turn: &Turn, story: &mut Story, job: &mut Job<'_>) -> io::Result<()> {
        let (intent, mentions) = (self.intents.of(turn), labels::mentions(turn, job));
        let entities: Vec<_> =
            mentions.iter().map(|mention| self.domain.entity(mention.service, mention.slot)).collect();
        self.nlu.add(&turn.utterance, &intent, &mentions, &entities, job)?;
        story.step("intent", &intent);
        story.steps.push_str(if mentions.is_empty() { "" } else { "    entities:\n" });
        for (mention, entity) in mentions.iter().zip(&entities) {
            story.flow = mix_text(story.flow, mention.slot);
            _ = write!(
                story.steps,
                "    - entity: {}\n      value: {}\n",
                quoted(&entity.name),
                quoted(mention.canonical)
            );
            entity.role.iter().for_each(|role| _ = writeln!(story.steps, "      role: {}", quoted(role)));
        }
        self.domain.intents.insert(intent);
        Ok(())
    }

    fn system(&mut self, turn: &Turn, story: &mut Story, job: &mut Job<'_>) {
        for frame in &turn.frames {
            if let Some(call) = &frame.service_call {
                let name = format!("action_call_{}", self.intents.name(&frame.service, &call.method));
                story.step("action", &name);
                self.domain.actions.insert(name);
            }
        }
        let (name, template) = self.response(turn, labels::mentions(turn, job));
        let name = format!("{}_{name}", if template.is_some() { "utter" } else { "action_say" });
        story.step("action", &name);
        match template {
            Some(template) => self.domain.respond(name, template),
            None => _ = self.domain.actions.insert(name),
        }
    }

    /// A name for the system's turn, and its words with slots for its values, if Rasa can fill them.
    fn response<'a>(&mut self, turn: &'a Turn, mut mentions: Vec<Mention<'a>>) -> (String, Option<String>) {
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
                            [bytes] => mentions.push(Mention {
                                service: &frame.service,
                                slot: &action.slot,
                                bytes: bytes.clone(),
                                canonical: count,
                            }),
                            _ => part.push(plain(count)),
                        }
                    }
                    // Words that imply a value, such as "it has parking", serve for that value alone.
                    (_, [value])
                        if !marked && (value == DONTCARE || self.domain.is_listed(&frame.service, &action.slot)) =>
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
        // One act reads differently from service to service: "Where to?" or "Which account?"
        let service = turn.frames.first().map(|frame| plain(&frame.service));
        (service.into_iter().chain(parts).collect::<Vec<_>>().join("_"), fillable.then_some(template))
    }
}

impl Writer for Rasa {
    fn add(&mut self, dialogue: &Dialogue, job: &mut Job<'_>) -> io::Result<()> {
        if let Some(language) = &dialogue.language {
            let first = self.language.get_or_insert_with(|| language.clone());
            if first != language {
                return Err(refuse(format!(
                    "a Rasa assistant has one language; choose it, as with --only {first} or --only {language}"
                )));
            }
        }
        let mut story = Story::default();
        for turn in &dialogue.turns {
            match turn.speaker {
                Speaker::User => self.user(turn, &mut story, job)?,
                Speaker::System => self.system(turn, &mut story, job),
            }
        }
        job.summary.examples += 1;
        if self.flows.is_new(story.flow) {
            write!(self.stories, "- story: {}\n  steps:\n{}", quoted(&job.id), story.steps)?;
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, job: &mut Job<'_>) -> io::Result<()> {
        self.stories.flush()?;
        self.nlu.finish(job)?;
        job.write(Part::Inside("domain.yml"), &self.domain.to_yaml())
    }
}
