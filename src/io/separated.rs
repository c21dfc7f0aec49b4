//! Reads the rows of a CSV file, and finds quotes that were left open.

use super::source::{RawRow, Source, Visit};
use crate::Result;

pub(super) fn scan(source: &Source, separator: u8, visit: &mut Visit<'_>) -> Result<()> {
    let text = source.text()?;
    let bytes = text.as_bytes();
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(bytes);
    let (mut record, mut counted, mut line) = (csv::StringRecord::new(), 0, 1);
    while reader.read_record(&mut record).map_err(|e| source.place.error(e))? {
        // The reader's position is before any empty lines, and its line count ignores a lone carriage return.
        let from = record.position().map_or(counted, |at| at.byte() as usize);
        let start = from + bytes[from..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
        line += (counted..start)
            .filter(|&at| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n')))
            .count();
        counted = start;
        let text = text.get(start..reader.position().byte() as usize).unwrap_or_default();
        if !visit(&RawRow { line, cells: &record.iter().collect::<Vec<_>>(), text, ..RawRow::default() })? {
            break;
        }
    }
    Ok(())
}

/// Whether a cell of `row` begins with a quote that is never closed, or that only a quote in the middle
/// of a later line closes. The `csv` crate accepts both, and puts all the text in between into one cell.
pub(super) fn has_open_quote(row: &str, separator: u8) -> bool {
    if !row.contains('"') {
        return false;
    }
    let mut bytes = row.bytes().peekable();
    loop {
        if bytes.next_if_eq(&b'"').is_some() {
            let mut multiline = false;
            loop {
                match bytes.next() {
                    None => return true,
                    Some(b'"') if bytes.next_if_eq(&b'"').is_none() => break,
                    Some(byte) => multiline |= matches!(byte, b'\r' | b'\n'),
                }
            }
            while bytes.next_if_eq(&b' ').is_some() {}
            if multiline && bytes.peek().is_some_and(|byte| ![separator, b'\r', b'\n'].contains(byte)) {
                return true;
            }
        }
        if !bytes.any(|byte| byte == separator) {
            return false;
        }
    }
}

/// Whether `row` has several lines that would each be a whole row of `columns` cells. Two extra quotes cause this.
pub(super) fn holds_several_rows(row: &str, separator: u8, columns: usize) -> bool {
    let mut lines = row.split(['\r', '\n']).filter(|line| !line.is_empty());
    let is_whole = |line: &str| line.split(char::from(separator)).count() == columns;
    columns > 2 && row.contains('"') && lines.clone().nth(1).is_some() && lines.all(is_whole)
}
