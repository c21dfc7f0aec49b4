//! Writes spreadsheets for people to edit, in which every cell is formatted as text.

use std::io::Write;
use std::path::Path;

#[cfg(feature = "xlsx")]
use rust_xlsxwriter::{Format, FormatAlign, Workbook, XlsxError};

use crate::{Place, Result};

/// A spreadsheet program reads a CSV cell that starts with one of these as a formula.
const FORMULA: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// The content of a spreadsheet.
pub(crate) struct SheetWriter<'a, Rows = Vec<Vec<String>>> {
    /// The name and width of each column. One with no width is hidden.
    pub columns: &'a [(&'a str, u16)],
    pub rows: Rows,
}

/// Whether `path` names a spreadsheet.
pub(crate) fn is_sheet(path: &Path) -> bool {
    matches!(crate::io::source::extension(path).as_str(), "xlsx" | "xlsm" | "csv" | "tsv")
}

fn needs_guard(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(FORMULA)
}

/// A cell without the apostrophe that was added to prevent it from being read as a formula.
pub(crate) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}

impl SheetWriter<'_> {
    /// The bytes of the file, in the format that the name of `path` asks for.
    pub fn bytes(self, path: &Path) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(path, &mut bytes).map(|()| bytes)
    }
}

impl<Rows: IntoIterator<Item = Vec<String>>> SheetWriter<'_, Rows> {
    /// Writes those bytes to `out`. Only one row is in memory at a time.
    pub fn write(self, path: &Path, out: impl Write + Send) -> Result<()> {
        let place = Place::file(path);
        match crate::io::source::extension(path).as_str() {
            #[cfg(not(feature = "xlsx"))]
            "xlsx" => Err(crate::error::feature_disabled("write an Excel workbook", "xlsx")),
            #[cfg(feature = "xlsx")]
            "xlsx" => self.workbook(out).map_err(|e| place.error(format!("{e}; write a .csv file instead"))),
            "csv" => self.separated(b',', out).map_err(|e| place.error(e)),
            "tsv" => self.separated(b'\t', out).map_err(|e| place.error(e)),
            _ => Err(place.error("name a file that ends in .xlsx or .csv")),
        }
    }

    fn separated(self, separator: u8, mut out: impl Write) -> csv::Result<()> {
        // Excel reads UTF-8 only after a byte order mark.
        out.write_all("\u{feff}".as_bytes())?;
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(out);
        writer.write_record(self.columns.iter().map(|(name, _)| name))?;
        for row in self.rows {
            writer
                .write_record(row.into_iter().map(|cell| if needs_guard(&cell) { format!("'{cell}") } else { cell }))?;
        }
        Ok(writer.flush()?)
    }

    #[cfg(feature = "xlsx")]
    fn workbook(self, out: impl Write + Send) -> Result<(), XlsxError> {
        let text = Format::new().set_num_format("@").set_text_wrap().set_align(FormatAlign::Top);
        let one_line = Format::new().set_num_format("@");
        let mut book = Workbook::new();
        let sheet = book.add_worksheet_with_constant_memory()?;
        sheet.set_freeze_panes(1, 0)?;
        for (&(name, width), column) in self.columns.iter().zip(0..) {
            sheet.set_column_width(column, width)?.set_column_format(column, &text)?;
            if width == 0 {
                sheet.set_column_hidden(column)?.set_column_format(column, &one_line)?;
            }
            sheet.write_string_with_format(0, column, name, &text.clone().set_bold())?;
        }
        for (cells, row) in self.rows.into_iter().zip(1..) {
            for (cell, column) in cells.iter().zip(0..) {
                let guard = if cell.starts_with('\'') && needs_guard(cell) { "'" } else { "" };
                sheet.write_string_with_format(
                    row,
                    column,
                    format!("{guard}{cell}"),
                    if self.columns[usize::from(column)].1 == 0 { &one_line } else { &text },
                )?;
            }
        }
        book.save_to_writer(out)
    }
}
