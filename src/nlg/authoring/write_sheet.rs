//! Writes a pack as a spreadsheet, with help text and an English example in each row.

use std::path::Path;

use super::help::row_help;
use crate::Result;
use crate::io::SheetWriter;
use crate::nlg::affixes::Affixes;
use crate::nlg::default_language;
use crate::nlg::pack::{NOTHING, Pack};
use crate::nlg::syntax::{TemplateToken, template_tokens};
use crate::schema::Schema;

const COLUMNS: &[(&str, u16)] =
    &[("service", 12), ("key", 28), ("when", 14), ("meaning", 50), ("english", 45), ("text", 60)];

fn to_cell(template: &str) -> String {
    let piece = |token: TemplateToken<'_>| match token {
        TemplateToken::Text(text) => (!text.contains(['{', '}', '｛', '｝'])).then(|| text.to_owned()),
        TemplateToken::Placeholder(placeholder) => Some(format!("{{{placeholder}}}")),
        TemplateToken::Literal(_) => None,
    };
    template_tokens(template)
        .and_then(|tokens| tokens.into_iter().map(piece).collect())
        .unwrap_or_else(|| template.into())
}

impl Pack {
    /// The pack as a spreadsheet, in the format that the name of `path` asks for.
    pub fn to_sheet(&self, schema: &Schema, path: &Path) -> Result<Vec<u8>> {
        let language = ["", "language", "", "The tag of the language.", default_language(), &self.language];
        let rows = self.rows.iter().zip(row_help(self, &self.rows, schema)?).map(|(row, help)| {
            let text = match row.text.as_str() {
                "" if !row.is_blank() => NOTHING.into(),
                text if Affixes::has_key(&row.key) => text.into(),
                text => to_cell(text),
            };
            let service = row.service.as_deref().unwrap_or_default().into();
            vec![
                service,
                row.key.to_string(),
                row.condition_lines().join("\n"),
                help.meaning + &help.advice,
                to_cell(&help.example),
                text,
            ]
        });
        SheetWriter { columns: COLUMNS, rows: [language.map(String::from).to_vec()].into_iter().chain(rows).collect() }
            .bytes(path)
    }
}
