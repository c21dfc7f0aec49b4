//! `--method collect`.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use dialogen::dialogue::record::Action;
use dialogen::dialogue::{Act, Speaker};
use serde_json::{Value, json};

use super::actor::{is_reading, read};
use super::server::{Answer, Server};
use super::{command, generate, outcome};
use crate::support::{Project, actions, assert_has, marked};

const SCHEMA: &str = "\
services:
  shop:
    table: shop.csv
    slots:
      name: {type: text}
      city: {type: text}
      price: {type: money}
      guests: {values: [2, 3]}
    intents:
      find_shop: {kind: search, required: city, results: [name, city, price], offer: name}
      book_visit: {kind: transaction, required: [name, guests]}
";
const GOALS: &str = "\
goals:
  - tasks: [{service: shop, intents: [find_shop, book_visit], constraints: {city: Oslo, guests: 2}, requests: [price]}]
rates: {refused: 0}
";
const OPTIONS: &str = "--method collect --schema shop.yaml --goals goals.yaml --concurrency 1";

/// A right dialogue, with the labels of each turn after a `#`.
const DIALOGUE: &str = "\
customer: Any shops in Oslo? # inform_intent find_shop, inform city = Oslo
agent: There's Anvil. # offer name = Anvil
customer: Anvil it is. What does it cost? # select name = Anvil, request price
agent: That would be $12. # inform price = $12
customer: Book a visit for 2 of us. # inform_intent book_visit, inform guests = 2
agent: Anvil for 2, correct? # confirm name = Anvil, confirm guests = 2
customer: Yes. # affirm
agent: It's booked. # notify_success
customer: Thanks, bye. # thank_you, goodbye
agent: Goodbye! # goodbye";

fn project() -> Project {
    let table = "name,city,price\nAnvil,Oslo,12\nDune,Lima,44\n";
    Project::with(&[("shop.yaml", SCHEMA), ("shop.csv", table), ("goals.yaml", GOALS)])
}

/// A model that writes the labelled `dialogues` in turn, and labels what it last wrote. It writes a dialogue only for a
/// prompt that has the text which comes with it. A `¶` is a line break within a turn.
fn server(dialogues: Vec<(String, String)>) -> Server {
    let last = AtomicUsize::new(dialogues.len() - 1);
    Server::new(move |seen| {
        if is_reading(seen) {
            let doubt = |line: &str, options: &[&str]| (line.contains("never") && options[0] == "yes").then_some("no");
            return Answer::text(read(seen, doubt));
        }
        let lines = |at: usize| dialogues[at].1.lines().map(|line| line.split_once(" # ").unwrap());
        if seen.first().starts_with("You label") {
            let list =
                |((_, labels), at): ((&str, &str), u32)| (at.to_string(), json!(Vec::from_iter(labels.split(", "))));
            return Answer::text(Value::Object(lines(last.load(SeqCst)).zip(1..).map(list).collect()).to_string());
        }
        let mut next = (1..=dialogues.len()).map(|step| (last.load(SeqCst) + step) % dialogues.len());
        let Some(at) = next.find(|&at| seen.last().contains(&dialogues[at].0)) else { return Answer::text("") };
        last.store(at, SeqCst);
        Answer::text(lines(at).map(|(text, _)| text.replace('¶', "\n") + "\n").collect::<String>())
    })
}

#[test]
fn a_right_dialogue_gets_its_calls_and_costs_three_requests_at_most() {
    let polite = format!("{DIALOGUE}\ncustomer: Bye now. # goodbye");
    let (project, server) = (project(), server(vec![("Oslo".into(), polite)]));
    let (ok, said) = outcome(&mut command(&project, &server.url, &format!("generate {OPTIONS} --dry-run")));
    assert!(ok && said.contains("name = Anvil; price = $12") && server.seen().is_empty(), "{said}");

    let made = generate(&project, &server, &format!("{OPTIONS} -n 3"));
    assert!(made.dialogues.len() == 3 && server.seen().len() <= 9, "{}", made.said);
    assert_eq!(made.run["model"]["usage"]["requests"], server.seen().len());
    assert_has(&made.said, &["3 of 3 dialogues"]);
    project.ok("validate made.jsonl --schema shop.yaml");
    let turns = &made.dialogues[0].turns;
    assert_eq!((turns.len(), marked(&turns[5]).as_str()), (10, "[Anvil] for [2], correct?"));
    let calls = turns.iter().enumerate().filter_map(|(at, turn)| Some((at, turn.frames[0].service_call.as_ref()?)));
    assert_eq!(
        Vec::from_iter(calls.map(|(at, call)| (at, call.method.as_str()))),
        [(1, "find_shop"), (7, "book_visit")]
    );
    let state = json!(turns[6].frames[0].state.as_ref().unwrap().canonical_values);
    assert_eq!(state, json!({"city": "Oslo", "name": "Anvil", "guests": "2"}));
}

#[test]
fn the_lines_and_labels_of_a_small_model_are_accepted_where_the_meaning_is_clear() {
    let changes = [
        ("customer: Any", "Here it is:¶agent: Hello!¶customer: Any"),
        ("Anvil for 2, correct?", "Let me see.¶agent: Anvil for 2, correct?"),
        ("Goodbye!", "Goodbye!¶(End of the conversation)"),
        // The reader's labels are used in place of another convention, and of labels that fail the checks.
        ("# offer name", "# inform name"),
        ("# affirm", "# affirm_intent"),
        ("# inform_intent find_shop, inform city = Oslo", "# request city, request price"),
    ];
    let dialogue = changes.iter().fold(DIALOGUE.to_owned(), |text, (old, new)| text.replace(old, new));
    let server = server(vec![("Oslo".into(), dialogue)]);
    let made = generate(&project(), &server, &format!("{OPTIONS} -n 1 --attempts 1"));
    let (turns, seen) = (&made.dialogues[0].turns, server.seen());
    assert_eq!((turns.len(), marked(&turns[5]).as_str()), (10, "Let me see. [Anvil] for [2], correct?"));
    let has = |at: usize, act: Act| turns[at].frames[0].has(act);
    assert!(has(0, Act::InformIntent) && !has(0, Act::Request) && has(1, Act::Offer) && has(6, Act::Affirm));
    // The disputed turn is read back, and no question is about a speaker.
    assert!(seen.len() == 3 && seen[2].last().contains("Line: Any shops") && !seen[2].last().contains("Who says"));

    // The first request for labels has the menus, in the order of the turns.
    let place = |number: u8| seen[1].text.find(&format!("\"{number}\":{{\"items\":{{\"enum\"")).unwrap();
    assert!((1..=10).map(place).is_sorted());
}

#[test]
fn a_dialogue_that_disagrees_with_its_words_goal_or_results_is_dropped() {
    let confirmation =
        "agent: Anvil for 2, correct? # confirm name = Anvil, confirm guests = 2\ncustomer: Yes. # affirm\n";
    let changes = [
        ("$12", "$44"),
        (confirmation, ""),
        ("2 of us.", "2 of us.¶(A pause.)"),
        ("2 of us. # inform_intent book_visit, inform guests = 2", "3. # inform_intent book_visit, inform guests = 3"),
        ("It's booked.", "It's booked, in room 71."),
        ("Yes. # affirm", "No, never. # affirm"),
        ("Goodbye!", "Bye!"),
    ];
    let server = server(changes.map(|(old, new)| ("Oslo".into(), DIALOGUE.replace(old, new))).into());
    let made = generate(&project(), &server, &format!("{OPTIONS} -n 7 --attempts 1"));
    let dropped = json!({"results": 2, "format": 1, "goal": 1, "value_added": 1, "meaning": 1});
    assert_eq!((made.dialogues.len(), &made.run["model"]["dropped"]), (1, &dropped), "{}", made.said);
    assert_has(&made.said, &["Dropped 6 dialogues"]);
}

#[test]
fn a_stateful_service_gets_its_calls_and_refusals() {
    let project = Project::with(&[("goals.yaml", "tasks: {1: 1}\nrates: {forbidden: 0.6, corrects: 0}")]);
    let label = |action: &Action| match (action.act.to_string(), action.values.first()) {
        (act, Some(value)) if action.act.is_about_slots() => format!("{act} {} = {value}", action.slot),
        (act, Some(value)) => format!("{act} {value}"),
        (act, None) => format!("{act} {}", action.slot),
    };
    // The model repeats the offline dialogue for each goal.
    let offline = project.generate("--service bank --goals goals.yaml -n 8").into_iter().map(|dialogue| {
        let lines = dialogue.turns.iter().zip(["customer", "agent"].iter().cycle()).map(|(turn, speaker)| {
            format!("{speaker}: {} # {}\n", turn.utterance, Vec::from_iter(turn.actions().map(label)).join(", "))
        });
        (format!("\"{}\"", dialogue.goal.as_ref().unwrap().instruction), lines.collect())
    });
    let server = server(offline.collect());
    let made = generate(
        &project,
        &server,
        "--method collect --service bank --goals goals.yaml -n 8 --attempts 1 --concurrency 1",
    );
    let mut frames = made.dialogues.iter().flat_map(|dialogue| &dialogue.turns).flat_map(|turn| &turn.frames);
    assert!(made.dialogues.len() >= 5 && frames.any(|frame| frame.refusal.is_some()), "{}", made.said);
    assert!(actions(&made.dialogues, Speaker::System, Act::NotifySuccess).count() > 0);
}
