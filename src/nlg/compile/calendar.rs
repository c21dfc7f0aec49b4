//! Plural rules, and the names of days and months, from ICU4X.

use icu_calendar::week::WeekInformation;
use icu_calendar::{AnyCalendarKind, Gregorian, Iso};
use icu_datetime::options::YearStyle;
use icu_datetime::{DateTimeFormatter, FixedCalendarDateTimeFormatter, fieldsets};
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};
use jiff::civil::Date;

use super::conditions::{self, Facts};
use crate::Str;
use crate::schema::value::days_between;

/// Beyond this many days, a date needs its year.
const NEAR_DAYS: i64 = 300;
/// The plural categories of numbers up to this one are cached. A pack must cover the categories that occur among them.
const SMALL: usize = 200;

#[derive(Debug)]
pub(crate) struct Calendar {
    rules: PluralRules,
    small: Vec<Facts>,
    /// Weekdays start with Monday. Months start with January, in the form that is used with a day number. Both are
    /// empty if ICU lacks the language.
    pub weekdays: Vec<Str>,
    pub months: Vec<Str>,
    /// These two follow the locale's own calendar, as in `fa` or `th-u-ca-buddhist`.
    month_day: DateTimeFormatter<fieldsets::MD>,
    full: DateTimeFormatter<fieldsets::YMD>,
    /// The same two in digits. They are `None` for another calendar, whose numbers could be read as Gregorian ones.
    short: Option<(DateTimeFormatter<fieldsets::MD>, DateTimeFormatter<fieldsets::YMD>)>,
    /// The first day of the week, with Monday as 1.
    first_weekday: i64,
}

/// Collects the text of one part of a formatted date.
struct Excerpt {
    part: writeable::Part,
    inside: bool,
    text: String,
}

impl std::fmt::Write for Excerpt {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.text.extend(self.inside.then_some(text));
        Ok(())
    }
}

impl writeable::PartsWrite for Excerpt {
    type SubPartsWrite = Self;

    fn with_part(
        &mut self,
        part: writeable::Part,
        mut write: impl FnMut(&mut Self) -> std::fmt::Result,
    ) -> std::fmt::Result {
        let before = self.inside;
        self.inside |= part == self.part;
        write(self)?;
        self.inside = before;
        Ok(())
    }
}

fn iso(date: Date) -> Option<icu_calendar::Date<Iso>> {
    icu_calendar::Date::try_new_iso(date.year().into(), date.month() as u8, date.day() as u8).ok()
}

/// ICU's text without direction marks, and with plain spaces.
pub(crate) fn visible(text: &str) -> Str {
    crate::io::tidy(&text.replace(['\u{200e}', '\u{200f}', '\u{61c}'], ""))
}

impl Calendar {
    pub fn new(tag: &str) -> Result<Self, String> {
        let locale = Locale::try_from_str(tag).map_err(|e| format!("`{tag}` is not a locale: {e}"))?;
        let fail = |cause: &dyn std::fmt::Display| {
            format!("there is no calendar data for `{tag}` ({cause}); set another `locale`")
        };
        let rules = PluralRules::try_new_cardinal((&locale).into()).map_err(|e| fail(&e))?;
        let names = FixedCalendarDateTimeFormatter::<Gregorian, _>::try_new((&locale).into(), fieldsets::MDE::long())
            .map_err(|e| fail(&e))?;
        let name = |part: writeable::Part, month: u8, day: u8| {
            let mut excerpt = Excerpt { part, inside: false, text: String::new() };
            let date = icu_calendar::Date::try_new_gregorian(2024, month, day).ok()?;
            writeable::Writeable::write_to_parts(&names.format(&date), &mut excerpt).ok()?;
            Some(visible(&excerpt.text))
        };
        let mut months: Vec<Str> = (1..=12).filter_map(|month| name(icu_datetime::parts::MONTH, month, 1)).collect();
        // 1 January 2024 was a Monday.
        let mut weekdays: Vec<Str> = (1..=7).filter_map(|day| name(icu_datetime::parts::WEEKDAY, 1, day)).collect();
        // For a language that it lacks, ICU answers with its root locale: "M01" and "Mon".
        if months.first().is_none_or(|month| month == "M01") {
            months.clear();
            weekdays.clear();
        }
        let week = WeekInformation::try_new((&locale).into()).map_err(|e| fail(&e))?;
        let short = (
            DateTimeFormatter::try_new((&locale).into(), fieldsets::MD::short()).map_err(|e| fail(&e))?,
            DateTimeFormatter::try_new((&locale).into(), fieldsets::YMD::short().with_year_style(YearStyle::Full))
                .map_err(|e| fail(&e))?,
        );
        let is_gregorian = short.0.calendar().kind() == AnyCalendarKind::Gregorian;
        Ok(Self {
            short: (is_gregorian && !months.is_empty()).then_some(short),
            small: (0..=SMALL).map(|count| fact(rules.category_for(count))).collect(),
            rules,
            weekdays,
            months,
            month_day: DateTimeFormatter::try_new((&locale).into(), fieldsets::MD::long()).map_err(|e| fail(&e))?,
            full: DateTimeFormatter::try_new((&locale).into(), fieldsets::YMD::long()).map_err(|e| fail(&e))?,
            first_weekday: week.first_weekday as i64,
        })
    }

    /// The plural category of a number, as it is shown.
    pub fn plural(&self, digits: &str) -> Facts {
        let small = digits.parse::<usize>().ok().and_then(|count| self.small.get(count).copied());
        small.unwrap_or_else(|| {
            digits
                .parse::<fixed_decimal::Decimal>()
                .map_or(conditions::OTHER, |number| fact(self.rules.category_for(&number)))
        })
    }

    /// The plural categories of small numbers, each with its smallest positive number, or with 0 if it has none.
    pub fn categories(&self) -> Vec<(Facts, usize)> {
        let mut found: Vec<(Facts, usize)> = Vec::new();
        for count in (1..=SMALL).chain([0]) {
            if !found.iter().any(|(known, _)| *known == self.small[count]) {
                found.push((self.small[count], count));
            }
        }
        found
    }

    /// Whether just one whole number has this category.
    pub fn is_alone(&self, category: Facts) -> bool {
        self.small.iter().filter(|&&known| known == category).count() == 1
    }

    pub fn format(&self, date: Date, with_year: bool) -> Option<Str> {
        let date = iso(date).filter(|_| !self.months.is_empty())?;
        Some(visible(&if with_year {
            self.full.format(&date).to_string()
        } else {
            self.month_day.format(&date).to_string()
        }))
    }

    /// The date in digits, in the order of the locale.
    pub fn format_short(&self, date: Date, with_year: bool) -> Option<Str> {
        let (date, (month_day, full)) = iso(date).zip(self.short.as_ref())?;
        Some(visible(&if with_year { full.format(&date).to_string() } else { month_day.format(&date).to_string() }))
    }

    /// The relations of `date` to `today`. Speakers disagree on whether a week begins on Sunday or Monday, so "next
    /// week" is true only if it is true for both, and for the first weekday of the locale.
    pub fn relation(&self, date: Date, today: Date) -> Facts {
        let days = days_between(today, date);
        let weeks = |first: i64| {
            (days + (i64::from(today.weekday().to_monday_one_offset()) - first).rem_euclid(7)).div_euclid(7)
        };
        let agreed = |week: i64| [1, 7, self.first_weekday].into_iter().all(|first| weeks(first) == week);
        let same_month = date.month() == today.month();
        let holds = [
            (days == 0, conditions::TODAY),
            (days == 1, conditions::TOMORROW),
            (days == 2, conditions::DAY_AFTER),
            (days >= 2 && weeks(1) == 0, conditions::THIS_WEEK),
            (days >= 2 && agreed(1), conditions::NEXT_WEEK),
            ((2..31).contains(&days) && same_month, conditions::THIS_MONTH),
            (!(0..=NEAR_DAYS).contains(&days), conditions::FAR),
        ];
        holds.into_iter().filter(|(holds, _)| *holds).fold(0, |facts, (_, fact)| facts | fact)
    }
}

fn fact(category: PluralCategory) -> Facts {
    match category {
        PluralCategory::Zero => conditions::ZERO,
        PluralCategory::One => conditions::ONE,
        PluralCategory::Two => conditions::TWO,
        PluralCategory::Few => conditions::FEW,
        PluralCategory::Many => conditions::MANY,
        PluralCategory::Other => conditions::OTHER,
    }
}
