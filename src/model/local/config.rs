//! The shape of a network, from config.json or from the header of a GGUF file.

use std::f64::consts::TAU;

use serde_json::{Value, json};

use super::errors::damaged;
use super::weights::Gguf;
use crate::{Error, Result};

/// No real model comes near this in any dimension.
const MAX_SIZE: u64 = 1 << 24;
const MAX_LAYERS: usize = 1000;
const MAX_HEAD_SIZE: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Family {
    Llama,
    /// Llama, with no rotary embedding in some layers.
    SmolLm3,
    Qwen3,
    Gemma3,
}

pub(super) struct Config {
    pub family: Family,
    pub width: usize,
    pub inner: usize,
    pub heads: usize,
    pub kv_heads: usize,
    pub head_size: usize,
    pub context: usize,
    pub epsilon: f32,
    /// What queries are multiplied by.
    pub scale: f64,
    /// Whether the embeddings serve as the output layer, where the file has none.
    pub tied: bool,
    /// For each layer, whether it attends only to the last `window` tokens.
    pub slides: Vec<bool>,
    pub window: usize,
    /// For each layer, whether it has the rotary embedding.
    pub rotates: Vec<bool>,
    /// The rotary frequencies of the global layers, and of the sliding-window layers.
    pub frequencies: [Vec<f64>; 2],
}

fn unsupported(what: impl std::fmt::Display) -> Error {
    Error::new(format!(
        "{what} is not supported; use a Llama, SmolLM3, Qwen3 or Gemma 3 model, or serve this one and use --model openai:NAME"
    ))
}

fn family(name: &str) -> Result<Family> {
    match name {
        "llama" | "mistral" => Ok(Family::Llama),
        "smollm3" => Ok(Family::SmolLm3),
        "qwen3" => Ok(Family::Qwen3),
        "gemma3" | "gemma3_text" => Ok(Family::Gemma3),
        "" => Err(unsupported("a model that does not name its architecture")),
        other => Err(unsupported(format_args!("the architecture `{other}`"))),
    }
}

/// The defaults that transformers uses for keys that config.json omits.
fn defaults(family: Family) -> Value {
    match family {
        Family::Llama => json!({"max_position_embeddings": 2048, "rms_norm_eps": 1e-6, "rope_theta": 1e4}),
        Family::SmolLm3 => json!({
            "max_position_embeddings": 32768, "rms_norm_eps": 1e-6, "rope_theta": 2e6, "num_key_value_heads": 4,
            "no_rope_layer_interval": 4, "tie_word_embeddings": true,
        }),
        Family::Qwen3 => {
            json!({"max_position_embeddings": 32768, "rms_norm_eps": 1e-6, "rope_theta": 1e4, "head_dim": 128})
        }
        Family::Gemma3 => json!({
            "max_position_embeddings": 131_072, "rms_norm_eps": 1e-6, "rope_theta": 1e6, "rope_local_base_freq": 1e4,
            "num_attention_heads": 8, "num_key_value_heads": 4, "head_dim": 256, "query_pre_attn_scalar": 256,
            "sliding_window": 4096, "sliding_window_pattern": 6, "tie_word_embeddings": true,
        }),
    }
}

fn frequencies(rope: &Value, base: &Value, head_size: usize) -> Result<Vec<f64>> {
    let base = rope["rope_theta"].as_f64().or(base.as_f64()).unwrap_or(1e4);
    let number = |key: &str| rope[key].as_f64().unwrap_or(1.0);
    let plain = (0..head_size / 2).map(|pair| base.powf(-2.0 * pair as f64 / head_size as f64));
    match rope["rope_type"].as_str().or(rope["type"].as_str()).unwrap_or("default") {
        "default" | "none" => Ok(plain.collect()),
        "linear" => Ok(plain.map(|frequency| frequency / number("factor")).collect()),
        "llama3" => {
            let (low, high) = (number("low_freq_factor"), number("high_freq_factor"));
            let stretch = |frequency: f64| {
                let turns = number("original_max_position_embeddings") * frequency / TAU;
                let kept = ((turns - low) / (high - low)).clamp(0.0, 1.0);
                frequency * (kept + (1.0 - kept) / number("factor"))
            };
            Ok(plain.map(stretch).collect())
        }
        other => Err(unsupported(format_args!("the rotary scaling `{other}`"))),
    }
}

impl Config {
    pub fn of_json(whole: &Value) -> Result<Self> {
        let kind = whole["model_type"].as_str().unwrap_or_default();
        let (family, own) = (family(kind)?, whole.get("text_config").unwrap_or(whole));
        if !whole["quantization_config"].is_null() {
            return Err(Error::new(
                "quantized safetensors are not supported; use the plain model, or a GGUF file of it",
            ));
        }
        let defaults = defaults(family);
        let get = |key: &str| own.get(key).filter(|value| !value.is_null()).unwrap_or(&defaults[key]);
        let size = |key: &str, otherwise: Option<usize>| match get(key).as_u64() {
            Some(size @ 1..=MAX_SIZE) => Ok(size as usize),
            _ => otherwise.filter(|_| get(key).is_null()).ok_or_else(|| damaged(format_args!("{key} is {}", get(key)))),
        };
        let (activation, usual) =
            if family == Family::Gemma3 { ("hidden_activation", "gelu_pytorch_tanh") } else { ("hidden_act", "silu") };
        let extras =
            ["attn_logit_softcapping", "final_logit_softcapping", "use_sliding_window", "use_bidirectional_attention"];
        let odd = extras.into_iter().find(|key| !get(key).is_null() && *get(key) != false);
        if let Some(key) = odd.or(get(activation).as_str().filter(|name| *name != usual).map(|_| activation)) {
            return Err(unsupported(format_args!("{key} = {}", get(key))));
        }
        let (width, heads) = (size("hidden_size", None)?, size("num_attention_heads", None)?);
        let (kv_heads, head_size) = (size("num_key_value_heads", Some(heads))?, size("head_dim", Some(width / heads))?);
        let layers = size("num_hidden_layers", None)?;
        if heads % kv_heads != 0
            || head_size % 2 != 0
            || !(2..=MAX_HEAD_SIZE).contains(&head_size)
            || layers > MAX_LAYERS
        {
            return Err(damaged("its numbers of heads and layers make no sense"));
        }
        let period = size("sliding_window_pattern", Some(usize::MAX))?;
        let slides = |layer: usize| match get("layer_types")[layer].as_str() {
            Some(kind) => kind == "sliding_attention",
            None if family == Family::Gemma3 => !(layer + 1).is_multiple_of(period),
            None => kind == "mistral",
        };
        let interval = size("no_rope_layer_interval", Some(usize::MAX))?;
        // Despite its name, the list has 1 for a layer that has the rotary embedding.
        let rotates = |layer: usize| match get("no_rope_layers")[layer].as_u64() {
            Some(flag) => flag != 0,
            None => !(layer + 1).is_multiple_of(interval),
        };
        let rope = own.get("rope_parameters").filter(|rope| !rope.is_null()).unwrap_or(get("rope_scaling"));
        let far = frequencies(rope.get("full_attention").unwrap_or(rope), get("rope_theta"), head_size)?;
        let near = match family {
            Family::Gemma3 => frequencies(&rope["sliding_attention"], get("rope_local_base_freq"), head_size)?,
            _ => far.clone(),
        };
        Ok(Self {
            family,
            width,
            inner: size("intermediate_size", None)?,
            heads,
            kv_heads,
            head_size,
            context: size("max_position_embeddings", None)?,
            epsilon: get("rms_norm_eps").as_f64().unwrap_or_default() as f32,
            scale: get("query_pre_attn_scalar").as_f64().unwrap_or(head_size as f64).powf(-0.5),
            tied: *get("tie_word_embeddings") == true,
            slides: (0..layers).map(slides).collect(),
            rotates: (0..layers).map(rotates).collect(),
            window: size("sliding_window", Some(usize::MAX))?,
            frequencies: [far, near],
        })
    }

    pub fn of_gguf(gguf: &Gguf) -> Result<Self> {
        let kind = gguf.text("general.architecture").unwrap_or_default();
        let get = |key: &str| gguf.json(&format!("{kind}.{key}"));
        if get("expert_count").as_u64().is_some_and(|experts| experts > 0) {
            return Err(unsupported("a mixture of experts"));
        }
        let (width, heads) = (get("embedding_length"), get("attention.head_count"));
        let share = json!(width.as_u64().zip(heads.as_u64()).and_then(|(width, heads)| width.checked_div(heads)));
        let head_size = Some(get("attention.key_length")).filter(Value::is_u64).unwrap_or(share.clone());
        // The header does not say how queries are scaled. Only the Gemma 3 of 62 layers differs.
        let scalar = if kind == "gemma3" && get("block_count") == 62 { &share } else { &head_size };
        Self::of_json(&json!({
            "model_type": kind, "hidden_size": width, "intermediate_size": get("feed_forward_length"),
            "num_hidden_layers": get("block_count"), "max_position_embeddings": get("context_length"),
            "num_attention_heads": heads, "num_key_value_heads": get("attention.head_count_kv"),
            "head_dim": head_size, "query_pre_attn_scalar": scalar, "tie_word_embeddings": true,
            "rms_norm_eps": get("attention.layer_norm_rms_epsilon"), "sliding_window": get("attention.sliding_window"),
            "rope_theta": get("rope.freq_base"), "rope_local_base_freq": get("rope.freq_base_swa"),
            "rope_scaling": {"rope_type": get("rope.scaling.type"), "factor": get("rope.scaling.factor")},
            "final_logit_softcapping": get("final_logit_softcapping").as_f64().filter(|cap| *cap > 0.0),
        }))
    }
}
