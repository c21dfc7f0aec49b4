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
use super::writer::{Encoder, Encoding, ExportContext, FormatWriter, Sink, failed, refuse};
use crate::dialogue::Speaker;
use crate::dialogue::record::{Dialogue, Turn};
use crate::io::yaml_quoting::quoted;
use crate::{Str, parallel};
use domain::Domain;
use entities::{Entities, EntityLabel};
use nlu::{Aligned, Annotation, Example, Nlu};
use responses::Responses;
use rules::Rules;
use tasks::TaskSurvey;
use tokenizer::ScriptCounts;
use votes::{IntentVotes, RoleVotes, Vote};

pub(super) struct RasaEncoder {
    names: IntentNames,
    entities: Entities,
}

/// A dialogue, with the examples of its user's turns.
pub(super) struct EncodedDialogue {
    dialogue: Dialogue,
    /// The examples, as one line of JSON.
    line: Vec<u8>,
    votes: Vec<Vote>,
    scripts: ScriptCounts,
}

pub(super) struct Rasa {
    rules: Sink,
    buffer_file: BufWriter<File>,
    survey: TaskSurvey,
    responses: Responses,
    intent_votes: IntentVotes,
    role_votes: RoleVotes,
    scripts: ScriptCounts,
    language: Option<Str>,
}

pub(super) fn start(job: &mut ExportContext<'_>) -> io::Result<(RasaEncoder, Rasa)> {
    let rules = job.create(OutputPart::Inside("data/rules.yml"))?;
    // Rasa would train on the stories of an earlier export too.
    job.destination.retire("data/stories.yml").map_err(io::Error::other)?;
    let buffer_file = BufWriter::with_capacity(1 << 16, tempfile::tempfile()?);
    let (survey, responses, intent_votes, role_votes, scripts, language) = Default::default();
    let writer = Rasa { rules, buffer_file, survey, responses, intent_votes, role_votes, scripts, language };
    Ok((RasaEncoder { names: IntentNames::new(job.schema), entities: Entities::new(job.schema) }, writer))
}

impl RasaEncoder {
    /// The example of a user's `turn`. The entities of a single sentence keep the labels that they were given.
    fn example(&self, turn: &Turn, is_sentence: bool, job: &mut Encoding<'_>) -> Example {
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

impl Encoder for RasaEncoder {
    type Encoded = EncodedDialogue;

    fn encode(&self, dialogue: Dialogue, job: &mut Encoding<'_>) -> io::Result<Option<EncodedDialogue>> {
        let turns = dialogue.turns.iter().filter(|turn| turn.speaker == Speaker::User);
        let examples = Vec::from_iter(turns.map(|turn| self.example(turn, dialogue.turns.len() == 1, job)));
        let (mut line, mut scripts) = (Vec::with_capacity(4 << 10), ScriptCounts::default());
        examples.iter().for_each(|example| scripts.add(ScriptCounts::of(&example.text)));
        job.line(&mut line, &examples)?;
        Ok(Some(EncodedDialogue { dialogue, line, votes: examples.into_iter().map(Vote::of).collect(), scripts }))
    }
}

impl FormatWriter<RasaEncoder> for Rasa {
    fn add(&mut self, encoded: EncodedDialogue, job: &mut ExportContext<'_>) -> io::Result<()> {
        let EncodedDialogue { dialogue, line, votes, scripts } = encoded;
        if let Some(language) = &dialogue.language {
            let first = self.language.get_or_insert_with(|| language.clone());
            if first != language {
                return Err(refuse(format!(
                    "a Rasa assistant has one language; choose it, as with --only {first} or --only {language}"
                )));
            }
        }
        self.survey.add(&dialogue);
        self.responses.add(&dialogue, job);
        self.scripts.add(scripts);
        for vote in votes {
            self.role_votes.add(&vote);
            self.intent_votes.add(vote);
        }
        self.buffer_file.write_all(&line)
    }

    fn finish(mut self, encoder: RasaEncoder, job: &mut ExportContext<'_>) -> io::Result<()> {
        let (tokenizer, given) = (self.scripts.tokenizer(), std::mem::take(&mut job.lists));
        let mut nlu = Nlu::new(job)?;
        let (mut intents, mut labels, mut given_labels) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        self.buffer_file.rewind()?;
        let align = |mut example: Example| {
            let is_commonest = example.intent == self.intent_votes.winner(&example.text);
            self.role_votes.drop_unclear_roles(&mut example);
            (is_commonest.then(|| Aligned::new(&example, tokenizer)), example)
        };
        let read = |line: io::Result<String>| {
            let examples: Vec<Example> = line.and_then(|line| Ok(serde_json::from_str(&line)?)).map_err(failed)?;
            Ok(Vec::from_iter(examples.into_iter().map(align)))
        };
        std::thread::scope(|scope| {
            let lines = BufReader::with_capacity(1 << 16, self.buffer_file.get_ref()).lines();
            for examples in parallel::map(scope, lines, |line| line.as_ref().map_or(0, String::len), read) {
                for (aligned, example) in examples.map_err(io::Error::other)? {
                    job.id = example.id.clone();
                    let Some(aligned) = aligned else {
                        job.note("a text with several intents has only its commonest");
                        continue;
                    };
                    if nlu.add(&example, aligned, job)? {
                        let used = example.annotations.iter().map(|annotation| annotation.entity.clone());
                        given_labels.extend(used.clone().filter(|_| example.is_sentence));
                        labels.extend(used);
                        intents.insert(example.intent);
                    }
                }
            }
            io::Result::Ok(())
        })?;
        job.id = Str::default();
        if BTreeSet::from_iter(intents.iter().map(|intent| intents::base(intent))).len() == 1 {
            job.note("Rasa's classifier needs two intents, so `out_of_scope` is added; write examples for it");
            let (text, intent) = ("???".into(), intents::OUT_OF_SCOPE.to_owned());
            intents.insert(intent.clone());
            let example = Example { id: Str::default(), text, intent, annotations: Vec::new(), is_sentence: true };
            nlu.add(&example, Aligned::new(&example, tokenizer), job)?;
        }
        nlu.finish(&given, job)?;

        let (tasks, entities, candidates) =
            (self.survey.tasks(job.schema, &encoder.names), &encoder.entities, &self.responses);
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
