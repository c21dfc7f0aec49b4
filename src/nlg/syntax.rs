//! The syntax of templates: text with placeholders such as `{{ value.gen }}`.

use crate::schema::hints::short_name;
use crate::schema::{Service, SlotId};

/// A placeholder as written: `name`, `name.form` or `name(argument)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placeholder<'a> {
    pub name: &'a str,
    pub form: Option<&'a str>,
    pub argument: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TemplateToken<'a> {
    Text(&'a str),
    /// Text from a string literal, in which brackets mean nothing.
    Literal(&'a str),
    Placeholder(Placeholder<'a>),
}

impl<'a> Placeholder<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let is_name = |name: &str| {
            name.starts_with(|c: char| !c.is_numeric()) && name.chars().all(|c| c.is_alphanumeric() || c == '_')
        };
        let text = text.trim();
        let (head, argument) = match text.strip_suffix(')').and_then(|call| call.split_once('(')) {
            Some((head, argument)) => (head.trim(), Some(argument.trim())),
            None => (text, None),
        };
        // `slots.count` names a slot whose own name is taken.
        let cut = head.strip_prefix("slots.").map_or(0, |_| "slots.".len());
        let (name, form) =
            head[cut..].find('.').map_or((head, None), |dot| (&head[..cut + dot], Some(&head[cut + dot + 1..])));
        (is_name(&name[cut..]) && form.is_none_or(is_name) && argument.is_none_or(is_name)).then_some(Self {
            name,
            form,
            argument,
        })
    }
}

impl std::fmt::Display for Placeholder<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)?;
        self.form.map_or(Ok(()), |form| write!(f, ".{form}"))?;
        self.argument.map_or(Ok(()), |argument| write!(f, "({argument})"))
    }
}

/// Splits a template into text and placeholders. Returns `None` if it uses other Jinja syntax.
pub(crate) fn template_tokens(mut text: &str) -> Option<Vec<TemplateToken<'_>>> {
    let mut tokens = Vec::new();
    loop {
        let (before, rest) = text.split_once("{{").map_or((text, None), |(before, rest)| (before, Some(rest)));
        if before.contains("{%") || before.contains("{#") {
            return None;
        }
        tokens.extend((!before.is_empty()).then_some(TemplateToken::Text(before)));
        let Some(rest) = rest else { return Some(tokens) };
        let (inside, after) = rest.split_once("}}")?;
        let literal = inside
            .trim()
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .filter(|text| !text.contains(['"', '\\']));
        tokens.push(
            literal
                .map(TemplateToken::Literal)
                .or_else(|| Placeholder::parse(inside).map(TemplateToken::Placeholder))?,
        );
        text = after;
    }
}

/// Escapes `text`, so that it is literal text in a template.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '{' | '}' | '[' | ']' => escaped.extend(["{{ \"", c.encode_utf8(&mut [0; 4]), "\" }}"]),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// The name of the placeholder for a slot.
pub(crate) fn placeholder_name(service: &Service, slot: SlotId) -> String {
    short_name(&service.name, &service.slots[slot].name).replace(|c: char| !c.is_alphanumeric(), "_")
}
