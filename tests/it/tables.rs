//! Tables, as people really save them.

mod cells;
mod rows;
mod workbooks;

use dialogen::dialogue::{Act, Speaker};
use dialogen::schema::{Schema, Slot, Sources};

use crate::support::*;

const SLOTS: &str = "name: {}, city: {type: text}, price: {}";

/// Loads a service with these `slots` on the table in `file`. The first slot must be `name`.
fn load(slots: &str, file: &str, table: impl AsRef<[u8]>) -> Result<Schema, String> {
    let intents = "{find_item: {kind: search, optional: name}}";
    let schema = format!("services: {{shop: {{table: {file}, slots: {{{slots}}}, intents: {intents}}}}}");
    let project = Project::with(&[("s.yaml", &schema)]);
    project.write(file, table);
    Schema::load(&Sources { schemas: vec![project.path("s.yaml")], ..Sources::default() }).map_err(|e| e.to_string())
}

fn slot(schema: &Schema, at: usize) -> &Slot {
    &schema.services[0].slots[at]
}

/// The distinct values of a slot, in order.
fn values(schema: &Schema, at: usize) -> String {
    slot(schema, at).pool.listed().join(" | ")
}

fn made_from(name: &str, table: &[u8]) -> String {
    let project = Project::with(&[("s.yaml", &SHOP.replace("shop.csv", name))]);
    project.write(name, table);
    project.ok("generate --schema s.yaml -n 20 -o -")
}

#[test]
fn any_spelling_of_a_table_gives_the_same_dialogues() {
    let clean = made_from("t.csv", SHOP_TABLE.as_bytes());
    assert_has(&clean, &["\"007\"", "Crème"]);
    let utf16: Vec<u8> =
        format!("\u{feff}{}", SHOP_TABLE.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(made_from("t.txt", &utf16), clean);
    for table in [
        format!("\u{feff}{}", SHOP_TABLE.replace('\n', "\r\n")),
        SHOP_TABLE.replace(',', ";").replace("12.50", "12,50"),
        format!("Our shops\n\n{}", SHOP_TABLE.replace("012\n", "012\n,,,\n\n")),
        SHOP_TABLE.replace("name,city", " Name ,CITY").replace('è', "e\u{300}"),
    ] {
        assert_eq!(made_from("t.csv", table.as_bytes()), clean, "{table}");
    }
    let rows = SHOP_TABLE.lines().skip(1).map(|row| row.split(',').collect::<Vec<_>>());
    let json: Vec<String> = rows
        .map(|c| format!(r#"{{"name": "{}", "city": "{}", "price": {}, "code": "{}"}}"#, c[0], c[1], c[2], c[3]))
        .collect();
    assert_eq!(made_from("t.json", format!("[{}]", json.join(",")).as_bytes()), clean);

    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet().write(0, 0, "Notes").unwrap();
    let sheet = book.add_worksheet();
    for (line, row) in SHOP_TABLE.lines().zip(2..) {
        sheet.write_row(row, 0, line.split(',')).unwrap();
    }
    sheet.write(4, 2, 30).unwrap();
    assert_eq!(made_from("t.xlsx", &book.save_to_buffer().unwrap()), clean);
}

#[test]
fn an_unknown_cell_matches_nothing_and_is_never_stated() {
    let project = Project::with(&[("s.yaml", SHOP), ("shop.csv", &SHOP_TABLE.replace("30,012", ",?"))]);
    let dialogues = project.generate("--schema s.yaml -n 300");
    let mut found = 0;
    for frame in turns(&dialogues).flat_map(|turn| &turn.frames) {
        for row in
            frame.service_results.iter().flatten().filter(|row| row.get("name").is_some_and(|name| name == "Bellows"))
        {
            assert_eq!((row.get("price"), row.get("code")), (None, None));
            assert_eq!(frame.service_call.as_ref().unwrap().parameters.get("budget"), None);
            found += 1;
        }
    }
    assert!(found > 10 && actions(&dialogues, Speaker::User, Act::Inform).any(|action| action.slot == "budget"));
}

#[test]
fn a_bad_table_is_told_with_its_line() {
    for (table, told) in [
        (SHOP_TABLE.replace(",18,", ",cheap,").into_bytes(), ["shop.csv:4", "`cheap` is not a money"]),
        (SHOP_TABLE.replace("Dune", "Dune, Ltd").into_bytes(), ["shop.csv:5", "more cells"]),
        (b"name,city,price,code\nCr\xe8me,Lima,1,01".into(), ["shop.csv:2", "UTF-8"]),
        (b"a,b\n1,2".into(), ["shop.csv", "found no header"]),
    ] {
        let project = Project::with(&[("s.yaml", SHOP)]);
        project.write("shop.csv", table);
        assert_has(&project.fails("generate --schema s.yaml"), &told);
    }
}
