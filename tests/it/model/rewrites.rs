//! `--method paraphrase`: good rewrites are taken, and each kind of bad one is not.

use dialogen::dialogue::record::Dialogue;
use rand::RngExt;

use super::actor::{FILLER, OBSCURE, good, is_dialogue, is_reading, read, reply, reworded, rewrite};
use super::server::{Answer, Server};
use super::{Made, fails, generate};
use crate::support::{Project, assert_has, marked, turns};

type Change = fn(&str) -> String;
type Doubt = fn(&str, &[&str]) -> Option<&'static str>;

/// A taxi dialogue whose words are known.
fn ride() -> Project {
    let goals = "rates: {greets: 0, corrects: 0, misheard: 0, gives_up: 0, cancels: 1, out_of_scope: 0}\n\
        goals:\n- tasks: [{service: taxi, intents: book_taxi, constraints: {pickup: Victory Stadium, destination: Old Town Square, time: \"19:30\"}}]";
    let pack = "language: en\nservice: taxi\nuser: {cancel: [only: \"No, don't book it.\"]}\n\
        system: {confirm: [only: \"A taxi from {{ pickup }} to {{ destination }} at {{ time }} {{ details }}, is that right?\"]}";
    Project::with(&[("goals.yaml", goals), ("pack/taxi.yaml", pack)])
}

const RIDE: &str = "--service taxi --goals goals.yaml --pack pack";

/// A run in which the line that starts with `start` always comes back as `change` makes it.
fn with_bad(start: &'static str, change: Change, doubt: Doubt, more: &str) -> Made {
    let server = Server::new(move |seen| match is_reading(seen) {
        true => Answer::text(read(seen, doubt)),
        false => {
            Answer::text(rewrite(seen, |line| if line.starts_with(start) { change(line) } else { reworded(line) }))
        }
    });
    generate(&ride(), &server, &format!("{RIDE} {more}"))
}

#[track_caller]
fn assert_rejected(made: &Made, start: &str, reason: &str) {
    let kept: Vec<_> = turns(&made.dialogues).filter(|turn| turn.source.as_deref() == Some("template")).collect();
    assert!(kept.len() == 1 && kept[0].utterance.starts_with(start), "{reason}: {}", made.said);
    assert_eq!(made.run["model"]["rejections"], serde_json::json!({reason: 3}), "{}", made.said);
}

#[test]
fn good_rewrites_keep_their_labels_and_move_their_spans_in_two_requests() {
    let (project, server) = (Project::new(), Server::new(good));
    let (plain, made) = (project.generate("-n 12"), generate(&project, &server, "-n 12 --attempts 1"));
    assert_eq!(server.seen().len(), 24);
    let acts = |dialogues: &[Dialogue]| {
        turns(dialogues)
            .flat_map(|turn| turn.actions())
            .map(|action| (action.act, action.canonical_values.clone()))
            .collect::<Vec<_>>()
    };
    assert_eq!(acts(&plain), acts(&made.dialogues));
    let changed: Vec<_> = turns(&plain)
        .zip(turns(&made.dialogues))
        .filter(|(_, new)| new.source.as_deref() == Some("paraphrase"))
        .collect();
    assert!(changed.len() * 10 > turns(&plain).count() * 9, "{}", made.said);
    for (old, new) in changed {
        assert_eq!(
            marked(new).replace(OBSCURE, FILLER).to_lowercase(),
            format!("{FILLER}{}", marked(old)).to_lowercase()
        );
    }
}

#[test]
fn rewrites_that_break_a_value_or_the_language_keep_the_template() {
    let cases: [(&str, Change); 13] = [
        ("value_lost", |line| line.replace("Victory Stadium", "the stadium")),
        ("value_lost", |line| line.replace("Victory Stadium", "Victory Stadiums")),
        ("format", |line| line.replace("Victory Stadium", "[the harbour]")),
        ("value_ambiguous", |line| format!("Victory Stadium, then. {line}")),
        ("value_added", |line| line.replace("A taxi", "A taxi for 17 people")),
        ("value_added", |line| line.replace("A taxi", "A taxi for three")),
        ("value_added", |line| line.replace("A taxi", "A taxi via Zanzibar")),
        ("value_lost", |line| {
            regex::Regex::new(" at (7:30|19:30|half past seven)( ?[pP][mM]| in the evening)?")
                .unwrap()
                .replace(line, " at 7:30 am")
                .into()
        }),
        ("values_swapped", |line| {
            line.replace("from Victory Stadium to Old Town Square", "from Old Town Square to Victory Stadium")
        }),
        ("language", |line| line.replace("is that right", "всё верно")),
        ("doubtful", |line| line.replace(", is that right?", ".")),
        ("length", |line| format!("{}{line}", "so very ".repeat(40))),
        ("unchanged", str::to_owned),
    ];
    for (reason, change) in cases {
        assert_rejected(&with_bad("A taxi from", change, |_, _| None, "--no-read-back"), "A taxi from", reason);
    }
}

#[test]
fn a_flipped_no_another_language_or_added_thanks_need_no_model_to_be_seen() {
    let cases: [(&str, Change); 3] = [
        ("stance", |_| "Yes, book it.".into()),
        ("acts", |_| "No, don't book it. Thanks.".into()),
        ("language", |_| "Hapana, sitaki hiyo tafadhali.".into()),
    ];
    for (reason, change) in cases {
        assert_rejected(&with_bad("No, don't", change, |_, _| None, "--no-read-back"), "No, don't", reason);
    }
}

#[test]
fn reading_back_rejects_what_keeps_every_value_and_is_still_wrong() {
    let cases: [(&str, &str, Doubt); 4] = [
        ("No, don't", "speaker", |line, options| {
            (line.starts_with("Hmm") && options[0] == "customer").then_some("agent")
        }),
        ("No, don't", "stance", |line, options| {
            (line.starts_with("Hmm") && options[0] == "positive").then_some("positive")
        }),
        ("No, don't", "meaning", |line, options| (line.starts_with("Hmm") && options[0] == "yes").then_some("no")),
        ("A taxi from", "values_swapped", |line, options| {
            (line.starts_with("Hmm") && options[0] == "Victory Stadium").then_some("Victory Stadium")
        }),
    ];
    for (start, reason, doubt) in cases {
        assert_rejected(&with_bad(start, |line| format!("Hmm, erm, harrumph. {line}"), doubt, ""), start, reason);
    }
}

#[test]
fn a_model_that_agrees_with_anything_is_found_out_and_only_clear_turns_are_accepted() {
    let server = Server::new(|seen| match is_reading(seen) {
        true if seen.last().contains("Options: ") => {
            Answer::text(read(seen, |_, options| (options[0] == "yes").then_some("yes")))
        }
        true => Answer::text("Yes."),
        false => Answer::text(rewrite(seen, |line| match line {
            "No, don't book it." => "No, my cousin drives lorries.".into(),
            _ => line.replace(", is that right?", ", is that correct?"),
        })),
    });
    let made = generate(&ride(), &server, &format!("{RIDE} --attempts 1"));
    assert_has(&made.said, &["failed the test of reading", "1 meaning in doubt", "wrote 1 of"]);
    assert_has(&format!("{:?}", made.dialogues), &[", is that correct?", "No, don't book it."]);
}

#[test]
fn the_writer_sees_the_acts_the_slots_and_the_user_and_the_read_back_only_doubtful_lines() {
    let (project, server) = (Project::new(), Server::new(good));
    let made = generate(&project, &server, "--service taxi --lang pl -n 1");
    let (dialogue, seen) = (&made.dialogues[0], server.seen());
    let gender =
        if ["pani", "ty_f"].contains(&dialogue.style.get("address").unwrap().as_str()) { "woman" } else { "man" };
    let (gender, kind) = (format!("the customer is a {gender}"), &dialogue.goal.as_ref().unwrap().profile.kind);
    assert_has(
        seen[0].last(),
        &[&gender, &format!("The customer is {kind}"), "(Meaning: The customer ", "where the ride ends"],
    );
    assert_has(seen[1].last(), &[OBSCURE, "As in: ", &gender]);
    let read = dialogue.turns.iter().filter(|turn| seen[1].last().contains(&format!("Line: {}", turn.utterance)));
    assert!(seen.len() == 2 && 2 * read.count() < dialogue.turns.len(), "{}", seen[1].last());
}

#[test]
fn the_read_back_is_told_what_a_reference_refers_to() {
    let server = Server::new(|seen| match is_reading(seen) {
        true => good(seen),
        false => Answer::text(rewrite(seen, |line| format!("{OBSCURE}{line}"))),
    });
    let made = generate(&Project::new(), &server, "--service restaurant --service taxi -n 20 --attempts 1");
    let spans = turns(&made.dialogues).flat_map(|turn| &turn.frames).flat_map(|frame| &frame.slots);
    assert!(spans.filter(|span| span.copy_from.is_some()).count() > 0);
    assert!(
        server.seen().iter().any(|seen| is_reading(seen) && seen.last().contains("in the earlier restaurant task"))
    );
}

#[test]
fn rejected_turns_are_retried_together_with_their_reasons_in_three_requests() {
    let server = Server::new(|seen| match seen.number {
        0 => Answer::text(rewrite(seen, |line| match line {
            "No, don't book it." => "Yes, book it.".into(),
            _ if line.starts_with("A taxi from") => line.replace("Victory Stadium", "the stadium"),
            _ => format!("{OBSCURE}{line}"),
        })),
        _ => good(seen),
    });
    let made = generate(&ride(), &server, RIDE);
    let seen = server.seen();
    assert!(seen.len() == 3 && is_dialogue(&seen[1]) && seen[1].first() == seen[0].first(), "{}", made.said);
    assert_has(seen[1].last(), &["Rejected: it changed a yes or a no.", "Rejected: a value was missing or changed"]);
    assert_eq!(rewrite(&seen[1], str::to_owned).lines().count(), 2);
    assert!(is_reading(&seen[2]) && made.said.contains("(100%)"), "{}", made.said);
}

#[test]
fn a_run_in_which_nearly_all_is_rejected_stops_early() {
    let server = Server::new(|_| Answer::text("As a model, I cannot"));
    let said = fails(&Project::new(), &server, "--service bank -n 5000 --concurrency 2 --attempts 1");
    assert_has(&said, &["nearly all of the model's work was rejected", "not in the form asked for"]);
    assert!(server.seen().len() < 30);
    assert_has(&fails(&Project::new(), &server, "--service bank -n 1 --attempts 1"), &["0 of"]);
}

#[test]
fn a_model_that_passes_the_test_reads_one_line_at_a_time() {
    let doubt: Doubt = |line, options| (line.starts_with("Hmm") && options[0] == "customer").then_some("The agent.");
    let made = with_bad("No, don't", |line| format!("Hmm, erm, harrumph. {line}"), doubt, "--one-at-a-time");
    assert_rejected(&made, "No, don't", "speaker");
    assert_eq!(made.run["model"]["not_read"], 0);
}

#[test]
fn other_scripts_go_into_prompts_unescaped_after_a_shared_start() {
    let server = Server::new(|seen| {
        Answer::text(if is_reading(seen) { reply(seen) } else { rewrite(seen, |line| format!("呃，{line}")) })
    });
    let project = Project::new();
    let (plain, made) = (
        project.generate("--service bank --lang zh -n 3"),
        generate(&project, &server, "--service bank --lang zh -n 3 --attempts 1"),
    );
    let writing: Vec<_> = server.seen().into_iter().filter(|seen| !is_reading(seen)).collect();
    assert!(writing.iter().all(|seen| seen.first() == writing[0].first() && seen.last().contains("Chinese")));
    assert!(writing.iter().all(|seen| seen.first().len() > 500));
    assert!(turns(&plain).all(|turn| writing.iter().any(|seen| seen.last().contains(&turn.utterance))));
    assert!(
        turns(&made.dialogues).filter(|turn| turn.utterance.starts_with("呃")).count() * 10 > turns(&plain).count() * 8,
        "{}",
        made.said
    );
}

#[test]
fn whatever_the_server_says_every_record_validates() {
    const JUNK: [&str; 14] = [
        "\u{0}", "  ", "\n", "e\u{301}", "[", "]", "\u{202e}", "7", "İ", "{{ x }}", "```", "</think>", "\u{fdd0}", "🙂",
    ];
    let server = Server::new(|seen| {
        let rng = &mut dialogen::random::stream(&[seen.body["seed"].as_u64().unwrap(), seen.last().len() as u64]);
        let mut pieces: Vec<String> = reply(seen).chars().map(String::from).collect();
        for _ in 0..pieces.len() / 50 + 1 {
            let at = rng.random_range(0..pieces.len());
            pieces[at] = if rng.random() {
                String::new()
            } else {
                JUNK[rng.random_range(0..JUNK.len())].to_owned() + &pieces[at]
            };
        }
        Answer::text(pieces.concat())
    });
    for options in ["-n 15 --lang en,pl", "-n 8 --method dialogic"] {
        let made = generate(&Project::new(), &server, &format!("{options} --no-read-back --min-accepted 0"));
        assert!(made.run["model"]["accepted"].as_u64() > Some(20), "{}", made.said);
    }
}
