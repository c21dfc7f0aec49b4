//! The phrases that a language has for each set of labels. A local model that cannot read its lines back
//! is held to them while it writes: it may join them in new ways, and say nothing else.

use std::collections::BTreeSet;
use std::ops::Range;

use foldhash::{HashMap, HashSet};
use smol_str::format_smolstr;

use crate::Str;
use crate::dialogue::Act;
use crate::dialogue::record::{Action, Dialogue, Frame, Turn};
use crate::model::trigrams::{EDGE, triples, words};
use crate::text::Folded;

/// What marks the name of a slot among words.
const SLOT: char = '\u{fffc}';

/// A sentence of up to this many words and commas must be known whole. Known triples also make scraps, such as "I want."
const SHORT: usize = 4;

pub(crate) type Triple = [Str; 3];

/// What some turns are made of.
#[derive(Default)]
struct PhraseSet {
    triples: HashSet<Triple>,
    short_sentences: HashSet<Vec<Triple>>,
}

/// By speaker and set of labels.
#[derive(Default)]
pub(crate) struct PhraseBank([HashMap<BTreeSet<Str>, PhraseSet>; 2]);

/// Where a turn has values, and the slot of each.
fn slots(turn: &Turn) -> Vec<(Range<usize>, Str)> {
    let spans = turn.frames.iter().flat_map(|frame| &frame.slots);
    let spans = spans.filter_map(|span| Some((span.bytes(&turn.utterance)?, &span.slot)));
    let count = |action: &Action| Folded::new(&turn.utterance).find(action.values.first()?).next();
    let counts = turn.actions().filter(|action| action.act == Act::InformCount);
    let counts = counts.filter_map(|action| Some((count(action)?, &action.slot)));
    spans.chain(counts).map(|(range, slot)| (range, format_smolstr!("{SLOT}{slot}"))).collect()
}

/// A turn's labels. A value is part of one only if no span shows it, for then the words differ with it.
fn labels(turn: &Turn) -> BTreeSet<Str> {
    let label = |frame: &Frame, action: &Action| {
        let value = match frame.slots.iter().find(|span| span.slot == action.slot) {
            Some(span) => span.copy_from.as_deref().unwrap_or_default().into(),
            None if action.act == Act::InformCount => String::new(),
            None => action.canonical().concat(),
        };
        format_smolstr!("{} {} {} {value}", frame.service, action.act, action.slot)
    };
    turn.frames.iter().flat_map(|frame| frame.actions.iter().map(move |action| label(frame, action))).collect()
}

fn own_triples(turn: &Turn) -> Vec<Triple> {
    triples(&words(&turn.utterance, &slots(turn)), true)
}

fn sentences(triples: &[Triple]) -> impl Iterator<Item = &[Triple]> {
    triples.chunk_by(|_, [_, before, _]| before != EDGE)
}

impl PhraseBank {
    pub fn learn<'a>(dialogues: impl Iterator<Item = &'a Dialogue>) -> Self {
        let mut phrases = Self::default();
        for turn in dialogues.flat_map(|dialogue| &dialogue.turns).filter(|turn| turn.actions().next().is_some()) {
            let (stock, triples) =
                (phrases.0[turn.speaker as usize].entry(labels(turn)).or_default(), own_triples(turn));
            stock.short_sentences.extend(sentences(&triples).filter(|own| own.len() <= SHORT + 1).map(Vec::from));
            stock.triples.extend(triples);
        }
        phrases
    }

    /// Of the turns that have some of the labels of `turn`, and no other.
    fn fitting(&self, turn: &Turn) -> Vec<(&BTreeSet<Str>, &PhraseSet)> {
        let own = labels(turn);
        self.0[turn.speaker as usize].iter().filter(|(labels, _)| labels.is_subset(&own)).collect()
    }

    /// The triples that new words for `turn` may have.
    fn of(&self, turn: &Turn) -> BTreeSet<Triple> {
        self.fitting(turn).into_iter().flat_map(|(_, stock)| &stock.triples).cloned().chain(own_triples(turn)).collect()
    }

    /// Whether `new` keeps to the phrases for `old`, says no sentence twice, and has words for each label.
    pub fn cover(&self, old: &Turn, new: &Turn) -> bool {
        let (known, fitting, before, after) = (self.of(old), self.fitting(old), own_triples(old), own_triples(new));
        let is_sound = |sentence: &[Triple]| {
            let is_known = sentences(&before).any(|own| own == sentence)
                || fitting.iter().any(|(_, stock)| stock.short_sentences.contains(sentence));
            (is_known || sentence.len() > SHORT + 1) && sentences(&after).filter(|own| *own == sentence).count() == 1
        };
        // A pair of words shows a label if the turns without that label do not have it.
        let shows = |triples: &[Triple], label: &Str| {
            let without = || fitting.iter().filter(|(labels, _)| !labels.contains(label));
            triples
                .iter()
                .any(|triple| !without().any(|(_, stock)| stock.triples.iter().any(|own| own[1..] == triple[1..])))
        };
        after.iter().all(|triple| known.contains(triple))
            && sentences(&after).all(is_sound)
            && labels(old).iter().all(|label| shows(&after, label) || !shows(&before, label))
    }

    /// Those triples in order, with the turn's values in the place of their slots. A value in lower case
    /// starts no sentence.
    pub fn filled(&self, turn: &Turn) -> Vec<Triple> {
        let slots = slots(turn);
        let fill = |word: &Str| -> Vec<Str> {
            let own = slots.iter().filter(|(_, slot)| slot == word);
            let values = own.map(|(range, _)| turn.utterance[range.clone()].into());
            if word.starts_with(SLOT) { values.collect() } else { vec![word.clone()] }
        };
        let mut filled = BTreeSet::new();
        for [first, second, third] in self.of(turn) {
            let is_slot = third.starts_with(SLOT);
            let fits = |word: &Str| !(is_slot && second == EDGE && word.starts_with(crate::text::is_small_letter));
            for last in fill(&third).into_iter().filter(fits) {
                for middle in fill(&second) {
                    filled.extend(fill(&first).into_iter().map(|first| [first, middle.clone(), last.clone()]));
                }
            }
        }
        filled.into_iter().collect()
    }
}
