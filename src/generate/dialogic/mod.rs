//! DIALOGIC (Li et al. 2022): the model plays the user from examples, labels and all. We revise its
//! labels and keep the state, and our state machine answers.

mod constrained;
mod label_text;
mod revise;

use serde_json::{Value, json};

use super::job::{ModelJob, Purpose, Query, missing_reason, passing, speaker_name, strip_speaker};
use super::method::MethodSettings;
use super::outline::Generator;
use super::paraphrase::SpeakerStyles;
use super::readback::ReadBack;
use super::verify::Verifier;
use crate::dialogue::record::{Dialogue, Turn};
use crate::dialogue::{Goal, Outline, Speaker};
use crate::goal::Rates;
use crate::goal::seeded::{GoalSource, SeedTask, seed_tasks};
use crate::model::{Candidate, ReplyShape, Stop};
use crate::nlg::DialogueRealizer;
use crate::nlu::Rejection;
use crate::random::{self, Draw, Rng};
use crate::schema::Schema;
use crate::seeds::retrieve::{GoalSignature, retrieve};
use crate::sim::session::{PlannedTurn, Session, UserAct};
use crate::{Error, Result, Str};
use label_text::{list, texts};
use revise::{LabelReviser, labels_of};

/// The `source` of a turn whose words and labels a model wrote.
const SOURCE: &str = "dialogic";
/// How many goals are tried for one that the pack can word.
const GOALS: u64 = 200;
/// No dialogue comes near this. It turns a fault of ours into an error, and not into a bill.
const MAX_TURNS: usize = 600;

/// A user's turn as the model is to write it.
fn as_json(turn: &Turn) -> String {
    format!("{{\"labels\": {}, \"text\": {}}}", list(&labels_of(turn)), json!(crate::io::tidy(&turn.utterance)))
}

fn shown(turns: &[Turn]) -> Vec<Value> {
    let show = |turn: &Turn| {
        let json = if turn.speaker == Speaker::User { as_json(turn) } else { String::new() };
        json!({"speaker": speaker_name(turn.speaker), "text": crate::io::tidy(&turn.utterance), "labels": labels_of(turn), "json": json})
    };
    turns.iter().map(show).collect()
}

/// A dialogue's goal in words, or else as a list of its intents and values.
fn goal_of(dialogue: &Dialogue, schema: &Schema) -> Str {
    let listed = |seed_task: &SeedTask| {
        let service = &schema.services[seed_task.service];
        let intents = seed_task.intents.iter().map(|&intent| service.intents[intent].name.to_string());
        let values = seed_task.values.0.iter().map(|(slot, value)| format!("{} = {value}", service.slots[*slot].name));
        let requests = seed_task.requests.iter().map(|&slot| format!("request {}", service.slots[slot].name));
        intents.chain(values).chain(requests).collect::<Vec<_>>().join(", ")
    };
    let instruction = dialogue.goal.as_ref().map(|goal| goal.instruction.clone()).filter(|text| !text.is_empty());
    crate::io::tidy(
        &instruction
            .unwrap_or_else(|| seed_tasks(dialogue, schema).iter().map(listed).collect::<Vec<_>>().join("; then ")),
    )
}

/// The dialogues from which examples and goals come.
pub(super) struct ExamplePool {
    dialogues: Vec<Dialogue>,
    seed_tasks: Vec<Vec<SeedTask>>,
    footprints: Vec<GoalSignature>,
    /// Whether they are the user's, so that their goals are worth following.
    seeded: bool,
    rates: Rates,
}

impl ExamplePool {
    /// Of the seeds in the run's language, or with none, of `samples` from the offline engine.
    pub fn new(generator: &Generator, samples: Vec<Dialogue>) -> Self {
        let base = |tag: &Str| tag.split('-').next().map(Str::from);
        let fits = |seed: &&Dialogue| {
            seed.language.as_ref().is_none_or(|tag| base(tag) == base(&generator.compiled_packs[0].language))
        };
        let seeds: Vec<Dialogue> = generator.seeds.dialogues.iter().filter(fits).cloned().collect();
        let seeded = !seeds.is_empty();
        let dialogues = if seeded { seeds } else { samples };
        let seed_tasks: Vec<_> = dialogues.iter().map(|dialogue| seed_tasks(dialogue, &generator.schema)).collect();
        let footprints = seed_tasks.iter().map(|seed_tasks| GoalSignature::of_errands(seed_tasks)).collect();
        Self {
            dialogues,
            seed_tasks,
            footprints,
            seeded,
            rates: Rates { misheard: 0.0, ..generator.goals.rates.clone() },
        }
    }
}

/// One dialogue in the making.
pub(super) struct DialogicRun<'a> {
    pub generator: &'a Generator,
    pub verifier: &'a Verifier<'a>,
    pub library: &'a ExamplePool,
    pub recipe: &'a MethodSettings,
    pub index: u64,
    pub seed: u64,
}

/// A user's turn that has passed the checks which need no model.
struct CandidateTurn {
    plan: PlannedTurn,
    turn: Turn,
    /// The same labels in the pack's words.
    template: Turn,
    dropped: u64,
    added: u64,
}

impl DialogicRun<'_> {
    /// `outline` in the pack's words, but for the turns that the model has `written`. Earlier turns
    /// keep their words as it grows.
    fn word(&self, outline: &Outline, written: &[(usize, Turn)]) -> Result<Dialogue> {
        let id = smol_str::format_smolstr!("{}_{:05}", self.generator.settings().seed, self.index);
        let wordsmith = DialogueRealizer {
            schema: self.verifier.schema,
            compiled: self.verifier.compiled,
            guest: None,
            noise: 0.0,
        };
        let mut dialogue = wordsmith.word(outline, id, &mut random::stream(&[self.seed, 1]))?;
        for (at, turn) in written {
            let worded = std::mem::replace(&mut dialogue.turns[*at], turn.clone());
            dialogue.turns[*at].frames.iter_mut().zip(worded.frames).for_each(|(own, frame)| own.state = frame.state);
        }
        Ok(dialogue)
    }

    fn follow(session: &mut Session<'_>, labels: &[UserAct], rng: &mut Rng) -> Result<()> {
        let plan = session.interpret(labels).filter(|_| session.outline().turns.len() < MAX_TURNS);
        session.play(plan.ok_or_else(|| Error::new("the dialogue found no way to its end"))?, rng)
    }

    /// A goal that can be played out and worded, which is tried before anything is paid for it.
    fn goal(&self) -> Result<(Goal, GoalSource)> {
        let (schema, library) = (self.verifier.schema, self.library);
        let seeds = library.seed_tasks.iter().filter(|seed_tasks| library.seeded && !seed_tasks.is_empty());
        let seeds: Vec<&[SeedTask]> = seeds.map(Vec::as_slice).collect();
        let draw = |attempt: u64| {
            let rng = &mut random::stream(&[self.seed, 2, attempt]);
            let origin = rng.pick(&self.recipe.origins).copied().unwrap_or(GoalSource::Sample);
            let (goal, origin) = self.generator.goals.seeded(schema, self.index, &seeds, origin, rng)?;
            let mut session = Session::new(schema, goal.clone(), &library.rates, rng);
            while !session.is_over() {
                let labels = session.suggest(rng);
                Self::follow(&mut session, &labels, rng)?;
            }
            self.word(session.outline(), &[]).map(|_| (goal, origin))
        };
        (1..GOALS).fold(draw(0), |drawn, attempt| drawn.or_else(|_| draw(attempt)))
    }

    /// Plays the dialogue out. The states are left for [`crate::dialogue::update_states`].
    pub fn play(&self, job: &mut ModelJob<'_>) -> Result<Dialogue, Stop> {
        let (schema, library) = (self.verifier.schema, self.library);
        let (goal, origin) = self.goal()?;
        let rng = &mut random::stream(&[self.seed, 3]);
        let drawn =
            retrieve(&GoalSignature::of_goal(&goal), &library.footprints, self.recipe.examples, self.recipe.tau, rng);
        let example = |&at: &usize| json!({"goal": goal_of(&library.dialogues[at], schema), "turns": shown(&library.dialogues[at].turns)});
        let examples: Vec<Value> = drawn.iter().map(example).collect();
        let mut session = Session::new(schema, goal, &library.rates, rng);
        let mut written: Vec<(usize, Turn)> = Vec::new();
        while !session.is_over() {
            let suggestion = session.suggest(rng);
            match if session.is_overdue() {
                None
            } else {
                self.user_turn(job, &session, &suggestion, &examples, &written)?
            } {
                Some(CandidateTurn { plan, turn, dropped, added, .. }) => {
                    written.push((session.outline().turns.len(), Turn { source: Some(SOURCE.into()), ..turn }));
                    job.review.labels_dropped += dropped;
                    job.review.labels_added += added;
                    session.play(plan, rng)?;
                }
                None => Self::follow(&mut session, &suggestion, rng)?,
            }
        }
        let (outline, realised) = session.finish();
        let mut dialogue = self.word(&outline, &written)?;
        let notes = [
            ("goal_from", json!(origin).as_str().unwrap_or_default().into()),
            ("goal_realised", format!("{}/{}", realised.said, realised.values)),
        ];
        dialogue.style.0.extend(notes.map(|(name, note): (&str, String)| (name.into(), note.into())));
        let (review, count) = (&mut job.review, written.len() as u64);
        (review.goals, review.asked, review.accepted, review.labelled) = (realised, count, count, count);
        // The system's turns, and the user's for which the model found no labels that fit.
        let open = (0..dialogue.turns.len()).filter(|at| written.iter().all(|(own, _)| own != at)).collect();
        job.paraphrase(&mut dialogue, open, self.verifier)?;
        Ok(dialogue)
    }

    /// The model's next turn as the user, if one of its tries passes.
    fn user_turn(
        &self,
        job: &mut ModelJob<'_>,
        session: &Session<'_>,
        suggestion: &[UserAct],
        examples: &[Value],
        written: &[(usize, Turn)],
    ) -> Result<Option<CandidateTurn>, Stop> {
        let reviser = LabelReviser::new(session, self.verifier, suggestion);
        let worded = |labels: &[UserAct]| {
            let plan = session.interpret(labels)?;
            let template = self.word(&session.preview(&plan), &[]).ok()?.turns.pop()?;
            Some(CandidateTurn { turn: template.clone(), template, plan, dropped: 0, added: 0 })
        };
        let suggested = worded(suggestion).map(|draft| draft.turn);
        let check = |candidate: &Candidate| {
            let reply = candidate.json().ok_or_else(|| missing_reason(candidate))?;
            let (labels, words) =
                texts(&reply["labels"]).zip(reply["text"].as_str().map(strip_speaker)).ok_or(Rejection::Format)?;
            let words = self.verifier.without_speaker(suggested.as_ref().map_or("", |turn| &turn.utterance), words)?;
            let revised = reviser.revise(&labels, &words)?;
            let draft = worded(&revised.labels).ok_or(Rejection::Labels)?;
            Ok(CandidateTurn {
                turn: self.verifier.verify(&draft.turn, &words)?,
                dropped: revised.dropped,
                added: revised.added,
                ..draft
            })
        };
        let so_far = self.word(session.outline(), written)?;
        let goal = goal_of(
            &self.word(&Outline { goal: session.outline().goal.clone(), turns: Vec::new() }, &[])?,
            self.verifier.schema,
        );
        let manner = SpeakerStyles::draw(&so_far, job.prompts, job.seed);
        let menu: Vec<String> = reviser.menu.iter().map(|label| reviser.write(label)).collect();
        let mut context = json!({
            "language": manner.language, "address": manner.address, "style": manner.customer, "examples": examples,
            "goal": goal, "turns": shown(&so_far.turns), "menu": menu, "suggestion": reviser.suggested(), "fault": "",
            "keep": [],
        });
        let schema = json!({
            "type": "object", "required": ["labels", "text"], "additionalProperties": false,
            "properties": {
                "labels": {"type": "array", "items": {"type": "string", "enum": menu}, "minItems": 1, "maxItems": suggestion.len() + 3},
                "text": {"type": "string"},
            },
        });
        let like = suggested.as_ref().map(as_json).unwrap_or_default();
        for attempt in 0..job.ask_settings.attempts {
            let shape = ReplyShape::Json(schema.clone());
            let ask = Query {
                prompt: "user-turn.txt",
                context: context.clone(),
                shape,
                like: &like,
                attempt,
                purpose: Purpose::Write,
                divisible: false,
            };
            let template = |labels: &[&str]| {
                Some(worded(&labels.iter().map(|label| reviser.read(label)).collect::<Option<Vec<_>>>()?)?.template)
            };
            let labels = &schema["properties"]["labels"];
            let candidates = if job.is_local() {
                constrained::ask(job, self.verifier, ask, labels, template)?
            } else {
                Ok(job.ask(ask)?)
            };
            // Another try at a refused prompt would be refused too.
            if !job.is_rehearsal() && candidates.as_ref().is_ok_and(Vec::is_empty) {
                break;
            }
            let drafts = match job.is_rehearsal() {
                true => worded(suggestion).map(|draft| vec![draft]).ok_or(Rejection::Labels),
                false => candidates.and_then(|candidates| passing(&candidates, check)),
            };
            let (before, prompts) = (so_far.turns.last().map_or("", |turn| &turn.utterance), job.prompts);
            let is_local = job.is_local();
            let read = |_: &(), draft: &CandidateTurn| {
                Some(ReadBack::of_turn(before, &draft.template, &draft.turn, self.verifier, prompts, is_local))
            };
            let reason = match job.select(vec![((), drafts)], read)?.remove(0).1 {
                Ok(draft) => return Ok(Some(draft)),
                Err(reason) => reason,
            };
            job.review.reject(reason);
            context["fault"] = json!(reason.to_string());
        }
        Ok(None)
    }
}
