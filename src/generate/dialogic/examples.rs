//! The example dialogues of a prompt, and how a prompt shows a dialogue.

use serde_json::{Value, json};

use super::label_text::list;
use super::revise::labels_of;
use crate::Str;
use crate::dialogue::Speaker;
use crate::dialogue::record::{Dialogue, Turn};
use crate::generate::job::speaker_name;
use crate::generate::outline::Generator;
use crate::goal::Rates;
use crate::goal::seeded::{SeedTask, seed_tasks};
use crate::schema::Schema;
use crate::seeds::retrieve::GoalSignature;
use crate::sim::session::Session;

/// Formats a user turn as the JSON that the model must write.
pub(super) fn as_json(turn: &Turn) -> String {
    format!("{{\"labels\": {}, \"text\": {}}}", list(&labels_of(turn)), json!(crate::io::tidy(&turn.utterance)))
}

pub(super) fn prompt_turns(turns: &[Turn]) -> Vec<Value> {
    let show = |turn: &Turn| {
        let json = if turn.speaker == Speaker::User { as_json(turn) } else { String::new() };
        json!({"speaker": speaker_name(turn.speaker), "text": crate::io::tidy(&turn.utterance), "labels": labels_of(turn), "json": json})
    };
    turns.iter().map(show).collect()
}

/// Returns the instruction of the dialogue's goal. If there is none, it lists the dialogue's intents and values.
pub(super) fn goal_of(dialogue: &Dialogue, schema: &Schema) -> Str {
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
pub(crate) struct ExamplePool {
    pub(super) dialogues: Vec<Dialogue>,
    pub(super) seed_tasks: Vec<Vec<SeedTask>>,
    pub(super) goal_signatures: Vec<GoalSignature>,
    /// Whether the dialogues are seeds. Only seeds are used as a source of goals.
    pub(super) seeded: bool,
    pub(super) rates: Rates,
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
        Self { dialogues, seed_tasks, goal_signatures, seeded, rates: Session::cooperative(&generator.goals.rates) }
    }
}
