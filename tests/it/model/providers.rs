//! The ways in which real providers refuse prompts, limit rates, count tokens and shape replies.

use std::collections::BTreeMap;
use std::process::Stdio;
use std::sync::{Arc, Mutex, OnceLock};

use serde_json::{Value, json};

use super::actor::{FILLER, OBSCURE, good, is_reading, reply, reworded, rewrite, suggested, words};
use super::server::{Answer, Seen, Server};
use super::{KEY, command, fails, generate, outcome};
use crate::support::{Project, SHOP, SHOP_TABLE, assert_has, parse, turns};

const RUN: &str = "--service bank -n 3 --concurrency 1 --retries 0";

fn error(message: &str) -> Value {
    json!({"error": {"message": message}})
}

fn completion(seen: &Seen, usage: &Value) -> Answer {
    Answer::new(200, json!({"choices": [{"message": {"content": reply(seen)}}], "usage": usage}))
}

/// Without read-back, a turn that the reader finds doubtful is rejected in each of its three attempts.
#[track_caller]
fn assert_only_doubtful_turns_are_left(model: &Value) {
    let count = |value: &Value| value.as_u64().unwrap_or(0);
    let left = count(&model["asked"]) - count(&model["accepted"]);
    assert!(3 * left == count(&model["rejections"]["doubtful"]) && 4 * left < count(&model["asked"]), "{model}");
}

/// A server that refuses the first prompt of a run, however often that is sent.
fn refusing(status: u16, body: Value) -> Server {
    let first = OnceLock::new();
    Server::new(move |seen| match first.get_or_init(|| seen.last().to_owned()) == seen.last() {
        true => Answer::new(status, &body),
        false => good(seen),
    })
}

/// A server that answers the prompts for whole dialogues with `refusals`, in order, and all others well.
fn refusing_dialogues(refusals: Vec<(u16, Value)>) -> Server {
    let prompts = Mutex::new(indexmap::IndexSet::new());
    Server::new(move |seen| {
        if !seen.last().contains("The agent's style") {
            return good(seen);
        }
        let (status, body) = &refusals[prompts.lock().unwrap().insert_full(seen.last().to_owned()).0];
        Answer::new(*status, body)
    })
}

#[test]
fn a_refused_prompt_is_counted_and_the_run_goes_on_and_replays() {
    let stopped = |reason: &str, message: Value| json!({"choices": [{"finish_reason": reason, "message": message}]});
    let refusals = [
        (400, json!({"error": {"message": "No.", "code": "content_filter"}}), "filtered"),
        (400, json!({"error": {"message": "No.", "code": "invalid_prompt"}}), "filtered"),
        (403, error("This model requires moderation, and the input was flagged."), "filtered"),
        (200, json!({"error": {"message": "The input was flagged.", "code": 403}}), "filtered"),
        (200, json!({"choices": [{"finish_reason": "content_filter"}]}), "filtered"),
        (200, json!({"choices": [], "promptFeedback": {"blockReason": "OTHER"}}), "filtered"),
        (200, stopped("content_filter", json!({"content": "1. Hello"})), "filtered"),
        (200, stopped("stop", json!({"content": null, "refusal": "I will not."})), "filtered"),
        (400, json!({"error": {"code": "context_length_exceeded"}}), "too_long"),
        (400, json!([error("The input exceeds the maximum number of tokens allowed.")]), "too_long"),
        (413, json!(""), "too_long"),
        (500, error("Context size has been exceeded."), "too_long"),
        (400, error("Words that nobody has seen before."), "server_error"),
        (403, json!("<html>Blocked</html>"), "server_error"),
        (500, error("Something broke."), "server_error"),
        (200, json!({"choices": []}), "server_error"),
    ];
    let mut expected = BTreeMap::new();
    refusals.iter().for_each(|(.., kind)| *expected.entry(*kind).or_insert(0) += 1);
    let options = format!("--service taxi -n {} --concurrency 1 --retries 0 --no-read-back", refusals.len());
    let (project, server) =
        (Project::new(), refusing_dialogues(refusals.map(|(status, body, _)| (status, body)).into()));
    let made = generate(&project, &server, &options);
    let model = &made.run["model"];
    assert_eq!(model["refused"], json!(expected));
    assert_only_doubtful_turns_are_left(model);
    assert_has(&made.said, &["Prompts refused: 8 blocked by a content filter, 4 too long"]);
    let sent = server.seen().len();
    assert!(generate(&project, &server, &options).run == made.run && server.seen().len() == sent);
}

#[test]
fn a_reply_that_the_server_reports_as_an_error_is_asked_for_again() {
    let failures = [
        (400, error("The max_tokens or model output limit was reached.")),
        (200, json!({"choices": [{"finish_reason": "length"}]})),
        (500, error("Failed to parse input at pos 9: the seed")),
        (500, error("The output does not match the expected format")),
    ];
    let server = refusing_dialogues(failures.into());
    let made = generate(&Project::new(), &server, "--service bank -n 4 --concurrency 1 --retries 0");
    let [cut_off, empty] = [&made.dialogues[..2], &made.dialogues[2..]].map(|two| turns(two).count());
    assert_eq!(made.run["model"]["rejections"], json!({"cut_off": cut_off, "empty": empty}));
    assert!(server.seen().iter().all(|seen| seen.body["max_tokens"].is_u64() && seen.body["seed"].is_u64()));
}

#[test]
fn dialogic_and_packs_go_on_after_a_blocked_prompt_and_do_not_send_it_again() {
    let server = refusing(403, error("flagged"));
    let made = generate(&Project::new(), &server, &format!("{RUN} --method dialogic"));
    let seen = server.seen();
    assert!(made.dialogues.len() == 3 && made.run["model"]["refused"] == json!({"filtered": 1}));
    assert_eq!(seen.iter().filter(|other| other.last() == seen[0].last()).count(), 1);
    let (project, server) =
        (Project::with(&[("shop.yaml", SHOP), ("shop.csv", SHOP_TABLE)]), refusing(403, error("flagged")));
    let (ok, said) = outcome(&mut command(&project, &server.url, "pack grow --schema shop.yaml -n 1 -o grown"));
    assert!(ok && said.contains("1 blocked by a content filter"), "{said}");
}

#[test]
fn a_line_whose_reading_is_refused_is_not_accepted() {
    let server = Server::new(|seen| match is_reading(seen) && seen.last().contains(FILLER) {
        true => Answer::new(400, error("content_filter")),
        false => good(seen),
    });
    let made = generate(&Project::new(), &server, "--service bank -n 1 --attempts 1 --min-accepted 0");
    assert_eq!(made.dialogues[0].turns[0].source.as_deref(), Some("template"));
    assert!(made.run["model"]["refused"]["filtered"].as_u64() > Some(0), "{}", made.said);
}

#[test]
fn prompts_that_were_too_long_are_tried_again_once_the_context_is_longer() {
    let (project, options) = (Project::new(), format!("{RUN} --one-at-a-time --no-read-back"));
    let short = Server::new(|_| Answer::new(400, error("The context window is full.")));
    assert_has(&fails(&project, &short, &options), &["longer context"]);
    let made = generate(&project, &Server::new(good), &options);
    assert_only_doubtful_turns_are_left(&made.run["model"]);
}

#[test]
fn finished_dialogues_are_written_and_truly_counted_when_the_server_stops_working() {
    let whole = generate(&Project::new(), &Server::new(good), RUN).dialogues;
    let ends = [(500, "oops"), (0, ""), (200, "{}"), (401, "revoked"), (403, "suspended"), (429, "insufficient_quota")];
    for (status, body) in ends {
        let project = Project::new();
        let server = Server::new(move |seen| if seen.number < 4 { good(seen) } else { Answer::new(status, body) });
        let (ok, said) = outcome(&mut command(&project, &server.url, &format!("generate -o made.jsonl {RUN}")));
        assert!(!ok && said.contains("2 of 3 dialogues finished") && !said.contains("raise the cap"), "{said}");
        assert_eq!(parse(&project.read("made.jsonl")), whole[..2]);
        assert_has(&project.read("made.run.json"), &["\"complete\": false"]);
        if status == 500 {
            let repaired = Server::new(good);
            assert!(generate(&project, &repaired, RUN).dialogues == whole && repaired.seen().len() == 2);
        }
    }
}

#[test]
fn a_429_that_names_a_delay_is_waited_out_and_uses_up_no_retries() {
    let quota = "You exceeded your current quota.";
    let limits = [
        ("", json!([{"error": {"message": quota, "details": [{"retryDelay": "0.01s"}]}}])),
        ("", error(&format!("{quota} Please retry in 12.5ms."))),
        ("", error("insufficient_quota. Try again in 0m0.01s.")),
        ("", error("The request is too large for now. Retry after 0.01 seconds.")),
        ("retry-after-ms: 10\r\n", error(quota)),
    ];
    // Each form is given twice in a row, and --retries is 0.
    let server = Server::new(move |seen| match limits.get(seen.number / 2) {
        Some((headers, body)) => Answer { headers: (*headers).into(), ..Answer::new(429, body) },
        None => good(seen),
    });
    assert!(generate(&Project::new(), &server, RUN).dialogues.len() == 3 && server.seen().len() == 10 + 6);
    for (message, part) in [("Try again in 2h30m.", "a wait of 150 minutes"), ("Retry in 1ms.", "check the quota")] {
        assert_has(&fails(&Project::new(), &Server::new(move |_| Answer::new(429, error(message))), RUN), &[part]);
    }
}

#[test]
fn the_cap_on_cost_holds_wherever_thinking_is_counted_and_beyond_the_limit_of_a_reply() {
    let details = json!({"reasoning_tokens": 4990});
    let usages = [
        json!({"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 5100}),
        json!({"prompt_tokens": 100, "total_tokens": 5100}),
        json!({"prompt_tokens": 100, "completion_tokens": 10, "completion_tokens_details": details}),
        json!({"prompt_tokens": 100, "completion_tokens": 5000, "total_tokens": 5100, "completion_tokens_details": details}),
    ];
    for usage in usages {
        let (project, server) = (Project::new(), Server::new(move |seen| completion(seen, &usage)));
        let line =
            "generate --force -o made.jsonl --service bank -n 20 --input-price 0 --output-price 100 --max-cost 2.7";
        for _ in 0..2 {
            // Each request costs 0.5.
            let (ok, said) = outcome(&mut command(&project, &server.url, line));
            assert!(!ok && server.seen().len() == 4, "{said}");
            assert_has(&said, &["the run has cost 2.0000"]);
        }
    }
}

#[test]
fn caps_hold_for_processes_that_share_a_cache() {
    for (cap, most) in [("--max-requests 12", 12), ("--max-cost 1 --input-price 0 --output-price 100", 100)] {
        // Nothing is answered until a second process has started too.
        let both = Arc::new(std::sync::Barrier::new(2));
        let server = Server::new(move |seen| {
            if seen.number < 2 {
                both.wait();
            }
            completion(seen, &json!({"prompt_tokens": 100, "completion_tokens": 100}))
        });
        let project = Project::new();
        let start = |name: &str| {
            let line = format!("generate -o {name}.jsonl --service bank -n 200 --concurrency 1 --no-read-back {cap}");
            command(&project, &server.url, &line).stderr(Stdio::null()).spawn().unwrap()
        };
        assert!(["a", "b", "c"].map(start).iter_mut().all(|child| child.wait().unwrap().code() == Some(1)));
        assert!((most / 2..=most).contains(&server.seen().len()), "{}", server.seen().len());
    }
}

#[test]
fn the_query_of_a_base_url_is_sent_and_never_shown() {
    let query = "?api-version=2030-01-01&code=hunter2%2f";
    for path in ["", "/", "/chat/completions"] {
        let server = Server::new(|seen| Answer::new(404, seen.head.lines().next().unwrap()));
        let (_, said) =
            outcome(&mut command(&Project::new(), &format!("{}{path}{query}", server.url), &format!("generate {RUN}")));
        assert_has(
            &server.seen()[0].head,
            &[&format!("post /v1/chat/completions{query} "), &format!("api-key: {KEY}")],
        );
        assert!(said.contains("404") && !said.contains("hunter2"), "{said}");
    }
}

#[test]
fn a_server_that_truncates_prompts_stops_the_run_and_an_honest_one_does_not() {
    let options = "--service bank -n 1 --method dialogic --examples 14 --no-read-back";
    let length = |seen: &Seen| (seen.first().len() + seen.last().len()) / 3;
    for limit in [4096, 4095, 2050, 2100] {
        let project = Project::new();
        let usage = move |seen: &Seen| json!({"prompt_tokens": length(seen).min(limit), "completion_tokens": 9});
        let said = fails(&project, &Server::new(move |seen| completion(seen, &usage(seen))), options);
        assert_has(&said, &[&format!("truncates prompts to {limit} tokens"), "OLLAMA_CONTEXT_LENGTH"]);
        // The first prompt happens to have that many tokens. The reply to the truncated one is not in the cache.
        let first = OnceLock::new();
        let honest = Server::new(move |seen| {
            let count = (limit + length(seen)).saturating_sub(*first.get_or_init(|| length(seen)));
            completion(seen, &json!({"prompt_tokens": count, "completion_tokens": 9}))
        });
        assert_has(&generate(&project, &honest, options).said, &["took 0 from"]);
    }
}

#[test]
fn reasoning_blocks_and_speakers_names_do_not_reach_the_text() {
    let run = "--service bank -n 4 --concurrency 1 --attempts 1";
    let plain = generate(&Project::new(), &Server::new(good), run).dialogues;
    let blocks = [
        ("[THINK]\n1. Not this {}\n[/THINK]", ""),
        ("<thought>\n1. Not this {}</thought>", ""),
        ("<Thinking>1. a</Thinking><think>\n1. b</think>\n", "\n<thought>Done.</thought>"),
        ("1. Not this {}[/THINK]", "[THINK] Or else"),
    ];
    let thinking = Server::new(move |seen| {
        let (before, after) = blocks[seen.number / 2 % blocks.len()];
        Answer::text(format!("{before}{}{after}", reply(seen)))
    });
    assert_eq!(generate(&Project::new(), &thinking, run).dialogues, plain);
    let names = [
        "Ysolde: ",
        "**Dr. Okoro:** ",
        "Ysolde (agent): ",
        "Speaker 2: ",
        "[Ysolde] ",
        "客户：",
        "Оператор: ",
        "Night porter: ",
    ];
    let named = move |line: &str| format!("{}{}", names[line.len() % names.len()], reworded(line));
    let server = Server::new(move |seen| {
        if is_reading(seen) { good(seen) } else { Answer::text(rewrite(seen, named).replacen(FILLER, OBSCURE, 1)) }
    });
    assert_eq!(generate(&Project::new(), &server, run).dialogues, plain);
    let dialogic = Server::new(|seen| match suggested(seen) {
        Some(labels) => {
            Answer::text(json!({"labels": labels, "text": format!("Ysolde: {}", words(&labels))}).to_string())
        }
        None => good(seen),
    });
    let made = generate(&Project::new(), &dialogic, "--service bank -n 1 --method dialogic");
    assert!(
        made.run["model"]["labelled"] != 0 && turns(&made.dialogues).all(|turn| !turn.utterance.contains("Ysolde"))
    );
    let project = Project::with(&[("shop.yaml", SHOP), ("shop.csv", SHOP_TABLE)]);
    let named = Server::new(|seen| Answer::text(rewrite(seen, |line| format!("Ysolde: {}", reworded(line)))));
    assert!(outcome(&mut command(&project, &named.url, "pack grow --schema shop.yaml -n 1 --no-read-back -o grown")).0);
    assert!(project.read("grown/shop.yaml").contains(FILLER) && !project.read("grown/shop.yaml").contains("Ysolde"));
}

#[test]
fn a_right_reply_fits_its_limit_at_a_token_for_each_byte() {
    let project = Project::new();
    for options in ["--method dialogic", "--lang ar --one-at-a-time", "--lang zh --method dialogic", "--lang vi"] {
        let server = Server::new(good);
        generate(&project, &server, &format!("--service bank -n 1 --no-read-back --min-accepted 0 {options}"));
        for seen in server.seen() {
            assert!(reply(&seen).len() as u64 <= seen.body["max_tokens"].as_u64().unwrap(), "{}", seen.body);
        }
    }
    // A translation may take three bytes for each letter of its original.
    let server = Server::new(good);
    outcome(&mut command(&project, &server.url, "pack translate --lang am --service bank --no-read-back -o am"));
    let fits = |seen: &Seen| 3 * rewrite(seen, str::to_owned).len() as u64 <= seen.body["max_tokens"].as_u64().unwrap();
    assert!(!server.seen().is_empty() && server.seen().iter().all(fits));
}

#[test]
fn a_cache_of_format_1_is_replayed_with_no_request() {
    let (project, server) = (Project::new(), Server::new(|_| Answer::new(401, "")));
    // The schema is not in English, so no templates are derived, and the prompt has only those of the pack.
    project.write("kiosk.yaml", ["language: fr\n", include_str!("../../fixtures/format-1/cache/kiosk.yaml")].concat());
    project.write("pack/kiosk.yaml", include_str!("../../fixtures/format-1/cache/pack.yaml"));
    project.write("cache.sqlite", include_bytes!("../../fixtures/format-1/cache/cache.sqlite"));
    // A stored reply answers only an identical request, so the prompt is the one of that version.
    project.write("old/pack-grow.txt", include_str!("../../fixtures/format-1/prompts/pack-grow.txt"));
    project.write("old/words.yaml", include_str!("../../fixtures/format-1/prompts/words.yaml"));
    let line = "pack grow --schema kiosk.yaml --pack pack --lang en -n 1 --attempts 1 --no-read-back --prompts old --cache cache.sqlite -o grown";
    let (ok, said) = outcome(&mut command(&project, &server.url, line));
    assert!(ok && server.seen().is_empty() && project.read("grown/kiosk.yaml").contains(FILLER), "{said}");
}
