//! The rules of the goal: each task's outcome is the one that the turns show.

use super::fault::{FaultList, require};
use super::service_history::{CallOutcome, ServiceHistory};
use crate::dialogue::record::{Goal, Task};
use crate::dialogue::{Firmness, Outcome};
use crate::schema::{Compare, IntentKind, Schema, Service};

pub(super) fn check(goal: &Goal, schema: &Schema, pasts: &[ServiceHistory<'_>], report: &mut FaultList) {
    require!(report, !goal.tasks.is_empty(), "goal.no-tasks", "the goal has no task");
    for task in &goal.tasks {
        let slots = task.constraints.iter().map(|wish| &wish.slot).chain(&task.requests).chain(&task.fails_first);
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
        if pasts.iter().any(|past| past.is_stateful && past.service.name == task.service) {
            continue;
        }
        check_carried(task, pasts, report);
        let calls = pasts.iter().filter(|past| past.service.name == task.service).flat_map(|past| &past.calls);
        let mut calls = calls.filter(|made| task.intents.contains(&made.intent.name));
        let booking = |made: &CallOutcome<'_>| made.intent.kind == IntentKind::Transaction;
        let borne_out = match task.outcome {
            Outcome::Success => calls.any(|made| {
                Some(&made.intent.name) == task.intents.last()
                    && !made.results.is_empty()
                    && made.succeeded == booking(made)
                    && meets(service, task, made)
            }),
            Outcome::NoMatch => calls.any(|made| made.results.is_empty()),
            Outcome::Refused => calls.any(|made| booking(made) && !made.succeeded),
            Outcome::Declined | Outcome::GaveUp | Outcome::NotReached => true,
        };
        require!(
            report,
            borne_out,
            "goal.outcome",
            "no call of `{}` bears out the outcome `{}`",
            task.service,
            task.outcome
        );
    }
    for past in pasts {
        for made in past.calls.iter().filter(|made| made.succeeded) {
            let times =
                past.calls.iter().filter(|other| other.succeeded && other.intent.name == made.intent.name).count();
            let tasks = goal.tasks.iter().filter(|task| {
                task.service == past.service.name
                    && task.intents.last() == Some(&made.intent.name)
                    && task.outcome == Outcome::Success
            });
            require!(
                report,
                tasks.count() == times,
                "goal.outcome",
                "`{}` went through, but the goal does not say so",
                made.intent.name
            );
        }
    }
}

/// A value that carries over is one that its source had in the dialogue.
fn check_carried(task: &Task, pasts: &[ServiceHistory<'_>], report: &mut FaultList) {
    for wish in &task.constraints {
        let Some((service, slot)) = wish.from.as_ref().and_then(|from| from.rsplit_once('.')) else { continue };
        let heard = pasts.iter().filter(|past| past.service.name == service).flat_map(|past| &past.heard);
        let mut values = heard.filter(|action| action.slot == slot).flat_map(|action| action.canonical());
        require!(
            report,
            task.outcome == Outcome::NotReached || values.any(|value| wish.values.contains(value)),
            "goal.carry-over",
            "`{}` does not have the value of `{service}.{slot}`",
            wish.slot
        );
    }
}

/// Whether the call has the values that the user would not give way on. Of two wishes about one
/// slot, the later one counts.
fn meets(service: &Service, task: &Task, made: &CallOutcome<'_>) -> bool {
    made.call.parameters.0.iter().all(|(name, value)| {
        task.constraints.iter().rfind(|wish| wish.slot == *name).is_none_or(|wish| {
            matches!(wish.kind, Firmness::Flexible | Firmness::Any)
                || service.slot(name).is_none_or(|slot| service.slots[slot].compare != Compare::Equal)
                || wish.values.contains(value)
        })
    })
}
