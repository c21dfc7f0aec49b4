//! The rows that say how a new language is written: its script, amounts, dates, times and affixes.

use icu_decimal::DecimalFormatter;
use icu_locale_core::Locale;

use crate::nlg::compile::{Calendar, Section, section_of};
use crate::nlg::pack::{Pack, PackRow};
use crate::schema::Schema;
use crate::schema::hints::HINTS;
use crate::text::{ascii_digit, is_small_letter};
use crate::{Result, Str};

/// The key of the form of a date that is used as an adverb, such as "on March 3" or "tomorrow".
pub(super) const DATE_PHRASE: &str = "dates.on";

/// What the row of a setting asks for. A key that ends in a dot stands for all keys that start with it.
const MEANINGS: &[(&str, &str)] = &[
    ("script.decimal", "The decimal sign."),
    ("script.thousands", "What groups thousands: a sign, space or none."),
    ("script.capitals", "Whether a sentence starts with a capital letter: yes or no."),
    ("script.numerals", "Optional. The ten digits from zero to nine, if they are not 0123456789."),
    ("script.clock_offset", "6 if {hour12} counts the hours from dawn, so that 7:00 is hour 1. Otherwise 0."),
    ("script.currency", "Optional. The codes and signs of the currency that `money.default` names, one on each line."),
    ("slot.tell", "The user states the value of any slot. Under `asked`, it is a short answer to a question."),
    ("rate", "Optional. The number by which this service's amounts are multiplied, to give prices in your currency."),
    ("money.typed", "An amount as users type it when they leave out the currency."),
    ("dates.typed", "A date as users type it in digits. It can also be made of {day}, {month_number} and {year}."),
    (DATE_PHRASE, "A date as it says when something happens, with any preposition outside the [brackets]."),
    ("typing.short_values", "The share of amounts that users type in a short form, from 0 to 1."),
    ("typing.phone_numbers", "A way in which users group the digits of a phone number, with # for each digit."),
    (
        "affixes.",
        "Optional. The forms of one suffix (~da), prefix (ku~) or small word (an ~) that depends on the word next to it. Copy the row for each form, and put its condition under `when`: a name from `sounds` or `harmony`, or letters such as ~k or u~. For another affix, change the end of the key. Templates may then use any one form.",
    ),
    (
        "sounds.",
        "Optional, for `affixes`. The letters at the edge of a word that have this name, with spaces between them.",
    ),
    ("harmony.", "Optional, for `affixes`. The vowels that have this name in vowel harmony, with spaces between them."),
    (
        "pronunciations",
        "Optional, for `affixes`. How a digit, sign or abbreviation is read, one on each line: 3 > three",
    ),
];

/// The meaning of `key`, if it is a setting.
pub(super) fn meaning(key: &str) -> Option<&'static str> {
    let fits = |known: &str| known == key || known.ends_with('.') && key.starts_with(known);
    MEANINGS.iter().find(|(known, _)| fits(known)).map(|(_, meaning)| *meaning)
}

fn row(key: &str, when: &[&str], text: &str) -> PackRow {
    PackRow {
        key: key.into(),
        when: when.iter().copied().map(Str::from).collect(),
        text: text.into(),
        ..PackRow::default()
    }
}

/// Whether a slot of `schema` has values that `section` writes.
pub(super) fn uses(schema: &Schema, section: Section) -> bool {
    schema.services.iter().flat_map(|service| &service.slots).any(|slot| section_of(slot.kind) == Some(section))
}

/// The templates of a date without its year and with it.
pub(super) fn calendar_dates(calendar: &Calendar) -> [&'static str; 2] {
    match calendar.months.is_empty() {
        true => ["{{ day }} {{ month }}", "{{ day }} {{ month }} {{ year }}"],
        false => ["{{ date }}", "{{ full_date }}"],
    }
}

/// The rows that a new pack needs for the values of `schema`. A setting is filled in with ICU's data or the default.
pub(super) fn language_rows(language: &str, schema: &Schema, calendar: &Calendar) -> Result<Vec<PackRow>> {
    let (root, mut rows) = (Pack::root()?, script(language, calendar));
    let defaults = |key: &'static str| {
        root.rows.iter().filter(move |row| row.key == key).map(|row| PackRow { bundled: false, ..row.clone() })
    };
    let slots = || schema.services.iter().flat_map(|service| &service.slots);
    rows.extend(["lists.comma", "lists.phrases", "lists.sentences", "slot.tell"].into_iter().flat_map(defaults));
    if uses(schema, Section::Money) {
        rows.extend(slots().any(|slot| slot.currency.is_some()).then(|| row("script.currency", &[], "")));
        rows.extend(["money.typed", "typing.short_values"].into_iter().flat_map(defaults));
    }
    if uses(schema, Section::Dates) {
        let [near, far] = calendar_dates(calendar);
        let dates = [(&[][..], near), (&["far"], far), (&["today"], ""), (&["tomorrow"], "")];
        rows.extend(dates.map(|(when, text)| row("dates.default", when, text)));
        rows.extend(dates.map(|(when, _)| row(DATE_PHRASE, when, "")));
        match calendar.months.is_empty() {
            true => rows.push(row("dates.typed", &[], "")),
            false => rows.extend(defaults("dates.typed")),
        }
        let unknown_months = (1..=12).filter(|_| calendar.months.is_empty());
        rows.extend(unknown_months.map(|month| row("months.default", &[&format!("={month}")], "")));
    }
    if uses(schema, Section::Times) {
        rows.extend(defaults("times.default"));
        rows.extend(["=05:00", "=12:00", "=17:00", "=22:00"].map(|start| row("periods.default", &[start], "")));
        rows.push(row("script.clock_offset", &[], "0"));
    }
    let is_given_phone = |service: &crate::schema::Service| {
        let mut given = service.intents.iter().flat_map(|intent| service.stated_slots(intent));
        given.any(|slot| HINTS.phone.fits(&service.slots[slot].words))
    };
    if schema.services.iter().any(is_given_phone) {
        rows.extend(defaults("typing.phone_numbers"));
    }
    rows.extend(
        ["affixes.first", "sounds.vowel", "harmony.back", "harmony.front", "pronunciations"]
            .map(|key| row(key, &[], "")),
    );
    Ok(rows)
}

/// The rows for capitals and for the signs in numbers.
fn script(language: &str, calendar: &Calendar) -> Vec<PackRow> {
    let formatter = Locale::try_from_str(language)
        .ok()
        .and_then(|locale| DecimalFormatter::try_new((&locale).into(), Default::default()).ok());
    let sample = formatter.zip("9876543210.5".parse().ok()).filter(|_| !calendar.months.is_empty());
    let sample = sample.map(|(formatter, number)| formatter.format(&number).to_string()).unwrap_or_default();
    let (digits, signs): (Vec<char>, Vec<char>) = sample.chars().partition(|&c| ascii_digit(c).is_some());
    let thousands = match signs[..] {
        [sign, _, ..] if sign.is_whitespace() => "space".into(),
        [sign, _, ..] => sign.to_string(),
        _ => "none".into(),
    };
    let numerals: String = digits.iter().take(10).rev().filter(|c| !c.is_ascii()).collect();
    let has_capitals =
        calendar.weekdays.is_empty() || calendar.weekdays.iter().any(|name| name.contains(is_small_letter));
    vec![
        row("script.capitals", &[], if has_capitals { "yes" } else { "no" }),
        row("script.decimal", &[], &signs.last().unwrap_or(&'.').to_string()),
        row("script.thousands", &[], &thousands),
        row("script.numerals", &[], &numerals),
    ]
}
