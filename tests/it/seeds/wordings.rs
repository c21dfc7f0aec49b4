//! A learned wording says what its labels say, and brings nothing else from its seed.

use dialogen::dialogue::record::Dialogue;
use dialogen::dialogue::{Act, Speaker};

use super::{HOMES, lines, seed};
use crate::support::*;

fn project(dialogues: &[impl AsRef<str>]) -> Project {
    let seeds = dialogues.iter().enumerate().map(|(id, turns)| seed(&id.to_string(), turns.as_ref()));
    Project::with(&[("s.json", HOMES), ("seeds.jsonl", &lines(&Vec::from_iter(seeds)))])
}

/// The text of the pack that `dialogues` teach.
fn learned(language: &str, dialogues: &[impl AsRef<str>]) -> String {
    let project = project(dialogues);
    project.ok(&format!("pack learn --schema s.json --seeds seeds.jsonl --lang {language} -o learned"));
    project.read("learned/Homes.yaml") + &project.read("learned/core.yaml")
}

fn generated(language: &str, dialogues: &[impl AsRef<str>]) -> Vec<Dialogue> {
    let command = format!("generate --schema s.json --seeds seeds.jsonl --lang {language} -n 60 -o -");
    parse(&project(dialogues).ok(&command))
}

/// The lines of `pack` that have `words`.
fn rows<'a>(pack: &'a str, words: &str) -> Vec<&'a str> {
    pack.lines().filter(|line| line.contains(words)).collect()
}

fn assert_lacks(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(!text.contains(part), "`{part}` is in:\n{text}"));
}

const SEARCH: &str = "
    I need a flat in [Leeds]. | INFORM_INTENT intent=FindHome; INFORM city=Leeds
    There is [Oak Court]. | OFFER property_name=Oak Court";

const VISIT: &str = "Book a visit to [Oak Court] on [March 5th]. \
    | INFORM_INTENT intent=BookVisit; INFORM property_name=Oak Court; INFORM visit_date=March 5th";

#[test]
fn reactions_and_remarks_are_cut_off() {
    let pack = learned(
        "en",
        &["I need a flat. | INFORM_INTENT intent=FindHome
           Okay, great. And which town appeals to you? | REQUEST city
           No, we are moving to [Leeds]. | INFORM city=Leeds
           There is [Oak Court]. | OFFER property_name=Oak Court
           What is the phone number? | REQUEST phone_number
           Yes, the phone number is [0113 496 0000] and it never rings. | INFORM phone_number=0113 496 0000"],
    );
    assert_has(&pack, &["\"which town appeals to you?\"", "\"we are moving to {{ value }}.\""]);
    assert_has(&pack, &["\"the phone number is {{ value }}.\""]);
    assert_lacks(&pack, &["Okay", "No,", "Yes,", "never rings"]);
}

#[test]
fn a_word_that_continues_something_is_not_learned_for_a_first_offer() {
    let turns = "Do you have other flats? | REQUEST_ALTS
        There is another one called [Elm House]. | OFFER property_name=Elm House";
    let pack = learned("en", &[format!("{SEARCH}\n{turns}")]);
    assert_eq!(rows(&pack, "another one called").len(), 1, "{pack}");
    assert!(pack.split("  another:").nth(1).unwrap().lines().nth(1).unwrap().contains("another one called"), "{pack}");
}

#[test]
fn a_confirmation_asks_and_is_no_form() {
    let confirmed =
        |text: &str| format!("{VISIT}\n{text} | CONFIRM property_name=Oak Court; CONFIRM visit_date=March 5th");
    let seeds = [
        confirmed("I am booking you a tour of [Oak Court] on [March 5th]."),
        confirmed("Kindly verify: [Oak Court], [March 5th]."),
    ];
    let pack = learned("en", &seeds);
    let kept = rows(&pack, "booking you a tour");
    assert!(kept.len() == 1 && kept[0].contains(". {{ is_that_right }}"), "{pack}");
    assert_lacks(&pack, &["Kindly verify"]);
}

#[test]
fn details_replace_a_phrase_only_if_the_sentence_is_complete_without_it() {
    let amended =
        "Shall I book [Oak Court] on [March 5th]? | CONFIRM property_name=Oak Court; CONFIRM visit_date=March 5th
        No, the visit should be on [March 7th]. | NEGATE; INFORM visit_date=March 7th";
    let pack = learned("en", &[SEARCH.into(), format!("{VISIT}\n{amended}")]);
    assert_has(&pack, &["I need a flat {{ details }}.", "the visit should be {{ slots.visit_date"]);
    assert_lacks(&pack, &["should be {{ details }}"]);
}

#[test]
fn an_unlabelled_value_is_removed_only_if_no_other_word_needs_it() {
    let pack = learned(
        "en",
        &[
            SEARCH,
            "I need a flat where my friends can pop over. | INFORM_INTENT intent=FindHome",
            "Please dig up a home for me today. | INFORM_INTENT intent=FindHome",
        ],
    );
    assert_has(&pack, &["Please dig up a home for me."]);
    assert_lacks(&pack, &["can over", "me today"]);
}

#[test]
fn a_wording_with_a_word_that_no_other_seed_has_is_rare() {
    let opening = |words: &str| {
        format!("{words} | INFORM_INTENT intent=FindHome\nThere is [Oak Court]. | OFFER property_name=Oak Court")
    };
    let mut seeds = vec![opening("I need a flat."); 8];
    seeds.push(opening("I need a falt."));
    let pack = learned("en", &seeds);
    assert!(
        !rows(&pack, "a falt.").is_empty() && rows(&pack, "a falt").iter().all(|row| row.contains("rare")),
        "{pack}"
    );
    assert!(!rows(&pack, "a flat.")[0].contains("rare"), "{pack}");
    let dialogues = generated("en", &seeds);
    let count = |words: &str| turns(&dialogues).filter(|turn| turn.utterance.contains(words)).count();
    assert!(2 * count("a falt") < count("a flat"), "{} and {}", count("a falt"), count("a flat"));
}

#[test]
fn all_dialogues_address_the_user_as_most_seeds_do() {
    let dialogue = |find: &str, question: &str| {
        format!(
            "{find} мне квартиру. | INFORM_INTENT intent=FindHome
             {question} | REQUEST city
             В [Самаре]. | INFORM city=Самаре
             Есть дом [Парус]. | OFFER property_name=Парус"
        )
    };
    let mut seeds = vec![dialogue("Найди", "В каком городе ты ищешь квартиру?"); 3];
    seeds.push(dialogue("Подберите", "В каком городе вы снимаете квартиру?"));
    let dialogues = generated("ru", &seeds);
    let words: Vec<String> = turns(&dialogues).flat_map(prose).collect();
    let has = |word: &str| words.iter().any(|other| other == word);
    assert!(has("ищешь") && !has("вы") && !has("вам") && !has("подберите"));
}

#[test]
fn a_search_is_not_asked_for_with_the_verb_of_a_transaction() {
    let asking = |words: &str, intent: &str| format!("I want to {words}. | INFORM_INTENT intent={intent}");
    let seeds = [
        SEARCH.into(),
        asking("pencil in a visit", "BookVisit"),
        asking("pencil in a viewing", "BookVisit"),
        asking("pencil in a flat", "FindHome"),
        asking("browse some flats", "FindHome"),
    ];
    let pack = learned("en", &seeds);
    assert_has(&pack, &["pencil in a visit", "browse some flats"]);
    assert_lacks(&pack, &["pencil in a flat"]);
}

#[test]
fn an_intent_is_kept_even_if_its_only_wording_is_doubtful() {
    let visit = "Saya mau menjadwalkan kunjungan. | INFORM_INTENT intent=BookVisit";
    let search = "
        Saya mau menjadwalkan rumah. | INFORM_INTENT intent=FindHome
        Di kota mana? | REQUEST city
        Di [Bogor]. | INFORM city=Bogor
        Ada [Griya Asri]. | OFFER property_name=Griya Asri";
    let seeds = [visit, visit, search];
    let pack = learned("id", &seeds);
    let kept = rows(&pack, "menjadwalkan rumah");
    assert!(!kept.is_empty() && kept.iter().all(|row| row.contains("rare")), "{pack}");
    let dialogues = generated("id", &seeds);
    assert!(actions(&dialogues, Speaker::User, Act::InformIntent).any(|action| action.values[0] == "FindHome"));
}

#[test]
fn one_of_two_questions_is_found_by_elimination() {
    let turns = "A visit to [Oak Court] on [March 5th]? | CONFIRM property_name=Oak Court; CONFIRM visit_date=March 5th
        Yes, that's perfect. Whereabouts? And what is the phone number? | AFFIRM; REQUEST city; REQUEST phone_number";
    let pack = learned("en", &[format!("{VISIT}\n{turns}")]);
    let city = pack.split("  city:\n    question:").nth(1).expect(&pack);
    assert!(city.lines().nth(1).unwrap().contains("\"Whereabouts?\""), "{pack}");
}

#[test]
fn a_request_is_also_learned_without_each_optional_phrase() {
    let seeds = [
        SEARCH,
        "I want a home in [Leeds] from [Acme Homes]. | INFORM_INTENT intent=FindHome; INFORM city=Leeds; INFORM agency=Acme Homes",
        "I am looking for a home. | INFORM_INTENT intent=FindHome",
        "Book a visit from my savings account. | INFORM_INTENT intent=BookVisit; INFORM account_type=savings",
        "Set up a visit from my account. | INFORM_INTENT intent=BookVisit",
    ];
    let pack = learned("en", &seeds);
    assert_has(&pack, &["I want a home.", "I want a home from {{ slots.agency", "Book a visit from my account."]);
    assert_lacks(&pack, &["home in.", "home in from", "from my."]);
}

#[test]
fn a_clause_with_a_value_that_has_no_span_is_not_learned_for_another_slot() {
    let turns = "I need a flat. | INFORM_INTENT intent=FindHome
        Which town? | REQUEST city
        Something in [Leeds] whoever lets it. | INFORM city=Leeds; INFORM agency=dontcare";
    assert_lacks(&learned("en", &[SEARCH, turns]), &["{{ value }} whoever"]);
}

#[test]
fn the_system_asks_and_lists_as_in_the_seeds() {
    let mut listing = seed("0", SEARCH);
    listing["turns"][1]["utterance"] = "There is Oak Court or Elm House.".into();
    let frame = &mut listing["turns"][1]["frames"][0];
    frame["actions"][0]["values"] = serde_json::json!(["Oak Court", "Elm House"]);
    let span = serde_json::json!({"slot": "property_name", "start": 22, "exclusive_end": 31});
    frame["slots"].as_array_mut().unwrap().push(span);
    let seeds = Vec::from_iter((0..20).map(|id| {
        listing["dialogue_id"] = id.to_string().into();
        listing.clone()
    }));
    let project = Project::with(&[("s.json", HOMES), ("seeds.jsonl", &lines(&seeds))]);
    let dialogues = parse(&project.ok("generate --schema s.json --seeds seeds.jsonl --lang en -n 60 -o -"));
    assert!(actions(&dialogues, Speaker::System, Act::Offer).any(|action| action.values.len() > 1));
    assert_eq!(actions(&dialogues, Speaker::System, Act::Select).count(), 0);
    let is_optional = |slot: &str| ["agency", "number_of_baths"].contains(&slot);
    assert!(actions(&dialogues, Speaker::System, Act::Request).filter(|it| is_optional(&it.slot)).count() < 4);
}
