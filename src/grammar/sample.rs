//! Chooses utterances without repeats and without remembering them: at each fork, the utterances that are wanted are
//! shared out among its ways, by weight, and no way gets more than it has.

use rand::RngExt;

use super::intent::{Edge, EdgeLabel, Fork, IntentGraph, choices};
use super::link::LinkedRules;
use super::merge::Symbol;
use crate::Str;
use crate::random::Rng;

/// Shares `total` among claims, each a weight and the most that it can take. Chance does the rounding.
pub(super) fn share(total: u64, claims: &[(f64, u64)], rng: &mut Rng) -> Vec<u64> {
    let mut order: Vec<usize> = (0..claims.len()).collect();
    let room = |at: usize| claims[at].1 as f64 / claims[at].0;
    order.sort_by(|&a, &b| room(b).total_cmp(&room(a)));
    let mut sum = 0.0;
    let reach: Vec<f64> = order.iter().map(|&at| (sum += claims[at].0, sum).1).collect();
    let (mut shares, mut left) = (vec![0; claims.len()], total);
    // Those with the least room are filled, and the others have more to share.
    while let Some(at) = order.last().copied().filter(|&at| room(at) <= left as f64 / reach[order.len() - 1]) {
        shares[at] = claims[at].1.min(left);
        left -= shares[at];
        order.pop();
    }
    let (offset, mut given) = (rng.random::<f64>(), 0);
    for (&at, so_far) in order.iter().zip(&reach) {
        let due = (left as f64 * (so_far / reach[order.len() - 1]) + offset) as u64;
        shares[at] = (due.clamp(given, left) - given).min(claims[at].1);
        given += shares[at];
    }
    // What the error of floating point left over.
    for (share, (_, most)) in shares.iter_mut().zip(claims) {
        let more = (left - given).min(most - *share);
        (*share, given) = (*share + more, given + more);
    }
    shares
}

/// A way that is yet to be taken.
struct Branch {
    fork: usize,
    way: usize,
    wanted: u64,
    /// The length of the pattern before it, and the number of ways to fill that with values.
    depth: usize,
    fillings: u64,
}

/// Goes through the chosen patterns of one intent.
pub(super) struct PatternWalk<'a> {
    pub intent: &'a IntentGraph,
    rules: &'a LinkedRules,
    rng: Rng,
    /// Whether a pattern may come again with other values.
    reuses: bool,
    branches: Vec<Branch>,
    /// The pattern at hand.
    pub pattern: Vec<Symbol>,
}

impl<'a> PatternWalk<'a> {
    /// `wanted` must not be more than the intent has.
    pub fn new(intent: &'a IntentGraph, rules: &'a LinkedRules, wanted: u64, reuses: bool, rng: Rng) -> Self {
        let mut walk = Self { intent, rules, rng, reuses, branches: Vec::new(), pattern: Vec::new() };
        walk.divide(intent.forks.len() - 1, wanted, 1);
        walk
    }

    /// Moves on to the next pattern. Returns the number of its utterances that are wanted, and its wording.
    pub fn advance(&mut self) -> Option<(u64, Option<&'a Str>)> {
        loop {
            let Branch { fork, way, wanted, depth, fillings } = self.branches.pop()?;
            self.pattern.truncate(depth);
            match &self.intent.forks[fork].ways[way].step {
                EdgeLabel::End(wording) => return Some((wanted, wording.as_ref())),
                &EdgeLabel::Say(symbol, next) => {
                    self.pattern.push(symbol);
                    self.divide(next, wanted, fillings.saturating_mul(choices(symbol.0, self.rules)));
                }
            }
        }
    }

    fn divide(&mut self, at: usize, wanted: u64, fillings: u64) {
        let (fork, depth) = (&self.intent.forks[at], self.pattern.len());
        let branch = |way: usize, wanted: u64| Branch { fork: at, way, wanted, depth, fillings };
        if fork.ways.len() == 1 && wanted > 0 {
            return self.branches.push(branch(0, wanted));
        }
        let reuses = self.reuses;
        let room = |way: &Edge| if reuses { way.utterances.saturating_mul(fillings) } else { way.patterns };
        if wanted <= fork.ways.len() as u64 && self.draw_few(fork, wanted, room, branch) {
            return;
        }
        let claims: Vec<(f64, u64)> = fork.ways.iter().map(|way| (way.weight, room(way))).collect();
        for (way, share) in share(wanted, &claims, &mut self.rng).into_iter().enumerate().rev() {
            self.branches.extend((share > 0).then(|| branch(way, share)));
        }
    }

    /// Draws ways without reading all of a wide fork. Returns false, and leaves none, if one is drawn too often.
    fn draw_few(
        &mut self,
        fork: &Fork,
        wanted: u64,
        room: impl Fn(&Edge) -> u64,
        branch: impl Fn(usize, u64) -> Branch,
    ) -> bool {
        let (before, offset) = (self.branches.len(), self.rng.random::<f64>());
        for draw in (0..wanted).rev() {
            let point = (draw as f64 + offset) / wanted as f64 * fork.weight;
            let way = fork.ways.partition_point(|way| way.reach <= point).min(fork.ways.len() - 1);
            match self.branches[before..].last_mut().filter(|last| last.way == way) {
                Some(last) if last.wanted < room(&fork.ways[way]) => last.wanted += 1,
                Some(_) => {
                    self.branches.truncate(before);
                    return false;
                }
                None => self.branches.push(branch(way, 1)),
            }
        }
        true
    }
}
