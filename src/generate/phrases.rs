//! The word trigrams that a language uses for each set of labels. A local model that fails the read-back test is
//! constrained to them: it may combine known phrases in new ways, but cannot write anything else.

use std::collections::BTreeSet;
use std::ops::Range;

use foldhash::{HashMap, HashSet};
use smol_str::format_smolstr;

use crate::Str;
use crate::dialogue::Act;
use crate::dialogue::record::{Action, Dialogue, Frame, Turn};
use crate::model::trigrams::{EDGE, trigrams, words};
use crate::text::Folded;

/// The prefix that marks a word as the placeholder of a slot.
const SLOT: char = '\u{fffc}';

/// A sentence of up to this many words and commas must be known as a whole, because known trigrams can also form
/// fragments such as "I want."
const SHORT: usize = 4;

pub(crate) type Trigram = [Str; 3];

/// The phrases of all turns that have one set of labels.
#[derive(Default)]
struct PhraseSet {
    trigrams: HashSet<Trigram>,
    short_sentences: HashSet<Vec<Trigram>>,
}

/// The phrases, indexed by speaker and set of labels.
#[derive(Default)]
pub(crate) struct PhraseBank([HashMap<BTreeSet<Str>, PhraseSet>; 2]);

/// The byte range of each value in a turn, with the placeholder of its slot.
fn slots(turn: &Turn) -> Vec<(Range<usize>, Str)> {
    let spans = turn.frames.iter().flat_map(|frame| &frame.slots);
    let spans = spans.filter_map(|span| Some((span.bytes(&turn.utterance)?, &span.slot)));
    let count = |action: &Action| Folded::new(&turn.utterance).find(action.values.first()?).next();
    let counts = turn.actions().filter(|action| action.act == Act::InformCount);
    let counts = counts.filter_map(|action| Some((count(action)?, &action.slot)));
    spans.chain(counts).map(|(range, slot)| (range, format_smolstr!("{SLOT}{slot}"))).collect()
}

/// The labels of a turn. A label includes its value only if the value has no span, because the wording then depends on
/// the value.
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

fn turn_trigrams(turn: &Turn) -> Vec<Trigram> {
    trigrams(&words(&turn.utterance, &slots(turn)), true)
}

fn sentences(trigrams: &[Trigram]) -> impl Iterator<Item = &[Trigram]> {
    trigrams.chunk_by(|_, [_, before, _]| before != EDGE)
}

impl PhraseBank {
    pub fn learn<'a>(dialogues: impl Iterator<Item = &'a Dialogue>) -> Self {
        let mut phrases = Self::default();
        for turn in dialogues.flat_map(|dialogue| &dialogue.turns).filter(|turn| turn.actions().next().is_some()) {
            let (phrase_set, trigrams) =
                (phrases.0[turn.speaker as usize].entry(labels(turn)).or_default(), turn_trigrams(turn));
            phrase_set.short_sentences.extend(sentences(&trigrams).filter(|own| own.len() <= SHORT + 1).map(Vec::from));
            phrase_set.trigrams.extend(trigrams);
        }
        phrases
    }

    /// The phrase sets whose labels are a subset of the labels of `turn`.
    fn fitting(&self, turn: &Turn) -> Vec<(&BTreeSet<Str>, &PhraseSet)> {
        let own = labels(turn);
        self.0[turn.speaker as usize].iter().filter(|(labels, _)| labels.is_subset(&own)).collect()
    }

    /// The trigrams that a new text for `turn` may contain.
    fn of(&self, turn: &Turn) -> BTreeSet<Trigram> {
        self.fitting(turn)
            .into_iter()
            .flat_map(|(_, phrase_set)| &phrase_set.trigrams)
            .cloned()
            .chain(turn_trigrams(turn))
            .collect()
    }

    /// Whether `new` uses only the phrases allowed for `old`, repeats no sentence, and expresses each label.
    pub fn allows(&self, old: &Turn, new: &Turn) -> bool {
        let (known, fitting, before, after) = (self.of(old), self.fitting(old), turn_trigrams(old), turn_trigrams(new));
        let is_valid = |sentence: &[Trigram]| {
            let is_known = sentences(&before).any(|own| own == sentence)
                || fitting.iter().any(|(_, phrase_set)| phrase_set.short_sentences.contains(sentence));
            (is_known || sentence.len() > SHORT + 1) && sentences(&after).filter(|own| *own == sentence).count() == 1
        };
        // A bigram expresses a label if no turn without that label contains it.
        let expresses = |trigrams: &[Trigram], label: &Str| {
            let without = || fitting.iter().filter(|(labels, _)| !labels.contains(label));
            trigrams.iter().any(|trigram| {
                !without().any(|(_, phrase_set)| phrase_set.trigrams.iter().any(|own| own[1..] == trigram[1..]))
            })
        };
        after.iter().all(|trigram| known.contains(trigram))
            && sentences(&after).all(is_valid)
            && labels(old).iter().all(|label| expresses(&after, label) || !expresses(&before, label))
    }

    /// The allowed trigrams, sorted, with the turn's values in place of the placeholders. A value in lower case may not
    /// start a sentence.
    pub fn filled(&self, turn: &Turn) -> Vec<Trigram> {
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
