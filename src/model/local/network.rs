//! The decoder that Llama, SmolLM3, Qwen3 and Gemma 3 share. Unlike candle's own models, it takes a position and a mask for each
//! token, so several branches of a prompt can be computed in one batch.

use candle_core::{DType, Device, Tensor};
use candle_nn::ops::rms_norm;
use candle_nn::rotary_emb::{rope, rope_i};

use super::attention::attention;
use super::config::{Config, Family};
use super::errors::damaged;
use super::fused::gate;
use super::weights::{Matrix, WeightName, Weights};
use crate::Result;

pub(super) type Computed<T = Tensor> = candle_core::Result<T>;

struct Linear(Matrix, Option<Tensor>);

struct Layer {
    before_attention: Tensor,
    query: Linear,
    key: Linear,
    value: Linear,
    /// The norms of each head's query and key.
    head_norms: Option<[Tensor; 2]>,
    output: Linear,
    before_mlp: Tensor,
    gate: Linear,
    up: Linear,
    down: Linear,
    /// The norms of the outputs of the attention and the MLP.
    after: Option<[Tensor; 2]>,
}

pub(super) struct Network {
    pub config: Config,
    pub device: Device,
    /// How many logits there are.
    pub tokens: usize,
    embeddings: Matrix,
    layers: Vec<Layer>,
    norm: Tensor,
    head: Option<Matrix>,
    /// Whether the rotary embedding pairs adjacent dimensions, as Llama and SmolLM3 do in GGUF.
    interleaved: bool,
}

/// Tokens that go through the network together.
pub(super) struct Batch<'a> {
    pub tokens: &'a [u32],
    pub positions: &'a [usize],
    /// The attention masks for the global layers and for the sliding-window layers. For each token and each position in
    /// the KV cache, a mask has 0 if the position is visible, or else minus infinity.
    pub masks: [Tensor; 2],
    /// The rows whose logits are wanted.
    pub wanted: &'a [u32],
}

/// The rotary tables and the mask of a batch, for one kind of layer.
struct View<'a> {
    cos: Tensor,
    sin: Tensor,
    mask: &'a Tensor,
}

impl Linear {
    fn of(&self, x: &Tensor) -> Computed {
        let y = self.0.times(x)?;
        self.1.as_ref().map_or(Ok(y.clone()), |bias| y.broadcast_add(bias))
    }
}

fn name(stem: &str, in_gguf: &str, part: &str) -> WeightName {
    [format!("{stem}.{part}"), format!("{in_gguf}.{part}")]
}

struct Loader<'a> {
    config: &'a Config,
    weights: &'a Weights,
    device: &'a Device,
}

impl Loader<'_> {
    fn norm(&self, name: &WeightName, size: usize) -> Result<Tensor> {
        // Gemma's safetensors store the weight minus 1, and GGUF stores the weight itself.
        let adds = self.config.family == Family::Gemma3 && matches!(self.weights, Weights::Safetensors(_));
        (self.weights.vector(name, size, self.device)? + f64::from(u8::from(adds))).map_err(damaged)
    }

    fn layer(&self, at: usize) -> Result<Layer> {
        let Config { family, width, inner, heads, kv_heads, head_size, .. } = *self.config;
        let name = |[stem, in_gguf]: [&str; 2], part| {
            name(&format!("model.layers.{at}.{stem}"), &format!("blk.{at}.{in_gguf}"), part)
        };
        let norm = |names, size| self.norm(&name(names, "weight"), size);
        let linear = |names, shape: [usize; 2]| -> Result<Linear> {
            let bias = name(names, "bias");
            let bias = self.weights.rows(&bias).map(|_| self.weights.vector(&bias, shape[0], self.device));
            Ok(Linear(self.weights.matrix(&name(names, "weight"), shape, self.device)?, bias.transpose()?))
        };
        let pair = |has: bool, [first, second]: [[&'static str; 2]; 2], size| -> Result<_> {
            Ok(if has { Some([norm(first, size)?, norm(second, size)?]) } else { None })
        };
        let gemma = family == Family::Gemma3;
        let head_norms = [["self_attn.q_norm", "attn_q_norm"], ["self_attn.k_norm", "attn_k_norm"]];
        let after =
            [["post_attention_layernorm", "post_attention_norm"], ["post_feedforward_layernorm", "post_ffw_norm"]];
        Ok(Layer {
            before_attention: norm(["input_layernorm", "attn_norm"], width)?,
            query: linear(["self_attn.q_proj", "attn_q"], [heads * head_size, width])?,
            key: linear(["self_attn.k_proj", "attn_k"], [kv_heads * head_size, width])?,
            value: linear(["self_attn.v_proj", "attn_v"], [kv_heads * head_size, width])?,
            head_norms: pair(gemma || family == Family::Qwen3, head_norms, head_size)?,
            output: linear(["self_attn.o_proj", "attn_output"], [width, heads * head_size])?,
            before_mlp: norm(
                [if gemma { "pre_feedforward_layernorm" } else { "post_attention_layernorm" }, "ffn_norm"],
                width,
            )?,
            gate: linear(["mlp.gate_proj", "ffn_gate"], [inner, width])?,
            up: linear(["mlp.up_proj", "ffn_up"], [inner, width])?,
            down: linear(["mlp.down_proj", "ffn_down"], [width, inner])?,
            after: pair(gemma, after, width)?,
        })
    }
}

impl Network {
    pub fn load(mut config: Config, weights: &Weights, device: Device) -> Result<Self> {
        // GGUF keeps Llama 3's scaling as a divisor for each frequency.
        let divisors = name("rope_freqs", "rope_freqs", "weight");
        if weights.rows(&divisors).is_some() {
            let divisors = weights.vector(&divisors, config.head_size / 2, &Device::Cpu)?;
            let divisors: Vec<f32> = divisors.to_vec1().map_err(damaged)?;
            config.frequencies[0].iter_mut().zip(divisors).for_each(|(frequency, by)| *frequency /= f64::from(by));
        }
        let loader = Loader { config: &config, weights, device: &device };
        let (embeddings, head) =
            (name("model.embed_tokens", "token_embd", "weight"), name("lm_head", "output", "weight"));
        let tokens = weights.rows(&embeddings).unwrap_or_default().max(1);
        let matrix = |name: &WeightName| weights.matrix(name, [tokens, config.width], &device);
        Ok(Self {
            embeddings: matrix(&embeddings)?,
            layers: (0..config.slides.len()).map(|at| loader.layer(at)).collect::<Result<_>>()?,
            norm: loader.norm(&name("model.norm", "output_norm", "weight"), config.width)?,
            head: (!config.tied || weights.rows(&head).is_some()).then(|| matrix(&head)).transpose()?,
            interleaved: matches!(config.family, Family::Llama | Family::SmolLm3)
                && matches!(weights, Weights::Gguf(_)),
            tokens,
            config,
            device,
        })
    }

    pub fn is_quantized(&self) -> bool {
        matches!(self.layers[0].up.0, Matrix::Quantized(_))
    }

    /// Allocates a KV cache for `tokens` tokens. Its dimensions are layer and head, token, and head size.
    pub fn kv_cache(&self, tokens: usize) -> Computed {
        Tensor::zeros(
            (self.layers.len() * 2 * self.config.kv_heads, tokens, self.config.head_size),
            DType::F32,
            &self.device,
        )
    }

    fn view<'a>(&self, batch: &'a Batch<'_>, kind: usize) -> Computed<View<'a>> {
        let table = |of: fn(f64) -> f64| {
            let row =
                |&position: &usize| self.config.frequencies[kind].iter().map(move |by| of(position as f64 * by) as f32);
            Tensor::from_iter(batch.positions.iter().flat_map(row), &self.device)?.reshape((batch.tokens.len(), ()))
        };
        Ok(View { cos: table(f64::cos)?, sin: table(f64::sin)?, mask: &batch.masks[kind] })
    }

    fn attend(&self, at: usize, x: &Tensor, view: &View<'_>, kv_cache: &Tensor) -> Computed {
        let (layer, Config { kv_heads, head_size, epsilon, scale, .. }) = (&self.layers[at], &self.config);
        let (count, seen) = view.mask.dims2()?;
        let by_head = |linear: &Linear| linear.of(x)?.reshape((count, (), *head_size))?.transpose(0, 1)?.contiguous();
        let rotated = |linear: &Linear, which: usize| {
            let y = by_head(linear)?;
            let y = layer.head_norms.as_ref().map_or(Ok(y.clone()), |norms| rms_norm(&y, &norms[which], *epsilon))?;
            if !self.config.rotates[at] {
                return Ok(y);
            }
            (if self.interleaved { rope_i } else { rope })(&y.unsqueeze(0)?, &view.cos, &view.sin)?.squeeze(0)
        };
        let remember = |new: Tensor, which: usize| {
            let all = kv_cache.narrow(0, (2 * at + which) * kv_heads, *kv_heads)?;
            all.slice_set(&new, 1, seen - count)?;
            all.narrow(1, 0, seen)
        };
        let (keys, values) = (remember(rotated(&layer.key, 1)?, 0)?, remember(by_head(&layer.value)?, 1)?);
        let mixed = attention(&rotated(&layer.query, 0)?, &keys, &values, view.mask, *scale)?;
        layer.output.of(&mixed.transpose(0, 1)?.reshape((count, ()))?)
    }

    /// Writes the keys and values of `batch` into `kv_cache`, and returns the logits of its wanted rows.
    pub fn forward(&self, batch: &Batch<'_>, kv_cache: &Tensor) -> Computed<Vec<Vec<f32>>> {
        let (config, views) = (&self.config, [self.view(batch, 0)?, self.view(batch, 1)?]);
        let norm = |x: &Tensor, weights: &Tensor| rms_norm(x, weights, config.epsilon);
        let mut x = self.embeddings.rows(batch.tokens, &self.device)?;
        if config.family == Family::Gemma3 {
            x = (x * (config.width as f64).sqrt())?;
        }
        for (at, layer) in self.layers.iter().enumerate() {
            let settled =
                |y: Tensor, which: usize| layer.after.as_ref().map_or(Ok(y.clone()), |after| norm(&y, &after[which]));
            let view = &views[usize::from(config.slides[at])];
            x = (settled(self.attend(at, &norm(&x, &layer.before_attention)?, view, kv_cache)?, 0)? + x)?;
            let y = norm(&x, &layer.before_mlp)?;
            let y = gate(&layer.gate.of(&y)?, &layer.up.of(&y)?, config.family == Family::Gemma3)?;
            x = (settled(layer.down.of(&y)?, 1)? + x)?;
        }
        if batch.wanted.is_empty() {
            return Ok(Vec::new());
        }
        let x = norm(&x.index_select(&Tensor::new(batch.wanted, &self.device)?, 0)?, &self.norm)?;
        self.head.as_ref().unwrap_or(&self.embeddings).times(&x)?.to_vec2()
    }
}
