//! The words in which a pack gives the reasons for refusals.

use super::compiled_pack::CompiledPack;
use super::template::{Template, TemplatePiece};

impl CompiledPack {
    /// For each template of the reason of `rule`, the texts between its placeholders.
    pub(crate) fn reason_texts(&self, service: usize, rule: &str) -> Vec<Vec<&str>> {
        self.services[service].reasons.get(rule).into_iter().flatten().map(texts).collect()
    }
}

fn texts(template: &Template) -> Vec<&str> {
    let texts = template.pieces.iter().filter_map(|piece| match piece {
        TemplatePiece::Text(text) => Some(text.trim()),
        _ => None,
    });
    texts.filter(|text| text.contains(char::is_alphanumeric)).collect()
}
