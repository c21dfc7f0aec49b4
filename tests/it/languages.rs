//! The bundled languages: alone, side by side, mixed, and carelessly typed.

use dialogen::dialogue::record::Dialogue;
use dialogen::dialogue::{Act, Speaker};
use dialogen::nlg::Pack;

use crate::support::*;

fn acts(dialogue: &Dialogue) -> Vec<Vec<(Act, &str)>> {
    dialogue
        .turns
        .iter()
        .map(|turn| turn.actions().map(|action| (action.act, action.slot.as_str())).collect())
        .collect()
}

#[test]
fn every_language_words_every_dialogue_alike_and_without_english() {
    let languages = Pack::bundled_languages();
    assert_eq!(languages, ["ar", "en", "es", "id", "pl", "ru", "sw", "tr", "vi", "zh"]);
    let project = Project::new();
    let dialogues = project.generate(&format!("--lang {} -n 100", languages.join(",")));
    project.ok("validate made.jsonl");
    for versions in dialogues.chunks(languages.len()) {
        for (dialogue, language) in versions.iter().zip(&languages) {
            assert_eq!(
                (&dialogue.dialogue_id, dialogue.language.as_deref()),
                (&versions[0].dialogue_id, Some(*language))
            );
            assert_eq!(acts(dialogue), acts(&versions[0]));
            assert!(!dialogue.goal.as_ref().unwrap().instruction.is_empty());
            let english =
                |word: &String| ["the", "you", "what", "with", "checking", "seafood"].contains(&word.as_str());
            assert!(
                *language == "en" || !dialogue.turns.iter().flat_map(prose).any(|word| english(&word)),
                "{dialogue:?}"
            );
        }
    }
    let alone = project.generate("--lang sw -n 100");
    assert!(dialogues.iter().filter(|dialogue| dialogue.language.as_deref() == Some("sw")).eq(&alone));
}

#[test]
fn local_entities_stand_in_text_state_calls_and_results_alike() {
    let goal = "goals: [{tasks: [{service: restaurant, intents: find_restaurant, constraints: {city: Alderport, budget: 30}}]}]";
    let project = Project::with(&[("goals.yaml", goal)]);
    let dialogues = project.generate("--lang vi --goals goals.yaml -n 20");
    assert!(!project.read("made.jsonl").contains("Alderport"));
    assert!(turns(&dialogues).any(|turn| marked(turn).contains("[Hà Nội]")));
    let frames = || turns(&dialogues).flat_map(|turn| &turn.frames);
    let calls: Vec<_> = frames().filter_map(|frame| Some(&frame.service_call.as_ref()?.parameters)).collect();
    assert!(
        calls.len() > 15
            && calls
                .iter()
                .all(|call| call.get("city").unwrap() == "Hà Nội" && call.get("budget").unwrap() == "300000")
    );
    assert!(
        frames()
            .flat_map(|frame| frame.service_results.iter().flatten())
            .all(|row| row.get("city").unwrap() == "Hà Nội")
    );
}

#[test]
fn a_mixed_dialogue_has_both_languages_in_the_users_turns_only() {
    let project = Project::new();
    let has_latin = |dialogues: &[Dialogue],
                     speaker: Speaker,
                     text: fn(&dialogen::dialogue::record::Turn) -> String| {
        turns(dialogues).any(|turn| turn.speaker == speaker && text(turn).contains(|c: char| c.is_ascii_lowercase()))
    };
    let phrases = project.generate("--lang ru,en --mix phrase -n 100");
    assert!(
        has_latin(&phrases, Speaker::User, |turn| prose(turn).concat())
            && !has_latin(&phrases, Speaker::System, marked)
    );
    assert_eq!(phrases[0].style.get("mixed_with").unwrap(), "en");
    let values = project.generate("--lang ru,en --mix value -n 100");
    assert!(
        has_latin(&values, Speaker::User, marked) && !has_latin(&values, Speaker::User, |turn| prose(turn).concat())
    );
    assert_has(&project.fails("generate --mix value"), &["two languages"]);
}

#[test]
fn noise_changes_the_users_words_and_no_canonical_label() {
    let project = Project::new();
    for language in Pack::bundled_languages() {
        project.generate(&format!("--lang {language} --noise -n 30"));
    }
    let [clean, noisy] = ["", "--noise"].map(|noise| project.generate(&format!("--lang vi -n 60 {noise}")));
    let labels = |dialogues: &[Dialogue]| {
        turns(dialogues)
            .flat_map(|turn| turn.actions())
            .map(|action| action.canonical_values.clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(labels(&clean), labels(&noisy));
    let unmarked = |dialogues: &[Dialogue], speaker: Speaker| {
        turns(dialogues)
            .filter(|turn| turn.speaker == speaker && turn.utterance.len() > 30 && turn.utterance.is_ascii())
            .count()
    };
    assert!(
        unmarked(&noisy, Speaker::User) > 20
            && unmarked(&noisy, Speaker::System) + unmarked(&clean, Speaker::User) == 0
    );
}

#[test]
fn a_service_that_a_language_lacks_is_an_error() {
    let project = Project::with(&[("s.yaml", SHOP), ("shop.csv", SHOP_TABLE)]);
    assert_has(
        &project.fails("generate --schema s.yaml --lang pl"),
        &["`tasks.find_shop`", "`slots.city.label`", "no words for `Lima`, `Oslo`"],
    );
    assert_has(&project.fails("generate --lang yo"), &["no pack for `yo`", "pack new"]);
}

#[test]
fn the_shop_generates_in_every_language_with_no_redraw() {
    let languages = Pack::bundled_languages();
    // `generate` asserts that no dialogue was redrawn.
    let dialogues = Project::new().generate(&format!("--service shop --lang {} -n 40", languages.join(",")));
    assert_eq!(dialogues.len(), 40 * languages.len());
    for versions in dialogues.chunks(languages.len()) {
        for (dialogue, language) in versions.iter().zip(&languages) {
            assert_eq!(dialogue.language.as_deref(), Some(*language));
            assert_eq!(acts(dialogue), acts(&versions[0]));
            assert!(!dialogue.goal.as_ref().unwrap().instruction.is_empty(), "{dialogue:?}");
        }
    }
}

#[test]
fn turkish_suffixes_fit_names_numbers_and_abbreviations() {
    let dialogues = Project::new().generate("--lang tr -n 300");
    let text: String = turns(&dialogues).map(|turn| marked(turn) + "\n").collect();
    assert_has(
        &text,
        &["[Gaziantep]'te", "[İzmir]'de", "[Merkez Garı]'na", "AVM]'ye", "[Kemal]'e", "lira]yı", "3:00]'te"],
    );
    let wrong = ["[Gaziantep]'d", "[İzmir]'da", "Garı]'y", "AVM]'ya", "[Kemal]'a", "lira]'", "3:00]'d", "TL]'ya"];
    assert!(wrong.iter().all(|wrong| !text.contains(wrong)));
}
