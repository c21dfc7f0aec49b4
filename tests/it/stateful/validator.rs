//! The validator finds each kind of damage to a stateful dialogue.

use serde_json::{Value, json};

use super::{calls, frames, generate, has_act, list};
use crate::support::{Project, assert_has};

fn frame(dialogue: &mut Value, test: impl Fn(&Value) -> bool) -> Option<&mut Value> {
    let turns = dialogue["turns"].as_array_mut()?.iter_mut();
    turns.flat_map(|turn| turn["frames"].as_array_mut().unwrap()).find(|frame| test(frame))
}

fn call<'a>(dialogue: &'a mut Value, name: &str) -> Option<&'a mut Value> {
    let frame = frame(dialogue, |frame| list(&frame["calls"]).iter().any(|call| call["name"] == name))?;
    frame["calls"].as_array_mut()?.iter_mut().find(|call| call["name"] == name)
}

#[test]
fn damage_is_found() {
    type Damage = fn(&mut Value) -> Option<()>;
    // Each has the rule that must report it, and whether that needs the records.
    let cases: [(&str, bool, Damage); 11] = [
        ("call.result", true, |dialogue| call(dialogue, "cancel_order").map(|call| call["result"]["total"] = json!(1))),
        ("goal.final-state", true, |dialogue| {
            call(dialogue, "cancel_order")?;
            dialogue["goal"]["customers"][0]["final_state"] = json!({});
            Some(())
        }),
        ("call.not-a-candidate", true, |dialogue| {
            call(dialogue, "cancel_order")?;
            let key = &mut dialogue["goal"]["customers"][0]["key"];
            *key = json!(if key == "C1001" { "C1002" } else { "C1001" });
            Some(())
        }),
        ("call.against-policy", true, |dialogue| {
            call(dialogue, "return_items")?;
            Some(())
        }),
        ("description.wrong", true, |dialogue| {
            call(dialogue, "place_order")?;
            let frame =
                frame(dialogue, |frame| has_act(frame, "CONFIRM") && frame["descriptions"][0]["slot"] == "goods")?;
            frame["descriptions"][0]["fields"]["color"] = json!(["pink"]);
            Some(())
        }),
        ("refusal.unfounded", true, |dialogue| {
            let frame = frame(dialogue, |frame| frame["refusal"]["rule"] == "in_stock")?;
            frame["refusal"]["arguments"]["items"] = json!([]);
            Some(())
        }),
        ("call.not-as-confirmed", true, |dialogue| {
            call(dialogue, "place_order").map(|call| call["arguments"]["items"][0]["quantity"] = json!(0))
        }),
        ("call.not-confirmed", false, |dialogue| {
            call(dialogue, "cancel_order")?;
            frame(dialogue, |frame| has_act(frame, "AFFIRM"))
                .map(|frame| frame["actions"][0]["act"] = json!("THANK_YOU"))
        }),
        ("call.not-identified", false, |dialogue| {
            call(dialogue, "find_customer").map(|call| call["failed"] = json!(true))
        }),
        ("call.value-never-said", false, |dialogue| {
            call(dialogue, "cancel_order").map(|call| call["arguments"]["order_id"] = json!("X1"))
        }),
        ("ground.not-in-results", false, |dialogue| {
            let frame = frame(dialogue, |frame| frame["service_call"]["method"] == "check_stock")?;
            frame["service_results"][0]["stock"] = json!("999");
            Some(())
        }),
    ];
    let project = Project::new();
    let dialogues = generate(&project, "--service shop -n 200");
    let schema = include_str!("../../../schemas/optional/shop.yaml");
    project.write("shop.yaml", schema);
    project.write("stricter.yaml", schema.replace("days_until(today) <= 30", "days_until(today) <= 4"));
    project.ok("validate made.jsonl --schema shop.yaml");
    for (rule, needs_records, damage) in cases {
        let clean = dialogues.iter().filter(|dialogue| calls(dialogue).all(|call| call["failed"] != true));
        let damaged = clean.cloned().filter_map(|mut dialogue| damage(&mut dialogue).map(|()| format!("{dialogue}\n")));
        project.write("made.jsonl", damaged.take(3).collect::<String>());
        let schema = if rule == "call.against-policy" { "stricter.yaml" } else { "shop.yaml" };
        let options = if needs_records { format!("--schema {schema}") } else { String::new() };
        assert_has(&project.fails(&format!("validate made.jsonl {options}")), &[rule]);
        if rule == "call.result" {
            // The run file leads to the records, so no option is needed.
            assert_has(&project.fails("validate made.jsonl"), &[rule]);
        }
    }
    assert!(dialogues.iter().flat_map(frames).any(|frame| !frame["descriptions"].is_null()));
}
