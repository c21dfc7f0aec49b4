//! Reads numbers and amounts of money, with their grouping and their currency or unit.

use std::sync::LazyLock;

use foldhash::HashMap;
use regex::Regex;

use super::column::{
    ColumnContext, Readings, TypedColumn, Unreadable, any, ascii_digits, both, choose_convention, is_direction_mark,
    pattern, read_each, wrong_type_message,
};
use super::vocabulary::VOCABULARY;
use crate::Str;
use crate::schema::value::{Type, is_decimal, is_digits};

static AMOUNT: LazyLock<Regex> = LazyLock::new(|| {
    let mark = r"[\p{L}\p{Sc}%٪°/](?:[\p{L}\p{M}\p{Sc}./=²³ ]*[\p{L}\p{M}\p{Sc}/=²³])?";
    let digits = r"\d(?:[\d.,' ’٫٬،，．]*\d)?|[.,]\d+";
    // A dash or `/=` after the digits says that there are no cents.
    pattern(&format!(
        r"^([-−+])? ?(?:({mark})\.?[ \u200e\u200f]*)?([-−])?({digits})(?:[.,:/][-–—]+| ?(/=))?[ \u200e\u200f]*(?:({mark})\.?)?$"
    ))
});

/// The currency codes that each sign or abbreviation may stand for. The keys are in lower case.
static CODES: LazyLock<HashMap<String, Vec<&'static String>>> = LazyLock::new(|| {
    let mut codes = HashMap::<String, Vec<_>>::default();
    for (code, marks) in &VOCABULARY.currencies {
        marks.iter().chain([code]).for_each(|mark| codes.entry(mark.to_lowercase()).or_default().push(code));
    }
    codes
});

fn codes(mark: &str) -> &'static [&'static String] {
    CODES.get(&mark.trim_end_matches('.').to_lowercase()).map_or(&[], Vec::as_slice)
}

/// Whether `mark` has a currency sign, such as `€` or `R$`.
pub(super) fn has_sign(mark: &str) -> bool {
    static SIGN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{Sc}"));
    SIGN.is_match(mark)
}

pub(crate) fn is_currency(mark: &str) -> bool {
    has_sign(mark) || !codes(mark).is_empty()
}

/// Whether two marks may stand for one currency or unit, as `KSh` and `KES` do, or `euro` and `euros`.
pub(crate) fn is_same_unit(a: &str, b: &str) -> bool {
    let extends = |long: &str, short: &str| short.chars().count() >= 3 && long.starts_with(short);
    let (a, b) = (a.to_lowercase(), b.to_lowercase());
    a == b || extends(&a, &b) || extends(&b, &a) || codes(&a).iter().any(|code| codes(&b).contains(code))
}

/// A number as it was written.
pub(crate) struct Amount<'a> {
    /// Its value if the decimal mark is a point, and its value if the decimal mark is a comma.
    pub readings: Readings,
    /// The currency or unit before or after it.
    pub unit: Option<&'a str>,
}

impl<'a> Amount<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        if is_digits(text) {
            return is_decimal(text).then(|| Self { readings: both(text), unit: None });
        }
        let text = text.trim_matches(|c| c == ' ' || is_direction_mark(c));
        // Accountants put a negative amount in brackets.
        let bracketed = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).filter(|rest| !is_digits(rest));
        let parts = AMOUNT.captures(bracketed.unwrap_or(text))?;
        let part = |at: usize| parts.get(at).map(|part| part.as_str());
        let unit = match (part(2), part(6)) {
            (Some(before), _) if !is_currency(before) => return None,
            (Some(before), Some(after)) => Some(is_same_unit(before, after).then_some(after)?),
            (_, Some(after)) if VOCABULARY.multipliers.contains(&after.split(' ').next()?.to_lowercase()) => {
                return None;
            }
            (before, after) => before.or(after).or(part(5)),
        };
        // In `$.50` the point belongs to the number, and in `Rs.50` to the currency.
        let (start, after_sign) = (parts.get(4)?.start(), part(2).is_some_and(has_sign));
        let inner = bracketed.unwrap_or(text);
        let start = start - usize::from(after_sign && inner[..start].ends_with('.'));
        let digits = ascii_digits(&inner[start..parts.get(4)?.end()]);
        let negative = bracketed.is_some() || part(1).or(part(3)).is_some_and(|sign| sign != "+");
        Some(Self { readings: any(['.', ','].map(|point| decimal(&digits, point, negative)))?, unit })
    }
}

/// The canonical form of `digits`, if they are a valid number with `point` as the decimal mark.
fn decimal(digits: &str, point: char, negative: bool) -> Option<Str> {
    let (whole, fraction) =
        digits.split_once(point).map_or((digits, None), |(whole, fraction)| (whole, Some(fraction)));
    let groups: Vec<&str> = whole.split(|c: char| !c.is_ascii_digit()).collect();
    let grouped = match &groups[..] {
        [first, middle @ .., last] => {
            // Groups have three digits, or in the Indian style two before the last.
            let fits =
                |size: usize| (1..=size).contains(&first.len()) && middle.iter().all(|group| group.len() == size);
            !first.starts_with('0') && last.len() == 3 && (fits(3) || fits(2))
        }
        _ => true,
    };
    let (sign, whole) = (if negative { "-" } else { "" }, if whole.is_empty() { "0".into() } else { groups.concat() });
    let number = fraction.map_or_else(|| format!("{sign}{whole}"), |fraction| format!("{sign}{whole}.{fraction}"));
    (grouped && is_decimal(&number)).then(|| number.into())
}

/// Parses scientific notation, such as `6.0E+01`, which some programs write.
fn scientific(text: &str) -> Option<Amount<'_>> {
    let has_exponent = ["E+", "E-", "e+", "e-"].iter().any(|mark| text.contains(mark));
    let digits = has_exponent.then(|| text.parse::<f64>().ok())??.to_string();
    is_decimal(&digits).then(|| Amount { readings: both(&digits), unit: None })
}

/// The decimal mark of those `columns` that hold numbers, if their first values show one and agree on it.
pub(crate) fn decimal_mark<'a>(columns: impl Iterator<Item = &'a [Str]>) -> Option<char> {
    let numbers = |values: &'a [Str]| values.iter().take(100).map(|it| Amount::parse(it)).collect::<Option<Vec<_>>>();
    let amounts: Vec<Amount<'a>> = columns.filter_map(numbers).flatten().collect();
    match [0, 1].map(|convention| amounts.iter().all(|amount| amount.readings[convention].is_some())) {
        [true, false] => Some('.'),
        [false, true] => Some(','),
        _ => None,
    }
}

/// Reads a column of numbers or money. All must be in one currency or unit.
pub(super) fn read(kind: Type, values: &[Str], context: &ColumnContext<'_>) -> Result<TypedColumn, Unreadable> {
    let amounts = read_each(kind, values, |text| scientific(text).or_else(|| Amount::parse(text)))?;
    let unit = amounts.iter().find_map(|amount| amount.unit);
    if let Some(unit) = unit {
        check_unit(kind, values, &amounts, unit, context)?;
    }
    let possible = context.currency.or(unit).map_or(&[][..], codes);
    let is_among = |listed: &[String]| !possible.is_empty() && possible.iter().all(|code| listed.contains(code));
    let has_points = amounts.iter().any(|amount| amount.readings[0].as_ref().is_some_and(|read| read.contains('.')));
    let is_padded = |value: &str| value.contains('.') && value.ends_with('0');
    // This decides `1.200` and `1,200`. Convention 0 is the decimal point, and 1 is the decimal comma.
    let preferred = match kind {
        _ if context.decimal_point => Some(0),
        Type::Money if is_among(&VOCABULARY.three_decimals) => has_points.then_some(0),
        Type::Money if is_among(&VOCABULARY.no_decimals) => Some(usize::from(has_points)),
        _ if let Some(mark) = context.decimal_mark => Some(usize::from(mark == ',')),
        // Prices in other currencies never have three decimals, so the comma groups digits.
        Type::Money => (!has_points).then_some(0),
        // A writer who pads 1.2 to `1.200` would not write 3 as `3`, so the point may group digits.
        _ if values.iter().any(|value| is_digits(value)) && values.iter().any(|value| is_padded(value)) => None,
        // Otherwise, numbers that are already in the canonical form are taken as they are.
        _ => values.iter().all(|value| is_decimal(&ascii_digits(value))).then_some(0),
    };
    let readings: Vec<Readings> = amounts.into_iter().map(|amount| amount.readings).collect();
    Ok(TypedColumn {
        values: choose_convention(kind, values, readings, preferred)?,
        unit: unit.map(Str::from),
        remark: None,
    })
}

/// Rejects the values that are not in `unit`, which is the first unit in the column.
fn check_unit(
    kind: Type,
    values: &[Str],
    amounts: &[Amount<'_>],
    unit: &str,
    context: &ColumnContext<'_>,
) -> Result<(), Unreadable> {
    let unit_is_optional = is_currency(unit);
    let is_bare = |at: usize| amounts[at].unit.is_none() && !unit_is_optional && values[at] != "0";
    // A word that is not a known currency counts as a unit only if every cell of the column has it.
    if !unit_is_optional && (!context.is_table || (0..values.len()).any(is_bare)) {
        let has_unit = |at: usize| amounts[at].unit.is_some();
        return Unreadable::check(values, has_unit, |value| wrong_type_message(kind, value));
    }
    let mut seen: Vec<&str> =
        context.currency.filter(|stated| is_currency(stated) && unit_is_optional).into_iter().collect();
    let expected = seen.first().copied().unwrap_or(unit);
    let differs = |at: usize| {
        let Some(own) = amounts[at].unit.filter(|own| !seen.contains(own)) else { return false };
        let same = seen.iter().all(|other| is_same_unit(own, other));
        seen.extend(same.then_some(own));
        !same
    };
    Unreadable::check(values, differs, |value| {
        format!(
            "`{value}` is not in {expected}; convert all values to one currency or unit, or give the slot `type: text`"
        )
    })
}
