//! Reads a table's cells from JSON, CSV or xlsx, as they are written.

mod column;
mod totals;

use std::borrow::Cow;

use foldhash::HashMap;
use serde::de::{Deserializer, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::canonical::{self, VOCABULARY};
use super::hints::HINTS;
use super::table::UNKNOWN;
use crate::error::BadCells;
use crate::io::{Content, MAX_TEXT, SheetReader, Source, fold, json_error, tidy};
use crate::{Error, ErrorKind, Pairs, Place, Result, Str};
use column::UNCALCULATED;

pub(super) use column::RawColumn;

const MAX_ROWS: usize = 5_000_000;

/// The requested columns of a table file. A column that the file lacks has no values.
#[derive(Default)]
pub(super) struct RawTable {
    place: Place,
    /// The place of each row in the file.
    pub rows: Vec<Place>,
    pub columns: Vec<RawColumn>,
    /// The column that gives each row's currency, if there is one.
    currencies: RawColumn,
    /// The decimal mark of the table's numbers, if they show one.
    pub decimal_mark: Option<char>,
    /// What the user should know about how the file was read.
    pub notes: Vec<String>,
}

pub(crate) fn is_unknown(text: &str) -> bool {
    HINTS.unknown.iter().any(|word| word.eq_ignore_ascii_case(text))
}

impl RawTable {
    /// Reads one column for each entry of `wanted`. An entry lists the names that the column may have.
    pub fn read(source: &Source, wanted: &[Vec<String>]) -> Result<Self> {
        let asked = [wanted, std::slice::from_ref(&VOCABULARY.currency_columns)].concat();
        let columns = vec![RawColumn::default(); asked.len()];
        let mut table = Self { place: source.place.clone(), columns, ..Self::default() };
        match source.extension().as_str() {
            "json" | "jsonl" => table.read_json(source, &asked)?,
            "csv" | "tsv" | "txt" | "xlsx" | "xlsm" => table.read_sheet(source, &wanted.concat(), &asked)?,
            _ => {
                return Err(source
                    .place
                    .error("dialogen cannot read a table in this format; save it as .csv, .xlsx or .json"));
            }
        }
        for column in &mut table.columns {
            column.codes.resize(if column.values.is_empty() { 0 } else { table.rows.len() }, UNKNOWN);
            column.seen = HashMap::default();
        }
        table.drop_totals(wanted);
        table.currencies = table.columns.pop().unwrap_or_default();
        let mut problems = Error::default();
        for (cells, names) in table.columns.iter().zip(wanted) {
            let formulas = cells.values.iter().position(|value| value == UNCALCULATED);
            let why = |_: &str| {
                let remedy = "open the workbook in a spreadsheet program and save it";
                format!("in the column `{}`, a formula has no saved result; {remedy}", names[0])
            };
            problems.keep(table.count_cells(cells, formulas.as_slice(), why).check());
        }
        problems.or(())?;
        table.decimal_mark = canonical::decimal_mark(table.columns.iter().map(|cells| &cells.values[..]));
        if table.columns.iter().all(|column| column.values.is_empty()) {
            let names = wanted.iter().map(|names| names[0].as_str()).collect::<Vec<_>>().join(", ");
            let mut error =
                source.place.error(format!("the table has no rows with values; add some under the columns {names}"));
            table.notes.into_iter().for_each(|note| error.add(Error::of(ErrorKind::InvalidInput, note)));
            return Err(error);
        }
        Ok(table)
    }

    /// The place of the first cell that has the value at `position` of a column.
    pub fn place_of(&self, column: usize, position: usize) -> &Place {
        &self.rows[self.columns[column].first_rows[position]]
    }

    /// One message for all cells of a column that have the values at `positions`. `why` describes the first.
    pub fn cell_message(&self, column: usize, positions: &[usize], why: impl Fn(&str) -> String) -> Option<String> {
        self.count_cells(&self.columns[column], positions, why).message()
    }

    /// The same message as an error.
    pub fn cell_error(&self, column: usize, positions: &[usize], why: impl Fn(&str) -> String) -> Error {
        self.count_cells(&self.columns[column], positions, why).check().err().unwrap_or_default()
    }

    fn count_cells(&self, cells: &RawColumn, positions: &[usize], why: impl Fn(&str) -> String) -> BadCells {
        let mut bad = BadCells::default();
        for &at in positions {
            bad.add(&self.rows[cells.first_rows[at]], &cells.values[at], cells.counts[at], || why(&cells.values[at]));
        }
        bad
    }

    /// The currency of all rows, if the table has a currency column. `column` names the amounts, for the error
    /// message.
    pub fn currency(&self, column: &str) -> Result<Option<Str>> {
        let values = &self.currencies.values;
        let Some(first) = values.iter().find(|value| canonical::is_currency(value)) else { return Ok(None) };
        let differs = |&at: &usize| canonical::is_currency(&values[at]) && !canonical::is_same_unit(&values[at], first);
        let others: Vec<usize> = (0..values.len()).filter(differs).collect();
        let why = |other: &str| {
            format!(
                "the table has the currency `{other}` beside `{first}`; convert `{column}` to one currency, \
                 and state that as the slot's `currency`, or give the slot `type: number`"
            )
        };
        self.count_cells(&self.currencies, &others, why).check().map(|()| Some(first.clone()))
    }

    fn drop_totals(&mut self, wanted: &[Vec<String>]) {
        // Several slots may read one column.
        let is_first = |&at: &usize| !wanted[..at].iter().any(|names| names.last() == wanted[at].last());
        let distinct = (0..wanted.len()).filter(is_first).map(|at| &self.columns[at]);
        let distinct: Vec<&RawColumn> = distinct.filter(|cells| !cells.values.is_empty()).collect();
        let totals = totals::find(&distinct, self.rows.len());
        let mut dropped = BadCells::default();
        for &row in &totals {
            let first = distinct.iter().find_map(|cells| cells.values.get(cells.codes[row] as usize));
            let first = first.map_or("", Str::as_str);
            dropped.add(&self.rows[row], first, 1, || format!("left out the row of totals that begins with `{first}`"));
        }
        let Some(note) = dropped.message() else { return };
        self.notes.push(note);
        let is_kept = |row: usize| totals.binary_search(&row).is_err();
        self.columns.iter_mut().for_each(|cells| cells.rebuild(|row, code| is_kept(row).then_some(code)));
        let rows = std::mem::take(&mut self.rows).into_iter().enumerate();
        self.rows = rows.filter_map(|(row, place)| is_kept(row).then_some(place)).collect();
    }

    fn begin_row(&mut self, place: Place) -> Result<()> {
        if self.rows.len() == MAX_ROWS {
            return Err(self.place.error(format!("the table has more than {MAX_ROWS} rows; use a sample of it")));
        }
        self.rows.push(place);
        Ok(())
    }

    /// Fills a cell of the last row.
    fn put(&mut self, column: usize, text: &str, content: Content) -> Result<()> {
        let (cells, row) = (&mut self.columns[column], self.rows.len() - 1);
        let text = if content == Content::Uncalculated { UNCALCULATED } else { text };
        cells.decimal_point |= content == Content::Number && text.contains('.');
        let code = match cells.seen.get(text) {
            Some(&code) => code,
            None => {
                let value = tidy(text);
                if value.chars().count() > MAX_TEXT {
                    return Err(self.rows[row].error(format!(
                        "a cell is longer than {MAX_TEXT} characters; shorten it, or close its quotes"
                    )));
                }
                let unknown = is_unknown(&value) || VOCABULARY.placeholders.iter().any(|mark| *mark == value);
                let code = if unknown { UNKNOWN } else { cells.add_value(value, row) };
                cells.seen.insert(text.into(), code);
                code
            }
        };
        if let Some(count) = cells.counts.get_mut(code as usize) {
            *count += 1;
            cells.codes.resize(row, UNKNOWN);
            cells.codes.push(code);
        }
        Ok(())
    }

    /// Reads a CSV file or a workbook. The header row is found by the names in `header`.
    fn read_sheet(&mut self, source: &Source, header: &[String], wanted: &[Vec<String>]) -> Result<()> {
        let mut notes = Vec::new();
        SheetReader::open(source, header)?.records(wanted, &mut notes, |place, cells| {
            self.begin_row(place)?;
            cells.iter().enumerate().try_for_each(|(column, (text, content))| self.put(column, text, *content))
        })?;
        self.notes = notes;
        Ok(())
    }

    fn read_json(&mut self, source: &Source, wanted: &[Vec<String>]) -> Result<()> {
        let text = source.text()?;
        let mut targets: HashMap<Str, Vec<usize>> = HashMap::default();
        let (mut offset, mut line) = (0, 1);
        let mut add = |row: Row<'_>| -> Result<()> {
            let start = row.0.first().map_or(offset, |(_, cell)| cell.get().as_ptr().addr() - text.as_ptr().addr());
            line += text[offset..start].matches('\n').count();
            offset = start;
            self.begin_row(source.place.on(line))?;
            for (key, cell) in &row.0 {
                let columns = targets.entry(key.clone()).or_insert_with(|| {
                    let key = fold(key);
                    (0..wanted.len()).filter(|&at| wanted[at].iter().any(|name| fold(name) == key)).collect()
                });
                let content = if cell.get().starts_with('"') { Content::Text } else { Content::Number };
                columns.iter().try_for_each(|&column| self.put(column, &json_cell(cell), content))?;
            }
            Ok(())
        };
        let mut reader = serde_json::Deserializer::from_str(&text);
        let outcome = if text.trim_start().starts_with('[') {
            reader.deserialize_seq(Rows(&mut add)).and_then(|outcome| reader.end().map(|()| outcome))
        } else {
            let mut rows = reader.into_iter();
            rows.find_map(|row| row.map(|row| add(row).err()).transpose())
                .transpose()
                .map(|failure| failure.map_or(Ok(()), Err))
        };
        outcome.map_err(|e| json_error(&source.place.on(e.line()), &e))?
    }
}

type Row<'a> = Pairs<&'a RawValue>;

/// Passes the rows of a JSON array to a function one by one, so that the table is never in memory twice.
struct Rows<F>(F);

impl<'de, F: FnMut(Row<'de>) -> Result<()>> Visitor<'de> for Rows<F> {
    type Value = Result<()>;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a list of objects")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Result<()>, A::Error> {
        let mut outcome = Ok(());
        while let Some(row) = rows.next_element()? {
            outcome = outcome.and_then(|()| self.0(row));
        }
        Ok(outcome)
    }
}

/// A cell's text. Numbers stay as written, and a nested cell is unknown.
fn json_cell(cell: &RawValue) -> Cow<'_, str> {
    let raw = cell.get();
    match raw.as_bytes().first() {
        Some(b'"') if raw.contains('\\') => serde_json::from_str::<String>(raw).unwrap_or_default().into(),
        Some(b'"') => raw[1..raw.len() - 1].into(),
        Some(b'[' | b'{' | b'n') => "".into(),
        Some(b't') => "True".into(),
        Some(b'f') => "False".into(),
        _ => raw.into(),
    }
}
