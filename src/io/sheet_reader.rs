//! Reads a CSV or xlsx spreadsheet: finds the header, and visits the rows below it.

#![cfg_attr(not(feature = "xlsx"), expect(unused_variables))]

use super::normalize::fold;
use super::separated;
use super::source::{Content, RawRow, Source, Visit};
#[cfg(feature = "xlsx")]
use super::workbook::{self, Worksheet};
use crate::error::BadCells;
use crate::{Place, Result};

/// The number of rows that are searched for the header.
const HEADER_ROWS: usize = 50;

/// One way to split a file into cells.
enum Layout {
    Separated(u8),
    #[cfg(feature = "xlsx")]
    Worksheet(Worksheet),
}

/// A CSV file or one worksheet, with its header.
struct SheetPart {
    layout: Layout,
    /// The place of the header. It names the worksheet if the workbook shows several.
    place: Place,
    header: Vec<String>,
    /// The positions of the wanted names that the header has.
    found: Vec<usize>,
}

/// A sheet whose header has been found.
pub(crate) struct SheetReader<'a> {
    source: &'a Source,
    main: SheetPart,
    /// The other visible worksheets that have any of the wanted columns.
    others: Vec<SheetPart>,
}

impl<'a> SheetReader<'a> {
    /// Takes as the header the first row, under any separator or in any visible worksheet, with the
    /// most of the `wanted` names. Titles and empty rows above it are ignored.
    pub fn open(source: &'a Source, wanted: &[String]) -> Result<Self> {
        let is_workbook = matches!(source.extension().as_str(), "xlsx" | "xlsm");
        let layouts: Vec<Layout> = match is_workbook {
            #[cfg(not(feature = "xlsx"))]
            true => return Err(crate::error::feature_disabled("read an Excel workbook", "xlsx")),
            #[cfg(feature = "xlsx")]
            true => workbook::visible_sheets(source)?.into_iter().map(Layout::Worksheet).collect(),
            false => b",;\t|".iter().copied().map(Layout::Separated).collect(),
        };
        let folded: Vec<String> = wanted.iter().map(|name| fold(name)).collect();
        let (several, mut parts) = (layouts.len() > 1, Vec::new());
        for layout in layouts {
            parts.extend(SheetPart::find(source, layout, &folded, several)?);
        }
        let rank = |part: &SheetPart| (part.found.len(), if is_workbook { 0 } else { part.header.len() });
        let Some(best) = (0..parts.len()).rev().max_by_key(|&at| rank(&parts[at])) else {
            let (scope, wanted) = (if is_workbook { " in a visible sheet" } else { "" }, wanted.join(", "));
            return Err(source
                .place
                .error(format!("found no header{scope}; add a row that names the columns: {wanted}")));
        };
        let main = parts.remove(best);
        parts.retain(|_| is_workbook);
        Ok(Self { source, main, others: parts })
    }

    /// The names of the columns.
    pub fn header(&self) -> &[String] {
        &self.main.header
    }

    /// The position of the column called any of `names`.
    pub fn column(&self, names: &[String]) -> Result<Option<usize>> {
        self.main.column(names)
    }

    /// The position of a column that the sheet must have.
    pub fn require(&self, name: &str) -> Result<usize> {
        let missing = || self.main.place.error(format!("there is no column `{name}`; put it back"));
        self.column(&[name.into()])?.ok_or_else(missing)
    }

    /// Calls `visit` with the line and cells of each row below the header that is not empty. This is for
    /// a sheet that a person edits, so rows that a filter hides count too.
    pub fn rows(&self, mut visit: impl FnMut(usize, &[&str]) -> Result<()>) -> Result<()> {
        for other in self.others.iter().filter(|other| other.found == self.main.found) {
            other.rows(self.source, false, |row| {
                Err(other.place.on(row.line).error(format!(
                    "this sheet has the same columns as {}; move all rows to one sheet, or hide the sheet that is a copy",
                    self.main.place.file
                )))
            })?;
        }
        self.main.rows(self.source, false, |row| visit(row.line, row.cells))
    }

    /// Calls `visit` with each row of data that a person sees, in all worksheets that have the same columns.
    /// It gets one cell for each entry of `columns`, which lists the names that a column may have.
    /// What was left out is added to `notes`.
    pub fn records(
        &self,
        columns: &[Vec<String>],
        notes: &mut Vec<String>,
        mut visit: impl FnMut(Place, &[(&str, Content)]) -> Result<()>,
    ) -> Result<()> {
        let (mut hidden, mut headings) = (Vec::new(), BadCells::default());
        for (index, part) in std::iter::once(&self.main).chain(&self.others).enumerate() {
            let main = &self.main.place.file;
            if part.found != self.main.found {
                if part.found.len() * 2 > self.main.found.len() {
                    notes.push(format!("{}: left out this sheet, because it lacks a column of {main}", part.place));
                }
                continue;
            } else if index > 0 {
                notes.push(format!("{}: read this sheet too, because it has the columns of {main}", part.place));
            }
            let positions: Vec<Option<usize>> =
                columns.iter().map(|names| part.column(names)).collect::<Result<_>>()?;
            part.rows(self.source, true, |row| {
                let place = part.place.on(row.line);
                let text = |at: usize| row.cells.get(at).copied().unwrap_or_default();
                if row.hidden {
                    hidden.push(place);
                } else if row.heading {
                    let heading = row.cells.concat();
                    headings.add(&place, &heading, 1, || format!("left out the merged heading `{heading:.40}`"));
                } else if !positions.iter().flatten().all(|&at| text(at) == part.header[at]) {
                    let cell = |at: usize| (text(at), row.contents.get(at).copied().unwrap_or_default());
                    visit(place, &positions.iter().map(|at| at.map(cell).unwrap_or_default()).collect::<Vec<_>>())?;
                }
                Ok(())
            })?;
        }
        notes.extend(headings.message());
        notes.extend(hidden.first().map(|first| {
            format!(
                "{first}: left out the hidden rows, {} in all; unhide them or clear the filter to use them",
                hidden.len()
            )
        }));
        Ok(())
    }
}

impl SheetPart {
    /// Looks for the header. `wanted` are folded names.
    fn find(source: &Source, layout: Layout, wanted: &[String], name_sheet: bool) -> Result<Option<Self>> {
        let (mut line, mut header, mut found, mut left) = (0, Vec::new(), Vec::new(), HEADER_ROWS);
        layout.scan(source, usize::MAX, &mut |row| {
            let names: Vec<String> = row.cells.iter().map(|cell| fold(cell)).collect();
            let here: Vec<usize> = (0..wanted.len()).filter(|&at| names.contains(&wanted[at])).collect();
            if here.len() > found.len() {
                (line, header, found) = (row.line, row.cells.iter().map(|&cell| cell.into()).collect(), here);
            }
            left -= 1;
            Ok(left > 0)
        })?;
        let file = match &layout {
            #[cfg(feature = "xlsx")]
            Layout::Worksheet(sheet) if name_sheet => format!("{}[{}]", source.place.file, sheet.name).into(),
            _ => source.place.file.clone(),
        };
        Ok((!found.is_empty()).then_some(Self { layout, place: Place { file, line }, header, found }))
    }

    fn column(&self, names: &[String]) -> Result<Option<usize>> {
        for name in names {
            let folded = fold(name);
            let mut found = (0..self.header.len()).filter(|&at| fold(&self.header[at]) == folded);
            match (found.next(), found.next()) {
                (None, _) => {}
                (at, None) => return Ok(at),
                _ => return Err(self.place.error(format!("two columns are called `{name}`; rename one"))),
            }
        }
        Ok(None)
    }

    /// Visits the rows below the header. `is_data` is false for a sheet of free text, in which any lines
    /// may share a cell, and a merged cell belongs to its first column only.
    fn rows(&self, source: &Source, is_data: bool, mut visit: impl FnMut(&RawRow<'_>) -> Result<()>) -> Result<()> {
        self.layout.scan(source, if is_data { self.place.line } else { usize::MAX }, &mut |row| {
            if let (Layout::Separated(separator), true) = (&self.layout, row.line >= self.place.line) {
                let refuse = |message: &str| Err(self.place.on(row.line).error(message));
                if separated::has_open_quote(row.text, *separator) {
                    return refuse(
                        "a quote in this row is not closed, so it would hide later rows; close or remove it",
                    );
                } else if is_data && separated::holds_several_rows(row.text, *separator, self.header.len()) {
                    return refuse(
                        "a quoted cell of this row holds the next rows; close its quote, or remove its line breaks",
                    );
                } else if row.cells.iter().skip(self.header.len()).any(|cell| !cell.trim().is_empty()) {
                    return refuse(
                        "this row has more cells than the header; put quotes around a cell that holds the separator",
                    );
                }
            }
            if row.line > self.place.line && !row.cells.iter().eq(&self.header) {
                visit(row)?;
            }
            Ok(true)
        })
    }
}

impl Layout {
    /// Visits the rows that are not empty. Below the line `header`, a merged cell fills all its columns.
    fn scan(&self, source: &Source, header: usize, visit: &mut Visit<'_>) -> Result<()> {
        let mut filled = |row: &RawRow<'_>| Ok(row.cells.iter().all(|cell| cell.trim().is_empty()) || visit(row)?);
        match self {
            Self::Separated(separator) => separated::scan(source, *separator, &mut filled),
            #[cfg(feature = "xlsx")]
            Self::Worksheet(sheet) => sheet.scan(source, header, &mut filled),
        }
    }
}
