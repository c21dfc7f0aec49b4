//! Finds wrong labels in the seeds: a route whose ends are swapped, and a transaction that is labelled as a search.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use crate::dialogue::Act;
use crate::nlg::{Glossary, without_gaps};
use crate::nlu::{LabelledMove, LabelledTurn, SlotMention, stems};
use crate::schema::hints::{HINTS, words};
use crate::schema::{IntentKind, Schema, SlotId};
use crate::text::{self, match_key};

/// A word indicates one end of a route if this many of the pack's templates for that end have it, and none for the
/// other end.
const MIN_TEMPLATES: usize = 3;

/// The dialogue, service and slot of each label that names the wrong end of a route.
pub(crate) struct ReversedRoutes(HashSet<(usize, usize, SlotId)>);

/// 0 for a slot that starts a route, and 1 for one that ends it.
fn end_of(slot: &str) -> Option<usize> {
    [&HINTS.origin, &HINTS.destination].iter().position(|hint| hint.fits(&words(slot)))
}

/// The words that show which slot is meant: the word before the value, or all words of a request for only this slot.
fn context_words(turn: &LabelledTurn, item: &SlotMention) -> Vec<String> {
    let all = |part: &str| text::words(part).into_iter().map(|word| match_key(&part[word])).collect::<Vec<_>>();
    match &item.range {
        Some(range) => Vec::from_iter(all(&turn.text[..range.start]).pop()),
        None if item.said.is_empty() && turn.mentions().count() == 1 => all(&turn.text),
        None => Vec::new(),
    }
}

impl ReversedRoutes {
    pub fn find(turns: &[LabelledTurn], schema: &Schema, glossary: &Glossary) -> Self {
        let mut counts: HashMap<String, [usize; 2]> = HashMap::default();
        for row in &glossary.rows {
            let slot = row.key.strip_prefix("slots.").and_then(|key| key.split('.').next());
            let Some(end) = slot.and_then(end_of) else { continue };
            let text = without_gaps(&glossary.expansions(&row.text).swap_remove(0));
            text::words(&text).into_iter().for_each(|word| counts.entry(text[word].into()).or_default()[end] += 1);
        }
        let indicates = |word: &String, end: usize| {
            counts.get(word).is_some_and(|count| count[end] >= MIN_TEMPLATES && count[1 - end] == 0)
        };
        let mut reversed = HashSet::default();
        for turn in turns {
            for (turn_move, item) in turn.mentions() {
                let Some(end) = end_of(&schema.services[turn_move.service].slots[item.slot].name) else { continue };
                let words = context_words(turn, item);
                let [own, other] = [end, 1 - end].map(|end| words.iter().any(|word| indicates(word, end)));
                reversed.extend((other && !own).then_some((turn.dialogue, turn_move.service, item.slot)));
            }
        }
        Self(reversed)
    }

    /// Whether `turn` mentions a slot that is reversed anywhere in its dialogue.
    pub fn affects(&self, turn: &LabelledTurn) -> bool {
        turn.mentions().any(|(turn_move, item)| self.0.contains(&(turn.dialogue, turn_move.service, item.slot)))
    }
}

/// For each search or lookup, the verbs with which the seeds ask for a transaction of the same service.
pub(crate) struct TransactionVerbs(HashMap<(usize, usize), HashSet<String>>);

impl TransactionVerbs {
    /// A verb is a word after one of `before_verbs`, such as "to". It counts if two dialogues use it for a transaction,
    /// and the pack does not use it for every kind of task, as it uses "get".
    pub fn find(
        turns: &[LabelledTurn],
        schema: &Schema,
        before_verbs: &HashSet<String>,
        is_general: impl Fn(&str) -> bool,
    ) -> Self {
        let mut dialogues: HashMap<(usize, String), (HashSet<usize>, bool)> = HashMap::default();
        for turn in turns {
            let names_transaction = |said: &&LabelledMove| {
                let kind = said.intent.map(|intent| schema.services[said.service].intents[intent].kind);
                kind == Some(IntentKind::Transaction)
                    && (said.template_key.starts_intent() || said.template_key.acts() == [Act::OfferIntent])
            };
            let Some(said) = turn.moves.iter().find(names_transaction) else { continue };
            let words = stems(&turn.text);
            for (at, word) in words.iter().enumerate() {
                let (used, is_verb) = dialogues.entry((said.service, word.clone())).or_default();
                used.insert(turn.dialogue);
                *is_verb |= at > 0 && before_verbs.contains(&words[at - 1]);
            }
        }
        let mut verbs: HashMap<(usize, usize), HashSet<String>> = HashMap::default();
        for ((service, verb), _) in
            dialogues.iter().filter(|((_, verb), (used, is_verb))| *is_verb && used.len() > 1 && !is_general(verb))
        {
            let intents = schema.services[*service].intents.iter().enumerate();
            for (intent, _) in intents.filter(|(_, intent)| intent.kind != IntentKind::Transaction) {
                verbs.entry((*service, intent)).or_default().insert(verb.clone());
            }
        }
        Self(verbs)
    }

    /// Whether `said` asks for a search or a lookup, and `range` of its turn has the verb of a transaction.
    pub fn contradict(&self, turn: &LabelledTurn, said: &LabelledMove, range: &Range<usize>) -> bool {
        let verbs = said.intent.and_then(|intent| self.0.get(&(said.service, intent)));
        let verbs = verbs.filter(|_| said.template_key.acts() == [Act::InformIntent]);
        verbs.is_some_and(|verbs| stems(&turn.text[range.clone()]).iter().any(|word| verbs.contains(word)))
    }
}
