//! The commands, with a model that writes nonsense and cannot read.

use std::collections::BTreeSet;

use candle_core::DType;
use dialogen::generate::{Method, MethodSettings, ModelGenerator};
use dialogen::model::*;
use dialogen::{Generator, Settings};
use serde_json::Value;

use super::project;
use super::tiny::Tiny;
use crate::support::{Project, assert_has, parse, turns};

/// The bundled prompts are long, and these tests are not optimised.
fn shorten_prompts(project: &Project) {
    for name in ["rewrite-turn", "user-turn", "read-one", "read-odds", "pack-grow", "pack-translate"] {
        project.write(&format!("short/{name}.txt"), "--- user\n{{ text if text is defined else 'Go.' }}");
    }
}

fn run(project: &Project, line: &str, threads: &str) -> (String, String) {
    let line = format!("{line} --model local:tiny --prompts short --service bank --attempts 1 --min-accepted 0");
    let output = project.command(&line).env("RAYON_NUM_THREADS", threads).output().unwrap();
    let [out, said] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{said}");
    (out, said)
}

#[test]
fn no_nonsense_gets_through_either_method() {
    let project = project("qwen3");
    shorten_prompts(&project);
    let words = |records: &str| -> BTreeSet<String> {
        let all = turns(&parse(records)).map(|turn| turn.utterance.to_lowercase() + " ").collect::<String>();
        all.split(|c: char| !c.is_alphabetic()).map(String::from).collect()
    };
    let known = words(&project.ok("generate --service bank -n 3000 -o -"));
    for method in ["paraphrase", "dialogic"] {
        run(&project, &format!("generate -n 1 --method {method} -o {method}.jsonl"), "2");
        project.ok(&format!("validate {method}.jsonl"));
        let written = words(&project.read(&format!("{method}.jsonl")));
        assert!(written.is_subset(&known), "{:?}", written.difference(&known));
        let review =
            serde_json::from_str::<Value>(&project.read(&format!("{method}.run.json"))).unwrap()["model"].take();
        assert!(
            review["usage"]["output_tokens"].as_u64() > Some(0) && review["rejections"]["value_lost"].is_null(),
            "{review}"
        );
    }
}

#[test]
fn a_seed_gives_the_same_replies_and_a_run_resumes_until_the_weights_change() {
    let project = project("llama");
    shorten_prompts(&project);
    let replies = |cache: &str| {
        let cache = rusqlite::Connection::open(project.path(cache)).unwrap();
        let mut query = cache.prepare("SELECT reply FROM replies").unwrap();
        query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect::<BTreeSet<String>>()
    };
    let first = run(&project, "generate -n 2 -o - --cache a", "1").0;
    assert_eq!(run(&project, "generate -n 2 -o - --cache b", "3").0, first);
    assert!(replies("a").len() > 10 && replies("a") == replies("b"));
    assert_has(&run(&project, "generate -n 2 -o - --cache a", "2").1, &["Sent 0 requests"]);
    Tiny::new("llama", 2).save(&project, "tiny", DType::BF16, 1);
    assert!(!run(&project, "generate -n 1 -o - --cache a", "2").1.contains("Sent 0 requests"));
}

#[test]
fn the_pack_commands_take_a_local_model() {
    let project = project("gemma3_text");
    shorten_prompts(&project);
    for command in ["grow -n 1", "translate --lang eo"] {
        let options = "--model local:tiny --prompts short --service bank --attempts 1 --max-requests 3 -o made";
        assert_has(&project.fails(&format!("pack {command} {options}")), &["The model runs on", "Sent 3 requests"]);
    }
}

/// Writes a wrong candidate and then a right one. It passes the test of reading, but only its likelihoods
/// tell the two apart.
struct Weigher;

impl Model for Weigher {
    fn complete(&self, request: &Request) -> Result<Reply, RequestFailure> {
        let asked = &request.messages.last().unwrap().content;
        let weighed = |text: String, likelihood: f32| Candidate { text, cut: false, likelihood: Some(likelihood) };
        let candidates = match &request.shape {
            ReplyShape::Lines(lines) => {
                ["oops", "well"].map(|word| weighed(format!("{word} {}", lines[0].like), 0.0)).into()
            }
            ReplyShape::Choice(options) if options[0].starts_with("The ") => {
                // The contrary is the likelier for any line, and gains only on the wrong one.
                let odds = |option: &str| match option.ends_with("and says something else.") {
                    true if asked.starts_with("oops") => -1.0,
                    true => -5.0,
                    false => -9.0,
                };
                options.iter().map(|option| weighed(option.to_string(), odds(option))).collect()
            }
            ReplyShape::Choice(options) if options[0] == "yes" => {
                vec![weighed(if asked.contains("refund") { "no" } else { "yes" }.into(), 0.0)]
            }
            _ => vec![weighed("either".into(), 0.0)],
        };
        Ok(Reply { candidates, ..Reply::default() })
    }

    fn local_info(&self) -> Option<LocalModelInfo> {
        Some(LocalModelInfo { device: String::new(), concurrency: 1, fingerprint: String::new() })
    }
}

#[test]
fn the_best_candidate_on_which_no_contrary_gains_is_kept() {
    let (project, mut recipe) = (Project::new(), MethodSettings::new(Method::Paraphrase));
    (recipe.ask_settings.one_at_a_time, recipe.ask_settings.min_accepted) = (true, 0.0);
    let model = ModelClient::with_model(Box::new(Weigher), &super::access(&project, "weigher"), "").unwrap();
    let (generator, prompts) = (Generator::new(&Settings::default()).unwrap(), Prompts::load(None).unwrap());
    let mut made = Vec::new();
    let keep = |dialogues: &[_]| {
        made.extend_from_slice(dialogues);
        Ok(())
    };
    ModelGenerator::new(&generator, &recipe, &prompts).unwrap().run(&model, 0..3, keep).unwrap();
    let changed: Vec<_> = turns(&made).filter(|turn| turn.source.as_deref() == Some("paraphrase")).collect();
    assert!(changed.len() > 5 && changed.iter().all(|turn| turn.utterance.starts_with("well ")), "{changed:?}");
}
