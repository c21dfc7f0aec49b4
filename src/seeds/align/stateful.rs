//! Reads the labelled turns of a stateful service as the moves that its simulator makes.

use crate::dialogue::record::{Dialogue, Turn};
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::nlg::Glossary;
use crate::nlu::{LabelledMove, LabelledTurn, SlotMention, only_place};
use crate::schema::{Schema, Service, SlotSet};

/// The slots with which a customer of `service` is identified.
pub(crate) fn identity_slots(service: &Service) -> SlotSet {
    let lookups = service.logic.iter().flat_map(|logic| logic.identify.iter().map(|&intent| &logic.intents[intent]));
    lookups.flat_map(|procedure| procedure.asked.iter().copied()).collect()
}

/// Corrects the moves of `turns`, which were read from `dialogues`, where they belong to a stateful service.
pub(crate) fn read_stateful_moves(
    turns: &mut [LabelledTurn],
    dialogues: &[Dialogue],
    schema: &Schema,
    glossary: &Glossary,
) {
    let originals = dialogues.iter().flat_map(|dialogue| (0..dialogue.turns.len()).map(|at| &dialogue.turns[..=at]));
    for (turn, so_far) in turns.iter_mut().zip(originals) {
        let Some((original, earlier)) = so_far.split_last() else { continue };
        let services = original.frames.iter().filter_map(|frame| schema.service(&frame.service));
        for id in services.filter(|&id| schema.services[id].policy.is_some()) {
            StatefulTurn { id, service: &schema.services[id], original, earlier, glossary }.correct(turn);
        }
    }
}

struct StatefulTurn<'a> {
    id: usize,
    service: &'a Service,
    original: &'a Turn,
    earlier: &'a [Turn],
    glossary: &'a Glossary,
}

impl StatefulTurn<'_> {
    fn follows(&self, act: Act) -> bool {
        self.earlier.last().is_some_and(|turn| turn.actions().any(|action| action.act == act))
    }

    /// Sets the range of each item to that of its slot's label in `text`. Returns whether all were found.
    fn find_labels(&self, text: &str, items: &mut [SlotMention]) -> bool {
        items.iter_mut().all(|item| {
            let key = format!("slots.{}.label", self.service.slots[item.slot].name);
            let rows = self.glossary.rows.iter();
            let labels = rows.filter(|row| row.key == key && row.service.as_ref() == Some(&self.service.name));
            item.range = labels.filter_map(|row| only_place(text, &row.text, &[])).max_by_key(|range| range.len());
            item.range.is_some()
        })
    }

    fn correct(&self, turn: &mut LabelledTurn) {
        let (identity, mut added) = (identity_slots(self.service), Vec::new());
        let new_move = |template_key: TemplateKey, items: Vec<SlotMention>| LabelledMove {
            template_key,
            service: self.id,
            intent: None,
            items,
            asked: false,
            count: None,
        };
        let is_refused =
            self.earlier.last().is_some_and(|turn| turn.frames.iter().any(|frame| frame.refusal.is_some()));
        for turn_move in turn.moves.iter_mut().filter(|turn_move| turn_move.service == self.id) {
            let is_identity = |item: &SlotMention| identity.has(item.slot);
            turn_move.template_key = match turn_move.template_key {
                TemplateKey::Retry if is_refused && turn_move.items.is_empty() => TemplateKey::Insist,
                TemplateKey::Retry if is_refused || self.follows(Act::CantUnderstand) => TemplateKey::Retry,
                TemplateKey::Retry | TemplateKey::FollowIntent => TemplateKey::NextIntent,
                TemplateKey::Ask if turn_move.items.iter().all(is_identity) && turn.speaker == Speaker::System => {
                    TemplateKey::Identify
                }
                other => other,
            };
            // A customer may add their identity to a request. The simulator makes that a move of its own.
            if turn_move.template_key.starts_intent() && turn_move.items.iter().any(is_identity) {
                let (own, others) = std::mem::take(&mut turn_move.items).into_iter().partition(is_identity);
                turn_move.items = others;
                added.push(new_move(TemplateKey::Answer, own));
            }
        }
        let forgotten = self.original.actions().filter(|action| action.act == Act::DontKnow);
        let forgotten: Vec<SlotMention> = forgotten
            .filter_map(|action| self.service.slot(&action.slot))
            .map(|slot| SlotMention {
                slot,
                said: Default::default(),
                value: None,
                range: None,
                form: None,
                label: None,
            })
            .collect();
        if !forgotten.is_empty() {
            turn.usable |= turn.moves.is_empty() && self.original.actions().count() == forgotten.len();
            turn.moves.insert(0, new_move(TemplateKey::Forgot, forgotten));
        }
        turn.moves.append(&mut added);
        for turn_move in turn.moves.iter_mut().filter(|turn_move| names_labels(turn_move.template_key)) {
            turn.usable &= self.find_labels(&turn.text, &mut turn_move.items);
        }
        // A user who repeats a turn refers to the first attempt.
        turn.usable &= !self.follows(Act::CantUnderstand);
    }
}

/// Whether the templates of this move name their slots with `{{ labels }}`.
pub(crate) fn names_labels(key: TemplateKey) -> bool {
    matches!(key, TemplateKey::Identify | TemplateKey::Forgot)
}
