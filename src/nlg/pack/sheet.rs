//! A pack as a spreadsheet: one row for each phrase, with placeholders like `{value}`.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::help::row_help;
use super::{Pack, PackRow, conditions};
use crate::io::{MAX_DOCUMENT_MB, SheetReader, SheetWriter, Source, tidy, unguarded};
use crate::nlg::compile::{TemplateToken, template_tokens};
use crate::nlg::default_language;
use crate::schema::Schema;
use crate::{Error, Result, Str};

const COLUMNS: &[(&str, u16)] =
    &[("service", 12), ("key", 28), ("when", 14), ("meaning", 50), ("english", 45), ("text", 60)];
/// A wording that is empty on purpose.
const NOTHING: &str = "{nothing}";

static HOLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[{｛]\s*([^{}｛｝]*?)\s*[}｝]").expect("the pattern is valid"));

fn to_cell(template: &str) -> String {
    let piece = |token: TemplateToken<'_>| match token {
        TemplateToken::Text(text) => (!text.contains(['{', '}', '｛', '｝'])).then(|| text.to_owned()),
        TemplateToken::Hole(hole) => Some(format!("{{{hole}}}")),
        TemplateToken::Literal(_) => None,
    };
    template_tokens(template)
        .and_then(|tokens| tokens.into_iter().map(piece).collect())
        .unwrap_or_else(|| template.into())
}

fn from_cell(key: &str, cell: &str) -> String {
    match cell {
        NOTHING => String::new(),
        _ if cell.contains("{{") || cell.contains("{%") || key.starts_with("joins.") => cell.into(),
        _ => HOLE.replace_all(cell, "{{ $1 }}").into(),
    }
}

impl Pack {
    /// The pack as a spreadsheet, in the format that the name of `path` asks for.
    pub fn to_sheet(&self, schema: &Schema, path: &Path) -> Result<Vec<u8>> {
        let language = ["", "language", "", "The tag of the language.", default_language(), &self.language];
        let rows = self.rows.iter().zip(row_help(&self.rows, schema)?).map(|(row, advice)| {
            let text = match row.text.as_str() {
                "" if !row.is_blank() => NOTHING.into(),
                text if row.key.starts_with("joins.") => text.into(),
                text => to_cell(text),
            };
            let service = row.service.as_deref().unwrap_or_default().into();
            vec![
                service,
                row.key.to_string(),
                row.condition_lines().join("\n"),
                advice.meaning,
                to_cell(&advice.example),
                text,
            ]
        });
        SheetWriter { columns: COLUMNS, rows: [language.map(String::from).to_vec()].into_iter().chain(rows).collect() }
            .bytes(path)
    }

    /// Reads a spreadsheet, and adds to `problems` the rows that it cannot.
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
            // A line break in a cell begins another wording.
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
