//! The words by which a language pack asks for each slot, and names each intent.

use std::collections::BTreeMap;

use super::scenario::Step;
use crate::dialogue::{Item, Move, TemplateKey, Turn};
use crate::nlg::{CompiledPack, Realizer, TurnRealizer};
use crate::nlu::{is_inflection, stems};
use crate::random;
use crate::schema::{Schema, SlotId};

/// How often each sentence is realized.
const SAMPLES: usize = 16;

#[derive(Default)]
struct Words {
    /// The words of the name, and those that at least half of the sentences have.
    usual: Vec<String>,
    all: Vec<String>,
}

/// The keywords of one service.
pub(super) struct Keywords {
    slots: Vec<Words>,
    intents: Vec<Words>,
}

fn has_any(words: &[String], said: &[String]) -> bool {
    words.iter().any(|word| said.iter().any(|other| is_inflection(word, other)))
}

impl Keywords {
    pub fn new(schema: &Schema, compiled: &CompiledPack, id: usize, function_words: &[String]) -> Self {
        let (service, rng) = (&schema.services[id], &mut random::stream(&[]));
        let mut sample = |name: &str, template_key: TemplateKey, intent: usize, items: Vec<Item>| {
            let turn = Turn::new(template_key.speaker(), vec![Move::new(template_key, id, intent, items)]);
            let name = stems(&name.replace('_', " ")).into_iter().filter(|_| service.is_in(&compiled.language));
            let mut counts: BTreeMap<String, usize> = name.map(|word| (word, SAMPLES)).collect();
            for _ in 0..SAMPLES {
                let realized = TurnRealizer::new(schema, compiled, rng).realize_turn(&turn, rng);
                for word in realized.iter().flat_map(|realized| stems(&realized.text)) {
                    *counts.entry(word).or_default() += 1;
                }
            }
            counts.retain(|word, _| !function_words.contains(word));
            let usual = counts.iter().filter(|(_, count)| 2 * **count >= SAMPLES).map(|(word, _)| word.clone());
            Words { usual: usual.collect(), all: counts.into_keys().collect() }
        };
        let mut slots = Vec::new();
        for (slot, known) in service.slots.iter().enumerate() {
            let intent = service.intents.iter().position(|intent| service.stated_slots(intent).contains(&slot));
            let words = intent.map(|intent| sample(&known.name, TemplateKey::Ask, intent, vec![Item::request(slot)]));
            slots.push(words.unwrap_or_default());
        }
        // A word that most questions have does not tell them apart.
        let all: Vec<String> = slots.iter().flat_map(|words| words.all.clone()).collect();
        let asked = slots.iter().filter(|words| !words.all.is_empty()).count();
        let is_specific = |word: &String| 2 * all.iter().filter(|other| *other == word).count() <= asked.max(2);
        for words in &mut slots {
            words.usual.retain(is_specific);
            words.all.retain(is_specific);
        }
        let intents = service.intents.iter().enumerate();
        Self { slots, intents: intents.map(|(at, it)| sample(&it.name, TemplateKey::Intent, at, Vec::new())).collect() }
    }

    /// Whether the words `said` include one that most questions for `slot` have.
    pub fn names_slot(&self, slot: SlotId, said: &[String]) -> bool {
        has_any(&self.slots[slot].usual, said)
    }

    /// Whether they include one that any question for `slot` has.
    pub fn may_name_slot(&self, slot: SlotId, said: &[String]) -> bool {
        has_any(&self.slots[slot].all, said)
    }

    pub fn names_intent(&self, intent: usize, said: &[String]) -> bool {
        has_any(&self.intents[intent].usual, said)
    }

    /// Whether they name the intent `other`, and have no word that only the intent of `step` has. A word for one of
    /// its slots, such as "order" in a return, names no other intent.
    pub fn prefers(&self, other: usize, step: &Step, said: &[String]) -> bool {
        // Words that differ at the start, as "change" and "exchange" do, may name different tasks.
        let is_among = |word: &String, words: &[String]| {
            words.iter().any(|it| it.chars().next() == word.chars().next() && is_inflection(word, it))
        };
        let (other, own) = (&self.intents[other], &self.intents[step.intent]);
        let names_slot =
            |word: &String| step.wanted.iter().any(|wanted| is_among(word, &self.slots[wanted.item.slot].usual));
        other.usual.iter().any(|word| is_among(word, said) && !is_among(word, &own.all) && !names_slot(word))
            && !own.all.iter().any(|word| is_among(word, said) && !is_among(word, &other.all))
    }
}
