//! Reads the acts of a turn as moves that a pack can word. Every act gets a move, or none does.

mod system;
mod user;

use super::labels::slot_ref;
use crate::dialogue::record::{Action, Dialogue, Frame, Turn};
use crate::dialogue::{Act, Item, Move, Speaker, TemplateKey};
use crate::schema::{Compare, DONTCARE, IntentKind, MAX_SLOTS, Schema, SlotRef};

/// Where a value stands in a turn: its frame, its action, and its position there.
pub(super) type ValueAddress = (usize, usize, usize);

/// A move, with the address of each value that it says.
pub(super) struct AddressedMove {
    pub said: Move,
    pub values: Vec<ValueAddress>,
}

/// The moves of turn number `at`, which has its canonical values. With `plain`, slots get sentences
/// of their own, for a pack that cannot work them into others.
pub(super) fn steps(
    dialogue: &Dialogue,
    at: usize,
    schema: &Schema,
    plain: bool,
) -> Result<Vec<AddressedMove>, String> {
    let turn = &dialogue.turns[at];
    if turn.actions().map(|action| action.values.len().max(1)).sum::<usize>() > MAX_SLOTS {
        return Err(format!("the turn has more than {MAX_SLOTS} acts and values"));
    }
    let mut steps = Vec::new();
    for (number, frame) in turn.frames.iter().enumerate() {
        let service = schema.service(&frame.service).ok_or_else(|| format!("the schema has no `{}`", frame.service))?;
        let mut reader = MoveBuilder {
            schema,
            dialogue,
            earlier: &dialogue.turns[..at],
            frame,
            number,
            service,
            plain,
            left: (0..frame.actions.len()).collect(),
            steps: &mut steps,
        };
        if turn.speaker == Speaker::User {
            reader.user()
        } else {
            reader.system()
        }
        if let Some(action) = reader.left.first().map(|&left| &frame.actions[left]) {
            let who = format!("{:?}", turn.speaker).to_lowercase();
            let values: String = action.values.iter().map(|value| format!(" `{value}`")).collect();
            let act = format!("{} {}", action.act, action.slot);
            return Err(format!("packs have no wording for the {who}'s {}{values}", act.trim_end()));
        }
    }
    steps.sort_by_key(|step| rank(step.said.template_key));
    if steps.is_empty() { Err("the turn has no act to word".into()) } else { Ok(steps) }
}

/// What answers the last turn goes first, and a goodbye last, whichever service they are about.
fn rank(template_key: TemplateKey) -> u8 {
    match template_key.acts() {
        [Act::Greeting] => 0,
        [Act::Affirm | Act::Select | Act::NegateIntent | Act::ThankYou] | [Act::Negate, ..] => 1,
        [Act::Goodbye | Act::ReqMore] => 3,
        _ => 2,
    }
}

/// Items, each with the address of its value.
type Items = Vec<(Item, Option<ValueAddress>)>;

struct MoveBuilder<'a> {
    schema: &'a Schema,
    dialogue: &'a Dialogue,
    earlier: &'a [Turn],
    frame: &'a Frame,
    number: usize,
    service: usize,
    plain: bool,
    /// The actions that have no move yet.
    left: Vec<usize>,
    steps: &'a mut Vec<AddressedMove>,
}

impl<'a> MoveBuilder<'a> {
    fn follows(&self, act: Act) -> bool {
        self.earlier.last().is_some_and(|turn| turn.actions().any(|action| action.act == act))
    }

    /// The earlier frames of this service, the latest first.
    fn past(&self) -> impl Iterator<Item = &'a Frame> {
        self.earlier.iter().rev().flat_map(|turn| &turn.frames).filter(|frame| frame.service == self.frame.service)
    }

    /// The latest intent that `frames` call, have active, or offer.
    fn latest(&self, mut frames: impl Iterator<Item = &'a Frame>) -> Option<usize> {
        frames.find_map(|frame| {
            let called = frame.service_call.as_ref().map(|call| &call.method);
            self.schema.services[self.service]
                .intent(called.or(frame.state.as_ref().map(|state| &state.active_intent))?)
        })
    }

    fn under_way(&self) -> usize {
        self.latest([self.frame].into_iter().chain(self.past())).unwrap_or(0)
    }

    fn kind(&self, intent: usize) -> IntentKind {
        self.schema.services[self.service].intents[intent].kind
    }

    fn named(&self, action: &Action) -> Option<usize> {
        self.schema.services[self.service].intent(action.values.first()?)
    }

    fn take(&mut self, test: impl Fn(&Action) -> bool) -> Vec<usize> {
        self.left.extract_if(.., |at| test(&self.frame.actions[*at])).collect()
    }

    /// Takes the actions that are `act` and no more. Returns whether there was any.
    fn bare(&mut self, act: Act) -> bool {
        !self.take(|action| action.act == act && action.values.is_empty()).is_empty()
    }

    /// Takes the actions that name an intent, and returns those intents.
    fn intents(&mut self, act: Act) -> Vec<usize> {
        let service = &self.schema.services[self.service];
        let taken = self
            .take(|action| action.act == act && matches!(&action.values[..], [name] if service.intent(name).is_some()));
        taken.into_iter().filter_map(|at| self.named(&self.frame.actions[at])).collect()
    }

    /// Takes the actions of `act` that have a slot, and as many values as `wanted` asks for.
    fn items(&mut self, act: Act, wanted: impl Fn(usize) -> bool) -> Items {
        let (service, frame) = (&self.schema.services[self.service], self.frame);
        let mut items = Items::new();
        for at in
            self.take(|action| action.act == act && service.slot(&action.slot).is_some() && wanted(action.values.len()))
        {
            let action = &frame.actions[at];
            let Some(slot) = service.slot(&action.slot) else { continue };
            // What the system tells of an entity is no limit.
            let limits = service.slots[slot].compare != Compare::Equal
                && (frame.state.is_some() || matches!(act, Act::Confirm | Act::NotifyFailure | Act::Request));
            let item = |value: &crate::Str| Item {
                bound: limits && value != DONTCARE,
                from: self.source(action),
                ..Item::new(slot, value.clone())
            };
            items.extend(
                action.canonical_values.iter().zip(0..).map(|(value, nth)| (item(value), Some((self.number, at, nth)))),
            );
            items.extend(action.values.is_empty().then(|| (Item::request(slot), None)));
        }
        items
    }

    /// The slot that the action's value is said to come from.
    fn source(&self, action: &Action) -> Option<SlotRef> {
        let source =
            self.frame.slots.iter().filter(|span| span.slot == action.slot).find_map(|span| span.copy_from.as_ref())?;
        let anywhere = || self.dialogue.services.iter().find_map(|service| slot_ref(self.schema, service, source));
        self.schema.resolve(source).or_else(anywhere)
    }

    fn push(&mut self, template_key: TemplateKey, intent: usize, items: Items) {
        let (items, values): (Vec<Item>, Vec<Option<ValueAddress>>) = items.into_iter().unzip();
        let said = Move::new(template_key, self.service, intent, items);
        self.steps.push(AddressedMove { said, values: values.into_iter().flatten().collect() });
    }

    /// Adds a move that is nothing without its slots.
    fn push_any(&mut self, template_key: TemplateKey, mut items: Items) {
        let requests =
            || self.earlier.last().into_iter().flat_map(Turn::actions).filter(|action| action.act == Act::Request);
        if let ([(item, _)], 1, TemplateKey::Answer | TemplateKey::Inform) =
            (&mut items[..], requests().count(), template_key)
        {
            item.asked =
                requests().all(|action| action.slot == self.schema.services[self.service].slots[item.slot].name);
        }
        if !items.is_empty() {
            self.push(template_key, self.under_way(), items);
        }
    }

    fn push_bare(&mut self, act: Act, template_key: TemplateKey) {
        if self.bare(act) {
            self.push(template_key, self.under_way(), Items::new());
        }
    }
}
