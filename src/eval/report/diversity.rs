//! The diversity of the dialogue flows and of the text.

use std::collections::BTreeMap;

use serde::Serialize;

use super::counts::role;
use super::distinct::{Distinct, Variety};
use crate::dialogue::record::{Dialogue, Turn};
use crate::eval::hashes;
use crate::random::mix;
use crate::{Str, text};

/// Flow diversity, as M2M defines it. Turns are compared by speaker, acts and slots, without values.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs, reason = "docs/reference/evaluation.md defines each")]
pub struct FlowDiversity {
    pub transitions: Variety,
    pub subdialogues_3: Variety,
    pub subdialogues_5: Variety,
    pub outlines: Variety,
}

/// The lexical diversity of one speaker.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs, reason = "docs/reference/evaluation.md defines each")]
pub struct LexicalDiversity {
    pub words_per_turn: f64,
    pub words: Variety,
    pub bigrams: Variety,
    pub utterances: Variety,
    pub patterns: Variety,
}

/// Both kinds of diversity.
#[derive(Clone, Debug, Serialize)]
pub struct Diversity {
    /// The diversity of the flows. A dialogue and its translations count once.
    pub flows: FlowDiversity,
    /// The diversity of the text, by language and then by speaker.
    pub lexical: BTreeMap<Str, BTreeMap<&'static str, LexicalDiversity>>,
}

#[derive(Default)]
struct SpeakerCounts {
    words: Distinct,
    bigrams: Distinct,
    utterances: Distinct,
    patterns: Distinct,
}

impl SpeakerCounts {
    fn add(&mut self, turn: &Turn) {
        let mut last = None;
        for range in text::words(&turn.utterance) {
            let word = hashes::letters(0, &turn.utterance[range]);
            self.words.add(word);
            if let Some(last) = last.replace(word) {
                self.bigrams.add(mix(last, word));
            }
        }
        let (text, pattern) = hashes::text_and_pattern(turn);
        self.utterances.add(text);
        self.patterns.add(pattern);
    }

    fn merge(&mut self, other: Self) {
        self.words.merge(other.words);
        self.bigrams.merge(other.bigrams);
        self.utterances.merge(other.utterances);
        self.patterns.merge(other.patterns);
    }

    fn figures(&self) -> LexicalDiversity {
        LexicalDiversity {
            words_per_turn: crate::eval::rounded(self.words.total() as f64 / self.utterances.total() as f64),
            words: self.words.variety(),
            bigrams: self.bigrams.per(self.words.total()),
            utterances: self.utterances.variety(),
            patterns: self.patterns.variety(),
        }
    }
}

#[derive(Default)]
pub(super) struct DiversityCounter {
    turns: u64,
    /// Sequences of two, three and five turns.
    runs: [Distinct; 3],
    outlines: Distinct,
    by_speaker: BTreeMap<Str, BTreeMap<&'static str, SpeakerCounts>>,
}

/// The hash of the labels of each turn.
pub(super) fn flow(dialogue: &Dialogue) -> Vec<u64> {
    dialogue.turns.iter().map(hashes::annotation).collect()
}

impl DiversityCounter {
    /// Adds the words that `other` has counted.
    pub fn merge_words(&mut self, other: Self) {
        for (language, speakers) in other.by_speaker {
            let own = self.by_speaker.entry(language).or_default();
            speakers.into_iter().for_each(|(role, counts)| own.entry(role).or_default().merge(counts));
        }
    }

    pub fn add_flow(&mut self, turns: &[u64]) {
        let joined = |run: &[u64]| run.iter().copied().fold(0, mix);
        for (distinct, length) in self.runs.iter_mut().zip([2, 3, 5]) {
            turns.windows(length).for_each(|run| distinct.add(joined(run)));
        }
        self.outlines.add(joined(turns));
        self.turns += turns.len() as u64;
    }

    pub fn add_words(&mut self, dialogue: &Dialogue) {
        let by_speaker = self.by_speaker.entry(super::counts::language(dialogue)).or_default();
        dialogue.turns.iter().for_each(|turn| by_speaker.entry(role(turn.speaker)).or_default().add(turn));
    }

    pub fn figures(&self) -> Diversity {
        let lexical = self.by_speaker.iter().map(|(language, speakers)| {
            (language.clone(), speakers.iter().map(|(role, by_speaker)| (*role, by_speaker.figures())).collect())
        });
        let flows = FlowDiversity {
            transitions: self.runs[0].per(self.turns),
            subdialogues_3: self.runs[1].variety(),
            subdialogues_5: self.runs[2].variety(),
            outlines: self.outlines.variety(),
        };
        Diversity { flows, lexical: lexical.collect() }
    }
}
