//! Varies the numbers, months, weekdays and currencies inside a value.

use std::ops::Range;

use icu_locale_core::Locale;
use icu_plurals::PluralRules;

use super::kinds::Numbers;
use crate::Str;
use crate::random::{Draw, Rng};
use crate::text::{self, Casing, Folded, Gazetteer, Orthography, ascii_digit, is_small_letter, splits_word};

/// A word of a value that any item of a list can replace.
pub(super) struct Replaceable<'a> {
    range: Range<usize>,
    items: &'a [Str],
}

/// Lists whose items replace each other.
pub(super) struct WordClasses<'a> {
    classes: Vec<&'a [Str]>,
    items: Gazetteer<usize>,
}

impl<'a> WordClasses<'a> {
    pub fn new(classes: Vec<&'a [Str]>) -> Self {
        let items = classes.iter().enumerate().flat_map(|(at, items)| items.iter().map(move |item| (item.clone(), at)));
        Self { items: Gazetteer::new(items), classes }
    }

    /// The items in `value`, in order. One with a suffix is left out, because the suffix might not fit another item.
    pub fn find(&self, value: &str, orthography: &Orthography) -> Vec<Replaceable<'a>> {
        let mut found = self.items.find(&Folded::with(value, orthography));
        found.retain(|(range, ..)| !value[range.end..].starts_with(|c| is_small_letter(c) || text::is_apostrophe(c)));
        found.retain(|(range, ..)| !splits_word(value, range.end));
        found.sort_by_key(|(range, _, class)| (range.start, std::cmp::Reverse(range.end), **class));
        found.dedup_by(|later, earlier| later.0.start < earlier.0.end);
        found.into_iter().map(|(range, _, &class)| Replaceable { range, items: self.classes[class] }).collect()
    }
}

/// Varies values in one language.
pub(super) struct Varier {
    plurals: Option<PluralRules>,
    casing: Casing,
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit() || !c.is_ascii() && ascii_digit(c).is_some()
}

fn parse(digits: &str) -> Option<u32> {
    digits.chars().filter_map(ascii_digit).collect::<String>().parse().ok()
}

/// `number` in the digits of the script that `old` uses.
fn in_digits_of(old: &str, number: &str) -> String {
    let zero = old.chars().next().and_then(|c| Some(c as u32 - ascii_digit(c)?.to_digit(10)?)).unwrap_or('0' as u32);
    number.chars().filter_map(|digit| char::from_u32(zero + digit.to_digit(10)?)).collect()
}

impl Varier {
    pub fn new(locale: &Locale) -> Self {
        Self { plurals: PluralRules::try_new_cardinal(locale.into()).ok(), casing: Casing::new(&locale.to_string()) }
    }

    /// Whether a noun has the same form with both values. It is true unless both are numbers.
    pub fn agree(&self, old: &str, new: &str) -> bool {
        let number = |value: &str| parse(value).filter(|_| value.chars().all(is_digit));
        number(old).zip(number(new)).is_none_or(|(old, new)| self.has_same_plural(old, new))
    }

    fn has_same_plural(&self, old: u32, new: u32) -> bool {
        (old == 1) == (new == 1) && self.plurals.as_ref().is_none_or(|it| it.category_for(old) == it.category_for(new))
    }

    /// `value` with other `words` and other numbers.
    pub fn vary(&self, value: &str, words: &[Replaceable<'_>], numbers: Option<Numbers>, rng: &mut Rng) -> String {
        let mut new = value.to_owned();
        for Replaceable { range, items } in words.iter().rev() {
            let item = rng.pick(items).map_or("", Str::as_str);
            let is_lower = value[range.clone()].starts_with(char::is_lowercase);
            new.replace_range(range.clone(), &if is_lower { self.casing.lower(item) } else { item.into() });
        }
        let Some(numbers) = numbers else { return new };
        let runs: Vec<Range<usize>> = text::runs(&new, is_digit).collect();
        let changed = match numbers {
            Numbers::Digits => {
                runs.iter().enumerate().map(|(at, run)| other_digits(&new[run.clone()], at, rng)).collect()
            }
            Numbers::Amount => runs.first().map(|run| self.other_amount(&new[run.clone()], rng)).into_iter().collect(),
            Numbers::Calendar | Numbers::Clock => self.other_dates(&new, &runs, numbers == Numbers::Clock, rng),
        };
        let changed: Vec<Option<String>> = changed;
        for (run, number) in runs.into_iter().zip(changed).rev() {
            if let Some(number) = number {
                new.replace_range(run.clone(), &in_digits_of(&new[run], &number));
            }
        }
        new
    }

    /// An amount of about the same size, which is as round as `digits` is.
    fn other_amount(&self, digits: &str, rng: &mut Rng) -> Option<String> {
        let old = parse(digits).filter(|&old| old > 0)?;
        let size = 10u32.pow(old.ilog10());
        let step = if old % size == 0 { if size > 1 { size / 2 } else { 1 } } else { 1 };
        let new = size.checked_add(step.checked_mul(rng.below(9 * (size / step) as usize) as u32)?)?;
        self.has_same_plural(old, new).then(|| new.to_string())
    }

    /// Other days, hours and minutes. All days or hours move by the same step, so a range stays in order.
    fn other_dates(&self, value: &str, runs: &[Range<usize>], is_clock: bool, rng: &mut Rng) -> Vec<Option<String>> {
        let is_minutes = |at: usize| {
            let separator = at.checked_sub(1).map(|before| &value[runs[before].end..runs[at].start]);
            is_clock && value[runs[at].clone()].chars().count() == 2 && matches!(separator, Some(":" | "h" | "." | "፡"))
        };
        let movable =
            |at: usize| parse(&value[runs[at].clone()]).filter(|old| (1..=31).contains(old) && !is_minutes(at));
        // A number among others without words between them may be a month.
        let is_numeric = runs.len() > 1 && !value[runs[0].end..runs[1].start].contains(' ');
        let step = if is_clock { rng.below(7) as i32 - 3 } else { rng.below(31) as i32 - 15 };
        let moved = |at: usize, old: u32| {
            let allowed = match old {
                ..=12 if is_clock || is_numeric => 1..=12,
                _ if is_clock => 13..=23,
                _ => 1..=28,
            };
            // The letters after a day are usually an ordinal ending, which depends on the number.
            let has_ending =
                value[runs[at].end..].starts_with(|c| !is_clock && is_small_letter(c) || text::is_apostrophe(c));
            old.checked_add_signed(step)
                .filter(|new| allowed.contains(new) && !has_ending && self.has_same_plural(old, *new))
        };
        let all_move = (0..runs.len()).all(|at| movable(at).is_none_or(|old| moved(at, old).is_some()));
        let new = |at: usize| {
            let digits = &value[runs[at].clone()];
            let width =
                if digits.chars().next().and_then(ascii_digit) == Some('0') { digits.chars().count() } else { 1 };
            match movable(at) {
                _ if is_minutes(at) => Some(format!("{:02}", 15 * rng.below(4))),
                Some(old) if all_move => moved(at, old).map(|new| format!("{new:0width$}")),
                _ => None,
            }
        };
        (0..runs.len()).map(new).collect()
    }
}

/// Random digits in place of the run of `digits` at position `at`. The start of a long first run is kept, because it is
/// often the code of a country or a network.
fn other_digits(digits: &str, at: usize, rng: &mut Rng) -> Option<String> {
    let length = digits.chars().count();
    let kept = if at == 0 && length != 4 { 3 } else { 0 };
    let digit = |(index, old)| if index < kept { ascii_digit(old) } else { char::from_digit(rng.below(10) as u32, 10) };
    digits.chars().enumerate().map(digit).collect()
}
