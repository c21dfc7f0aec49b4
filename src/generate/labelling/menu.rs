//! The labels from which a model chooses for one turn: the acts of the speaker, and each candidate value of each slot.

use std::collections::BTreeSet;

use crate::Str;
use crate::dialogue::record::{Action, Frame, Span, Turn};
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::io::fold;
use crate::nlu::{COUNT, Labeller, Reading, ValueCandidate, add_action, by_reference};
use crate::schema::{DONTCARE, Service, Slot, Type};
use crate::text::{self, Folded};

/// A categorical slot with more values has only those on the menu that the turn mentions.
const MAX_CATEGORIES: usize = 30;

/// A label, and where its value is.
type Choice = (Action, Option<Span>);

fn act_name(act: Act) -> String {
    act.to_string().to_lowercase()
}

/// A label as the model writes it, such as `inform city = Oslo`.
pub(super) fn label_text(action: &Action) -> String {
    let act = act_name(action.act);
    match action.values.first() {
        Some(value) if action.act.is_about_slots() => format!("{act} {} = {value}", action.slot),
        Some(value) => format!("{act} {value}"),
        None => format!("{act} {}", action.slot).trim_end().into(),
    }
}

/// Whether two texts are the same label. Case and the spaces around `=` do not count, and nor does the punctuation in
/// the act and the slot.
fn is_same_label(a: &str, b: &str) -> bool {
    let [(a_head, a_value), (b_head, b_value)] = [a, b].map(|label| label.split_once('=').unwrap_or((label, "")));
    fold(a_head) == fold(b_head) && text::is_same(a_value.trim(), b_value.trim())
}

/// The values of `slot` that the menu always has.
pub(super) fn categories(slot: &Slot) -> &[Str] {
    if slot.allowed.len() <= MAX_CATEGORIES { &slot.allowed } else { &[] }
}

/// The choices for one turn.
pub(super) struct Menu<'a> {
    pub labeller: &'a Labeller<'a>,
    pub history: &'a [Turn],
    pub turn: &'a Turn,
    pub reading: &'a Reading,
}

impl<'a> Menu<'a> {
    pub fn service(&self) -> &'a Service {
        &self.labeller.schema().services[self.reading.service]
    }

    fn template_keys(&self) -> impl Iterator<Item = TemplateKey> {
        TemplateKey::ALL.iter().copied().filter(|key| key.speaker() == self.turn.speaker)
    }

    /// The acts with which the speaker gives a slot a value.
    fn valued_acts(&self) -> BTreeSet<Act> {
        self.template_keys().filter_map(TemplateKey::item_act).filter(|act| !act.is_valueless()).collect()
    }

    /// The candidate values under `act`: those in the words, and those of earlier tasks that may carry over.
    pub fn candidates(&self, act: Act) -> Vec<Choice> {
        let (service, mut found) = (self.service(), Vec::<Choice>::new());
        for value in &self.reading.candidates {
            let Some(own) = service.slot(&value.slot).map(|slot| &service.slots[slot]) else { continue };
            // The tagger may have the right words under the wrong slot, so other slots of that type are offered too.
            let is_open = value.canonical.is_none() || own.kind.is_ordered();
            let fits = |slot: &&Slot| slot.name == own.name || slot.kind == own.kind && !slot.categorical && is_open;
            for slot in service.slots.iter().filter(fits) {
                let value = ValueCandidate { slot: slot.name.clone(), ..value.clone() };
                let choice = self.labeller.action_of(act, &self.turn.utterance, &value, service);
                // The reader's own candidate for this slot knows the canonical value best.
                found.retain(|(_, span)| *span != choice.1 || slot.name != own.name);
                found.extend(found.iter().all(|(_, span)| *span != choice.1).then_some(choice));
            }
        }
        for slot in service.slots.iter().filter(|_| self.turn.speaker == Speaker::User) {
            let sources = slot.from.iter().map(|from| self.labeller.schema().qualified(*from));
            let references = sources.filter_map(|source| by_reference(act, &slot.name, &source, self.history));
            found.extend(references.map(|(action, span)| (action, Some(span))));
        }
        found
    }

    /// All the labels that the turn can have. Those with spans are first.
    pub fn choices(&self) -> Vec<Choice> {
        let (service, text, is_user) = (self.service(), &self.turn.utterance, self.turn.speaker == Speaker::User);
        let with = |act: Act, slot: &str, value: &str| Action::with(act, slot.into(), value.into(), value.into());
        let has_subject = |act: &Act| matches!(act, Act::InformIntent | Act::OfferIntent | Act::InformCount);
        let bare = self.template_keys().flat_map(TemplateKey::acts).copied().filter(|act| !has_subject(act));
        let mut plain: Vec<Action> = BTreeSet::from_iter(bare).into_iter().map(Action::bare).collect();
        let intent_act = if is_user { Act::InformIntent } else { Act::OfferIntent };
        plain.extend(service.intents.iter().map(|intent| with(intent_act, "intent", &intent.name)));
        let valued_acts = self.valued_acts();
        for slot in &service.slots {
            let about = |act| Action { slot: slot.name.clone(), ..Action::bare(act) };
            plain.push(about(Act::Request));
            plain.extend(
                [about(Act::DontKnow), with(Act::Inform, &slot.name, DONTCARE)].into_iter().filter(|_| is_user),
            );
            for &act in &valued_acts {
                plain.extend(categories(slot).iter().map(|value| with(act, &slot.name, value)));
            }
        }
        if !is_user {
            let counts = self.reading.candidates.iter().filter(|value| value.slot == COUNT);
            plain.extend(counts.map(|value| self.labeller.action_of(Act::InformCount, text, value, service).0));
            plain.extend(text::runs(text, char::is_numeric).map(|range| with(Act::InformCount, COUNT, &text[range])));
        }
        let spanned = valued_acts.into_iter().flat_map(|act| self.candidates(act));
        spanned.chain(plain.into_iter().map(|action| (action, None))).collect()
    }

    /// The choices for a `label` whose value is not a candidate, but is in the words of the turn.
    fn quoted(&self, label: &str) -> Vec<Choice> {
        let (service, text) = (self.service(), &self.turn.utterance);
        let (head, said) = label.split_once('=').unwrap_or((label, ""));
        let slots = service.slots.iter().filter(|slot| slot.kind != Type::YesNo && !slot.categorical);
        let mut pairs = slots.flat_map(|slot| self.valued_acts().into_iter().map(move |act| (act, &slot.name)));
        let Some((act, slot)) = pairs.find(|(act, slot)| fold(&format!("{act} {slot}")) == fold(head)) else {
            return Vec::new();
        };
        let value = |range| ValueCandidate { range, slot: slot.clone(), canonical: None, is_earlier: false };
        let places = Folded::new(text).find(said.trim());
        places.map(|range| self.labeller.action_of(act, text, &value(range), service)).collect()
    }

    /// The frame with `labels`. It is `None` if one of them is not on the menu, or if they contradict each other.
    pub fn frame<'l>(&self, labels: impl Iterator<Item = &'l str>) -> Option<Frame> {
        let (choices, service, text) = (self.choices(), self.service(), &self.turn.utterance);
        let mut frame = Frame { service: service.name.clone(), ..Frame::default() };
        let mut seen = BTreeSet::new();
        for label in labels {
            // A model may also write the canonical value in place of the words.
            let names = |(action, _): &&Choice| {
                let canonical = Action { values: action.canonical().into(), ..action.clone() };
                is_same_label(&label_text(action), label) || is_same_label(&label_text(&canonical), label)
            };
            let is_free = |(_, span): &Choice| {
                let taken = || frame.slots.iter().filter_map(|other| other.bytes(text));
                let range = span.as_ref().and_then(|span| span.bytes(text));
                range.is_none_or(|range| taken().all(|other| !text::overlap(&other, &range)))
            };
            let is_new = seen.insert(label);
            match choices.iter().filter(names).cloned().chain(self.quoted(label)).find(is_free) {
                Some((action, span)) => {
                    add_action(&mut frame, (service, self.turn.speaker), action, span).then_some(())?
                }
                None if is_new => return None,
                None => {}
            }
        }
        Some(frame)
    }
}
