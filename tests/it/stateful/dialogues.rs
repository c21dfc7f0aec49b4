//! What happens in dialogues with stateful services.

use serde_json::{Value, json};

use super::{FERRY, calls, cents, frames, generate, has_act, list, wallet};
use crate::support::Project;

fn names(dialogue: &Value) -> Vec<&str> {
    calls(dialogue).map(|call| call["name"].as_str().unwrap()).collect()
}

#[test]
fn no_transfer_overdraws_the_account_and_later_lookups_see_it() {
    let project =
        Project::with(&[("wallet.yaml", &wallet()), ("goals.yaml", "tasks: {2: 1}\nrates: {forbidden: 0.4}")]);
    let (mut refusals, mut later_lookups) = (0, 0);
    for dialogue in generate(&project, "--schema wallet.yaml --goals goals.yaml -n 150") {
        let (mut balance, mut sent) = (None, false);
        for call in calls(&dialogue).filter(|call| call["failed"] != true) {
            let now = cents(&call["result"]["balance"]);
            if call["name"] == "send_money" {
                let amount = cents(&call["arguments"]["amount"]);
                assert_eq!(now, balance.unwrap() - amount - if amount > 10_000 { 250 } else { 0 });
                sent = true;
            } else {
                assert_eq!(balance.unwrap_or(now), now);
                later_lookups += usize::from(sent);
            }
            assert!(now >= 0);
            balance = Some(now);
        }
        assert!(calls(&dialogue).all(|call| call["name"] != "send_money" || call["failed"] != true));
        let customer = &dialogue["goal"]["customers"][0];
        let last = &customer["final_state"]["accounts"][customer["key"].as_str().unwrap()];
        assert_eq!(sent.then(|| cents(&last["balance"])), balance.filter(|_| !last.is_null()));
        for turn in list(&dialogue["turns"]).iter().filter(|turn| !turn["frames"][0]["refusal"].is_null()) {
            assert!(turn["utterance"].as_str().unwrap().contains("there is not enough money in the account"));
            refusals += 1;
        }
    }
    assert!(refusals > 20 && later_lookups > 20, "{refusals} refusals, {later_lookups} lookups");
}

#[test]
fn the_assistant_identifies_once_and_finds_ids_in_results() {
    let dialogues = generate(&Project::new(), "--service shop -n 300");
    for dialogue in &dialogues {
        let found = calls(dialogue).filter(|call| call["name"] == "find_customer" && call["failed"] != true);
        let first = names(dialogue).into_iter().find(|name| !["list_products", "check_stock"].contains(name));
        assert_eq!((first.unwrap_or("find_customer"), found.count()), ("find_customer", usize::from(first.is_some())));
        let said: String = list(&dialogue["turns"]).iter().map(|turn| turn["utterance"].as_str().unwrap()).collect();
        let mut returned = String::new();
        for call in calls(dialogue) {
            let skus = list(&call["arguments"]["items"]).iter().map(|item| &item["sku"]);
            for sku in skus.chain(list(&call["arguments"]["returned"])).chain(call["arguments"].get("sku")) {
                assert!(
                    returned.contains(&sku.to_string()) && !said.contains(sku.as_str().unwrap()),
                    "{sku} in {said}"
                );
            }
            returned += &call["result"].to_string();
        }
    }
    let some = |test: &dyn Fn(&Value) -> bool| dialogues.iter().flat_map(frames).any(test);
    assert!(some(&|frame| list(&frame["calls"]).len() > 1), "no turn has several calls");
    assert!(some(&|frame| has_act(frame, "DONT_KNOW")), "nobody forgets an order number");
    assert!(some(&|frame| frame["calls"][0]["failed"] == true), "nobody mistypes");
    assert!(some(&|frame| has_act(frame, "SELECT") && !frame["state"].is_null()), "nobody is asked which");
    assert!(some(&|frame| !frame["refusal"].is_null() && has_act(frame, "OFFER_INTENT")), "nothing is offered");
    assert!(dialogues.iter().any(|dialogue| names(dialogue).last() == Some(&"transfer_to_agent")));
}

#[test]
fn a_list_has_its_quantities_in_acts_spans_state_and_call() {
    let project = Project::with(&[("goals.yaml", "tasks: {1: 1}\nintents: {shop.place_order: 1}")]);
    let mut lists = 0;
    for dialogue in generate(&project, "--service shop --goals goals.yaml -n 60") {
        let turns = list(&dialogue["turns"]);
        let Some(at) = turns.iter().position(|turn| turn["frames"][0]["service_call"]["method"] == "place_order")
        else {
            continue;
        };
        let (confirmation, state) =
            (&turns[at - 2]["frames"][0], &turns[at - 1]["frames"][0]["state"]["canonical_values"]);
        let items = list(&list(&turns[at]["frames"][0]["calls"]).last().unwrap()["arguments"]["items"]);
        for (slot, field) in [("goods", "sku"), ("quantity", "quantity")] {
            let sent: Vec<&Value> = items.iter().map(|item| &item[field]).collect();
            let action = list(&confirmation["actions"]).iter().find(|action| action["slot"] == slot).unwrap();
            let as_text: Vec<String> = sent.iter().map(|value| value.to_string().replace('"', "")).collect();
            assert_eq!(action["canonical_values"], json!(as_text));
            assert_eq!(list(&confirmation["slots"]).iter().filter(|span| span["slot"] == slot).count(), items.len());
            assert_eq!(state[slot], json!(sent).to_string());
        }
        lists += usize::from(items.len() > 1);
    }
    assert!(lists > 5, "{lists}");
}

#[test]
fn a_goal_file_sets_how_often_customers_ask_for_what_is_forbidden() {
    let refused = |rate: f64| {
        let goals = format!("tasks: {{1: 1}}\nintents: {{shop.cancel_order: 1}}\nrates: {{forbidden: {rate}}}");
        let dialogues = generate(&Project::with(&[("goals.yaml", &goals)]), "--service shop --goals goals.yaml -n 60");
        dialogues
            .iter()
            .filter(|dialogue| frames(dialogue).any(|frame| frame["refusal"]["rule"] == "not_shipped"))
            .count()
    };
    assert_eq!((refused(0.0), refused(1.0)), (0, 60));
}

#[test]
fn a_search_is_offered_and_objects_are_stated_in_full() {
    let project = Project::with(&[("ferry.yaml", FERRY), ("goals.yaml", "rates: {forbidden: 0.4}")]);
    let dialogues = generate(&project, "--schema ferry.yaml --goals goals.yaml -n 120");
    let mut booked = 0;
    for dialogue in &dialogues {
        let Some(booking) = calls(dialogue).find(|call| call["name"] == "book") else { continue };
        let found = calls(dialogue).filter(|call| call["name"] == "search").flat_map(|call| list(&call["result"]));
        let sailing = found.into_iter().find(|sailing| sailing["code"] == booking["arguments"]["sailing"]).unwrap();
        let passengers = list(&booking["arguments"]["passengers"]);
        assert!(passengers.iter().all(|passenger| passenger["name"].is_string() && passenger["born"].is_string()));
        assert!(sailing["seats"].as_u64().unwrap() >= passengers.len() as u64);
        assert_eq!(cents(&booking["result"]["paid"]), cents(&sailing["fare"]) * passengers.len() as i64);
        let state = &dialogue["goal"]["customers"][0]["final_state"];
        assert_eq!(state["bookings"][booking["result"]["reference"].as_str().unwrap()]["sailing"], sailing["code"]);
        assert!(cents(&state["travellers"][booking["arguments"]["member"].as_str().unwrap()]["credit"]) >= 0);
        booked += 1;
    }
    let returns =
        dialogues.iter().flat_map(calls).filter(|call| !list(&call["arguments"]["returns"]).is_empty()).count();
    assert!(5 < returns && returns < booked - 5, "{returns} of {booked} bookings are round trips");
    let text = project.ok("show made.jsonl");
    assert!(text.contains("round trip") && !text.contains("round_trip"));
    for rule in ["seats", "credit", "pets"] {
        assert!(dialogues.iter().flat_map(frames).any(|frame| frame["refusal"]["rule"] == rule), "{rule}");
    }
    assert!(booked > 60, "{booked}");
}

#[test]
fn records_come_from_any_layout_of_file_and_threads_change_nothing() {
    let records = [
        json!({"phone": "0711", "balance": 300.1, "payments": []}),
        json!({"phone": "0722", "balance": 45, "payments": []}),
    ];
    let layouts = [
        ("accounts.json", json!({"0711": records[0], "0722": records[1]}).to_string()),
        ("Accounts.JSON", format!("\u{feff}[\r\n{},\r\n{}\r\n]", r#"{"phone":"0711","balance":300.1,"payments":[]}"#, r#"{"phone":"0722","balance":45,"payments":[]}"#)),
        ("accounts.jsonl", "{\"phone\":\"0711\",\"balance\":300.1,\"payments\":[]}\n\n{\"phone\":\"0722\",\"balance\":45,\"payments\":[]}\n".into()),
    ];
    let runs = layouts.iter().zip(1..).map(|((name, text), threads)| {
        let project = Project::with(&[("wallet.yaml", &wallet()), (&format!("db/{name}"), text)]);
        generate(&project, &format!("--schema wallet.yaml --db db -n 30 --threads {threads}"))
    });
    let runs: Vec<Vec<Value>> = runs.collect();
    assert!(
        runs[0]
            .iter()
            .all(|dialogue| ["0711", "0722"].contains(&dialogue["goal"]["customers"][0]["key"].as_str().unwrap()))
    );
    assert!(runs[0] == runs[1] && runs[1] == runs[2]);
}

#[test]
fn one_dialogue_can_use_stateful_and_other_services() {
    let dialogues = generate(&Project::new(), "--service shop,taxi,restaurant -n 150 --noise 0.5");
    let order = |dialogue: &Value| list(&dialogue["services"]).iter().position(|service| service == "shop");
    for place in 0..3 {
        assert!(
            dialogues.iter().any(|dialogue| list(&dialogue["services"]).len() > 1 && order(dialogue) == Some(place))
        );
    }
}
