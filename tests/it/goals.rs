//! Goal files.

mod bank;
mod data;
mod sense;

use dialogen::dialogue::{Act, Speaker};

use crate::support::*;

#[test]
fn exact_goals_are_played_as_written() {
    let project = Project::with(&[(
        "goals.yaml",
        &format!("{}rates: {{gives_up: 0, cancels: 0, refused: 0}}", include_str!("../../goals/exact.yaml")),
    )]);
    assert_eq!(project.generate("--goals goals.yaml").len(), 2);
    let dialogues = project.generate("--goals goals.yaml -n 40");
    let mut booked = 0;
    for dialogue in dialogues.iter().step_by(2) {
        assert_has(&dialogue.goal.as_ref().unwrap().instruction, &["Alderport", "Italian"]);
        let frames = dialogue.turns.iter().flat_map(|turn| &turn.frames).filter(|frame| frame.has(Act::NotifySuccess));
        for call in frames.filter_map(|frame| frame.service_call.as_ref()).filter(|call| call.method == "book_table") {
            let given = ["city", "party_size", "time"].map(|slot| call.parameters.get(slot).unwrap().as_str());
            assert_eq!(given, ["Alderport", "4", "20:00"]);
            booked += 1;
        }
    }
    assert!(booked > 15);
    assert!(dialogues.iter().skip(1).step_by(2).all(|dialogue| dialogue.services == ["bank"]));
}

#[test]
fn a_goal_file_sets_the_mix() {
    let mix = "tasks: {1: 1}\nservices: {movie: 1}\nintents: {movie.buy_tickets: 1}\nrates: {greets: 0}\nusers: {shy: {verbosity: 0}}";
    let dialogues = Project::with(&[("goals.yaml", mix)]).generate("--goals goals.yaml -n 50");
    assert!(actions(&dialogues, Speaker::User, Act::InformIntent).all(|action| action.values[0] == "buy_tickets"));
    assert_eq!(actions(&dialogues, Speaker::User, Act::Greeting).count(), 0);
    assert!(dialogues.iter().all(|dialogue| dialogue.goal.as_ref().unwrap().profile.kind == "shy"));
}

#[test]
fn mistakes_are_told_with_their_line_and_remedy() {
    let task = "goals:\n  - tasks:\n      - service: bank\n        intents: check_balance\n";
    for (text, told) in [
        ("tasks: {1: 1}\nservices: {taxy: 1}".into(), ["goals.yaml:2", "did you mean `taxi`?"]),
        ("rates:\n  greets: 2".into(), ["goals.yaml:2", "between 0 and 1"]),
        (format!("{task}        constraints: {{account_type: gold}}"), ["goals.yaml:5", "checking, savings"]),
        (format!("{task}        constraints: {{account_type: any}}"), ["goals.yaml:5", "is required"]),
    ] {
        assert_has(&Project::with(&[("goals.yaml", &text)]).fails("generate --goals goals.yaml"), &told);
    }
}
