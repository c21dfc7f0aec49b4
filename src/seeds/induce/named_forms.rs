//! Gives the seeds' values the forms that the pack's own templates ask for, such as `in` for a city.

use std::collections::BTreeMap;

use super::paradigms::Paradigms;
use super::samples::{CaseForms, ValueKind};
use crate::Str;
use crate::nlg::{Glossary, escape};
use crate::schema::hints::words;
use crate::text;

/// A form of the pack's values of one kind: the words around the name, and the name's case.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Pattern {
    before: String,
    case: usize,
    after: String,
}

/// The named forms of each kind of value, as the pack's services have them.
#[derive(Default)]
pub(super) struct NamedForms {
    patterns: BTreeMap<(ValueKind, Str), Pattern>,
    /// The templates under `forms`, which fit any value.
    general: BTreeMap<(ValueKind, Str), Vec<String>>,
}

impl NamedForms {
    pub fn new(glossary: &Glossary, paradigms: &Paradigms) -> Self {
        let (mut forms, mut local) = (Self::default(), BTreeMap::new());
        let mut votes: BTreeMap<(ValueKind, Str), BTreeMap<Pattern, usize>> = BTreeMap::new();
        for row in glossary.rows.iter().filter(|row| row.key.starts_with("values.") || row.key.contains(".forms.")) {
            let key: Vec<&str> = row.key.split('.').collect();
            let service = row.service.as_deref().unwrap_or_default();
            let Some(kind) = ValueKind::named(service, &words(key[1])) else { continue };
            let value = (service, key[1], row.value());
            match key[..] {
                ["slots", _, "forms", form] => {
                    forms.general.entry((kind, form.into())).or_default().push(row.text.clone())
                }
                ["values", _, "local"] => _ = local.insert(value, &row.text),
                ["values", _, form] if !matches!(form, "say" | "class") && !row.text.contains('{') => {
                    let Some(base) = local.get(&value) else { continue };
                    let (plain, spans) = text::unbracketed(&row.text);
                    let span = spans.first().cloned().unwrap_or(0..plain.len());
                    let cases = paradigms.inflect(kind, base).unwrap_or_else(|| vec![base.as_str().into()]);
                    for (case, _) in cases.iter().enumerate().filter(|(_, text)| **text == plain[span.clone()]) {
                        let pattern =
                            Pattern { before: plain[..span.start].into(), case, after: plain[span.end..].into() };
                        *votes.entry((kind, form.into())).or_default().entry(pattern).or_default() += 1;
                    }
                }
                _ => {}
            }
        }
        // A pattern that few of the pack's values have may depend on the word.
        for (key, patterns) in votes {
            let best = patterns.into_iter().max_by_key(|(_, count)| *count).filter(|(_, count)| *count > 2);
            forms.patterns.extend(best.map(|(pattern, _)| (key, pattern)));
        }
        forms
    }

    /// The forms of the value with these `cases`, as templates.
    pub fn of_value(&self, kind: ValueKind, cases: &CaseForms) -> impl Iterator<Item = (&Str, String)> {
        self.patterns.iter().filter(move |((of, _), _)| *of == kind).filter_map(|((_, form), pattern)| {
            let Pattern { before, case, after } = pattern;
            let name = escape(cases.get(*case)?);
            // Join rules apply only before a placeholder, and the name is literal text here.
            Some((form, format!("{}[{name}]{}", escape(before), escape(after))))
        })
    }

    /// The forms that fit any value of `kind`.
    pub fn of_slot(&self, kind: ValueKind) -> impl Iterator<Item = (&Str, &String)> {
        let own = self.general.iter().filter(move |((of, _), _)| *of == kind);
        own.flat_map(|((_, form), templates)| templates.iter().map(move |template| (form, template)))
    }
}
