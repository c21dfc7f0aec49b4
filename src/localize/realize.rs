//! Realizes a turn from its labels, with a pack and no model.

use super::dialogue::{LocalDialogue, label_value};
use super::moves::{AddressedMove, steps};
use crate::dialogue::record::{self, Span, Turn};
use crate::dialogue::{self, Act, Constraint, Goal, Situation, Speaker, Task};
use crate::nlg::{ItemPosition, RealizedTurn, Realizer};
use crate::schema::Schema;
use crate::text::code_points;

/// How many times each form of a turn is tried. Templates are chosen at random, and some do not fit.
const TRIES: usize = 3;

impl LocalDialogue<'_> {
    /// Realizes turn number `at` from the pack.
    pub fn realize(&self, at: usize) -> Result<Turn, String> {
        let (rng, mut failure) = (&mut self.stream(at), None);
        for plain in [false, true].into_iter().flat_map(|plain| [plain; TRIES]) {
            let steps = steps(&self.original, at, self.realizer.schema, plain)?;
            let moves = steps.iter().map(|step| step.said.clone()).collect();
            let situation = Situation::of_turn(&self.original.turns, at);
            let turn = dialogue::Turn { situation, ..dialogue::Turn::new(self.original.turns[at].speaker, moves) };
            match self.realizer.realize_turn(&turn, rng) {
                Ok(realized) => return Ok(self.labelled(at, &steps, realized)),
                Err(error) => failure = Some(error.to_string()),
            }
        }
        Err(failure.unwrap_or_default())
    }

    fn labelled(&self, at: usize, steps: &[AddressedMove], realized: RealizedTurn) -> Turn {
        let mut turn = Turn { source: realized.source, wordings: realized.template_ids, ..self.without_text(at) };
        let speaker = turn.speaker;
        let actions = turn.frames.iter_mut().flat_map(|frame| &mut frame.actions);
        for action in actions.filter(|action| action.act == Act::Request && speaker == Speaker::User) {
            (action.values, action.canonical_values) = Default::default();
        }
        for (ItemPosition { move_index: step, item, .. }, range) in realized.spans {
            if let Some(&address) = steps[step].values.get(item) {
                label_value(&mut turn, address, &realized.text[range.clone()], code_points(&realized.text, &range));
            }
        }
        for ItemPosition { move_index: step, item, .. } in realized.referred {
            let (&(frame, action, _), said) = (&steps[step].values[item], &steps[step].said.items[item]);
            let frame = &mut turn.frames[frame];
            let copy_from = said.from.map(|from| self.realizer.schema.qualified(from));
            frame.slots.push(Span { slot: frame.actions[action].slot.clone(), copy_from, ..Span::default() });
        }
        Turn { utterance: realized.text, ..turn }
    }

    /// The instruction of the goal, realized from the pack. It is empty if that is not possible.
    pub fn instruction(&self) -> String {
        let tasks =
            self.original.goal.iter().flat_map(|goal| &goal.tasks).map(|known| task(known, self.realizer.schema));
        let goal = tasks.collect::<Option<Vec<Task>>>().map(|tasks| Goal { tasks, ..Goal::default() });
        goal.map(|goal| self.realizer.instruction(&goal, &mut self.stream(usize::MAX))).unwrap_or_default()
    }
}

/// Converts a task of the record from names to indexes. A constraint belongs to the first step that takes its slot.
fn task(task: &record::Task, schema: &Schema) -> Option<Task> {
    let id = schema.service(&task.service)?;
    let service = &schema.services[id];
    let intents: Vec<usize> = task.intents.iter().map(|name| service.intent(name)).collect::<Option<_>>()?;
    let constraint = |constraint: &record::Constraint| {
        let slot = service.slot(&constraint.slot).filter(|_| !constraint.values.is_empty())?;
        let step = intents.iter().position(|&intent| service.intents[intent].takes(slot))?;
        Some(Constraint {
            slot,
            step,
            firmness: constraint.kind,
            values: constraint.values.iter().cloned().collect(),
            from: None,
        })
    };
    let few = task.constraints.len().max(task.requests.len()) <= crate::schema::MAX_SLOTS;
    Some(Task {
        service: id,
        constraints: task.constraints.iter().map(constraint).collect::<Option<_>>().filter(|_| few)?,
        requests: task.requests.iter().map(|name| service.slot(name)).collect::<Option<_>>()?,
        intents: intents.into(),
        ..Task::default()
    })
}
