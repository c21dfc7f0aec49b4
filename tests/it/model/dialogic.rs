//! `--method dialogic`: goals, examples, revision, and a state machine that has the last word.

use dialogen::dialogue::record::{Dialogue, Turn};
use dialogen::dialogue::{Act, Outcome, Speaker};
use dialogen::goal::seeded::seed_tasks;
use dialogen::nlg::{CompiledPack, DialogueRealizer, Packs};
use dialogen::sim::session::{Session, UserAct};
use dialogen::{Generator, Settings};
use rand::RngExt;
use serde_json::json;

use super::actor::{OBSCURE, good, is_reading, read, suggested, words};
use super::server::{Answer, Server};
use super::{Made, generate};
use crate::support::{Project, actions, assert_has, marked, turns};

/// A search for a restaurant, in which the model opens with `labels` and `text`.
fn opening(labels: &'static [&str], text: &'static str) -> (Made, Turn) {
    let goals = "goals:\n- tasks: [{service: restaurant, intents: find_restaurant, constraints: {city: Fernhollow, cuisine: Italian}}]";
    let server = Server::new(move |seen| match suggested(seen) {
        Some(own) if own[0].starts_with("inform_intent") => {
            Answer::text(json!({"labels": labels, "text": text}).to_string())
        }
        _ => good(seen),
    });
    let made = generate(
        &Project::with(&[("goals.yaml", goals)]),
        &server,
        "--method dialogic --service restaurant --goals goals.yaml",
    );
    let first = made.dialogues[0].turns[0].clone();
    (made, first)
}

fn realised(dialogue: &Dialogue) -> &str {
    dialogue.style.get("goal_realised").unwrap()
}

#[test]
fn the_model_writes_the_user_and_words_the_system_in_full_records() {
    let made = generate(&Project::new(), &Server::new(good), "--method dialogic -n 20");
    let share = |speaker: Speaker, source: &str| {
        let own = || turns(&made.dialogues).filter(move |turn| turn.speaker == speaker);
        own().filter(|turn| turn.source.as_deref() == Some(source)).count() as f64 / own().count() as f64
    };
    assert!(share(Speaker::User, "dialogic") > 0.9 && share(Speaker::System, "paraphrase") > 0.9, "{}", made.said);
    assert!(actions(&made.dialogues, Speaker::System, Act::NotifySuccess).count() > 5);
    assert!(made.dialogues.iter().all(|dialogue| realised(dialogue).contains('/')));
    let goals = &made.run["model"]["goals"];
    assert!(goals["said"].as_f64().unwrap() > 0.9 * goals["values"].as_f64().unwrap(), "{goals}");
}

#[test]
fn revision_drops_what_the_text_lacks_and_adds_what_the_labels_lack() {
    let labels = &["inform_intent find_restaurant", "inform cuisine = Italian", "inform stars = 5"];
    let (made, first) = opening(labels, "Hello, I need somewhere to eat in Fernhollow.");
    assert_eq!(marked(&first), "Hello, I need somewhere to eat in [Fernhollow].");
    assert_eq!(
        first.actions().map(|action| action.act).collect::<Vec<_>>(),
        [Act::Greeting, Act::InformIntent, Act::Inform]
    );
    assert_eq!(json!(first.frames[0].state.as_ref().unwrap().canonical_values), json!({"city": "Fernhollow"}));
    assert_has(&made.said, &["added 2 labels and dropped 2"]);
    assert_eq!(realised(&made.dialogues[0]), "2/2");
}

#[test]
fn a_greeting_in_new_words_keeps_its_label_and_one_that_is_not_said_loses_it() {
    let labels = &["greeting", "inform_intent find_restaurant"];
    let greets = |text| {
        let (_, first) = opening(labels, text);
        assert_eq!((first.utterance.as_str(), first.source.as_deref()), (text, Some("dialogic")));
        first.actions().any(|action| action.act == Act::Greeting)
    };
    assert!(greets("Howdy, I want to find a restaurant.") && !greets("I want to find a restaurant."));
}

#[test]
fn the_doubtful_turns_of_a_dialogue_are_read_back_in_one_request() {
    let server = Server::new(|seen| match suggested(seen) {
        Some(labels) => {
            Answer::text(json!({"labels": labels, "text": OBSCURE.to_owned() + &words(&labels)}).to_string())
        }
        None if is_reading(seen) => Answer::text(read(seen, |line, options| {
            (line.contains("I need help") && options[0] == "yes").then_some("no")
        })),
        None => good(seen),
    });
    let made = generate(&Project::new(), &server, "--method dialogic --service taxi -n 1 --attempts 1");
    let (seen, turns) = (server.seen(), &made.dialogues[0].turns);
    assert_has(seen[0].first(), &["- destination: Where the ride ends"]);
    assert_eq!(seen.iter().filter(|seen| is_reading(seen)).count(), 1);
    // The turn that fails keeps its labels, and gets the pack's words.
    let sources = |source: &str| turns.iter().filter(|turn| turn.source.as_deref() == Some(source)).count();
    assert!(sources("template") > 0 && turns.iter().all(|turn| !turn.utterance.contains("I need help")), "{turns:?}");
    assert!(sources("dialogic") > 1 && made.run["model"]["labelled"] == sources("dialogic"), "{}", made.said);
}

#[test]
fn a_value_off_the_goal_is_followed_and_reported() {
    let (made, first) =
        opening(&["inform_intent find_restaurant", "inform city = Alderport"], "I want to eat in Alderport.");
    assert_eq!(marked(&first), "I want to eat in [Alderport].");
    let goal = made.dialogues[0].goal.as_ref().unwrap();
    assert!(realised(&made.dialogues[0]) == "1/2" && goal.instruction.contains("Alderport"), "{goal:?}");
}

#[test]
fn what_cannot_be_mended_is_asked_for_again_and_the_model_cannot_end_the_dialogue() {
    for (labels, text, reason) in [
        (&["goodbye"][..], "Bye.", "labels"),
        (&["inform_intent order_pizza"], "I want pizza.", "labels"),
        (&["inform_intent find_restaurant", "inform city = Atlantis"], "I want to eat in Atlantis.", "value_added"),
    ] {
        let (made, first) = opening(labels, text);
        assert_eq!(made.run["model"]["rejections"], json!({reason: 3}));
        assert_eq!(first.source.as_deref(), Some("paraphrase"));
        assert_eq!(made.dialogues[0].goal.as_ref().unwrap().tasks[0].outcome, Outcome::Success);
    }
}

#[test]
fn a_model_that_goes_round_in_circles_is_brought_to_the_end() {
    let server = Server::new(|seen| match suggested(seen) {
        Some(_) if seen.body["response_format"].to_string().contains("request_alts") => {
            let labels = ["request_alts".to_owned()];
            Answer::text(json!({"labels": labels, "text": words(&labels)}).to_string())
        }
        _ => good(seen),
    });
    let made = generate(&Project::new(), &server, "--method dialogic --service restaurant -n 3");
    assert!((9..60).contains(&actions(&made.dialogues, Speaker::User, Act::RequestAlts).count()));
}

#[test]
fn seeds_with_no_stored_goal_give_goals_and_examples() {
    let project = Project::new();
    let mut seeds =
        [project.generate("--service taxi -n 2 --seed 5"), project.generate("--service restaurant -n 2 --seed 5")]
            .concat();
    seeds.iter_mut().for_each(|seed| seed.goal = None);
    project.write("seeds.jsonl", seeds.iter().map(|seed| json!(seed).to_string() + "\n").collect::<String>());
    let schema = Generator::new(&Settings::default()).unwrap().schema().clone();
    let shape = |dialogue: &Dialogue| {
        seed_tasks(dialogue, &schema)
            .into_iter()
            .map(|seed_task| (seed_task.service, seed_task.intents))
            .collect::<Vec<_>>()
    };
    for (origin, count) in [("substitute", 1), ("combine", 2)] {
        let server = Server::new(good);
        let made = generate(
            &project,
            &server,
            &format!("--method dialogic --seeds seeds.jsonl -n 8 --goals-from {origin} --examples 1 --cache {origin}"),
        );
        assert!(made.dialogues.iter().all(|dialogue| dialogue.style.get("goal_from").unwrap() == origin));
        assert!(
            made.dialogues
                .iter()
                .flat_map(shape)
                .all(|seed_task| seeds.iter().flat_map(shape).any(|own| own == seed_task))
        );
        assert_eq!(made.dialogues.iter().map(|dialogue| dialogue.services.len()).max(), Some(count));
        for seen in server
            .seen()
            .iter()
            .filter(|seen| suggested(seen).is_some_and(|labels| count == 1 && labels[0].ends_with("book_taxi")))
        {
            assert!(
                seen.first().matches("Example.").count() == 1 && seen.first().contains("Goal: book_taxi"),
                "{}",
                seen.first()
            );
        }
    }
}

#[test]
fn any_labels_that_a_session_takes_make_a_valid_dialogue() {
    let generator = Generator::new(&Settings::default()).unwrap();
    let (schema, goals) = (generator.schema(), generator.goals());
    let compiled = &CompiledPack::new(&Packs::default().get("en").unwrap(), schema, &[]).unwrap();
    let rates = Session::cooperative(&goals.rates);
    let mut own = 0;
    for index in 0..1500 {
        let rng = &mut dialogen::random::stream(&[index]);
        let mut session = Session::new(schema, &goals.sample(schema, index, rng).unwrap(), &rates, rng);
        while !session.is_over() {
            let mut menu = session.menu();
            for at in session.open_slots() {
                let values = schema.services[at.service].slots[at.slot].pool.listed();
                menu.push(UserAct::Inform(
                    at,
                    values.get(rng.random_range(0..=values.len())).map_or("dontcare".into(), Clone::clone),
                ));
            }
            let mut wild = (0..20).filter(|_| !session.is_overdue() && index % 3 > 0).filter_map(|_| {
                session.interpret(
                    &menu.iter().filter(|_| rng.random_range(0..menu.len()) < 2).cloned().collect::<Vec<_>>(),
                )
            });
            let wild = wild.next().inspect(|_| own += 1);
            let plan = wild.unwrap_or_else(|| session.suggest(rng).unwrap());
            assert!(session.turns().len() < 400, "{index}: {:?}", session.turns().last());
            session.play(plan, rng).unwrap();
        }
        let dialogue = DialogueRealizer { schema, compiled, mixed_in: None, noise: 0.0 }
            .realize(&session.finish().0, "a".into(), rng)
            .unwrap();
        let lines: Vec<&str> = dialogue.turns.iter().map(|turn| turn.utterance.as_str()).collect();
        assert_eq!(dialogen::check::check(&dialogue, schema), [], "{index}: {lines:#?} {:?}", dialogue.goal);
    }
    assert!(own > 5000);
}
