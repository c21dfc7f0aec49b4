//! Parses values as people write them, infers their type, and converts them to their canonical form.

mod amount;
mod column;
mod date;
mod vocabulary;

use std::sync::LazyLock;

use regex::Regex;

use super::hints::HINTS;
use super::value::{self, Type, is_digits};
use crate::Str;
use column::{TypedColumn, Unreadable, ascii_digits, pattern, read_each};

pub(super) use amount::{Amount, decimal_mark, is_currency, is_same_unit};
pub(super) use column::ColumnContext;
pub(super) use vocabulary::VOCABULARY;

static TIME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^([0-9]{1,2})(?:([:.h])([0-9]{2})(?::[0-9]{2})?)? ?(?:([ap])\.? ?m\.?)?$"));

/// The type that all of `values` have. `words` are those of the slot's name.
pub(crate) fn infer(words: &str, values: &[Str]) -> Type {
    let all = |test: &dyn Fn(&str) -> bool| values.iter().all(|value| test(&ascii_digits(value)));
    let has_digit = |v: &str| ascii_digits(v).contains(|c: char| c.is_ascii_digit());
    let code = |v: &str| !v.contains(' ') && has_digit(v) && v.len() > 3;
    if values.is_empty() {
        Type::Text
    } else if all(&|v| value::truth(v).is_some()) {
        Type::YesNo
    } else if all(&|v| value::relative_days(v).is_some() || date::parse(v).is_some()) {
        Type::Date
    } else if all(&|v| time(v, false).is_some()) {
        Type::Time
    } else if HINTS.identifier.fits(words) && values.iter().any(|v| has_digit(v)) {
        Type::Identifier
    } else if let Some(kind) = infer_amounts(words, values) {
        kind
    } else if all(&code) || all(&is_digits) {
        Type::Identifier
    } else {
        Type::Text
    }
}

/// The type of `values`, if all are numbers. Amounts in several currencies become text, so that they are said as
/// written.
fn infer_amounts(words: &str, values: &[Str]) -> Option<Type> {
    let mut units: Vec<&str> = Vec::new();
    for value in values {
        let digits = ascii_digits(value);
        if digits.len() > 1 && digits.starts_with('0') && is_digits(&digits) {
            return None;
        }
        if let Some(unit) = Amount::parse(value)?.unit.filter(|unit| !units.contains(unit)) {
            units.push(is_currency(unit).then_some(unit)?);
        }
    }
    // Letters beside a plain number may name a room or a road and not a currency, as in `RM 101` and `N7`.
    let is_grouped = |value: &Str| value.trim_matches(|c: char| !c.is_numeric()).contains([',', '.', '٬']);
    let is_clearly_currency =
        units.iter().any(|unit| amount::has_sign(unit) || unit.chars().count() > 2 || !unit.is_ascii());
    if units.iter().any(|a| units.iter().any(|b| !is_same_unit(a, b))) {
        Some(Type::Text)
    } else if HINTS.money.fits(words)
        || is_clearly_currency
        || units.iter().any(|unit| unit.len() > 1) && values.iter().any(is_grouped)
    {
        Some(Type::Money)
    } else {
        units.is_empty().then_some(Type::Number)
    }
}

/// The type of a column that a slot compares with a limit, if its `values` are numbers with a unit.
pub(super) fn infer_compared(values: &[Str]) -> Option<Type> {
    let units: Vec<Option<&str>> =
        values.iter().map(|value| Some(Amount::parse(value)?.unit)).collect::<Option<_>>()?;
    units.into_iter().flatten().next().map(|unit| if is_currency(unit) { Type::Money } else { Type::Number })
}

/// The positions of the `values` that mean "no value". In a text column only `NA` does. Among other short codes in
/// capitals, even `NA` is a value, such as a country or a region.
pub(super) fn missing(declared: Option<Type>, words: &str, values: &[Str]) -> Vec<usize> {
    let is_word = |value: &Str| value.len() < 30 && VOCABULARY.missing.contains(&value.to_lowercase());
    let mut positions: Vec<usize> = (0..values.len()).filter(|&at| is_word(&values[at])).collect();
    if positions.is_empty() {
        return positions;
    }
    let rest: Vec<Str> = values.iter().filter(|value| !is_word(value)).cloned().collect();
    let is_code = |value: &Str| (2..=5).contains(&value.len()) && value.bytes().all(|byte| byte.is_ascii_uppercase());
    let has_codes = rest.iter().filter(|value| is_code(value)).count() * 2 > rest.len();
    let kind = declared.or_else(|| infer_compared(&rest)).unwrap_or_else(|| infer(words, &rest));
    if matches!(kind, Type::Text | Type::Category) || kind == Type::Identifier && has_codes {
        positions.retain(|&at| values[at] == "NA" && !has_codes);
    }
    positions
}

/// The positions of the few `values`, at most one in fifty, that prevent a column from being times or dates.
pub(super) fn outliers(values: &[Str]) -> Vec<usize> {
    let readers: [&dyn Fn(&str) -> bool; 2] = [&|v| time(v, false).is_some(), &|v| date::parse(v).is_some()];
    let most = values.len() / 50;
    let unread =
        |reads: &dyn Fn(&str) -> bool| (0..values.len()).filter(|&at| !reads(&values[at])).take(most + 1).collect();
    readers.into_iter().map(unread).find(|outliers: &Vec<usize>| outliers.len() <= most).unwrap_or_default()
}

/// The values of a number in digits: one for each decimal mark with which it is valid.
pub(crate) fn number_readings(text: &str) -> Vec<f64> {
    let readings = Amount::parse(text).into_iter().flat_map(|amount| amount.readings);
    readings.filter_map(|reading| reading?.parse().ok()).collect()
}

/// Whether `written` is one typo away from `intended`. Short words and words with digits never are, because "Type A"
/// is not a typo of "Type B".
pub(crate) fn is_typo(written: &str, intended: &str) -> bool {
    let differing = written.split(' ').zip(intended.split(' ')).find(|(a, b)| a != b);
    let long = differing
        .is_some_and(|(a, b)| a.chars().count().min(b.chars().count()) >= 6 && a.chars().all(char::is_alphabetic));
    // A substituted letter does not count, because it often gives a real word: "Gambia" and "Zambia".
    long && strsim::osa_distance(written, intended) == 1 && strsim::hamming(written, intended) != Ok(1)
}

/// The currency before or after an amount, as a sign or in letters.
pub(crate) fn currency_sign(text: &str) -> Option<&str> {
    Amount::parse(text)?.unit.filter(|unit| is_currency(unit))
}

/// Converts `values` to their canonical form. The error has the position of a value that cannot be read, and the
/// reason.
pub(super) fn canonical(kind: Type, values: &[Str]) -> Result<Vec<Str>, (usize, String)> {
    read(kind, values, &ColumnContext::default()).map(|column| column.values).map_err(|bad| (bad.positions[0], bad.why))
}

/// Converts `values` to their canonical form. If a value can be read in two ways, the other values decide.
pub(super) fn read(kind: Type, values: &[Str], context: &ColumnContext<'_>) -> Result<TypedColumn, Unreadable> {
    let yes_no = |text: &str| {
        let yes = value::truth(text).or(matches!(text, "0" | "1").then_some(text == "1"))?;
        Some(Str::from(if yes { "True" } else { "False" }))
    };
    let values = match kind {
        Type::Date => return date::read(values, context),
        Type::Number | Type::Money => return amount::read(kind, values, context),
        Type::Time => read_each(kind, values, |text| time(text, true))?,
        Type::YesNo => read_each(kind, values, yes_no)?,
        Type::Text | Type::Category | Type::Identifier => values.to_vec(),
    };
    Ok(TypedColumn { values, ..TypedColumn::default() })
}

/// Parses a time. `19.30` is a time only if the slot is `declared` to hold times.
fn time(text: &str, declared: bool) -> Option<Str> {
    let text = ascii_digits(text);
    let parts = TIME.captures(&text)?;
    let number = |at: usize| parts.get(at).and_then(|part| part.as_str().parse::<u16>().ok());
    let hour = match (number(1)?, parts.get(4)) {
        (hour @ 1..=12, Some(half)) => hour % 12 + if half.as_str().eq_ignore_ascii_case("p") { 12 } else { 0 },
        (hour, None) if parts.get(2).is_some_and(|mark| declared || mark.as_str() == ":") => hour,
        _ => return None,
    };
    let time = smol_str::format_smolstr!("{hour:02}:{:02}", number(3).unwrap_or(0));
    value::minutes(&time).map(|_| time)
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
