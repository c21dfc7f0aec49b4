//! `init --from` with OpenAPI descriptions.

use serde_json::{Value, json};

use super::{lines, list, text};
use crate::support::{Project, assert_has};

const SHELTER: &str = include_str!("shelter.yaml");

/// The project that is made from a description, and the name, arguments and result of each call in its chats.
struct Run {
    project: Project,
    notes: String,
    tools: Value,
    calls: Vec<(String, Value, Value)>,
}

impl Run {
    /// Checks that no dialogue is lost on the way to the chat export, and that every tool is called.
    fn new(file: &str, description: &str) -> Self {
        let project = Project::with(&[(file, description)]);
        let notes = String::from_utf8(project.run(&format!("init . --from {file}")).stderr).unwrap();
        assert!(notes.contains("Wrote a project") && !notes.contains("correct this"), "{notes}");
        project.generate("--schema schema.yaml -n 80");
        let examples = lines(&project.ok("convert made.jsonl --to chat --tools tools.json"));
        assert_eq!(examples.len(), 80);
        let parsed = |value: &Value| serde_json::from_str::<Value>(text(value)).unwrap();
        let pairs = examples.iter().flat_map(|example| list(&example["messages"]).windows(2));
        let calls = Vec::from_iter(pairs.filter(|pair| pair[1]["role"] == "tool").map(|pair| {
            let call = &pair[0]["tool_calls"][0]["function"];
            (text(&call["name"]).to_owned(), parsed(&call["arguments"]), parsed(&pair[1]["content"]))
        }));
        let tools: Value = serde_json::from_str(&project.read("tools.json")).unwrap();
        let tools: Value = list(&tools)
            .iter()
            .map(|tool| (text(&tool["function"]["name"]), tool["function"]["parameters"].clone()))
            .collect();
        for name in keys(&tools) {
            assert!(calls.iter().any(|(called, ..)| called == name), "`{name}` is never called");
        }
        Self { project, notes, tools, calls }
    }

    fn all(&self, name: &str, holds: impl Fn(&Value, &Value) -> bool) {
        for (_, arguments, result) in self.calls.iter().filter(|(called, ..)| called == name) {
            assert!(holds(arguments, result), "{name}({arguments}) gave {result}");
        }
    }
}

/// The keys of an object, sorted.
fn keys(object: &Value) -> Vec<&str> {
    let mut keys: Vec<&str> = object.as_object().into_iter().flatten().map(|(key, _)| key.as_str()).collect();
    keys.sort();
    keys
}

#[test]
fn a_rest_api_becomes_records_with_effects() {
    let run = Run::new("api.yaml", SHELTER);
    assert_has(&run.notes, &["api.yaml:50: left out `PUT /pets/{id}/photo`"]);
    assert_eq!(keys(&run.tools), ["addPet", "deletePet", "getPet", "listPets", "reserve_pet", "updatePet"]);
    let sent = &run.tools["addPet"];
    assert_eq!(keys(&sent["properties"]), ["adoptionFee", "chipCode", "name", "species", "status", "vaccinated"]);
    assert_eq!(sent["required"], json!(["name", "species"]));
    assert_eq!(sent["properties"]["adoptionFee"], json!({"type": "number", "exclusiveMinimum": 0}));
    let fields = ["adoptionFee", "createdAt", "id", "mother", "name", "species", "status", "vaccinated"];
    run.all("getPet", |given, pet| keys(pet) == fields && given["pet_id"].is_u64() && pet["id"] == given["pet_id"]);
    run.all("addPet", |given, pet| keys(pet) == fields && pet["name"] == given["name"] && pet["status"] == "available");
    run.all("listPets", |given, pets| {
        list(pets).iter().all(|pet| given.get("species").is_none_or(|one| *one == pet["species"]))
    });
    run.all("updatePet", |given, pet| {
        keys(given).len() > 1 && given.get("vaccinated").is_none_or(|one| *one == pet["vaccinated"])
    });
    run.all("reserve_pet", |_, pet| pet["status"] == "reserved");

    let (_, given, _) =
        run.calls.iter().find(|(name, _, pet)| name == "reserve_pet" && pet["mother"].is_null()).unwrap();
    let exchange = |name: &str, result: Value| {
        let call = json!({"id": name, "type": "function", "function": {"name": name, "arguments": given.to_string()}});
        [
            json!({"role": "assistant", "tool_calls": [call]}),
            json!({"role": "tool", "tool_call_id": name, "content": result.to_string()}),
        ]
    };
    let missing = json!({"code": 404, "message": "No such pet: id"});
    let messages = [exchange("deletePet", json!({"success": true})), exchange("getPet", missing)].concat();
    run.project.write("log.jsonl", json!({"messages": messages}).to_string());
    run.project.ok("replay log.jsonl --schema schema.yaml");
}

#[test]
fn nested_resources_keep_their_wrappers_and_get_names() {
    let run = Run::new("api.json", include_str!("planner.json"));
    assert_eq!(
        keys(&run.tools),
        [
            "complete_task",
            "create_task",
            "delete_task",
            "get_project",
            "get_task",
            "list_project_tasks",
            "list_projects",
            "update_task"
        ]
    );
    assert_eq!(
        run.tools["create_task"]["properties"]["priority"],
        json!({"enum": ["low", "normal", "urgent"], "default": "normal"})
    );
    run.all("list_projects", |_, page| {
        page["total"] == list(&page["data"]).len() && keys(&page["data"][0]) == ["id", "name"]
    });
    run.all("get_project", |given, project| {
        text(&given["project_id"]).starts_with("prj_") && text(&project["data"]["lead"]["email"]).contains("@example.")
    });
    let fields = ["completed", "due_at", "id", "labels", "priority", "subtasks", "title"];
    run.all("get_task", |given, task| keys(&task["data"]) == fields && task["data"]["id"] == given["task_id"]);
    run.all("create_task", |given, task| {
        text(&given["due_at"]).ends_with(":00Z") && task["data"]["due_at"] == given["due_at"]
    });
    run.all("complete_task", |_, task| task["data"]["completed"] == true);
}

#[test]
fn remote_procedures_share_records_by_their_ids() {
    let run = Run::new("api.yaml", &include_str!("courier.yaml").replace('\n', "\r"));
    run.all("createShipment", |given, made| {
        given["parcels"][0]["weight"].is_u64()
            && made["destination"] == given["destination"]
            && made["status"] == "booked"
    });
    run.all("cancelShipment", |given, shipment| {
        text(&given["shipment_id"]).starts_with("#SH") && shipment["status"] == "cancelled"
    });
    run.all("calculate_quote", |given, quote| quote["country"] == given["country"] && quote["price"].is_number());
}

fn api(paths: impl Iterator<Item = (String, Value)>, schemas: Value) -> String {
    json!({"openapi": "3.1.0", "paths": paths.collect::<Value>(), "components": {"schemas": schemas}}).to_string()
}

fn get(schema: Value) -> Value {
    json!({"get": {"responses": {"200": {"content": {"application/json": {"schema": schema}}}}}})
}

#[test]
fn a_large_api_whose_schemas_all_refer_to_each_other_is_divided() {
    let reference = |at: usize| json!({"$ref": format!("#/components/schemas/S{}", at % 48)});
    let schema = |at: usize| {
        let links = (1..14).map(|step| (format!("link{step}"), reference(at + step)));
        let plain = ["a", "b"].map(|letter| (format!("size_{at}{letter}"), json!({"type": "boolean"})));
        (format!("S{at}"), json!({"properties": links.filter(|_| at < 14).chain(plain).collect::<Value>()}))
    };
    let paths = (0..48).map(|at| (format!("/kind{at}s/{{id}}"), get(reference(at))));
    let project = Project::with(&[("api.json", &api(paths, (0..48).map(schema).collect()))]);
    project.ok("init . --from api.json");
    assert_has(&project.read("schema.yaml"), &["api_1:", "api_2:"]);
    project.generate("--schema schema.yaml -n 10");
}

#[test]
fn bad_descriptions_get_a_clear_error() {
    let one = |schema: Value| api([("/pets".into(), get(schema))].into_iter(), json!({}));
    for (description, cause) in [
        ("swagger: '2.0'\npaths: {}".into(), "only OpenAPI 3"),
        ("openapi: 3.1\npaths: []".into(), "has no operations"),
        (SHELTER.replace("    get:", "    get: ["), "api.yaml:"),
        ("title: Something else".into(), "give an OpenAPI 3 description"),
        (one(json!({"$ref": "pet.yaml#/Pet"})), "bundle the description"),
        (one(json!({"$ref": "#/components/schemas/Pet"})), "the file has no `#/components/schemas/Pet`"),
        ("openapi: 3.0.0\npaths: {/a: {$ref: '#/paths/~1a'}}".into(), "refers to itself"),
        (api((0..1001).map(|at| (format!("/p{at}"), get(json!({})))), json!({})), "more than 1000 operations"),
    ] {
        let project = Project::with(&[("api.yaml", &description)]);
        assert_has(&project.fails("init made --from api.yaml"), &[cause]);
        assert_eq!(project.files(), ["api.yaml"]);
    }
}
