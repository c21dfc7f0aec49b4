//! Writes values in the form that a placeholder asks for: text from the pack's entries, and numbers,
//! amounts, dates and times from their parts.

use jiff::civil::Date;
use smol_str::{ToSmolStr, format_smolstr};

use super::move_realizer::{FormValue, MONTH, Mix, MoveContext, MoveRealizer, TemplateContext, WEEKDAY, YEAR};
use super::postprocess::{FinishedText, postprocess};
use crate::Str;
use crate::dialogue::{Item, Speaker};
use crate::nlg::compile::conditions::{self, Facts};
use crate::nlg::compile::{FormId, PLAIN, Section, SlotKey, TYPED, Template, ValueCase, ValuePart};
use crate::nlg::marks::{self, CLOSE, KEEP_CASE};
use crate::random::Draw;
use crate::schema::value::minutes;
use crate::schema::{Slot, Type, date};
use crate::text::ascii_digit;

/// How many templates are tried for a time, because one such as "at seven" may be ambiguous.
const CLOCK_TRIES: usize = 12;
/// How often a number is written as a word, if its slot has a word for it.
const NUMBER_WORD_SHARE: f64 = 0.5;

/// Removes trailing zeros: `4.50` becomes `4.5`, and `4.00` becomes `4`. Money keeps two decimals unless it is whole.
pub(crate) fn trimmed_number(number: &str, money: bool) -> Str {
    let Some((whole, fraction)) = number.split_once('.') else { return number.into() };
    match fraction.trim_end_matches('0') {
        "" => whole.into(),
        fraction if money => format_smolstr!("{whole}.{fraction:0<2}"),
        fraction => format_smolstr!("{whole}.{fraction}"),
    }
}

/// A whole number divided by ten to the `power`.
fn shifted(number: &str, power: usize) -> Str {
    let (whole, fraction) = number.split_at(number.len().saturating_sub(power));
    trimmed_number(&format_smolstr!("{whole:0>1}.{fraction}"), false)
}

/// Whether the other half of the day lies outside the slot's times, so that "at seven" is clear.
fn is_clear(slot: &Slot, time: u16) -> bool {
    let (listed, other_half) = (slot.pool.listed(), (time + 720) % 1440);
    let ends = listed.first().and_then(|first| minutes(first)).zip(listed.last().and_then(|last| minutes(last)));
    ends.is_some_and(|(first, last)| last < 1440 && (other_half + 60 < first || other_half > last + 60))
}

impl<'a> MoveRealizer<'a> {
    /// Writes the value of `item` with its span, including a self-correction if the item has one.
    pub fn value(&mut self, item: usize, form: FormId) -> bool {
        let start = self.marked.len();
        self.date_parts = 0;
        let done = self.full_value(item, form);
        if done {
            self.shorten(item, form, start);
        }
        done
    }

    fn full_value(&mut self, item: usize, form: FormId) -> bool {
        if self.current.items[item].parts.is_some()
            || !self.compiled_slot(item).by_key[SlotKey::Describe as usize].is_empty()
        {
            return self.compound(item, form);
        }
        self.plain_value(item, form)
    }

    /// Realizes the only item of `items` on its own, outside any sentence.
    pub fn single_value(
        mut self,
        service: usize,
        items: &'a [Item; 1],
        speaker: Speaker,
        form: FormId,
    ) -> Option<FinishedText> {
        self.start_move(MoveContext { service, items, ..MoveContext::default() }, speaker);
        self.marked.clear();
        self.full_value(0, form).then(|| postprocess(&self.marked, self.pack.compiled, None))
    }

    /// Writes a value that is not a list and has no description.
    pub fn plain_value(&mut self, item: usize, form: FormId) -> bool {
        if let Some(&(_, outer)) = self.inner.as_ref().filter(|_| form == PLAIN)
            && self
                .forms_of_field(item, outer)
                .into_iter()
                .flatten()
                .any(|form| self.right_or_wrong_value(item, form, true))
        {
            return true;
        }
        let context = TemplateContext { item: Some(item), form, ..self.general_context() };
        // Inside quotation marks, a correction would read as a part of the value.
        let is_quoted = || self.marked.trim_end_matches(marks::is_mark).ends_with(['"', '“', '„', '«', '《']);
        self.current.items[item].slip.is_some()
            && !is_quoted()
            && self.pick(&self.pack.compiled.correction, &context, |_| true)
            || self.right_or_wrong_value(item, form, true)
    }

    /// Writes the item's value if `right` is set, and otherwise the value that the user first says by mistake.
    pub fn right_or_wrong_value(&mut self, item: usize, form: FormId, right: bool) -> bool {
        let said = &self.current.items[item];
        let Some(value) = (if right { Some(&said.value) } else { said.slip.as_ref() }) else { return false };
        let (span, start) = (self.span_of(item).filter(|_| right), self.marked.len());
        let slot = &self.service().slots[said.slot];
        let clear =
            || self.current.facts & conditions::USER != 0 && minutes(value).is_some_and(|time| is_clear(slot, time));
        let (tries, clear) = if slot.kind == Type::Time { (CLOCK_TRIES, clear()) } else { (1, true) };
        let write = |realizer: &mut Self, form: FormId| {
            (0..tries).any(|_| {
                realizer.clock = (false, false);
                realizer.attempt(|realizer| {
                    realizer.form_of(item, value, form, span) && (clear || realizer.clock != (true, false))
                })
            })
        };
        if !write(self, form) {
            return false;
        }
        // An expression for today or tomorrow stays inside the span as a whole.
        let is_named = |date: Date| {
            crate::schema::value::days_between(self.schema.today, date) > 2
                || self.marked[start..].contains(char::is_numeric)
        };
        if let Some(mark) = span
            .map(marks::open)
            .filter(|_| matches!(slot.kind, Type::Time | Type::Money) || date(value).is_some_and(is_named))
        {
            self.narrow_span(start, mark);
        }
        // Only the span is replaced with the value in the mixed-in language. An inflected form that is all inside the
        // span is not replaced, because it may include a noun or a preposition.
        let marked = &self.marked[start..];
        let inside = span
            .and_then(|id| marked.find(marks::open(id)))
            .zip(marked.find(CLOSE))
            .filter(|_| self.mixed_in.is_some());
        let replaceable = |&(from, to): &(usize, usize)| form == PLAIN || from > 0 || to + 1 < marked.len();
        if let Some((from, to)) = inside.filter(replaceable)
            && self.is_shared_value(item)
            && self.mixes(Mix::Value, 0.5)
        {
            let tail = self.marked.split_off(start + from);
            let swapped = self.in_mixed_language(|realizer| write(realizer, PLAIN));
            self.marked.push_str(if swapped { &tail[to + 1 - from..] } else { &tail });
        }
        true
    }

    /// Moves the start of a span past its first word, if the pack lists that word under `script.outside`.
    fn narrow_span(&mut self, start: usize, mark: char) {
        let outside = &self.pack.compiled.script.outside;
        let Some(at) = self.marked[start..].find(mark).filter(|_| !outside.is_empty()).map(|at| start + at) else {
            return;
        };
        let inside = &self.marked[at + mark.len_utf8()..];
        let following = inside.split(CLOSE).next().unwrap_or(inside).matches(' ').count();
        let is_outside = |first: &str| outside.iter().any(|(word, fewest)| word == first && following >= *fewest);
        if let Some(length) =
            inside.find(' ').filter(|&length| is_outside(inside[..length].trim_matches(char::is_control)))
        {
            self.marked.remove(at);
            self.marked.insert(at + length + 1, mark);
        }
    }

    /// Writes `value`, of the item's slot, in `form`.
    pub fn form_of(&mut self, item: usize, value: &Str, form: FormId, span: Option<usize>) -> bool {
        let (at, compiled) = (self.slot_of(item), self.pack.compiled);
        let slot = &self.service().slots[at.slot];
        let context = TemplateContext { item: Some(item), span, ..self.general_context() };
        match slot.kind {
            Type::Number => {
                let (digits, lexicon) = (trimmed_number(value, false), &compiled.slot(at).lexicon);
                if form != PLAIN
                    || lexicon.is_empty()
                    || lexicon.values().all(|entry| entry.forms.get(PLAIN).is_empty())
                {
                    return self.number(&digits, false, form, context);
                }
                // The slot has its own number words, because the general ones do not agree with its noun.
                let words = lexicon.get(&digits).map_or(&[][..], |entry| entry.forms.get(PLAIN));
                let word_context = TemplateContext { form_value: FormValue::Word, item: None, ..context };
                if !(self.rng.chance(NUMBER_WORD_SHARE) && self.pick(words, &word_context, |_| true)) {
                    self.marked.extend(span.map(marks::open));
                    self.digits(&digits, 5);
                    self.marked.extend(span.map(|_| CLOSE));
                }
                true
            }
            Type::Money => {
                let amount = trimmed_number(&compiled.local(self.schema, at, value), true);
                let own = |currency: &&Str| {
                    compiled.script.currency.contains(currency) || compiled.services[at.service].rate.is_some()
                };
                let is_typed = || compiled.form_named(TYPED) == Some(form);
                let Some(currency) = slot.currency.as_ref().filter(|currency| !own(currency) && !is_typed()) else {
                    return self.number(&amount, true, form, context);
                };
                let context = self.about_number(&amount, true, context);
                if let Some(forms) = compiled.currencies.get(currency) {
                    return self.pick(forms.get(form), &context, |_| true);
                }
                // A currency code or symbol is the same in every language and grammatical case.
                self.marked.extend(span.map(marks::open));
                self.digits(&amount, 4);
                self.marked.extend([" ", currency]);
                self.marked.extend(span.map(|_| CLOSE));
                true
            }
            Type::Date => date(value).is_some_and(|date| self.date(date, form, context)),
            Type::Time => minutes(value).is_some_and(|time| self.time(time % 1440, form, context)),
            Type::YesNo => false,
            Type::Text | Type::Category | Type::Identifier => {
                let known = compiled.look_up(self.schema, at, value);
                let templates = known.templates(form);
                if form != PLAIN || !templates.is_empty() {
                    return self.pick(
                        templates,
                        &TemplateContext { form_value: FormValue::Text(value), ..context },
                        |_| true,
                    );
                }
                if known.entry.is_none() && known.slot.foreign && value.contains(char::is_alphabetic) {
                    return false;
                }
                let text = known.entry.and_then(|entry| entry.local.as_ref()).unwrap_or(value);
                let mixed_case = text
                    .split(' ')
                    .next()
                    .is_some_and(|word| word.starts_with(char::is_lowercase) && word.contains(char::is_uppercase));
                self.marked
                    .extend((slot.kind == Type::Identifier || mixed_case || text.contains('@')).then_some(KEEP_CASE));
                self.marked.extend(span.map(marks::open));
                self.spell(text, known.slot.spell);
                self.marked.extend(span.map(|_| CLOSE));
                true
            }
        }
    }

    fn spell(&mut self, text: &str, spell: ValueCase) {
        let casing = &self.pack.compiled.casing;
        match spell {
            ValueCase::Upper => self.marked.push_str(&casing.upper(text)),
            ValueCase::Lower => self.marked.extend(text.split_inclusive(' ').map(|word| {
                let is_name = word.trim_end().chars().count() == 1 || !casing.is_capitalized(word);
                if is_name { word.into() } else { casing.lower(word) }
            })),
            ValueCase::Title if !text.contains(char::is_uppercase) => {
                self.marked.extend(text.split_inclusive(' ').map(|word| casing.capitalize(word)));
            }
            _ => self.marked.push_str(text),
        }
    }

    /// Writes the number of results. It gets a span, so that the record can store its surface form.
    pub fn count(&mut self, form: FormId) -> bool {
        let context = TemplateContext { span: Some(self.current.base), ..self.general_context() };
        self.number(&self.current.count.to_smolstr(), false, form, context)
    }

    /// Writes an entry of `words`. If it agrees with something, `agrees` has that item, or `Some(None)` for the count.
    pub fn word(&mut self, word: usize, agrees: Option<Option<usize>>) -> bool {
        let compiled = self.pack.compiled;
        let mut context = TemplateContext { form_value: FormValue::Word, ..self.general_context() };
        let number = match agrees
            .map(|item| item.map(|item| (self.slot_of(item), &self.current.items[item].members()[0].value)))
        {
            None => None,
            Some(None) => Some(self.current.count.to_smolstr()),
            Some(Some((at, value))) => match self.service().slots[at.slot].kind {
                kind @ (Type::Number | Type::Money) => {
                    Some(trimmed_number(&compiled.local(self.schema, at, value), kind == Type::Money))
                }
                _ => {
                    (context.value, context.class) =
                        (Some(value.as_str()), compiled.look_up(self.schema, at, value).class().map(Str::as_str));
                    None
                }
            },
        };
        let context = number.as_ref().map_or(context, |number| TemplateContext {
            form_value: FormValue::Word,
            ..self.about_number(number, false, context)
        });
        self.by_plural(&compiled.words[word], context)
    }

    fn about_number<'n>(&self, digits: &'n str, money: bool, context: TemplateContext<'n>) -> TemplateContext<'n> {
        let whole = !digits.contains('.');
        let round = |zeros: &str, lengths: std::ops::RangeInclusive<usize>| {
            whole && digits.ends_with(zeros) && lengths.contains(&digits.len()) && !digits.starts_with('-')
        };
        let size: Facts = if round("00000", 7..=9) {
            conditions::MILLIONS
        } else if round("000", 4..=6) {
            conditions::THOUSANDS
        } else {
            0
        };
        let facts = self.current.facts
            | self.pack.compiled.calendar.plural(digits)
            | size
            | if whole { conditions::WHOLE } else { conditions::FRACTION };
        TemplateContext { facts, value: Some(digits), form_value: FormValue::Number(digits, money), ..context }
    }

    /// Picks a template by plural category. A rare category, such as that of a million, falls back to `other`.
    fn by_plural(&mut self, templates: &[Template], context: TemplateContext<'_>) -> bool {
        self.pick(templates, &context, |_| true)
            || self.pick(templates, &TemplateContext { facts: context.facts | conditions::OTHER, ..context }, |_| true)
    }

    fn number(&mut self, digits: &str, money: bool, form: FormId, context: TemplateContext<'_>) -> bool {
        let section = if money { Section::Money } else { Section::Numbers };
        self.by_plural(
            self.pack.compiled.sections[section as usize].get(form),
            self.about_number(digits, money, context),
        )
    }

    fn date(&mut self, date: Date, form: FormId, context: TemplateContext<'_>) -> bool {
        let compiled = self.pack.compiled;
        let (templates, relation) =
            (compiled.sections[Section::Dates as usize].get(form), compiled.calendar.relation(date, self.schema.today));
        let context = TemplateContext {
            facts: self.current.facts | relation,
            form_value: FormValue::Date(date),
            value: None,
            ..context
        };
        // A distant date is ambiguous without its year.
        let outer = self.date_parts;
        self.date_parts &= !YEAR;
        let done = self.pick(templates, &context, |realizer| {
            let is_clear = relation & conditions::FAR == 0 || realizer.date_parts & YEAR != 0;
            realizer.date_parts = if is_clear { realizer.date_parts } else { outer & !YEAR };
            is_clear
        });
        self.date_parts |= outer;
        done
    }

    fn time(&mut self, time: u16, form: FormId, context: TemplateContext<'_>) -> bool {
        let minute = time % 60;
        let holds = [
            (time < 720, conditions::AM),
            (time >= 720, conditions::PM),
            (minute != 0, conditions::OFF_HOUR),
            (minute.is_multiple_of(5) && (5..30).contains(&minute), conditions::PAST),
            (minute.is_multiple_of(5) && minute > 30, conditions::TO),
        ];
        let facts =
            holds.into_iter().filter(|(holds, _)| *holds).fold(self.current.facts, |facts, (_, fact)| facts | fact);
        let digits = [time / 600, time / 60 % 10, 10, minute / 10, minute % 10].map(|digit| b'0' + digit as u8);
        let context = TemplateContext {
            facts,
            form_value: FormValue::Time(time),
            value: std::str::from_utf8(&digits).ok(),
            ..context
        };
        self.pick(self.pack.compiled.sections[Section::Times as usize].get(form), &context, |_| true)
    }

    /// Writes `number` in the script's digits, in groups if its whole part has `grouped` digits or more.
    fn digits(&mut self, number: &str, grouped: usize) {
        let script = &self.pack.compiled.script;
        let whole = number.trim_start_matches('-').bytes().take_while(u8::is_ascii_digit).count();
        let mut left = whole;
        for c in number.chars() {
            match c.to_digit(10) {
                Some(digit) => {
                    self.marked.push(script.numerals.get(digit as usize).copied().unwrap_or(c));
                    left = left.saturating_sub(1);
                    self.marked.push_str(if whole >= grouped && left > 0 && left.is_multiple_of(3) {
                        &script.thousands
                    } else {
                        ""
                    });
                }
                None if c == '.' => self.marked.push_str(&script.decimal),
                None => self.marked.push(c),
            }
        }
    }

    /// Writes a part of a date, time or amount: in digits, unless the placeholder names a form.
    fn numeric_part(&mut self, number: &str, form: FormId) -> bool {
        if form == PLAIN {
            self.digits(number, usize::MAX);
        }
        form == PLAIN || self.number(number, false, form, TemplateContext::default())
    }

    fn name(&mut self, section: Section, number: i8, form: FormId) -> bool {
        let (compiled, value) = (self.pack.compiled, number.to_smolstr());
        let known = if section == Section::Months { &compiled.calendar.months } else { &compiled.calendar.weekdays };
        let context = TemplateContext { value: Some(&value), form_value: FormValue::Word, ..self.general_context() };
        self.pick(compiled.sections[section as usize].get(form), &context, |_| true)
            || known.get(number as usize - 1).filter(|_| form == PLAIN).map(|name| self.marked.push_str(name)).is_some()
    }

    /// Writes the part of the day that started last before `time`. It may have started on the previous evening.
    fn period(&mut self, time: u16, form: FormId) -> bool {
        let templates = self.pack.compiled.sections[Section::Periods as usize].get(form);
        let starts = || templates.iter().filter_map(|template| template.when.value());
        let start = starts().filter(|start| minutes(start) <= Some(time)).max().or_else(|| starts().max());
        self.clock.1 = true;
        self.pick(
            templates,
            &TemplateContext { value: start.map(Str::as_str), form_value: FormValue::Word, ..self.general_context() },
            |_| true,
        )
    }

    pub fn part(&mut self, part: ValuePart, form: FormId, context: &TemplateContext<'_>) -> bool {
        let inner = TemplateContext { span: None, ..*context };
        self.date_parts |= match part {
            ValuePart::Year => YEAR,
            ValuePart::FullDate | ValuePart::ShortDate => YEAR | MONTH,
            ValuePart::Month | ValuePart::MonthNumber | ValuePart::Date => MONTH,
            ValuePart::Weekday => WEEKDAY,
            _ => 0,
        };
        match (context.form_value, part) {
            (FormValue::Number(digits, _), ValuePart::Itself) => self.number(digits, false, form, inner),
            (FormValue::Number(digits, money), ValuePart::Digits | ValuePart::Ungrouped) => {
                // A number with four digits may be a year, so it is grouped only if it is money.
                self.digits(
                    digits,
                    if part == ValuePart::Ungrouped {
                        usize::MAX
                    } else if money {
                        4
                    } else {
                        5
                    },
                );
                true
            }
            (FormValue::Number(digits, _), ValuePart::Thousands) => {
                context.facts & conditions::THOUSANDS != 0 && self.numeric_part(&shifted(digits, 3), form)
            }
            (FormValue::Number(digits, _), ValuePart::Millions) => {
                context.facts & conditions::MILLIONS != 0 && self.numeric_part(&shifted(digits, 6), form)
            }
            (FormValue::Number(digits, _), ValuePart::Whole) => {
                self.numeric_part(digits.split('.').next().unwrap_or(digits), form)
            }
            (FormValue::Number(digits, _), ValuePart::Cents) => digits.split_once('.').is_some_and(|(_, cents)| {
                cents.len() == 2 && self.numeric_part(cents.strip_prefix('0').unwrap_or(cents), form)
            }),
            (FormValue::Date(date), ValuePart::Itself) => self.date(date, form, inner),
            (FormValue::Date(date), ValuePart::Day) => self.numeric_part(&date.day().to_smolstr(), form),
            (FormValue::Date(date), ValuePart::MonthNumber) => self.numeric_part(&date.month().to_smolstr(), form),
            (FormValue::Date(date), ValuePart::Year) => self.numeric_part(&date.year().to_smolstr(), form),
            (FormValue::Date(date), ValuePart::Month) => self.name(Section::Months, date.month(), form),
            (FormValue::Date(date), ValuePart::Weekday) => {
                self.name(Section::Weekdays, date.weekday().to_monday_one_offset(), form)
            }
            (FormValue::Date(date), ValuePart::Date | ValuePart::FullDate) => self
                .pack
                .compiled
                .calendar
                .format(date, part == ValuePart::FullDate)
                .map(|text| self.marked.push_str(&text))
                .is_some(),
            (FormValue::Date(date), ValuePart::ShortDate) => {
                let compiled = self.pack.compiled;
                let numeral = |c: char| {
                    let Some(digit) = ascii_digit(c) else { return c };
                    compiled.script.numerals.get(usize::from(digit as u8 - b'0')).copied().unwrap_or(digit)
                };
                let text = compiled.calendar.format_short(date, context.facts & conditions::FAR != 0);
                text.map(|text| self.marked.extend(text.chars().map(numeral))).is_some()
            }
            (FormValue::Time(time), ValuePart::Itself) => self.time(time, form, inner),
            (FormValue::Time(time), ValuePart::Period) => self.period(time, form),
            (FormValue::Time(time), ValuePart::Hh) => self.numeric_part(&format_smolstr!("{:02}", time / 60), PLAIN),
            (FormValue::Time(time), ValuePart::Mm) => self.numeric_part(&format_smolstr!("{:02}", time % 60), PLAIN),
            (FormValue::Time(time), _) => {
                let (hour, offset) = (
                    time / 60 + u16::from(matches!(part, ValuePart::NextHour | ValuePart::NextHour12)),
                    self.pack.compiled.script.clock_offset,
                );
                self.clock.0 |= matches!(part, ValuePart::Hour12 | ValuePart::NextHour12);
                let number = match part {
                    ValuePart::Hour12 | ValuePart::NextHour12 => (hour + offset + 11) % 12 + 1,
                    ValuePart::Minute => time % 60,
                    ValuePart::MinutesTo => 60 - time % 60,
                    _ => hour % 24,
                };
                self.numeric_part(&number.to_smolstr(), form)
            }
            _ => false,
        }
    }
}
