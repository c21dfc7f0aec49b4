//! Making, converting and checking packs.

use calamine::Reader;
use unicode_normalization::UnicodeNormalization;

use crate::support::*;

const FILLED: &str = include_str!("../../docs/haitian-creole.csv");

fn xlsx_rows(project: &Project, name: &str) -> Vec<Vec<String>> {
    let mut book: calamine::Xlsx<_> = calamine::open_workbook(project.path(name)).unwrap();
    assert!(book.worksheet_formula("Sheet1").unwrap().is_empty());
    book.worksheet_range_at(0)
        .unwrap()
        .unwrap()
        .rows()
        .map(|row| row.iter().map(ToString::to_string).collect())
        .collect()
}

#[test]
fn the_finished_sheet_has_the_rows_of_a_new_workbook() {
    let project = Project::new();
    project.ok("pack new --lang ht --service restaurant -o ht.xlsx");
    let (blank, filled) = (xlsx_rows(&project, "ht.xlsx"), csv_rows(FILLED));
    assert!(blank.len() <= 200 && blank.len() == filled.len());
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    for ((mut row, answers), at) in blank.into_iter().zip(&filled).zip(0..) {
        assert_eq!((&row[1], row[2].as_str()), (&answers[1], answers[2].trim_start_matches('\'')));
        row[5].clone_from(&answers[5]);
        sheet.write_row(at, 0, row).unwrap();
    }
    book.save(project.path("ht.xlsx")).unwrap();
    let text: String = turns(&project.generate("--pack ht.xlsx -n 200")).map(|turn| marked(turn) + "\n").collect();
    assert_has(
        &text,
        &["Mwen vle jwenn yon restoran nan vil [Pòtoprens].", "Ou ka ede m rezève yon tab", "pou [demen]", " mas]"],
    );
}

#[test]
fn any_spelling_of_a_sheet_gives_the_same_dialogues() {
    let made = |sheet: &str| Project::with(&[("ht.csv", sheet)]).ok("generate --pack ht.csv -n 10 -o -");
    let mut semicolons = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer(b"Creole\r\n\r\n".to_vec());
    for row in csv_rows(FILLED) {
        semicolons.write_record(row.iter().rev().map(|cell| cell.trim_start_matches('\''))).unwrap();
    }
    let clean = made(FILLED);
    assert_eq!(made(&FILLED.nfd().collect::<String>()), clean);
    assert_eq!(made(&String::from_utf8(semicolons.into_inner().unwrap()).unwrap()), clean);
}

#[test]
fn a_bundled_pack_survives_the_round_trip() {
    for (language, sheet) in
        [("ar", "p.xlsx"), ("en", "p.csv"), ("pl", "p.csv"), ("tr", "p.csv"), ("vi", "p.csv"), ("zh", "p.xlsx")]
    {
        let project = Project::new();
        project.ok(&format!("pack export {language} -o {sheet}"));
        project.ok(&format!("pack import {sheet} -o again"));
        let made = |options: &str| project.ok(&format!("generate --lang {language} --noise 0.5 -n 40 -o - {options}"));
        assert!(made("--pack again") == made(""), "{language}");
    }
}

#[test]
fn a_cell_that_looks_like_a_formula_stays_text() {
    let project = Project::with(&[("p/a.yaml", "language: en\nuser: {thanks: ['=SUM(1)', \"'=)\", '@you thanks']}")]);
    project.ok("pack export p -o p.csv");
    let texts = |rows: Vec<Vec<String>>| rows[2..].iter().map(|row| row[5].clone()).collect::<Vec<_>>();
    assert_eq!(texts(csv_rows(&project.read("p.csv"))), ["'=SUM(1)", "''=)", "'@you thanks"]);
    project.ok("pack export p -o p.xlsx");
    assert_eq!(texts(xlsx_rows(&project, "p.xlsx"))[0], "=SUM(1)");
    for sheet in ["p.csv", "p.xlsx"] {
        project.ok(&format!("pack import {sheet} -o again --force"));
        assert_has(&project.read("again/core.yaml"), &["\"=SUM(1)\"", "\"'=)\"", "\"@you thanks\""]);
    }
}

#[test]
fn check_tells_all_problems_with_their_rows() {
    let broken =
        FILLED.replace("nan vil {value}\n", "nan vil la\n").replace("A ki lè?", "{kilè}?").replace(",Li fèt.", ",");
    let told = Project::with(&[("ht.csv", &broken)]).fails("pack check ht.csv");
    let line = |text: &str| format!("ht.csv:{}: ", 1 + broken.lines().position(|line| line.ends_with(text)).unwrap());
    assert_has(
        &told,
        &[
            &line("nan vil la"),
            "is missing",
            &line("{kilè}?"),
            "`kilè` cannot be used",
            "no wording for `system.success`",
        ],
    );
}

/// The rows of a sheet as `key: english`.
fn asked_for(project: &Project, sheet: &str) -> Vec<String> {
    let rows = csv_rows(&project.read(sheet)).into_iter().skip(2).filter(|row| row[5].is_empty());
    rows.inspect(|row| assert!(!row[3].is_empty(), "{row:?} has no help"))
        .map(|row| format!("{}: {}", row[1], row[4]))
        .collect()
}

#[test]
fn a_new_pack_asks_only_for_the_stateful_keys_that_its_services_use() {
    let project = Project::new();
    project.ok("pack new --lang ht --service shop -o shop.csv");
    let shop = asked_for(&project, "shop.csv").join("\n");
    assert_has(
        &shop,
        &[
            "user.forgot: I",
            "user.clarify: I",
            "user.insist: Can",
            "system.identify: To",
            "system.not_found: Sorry",
            "system.which: Do",
            "because {reason}",
            "system.hand_over: I",
            "goal.otherwise: If",
            "reasons.return_period: the order",
            "slots.goods.describe: ",
            "slots.goods.member: ",
        ],
    );
    assert!(!shop.contains("system.options") && !shop.contains("system.choice"));
    project.ok("pack new --lang ht --service restaurant -o restaurant.csv");
    let restaurant = asked_for(&project, "restaurant.csv").join("\n");
    assert!(["insist", "system.refuse", "otherwise", "describe"].iter().all(|key| !restaurant.contains(key)));
}

#[test]
fn a_sheet_that_is_filled_with_its_examples_generates_a_stateful_service() {
    let project = Project::new();
    project.ok("pack new --lang de --service shop -o blank.csv");
    let mut filled = csv::Writer::from_path(project.path("de.csv")).unwrap();
    for mut row in csv_rows(&project.read("blank.csv")) {
        if row[5].is_empty() {
            row[5] = row[4].clone();
        }
        filled.write_record(row).unwrap();
    }
    filled.flush().unwrap();
    let made = project.ok("generate --pack de.csv --service shop -n 100 -o -");
    assert_has(&made, &["I can't do that, because", "To find your account"]);

    // A pack without the optional keys still works, and an export asks for them.
    let optional = ["user.insist", "system.refuse", "reasons.", ".describe", ".member"];
    let sheet = project.read("de.csv");
    let kept: Vec<&str> = sheet.lines().filter(|line| !optional.iter().any(|key| line.contains(key))).collect();
    let older = Project::with(&[("de.csv", &kept.join("\n"))]);
    assert!(!older.ok("generate --pack de.csv --service shop -n 100 -o -").contains("I can't do that, because"));
    older.ok("pack export de.csv --service shop -o more.csv");
    assert_has(&asked_for(&older, "more.csv").join("\n"), &optional);
}

#[test]
fn a_missing_form_or_plural_is_an_error() {
    let pack = "language: pl\nservice: restaurant\nslots:\n  city: {phrase: '{{ value.near }}'}\n  party_size:\n    phrase: [one: 'na {{ value }} osobę', few: 'na {{ value }} osoby']\nvalues: {city: {Alderport: {local: Kraków, near: 'pod [Krakowem]'}}}";
    let told = Project::with(&[("p/a.yaml", pack)]).fails("pack check p");
    assert_has(
        &told,
        &[
            "a.yaml:4: the form `near` is missing for `Fernhollow`",
            "a.yaml:6: `slots.party_size.phrase` leaves out plural categories",
            "`many` (as for 5)",
        ],
    );
}

#[test]
fn a_new_service_in_a_bundled_language_needs_only_its_own_rows() {
    let project = Project::with(&[("s.yaml", SHOP), ("shop.csv", SHOP_TABLE)]);
    project.ok("pack new --lang ru --schema s.yaml -o ru");
    assert_eq!(project.read("ru/core.yaml"), "format: 1\nlanguage: ru\n");
    assert_has(
        &project.read("ru/shop.yaml"),
        &["find_shop: \"\"", "English: find a shop {{ details }}", "{few: \"\"}", "Oslo:"],
    );
    project.fails("pack new --lang ru --schema s.yaml -o ru");
    assert_has(&project.fails("pack check ru"), &["no service `shop`", "--schema"]);
}
