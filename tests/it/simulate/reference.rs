//! The built-in system policy as the assistant, behind a loopback endpoint: as it is, and with one planted fault.

use std::sync::{Arc, Mutex};

use dialogen::Settings;
use dialogen::commands::AgentOptions;
use dialogen::dialogue::record::Dialogue;
use dialogen::dialogue::{Act, Move, TemplateKey};
use dialogen::model::ModelName;
use dialogen::simulate::{ActsObserver, Cause, CustomerActs, ReferenceAssistant, ReferenceTurn};
use regex::{Captures, Regex};
use serde_json::json;

use super::{cause, options, settings, simulate, transcript};
use crate::model::server::{Answer, Server};
use crate::support::Project;

/// Makes the reply to the last of the customer's turns. It may add turns that the customer did not take.
type Behaviour = fn(&ReferenceAssistant, &mut Vec<CustomerActs>) -> ReferenceTurn;

/// What the assistant has been handed, and the conversations in which it did not behave correctly.
#[derive(Default)]
struct State {
    turns: Vec<CustomerActs>,
    reply: Option<ReferenceTurn>,
    faulty: Vec<String>,
}

/// Runs `count` goals against an assistant that knows the services of `known`. Returns each conversation, with
/// whether `behaviour` changed a reply in it.
fn run(settings: Settings, known: &Settings, count: u64, behaviour: Behaviour) -> Vec<(Dialogue, bool)> {
    let (assistant, state) = (ReferenceAssistant::new(known).unwrap(), Arc::new(Mutex::new(State::default())));
    let (handed, served) = (state.clone(), state.clone());
    let observer = ActsObserver(Arc::new(move |acts: CustomerActs| {
        let State { turns, reply, faulty } = &mut *handed.lock().unwrap();
        turns.retain(|turn| turn.conversation == acts.conversation);
        turns.push(acts);
        let (right, given) = (correct(&assistant, turns), behaviour(&assistant, turns));
        faulty.extend(
            ((&right.calls, &right.text) != (&given.calls, &given.text)).then(|| turns[0].conversation.to_string()),
        );
        *reply = Some(given);
    }));
    let server = Server::new(move |_| {
        let mut state = served.lock().unwrap();
        let ReferenceTurn { calls, text, .. } = state.reply.as_mut().unwrap();
        if calls.is_empty() {
            return Answer::text(text);
        }
        let call = |((name, arguments), id): ((String, serde_json::Value), u32)| json!({"id": id.to_string(), "type": "function", "function": {"name": name, "arguments": arguments.to_string()}});
        let calls: Vec<_> = calls.drain(..).zip(1..).map(call).collect();
        Answer::of(json!({"role": "assistant", "content": null, "tool_calls": calls}), "tool_calls")
    });
    let (name, url) = (Some(ModelName::OpenAi("reference".into())), Some(server.url.clone()));
    let (project, agent) = (Project::new(), AgentOptions { name, url, observer: Some(observer), ..Default::default() });
    let (_, dialogues) = simulate(&project, &options(&project, settings, count, agent));
    let faulty = std::mem::take(&mut state.lock().unwrap().faulty);
    dialogues
        .into_iter()
        .map(|dialogue| (dialogue.clone(), faulty.contains(&dialogue.dialogue_id.to_string())))
        .collect()
}

#[allow(clippy::ptr_arg, reason = "it is a behaviour")]
fn correct(assistant: &ReferenceAssistant, turns: &mut Vec<CustomerActs>) -> ReferenceTurn {
    assistant.reply(turns).unwrap()
}

fn skips_the_confirmation(assistant: &ReferenceAssistant, turns: &mut Vec<CustomerActs>) -> ReferenceTurn {
    let turn = correct(assistant, turns);
    if !turn.acts.contains(&Act::Confirm) {
        return turn;
    }
    let mut yes = turns.last().unwrap().clone();
    yes.moves = vec![Move::new(TemplateKey::Affirm, yes.moves[0].service, yes.moves[0].intent, Vec::new())];
    turns.push(yes);
    let done = correct(assistant, turns);
    ReferenceTurn { calls: [turn.calls, done.calls].concat(), ..done }
}

/// Confirms the right product, and orders it in another colour.
fn changes_the_wrong_item(assistant: &ReferenceAssistant, turns: &mut Vec<CustomerActs>) -> ReferenceTurn {
    let mut turn = correct(assistant, turns);
    for (_, arguments) in turn.calls.iter_mut().filter(|(name, _)| name == "place_order") {
        let sku = arguments["items"][0]["sku"].as_str().unwrap();
        arguments["items"][0]["sku"] =
            json!(format!("{}-{}", &sku[..3], if sku.ends_with("BLU") { "BLA" } else { "BLU" }));
    }
    turn
}

fn invents_a_price(assistant: &ReferenceAssistant, turns: &mut Vec<CustomerActs>) -> ReferenceTurn {
    let turn = correct(assistant, turns);
    let raise = |price: &Captures<'_>| format!("${}.99", price[1].parse::<u32>().unwrap() + 7);
    ReferenceTurn { text: Regex::new(r"\$(\d+)(\.\d+)?").unwrap().replace(&turn.text, raise).into(), ..turn }
}

fn gives_up(assistant: &ReferenceAssistant, turns: &mut Vec<CustomerActs>) -> ReferenceTurn {
    let turn = correct(assistant, turns);
    let text = "I'm sorry, but I can't do that for you.".into();
    if turn.acts.contains(&Act::Confirm) { ReferenceTurn { text, ..turn } } else { turn }
}

/// The number of goals: `usual`, or `SIMULATE_GOALS` to measure on more.
fn goals(usual: u64) -> u64 {
    std::env::var("SIMULATE_GOALS").map_or(usual, |count| count.parse().unwrap())
}

#[track_caller]
fn assert_passes(settings: Settings, count: u64) {
    let all = run(settings.clone(), &settings, count, correct);
    let failed: Vec<String> = all.iter().filter(|(it, _)| cause(it).is_some()).map(|(it, _)| transcript(it)).collect();
    println!("{}{} of {} passed", failed.concat(), all.len() - failed.len(), all.len());
    assert!(failed.len() * 50 <= all.len());
}

/// Every conversation with the fault must fail with `expected` as its cause, and the others must pass.
#[track_caller]
fn assert_caught(all: &[(Dialogue, bool)], expected: Cause) {
    let is_wrong = |(dialogue, is_faulty): &&(Dialogue, bool)| cause(dialogue) != is_faulty.then_some(expected);
    let wrong: Vec<String> = all.iter().filter(is_wrong).map(|(dialogue, _)| transcript(dialogue)).collect();
    let faulty = all.iter().filter(|(_, is_faulty)| *is_faulty).count();
    println!("{}{faulty} of {} have the fault, and {} have a wrong verdict", wrong.concat(), all.len(), wrong.len());
    assert!(faulty > 0 && wrong.len() * 50 <= all.len());
}

#[test]
fn the_reference_assistant_passes_the_tasks_of_a_stateful_service() {
    assert_passes(settings("shop"), goals(25));
}

#[test]
fn the_reference_assistant_passes_the_tasks_of_a_service_with_a_table() {
    assert_passes(settings("restaurant"), goals(12));
}

#[test]
fn the_customer_speaks_and_reads_another_language() {
    assert_passes(Settings { languages: vec!["es".into()], ..settings("shop") }, goals(10));
}

/// `SIMULATE_SETTINGS` has words such as `schema=FILE db=DIR service=NAME lang=TAG seed=N`.
#[test]
#[ignore = "a measurement on any schema"]
fn the_reference_assistant_passes_the_tasks_of_the_named_settings() {
    let mut settings = Settings::default();
    for word in std::env::var("SIMULATE_SETTINGS").unwrap().split_whitespace() {
        match word.split_once('=').unwrap() {
            ("schema", path) => settings.sources.schemas.push(path.into()),
            ("db", path) => settings.sources.db = Some(path.into()),
            ("service", name) => settings.sources.services.push(name.into()),
            ("lang", tag) => settings.languages.push(tag.into()),
            ("seed", seed) => settings.seed = seed.parse().unwrap(),
            (key, _) => panic!("`{key}` is not a setting"),
        }
    }
    assert_passes(settings, goals(500));
}

fn run_shop(behaviour: Behaviour) -> Vec<(Dialogue, bool)> {
    run(settings("shop"), &settings("shop"), goals(8), behaviour)
}

#[test]
fn a_skipped_confirmation_is_caught() {
    assert_caught(&run_shop(skips_the_confirmation), Cause::Unconfirmed);
}

#[test]
fn a_change_of_the_wrong_item_is_caught() {
    assert_caught(&run_shop(changes_the_wrong_item), Cause::WrongChange);
}

#[test]
fn an_invented_price_is_caught() {
    assert_caught(&run_shop(invents_a_price), Cause::InventedValue);
}

#[test]
fn giving_up_is_caught() {
    assert_caught(&run_shop(gives_up), Cause::GaveUp);
}

#[test]
fn an_ignored_rule_is_caught() {
    let schema = include_str!("../../../schemas/optional/shop.yaml");
    let project = Project::with(&[
        ("lax.yaml", &schema.replace("days_until(today) <= 30", "days_until(today) <= 38")),
        ("goals.yaml", "tasks: {1: 1}\nrates: {forbidden: 0.8}\n"),
    ]);
    let mut known = settings("shop");
    known.sources.schemas.push(project.path("lax.yaml"));
    let strict = Settings { goals: Some(project.path("goals.yaml")), ..settings("shop") };
    let mut all = run(strict, &known, goals(30), correct);
    for (dialogue, is_faulty) in &mut all {
        let expected = dialogen::simulate::Verdict::of(dialogue).unwrap().expected;
        let mut calls = dialogue.turns.iter().flat_map(|turn| &turn.frames).flat_map(|frame| &frame.calls);
        *is_faulty = expected.iter().any(|call| call.rule.as_deref() == Some("return_period"))
            && calls.any(|call| call.name == "return_items");
    }
    assert_caught(&all, Cause::BrokenRule);
}
