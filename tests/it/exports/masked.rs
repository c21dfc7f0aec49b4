//! `tlm`, `xdm` and `rm`.

use serde_json::Value;

use super::{lines, list, text};
use crate::support::{Project, assert_has};

/// The masked text of a part, with the words put back where the offsets say.
fn unmasked(example: &Value, part: usize) -> String {
    let mut restored = text(&example[["masked_text", "masked_text_pair"][part]]).to_owned();
    for mask in list(&example["masks"]).iter().filter(|mask| mask["part"] == part) {
        assert_eq!(mask["start"], restored[..restored.find("<mask>").unwrap()].chars().count());
        restored = restored.replacen("<mask>", text(&mask["word"]), 1);
    }
    restored
}

#[test]
fn each_task_pairs_the_right_turns_and_keeps_the_text() {
    let project = Project::new();
    let made = project.generate("-n 8 --lang en,zh");
    for task in ["tlm", "xdm", "rm"] {
        let examples = lines(&project.ok(&format!("convert made.jsonl --to {task} --mask-token <mask> --context 3")));
        assert!(examples.iter().any(|example| example["languages"][0] == "zh"));
        for example in &examples {
            let [from, to] = [0, 1].map(|end| example["turns"][end].as_u64().unwrap() as usize);
            let parts = if task == "tlm" { [from..to, from..to] } else { [from..to - 1, to - 1..to] };
            assert!(parts[0].len() <= 3 && example["languages"][0] != example["languages"][1]);
            for (part, turns) in parts.into_iter().enumerate() {
                let language = example["languages"][part].as_str();
                let dialogue = made
                    .iter()
                    .find(|d| d.dialogue_id == text(&example["dialogue_id"]) && d.language.as_deref() == language);
                let words =
                    Vec::from_iter(dialogue.unwrap().turns[turns].iter().map(|turn| turn.utterance.as_str())).join(" ");
                assert_eq!(example[["text", "text_pair"][part]], words);
                assert_eq!(unmasked(example, part), words);
            }
            assert!(!list(&example["masks"]).is_empty());
            if task == "rm" {
                assert_eq!(example["masked_text"], example["text"]);
                assert_eq!(text(&example["masked_text_pair"]).replace("<mask>", "").trim(), "");
            }
        }
    }
}

#[test]
fn masks_follow_the_seed_and_the_rate_wherever_translations_stand() {
    let project = Project::new();
    project.generate("-n 8 --lang en,es");
    for language in ["en", "es"] {
        project.ok(&format!("convert made.jsonl --to jsonl --only {language} -o both/{language}.jsonl"));
    }
    let first = project.ok("convert made.jsonl --to tlm");
    assert_eq!(first, project.ok("convert both --to tlm"));
    assert_ne!(first, project.ok("convert made.jsonl --to tlm --seed 1"));
    let masks = |text: &str| text.matches("[MASK]").count() as f64;
    let share = masks(&first) / masks(&project.ok("convert made.jsonl --to tlm --mask-rate 1"));
    assert!((0.14..0.16).contains(&share), "{share}");
    assert_has(&project.fails("convert both/en.jsonl --to xdm -o xdm.jsonl"), &["no translation", "and 7 more"]);
    assert!(!project.path("xdm.jsonl").exists());
}
