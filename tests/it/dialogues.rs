//! What the two bots do with the bundled services.

use std::collections::BTreeSet;

use dialogen::dialogue::record::{Dialogue, Task};
use dialogen::dialogue::{Act, Firmness, Outcome, Speaker};

use crate::support::*;

fn tasks(dialogues: &[Dialogue]) -> impl Iterator<Item = &Task> {
    dialogues.iter().flat_map(|dialogue| &dialogue.goal.as_ref().unwrap().tasks)
}

#[test]
fn the_bots_use_all_their_acts_and_goals_come_out_in_all_ways() {
    let (_, dialogues) = bundled("en", 1000);
    let acts = |speaker: Speaker| -> Vec<String> {
        let used = turns(&dialogues).filter(|turn| turn.speaker == speaker).flat_map(|turn| turn.actions());
        used.map(|action| action.act.to_string()).collect::<BTreeSet<_>>().into_iter().collect()
    };
    let user = "AFFIRM AFFIRM_INTENT GOODBYE GREETING INFORM INFORM_INTENT NEGATE NEGATE_INTENT OTHER REQUEST REQUEST_ALTS SELECT THANK_YOU";
    let system = "CANT_UNDERSTAND CONFIRM GOODBYE GREETING INFORM INFORM_COUNT NOTIFY_FAILURE NOTIFY_SUCCESS OFFER OFFER_INTENT REQUEST REQ_MORE SELECT";
    assert_eq!((acts(Speaker::User).join(" "), acts(Speaker::System).join(" ")), (user.into(), system.into()));
    for outcome in [Outcome::Success, Outcome::Refused, Outcome::Declined, Outcome::GaveUp] {
        assert!(tasks(&dialogues).any(|task| task.outcome == outcome), "{outcome}");
    }
    for kind in [Firmness::Fixed, Firmness::Flexible, Firmness::OneOf, Firmness::Changes, Firmness::Any] {
        assert!(tasks(&dialogues).flat_map(|task| &task.constraints).any(|wish| wish.kind == kind), "{kind:?}");
    }
    let sources: BTreeSet<&str> = turns(&dialogues)
        .flat_map(|turn| &turn.frames)
        .flat_map(|frame| &frame.slots)
        .filter_map(|span| span.copy_from.as_deref())
        .collect();
    assert!(sources.contains("restaurant.name") && sources.contains("movie.date"), "{sources:?}");
}

#[test]
fn a_taxi_goes_somewhere_else_and_before_the_dinner() {
    let (_, dialogues) = bundled("en", 1000);
    let mut dinners = 0;
    for dialogue in &dialogues {
        let frames =
            || dialogue.turns.iter().flat_map(|turn| &turn.frames).filter(|frame| frame.has(Act::NotifySuccess));
        let booked =
            |method: &str| frames().filter_map(|frame| frame.service_call.as_ref()).find(|call| call.method == method);
        let Some(taxi) = booked("book_taxi").map(|call| &call.parameters) else { continue };
        assert_ne!(taxi.get("pickup"), taxi.get("destination"));
        let to_dinner = |table: &&dialogen::Pairs| {
            table.get("name") == taxi.get("destination") && table.get("date") == taxi.get("date")
        };
        if let Some(table) = booked("book_table").map(|call| &call.parameters).filter(to_dinner) {
            assert!(taxi.get("time") < table.get("time"), "{}", dialogue.dialogue_id);
            dinners += 1;
        }
    }
    assert!(dinners > 5);
}

#[test]
fn a_taxi_to_the_cinema_is_timed_by_the_film_and_not_by_a_dinner_on_that_day() {
    let dialogues = Project::new().generate("--service restaurant --service movie --service taxi -n 2000");
    let mut with_dinner = 0;
    for dialogue in &dialogues {
        let calls = || dialogue.turns.iter().flat_map(|turn| &turn.frames).flat_map(|frame| &frame.service_call);
        let Some(film) = calls().rfind(|call| call.method == "buy_tickets") else { continue };
        for task in tasks(std::slice::from_ref(dialogue)) {
            let takes = |source: &str| task.constraints.iter().any(|it| it.from.as_deref() == Some(source));
            if task.service == "taxi" && takes("movie.cinema") && takes("movie.date") {
                let pickup = task.constraints.iter().find(|it| it.slot == "time").unwrap();
                assert!(pickup.values.last() < film.parameters.get("time"), "{}", dialogue.dialogue_id);
                with_dinner += usize::from(calls().any(|call| call.method == "book_table"));
            }
        }
    }
    assert!(with_dinner > 5, "{with_dinner}");
}

#[test]
fn a_lookup_has_no_other_answer() {
    let dialogues = Project::new().generate("--service bank -n 200");
    assert_eq!(actions(&dialogues, Speaker::User, Act::RequestAlts).count(), 0);
    assert_eq!(actions(&dialogues, Speaker::System, Act::InformCount).count(), 0);
    assert!(actions(&dialogues, Speaker::System, Act::Offer).count() > 50);
}

#[test]
fn only_the_corrected_value_is_labelled() {
    let project = Project::with(&[("goals.yaml", "rates: {corrects: 1}")]);
    let dialogues = project.generate("--service bank --goals goals.yaml -n 100");
    let corrections: Vec<String> = turns(&dialogues).map(marked).filter(|text| text.contains(", I mean ")).collect();
    assert!(corrections.len() > 5);
    for text in corrections {
        let (before, after) = text.split_once(", I mean ").unwrap();
        assert!(after.starts_with('[') && !before.ends_with(']'), "{text}");
    }
}
