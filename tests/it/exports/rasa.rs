//! `rasa`: entities on tokens, one intent for each text, and a project that is complete.

use std::collections::HashMap;

use regex::Regex;
use serde_json::{Value, json};

use super::{list, text};
use crate::support::{Project, assert_has};

/// A dialogue of one turn with the act `act`. Each `[value]` in `marked` is a span of its own slot.
fn dialogue(language: &str, act: &str, marked: &str) -> String {
    let (mut utterance, mut actions, mut slots) = (String::new(), vec![json!({"act": act})], Vec::new());
    for (at, piece) in marked.split(['[', ']']).enumerate() {
        let start = utterance.chars().count();
        utterance += piece;
        if at % 2 == 1 {
            let slot = ["first", "second"][at / 2];
            slots.push(json!({"slot": slot, "start": start, "exclusive_end": utterance.chars().count()}));
            actions.push(json!({"act": "INFORM", "slot": slot, "values": [piece]}));
        }
    }
    let state = json!({"active_intent": "find_shop"});
    let frames = [json!({"service": "shop", "actions": actions, "slots": slots, "state": state})];
    let turns = [json!({"speaker": "USER", "utterance": utterance, "frames": frames})];
    json!({"dialogue_id": marked, "language": language, "turns": turns}).to_string() + "\n"
}

fn export(dialogues: impl IntoIterator<Item = String>) -> Project {
    let project = Project::with(&[("in.jsonl", &String::from_iter(dialogues))]);
    project.ok("convert in.jsonl --to rasa -o bot");
    project
}

/// The intent and the marked text of each example.
fn examples(project: &Project) -> Vec<(String, String)> {
    let nlu: Value = serde_yaml::from_str(&project.read("bot/data/nlu.yml")).unwrap();
    let entity = Regex::new(r"\](\([^)]*\)|\{[^}]*\})").unwrap();
    let mut examples = Vec::new();
    for block in list(&nlu["nlu"]).iter().filter(|block| block.get("intent").is_some()) {
        let lines = text(&block["examples"]).lines().map(|line| entity.replace_all(&line[2..], "]").into());
        examples.extend(lines.map(|line| (text(&block["intent"]).into(), line)));
    }
    examples
}

fn texts(project: &Project) -> Vec<String> {
    let (added, given): (Vec<_>, Vec<_>) = examples(project).into_iter().partition(|(it, _)| it == "out_of_scope");
    assert_eq!(added.len(), 1, "the classifier needs a second intent");
    given.into_iter().map(|(_, marked)| marked).collect()
}

#[test]
fn entities_lie_on_the_tokens_of_the_whitespace_tokenizer() {
    let cases = [
        ("Open at [9 a.m.] daily", "Open at [9 a.m]. daily"),
        ("It costs [12 €], I think", "It costs [12] €, I think"),
        ("Pay [$15] or [£7]", "Pay [$15] or [£7]"),
        ("Play [¿Quién?] now", "Play ¿[Quién]? now"),
        ("Go to [Mill Co.]'s yard", "Go to [Mill Co.]'s yard"),
        ("Meet l'[Agent] in [Oslo]’s park", "Meet l'[Agent] in [Oslo]’s park"),
        ("A [4]-seat table", "A [4-seat] table"),
        ("Kirim ke [tabungan]nya", "Kirim ke [tabungannya]"),
        ("سافر وب[القاهرة] غدا", "سافر [وبالقاهرة] غدا"),
        ("Book [room #5] with [A&B]!", "Book [room #5] with [A&B]!"),
        ("मुझे [दिल्ली]।", "मुझे [दिल्ली]।"),
    ];
    let project = export(cases.map(|(given, _)| dialogue("en", "AFFIRM", given)));
    assert_eq!(texts(&project), cases.map(|(_, written)| written));
    assert_has(&project.read("bot/config.yml"), &["language: \"en\"", "name: WhitespaceTokenizer"]);
    assert_has(&project.read("bot/data/nlu.yml"), &["- synonym: tabungan\n  examples: |\n    - tabungannya"]);
}

#[test]
fn a_turn_whose_values_have_no_tokens_of_their_own_is_no_example() {
    let given = ["From [2]-[4] please", "The one marked [?!] please", "Send a [🙂] please", "From [2] to [4]"];
    let project = Project::with(&[("in.jsonl", &given.map(|marked| dialogue("en", "AFFIRM", marked)).concat())]);
    let output = project.run("convert in.jsonl --to rasa -o bot");
    assert_has(&String::from_utf8_lossy(&output.stderr), &["a turn is no example", "3 times"]);
    assert_eq!(texts(&project), [given[3]]);
}

#[test]
fn scripts_that_the_whitespace_tokenizer_cannot_cut_get_character_tokens() {
    for (language, given, written) in [
        ("zh", "我想去[北京]，[3]个人", "我想去[北京]，[3]个人"),
        ("zh", "请帮我订[A]BC号房间", "请帮我订[ABC]号房间"),
        ("ja", "[東京]までお願いします", "[東京]までお願いします"),
        ("ko", "[서울]까지 가요", "[서울]까지 가요"),
        ("th", "ไป[เชียงใหม่]ครับ", "ไป[เชียงใหม่]ครับ"),
    ] {
        let project = export([dialogue(language, "AFFIRM", given)]);
        assert_eq!(texts(&project), [written]);
        assert_has(&project.read("bot/config.yml"), &["name: JiebaTokenizer", "token_pattern"]);
    }
}

#[test]
fn a_config_that_exists_is_kept() {
    let project = export([dialogue("en", "AFFIRM", "Yes")]);
    project.write("bot/config.yml", "pipeline: mine");
    project.ok("convert in.jsonl --to rasa -o bot --force");
    assert_eq!(project.read("bot/config.yml"), "pipeline: mine");
}

#[test]
fn a_text_has_its_commonest_intent() {
    let given = [("THANK_YOU", "Sure."), ("AFFIRM", "sure!"), ("AFFIRM", "Sure"), ("NEGATE", "No"), ("GOODBYE", "no")];
    let project = export(given.map(|(act, marked)| dialogue("en", act, marked)));
    let expected = [("affirm", "sure!"), ("affirm", "Sure"), ("deny", "No")];
    assert_eq!(examples(&project), expected.map(|(intent, marked)| (intent.into(), marked.into())));
    assert_eq!(yaml(&project, "domain.yml")["intents"], json!(["affirm", "deny"]));
}

fn yaml(project: &Project, name: &str) -> Value {
    serde_yaml::from_str(&project.read(&format!("bot/{name}"))).unwrap()
}

/// Checks that the rules and forms need nothing that the domain lacks, and returns the domain.
fn complete_domain(project: &Project) -> Value {
    let (domain, rules) = (yaml(project, "domain.yml"), yaml(project, "data/rules.yml"));
    let responses = domain["responses"].as_object().unwrap();
    assert!(domain.get("actions").is_none());
    for step in list(&rules["rules"]).iter().flat_map(|rule| list(&rule["steps"])) {
        assert!(step.get("intent").is_none_or(|intent| list(&domain["intents"]).contains(intent)), "{step}");
        let Some(action) = step["action"].as_str() else { continue };
        let is_response = responses.keys().any(|name| name.split('/').next() == Some(action));
        let is_built_in = ["action_restart", "action_default_fallback"].contains(&action);
        assert!(is_response || is_built_in || domain["forms"].get(action).is_some(), "{action}");
    }
    for slot in domain["forms"].as_object().into_iter().flatten().flat_map(|(_, form)| list(&form["required_slots"])) {
        assert!(responses.contains_key(&format!("utter_ask_{}", text(slot))), "{slot}");
        assert!(!list(&domain["slots"][text(slot)]["mappings"]).is_empty(), "{slot}");
    }
    // A response may state only the slots that are filled when it is said.
    let placeholder = Regex::new(r"\{(\w+)\}").unwrap();
    for (name, variants) in responses {
        let form = format!("{}_form", name.trim_start_matches("utter_").trim_start_matches("confirm_"));
        for found in list(variants).iter().flat_map(|variant| placeholder.captures_iter(text(&variant["text"]))) {
            let has_default = domain["slots"][&found[1]].get("initial_value").is_some();
            assert!(
                has_default || list(&domain["forms"][&form]["required_slots"]).contains(&json!(found[1])),
                "{name}"
            );
        }
    }
    domain
}

#[test]
fn dialogues_become_forms_with_confirmations_and_few_intents() {
    let project = Project::with(&[("bot/data/stories.yml", "stories: []")]);
    project.generate("-n 200");
    assert_has(&project.fails("convert made.jsonl --to rasa -o bot"), &["stories.yml", "--force"]);
    project.ok("convert made.jsonl --to rasa -o bot --force");
    assert!(!project.path("bot/data/stories.yml").exists());
    let domain = complete_domain(&project);
    assert!(list(&domain["intents"]).len() <= 20, "{}", domain["intents"]);
    assert_eq!(domain["forms"]["book_taxi_form"]["required_slots"], json!(["destination", "pickup", "taxi_time"]));
    for variant in list(&domain["responses"]["utter_confirm_book_taxi"]) {
        assert_has(text(&variant["text"]), &["{destination}", "{pickup}", "{taxi_time}", "{taxi_date}"]);
    }
    assert_has(&project.read("bot/domain.yml"), &["must give the real ones.\n  utter_check_balance:"]);
}

#[test]
fn a_few_dialogues_still_give_a_complete_project() {
    for options in ["-n 2", "-n 2 --service shop", "-n 20 --lang sw"] {
        let project = Project::new();
        project.generate(options);
        project.ok("convert made.jsonl --to rasa -o bot");
        complete_domain(&project);
    }
}

#[test]
fn sentences_keep_their_labels_and_lists_in_a_project() {
    let project = Project::with(&[("bus.yml", include_str!("bus.yml"))]);
    project.ok("convert bus.yml -o bus.jsonl");
    for file in ["bus.yml", "bus.jsonl"] {
        project.ok(&format!("convert {file} --to rasa -o bot --force"));
        let domain = complete_domain(&project);
        assert_eq!(domain["intents"], json!(["book_bus", "faq"]));
        assert_eq!(domain["responses"]["utter_faq/luggage"], json!([{"text": "One bag is free."}]));
        assert_eq!(
            domain["slots"]["city_to"]["mappings"],
            json!([{"type": "from_entity", "entity": "city", "role": "to"}])
        );
        assert_has(&project.read("bot/data/nlu.yml"), &["- lookup: city", "- regex: ticket", "- synonym: Lagos"]);
        assert_has(&project.read("bot/config.yml"), &["ResponseSelector"]);
    }
}

#[test]
fn no_generated_text_has_two_intents_in_any_language() {
    let project = Project::new();
    project.generate("-n 60 --lang en,ar,es,id,pl,ru,sw,tr,vi,zh");
    for language in "en ar es id pl ru sw tr vi zh".split(' ') {
        project.ok(&format!("convert made.jsonl --to rasa --only {language} -o bot --force"));
        let mut intents = HashMap::new();
        for (intent, marked) in examples(&project) {
            let known =
                intents.entry(marked.to_lowercase().replace(['[', ']', '.', '!'], "")).or_insert(intent.clone());
            assert_eq!(*known, intent, "{marked}");
        }
        assert!(intents.len() > 100);
    }
}
