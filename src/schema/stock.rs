//! Reads a table's cells from JSON, CSV or xlsx, as they are written.

use std::borrow::Cow;

use foldhash::HashMap;
use serde::de::{Deserializer, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::hints::HINTS;
use super::table::UNKNOWN;
use crate::input::sheet::Sheet;
use crate::input::{MAX_TEXT, Source, fold, json_error, tidy};
use crate::{Pairs, Place, Result, Str};

const MAX_ROWS: usize = 5_000_000;

/// The cells of one column, before they have a type.
#[derive(Clone, Default)]
pub(super) struct Cells {
    /// The distinct values, the line on which each first stands, and how often it does.
    pub values: Vec<Str>,
    pub lines: Vec<usize>,
    pub counts: Vec<usize>,
    /// Each row's position in `values`.
    pub codes: Vec<u32>,
    seen: HashMap<Str, u32>,
}

/// The columns that were asked for. One that the file lacks has no values.
#[derive(Default)]
pub(super) struct Stock {
    pub place: Place,
    pub rows: usize,
    pub columns: Vec<Cells>,
}

pub(crate) fn is_unknown(text: &str) -> bool {
    HINTS.unknown.iter().any(|word| word.eq_ignore_ascii_case(text))
}

impl Stock {
    /// Reads a column for each entry of `wanted`, which lists the names that it may go by.
    pub fn read(source: &Source, wanted: &[Vec<String>]) -> Result<Self> {
        let mut stock = Self { place: source.place.clone(), rows: 0, columns: vec![Cells::default(); wanted.len()] };
        match source.extension().as_str() {
            "json" | "jsonl" => stock.read_json(source, wanted)?,
            "csv" | "tsv" | "txt" | "xlsx" | "xlsm" => stock.read_sheet(source, wanted)?,
            _ => {
                return Err(source
                    .place
                    .error("this is no kind of table that dialogen reads; save it as .csv, .xlsx or .json"));
            }
        }
        if stock.columns.iter().all(|column| column.values.is_empty()) {
            let names: Vec<&str> = wanted.iter().map(|names| names[0].as_str()).collect();
            return Err(source
                .place
                .error(format!("the table has no rows with values; add some under the columns {}", names.join(", "))));
        }
        for column in &mut stock.columns {
            column.codes.resize(if column.values.is_empty() { 0 } else { stock.rows }, UNKNOWN);
            column.seen = HashMap::default();
        }
        Ok(stock)
    }

    fn put(&mut self, column: usize, text: &str, line: impl FnOnce() -> usize) -> Result<()> {
        let cells = &mut self.columns[column];
        let code = match cells.seen.get(text) {
            Some(&code) => code,
            None => {
                let value = tidy(text);
                let code = if is_unknown(&value) { UNKNOWN } else { cells.values.len() as u32 };
                if code != UNKNOWN {
                    let line = line();
                    if value.chars().count() > MAX_TEXT {
                        return Err(self.place.on(line).error(format!(
                            "a cell is longer than {MAX_TEXT} characters; shorten it, or close its quotes"
                        )));
                    }
                    cells.values.push(value);
                    cells.lines.push(line);
                    cells.counts.push(0);
                }
                cells.seen.insert(text.into(), code);
                code
            }
        };
        if let Some(count) = cells.counts.get_mut(code as usize) {
            *count += 1;
            cells.codes.resize(self.rows, UNKNOWN);
            cells.codes.push(code);
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<()> {
        self.rows += 1;
        if self.rows > MAX_ROWS {
            Err(self.place.error(format!("the table has more than {MAX_ROWS} rows; use a sample of it")))
        } else {
            Ok(())
        }
    }

    fn read_sheet(&mut self, source: &Source, wanted: &[Vec<String>]) -> Result<()> {
        let sheet = Sheet::open(source, &wanted.concat())?;
        let positions: Vec<Option<usize>> = wanted.iter().map(|names| sheet.column(names)).collect::<Result<_>>()?;
        sheet.rows(|line, cells| {
            for (column, position) in positions.iter().enumerate() {
                if let Some(text) = position.and_then(|at| cells.get(at)) {
                    self.put(column, text, || line)?;
                }
            }
            self.end_row()
        })
    }

    fn read_json(&mut self, source: &Source, wanted: &[Vec<String>]) -> Result<()> {
        let text = source.text()?;
        let mut targets: HashMap<Str, Vec<usize>> = HashMap::default();
        let (mut offset, mut line) = (0, 1);
        let mut add = |row: Row<'_>| -> Result<()> {
            for (key, cell) in &row.0 {
                let columns = targets.entry(key.clone()).or_insert_with(|| {
                    let key = fold(key);
                    (0..wanted.len()).filter(|&at| wanted[at].iter().any(|name| fold(name) == key)).collect()
                });
                for &column in &*columns {
                    self.put(column, &json_cell(cell), || {
                        let at = cell.get().as_ptr().addr() - text.as_ptr().addr();
                        line += text[offset..at].matches('\n').count();
                        offset = at;
                        line
                    })?;
                }
            }
            self.end_row()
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

/// Hands over the rows of a JSON array one by one, so that the table is never in memory twice.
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
