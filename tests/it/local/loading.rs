//! Each way in which a model is stored, and each way in which that goes wrong.

use candle_core::DType;
use candle_core::quantized::GgmlDType;
use serde_json::{Value, json};

use super::tiny::{KINDS, Tiny};
use super::{assert_close, open, project, weigh};
use crate::support::{Project, assert_has};

#[test]
fn all_formats_give_the_same_likelihoods() {
    for kind in KINDS {
        let (project, tiny) = (project(kind), Tiny::new(kind, 1));
        tiny.save(&project, "sharded", DType::F32, 3);
        tiny.save(&project, "half", DType::F16, 1);
        tiny.save_gguf(&project, &["one/tiny.gguf"], GgmlDType::BF16);
        tiny.save_gguf(&project, &["parts/a-00001-of-00002.gguf", "parts/a-00002-of-00002.gguf"], GgmlDType::F16);
        tiny.save_gguf(&project, &["small.gguf"], GgmlDType::Q8_0);
        tiny.save_gguf(&project, &["offset.gguf"], GgmlDType::Q5_1);
        let odds = |path: &str| weigh(&open(&project, path), "Be brief.", "Où est la gare 12 ?", &["là", "Not here."]);
        let expected = odds("tiny");
        for path in ["sharded", "half", "one", "parts", "tiny/model.safetensors"] {
            assert_close(&odds(path), &expected, 1e-3, &format!("{kind} in {path}"));
        }
        assert_close(&odds("small.gguf"), &expected, 0.3, kind);
        // An option weighs the same alone as in a batch, with weights of five bits too.
        let alone = weigh(&open(&project, "offset.gguf"), "Be brief.", "Où est la gare 12 ?", &["Not here."]);
        assert_close(&alone, &odds("offset.gguf")[1..], 0.05, kind);
    }
}

/// What `generate` says of the model `name`. It may not reach Hugging Face.
fn refusal(project: &Project, name: &str) -> String {
    let mut command = project.command(&format!("generate -n 1 --model local:{name}"));
    command
        .env("HF_HUB_CACHE", project.path("hub"))
        .env("HF_HUB_OFFLINE", "1")
        .env("HF_ENDPOINT", "http://127.0.0.1:1");
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(!project.path("out/dialogues.jsonl").exists());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_model_that_cannot_run_is_a_clear_error() {
    let settings = [
        ("model_type", json!("mamba"), "`mamba` is not supported; use a Llama, SmolLM3, Qwen3 or Gemma 3"),
        ("rope_scaling", json!({"type": "yarn"}), "`yarn` is not supported"),
        ("quantization_config", json!({}), "quantized safetensors are not supported"),
        ("hidden_act", json!("relu"), "hidden_act = \"relu\" is not supported"),
        ("hidden_size", json!(64), "has the shape [288, 32], and should have [288, 64]"),
        ("num_attention_heads", json!(0), "damaged (num_attention_heads is 0)"),
        ("num_hidden_layers", json!(3), "model.layers.2.input_layernorm.weight is missing"),
        ("tie_word_embeddings", json!(false), "lm_head.weight is missing"),
    ];
    for (key, value, message) in settings {
        let project = project("qwen3");
        let mut config: Value = serde_json::from_str(&project.read("tiny/config.json")).unwrap();
        config[key] = value;
        project.write("tiny/config.json", config.to_string());
        assert_has(&refusal(&project, "tiny"), &["tiny", message]);
    }
    let files = [
        ("model.safetensors", "version https://git-lfs.github.com/spec/v1", "damaged"),
        ("config.json", "{", "config.json"),
        ("tokenizer.json", "{}", "its tokenizer"),
        ("tokenizer_config.json", "{}", "no chat template; use the instruction-tuned"),
        ("chat_template.jinja", "{{ raise_exception('Not so.') }}", "Not so."),
    ];
    for (file, text, message) in files {
        let project = project("llama");
        project.write(&format!("tiny/{file}"), text);
        assert_has(&refusal(&project, "tiny"), &[message]);
    }
}

#[test]
fn missing_and_partial_files_are_named() {
    let (project, tiny) = (Project::with(&[("empty/notes.txt", "")]), Tiny::new("llama", 1));
    tiny.save(&project, "sharded", DType::BF16, 2);
    std::fs::remove_file(project.path("sharded/model-1.safetensors")).unwrap();
    ["both/a.gguf", "both/b.gguf"].into_iter().for_each(|file| tiny.save_gguf(&project, &[file], GgmlDType::Q8_0));
    let bytes = std::fs::read(project.path("both/a.gguf")).unwrap();
    project.write("head.gguf", &bytes[..200]);
    project.write("most.gguf", &bytes[..bytes.len() - 500]);
    let cases = [
        ("sharded", "no file model-1.safetensors"),
        ("both", "one of: a.gguf, b.gguf"),
        ("head.gguf", "no whole GGUF file"),
        ("most.gguf", "damaged"),
        ("empty", "neither config.json with safetensors, nor a .gguf file"),
        ("./nowhere", "there is no model at `./nowhere`"),
        ("some/model", "not in the Hugging Face cache; unset HF_HUB_OFFLINE"),
    ];
    cases.into_iter().for_each(|(name, message)| assert_has(&refusal(&project, name), &[message]));
}

#[test]
fn a_name_is_found_in_the_cache_of_hugging_face() {
    let (project, commit) = (Project::new(), "a".repeat(40));
    project.write("hub/models--some--model/refs/main", &commit);
    let mut tiny = Tiny::new("qwen3", 1);
    tiny.config["max_position_embeddings"] = json!(8);
    tiny.save(&project, &format!("hub/models--some--model/snapshots/{commit}"), DType::BF16, 2);
    assert_has(&refusal(&project, "some/model"), &["The model runs on", "too long (give the model a longer context"]);
}

#[test]
fn a_template_may_refuse_a_system_message_or_open_a_thought() {
    let project = project("llama");
    let template =
        "{% if messages[0].role == 'system' %}{{ raise_exception('No.') }}{% endif %}{{ messages[0].content }}<think>";
    project.write("tiny/chat_template.jinja", template);
    let model = open(&project, "tiny");
    weigh(&model, "A.", "B.", &["C."]);
    assert_eq!(model.spent().now.input_tokens, "A.\n\nB.<think>\n</think>\n\n".len() as u64);
}

#[test]
fn a_template_may_ask_for_the_date_and_mark_the_generated_text() {
    let project = project("smollm3");
    let odds = |template: &str| {
        project.write("tiny/chat_template.jinja", template);
        weigh(&open(&project, "tiny"), "A.", "B.", &["C."])
    };
    let marked =
        "{{ strftime_now('%d %B %Y') }} {%- generation %}\n{{ messages[1].content }}\n  {% endgeneration -%} !";
    assert_eq!(odds(marked), odds("26 July 2024B.\n!"));
}
