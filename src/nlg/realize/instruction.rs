//! A goal in plain words, as one would hand it to a person who plays the user.

use super::move_realizer::{MoveContext, MoveRealizer, StyledPack, TemplateContext};
use super::postprocess::finish;
use crate::dialogue::{Constraint, Ending, Firmness, Goal, Item, Request, Speaker, Task};
use crate::nlg::compile::Direction;
use crate::random::Rng;
use crate::schema::{Compare, Schema};

/// One sentence of an instruction.
struct InstructionSentence {
    direction: Direction,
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
        let direction = match (before, same) {
            (_, Some(same)) if same.ending == Ending::Amended => Direction::Changes,
            (_, Some(_)) => Direction::OneOf,
            (Some(_), _) => Direction::Otherwise,
            _ if sentences.is_empty() => Direction::Task,
            _ => Direction::Then,
        };
        let items = wishes.iter().map(|wish| &wish.item).filter(is_new).cloned().collect();
        sentences.push(InstructionSentence { direction, service: task.service, intent: *intent, items });
        if !questions.is_empty() {
            let items = questions.iter().copied().map(Item::request).collect();
            sentences.push(InstructionSentence {
                direction: Direction::Request,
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
        let opening = if sentences.is_empty() { Direction::Task } else { Direction::Then };
        let mut add = |direction: Direction, items: Vec<Item>| {
            if direction == opening || !items.is_empty() {
                sentences.push(InstructionSentence { direction, service: task.service, intent, items });
            }
        };
        let wishes = || task.constraints.iter().filter(|wish| wish.step == step);
        let named = |firmness: Firmness| {
            wishes().filter(|wish| wish.firmness == firmness).map(|wish| Item::request(wish.slot)).collect()
        };
        add(opening, wishes().filter(|wish| wish.firmness != Firmness::Any).map(|wish| item(wish, 0)).collect());
        for wish in wishes() {
            let direction = if wish.firmness == Firmness::Changes { Direction::Changes } else { Direction::OneOf };
            (1..wish.values.len()).for_each(|at| add(direction, vec![item(wish, at)]));
        }
        add(Direction::Flexible, named(Firmness::Flexible));
        add(Direction::Any, named(Firmness::Any));
        if step + 1 == task.intents.len() {
            add(Direction::Request, task.requests.iter().copied().map(Item::request).collect());
        }
    }
}

/// Writes one sentence of an instruction. Returns whether the pack could.
pub(crate) fn write_direction<'a>(writer: &mut MoveRealizer<'a>, direction: Direction, topic: MoveContext<'a>) -> bool {
    writer.turn_to(topic, Speaker::System);
    let focus = TemplateContext { facts: writer.topic.facts, ..TemplateContext::default() };
    writer.whole(&writer.tongue.compiled.directions[direction as usize], &focus)
}

/// The instruction for `goal`, or nothing if the pack has no wording for goals.
pub(super) fn write(goal: &Goal, schema: &Schema, tongue: StyledPack<'_>, rng: &mut Rng) -> String {
    let mut sentences = Vec::with_capacity(8);
    goal.tasks.iter().for_each(|task| add_task(schema, task, &mut sentences));
    let mut writer = MoveRealizer::new(schema, tongue, rng);
    let whole = sentences.iter().all(|InstructionSentence { direction, service, intent, items }| {
        write_direction(
            &mut writer,
            *direction,
            MoveContext { service: *service, intent: *intent, items, ..MoveContext::default() },
        )
    });
    if whole { finish(&writer.marked, tongue.compiled, None).text } else { String::new() }
}
