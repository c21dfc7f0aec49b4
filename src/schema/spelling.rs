//! Reads values as people type them, infers their type, and writes them canonically.

use std::sync::LazyLock;

use jiff::civil::Date;
use regex::Regex;

use super::hints::HINTS;
use super::value::{self, Type, is_decimal, is_digits};
use crate::Str;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

static TIME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^([0-9]{1,2})(?:([:.h])([0-9]{2})(?::[0-9]{2})?)? ?(?:([ap])\.? ?m\.?)?$"));
static MIDNIGHT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)[ T](0?0:00(:00(\.0+)?)?Z?|12:00(:00)? AM)$"));
static AMOUNT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^([-−+])?(\p{Sc})? ?(-)?([0-9][0-9.,' ’]*?|[.,][0-9]+) ?(\p{Sc})?$"));

/// The type that all of `values` have. `words` are those of the slot's name.
pub(crate) fn infer(words: &str, values: &[Str]) -> Type {
    let all = |test: &dyn Fn(&str) -> bool| values.iter().all(|value| test(value));
    let padded = |v: &Str| v.len() > 1 && v.starts_with('0') && is_digits(v);
    let code = |v: &str| !v.contains(' ') && v.contains(|c: char| c.is_ascii_digit()) && v.len() > 3;
    if values.is_empty() {
        Type::Text
    } else if all(&|v| value::truth(v).is_some()) {
        Type::YesNo
    } else if all(&|v| value::relative_days(v).is_some() || date_readings(v).is_some()) {
        Type::Date
    } else if all(&|v| time(v, false).is_some()) {
        Type::Time
    } else if HINTS.identifier.fits(words) && values.iter().any(|v| v.contains(|c: char| c.is_ascii_digit())) {
        Type::Identifier
    } else if all(&|v| number_readings(v).is_some()) && !values.iter().any(padded) {
        if HINTS.money.fits(words) || values.iter().any(|v| currency_sign(v).is_some()) {
            Type::Money
        } else {
            Type::Number
        }
    } else if all(&code) || all(&is_digits) {
        Type::Identifier
    } else {
        Type::Text
    }
}

/// The few of many `values` that keep the others from being times or dates.
pub(super) fn strays(values: &[Str]) -> Vec<usize> {
    let readers: [&dyn Fn(&str) -> bool; 2] = [&|v| time(v, false).is_some(), &|v| date_readings(v).is_some()];
    let most = values.len() / 50;
    let unread =
        |reads: &dyn Fn(&str) -> bool| (0..values.len()).filter(|&at| !reads(&values[at])).take(most + 1).collect();
    readers.into_iter().map(unread).find(|strays: &Vec<usize>| strays.len() <= most).unwrap_or_default()
}

/// Whether `written` is one slip of the fingers away from `meant`. Short words and those with digits
/// never are, for "Type A" is no slip for "Type B".
pub(crate) fn is_slip(written: &str, meant: &str) -> bool {
    let differing = written.split(' ').zip(meant.split(' ')).find(|(a, b)| a != b);
    let long = differing
        .is_some_and(|(a, b)| a.chars().count().min(b.chars().count()) >= 6 && a.chars().all(char::is_alphabetic));
    // One letter in the place of another often makes a real word: "Gambia" and "Zambia".
    long && strsim::osa_distance(written, meant) == 1 && strsim::hamming(written, meant) != Ok(1)
}

/// The currency sign before or after an amount.
pub(crate) fn currency_sign(text: &str) -> Option<&str> {
    AMOUNT.captures(text).and_then(|parts| parts.get(2).or(parts.get(5))).map(|sign| sign.as_str())
}

/// Writes `values` canonically, or returns the position of one that cannot be read, and why.
/// Where a spelling has two readings, the other values decide.
pub(super) fn canonical(kind: Type, values: &[Str]) -> Result<Vec<Str>, (usize, String)> {
    let read = |text: &Str| -> Option<Readings> {
        match kind {
            Type::Date if value::relative_days(text).is_some() => Some(both(text)),
            Type::Date => date_readings(text),
            Type::Time => time(text, true).map(|time| both(&time)),
            Type::Number | Type::Money if let Some(number) = scientific(text) => Some(both(&number)),
            Type::Number | Type::Money => number_readings(text),
            Type::YesNo if text == "1" || text == "0" => Some(both(if text == "1" { "True" } else { "False" })),
            Type::YesNo => value::truth(text).map(|yes| both(if yes { "True" } else { "False" })),
            Type::Text | Type::Category | Type::Identifier => Some(both(text)),
        }
    };
    let example = match kind {
        Type::Date => "2027-03-05",
        Type::Time => "19:30",
        Type::YesNo => "yes or no",
        _ => "1234.50",
    };
    let unreadable = |at: usize| (at, format!("`{}` is no {} value; write it like {example}", values[at], kind.name()));
    let readings: Vec<Readings> = values
        .iter()
        .enumerate()
        .map(|(at, text)| read(text).ok_or_else(|| unreadable(at)))
        .collect::<Result<_, _>>()?;
    let fits = |side: usize| readings.iter().all(|reading| reading[side].is_some());
    let differs = readings.iter().position(|[first, second]| first != second);
    let side = match (fits(0), fits(1), differs) {
        // No price has three decimals after a comma.
        (true, true, Some(_)) if kind == Type::Money && values.iter().all(|v| !v.contains('.')) => 0,
        // Nor is a number in the canonical spelling anything else.
        (true, true, Some(_)) if kind == Type::Number && values.iter().all(|v| is_decimal(v)) => 0,
        (true, true, Some(at)) | (false, false, Some(at)) => {
            return Err((
                at,
                format!(
                    "`{}` can be read in two ways, and the other values do not settle it; write it like {example}",
                    values[at]
                ),
            ));
        }
        (first, ..) => usize::from(!first),
    };
    Ok(readings.into_iter().map(|reading| reading[side].clone().unwrap_or_default()).collect())
}

/// A number as a spreadsheet may save it, such as `6.0E+01`, in plain digits.
fn scientific(text: &str) -> Option<String> {
    let number: f64 = Some(text).filter(|text| text.contains("E+") || text.contains("E-"))?.parse().ok()?;
    Some(number.to_string()).filter(|digits| is_decimal(digits))
}

/// A value under each of two conventions: day or month first, a decimal point or a decimal comma.
type Readings = [Option<Str>; 2];

fn both(text: &str) -> Readings {
    [Some(text.into()), Some(text.into())]
}

fn any(readings: Readings) -> Option<Readings> {
    readings.iter().any(Option::is_some).then_some(readings)
}

/// Reads a time. `19.30` is one only in a slot that is `declared` to hold times.
fn time(text: &str, declared: bool) -> Option<Str> {
    let parts = TIME.captures(text)?;
    let number = |at: usize| parts.get(at).and_then(|part| part.as_str().parse::<u16>().ok());
    let hour = match (number(1)?, parts.get(4)) {
        (hour @ 1..=12, Some(half)) => hour % 12 + if half.as_str().eq_ignore_ascii_case("p") { 12 } else { 0 },
        (hour, None) if parts.get(2).is_some_and(|mark| declared || mark.as_str() == ":") => hour,
        _ => return None,
    };
    let time = smol_str::format_smolstr!("{hour:02}:{:02}", number(3).unwrap_or(0));
    value::minutes(&time).map(|_| time)
}

fn date_readings(text: &str) -> Option<Readings> {
    if value::date(text).is_some() {
        return Some(both(text));
    }
    let text = MIDNIGHT.replace(text, "").to_lowercase();
    let named = |names: &[String], part: &str| names.iter().position(|name| part.len() >= 3 && name.starts_with(part));
    let parts =
        text.split([' ', '-', '/', '.', ',']).filter(|part| !part.is_empty() && named(&HINTS.weekdays, part).is_none());
    let [a, b, c] = parts.collect::<Vec<_>>()[..] else { return None };
    let make = |year: &str, month: &str, day: &str| -> Option<Str> {
        let century = match year.len() {
            2 => 2000,
            4 => 0,
            _ => return None,
        };
        let month = named(&HINTS.months, month).map(|at| at as i8 + 1).or_else(|| month.parse().ok())?;
        let day = ["st", "nd", "rd", "th"].iter().find_map(|end| day.strip_suffix(end)).unwrap_or(day);
        Date::new(century + year.parse::<i16>().ok()?, month, day.parse().ok()?)
            .ok()
            .map(|date| date.to_string().into())
    };
    if a.len() == 4 && is_digits(a) {
        make(a, b, c).map(|date| both(&date))
    } else if text.contains('.') && is_digits(a) {
        // With dots the day always comes first.
        make(c, b, a).map(|date| both(&date))
    } else if is_digits(a) && is_digits(b) {
        any([make(c, b, a), make(c, a, b)])
    } else {
        make(c, b, a).or_else(|| make(c, a, b)).map(|date| both(&date))
    }
}

fn number_readings(text: &str) -> Option<Readings> {
    if is_digits(text) {
        return is_decimal(text).then(|| both(text));
    }
    let parts = AMOUNT.captures(text)?;
    let sign = if parts.get(1).or(parts.get(3)).is_some_and(|sign| sign.as_str() != "+") { "-" } else { "" };
    let read = |point: char| -> Option<Str> {
        let (whole, fraction) = parts[4].split_once(point).map_or((&parts[4], None), |(w, f)| (w, Some(f)));
        let groups: Vec<&str> = whole.split(|c: char| !c.is_ascii_digit()).collect();
        let (first, rest) = groups.split_first()?;
        let grouped =
            (1..=3).contains(&first.len()) && !first.starts_with('0') && rest.iter().all(|group| group.len() == 3);
        let whole = if whole.is_empty() { "0".into() } else { groups.concat() };
        let number = fraction.map_or_else(|| format!("{sign}{whole}"), |fraction| format!("{sign}{whole}.{fraction}"));
        ((rest.is_empty() || grouped) && is_decimal(&number)).then(|| number.into())
    };
    any([read('.'), read(',')])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(kind: Type, values: &[&str]) -> Result<Vec<Str>, String> {
        canonical(kind, &values.iter().map(Str::new).collect::<Vec<_>>()).map_err(|(_, why)| why)
    }

    #[test]
    fn dates_in_any_spelling() {
        let spellings = [
            "2027-03-05",
            "2027/3/5",
            "5.3.2027",
            "5 March 2027",
            "Mar 5th, 2027",
            "Friday, 05-Mar-27",
            "2027-03-05T00:00:00",
        ];
        assert_eq!(read(Type::Date, &spellings).unwrap(), ["2027-03-05"; 7]);
        assert_eq!(read(Type::Date, &["03/05/2027", "03/25/2027"]).unwrap()[0], "2027-03-05");
        assert_eq!(read(Type::Date, &["03/05/2027", "25/03/2027"]).unwrap()[0], "2027-05-03");
        assert!(read(Type::Date, &["03/05/2027"]).unwrap_err().contains("two ways"));
    }

    #[test]
    fn times_in_any_spelling() {
        let times = read(Type::Time, &["7:30 PM", "19:30:00", "19.30", "12 am", "7p.m.", "24:38"]).unwrap();
        assert_eq!(times, ["19:30", "19:30", "19:30", "00:00", "19:00", "24:38"]);
        assert!(read(Type::Time, &["7"]).is_err());
    }

    #[test]
    fn numbers_in_any_spelling() {
        assert_eq!(read(Type::Money, &["$1,234.50", "1,200", "7"]).unwrap(), ["1234.50", "1200", "7"]);
        assert_eq!(read(Type::Money, &["1.234,50 €", "1.200", "12,5"]).unwrap(), ["1234.50", "1200", "12.5"]);
        assert!(read(Type::Money, &["1.200"]).unwrap_err().contains("two ways"));
        assert!(read(Type::Number, &["1,200"]).unwrap_err().contains("two ways"));
    }

    #[test]
    fn types_from_values() {
        let kind = |words: &str, values: &[&str]| infer(words, &values.iter().map(Str::new).collect::<Vec<_>>());
        assert_eq!(kind("agent", &["007", "12"]), Type::Identifier);
        assert_eq!(kind("phone", &["5550100"]), Type::Identifier);
        assert_eq!(kind("total price", &["12.50"]), Type::Money);
        assert_eq!(kind("rating", &["4.50", "3.10"]), Type::Number);
        assert_eq!(kind("wifi", &["yes", "No"]), Type::YesNo);
        assert_eq!(kind("start", &["7:30"]), Type::Time);
    }
}
