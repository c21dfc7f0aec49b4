//! Models of each architecture with tiny random weights, in each of the formats.

use std::collections::HashMap;

use candle_core::quantized::gguf_file::{self, Value as Header};
use candle_core::quantized::{GgmlDType, QTensor};
use candle_core::{DType, Device, Tensor};
use rand::RngExt;
use serde_json::{Value, json};

use crate::support::Project;

pub const KINDS: [&str; 4] = ["llama", "smollm3", "qwen3", "gemma3_text"];
/// A token for each byte, and then these.
const CONTROLS: [&str; 3] = ["<|turn|>", "<|done|>", "<|end|>"];
/// `<|done|>`, which only the template names, and `<|end|>`.
pub const STOPS: [usize; 2] = [257, 258];
const TOKENS: usize = 288;
const TEMPLATE: &str = "{% for message in messages %}\n<|turn|>{{ message.role }}:{{ message.content.strip() }}<|done|>{% endfor %}\n    {% if add_generation_prompt %}<|turn|>assistant:{% endif %}";

pub struct Tiny {
    pub config: Value,
    /// By their names in transformers, and in GGUF. They are exact in bfloat16.
    weights: Vec<(String, String, Tensor)>,
}

/// The tokens that the template makes of a system's and a user's message.
pub fn prompt(system: &str, user: &str) -> Vec<u32> {
    let turn = |text: String| [256].into_iter().chain(text.into_bytes().into_iter().map(u32::from));
    turn(format!("system:{system}"))
        .chain([257])
        .chain(turn(format!("user:{user}")))
        .chain([257])
        .chain(turn("assistant:".into()))
        .collect()
}

/// The pieces of a byte-level tokenizer, or of a SentencePiece one.
fn pieces(byte_level: bool) -> Vec<String> {
    let mut others = '\u{100}'..;
    let piece = |byte: u8| match byte {
        b' ' if !byte_level => "▁".into(),
        b'!'..=b'~' => char::from(byte).into(),
        _ if !byte_level => format!("<0x{byte:02X}>"),
        0xa1..=0xac | 0xae.. => char::from(byte).into(),
        _ => others.next().unwrap().into(),
    };
    (0..=u8::MAX).map(piece).chain(CONTROLS.map(String::from)).collect()
}

fn is_llama_like(kind: &str) -> bool {
    ["llama", "smollm3"].contains(&kind)
}

impl Tiny {
    pub fn new(kind: &str, seed: u64) -> Self {
        let (gemma, has_head_norms) = (kind == "gemma3_text", !is_llama_like(kind));
        // The fourth layer of SmolLM3 has no rotary embedding.
        let (head, layers) = (if has_head_norms { 16 } else { 8 }, if kind == "smollm3" { 4 } else { 2 });
        // candle's Gemma 3 fails with more than one head of keys.
        let shared = if gemma { 1 } else { 2 };
        let mut config = json!({
            "model_type": kind, "vocab_size": TOKENS, "hidden_size": 32, "intermediate_size": 64, "head_dim": head,
            "num_hidden_layers": layers, "num_attention_heads": 4, "num_key_value_heads": shared, "rms_norm_eps": 1e-5,
            "max_position_embeddings": 16384, "rope_theta": 500.0, "tie_word_embeddings": kind != "llama", "eos_token_id": 258,
            "attention_bias": false, "hidden_act": "silu", "use_sliding_window": false, "max_window_layers": layers,
        });
        let own = json!({
            "hidden_activation": "gelu_pytorch_tanh", "rope_local_base_freq": 10000.0, "query_pre_attn_scalar": head,
            "sliding_window": 9, "sliding_window_pattern": 6,
        });
        config.as_object_mut().unwrap().extend(own.as_object().cloned().filter(|_| gemma).unwrap_or_default());
        if kind == "smollm3" {
            config["no_rope_layers"] = json!([1, 1, 1, 0]);
        }
        let mut shapes = vec![
            ("model.embed_tokens".into(), "token_embd".into(), vec![TOKENS, 32]),
            ("model.norm".into(), "output_norm".into(), vec![32]),
        ];
        shapes.extend((kind == "llama").then(|| ("lm_head".into(), "output".into(), vec![TOKENS, 32])));
        let parts = [
            (true, "input_layernorm", "attn_norm", vec![32]),
            (true, "self_attn.q_proj", "attn_q", vec![4 * head, 32]),
            (true, "self_attn.k_proj", "attn_k", vec![shared * head, 32]),
            (true, "self_attn.v_proj", "attn_v", vec![shared * head, 32]),
            (true, "self_attn.o_proj", "attn_output", vec![32, 4 * head]),
            (has_head_norms, "self_attn.q_norm", "attn_q_norm", vec![head]),
            (has_head_norms, "self_attn.k_norm", "attn_k_norm", vec![head]),
            (true, "post_attention_layernorm", if gemma { "post_attention_norm" } else { "ffn_norm" }, vec![32]),
            (gemma, "pre_feedforward_layernorm", "ffn_norm", vec![32]),
            (gemma, "post_feedforward_layernorm", "post_ffw_norm", vec![32]),
            (true, "mlp.gate_proj", "ffn_gate", vec![64, 32]),
            (true, "mlp.up_proj", "ffn_up", vec![64, 32]),
            (true, "mlp.down_proj", "ffn_down", vec![32, 64]),
        ];
        for (at, (_, name, short, shape)) in
            (0..layers).flat_map(|at| parts.iter().filter(|part| part.0).map(move |part| (at, part)))
        {
            shapes.push((format!("model.layers.{at}.{name}"), format!("blk.{at}.{short}"), shape.clone()));
        }
        let rng = &mut dialogen::random::stream(&[seed]);
        let draw = |(name, short, shape): (String, String, Vec<usize>)| {
            let middle = f32::from(u8::from(shape.len() == 1 && !gemma));
            let numbers =
                (0..shape.iter().product::<usize>()).map(|_| middle + rng.random_range(-48..=48) as f32 / 128.0);
            let tensor = Tensor::from_iter(numbers, &Device::Cpu).unwrap().reshape(shape).unwrap();
            (format!("{name}.weight"), format!("{short}.weight"), tensor)
        };
        Self { config, weights: shapes.into_iter().map(draw).collect() }
    }

    fn is_gemma(&self) -> bool {
        self.config["model_type"] == "gemma3_text"
    }

    pub fn tensors(&self) -> HashMap<String, Tensor> {
        self.weights.iter().map(|(name, _, tensor)| (name.clone(), tensor.clone())).collect()
    }

    /// Writes a folder as transformers does.
    pub fn save(&self, project: &Project, folder: &str, dtype: DType, shards: usize) {
        let write = |name: &str, json: Value| project.write(&format!("{folder}/{name}"), json.to_string());
        let control = |(id, text): (usize, &str)| json!({"id": id, "content": text, "special": true, "single_word": false, "lstrip": false, "rstrip": false, "normalized": false});
        let vocab: serde_json::Map<_, _> = pieces(!self.is_gemma()).into_iter().zip((0..).map(Value::from)).collect();
        let mut tokenizer = json!({
            "added_tokens": (256..).zip(CONTROLS).map(control).collect::<Value>(),
            "model": {"type": "BPE", "vocab": vocab, "merges": [], "byte_fallback": self.is_gemma()},
        });
        if self.is_gemma() {
            tokenizer["normalizer"] = json!({"type": "Replace", "pattern": {"String": " "}, "content": "▁"});
        } else {
            let step =
                json!({"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": false, "use_regex": true});
            (tokenizer["pre_tokenizer"], tokenizer["decoder"]) = (step.clone(), step);
        }
        write("tokenizer.json", tokenizer);
        write("config.json", self.config.clone());
        write("tokenizer_config.json", json!({"chat_template": TEMPLATE, "eos_token": {"content": CONTROLS[2]}}));
        let mut index = json!({"weight_map": {}});
        for (at, part) in self.weights.chunks(self.weights.len().div_ceil(shards)).enumerate() {
            let file = if shards == 1 { "model.safetensors".into() } else { format!("model-{at}.safetensors") };
            let tensors: HashMap<_, _> =
                part.iter().map(|(name, _, tensor)| (name.clone(), tensor.to_dtype(dtype).unwrap())).collect();
            tensors.keys().for_each(|name| index["weight_map"][name] = json!(file));
            candle_core::safetensors::save(&tensors, project.path(&format!("{folder}/{file}"))).unwrap();
        }
        (shards > 1).then(|| write("model.safetensors.index.json", index));
    }

    fn header(&self) -> Vec<(String, Header)> {
        let kind = self.config["model_type"].as_str().unwrap().trim_end_matches("_text");
        let numbers = [
            ("block_count", "num_hidden_layers"),
            ("context_length", "max_position_embeddings"),
            ("embedding_length", "hidden_size"),
            ("feed_forward_length", "intermediate_size"),
            ("attention.head_count", "num_attention_heads"),
            ("attention.head_count_kv", "num_key_value_heads"),
            ("attention.key_length", "head_dim"),
            ("attention.sliding_window", "sliding_window"),
            ("attention.layer_norm_rms_epsilon", "rms_norm_eps"),
            ("rope.freq_base", "rope_theta"),
        ];
        let number = |(key, name): (&str, &str)| {
            let float = Header::F32(self.config[name].as_f64()? as f32);
            Some((format!("{kind}.{key}"), self.config[name].as_u64().map_or(float, |whole| Header::U32(whole as u32))))
        };
        let (text, pieces) = (|text: &str| Header::String(text.into()), pieces(!self.is_gemma()));
        let kinds = (0..pieces.len()).map(|id| Header::I32(if id < 256 { 1 } else { 3 }));
        let rest = [
            ("general.architecture", text(kind)),
            ("tokenizer.chat_template", text(TEMPLATE)),
            ("tokenizer.ggml.model", text(if self.is_gemma() { "llama" } else { "gpt2" })),
            (
                "tokenizer.ggml.pre",
                text(match kind {
                    "llama" => "llama-bpe",
                    "smollm3" => "smaug-bpe",
                    _ => "qwen2",
                }),
            ),
            ("tokenizer.ggml.tokens", Header::Array(pieces.iter().map(|piece| text(piece)).collect())),
            ("tokenizer.ggml.token_type", Header::Array(kinds.collect())),
            ("tokenizer.ggml.add_space_prefix", Header::Bool(false)),
            ("tokenizer.ggml.eos_token_id", Header::U32(258)),
        ];
        numbers.into_iter().filter_map(number).chain(rest.map(|(key, value)| (key.into(), value))).collect()
    }

    /// Writes one file as llama.cpp does, or several parts of it.
    pub fn save_gguf(&self, project: &Project, files: &[&str], dtype: GgmlDType) {
        let stored = |(_, name, tensor): &(String, String, Tensor)| {
            let paired = is_llama_like(self.config["model_type"].as_str().unwrap())
                && (name.contains("attn_q") || name.contains("attn_k"));
            let tensor = match tensor.rank() {
                1 if self.is_gemma() => (tensor + 1.0)?,
                2 if paired => tensor.reshape(((), 2, 4, 32))?.transpose(1, 2)?.reshape(tensor.shape())?,
                _ => tensor.clone(),
            };
            QTensor::quantize(&tensor, if tensor.rank() == 1 { GgmlDType::F32 } else { dtype })
        };
        let header = self.header();
        let header: Vec<_> = header.iter().map(|(key, value)| (key.as_str(), value)).collect();
        for (file, part) in files.iter().zip(self.weights.chunks(self.weights.len().div_ceil(files.len()))) {
            let (tensors, mut bytes) =
                (part.iter().map(|weight| stored(weight).unwrap()).collect::<Vec<_>>(), Default::default());
            let named: Vec<_> = part.iter().map(|(_, name, _)| name.as_str()).zip(&tensors).collect();
            gguf_file::write::<std::io::Cursor<Vec<u8>>>(&mut bytes, &header, &named).unwrap();
            project.write(file, bytes.into_inner());
        }
    }
}
