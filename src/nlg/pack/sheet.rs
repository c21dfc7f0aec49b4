//! Reads a pack from a spreadsheet, which has one row for each template and placeholders like `{value}`.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::{Pack, PackRow, conditions};
use crate::io::{MAX_DOCUMENT_MB, SheetReader, Source, tidy, unguarded};
use crate::{Error, Result, Str};

/// The cell text for a template that is empty on purpose.
pub(crate) const NOTHING: &str = "{nothing}";

static CELL_PLACEHOLDER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[{｛]\s*([^{}｛｝]*?)\s*[}｝]").expect("the pattern is valid"));

fn from_cell(key: &str, cell: &str) -> String {
    match cell {
        NOTHING => String::new(),
        _ if cell.contains("{{") || cell.contains("{%") || key.starts_with("joins.") => cell.into(),
        _ => CELL_PLACEHOLDER.replace_all(cell, "{{ $1 }}").into(),
    }
}

impl Pack {
    /// Reads a spreadsheet, and adds an error to `problems` for each invalid row.
    pub(super) fn read_sheet(path: &Path, problems: &mut Error) -> Result<Self> {
        let source = Source::read(path, MAX_DOCUMENT_MB)?;
        let names = ["service", "key", "when", "text"].map(String::from);
        let sheet = SheetReader::open(&source, &names)?;
        let columns: Vec<usize> = names.iter().map(|name| sheet.require(name)).collect::<Result<_>>()?;
        let mut pack = Self { inputs: vec![source.fingerprint()], place: source.place.clone(), ..Self::default() };
        sheet.rows(|line, cells| {
            let [service, key, when, text] =
                [0, 1, 2, 3].map(|at| unguarded(cells.get(columns[at]).map_or("", |cell| cell.trim())));
            let (place, key) = (source.place.on(line), tidy(key));
            // Each line of a cell is a separate template.
            let texts: Vec<Str> = text.lines().map(tidy).filter(|text| !text.is_empty()).collect();
            let row = PackRow {
                service: Some(tidy(service)).filter(|service| !service.is_empty() && !key.starts_with("words.")),
                when: when.lines().flat_map(conditions).collect(),
                key,
                place,
                ..PackRow::default()
            };
            match row.key.as_str() {
                "language" => drop(problems.keep(pack.set_language(text, &row.place))),
                "" if texts.is_empty() => {}
                "" => problems.add(
                    row.place.error("this row has no `key`; copy the first three cells of the row that it adds to"),
                ),
                _ if texts.is_empty() => pack.rows.extend(row.is_blank().then_some(row)),
                key => pack.rows.extend(texts.iter().map(|text| PackRow { text: from_cell(key, text), ..row.clone() })),
            }
            Ok(())
        })?;
        if pack.language.is_empty() {
            problems.add(source.place.error(
                "the sheet names no language; add a row with the key `language` and a tag such as `sw` as its text",
            ));
            return Err(std::mem::take(problems));
        }
        Ok(pack)
    }
}
