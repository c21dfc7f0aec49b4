//! The variables of a slot or an intent, and how `${name}` is replaced with them.

use foldhash::HashMap;

use super::lexicon::Lexicon;
use crate::Str;
use crate::nlg::syntax::escape;

/// One template gives at most this many texts.
const MAX_ALTERNATIVES: usize = 32;
/// A variable is cut to this many characters, so that rules cannot make it grow without limit.
pub(super) const MAX_LENGTH: usize = 400;
/// In a variable, these control characters stand for the braces of a placeholder. Any real brace came from a name or a
/// description, and stays text.
const OPEN: &str = "\u{e}";
const CLOSE: &str = "\u{f}";

/// One value of a variable, with the conditions that a template gets by using it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Alternative {
    pub text: String,
    pub when: Vec<Str>,
}

impl From<&str> for Alternative {
    fn from(text: &str) -> Self {
        Self { text: text.into(), when: Vec::new() }
    }
}

/// Variables by name. Each has one or more alternatives.
pub(super) type Variables = HashMap<Str, Vec<Alternative>>;

/// `template` as the text of a variable. Each placeholder becomes one word.
pub(super) fn protect_placeholders(template: &str) -> String {
    template.replace("{{ ", OPEN).replace(" }}", CLOSE).replace("{{", OPEN).replace("}}", CLOSE)
}

/// The text of a variable as a part of a template.
pub(super) fn as_template(text: &str) -> String {
    escape(text).replace(OPEN, "{{ ").replace(CLOSE, " }}")
}

/// The variables that a rule sees: its own captures, and then those of its slot or intent.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub captures: &'a Variables,
    pub variables: &'a Variables,
    pub lexicon: &'a Lexicon,
}

impl<'a> Scope<'a> {
    pub fn get(&self, name: &str) -> &'a [Alternative] {
        self.captures.get(name).or_else(|| self.variables.get(name)).map_or(&[], Vec::as_slice)
    }

    /// The alternatives of `name` or `name.form`. Forms may be chained.
    fn evaluate(&self, expression: &str) -> Vec<Alternative> {
        let mut parts = expression.split('.');
        let values = self.get(parts.next().unwrap_or_default()).to_vec();
        parts.fold(values, |values, form| {
            let inflect = |Alternative { text, when }| {
                self.lexicon
                    .inflect(form, &text)
                    .into_iter()
                    .map(move |text| Alternative { text, when: Vec::clone(&when) })
            };
            values.into_iter().flat_map(inflect).take(MAX_ALTERNATIVES).collect()
        })
    }

    /// Replaces each `${...}` of `template`, and returns a text for each combination of alternatives. There is none if
    /// a variable has no value.
    pub fn expand(&self, template: &Alternative, quote: fn(&str) -> String) -> Vec<Alternative> {
        let (mut texts, mut rest) =
            (vec![Alternative { text: String::new(), when: template.when.clone() }], &*template.text);
        while let Some((before, after)) = rest.split_once("${") {
            let Some((expression, after)) = after.split_once('}') else { return Vec::new() };
            let values = self.evaluate(expression);
            let combinations = texts.iter().flat_map(|start| values.iter().map(move |value| (start, value)));
            let join = |(start, value): (&Alternative, &Alternative)| {
                // An empty variable takes its space with it.
                let before = if value.text.is_empty() { before.strip_suffix(' ').unwrap_or(before) } else { before };
                let mut when = start.when.clone();
                when.extend(value.when.iter().filter(|condition| !start.when.contains(condition)).cloned());
                let has_one_value = when.iter().filter(|condition| condition.starts_with('=')).count() < 2;
                has_one_value.then(|| Alternative { text: [&start.text, before, &quote(&value.text)].concat(), when })
            };
            texts = combinations.filter_map(join).take(MAX_ALTERNATIVES).collect();
            rest = after;
        }
        texts.iter_mut().for_each(|text| text.text.push_str(rest));
        texts
    }
}

/// The names of the forms that `template` uses.
pub(super) fn forms_in(template: &str) -> impl Iterator<Item = &str> {
    template.split("${").skip(1).filter_map(|rest| rest.split('}').next()).flat_map(|inside| inside.split('.').skip(1))
}
