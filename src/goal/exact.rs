//! Reads the exact goals of a goal file.

use super::user_kind::UserKind;
use crate::dialogue::{Constraint, Firmness, Task};
use crate::error::suggest;
use crate::io::yaml::{Node, Scalar};
use crate::schema::{DONTCARE, IntentKind, Schema, Service};
use crate::{Error, Place, Result, Str};

/// The most tasks that one dialogue may have.
pub(super) const MAX_TASKS: usize = 8;

/// A goal as written. What it leaves out is drawn.
#[derive(Clone, Debug)]
pub(super) struct ExactGoal {
    pub tasks: Vec<Task>,
    pub user: Option<usize>,
}

pub(super) fn service(schema: &Schema, name: &str) -> Result<usize, String> {
    schema.service(name).ok_or_else(|| {
        format!(
            "this run has no service `{name}`; {}",
            suggest(name, schema.services.iter().map(|service| &service.name))
        )
    })
}

fn intent(service: &Service, name: &str) -> Result<usize, String> {
    service.intent(name).ok_or_else(|| {
        format!(
            "`{}` has no intent `{name}`; {}",
            service.name,
            suggest(name, service.intents.iter().map(|intent| &intent.name))
        )
    })
}

/// The fewest steps that must come before `intent` in a task, or `None` if no task can reach it.
pub(super) fn steps_before(service: &Service, intent: usize) -> Option<Vec<usize>> {
    let mut paths = std::collections::VecDeque::from([(intent, Vec::new())]);
    let mut seen = vec![intent];
    while let Some((first, before)) = paths.pop_front() {
        if service.intents[first].plan.standalone {
            return Some(before);
        }
        for (other, known) in service.intents.iter().enumerate() {
            if known.plan.next.contains(&first) && !known.plan.unusable && !seen.contains(&other) {
                seen.push(other);
                paths.push_back((other, [vec![other], before.clone()].concat()));
            }
        }
    }
    None
}

/// The service and the intent that a goal file gives a weight. `name` is `service.intent`, or an intent that only one
/// service has.
pub(super) fn weighted_intent(schema: &Schema, name: &str) -> Result<(usize, usize), String> {
    let owners: Vec<usize> =
        (0..schema.services.len()).filter(|&id| schema.services[id].intent(name).is_some()).collect();
    let (id, name) = match (&owners[..], name.rsplit_once('.')) {
        ([only], _) => (*only, name),
        (_, Some((owner, name))) => (service(schema, owner)?, name),
        ([], None) => {
            let known = schema.services.iter().flat_map(|service| &service.intents).map(|intent| &intent.name);
            return Err(format!("no service has an intent `{name}`; {}", suggest(name, known)));
        }
        (_, None) => return Err(format!("several services have `{name}`; write it as `service.intent`")),
    };
    let owner = &schema.services[id];
    let found = intent(owner, name)?;
    let can_follow =
        owner.policy.is_none() && !owner.intents[found].plan.unusable && steps_before(owner, found).is_some();
    Ok((id, if can_follow { found } else { opening(owner, name)? }))
}

/// An intent with which a task may start.
fn opening(service: &Service, name: &str) -> Result<usize, String> {
    let found = intent(service, name)?;
    if service.intents[found].plan.unusable {
        Err(format!("nothing gives the values that `{name}` needs; add them, or leave it out"))
    } else if service.intents[found].plan.standalone {
        Ok(found)
    } else {
        Err(format!("`{name}` cannot start a task; put the search that leads to it first"))
    }
}

struct ExactGoalReader<'a> {
    schema: &'a Schema,
    file: &'a Place,
}

pub(super) fn read(schema: &Schema, users: &[(Str, UserKind)], file: &Place, tree: &Node) -> Result<Vec<ExactGoal>> {
    let reader = ExactGoalReader { schema, file };
    let listed = match tree {
        Node::Map(entries) => entries.iter().find(|(key, _)| key.text == "goals").map(|(_, goals)| goals),
        _ => None,
    };
    let mut problems = Error::default();
    let goals =
        listed.into_iter().flat_map(Node::members).filter_map(|goal| problems.keep(reader.goal(goal, users))).collect();
    problems.or(goals)
}

impl ExactGoalReader<'_> {
    fn fields<'n, const N: usize>(&self, node: &'n Node, names: [&str; N]) -> Result<[Option<&'n Node>; N]> {
        let Node::Map(entries) = node else {
            return Err(self.file.on(node.line()).error(format!("expected some of: {}", names.join(", "))));
        };
        if let Some((key, _)) = entries.iter().find(|(key, _)| !names.contains(&key.text.as_str())) {
            return Err(self.file.on(key.line).error(format!(
                "`{}` is not a known key here; {}",
                key.text,
                suggest(&key.text, names)
            )));
        }
        Ok(names.map(|name| entries.iter().find(|(key, _)| key.text == name).map(|(_, value)| value)))
    }

    /// Reads each text of a list with `parse`.
    fn each<T>(&self, node: Option<&Node>, mut parse: impl FnMut(&str) -> Result<T, String>) -> Result<Vec<T>> {
        let one = |node: &Node| {
            match node {
                Node::Text(Scalar { text, .. }) => parse(text),
                _ => Err("expected a name or a value here".into()),
            }
            .map_err(|why| self.file.on(node.line()).error(why))
        };
        node.into_iter().flat_map(Node::members).map(one).collect()
    }

    fn goal(&self, node: &Node, users: &[(Str, UserKind)]) -> Result<ExactGoal> {
        let [listed, user] = self.fields(node, ["tasks", "user"])?;
        let kind = |name: &str| {
            users.iter().position(|(known, _)| known == name).ok_or_else(|| {
                format!("there is no such kind of user; {}", suggest(name, users.iter().map(|(known, _)| known)))
            })
        };
        let mut tasks = Vec::new();
        for task in listed.into_iter().flat_map(Node::members) {
            tasks.push(self.task(task, &tasks)?);
        }
        if !(1..=MAX_TASKS).contains(&tasks.len()) {
            return Err(self.file.on(node.line()).error(format!("a goal must have from 1 to {MAX_TASKS} `tasks`")));
        }
        Ok(ExactGoal { tasks, user: self.each(user, kind)?.pop() })
    }

    fn task(&self, node: &Node, earlier: &[Task]) -> Result<Task> {
        let here = self.file.on(node.line());
        let [name, intents, constraints, requests, fails_first] =
            self.fields(node, ["service", "intents", "constraints", "requests", "fails_first"])?;
        let id = self
            .each(name, |name| service(self.schema, name))?
            .pop()
            .ok_or_else(|| here.error("a task needs its `service`"))?;
        let service = &self.schema.services[id];
        let mut before: Option<usize> = None;
        let intents = self.each(intents, |name| {
            let found = if before.is_none() { opening(service, name)? } else { intent(service, name)? };
            match before.replace(found).map(|before| &service.intents[before]) {
                Some(before) if !before.plan.next.contains(&found) => Err(format!(
                    "`{name}` does not follow `{}`; make it a task of its own, or list it under `next` in the schema",
                    before.name
                )),
                _ => Ok(found),
            }
        })?;
        if intents.is_empty() || intents.len() > service.intents.len() {
            return Err(here.error("a task needs its `intents`, each once"));
        }
        let steps = || intents.iter().map(|&intent| &service.intents[intent]);
        let among = |name: &str, slots: Vec<usize>, what: &str| {
            let remedy = || suggest(name, slots.iter().map(|&slot| &service.slots[slot].name));
            service
                .slot(name)
                .filter(|slot| slots.contains(slot))
                .ok_or_else(|| format!("`{name}` is not a slot that this task {what}; {}", remedy()))
        };
        let requests = self.each(requests, |name| {
            among(
                name,
                steps().flat_map(|step| step.plan.details.iter().chain(&step.plan.offers)).copied().collect(),
                "can tell",
            )
        })?;
        let mut task = Task {
            service: id,
            intents: intents.as_slice().into(),
            requests: requests.into(),
            exact: true,
            ..Task::default()
        };
        let entries = match constraints {
            Some(Node::Map(entries)) => entries.as_slice(),
            Some(other) => return Err(self.file.on(other.line()).error("write each constraint as `slot: value`")),
            None => &[],
        };
        for (name, given) in entries {
            let place = self.file.on(name.line);
            let slot = among(&name.text, steps().flat_map(|step| service.stated_slots(step)).collect(), "takes")
                .map_err(|why| place.error(why))?;
            let step = steps()
                .position(|step| step.plan.needs.contains(&slot) || step.plan.wishes.contains(&slot))
                .or(steps().position(|step| step.takes(slot)))
                .unwrap_or(0);
            let constraint = self.constraint(
                service,
                Constraint { slot, step, firmness: Firmness::Fixed, values: Default::default(), from: None },
                given,
                earlier,
            )?;
            if constraint.firmness == Firmness::Any && service.intents[intents[step]].plan.needs.contains(&slot) {
                return Err(place.error(format!(
                    "`{}` is required, so it cannot be `any`; give a value, or leave it out to have one drawn",
                    name.text
                )));
            }
            if constraint.from.is_none() {
                task.given.add(slot);
            }
            task.constraints.push(constraint);
        }
        let booked =
            steps().filter(|step| step.kind == IntentKind::Transaction).flat_map(|step| service.stated_slots(step));
        let refusable: Vec<usize> =
            booked.filter(|&slot| !service.table.has(slot) && task.constraint(slot).is_some()).collect();
        task.fails_first = self
            .each(fails_first, |name| among(name, refusable.clone(), "constrains and books outside the table"))?
            .pop();
        Ok(task)
    }

    fn constraint(
        &self,
        service: &Service,
        mut constraint: Constraint,
        given: &Node,
        earlier: &[Task],
    ) -> Result<Constraint> {
        let slot = &service.slots[constraint.slot];
        let (firmness, values) = match given {
            Node::Text(Scalar { text, .. }) if text == "any" || text == DONTCARE => {
                return Ok(Constraint {
                    firmness: Firmness::Any,
                    values: [DONTCARE.into()].into_iter().collect(),
                    ..constraint
                });
            }
            Node::Text(_) => (Firmness::Fixed, given),
            Node::List(_) => (Firmness::OneOf, given),
            Node::Map(_) => match self.fields(given, ["fixed", "flexible", "one_of", "changes", "from"])? {
                [Some(values), None, None, None, None] => (Firmness::Fixed, values),
                [None, Some(values), None, None, None] => (Firmness::Flexible, values),
                [None, None, Some(values), None, None] => (Firmness::OneOf, values),
                [None, None, None, Some(values), None] => (Firmness::Changes, values),
                [None, None, None, None, from @ Some(_)] => {
                    let known = |source: &crate::schema::SlotRef| {
                        slot.from.contains(source) && earlier.iter().any(|task| task.service == source.service)
                    };
                    let unknown = |name: &str| {
                        format!(
                            "`{name}` cannot carry over here; name a `service.slot` of an earlier task that the schema lists under `from`"
                        )
                    };
                    constraint.from = self
                        .each(from, |name| self.schema.resolve(name).filter(known).ok_or_else(|| unknown(name)))?
                        .pop();
                    return Ok(constraint);
                }
                _ => {
                    return Err(self
                        .file
                        .on(given.line())
                        .error("give only one of fixed, flexible, one_of, changes and from"));
                }
            },
        };
        constraint.firmness = firmness;
        constraint.values = self.each(Some(values), |text| slot.read(text, self.schema.today))?.into();
        match (firmness, constraint.values.len()) {
            (Firmness::Fixed | Firmness::Flexible, 1) | (Firmness::OneOf, 1..=10) | (Firmness::Changes, 2) => {
                Ok(constraint)
            }
            _ => Err(self
                .file
                .on(given.line())
                .error("give one value for `fixed` and `flexible`, two for `changes`, and up to ten for `one_of`")),
        }
    }
}
