//! Goal files: the mix of tasks and users, or a list of exact goals.

use std::borrow::Cow;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::exact::{self, MAX_TASKS};
use super::rates::Rates;
use super::user_kind::UserKind;
use crate::dialogue::Task;
use crate::error::suggest;
use crate::io::yaml;
use crate::io::{Fingerprint, MAX_DOCUMENT_MB, Source};
use crate::schema::{IntentKind, Schema, SlotRef};
use crate::{Pairs, Place, Result, Str};

/// A service or none, a key below `habits`, and its text.
pub(crate) type Habit<'a> = (Option<&'a Str>, &'a str, &'a str, &'a Place);

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct File {
    tasks: Pairs<f64>,
    services: Pairs<f64>,
    intents: Pairs<f64>,
    rates: Pairs<f64>,
    users: Pairs<UserKind>,
    goals: Option<IgnoredAny>,
}

/// Draws goals, with the weights, rates and exact goals of a goal file.
#[derive(Clone, Debug, Default)]
pub struct GoalSampler {
    /// How often things happen.
    pub rates: Rates,
    /// The files that were read.
    pub inputs: Vec<Fingerprint>,
    /// The weight of each number of tasks, from one.
    pub(super) tasks: Vec<f64>,
    pub(super) services: Vec<f64>,
    /// By service, the weight of each intent as the start of a task. An intent that cannot start one gets the steps that
    /// lead to it.
    pub(super) intents: Vec<Vec<f64>>,
    /// The services and intents that no task has, not even as a later step.
    pub(super) excluded: Vec<(usize, usize)>,
    pub(super) users: Vec<(Str, UserKind)>,
    /// How often users make each kind of turn, if that has been learned.
    pub(super) turns: std::collections::BTreeMap<String, f64>,
    pub(super) exact: Vec<exact::ExactGoal>,
}

impl GoalSampler {
    /// The default mix for `schema`, with the changes that the file at `path` makes.
    pub fn load(schema: &Schema, path: Option<&Path>) -> Result<Self> {
        Self::load_with(schema, &[], path)
    }

    /// Like [`Self::load`], but applies the learned `habits` before the file.
    pub(crate) fn load_with(schema: &Schema, habits: &[Habit<'_>], path: Option<&Path>) -> Result<Self> {
        let weight = |intent: &crate::schema::Intent| match intent.kind {
            _ if !intent.plan.standalone || intent.plan.unusable => 0.0,
            IntentKind::Search if intent.plan.continues => 1.0,
            IntentKind::Transaction if intent.plan.continues => 2.0 / intent.plan.needs.len().max(2) as f64,
            _ => 3.0,
        };
        let intents = schema.services.iter().map(|service| service.intents.iter().map(weight).collect()).collect();
        let mut goals = Self { services: vec![1.0; schema.services.len()], intents, ..Self::default() };
        let place = Place { file: "bundled goals/default.yaml".into(), line: 0 };
        goals.apply(
            schema,
            &Source {
                place,
                path: "default.yaml".into(),
                bytes: Cow::Borrowed(include_bytes!("../../goals/default.yaml")),
            },
        )?;
        goals.apply_habits(schema, habits)?;
        if let Some(path) = path {
            goals.apply(schema, &Source::read(path, MAX_DOCUMENT_MB)?)?;
        }
        super::stateful::try_intents(schema)?;
        Ok(goals)
    }

    /// The same mix, for dialogues of one task that starts with `intent` of `service`.
    pub(crate) fn only(&self, service: usize, intent: usize) -> Self {
        let mut goals = Self { tasks: vec![1.0], exact: Vec::new(), ..self.clone() };
        goals.services.iter_mut().enumerate().for_each(|(at, weight)| *weight = f64::from(at == service));
        goals.intents[service].iter_mut().enumerate().for_each(|(at, weight)| *weight = f64::from(at == intent));
        goals
    }

    /// Raises the weights of tasks that often cannot be realized. `shares` are the shares that can, by service
    /// and first intent. Returns whether any task is left.
    pub(crate) fn compensate(&mut self, shares: &[Vec<f64>]) -> bool {
        for ((service, intents), shares) in self.services.iter_mut().zip(&mut self.intents).zip(shares) {
            let before: f64 = intents.iter().sum();
            intents
                .iter_mut()
                .zip(shares)
                .for_each(|(weight, &share)| *weight *= if share > 0.0 { share.max(0.25).recip() } else { 0.0 });
            *service *= intents.iter().sum::<f64>() / before.max(f64::MIN_POSITIVE);
        }
        self.services.iter().any(|&weight| weight > 0.0)
    }

    /// How many exact goals the file lists.
    pub fn listed(&self) -> usize {
        self.exact.len()
    }

    /// The values that exact goals name, which need not be in any table.
    pub fn values(&self) -> impl Iterator<Item = (SlotRef, Str)> + '_ {
        let of_task = |task: &Task| -> Vec<(SlotRef, Str)> {
            let at = |slot| SlotRef { service: task.service, slot };
            task.constraints
                .iter()
                .flat_map(|wish| wish.values.iter().map(move |value| (at(wish.slot), value.clone())))
                .collect()
        };
        self.exact.iter().flat_map(|goal| &goal.tasks).flat_map(of_task)
    }

    fn apply(&mut self, schema: &Schema, source: &Source) -> Result<()> {
        self.inputs.push(source.fingerprint());
        let (file, tree): (File, _) = (yaml::typed(source)?, yaml::tree(source)?);
        let error_at = |path: &[&str], message: String| source.place.on(tree.line_of(path)).error(message);
        let user_weights = Pairs(file.users.0.iter().map(|(name, kind)| (name.clone(), kind.weight)).collect());
        for (section, weights) in
            [("tasks", &file.tasks), ("services", &file.services), ("intents", &file.intents), ("users", &user_weights)]
        {
            let weights = || weights.0.iter().map(|(_, weight)| *weight);
            if weights().any(|weight| !(0.0..=1e9).contains(&weight))
                || section != "intents" && weights().len() > 0 && weights().sum::<f64>() == 0.0
            {
                return Err(error_at(
                    &[section],
                    format!("the weights of `{section}` must lie between 0 and a billion, and one must be above 0"),
                ));
            }
        }
        if !file.tasks.0.is_empty() {
            self.tasks = vec![0.0; MAX_TASKS];
        }
        for (count, weight) in &file.tasks.0 {
            let slot = count.parse::<usize>().ok().and_then(|count| self.tasks.get_mut(count.checked_sub(1)?));
            *slot.ok_or_else(|| {
                error_at(&["tasks", count], format!("`{count}` is not a number of tasks; use 1 to {MAX_TASKS}"))
            })? = *weight;
        }
        if !file.services.0.is_empty() {
            self.services.fill(0.0);
        }
        for (name, weight) in &file.services.0 {
            self.services[exact::service(schema, name).map_err(|why| error_at(&["services", name], why))?] = *weight;
        }
        let mut listed = vec![false; schema.services.len()];
        for (name, weight) in &file.intents.0 {
            let (service, intent) =
                exact::weighted_intent(schema, name).map_err(|why| error_at(&["intents", name], why))?;
            if *weight == 0.0 {
                self.excluded.push((service, intent));
            } else if !std::mem::replace(&mut listed[service], true) {
                self.intents[service].fill(0.0);
            }
            self.intents[service][intent] = *weight;
        }
        // Without weights for the services, those of the intents also decide between services.
        for service in (0..listed.len()).filter(|&service| listed[service] && file.services.0.is_empty()) {
            self.services[service] = self.intents[service].iter().sum();
        }
        for (weight, intents) in self.services.iter_mut().zip(&self.intents) {
            *weight *= f64::from(intents.iter().any(|&weight| weight > 0.0));
        }
        if self.services.iter().all(|&weight| weight == 0.0)
            && !(file.services.0.is_empty() && file.intents.0.is_empty())
        {
            return Err(error_at(
                &["intents"],
                "no service with a weight has an intent with one; raise a weight".into(),
            ));
        }
        for (name, value) in &file.rates.0 {
            let unknown =
                || error_at(&["rates", name], format!("there is no rate `{name}`; {}", suggest(name, Rates::NAMES)));
            *self.rates.named(name).ok_or_else(unknown)? = *value;
            if !(0.0..=1.0).contains(value) {
                return Err(error_at(&["rates", name], format!("`{name}` must lie between 0 and 1")));
            }
        }
        for (name, kind) in &file.users.0 {
            if ![kind.verbosity, kind.flexibility, kind.patience].iter().all(|number| (0.0..=1.0).contains(number)) {
                return Err(error_at(&["users", name], format!("the traits of `{name}` must lie between 0 and 1")));
            }
        }
        if !file.users.0.is_empty() {
            self.users = file.users.0;
        }
        if file.goals.is_some() {
            self.exact = exact::read(schema, &self.users, &source.place, &tree)?;
        }
        Ok(())
    }
}
