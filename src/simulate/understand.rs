//! Reads a turn of the assistant. The labeller or a model gives the acts. The labeller has learned from shorter and
//! more regular turns than chat models write, so its acts count only where the words support them.

use std::sync::OnceLock;

use super::cues::{Cues, Sentence, SentenceKind, plain_text};
use super::heard::Heard;
use super::keywords::Keywords;
use super::mentions::Vocabulary;
use super::scenario::Step;
use crate::Str;
use crate::dialogue::record::{Dialogue, Frame, Turn};
use crate::dialogue::{Act, Item, Speaker, Wish};
use crate::generate::{AskSettings, ModelJob, label_turn};
use crate::model::{ModelClient, Prompts, Stop};
use crate::nlu::{Expected, Labeller, ValueMention, stems};
use crate::schema::{IntentKind, Service, Slot, SlotId, SlotRef, Type};
use crate::text::{self, Folded};

/// The confidence from which the labeller is trusted in a language that has no cues.
const SURE: f32 = 0.9;

/// A model that reads the assistant's turns.
pub(crate) struct ModelReader<'a> {
    pub model: &'a ModelClient,
    pub prompts: &'a Prompts,
    pub ask_settings: AskSettings,
    /// How many example dialogues a prompt has, and the temperature at which they are drawn.
    pub examples: usize,
    pub tau: f64,
}

/// What the customer knows when the assistant speaks.
pub(super) struct Context<'c> {
    /// The earlier turns, with the labels that the customer gave or read.
    pub history: &'c [Turn],
    pub step: &'c Step,
    /// All the requests of the current task.
    pub steps: &'c [Step],
    pub identity: &'c [Wish],
    pub examples: &'c [&'c Dialogue],
}

impl Context<'_> {
    fn identifies(&self, slot: SlotId) -> bool {
        self.identity.iter().any(|wish| wish.item.slot == slot)
    }

    /// The values that the assistant may say.
    fn values(&self, service: &Service) -> Vec<(SlotId, Str)> {
        let (mut values, step) = (Vec::new(), self.step);
        for wanted in self.steps.iter().flat_map(|step| &step.wanted) {
            for entity in wanted.members.iter().chain(&wanted.distractors) {
                values.push((wanted.item.slot, entity.id.clone()));
                values.extend(entity.facts.iter().cloned());
            }
        }
        let identity = self.identity.iter().map(|wish| &wish.item);
        for member in step.answer.iter().chain(&step.details).chain(identity).flat_map(Item::members) {
            let parts = member.description().iter().flat_map(Item::members).chain([member]);
            values.extend(parts.map(|item| (item.slot, item.value.clone())));
        }
        let offers = service.intents[step.intent].plan.offers.iter().copied();
        for slot in offers.chain(step.details.iter().map(|item| item.slot)) {
            values.extend(step.results.iter().filter_map(|result| Some((slot, result.get(service, slot)?.clone()))));
        }
        values.sort();
        values.dedup();
        values
    }
}

pub(super) struct Listener<'a> {
    pub vocabulary: Vocabulary<'a>,
    labeller: Labeller<'a>,
    cues: Option<Cues>,
    /// By service.
    keywords: Vec<OnceLock<Keywords>>,
}

impl<'a> Listener<'a> {
    pub fn new(vocabulary: Vocabulary<'a>, labeller: Labeller<'a>) -> Self {
        let keywords = vocabulary.schema.services.iter().map(|_| OnceLock::new()).collect();
        Self { cues: Cues::of(&vocabulary.compiled.language), vocabulary, labeller, keywords }
    }

    fn keywords(&self, service: usize) -> &Keywords {
        let Vocabulary { schema, compiled, .. } = self.vocabulary;
        let function_words = || self.cues.as_ref().map_or_else(Vec::new, |cues| stems(&cues.function_words));
        self.keywords[service].get_or_init(|| Keywords::new(schema, compiled, service, &function_words()))
    }

    /// Reads `utterance`. It also returns its labels, for the history.
    pub fn hear(
        &self,
        utterance: &str,
        context: &Context<'_>,
        job: Option<&mut ModelJob<'_>>,
    ) -> Result<(Heard<'a>, Frame), Stop> {
        let (id, (text, sentences)) = (context.step.service, plain_text(utterance));
        let service = &self.vocabulary.schema.services[id];
        let (known, at) = (context.values(service), |slot: SlotId| SlotRef { service: id, slot });
        let mentions = self.vocabulary.find(&text, id, &known);
        let mut expected = Expected { services: vec![id], ..Expected::default() };
        for (slot, value) in &known {
            let local = || self.vocabulary.local(at(*slot), value);
            let phrases = mentions.of(*slot, value).map(|found| (at(*slot), text[found.range.clone()].into(), local()));
            expected.phrases.extend(phrases);
        }
        let uses_model = job.is_some();
        let reading =
            label_turn(&self.labeller, context.history, Speaker::System, &text, &expected, context.examples, job)?;
        let (acts, requested, values) = Default::default();
        let mut heard = Heard { service, text, mentions, acts, requested, offered: None, values, is_off_task: false };
        for action in &reading.frame.actions {
            heard.set(action.act, true);
            if action.act == Act::OfferIntent {
                heard.offered = service.intent(action.subject());
            }
            let Some(slot) = service.slot(&action.slot).filter(|_| action.act.is_about_slots()) else { continue };
            heard.requested.extend((action.act == Act::Request).then_some(slot));
            for value in action.canonical() {
                let is_same = |own: &Str| self.vocabulary.local(at(slot), own) == *value;
                let own = known.iter().find(|(other, own)| *other == slot && is_same(own));
                heard.values.push((slot, own.map_or(value, |(_, own)| own).clone()));
            }
        }
        sentences.iter().for_each(|sentence| self.read_field(&mut heard, sentence, id));
        // A reading with a doubt is the labeller's own, or one that the labeller contradicts.
        if !uses_model || reading.doubt.is_some() {
            self.verify(&mut heard, &sentences, context, reading.confidence >= SURE);
        }
        let (step, said) = (context.step, stems(&heard.text));
        let changes = service.intents.iter().enumerate().filter(|(_, it)| it.kind == IntentKind::Transaction);
        heard.is_off_task = changes.into_iter().any(|(other, _)| self.keywords(id).prefers(other, step, &said));
        let mut frame = reading.frame;
        frame.actions.retain(|action| heard.has(action.act));
        Ok((heard, frame))
    }

    /// Reads a line such as "Destination: the airport". Its words are the value of the slot that the label names and
    /// of no other, even if they are not a known value.
    fn read_field(&self, heard: &mut Heard<'_>, sentence: &Sentence, service: usize) {
        let Some((label, value)) = sentence.field(&heard.text) else { return };
        let (label, slots) = (&heard.text[label], &heard.service.slots);
        let (said, folded) = (stems(label), Folded::new(label));
        let mut named = Vec::from_iter((0..slots.len()).filter(|&slot| has_name(&folded, &slots[slot])));
        if named.is_empty() {
            named.extend((0..slots.len()).filter(|&slot| self.keywords(service).names_slot(slot, &said)));
        }
        let gives = |found: &ValueMention, slot: SlotId| {
            text::overlap(&found.range, &value) && found.readings.iter().any(|(at, _)| at.slot == slot)
        };
        let has_value = |slot: SlotId| heard.mentions.values.iter().any(|found| gives(found, slot));
        if named.len() > 1 {
            named.retain(|&slot| has_value(slot));
        }
        let [slot] = named[..] else { return };
        if !matches!(slots[slot].kind, Type::Text | Type::Category) {
            return;
        }
        if !has_value(slot) {
            return heard.values.push((slot, heard.text[value].into()));
        }
        for found in heard.mentions.values.iter_mut().filter(|found| gives(found, slot)) {
            let is_elsewhere = |(at, _): &mut (SlotRef, Str)| at.slot != slot;
            for (at, other) in found.readings.extract_if(.., is_elsewhere) {
                heard.values.retain(|(own, read)| (*own, read) != (at.slot, &other));
            }
            heard.values.extend(found.readings.iter().map(|(_, own)| (slot, own.clone())));
        }
    }

    /// Keeps the acts that a sentence supports, and adds those that the cues show.
    fn verify(&self, heard: &mut Heard<'_>, sentences: &[Sentence], context: &Context<'_>, is_sure: bool) {
        use SentenceKind::{Confirmation, HandOver, OfferOfMore, Proposal, Question, Request, Statement};
        let (text, keywords) = (heard.text.clone(), self.keywords(context.step.service));
        let (was_read, mut kinds) = (std::mem::take(&mut heard.requested), Vec::new());
        let (mut introduces_requests, mut is_on_task, cues) = (false, false, self.cues.as_ref());
        let is_read_as_request = !was_read.is_empty() && !heard.has(Act::Confirm) && heard.offered.is_none();
        let kind_of = |sentence: &Sentence| {
            let words = &text[sentence.range.clone()];
            match cues {
                Some(cues) => cues.kind(words),
                None if is_read_as_request && (text::is_question(words) || !heard.is_question()) => Request,
                None if is_sure || text::is_question(words) => Question,
                None => Statement,
            }
        };
        let own_kinds = Vec::from_iter(sentences.iter().map(kind_of));
        // The list after "please check the following" has the values to confirm, and asks for none.
        let is_summary = own_kinds.contains(&Confirmation) || cues.is_none() && heard.has(Act::Confirm);
        for (sentence @ Sentence { range, is_list_item }, own_kind) in sentences.iter().zip(own_kinds) {
            let (words, is_given) = (&text[range.clone()], is_summary && sentence.field(&text).is_some());
            let kind = if *is_list_item && introduces_requests && !is_given { Request } else { own_kind };
            if !is_list_item {
                introduces_requests = kind == Request || cues.is_none() && !is_summary && words.ends_with([':', '：']);
            }
            let may_request = match kind {
                Question => !heard.has(Act::Confirm) && heard.offered.is_none(),
                Proposal => !was_read.is_empty(),
                Confirmation => cues.is_some_and(|cues| cues.verifies.fits(words)),
                _ => kind == Request,
            };
            if may_request {
                self.add_requests(heard, sentence, &was_read, context);
            }
            is_on_task |= kind == Proposal && keywords.names_intent(context.step.intent, &stems(words));
            kinds.push(kind);
        }
        let has = |kind: SentenceKind| kinds.contains(&kind);
        // "Please check the details" is read as a request, but asks for nothing.
        let is_open = has(Request) && (!heard.requested.is_empty() || kinds.last() == Some(&Request));
        let confirms = has(Confirmation) || has(Question) && heard.has(Act::Confirm) && !is_open;
        let asks = kinds.iter().any(|kind| !matches!(kind, Statement | OfferOfMore));
        let service = heard.service;
        heard.offered = match service.logic.as_ref().and_then(|logic| logic.hand_over) {
            Some(hand_over) if has(HandOver) => Some(hand_over),
            _ if is_on_task && heard.offered.is_none() => Some(context.step.intent),
            _ => {
                heard.offered.filter(|&intent| asks && (intent != context.step.intent || is_on_task || !has(Proposal)))
            }
        };
        let is_transaction = service.intents[context.step.intent].kind == IntentKind::Transaction;
        heard.set(Act::Confirm, confirms || is_on_task && is_transaction && heard.has(Act::Confirm));
        heard.set(Act::Request, is_open || !heard.requested.is_empty());
        heard.set(Act::OfferIntent, heard.offered.is_some());
        if let Some(cues) = cues {
            heard.set(Act::ReqMore, has(OfferOfMore) || heard.has(Act::ReqMore) && has(Question));
            heard.set(Act::NotifyFailure, heard.has(Act::NotifyFailure) || cues.refuses.fits(&text));
            heard.set(Act::NotifySuccess, heard.has(Act::NotifySuccess) || cues.succeeds.fits(&text));
        }
    }

    /// Adds the slots that `sentence` asks for. `was_read` are those that the labeller found in the whole turn.
    fn add_requests(&self, heard: &mut Heard<'_>, sentence: &Sentence, was_read: &[SlotId], context: &Context<'_>) {
        let (keywords, slots) = (self.keywords(context.step.service), &heard.service.slots);
        // "The recipient's phone number" is not the customer's.
        let is_identity = |phrase: &str| {
            let names =
                |slot| has_name(&Folded::new(phrase), &slots[slot]) || keywords.names_slot(slot, &stems(phrase));
            context.identity.iter().any(|wish| names(wish.item.slot))
        };
        let (whole, of_others) =
            (&heard.text[sentence.range.clone()], self.cues.as_ref().and_then(|it| it.of_others.as_ref()));
        let words = of_others.map_or_else(|| whole.to_owned(), |pattern| pattern.remove(whole, is_identity));
        let (said, folded) = (stems(&words), Folded::new(&words));
        // A value in brackets is an example.
        let is_stated = |found: &&ValueMention| {
            let before = heard.text.get(sentence.range.start..found.range.start).unwrap_or_default();
            text::overlap(&found.range, &sentence.range) && before.rfind(['(', '（']) <= before.rfind([')', '）'])
        };
        let stated = Vec::from_iter(heard.mentions.values.iter().filter(is_stated));
        for (slot, known) in slots.iter().enumerate() {
            let is_own = context.step.wanted(slot).is_some() || context.identifies(slot);
            let is_named =
                known.kind != Type::YesNo && has_name(&folded, known) || is_own && keywords.names_slot(slot, &said);
            let is_for_other = |(at, value): &(SlotRef, Str)| {
                at.slot != slot && context.step.wanted(at.slot).is_some_and(|wanted| wanted.item.value == *value)
            };
            let gives = |found: &&&ValueMention| {
                found.readings.iter().any(|(at, _)| at.slot == slot) && !found.readings.iter().any(is_for_other)
            };
            // Several values of a category are the options of a question.
            let count = stated.iter().filter(gives).count();
            let has_value = count == 1 || count > 1 && known.kind != Type::Category;
            let is_supported = was_read.contains(&slot) && keywords.may_name_slot(slot, &said);
            if (is_supported || is_named && !has_value) && !heard.requested.contains(&slot) {
                heard.requested.push(slot);
            }
        }
    }
}

/// Whether `words` have the name of `slot`. A model that has seen the tools calls a slot by the name of its parameter.
fn has_name(words: &Folded<'_>, slot: &Slot) -> bool {
    words.find(&slot.name.replace('_', " ")).len() > 0 || words.find(&slot.name).len() > 0
}
