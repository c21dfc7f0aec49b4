//! The validator. It reads only the record and the schema, and shares no logic with the user and system policies.

mod acts;
mod calls;
mod earlier_results;
mod fault;
mod goal;
mod service_history;
mod state;
mod stateful;
mod table;
mod text;

use smallvec::SmallVec;

use crate::dialogue::record::{self, Dialogue, Frame};
use crate::dialogue::{Act, Speaker};
use crate::schema::{Schema, Service};
use fault::{FaultList, require};
use service_history::{ServiceHistory, stated};

pub use fault::{Fault, FaultCounts};

/// Returns the faults of `dialogue`. An empty list means that it is valid. With the schema of a
/// [`Generator`](crate::Generator), calls and results are also checked against the tables.
pub fn check(dialogue: &Dialogue, schema: &Schema) -> Vec<Fault> {
    let report = &mut FaultList { strict: dialogue.goal.is_some(), ..FaultList::default() };
    let frames = || dialogue.turns.iter().flat_map(|turn| &turn.frames);
    let is_stateful = |service: &Service| {
        let mut customers = dialogue.goal.iter().flat_map(|goal| &goal.customers);
        service.policy.is_some()
            && (customers.any(|customer| customer.service == service.name)
                || frames().any(|frame| frame.service == service.name && !frame.calls.is_empty()))
    };
    let with_lists = |frame: &Frame| frame.with_whole_lists(&schema.services[schema.service(&frame.service)?]);
    let any_stateful =
        dialogue.services.iter().filter_map(|name| schema.service(name)).any(|id| is_stateful(&schema.services[id]));
    let whole_lists: Vec<Option<Frame>> = frames().take_while(|_| any_stateful).map(with_lists).collect();
    let mut whole_lists = whole_lists.iter();
    let mut histories: SmallVec<[ServiceHistory<'_>; 3]> = SmallVec::new();
    // The values of a translation come from a mapping, so they are not in the tables.
    let is_translated = dialogue.turns.iter().any(|turn| turn.source.as_deref() == Some("translation"));
    let language = dialogue.language.as_deref().filter(|_| !is_translated);
    for name in &dialogue.services {
        match schema.service(name) {
            Some(id) => histories.push(ServiceHistory {
                is_stateful: is_stateful(&schema.services[id]),
                ..ServiceHistory::new(&schema.services[id], language)
            }),
            None => report.add("dialogue.unknown-service", format_args!("the schema has no `{name}`")),
        }
    }
    check_outline(dialogue, report);
    for (turn, number) in dialogue.turns.iter().zip(1..) {
        report.turn = Some(number);
        text::check(turn, report);
        require!(report, turn.actions().next().is_some(), "turn.no-act", "the turn has no act");
        for frame in &turn.frames {
            let whole = whole_lists.next().and_then(Option::as_ref);
            let Some(at) = histories.iter().position(|history| history.service.name == frame.service) else {
                report.add(
                    "turn.unknown-service",
                    format_args!("`{}` is not among the dialogue's services", frame.service),
                );
                continue;
            };
            acts::check(turn, frame, histories[at].service, report);
            state::check_references(frame, &histories, report);
            let (history, frame) = (&mut histories[at], whole.unwrap_or(frame));
            history
                .stated_actions
                .extend(frame.actions.iter().filter(|action| !action.values.is_empty() && action.act.is_about_slots()));
            match turn.speaker {
                Speaker::User => state::check(frame, history, report),
                Speaker::System if history.is_stateful => {
                    (history.confirming, history.proposed) =
                        (frame.has(Act::Confirm), stated(frame, Act::Confirm).collect());
                    history.offered_intent = stated(frame, Act::OfferIntent).next().map(|(_, intent)| intent);
                }
                Speaker::System => calls::check(frame, history, dialogue.goal.as_ref(), report),
            }
        }
    }
    for history in histories.iter().filter(|history| history.is_stateful) {
        stateful::check(dialogue, history.service, language, report);
    }
    report.turn = None;
    dialogue.goal.iter().for_each(|goal| goal::check(goal, schema, &histories, report));
    std::mem::take(&mut report.faults)
}

fn check_outline(dialogue: &Dialogue, report: &mut FaultList) {
    let (turns, strict) = (&dialogue.turns, report.strict);
    require!(
        report,
        dialogue.format.is_none_or(|format| format == record::FORMAT),
        "dialogue.format",
        "this dialogen reads format {}; install a newer one",
        record::FORMAT
    );
    require!(report, !turns.is_empty(), "dialogue.no-turns", "the dialogue has no turn");
    require!(
        report,
        dialogue.today.as_deref().is_none_or(|today| crate::schema::date(today).is_some()),
        "dialogue.today",
        "`today` is not a date"
    );
    if strict {
        let complete = dialogue.format.is_some()
            && dialogue.language.is_some()
            && dialogue.today.is_some()
            && !dialogue.dialogue_id.is_empty();
        require!(report, complete, "dialogue.keys", "one of dialogue_id, format, language and today is missing");
        let closes = turns.last().is_none_or(|turn| {
            turn.speaker == Speaker::System && turn.actions().any(|action| action.act == Act::Goodbye)
        });
        require!(report, closes, "dialogue.unfinished", "the last turn is not the system's goodbye");
        for name in &dialogue.services {
            require!(
                report,
                turns.iter().flat_map(|turn| &turn.frames).any(|frame| frame.service == *name),
                "dialogue.unused-service",
                "no turn is about `{name}`"
            );
        }
    }
    for (pair, number) in turns.windows(2).zip(2..) {
        report.turn = Some(number);
        require!(
            report,
            pair[0].speaker != pair[1].speaker,
            "turn.same-speaker-twice",
            "the speakers do not alternate"
        );
    }
}
