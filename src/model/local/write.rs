//! Draws several candidates from a prompt in one batch, each held to the grammar.
//!
//! A model that is merely forbidden to stop rambles on. So a candidate that would end a line without one
//! of its values goes back to where that value was likeliest, takes it there, and goes on from it.

use super::chat::Chat;
use super::errors::{damaged, failed};
use super::fused::log_total;
use super::grammar::{Grammar, Next};
use super::prose::Prose;
use super::tree::{Node, Tree};
use crate::Result;
use crate::model::request::{Candidate, Request};
use crate::random::{self, Draw, Rng};

/// A token is drawn from those that are at least this share as likely as the best that is allowed.
const MIN_SHARE: f32 = 0.02;
/// It is one of this many from that on.
const MOST_TOKENS: usize = 200;
/// What a token loses of its log-probability while the line is a copy of the old one, which is of no use.
const COPYING: f32 = 1.5;
/// Tokens with a log-probability below this serve only where the form leaves no other. Free words that need
/// one have gone astray.
const UNLIKELY: f32 = -9.0;
/// What may come between the words so far and a value that is put in. The last is seldom likely, but
/// keeps two values from reading as a third.
const GAPS: [&str; 3] = [" ", "", ", "];

/// A candidate as it stands.
#[derive(Clone, Default)]
struct State {
    text: Vec<u8>,
    node: Node,
    tokens: u32,
    likelihood: f32,
}

/// A place where a value could be put in.
struct Opening {
    state: State,
    value: usize,
    words: String,
    /// Whether it keeps the value, and spoils the line.
    is_last_resort: bool,
    likelihood: f32,
}

struct Draft {
    state: State,
    rng: Rng,
    /// Those of the line under way, since the last value that was put in.
    openings: Vec<Opening>,
    /// Where that value ends. No word may go on across it.
    fixed: usize,
    /// Once it is over, whether it was cut off.
    cut: Option<bool>,
}

enum Pick {
    Token(u32),
    Stop,
    /// The line would end here, and lacks a value.
    TooSoon,
}

struct Writer<'a> {
    chat: &'a Chat,
    grammar: Grammar,
    request: &'a Request,
    tree: Tree<'a>,
    /// How many tokens were written, with those that were taken back.
    written: u64,
}

/// The candidates, the likeliest first, and how many tokens they took.
pub(super) fn write(chat: &Chat, tree: Tree<'_>, last: Node, request: &Request) -> Result<(Vec<Candidate>, u64)> {
    let mut writer = Writer { chat, grammar: Grammar::new(&request.shape)?, request, tree, written: 0 };
    let draft = |number: u32| Draft {
        state: State { node: last, ..State::default() },
        rng: random::stream(&[request.sampling_seed(), number.into()]),
        openings: Vec::new(),
        fixed: 0,
        cut: None,
    };
    // A step costs about the same for a few more, and then nobody waits for one that rambles.
    let wanted = request.candidates.max(1);
    let mut drafts: Vec<Draft> = (0..wanted + wanted / 2).map(draft).collect();
    loop {
        drafts.iter_mut().filter(|draft| draft.cut.is_none()).try_for_each(|draft| writer.hasten(draft))?;
        let mut nodes: Vec<Node> =
            drafts.iter().filter(|draft| draft.cut.is_none()).map(|draft| draft.state.node).collect();
        nodes.sort_unstable();
        nodes.dedup();
        if nodes.is_empty() || drafts.iter().filter(|draft| draft.cut == Some(false)).count() >= wanted as usize {
            break;
        }
        for (node, mut logits) in nodes.iter().zip(writer.tree.run(&nodes).map_err(failed)?) {
            let total = log_total(&logits);
            if !total.is_finite() {
                return Err(damaged("it computes no numbers"));
            }
            logits.truncate(chat.vocabulary.bytes.len());
            logits.iter_mut().for_each(|logit| *logit -= total);
            for draft in drafts.iter_mut().filter(|draft| draft.cut.is_none() && draft.state.node == *node) {
                writer.step(draft, &logits)?;
            }
        }
    }
    let mean = |draft: &Draft| draft.state.likelihood / draft.state.tokens.max(1) as f32;
    drafts.retain(|draft| draft.cut.is_some());
    drafts.sort_by(|a, b| a.cut.cmp(&b.cut).then(mean(b).total_cmp(&mean(a))));
    let mut candidates: Vec<Candidate> = Vec::new();
    for Draft { state, cut, .. } in drafts {
        let text: String = String::from_utf8_lossy(&state.text).trim().into();
        if candidates.len() < wanted as usize && candidates.iter().all(|other| other.text != text) {
            candidates.push(Candidate { text, cut: cut == Some(true), likelihood: Some(state.likelihood) });
        }
    }
    Ok((candidates, writer.written))
}

impl Writer<'_> {
    fn append(&mut self, state: &mut State, tokens: &[u32]) {
        state.text.extend(tokens.iter().flat_map(|&token| &self.chat.vocabulary.bytes[token as usize]));
        state.node = self.tree.extend(Some(state.node), tokens);
        state.tokens += tokens.len() as u32;
        self.written += tokens.len() as u64;
    }

    /// Writes what the grammar leaves no choice about, without a step for each token.
    fn hasten(&mut self, draft: &mut Draft) -> Result<()> {
        match self.grammar.next(&draft.state.text) {
            Some(Next::End) => draft.cut = Some(false),
            Some(Next::Bytes(ways)) => {
                let common = |way: &Vec<u8>| way.iter().zip(&ways[0]).take_while(|(a, b)| a == b).count();
                let sure = &ways[0][..ways.iter().map(common).min().unwrap_or(0)];
                draft.openings.clear();
                if matches!(self.grammar.next(&[&draft.state.text, sure].concat()), Some(Next::End)) {
                    draft.state.text.extend(sure);
                    draft.cut = Some(false);
                    return Ok(());
                }
                // A space, or half a word, belongs to the token that the model is yet to choose.
                let is_edge = |byte: &u8| byte.is_ascii_punctuation() || *byte == b'\n';
                let tokens =
                    self.chat.vocabulary.spell(&sure[..sure.iter().rposition(is_edge).map_or(0, |at| at + 1)])?;
                self.append(&mut draft.state, &tokens);
            }
            _ => {}
        }
        Ok(())
    }

    /// `odds` are the log-probabilities of the next token.
    fn step(&mut self, draft: &mut Draft, odds: &[f32]) -> Result<()> {
        let (mut is_spent, mut missing) = (draft.state.tokens >= self.request.max_tokens, Vec::new());
        if let Some(Next::Prose(prose, start)) = self.grammar.next(&draft.state.text) {
            missing = prose.missing(&draft.state.text[start..]);
            is_spent |=
                prose.is_overlong(&draft.state.text[start..]) || !prose.is_usual(&draft.state.text[start..], false);
            self.note_openings(draft, (prose, start), &missing, odds)?;
        }
        match if is_spent { None } else { self.pick(draft, odds, &missing) } {
            Some(Pick::Token(token)) => {
                draft.state.likelihood += odds[token as usize];
                self.append(&mut draft.state, &[token]);
            }
            Some(Pick::Stop) => {
                draft.state.likelihood += self.chat.stopping(odds);
                draft.cut = Some(false);
            }
            Some(Pick::TooSoon) | None => {
                let wanted = draft.openings.drain(..).filter(|opening| missing.contains(&opening.value));
                match wanted
                    .max_by(|a, b| b.is_last_resort.cmp(&a.is_last_resort).then(a.likelihood.total_cmp(&b.likelihood)))
                {
                    Some(Opening { state, words, likelihood, .. }) => {
                        draft.state = State { likelihood: state.likelihood + likelihood, ..state };
                        let tokens = self.chat.vocabulary.spell(words.as_bytes())?;
                        self.append(&mut draft.state, &tokens);
                        draft.fixed = draft.state.text.len();
                    }
                    None => draft.cut = Some(true),
                }
            }
        }
        Ok(())
    }

    fn note_openings(
        &self,
        draft: &mut Draft,
        (prose, start): (&Prose, usize),
        missing: &[usize],
        odds: &[f32],
    ) -> Result<()> {
        let line = &draft.state.text[start..];
        for (&value, gap) in missing.iter().flat_map(|value| GAPS.map(|gap| (value, gap))) {
            let words = format!("{gap}{}", prose.values[value]);
            let longer = [line, words.as_bytes()].concat();
            // Only scripts without spaces have a value right after a letter or a full stop.
            let fits = match gap {
                "" => line.last().is_none_or(|last| *last == b' ' || !last.is_ascii()),
                _ => !line.is_empty(),
            };
            if fits && prose.missing(&longer).len() < missing.len() && prose.allows(&longer) {
                let tokens = self.chat.vocabulary.spell(words.as_bytes())?;
                let is_last_resort = gap == GAPS[2] || !prose.is_usual(&longer, false);
                let likelihood = odds[tokens[0] as usize];
                draft.openings.push(Opening { state: draft.state.clone(), value, words, is_last_resort, likelihood });
            }
        }
        Ok(())
    }

    /// What `token` does next, unless the grammar forbids it.
    fn judge(&self, draft: &Draft, token: u32, missing: &[usize]) -> Option<Pick> {
        let (text, bytes) = (&draft.state.text, &self.chat.vocabulary.bytes[token as usize]);
        let (stops, longer) = (self.chat.stops.contains(&token), [text.as_slice(), bytes].concat());
        let line = match self.grammar.next(text)? {
            Next::Prose(prose, start) => Some((prose, start)),
            _ => None,
        };
        if let Some(next) = self.grammar.next(&longer).filter(|_| !stops && !bytes.is_empty()) {
            let is_usual = match (next, line) {
                (Next::Prose(prose, start), _) => prose.is_usual(&longer[start..], false),
                // The token ends a line.
                (_, Some((prose, start))) => {
                    let last = bytes.iter().position(|&byte| Some(byte) == prose.end).unwrap_or(0);
                    prose.is_usual(&longer[start..text.len() + last], true)
                }
                _ => true,
            };
            let words = longer.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            return (is_usual && !crate::text::splits_word(words, draft.fixed)).then_some(Pick::Token(token));
        }
        let (prose, start) = line.filter(|(prose, _)| stops || bytes.contains(&prose.end.unwrap_or(b'\n')))?;
        let is_over = || prose.is_whole(&text[start..]) && prose.is_usual(&text[start..], true);
        let is_open = |opening: &Opening| !opening.is_last_resort && missing.contains(&opening.value);
        match missing {
            [_, ..] => draft.openings.iter().any(is_open).then_some(Pick::TooSoon),
            [] => (prose.end.is_none() && (stops || bytes[0] == b'\n') && is_over()).then_some(Pick::Stop),
        }
    }

    /// Draws from the tokens that are allowed. Only those that come up are tested.
    fn pick(&self, draft: &mut Draft, odds: &[f32], missing: &[usize]) -> Option<Pick> {
        let (copy, is_free) = match self.grammar.next(&draft.state.text) {
            Some(Next::Prose(prose, start)) => (prose.rest_of_copy(&draft.state.text[start..]), true),
            _ => (&[][..], false),
        };
        let copies = |token: u32| !copy.is_empty() && copy.starts_with(&self.chat.vocabulary.bytes[token as usize]);
        let score = |token: u32| odds[token as usize] - if copies(token) { COPYING } else { 0.0 };
        let ranked = |likely: bool| {
            let mut tokens: Vec<u32> =
                (0..odds.len() as u32).filter(|&token| (odds[token as usize] > UNLIKELY) == likely).collect();
            tokens.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
            tokens
        };
        let from_best = |tokens: Vec<u32>| {
            let best = tokens.iter().position(|&token| self.judge(draft, token, missing).is_some())?;
            Some(tokens[best..].iter().copied().take(MOST_TOKENS).collect::<Vec<_>>())
        };
        let mut tokens = from_best(ranked(true)).or_else(|| if is_free { None } else { from_best(ranked(false)) })?;
        let best = score(tokens[0]);
        tokens.truncate(tokens.partition_point(|&token| score(token) >= best + MIN_SHARE.ln()));
        let weight = |token: &u32| (f64::from(score(*token) - best) / self.request.temperature.max(1e-6)).exp();
        loop {
            let token = tokens.remove(draft.rng.weighted(tokens.iter().map(weight))?);
            if let Some(pick) = self.judge(draft, token, missing) {
                return Some(pick);
            }
        }
    }
}
