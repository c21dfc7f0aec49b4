//! Learns from labelled dialogues which keywords predict an act ("thanks") or a speaker ("would you"). The checks that
//! use them need no model request, and also work where a small model cannot read a turn back reliably.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use foldhash::HashMap;
use icu_properties::CodePointMapData;
use icu_properties::props::Script;

use super::features::{MIN_TURNS, WEAK_EVIDENCE, features, spans, tokens};
use super::rejection::Rejection;
use super::usage;
use crate::dialogue::record::{Action, Dialogue, Turn};
use crate::dialogue::{Act, Speaker};
use crate::nlg::Pack;
use crate::schema::DONTCARE;
use crate::schema::value::truth;
use crate::{Str, text};

/// A word is strong evidence for an act feature if at least this share of the turns with the word have the feature.
const STRONG_EVIDENCE: f64 = 0.98;

/// A property of a turn's acts that is expressed in words but has no span, such as thanks or a negation.
struct ActFeature {
    has: fn(&Action) -> bool,
    /// Whether the turn means the opposite without it.
    negative: bool,
}

const ACT_FEATURES: [ActFeature; 11] = [
    ActFeature { has: |action| action.act == Act::Greeting, negative: false },
    ActFeature { has: |action| action.act == Act::ThankYou, negative: false },
    ActFeature { has: |action| action.act == Act::Goodbye, negative: false },
    ActFeature { has: |action| matches!(action.act, Act::Affirm | Act::AffirmIntent | Act::Select), negative: false },
    ActFeature { has: |action| action.act == Act::RequestAlts, negative: false },
    ActFeature { has: |action| action.act == Act::NotifySuccess, negative: false },
    ActFeature { has: |action| action.act == Act::ReqMore, negative: false },
    ActFeature { has: |action| action.values.iter().any(|value| value == DONTCARE), negative: true },
    ActFeature { has: |action| matches!(action.act, Act::Negate | Act::NegateIntent), negative: true },
    ActFeature { has: |action| matches!(action.act, Act::NotifyFailure | Act::CantUnderstand), negative: true },
    ActFeature {
        has: |action| {
            action.values.iter().any(|value| value.starts_with(char::is_alphabetic) && truth(value) == Some(false))
        },
        negative: true,
    },
];

/// The words of each bundled language.
static BUNDLED: LazyLock<Vec<(&str, HashSet<String>)>> = LazyLock::new(|| {
    let read = |tag: &'static str| Some((tag, Pack::bundled(tag)?.ok()?.vocabulary()));
    Pack::bundled_languages().into_iter().filter_map(read).collect()
});

/// How many turns of one speaker contained a word, and how many of those had each act feature.
#[derive(Clone, Copy, Default)]
struct KeywordCounts {
    pub turns: u32,
    act_features: [u32; ACT_FEATURES.len()],
}

#[derive(Default)]
pub(crate) struct KeywordModel {
    language: Str,
    /// By word or pair of words, and then by speaker.
    counts: HashMap<String, [KeywordCounts; 2]>,
    scripts: Vec<Script>,
    /// Whether ordinary words have capitals inside a sentence, as nouns do in German.
    capitalises: bool,
    pub usage: usage::UsageModel,
}

/// The words outside values that have a capital in the middle of a sentence.
fn capitalised(turn: &Turn) -> Vec<&str> {
    let (text, spans) = (turn.utterance.as_str(), spans(turn));
    let opens = |at: usize| {
        text[..at].chars().rfind(|&c| c.is_alphanumeric() || text::ends_sentence(c)).is_none_or(text::ends_sentence)
    };
    let own = |range: &Range<usize>| !opens(range.start) && !spans.iter().any(|span| text::overlap(span, range));
    text::words(text)
        .into_iter()
        .filter(own)
        .map(|range| &text[range])
        .filter(|word| word.starts_with(char::is_uppercase))
        .collect()
}

fn scripts(text: &str) -> impl Iterator<Item = Script> {
    let letters = text.chars().filter(|c| c.is_alphabetic()).map(|c| CodePointMapData::<Script>::new().get(c));
    letters.filter(|script| ![Script::Common, Script::Inherited].contains(script))
}

/// Whether `words` seem to be in another language: more of them belong to another bundled language than are known in
/// `language`.
pub(crate) fn is_foreign(language: &str, words: &[String], known: impl Fn(&str) -> bool) -> bool {
    let base = language.split('-').next().unwrap_or(language);
    let own = BUNDLED.iter().find(|(tag, _)| *tag == base).map(|(_, words)| words);
    let (known, unknown): (Vec<&String>, Vec<&String>) =
        words.iter().partition(|word| known(word) || own.is_some_and(|own| own.contains(*word)));
    let known_elsewhere =
        |(_, vocabulary): &(&str, HashSet<String>)| unknown.iter().filter(|word| vocabulary.contains(**word)).count();
    BUNDLED.iter().map(known_elsewhere).max().unwrap_or(0) > known.len() || known.is_empty() && unknown.len() >= 5
}

impl KeywordModel {
    pub fn learn<'a>(language: &Str, dialogues: impl Iterator<Item = &'a Dialogue>) -> Self {
        let mut model = Self { language: language.clone(), ..Self::default() };
        let (mut turns, mut capitals) = (0, HashSet::new());
        for turn in dialogues.flat_map(|dialogue| &dialogue.turns) {
            let act_features = ACT_FEATURES.map(|known| u32::from(turn.actions().any(known.has)));
            for feature in features(turn) {
                let count = &mut model.counts.entry(feature).or_default()[turn.speaker as usize];
                count.turns += 1;
                count.act_features.iter_mut().zip(act_features).for_each(|(sum, has)| *sum += has);
            }
            for script in tokens(turn).iter().flat_map(|token| scripts(token)) {
                model.scripts.extend((!model.scripts.contains(&script)).then_some(script));
            }
            capitals.extend(capitalised(turn));
            model.usage.learn(turn);
            turns += 1;
        }
        let words = model.counts.keys().filter(|feature| !feature.contains(' ')).count();
        model.capitalises = turns > 0 && capitals.len() * 8 > words;
        model
    }

    /// Whether the case-folded `word` occurs outside slot values in the training dialogues.
    pub fn knows(&self, word: &str) -> bool {
        self.counts.contains_key(word)
    }

    /// Whether one of `features` predicts the act feature at index `at` with at least this `precision`.
    fn predicts<'f>(
        &self,
        mut features: impl Iterator<Item = &'f String>,
        speaker: Speaker,
        at: usize,
        precision: f64,
    ) -> bool {
        features.any(|feature| {
            let count = self.counts.get(feature).map_or_else(KeywordCounts::default, |counts| counts[speaker as usize]);
            count.turns >= MIN_TURNS && f64::from(count.act_features[at]) >= precision * f64::from(count.turns)
        })
    }

    /// `Some(true)` if a user's `words` almost certainly express `act`, `Some(false)` if nothing in them suggests it,
    /// and `None` if the keywords cannot decide.
    pub fn detects(&self, words: &str, act: Act) -> Option<bool> {
        let at = ACT_FEATURES.iter().position(|known| (known.has)(&Action::bare(act)))?;
        let features = features(&Turn::new(Speaker::User, words.into(), Vec::new()));
        let predicts = |precision: f64| self.predicts(features.iter(), Speaker::User, at, precision);
        (predicts(STRONG_EVIDENCE) || !predicts(WEAK_EVIDENCE)).then(|| predicts(STRONG_EVIDENCE))
    }

    /// Checks that the words of `new` can have the same labels as those of `old`.
    pub fn check(&self, old: &Turn, new: &Turn) -> Result<(), Rejection> {
        let (before, after) = (features(old), features(new));
        let words: Vec<String> = tokens(new).into_iter().filter(|word| word.contains(char::is_alphabetic)).collect();
        let added = || words.iter().filter(|word| !before.contains(*word));
        if added().flat_map(|word| scripts(word)).any(|script| !self.scripts.contains(&script))
            || is_foreign(&self.language, &words, |word| self.knows(word) || before.contains(word))
        {
            return Err(Rejection::Language);
        }
        let is_name = |word: &&str| !self.knows(&text::match_key(word)) && !before.contains(&text::match_key(word));
        if !self.capitalises && capitalised(new).iter().any(is_name) {
            return Err(Rejection::ValueAdded);
        }
        let own = new.speaker as usize;
        let only = |speaker: usize| {
            let counts = after.difference(&before).filter_map(|feature| self.counts.get(feature));
            counts.filter(|counts| counts[speaker].turns >= 2 * MIN_TURNS && counts[1 - speaker].turns == 0).count()
        };
        if only(1 - own) > only(own) + 1 {
            return Err(Rejection::Speaker);
        }
        let acts: HashSet<Act> = old.actions().map(|action| action.act).collect();
        for (at, known) in ACT_FEATURES.iter().enumerate() {
            let supported = |features: &HashSet<String>| self.predicts(features.iter(), new.speaker, at, WEAK_EVIDENCE);
            // If this is the only act of the turn, it cannot have been left out, and unknown words probably express it.
            let wrong = match old.actions().any(known.has) {
                true => (known.negative || acts.len() > 1) && supported(&before) && !supported(&after),
                false => self.predicts(after.difference(&before), new.speaker, at, STRONG_EVIDENCE),
            };
            if wrong {
                return Err(if known.negative { Rejection::Stance } else { Rejection::Acts });
            }
        }
        Ok(())
    }
}
