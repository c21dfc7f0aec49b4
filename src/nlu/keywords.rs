//! What the words of a language give away, learned from labelled dialogues in it: "thanks" marks an
//! act, "would you" a speaker. These checks cost no request, and hold where a small model misreads.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use foldhash::HashMap;
use icu_properties::CodePointMapData;
use icu_properties::props::Script;

use super::features::{SEEN, SUPPORTS, features, spans, tokens};
use super::rejection::Rejection;
use super::usage;
use crate::dialogue::record::{Action, Dialogue, Turn};
use crate::dialogue::{Act, Speaker};
use crate::nlg::Pack;
use crate::schema::DONTCARE;
use crate::schema::value::truth;
use crate::{Str, text};

const PROVES: f64 = 0.98;

/// Something that a turn does in words of its own, with no span to show for it.
struct ActFeature {
    has: fn(&Action) -> bool,
    /// Whether to lose it is to say the opposite.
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

/// How many turns of one speaker had a word, and how many of those each trait.
#[derive(Clone, Copy, Default)]
struct KeywordCounts {
    pub turns: u32,
    traits: [u32; ACT_FEATURES.len()],
}

#[derive(Default)]
pub(crate) struct KeywordModel {
    language: Str,
    /// By word or pair of words, and then by speaker.
    counts: HashMap<String, [KeywordCounts; 2]>,
    scripts: Vec<Script>,
    /// Whether ordinary words have capitals inside a sentence, as nouns do in German.
    capitalises: bool,
    pub reader: usage::UsageModel,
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

/// Whether more of `words` belong to a bundled language other than `language` than are `known`.
pub(crate) fn is_foreign(language: &str, words: &[String], known: impl Fn(&str) -> bool) -> bool {
    let base = language.split('-').next().unwrap_or(language);
    let own = BUNDLED.iter().find(|(tag, _)| *tag == base).map(|(_, words)| words);
    let (known, strange): (Vec<&String>, Vec<&String>) =
        words.iter().partition(|word| known(word) || own.is_some_and(|own| own.contains(*word)));
    let rival =
        |(_, vocabulary): &(&str, HashSet<String>)| strange.iter().filter(|word| vocabulary.contains(**word)).count();
    BUNDLED.iter().map(rival).max().unwrap_or(0) > known.len() || known.is_empty() && strange.len() >= 5
}

impl KeywordModel {
    pub fn learn<'a>(language: &Str, dialogues: impl Iterator<Item = &'a Dialogue>) -> Self {
        let mut signs = Self { language: language.clone(), ..Self::default() };
        let (mut turns, mut capitals) = (0, HashSet::new());
        for turn in dialogues.flat_map(|dialogue| &dialogue.turns) {
            let traits = ACT_FEATURES.map(|known| u32::from(turn.actions().any(known.has)));
            for feature in features(turn) {
                let count = &mut signs.counts.entry(feature).or_default()[turn.speaker as usize];
                count.turns += 1;
                count.traits.iter_mut().zip(traits).for_each(|(sum, has)| *sum += has);
            }
            for script in tokens(turn).iter().flat_map(|token| scripts(token)) {
                signs.scripts.extend((!signs.scripts.contains(&script)).then_some(script));
            }
            capitals.extend(capitalised(turn));
            signs.reader.learn(turn);
            turns += 1;
        }
        let words = signs.counts.keys().filter(|feature| !feature.contains(' ')).count();
        signs.capitalises = turns > 0 && capitals.len() * 8 > words;
        signs
    }

    /// Whether `word`, in lower case, is one that the language uses outside values.
    pub fn knows(&self, word: &str) -> bool {
        self.counts.contains_key(word)
    }

    /// Whether one of `features` speaks for a trait at least this `strongly`.
    fn shows<'f>(
        &self,
        mut features: impl Iterator<Item = &'f String>,
        speaker: Speaker,
        at: usize,
        strongly: f64,
    ) -> bool {
        features.any(|feature| {
            let count = self.counts.get(feature).map_or_else(KeywordCounts::default, |counts| counts[speaker as usize]);
            count.turns >= SEEN && f64::from(count.traits[at]) >= strongly * f64::from(count.turns)
        })
    }

    /// Whether a user's `words` show `act` beyond doubt, give no sign of it, or leave it open.
    pub fn verdict(&self, words: &str, act: Act) -> Option<bool> {
        let at = ACT_FEATURES.iter().position(|known| (known.has)(&Action::bare(act)))?;
        let features = features(&Turn::new(Speaker::User, words.into(), Vec::new()));
        let shows = |strongly: f64| self.shows(features.iter(), Speaker::User, at, strongly);
        (shows(PROVES) || !shows(SUPPORTS)).then(|| shows(PROVES))
    }

    /// Holds the words of `new` to those of `old`, which has the same labels.
    pub fn check(&self, old: &Turn, new: &Turn) -> Result<(), Rejection> {
        let (before, after) = (features(old), features(new));
        let words: Vec<String> = tokens(new).into_iter().filter(|word| word.contains(char::is_alphabetic)).collect();
        let fresh = || words.iter().filter(|word| !before.contains(*word));
        if fresh().flat_map(|word| scripts(word)).any(|script| !self.scripts.contains(&script))
            || is_foreign(&self.language, &words, |word| self.knows(word) || before.contains(word))
        {
            return Err(Rejection::Language);
        }
        let is_name = |word: &&str| !self.knows(&text::lower(word)) && !before.contains(&text::lower(word));
        if !self.capitalises && capitalised(new).iter().any(is_name) {
            return Err(Rejection::ValueAdded);
        }
        let own = new.speaker as usize;
        let only = |speaker: usize| {
            let counts = after.difference(&before).filter_map(|feature| self.counts.get(feature));
            counts.filter(|counts| counts[speaker].turns >= 2 * SEEN && counts[1 - speaker].turns == 0).count()
        };
        if only(1 - own) > only(own) + 1 {
            return Err(Rejection::Speaker);
        }
        let acts: HashSet<Act> = old.actions().map(|action| action.act).collect();
        for (at, known) in ACT_FEATURES.iter().enumerate() {
            let supported = |features: &HashSet<String>| self.shows(features.iter(), new.speaker, at, SUPPORTS);
            // An act that is all of its turn cannot drop out, and may well be said in new words.
            let wrong = match old.actions().any(known.has) {
                true => (known.negative || acts.len() > 1) && supported(&before) && !supported(&after),
                false => self.shows(after.difference(&before), new.speaker, at, PROVES),
            };
            if wrong {
                return Err(if known.negative { Rejection::Stance } else { Rejection::Acts });
            }
        }
        Ok(())
    }
}
