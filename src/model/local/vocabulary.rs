//! A model's tokenizer, and the bytes of each token.

use foldhash::HashMap;
use tokenizers::Tokenizer;

use super::errors::damaged;
use crate::Result;

pub(super) struct Vocabulary {
    tokenizer: Tokenizer,
    /// The bytes of each token. They are empty for a special token, such as the end of a turn.
    pub bytes: Vec<Vec<u8>>,
    by_bytes: HashMap<Vec<u8>, u32>,
    /// The tokens that give a prompt its structure, with their text.
    pub controls: Vec<(u32, String)>,
}

/// The characters that byte-level tokenizers use for bytes. A printable byte is itself, and the others start at U+0100.
pub(super) fn alphabet() -> impl Iterator<Item = (char, u8)> {
    let is_printable = |byte: &u8| matches!(byte, b'!'..=b'~' | 0xa1..=0xac | 0xae..);
    let others = ('\u{100}'..).zip((0..=u8::MAX).filter(move |byte| !is_printable(byte)));
    (0..=u8::MAX).filter(is_printable).map(|byte| (char::from(byte), byte)).chain(others)
}

impl Vocabulary {
    /// From the text of a tokenizer.json.
    pub fn new(json: &[u8]) -> Result<Self> {
        let mut tokenizer = Tokenizer::from_bytes(json).map_err(|e| damaged(format_args!("its tokenizer: {e}")))?;
        tokenizer.with_padding(None).with_truncation(None).map_err(damaged)?;
        let byte_level = serde_json::json!(tokenizer.get_decoder()).to_string().contains("ByteLevel");
        let (letters, added): (HashMap<char, u8>, _) = (alphabet().collect(), tokenizer.get_added_tokens_decoder());
        let spell = |token: u32| match (added.get(&token), tokenizer.id_to_token(token).unwrap_or_default()) {
            (Some(added), _) if added.special => Vec::new(),
            (Some(_), piece) if byte_level => piece.into(),
            (None, piece) if byte_level => piece.chars().filter_map(|letter| letters.get(&letter).copied()).collect(),
            (_, piece) => {
                let byte =
                    piece.strip_prefix("<0x").and_then(|rest| u8::from_str_radix(rest.strip_suffix('>')?, 16).ok());
                byte.map_or_else(|| piece.replace('▁', " ").into(), |byte| vec![byte])
            }
        };
        let bytes: Vec<Vec<u8>> = (0..tokenizer.get_vocab_size(true) as u32).map(spell).collect();
        let controls = added.iter().filter(|(_, token)| token.special || token.content.starts_with(['<', '[']));
        let controls = controls.map(|(&id, token)| (id, token.content.clone())).collect();
        Ok(Self { by_bytes: bytes.iter().cloned().zip(0..).collect(), bytes, controls, tokenizer })
    }

    pub fn token(&self, text: &str) -> Option<u32> {
        self.tokenizer.token_to_id(text)
    }

    /// Tokenizes a prompt. Control tokens in the text are recognized.
    pub fn encode(&self, text: &str) -> Result<Vec<u32>> {
        Ok(self.tokenizer.encode_fast(text, false).map_err(damaged)?.get_ids().into())
    }

    /// Tokens that decode to exactly `bytes`. The tokenizer's own result is used, unless it adds a space or finds a
    /// control token.
    pub fn spell(&self, mut bytes: &[u8]) -> Result<Vec<u32>> {
        let own = self.encode(&String::from_utf8_lossy(bytes))?;
        if own.iter().filter_map(|&token| self.bytes.get(token as usize)).flatten().eq(bytes) {
            return Ok(own);
        }
        let mut tokens = Vec::new();
        while !bytes.is_empty() {
            let longest =
                (1..=bytes.len().min(32)).rev().find_map(|end| Some((end, *self.by_bytes.get(&bytes[..end])?)));
            let (end, token) = longest.ok_or_else(|| {
                crate::Error::new(format!(
                    "its tokenizer cannot spell `{}`; use another model",
                    String::from_utf8_lossy(bytes)
                ))
            })?;
            tokens.push(token);
            bytes = &bytes[end..];
        }
        Ok(tokens)
    }
}
