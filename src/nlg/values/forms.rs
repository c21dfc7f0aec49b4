//! Writes values in the form that a placeholder asks for: text from the pack's entries, and numbers,
//! amounts, dates and times from their parts.

use jiff::civil::Date;
use smol_str::{ToSmolStr, format_smolstr};

use crate::Str;
use crate::nlg::compile::conditions::{self, Facts};
use crate::nlg::compile::{FormId, PLAIN, Section, ValueCase, ValuePart};
use crate::nlg::realize::marks::{self, CLOSE, KEEP_CASE};
use crate::nlg::realize::{FormValue, Mix, MoveRealizer, TemplateContext};
use crate::schema::value::minutes;
use crate::schema::{Slot, Type, date};

/// How often a time is written again because "at seven" could be either seven.
const CLOCK_TRIES: usize = 12;

/// `4.50` as a number is shown 4.5. As money it stays, and `4.00` is 4.
pub(crate) fn shown(number: &str, money: bool) -> Str {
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
    shown(&format_smolstr!("{whole:0>1}.{fraction}"), false)
}

/// Whether the other half of the day lies outside the slot's times, so that "at seven" is clear.
fn is_clear(slot: &Slot, time: u16) -> bool {
    let (listed, twin) = (slot.pool.listed(), (time + 720) % 1440);
    let ends = listed.first().and_then(|first| minutes(first)).zip(listed.last().and_then(|last| minutes(last)));
    ends.is_some_and(|(first, last)| last < 1440 && (twin + 60 < first || twin > last + 60))
}

impl<'a> MoveRealizer<'a> {
    /// Writes the value of `item` with its span, after any slip of the tongue.
    pub fn value(&mut self, item: usize, form: FormId) -> bool {
        if self.topic.items[item].parts.is_some()
            || !self.slot_voice(item).aspects[crate::nlg::compile::Aspect::Describe as usize].is_empty()
        {
            return self.compound(item, form);
        }
        self.plain_value(item, form)
    }

    /// Writes a value that is no list and has no description.
    pub fn plain_value(&mut self, item: usize, form: FormId) -> bool {
        if let Some(&(_, outer)) = self.inner.as_ref().filter(|(_, outer)| form == PLAIN && *outer != PLAIN)
            && self.half_of_correction(item, outer, true)
        {
            return true;
        }
        let focus = TemplateContext { item: Some(item), facts: self.topic.facts, form, ..TemplateContext::default() };
        self.topic.items[item].slip.is_some() && self.pick(&self.tongue.compiled.correction, &focus, |_| true)
            || self.half_of_correction(item, form, true)
    }

    pub fn half_of_correction(&mut self, item: usize, form: FormId, right: bool) -> bool {
        let said = &self.topic.items[item];
        let Some(value) = (if right { Some(&said.value) } else { said.slip.as_ref() }) else { return false };
        let (span, start) = (self.span_of(item).filter(|_| right), self.marked.len());
        let slot = &self.service().slots[said.slot];
        let clear =
            || self.topic.facts & conditions::USER != 0 && minutes(value).is_some_and(|time| is_clear(slot, time));
        let (tries, clear) = if slot.kind == Type::Time { (CLOCK_TRIES, clear()) } else { (1, true) };
        let write = |writer: &mut Self, form: FormId| {
            (0..tries).any(|_| {
                writer.clock = (false, false);
                writer.attempt(|writer| {
                    writer.form_of(item, value, form, span) && (clear || writer.clock != (true, false))
                })
            })
        };
        if !write(self, form) {
            return false;
        }
        // The words for today and tomorrow stay whole.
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
        // The other language's value takes the place of the span alone. A form that is all span may
        // hold a noun or a preposition too, and stays.
        let marked = &self.marked[start..];
        let inside =
            span.and_then(|id| marked.find(marks::open(id))).zip(marked.find(CLOSE)).filter(|_| self.guest.is_some());
        let replaceable = |&(from, to): &(usize, usize)| form == PLAIN || from > 0 || to + 1 < marked.len();
        if let Some((from, to)) = inside.filter(replaceable)
            && self.is_neutral(item)
            && self.mixes(Mix::Value, 0.5)
        {
            let tail = self.marked.split_off(start + from);
            let swapped = self.in_guest(|writer| write(writer, PLAIN));
            self.marked.push_str(if swapped { &tail[to + 1 - from..] } else { &tail });
        }
        true
    }

    /// Moves the `mark` that opens a span past a word that the pack keeps outside.
    fn narrow_span(&mut self, start: usize, mark: char) {
        let outside = &self.tongue.compiled.script.outside;
        let Some(at) = self.marked[start..].find(mark).filter(|_| !outside.is_empty()).map(|at| start + at) else {
            return;
        };
        let inside = &self.marked[at + mark.len_utf8()..];
        if let Some(length) = inside
            .find(' ')
            .filter(|&length| outside.iter().any(|word| word == inside[..length].trim_start_matches(char::is_control)))
        {
            self.marked.remove(at);
            self.marked.insert(at + length + 1, mark);
        }
    }

    /// Writes `value`, of the item's slot, in `form`.
    pub fn form_of(&mut self, item: usize, value: &Str, form: FormId, span: Option<usize>) -> bool {
        let (at, compiled) = (self.slot_of(item), self.tongue.compiled);
        let slot = &self.service().slots[at.slot];
        let focus = TemplateContext { item: Some(item), facts: self.topic.facts, span, ..TemplateContext::default() };
        match slot.kind {
            Type::Number => self.number(&shown(value, false), false, form, focus),
            Type::Money => {
                let amount = shown(&compiled.local(self.schema, at, value), true);
                let own = |currency: &&Str| {
                    compiled.script.currency.contains(currency) || compiled.services[at.service].rate.is_some()
                };
                let Some(currency) = slot.currency.as_ref().filter(|currency| !own(currency)) else {
                    return self.number(&amount, true, form, focus);
                };
                let focus = self.about_number(&amount, true, focus);
                if let Some(forms) = compiled.currencies.get(currency) {
                    return self.pick(forms.get(form), &focus, |_| true);
                }
                // A code or a sign reads the same in any language and case.
                self.marked.extend(span.map(marks::open));
                self.digits(&amount, 4);
                self.marked.extend([" ", currency]);
                self.marked.extend(span.map(|_| CLOSE));
                true
            }
            Type::Date => date(value).is_some_and(|date| self.date(date, form, focus)),
            Type::Time => minutes(value).is_some_and(|time| self.time(time % 1440, form, focus)),
            Type::YesNo => false,
            Type::Text | Type::Category | Type::Identifier => {
                let known = compiled.look_up(self.schema, at, value);
                let wordings = known.wordings(form);
                if form != PLAIN || !wordings.is_empty() {
                    return self.pick(wordings, &TemplateContext { datum: FormValue::Text(value), ..focus }, |_| true);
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
        let casing = &self.tongue.compiled.casing;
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

    /// Writes the number of results. It has a span in the text, so that its words are known.
    pub fn count(&mut self, form: FormId) -> bool {
        let focus =
            TemplateContext { facts: self.topic.facts, span: Some(self.topic.base), ..TemplateContext::default() };
        self.number(&self.topic.count.to_smolstr(), false, form, focus)
    }

    /// Writes a word of the pack. One that agrees has its item, or none for the count.
    pub fn word(&mut self, word: usize, agrees: Option<Option<usize>>) -> bool {
        let compiled = self.tongue.compiled;
        let mut focus =
            TemplateContext { facts: self.topic.facts, datum: FormValue::Word, ..TemplateContext::default() };
        let number = match agrees
            .map(|item| item.map(|item| (self.slot_of(item), &self.topic.items[item].members()[0].value)))
        {
            None => None,
            Some(None) => Some(self.topic.count.to_smolstr()),
            Some(Some((at, value))) => match self.service().slots[at.slot].kind {
                kind @ (Type::Number | Type::Money) => {
                    Some(shown(&compiled.local(self.schema, at, value), kind == Type::Money))
                }
                _ => {
                    (focus.value, focus.class) =
                        (Some(value.as_str()), compiled.look_up(self.schema, at, value).class().map(Str::as_str));
                    None
                }
            },
        };
        let focus = number.as_ref().map_or(focus, |number| TemplateContext {
            datum: FormValue::Word,
            ..self.about_number(number, false, focus)
        });
        self.by_plural(&compiled.words[word], focus)
    }

    fn about_number<'n>(&self, digits: &'n str, money: bool, focus: TemplateContext<'n>) -> TemplateContext<'n> {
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
        let facts = self.topic.facts
            | self.tongue.compiled.calendar.plural(digits)
            | size
            | if whole { conditions::WHOLE } else { conditions::FRACTION };
        TemplateContext { facts, value: Some(digits), datum: FormValue::Number(digits, money), ..focus }
    }

    /// Picks by plural category. Rare ones, such as that of a million, fall to `other`.
    fn by_plural(&mut self, wordings: &[crate::nlg::compile::Template], focus: TemplateContext<'_>) -> bool {
        self.pick(wordings, &focus, |_| true)
            || self.pick(wordings, &TemplateContext { facts: focus.facts | conditions::OTHER, ..focus }, |_| true)
    }

    fn number(&mut self, digits: &str, money: bool, form: FormId, focus: TemplateContext<'_>) -> bool {
        let section = if money { Section::Money } else { Section::Numbers };
        self.by_plural(
            self.tongue.compiled.sections[section as usize].get(form),
            self.about_number(digits, money, focus),
        )
    }

    fn date(&mut self, date: Date, form: FormId, focus: TemplateContext<'_>) -> bool {
        let compiled = self.tongue.compiled;
        let (wordings, relation) =
            (compiled.sections[Section::Dates as usize].get(form), compiled.calendar.relation(date, self.schema.today));
        let focus =
            TemplateContext { facts: self.topic.facts | relation, datum: FormValue::Date(date), value: None, ..focus };
        // A day that is far off means nothing without its year.
        self.has_year = false;
        self.has_year = self
            .pick(wordings, &focus, |writer| relation & conditions::FAR == 0 || std::mem::take(&mut writer.has_year));
        self.has_year
    }

    fn time(&mut self, time: u16, form: FormId, focus: TemplateContext<'_>) -> bool {
        let minute = time % 60;
        let holds = [
            (time < 720, conditions::AM),
            (time >= 720, conditions::PM),
            (minute != 0, conditions::OFF_HOUR),
            (minute.is_multiple_of(5) && (5..30).contains(&minute), conditions::PAST),
            (minute.is_multiple_of(5) && minute > 30, conditions::TO),
        ];
        let facts =
            holds.into_iter().filter(|(holds, _)| *holds).fold(self.topic.facts, |facts, (_, fact)| facts | fact);
        let digits = [time / 600, time / 60 % 10, 10, minute / 10, minute % 10].map(|digit| b'0' + digit as u8);
        let focus =
            TemplateContext { facts, datum: FormValue::Time(time), value: std::str::from_utf8(&digits).ok(), ..focus };
        self.pick(self.tongue.compiled.sections[Section::Times as usize].get(form), &focus, |_| true)
    }

    /// Writes `number` in the script's digits, in groups if its whole part has `grouped` digits or more.
    fn digits(&mut self, number: &str, grouped: usize) {
        let script = &self.tongue.compiled.script;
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

    /// Writes a number that is part of something: in digits, unless a form is asked for.
    fn figure(&mut self, number: &str, form: FormId) -> bool {
        if form == PLAIN {
            self.digits(number, usize::MAX);
        }
        form == PLAIN || self.number(number, false, form, TemplateContext::default())
    }

    fn name(&mut self, section: Section, number: i8, form: FormId) -> bool {
        let (compiled, value) = (self.tongue.compiled, number.to_smolstr());
        let known = if section == Section::Months { &compiled.calendar.months } else { &compiled.calendar.weekdays };
        let focus = TemplateContext {
            facts: self.topic.facts,
            value: Some(&value),
            datum: FormValue::Word,
            ..TemplateContext::default()
        };
        self.pick(compiled.sections[section as usize].get(form), &focus, |_| true)
            || known.get(number as usize - 1).filter(|_| form == PLAIN).map(|name| self.marked.push_str(name)).is_some()
    }

    /// Writes the part of the day: the last that has begun by `time`, or else last night's.
    fn period(&mut self, time: u16, form: FormId) -> bool {
        let wordings = self.tongue.compiled.sections[Section::Periods as usize].get(form);
        let starts = || wordings.iter().filter_map(|wording| wording.when.value());
        let start = starts().filter(|start| minutes(start) <= Some(time)).max().or_else(|| starts().max());
        self.clock.1 = true;
        self.pick(
            wordings,
            &TemplateContext {
                facts: self.topic.facts,
                value: start.map(Str::as_str),
                datum: FormValue::Word,
                ..TemplateContext::default()
            },
            |_| true,
        )
    }

    pub fn part(&mut self, part: ValuePart, form: FormId, focus: &TemplateContext<'_>) -> bool {
        let inner = TemplateContext { span: None, ..*focus };
        self.has_year |= matches!(part, ValuePart::Year | ValuePart::FullDate);
        match (focus.datum, part) {
            (FormValue::Number(digits, _), ValuePart::Itself) => self.number(digits, false, form, inner),
            (FormValue::Number(digits, money), ValuePart::Digits | ValuePart::Ungrouped) => {
                // Four digits that are no money may be a year.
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
                focus.facts & conditions::THOUSANDS != 0 && self.figure(&shifted(digits, 3), form)
            }
            (FormValue::Number(digits, _), ValuePart::Millions) => {
                focus.facts & conditions::MILLIONS != 0 && self.figure(&shifted(digits, 6), form)
            }
            (FormValue::Number(digits, _), ValuePart::Whole) => {
                self.figure(digits.split('.').next().unwrap_or(digits), form)
            }
            (FormValue::Number(digits, _), ValuePart::Cents) => digits.split_once('.').is_some_and(|(_, cents)| {
                cents.len() == 2 && self.figure(cents.strip_prefix('0').unwrap_or(cents), form)
            }),
            (FormValue::Date(date), ValuePart::Itself) => self.date(date, form, inner),
            (FormValue::Date(date), ValuePart::Day) => self.figure(&date.day().to_smolstr(), form),
            (FormValue::Date(date), ValuePart::MonthNumber) => self.figure(&date.month().to_smolstr(), form),
            (FormValue::Date(date), ValuePart::Year) => self.figure(&date.year().to_smolstr(), form),
            (FormValue::Date(date), ValuePart::Month) => self.name(Section::Months, date.month(), form),
            (FormValue::Date(date), ValuePart::Weekday) => {
                self.name(Section::Weekdays, date.weekday().to_monday_one_offset(), form)
            }
            (FormValue::Date(date), ValuePart::Date | ValuePart::FullDate) => self
                .tongue
                .compiled
                .calendar
                .format(date, part == ValuePart::FullDate)
                .map(|text| self.marked.push_str(&text))
                .is_some(),
            (FormValue::Time(time), ValuePart::Itself) => self.time(time, form, inner),
            (FormValue::Time(time), ValuePart::Period) => self.period(time, form),
            (FormValue::Time(time), ValuePart::Hh) => self.figure(&format_smolstr!("{:02}", time / 60), PLAIN),
            (FormValue::Time(time), ValuePart::Mm) => self.figure(&format_smolstr!("{:02}", time % 60), PLAIN),
            (FormValue::Time(time), _) => {
                let (hour, offset) = (
                    time / 60 + u16::from(matches!(part, ValuePart::NextHour | ValuePart::NextHour12)),
                    self.tongue.compiled.script.clock_offset,
                );
                self.clock.0 |= matches!(part, ValuePart::Hour12 | ValuePart::NextHour12);
                let number = match part {
                    ValuePart::Hour12 | ValuePart::NextHour12 => (hour + offset + 11) % 12 + 1,
                    ValuePart::Minute => time % 60,
                    ValuePart::MinutesTo => 60 - time % 60,
                    _ => hour % 24,
                };
                self.figure(&number.to_smolstr(), form)
            }
            _ => false,
        }
    }
}
