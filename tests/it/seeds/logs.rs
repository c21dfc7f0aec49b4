//! Call logs as seeds. All chats, people and records are made up.

use dialogen::dialogue::{Act, Speaker};
use serde_json::{Value, json};

use super::lines;
use crate::model::server::{Answer, Server};
use crate::model::{command, outcome};
use crate::support::*;

const OPTIONS: &str = "--service shop --seeds log.jsonl";

/// One chat with the bundled shop. Its customer, order and item depend on `number`.
struct Chat {
    number: usize,
    messages: Vec<Value>,
}

impl Chat {
    /// Starts with `opening`, and identifies the customer.
    fn new(number: usize, opening: &str) -> Self {
        let chat = Self { number, messages: vec![json!({"role": "system", "content": "You work for a shop."})] };
        let order = json!({"order_id": "ORDER", "status": "pending", "items": [{"sku": "SKU", "product": "ITEM"}]});
        chat.user(opening)
            .assistant("What is your email address?")
            .user("You can reach me at EMAIL.")
            .call("find_customer", json!({"email": "EMAIL"}), json!({"customer_id": "K77", "name": "Oriel Quillon"}))
            .call("get_order", json!({"order_id": "ORDER"}), order)
    }

    fn user(mut self, text: &str) -> Self {
        self.messages.push(json!({"role": "user", "content": text}));
        self
    }

    fn assistant(mut self, text: &str) -> Self {
        self.messages.push(json!({"role": "assistant", "content": text}));
        self
    }

    fn call(mut self, name: &str, arguments: Value, result: Value) -> Self {
        let id = format!("call_{}", self.messages.len());
        let call =
            json!({"id": id, "type": "function", "function": {"name": name, "arguments": arguments.to_string()}});
        self.messages.push(json!({"role": "assistant", "content": null, "tool_calls": [call]}));
        self.messages.push(json!({"role": "tool", "tool_call_id": id, "content": result.to_string()}));
        self
    }

    fn cancels(self, reply: &str) -> Value {
        let asked = self.assistant("Shall I cancel it?").user(reply);
        asked.call("cancel_order", json!({"order_id": "ORDER"}), json!({"status": "cancelled"})).finish()
    }

    fn returns(self, item: &str) -> Value {
        let arguments = json!({"order_id": "ORDER", "returned": ["SKU"]});
        let asked = self.assistant("Which item?").user(item).assistant("Shall I go ahead?").user("Yes.");
        asked.call("return_items", arguments, json!({"status": "returned"})).finish()
    }

    fn finish(self) -> Value {
        let item = ["zither", "trampoline", "sextant"][self.number % 3];
        let text = json!({"messages": self.messages}).to_string();
        let text = text.replace("EMAIL", &format!("quillon{}@mailbox.test", self.number));
        let text = text.replace("ORDER", &format!("ZQ90{:04}", self.number));
        serde_json::from_str(&text.replace("SKU", &format!("ZZ-{}", self.number % 3)).replace("ITEM", item)).unwrap()
    }
}

/// Two chats with different customers for each opening and confirmation.
fn cancellations(turns: &[(&str, &str)]) -> Vec<Value> {
    let twice = turns.iter().flat_map(|turn| [turn; 2]).enumerate();
    twice.map(|(number, (opening, reply))| Chat::new(number, opening).cancels(reply)).collect()
}

fn learned(chats: &[Value]) -> String {
    let project = Project::with(&[("log.jsonl", &lines(chats))]);
    project.ok(&format!("pack learn {OPTIONS} -o learned.csv"));
    project.read("learned.csv")
}

/// All that a model is sent for one dialogue.
fn prompts(project: &Project, options: &str) -> String {
    let server = Server::new(|_| Answer::text("{}"));
    let line = format!("generate {options} -n 1 -o model.jsonl --cache cache");
    let (_, said) = outcome(&mut command(project, &server.url, &line));
    assert!(!server.seen().is_empty(), "{said}");
    server.seen().into_iter().map(|seen| seen.body.to_string()).collect()
}

#[track_caller]
fn assert_lacks(text: &str, parts: &[&str]) {
    let found: Vec<_> = parts.iter().filter(|part| text.to_lowercase().contains(&part.to_lowercase())).collect();
    assert!(found.is_empty(), "{found:?}");
}

#[test]
fn a_log_teaches_templates_and_how_often_each_intent_is_asked_for() {
    let mut chats = cancellations(&[("Please kindly cancel my order ORDER pronto.", "Yes, fire away."); 10]);
    chats.extend((30..33).map(|n| Chat::new(n, "We are keen to return the ITEM.").returns("The ITEM.")));
    let project = Project::with(&[("log.jsonl", &lines(&chats))]);
    let dialogues = project.generate(&format!("{OPTIONS} -n 150"));
    project.ok("validate made.jsonl");
    let text: String = turns(&dialogues).map(|turn| marked(turn) + "\n").collect();
    assert_has(
        &text,
        &["Please kindly cancel order [", "] pronto.", "keen to return the [", "reach me at [", "fire away"],
    );
    assert_lacks(&text, &["my order order", "my the ", "the the "]);

    // Every chat looks its order up, but no customer asks for that.
    let asked = |intent: &str| {
        actions(&dialogues, Speaker::User, Act::InformIntent).filter(|action| action.values[0] == intent).count()
    };
    assert!(asked("cancel_order") > 3 * asked("return_items") && asked("return_items") > 2 * asked("get_order"));
    let run: Value = serde_json::from_str(&project.read("made.run.json")).unwrap();
    assert_eq!((&run["seeds"]["logged_chats"], &run["seeds"]["logged_turns"]), (&json!(23), &json!(72)));
}

#[test]
fn nothing_is_learned_from_a_turn_that_says_more_than_its_labels() {
    let pack = learned(&cancellations(&[
        ("Please kindly cancel order ORDER.", "Yes, fire away."),
        ("Please cancel order ORDER and alpha return something.", "Yes, but don't do the bravo thing."),
        ("I don't want charlie to cancel order ORDER.", "Yes, will that delta take long?"),
        ("Please cancel order ORDER. Is the echo store open?", "Yes, thanks, foxtrot."),
        ("Please cancel the golf order with the ITEM.", "No, hotel is wrong."),
        ("My order number is ORDER, so cancel it india.", "Yes, juliet, cancel it."),
        ("Please cancel this kilo order ORDER.", "The lima one."),
        ("I want to return mike order ORDER.", "Yes, all 3 november ones."),
    ]));
    assert_has(&pack, &["Please kindly cancel {slots.order_id}.", "Yes, fire away."]);
    let markers = "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november";
    assert_lacks(&pack, &markers.split(' ').collect::<Vec<_>>());
}

#[test]
fn a_request_with_an_email_address_is_used_only_for_its_intent() {
    let mut chats = cancellations(&[("Please kindly cancel an order. You can reach me at EMAIL.", "Yes.")]);
    chats.extend([7, 8].map(|n| Chat::new(n, "We are keen to return something.").returns("The ITEM.")));
    let dialogues = Project::with(&[("log.jsonl", &lines(&chats))]).generate(&format!("{OPTIONS} -n 100"));
    let learned: Vec<_> = turns(&dialogues).filter(|turn| turn.utterance.contains("kindly cancel")).collect();
    assert!(learned.iter().any(|turn| turn.utterance.contains("reach me")));
    assert!(
        learned.iter().all(|turn| turn.actions().any(|action| action.values.iter().any(|it| it == "cancel_order")))
    );
}

#[test]
fn a_word_that_always_comes_with_one_value_is_not_learned() {
    // All chats whose number is a multiple of three are about the same item.
    let same_item = [0, 3, 6].map(|n| Chat::new(n, "I want to return my instrument.").returns("The ITEM."));
    let any_item = [7, 8].map(|n| Chat::new(n, "We are keen to return something.").returns("The ITEM."));
    let pack = learned(&[&same_item[..], &any_item].concat());
    assert_has(&pack, &["keen to return something."]);
    assert_lacks(&pack, &["instrument"]);
}

#[test]
fn people_and_records_of_a_log_reach_no_output_and_no_prompt() {
    let mut chats = cancellations(&[
        ("Please kindly cancel order ORDER.", "Yes."),
        ("This is Oriel Quillon, please cancel order ORDER.", "Yes, cancel the ITEM."),
        ("please cancel order ORDER for oriel.", "Yes, ring 0161 496 0753."),
    ]);
    chats.push(Chat::new(9, "Please cancel order ORDER before my chemotherapy.").cancels("Yes, says tamsin."));
    let project = Project::with(&[("log.jsonl", &lines(&chats))]);
    project.generate(&format!("{OPTIONS} -n 60"));
    let prompts = prompts(&project, &format!("{OPTIONS} --method paraphrase"));
    let files = ["made.jsonl", "made.schema.json", "made.run.json"].map(|name| project.read(name));
    let all = prompts + &files.concat() + &learned(&chats);
    assert_has(&all, &["Please kindly cancel"]);
    assert_lacks(&all, &["quillon", "oriel", "ZQ90", "zither", "sextant", "496 0753", "chemotherapy", "tamsin"]);
}

#[test]
fn a_log_of_a_service_without_records_gives_no_values_and_no_examples() {
    let ride = |number: usize| {
        let (from, to) = (format!("Quillon Dock {number}"), format!("Tamsin Yard {number}"));
        let chat = Chat { number, messages: Vec::new() }.user(&format!("Please kindly book a taxi to {to}."));
        let arguments = json!({"pickup": from, "destination": to, "time": format!("1{number}:30")});
        chat.assistant("From where?").user(&from).call("book_taxi", arguments, json!({"fare": 12})).finish()
    };
    let project = Project::with(&[("log.jsonl", &lines(&[1, 2, 3].map(ride)))]);
    project.generate("--seeds log.jsonl -n 60");
    let all = project.read("made.jsonl") + &prompts(&project, "--seeds log.jsonl --method dialogic");
    assert_has(&all, &["Please kindly book a taxi"]);
    assert_lacks(&all, &["quillon", "tamsin"]);
}

#[test]
fn a_faulty_log_or_a_wrong_schema_is_named() {
    let good = lines(&cancellations(&[("Please kindly cancel order ORDER.", "Yes.")]));
    let project = Project::with(&[("log.jsonl", &good), ("cut.jsonl", &format!("{good}{{\"messages\": [\n"))]);
    assert_has(&project.fails("generate --seeds log.jsonl"), &["log.jsonl:1", "no call in this log", "--schema"]);
    assert_has(&project.fails("generate --service shop --seeds cut.jsonl"), &["cut.jsonl:3"]);
}
