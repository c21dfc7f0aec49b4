//! The rules of the goal: each task's outcome is the one that the turns show.

use super::{Made, Past, Report, require};
use crate::dialogue::record::{Goal, Task};
use crate::dialogue::{Firmness, Outcome};
use crate::schema::{Compare, IntentKind, Schema, Service};

pub(super) fn check(goal: &Goal, schema: &Schema, pasts: &[Past<'_>], report: &mut Report) {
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
        let calls = pasts.iter().filter(|past| past.service.name == task.service).flat_map(|past| &past.calls);
        let mut calls = calls.filter(|made| task.intents.contains(&made.intent.name));
        let booking = |made: &Made<'_>| made.intent.kind == IntentKind::Transaction;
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

/// Whether the call has the values that the user would not give way on.
fn meets(service: &Service, task: &Task, made: &Made<'_>) -> bool {
    let firm = task.constraints.iter().filter(|wish| !matches!(wish.kind, Firmness::Flexible | Firmness::Any));
    firm.filter(|wish| service.slot(&wish.slot).is_some_and(|slot| service.slots[slot].compare == Compare::Equal))
        .all(|wish| made.call.parameters.get(&wish.slot).is_none_or(|value| wish.values.contains(value)))
}
