//! Draws a goal: its user, its tasks, and what carries over between them.

use rand_distr::{Beta, Distribution};

use super::exact::{ExactGoal, steps_before};
use super::file::GoalSampler;
use super::setting::Setting;
use super::stateful::Customers;
use super::task_builder::{TaskBuilder, stating_step};
use crate::dialogue::{Constraint, Ending, Firmness, Goal, Profile, Task, Values};
use crate::random::{Draw, Rng};
use crate::schema::{Intent, Schema, Service, SlotRef, Type};
use crate::{Error, Result};

/// How often a task is drawn again because its values would not be consistent.
const ATTEMPTS: usize = 40;
/// How often a task of a stateful service is chosen again because the records have no case of it.
const STATEFUL_ATTEMPTS: usize = 200;
/// How often a goal tries another task because one does not agree with the place of the earlier tasks.
const OTHER_TASKS: usize = 12;
/// How often a task is kept although it may be in another city than the earlier tasks.
const DOUBTFUL_SHARE: f64 = 0.1;
/// How closely a user's traits follow those of their kind.
const CONCENTRATION: f64 = 12.0;

impl GoalSampler {
    /// The goal of dialogue number `index`.
    pub fn sample(&self, schema: &Schema, index: u64, rng: &mut Rng) -> Result<Goal> {
        let exact = self.exact.get((index % self.exact.len().max(1) as u64) as usize);
        // The first task chooses the customer, who may have no case of a failure that a later task plans.
        let lacks_failure = |(listed, drawn): (&Task, &Task)| {
            let endings = || drawn.plan.iter().map(|request| request.ending);
            listed.fails_first.is_some() && endings().len() > 0 && endings().all(|ending| ending != Ending::Refused)
        };
        let mut goal = self.draw(schema, exact, rng)?;
        for _ in 0..ATTEMPTS {
            if !exact.is_some_and(|exact| exact.tasks.iter().zip(&goal.tasks).skip(1).any(lacks_failure)) {
                break;
            }
            goal = self.draw(schema, exact, rng)?;
        }
        Ok(goal)
    }

    fn draw(&self, schema: &Schema, exact: Option<&ExactGoal>, rng: &mut Rng) -> Result<Goal> {
        let user =
            exact.and_then(|goal| goal.user).or_else(|| rng.weighted(self.users.iter().map(|(_, kind)| kind.weight)));
        let mut goal = Goal { profile: self.profile(user.unwrap_or(0), rng), ..Goal::default() };
        let mut customers = Customers::new(schema, &self.rates);
        // What each task is expected to end with.
        let mut expected: Vec<Values> = Vec::new();
        let count =
            exact.map_or_else(|| 1 + rng.weighted(self.tasks.iter().copied()).unwrap_or(0), |goal| goal.tasks.len());
        let mut attempts = if exact.is_some() { 0 } else { STATEFUL_ATTEMPTS };
        let (mut setting, mut other_tasks) = (Setting::default(), OTHER_TASKS);
        while let at = goal.tasks.len()
            && at < count
        {
            let Some(mut outline) =
                exact.map(|goal| goal.tasks[at].clone()).or_else(|| self.next_task(schema, &goal.tasks, rng))
            else {
                break;
            };
            if schema.services[outline.service].logic.is_some() {
                match customers.draw(&outline, rng)? {
                    Some(task) => {
                        let last = task
                            .constraints
                            .iter()
                            .filter_map(|constraint| Some((constraint.slot, constraint.values.last()?.clone())));
                        expected.push(Values(last.collect()));
                        goal.tasks.push(task);
                    }
                    None if attempts > 0 && (at == 0 || rng.chance(0.7)) => attempts -= 1,
                    None if at > 0 && exact.is_none() => break,
                    None => return Err(no_customer(schema, &outline)),
                }
                continue;
            }
            take_returned(schema, &mut outline, &goal.tasks);
            let service = &schema.services[outline.service];
            let agrees = |(task, _): &(Task, Values), rng: &mut Rng| {
                task.exact || !setting.is_doubtful(service, task) || rng.chance(DOUBTFUL_SHARE)
            };
            let built = self.build(schema, &outline, (&goal, &expected), &setting, at + 1 < count, rng);
            let Some((task, values)) = built.filter(|built| agrees(built, rng)) else {
                other_tasks -= 1;
                if other_tasks == 0 {
                    break;
                }
                continue;
            };
            setting.add(service, &task, &values);
            // A detail that carries over must have been mentioned, so the user asks for it.
            for source in task.constraints.iter().filter_map(|constraint| constraint.from) {
                if let Some(earlier) = goal.tasks.iter_mut().rfind(|earlier| earlier.service == source.service)
                    && earlier.constraint(source.slot).is_none()
                    && steps(schema, earlier).any(|intent| intent.plan.details.contains(&source.slot))
                    && !earlier.requests.contains(&source.slot)
                {
                    earlier.requests.push(source.slot);
                }
            }
            goal.tasks.push(task);
            expected.push(values);
        }
        Ok(Goal { customers: customers.finish(), ..goal })
    }

    /// The task with the steps of `outline`, and the values that it is expected to end with. `expected` has those of the
    /// tasks that `goal` has so far. It is `None` if the task cannot happen in the place of those tasks.
    fn build(
        &self,
        schema: &Schema,
        outline: &Task,
        (goal, expected): (&Goal, &[Values]),
        setting: &Setting,
        has_next: bool,
        rng: &mut Rng,
    ) -> Option<(Task, Values)> {
        let service = &schema.services[outline.service];
        for attempt in 1..=ATTEMPTS {
            let mut builder = TaskBuilder::new(schema, outline.clone(), &self.rates, goal.profile.flexibility);
            builder.has_next = has_next;
            builder.carry(&goal.tasks, expected, attempt <= ATTEMPTS / 2, rng);
            let places = if outline.exact { Values::default() } else { setting.places(service, rng)? };
            if !outline.exact {
                let keeps_days = attempt <= ATTEMPTS * 3 / 4 || !places.0.is_empty();
                builder.keep_to(
                    &places,
                    &if keeps_days { setting.days(service, &places, rng) } else { Values::default() },
                );
            }
            if builder.fill(rng) || attempt == ATTEMPTS && places.0.is_empty() {
                return Some(builder.finish(rng));
            }
        }
        None
    }

    fn profile(&self, user: usize, rng: &mut Rng) -> Profile {
        let (name, kind) = &self.users[user];
        let mut around = |mean: f64| {
            let drawn =
                Beta::new(mean * CONCENTRATION, (1.0 - mean) * CONCENTRATION).map_or(mean, |beta| beta.sample(rng));
            (drawn * 100.0).round() / 100.0
        };
        Profile {
            kind: name.clone(),
            verbosity: around(kind.verbosity),
            flexibility: around(kind.flexibility),
            patience: around(kind.patience),
        }
    }

    /// Chooses the service and steps of a further task, and the slots that may carry over to it.
    fn next_task(&self, schema: &Schema, earlier: &[Task], rng: &mut Rng) -> Option<Task> {
        let before = earlier.last().filter(|_| rng.chance(self.rates.carry_over)).map(|task| task.service);
        let used = |service: usize, intent: usize| {
            earlier.iter().any(|task| task.service == service && task.intents.contains(&intent))
        };
        // An intent that continues with what a search found would act on the earlier task's entity.
        let open = |service: usize, intent: usize| {
            let fresh = earlier.iter().all(|task| task.service != service);
            let declared = &schema.services[service].intents[intent];
            let untouched = |step: usize| {
                !used(service, step)
                    && !schema.services[service].intents[step].plan.next.iter().any(|&next| used(service, next))
            };
            // The user does not return to a step that they have declined, or to something that they have cancelled, and
            // does not cancel what they have just arranged.
            let is_past = |before: &Intent| {
                before.plan.next.contains(&intent)
                    || before.plan.cancels
                    || declared.plan.cancels && !before.plan.passed_on.is_empty()
            };
            let is_closed = || {
                earlier.iter().filter(|task| task.service == service).flat_map(|task| steps(schema, task)).any(is_past)
            };
            let is_stateful = schema.services[service].logic.is_some();
            let is_new = || {
                declared.plan.standalone
                    && untouched(intent)
                    && !declared.plan.continues
                    && (is_stateful || !is_closed())
            };
            if fresh || is_new() { self.intents[service][intent] } else { 0.0 }
        };
        let weight = |at: usize| {
            let service = &schema.services[at];
            let related = earlier.iter().any(|task| stem(&schema.services[task.service]) == stem(service));
            let linked =
                || service.slots.iter().any(|slot| slot.from.iter().any(|source| Some(source.service) == before));
            self.services[at]
                * match () {
                    () if related && (0..service.intents.len()).all(|intent| open(at, intent) == 0.0) => 0.0,
                    () if related => 0.001,
                    () if before.is_some() && linked() => 8.0,
                    () => 1.0,
                }
        };
        let weights: Vec<f64> = (0..schema.services.len()).map(weight).collect();
        let at = rng.weighted(weights.iter().copied())?;
        let service = &schema.services[at];
        let mut task = Task { service: at, ..Task::default() };
        let mut next = rng.weighted((0..service.intents.len()).map(|intent| open(at, intent)));
        task.intents.extend(next.and_then(|intent| steps_before(service, intent)).into_iter().flatten());
        while let Some(intent) = next.filter(|&intent| !task.intents.contains(&intent) && !used(at, intent)) {
            task.intents.push(intent);
            let plan = &service.intents[intent].plan;
            next = rng.pick(&plan.next).copied().filter(|&next| {
                !service.intents[next].plan.unusable
                    && !self.excluded.contains(&(at, next))
                    && rng.chance(self.rates.follow_up * if service.intents[next].plan.continues { 1.0 } else { 0.7 })
            });
        }
        for (slot, declared) in service.slots.iter().enumerate() {
            let from: Option<SlotRef> = declared.from.iter().copied().find(|source| Some(source.service) == before);
            if let Some(step) = from.and_then(|_| stating_step(service, &task, slot)) {
                task.constraints.push(Constraint {
                    slot,
                    step,
                    firmness: Firmness::Fixed,
                    values: Default::default(),
                    from,
                });
            }
        }
        Some(task)
    }
}

fn steps<'a>(schema: &'a Schema, task: &'a Task) -> impl Iterator<Item = &'a Intent> {
    task.intents.iter().map(|&intent| &schema.services[task.service].intents[intent])
}

/// Makes `task` use what the calls of `earlier` tasks return, where the user cannot know another value:
/// an identifier, or the result for which this service's intent is meant.
fn take_returned(schema: &Schema, task: &mut Task, earlier: &[Task]) {
    let (id, service) = (task.service, &schema.services[task.service]);
    for step in 0..task.intents.len() {
        let plan = &service.intents[task.intents[step]].plan;
        for &slot in plan.needs.iter().chain(&plan.wishes) {
            let declared = &service.slots[slot];
            let returns = |source: SlotRef, intent: &Intent| {
                let passed_on = intent.plan.passed_on.contains(&source.slot);
                let offered = intent.plan.offers.contains(&source.slot);
                match declared.kind {
                    Type::Identifier => passed_on || offered || intent.plan.details.contains(&source.slot),
                    _ => source.service == id && plan.needs.contains(&slot) && (passed_on || offered && plan.continues),
                }
            };
            let from = earlier.iter().rev().find_map(|before| {
                let mut sources = declared.from.iter().copied().chain([SlotRef { service: id, slot }]);
                sources.find(|&source| {
                    source.service == before.service && steps(schema, before).any(|intent| returns(source, intent))
                })
            });
            let offered = || steps(schema, task).take(step).any(|intent| intent.plan.offers.contains(&slot));
            if from.is_some() && task.constraint(slot).is_none() && !offered() {
                let values = Default::default();
                task.constraints.push(Constraint { slot, step, firmness: Firmness::Fixed, values, from });
            }
        }
    }
}

/// A service's name without its number: `Hotels_1` and `Hotels_2` are of the same kind.
fn stem(service: &Service) -> &str {
    service.name.trim_end_matches(|c: char| c.is_ascii_digit())
}

fn no_customer(schema: &Schema, task: &Task) -> Error {
    let service = &schema.services[task.service];
    let intents: Vec<&str> = task.intents.iter().map(|&intent| service.intents[intent].name.as_str()).collect();
    Error::new(format!(
        "no customer of `{}` can ask for {} with the values of this goal; change the goal file, or add records",
        service.name,
        intents.join(" and ")
    ))
}
