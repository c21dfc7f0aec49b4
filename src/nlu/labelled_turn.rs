//! Reads the acts of a seed's turn as the moves that our bots make.

use std::ops::Range;

use crate::dialogue::record::{Dialogue, Frame, Turn};
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::schema::{DONTCARE, Schema, Service, SlotId};
use crate::{Str, text};

/// A turn of a seed.
pub(crate) struct LabelledTurn {
    pub text: String,
    pub dialogue: usize,
    pub speaker: Speaker,
    pub moves: Vec<LabelledMove>,
    /// Whether the moves account for all its labels, and it does not lean on an earlier task.
    pub sound: bool,
    /// Where it has personal details outside its values.
    pub personal: Vec<Range<usize>>,
}

pub(crate) struct LabelledMove {
    pub template_key: TemplateKey,
    pub service: usize,
    /// The intent that is named, or else the one under way.
    pub intent: Option<usize>,
    pub items: Vec<SlotMention>,
    /// Whether it answers a question about its one slot.
    pub asked: bool,
    /// The number of results, and where it stands.
    pub count: Option<(Str, Option<Range<usize>>)>,
}

/// A slot in a move. A request has no words.
#[derive(Clone)]
pub(crate) struct SlotMention {
    pub slot: SlotId,
    pub said: Str,
    /// The canonical value, once it is known.
    pub value: Option<Str>,
    pub range: Option<Range<usize>>,
    /// The grammatical case of a name that declines.
    pub case: Option<usize>,
}

impl SlotMention {
    pub fn has_value(&self) -> bool {
        !self.said.is_empty() && self.said != DONTCARE
    }
}

impl LabelledTurn {
    /// Takes words that hold no value out of the text.
    pub fn cut(&mut self, words: Range<usize>) {
        self.text.replace_range(words.clone(), "");
        self.personal.retain(|detail| detail.start < words.start || detail.end > words.end);
        self.sound &= !self.personal.iter().any(|detail| text::overlap(detail, &words));
        let places = self.moves.iter_mut().flat_map(|said| {
            said.items.iter_mut().map(|item| &mut item.range).chain(said.count.iter_mut().map(|(_, range)| range))
        });
        places
            .flatten()
            .chain(&mut self.personal)
            .filter(|place| place.start >= words.end)
            .for_each(|place| *place = place.start - words.len()..place.end - words.len());
    }

    /// The places of its values and counts.
    pub fn value_ranges(&self) -> Vec<Range<usize>> {
        let counts = self.moves.iter().filter_map(|said| said.count.as_ref()?.1.clone());
        self.mentions().filter_map(|(_, item)| item.range.clone()).chain(counts).collect()
    }

    /// Whether a sentence starts at the byte `at`.
    pub fn opens_sentence(&self, at: usize) -> bool {
        self.text[..at].trim_end_matches([' ', '"', '¿', '¡']).chars().next_back().is_none_or(text::ends_sentence)
    }

    /// Each mention, with its service.
    pub fn mentions(&self) -> impl Iterator<Item = (&LabelledMove, &SlotMention)> {
        self.moves.iter().flat_map(|said| said.items.iter().map(move |item| (said, item)))
    }
}

/// What a dialogue has come to with one service.
#[derive(Clone, Default)]
struct ServiceProgress {
    intent: Option<usize>,
    offered_intent: Option<usize>,
    has_offered: bool,
    known: Vec<Str>,
    /// What the user has said in words that have a span.
    given: Vec<SlotMention>,
}

pub(crate) fn labelled_turns(dialogues: &[Dialogue], schema: &Schema) -> Vec<LabelledTurn> {
    let mut lines = Vec::new();
    for (number, dialogue) in dialogues.iter().enumerate() {
        let mut pasts: Vec<(usize, ServiceProgress)> = Vec::new();
        for (at, turn) in dialogue.turns.iter().enumerate() {
            let mut line = LabelledTurn {
                text: turn.utterance.clone(),
                dialogue: number,
                speaker: turn.speaker,
                moves: Vec::new(),
                sound: true,
                personal: Vec::new(),
            };
            let later_task = pasts.iter().any(|(_, past)| past.intent.is_some());
            for frame in &turn.frames {
                let Some(id) = schema.service(&frame.service) else {
                    line.sound = false;
                    continue;
                };
                let place = pasts.iter().position(|(known, _)| *known == id).unwrap_or(pasts.len());
                pasts.extend((place == pasts.len()).then(|| (id, ServiceProgress::default())));
                let before = at.checked_sub(1).map(|at| &dialogue.turns[at]);
                let mut reader = LabelledTurnBuilder {
                    service: &schema.services[id],
                    id,
                    frame,
                    before,
                    past: &mut pasts[place].1,
                    line: &mut line,
                };
                if turn.speaker == Speaker::User { reader.user(later_task) } else { reader.system() }
            }
            line.moves.sort_by_key(|said| order(said.template_key));
            line.sound &= !line.moves.is_empty();
            lines.push(line);
        }
    }
    lines
}

/// Where a cue stands in a turn of our bots.
fn order(template_key: TemplateKey) -> u8 {
    match template_key {
        TemplateKey::Hello | TemplateKey::Greet | TemplateKey::Welcome => 0,
        TemplateKey::Select
        | TemplateKey::Acknowledge
        | TemplateKey::Choose
        | TemplateKey::Affirm
        | TemplateKey::Accept
        | TemplateKey::Decline
        | TemplateKey::DeclineIntent => 1,
        TemplateKey::Count
        | TemplateKey::Success
        | TemplateKey::Failure
        | TemplateKey::NoResult
        | TemplateKey::NoMore => 1,
        TemplateKey::Thanks | TemplateKey::NothingElse => 2,
        TemplateKey::Question | TemplateKey::Inform => 4,
        TemplateKey::CounterOffer
        | TemplateKey::Ask
        | TemplateKey::OfferIntent
        | TemplateKey::More
        | TemplateKey::Bye
        | TemplateKey::Farewell => 5,
        _ => 3,
    }
}

struct LabelledTurnBuilder<'r> {
    service: &'r Service,
    id: usize,
    frame: &'r Frame,
    before: Option<&'r Turn>,
    past: &'r mut ServiceProgress,
    line: &'r mut LabelledTurn,
}

impl LabelledTurnBuilder<'_> {
    fn follows(&self, act: Act) -> bool {
        self.before.is_some_and(|turn| turn.actions().any(|action| action.act == act))
    }

    fn named_intent(&mut self, act: Act) -> Option<usize> {
        let name = self.frame.actions.iter().find(|action| action.act == act)?.values.first();
        let intent = name.and_then(|name| self.service.intent(name));
        self.line.sound &= intent.is_some();
        intent
    }

    fn mentions(&mut self, act: Act) -> Vec<SlotMention> {
        let mut mentions = Vec::new();
        for action in self.frame.actions.iter().filter(|action| action.act == act && !action.slot.is_empty()) {
            let Some(slot) = self.service.slot(&action.slot) else {
                self.line.sound = false;
                continue;
            };
            if act == Act::Request {
                self.line.sound &= action.values.is_empty();
                mentions.push(SlotMention { slot, said: Str::default(), value: None, range: None, case: None });
                continue;
            }
            self.line.sound &= !action.values.is_empty();
            for (at, said) in action.values.iter().enumerate() {
                let mut ranges = self
                    .frame
                    .slots
                    .iter()
                    .filter(|span| span.slot == action.slot)
                    .filter_map(|span| span.bytes(&self.line.text));
                let range = ranges.find(|range| self.line.text[range.clone()] == **said);
                mentions.push(SlotMention {
                    case: None,
                    slot,
                    said: said.clone(),
                    value: action.canonical_values.get(at).cloned(),
                    range,
                });
            }
        }
        mentions
    }

    fn add(&mut self, template_key: TemplateKey, items: Vec<SlotMention>) {
        let requests = || {
            self.before
                .into_iter()
                .flat_map(Turn::actions)
                .filter(|action| action.act == Act::Request)
                .map(|action| action.slot.as_str())
        };
        let asked = matches!(&items[..], [item] if requests().any(|slot| self.service.slots[item.slot].name == slot));
        self.line.moves.push(LabelledMove {
            template_key,
            service: self.id,
            intent: self.past.intent,
            items,
            asked,
            count: None,
        });
    }

    fn add_bare(&mut self, cues: &[(Act, TemplateKey)]) {
        for &(_, template_key) in cues.iter().filter(|(act, _)| self.frame.has(*act)) {
            self.add(template_key, Vec::new());
        }
    }

    fn user(&mut self, later_task: bool) {
        let frame = self.frame;
        let (has, mut informs) = (|act: Act| frame.has(act), self.mentions(Act::Inform));
        self.past.given.retain(|old| informs.iter().all(|new| new.slot != old.slot));
        self.past.given.extend(informs.iter().filter(|item| item.range.is_some()).cloned());
        let declines_more = has(Act::Negate) && has(Act::ThankYou) && informs.is_empty();
        let chosen = self.mentions(Act::Select);
        let affirm = if self.follows(Act::NotifyFailure) { TemplateKey::Accept } else { TemplateKey::Affirm };
        let select = if chosen.is_empty() { TemplateKey::Select } else { TemplateKey::Choose };
        self.add_bare(&[
            (Act::Greeting, TemplateKey::Hello),
            (Act::Affirm, affirm),
            (Act::Other, TemplateKey::Other),
            (Act::Goodbye, TemplateKey::Bye),
        ]);
        self.add_bare(&[(Act::ThankYou, if declines_more { TemplateKey::NothingElse } else { TemplateKey::Thanks })]);
        if has(Act::Select) {
            self.add(select, chosen);
        }
        let (before, named) = (self.past.intent, self.named_intent(Act::InformIntent));
        if has(Act::NegateIntent) || has(Act::AffirmIntent) {
            self.past.intent = self.past.offered_intent;
            self.line.sound &= self.follows(Act::OfferIntent);
        }
        self.add_bare(&[(Act::NegateIntent, TemplateKey::DeclineIntent)]);
        self.past.intent = named
            .or(self.past.intent)
            .or(frame.state.as_ref().and_then(|state| self.service.intent(&state.active_intent)));
        let carrier = match () {
            () if named.is_some() && named == before => Some(TemplateKey::Retry),
            () if named.is_some() && self.past.has_offered => Some(TemplateKey::FollowIntent),
            () if named.is_some() => Some(if later_task { TemplateKey::NextIntent } else { TemplateKey::Intent }),
            () if has(Act::AffirmIntent) => Some(TemplateKey::AcceptIntent),
            () if informs.is_empty() => has(Act::RequestAlts).then_some(TemplateKey::Alternatives),
            () if has(Act::RequestAlts) => Some(TemplateKey::Change),
            () if has(Act::Negate) => Some(TemplateKey::Amend),
            () => Some(if self.follows(Act::Request) { TemplateKey::Answer } else { TemplateKey::Instead }),
        };
        // A value that appears in the state unsaid came from words such as "there".
        let stated = frame.state.iter().flat_map(|state| &state.slot_values.0).map(|(slot, _)| slot);
        let unsaid =
            |slot: &Str| !self.past.known.contains(slot) && !frame.actions.iter().any(|action| action.slot == *slot);
        let leans = later_task && stated.clone().any(unsaid) || frame.slots.iter().any(|span| span.copy_from.is_some());
        self.past
            .known
            .extend(stated.chain(frame.actions.iter().map(|action| &action.slot)).cloned().collect::<Vec<_>>());
        if let Some(template_key) = carrier {
            self.add(template_key, std::mem::take(&mut informs));
        }
        if has(Act::Negate) && !declines_more && carrier != Some(TemplateKey::Amend) {
            self.line.sound &= self.follows(Act::Offer);
            self.add(TemplateKey::Decline, Vec::new());
        }
        let requests = self.mentions(Act::Request);
        if !requests.is_empty() {
            self.add(TemplateKey::Question, requests);
        }
        self.line.sound &= !leans && !has(Act::CantUnderstand) && !has(Act::Confirm);
    }

    fn system(&mut self) {
        let frame = self.frame;
        let has = |act: Act| frame.has(act);
        self.past.known.extend(frame.actions.iter().map(|action| action.slot.clone()));
        let (mut offers, mut informs) = (self.mentions(Act::Offer), self.mentions(Act::Inform));
        let (confirms, failed) = (self.mentions(Act::Confirm), self.mentions(Act::NotifyFailure));
        let booking = self
            .past
            .intent
            .is_some_and(|intent| self.service.intents[intent].kind == crate::schema::IntentKind::Transaction);
        // Some corpora have no OFFER, and tell of an entity unasked.
        if offers.is_empty()
            && !booking
            && !self.follows(Act::Request)
            && !has(Act::Request)
            && !has(Act::NotifyFailure)
        {
            offers = std::mem::take(&mut informs);
        }
        offers.extend(self.mentions(Act::Select));
        // An offer often repeats, with no label, what the user asked for.
        for given in self.past.given.iter().filter(|_| !booking) {
            let taken: Vec<Range<usize>> =
                offers.iter().chain(&informs).filter_map(|item| item.range.clone()).collect();
            if !offers.is_empty()
                && offers.iter().all(|item| item.slot != given.slot)
                && offers.iter().skip(1).all(|item| item.slot != offers[0].slot)
            {
                offers.extend(
                    super::word_match::only_place(&self.line.text, &given.said, &taken)
                        .map(|range| SlotMention { range: Some(range), ..given.clone() }),
                );
            }
        }
        let failure = match () {
            () if booking => TemplateKey::Failure,
            () if self.follows(Act::RequestAlts) && !self.follows(Act::Inform) => TemplateKey::NoMore,
            () => TemplateKey::NoResult,
        };
        let offer = match () {
            () if offers.len() > 1 && offers.iter().all(|item| item.slot == offers[0].slot) => TemplateKey::Choice,
            () if booking => TemplateKey::CounterOffer,
            () if self.follows(Act::RequestAlts) => TemplateKey::Another,
            () => TemplateKey::Offer,
        };
        self.past.has_offered |= !offers.is_empty();
        let asks = self.mentions(Act::Request);
        for (template_key, items) in [
            (offer, offers),
            (TemplateKey::Inform, informs),
            (TemplateKey::Confirm, confirms),
            (TemplateKey::Ask, asks),
        ] {
            if !items.is_empty() {
                self.add(template_key, items);
            }
        }
        if has(Act::NotifyFailure) {
            self.line.sound &= failure == TemplateKey::NoResult || failed.is_empty();
            self.add(failure, failed);
        }
        let greeting = if frame.actions.len() == 1 { TemplateKey::Welcome } else { TemplateKey::Greet };
        self.add_bare(&[
            (Act::Greeting, greeting),
            (Act::NotifySuccess, TemplateKey::Success),
            (Act::ReqMore, TemplateKey::More),
        ]);
        self.add_bare(&[(Act::Goodbye, TemplateKey::Farewell), (Act::CantUnderstand, TemplateKey::CantUnderstand)]);
        if let Some(said) =
            frame.actions.iter().find(|action| action.act == Act::InformCount).and_then(|action| action.values.first())
        {
            let count = Some((said.clone(), None));
            self.line.moves.push(LabelledMove {
                template_key: TemplateKey::Count,
                service: self.id,
                intent: self.past.intent,
                items: Vec::new(),
                asked: false,
                count,
            });
        }
        if let intent @ Some(_) = self.named_intent(Act::OfferIntent) {
            self.past.offered_intent = intent;
            self.line.moves.push(LabelledMove {
                template_key: TemplateKey::OfferIntent,
                service: self.id,
                intent,
                items: Vec::new(),
                asked: false,
                count: None,
            });
        }
        self.line.sound &= ![Act::Other, Act::Affirm, Act::Negate].into_iter().any(has);
    }
}
