//! Writes a goal as an instruction for a person who plays the user.

use super::move_realizer::{MoveContext, MoveRealizer, StyledPack};
use super::postprocess::postprocess;
use crate::dialogue::{Constraint, Ending, Firmness, Goal, Item, Request, Speaker, Task};
use crate::nlg::compile::GoalKey;
use crate::random::Rng;
use crate::schema::{Compare, Schema};

/// One sentence of an instruction.
struct InstructionSentence {
    goal_key: GoalKey,
    service: usize,
    intent: usize,
    items: Vec<Item>,
}

/// Adds the sentences for the requests of a stateful task.
fn add_requests(task: &Task, sentences: &mut Vec<InstructionSentence>) {
    for (at, Request { intent, wishes, questions, .. }) in task.plan.iter().enumerate() {
        let before = at.checked_sub(1).map(|before| &task.plan[before]).filter(|before| before.ending != Ending::Done);
        let same = before.filter(|before| before.intent == *intent);
        let is_new = |item: &&Item| same.is_none_or(|same| same.wishes.iter().all(|old| old.item.value != item.value));
        let goal_key = match (before, same) {
            (_, Some(same)) if same.ending == Ending::Amended => GoalKey::Changes,
            (_, Some(_)) => GoalKey::OneOf,
            (Some(_), _) => GoalKey::Otherwise,
            _ if sentences.is_empty() => GoalKey::Task,
            _ => GoalKey::Then,
        };
        let items = wishes.iter().map(|wish| &wish.item).filter(is_new).cloned().collect();
        sentences.push(InstructionSentence { goal_key, service: task.service, intent: *intent, items });
        if !questions.is_empty() {
            let items = questions.iter().copied().map(Item::request).collect();
            sentences.push(InstructionSentence {
                goal_key: GoalKey::Request,
                service: task.service,
                intent: *intent,
                items,
            });
        }
    }
}

fn add_task(schema: &Schema, task: &Task, sentences: &mut Vec<InstructionSentence>) {
    if !task.plan.is_empty() {
        return add_requests(task, sentences);
    }
    let slots = &schema.services[task.service].slots;
    let item = |wish: &Constraint, at: usize| Item {
        bound: slots[wish.slot].compare != Compare::Equal,
        ..Item::new(wish.slot, wish.values[at].clone())
    };
    for (step, &intent) in task.intents.iter().enumerate() {
        let opening = if sentences.is_empty() { GoalKey::Task } else { GoalKey::Then };
        let mut add = |goal_key: GoalKey, items: Vec<Item>| {
            if goal_key == opening || !items.is_empty() {
                sentences.push(InstructionSentence { goal_key, service: task.service, intent, items });
            }
        };
        let wishes = || task.constraints.iter().filter(|wish| wish.step == step);
        let named = |firmness: Firmness| {
            wishes().filter(|wish| wish.firmness == firmness).map(|wish| Item::request(wish.slot)).collect()
        };
        add(opening, wishes().filter(|wish| wish.firmness != Firmness::Any).map(|wish| item(wish, 0)).collect());
        for wish in wishes() {
            let goal_key = if wish.firmness == Firmness::Changes { GoalKey::Changes } else { GoalKey::OneOf };
            (1..wish.values.len()).for_each(|at| add(goal_key, vec![item(wish, at)]));
        }
        add(GoalKey::Flexible, named(Firmness::Flexible));
        add(GoalKey::Any, named(Firmness::Any));
        if step + 1 == task.intents.len() {
            add(GoalKey::Request, task.requests.iter().copied().map(Item::request).collect());
        }
    }
}

/// Writes one sentence of an instruction. Returns false if no template fits.
pub(crate) fn write_goal_sentence<'a>(
    realizer: &mut MoveRealizer<'a>,
    goal_key: GoalKey,
    move_context: MoveContext<'a>,
) -> bool {
    realizer.start_move(move_context, Speaker::System);
    let context = realizer.general_context();
    let templates = &realizer.pack.compiled.goal_templates[goal_key as usize];
    let write = |realizer: &mut MoveRealizer<'a>| realizer.write_sentences(templates, &context);
    let has_values = !matches!(goal_key, GoalKey::Any | GoalKey::Flexible | GoalKey::Request);
    let done = if has_values { realizer.confirming(write) } else { write(realizer) };
    realizer.join_clauses();
    done
}

/// The instruction for `goal`. It is empty if the pack lacks a template for any of its sentences.
pub(super) fn write(goal: &Goal, schema: &Schema, pack: StyledPack<'_>, rng: &mut Rng) -> String {
    let mut sentences = Vec::with_capacity(8);
    goal.tasks.iter().for_each(|task| add_task(schema, task, &mut sentences));
    let mut realizer = MoveRealizer::new(schema, pack, rng);
    let whole = sentences.iter().all(|InstructionSentence { goal_key, service, intent, items }| {
        write_goal_sentence(
            &mut realizer,
            *goal_key,
            MoveContext { service: *service, intent: *intent, items, ..MoveContext::default() },
        )
    });
    if whole { postprocess(&realizer.marked, pack.compiled, None).text } else { String::new() }
}
