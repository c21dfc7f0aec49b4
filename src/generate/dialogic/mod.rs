//! The DIALOGIC method (Li et al. 2022). The model sees example dialogues, and writes each user turn with its labels.
//! This module corrects the labels and tracks the state, and the rule-based system policy replies.
//!
//! 1. The prompt suggests the labels that the simulated user would choose, but the model may choose others.
//! 2. Revision drops a label that the text lacks, and adds one for a value that has none. A turn that cannot be
//!    repaired is requested again. If no attempt passes, the suggested labels are used.
//! 3. The model cannot end the dialogue before the goal is finished.
//! 4. The system's turns are paraphrased in one request at the end, and the doubtful turns of both speakers are then
//!    read back together. A user's turn that fails keeps its labels, and is paraphrased from the pack.

mod constrained;
mod examples;
mod label_text;
mod revise;
mod user_turn;

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::job::ModelJob;
use super::method::MethodSettings;
use super::outline::Generator;
use super::paraphrase::Paraphrase;
use super::speaker_styles::SpeakerStyles;
use super::verify::Verifier;
use crate::dialogue::record::{Dialogue, Turn};
use crate::dialogue::{Goal, Outline};
use crate::goal::seeded::{GoalSource, SeedTask};
use crate::model::Stop;
use crate::nlg::DialogueRealizer;
use crate::random::{self, Draw, Rng};
use crate::schema::Schema;
use crate::seeds::retrieve::{GoalSignature, retrieve};
use crate::sim::session::{PlannedTurn, Session};
use crate::{Error, Result};
use examples::{goal_of, prompt_turns};
use user_turn::{CandidateTurn, UserTurnTask};

pub(super) use examples::ExamplePool;

/// The `source` of a turn whose words and labels a model wrote.
const SOURCE: &str = "dialogic";
/// How many goals are sampled, at most, to find one that the pack can realize.
const GOALS: u64 = 200;
/// A limit that no correct dialogue reaches. With it, a bug causes an error instead of endless paid requests.
const MAX_TURNS: usize = 600;

/// Generates one dialogue.
pub(super) struct DialogicRun<'a> {
    pub generator: &'a Generator,
    pub verifier: &'a Verifier<'a>,
    pub example_pool: &'a ExamplePool,
    pub method_settings: &'a MethodSettings,
    pub index: u64,
    pub seed: u64,
}

/// The slots of the goal's services that have a description.
fn prompt_slots(goal: &Goal, schema: &Schema) -> Vec<Value> {
    let services = BTreeSet::from_iter(goal.tasks.iter().map(|task| task.service));
    let slots = services.into_iter().flat_map(|service| &schema.services[service].slots);
    let described = slots.filter(|slot| !slot.description.is_empty());
    described.map(|slot| json!({"name": slot.name, "description": crate::io::tidy(&slot.description)})).collect()
}

impl DialogicRun<'_> {
    /// Realizes `outline` from the pack, except for the turns that the model has `written`. The random stream is fixed,
    /// so earlier turns keep their text when the outline grows.
    fn realize_outline(&self, outline: &Outline, written: &[(usize, Turn)]) -> Result<Dialogue> {
        let id = smol_str::format_smolstr!("{}_{:05}", self.generator.settings().seed, self.index);
        let realizer = DialogueRealizer {
            schema: self.verifier.schema,
            compiled: self.verifier.compiled,
            mixed_in: None,
            noise: 0.0,
        };
        let mut dialogue = realizer.realize(outline, id, &mut random::stream(&[self.seed, 1]))?;
        for (at, turn) in written {
            let realized = std::mem::replace(&mut dialogue.turns[*at], turn.clone());
            dialogue.turns[*at].frames.iter_mut().zip(realized.frames).for_each(|(own, frame)| own.state = frame.state);
        }
        Ok(dialogue)
    }

    fn suggest<'s>(session: &Session<'s>, rng: &mut Rng) -> Result<PlannedTurn<'s>> {
        match session.turns().len() < MAX_TURNS {
            true => session.suggest(rng),
            false => Err(Error::new("the simulated dialogue did not reach an end")),
        }
    }

    /// Samples a goal that can be simulated and realized. This is tested offline, before any request is paid for.
    fn goal(&self) -> Result<(Goal, GoalSource)> {
        let (schema, example_pool) = (self.verifier.schema, self.example_pool);
        let seeds = example_pool.seed_tasks.iter().filter(|seed_tasks| example_pool.seeded && !seed_tasks.is_empty());
        let seeds: Vec<&[SeedTask]> = seeds.map(Vec::as_slice).collect();
        let draw = |attempt: u64| {
            let rng = &mut random::stream(&[self.seed, 2, attempt]);
            let source = rng.pick(&self.method_settings.goal_sources).copied().unwrap_or(GoalSource::Sample);
            let (goal, source) = self.generator.goals.seeded(schema, self.index, &seeds, source, rng)?;
            let mut session = Session::new(schema, &goal, &example_pool.rates, rng);
            while !session.is_over() {
                session.play(Self::suggest(&session, rng)?, rng)?;
            }
            self.realize_outline(&session.outline(), &[]).map(|_| (goal, source))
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
        let mut session = Session::new(schema, &goal, &example_pool.rates, rng);
        let mut written: Vec<(usize, Turn)> = Vec::new();
        while !session.is_over() {
            let suggestion = Self::suggest(&session, rng)?;
            match if session.is_overdue() {
                None
            } else {
                self.user_turn(job, &session, &suggestion, &examples, &written)?
            } {
                Some(CandidateTurn { plan, turn, dropped, added, .. }) => {
                    written.push((session.turns().len(), Turn { source: Some(SOURCE.into()), ..turn }));
                    job.stats.labels_dropped += dropped;
                    job.stats.labels_added += added;
                    session.play(plan, rng)?;
                }
                None => session.play(suggestion, rng)?,
            }
        }
        let (outline, realised) = session.finish();
        // Paraphrase the system turns, and the user turns for which the model gave no valid labels.
        let open = (0..outline.turns.len()).filter(|at| written.iter().all(|(own, _)| own != at)).collect();
        let mut dialogue = self.realize_outline(&outline, &written)?;
        // A turn that has not been read back yet keeps its labels in any case, but its words may still be rejected.
        let mut unread = Vec::new();
        if job.reads_together() {
            let templates = self.realize_outline(&outline, &[])?.turns;
            let take_back = |(at, _)| (at, std::mem::replace(&mut dialogue.turns[at], Turn::clone(&templates[at])));
            unread.extend(written.drain(..).map(take_back));
        }
        let notes = [
            ("goal_from", json!(source).as_str().unwrap_or_default().into()),
            ("goal_realised", format!("{}/{}", realised.said, realised.values)),
        ];
        dialogue.style.0.extend(notes.map(|(name, note): (&str, String)| (name.into(), note.into())));
        let (stats, count) = (&mut job.stats, written.len() as u64);
        (stats.goals, stats.asked, stats.accepted) = (realised, count, count);
        Paraphrase::run(job, &mut dialogue, open, unread, self.verifier)?;
        job.stats.labelled = dialogue.turns.iter().filter(|turn| turn.source.as_deref() == Some(SOURCE)).count() as u64;
        Ok(dialogue)
    }

    /// Asks the model for the next user turn. Returns `None` if all attempts are rejected.
    fn user_turn<'s>(
        &self,
        job: &mut ModelJob<'_>,
        session: &Session<'s>,
        suggestion: &PlannedTurn<'s>,
        examples: &[Value],
        written: &[(usize, Turn)],
    ) -> Result<Option<CandidateTurn<'s>>, Stop> {
        let outline = session.outline();
        let so_far = self.realize_outline(&outline, written)?;
        let slots = prompt_slots(&outline.goal, self.verifier.schema);
        let only_goal = Outline { goal: outline.goal, turns: Vec::new() };
        let goal = goal_of(&self.realize_outline(&only_goal, &[])?, self.verifier.schema);
        let styles = SpeakerStyles::draw(&so_far, self.verifier.compiled, job.prompts, job.seed);
        let context = json!({
            "language": styles.language, "address": styles.address, "style": styles.customer, "examples": examples,
            "addressing": styles.addressing, "profile": styles.profile, "slots": slots,
            "goal": goal, "turns": prompt_turns(&so_far.turns),
        });
        let before = so_far.turns.last().map_or("", |turn| &turn.utterance);
        let last_turn = |outline: &Outline| self.realize_outline(outline, &[]).ok()?.turns.pop();
        let mut task = UserTurnTask::new(session, self.verifier, suggestion, &last_turn, before, context);
        job.write(&mut task, vec![so_far.turns.len()])?;
        Ok(task.accepted)
    }
}
