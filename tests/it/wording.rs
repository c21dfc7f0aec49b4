//! Templates, and English for services that have no wording.

mod derive;

use dialogen::dialogue::{Act, Speaker};

use crate::support::*;

fn shop(pack: &str) -> Project {
    Project::with(&[
        ("s.yaml", SHOP),
        ("shop.csv", SHOP_TABLE),
        ("pack/en.yaml", &format!("language: en\nservice: shop\n{pack}")),
    ])
}

#[test]
fn a_value_is_never_read_as_a_template() {
    let name = "{{ 7 * 7 }} {% if x %} [A]";
    let project = shop("system:\n  offer: [only: \"{% if true %}Try {{ entity }}.{% endif %}\"]");
    project.write("shop.csv", SHOP_TABLE.replace("Anvil", name));
    let dialogues = project.generate("--schema s.yaml --pack pack -n 60");
    assert!(turns(&dialogues).any(|turn| marked(turn).contains(&format!("Try [{name}]."))));
    assert!(turns(&dialogues).all(|turn| !turn.utterance.contains("49")));
}

#[test]
fn a_span_is_on_the_occurrence_that_was_meant() {
    let project = shop("slots:\n  city: {phrase: \"near Oslo House in {{ value }}\"}");
    let dialogues = project.generate("--schema s.yaml --pack pack -n 60");
    let texts: Vec<String> = turns(&dialogues).map(marked).collect();
    assert!(texts.iter().any(|text| text.contains("near Oslo House in [Oslo]")));
    assert!(texts.iter().all(|text| !text.contains("[Oslo] House")));
}

#[test]
fn a_template_that_would_run_for_ever_is_stopped() {
    let endless = "{% for a in '0123456789' %}".repeat(12) + &"{% endfor %}".repeat(12) + "Bye.";
    let project = shop("");
    project.write("pack/core.yaml", format!("system:\n  goodbye: \"{endless}\""));
    assert_has(&project.fails("generate --schema s.yaml --pack pack"), &["core.yaml:2", "fuel"]);
}

#[test]
fn faults_in_wording_are_all_found_before_any_dialogue_is_made() {
    let project = shop("slots:\n  city:\n    phrase: in town\n    ask: \"Where, {{ nmae }}?\"\nuser:\n  thank: Ta.");
    let told = project.fails("generate --schema s.yaml --pack pack -o a.jsonl");
    assert_has(
        &told,
        &["en.yaml:5", "{{ value }} is missing", "en.yaml:6", "`nmae`", "en.yaml:8", "did you mean `user.thanks`?"],
    );
    assert!(!project.path("a.jsonl").exists());
}

#[test]
fn an_unknown_service_is_worded_without_its_identifiers() {
    let schema = "\
services:
  PetCare_2:
    slots:
      pet_type: {values: [cat, dog]}
      needs_grooming: {type: yes_no}
      check_in_date: {type: date, range: {from: today, to: today+20}}
      check_out_date: {type: date, range: {from: today, to: today+20}}
      numberOfPets: {range: {from: 1, to: 3}}
    intents:
      BookKennel: {kind: transaction, required: [pet_type, check_in_date, check_out_date, numberOfPets], optional: needs_grooming}
";
    let dialogues = Project::with(&[("s.yaml", schema)]).generate("--schema s.yaml -n 150");
    let text: String = turns(&dialogues).map(|turn| marked(turn) + "\n").collect();
    assert_has(&text, &["book a kennel", "How many pets", "with [one] pet", "When will you check out?"]);
    for machine_word in ["_", "True", "False", "BookKennel", "numberOf", "dontcare", "[one] pets"] {
        assert!(!text.contains(machine_word), "{machine_word}");
    }
    assert!(actions(&dialogues, Speaker::User, Act::Inform).any(|action| action.slot == "needs_grooming"));
    for call in turns(&dialogues).flat_map(|turn| &turn.frames).filter_map(|frame| frame.service_call.as_ref()) {
        assert!(call.parameters.get("check_in_date") < call.parameters.get("check_out_date"));
    }
}
