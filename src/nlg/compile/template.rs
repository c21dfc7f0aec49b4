//! Compiled templates. Most are text with simple placeholders, and become a list of pieces. Any other template is
//! rendered by minijinja.

use std::sync::Arc;

use minijinja::Environment;

use super::conditions::Conditions;
use crate::Str;
use crate::schema::{SlotId, SlotSet};

#[derive(Clone, Debug)]
pub(crate) struct Jinja {
    pub environment: Arc<Environment<'static>>,
    /// The placeholders that it uses: the name, the form, and what they stand for.
    pub inputs: Vec<(String, Option<String>, TemplatePiece)>,
}

/// The number of a grammatical form, such as `gen` or `on`.
pub(crate) type FormId = usize;
/// The form of a placeholder that names none.
pub(crate) const PLAIN: FormId = 0;
/// The form of `money` and `dates` that has the short ways in which users type them.
pub(crate) const TYPED: &str = "typed";

#[derive(Clone, Debug, Default)]
pub(crate) struct Template {
    pub when: Conditions,
    pub pieces: Vec<TemplatePiece>,
    /// The slots that it has placeholders for, or that its conditions state.
    pub slots: SlotSet,
    /// Whether it has the value of the slot that it belongs to.
    pub has_value: bool,
    /// Whether it marks its own span with brackets.
    pub has_span: bool,
    pub has_entity: bool,
    /// An id that depends only on the template's key and text.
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
    /// A template under `tasks`, which describes the intent.
    Task(FormId),
    /// The phrases of the slots that the template does not name.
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
    /// The two values of a self-correction.
    Wrong,
    Right,
    Part(ValuePart, FormId),
    Jinja(Box<Jinja>),
}

/// Whose value a placeholder stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Subject {
    /// The slot that the template belongs to.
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
    Date "date" "d" FullDate "full_date" "d" ShortDate "short_date" "d"
    Hour "hour" "t" Hh "hh" "t" Minute "minute" "t" Mm "mm" "t" Hour12 "hour12" "t"
    NextHour "next_hour" "t" NextHour12 "next_hour12" "t" MinutesTo "minutes_to" "t" Period "period" "t"
}
