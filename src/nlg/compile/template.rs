//! Wordings, compiled. Nearly all are text with plain placeholders, which become a list of pieces;
//! any other goes to minijinja.

use std::sync::Arc;

use minijinja::Environment;

use super::conditions::Conditions;
use crate::Str;
use crate::schema::hints::short_name;
use crate::schema::{Service, SlotId, SlotSet};

#[derive(Clone, Debug)]
pub(crate) struct Jinja {
    pub environment: Arc<Environment<'static>>,
    /// The placeholders that it uses: the name, the form, and what they stand for.
    pub inputs: Vec<(String, Option<String>, TemplatePiece)>,
}

/// The number of a form's name, such as `gen` or `on`.
pub(crate) type FormId = usize;
/// The form of a placeholder that names none.
pub(crate) const PLAIN: FormId = 0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Template {
    pub when: Conditions,
    pub pieces: Vec<TemplatePiece>,
    /// The slots that it names, or states by a condition.
    pub slots: SlotSet,
    /// Whether it has the value of the slot that it belongs to.
    pub has_value: bool,
    /// Whether it marks its own span with brackets.
    pub has_span: bool,
    pub has_entity: bool,
    /// A name that stays the same as long as its key and text do.
    pub id: Str,
    pub place: crate::Place,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TemplatePiece {
    Text(Str),
    /// The brackets around the span in a form.
    Open,
    Close,
    Value(Subject, FormId),
    /// A word of the pack, which may agree with a subject.
    Word(usize, Option<Subject>),
    /// What the intent does.
    Task(FormId),
    /// The phrases of the slots that are left.
    Details,
    /// Those slots as "label: value".
    List,
    /// A sentence for each of them.
    Sentences,
    /// Their labels.
    Labels,
    /// The values of a choice.
    Options(FormId),
    Label(FormId),
    Phrase,
    /// Why a request is refused.
    Reason,
    /// The two halves of a correction.
    Wrong,
    Right,
    Part(ValuePart, FormId),
    Jinja(Box<Jinja>),
}

/// Whose value a placeholder stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Subject {
    /// The slot that the wording belongs to.
    Own,
    Slot(SlotId),
    /// The slot that names the entity.
    Entity,
    Count,
}

macro_rules! parts {
    ($($part:ident $name:literal $kinds:literal)*) => {
        /// A part of a number, date or time.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) enum ValuePart { $($part),* }

        /// Each part, its name, and the first letters of the sections in which it exists.
        pub(super) const PARTS: &[(ValuePart, &str, &str)] = &[$((ValuePart::$part, $name, $kinds)),*];
    };
}

parts! {
    Itself "n" "ndtm" Digits "digits" "nm" Ungrouped "ungrouped" "nm" Thousands "thousands" "nm" Millions "millions" "nm"
    Whole "whole" "nm" Cents "cents" "nm"
    Day "day" "d" MonthNumber "month_number" "d" Year "year" "d" Month "month" "d" Weekday "weekday" "d"
    Date "date" "d" FullDate "full_date" "d"
    Hour "hour" "t" Hh "hh" "t" Minute "minute" "t" Mm "mm" "t" Hour12 "hour12" "t"
    NextHour "next_hour" "t" NextHour12 "next_hour12" "t" MinutesTo "minutes_to" "t" Period "period" "t"
}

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
    Hole(Placeholder<'a>),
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

/// Cuts a template into text and placeholders. Returns `None` if it has any other Jinja.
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
        tokens
            .push(literal.map(TemplateToken::Literal).or_else(|| Placeholder::parse(inside).map(TemplateToken::Hole))?);
        text = after;
    }
}

/// A template that says `text` and nothing else.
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

/// A slot's name as a placeholder has it.
pub(crate) fn placeholder_name(service: &Service, slot: SlotId) -> String {
    short_name(&service.name, &service.slots[slot].name).replace(|c: char| !c.is_alphanumeric(), "_")
}
