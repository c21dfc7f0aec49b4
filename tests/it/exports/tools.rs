//! Tool definitions as a schema, and the example that starts from them.

use serde_json::{Value, json};

use super::chat::{calls, valid_calls};
use super::{lines, list};
use crate::support::{Project, assert_has, files_below};

const HOTELS: &str = include_str!("../../../examples/tools/tools.json");
const ODD: &str = include_str!("odd_tools.json");

#[test]
fn the_library_example_goes_from_definitions_and_a_policy_to_a_fine_tuning_file() {
    let (folder, project) = (std::path::Path::new("examples/library"), Project::new());
    files_below(folder).iter().for_each(|name| project.write(name, std::fs::read(folder.join(name)).unwrap()));
    let schema = project.read("schema.yaml");
    project.ok("replay calls.jsonl --schema schema.yaml --db records");
    project.generate("--schema schema.yaml -n 200");
    project.ok("convert made.jsonl --to chat --tools tools.json --policy policy.md -o chat.jsonl");
    let chat = project.read("chat.jsonl");
    assert_has(&chat, &["Library assistant policy", "a loan can be renewed only twice", "there is an unpaid fine"]);
    let (examples, given): (_, Value) = (lines(&chat), serde_json::from_str(&project.read("tools.json")).unwrap());
    assert_eq!(examples.len(), 200);
    assert!(valid_calls(&examples) > 400);
    assert!(examples.iter().flat_map(|example| list(&example["tools"])).all(|tool| list(&given).contains(tool)));

    project.write("schema.yaml", schema.replace("add_days(14)", "add_days(7)"));
    assert_has(&project.fails("replay calls.jsonl --schema schema.yaml --db records"), &["2027-03-19", "2027-03-12"]);
}

#[test]
fn values_come_from_examples_descriptions_patterns_and_names() {
    let properties = json!({
        "order_id": {"type": "string", "description": "The order, such as '#W0012345'. It's case sensitive."},
        "finish": {"type": "string", "description": "The finish, e.g. matt, gloss or satin. Optional."},
        "voucher": {"type": "string", "pattern": "^[A-Z]{2}-\\d{3}$"},
        "wrapping": {"type": "string", "description": "Either \"paper\" or \"cloth\"", "default": "box"},
        "first_name": {"type": "string"},
        "year": {"type": "integer", "minimum": 0, "maximum": 2147483647, "examples": ["n/a"]},
    });
    let mut tools: Vec<Value> = serde_json::from_str(HOTELS).unwrap();
    tools.push(json!({"name": "order_frame", "parameters": {"type": "object", "properties": properties}}));
    let project = Project::with(&[("tools.json", &json!(tools).to_string())]);
    project.ok("init made --from tools.json");
    assert_has(
        &project.read("made/schema.yaml"),
        &[
            r#""\\#W#######""#,
            "[matt, gloss, satin]",
            "\"@@-###\"",
            "[paper, cloth, box]",
            "[Ana, ",
            "2015",
            "[sunny, ",
        ],
    );
    assert_has(&project.read("made/hotel.csv"), &["Tile House"]);
    project.generate("--schema made/schema.yaml -n 30");
    assert_eq!(lines(&project.ok("convert made.jsonl --to chat --tools tools.json")).len(), 30);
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
        (r#"[{"name": "f"}, {"name": "f"}]"#.into(), "defined twice"),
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

/// A schema that refines `shore` with the result that a lookup needs.
const RESULTS: &str = "\
services:
  shore:
    slots: {level: {values: [rising, falling]}}
    intents: {get_tide: {results: level}}
";

/// Whether each intent of the last run is a transaction.
fn transactional(project: &Project) -> Value {
    let services: Value = serde_json::from_str(&project.read("made.schema.json")).unwrap();
    let intents = list(&services).iter().flat_map(|service| list(&service["intents"]));
    intents.map(|intent| (intent["name"].as_str().unwrap(), intent["is_transactional"].clone())).collect()
}

#[test]
fn every_published_shape_gives_the_same_definitions_and_calls() {
    let tools = |key: &str, [object, string]: [&str; 2]| {
        [("get_tide", ["high", "low"]), ("rent_kayak", ["single", "tandem"])].map(|(name, values)| {
            let properties = json!({values[0]: {"type": string, "enum": values}});
            json!({"name": name, "description": name, key: {"type": object, "properties": properties, "required": [values[0]]}})
        })
    };
    let (standard, capitals) = (["object", "string"], ["OBJECT", "STRING"]);
    let [plain, mcp] = ["parameters", "inputSchema"].map(|key| tools(key, standard));
    let mut anthropic = tools("input_schema", standard);
    anthropic[0]["type"] = "custom".into();
    anthropic[1]["cache_control"] = json!({"type": "ephemeral"});
    let reply = |result: Value| json!({"jsonrpc": "2.0", "id": 1, "result": result});
    let chat = plain.clone().map(|function| json!({"type": "function", "function": function}));
    let files = [
        reply(json!({"tools": mcp})).to_string(),
        [
            json!({"capabilities": {"tools": {}}}),
            json!({"tools": [mcp[0]], "nextCursor": "2"}),
            json!({"tools": [mcp[1]]}),
        ]
        .map(|result| reply(result).to_string())
        .join("\n"),
        json!({"model": "m", "tools": anthropic}).to_string(),
        json!({"tools": [{"functionDeclarations": tools("parameters", capitals)}, {"googleSearch": {}}]}).to_string(),
        json!([{"function_declarations": tools("parametersJsonSchema", standard)}]).to_string(),
        format!("\u{feff}{}\r\n\r\n{}\r\n", chat[0], chat[1]),
        format!("{}\n{}\n", json!({"messages": [], "tools": [chat[0]]}), json!({"messages": [], "tools": chat})),
        tools("parameters", ["dict", "str"]).map(|tool| tool.to_string()).join("\n"),
    ];
    for file in files {
        let name = if file.contains('\n') { "shore.jsonl" } else { "shore.json" };
        let project = Project::with(&[(name, &file), ("results.yaml", RESULTS)]);
        project.ok(&format!("init made --from {name}"));
        assert_has(&project.read("made/schema.yaml"), &["get_tide:", "rent_kayak:"]);
        project.generate(&format!("--schema {name} --schema results.yaml -n 12"));
        let examples = lines(&project.ok(&format!("convert made.jsonl --to chat --tools {name}")));
        assert!(valid_calls(&examples) >= 12, "{file}");
        assert!(chat.iter().all(|tool| list(&examples[0]["tools"]).contains(tool)), "{file}: {}", examples[0]["tools"]);
    }
}

#[test]
fn the_read_only_hint_overrules_the_name() {
    let tool = |name: &str, annotations: Value| {
        let schema =
            json!({"type": "object", "properties": {"pier": {"enum": ["north", "south"]}}, "required": ["pier"]});
        json!({"name": name, "annotations": annotations, "inputSchema": schema})
    };
    let file = json!({"tools": [
        tool("tide_height", json!({"readOnlyHint": true})),
        tool("check_out_boat", json!({"readOnlyHint": false})),
        tool("find_and_remove", json!({"destructiveHint": true})),
        tool("get_wind", json!({"title": "Wind"})),
    ]});
    let project = Project::with(&[("shore.json", &file.to_string())]);
    project.write("results.yaml", RESULTS.replace("{get_tide:", "{tide_height: {results: level}, get_wind:"));
    project.ok("init made --from shore.json");
    for schema in ["shore.json --schema results.yaml", "made/schema.yaml"] {
        project.generate(&format!("--schema {schema} -n 4"));
        let expected =
            json!({"tide_height": false, "check_out_boat": true, "find_and_remove": true, "get_wind": false});
        assert_eq!(transactional(&project), expected);
    }
}

#[test]
fn python_type_names_become_json_schema() {
    let cases = [
        (json!({"type": "int", "default": "3"}), json!({"type": "integer", "default": 3})),
        (json!({"type": "float", "default": "None"}), json!({"type": "number"})),
        (json!({"type": "bool", "default": "False"}), json!({"type": "boolean", "default": false})),
        (json!({"type": "str, optional"}), json!({"type": "string"})),
        (json!({"type": "List[str]"}), json!({"type": "array", "items": {"type": "string"}})),
        (json!({"type": "tuple[int, ...]"}), json!({"type": "array", "items": {"type": "integer"}})),
        (json!({"type": "Optional[int]"}), json!({"type": ["integer", "null"]})),
        (json!({"type": "None | float"}), json!({"type": ["number", "null"]})),
        (
            json!({"type": "typing.Optional[list[int]]"}),
            json!({"type": ["array", "null"], "items": {"type": "integer"}}),
        ),
        (json!({"type": "Literal['a, b', 'c']"}), json!({"enum": ["a, b", "c"]})),
        (json!({"type": "datetime.date"}), json!({"type": "string", "format": "date"})),
        (json!({"type": "any"}), json!({})),
        (
            json!({"type": "str", "enum": ["None", "Some"], "default": "None"}),
            json!({"type": "string", "enum": ["None", "Some"], "default": "None"}),
        ),
    ];
    let named = || cases.iter().zip('a'..).map(|(case, letter)| (format!("option_{letter}"), case));
    let given: Value = named().map(|(name, (given, _))| (name, given.clone())).collect();
    let project = Project::with(&[("shore.json", &json!({"name": "rent_kayak", "parameters": given}).to_string())]);
    project.ok("init made --from shore.json");
    project.generate("--schema made/schema.yaml -n 30");
    let examples = lines(&project.ok("convert made.jsonl --to chat --tools shore.json"));
    let written = &examples[0]["tools"][0]["function"]["parameters"];
    assert_eq!(written["properties"], named().map(|(name, (_, standard))| (name, standard.clone())).collect::<Value>());
    assert_eq!(examples.len(), 30);
    for (_, arguments) in examples.iter().flat_map(calls) {
        assert!(arguments["option_e"][0].is_string() && arguments["option_f"][0].is_i64(), "{arguments}");
        assert!(arguments.get("option_g").is_none_or(Value::is_i64), "{arguments}");
    }
}

#[test]
fn a_broken_line_and_a_failed_reply_are_named() {
    for (file, cause) in [
        ("{\"name\": \"f\"}\n{\"name\": \"g\",}\n", "shore.jsonl:2"),
        (r#"{"jsonrpc": "2.0", "error": {"code": -32601, "message": "Method not found"}}"#, "Method not found"),
    ] {
        let project = Project::with(&[("shore.jsonl", file)]);
        assert_has(&project.fails("init made --from shore.jsonl"), &[cause]);
        assert_has(&project.fails("generate --schema shore.jsonl"), &[cause]);
    }
}
