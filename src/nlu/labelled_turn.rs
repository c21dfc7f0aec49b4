//! Prepares seed turns for learning: finds their moves and the position of each value, and marks the turns that cannot
//! be used as templates.

use std::ops::Range;

use super::moves::{MoveItem, RecordedMove, TurnMoves, follows, latest_intent, moves_of};
use super::word_match::only_place;
use crate::dialogue::record::{Dialogue, Frame, Turn};
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::schema::{DONTCARE, IntentKind, Schema, SlotId};
use crate::{Str, text};

/// A turn of a seed dialogue.
#[derive(Clone)]
pub(crate) struct LabelledTurn {
    pub text: String,
    pub dialogue: usize,
    pub speaker: Speaker,
    pub moves: Vec<LabelledMove>,
    /// Whether templates can be learned from it: its moves cover all its labels, and its words do not depend on an
    /// earlier task.
    pub usable: bool,
    /// The ranges of personal details outside its slot values.
    pub personal: Vec<Range<usize>>,
}

#[derive(Clone)]
pub(crate) struct LabelledMove {
    pub template_key: TemplateKey,
    pub service: usize,
    /// The intent that the move names, or else the active one.
    pub intent: Option<usize>,
    pub items: Vec<SlotMention>,
    /// Whether it answers a question about its one slot.
    pub asked: bool,
    /// The number of results, and its range in the text.
    pub count: Option<(Str, Option<Range<usize>>)>,
}

/// A slot in a move. For a request, `said` is empty.
#[derive(Clone)]
pub(crate) struct SlotMention {
    pub slot: SlotId,
    pub said: Str,
    /// The canonical value, once it is known.
    pub value: Option<Str>,
    pub range: Option<Range<usize>>,
    /// The learned form that its place in the sentence requires, unless that is the base form.
    pub form: Option<Str>,
    /// The words of its label, if the text has another form of them.
    pub label: Option<Str>,
}

impl SlotMention {
    pub fn has_value(&self) -> bool {
        !self.said.is_empty() && self.said != DONTCARE
    }
}

impl LabelledTurn {
    /// Removes a range that contains no value from the text, and shifts the later ranges.
    pub fn cut(&mut self, words: Range<usize>) {
        self.text.replace_range(words.clone(), "");
        self.personal.retain(|detail| detail.start < words.start || detail.end > words.end);
        self.usable &= !self.personal.iter().any(|detail| text::overlap(detail, &words));
        let places = self.moves.iter_mut().flat_map(|said| {
            said.items.iter_mut().map(|item| &mut item.range).chain(said.count.iter_mut().map(|(_, range)| range))
        });
        places
            .flatten()
            .chain(&mut self.personal)
            .filter(|place| place.start >= words.end)
            .for_each(|place| *place = place.start - words.len()..place.end - words.len());
    }

    /// The ranges of its values and counts.
    pub fn value_ranges(&self) -> Vec<Range<usize>> {
        let counts = self.moves.iter().filter_map(|said| said.count.as_ref()?.1.clone());
        self.mentions().filter_map(|(_, item)| item.range.clone()).chain(counts).collect()
    }

    /// Whether a sentence starts at the byte `at`.
    pub fn opens_sentence(&self, at: usize) -> bool {
        self.text[..at].trim_end_matches([' ', '"', '¿', '¡']).chars().next_back().is_none_or(text::ends_sentence)
    }

    /// Each slot mention, with its move.
    pub fn mentions(&self) -> impl Iterator<Item = (&LabelledMove, &SlotMention)> {
        self.moves.iter().flat_map(|said| said.items.iter().map(move |item| (said, item)))
    }
}

/// Every turn of `dialogues`, in order.
pub(crate) fn labelled_turns(dialogues: &[Dialogue], schema: &Schema) -> Vec<LabelledTurn> {
    let mut all: Vec<LabelledTurn> = Vec::new();
    for (number, dialogue) in dialogues.iter().enumerate() {
        let (mut history, first) = (Vec::new(), all.len());
        for original in &dialogue.turns {
            let turn = normalized(original, &history, schema);
            let TurnMoves { moves, unmatched } = moves_of(&history, &turn, schema, false);
            let after_a_task = all[first..].iter().flat_map(|turn| &turn.moves).any(|said| said.intent.is_some());
            let usable = unmatched.is_empty()
                && !moves.is_empty()
                && moves.iter().all(|recorded| is_typical(recorded, &turn, &history, schema))
                && !original.actions().any(|action| action.act == Act::Request && !action.values.is_empty())
                && !turn.frames.iter().any(|frame| uses_earlier_task(frame, &history, after_a_task));
            // The values of the other actions are still needed, for example to replace personal details.
            let others = unmatched.into_iter().filter_map(|at| other_values(&turn, at, schema));
            let mut moves: Vec<LabelledMove> =
                moves.into_iter().chain(others).map(|recorded| labelled(recorded, &turn)).collect();
            for offer in
                moves.iter_mut().filter(|said| matches!(said.template_key, TemplateKey::Offer | TemplateKey::Another))
            {
                add_repeated_values(offer, &turn, &all[first..]);
            }
            let text = turn.utterance.clone();
            all.push(LabelledTurn {
                text,
                dialogue: number,
                speaker: turn.speaker,
                moves,
                usable,
                personal: Vec::new(),
            });
            history.push(turn);
        }
    }
    all
}

/// `turn` with the acts that the simulator would use. Requests lose their suggested values. Some corpora have no OFFER
/// act, so an INFORM about a search result that nobody asked for becomes one.
fn normalized(turn: &Turn, history: &[Turn], schema: &Schema) -> Turn {
    let mut turn = turn.clone();
    for frame in &mut turn.frames {
        let Some(service) = schema.service(&frame.service).map(|id| &schema.services[id]) else { continue };
        let is_offer = turn.speaker == Speaker::System
            && latest_intent(service, history).is_none_or(|at| service.intents[at].kind != IntentKind::Transaction)
            && !follows(history, Act::Request)
            && ![Act::Offer, Act::Request, Act::NotifyFailure].into_iter().any(|act| frame.has(act));
        for action in &mut frame.actions {
            match action.act {
                Act::Request => (action.values, action.canonical_values) = Default::default(),
                Act::Inform if is_offer => action.act = Act::Offer,
                _ => {}
            }
        }
    }
    turn
}

/// Whether the move occurs in the situation that its key is for. Otherwise its words would be a wrong template.
fn is_typical(recorded: &RecordedMove, turn: &Turn, history: &[Turn], schema: &Schema) -> bool {
    let kind = recorded.intent.map(|intent| schema.services[recorded.service].intents[intent].kind);
    match recorded.template_key {
        TemplateKey::Cancel => follows(history, Act::Confirm),
        TemplateKey::Refuse => follows(history, Act::Offer),
        TemplateKey::AcceptIntent => follows(history, Act::OfferIntent),
        TemplateKey::Amend => !turn.actions().any(|action| matches!(action.act, Act::InformIntent | Act::RequestAlts)),
        TemplateKey::NoResult => kind != Some(IntentKind::Transaction),
        TemplateKey::Confirm => !recorded.items.is_empty(),
        template_key => !template_key.is_stateful(),
    }
}

/// Whether a user's frame takes a value from an earlier task, with words such as "there". In many corpora, the only
/// sign of this is a slot that enters the state although nobody has mentioned it.
fn uses_earlier_task(frame: &Frame, history: &[Turn], after_a_task: bool) -> bool {
    let earlier = || history.iter().flat_map(|turn| &turn.frames).filter(|other| other.service == frame.service);
    let is_new = |slot: &Str| {
        !earlier().chain([frame]).flat_map(|other| &other.actions).any(|action| action.slot == *slot)
            && !earlier().flat_map(|other| &other.state).any(|state| state.slot_values.get(slot).is_some())
    };
    frame.slots.iter().any(|span| span.copy_from.is_some())
        || after_a_task && frame.state.iter().flat_map(|state| &state.slot_values.0).any(|(slot, _)| is_new(slot))
}

/// A move that only holds the values of an action that no template key expresses. A description is not a value.
fn other_values(turn: &Turn, (frame, action): (usize, usize), schema: &Schema) -> Option<RecordedMove> {
    let (known, service) = (&turn.frames[frame].actions[action], schema.service(&turn.frames[frame].service)?);
    let is_described = turn.frames[frame].descriptions.iter().any(|description| description.slot == known.slot);
    let slot = schema.services[service].slot(&known.slot).filter(|_| known.act.is_about_slots() && !is_described)?;
    let items = (0..known.values.len()).map(|at| MoveItem { slot, action, value: Some(at) }).collect();
    let template_key = if turn.speaker == Speaker::User { TemplateKey::Answer } else { TemplateKey::Inform };
    Some(RecordedMove { template_key, service, frame, intent: None, items, asked: false, count: None })
}

fn labelled(recorded: RecordedMove, turn: &Turn) -> LabelledMove {
    let RecordedMove { template_key, service, intent, asked, .. } = recorded;
    let frame = &turn.frames[recorded.frame];
    let mention = |item: &MoveItem| {
        let action = &frame.actions[item.action];
        let said = item.value.map(|at| action.values[at].clone()).unwrap_or_default();
        let spans = frame.slots.iter().filter(|span| item.value.is_some() && span.slot == action.slot);
        let range =
            spans.filter_map(|span| span.bytes(&turn.utterance)).find(|range| turn.utterance[range.clone()] == *said);
        let value = item.value.and_then(|at| action.canonical_values.get(at).cloned());
        SlotMention { slot: item.slot, said, value, range, form: None, label: None }
    };
    let count = recorded.count.map(|action| (frame.actions[action].values[0].clone(), None));
    LabelledMove { template_key, service, intent, items: recorded.items.iter().map(mention).collect(), asked, count }
}

/// An offer often repeats a value that the user gave, without a label. Adds those values to `offer`.
fn add_repeated_values(offer: &mut LabelledMove, turn: &Turn, earlier: &[LabelledTurn]) {
    let mut given: Vec<&SlotMention> = Vec::new();
    for (said, item) in earlier.iter().filter(|turn| turn.speaker == Speaker::User).flat_map(LabelledTurn::mentions) {
        if said.service == offer.service && said.template_key.item_act() == Some(Act::Inform) {
            given.retain(|old| old.slot != item.slot);
            given.extend(item.range.is_some().then_some(item));
        }
    }
    let mut taken = super::features::spans(turn);
    for given in given {
        let range = only_place(&turn.utterance, &given.said, &taken);
        if range.is_some() && offer.items.iter().all(|item| item.slot != given.slot) {
            taken.extend(range.clone());
            offer.items.push(SlotMention { range, ..given.clone() });
        }
    }
}
