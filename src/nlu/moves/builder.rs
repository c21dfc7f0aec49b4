//! Takes the actions of one frame and turns them into moves.

use crate::dialogue::record::{Action, Frame, Turn};
use crate::dialogue::{Act, TemplateKey};
use crate::schema::{IntentKind, Service, SlotId};

/// A move that refers to the actions of a recorded turn.
pub(crate) struct RecordedMove {
    pub template_key: TemplateKey,
    pub service: usize,
    /// The index of its frame in the turn.
    pub frame: usize,
    /// The intent that the move names, or else the active one.
    pub intent: Option<usize>,
    pub items: Vec<MoveItem>,
    /// Whether it has one item, and the previous turn asked for that slot.
    pub asked: bool,
    /// For [`TemplateKey::Count`], the index of the action with the number.
    pub count: Option<usize>,
}

/// A slot of a move.
#[derive(Clone, Copy)]
pub(crate) struct MoveItem {
    pub slot: SlotId,
    /// The index of its action in the frame.
    pub action: usize,
    /// The index of its value in the action. A request has none.
    pub value: Option<usize>,
}

/// Whether the last turn of `history` has `act`.
pub(crate) fn follows(history: &[Turn], act: Act) -> bool {
    history.last().is_some_and(|turn| turn.actions().any(|action| action.act == act))
}

/// The latest frames first.
fn frames_of<'a>(service: &'a Service, turns: &'a [Turn]) -> impl Iterator<Item = &'a Frame> {
    turns.iter().rev().flat_map(|turn| &turn.frames).filter(|frame| frame.service == service.name)
}

/// The intent that `frame` calls, names or has in its state.
fn intent_of(service: &Service, frame: &Frame) -> Option<usize> {
    let called = frame.service_call.iter().map(|call| &call.method);
    let named = frame.actions.iter().filter(|action| action.act == Act::InformIntent).flat_map(|action| &action.values);
    called
        .chain(named)
        .chain(frame.state.iter().map(|state| &state.active_intent))
        .find_map(|name| service.intent(name))
}

/// The intent of `service` that was active last in `turns`.
pub(crate) fn latest_intent(service: &Service, turns: &[Turn]) -> Option<usize> {
    frames_of(service, turns).find_map(|frame| intent_of(service, frame))
}

pub(super) struct MoveBuilder<'a> {
    pub service: &'a Service,
    pub service_id: usize,
    pub history: &'a [Turn],
    pub frame: &'a Frame,
    pub frame_index: usize,
    pub separate_slots: bool,
    /// The actions that have no move yet.
    pub remaining: &'a mut Vec<usize>,
    pub moves: &'a mut Vec<RecordedMove>,
}

impl<'a> MoveBuilder<'a> {
    pub fn follows(&self, act: Act) -> bool {
        follows(self.history, act)
    }

    /// The actions of the previous turn that have `act`.
    pub fn previous(&self, act: Act) -> impl Iterator<Item = &'a Action> + use<'a> {
        self.history.last().into_iter().flat_map(Turn::actions).filter(move |action| action.act == act)
    }

    /// The earlier frames of this service, the latest first.
    pub fn earlier_frames(&self) -> impl Iterator<Item = &'a Frame> + use<'a> {
        frames_of(self.service, self.history)
    }

    pub fn active_intent(&self) -> Option<usize> {
        intent_of(self.service, self.frame).or_else(|| latest_intent(self.service, self.history))
    }

    pub fn is_kind(&self, intent: Option<usize>, kind: IntentKind) -> bool {
        intent.is_some_and(|intent| self.service.intents[intent].kind == kind)
    }

    pub fn take(&mut self, test: impl Fn(&Action) -> bool) -> Vec<usize> {
        self.remaining.extract_if(.., |at| test(&self.frame.actions[*at])).collect()
    }

    /// Takes the actions that have `act` and no value. Returns whether there were any.
    pub fn take_bare(&mut self, act: Act) -> bool {
        !self.take(|action| action.act == act && action.values.is_empty()).is_empty()
    }

    /// Takes the actions with `act` that name an intent, and returns those intents.
    pub fn take_intents(&mut self, act: Act) -> Vec<usize> {
        let service = self.service;
        let named = |action: &Action| if let [name] = &action.values[..] { service.intent(name) } else { None };
        let taken = self.take(|action| action.act == act && named(action).is_some());
        taken.into_iter().filter_map(|at| named(&self.frame.actions[at])).collect()
    }

    /// Takes the actions with `act` that have a slot, and a number of values that passes `count`.
    pub fn take_items(&mut self, act: Act, count: impl Fn(usize) -> bool) -> Vec<MoveItem> {
        let (service, frame) = (self.service, self.frame);
        let mut items = Vec::new();
        for action in
            self.take(|action| action.act == act && service.slot(&action.slot).is_some() && count(action.values.len()))
        {
            let Some(slot) = service.slot(&frame.actions[action].slot) else { continue };
            let values = frame.actions[action].values.len();
            items.extend((0..values.max(1)).map(|at| MoveItem { slot, action, value: (values > 0).then_some(at) }));
        }
        items
    }

    pub fn push(
        &mut self,
        template_key: TemplateKey,
        intent: Option<usize>,
        items: Vec<MoveItem>,
    ) -> &mut RecordedMove {
        let was_requested =
            |slot: SlotId| self.previous(Act::Request).any(|action| action.slot == self.service.slots[slot].name);
        let asked = matches!(items[..], [item] if was_requested(item.slot));
        let (service, frame) = (self.service_id, self.frame_index);
        self.moves.push_mut(RecordedMove { template_key, service, frame, intent, items, asked, count: None })
    }

    /// Adds a move unless `items` is empty.
    pub fn push_items(&mut self, template_key: TemplateKey, items: Vec<MoveItem>) {
        if !items.is_empty() {
            self.push(template_key, self.active_intent(), items);
        }
    }

    /// Adds a move if the frame has `act` without a value.
    pub fn push_bare(&mut self, act: Act, template_key: TemplateKey) {
        if self.take_bare(act) {
            self.push(template_key, self.active_intent(), Vec::new());
        }
    }
}
