//! Derives templates for a service from its names, descriptions and types, by the rules under a pack's `derive` key.

use std::collections::BTreeMap;
use std::sync::Arc;

use regex::Regex;

use crate::io::yaml::Node;
use crate::nlg::pack::{PackRow, flatten};
use crate::nlg::syntax::{escape, placeholder_name};
use crate::schema::hints::words;
use crate::schema::{Compare, Intent, IntentKind, Service, Slot, ValueSource};
use crate::{Place, Result, Str};

/// How many of a slot's values a rule sees.
const VALUES_SEEN: usize = 24;
/// A description is cut to this many characters, and an edit may not make one longer than twice that.
const MAX_DESCRIPTION: usize = 200;

/// The variables of one slot or intent, by name.
type Vars = BTreeMap<String, String>;

#[derive(Default)]
struct DeriveRule {
    /// Patterns that variables must match, and must not.
    matches: Vec<(String, Regex)>,
    unless: Vec<(String, Regex)>,
    /// Variables to set, unless they have a value already.
    set: Vec<(String, String)>,
    /// Replacements to make in variables.
    edit: Vec<(String, Regex, String)>,
    /// Whether the rule assigns a role, such as "origin". A slot has at most one role, and two slots that are used
    /// together never get the same one.
    role: bool,
    /// Whether its templates are added to those of earlier rules. Otherwise it only fills keys that have none.
    adds: bool,
    say: Vec<PackRow>,
}

#[derive(Default)]
pub(crate) struct DeriveRules {
    slots: Vec<DeriveRule>,
    intents: Vec<DeriveRule>,
}

fn entries(node: &Node) -> impl Iterator<Item = (&str, &Node)> {
    let entries = if let Node::Map(entries) = node { &entries[..] } else { &[] };
    entries.iter().map(|(key, node)| (key.text.as_str(), node))
}

fn members(node: &Node) -> &[Node] {
    if let Node::List(members) = node { members } else { &[] }
}

fn text(node: &Node) -> &str {
    if let Node::Text(scalar) = node { &scalar.text } else { "" }
}

impl DeriveRules {
    pub fn new(files: &[(Place, Arc<Node>)]) -> Result<Self> {
        let mut rules = Self::default();
        for (file, root) in files {
            let fragments: Vec<(&str, &Node)> =
                entries(root).filter(|(key, _)| *key == "patterns").flat_map(|(_, node)| entries(node)).collect();
            for (key, node) in entries(root) {
                let list = match key {
                    "patterns" | "second_person" | "task_forms" => continue,
                    "slots" => &mut rules.slots,
                    "intents" => &mut rules.intents,
                    _ => {
                        return Err(file.on(node.line()).error(format!(
                            "`derive` has no `{key}`; use patterns, slots, intents, second_person or task_forms"
                        )));
                    }
                };
                for rule in members(node) {
                    list.push(DeriveRule::read(rule, file, &fragments)?);
                }
            }
        }
        Ok(rules)
    }

    /// The rows that the rules derive for `service`.
    pub fn derive(&self, service: &Service) -> Vec<PackRow> {
        let mut slots: Vec<(Str, Vars)> = service
            .slots
            .iter()
            .enumerate()
            .map(|(id, slot)| (slot.name.clone(), slot_vars(service, id, slot)))
            .collect();
        let used_together = |a: usize, b: usize| {
            service.intents.iter().any(|intent| {
                intent.takes(a) && intent.takes(b)
                    || intent.results.contains(&a)
                        && intent.results.contains(&b)
                        && !intent.takes(a)
                        && !intent.takes(b)
            })
        };
        let mut rows = apply(&self.slots, &mut slots, used_together, |name, row| {
            row.key = format!("slots.{name}.{}", row.key).into()
        });
        let of_intent = |intent: &Intent| {
            let mut vars = intent_vars(service, intent);
            for (name, value) in
                intent.parameters().flat_map(|slot| &slots[slot].1).filter(|(name, _)| name.starts_with("task_"))
            {
                vars.entry(name.clone()).or_insert_with(|| value.clone());
            }
            (intent.name.clone(), vars)
        };
        let mut intents: Vec<(Str, Vars)> = service.intents.iter().map(of_intent).collect();
        rows.extend(apply(
            &self.intents,
            &mut intents,
            |_, _| false,
            |name, row| match row.key.strip_prefix("task") {
                Some(form) => row.key = format!("tasks.{name}{form}").into(),
                None => row.when.insert(0, name.clone()),
            },
        ));
        // Tools often spell their values as code does, such as `basic_economy`. People say them with spaces.
        for slot in service.slots.iter().filter(|slot| slot.categorical && service.logic.is_some()) {
            rows.extend(slot.pool.listed().iter().filter(|value| value.contains('_')).map(|value| PackRow {
                key: format!("values.{}.say", slot.name).into(),
                when: vec![format!("={value}").into()],
                text: escape(&value.replace('_', " ")),
                ..PackRow::default()
            }));
        }
        rows.iter_mut().for_each(|row| row.service = Some(service.name.clone()));
        rows
    }
}

fn variables(name: &str, description: &str, others: &[(&str, &str)]) -> Vars {
    let description: String = description.chars().take(MAX_DESCRIPTION).collect();
    let description = description
        .split_whitespace()
        .map(|word| if word.contains('_') { words(word) } else { word.into() })
        .collect::<Vec<_>>()
        .join(" ");
    let own = [("name", name), ("description", &description)];
    own.iter().chain(others).map(|&(name, value)| (name.into(), value.into())).collect()
}

fn slot_vars(service: &Service, id: usize, slot: &Slot) -> Vars {
    let compare = match slot.compare {
        Compare::Equal => "equal",
        Compare::AtLeast => "at_least",
        Compare::AtMost => "at_most",
    };
    let values = slot.pool.listed();
    let seen: Vec<&str> = values.iter().step_by(values.len() / VALUES_SEEN + 1).map(Str::as_str).collect();
    let source = if service.table.has(id) { "table" } else { "list" };
    let logic = service.logic.as_ref().map(|logic| &logic.slots[id]);
    let field = logic.and_then(|logic| logic.fields.first()).map(|(field, _)| *field);
    let given = match logic.map(|logic| &logic.source) {
        Some(ValueSource::OneOf(_)) if field.is_some() => "described",
        Some(ValueSource::Known(_)) if field.is_some() => "object",
        Some(ValueSource::Known(_)) => "known",
        _ => "plain",
    };
    let list = match (slot.per, slot.list) {
        (Some(_), _) => "per",
        (None, Some(_)) => "yes",
        (None, None) => "no",
    };
    let placeholder = |slot| format!("slots.{}", placeholder_name(service, slot));
    let facts = [
        ("given", given),
        ("list", list),
        ("field", &field.map(placeholder).unwrap_or_default()),
        ("field_type", field.map_or("", |field| service.slots[field].kind.name())),
        ("type", slot.kind.name()),
        ("compare", compare),
        ("values", &seen.join("|")),
        ("source", source),
        ("categorical", if slot.categorical { "yes" } else { "no" }),
        ("placeholder", &placeholder(id)),
        ("service", &words(&service.name)),
    ];
    // A label that the schema gives is a better name than the slot's own.
    let label = slot
        .say
        .as_ref()
        .and_then(|say| say.node.get("label")?.members().first())
        .map(text)
        .filter(|label| !label.is_empty());
    variables(label.unwrap_or(&slot.words), &slot.description, &facts)
}

fn intent_vars(service: &Service, intent: &Intent) -> Vars {
    let kind = match intent.kind {
        IntentKind::Search => "search",
        IntentKind::Lookup => "lookup",
        IntentKind::Transaction => "transaction",
    };
    let key = intent.plan.key.map_or("", |key| &service.slots[key].words);
    let facts = [
        ("kind", kind),
        (
            "hands_over",
            if service.policy.iter().any(|policy| policy.hand_over.as_ref() == Some(&intent.name)) {
                "yes"
            } else {
                "no"
            },
        ),
        ("key", key),
        ("service", &words(&service.name)),
        ("continues", if intent.plan.continues { "yes" } else { "no" }),
    ];
    variables(&words(&intent.name), &intent.description, &facts)
}

/// Applies `rules` in order to the slots or intents in `subjects`. `used_together` tells whether two subjects occur in
/// the same intent, and `place` adapts a row's key or conditions to its subject.
fn apply(
    rules: &[DeriveRule],
    subjects: &mut [(Str, Vars)],
    used_together: impl Fn(usize, usize) -> bool,
    place: impl Fn(&Str, &mut PackRow),
) -> Vec<PackRow> {
    let mut rows = Vec::new();
    let mut has_role = vec![false; subjects.len()];
    let mut filled: Vec<Vec<(Str, bool)>> = vec![Vec::new(); subjects.len()];
    // Templates for a limit and for an exact value count as different keys, so that they can come from different rules.
    let key_of = |row: &PackRow| (row.key.clone(), row.when.iter().any(|condition| condition.starts_with("at_")));
    for rule in rules {
        let open = (0..subjects.len()).filter(|&at| !(rule.role && has_role[at]));
        let matched: Vec<(usize, Vars)> = open.filter_map(|at| Some((at, rule.captures(&subjects[at].1)?))).collect();
        for (at, captures) in &matched {
            if rule.role
                && matched.iter().any(|(other, theirs)| other != at && theirs == captures && used_together(*at, *other))
            {
                continue;
            }
            has_role[*at] |= rule.role;
            let (name, vars) = &mut subjects[*at];
            for (var, value) in &rule.set {
                if let Some(value) = fill(value, captures, vars, str::to_owned) {
                    vars.entry(var.clone()).or_insert(value);
                }
            }
            for (var, pattern, replacement) in &rule.edit {
                if let Some(value) = vars.get_mut(var) {
                    *value = pattern.replace_all(value, replacement).trim().chars().take(2 * MAX_DESCRIPTION).collect();
                }
            }
            let before = filled[*at].len();
            for row in &rule.say {
                let is_new = rule.adds || !filled[*at][..before].contains(&key_of(row));
                if let Some(text) = fill(&row.text, captures, vars, escape).filter(|_| is_new) {
                    filled[*at].push(key_of(row));
                    let mut row = PackRow { text, ..row.clone() };
                    place(name, &mut row);
                    rows.push(row);
                }
            }
        }
    }
    rows
}

/// Replaces each `${name}` with the value of the variable. Returns `None` if one has no value.
fn fill(mut template: &str, captures: &Vars, vars: &Vars, quote: fn(&str) -> String) -> Option<String> {
    let mut filled = String::new();
    while let Some((before, rest)) = template.split_once("${") {
        let (name, after) = rest.split_once('}')?;
        filled.push_str(before);
        filled.push_str(&quote(captures.get(name).or(vars.get(name))?));
        template = after;
    }
    Some(filled + template)
}

impl DeriveRule {
    fn read(node: &Node, file: &Place, fragments: &[(&str, &Node)]) -> Result<Self> {
        let pattern = |source: &str, line: usize| {
            let whole = fragments.iter().fold(source.to_owned(), |whole, (name, node)| {
                whole.replace(&format!("<{name}>"), &format!("(?:{})", text(node)))
            });
            Regex::new(&format!("(?i){whole}")).map_err(|e| {
                file.on(line)
                    .error(format!("{}; correct the pattern", e.to_string().lines().last().unwrap_or_default()))
            })
        };
        let patterns = |node: &Node| {
            entries(node)
                .map(|(var, node)| Ok((var.to_owned(), pattern(text(node), node.line())?)))
                .collect::<Result<Vec<_>>>()
        };
        let mut rule = Self::default();
        for (key, node) in entries(node) {
            match key {
                "match" => rule.matches = patterns(node)?,
                "unless" => rule.unless = patterns(node)?,
                "set" => rule.set = entries(node).map(|(var, value)| (var.into(), text(value).into())).collect(),
                "edit" => {
                    for (var, edits) in entries(node) {
                        for (source, replacement) in entries(edits) {
                            rule.edit.push((
                                var.into(),
                                pattern(source, replacement.line())?,
                                text(replacement).into(),
                            ));
                        }
                    }
                }
                "role" => rule.role = true,
                "adds" => rule.adds = true,
                "say" => flatten(
                    node,
                    &mut Vec::new(),
                    false,
                    &mut PackRow { place: file.clone(), ..PackRow::default() },
                    &mut rule.say,
                ),
                _ => {
                    return Err(file
                        .on(node.line())
                        .error(format!("a rule has no `{key}`; use match, unless, set, edit, role, adds or say")));
                }
            }
        }
        Ok(rule)
    }

    /// The named groups of the rule's patterns, if it applies.
    fn captures(&self, vars: &Vars) -> Option<Vars> {
        if !self.matches.iter().all(|(var, pattern)| vars.get(var).is_some_and(|value| pattern.is_match(value)))
            || self.unless.iter().any(|(var, pattern)| vars.get(var).is_some_and(|value| pattern.is_match(value)))
        {
            return None;
        }
        let mut named = Vars::new();
        for (var, pattern) in
            self.matches.iter().filter(|(_, pattern)| pattern.capture_names().flatten().next().is_some())
        {
            let found = pattern.captures(&vars[var])?;
            named.extend(
                pattern
                    .capture_names()
                    .flatten()
                    .map(|name| (name.to_owned(), found.name(name).map_or("", |group| group.as_str()).to_owned())),
            );
        }
        Some(named)
    }
}
