//! Detects a server that silently truncates long prompts, as Ollama does.
//!
//! Such a server reports its limit as the prompt's token count, whatever the real length of the prompt.

use super::request::Request;

/// The smallest limit that is detected, and the smallest one that does not have to be a power of two.
const MIN_LIMIT: u64 = 512;
const MIN_ODD_LIMIT: u64 = 2048;
/// How far the count of a truncated prompt can be from the limit.
const TOLERANCE: u64 = 4;
/// Text that is a few tokens for any tokenizer, and that asks for nothing.
const PADDING: &str = "\n\n. , . , . , . , . , . , . , . , . , . , . , . , . , . , . , . ,";

/// Whether `count`, which the server gave for the prompt of `request`, may be a limit.
pub(super) fn is_suspected(request: &Request, count: u64) -> bool {
    let bytes = || request.messages.iter().flat_map(|message| message.content.bytes());
    let (all, ascii) = (bytes().count() as u64, bytes().filter(u8::is_ascii).count() as u64);
    let limit = count.saturating_sub(TOLERANCE).next_power_of_two();
    let is_round = limit >= MIN_LIMIT && limit.abs_diff(count) <= TOLERANCE;
    // Even a tokenizer that is made for the prompt's language gives more tokens than this.
    let fewest = ascii / 5 + (all - ascii) / 16;
    is_round && count <= all || (MIN_ODD_LIMIT..fewest).contains(&count)
}

/// `request` with a longer prompt.
pub(super) fn padded(request: &Request) -> Request {
    let mut longer = request.clone();
    longer.messages.iter_mut().take(1).for_each(|first| first.content.push_str(PADDING));
    longer
}

/// The cause and the remedy.
pub(super) fn message(limit: u64) -> String {
    format!(
        "the server truncates prompts to {limit} tokens, so the model reads only a part of them; give it a longer context (for Ollama, set num_ctx, or start it with OLLAMA_CONTEXT_LENGTH={}), or lower --examples",
        (2 * limit).next_power_of_two().max(16384)
    )
}
