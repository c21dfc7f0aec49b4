//! Parts of messages and checks of options that several commands share.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;

use crate::{Error, Result};

/// A number with commas between groups of three digits.
pub(crate) fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `count` and `noun`, which gets an `s` unless the count is 1.
pub(crate) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// The note that `path` has only a part of the dialogues that were asked for.
pub(super) fn incomplete_input(path: &Path) -> String {
    format!("{} is incomplete: it comes from a run that stopped early", path.display())
}

/// Returns an error if the option `name` has a `value` outside `range`.
pub(super) fn check_range<T: PartialOrd + Display>(
    name: &str,
    value: impl Into<Option<T>>,
    range: RangeInclusive<T>,
) -> Result<()> {
    match value.into().filter(|value| !range.contains(value)) {
        Some(value) => Err(Error::new(format!("`{name}` is {value}; give {} to {}", range.start(), range.end()))),
        None => Ok(()),
    }
}
