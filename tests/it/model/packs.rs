//! `pack grow`, `pack translate` and `pack prompts`.

use super::actor::{FILLER, OBSCURE, good, is_reading, reworded, rewrite};
use super::server::{Answer, Server};
use super::{command, generate, outcome};
use crate::support::{Project, SHOP, SHOP_TABLE, assert_has, turns};

fn writer(change: fn(&str) -> String) -> Server {
    Server::new(move |seen| if is_reading(seen) { good(seen) } else { Answer::text(rewrite(seen, change)) })
}

/// A made-up language: each word outside a placeholder gets an ending.
fn translated(line: &str) -> String {
    let words = regex::Regex::new(r"(\{\{.*?\}\})|\p{L}+").unwrap();
    words
        .replace_all(line, |found: &regex::Captures<'_>| {
            found[0].to_owned() + if found.get(1).is_some() { "" } else { "oj" }
        })
        .into()
}

#[test]
fn a_grown_pack_adds_wordings_to_those_that_were_there() {
    let project = Project::with(&[("shop.yaml", SHOP), ("shop.csv", SHOP_TABLE)]);
    let server = writer(|line| {
        if line.contains("{{ value }}") && line.contains("code") {
            line.replace("value", "valve")
        } else {
            reworded(line)
        }
    });
    let line = "pack grow --schema shop.yaml -n 1 -o grown";
    let (ok, said) = outcome(&mut command(&project, &server.url, line));
    assert!(ok && said.contains("placeholder changed") && !project.read("grown/shop.yaml").contains("valve"), "{said}");
    project.ok("pack check grown --schema shop.yaml");
    let made = project.generate("--schema shop.yaml --pack grown -n 60");
    let new = turns(&made).filter(|turn| turn.utterance.contains(FILLER)).count();
    assert!(new > 10 && new < turns(&made).count() / 2, "{new}");
    let sent = server.seen().len();
    assert_has(&outcome(&mut command(&project, &server.url, line)).1, &["--force"]);
    assert!(outcome(&mut command(&project, &server.url, &format!("{line} --force"))).0 && server.seen().len() == sent);
}

#[test]
fn a_translated_pack_generates_offline() {
    let (project, server) = (Project::new(), writer(translated));
    let (ok, said) = outcome(&mut command(&project, &server.url, "pack translate --lang eo -o eo"));
    assert!(ok, "{said}");
    project.ok("pack check eo");
    let made = project.generate("--pack eo -n 20");
    assert!(
        made[0].language.as_deref() == Some("eo")
            && turns(&made).filter(|turn| !turn.utterance.contains("oj")).count() < 20
    );
}

#[test]
fn a_translation_covers_the_date_phrase_the_number_words_and_the_full_stop() {
    let (project, server) = (Project::new(), writer(|line| translated(line).replace('.', "።")));
    let (ok, said) = outcome(&mut command(&project, &server.url, "pack translate --lang am --service taxi -o am"));
    assert!(ok, "{said}");
    assert_has(&project.read("am/core.yaml"), &["onoj [{{ date }}]", "capitals: \"no\"", "{{ value }}።"]);
    assert_has(&project.read("am/taxi.yaml"), &["{{ value.on }}", "twooj"]);
    assert!(turns(&project.generate("--pack am -n 30")).all(|turn| !turn.utterance.ends_with('.')));
}

#[test]
fn rows_that_a_translation_gets_wrong_stay_blank_and_can_be_finished_later() {
    let project = Project::new();
    let server = writer(|line| match line {
        "Thank you." => "Dankon {{ task }}.".into(),
        "Is there anything else?" => line.into(),
        _ => translated(line),
    });
    let (ok, said) = outcome(&mut command(&project, &server.url, "pack translate --lang eo --service bank -o first"));
    assert!(!ok);
    assert_has(&said, &["3 placeholder changed", "3 wrong language", "system.more", "user.thanks", "not complete"]);
    let server = writer(translated);
    let (ok, said) =
        outcome(&mut command(&project, &server.url, "pack translate --lang eo --service bank --pack first -o second"));
    assert!(ok && said.contains("(100%)") && server.seen().len() <= 2, "{said}");
    project.generate("--pack second -n 5");
}

#[test]
fn prompts_can_be_edited_and_saved_in_any_editor() {
    let (project, server) = (Project::new(), Server::new(good));
    project.ok("pack prompts -o mine");
    let edited = project.read("mine/rewrite-dialogue.txt").replace("real people", "pirates").replace('\n', "\r\n");
    project.write("mine/rewrite-dialogue.txt", format!("\u{feff}{edited}"));
    generate(&project, &server, "--service bank -n 1 --prompts mine");
    assert!(server.seen()[0].first().contains("like pirates.\n"));
}

#[test]
fn the_prompts_of_format_1_still_work() {
    let folder = format!("{}/tests/fixtures/format-1/prompts", std::env::var("CARGO_MANIFEST_DIR").unwrap());
    let project = Project::new();
    for file in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        project.write(&format!("old/{}", file.file_name().display()), std::fs::read(file.path()).unwrap());
    }
    // The first reply is rejected, so that a retry uses the prompts too.
    for options in ["--method dialogic", "--one-at-a-time"] {
        let server = Server::new(|seen| if seen.number == 0 { Answer::text("<b>") } else { good(seen) });
        let made = generate(&project, &server, &format!("--service taxi -n 1 --prompts old {options}"));
        assert_has(&made.said, &["(100%)", "Rejected"]);
        assert!(server.seen().iter().all(|seen| !seen.last().contains("Meaning: The") || is_reading(seen)));
    }
}

#[test]
fn rejected_rows_are_asked_for_again_together_and_doubtful_ones_need_a_model_that_can_read() {
    let project = Project::with(&[("shop.yaml", SHOP), ("shop.csv", SHOP_TABLE)]);
    let line = "pack grow --schema shop.yaml -n 1 --concurrency 1 -o grown";
    let server = Server::new(|seen| match seen.number {
        0 => Answer::text(rewrite(seen, str::to_owned)),
        _ => good(seen),
    });
    assert!(outcome(&mut command(&project, &server.url, line)).0);
    assert_eq!(server.seen()[1].last().matches("Rejected: it had the same words").count(), 12);

    let obscure = |line: &str| reworded(line).replacen(FILLER, OBSCURE, 1);
    let agreeing =
        Server::new(move |seen| Answer::text(if is_reading(seen) { "yes".into() } else { rewrite(seen, obscure) }));
    let (ok, said) = outcome(&mut command(&project, &agreeing.url, &format!("{line}2 --cache other")));
    assert!(!ok && said.contains("meaning in doubt") && !project.path("grown2").exists(), "{said}");
}
