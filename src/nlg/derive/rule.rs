//! One rule under `derive.slots` or `derive.intents`.

use regex::Regex;

use super::lexicon::{Lexicon, entries, text};
use super::pattern::{Pattern, Tests, regex};
use super::variables::{Alternative, MAX_LENGTH, Scope, Variables, as_template, forms_in, protect_placeholders};
use crate::error::suggest;
use crate::io::yaml::Node;
use crate::nlg::pack::{PackRow, flatten};
use crate::{Place, Result, Str};

const KEYS: [&str; 10] = ["match", "unless", "every", "with", "set", "change", "edit", "role", "adds", "say"];

/// A variable and the templates of its alternatives.
struct Assignment {
    name: Str,
    templates: Vec<Alternative>,
    /// Whether it replaces a value that the variable has.
    replaces: bool,
}

#[derive(Default)]
pub(super) struct Rule {
    matches: Tests,
    unless: Tests,
    every: Tests,
    /// The patterns that another slot of the same intent must match.
    with: Tests,
    assignments: Vec<Assignment>,
    /// Replacements to make in variables.
    edits: Vec<(Str, Regex, String)>,
    /// Whether the rule assigns a role, such as "origin". A slot has at most one role, and two slots that are used
    /// together never get the same one.
    pub role: bool,
    /// Whether its templates are added to those of earlier rules. Otherwise it only fills keys that have none.
    pub adds: bool,
    pub say: Vec<PackRow>,
}

impl Rule {
    /// Reads a rule. `fragments` are the `patterns` of its file.
    pub fn read(node: &Node, file: &Place, fragments: &[(&str, &Node)], lexicon: &Lexicon) -> Result<Self> {
        let tests = |node: &Node| {
            let test = |(name, node): (&str, &Node)| match Pattern::read(node, fragments, lexicon) {
                Ok(pattern) => Ok((name.into(), pattern)),
                Err(why) => Err(file.on(node.line()).error(why)),
            };
            entries(node).map(test).collect::<Result<_>>().map(Tests)
        };
        let rows = |node: &Node| {
            let mut rows = Vec::new();
            flatten(
                node,
                &mut Vec::new(),
                false,
                &mut PackRow { place: file.clone(), ..PackRow::default() },
                &mut rows,
            );
            for row in &rows {
                if let Some(form) = forms_in(&row.text).find(|&form| lexicon.form_names().all(|known| known != form)) {
                    return Err(row
                        .place
                        .error(format!("there is no form `{form}`; {}", suggest(form, lexicon.form_names()))));
                }
            }
            Ok(rows)
        };
        let mut rule = Self::default();
        for (key, node) in entries(node) {
            match key {
                "match" => rule.matches = tests(node)?,
                "unless" => rule.unless = tests(node)?,
                "every" => rule.every = tests(node)?,
                "with" => rule.with = tests(node)?,
                "set" | "change" => {
                    for (name, value) in entries(node) {
                        // A single text keeps the spaces at its ends.
                        let template = |row: PackRow| Alternative {
                            text: protect_placeholders(if let Node::Text(scalar) = value {
                                &scalar.text
                            } else {
                                &row.text
                            }),
                            when: row.when,
                        };
                        let templates = rows(value)?.into_iter().map(template).collect();
                        rule.assignments.push(Assignment { name: name.into(), templates, replaces: key == "change" });
                    }
                }
                "edit" => {
                    for (name, edits) in entries(node) {
                        for (source, replacement) in entries(edits) {
                            let pattern =
                                regex(source, fragments).map_err(|why| file.on(replacement.line()).error(why))?;
                            rule.edits.push((name.into(), pattern, text(replacement).into()));
                        }
                    }
                }
                "role" => rule.role = true,
                "adds" => rule.adds = true,
                "say" => rule.say = rows(node)?,
                _ => return Err(file.on(node.line()).error(format!("a rule has no `{key}`; {}", suggest(key, KEYS)))),
            }
        }
        Ok(rule)
    }

    /// What the rule's patterns capture, if it applies. `others` are the variables of the slots that `with` looks at.
    pub fn captures<'a>(
        &self,
        variables: &Variables,
        mut others: impl Iterator<Item = &'a Variables>,
        lexicon: &Lexicon,
    ) -> Option<Variables> {
        let mut captures = self.matches.captures(variables, lexicon)?;
        let scope = Scope { captures: &captures, variables, lexicon };
        if self.unless.any(&scope) || !self.every.every(&scope) {
            return None;
        }
        if !self.with.0.is_empty() {
            captures.extend(others.find_map(|other| self.with.captures(other, lexicon))?);
        }
        Some(captures)
    }

    /// Sets, changes and edits `variables`.
    pub fn assign(&self, captures: &Variables, variables: &mut Variables, lexicon: &Lexicon) {
        let limit = |text: &str| text.chars().take(MAX_LENGTH).collect::<String>();
        for Assignment { name, templates, replaces } in &self.assignments {
            if *replaces || !variables.contains_key(name) {
                let scope = Scope { captures, variables, lexicon };
                let mut values: Vec<Alternative> = Vec::new();
                for template in templates {
                    for mut value in scope.expand(template, str::to_owned) {
                        // An empty variable at the start leaves a space.
                        value.text =
                            limit(if template.text.starts_with(' ') { &value.text } else { value.text.trim_start() });
                        values.extend((!values.contains(&value)).then_some(value));
                    }
                }
                // An empty list removes the variable. A template whose variables are missing changes nothing.
                if templates.is_empty() {
                    variables.remove(name);
                } else if !values.is_empty() {
                    variables.insert(name.clone(), values);
                }
            }
        }
        for (name, pattern, replacement) in &self.edits {
            for value in variables.get_mut(name).into_iter().flatten() {
                value.text = limit(pattern.replace_all(&value.text, replacement).trim());
            }
        }
    }
}

/// The rows that `row` of a rule's `say` gives.
pub(super) fn fill<'a>(row: &'a PackRow, scope: &Scope<'_>) -> impl Iterator<Item = PackRow> + use<'a> {
    let template = Alternative { text: row.text.clone(), when: row.when.clone() };
    scope.expand(&template, as_template).into_iter().map(|Alternative { text, when }| PackRow {
        key: row.key.clone(),
        when,
        text: text.trim().into(),
        place: row.place.clone(),
        ..PackRow::default()
    })
}
