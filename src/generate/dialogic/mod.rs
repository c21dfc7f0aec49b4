//! The DIALOGIC method (Li et al. 2022). The model sees example dialogues, and writes each user turn with its labels.
//! This module corrects the labels and tracks the state, and the rule-based system policy replies.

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
/// How many goals are sampled, at most, to find one that the pack can realize.
const GOALS: u64 = 200;
/// A limit that no correct dialogue reaches. With it, a bug causes an error instead of endless paid requests.
const MAX_TURNS: usize = 600;

/// Formats a user turn as the JSON that the model must write.
fn as_json(turn: &Turn) -> String {
    format!("{{\"labels\": {}, \"text\": {}}}", list(&labels_of(turn)), json!(crate::io::tidy(&turn.utterance)))
}

fn prompt_turns(turns: &[Turn]) -> Vec<Value> {
    let show = |turn: &Turn| {
        let json = if turn.speaker == Speaker::User { as_json(turn) } else { String::new() };
        json!({"speaker": speaker_name(turn.speaker), "text": crate::io::tidy(&turn.utterance), "labels": labels_of(turn), "json": json})
    };
    turns.iter().map(show).collect()
}

/// Returns the instruction of the dialogue's goal. If there is none, it lists the dialogue's intents and values.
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
    goal_signatures: Vec<GoalSignature>,
    /// Whether the dialogues are seeds. Only seeds are used as a source of goals.
    seeded: bool,
    rates: Rates,
}

impl ExamplePool {
    /// Uses the seeds that are in the run's language. If there are none, it uses `samples` from the offline generator.
    pub fn new(generator: &Generator, samples: Vec<Dialogue>) -> Self {
        let base = |tag: &Str| tag.split('-').next().map(Str::from);
        let fits = |seed: &&Dialogue| {
            seed.language.as_ref().is_none_or(|tag| base(tag) == base(&generator.compiled_packs[0].language))
        };
        let seeds: Vec<Dialogue> = generator.seeds.dialogues.iter().filter(fits).cloned().collect();
        let seeded = !seeds.is_empty();
        let dialogues = if seeded { seeds } else { samples };
        let seed_tasks: Vec<_> = dialogues.iter().map(|dialogue| seed_tasks(dialogue, &generator.schema)).collect();
        let goal_signatures = seed_tasks.iter().map(|seed_tasks| GoalSignature::of_errands(seed_tasks)).collect();
        Self {
            dialogues,
            seed_tasks,
            goal_signatures,
            seeded,
            rates: Rates { misheard: 0.0, ..generator.goals.rates.clone() },
        }
    }
}

/// Generates one dialogue.
pub(super) struct DialogicRun<'a> {
    pub generator: &'a Generator,
    pub verifier: &'a Verifier<'a>,
    pub example_pool: &'a ExamplePool,
    pub method_settings: &'a MethodSettings,
    pub index: u64,
    pub seed: u64,
}

/// A user turn that has passed the checks that need no model.
struct CandidateTurn {
    plan: PlannedTurn,
    turn: Turn,
    /// A turn with the same labels, realized from the pack.
    template: Turn,
    dropped: u64,
    added: u64,
}

impl DialogicRun<'_> {
    /// Realizes `outline` from the pack, except for the turns that the model has `written`. The random stream is fixed,
    /// so earlier turns keep their text when the outline grows.
    fn realize_outline(&self, outline: &Outline, written: &[(usize, Turn)]) -> Result<Dialogue> {
        let id = smol_str::format_smolstr!("{}_{:05}", self.generator.settings().seed, self.index);
        let realizer = DialogueRealizer {
            schema: self.verifier.schema,
            compiled: self.verifier.compiled,
            guest: None,
            noise: 0.0,
        };
        let mut dialogue = realizer.word(outline, id, &mut random::stream(&[self.seed, 1]))?;
        for (at, turn) in written {
            let realized = std::mem::replace(&mut dialogue.turns[*at], turn.clone());
            dialogue.turns[*at].frames.iter_mut().zip(realized.frames).for_each(|(own, frame)| own.state = frame.state);
        }
        Ok(dialogue)
    }

    fn follow(session: &mut Session<'_>, labels: &[UserAct], rng: &mut Rng) -> Result<()> {
        let plan = session.interpret(labels).filter(|_| session.outline().turns.len() < MAX_TURNS);
        session.play(plan.ok_or_else(|| Error::new("the simulated dialogue did not reach an end"))?, rng)
    }

    /// Samples a goal that can be simulated and realized. This is tested offline, before any request is paid for.
    fn goal(&self) -> Result<(Goal, GoalSource)> {
        let (schema, example_pool) = (self.verifier.schema, self.example_pool);
        let seeds = example_pool.seed_tasks.iter().filter(|seed_tasks| example_pool.seeded && !seed_tasks.is_empty());
        let seeds: Vec<&[SeedTask]> = seeds.map(Vec::as_slice).collect();
        let draw = |attempt: u64| {
            let rng = &mut random::stream(&[self.seed, 2, attempt]);
            let source = rng.pick(&self.method_settings.origins).copied().unwrap_or(GoalSource::Sample);
            let (goal, source) = self.generator.goals.seeded(schema, self.index, &seeds, source, rng)?;
            let mut session = Session::new(schema, goal.clone(), &example_pool.rates, rng);
            while !session.is_over() {
                let labels = session.suggest(rng);
                Self::follow(&mut session, &labels, rng)?;
            }
            self.realize_outline(session.outline(), &[]).map(|_| (goal, source))
        };
        (1..GOALS).fold(draw(0), |drawn, attempt| drawn.or_else(|_| draw(attempt)))
    }

    /// Generates the dialogue. The caller must then run [`crate::dialogue::update_states`].
    pub fn play(&self, job: &mut ModelJob<'_>) -> Result<Dialogue, Stop> {
        let (schema, example_pool) = (self.verifier.schema, self.example_pool);
        let (goal, source) = self.goal()?;
        let rng = &mut random::stream(&[self.seed, 3]);
        let drawn = retrieve(
            &GoalSignature::of_goal(&goal),
            &example_pool.goal_signatures,
            self.method_settings.examples,
            self.method_settings.tau,
            rng,
        );
        let example = |&at: &usize| json!({"goal": goal_of(&example_pool.dialogues[at], schema), "turns": prompt_turns(&example_pool.dialogues[at].turns)});
        let examples: Vec<Value> = drawn.iter().map(example).collect();
        let mut session = Session::new(schema, goal, &example_pool.rates, rng);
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
                    job.stats.labels_dropped += dropped;
                    job.stats.labels_added += added;
                    session.play(plan, rng)?;
                }
                None => Self::follow(&mut session, &suggestion, rng)?,
            }
        }
        let (outline, realised) = session.finish();
        let mut dialogue = self.realize_outline(&outline, &written)?;
        let notes = [
            ("goal_from", json!(source).as_str().unwrap_or_default().into()),
            ("goal_realised", format!("{}/{}", realised.said, realised.values)),
        ];
        dialogue.style.0.extend(notes.map(|(name, note): (&str, String)| (name.into(), note.into())));
        let (stats, count) = (&mut job.stats, written.len() as u64);
        (stats.goals, stats.asked, stats.accepted, stats.labelled) = (realised, count, count, count);
        // Paraphrase the system turns, and the user turns for which the model gave no valid labels.
        let open = (0..dialogue.turns.len()).filter(|at| written.iter().all(|(own, _)| own != at)).collect();
        job.paraphrase(&mut dialogue, open, self.verifier)?;
        Ok(dialogue)
    }

    /// Asks the model for the next user turn. Returns `None` if all attempts are rejected.
    fn user_turn(
        &self,
        job: &mut ModelJob<'_>,
        session: &Session<'_>,
        suggestion: &[UserAct],
        examples: &[Value],
        written: &[(usize, Turn)],
    ) -> Result<Option<CandidateTurn>, Stop> {
        let reviser = LabelReviser::new(session, self.verifier, suggestion);
        let realize = |labels: &[UserAct]| {
            let plan = session.interpret(labels)?;
            let template = self.realize_outline(&session.preview(&plan), &[]).ok()?.turns.pop()?;
            Some(CandidateTurn { turn: template.clone(), template, plan, dropped: 0, added: 0 })
        };
        let suggested = realize(suggestion).map(|draft| draft.turn);
        let check = |candidate: &Candidate| {
            let reply = candidate.json().ok_or_else(|| missing_reason(candidate))?;
            let (labels, words) =
                texts(&reply["labels"]).zip(reply["text"].as_str().map(strip_speaker)).ok_or(Rejection::Format)?;
            let words = self.verifier.without_speaker(suggested.as_ref().map_or("", |turn| &turn.utterance), words)?;
            let revised = reviser.revise(&labels, &words)?;
            let draft = realize(&revised.labels).ok_or(Rejection::Labels)?;
            Ok(CandidateTurn {
                turn: self.verifier.verify(&draft.turn, &words)?,
                dropped: revised.dropped,
                added: revised.added,
                ..draft
            })
        };
        let so_far = self.realize_outline(session.outline(), written)?;
        let goal = goal_of(
            &self.realize_outline(&Outline { goal: session.outline().goal.clone(), turns: Vec::new() }, &[])?,
            self.verifier.schema,
        );
        let styles = SpeakerStyles::draw(&so_far, job.prompts, job.seed);
        let menu: Vec<String> = reviser.menu.iter().map(|label| reviser.write(label)).collect();
        let mut context = json!({
            "language": styles.language, "address": styles.address, "style": styles.customer, "examples": examples,
            "goal": goal, "turns": prompt_turns(&so_far.turns), "menu": menu, "suggestion": reviser.suggested(), "fault": "",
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
                sample_reply: &like,
                attempt,
                purpose: Purpose::Write,
                divisible: false,
            };
            let template = |labels: &[&str]| {
                Some(realize(&labels.iter().map(|label| reviser.read(label)).collect::<Option<Vec<_>>>()?)?.template)
            };
            let labels = &schema["properties"]["labels"];
            let candidates = if job.is_local() {
                constrained::ask(job, self.verifier, ask, labels, template)?
            } else {
                Ok(job.ask(ask)?)
            };
            // Another try at a refused prompt would be refused too.
            if !job.is_dry_run() && candidates.as_ref().is_ok_and(Vec::is_empty) {
                break;
            }
            let drafts = match job.is_dry_run() {
                true => realize(suggestion).map(|draft| vec![draft]).ok_or(Rejection::Labels),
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
            job.stats.reject(reason);
            context["fault"] = json!(reason.to_string());
        }
        Ok(None)
    }
}
