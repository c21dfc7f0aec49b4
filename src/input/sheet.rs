//! Spreadsheets, as CSV or xlsx: finds the header, and hands over the rows below it.

use calamine::{DataRef, Reader, Xlsx};

use super::{MAX_TABLE_MB, Source, fold};
use crate::Result;

/// How far down the header may stand.
const HEADER_ROWS: usize = 50;
const MAX_COLUMNS: usize = 1000;

type Visit<'a> = dyn FnMut(usize, &[&str]) -> Result<bool> + 'a;

/// One way to cut a file into cells.
#[derive(Clone)]
enum Layout {
    Separated(u8),
    Worksheet(String),
}

/// A sheet whose header has been found.
pub(crate) struct Sheet<'a> {
    source: &'a Source,
    layout: Layout,
    /// The line of the header.
    pub line: usize,
    /// The header's cells.
    pub header: Vec<String>,
}

impl<'a> Sheet<'a> {
    /// Takes as the header the first row, under any separator or in any worksheet, with the most
    /// of the `wanted` names. So titles and empty rows above it do no harm.
    pub fn open(source: &'a Source, wanted: &[String]) -> Result<Self> {
        let layouts: Vec<Layout> = match source.extension().as_str() {
            "xlsx" | "xlsm" => workbook(source)?.sheet_names().into_iter().map(Layout::Worksheet).collect(),
            _ => b",;\t|".iter().copied().map(Layout::Separated).collect(),
        };
        let folded: Vec<String> = wanted.iter().map(|name| fold(name)).collect();
        let mut best: Option<((usize, usize), Self)> = None;
        for layout in layouts {
            let mut left = HEADER_ROWS;
            scan(source, &layout, &mut |line, cells| {
                let names: Vec<String> = cells.iter().map(|cell| fold(cell)).collect();
                let score = (folded.iter().filter(|name| names.contains(name)).count(), cells.len());
                let better =
                    |(old, sheet): &((usize, usize), Self)| score.0 > old.0 || (line == sheet.line && score > *old);
                if score.0 > 0 && best.as_ref().is_none_or(better) {
                    let header = cells.iter().map(|&cell| cell.into()).collect();
                    best = Some((score, Self { source, layout: layout.clone(), line, header }));
                }
                left -= 1;
                Ok(left > 0)
            })?;
        }
        let message = || format!("found no header; add a row that names the columns: {}", wanted.join(", "));
        best.map(|(_, sheet)| sheet).ok_or_else(|| source.place.error(message()))
    }

    /// The position of the column called any of `names`.
    pub fn column(&self, names: &[String]) -> Result<Option<usize>> {
        for name in names {
            let folded = fold(name);
            let mut found = (0..self.header.len()).filter(|&at| fold(&self.header[at]) == folded);
            match (found.next(), found.next()) {
                (None, _) => {}
                (at, None) => return Ok(at),
                _ => {
                    return Err(self
                        .source
                        .place
                        .on(self.line)
                        .error(format!("two columns are called `{name}`; rename one")));
                }
            }
        }
        Ok(None)
    }

    /// The position of a column that the sheet must have.
    pub fn require(&self, name: &str) -> Result<usize> {
        let missing = || self.source.place.on(self.line).error(format!("there is no column `{name}`; put it back"));
        self.column(&[name.into()])?.ok_or_else(missing)
    }

    /// Calls `visit` with the line and cells of each row below the header that is not empty.
    pub fn rows(&self, mut visit: impl FnMut(usize, &[&str]) -> Result<()>) -> Result<()> {
        let separated = matches!(self.layout, Layout::Separated(_));
        scan(self.source, &self.layout, &mut |line, cells| {
            if line <= self.line || cells.iter().eq(&self.header) {
                return Ok(true);
            }
            if separated && cells.iter().skip(self.header.len()).any(|cell| !cell.trim().is_empty()) {
                let message =
                    "this row has more cells than the header; put quotes around a cell that holds the separator";
                return Err(self.source.place.on(line).error(message));
            }
            visit(line, cells).map(|()| true)
        })
    }
}

fn workbook(source: &Source) -> Result<Xlsx<std::io::Cursor<&[u8]>>> {
    let refuse = |cause: &dyn std::fmt::Display| {
        source.place.error(format!("{cause}; save it again as an Excel workbook or as CSV"))
    };
    let archive = zip::ZipArchive::new(std::io::Cursor::new(&*source.bytes)).map_err(|e| refuse(&e))?;
    if archive.decompressed_size().unwrap_or(0) > u128::from(MAX_TABLE_MB << 20) {
        return Err(source.place.error(format!("the workbook unpacks to more than {MAX_TABLE_MB} MB; save it as CSV")));
    }
    Xlsx::new(std::io::Cursor::new(&*source.bytes)).map_err(|e| refuse(&e))
}

/// Visits the rows that are not empty, until `visit` returns false.
fn scan(source: &Source, layout: &Layout, visit: &mut Visit<'_>) -> Result<()> {
    let mut row =
        |line: usize, cells: &[&str]| Ok(cells.iter().all(|cell| cell.trim().is_empty()) || visit(line, cells)?);
    match layout {
        Layout::Separated(separator) => scan_text(source, *separator, &mut row),
        Layout::Worksheet(name) => scan_worksheet(source, name, &mut row),
    }
}

fn scan_text(source: &Source, separator: u8, visit: &mut Visit<'_>) -> Result<()> {
    let text = source.text()?;
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut record, mut counted, mut line) = (csv::StringRecord::new(), 0, 1);
    let bytes = text.as_bytes();
    while reader.read_record(&mut record).map_err(|e| source.place.error(e))? {
        // The reader's own position lies before any empty lines, and knows no lone carriage return.
        let from = record.position().map_or(counted, |at| at.byte() as usize);
        let start = from + bytes[from..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
        line += (counted..start)
            .filter(|&at| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n')))
            .count();
        counted = start;
        if !visit(line, &record.iter().collect::<Vec<_>>())? {
            break;
        }
    }
    Ok(())
}

fn scan_worksheet(source: &Source, name: &str, visit: &mut Visit<'_>) -> Result<()> {
    let mut book = workbook(source)?;
    let mut reader = match book.worksheet_cells_reader(name) {
        Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(()),
        other => other.map_err(|e| source.place.error(e))?,
    };
    let (mut line, mut cells) = (0, Vec::<String>::new());
    loop {
        let cell = reader.next_cell().map_err(|e| source.place.on(line).error(e))?;
        let position = cell.as_ref().map(|cell| cell.get_position());
        if position.is_none_or(|(row, _)| row as usize + 1 != line) {
            if !visit(line, &cells.iter().map(String::as_str).collect::<Vec<_>>())? {
                return Ok(());
            }
            cells.clear();
        }
        let Some((cell, (row, column))) = cell.zip(position) else { return Ok(()) };
        line = row as usize + 1;
        if (column as usize) < MAX_COLUMNS {
            cells.resize(cells.len().max(column as usize + 1), String::new());
            cells[column as usize] = cell_text(cell.get_value());
        }
    }
}

fn cell_text(cell: &DataRef<'_>) -> String {
    match cell {
        DataRef::Int(number) => number.to_string(),
        // A spreadsheet shows 15 digits, which hides the noise of binary fractions.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::Bool(yes) => if *yes { "True" } else { "False" }.into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::DateTime(moment) if moment.is_duration() || moment.as_f64() < 2.0 => {
            let minutes = (moment.as_f64() * 1440.0).round() as i64;
            format!("{:02}:{:02}", minutes / 60, minutes % 60)
        }
        DataRef::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (year, month, day, 0, 0, ..) => format!("{year:04}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}"),
        },
        DataRef::Error(_) | DataRef::Empty => String::new(),
    }
}
