//! Derives templates for a service from its names, descriptions and types, by the rules under a pack's `derive` key.

use std::sync::Arc;

use super::facts::{intent_variables, slot_variables};
use super::lexicon::{Lexicon, entries};
use super::rule::{Rule, fill};
use super::variables::{Scope, Variables, as_template};
use crate::error::suggest;
use crate::io::yaml::Node;
use crate::nlg::pack::PackRow;
use crate::nlg::syntax::escape;
use crate::schema::{Intent, Service};
use crate::{Place, Result, Str};

const KEYS: [&str; 7] = ["lists", "forms", "patterns", "slots", "intents", "second_person", "task_forms"];
/// An intent gets the variables of its parameters whose names begin with this.
const FOR_INTENTS: &str = "task_";
/// The variable in which a rule says that it is unsure. Its value is a `say` that the author of the schema could add.
const GUESS: &str = "guess";

/// What the rules derive for one service.
pub(super) struct Derived {
    pub rows: Vec<PackRow>,
    /// The slots and intents about which the rules were unsure.
    pub guesses: Vec<Guess>,
}

/// A slot or an intent whose templates may read badly.
pub(super) struct Guess {
    /// What the keys of its rows begin with, such as `slots.city`.
    pub key: Str,
    /// An example of the `say` that would settle it.
    pub say: String,
}

/// A slot or an intent while the rules run.
struct Subject {
    name: Str,
    variables: Variables,
    has_role: bool,
    /// The keys that have templates. Those for a limit count as other keys, so that they can come from other rules.
    filled: Vec<(Str, bool)>,
}

impl Subject {
    fn new(name: &Str, variables: Variables) -> Self {
        Self { name: name.clone(), variables, has_role: false, filled: Vec::new() }
    }

    fn guess(&self, section: &str) -> Option<Guess> {
        let say = as_template(&self.variables.get(GUESS)?.first()?.text);
        Some(Guess { key: smol_str::format_smolstr!("{section}.{}", self.name), say })
    }
}

#[derive(Default)]
pub(crate) struct DeriveRules {
    lexicon: Lexicon,
    slots: Vec<Rule>,
    intents: Vec<Rule>,
}

impl DeriveRules {
    pub fn new(files: &[(Place, Arc<Node>)]) -> Result<Self> {
        let mut rules = Self::default();
        // A rule may use the lists and forms of any file.
        for (file, root) in files {
            for (key, node) in entries(root) {
                match key {
                    "lists" => rules.lexicon.add_lists(node),
                    "forms" => rules.lexicon.add_forms(node, file)?,
                    _ if KEYS.contains(&key) => {}
                    _ => {
                        return Err(file
                            .on(node.line())
                            .error(format!("`derive` has no `{key}`; {}", suggest(key, KEYS))));
                    }
                }
            }
        }
        for (file, root) in files {
            let fragments: Vec<(&str, &Node)> = root.get("patterns").into_iter().flat_map(entries).collect();
            for (key, list) in [("slots", &mut rules.slots), ("intents", &mut rules.intents)] {
                let Some(Node::List(members)) = root.get(key) else { continue };
                for rule in members {
                    list.push(Rule::read(rule, file, &fragments, &rules.lexicon)?);
                }
            }
        }
        Ok(rules)
    }

    /// Runs the rules on `service`. `given` are the rows from its schema's `say`.
    pub(super) fn derive(&self, service: &Service, given: &[PackRow]) -> Derived {
        let of_slot =
            |id: usize| Subject::new(&service.slots[id].name, slot_variables(service, id, given, &self.lexicon));
        let mut slots: Vec<Subject> = (0..service.slots.len()).map(of_slot).collect();
        let used_together = |a: usize, b: usize| {
            service.intents.iter().any(|intent| {
                intent.takes(a) && intent.takes(b)
                    || intent.results.contains(&a)
                        && intent.results.contains(&b)
                        && !intent.takes(a)
                        && !intent.takes(b)
            })
        };
        let mut rows = self.apply(&self.slots, &mut slots, used_together, |name, row| {
            row.key = smol_str::format_smolstr!("slots.{name}.{}", row.key)
        });
        let of_intent = |intent: &Intent| {
            let mut variables = intent_variables(service, intent, given, &self.lexicon);
            for (name, value) in intent.parameters().flat_map(|slot| &slots[slot].variables) {
                if name.starts_with(FOR_INTENTS) {
                    variables.entry(name.clone()).or_insert_with(|| value.clone());
                }
            }
            Subject::new(&intent.name, variables)
        };
        let mut intents: Vec<Subject> = service.intents.iter().map(of_intent).collect();
        rows.extend(self.apply(
            &self.intents,
            &mut intents,
            |_, _| false,
            |name, row| match row.key.strip_prefix("task") {
                Some(form) => row.key = smol_str::format_smolstr!("tasks.{name}{form}"),
                None => row.when.insert(0, name.clone()),
            },
        ));
        // Schemas often spell their values as code does, such as `basic_economy`. People say them with spaces.
        for slot in service.slots.iter().filter(|slot| slot.categorical) {
            rows.extend(slot.pool.listed().iter().filter(|value| value.contains('_')).map(|value| PackRow {
                key: format!("values.{}.say", slot.name).into(),
                when: vec![format!("={value}").into()],
                text: escape(&value.replace('_', " ")),
                ..PackRow::default()
            }));
        }
        rows.iter_mut().for_each(|row| row.service = Some(service.name.clone()));
        let guesses = slots.iter().filter_map(|slot| slot.guess("slots"));
        Derived { rows, guesses: guesses.chain(intents.iter().filter_map(|intent| intent.guess("tasks"))).collect() }
    }

    /// Applies `rules` in order to the slots or intents in `subjects`. `used_together` tells whether two subjects occur
    /// in the same intent, and `place` adapts a row's key or conditions to its subject.
    fn apply(
        &self,
        rules: &[Rule],
        subjects: &mut [Subject],
        used_together: impl Fn(usize, usize) -> bool,
        place: impl Fn(&Str, &mut PackRow),
    ) -> Vec<PackRow> {
        let mut rows = Vec::new();
        let key_of = |row: &PackRow| (row.key.clone(), row.when.iter().any(|condition| condition.starts_with("at_")));
        for rule in rules {
            let captures = |at: usize| {
                let others = (0..subjects.len()).filter(|&other| other != at && used_together(at, other));
                let others = others.map(|other| &subjects[other].variables);
                Some((at, rule.captures(&subjects[at].variables, others, &self.lexicon)?))
            };
            let open = (0..subjects.len()).filter(|&at| !(rule.role && subjects[at].has_role));
            let matched: Vec<(usize, Variables)> = open.filter_map(captures).collect();
            for (at, captures) in &matched {
                if rule.role
                    && matched
                        .iter()
                        .any(|(other, theirs)| other != at && theirs == captures && used_together(*at, *other))
                {
                    continue;
                }
                let Subject { name, variables, has_role, filled } = &mut subjects[*at];
                *has_role |= rule.role;
                rule.assign(captures, variables, &self.lexicon);
                let (scope, before) = (Scope { captures, variables, lexicon: &self.lexicon }, filled.len());
                for mut row in rule.say.iter().flat_map(|row| fill(row, &scope)) {
                    let key = key_of(&row);
                    if rule.adds || !filled[..before].contains(&key) {
                        filled.extend((!filled.contains(&key)).then_some(key));
                        place(name, &mut row);
                        rows.push(row);
                    }
                }
            }
        }
        rows
    }
}
