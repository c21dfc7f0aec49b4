//! Finds the seeds whose words speak for another label than the one that they have.

use foldhash::{HashMap, HashSet};

use crate::dialogue::Act;
use crate::nlg::{Glossary, without_gaps};
use crate::nlu::{LabelId, LabelScorer, LabelledTurn, SlotMention};
use crate::schema::Schema;
use crate::schema::hints::{HINTS, words};
use crate::seeds::align::SURE;
use crate::text::{self, lower};

/// In how many of the pack's wordings of one end, and none of the other, a word must stand to speak for it.
const TELLING: usize = 3;

/// 0 for a slot that starts a route, and 1 for one that ends it.
fn end_of(slot: &str) -> Option<usize> {
    [&HINTS.origin, &HINTS.destination].iter().position(|hint| hint.fits(&words(slot)))
}

/// The words that speak of a mention: the one before its value, or all those of a lone question.
fn telling(line: &LabelledTurn, item: &SlotMention) -> Vec<String> {
    let all = |part: &str| text::words(part).into_iter().map(|word| lower(&part[word])).collect::<Vec<_>>();
    match &item.range {
        Some(place) => Vec::from_iter(all(&line.text[..place.start]).pop()),
        None if item.said.is_empty() && line.mentions().count() == 1 => all(&line.text),
        None => Vec::new(),
    }
}

/// Where the words of a slot speak only for the other end, nothing is learned from that dialogue's lines about it.
pub(crate) fn distrust_reversed(lines: &mut [LabelledTurn], schema: &Schema, glossary: &Glossary) {
    let mut counts: HashMap<String, [usize; 2]> = HashMap::default();
    for row in &glossary.rows {
        let Some(end) = row.key.strip_prefix("slots.").and_then(|key| end_of(key.split('.').next()?)) else { continue };
        let said = without_gaps(&glossary.expansions(&row.text).swap_remove(0));
        text::words(&said).into_iter().for_each(|word| counts.entry(said[word].into()).or_default()[end] += 1);
    }
    let speaks_for =
        |word: &String, end: usize| counts.get(word).is_some_and(|count| count[end] >= TELLING && count[1 - end] == 0);
    let mut reversed = HashSet::default();
    for line in lines.iter() {
        for (said, item) in line.mentions() {
            let Some(end) = end_of(&schema.services[said.service].slots[item.slot].name) else { continue };
            let [own, other] = [end, 1 - end].map(|end| telling(line, item).iter().any(|word| speaks_for(word, end)));
            reversed.extend((other && !own).then_some((line.dialogue, said.service, item.slot)));
        }
    }
    for line in lines {
        let doubted = line.mentions().any(|(said, item)| reversed.contains(&(line.dialogue, said.service, item.slot)));
        line.sound &= !doubted;
    }
}

/// Nothing is learned from a line that names one intent, in words that speak far more for another.
pub(crate) fn distrust_misnamed(lines: &mut [LabelledTurn], schema: &Schema, evidence: &LabelScorer) {
    for line in lines {
        let [.., said] = &line.moves[..] else { continue };
        let Some(intent) = said.intent.filter(|_| said.template_key.acts() == [Act::InformIntent]) else { continue };
        let scores = schema.services[said.service].intents.iter();
        let scores: Vec<f64> =
            scores.map(|intent| evidence.score(&line.text, &[LabelId::named(&intent.name)])).collect();
        line.sound &= !scores.iter().any(|&other| other > 2.0 * SURE && other > 3.0 * scores[intent]);
    }
}
