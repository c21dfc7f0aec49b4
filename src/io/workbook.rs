//! Reads the visible worksheets of an xlsx file, with each cell as the spreadsheet shows it.

use std::fmt::Display;
use std::io::{BufReader, Cursor};

use calamine::{DataRef, Dimensions, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};
use foldhash::{HashMap, HashSet};
use quick_xml::events::{BytesStart, Event};
use ssfmt::ast::{DatePart, FormatPart};
use ssfmt::{FormatOptions, NumberFormat};

use super::source::{Content, MAX_TABLE_MB, RawRow, Source, Visit};
use crate::{Error, Result};

const MAX_COLUMNS: u32 = 1000;

type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

/// A worksheet, with the details that calamine's cell reader does not give. Rows and columns count from zero.
#[derive(Default)]
pub(super) struct Worksheet {
    pub name: String,
    hidden_rows: HashSet<u32>,
    /// In order of their first row.
    merged: Vec<Dimensions>,
    uncalculated: HashSet<(u32, u32)>,
}

fn damaged(source: &Source, cause: impl Display) -> Error {
    source.place.error(format!("{cause}; save it again as an Excel workbook or as CSV"))
}

fn open(source: &Source) -> Result<Xlsx<Cursor<&[u8]>>> {
    Xlsx::new(Cursor::new(&*source.bytes)).map_err(|e| damaged(source, e))
}

/// The worksheets that are not hidden.
pub(super) fn visible_sheets(source: &Source) -> Result<Vec<Worksheet>> {
    let mut archive = Archive::new(Cursor::new(&*source.bytes)).map_err(|e| damaged(source, e))?;
    if archive.decompressed_size().unwrap_or(0) > u128::from(MAX_TABLE_MB << 20) {
        return Err(source.place.error(format!("the workbook unpacks to more than {MAX_TABLE_MB} MB; save it as CSV")));
    }
    let book = open(source)?;
    let mut pairs = |part: &str, element: &str, key: &str, value: &str| {
        let mut pairs = HashMap::default();
        read_xml(source, &mut archive, part, |event| {
            if let Event::Start(tag) = event
                && tag.local_name().as_ref() == element
            {
                pairs.extend(attribute(tag, key).zip(attribute(tag, value)));
            }
        })
        .map(|()| pairs)
    };
    let ids = pairs("workbook.xml", "sheet", "name", "id")?;
    let parts = pairs("workbook.xml.rels", "Relationship", "Id", "Target")?;
    let sheets = book.sheets_metadata().iter();
    sheets
        .filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet)
        .map(|sheet| {
            let part = ids.get(&sheet.name).and_then(|id| parts.get(id));
            let part = part.ok_or_else(|| damaged(source, format!("the sheet `{}` is missing", sheet.name)))?;
            Worksheet::read(source, &mut archive, &sheet.name, part)
        })
        .collect()
}

/// Visits the XML events of the archive's member whose path ends in `part`.
fn read_xml(source: &Source, archive: &mut Archive<'_>, part: &str, mut visit: impl FnMut(&Event<'_>)) -> Result<()> {
    let ending = format!("/{}", part.trim_start_matches(['.', '/'])).to_lowercase();
    let found = (0..archive.len()).find(|&at| {
        let path = archive.by_index(at).ok().and_then(|file| file.enclosed_name());
        path.is_some_and(|path| format!("/{}", path.display()).replace('\\', "/").to_lowercase().ends_with(&ending))
    });
    let at = found.ok_or_else(|| damaged(source, format!("the workbook has no {part}")))?;
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(archive.by_index(at).map_err(|e| damaged(source, e))?));
    xml.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    loop {
        match xml.read_event_into(&mut buffer).map_err(|e| damaged(source, e))? {
            Event::Eof => return Ok(()),
            event => visit(&event),
        }
        buffer.clear();
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
    found.normalized_value(quick_xml::XmlVersion::Implicit1_0).ok().map(Into::into)
}

/// The row and column of a reference such as `B7`.
fn position(reference: &str) -> Option<(u32, u32)> {
    let (letters, row) = reference.split_at(reference.find(|c: char| c.is_ascii_digit()).filter(|&at| at <= 3)?);
    let column = letters.chars().try_fold(0, |sum, letter| Some(sum * 26 + letter.to_digit(36)? - 9))?;
    row.parse::<u32>().ok()?.checked_sub(1).zip(column.checked_sub(1))
}

impl Worksheet {
    fn read(source: &Source, archive: &mut Archive<'_>, name: &str, part: &str) -> Result<Self> {
        let mut sheet = Self { name: name.into(), ..Self::default() };
        let (mut row, mut cell, mut formula, mut in_value) = (0u32, None, None, false);
        read_xml(source, archive, part, |event| match event {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "row" => {
                    row = attribute(tag, "r").and_then(|row| row.parse().ok()).unwrap_or(row.saturating_add(1));
                    if matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true")) {
                        sheet.hidden_rows.insert(row.saturating_sub(1));
                    }
                }
                "c" => cell = Some(tag.to_owned()),
                "f" => {
                    // A formula that gives text can have a valid empty result.
                    let cell = cell.take().filter(|cell| attribute(cell, "t").is_none_or(|kind| kind == "n"));
                    formula = cell.and_then(|cell| position(&attribute(&cell, "r")?));
                }
                "v" => in_value = true,
                "mergeCell" => sheet.merged.extend(attribute(tag, "ref").and_then(|range| {
                    let (start, end) = range.split_once(':')?;
                    Some(Dimensions::new(position(start)?, position(end)?))
                })),
                _ => {}
            },
            Event::Text(_) if in_value => formula = None,
            Event::End(tag) if tag.local_name().as_ref() == "c" => {
                sheet.uncalculated.extend(formula.take());
                (cell, in_value) = (None, false);
            }
            _ => {}
        })?;
        sheet.merged.sort_by_key(|range| range.start);
        Ok(sheet)
    }

    /// Visits the rows. A merged cell fills all its rows, and below the line `header` also all its columns.
    pub fn scan(&self, source: &Source, header: usize, visit: &mut Visit<'_>) -> Result<()> {
        let mut book = open(source)?;
        let mut reader = book.worksheet_cells_reader(&self.name).map_err(|e| damaged(source, e))?;
        let parse = |style: &calamine::Style| NumberFormat::parse(&style.number_format.as_ref()?.format_code).ok();
        let formats: Vec<Option<NumberFormat>> = reader.styles().iter().map(parse).collect();
        let (mut row, mut cells) = (0, Vec::<Shown>::new());
        let (mut ahead, mut active) = (self.merged.iter().peekable(), Vec::<(&Dimensions, Shown)>::new());
        loop {
            let cell = reader.next_cell_with_style_id().map_err(|e| damaged(source, e))?;
            if cell.as_ref().is_none_or(|(cell, _)| cell.get_position().0 != row) {
                let line = row as usize + 1;
                while let Some(range) = ahead.next_if(|range| range.start.0 <= row) {
                    let first = cells.get(range.start.1 as usize).filter(|cell| !cell.0.is_empty());
                    active.extend(first.filter(|_| range.start.0 == row).map(|cell| (range, cell.clone())));
                }
                active.retain(|(range, _)| range.end.0 >= row);
                let own = cells.iter().filter(|cell| !cell.0.trim().is_empty()).count();
                let heading = own == 1 && matches!(active[..], [(range, _)] if range.end.1 > range.start.1);
                for (range, value) in active.iter().filter(|_| own > 0) {
                    let last = if line > header && !heading { range.end.1 } else { range.start.1 };
                    (range.start.1..=last.min(MAX_COLUMNS)).for_each(|at| set(&mut cells, at, value.clone()));
                }
                let (texts, contents): (Vec<&str>, Vec<Content>) =
                    cells.iter().map(|(text, content)| (text.as_str(), *content)).unzip();
                let hidden = self.hidden_rows.contains(&row);
                if !visit(&RawRow { line, cells: &texts, contents: &contents, hidden, heading, text: "" })? {
                    return Ok(());
                }
                cells.clear();
            }
            let Some((cell, style)) = cell else { return Ok(()) };
            row = cell.get_position().0;
            let value = match self.uncalculated.contains(&cell.get_position()) {
                true => (String::new(), Content::Uncalculated),
                false => shown(cell.get_value(), formats.get(style).and_then(Option::as_ref)),
            };
            set(&mut cells, cell.get_position().1, value);
        }
    }
}

type Shown = (String, Content);

fn set(cells: &mut Vec<Shown>, column: u32, value: Shown) {
    if column < MAX_COLUMNS {
        cells.resize(cells.len().max(column as usize + 1), Shown::default());
        cells[column as usize] = value;
    }
}

fn shown(cell: &DataRef<'_>, format: Option<&NumberFormat>) -> Shown {
    let text = match cell {
        DataRef::Int(number) => return (shown_number(*number as f64, format), Content::Number),
        DataRef::Float(number) => return (shown_number(*number, format), Content::Number),
        DataRef::Bool(yes) => if *yes { "True" } else { "False" }.into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::DateTime(moment) => shown_moment(moment, format),
        DataRef::Error(_) | DataRef::Empty => String::new(),
    };
    (text, Content::Text)
}

/// A number with the rounding, leading zeros and unit of its format. It has a plain minus sign and no
/// grouping, so that it is not ambiguous.
fn shown_number(number: f64, format: Option<&NumberFormat>) -> String {
    // A spreadsheet keeps 15 digits, which hides the noise of binary fractions.
    let number: f64 = format!("{number:.14e}").parse().unwrap_or(number);
    let Some(format) = format.filter(|format| shows_plain_digits(format)) else { return number.to_string() };
    let text = format.format(number.abs(), &FormatOptions::default());
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return number.to_string();
    }
    let sign = if number < 0.0 && text.contains(|c| matches!(c, '1'..='9')) { "-" } else { "" };
    format!("{sign}{}", text.replace(',', "").trim())
}

/// False for a format that shows an exponent, a fraction or a count of thousands, and for `General`.
fn shows_plain_digits(format: &NumberFormat) -> bool {
    let parts = format.sections().first().map_or(&[][..], |section| &section.parts);
    let is_digit = |part: &FormatPart| matches!(part, FormatPart::Digit(_));
    let rescales = |(at, part): (usize, &FormatPart)| match part {
        FormatPart::ThousandsSeparator => !parts.get(at + 1).is_some_and(is_digit),
        _ => matches!(part, FormatPart::Scientific { .. } | FormatPart::Fraction { .. }),
    };
    let has_digits = parts.iter().any(is_digit) || parts.len() > 1 && parts.contains(&FormatPart::GeneralNumber);
    has_digits && !parts.iter().enumerate().any(rescales)
}

/// The date, the time or both, whichever the format shows, in their canonical spelling.
fn shown_moment(moment: &ExcelDateTime, format: Option<&NumberFormat>) -> String {
    let parts = format.and_then(|format| format.sections().first()).map_or(&[][..], |section| &section.parts);
    let shows = |any: &[DatePart]| any.iter().any(|part| parts.contains(&FormatPart::DatePart(*part)));
    let (shows_day, shows_hour) = (shows(&[DatePart::Day, DatePart::Day2]), shows(&[DatePart::Hour, DatePart::Hour2]));
    if moment.is_duration() || moment.as_f64() < 2.0 {
        let minutes = (moment.as_f64() * 1440.0).round() as i64;
        return format!("{:02}:{:02}", minutes / 60, minutes % 60);
    }
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    let (date, time) = (format!("{year:04}-{month:02}-{day:02}"), format!("{hour:02}:{minute:02}"));
    match (shows_day, shows_hour) {
        (false, true) => time,
        (true, false) => date,
        _ if (hour, minute) == (0, 0) => date,
        _ => format!("{date} {time}"),
    }
}
