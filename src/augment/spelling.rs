//! Varies capitals, accents and final punctuation in the ways that the seeds do.

use std::borrow::Cow;

use foldhash::HashSet;

use super::pattern::{Pattern, Token};
use crate::random::{Draw, Rng};
use crate::text::{Casing, match_key, unaccented};

/// Writers omit accents if at least this many words occur both with and without them.
const MIN_UNACCENTED_WORDS: usize = 3;
/// The share of the sentences without a first capital in which the names have none either.
const ALL_LOWER_CASE: f64 = 0.15;

/// How one sentence is written.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub starts_with_capital: bool,
    pub has_marks: bool,
    is_lower_case: bool,
    has_accents: bool,
}

impl Style {
    /// The style of `pattern`, which changes none of its words.
    pub fn of(pattern: &Pattern) -> Self {
        Self { starts_with_capital: pattern.is_capitalized, has_marks: true, is_lower_case: false, has_accents: true }
    }

    pub fn apply<'t>(self, text: &'t str, casing: &Casing) -> Cow<'t, str> {
        let text = if self.has_accents { text.into() } else { unaccented(text) };
        if self.is_lower_case { casing.lower(&text).into() } else { text }
    }
}

/// The share of the seeds that have each habit.
pub(super) struct Spelling {
    capital: f64,
    no_marks: f64,
    no_accents: f64,
}

impl Spelling {
    pub fn learn(patterns: &[&Pattern]) -> Self {
        let share =
            |test: fn(&Pattern) -> bool| patterns.iter().filter(|it| test(it)).count() as f64 / patterns.len() as f64;
        let text =
            |token: &'_ Token| token.word().or(token.mention().map(|mention| &mention.stem)).map(|it| match_key(it));
        let words: HashSet<String> = patterns.iter().flat_map(|pattern| &pattern.tokens).filter_map(text).collect();
        let accented: Vec<Cow<'_, str>> =
            words.iter().map(|word| unaccented(word)).filter(|plain| matches!(plain, Cow::Owned(_))).collect();
        // Short words often differ only by an accent.
        let both = accented.iter().filter(|plain| plain.chars().count() > 3 && words.contains(plain.as_ref())).count();
        Self {
            capital: share(|pattern| pattern.is_capitalized),
            no_marks: share(|pattern| pattern.marks[1].is_empty()),
            no_accents: if both < MIN_UNACCENTED_WORDS {
                0.0
            } else {
                (2.0 * both as f64 / accented.len() as f64).min(0.25)
            },
        }
    }

    pub fn style(&self, rng: &mut Rng) -> Style {
        let starts_with_capital = rng.chance(self.capital);
        Style {
            starts_with_capital,
            // Many patterns have no mark to begin with.
            has_marks: !rng.chance(self.no_marks / 2.0),
            is_lower_case: !starts_with_capital && rng.chance(ALL_LOWER_CASE),
            has_accents: !rng.chance(self.no_accents),
        }
    }
}
