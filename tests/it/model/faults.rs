//! Servers that fail, and servers that differ from OpenAI's.

use std::time::{Duration, SystemTime};

use serde_json::json;

use super::actor::{good, is_dialogue, reply};
use super::server::{Answer, Seen, Server};
use super::{KEY, Made, command, fails, generate, outcome};
use crate::support::{Project, assert_has};

const SMALL: &str = "--service bank -n 2 --concurrency 1";

#[track_caller]
fn copes(script: impl Fn(&Seen) -> Answer + Send + Sync + 'static) -> (Made, Vec<Seen>) {
    let server = Server::new(script);
    let made = generate(&Project::new(), &server, SMALL);
    assert_eq!(made.run["model"]["accepted"], made.run["model"]["asked"], "{}", made.said);
    (made, server.seen())
}

#[test]
fn a_wrong_key_an_unknown_model_or_an_empty_quota_stops_at_once() {
    let cases = [
        (
            401,
            json!({"error": {"message": format!("Incorrect API key provided: {KEY}")}}),
            ["Incorrect API key", "OPENAI_API_KEY"],
        ),
        (
            404,
            json!({"object": "error", "message": "The model `scripted` does not exist."}),
            ["does not exist", "has the model"],
        ),
        (404, json!({"detail": "Not Found"}), ["Not Found", "--base-url"]),
        (
            429,
            json!({"error": {"message": "Check your plan.", "code": "insufficient_quota"}}),
            ["Check your plan", "no quota"],
        ),
        (200, json!({"error": {"message": "Out of credit", "code": 402}}), ["Out of credit", "no quota"]),
        (307, json!({}), ["307", "redirects are not followed"]),
    ];
    for (status, body, parts) in cases {
        let server =
            Server::new(move |_| Answer { headers: "location: /elsewhere\r\n".into(), ..Answer::new(status, &body) });
        assert_has(&fails(&Project::new(), &server, SMALL), &parts);
        assert_eq!(server.seen().len(), 1, "{parts:?}");
    }
}

#[test]
fn passing_failures_in_any_shape_are_tried_again() {
    let server = Server::new(|seen| match seen.number {
        0 => Answer::new(429, "slow down"),
        2 => Answer::new(502, "<html>Bad gateway</html>"),
        4 => Answer::new(200, "{\"choices\": ["),
        6 => Answer::new(0, ""),
        8 => Answer::new(200, json!({"choices": []})),
        10 => {
            std::thread::sleep(Duration::from_secs(4));
            Answer::new(0, "")
        }
        _ => good(seen),
    });
    let made = generate(&Project::new(), &server, "--service bank -n 3 --concurrency 1 --timeout 2");
    assert_eq!(made.run["model"]["accepted"], made.run["model"]["asked"], "{}", made.said);
    let seen = server.seen();
    assert!(seen.len() == 12 && seen.chunks(2).all(|pair| pair[0].body == pair[1].body));
}

#[test]
fn retry_after_is_honoured_in_seconds_and_as_a_date() {
    let (_, seen) = copes(|seen| {
        let wait = match seen.number {
            0 => "1".into(),
            2 => httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(2)),
            _ => return good(seen),
        };
        Answer { headers: format!("retry-after: {wait}\r\n"), ..Answer::new(429, json!({"error": "busy"})) }
    });
    assert!([0, 2].iter().all(|&at| seen[at + 1].at - seen[at].at >= Duration::from_secs(1)));
    let server = Server::new(|_| Answer { headers: "retry-after: 86400\r\n".into(), ..Answer::new(429, "") });
    assert_has(&fails(&Project::new(), &server, SMALL), &["a wait of 1440 minutes"]);
}

#[test]
fn a_server_that_stays_down_gives_no_template_text_and_is_not_cached() {
    let (project, server) =
        (Project::new(), Server::new(|seen| if seen.number < 3 { Answer::new(500, "oops") } else { good(seen) }));
    assert_has(&fails(&project, &server, &format!("{SMALL} --retries 1")), &["500: oops", "gave up after 2 tries"]);
    assert_has(&generate(&project, &server, SMALL).said, &["(100%)", "Sent 4 requests"]);
}

#[test]
fn reasoning_fences_and_missing_usage_change_nothing() {
    let (plain, _) = copes(good);
    let scripts: [fn(&Seen) -> Answer; 5] = [
        |seen| Answer::text(format!("<think>\n1. Not this.\n{{}}</think>\n{}", reply(seen))),
        |seen| Answer::text(format!("1. Not this.</think>Here you are:\n```json\n{}\n```\nEnjoy!", reply(seen))),
        |seen| Answer::of(json!({"content": reply(seen), "reasoning_content": "1. Not this."}), "eos"),
        |seen| {
            Answer::new(200, json!({"choices": [{"message": {"content": [{"type": "text", "text": reply(seen)}]}}]}))
        },
        |seen| match seen.body["max_tokens"].as_u64().unwrap() {
            ..2000 => Answer::of(json!({"content": null, "reasoning": "Let me see"}), "length"),
            _ => good(seen),
        },
    ];
    for script in scripts {
        assert_eq!(copes(script).0.dialogues, plain.dialogues);
    }
}

#[test]
fn null_content_and_cut_replies_are_asked_for_again_turn_by_turn() {
    let (made, _) = copes(|seen| match is_dialogue(seen) {
        true if seen.number == 0 => Answer::of(json!({"content": null}), "stop"),
        true => Answer::of(json!({"content": reply(seen).trim_end().trim_end_matches(['.', '!'])}), "length"),
        false => good(seen),
    });
    let rejections = &made.run["model"]["rejections"];
    assert!(rejections["empty"] == made.dialogues[0].turns.len() && rejections["cut_off"] == 1, "{rejections}");
}

#[test]
fn fields_that_a_server_refuses_are_left_out_or_renamed() {
    let (_, seen) = copes(|seen| {
        match ["max_tokens", "temperature", "seed", "response_format"]
            .iter()
            .find(|field| seen.body.get(**field).is_some())
        {
            Some(&"response_format") => Answer::new(422, "no"),
            Some(field) => Answer::new(400, json!({"error": {"message": format!("Unsupported parameter: '{field}'")}})),
            None => good(seen),
        }
    });
    assert_eq!(seen.len(), 4 + 4);
    assert!(seen[1..].iter().all(|seen| seen.body["max_completion_tokens"].is_u64()));
    assert!(seen.iter().all(|seen| seen.head.starts_with("post /v1/chat/completions ")));
}

#[test]
fn a_short_context_falls_back_to_single_turns_or_stops() {
    let full = || {
        Answer::new(400, json!({"error": {"code": 400, "message": "the request exceeds the available context size"}}))
    };
    copes(move |seen| if is_dialogue(seen) { full() } else { good(seen) });
    assert_has(&fails(&Project::new(), &Server::new(move |_| full()), SMALL), &["longer context"]);
}

#[test]
fn the_key_is_the_only_credential_and_reaches_no_file() {
    let (project, server) = (Project::new(), Server::new(|seen| Answer::text(format!("{}\n{KEY}", reply(seen)))));
    let run =
        |key: Option<&str>, seed: u8| {
            let mut command = command(&project, &server.url, &format!("generate {SMALL} --seed {seed}"));
            command.env_remove("OPENAI_API_KEY").envs(key.map(|key| ("OPENAI_API_KEY", key)));
            assert!(
                outcome(command.envs(
                    ["OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"].map(|name| (name, "other-secret"))
                ))
                .0
            );
        };
    run(Some(KEY), 0);
    for file in std::fs::read_dir(project.path("out")).unwrap() {
        assert!(!String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).contains(KEY));
    }
    run(None, 1);
    let seen = server.seen();
    assert!(
        seen[0].head.contains(&format!("authorization: bearer {KEY}"))
            && !seen.last().unwrap().head.contains("authorization")
    );
    assert!(seen.iter().all(|seen| !seen.head.contains("other-secret")));
    let (ok, said) = outcome(&mut command(&project, &server.url.replace("//", "//me:hunter2@"), "generate"));
    assert!(!ok && said.contains("no password") && !said.contains("hunter2"), "{said}");
}

#[test]
fn concurrency_and_rates_are_bounded() {
    let server = Server::new(|seen| {
        std::thread::sleep(Duration::from_millis(30));
        good(seen)
    });
    generate(&Project::new(), &server, "--service bank -n 12 --concurrency 3");
    assert!((1..=3).contains(&server.busiest()));
    // Each request is over 200 tokens, so both limits put at least 0.3 s between two of the four.
    for limit in ["--requests-per-minute 200", "--tokens-per-minute 40000"] {
        let server = Server::new(good);
        let started = std::time::Instant::now();
        generate(&Project::new(), &server, &format!("--service bank -n 2 {limit}"));
        assert!(server.seen()[3].at - started >= Duration::from_millis(900));
    }
}

#[test]
fn options_that_cannot_work_say_why() {
    let (project, server) = (Project::new(), Server::new(good));
    #[cfg(not(feature = "local"))]
    assert_has(&project.fails("generate --model local:some/model"), &["cannot run a local model", "--features local"]);
    assert_has(&project.fails("generate --service bank --method dialogic"), &["needs a model"]);
    assert_has(&project.fails("generate --model gpt"), &["openai:NAME"]);
    project.write("notes.txt", "These are my notes, and no database of any kind.");
    project.write("mine/rewrite-turn.txt", "--- user\nFine.\n{{ nothing }}\n");
    for (options, part) in [
        ("--max-cost 1", "--input-price"),
        ("--noise", "would undo"),
        ("--method outline", "uses no model"),
        ("--cache notes.txt", "name another file"),
        ("--prompts mine --one-at-a-time", "rewrite-turn.txt:3: undefined"),
    ] {
        assert_has(&fails(&project, &server, &format!("{SMALL} {options}")), &[part]);
    }
    assert!(server.seen().is_empty());
}
