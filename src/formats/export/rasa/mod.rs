//! A Rasa 3 project that needs no action server: `config.yml`, `domain.yml`, `data/nlu.yml` and `data/rules.yml`.
//!
//! The tokenizer, and the intent and roles of each text, depend on all the dialogues. So the examples are kept in a
//! temporary file until the last one is added.

mod domain;
mod entities;
mod intents;
mod nlu;
mod responses;
mod rules;
mod seen;
mod tasks;
mod tokenizer;
mod votes;

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};

use super::destination::OutputPart;
use super::labels::{self, IntentNames, plain};
use super::writer::{ExportContext, FormatWriter, Sink, refuse};
use crate::Str;
use crate::dialogue::Speaker;
use crate::dialogue::record::{Dialogue, Turn};
use crate::io::yaml_quoting::quoted;
use domain::Domain;
use entities::{Entities, EntityLabel};
use nlu::{Annotation, Example, Nlu};
use responses::Responses;
use rules::Rules;
use tasks::TaskSurvey;
use tokenizer::ScriptCounts;
use votes::{IntentVotes, RoleVotes};

pub(super) struct Rasa {
    rules: Sink,
    buffer_file: BufWriter<File>,
    names: IntentNames,
    entities: Entities,
    survey: TaskSurvey,
    responses: Responses,
    intent_votes: IntentVotes,
    role_votes: RoleVotes,
    scripts: ScriptCounts,
    language: Option<Str>,
}

impl Rasa {
    pub fn new(job: &mut ExportContext<'_>) -> io::Result<Self> {
        let rules = job.create(OutputPart::Inside("data/rules.yml"))?;
        // Rasa would train on the stories of an earlier export too.
        job.destination.retire("data/stories.yml").map_err(io::Error::other)?;
        Ok(Self {
            rules,
            buffer_file: BufWriter::new(tempfile::tempfile()?),
            names: IntentNames::new(job.schema),
            entities: Entities::new(job.schema),
            survey: TaskSurvey::default(),
            responses: Responses::default(),
            intent_votes: IntentVotes::default(),
            role_votes: RoleVotes::default(),
            scripts: ScriptCounts::default(),
            language: None,
        })
    }

    /// The example of a user's `turn`. The entities of a single sentence keep the labels that they were given.
    fn example(&self, turn: &Turn, is_sentence: bool, job: &mut ExportContext<'_>) -> Example {
        let annotations = labels::mentions(turn, job).into_iter().map(|mention| {
            let service = job.service(mention.service);
            let (slot, name) = (service.slot(mention.slot), |name: &Str| Str::from(plain(name)));
            let entity = match slot.filter(|_| !is_sentence) {
                Some(slot) => self.entities.of(service, slot).entity.clone(),
                None => {
                    let (role, group) = (mention.span.role.as_ref().map(name), mention.span.group.as_ref().map(name));
                    EntityLabel { name: name(mention.slot), role, group }
                }
            };
            let kind = slot.map(|id| service.slots[id].kind);
            Annotation { entity, kind, canonical: mention.canonical.into(), bytes: mention.bytes }
        });
        let (annotations, intent) = (annotations.collect(), intents::of(turn, &self.names));
        Example { id: job.id.clone(), text: turn.utterance.clone(), intent, annotations, is_sentence }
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
        self.survey.add(dialogue);
        self.responses.add(dialogue, job);
        for turn in dialogue.turns.iter().filter(|turn| turn.speaker == Speaker::User) {
            let example = self.example(turn, dialogue.turns.len() == 1, job);
            self.intent_votes.add(&example.text, &example.intent);
            self.role_votes.add(&example);
            self.scripts.add(&example.text);
            serde_json::to_writer(&mut self.buffer_file, &example)?;
            self.buffer_file.write_all(b"\n")?;
        }
        job.summary.examples += 1;
        Ok(())
    }

    fn finish(mut self: Box<Self>, job: &mut ExportContext<'_>) -> io::Result<()> {
        let (tokenizer, given) = (self.scripts.tokenizer(), std::mem::take(&mut job.lists));
        let mut nlu = Nlu::new(tokenizer, job)?;
        let (mut intents, mut labels, mut given_labels) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        self.buffer_file.rewind()?;
        for line in BufReader::new(self.buffer_file.get_ref()).lines() {
            let mut example: Example = serde_json::from_str(&line?)?;
            job.id = example.id.clone();
            if example.intent != self.intent_votes.winner(&example.text) {
                job.note("a text with several intents has only its commonest");
                continue;
            }
            self.role_votes.drop_unclear_roles(&mut example);
            if nlu.add(&example, job)? {
                let used = example.annotations.iter().map(|annotation| annotation.entity.clone());
                given_labels.extend(used.clone().filter(|_| example.is_sentence));
                labels.extend(used);
                intents.insert(example.intent);
            }
        }
        job.id = Str::default();
        if BTreeSet::from_iter(intents.iter().map(|intent| intents::base(intent))).len() == 1 {
            job.note("Rasa's classifier needs two intents, so `out_of_scope` is added; write examples for it");
            let (text, intent) = ("???".into(), intents::OUT_OF_SCOPE.to_owned());
            intents.insert(intent.clone());
            nlu.add(&Example { id: Str::default(), text, intent, annotations: Vec::new(), is_sentence: true }, job)?;
        }
        nlu.finish(&given, job)?;

        let (tasks, entities, candidates) =
            (self.survey.tasks(job.schema, &self.names), &self.entities, &self.responses);
        let rules = Rules::new(&tasks, &intents, candidates, entities);
        self.rules.write_all(rules.yaml.as_bytes())?;
        self.rules.flush()?;
        if job.options.rasa_config {
            let language = quoted(self.language.as_deref().unwrap_or("und"));
            let has_retrieval = intents.iter().any(|intent| intent.contains('/'));
            job.write(OutputPart::Inside("config.yml"), &tokenizer.config(&language, has_retrieval))?;
        } else {
            job.note(format!("config.yml is kept; the entities lie on the tokens of {}", tokenizer.name()));
        }
        let missing = rules.placeholders.iter().filter(|name| !given.responses.contains_key(*name)).count();
        if missing > 0 {
            job.note(format!("the input has no text for {missing} of the responses; domain.yml marks them"));
        }
        let (labels, given_labels, given_responses) = (&labels, &given_labels, &given.responses);
        let domain =
            Domain { tasks: &tasks, entities, candidates, rules: &rules, labels, given_labels, given_responses };
        job.write(OutputPart::Inside("domain.yml"), &domain.to_yaml())
    }
}
