//! The techniques of `augment`, each of which can be turned off.

use serde::Serialize;

/// A way to make new sentences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Technique {
    /// Exchange the values of a slot among the examples
    Swap,
    /// Vary the numbers, months, weekdays and currencies inside a value
    Vary,
    /// Take dates, times, places, languages and currencies from CLDR
    Cldr,
    /// Take names and loanwords from the bundled lists
    Names,
    /// Join the start of one example to the end of another one of the same intent
    Splice,
    /// Exchange the opening and closing words that intents share
    Framing,
    /// Add and drop optional phrases, such as a date
    Phrases,
    /// Vary capitals, accents and final punctuation as the examples do
    Spelling,
    /// Leave out the examples whose labels seem wrong
    Screen,
}

/// The techniques that a run uses.
#[derive(Clone, Copy)]
pub(super) struct Techniques(u16);

impl Techniques {
    pub fn without(skipped: &[Technique]) -> Self {
        Self(skipped.iter().fold(u16::MAX, |set, &technique| set & !(1 << technique as u16)))
    }

    pub fn has(self, technique: Technique) -> bool {
        self.0 & 1 << technique as u16 != 0
    }
}
