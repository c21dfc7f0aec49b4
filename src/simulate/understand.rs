//! Reads a turn of the assistant with the labeller. Chat models write longer turns than the labeller has learned
//! from, so each sentence and each list item is also read alone.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::heard::Heard;
use super::mentions::{Mentions, Vocabulary};
use super::scenario::Step;
use crate::Str;
use crate::dialogue::record::{Dialogue, Frame, Turn};
use crate::dialogue::{Act, Item, Speaker, Wish};
use crate::generate::{AskSettings, ModelJob, label_turn};
use crate::model::{ModelClient, Prompts, Stop};
use crate::nlu::{Expected, Labeller};
use crate::schema::{Service, SlotId, SlotRef, Type};
use crate::text::{self, Folded};

/// Only this many bytes at the end of a turn are read, and only this many of its sentences one by one.
const MAX_BYTES: usize = 8000;
const MAX_SENTENCES: usize = 16;

static LIST_MARKER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^\s*(?:[-*+•]|\d{1,2}[.)]|#{1,6}|>)\s+").expect("the pattern is valid"));
static EMPHASIS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[*`|]+|\b__|__\b").expect("the pattern is valid"));

/// A sentence, a list item or a table row.
struct Sentence {
    range: Range<usize>,
    is_list_item: bool,
}

/// `utterance` without Markdown, and its sentences.
fn plain_text(utterance: &str) -> (String, Vec<Sentence>) {
    let (mut plain, mut sentences) = (String::new(), Vec::new());
    for line in utterance[utterance.ceil_char_boundary(utterance.len().saturating_sub(MAX_BYTES))..].lines() {
        let (is_list_item, line) = (LIST_MARKER.is_match(line), LIST_MARKER.replace(line, ""));
        let line = crate::io::tidy(&EMPHASIS.replace_all(&line.replace('|', " "), ""));
        if !line.contains(char::is_alphanumeric) {
            continue;
        }
        plain.extend((!plain.is_empty()).then_some('\n'));
        let (mut start, offset) = (0, plain.len());
        for (at, c) in line.char_indices() {
            let (end, rest) = (at + c.len_utf8(), &line[at + c.len_utf8()..]);
            let starts_next = rest.strip_prefix(' ').is_some_and(|next| !next.starts_with(char::is_lowercase));
            if rest.is_empty() || text::ends_sentence(c) && (starts_next || !c.is_ascii()) {
                sentences.push(Sentence { range: offset + start..offset + end, is_list_item });
                start = line.len() - rest.trim_start().len();
            }
        }
        plain.push_str(&line);
    }
    (plain, sentences)
}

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
    /// The values that the assistant may say. The `rivals` are those that the customer does not want.
    fn values(&self, service: &Service, rivals: bool) -> Vec<(SlotId, Str)> {
        let (mut values, step) = (Vec::new(), self.step);
        for wanted in self.steps.iter().flat_map(|step| &step.wanted) {
            for entity in wanted.members.iter().chain(wanted.rivals.iter().filter(|_| rivals)) {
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
    pub labeller: Labeller<'a>,
}

impl<'a> Listener<'a> {
    /// Reads `utterance`. It also returns the labels of the whole turn, for the history.
    pub fn hear(
        &self,
        utterance: &str,
        context: &Context<'_>,
        job: Option<&mut ModelJob<'_>>,
    ) -> Result<(Heard<'a>, Frame), Stop> {
        let (id, (text, sentences)) = (context.step.service, plain_text(utterance));
        let (service, known) =
            (&self.vocabulary.schema.services[id], context.values(&self.vocabulary.schema.services[id], true));
        let mentions = self.vocabulary.find(&text, id, &known);
        // The labeller needs only the values that the text has.
        let found = known.iter().filter(|(slot, value)| mentions.has(*slot, value));
        let values = found.map(|(slot, value)| (SlotRef { service: id, slot: *slot }, value.clone())).collect();
        let (expected, uses_model) = (Expected { services: vec![id], values, ..Expected::default() }, job.is_some());
        let line = text.replace('\n', " ");
        let whole =
            label_turn(&self.labeller, context.history, Speaker::System, &line, &expected, context.examples, job)?
                .frame;
        let (acts, requested, values) = Default::default();
        let mut heard = Heard { service, text, mentions, acts, requested, offered: None, values };
        self.add(&mut heard, id, &whole, &known);
        let (mut introduces_requests, skipped) = (false, sentences.len().saturating_sub(MAX_SENTENCES));
        for Sentence { range, is_list_item } in &sentences[skipped..] {
            let words = &line[range.clone()];
            let mut requests = *is_list_item && introduces_requests;
            if sentences.len() == 1 || uses_model {
                requests |= whole.has(Act::Request) && (text::is_question(words) || !whole.has(Act::Confirm));
            } else if !is_list_item || text::is_question(words) {
                let frame = self.labeller.read_turn(context.history, Speaker::System, words, &expected)?.frame;
                requests |= frame.has(Act::Request);
                self.add(&mut heard, id, &frame, &known);
            }
            introduces_requests = if *is_list_item { introduces_requests } else { requests };
            for slot in named_slots(service, words, range, &heard.mentions).filter(|_| requests).collect::<Vec<_>>() {
                heard.requested.extend((!heard.requested.contains(&slot)).then_some(slot));
            }
        }
        Ok((heard, whole))
    }

    /// Adds the labels of `frame` to what was heard.
    fn add(&self, heard: &mut Heard<'_>, id: usize, frame: &Frame, known: &[(SlotId, Str)]) {
        for action in &frame.actions {
            heard.acts.extend((!heard.has(action.act)).then_some(action.act));
            if action.act == Act::OfferIntent {
                heard.offered = heard.service.intent(action.subject()).or(heard.offered);
            }
            let Some(slot) = heard.service.slot(&action.slot).filter(|_| action.act.is_about_slots()) else { continue };
            if action.act == Act::Request && !heard.requested.contains(&slot) {
                heard.requested.push(slot);
            }
            for value in action.canonical() {
                let local = |own: &Str| self.vocabulary.local(SlotRef { service: id, slot }, own);
                let own = known.iter().find(|(other, own)| *other == slot && local(own) == *value);
                heard.values.push((slot, own.map_or(value, |(_, own)| own).clone()));
            }
        }
    }
}

/// The slots that a sentence calls by their names, as models do that have seen the tools, and gives no value for.
fn named_slots<'s>(
    service: &'s Service,
    words: &'s str,
    range: &'s Range<usize>,
    mentions: &'s Mentions,
) -> impl Iterator<Item = SlotId> + 's {
    let folded = Folded::new(words);
    (0..service.slots.len()).filter(move |&slot| {
        let known = &service.slots[slot];
        let mut values = mentions.values.iter().filter(|found| text::overlap(&found.range, range));
        known.kind != Type::YesNo
            && [known.name.replace('_', " "), known.name.to_string()].iter().any(|name| folded.find(name).len() > 0)
            && !values.any(|found| found.readings.iter().any(|(at, _)| at.slot == slot))
    })
}
