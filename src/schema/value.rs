//! Typed values. Each is stored as its canonical text, and parsed as a number, date or time when needed.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::hints::HINTS;
use crate::Str;

/// The value of a slot for which the user has no preference, or has withdrawn a constraint.
pub const DONTCARE: &str = "dontcare";

const EPOCH: Date = Date::constant(1970, 1, 1);

/// The type of a slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Type {
    /// Free text, such as a name.
    #[default]
    Text,
    /// A code that is said exactly as it is written, leading zeros included.
    Identifier,
    /// One of a closed list.
    Category,
    /// Yes or no.
    #[serde(alias = "yes/no", alias = "boolean", alias = "bool")]
    YesNo,
    /// A decimal number.
    #[serde(alias = "integer")]
    Number,
    /// An amount of money, without its currency.
    Money,
    /// `YYYY-MM-DD`.
    Date,
    /// `HH:MM`. Timetables may go past 24:00.
    Time,
}

impl Type {
    /// The name that schemas use.
    pub fn name(self) -> &'static str {
        ["text", "identifier", "category", "yes_no", "number", "money", "date", "time"][self as usize]
    }

    /// Whether values of this type have an order.
    pub fn is_ordered(self) -> bool {
        matches!(self, Self::Number | Self::Money | Self::Date | Self::Time)
    }

    /// A canonical value as a number that can be compared: the number itself, the days since 1970, or the minutes
    /// since midnight.
    pub fn rank(self, value: &str) -> Option<f64> {
        match self {
            Self::Number | Self::Money => is_decimal(value).then(|| value.parse().ok()).flatten(),
            Self::Date => date(value).map(|date| days_between(EPOCH, date) as f64),
            Self::Time => minutes(value).map(f64::from),
            _ => None,
        }
    }

    /// Whether `value` is in the canonical form of this type.
    pub fn is_canonical(self, value: &str) -> bool {
        match self {
            Self::Number | Self::Money => is_decimal(value),
            Self::Date => date(value).is_some(),
            Self::Time => minutes(value).is_some(),
            _ => true,
        }
    }

    /// The canonical value at `rank`. Numbers get `decimals` places.
    pub(crate) fn at(self, rank: f64, decimals: usize) -> Str {
        match self {
            Self::Date => add_days(EPOCH, rank as i64).map(|date| date.to_string()).unwrap_or_default().into(),
            Self::Time => smol_str::format_smolstr!("{:02}:{:02}", rank as i64 / 60, rank as i64 % 60),
            _ => smol_str::format_smolstr!("{rank:.decimals$}"),
        }
    }
}

/// How a slot's value filters its column. Both limits include the value itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Compare {
    /// The cell equals the value.
    #[default]
    Equal,
    /// The cell equals the value, or is greater or later.
    #[serde(alias = "after", alias = "at least")]
    AtLeast,
    /// The cell equals the value, or is smaller or earlier.
    #[serde(alias = "before", alias = "at most")]
    AtMost,
}

impl Compare {
    /// Whether a cell of rank `cell` passes a constraint of rank `limit`.
    pub fn holds(self, cell: f64, limit: f64) -> bool {
        match self {
            Self::Equal => cell == limit,
            Self::AtLeast => cell >= limit,
            Self::AtMost => cell <= limit,
        }
    }
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` is like `-12.50`, with no more digits than a float holds exactly.
pub(crate) fn is_decimal(text: &str) -> bool {
    let text = text.strip_prefix('-').unwrap_or(text);
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    is_digits(whole) && is_digits(fraction) && whole.len() <= 15 && fraction.len() <= 15
}

fn number(digits: &[u8]) -> Option<u16> {
    digits.iter().try_fold(0, |sum, byte| byte.is_ascii_digit().then(|| sum * 10 + u16::from(byte - b'0')))
}

/// Reads `YYYY-MM-DD`.
pub fn date(text: &str) -> Option<Date> {
    let bytes @ [_, _, _, _, b'-', _, _, b'-', _, _] = text.as_bytes() else { return None };
    Date::new(number(&bytes[..4])? as i16, number(&bytes[5..7])? as i8, number(&bytes[8..])? as i8).ok()
}

/// Reads `HH:MM` as minutes from midnight.
pub(crate) fn minutes(text: &str) -> Option<u16> {
    let bytes @ [_, _, b':', _, _] = text.as_bytes() else { return None };
    let (hour, minute) = (number(&bytes[..2])?, number(&bytes[3..])?);
    (hour < 48 && minute < 60).then_some(hour * 60 + minute)
}

/// Reads a yes or a no.
pub(crate) fn truth(text: &str) -> Option<bool> {
    let among = |words: &[String]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    if among(&HINTS.yes) { Some(true) } else { among(&HINTS.no).then_some(false) }
}

pub(crate) fn days_between(from: Date, to: Date) -> i64 {
    from.duration_until(to).as_hours() / 24
}

pub(crate) fn add_days(date: Date, days: i64) -> Option<Date> {
    date.checked_add(jiff::SignedDuration::from_hours(days.clamp(-9_999_999, 9_999_999) * 24)).ok()
}

/// Reads `today`, `today+3` or `today-1` as a number of days.
pub(crate) fn relative_days(text: &str) -> Option<i64> {
    let rest = text.get(..5).filter(|start| start.eq_ignore_ascii_case("today")).and(text.get(5..))?.replace(' ', "");
    if rest.is_empty() {
        Some(0)
    } else {
        rest.starts_with(['+', '-']).then(|| rest.parse::<i16>().ok().map(i64::from))?
    }
}

/// Converts a relative date such as `today+3` to an absolute date. Other values stay the same.
pub(crate) fn dated(value: &Str, today: Date) -> Str {
    relative_days(value)
        .and_then(|days| add_days(today, days))
        .map_or_else(|| value.clone(), |date| date.to_string().into())
}
