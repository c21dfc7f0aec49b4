//! Personal details in seeds reach neither the dialogues, nor a learned pack, nor a prompt. All are made up.

use serde_json::Value;

use super::{lines, seed};
use crate::model::server::{Answer, Server};
use crate::model::{command, outcome};
use crate::support::{Project, assert_has};

/// A project whose one intent needs `slot`, which has this `definition`.
fn project(slot: &str, definition: &str, seeds: &[Value]) -> Project {
    let schema = format!(
        "services:\n  Homes:\n    slots:\n      {slot}: {definition}\n    intents:\n      book_visit: {{kind: transaction, required: {slot}}}\n"
    );
    Project::with(&[("s.yaml", &schema), ("seeds.jsonl", &lines(seeds))])
}

/// A booking in English that starts with `opening`, and in which the user gives `value` for `slot`.
fn booking(opening: &str, slot: &str, value: &str) -> Value {
    let turns = format!(
        "{opening} | INFORM_INTENT intent=book_visit
        What shall I note? | REQUEST {slot}
        Please note [{value}] for me. | INFORM {slot}={value}
        A visit with [{value}], is that right? | CONFIRM {slot}={value}
        Yes. | AFFIRM
        It is booked. | NOTIFY_SUCCESS"
    );
    seed(opening, &turns)
}

/// All that leaves the program, in lower case: the dialogues and their schema, the learned pack and the prompts.
fn all_output(project: &Project, options: &str) -> String {
    let options = format!("--seeds seeds.jsonl {options}");
    project.ok(&format!("generate {options} -n 40 -o made.jsonl"));
    project.ok("validate made.jsonl");
    project.ok(&format!("pack learn {options} -o learned.csv"));
    let server = Server::new(|_| Answer::text("{}"));
    // This method shows the seeds as examples, and then paraphrases the turns that the model did not write.
    let line = format!("generate {options} --method dialogic --examples 30 -n 1 -o model.jsonl --cache cache");
    let (_, said) = outcome(&mut command(project, &server.url, &line));
    assert!(!server.seen().is_empty(), "{said}");
    let prompts = server.seen().into_iter().map(|seen| seen.body.to_string());
    let files = ["made.jsonl", "made.schema.json", "learned.csv"].map(|name| project.read(name));
    prompts.chain(files).collect::<String>().to_lowercase()
}

#[track_caller]
fn assert_lacks(output: &str, details: &[&str]) {
    let leaked: Vec<_> = details.iter().filter(|detail| output.contains(&detail.to_lowercase())).collect();
    assert!(leaked.is_empty(), "{leaked:?}");
}

fn counts(project: &Project) -> Value {
    serde_json::from_str::<Value>(&project.read("made.run.json")).unwrap()["seeds"].clone()
}

const OPENING: &str = "I would like to book a visit.";

#[test]
fn phone_numbers_in_a_slot_are_replaced_in_any_spelling() {
    let numbers = [
        "+44 (0)20 7946 0958",
        "06.39.98.41.27",
        "030/23125-871",
        "555–014–2297",
        "0491\u{a0}570\u{a0}156",
        "٠٥٥٥٠١٤٧٣٩",
        "९८७६५ ०१२३४",
        "０９０－５５５０－１８３６",
        "zero seven nine one four four two",
    ];
    let project = project("note", "{}", &numbers.map(|number| booking(OPENING, "note", number)));
    assert_lacks(&all_output(&project, "--schema s.yaml"), &numbers);
    assert_eq!(counts(&project)["values_replaced"], numbers.len());
}

#[test]
fn identifiers_in_a_number_slot_are_replaced_and_amounts_stay() {
    for (slot, said, stays) in [("line", "255700481936", false), ("otp", "738291", false), ("area", "2500000", true)] {
        let project = project(slot, "{type: number}", &[booking(OPENING, slot, said)]);
        assert_eq!(all_output(&project, "--schema s.yaml").replace(',', "").contains(said), stays, "{slot}");
    }
}

#[test]
fn an_inferred_schema_lists_no_phone_number() {
    let mut seeds = [booking(OPENING, "line", "0700 481 936")];
    for turn in seeds[0]["turns"].as_array_mut().unwrap() {
        turn["frames"][0]["slots"] = Value::Array(Vec::new());
    }
    assert_lacks(&all_output(&project("line", "{}", &seeds), ""), &["481 936"]);
}

#[test]
fn people_and_their_addresses_in_slots_are_replaced() {
    for (slot, value, detail) in [
        ("customer_name", "Ysolde Tarnwick", "Tarnwick"),
        ("recipient", "ysolde", "ysolde"),
        ("home_address", "4719 Pellbrook Rise", "Pellbrook"),
        ("destination", "Pellbrook Avenue", "Pellbrook"),
    ] {
        let opening = format!("Book a visit because {} needs one.", detail.to_lowercase());
        let project = project(slot, "{}", &[booking(OPENING, slot, value), booking(&opening, slot, value)]);
        assert_lacks(&all_output(&project, "--schema s.yaml"), &[detail, "4719 "]);
        assert_eq!(counts(&project)["values_replaced"], 1);
    }
}

#[test]
fn details_outside_slots_are_masked_counted_and_not_learned() {
    let openings = [
        ("My PIN is 73914 and I want a visit.", "73914"),
        ("Book a visit, the door opens with 8 3 6 1.", "8 3 6 1"),
        ("Book a visit, my card ends in nine two six four.", "nine two six"),
        ("Book a visit and write to orlith at mailbox dot org.", "orlith"),
        ("Drusk needs a visit.", "Drusk"),
        ("Book a visit for Halvane's flat.", "Halvane"),
        ("tell halvane that i want a visit", "halvane"),
        ("hi, this is ombrey tulk and i want a visit", "tulk"),
        ("i am mrs winter and i want a visit", "winter"),
        ("i want a visit at skerrow road", "skerrow"),
        ("come to skerrow road for a visit", "skerrow"),
        ("book a visit, skerrow road is the place", "skerrow"),
        ("MY NAME IS QUENBY, BOOK A VISIT", "quenby"),
    ];
    let harmless = "Honestly a speedy visit would suit me.";
    let all = openings.iter().map(|(opening, _)| *opening).chain([harmless]);
    let project = project("room", "{}", &Vec::from_iter(all.map(|opening| booking(opening, "room", "the attic"))));
    let output = all_output(&project, "--schema s.yaml");
    assert_lacks(&output, &openings.map(|(_, detail)| detail));
    assert!(output.contains("my pin is […] and i want a visit."));
    assert_has(&project.read("made.jsonl"), &["a speedy visit"]);
    assert!(!project.read("made.jsonl").contains("[…]"));
    assert_eq!(counts(&project)["turns_masked"], openings.len());
}

#[test]
fn names_and_streets_are_found_in_scripts_without_capitals() {
    let arabic = [
        ["أريد حجز زيارة من فضلك.", "أي غرفة تريد؟", "أريد [العلية].", "هل تريد زيارة [العلية]؟", "نعم.", "تم الحجز."],
        [
            "اسمي زهدان القرموطي وأريد حجز زيارة.",
            "أريد حجز زيارة في شارع البلسمان.",
            "أريد حجز زيارة مع السيد طرخون.",
            "أريد حجز زيارة، الرمز ٧٣٩١.",
            "زهدان يريد حجز زيارة.",
            "أنا شمندل وأريد حجز زيارة.",
        ],
    ];
    let chinese = [
        ["我想预约上门。", "请问哪个房间？", "我要[阁楼]。", "预约[阁楼]，对吗？", "是的。", "已经预约好了。"],
        [
            "我叫邝霁澜，我想预约上门。",
            "我想预约上门，在梧栖路。",
            "请帮郗先生预约上门。",
            "我想预约上门，密码是七三九一。",
            "我是覃骁，想预约上门。",
            "我想预约上门，密码7391。",
        ],
    ];
    for (language, value, [turns, openings], details) in [
        ("ar", "العلية", arabic, ["زهدان", "القرموطي", "البلسمان", "طرخون", "٧٣٩١", "شمندل"]),
        ("zh", "阁楼", chinese, ["邝", "霁澜", "梧栖", "郗", "七三九一", "覃"]),
    ] {
        let [plain, ask, answer, confirm, yes, done] = turns;
        let dialogue = |opening: &str| {
            let turns = format!(
                "{opening} | INFORM_INTENT intent=book_visit\n{ask} | REQUEST room\n{answer} | INFORM room={value}
                {confirm} | CONFIRM room={value}\n{yes} | AFFIRM\n{done} | NOTIFY_SUCCESS"
            );
            seed(opening, &turns)
        };
        let project = project("room", "{}", &Vec::from_iter(openings.into_iter().chain([plain]).map(dialogue)));
        assert_lacks(&all_output(&project, &format!("--schema s.yaml --lang {language}")), &details);
        assert_eq!(counts(&project)["turns_masked"], openings.len(), "{language}");
    }
}
