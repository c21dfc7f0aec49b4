//! A dialogue is true to its tables and to its own earlier results, and the validator sees when it is not.

use dialogen::Pairs;
use dialogen::dialogue::Act;
use dialogen::dialogue::record::{Dialogue, Frame};

use crate::support::*;

/// The frames with a call of `method` that has a result.
fn calls<'a>(dialogue: &'a Dialogue, method: &'a str) -> impl DoubleEndedIterator<Item = &'a Frame> {
    let frames = dialogue.turns.iter().flat_map(|turn| &turn.frames);
    frames.filter(move |frame| {
        frame.service_call.as_ref().is_some_and(|call| call.method == method) && result(frame).is_some()
    })
}

fn result(frame: &Frame) -> Option<&Pairs> {
    frame.service_results.as_ref()?.first()
}

/// The value of `slot` among the call's parameters, or else in its result.
fn value<'a>(frame: &'a Frame, slot: &str) -> Option<&'a str> {
    let given = frame.service_call.as_ref()?.parameters.get(slot);
    given.or(result(frame)?.get(slot)).map(|value| value.as_str())
}

fn with_goals(files: &[(&str, &str)], tasks: &str) -> (Project, Vec<Dialogue>) {
    let project = Project::with(files);
    project.write("g.yaml", format!("goals:\n  - tasks: [{tasks}]\n"));
    let dialogues = project.generate("--schema s.yaml --goals g.yaml -n 60");
    project.ok("validate made.jsonl --schema s.yaml");
    (project, dialogues)
}

/// Asserts that the last call of one intent and the first of another have the same value, in enough dialogues.
#[track_caller]
fn assert_same(dialogues: &[Dialogue], (first, source): (&str, &str), (then, target): (&str, &str)) {
    let pair = |dialogue| {
        Some((value(calls(dialogue, first).next_back()?, source)?, value(calls(dialogue, then).next()?, target)?))
    };
    let pairs: Vec<_> = dialogues.iter().filter_map(pair).collect();
    assert!(pairs.len() >= 20 && pairs.iter().all(|(a, b)| a == b), "{first} and {then}: {pairs:?}");
}

const LIBRARY: &str = "\
services:
  library:
    slots:
      email: {type: identifier, pattern: '@@@#'}
      member_id: {type: identifier, pattern: 'M####'}
      borrower: {type: identifier, pattern: 'M####', from: member_id}
      fine: {type: money, range: {from: 1, to: 90}}
      title: {type: text, values: [Ashes, Brambles, Cinders, Drifts]}
      loan_id: {type: identifier, pattern: 'L####'}
    intents:
      find_member: {kind: lookup, required: email, results: member_id, next: [get_fine, get_profile, borrow_book]}
      get_profile: {kind: lookup, required: member_id, results: email, next: []}
      get_fine: {kind: lookup, required: member_id, results: fine}
      pay_fine: {kind: transaction, required: [member_id, fine]}
      borrow_book: {kind: transaction, required: [borrower, title], results: [title, loan_id]}
      get_loan: {kind: lookup, required: loan_id, results: title, next: []}
  courier:
    slots:
      parcel: {type: identifier, pattern: 'L####', from: library.loan_id}
    intents:
      send_parcel: {kind: transaction, required: parcel}
";

#[test]
fn a_returned_value_is_the_one_that_later_steps_take() {
    let run = |tasks| with_goals(&[("s.yaml", LIBRARY)], tasks).1;
    let chain = run("{service: library, intents: [find_member, get_fine, pay_fine]}");
    assert_same(&chain, ("find_member", "member_id"), ("get_fine", "member_id"));
    assert_same(&chain, ("find_member", "member_id"), ("pay_fine", "member_id"));
    assert_same(&chain, ("get_fine", "fine"), ("pay_fine", "fine"));
    let renamed = run("{service: library, intents: [find_member, borrow_book]}");
    assert_same(&renamed, ("find_member", "member_id"), ("borrow_book", "borrower"));
    let back = run("{service: library, intents: [find_member, get_profile]}");
    assert_same(&back, ("find_member", "email"), ("get_profile", "email"));
}

#[test]
fn what_a_transaction_returns_is_the_one_that_later_tasks_take() {
    let tasks = "{service: library, intents: borrow_book}, {service: library, intents: get_loan}, {service: courier, intents: send_parcel}";
    let (_, dialogues) = with_goals(&[("s.yaml", LIBRARY)], tasks);
    assert_same(&dialogues, ("borrow_book", "loan_id"), ("get_loan", "loan_id"));
    assert_same(&dialogues, ("borrow_book", "title"), ("get_loan", "title"));
    assert_same(&dialogues, ("borrow_book", "loan_id"), ("send_parcel", "parcel"));
}

const BOATS: &str = "\
services:
  marina:
    table: boats.csv
    slots:
      boat_name: {type: text}
      harbour: {type: text}
      hull: {type: category}
      rent: {type: money}
      berth: {type: number}
    intents:
      find_boat: {kind: search, required: harbour, offer: boat_name, next: [filter_boats, get_berth, hire_boat]}
      filter_boats: {kind: search, required: hull, results: [boat_name, hull, rent], next: hire_boat}
      get_berth: {kind: lookup, required: boat_name, results: berth, next: hire_boat}
      hire_boat: {kind: transaction, required: [boat_name, harbour], defaults: {hull: wood}, results: [boat_name, harbour, hull, rent]}
  insurer:
    table: covers.csv
    slots:
      vessel: {type: text, from: marina.boat_name}
      band: {type: category}
      premium: {type: money}
    intents:
      get_premium: {kind: lookup, required: [vessel, band], results: premium}
";
const BOAT_ROWS: &str = "boat_name,harbour,hull,rent,berth\nAuk,Keld,wood,11,1\nBrant,Keld,steel,22,2\nCoot,Lyth,wood,33,3\nDiver,Lyth,steel,44,4\nEider,Keld,steel,55,5\n";
const COVERS: &str =
    "vessel,band,premium\nAuk,coastal,5\nBrant,ocean,6\nCoot,river,7\nDiver,coastal,8\nEider,river,9\n";
const MARINA: [(&str, &str); 3] = [("s.yaml", BOATS), ("boats.csv", BOAT_ROWS), ("covers.csv", COVERS)];

/// The boat that the user selected last.
fn chosen(dialogue: &Dialogue) -> Option<&str> {
    let (mut offered, mut chosen) = (None, None);
    for frame in dialogue.turns.iter().flat_map(|turn| &turn.frames).filter(|frame| frame.service == "marina") {
        for action in &frame.actions {
            let named = action.canonical().first().filter(|_| action.slot == "boat_name");
            match action.act {
                Act::Offer => offered = named.or(offered),
                Act::Select if frame.state.is_some() => chosen = named.or(offered),
                _ => {}
            }
        }
    }
    chosen.map(|name| name.as_str())
}

#[test]
fn a_booking_is_the_one_row_that_the_user_chose() {
    for steps in ["find_boat", "find_boat, filter_boats", "find_boat, get_berth"] {
        let (_, dialogues) = with_goals(&MARINA, &format!("{{service: marina, intents: [{steps}, hire_boat]}}"));
        let hired: Vec<_> =
            dialogues.iter().filter_map(|made| Some((made, calls(made, "hire_boat").next()?))).collect();
        assert!(hired.len() >= 30, "{steps}: {}", hired.len());
        for (dialogue, frame) in hired {
            let row = ["boat_name", "harbour", "hull", "rent"].map(|slot| value(frame, slot).unwrap());
            assert!(BOAT_ROWS.contains(&row.join(",")) && Some(row[0]) == chosen(dialogue), "{steps}: {row:?}");
        }
    }
}

#[test]
fn the_chosen_entity_carries_over_to_a_column_of_another_table() {
    let tasks = "{service: marina, intents: find_boat}, {service: insurer, intents: get_premium, constraints: {vessel: {from: marina.boat_name}}}";
    let (_, dialogues) = with_goals(&MARINA, tasks);
    let pair = |dialogue| Some((chosen(dialogue)?, value(calls(dialogue, "get_premium").next()?, "vessel")?));
    let pairs: Vec<_> = dialogues.iter().filter_map(pair).collect();
    assert!(pairs.len() >= 40 && pairs.iter().all(|(chosen, passed)| chosen == passed), "{pairs:?}");
}

#[test]
fn goals_drawn_at_random_need_no_second_draft() {
    for files in [&MARINA[..], &[("s.yaml", LIBRARY)]] {
        let project = Project::with(files);
        project.generate("--schema s.yaml -n 300");
        assert_has(
            &String::from_utf8_lossy(&project.run("validate made.jsonl --schema s.yaml").stderr),
            &["No fault in 300"],
        );
    }
}

#[test]
fn an_intent_with_no_results_does_not_return_those_of_another() {
    let schema = "\
services:
  meter:
    table: meters.csv
    slots:
      meter_id: {type: identifier}
      tariff: {type: category}
      reading: {type: number, range: {from: 100, to: 200}}
      debt: {type: money, range: {from: 5, to: 50}}
      ticket: {pattern: 'T###'}
    intents:
      get_plan: {kind: lookup, required: meter_id, results: tariff}
      get_reading: {kind: lookup, required: meter_id}
      get_arrears: {kind: lookup, required: meter_id, results: debt}
      report_fault: {kind: transaction, required: meter_id}
";
    let project = Project::with(&[("s.yaml", schema), ("meters.csv", "meter_id,tariff\nA1,flat\nB2,night\n")]);
    let dialogues = project.generate("--schema s.yaml -n 60");
    for (method, own) in [("get_reading", "reading"), ("report_fault", "ticket")] {
        let frame = dialogues.iter().find_map(|dialogue| calls(dialogue, method).next()).unwrap();
        let slots: Vec<&str> = result(frame).unwrap().0.iter().map(|(slot, _)| slot.as_str()).collect();
        assert_eq!(slots, ["meter_id", own]);
    }
}

#[test]
fn the_validator_holds_results_to_the_tables_that_it_has() {
    let (project, _) = with_goals(&MARINA, "{service: marina, intents: [find_boat, hire_boat]}");
    for (rule, rows) in [
        ("table.no-such-row", BOAT_ROWS.replace("wood,11", "wood,12")),
        ("table.no-such-row", BOAT_ROWS.replace("Brant,Keld", "Brant,Lyth")),
        ("table.count", format!("{BOAT_ROWS}Fulmar,Keld,wood,66,6\n")),
    ] {
        project.write("boats.csv", rows);
        assert_has(&project.fails("validate made.jsonl --schema s.yaml"), &[rule]);
    }
    project.write("boats.csv", BOAT_ROWS);
    let (project, _) =
        with_goals(&MARINA, "{service: insurer, intents: get_premium, constraints: {vessel: Auk, band: ocean}}");
    project.write("covers.csv", format!("{COVERS}Auk,ocean,3\n"));
    assert_has(&project.fails("validate made.jsonl --schema s.yaml"), &["table.missed-row"]);
}

#[test]
fn the_validator_holds_calls_to_earlier_results_without_tables() {
    let library = [("s.yaml", LIBRARY)];
    let loan = "{service: library, intents: borrow_book}, {service: library, intents: get_loan}";
    for (rule, files, tasks, method, slot, other) in [
        (
            "call.mixes-entities",
            &MARINA[..],
            "{service: marina, intents: [find_boat, hire_boat]}",
            "hire_boat",
            "rent",
            "99",
        ),
        (
            "call.ignores-result",
            &library,
            "{service: library, intents: [find_member, get_fine]}",
            "find_member",
            "member_id",
            "M1",
        ),
        ("call.contradicts-result", &library, loan, "get_loan", "title", "Embers"),
    ] {
        let (project, mut dialogues) = with_goals(files, tasks);
        for frame in dialogues.iter_mut().flat_map(|dialogue| &mut dialogue.turns).flat_map(|turn| &mut turn.frames) {
            let damaged = frame.service_call.as_ref().is_some_and(|call| call.method == method);
            let cells = frame.service_results.iter_mut().flatten().flat_map(|row| &mut row.0);
            cells.filter(|(name, _)| damaged && name == slot).for_each(|(_, cell)| *cell = other.into());
        }
        let lines: Vec<String> = dialogues.iter().map(|dialogue| serde_json::to_string(dialogue).unwrap()).collect();
        project.write("made.jsonl", lines.join("\n"));
        assert_has(&project.fails("validate made.jsonl"), &[rule]);
    }
}

#[test]
fn a_schema_accepts_the_dialogues_that_it_made() {
    let project = Project::new();
    project.ok("init .");
    for options in ["--today 2031-01-05", "--pack pack --goals goals.yaml"] {
        project.generate(&format!("--schema schema.yaml -n 40 {options}"));
        project.ok("validate made.jsonl --schema schema.yaml");
        let converted = project.run("convert made.jsonl --schema schema.yaml --to jsonl -o again.jsonl --force");
        assert!(converted.status.success() && !String::from_utf8_lossy(&converted.stderr).contains("fault"));
        project.ok("validate again.jsonl");
        project.write("alone.jsonl", project.read("made.jsonl"));
        project.ok("validate alone.jsonl --schema schema.yaml");
    }
    // Packs replace entities and convert money.
    project.generate("--lang pl,vi -n 40");
    let schemas = ["bank", "movie", "restaurant", "taxi"];
    for name in
        schemas.map(|name| format!("{name}.yaml")).into_iter().chain(["movie.csv".into(), "restaurant.csv".into()])
    {
        project.write(&name, std::fs::read(format!("{}/schemas/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap());
    }
    project.ok(&format!("validate made.jsonl {}", schemas.map(|name| format!("--schema {name}.yaml")).join(" ")));
}

#[test]
fn a_first_choice_that_fails_keeps_a_subcategory_with_its_category() {
    let schema = "services:\n  club:\n    table: t.csv\n    slots: {name: {}, field: {type: category}, topic: {type: category}}\n    intents:\n      find_class: {kind: search, required: [field, topic]}\n";
    let rows = "name,field,topic\nAda,music,cello\nBo,music,flute\nCy,sport,judo\nDi,sport,polo\n";
    let project = Project::with(&[("s.yaml", schema), ("t.csv", rows), ("g.yaml", "rates: {fails_first: 1}")]);
    let dialogues = project.generate("--schema s.yaml --goals g.yaml -n 40");
    let made = turns(&dialogues).flat_map(|turn| &turn.frames).filter(|frame| frame.service_call.is_some());
    let pairs: Vec<String> =
        made.map(|frame| ["field", "topic"].map(|slot| value(frame, slot).unwrap()).join(",")).collect();
    assert!(pairs.len() >= 30 && pairs.iter().all(|pair| rows.contains(pair)), "{pairs:?}");
}

#[test]
fn dates_that_nobody_books_do_not_set_today() {
    let (relative, fixed) = ("{range: {from: today+1, to: today+9}}", "{values: [2029-04-03, 2029-04-20]}");
    for (name, values, visit, today) in [
        ("birthday", "[1961-01-09, 1962-07-30]", relative, "2027-03-02"),
        ("founded", "[1890-05-01]", fixed, "2029-04-03"),
        ("purchase_date", "[2028-11-02, 2029-01-15]", relative, "2029-01-16"),
        ("expiry_date", "[2026-08-31, 2033-01-31]", relative, "2027-03-02"),
        ("expiry_date", "[2035-01-31]", fixed, "2029-04-03"),
        ("nacimiento", "[1984-02-11, 1985-06-01]", relative, "2027-03-02"),
        ("nacimiento", "[1950-02-11, 2028-12-01]", fixed, "2029-04-03"),
    ] {
        let schema = format!(
            "services:\n  desk:\n    slots:\n      {name}: {{values: {values}}}\n      date: {visit}\n    intents:\n      book_visit: {{kind: transaction, required: [{name}, date]}}\n"
        );
        let dialogues = Project::with(&[("s.yaml", &schema)]).generate("--schema s.yaml -n 1");
        assert_eq!(dialogues[0].today.as_deref(), Some(today), "{name}: {values}");
    }
}
