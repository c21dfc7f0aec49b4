//! Checks the goal: the outcome of each task must be the one that the turns show.

use super::fault::{FaultList, require};
use super::service_history::{CallOutcome, ServiceHistory};
use crate::dialogue::record::{Goal, Task};
use crate::dialogue::{Firmness, Outcome};
use crate::schema::{Compare, IntentKind, Schema, Service};

pub(super) fn check(goal: &Goal, schema: &Schema, histories: &[ServiceHistory<'_>], report: &mut FaultList) {
    require!(report, !goal.tasks.is_empty(), "goal.no-tasks", "the goal has no task");
    for task in &goal.tasks {
        let slots =
            task.constraints.iter().map(|constraint| &constraint.slot).chain(&task.requests).chain(&task.fails_first);
        let known = |service: &&Service| {
            !task.intents.is_empty()
                && task.intents.iter().all(|intent| service.intent(intent).is_some())
                && slots.clone().all(|slot| service.slot(slot).is_some())
        };
        let Some(service) = schema.service(&task.service).map(|id| &schema.services[id]).filter(known) else {
            report.add(
                "goal.unknown-name",
                format_args!("the task with `{}` names something that the schema lacks", task.service),
            );
            continue;
        };
        if histories.iter().any(|history| history.is_stateful && history.service.name == task.service) {
            continue;
        }
        check_carried(task, histories, report);
        let calls =
            histories.iter().filter(|history| history.service.name == task.service).flat_map(|history| &history.calls);
        let mut calls = calls.filter(|outcome| task.intents.contains(&outcome.intent.name));
        let is_transaction = |outcome: &CallOutcome<'_>| outcome.intent.kind == IntentKind::Transaction;
        let is_supported = match task.outcome {
            Outcome::Success => calls.any(|outcome| {
                Some(&outcome.intent.name) == task.intents.last()
                    && !outcome.results.is_empty()
                    && outcome.succeeded == is_transaction(outcome)
                    && meets(service, task, outcome)
            }),
            Outcome::NoMatch => calls.any(|outcome| outcome.results.is_empty()),
            Outcome::Refused => calls.any(|outcome| is_transaction(outcome) && !outcome.succeeded),
            Outcome::Declined | Outcome::GaveUp | Outcome::NotReached => true,
        };
        require!(
            report,
            is_supported,
            "goal.outcome",
            "no call of `{}` supports the outcome `{}`",
            task.service,
            task.outcome
        );
    }
    for history in histories {
        for outcome in history.calls.iter().filter(|outcome| outcome.succeeded) {
            let times = history
                .calls
                .iter()
                .filter(|other| other.succeeded && other.intent.name == outcome.intent.name)
                .count();
            let tasks = goal.tasks.iter().filter(|task| {
                task.service == history.service.name
                    && task.intents.last() == Some(&outcome.intent.name)
                    && task.outcome == Outcome::Success
            });
            require!(
                report,
                tasks.count() == times,
                "goal.outcome",
                "`{}` succeeded, but the goal does not say so",
                outcome.intent.name
            );
        }
    }
}

/// A value that is carried over must be one that its source slot had in the dialogue.
fn check_carried(task: &Task, histories: &[ServiceHistory<'_>], report: &mut FaultList) {
    for constraint in &task.constraints {
        let Some((service, slot)) = constraint.from.as_ref().and_then(|from| from.rsplit_once('.')) else { continue };
        let stated_actions = histories
            .iter()
            .filter(|history| history.service.name == service)
            .flat_map(|history| &history.stated_actions);
        let mut values = stated_actions.filter(|action| action.slot == slot).flat_map(|action| action.canonical());
        require!(
            report,
            task.outcome == Outcome::NotReached || values.any(|value| constraint.values.contains(value)),
            "goal.carry-over",
            "`{}` does not have the value of `{service}.{slot}`",
            constraint.slot
        );
    }
}

/// Whether the call meets the user's firm constraints. If two constraints are on one slot, the later one counts.
fn meets(service: &Service, task: &Task, outcome: &CallOutcome<'_>) -> bool {
    outcome.call.parameters.0.iter().all(|(name, value)| {
        task.constraints.iter().rfind(|constraint| constraint.slot == *name).is_none_or(|constraint| {
            matches!(constraint.kind, Firmness::Flexible | Firmness::Any)
                || service.slot(name).is_none_or(|slot| service.slots[slot].compare != Compare::Equal)
                || constraint.values.contains(value)
        })
    })
}
