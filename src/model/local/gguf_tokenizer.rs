//! Makes a tokenizer.json of a GGUF header. candle's own reader adds spaces, and lacks SentencePiece.

use foldhash::HashMap;
use serde_json::{Value, json};

use super::weights::Gguf;

/// GGUF's kinds of token.
const NORMAL: i32 = 1;
const UNKNOWN: i32 = 2;
const CONTROL: i32 = 3;
const USER_DEFINED: i32 = 4;

/// How Llama 3 and Qwen cut text into words. They differ in how many digits go together.
fn words(digits: u8) -> Value {
    let pattern = format!(
        r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{{L}}\p{{N}}]?\p{{L}}+|\p{{N}}{{1,{digits}}}| ?[^\s\p{{L}}\p{{N}}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
    );
    json!({"type": "Split", "pattern": {"Regex": pattern}, "behavior": "Isolated", "invert": false})
}

fn byte_level(splits: bool) -> Value {
    json!({"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": false, "use_regex": splits})
}

/// SentencePiece joins first the neighbours that make the piece with the highest score.
fn merges_by_score<'a>(pieces: &[(&'a str, f32)]) -> Vec<[&'a str; 2]> {
    let known: HashMap<&str, f32> = pieces.iter().copied().collect();
    let mut ranked = pieces.to_vec();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let cuts = |(piece, _): (&'a str, f32)| piece.char_indices().skip(1).map(move |(at, _)| piece.split_at(at).into());
    ranked
        .into_iter()
        .flat_map(cuts)
        .filter(|pair: &[&str; 2]| pair.iter().all(|half| known.contains_key(half)))
        .collect()
}

/// `None` if the header has no tokenizer of a kind that we know.
pub(super) fn tokenizer_json(gguf: &Gguf) -> Option<Value> {
    let texts =
        |key: &str| gguf.list(key).iter().map(|text| Some(text.to_string().ok()?.as_str())).collect::<Option<Vec<_>>>();
    let (tokens, kinds) = (texts("tokenizer.ggml.tokens")?, gguf.list("tokenizer.ggml.token_type"));
    let kind = |id: usize| kinds.get(id).and_then(|kind| kind.to_i32().ok()).unwrap_or(NORMAL);
    let add = |id: usize| {
        json!({"id": id, "content": tokens[id], "special": kind(id) != USER_DEFINED,
               "single_word": false, "lstrip": false, "rstrip": false, "normalized": false})
    };
    let added: Vec<Value> =
        (0..tokens.len()).filter(|&id| [UNKNOWN, CONTROL, USER_DEFINED].contains(&kind(id))).map(add).collect();
    let vocabulary: serde_json::Map<_, _> =
        tokens.iter().enumerate().map(|(id, token)| ((*token).into(), json!(id))).collect();
    let mut all = json!({"version": "1.0", "added_tokens": added, "model": {"type": "BPE", "vocab": vocabulary}});
    match gguf.text("tokenizer.ggml.model")? {
        "gpt2" => {
            let pre = gguf.text("tokenizer.ggml.pre")?;
            let is_llama = ["llama-bpe", "llama3", "llama-v3", "smaug-bpe"].contains(&pre);
            let steps = match pre {
                _ if is_llama => vec![words(3), byte_level(false)],
                "qwen2" | "deepseek-r1-qwen" => vec![words(1), byte_level(false)],
                "smollm" => vec![json!({"type": "Digits", "individual_digits": true}), byte_level(true)],
                "gpt-2" => vec![byte_level(true)],
                _ => return None,
            };
            (all["pre_tokenizer"], all["decoder"]) =
                (json!({"type": "Sequence", "pretokenizers": steps}), byte_level(true));
            let merges: Option<Vec<_>> =
                texts("tokenizer.ggml.merges")?.into_iter().map(|pair| pair.split_once(' ')).collect();
            (all["model"]["merges"], all["model"]["ignore_merges"]) = (json!(merges?), json!(is_llama));
        }
        "llama" => {
            let scores = gguf.list("tokenizer.ggml.scores").iter().map(|score| score.to_f32().unwrap_or_default());
            let pieces = tokens.iter().copied().zip(scores).enumerate().filter(|(id, _)| kind(*id) == NORMAL);
            let merges = merges_by_score(&pieces.map(|(_, piece)| piece).collect::<Vec<_>>());
            (all["model"]["merges"], all["model"]["byte_fallback"]) = (json!(merges), json!(true));
            let mut steps = vec![json!({"type": "Replace", "pattern": {"String": " "}, "content": "▁"})];
            if gguf.json("tokenizer.ggml.add_space_prefix") != false {
                steps.push(json!({"type": "Prepend", "prepend": "▁"}));
            }
            all["normalizer"] = json!({"type": "Sequence", "normalizers": steps});
        }
        _ => return None,
    }
    Some(all)
}
