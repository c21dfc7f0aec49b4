//! The values of expressions, and what effects do, seen through `dialogen replay`.

use serde_json::{Value, json};

use super::replay::log;
use crate::support::Project;

const BOOKS: &str = r#"{
  "a": {"title": "Ash", "price": 0.1, "tags": ["x", "y"], "shelf": {"row": 2}, "due": "2027-03-01T10:00:00"},
  "b": {"title": "Birch", "price": 0.2, "tags": ["y"], "shelf": {"row": 1}, "due": "2027-03-04T22:30:00"}
}"#;

/// Checks that a call of an intent with these `effects` and each expression as its result gives the value beside it.
#[track_caller]
fn check(effects: &[&str], cases: &[(&str, Value)]) {
    let intent = |(at, (expression, _)): (usize, &(&str, Value))| {
        (format!("f{at}"), json!({"returns": format!("[{expression}]"), "effects": "books.a.seen = true"}))
    };
    let mut intents: serde_json::Map<String, Value> = cases.iter().enumerate().map(intent).collect();
    let effects: Vec<Value> =
        effects.iter().map(|effect| serde_json::from_str(effect).unwrap_or(json!(effect))).collect();
    intents
        .insert("change".into(), json!({"let": {"before": "books.a.price"}, "effects": effects, "returns": "before"}));
    let schema = json!({"services": {"library": {"records": {"books": "books.json"}, "intents": intents}}});
    let project = Project::with(&[("schema.yaml", &schema.to_string()), ("books.json", BOOKS)]);
    let names: Vec<String> = (0..cases.len()).map(|at| format!("f{at}")).collect();
    let calls = names.iter().zip(cases).map(|(name, (_, value))| (name.as_str(), json!({}), json!([value])));
    project.write("log.jsonl", log(&[("change", json!({}), json!(0.1))].into_iter().chain(calls).collect::<Vec<_>>()));
    let output = project.run("replay log.jsonl --schema schema.yaml --today 2027-03-02");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
}

#[test]
fn expressions_have_their_documented_values() {
    check(
        &[],
        &[
            ("books.a.price + books.b.price == 0.3", json!(true)),
            (
                "[1.005 | round(2), 7 // 2, 7 % 4, 1 / 8, -2.5 | abs, '12' | int + 1]",
                json!([1.01, 3, 3, 0.125, 2.5, 13]),
            ),
            (
                "[books['c'], books['c'].shelf.row, books['c'] is none, books['c'] | default('no')]",
                json!([null, null, true, "no"]),
            ),
            (
                "['a' in books, 'z' not in books.a.tags, 'ir' in books.b.title, 1 < 2 <= 2]",
                json!([true, true, true, true]),
            ),
            ("books | where('x' in it.tags) | each(it.title)", json!(["Ash"])),
            ("books | find(it.title | lower == 'birch' and it.price > 0) | key", json!("b")),
            ("books | each(book = books | where(it.price >= book.price) | length)", json!([2, 1])),
            ("[books | any(it.price > 1), books | all('y' in it.tags)]", json!([false, true])),
            ("books | sort_by(it.shelf.row) | map(attribute='title') | join(', ')", json!("Birch, Ash")),
            ("books | selectattr('shelf.row', 'eq', 2) | sum(attribute='price')", json!(0.1)),
            ("books | each(it.tags) | flatten | unique | sort | reverse", json!(["y", "x"])),
            (
                "[books.a.tags.count('x'), books.a.tags[-1], books.b.title[1:3], range(2) | zip(['p', 'q'])]",
                json!([1, "y", "ir", [[0, "p"], [1, "q"]]]),
            ),
            ("dict(books.a.shelf, side='left')", json!({"row": 2, "side": "left"})),
            ("books | items | each([it[1].title, it[0]]) | dict", json!({"Ash": "a", "Birch": "b"})),
            (
                "[today | add_days(-2), books.a.due | days_until(today), books.a.due | hours_until(books.b.due)]",
                json!(["2027-02-28", 1, 84.5]),
            ),
            ("'no ' ~ 7 if books.a.price > 1 else 'a b' | replace(' ', '_') | upper", json!("A_B")),
        ],
    );
}

#[test]
fn effects_change_records_and_searches_see_the_changes() {
    let effects = [
        "books.a.price += 1",
        "books.a.tags -= 'x'",
        "books['c'] = dict(books.b, title='Cedar')",
        "books['c'].shelf.row = 9",
        r#"{"for": "book in books", "do": ["shelf = book.shelf", {"if": "shelf.row < 5", "do": "shelf.row += 1"}]}"#,
        "books.a.title = 'Birch'",
        "del books['b']",
    ];
    check(
        &effects,
        &[
            ("[books.a.price, books.a.tags, books | keys]", json!([1.1, ["y"], ["a", "c"]])),
            ("books | each(it.shelf.row)", json!([3, 9])),
            ("books | where(it.title == 'Birch') | each(it | key)", json!(["a"])),
            ("[books | any(it.title == 'Ash'), books | any(it.title == 'Cedar')]", json!([false, true])),
        ],
    );
}
