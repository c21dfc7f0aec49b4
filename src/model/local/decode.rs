//! Constrained decoding: samples several candidates in one batch, each restricted to the grammar.
//!
//! A model that is only forbidden to stop keeps writing useless text. So if a candidate tries to end a line without one
//! of its values, it backtracks to the position where the value was most likely, inserts it, and continues from there.

use super::chat::Chat;
use super::errors::{damaged, failed};
use super::free_text::FreeText;
use super::fused::log_sum_exp;
use super::grammar::{Grammar, Next};
use super::tree::{Node, Tree};
use crate::Result;
use crate::model::request::{Candidate, Request};
use crate::random::{self, Draw, Rng};

/// Min-p sampling: a token must be at least this share as likely as the best allowed token.
const MIN_P: f32 = 0.02;
/// At most this many tokens are considered, starting at the best allowed one.
const MAX_CANDIDATE_TOKENS: usize = 200;
/// The penalty on the log-probability of a token that continues an exact copy of the original line.
const COPY_PENALTY: f32 = 1.5;
/// Tokens with a lower log-probability are used only if the grammar allows no other. Free text that would need one is
/// abandoned.
const UNLIKELY: f32 = -9.0;
/// The separators that may come before an inserted value. The comma is rarely likely, but it prevents two adjacent
/// values from being read as a third.
const SEPARATORS: [&str; 3] = [" ", "", ", "];

/// The current state of a candidate.
#[derive(Clone, Default)]
struct State {
    text: Vec<u8>,
    node: Node,
    tokens: u32,
    likelihood: f32,
}

/// A position where a value could be inserted.
struct InsertionPoint {
    state: State,
    value: usize,
    words: String,
    /// Whether inserting here gives a bad line, so that any other position is preferred.
    is_last_resort: bool,
    likelihood: f32,
}

struct Hypothesis {
    state: State,
    rng: Rng,
    /// The insertion points in the current line, since the last inserted value.
    insertion_points: Vec<InsertionPoint>,
    /// The end of the last inserted value. No word may continue across it.
    fixed: usize,
    /// `None` while it is being written. Afterwards, whether it was cut off.
    cut: Option<bool>,
}

enum Pick {
    Token(u32),
    Stop,
    /// The line would end here, and lacks a value.
    TooSoon,
}

struct Decoder<'a> {
    chat: &'a Chat,
    grammar: Grammar,
    request: &'a Request,
    tree: Tree<'a>,
    /// How many tokens were written, including those discarded by backtracking.
    written: u64,
}

/// Returns the candidates, the most likely first, and the number of tokens written.
pub(super) fn decode(chat: &Chat, tree: Tree<'_>, last: Node, request: &Request) -> Result<(Vec<Candidate>, u64)> {
    let mut decoder = Decoder { chat, grammar: Grammar::new(&request.shape)?, request, tree, written: 0 };
    let hypothesis = |number: u32| Hypothesis {
        state: State { node: last, ..State::default() },
        rng: random::stream(&[request.sampling_seed(), number.into()]),
        insertion_points: Vec::new(),
        fixed: 0,
        cut: None,
    };
    // A few extra candidates cost almost nothing, and decoding then need not wait for the longest ones.
    let wanted = request.candidates.max(1);
    let mut hypotheses: Vec<Hypothesis> = (0..wanted + wanted / 2).map(hypothesis).collect();
    loop {
        hypotheses
            .iter_mut()
            .filter(|hypothesis| hypothesis.cut.is_none())
            .try_for_each(|hypothesis| decoder.append_forced(hypothesis))?;
        let mut nodes: Vec<Node> = hypotheses
            .iter()
            .filter(|hypothesis| hypothesis.cut.is_none())
            .map(|hypothesis| hypothesis.state.node)
            .collect();
        nodes.sort_unstable();
        nodes.dedup();
        if nodes.is_empty()
            || hypotheses.iter().filter(|hypothesis| hypothesis.cut == Some(false)).count() >= wanted as usize
        {
            break;
        }
        for (node, mut logits) in nodes.iter().zip(decoder.tree.run(&nodes).map_err(failed)?) {
            let total = log_sum_exp(&logits);
            if !total.is_finite() {
                return Err(damaged("its output is not a number"));
            }
            logits.truncate(chat.vocabulary.bytes.len());
            logits.iter_mut().for_each(|logit| *logit -= total);
            for hypothesis in
                hypotheses.iter_mut().filter(|hypothesis| hypothesis.cut.is_none() && hypothesis.state.node == *node)
            {
                decoder.step(hypothesis, &logits)?;
            }
        }
    }
    let mean = |hypothesis: &Hypothesis| hypothesis.state.likelihood / hypothesis.state.tokens.max(1) as f32;
    hypotheses.retain(|hypothesis| hypothesis.cut.is_some());
    hypotheses.sort_by(|a, b| a.cut.cmp(&b.cut).then(mean(b).total_cmp(&mean(a))));
    let mut candidates: Vec<Candidate> = Vec::new();
    for Hypothesis { state, cut, .. } in hypotheses {
        let text: String = String::from_utf8_lossy(&state.text).trim().into();
        if candidates.len() < wanted as usize && candidates.iter().all(|other| other.text != text) {
            candidates.push(Candidate { text, cut: cut == Some(true), likelihood: Some(state.likelihood) });
        }
    }
    Ok((candidates, decoder.written))
}

impl Decoder<'_> {
    fn append(&mut self, state: &mut State, tokens: &[u32]) {
        state.text.extend(tokens.iter().flat_map(|&token| &self.chat.vocabulary.bytes[token as usize]));
        state.node = self.tree.extend(Some(state.node), tokens);
        state.tokens += tokens.len() as u32;
        self.written += tokens.len() as u64;
    }

    /// Appends the text that the grammar forces, without a decoding step for each token.
    fn append_forced(&mut self, hypothesis: &mut Hypothesis) -> Result<()> {
        match self.grammar.next(&hypothesis.state.text) {
            Some(Next::End) => hypothesis.cut = Some(false),
            Some(Next::Bytes(ways)) => {
                let common = |way: &Vec<u8>| way.iter().zip(&ways[0]).take_while(|(a, b)| a == b).count();
                let sure = &ways[0][..ways.iter().map(common).min().unwrap_or(0)];
                hypothesis.insertion_points.clear();
                if matches!(self.grammar.next(&[&hypothesis.state.text, sure].concat()), Some(Next::End)) {
                    hypothesis.state.text.extend(sure);
                    hypothesis.cut = Some(false);
                    return Ok(());
                }
                // A trailing space or partial word is left for the model, because it is part of the next token.
                let is_edge = |byte: &u8| byte.is_ascii_punctuation() || *byte == b'\n';
                let tokens =
                    self.chat.vocabulary.spell(&sure[..sure.iter().rposition(is_edge).map_or(0, |at| at + 1)])?;
                self.append(&mut hypothesis.state, &tokens);
            }
            _ => {}
        }
        Ok(())
    }

    /// Chooses the next token, given the log-probabilities of all tokens.
    fn step(&mut self, hypothesis: &mut Hypothesis, log_probs: &[f32]) -> Result<()> {
        let (mut is_spent, mut missing) = (hypothesis.state.tokens >= self.request.max_tokens, Vec::new());
        if let Some(Next::FreeText(free_text, start)) = self.grammar.next(&hypothesis.state.text) {
            missing = free_text.missing(&hypothesis.state.text[start..]);
            is_spent |= free_text.is_overlong(&hypothesis.state.text[start..]);
            self.note_insertion_points(hypothesis, (free_text, start), &missing, log_probs)?;
        }
        match if is_spent { None } else { self.pick(hypothesis, log_probs, &missing) } {
            Some(Pick::Token(token)) => {
                hypothesis.state.likelihood += log_probs[token as usize];
                self.append(&mut hypothesis.state, &[token]);
            }
            Some(Pick::Stop) => {
                hypothesis.state.likelihood += self.chat.stop_log_prob(log_probs);
                hypothesis.cut = Some(false);
            }
            Some(Pick::TooSoon) | None => {
                let wanted = hypothesis.insertion_points.drain(..).filter(|point| missing.contains(&point.value));
                match wanted
                    .max_by(|a, b| b.is_last_resort.cmp(&a.is_last_resort).then(a.likelihood.total_cmp(&b.likelihood)))
                {
                    Some(InsertionPoint { state, words, likelihood, .. }) => {
                        hypothesis.state = State { likelihood: state.likelihood + likelihood, ..state };
                        let tokens = self.chat.vocabulary.spell(words.as_bytes())?;
                        self.append(&mut hypothesis.state, &tokens);
                        hypothesis.fixed = hypothesis.state.text.len();
                    }
                    None => hypothesis.cut = Some(true),
                }
            }
        }
        Ok(())
    }

    fn note_insertion_points(
        &self,
        hypothesis: &mut Hypothesis,
        (free_text, start): (&FreeText, usize),
        missing: &[usize],
        log_probs: &[f32],
    ) -> Result<()> {
        let line = &hypothesis.state.text[start..];
        for (&value, separator) in missing.iter().flat_map(|value| SEPARATORS.map(|separator| (value, separator))) {
            let words = format!("{separator}{}", free_text.values[value]);
            let longer = [line, words.as_bytes()].concat();
            // Only scripts without spaces have a value right after a letter or a full stop.
            let fits = match separator {
                "" => line.last().is_none_or(|last| *last == b' ' || !last.is_ascii()),
                _ => !line.is_empty(),
            };
            if fits && free_text.missing(&longer).len() < missing.len() && free_text.allows(&longer) {
                let tokens = self.chat.vocabulary.spell(words.as_bytes())?;
                let is_last_resort = separator == SEPARATORS[2];
                let likelihood = log_probs[tokens[0] as usize];
                hypothesis.insertion_points.push(InsertionPoint {
                    state: hypothesis.state.clone(),
                    value,
                    words,
                    is_last_resort,
                    likelihood,
                });
            }
        }
        Ok(())
    }

    /// The effect of choosing `token`, or `None` if the grammar forbids it.
    fn effect_of(&self, hypothesis: &Hypothesis, token: u32, missing: &[usize]) -> Option<Pick> {
        let (text, bytes) = (&hypothesis.state.text, &self.chat.vocabulary.bytes[token as usize]);
        let (stops, longer) = (self.chat.stops.contains(&token), [text.as_slice(), bytes].concat());
        let line = match self.grammar.next(text)? {
            Next::FreeText(free_text, start) => Some((free_text, start)),
            _ => None,
        };
        if !stops && !bytes.is_empty() && self.grammar.next(&longer).is_some() {
            let words = longer.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            return (!crate::text::splits_word(words, hypothesis.fixed)).then_some(Pick::Token(token));
        }
        let (free_text, start) =
            line.filter(|(free_text, _)| stops || bytes.contains(&free_text.end.unwrap_or(b'\n')))?;
        let is_over = || free_text.is_whole(&text[start..]);
        let is_open = |point: &InsertionPoint| !point.is_last_resort && missing.contains(&point.value);
        match missing {
            [_, ..] => hypothesis.insertion_points.iter().any(is_open).then_some(Pick::TooSoon),
            [] => (free_text.end.is_none() && (stops || bytes[0] == b'\n') && is_over()).then_some(Pick::Stop),
        }
    }

    /// Samples one of the allowed tokens. A token is tested against the grammar only when it is drawn.
    fn pick(&self, hypothesis: &mut Hypothesis, log_probs: &[f32], missing: &[usize]) -> Option<Pick> {
        let (copy, is_free) = match self.grammar.next(&hypothesis.state.text) {
            Some(Next::FreeText(free_text, start)) => (free_text.rest_of_copy(&hypothesis.state.text[start..]), true),
            _ => (&[][..], false),
        };
        let copies = |token: u32| !copy.is_empty() && copy.starts_with(&self.chat.vocabulary.bytes[token as usize]);
        let score = |token: u32| log_probs[token as usize] - if copies(token) { COPY_PENALTY } else { 0.0 };
        let ranked = |likely: bool| {
            let mut tokens: Vec<u32> =
                (0..log_probs.len() as u32).filter(|&token| (log_probs[token as usize] > UNLIKELY) == likely).collect();
            tokens.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
            tokens
        };
        let from_best = |tokens: Vec<u32>| {
            let best = tokens.iter().position(|&token| self.effect_of(hypothesis, token, missing).is_some())?;
            Some(tokens[best..].iter().copied().take(MAX_CANDIDATE_TOKENS).collect::<Vec<_>>())
        };
        let mut tokens = from_best(ranked(true)).or_else(|| if is_free { None } else { from_best(ranked(false)) })?;
        let best = score(tokens[0]);
        tokens.truncate(tokens.partition_point(|&token| score(token) >= best + MIN_P.ln()));
        let weight = |token: &u32| (f64::from(score(*token) - best) / self.request.temperature.max(1e-6)).exp();
        loop {
            let token = tokens.remove(hypothesis.rng.weighted(tokens.iter().map(weight))?);
            if let Some(pick) = self.effect_of(hypothesis, token, missing) {
                return Some(pick);
            }
        }
    }
}
