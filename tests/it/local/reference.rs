//! Our cached, shared and batched paths against a plain forward pass of candle's own models.

use candle_core::{DType, Device, Tensor};
use candle_nn::VarBuilder;
use candle_transformers::models::smol::smollm3;
use candle_transformers::models::{gemma3, llama, qwen3};
use dialogen::model::{Candidate, LineShape, ReplyShape, Request};
use serde_json::{from_value, json};

use super::tiny::{KINDS, STOPS, Tiny, prompt};
use super::{assert_close, open, request, weigh};
use crate::support::Project;

/// The probabilities of the token after `tokens`, from a new model with nothing in its cache.
fn plain(tiny: &Tiny, tokens: &[u32]) -> candle_core::Result<Vec<f32>> {
    let (weights, mut config) =
        (VarBuilder::from_tensors(tiny.tensors(), DType::F32, &Device::Cpu), tiny.config.clone());
    config["max_position_embeddings"] = json!(tokens.len());
    let tokens = Tensor::new(tokens, &Device::Cpu)?.unsqueeze(0)?;
    let logits = match tiny.config["model_type"].as_str().unwrap() {
        "llama" => {
            let config = from_value::<llama::LlamaConfig>(config).unwrap().into_config(false);
            let cache = &mut llama::Cache::new(false, DType::F32, &config, &Device::Cpu)?;
            llama::Llama::load(weights, &config)?.forward(&tokens, 0, cache)?
        }
        "smollm3" => smollm3::ModelForCausalLM::new(&from_value(config).unwrap(), weights)?.forward(&tokens, 0)?,
        "qwen3" => qwen3::ModelForCausalLM::new(&from_value(config).unwrap(), weights)?.forward(&tokens, 0)?,
        _ => {
            // candle's window is one token wider than that of transformers, which we follow.
            config["sliding_window"] = json!(config["sliding_window"].as_u64().unwrap() - 1);
            gemma3::Model::new(false, &from_value(config).unwrap(), weights)?.forward(&tokens, 0)?
        }
    };
    candle_nn::ops::softmax_last_dim(&logits.flatten_all()?)?.to_vec1()
}

fn likelihood(tiny: &Tiny, mut tokens: Vec<u32>, text: &str, stops: bool) -> f32 {
    let mut sum = 0.0;
    for byte in text.bytes() {
        sum += plain(tiny, &tokens).unwrap()[usize::from(byte)].ln();
        tokens.push(byte.into());
    }
    let last = plain(tiny, &tokens).unwrap();
    sum + if stops { STOPS.iter().map(|&stop| last[stop]).sum::<f32>().ln() } else { 0.0 }
}

#[test]
fn each_architecture_agrees_with_a_plain_forward_pass() {
    for kind in KINDS {
        let (project, mut tiny) = (Project::new(), Tiny::new(kind, 2));
        match kind {
            "llama" => {
                tiny.config["rope_scaling"] = json!({
                    "rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0,
                    "original_max_position_embeddings": 64,
                });
            }
            "gemma3_text" => tiny.config["sliding_window_pattern"] = json!(2),
            "smollm3" => tiny.config["no_rope_layers"] = json!([1, 0, 1, 0]),
            _ => {}
        }
        tiny.save(&project, "tiny", DType::BF16, 1);
        let (model, system) = (open(&project, "tiny"), "Longer than a block. ".repeat(5) + "Yes.");
        // The second prompt starts from the blocks of the first. Options of unlike length share a batch.
        for user in ["One?", "And another?"] {
            let options = ["no", "not so", "é"];
            let expected = options.map(|option| likelihood(&tiny, prompt(&system, user), option, true));
            assert_close(&weigh(&model, &system, user, &options), &expected, 1e-3, kind);
        }
        // Candidates grow side by side, a step at a time.
        let mut write = request(&system, "Go on.", ReplyShape::Lines(vec![LineShape::default()]));
        write.max_tokens = 6;
        let drawn = (0..40).flat_map(|seed| model.ask(&Request { seed, ..write.clone() }).unwrap().candidates);
        let is_whole = |one: &Candidate| one.cut && one.text.len() == 6 && !one.text.contains('\u{fffd}');
        let candidates: Vec<Candidate> = drawn.filter(is_whole).take(4).collect();
        assert_eq!(candidates.len(), 4);
        for candidate in candidates {
            let expected = likelihood(&tiny, prompt(&system, "Go on."), &candidate.text, false);
            assert_close(&[candidate.likelihood.unwrap()], &[expected], 1e-3, kind);
        }
    }
}
