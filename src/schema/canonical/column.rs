//! Shared code for parsing a column whose cells can be read in several ways.

use std::borrow::Cow;

use regex::Regex;

use crate::Str;
use crate::schema::value::Type;

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// What is known about values apart from their text.
#[derive(Default)]
pub(crate) struct ColumnContext<'a> {
    /// The words of the slot's name.
    pub words: &'a str,
    /// The currency that the schema states.
    pub currency: Option<&'a str>,
    /// Whether they are a column of a table.
    pub is_table: bool,
    /// Whether the file stores some as numbers with a fraction, so that a point is a decimal point.
    pub decimal_point: bool,
    /// The decimal mark that the table's other columns have.
    pub decimal_mark: Option<char>,
}

/// Values in their canonical spelling.
#[derive(Default)]
pub(crate) struct TypedColumn {
    pub values: Vec<Str>,
    /// The currency or unit that they were written with.
    pub unit: Option<Str>,
    /// A note for the user on how a value was read, with the position of that value.
    pub remark: Option<(usize, String)>,
}

/// The positions of the values that cannot be read, and the reason for the first.
pub(crate) struct Unreadable {
    pub positions: Vec<usize>,
    pub why: String,
}

impl Unreadable {
    /// An error if any position of `values` is bad. `why` gets the first such value.
    pub fn check(
        values: &[Str],
        mut is_bad: impl FnMut(usize) -> bool,
        why: impl FnOnce(&str) -> String,
    ) -> Result<(), Self> {
        let positions: Vec<usize> = (0..values.len()).filter(|&at| is_bad(at)).collect();
        positions.first().copied().map_or(Ok(()), |first| Err(Self { why: why(&values[first]), positions }))
    }
}

/// `text` with the digits and number signs of any script in ASCII.
pub(super) fn ascii_digits(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let plain = |c: char| match c {
        '٫' | '．' => '.',
        '٬' => '\'',
        '،' | '，' => ',',
        '：' => ':',
        '／' => '/',
        '－' => '-',
        _ => crate::text::ascii_digit(c).unwrap_or(c),
    };
    text.chars().filter(|&c| !is_direction_mark(c)).map(plain).collect()
}

/// Whether `c` is one of the invisible marks that right-to-left text has around its numbers.
pub(super) fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn example(kind: Type) -> &'static str {
    match kind {
        Type::Date => "2027-03-05",
        Type::Time => "19:30",
        Type::YesNo => "yes or no",
        _ => "1234.50",
    }
}

pub(super) fn wrong_type_message(kind: Type, value: &str) -> String {
    format!("`{value}` is not a {} value; write it like {}", kind.name(), example(kind))
}

pub(super) fn read_each<'a, T>(
    kind: Type,
    values: &'a [Str],
    read: impl Fn(&'a str) -> Option<T>,
) -> Result<Vec<T>, Unreadable> {
    let read: Vec<Option<T>> = values.iter().map(|value| read(value)).collect();
    Unreadable::check(values, |at| read[at].is_none(), |value| wrong_type_message(kind, value))?;
    Ok(read.into_iter().flatten().collect())
}

/// A value under each of two conventions: day or month first, a decimal point or a decimal comma.
pub(crate) type Readings<T = Str> = [Option<T>; 2];

pub(super) fn both(text: &str) -> Readings {
    [Some(text.into()), Some(text.into())]
}

pub(super) fn any<T>(readings: Readings<T>) -> Option<Readings<T>> {
    readings.iter().any(Option::is_some).then_some(readings)
}

/// Chooses the convention that fits all values, and returns their readings under it. If both conventions fit, the
/// `preferred` one is used.
pub(super) fn choose_convention<T: PartialEq>(
    kind: Type,
    values: &[Str],
    readings: Vec<Readings<T>>,
    preferred: Option<usize>,
) -> Result<Vec<T>, Unreadable> {
    let failures = [0, 1].map(|convention| readings.iter().filter(|reading| reading[convention].is_none()).count());
    let convention = preferred.filter(|_| failures == [0, 0]).unwrap_or(usize::from(failures[1] < failures[0]));
    let like = example(kind);
    if failures == [0, 0] && preferred.is_none() {
        Unreadable::check(
            values,
            |at| readings[at][0] != readings[at][1],
            |value| {
                format!(
                    "`{value}` can be read in two ways, and the other values do not settle it; write it like {like}"
                )
            },
        )?;
    }
    Unreadable::check(
        values,
        |at| readings[at][convention].is_none(),
        |value| {
            format!(
                "`{value}` is written in another way than other values, so they can be read in two ways; write all like {like}"
            )
        },
    )?;
    Ok(readings.into_iter().filter_map(|mut reading| reading[convention].take()).collect())
}
