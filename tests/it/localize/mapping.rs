//! The mapping sheet, and back.

use super::{LOCALIZE, csv, ids, localize, project, rows, value};
use crate::support::{Project, assert_has, marked, parse};

const HEADER: &str = "service,slot,value,same_as,local,words\n";

fn sheet(project: &Project) -> Vec<Vec<String>> {
    project.ok(&format!("{LOCALIZE} --write-mapping map.csv"));
    rows(&project.read("map.csv"))
}

#[test]
fn spellings_are_joined_and_doubts_are_marked() {
    let project = project();
    let sheet = sheet(&project);
    let row = |slot: &str, value: &str| {
        let row = sheet.iter().find(|row| row[1] == slot && row[2] == value).unwrap();
        (row[4].as_str(), row[7].as_str(), !row[8].is_empty())
    };
    assert_eq!(row("area", "center"), ("centre", "spelling", true));
    assert_eq!(row("kind", "guesthouse"), ("guest house", "spelling", false));
    assert_eq!(row("city", "marrowgate"), ("Marrowgate", "spelling", false));
    assert_eq!([row("area", "north"), row("area", "south")], [("", "pack", false); 2]);
    // A short word that differs by a letter may well be another name.
    assert_eq!(row("inn_name", "herron lodge"), ("", "drawn", true));
    assert_eq!(row("harbour", "Marrowgate"), ("", "elsewhere", true));
    assert_eq!([row("city", "Saltby"), row("kind", "yurt")], [("", "drawn", false), ("", "missing", true)]);

    let dialogues = localize(&project, "").0;
    let said =
        [(0, "area"), (0, "kind"), (0, "city"), (2, "time")].map(|(turn, slot)| value(&dialogues[1], turn, slot));
    assert_eq!(said, ["centre", "guest house", "Thành phố Huế", "20:30"]);
}

#[test]
fn the_pack_may_spell_a_value_otherwise() {
    let project = project();
    project.write("vi/inn.yaml", project.read("vi/inn.yaml").replace("centre:", "center:"));
    project.write("en.jsonl", project.read("en.jsonl").lines().next().unwrap());
    let row = sheet(&project).into_iter().find(|row| row[2] == "centre").unwrap();
    assert_has(&row.join("|"), &["|khu trung tâm|pack|has the pack's entry for `center`"]);
    assert_eq!(value(&localize(&project, "").0[0], 2, "area"), "centre");
}

#[test]
fn a_sheet_that_nobody_changed_changes_nothing() {
    let project = project();
    let plain = localize(&project, "").0;
    for name in ["map.csv", "map.xlsx"] {
        project.ok(&format!("{LOCALIZE} --write-mapping {name}"));
        assert_eq!(localize(&project, &format!("--mapping {name}")).0, plain);
    }
}

#[test]
fn a_reviewed_sheet_goes_before_the_pack() {
    let project = project();
    let mut sheet = sheet(&project);
    for row in &mut sheet {
        match row[2].as_str() {
            "Marrowgate" => row[5] = "Hội An".into(),
            "yurt" => row[6] = "lều {{ x }} [tròn]".into(),
            "herron lodge" => (row[4], row[5]) = ("Heron Lodge".into(), String::new()),
            "center" => (row[4], row[6]) = (String::new(), "khu giữa".into()),
            _ => {}
        }
    }
    project.write("map.csv", csv(&sheet));
    let dialogues = localize(&project, "--mapping map.csv").0;
    assert_eq!(ids(&dialogues), ["stay", "typed", "yurt"]);
    // The words of the old local value are still in the sheet, and must not be said of the new one.
    assert!(marked(&dialogues[0].turns[0]).contains("[Hội An]") && !project.read("vi.jsonl").contains("Huế"));
    assert!(dialogues[2].turns[0].utterance.contains("ều {{ x }} [tròn]"));
    assert_eq!(value(&dialogues[1], 1, "inn_name"), dialogues[0].turns[3].frames[0].actions[0].canonical_values[1]);
    assert_eq!(value(&dialogues[1], 0, "area"), "center");
}

#[test]
fn a_drawn_name_has_its_cases() {
    let project = project();
    project.write("en.jsonl", project.read("en.jsonl").lines().nth(2).unwrap());
    let inn = "language: pl\nservice: inn\ntasks: {find_inn: 'znaleźć nocleg {{ details }}'}\nvalues: {kind: {yurt: jurta}}\n";
    let slots = "slots: {city: {phrase: 'w {{ value.case5 }}'}, kind: {phrase: 'typu {{ value }}'}}";
    project.write("pl/inn.yaml", [inn, slots].concat());
    let dialogue = &parse(&project.ok("localize en.jsonl --schema schema.yaml --lang pl --pack pl"))[0];
    let city = dialogue.turns[0].actions().find(|action| action.slot == "city").unwrap();
    assert!(
        city.values != city.canonical_values && marked(&dialogue.turns[0]).contains(&format!(" [{}]", city.values[0]))
    );
}

#[test]
fn a_value_that_services_share_must_stay_one() {
    let project = project();
    project.write("map.csv", format!("{HEADER}ferry,harbour,Marrowgate,,Côn Đảo,\ninn,kind,yurt,,,lều\n"));
    let (dialogues, said) = localize(&project, "--mapping map.csv");
    assert_eq!(ids(&dialogues), ["yurt"]);
    assert_has(&said, &["`Marrowgate` becomes `Thành phố Huế` in `inn.city` but `Côn Đảo` in `ferry.harbour`"]);
}

#[test]
fn mistakes_in_a_sheet_are_named_by_row() {
    let project = project();
    for (rows, message) in [
        ("inn,citty,Saltby,,Vinh,", "map.csv:2: there is no slot `citty`; did you mean `city`?"),
        ("inn,city,Saltby,,Thành phố Huế,", "map.csv:2: both `Marrowgate` and `Saltby` of `inn.city` become"),
        ("inn,city,Saltby,Marrowgate,Vinh,", "map.csv:2: a spelling gets the same local value as `Marrowgate`"),
        ("inn,city,Saltby,,Vinh,\ninn,city,Saltby,,Huế,", "map.csv:3: `Saltby` is also in row 2"),
        ("inn,area,north,south,,\ninn,area,south,north,,", "map.csv:2: `south` is itself a spelling of `north`"),
        ("ferry,time,8:30 pm,soonish,,", "map.csv:2: `soonish` is not a time value"),
        ("inn,price,45,,900,", "map.csv:2: the pack formats each money value"),
    ] {
        project.write("map.csv", format!("{HEADER}{rows}\n"));
        assert_has(&project.fails(&format!("{LOCALIZE} --mapping map.csv")), &[message]);
    }
}
