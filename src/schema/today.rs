//! Chooses the default for `--today`: the first of the days that users can book.

use jiff::civil::Date;

use super::Slot;
use super::hints::HINTS;
use super::value::{self, Type, days_between};
use crate::Str;

/// The default for today when neither the user nor the data gives a date.
pub(super) const FIXED_DAY: Date = Date::constant(2027, 3, 2);
const YEAR: i64 = 366;
/// If a slot's dates cover more days than this, they are historical data and not dates to book.
const MAX_CALENDAR_DAYS: i64 = 5 * YEAR;

/// A summary of the values of one date slot.
pub(super) struct Dates {
    /// The first and last of its absolute dates.
    span: Option<(Date, Date)>,
    /// Whether it has dates that are relative to today.
    is_relative: bool,
    /// Whether its name shows that its dates are in the past, and whether it shows that users do not choose them.
    is_past: bool,
    is_record: bool,
    /// Whether calls filter a table by it. Users must then be able to ask for its dates.
    is_filter: bool,
}

impl Dates {
    pub fn new<'a>(slot: &Slot, is_filter: bool, values: impl Iterator<Item = &'a Str> + Clone) -> Self {
        let dates = values.clone().filter_map(|value| value::date(value));
        Self {
            span: dates.clone().min().zip(dates.max()),
            is_relative: values.into_iter().any(|value| value::relative_days(value).is_some()),
            is_past: slot.is_past_date(),
            is_record: slot.is_record_date(),
            is_filter,
        }
    }
}

impl Slot {
    /// Whether it holds the date of something that has happened, such as a birth or a purchase.
    pub(super) fn is_past_date(&self) -> bool {
        self.kind == Type::Date && HINTS.past.fits(&self.words)
    }
}

/// The earliest date that can be booked. It is moved later if needed, so that all dates that must be past are past.
pub(super) fn default(slots: &[Dates]) -> Date {
    let bookable = || slots.iter().filter(|slot| !slot.is_record);
    let calendars = || {
        let spans = bookable().filter_map(|slot| Some((slot.span?, slot.is_filter)));
        spans.filter(|((first, last), _)| days_between(*first, *last) <= MAX_CALENDAR_DAYS)
    };
    // A slot whose dates end long before those of another slot begin is historical data, whatever its name is.
    let latest_start = calendars().map(|((first, _), _)| first).max();
    let latest_start = latest_start.max(bookable().any(|slot| slot.is_relative).then_some(FIXED_DAY));
    let is_current = |&((_, last), is_filter): &((Date, Date), bool)| {
        is_filter || latest_start.is_some_and(|start| days_between(last, start) <= YEAR)
    };
    let earliest = calendars().filter(is_current).map(|((first, _), _)| first).min().unwrap_or(FIXED_DAY);
    let past = slots.iter().filter(|slot| slot.is_past).filter_map(|slot| slot.span?.1.tomorrow().ok());
    past.fold(earliest, Date::max)
}
