//! Tool definitions as a schema, and the tutorial that starts from them.

use serde_json::{Value, json};

use super::chat::{calls, valid_calls};
use super::{lines, list};
use crate::support::{Project, assert_has};

const HOTELS: &str = include_str!("../../../examples/tools/tools.json");
const ODD: &str = include_str!("odd_tools.json");

#[test]
fn the_tutorial_goes_from_definitions_to_a_fine_tuning_file() {
    let (page, project) = (include_str!("../../../docs/tools.md"), Project::with(&[("tools.json", HOTELS)]));
    for (kind, block) in page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        match kind {
            "sh" => block.lines().for_each(|line| _ = project.ok(line.strip_prefix("dialogen ").unwrap())),
            "diff" => {
                let side =
                    |sign: char| Vec::from_iter(block.lines().filter_map(|line| line.strip_prefix(sign))).join("\n");
                let schema = project.read("hotels/schema.yaml");
                assert_has(&schema, &[&side('-')]);
                project.write("hotels/schema.yaml", schema.replace(&side('-'), &side('+')));
            }
            "csv" => project.write("hotels/hotel.csv", block),
            _ => {}
        }
    }
    let chat = project.read("chat.jsonl");
    assert!(!chat.contains("weather A") && !chat.contains("Alder"));
    let (examples, given): (_, Value) = (lines(&chat), serde_json::from_str(HOTELS).unwrap());
    assert_eq!(examples.len(), 200);
    assert!(valid_calls(&examples) > 200);
    assert!(examples.iter().flat_map(|example| list(&example["tools"])).all(|tool| list(&given).contains(tool)));
}

#[test]
fn what_cannot_be_expressed_is_named_and_calls_keep_their_shape() {
    let project = Project::with(&[("odd.json", ODD)]);
    let notes = String::from_utf8(project.run("init . --from odd.json").stderr).unwrap();
    assert_has(
        &notes,
        &[
            "`web_search`",
            "odd.json:3: in `createTicket`, `maxLength` of `topic`",
            "`tags` is a list",
            "left out `extra`",
        ],
    );
    assert_has(&notes, &["odd.json:18: left out the tool `run_query`", "its slot is `get_ticket_status_priority`"]);
    project.generate("--schema schema.yaml -n 80");
    let examples = lines(&project.ok("convert made.jsonl --to chat --tools tools.json"));
    let all: Vec<(&str, Value)> = examples.iter().flat_map(calls).collect();
    let of = |name: &'static str| all.iter().filter(move |(called, _)| *called == name).map(|(_, given)| given);
    assert!(of("createTicket").any(|given| given.get("priority") == Some(&Value::Null)));
    assert!(of("createTicket").all(|given| given["tags"][0].is_string() && given["contact"]["email"].is_string()));
    assert!(of("get_ticket_status").any(|given| given["priority"].is_i64() && given["ticket_id"].as_i64() > Some(999)));
    assert!(of("list_products").any(|given| given["size"] == "=small"));
    assert!(!project.path("product.csv").exists(), "a spreadsheet would run `=small`");
}

#[test]
fn a_tools_file_is_a_schema_that_later_files_complete() {
    let refined = "services:\n  trips:\n    slots:\n      sky: {values: [sunny, wet]}\n    intents:\n      get_weather: {kind: lookup, results: sky}\n";
    let mut tools: Vec<Value> = serde_json::from_str(HOTELS).unwrap();
    tools.remove(0);
    tools[0]["function"]["parameters"]["properties"]["hotel_name"]["minLength"] = 2.into();
    let project = Project::with(&[
        ("more.yaml", refined),
        ("values.yaml", "trips: {city: [Oslo, Lima], hotel_name: [Anvil, Dune]}"),
    ]);
    project.write("trips.json", format!("\u{feff}{:#}", json!(tools)).replace('\n', "\r\n"));
    assert_has(
        &project.fails("generate --schema trips.json"),
        &["trips.json:", "`trips.city` has no source of values"],
    );
    let run = project.run("generate --schema trips.json --schema more.yaml --values values.yaml -n 30 -o made.jsonl");
    assert_has(
        &String::from_utf8(run.stderr).unwrap(),
        &["note: trips.json:", "`minLength` of `hotel_name`", "Wrote 30"],
    );
    let examples = lines(&project.ok("convert made.jsonl --to chat --schema trips.json --schema more.yaml"));
    assert!(valid_calls(&examples) >= 30 && list(&examples[0]["tools"]).contains(&tools[0]));
}

#[test]
fn bad_definitions_get_a_clear_error() {
    let bomb = json!({"name": "f", "parameters": {"$ref": "#/$defs/a", "$defs": {"a": {"properties":
        serde_json::Map::from_iter((0..60).map(|at| (format!("p{at}"), json!({"$ref": "#/$defs/a"}))))}}}});
    for (file, cause) in [
        (r#"[{"name": "f"}, {"name": "f"}]"#.into(), "stands twice"),
        (r#"{"tools": [{"type": "function", "function": {}}]}"#.into(), "has no `name`"),
        (r#"{"tools": []}"#.into(), "no function here"),
        ("[{\"name\": \"f\"},\n]".into(), "tools.json:2"),
        ("[1]".into(), "no tool definitions"),
        (bomb.to_string(), "more than 128 parameters"),
    ] {
        let project = Project::with(&[("tools.json", &file)]);
        assert_has(&project.fails("init made --from tools.json"), &[cause]);
        assert_eq!(project.files(), ["tools.json"]);
    }
}
