//! `--method self-chat`.

use std::collections::BTreeSet;

use dialogen::dialogue::{Act, Speaker};
use serde_json::{Value, json};

use super::actor::{is_reading, read};
use super::server::{Answer, Seen, Server};
use super::{command, fails, generate, outcome};
use crate::support::{Project, actions, assert_has, marked, turns};

const OPTIONS: &str = "--method self-chat --task grooming";
const PLAN: &str = "1. Pet salon\n2. Book a grooming\n3. Yes\n4. pet's name, day (any), Day\n5. Tells: price";

/// The reply of a model that does as it is told. Its values depend on the request's seed.
fn turn(seen: &Seen) -> String {
    let told = seen.last().split_once("You are the ").unwrap().1;
    let list = |head: &str, end: &str| told.split_once(head).map_or("", |(_, rest)| rest.split(end).next().unwrap());
    let acts = [
        ("Say hello", "Hello."),
        ("want to", "My dog needs a wash."),
        ("Say yes", "Yes."),
        ("Say no,", "No."),
        ("or done", "It is booked."),
        ("Say thanks", "Thanks."),
        ("Say goodbye", "Bye."),
        ("Ask the", "Can you tell me that?"),
    ];
    let mut words: Vec<String> =
        acts.iter().filter(|(it, _)| told.contains(it)).map(|(_, it)| it.to_string()).collect();
    words.extend(told.contains("Repeat").then(|| format!("Is {} right?", list("right: ", ".").replace(',', " and"))));
    let mut values = json!({});
    for slot in list("and give: ", ".").split(", ").filter(|slot| !slot.is_empty()) {
        let options = match slot {
            "pet name" => ["Rex", "Żuk", "Mr Bo"],
            "day" => ["Monday", "May 2", "next Friday"],
            _ => ["$30", "$45", "$50"],
        };
        let unused = options.into_iter().cycle().skip(seen.body["seed"].as_u64().unwrap() as usize % 3);
        let value = unused.take(3).find(|value| !told.contains(value)).unwrap();
        words.push(format!("It is {value}."));
        // The spelling of a name may differ from the plan's.
        values[slot.to_uppercase().replace(' ', "_")] = json!(value);
    }
    if told.contains("Answer in JSON") {
        json!({"line": words.join(" "), "values": values}).to_string()
    } else {
        words.join(" ")
    }
}

fn server(plan: &'static str, change: fn(String) -> String) -> Server {
    Server::new(move |seen| {
        Answer::text(match () {
            () if is_reading(seen) => read(seen, |line, _| line.contains("never").then_some("no")),
            () if seen.first().starts_with("You plan") => plan.into(),
            () => change(turn(seen)),
        })
    })
}

#[test]
fn the_dialogues_imply_a_schema_that_runs_offline() {
    let (project, server) = (Project::new(), server(PLAN, |reply| reply));
    let (ok, said) = outcome(&mut command(&project, &server.url, &format!("generate {OPTIONS} --dry-run")));
    assert!(ok && said.contains("Task: grooming") && server.seen().is_empty(), "{said}");

    let made = generate(&project, &server, &format!("{OPTIONS} -n 8"));
    assert_eq!((made.dialogues.len(), &made.run["model"]["rejections"]), (8, &json!({})), "{}", made.said);
    // The four questions of the read-back test belong to no dialogue.
    assert_eq!(made.run["model"]["usage"]["requests"], server.seen().len() - 4);
    assert!(turns(&made.dialogues).any(|turn| marked(turn).contains("It is [Żuk].")));
    assert!(turns(&made.dialogues).any(|turn| marked(turn).contains("] and [")));
    assert_eq!(actions(&made.dialogues, Speaker::System, Act::NotifySuccess).count(), 8);
    let schema: Value = serde_json::from_str(&project.read("made.schema.json")).unwrap();
    let (slots, intent) = (&schema[0]["slots"], &schema[0]["intents"][0]);
    assert_eq!((&intent["name"], &intent["required_slots"]), (&json!("book_a_grooming"), &json!(["pet_name", "day"])));
    let said = actions(&made.dialogues, Speaker::User, Act::Inform).filter(|action| action.slot == "day");
    assert_eq!(slots[1]["possible_values"], json!(BTreeSet::from_iter(said.map(|action| &action.values[0]))));

    // Shards share the plan, and equal the whole run at any concurrency.
    let (whole, implied) = (project.read("made.jsonl"), project.read("made.schema.json"));
    let shard = |part: u8| {
        generate(&project, &server, &format!("{OPTIONS} -n 8 --shard {part}/2 --concurrency 1 --cache {part}.sqlite"));
        project.read("made.jsonl")
    };
    assert_eq!(shard(1) + &shard(2), whole);

    project.write("implied.json", implied);
    let offline = project.generate("--schema implied.json -n 10");
    project.ok("validate made.jsonl");
    assert!(actions(&offline, Speaker::User, Act::Inform).any(|action| action.canonical() == ["Rex"]));
}

#[test]
fn the_replies_of_a_small_model_give_right_labels() {
    let server = Server::new(|seen| {
        Answer::text(match () {
            // It takes every line for the customer's, and so fails the whole read-back test.
            () if is_reading(seen) => read(seen, |_, options| (options[0] == "customer").then_some("customer")),
            () if seen.first().starts_with("You plan") => PLAN.into(),
            // It adds a question, and marks placeholders, words of the task and values that it has not said.
            () => turn(seen)
                .replace("Yes.", "Yes. Anything else?")
                .replace("a wash", "grooming")
                .replace("{\"line\"", r#"{"also": {"pet name": "grooming", "day": "n/a", "price": "$99"}, "line""#),
        })
    });
    let made = generate(&Project::new(), &server, &format!("{OPTIONS} -n 3 --attempts 1"));
    assert_eq!(made.dialogues.len(), 3, "{}", made.said);
    assert!(turns(&made.dialogues).all(|turn| !turn.utterance.contains("Anything else")));
    let mut values = turns(&made.dialogues).flat_map(|turn| turn.actions()).flat_map(|action| &action.values);
    assert!(!values.any(|value| ["grooming", "n/a", "$99"].contains(&value.as_str())));
    // The model must invent the values before it writes its line.
    let has_order =
        |seen: &Seen| seen.text.split_once("\"values\":{\"add").map(|(_, rest)| rest.contains("\"line\":{"));
    let orders = Vec::from_iter(server.seen().iter().filter_map(has_order));
    assert!(!orders.is_empty() && !orders.contains(&false));
}

#[test]
fn a_lookup_is_answered_without_a_confirmation() {
    let (project, server) =
        (Project::new(), server("1. salon\n2. get a quote\n3. no\n4. day\n5. price", |reply| reply));
    let made = generate(&project, &server, "--task quotes -n 3");
    let count = |act| actions(&made.dialogues, Speaker::System, act).count();
    assert_eq!([count(Act::Offer), count(Act::Confirm)], [3, 0]);
    project.write("implied.json", project.read("made.schema.json"));
    assert!(actions(&project.generate("--schema implied.json"), Speaker::System, Act::Offer).count() > 0);
}

#[test]
fn a_turn_that_does_not_fit_its_labels_drops_its_dialogue() {
    type Edit = fn(String) -> String;
    let cases: [(Edit, &str); 5] = [
        (|reply| reply.replace("It is ", "Guess. \", \"x\": \""), "value lost"),
        (|reply| reply.replace("Yes.", "Yes, at 9."), "value added"),
        (|reply| reply.replace("Yes.", "Yes, and is there parking?"), "act lost or added"),
        (|reply| reply.replace("It is booked.", "It will never be booked."), "dropped (rejected: 2 "),
        (|reply| reply.replace("Bye.", "Bye, [name]."), "not in the form"),
    ];
    for (change, reason) in cases {
        let said = fails(&Project::new(), &server(PLAN, change), &format!("{OPTIONS} -n 2 --attempts 1"));
        assert_has(&said, &["every dialogue was dropped", reason]);
    }
    let server = server(PLAN, |reply| reply.replace("It is Rex.", "It is Rex, Rex."));
    let made = generate(&Project::new(), &server, &format!("{OPTIONS} -n 8 --attempts 1"));
    assert_eq!(made.run["model"]["dropped"], json!({"value_ambiguous": 8 - made.dialogues.len()}));
    assert_has(&made.said, &["Dropped"]);
}

#[test]
fn wrong_options_and_a_useless_plan_are_explained() {
    let (project, server) = (Project::new(), server("I cannot help with that.", |reply| reply));
    assert_has(&fails(&project, &server, OPTIONS), &["did not name the details"]);
    assert_has(&fails(&project, &server, "--method self-chat"), &["--task"]);
    assert_has(&fails(&project, &server, "--method dialogic --task x"), &["--task"]);
    assert_has(&fails(&project, &server, &format!("{OPTIONS} --service taxi")), &["--service"]);
    assert_has(&project.fails("generate --task x"), &["needs a model"]);
}
