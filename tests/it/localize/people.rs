//! Translation by people, through the rewording sheet.

use super::{LOCALIZE, backwards, csv, ids, project, rows, value};
use crate::support::{Project, assert_has, marked, parse, turns};
use dialogen::dialogue::record::Turn;

/// The sheet for translators, as they hand it back.
fn translated(project: &Project, line: &str) -> Vec<Vec<String>> {
    assert_has(&project.fails(&format!("{line} -o turns.csv")), &["dialogue yurt"]);
    let mut sheet = rows(&project.read("turns.csv"));
    for row in &mut sheet[1..] {
        let kept: serde_json::Value = serde_json::from_str(&row[6]).unwrap();
        let turn: Turn = serde_json::from_value(kept["turn"].clone()).unwrap();
        let values: Vec<&str> = turn.actions().flat_map(|action| &action.values).map(|value| value.as_str()).collect();
        assert_eq!(row[3], "");
        row[3] = backwards(&row[2], &values);
    }
    sheet
}

#[test]
fn people_translate_around_the_local_values() {
    let project = project();
    let mut sheet = translated(&project, LOCALIZE);
    // The city has no label in this turn, and is replaced all the same.
    assert!(sheet[4][2].contains("uế has 2: Nhà nghỉ "), "{}", sheet[4][2]);
    sheet[1][3] = "Tôi cần nhà nghỉ ở Thành phố Huế.".into();
    project.write("turns.csv", csv(&sheet));
    project.ok("convert turns.csv --to jsonl --pack vi -o vi.jsonl");
    project.ok("validate vi.jsonl");
    let dialogues = parse(&project.read("vi.jsonl"));
    assert_eq!(ids(&dialogues), ["stay", "typed", "puzzled"]);
    assert!(turns(&dialogues).all(|turn| turn.source.as_deref() == Some("person")));
    assert_eq!(marked(&dialogues[0].turns[0]), "Tôi cần nhà nghỉ ở [Thành phố Huế].");
    assert_eq!(
        dialogues[0].turns[0].frames[0].state.as_ref().unwrap().slot_values.get("city").unwrap()[..],
        ["Thành phố Huế"]
    );
}

#[test]
fn a_dialogue_with_a_turn_left_in_english_does_not_come_back() {
    let project = project();
    let sheet = translated(&project, LOCALIZE);
    for (text, why) in
        [("", "not translated"), (&sheet[1][2].clone(), "not translated"), ("Tôi cần nhà nghỉ.", "is not in the text")]
    {
        let mut sheet = sheet.clone();
        sheet[1][3] = text.into();
        project.write("turns.csv", csv(&sheet));
        assert_has(&project.fails("convert turns.csv --to jsonl --pack vi -o vi.jsonl --force"), &["turns.csv:2", why]);
        assert_eq!(ids(&parse(&project.read("vi.jsonl"))), ["typed", "puzzled"]);
    }
}

#[test]
fn a_language_with_no_pack_needs_only_the_two_sheets() {
    let project = project();
    let line = "localize en.jsonl --schema schema.yaml --lang fi";
    project.ok(&format!("{line} --write-mapping map.csv"));
    let mut mapping = rows(&project.read("map.csv"));
    for row in mapping.iter_mut().filter(|row| row[7] == "missing" && row[2] != "yurt") {
        let column = if row[1] == "area" { 6 } else { 5 };
        row[column] = format!("{}ssä", row[2].to_lowercase().chars().rev().collect::<String>());
    }
    project.write("map.csv", csv(&mapping));
    project.write("turns.csv", csv(&translated(&project, &format!("{line} --mapping map.csv"))));
    project.ok("convert turns.csv --to jsonl -o fi.jsonl");
    project.ok("validate fi.jsonl");
    let stay = &parse(&project.read("fi.jsonl"))[0];
    assert_eq!([value(stay, 0, "city"), value(stay, 5, "price")], ["etagworramssä", "45"]);
    assert_has(&[5, 6].map(|turn| marked(&stay.turns[turn])).concat(), &["[45 $]", "[9. toukokuuta]"]);
}

#[test]
fn a_name_that_a_translator_adds_is_noticed_in_a_script_without_capitals() {
    let project = project();
    let line = "localize en.jsonl --schema schema.yaml --lang ka";
    project.ok(&format!("{line} --write-mapping map.csv"));
    let georgian = |name: &str| -> String {
        let letters = name.to_lowercase().into_bytes().into_iter().filter(u8::is_ascii_lowercase);
        letters.filter_map(|letter| char::from_u32('ა' as u32 + u32::from(letter - b'a'))).collect()
    };
    let mut mapping = rows(&project.read("map.csv"));
    for row in mapping.iter_mut().filter(|row| row[7] == "missing" && row[2] != "yurt") {
        let column = if row[1] == "area" { 6 } else { 5 };
        row[column] = georgian(&row[2]);
    }
    project.write("map.csv", csv(&mapping));
    let mut sheet = translated(&project, &format!("{line} --mapping map.csv"));
    let city = georgian("Marrowgate");
    sheet[7][3] += &format!(" {city}");
    project.write("turns.csv", csv(&sheet));
    assert_has(&project.fails("convert turns.csv --to jsonl -o ka.jsonl"), &["the labels lack", &city]);
}
