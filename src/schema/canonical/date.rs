//! Reads dates. The whole column decides the order of day and month, the century and the calendar.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use foldhash::HashSet;
use icu_calendar::cal::Hijri;
use jiff::civil::Date;
use regex::Regex;

use super::column::{
    ColumnContext, Readings, TypedColumn, Unreadable, any, ascii_digits, choose_convention, pattern, read_each,
    wrong_type_message,
};
use super::vocabulary::VOCABULARY;
use crate::Str;
use crate::schema::hints::HINTS;
use crate::schema::value::{self, Type, is_digits};

static MIDNIGHT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)[ T](0?0:00(:00(\.0+)?)?Z?|12:00(:00)? AM)$"));

// The ranges of years that identify each calendar.
const MINGUO: RangeInclusive<i16> = 100..=150;
const PERSIAN_OR_HIJRI: RangeInclusive<i16> = 1300..=1499;
const RECENT_PERSIAN: RangeInclusive<i16> = 1394..=1420;
const RECENT_HIJRI: RangeInclusive<i16> = 1436..=1470;
const BIKRAM_SAMBAT: RangeInclusive<i16> = 2076..=2089;
const BUDDHIST: RangeInclusive<i16> = 2400..=2700;
const HEBREW: RangeInclusive<i16> = 5600..=5900;

/// A date as it was written, in any calendar.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct WrittenDate {
    year: i16,
    /// Whether the year has two digits.
    short: bool,
    month: i8,
    day: i8,
}

impl WrittenDate {
    fn new(year: &str, month: &str, day: &str) -> Option<Self> {
        let month = position(&HINTS.months, month).map(|at| at as i8 + 1).or_else(|| month.parse().ok())?;
        let day = ["st", "nd", "rd", "th"].iter().find_map(|end| day.strip_suffix(end)).unwrap_or(day).parse().ok()?;
        let date = Self {
            year: year.parse().ok().filter(|_| matches!(year.len(), 2..=4))?,
            short: year.len() == 2,
            month,
            day,
        };
        // Other calendars have months of other lengths, which the conversion checks. The year 2000 is used because it
        // has a leap day.
        let is_other = PERSIAN_OR_HIJRI.contains(&date.year) || BIKRAM_SAMBAT.contains(&date.year);
        let valid = if is_other {
            (1..=12).contains(&month) && (1..=32).contains(&day)
        } else {
            Date::new(2000, month, day).is_ok()
        };
        (valid && (year.len() != 3 || MINGUO.contains(&date.year))).then_some(date)
    }
}

fn position(names: &[String], part: &str) -> Option<usize> {
    names.iter().position(|name| part.len() >= 3 && name.starts_with(part))
}

/// Parses a date in both ways: with the day first, and with the month first.
pub(super) fn parse(text: &str) -> Option<Readings<WrittenDate>> {
    let both = |date: WrittenDate| [Some(date); 2];
    if let Some(date) = value::date(text) {
        return Some(both(WrittenDate { year: date.year(), short: false, month: date.month(), day: date.day() }));
    }
    let text = MIDNIGHT.replace(&ascii_digits(text), "").to_lowercase();
    let parts = text.split([' ', '-', '/', '.', ',', '年', '月', '日', '년', '월', '일']);
    let parts = parts.filter(|part| !part.is_empty() && position(&HINTS.weekdays, part).is_none());
    let [a, b, c] = parts.collect::<Vec<_>>()[..] else { return None };
    let padded = b.len() == 2 && c.len() == 2 && text.contains('/');
    if is_digits(a) && (a.len() == 4 || a.len() == 3 && padded || text.contains(['年', '년'])) {
        WrittenDate::new(a, b, c).map(both)
    } else if c.len() == 3 {
        None
    } else if text.contains('.') && is_digits(a) {
        // With dots the day always comes first.
        WrittenDate::new(c, b, a).map(both)
    } else if is_digits(a) && is_digits(b) {
        any([WrittenDate::new(c, b, a), WrittenDate::new(c, a, b)])
    } else {
        WrittenDate::new(c, b, a).or_else(|| WrittenDate::new(c, a, b)).map(both)
    }
}

/// What the years of a column say about its calendar and its centuries.
struct Years {
    /// Whether the slot's name says that its dates are past.
    past: bool,
    latest: i16,
    /// Whether the column has a Gregorian year before 2050. Earlier years in it are then Gregorian too.
    historic: bool,
    /// Whether some two-digit year can only be of the last century.
    last_century: bool,
}

impl Years {
    /// Converts to a Gregorian date. Also returns the name of the original calendar, if it is not Gregorian. The
    /// error says why the date is ambiguous or unsupported.
    fn gregorian(&self, date: WrittenDate) -> Result<(Option<Date>, Option<&'static str>), &'static str> {
        let in_year = |year: i16| Date::new(year, date.month, date.day).ok();
        let from_iso = |iso: icu_calendar::Date<icu_calendar::Iso>| {
            Date::new(iso.year().extended_year() as i16, iso.month().ordinal as i8, iso.day_of_month().0 as i8).ok()
        };
        let (year, month, day) = (i32::from(date.year), date.month as u8, date.day as u8);
        Ok(match date.year {
            year if date.short => {
                (in_year(self.century(year).ok_or("may be of this century or the last")? + year), None)
            }
            year if MINGUO.contains(&year) => (in_year(year + 1911), Some("Minguo")),
            year if BUDDHIST.contains(&year) => (in_year(year - 543), Some("Buddhist")),
            early if PERSIAN_OR_HIJRI.contains(&early) && !self.historic => {
                if RECENT_HIJRI.contains(&self.latest) {
                    let date =
                        icu_calendar::Date::try_new_hijri_with_calendar(year, month, day, Hijri::new_umm_al_qura());
                    (
                        date.ok().and_then(|date| from_iso(date.to_calendar(icu_calendar::Iso))),
                        Some("Hijri (Umm al-Qura)"),
                    )
                } else if RECENT_PERSIAN.contains(&self.latest) && !self.past {
                    let date = icu_calendar::Date::try_new_persian(year, month, day);
                    (date.ok().and_then(|date| from_iso(date.to_calendar(icu_calendar::Iso))), Some("Persian"))
                } else {
                    return Err("may be of the Persian or the Hijri calendar");
                }
            }
            year if HEBREW.contains(&year) => return Err("seems to be of the Hebrew calendar"),
            year if BIKRAM_SAMBAT.contains(&year) && !self.historic && BIKRAM_SAMBAT.contains(&self.latest) => {
                return Err("seems to be of the Bikram Sambat calendar");
            }
            year => (in_year(year), None),
        })
    }

    fn century(&self, year: i16) -> Option<i16> {
        match year {
            ..=27 => Some(2000),
            _ if self.past => Some(1900),
            28..=29 => Some(2000),
            _ if self.last_century => Some(1900),
            30..=45 => Some(2000),
            _ => None,
        }
    }
}

/// Whether a column such as `27/03/05, 27/03/06` may have its year first: only its last part varies.
fn may_start_with_year(values: &[Str], dates: &[WrittenDate]) -> bool {
    let distinct = |part: fn(&WrittenDate) -> i16| dates.iter().map(part).collect::<HashSet<_>>().len();
    let fits = |date: &WrittenDate| date.short && (20..=31).contains(&date.day) && (1..=31).contains(&date.year);
    dates.iter().all(fits)
        && !values.iter().any(|value| value.contains(char::is_alphabetic))
        && distinct(|date| date.day.into()) < distinct(|date| date.year)
}

pub(super) fn read(values: &[Str], context: &ColumnContext<'_>) -> Result<TypedColumn, Unreadable> {
    // A relative date cannot be resolved yet, so it stays as it is.
    let written = read_each(Type::Date, values, |text| match value::relative_days(text) {
        Some(_) => Some([Some(None); 2]),
        None => parse(text).map(|readings| readings.map(|date| date.map(Some))),
    })?;
    let written: Vec<Option<WrittenDate>> = choose_convention(Type::Date, values, written, None)?;
    let dates: Vec<WrittenDate> = written.iter().flatten().copied().collect();
    if may_start_with_year(values, &dates) {
        let why = |value: &str| format!("`{value}` may begin or end with its year; write it like 2027-03-05");
        Unreadable::check(values, |at| written[at].is_some(), why)?;
    }
    let latest = dates.iter().map(|date| date.year).max().unwrap_or_default();
    let is_early = |date: &WrittenDate| date.year > *PERSIAN_OR_HIJRI.end() && date.year < 2050;
    let years = Years {
        past: VOCABULARY.past.fits(context.words),
        latest,
        historic: dates.iter().any(is_early),
        last_century: dates.iter().any(|date| date.short && date.year >= 70),
    };
    let read: Vec<_> = written.iter().map(|date| date.map(|date| years.gregorian(date))).collect();
    if let Some(why) = read.iter().flatten().find_map(|read| read.err()) {
        let why = |value: &str| format!("`{value}` {why}; write it as a Gregorian date like 2027-03-05");
        Unreadable::check(values, |at| matches!(read[at], Some(Err(_))), why)?;
    }
    Unreadable::check(
        values,
        |at| matches!(read[at], Some(Ok((None, _)))),
        |value| wrong_type_message(Type::Date, value),
    )?;
    let mut column = TypedColumn::default();
    for (at, read) in read.into_iter().enumerate() {
        let Some(Ok((Some(date), calendar))) = read else {
            column.values.push(values[at].clone());
            continue;
        };
        let last_century = written[at].is_some_and(|written| written.short) && date.year() < 2000;
        if column.remark.is_none() && (calendar.is_some() || last_century) {
            let why = calendar.map_or("in the last century".into(), |name| format!("from the {name} calendar"));
            column.remark =
                Some((at, format!("read `{}` as {date}, {why}, and other such dates likewise", values[at])));
        }
        column.values.push(date.to_string().into());
    }
    Ok(column)
}
