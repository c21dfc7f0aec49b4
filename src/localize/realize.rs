//! Words a turn anew from its labels, with a pack and no model.

use super::dialogue::{LocalDialogue, place};
use super::moves::{AddressedMove, steps};
use crate::dialogue::record::{self, Span, Turn};
use crate::dialogue::{self, Act, Constraint, Goal, Speaker, Task};
use crate::nlg::{ItemPosition, RealizedTurn, Realizer};
use crate::schema::Schema;
use crate::text::code_points;

/// How often the pack is tried in each manner. Its wordings are drawn at random, and not all fit.
const TRIES: usize = 3;

impl LocalDialogue<'_> {
    /// Turn number `at` in the pack's words.
    pub fn retell(&self, at: usize) -> Result<Turn, String> {
        let (rng, mut failure) = (&mut self.stream(at), None);
        for plain in [false, true].into_iter().flat_map(|plain| [plain; TRIES]) {
            let steps = steps(&self.original, at, self.teller.schema, plain)?;
            let moves = steps.iter().map(|step| step.said.clone()).collect();
            let turn = dialogue::Turn::new(self.original.turns[at].speaker, moves);
            match self.teller.realize_turn(&turn, rng) {
                Ok(told) => return Ok(self.labelled(at, &steps, told)),
                Err(error) => failure = Some(error.to_string()),
            }
        }
        Err(failure.unwrap_or_default())
    }

    fn labelled(&self, at: usize, steps: &[AddressedMove], told: RealizedTurn) -> Turn {
        let mut turn = Turn { source: told.source, wordings: told.template_ids, ..self.unworded(at) };
        let speaker = turn.speaker;
        let actions = turn.frames.iter_mut().flat_map(|frame| &mut frame.actions);
        for action in actions.filter(|action| action.act == Act::Request && speaker == Speaker::User) {
            (action.values, action.canonical_values) = Default::default();
        }
        for (ItemPosition { move_index: step, item, .. }, range) in told.spans {
            if let Some(&address) = steps[step].values.get(item) {
                place(&mut turn, address, &told.text[range.clone()], code_points(&told.text, &range));
            }
        }
        for ItemPosition { move_index: step, item, .. } in told.referred {
            let (&(frame, action, _), said) = (&steps[step].values[item], &steps[step].said.items[item]);
            let frame = &mut turn.frames[frame];
            let copy_from = said.from.map(|from| self.teller.schema.qualified(from));
            frame.slots.push(Span {
                slot: frame.actions[action].slot.clone(),
                start: None,
                exclusive_end: None,
                copy_from,
            });
        }
        Turn { utterance: told.text, ..turn }
    }

    /// The instruction of the goal in the pack's words, or nothing.
    pub fn instruction(&self) -> String {
        let tasks = self.original.goal.iter().flat_map(|goal| &goal.tasks).map(|known| task(known, self.teller.schema));
        let goal = tasks.collect::<Option<Vec<Task>>>().map(|tasks| Goal { tasks, ..Goal::default() });
        goal.map(|goal| self.teller.instruction(&goal, &mut self.stream(usize::MAX))).unwrap_or_default()
    }
}

/// A task of the record, by positions. A wish comes up in the first step that takes its slot.
fn task(task: &record::Task, schema: &Schema) -> Option<Task> {
    let id = schema.service(&task.service)?;
    let service = &schema.services[id];
    let intents: Vec<usize> = task.intents.iter().map(|name| service.intent(name)).collect::<Option<_>>()?;
    let wish = |wish: &record::Constraint| {
        let slot = service.slot(&wish.slot).filter(|_| !wish.values.is_empty())?;
        let step = intents.iter().position(|&intent| service.intents[intent].takes(slot))?;
        Some(Constraint { slot, step, firmness: wish.kind, values: wish.values.iter().cloned().collect(), from: None })
    };
    let few = task.constraints.len().max(task.requests.len()) <= crate::schema::MAX_SLOTS;
    Some(Task {
        service: id,
        constraints: task.constraints.iter().map(wish).collect::<Option<_>>().filter(|_| few)?,
        requests: task.requests.iter().map(|name| service.slot(name)).collect::<Option<_>>()?,
        intents: intents.into(),
        ..Task::default()
    })
}
