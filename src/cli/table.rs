//! Prints scores as a table or as JSON.

use super::print::print;
use crate::Result;

pub(super) fn print_json(figures: &impl serde::Serialize) -> Result<()> {
    print(serde_json::to_string_pretty(figures).expect("figures are plain data"))
}

/// A number with one decimal, or a dash for `None`.
pub(super) fn figure(value: Option<f64>) -> String {
    value.map_or_else(|| "-".into(), |value| format!("{value:.1}"))
}

/// Prints rows of equal length in columns, the first aligned left and the others right.
pub(super) fn print_table(rows: &[Vec<String>]) -> Result<()> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let cell = |(column, text): (usize, &String)| match column {
        0 => format!("{:<1$}", text.replace(char::is_control, " "), width(0)),
        _ => format!("{text:>0$}", width(column) + 2),
    };
    rows.iter().try_for_each(|row| print(row.iter().enumerate().map(cell).collect::<String>().trim_end()))
}

pub(super) fn row(name: &str, cells: impl IntoIterator<Item = impl Into<String>>) -> Vec<String> {
    [name.into()].into_iter().chain(cells.into_iter().map(Into::into)).collect()
}
