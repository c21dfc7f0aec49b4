//! The model methods on stateful services: lists, descriptions, refusals and the final state.

use dialogen::dialogue::record::{Dialogue, Frame, Turn};
use dialogen::dialogue::{Act, Outcome, Speaker};
use serde_json::json;

use super::actor::{good, is_reading, read, reworded, rewrite, suggested, words};
use super::server::{Answer, Server};
use super::{Made, generate};
use crate::support::{Project, marked, turns};

const ORDERS: &str =
    "intents: {shop.place_order: 3, shop.cancel_order: 1, shop.return_items: 1}\nrates: {forbidden: 0.3}";
const CALM: &str =
    "rates: {greets: 0, corrects: 0, misheard: 0, gives_up: 0, cancels: 0, out_of_scope: 0, refused: 0}\n";

fn frames(dialogues: &[Dialogue]) -> impl Iterator<Item = &Frame> {
    turns(dialogues).flat_map(|turn| &turn.frames)
}

fn is_refusal(turn: &&Turn) -> bool {
    turn.frames[0].refusal.is_some()
}

/// Whether the turn has a list in which two different quantities go with their items.
fn has_quantities(turn: &&Turn) -> bool {
    turn.actions()
        .any(|action| action.slot == "quantity" && action.canonical().iter().any(|n| *n != action.canonical()[0]))
}

fn share_from<'a>(turns: impl Iterator<Item = &'a Turn>, source: &str) -> f64 {
    let sources: Vec<bool> = turns.map(|turn| turn.source.as_deref() == Some(source)).collect();
    assert!(sources.len() > 2, "only {} such turns", sources.len());
    sources.iter().filter(|&&is_from| is_from).count() as f64 / sources.len() as f64
}

/// Paraphrases the shop with a model that changes each line as `change` does.
fn paraphrased(change: fn(&str) -> String) -> Made {
    let server = Server::new(move |seen| match is_reading(seen) {
        true => Answer::text(read(seen, |_, _| None)),
        false => Answer::text(rewrite(seen, |line| reworded(&change(line)))),
    });
    generate(&Project::with(&[("goals.yaml", ORDERS)]), &server, "--service shop --goals goals.yaml -n 25 --attempts 1")
}

#[test]
fn paraphrases_keep_lists_descriptions_calls_and_refusals() {
    let (made, project) = (paraphrased(str::to_owned), Project::with(&[("goals.yaml", ORDERS)]));
    let plain = project.generate("--service shop --goals goals.yaml -n 25");
    for (old, new) in frames(&plain).zip(frames(&made.dialogues)) {
        assert_eq!((&old.calls, &old.refusal, &old.descriptions), (&new.calls, &new.refusal, &new.descriptions));
        let values = |frame: &Frame| frame.state.as_ref().map(|state| state.canonical_values.clone());
        assert_eq!((values(old), old.slots.len()), (values(new), new.slots.len()));
    }
    let all = || turns(&made.dialogues);
    let repeats = |turn: &&Turn| {
        turn.actions()
            .any(|action| action.slot == "quantity" && action.canonical().windows(2).any(|pair| pair[0] == pair[1]))
    };
    let is_described = |turn: &&Turn| !turn.frames[0].descriptions.is_empty();
    for test in [is_refusal, has_quantities, repeats, is_described] {
        assert!(share_from(all().filter(test), "paraphrase") > 0.7, "{}", made.said);
    }
}

#[test]
fn a_rewrite_that_drops_the_reason_or_reorders_a_list_is_rejected() {
    let made = paraphrased(|line| {
        let line = ["we don't have enough in stock", "only a delivered order can be returned"]
            .iter()
            .fold(line.to_owned(), |line, reason| line.replace(reason, "it is not possible"));
        // The first and the last quantity change places.
        let mut words: Vec<&str> = line.split(' ').collect();
        let places: Vec<usize> = (1..words.len()).filter(|&at| words[at] == "of").map(|at| at - 1).collect();
        if let [first, .., last] = places[..] {
            words.swap(first, last);
        }
        words.join(" ")
    });
    let rejections = &made.run["model"]["rejections"];
    assert!(
        rejections["meaning"].as_u64() > Some(0) && rejections["values_swapped"].as_u64() > Some(0),
        "{rejections}"
    );
    assert!(turns(&made.dialogues).all(|turn| !turn.utterance.contains("it is not possible")));
    for turn in turns(&made.dialogues).filter(has_quantities) {
        let spans = turn.frames[0].slots.iter().filter(|span| span.slot == "quantity");
        let said: Vec<&str> = spans.map(|span| &turn.utterance[span.bytes(&turn.utterance).unwrap()]).collect();
        let action = turn.actions().find(|action| action.slot == "quantity").unwrap();
        assert_eq!(said, action.values[..], "{}", marked(turn));
    }
}

#[test]
fn a_kept_reason_is_recognized_in_other_languages() {
    let goals = "intents: {shop.cancel_order: 1}\nrates: {forbidden: 1}";
    for (language, filler) in [("id", "Hmm, "), ("zh", "嗯，")] {
        let server = Server::new(move |seen| match is_reading(seen) {
            true => good(seen),
            false => Answer::text(rewrite(seen, |line| format!("{filler}{line}"))),
        });
        let options = format!("--service shop --goals goals.yaml -n 6 --attempts 1 --min-accepted 0 --lang {language}");
        let made = generate(&Project::with(&[("goals.yaml", goals)]), &server, &options);
        assert!(made.run["model"]["rejections"]["meaning"].is_null(), "{}", made.said);
        assert!(share_from(turns(&made.dialogues).filter(is_refusal), "paraphrase") > 0.5, "{}", made.said);
    }
}

/// A model that writes the draft of a turn with fixed labels in its own words.
fn follows_draft(seen: &super::server::Seen) -> Answer {
    match seen.last().lines().find_map(|line| line.split_once("in your own words: ")) {
        Some((_, draft)) => Answer::text(json!({"labels": suggested(seen), "text": reworded(draft)}).to_string()),
        None => good(seen),
    }
}

#[test]
fn dialogic_holds_the_customer_of_the_shop_to_the_plan() {
    let server = Server::new(follows_draft);
    let made = generate(&Project::new(), &server, "--method dialogic --service shop --service taxi -n 25");
    let user = || turns(&made.dialogues).filter(|turn| turn.speaker == Speaker::User);
    assert!(share_from(user(), "dialogic") > 0.9, "{}", made.said);
    assert!(share_from(user().filter(|turn| !turn.frames[0].descriptions.is_empty()), "dialogic") > 0.8);
    assert!(frames(&made.dialogues).filter(|frame| !frame.calls.is_empty()).count() > 20);
    // The customer does not know the id of a product, so the model is not told it.
    let ids: Vec<_> =
        frames(&made.dialogues).flat_map(|frame| &frame.descriptions).filter(|it| it.slot != "order_id").collect();
    for labels in server.seen().iter().filter_map(suggested) {
        assert!(ids.iter().all(|described| !labels.concat().contains(described.value.as_str())), "{labels:?}");
    }

    let server = Server::new(|seen| match suggested(seen) {
        Some(_) => Answer::text(json!({"labels": ["goodbye", "request_alts"], "text": "Bye."}).to_string()),
        None => good(seen),
    });
    let made =
        generate(&Project::new(), &server, "--method dialogic --service shop -n 2 --attempts 1 --min-accepted 0");
    assert_eq!(share_from(turns(&made.dialogues), "dialogic"), 0.0);
}

/// A transfer whose goal is `amounts`, in which the model first asks for `first` instead.
fn transfer(amounts: &str, first: &'static str) -> Dialogue {
    let goals = format!(
        "{CALM}goals:\n- tasks: [{{service: wallet, intents: send, constraints: {{recipient: Ines, amount: {amounts}}}}}]"
    );
    let schema = r#"
services:
  wallet:
    records: {customers: {count: 3, fields: {id: "'C' ~ number", balance: "100"}}}
    user: customers
    slots:
      amount: {type: money, range: {from: 10, to: 300, step: 10}}
      recipient: {type: text, values: [Ines, Omar]}
    intents:
      send:
        description: Send money
        required: [recipient, amount]
        requires:
          - {that: user.balance >= amount, error: too_little, reason: there is too little money, precheck: false, instead: amount}
        effects: user.balance -= amount
        returns: {balance: user.balance}
"#;
    let server = Server::new(move |seen| match suggested(seen) {
        Some(own) if own[0].starts_with("inform_intent") => {
            let labels = [own[0].clone(), "inform recipient = Ines".into(), format!("inform amount = {first}")];
            Answer::text(json!({"labels": labels, "text": words(&labels)}).to_string())
        }
        _ => good(seen),
    });
    let project = Project::with(&[("goals.yaml", &goals), ("wallet.yaml", schema)]);
    let made = generate(&project, &server, "--method dialogic --schema wallet.yaml --goals goals.yaml");
    assert_eq!(made.dialogues[0].turns[0].source.as_deref(), Some("dialogic"), "{}", made.said);
    made.dialogues[0].clone()
}

#[test]
fn with_plain_slots_the_outcome_and_the_final_state_follow_what_the_model_asked_for() {
    let ending = |dialogue: &Dialogue| {
        let goal = dialogue.goal.as_ref().unwrap();
        let state = json!(goal.customers[0].final_state);
        let balance = state["customers"].as_object().and_then(|changed| changed.values().next()?["balance"].as_u64());
        (goal.tasks[0].outcome, dialogue.turns.iter().filter(is_refusal).count(), balance)
    };
    assert_eq!(ending(&transfer("20", "70")), (Outcome::Success, 0, Some(30)));
    assert_eq!(ending(&transfer("200", "40")), (Outcome::Success, 0, Some(60)));
    assert_eq!(ending(&transfer("[200, 50]", "200")), (Outcome::Success, 1, Some(50)));
    let refused = transfer("20", "150");
    assert_eq!(ending(&refused), (Outcome::Refused, 1, None));
    assert!(refused.turns.iter().flat_map(Turn::actions).any(|action| action.act == Act::NegateIntent));
    assert_eq!(
        refused.goal.unwrap().tasks[0].constraints.iter().find(|it| it.slot == "amount").unwrap().values[..],
        ["150"]
    );
}
