//! Labels the user turns of call logs where the calls and the words agree, and nothing else is said.

use std::collections::BTreeMap;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::calls::{Argument, arguments, calls, result, service_of, user_text, walk};
use super::vocabulary::{ServiceVocabulary, WordRole};
use crate::dialogue::{Speaker, TemplateKey};
use crate::formats::{ChatEvent, LoggedChat};
use crate::nlg::Glossary;
use crate::nlu::{LabelScorer, LabelledMove, LabelledTurn, SlotMention, only_place, stems};
use crate::schema::{IntentKind, Schema, Service, SlotId};
use crate::seeds::align::{MIN_SCORE, identity_slots, sentences};
use crate::text::{self, match_key};
use crate::{Json, Str};

/// The maximum number of words outside values, in a sentence with a request, in any other sentence, and in a greeting.
const MAX_REQUEST_WORDS: usize = 16;
const MAX_OTHER_WORDS: usize = 8;
const MAX_GREETING_WORDS: usize = 3;

/// What is certain in the logs.
#[derive(Default)]
pub(crate) struct LabelledLogs {
    /// The user turns whose labels are complete.
    pub turns: Vec<LabelledTurn>,
    /// For each chat with a request, the service and intent of each request.
    pub requests: Vec<Vec<(usize, usize)>>,
}

/// A call that shows what the customer asked for, or who the customer is.
struct CustomerCall {
    /// Its position among the chat's events.
    at: usize,
    intent: usize,
    arguments: Vec<Argument>,
}

struct Chat<'a> {
    events: &'a [ChatEvent],
    service: usize,
    requests: Vec<CustomerCall>,
    identifications: Vec<CustomerCall>,
}

struct LogLabeller<'a> {
    schema: &'a Schema,
    glossary: &'a Glossary,
    scorer: LabelScorer,
    vocabularies: BTreeMap<usize, ServiceVocabulary>,
    /// The words of all values in the logs' arguments and results.
    record_words: HashSet<String>,
    /// For each word of the users, whether several chats have it, and the values that all those chats have in common.
    common_values: HashMap<String, (bool, Vec<Str>)>,
}

/// Labels `chats`. The dialogues of the turns are numbered from `first_dialogue`.
pub(crate) fn label_logs(
    chats: &[LoggedChat],
    schema: &Schema,
    glossary: &Glossary,
    first_dialogue: usize,
) -> LabelledLogs {
    if chats.is_empty() {
        return LabelledLogs::default();
    }
    let (vocabularies, record_words, common_values) = Default::default();
    let scorer = LabelScorer::new(&[], schema, glossary);
    let mut labeller = LogLabeller { schema, glossary, scorer, vocabularies, record_words, common_values };
    let chats: Vec<Chat<'_>> = chats.iter().filter_map(|chat| labeller.read(chat)).collect();
    let requests = chats.iter().map(|chat| chat.requests.iter().map(|call| (chat.service, call.intent)).collect());
    LabelledLogs {
        turns: chats.iter().zip(first_dialogue..).flat_map(|(chat, number)| labeller.label(chat, number)).collect(),
        requests: requests.filter(|requests: &Vec<_>| !requests.is_empty()).collect(),
    }
}

/// The words of `range` of `turn` that are outside its values, in lower case.
fn free_words(turn: &LabelledTurn, range: Range<usize>) -> Vec<String> {
    let values = turn.value_ranges();
    let words = text::words(&turn.text).into_iter().filter(|word| text::overlap(word, &range));
    let free = words.filter(|word| !values.iter().any(|value| text::overlap(value, word)));
    free.map(|word| match_key(&turn.text[word])).collect()
}

/// Finds each of `arguments` in `text`, by its value or by its descriptions. Returns `None` if a slot occurs in several
/// places, or if two slots claim the same words.
fn find_arguments<'a>(text: &str, arguments: impl Iterator<Item = &'a Argument>) -> Option<Vec<SlotMention>> {
    let mut found: Vec<SlotMention> = Vec::new();
    for Argument { slot, value, descriptions } in arguments {
        let mut ranges: Vec<_> =
            descriptions.iter().chain([value]).filter_map(|it| only_place(text, it, &[])).collect();
        ranges.sort_by_key(|range| range.start);
        let Some(mut range) = ranges.first().cloned() else { continue };
        // A description may have several adjacent fields, as in "blue lamp".
        for next in ranges {
            text[range.end.min(next.start)..next.start].trim().is_empty().then_some(())?;
            range.end = range.end.max(next.end);
        }
        let overlaps = |other: &SlotMention| other.range.as_ref().is_some_and(|other| text::overlap(other, &range));
        if found.iter().any(|other| other.slot == *slot || overlaps(other)) {
            return None;
        }
        let said = text[range.clone()].into();
        found.push(SlotMention {
            slot: *slot,
            said,
            value: Some(value.clone()),
            range: Some(range),
            form: None,
            label: None,
        });
    }
    Some(found)
}

impl LogLabeller<'_> {
    /// Finds the requests of a chat, and notes its values and words.
    fn read<'c>(&mut self, logged: &'c LoggedChat) -> Option<Chat<'c>> {
        let id = service_of(logged, &self.schema.services)?;
        let service = &self.schema.services[id];
        let vocabulary = self.vocabularies.entry(id).or_insert_with(|| ServiceVocabulary::new(service, self.glossary));
        let results: Vec<Json> = calls(logged).map(|(_, call)| result(call)).collect();
        let mut chat = Chat { events: &logged.events, service: id, requests: Vec::new(), identifications: Vec::new() };
        for (at, call) in calls(logged) {
            let Some(intent) = service.intent(&call.name) else { continue };
            let call = CustomerCall { at, intent, arguments: arguments(call, service, intent, &results) };
            let last = chat.requests.last();
            let mut since_last = chat.events[last.map_or(0, |last| last.at)..at].iter().filter_map(user_text);
            let is_named = since_last.any(|text| vocabulary.named_intent(&stems(text)) == Some(intent));
            let is_repeated = last.is_some_and(|last| last.intent == intent);
            let known = &service.intents[intent];
            // The assistant of a stateful service also calls lookups for its own needs, and may retry a call.
            let is_request = match &service.policy {
                Some(_) => known.plan.standalone && (is_named || known.kind == IntentKind::Transaction && !is_repeated),
                None => !is_repeated,
            };
            if service.logic.as_ref().is_some_and(|logic| logic.identify.contains(&intent)) {
                chat.identifications.push(call);
            } else if is_request {
                chat.requests.push(call);
            }
        }
        let mut note = |json: &Json| {
            if let Json::Text(value) = json {
                self.record_words.extend(stems(value));
            }
        };
        results.iter().for_each(|result| walk(result, &mut note));
        // The summary of a hand-over is free text, not a value.
        let hand_over = service.policy.as_ref().and_then(|policy| policy.hand_over.as_ref());
        let others =
            calls(logged).filter(|(_, call)| service.intent(&call.name).is_some() && Some(&call.name) != hand_over);
        others.for_each(|(_, call)| walk(&call.arguments, &mut note));
        self.note_words(&chat, logged.user.as_ref());
        Some(chat)
    }

    fn note_words(&mut self, chat: &Chat<'_>, customer: Option<&Str>) {
        let arguments = chat.requests.iter().chain(&chat.identifications).flat_map(|call| &call.arguments);
        let values: Vec<Str> =
            arguments.flat_map(|it| it.descriptions.iter().chain([&it.value])).chain(customer).cloned().collect();
        for word in chat.events.iter().filter_map(user_text).flat_map(stems).collect::<HashSet<_>>() {
            let narrow = |(is_shared, common): &mut (bool, Vec<Str>)| {
                *is_shared = true;
                common.retain(|value| values.contains(value));
            };
            self.common_values.entry(word).and_modify(narrow).or_insert_with(|| (false, values.clone()));
        }
    }

    /// The user turns of `chat` whose labels are complete.
    fn label(&self, chat: &Chat<'_>, dialogue: usize) -> Vec<LabelledTurn> {
        let mut turns = Vec::new();
        // The position of the last request that a turn has named.
        let mut opened: Option<usize> = None;
        for (at, text) in chat.events.iter().enumerate().filter_map(|(at, event)| Some((at, user_text(event)?))) {
            let Some(number) = chat.requests.iter().position(|call| call.at > at) else { break };
            let intent = chat.requests[number].intent;
            let text = crate::io::tidy(text).to_string();
            let opens =
                opened != Some(number) && self.vocabularies[&chat.service].named_intent(&stems(&text)) == Some(intent);
            opened = if opens { Some(number) } else { opened };
            let Some(moves) = self.moves(chat, at, &text, number, opens) else { continue };
            let turn =
                LabelledTurn { text, dialogue, speaker: Speaker::User, moves, usable: true, personal: Vec::new() };
            turns.extend(self.is_complete(&turn).then_some(turn));
        }
        turns
    }

    /// The moves of the user turn at `at`, which comes before the call of request `number`. It `opens` that request if
    /// it is the first turn to name it.
    fn moves(&self, chat: &Chat<'_>, at: usize, text: &str, number: usize, opens: bool) -> Option<Vec<LabelledMove>> {
        let (service, request): (&Service, _) = (&self.schema.services[chat.service], &chat.requests[number]);
        let identification = chat.identifications.iter().find(|call| call.at > at);
        let items = find_arguments(text, identification.into_iter().chain([request]).flat_map(|call| &call.arguments))?;
        let question = match at.checked_sub(1).map(|before| &chat.events[before]) {
            Some(ChatEvent::Utterance(Speaker::System, before)) => Some(before),
            _ => None,
        };
        let new_move = |template_key: TemplateKey, items: Vec<SlotMention>| {
            let asked = !opens && items.len() == 1;
            LabelledMove {
                template_key,
                service: chat.service,
                intent: Some(request.intent),
                items,
                asked,
                count: None,
            }
        };
        if opens {
            let identity = identity_slots(service);
            let (identity, details): (Vec<_>, Vec<_>) = items.into_iter().partition(|item| identity.has(item.slot));
            // An earlier turn may have had a request that was refused without a call.
            let mut earlier = chat.events[..at].iter().filter_map(user_text);
            let key = if earlier.all(|text| text::words(text).len() <= MAX_GREETING_WORDS) {
                TemplateKey::Intent
            } else {
                TemplateKey::NextIntent
            };
            let answer = (!identity.is_empty()).then(|| new_move(TemplateKey::Answer, identity));
            return Some([new_move(key, details)].into_iter().chain(answer).collect());
        }
        let question = question?;
        if items.is_empty() {
            let is_last = !chat.events[at + 1..request.at].iter().any(|event| user_text(event).is_some());
            let confirms = is_last && service.intents[request.intent].kind == IntentKind::Transaction;
            return confirms.then(|| vec![new_move(TemplateKey::Affirm, items)]);
        }
        // A value that the assistant has just said is chosen or confirmed, which are other acts.
        let is_new = items.iter().all(|item| text::Folded::new(question).find(&item.said).next().is_none());
        is_new.then(|| vec![new_move(TemplateKey::Answer, items)])
    }

    /// Whether each sentence of `turn` expresses one of its labels, and no word expresses anything else.
    fn is_complete(&self, turn: &LabelledTurn) -> bool {
        let first = &turn.moves[0];
        let vocabulary = &self.vocabularies[&first.service];
        let intent = first.intent.filter(|_| first.template_key.starts_intent());
        let slots: Vec<SlotId> = turn.mentions().map(|(_, item)| item.slot).collect();
        let is_allowed = |word: &String| match vocabulary.role(word, intent, &slots) {
            WordRole::Expected => true,
            WordRole::Unexpected => false,
            WordRole::Other => !self.record_words.contains(word) && self.is_general(word),
        };
        let sentences = sentences(turn, 0..turn.text.len());
        let mut requests = 0;
        let is_labelled = |(number, range): (usize, &Range<usize>)| {
            let (text, words) = (&turn.text[range.clone()], free_words(turn, range.clone()));
            if intent.is_some() && vocabulary.named_intent(&words) == intent {
                requests += 1;
                return words.len() <= MAX_REQUEST_WORDS;
            }
            let has_value = turn.value_ranges().iter().any(|value| text::overlap(value, range));
            let greets = intent.is_some()
                && number == 0
                && words.len() <= MAX_GREETING_WORDS
                && self.scorer.key_score(text, TemplateKey::Hello) > MIN_SCORE;
            let affirms = first.template_key == TemplateKey::Affirm
                && sentences.len() == 1
                && !words.iter().any(|word| vocabulary.is_intent_word(word));
            (has_value || greets || affirms) && words.len() <= MAX_OTHER_WORDS && !text::is_question(text)
        };
        let words = free_words(turn, 0..turn.text.len());
        sentences.iter().enumerate().all(is_labelled)
            && requests == usize::from(intent.is_some())
            && vocabulary.starts_with_yes(&words) == (first.template_key == TemplateKey::Affirm)
            && words.iter().all(is_allowed)
    }

    /// Whether the core pack has `word`, or it is used in several chats that have no value in common. A word that only
    /// comes with one value, or with one customer, may stand for that value or reveal something about that customer.
    fn is_general(&self, word: &str) -> bool {
        self.glossary.vocabulary.contains(word)
            || self.common_values.get(word).is_some_and(|(is_shared, common)| *is_shared && common.is_empty())
    }
}
