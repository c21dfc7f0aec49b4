//! Writes values in the short ways in which users type them: "500" for an amount, "3/14" for a date, and a phone number
//! in other groups of digits. The system always uses the full forms.

use jiff::civil::Date;

use super::move_realizer::{MONTH, MoveRealizer, WEEKDAY};
use crate::Str;
use crate::nlg::compile::{CompiledPack, FormId, PLAIN, TYPED, conditions, section_of};
use crate::nlg::marks::{self, CLOSE};
use crate::random::Draw;
use crate::schema::hints::phone_digits;
use crate::schema::{Slot, Type, date};

/// How many times more likely a short form is in the answer to a question about that value. Phone numbers, and dates
/// that are not ambiguous, are always that likely to be short.
const ANSWER_FACTOR: f64 = 3.0;

/// Whether a reader who swaps the day and the month gets the same date or none.
fn is_unambiguous(date: Date) -> bool {
    date.day() > 12 || date.day() == date.month()
}

impl CompiledPack {
    /// The other ways to group the digits of `value`, if it is a phone number.
    pub(super) fn phone_groupings(&self, slot: &Slot, value: &str) -> Vec<Str> {
        let is_text = matches!(slot.kind, Type::Identifier | Type::Text);
        let Some(digits) = phone_digits(&slot.words, value).filter(|_| is_text) else { return Vec::new() };
        let is_separator = |c: char| !c.is_ascii_digit() && c != '+';
        let groups: Vec<&str> = value.split(is_separator).filter(|group| !group.is_empty()).collect();
        let mut all: Vec<Str> = ["", " ", "-"].map(|between| groups.join(between).into()).into();
        // The length of a country code is not known, so a pattern could split it.
        let fits = |pattern: &&Str| !digits.starts_with('+') && pattern.matches('#').count() == digits.len();
        all.extend(self.typing.phone_numbers.iter().filter(fits).map(|pattern| {
            let mut digits = digits.chars();
            pattern.chars().filter_map(|c| if c == '#' { digits.next() } else { Some(c) }).collect::<Str>()
        }));
        all.retain(|grouped| grouped != value);
        all.sort_unstable();
        all.dedup();
        all
    }
}

impl MoveRealizer<'_> {
    /// Sometimes replaces the user's value, which has just been written in `form` from the byte `start` on, with a short
    /// form of it.
    pub(super) fn shorten(&mut self, item: usize, form: FormId, start: usize) {
        let (said, compiled) = (&self.current.items[item], self.pack.compiled);
        let slot = &self.service().slots[said.slot];
        if self.current.facts & conditions::USER == 0
            || matches!(slot.kind, Type::Number | Type::Time | Type::Category | Type::YesNo)
            || said.parts.is_some()
            || said.slip.is_some()
            || compiled.partial
        {
            return;
        }
        let Some(span) = self.span_of(item) else { return };
        let often = (compiled.typing.short_values * ANSWER_FACTOR).min(1.0);
        let Some(section) = section_of(slot.kind) else {
            if !said.value.ends_with(|c: char| c.is_ascii_digit()) {
                return;
            }
            let local = compiled.local(self.schema, self.slot_of(item), &said.value);
            let groupings = compiled.phone_groupings(slot, &local);
            if !groupings.is_empty()
                && self.rng.chance(often)
                && let Some((grouped, inside)) = self.rng.pick(&groupings).zip(self.span_text(start, span))
            {
                self.marked.replace_range(inside, grouped);
            }
            return;
        };
        let is_number = |other: usize| {
            other != item
                && matches!(self.service().slots[self.current.items[other].slot].kind, Type::Number | Type::Money)
        };
        let share = match slot.kind {
            // Beside another number, a bare amount could be read as the value of that slot.
            Type::Money if (0..self.current.items.len()).any(is_number) => return,
            Type::Money if said.asked => often,
            Type::Money => compiled.typing.short_values,
            // The words around a weekday or "tomorrow" may not fit a date in digits.
            _ if self.date_parts & (MONTH | WEEKDAY) == MONTH && date(&said.value).is_some_and(is_unambiguous) => often,
            _ => return,
        };
        // Templates that were learned from seeds already show how their users write.
        let is_learned = || {
            let templates = compiled.sections[section as usize].get(PLAIN);
            templates.iter().any(|template| template.when.facts & conditions::LEARNED != 0)
        };
        if share == 0.0 || is_learned() || !self.rng.chance(share) {
            return;
        }
        let end = self.marked.len();
        if !compiled.form_named(TYPED).is_some_and(|typed| self.form_of(item, &said.value, typed, Some(span))) {
            return self.marked.truncate(end);
        }
        // The words that an inflected form puts around its span, such as a preposition, are kept.
        match self.span_text(start, span).zip(self.span_text(end, span)).filter(|_| form != PLAIN) {
            Some((full, short)) => {
                let short = self.marked[short].to_owned();
                self.marked.truncate(end);
                self.marked.replace_range(full, &short);
            }
            None => self.marked.replace_range(start..end, ""),
        }
    }

    /// The bytes inside the first span number `span` after the byte `start`.
    fn span_text(&self, start: usize, span: usize) -> Option<std::ops::Range<usize>> {
        let from = start + self.marked[start..].find(marks::open(span))? + marks::open(span).len_utf8();
        Some(from..from + self.marked[from..].find(CLOSE)?)
    }
}
