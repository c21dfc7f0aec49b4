//! Samples utterances without repeats and without storing them. At each node, the wanted number is divided among the
//! edges by weight, and no edge gets more utterances than it can produce.

use rand::RngExt;

use super::intent::{Edge, EdgeLabel, IntentGraph, Node, option_count};
use super::link::LinkedRules;
use super::merge::Symbol;
use crate::Str;
use crate::random::Rng;

/// Divides `total` among buckets, each with a weight and a capacity. Fractions are rounded at random.
pub(super) fn allocate(total: u64, buckets: &[(f64, u64)], rng: &mut Rng) -> Vec<u64> {
    let mut order: Vec<usize> = (0..buckets.len()).collect();
    let capacity = |at: usize| buckets[at].1 as f64 / buckets[at].0;
    order.sort_by(|&a, &b| capacity(b).total_cmp(&capacity(a)));
    let mut sum = 0.0;
    let cumulative_weight: Vec<f64> = order.iter().map(|&at| (sum += buckets[at].0, sum).1).collect();
    let (mut shares, mut left) = (vec![0; buckets.len()], total);
    // Buckets whose share exceeds their capacity are filled first, and the others share the rest.
    while let Some(at) =
        order.last().copied().filter(|&at| capacity(at) <= left as f64 / cumulative_weight[order.len() - 1])
    {
        shares[at] = buckets[at].1.min(left);
        left -= shares[at];
        order.pop();
    }
    let (offset, mut given) = (rng.random::<f64>(), 0);
    for (&at, so_far) in order.iter().zip(&cumulative_weight) {
        let target = (left as f64 * (so_far / cumulative_weight[order.len() - 1]) + offset) as u64;
        shares[at] = (target.clamp(given, left) - given).min(buckets[at].1);
        given += shares[at];
    }
    // Distribute any remainder that floating-point errors left.
    for (share, (_, most)) in shares.iter_mut().zip(buckets) {
        let more = (left - given).min(most - *share);
        (*share, given) = (*share + more, given + more);
    }
    shares
}

/// An edge that the walk has not yet followed.
struct Branch {
    node: usize,
    edge: usize,
    wanted: u64,
    /// The length of the pattern before the edge. `combinations` is the number of ways to fill that prefix with values.
    depth: usize,
    combinations: u64,
}

/// Visits the sampled patterns of one intent.
pub(super) struct PatternWalk<'a> {
    pub intent: &'a IntentGraph,
    rules: &'a LinkedRules,
    rng: Rng,
    /// Whether a pattern may be used again with other values.
    reuses: bool,
    branches: Vec<Branch>,
    /// The current pattern.
    pub pattern: Vec<Symbol>,
}

impl<'a> PatternWalk<'a> {
    /// `wanted` must not exceed the number that the intent can produce.
    pub fn new(intent: &'a IntentGraph, rules: &'a LinkedRules, wanted: u64, reuses: bool, rng: Rng) -> Self {
        let mut walk = Self { intent, rules, rng, reuses, branches: Vec::new(), pattern: Vec::new() };
        walk.divide(intent.nodes.len() - 1, wanted, 1);
        walk
    }

    /// Moves to the next pattern. Returns how many of its utterances are wanted, and its template id.
    pub fn advance(&mut self) -> Option<(u64, Option<&'a Str>)> {
        loop {
            let Branch { node, edge, wanted, depth, combinations } = self.branches.pop()?;
            self.pattern.truncate(depth);
            match &self.intent.nodes[node].edges[edge].label {
                EdgeLabel::End(template_id) => return Some((wanted, template_id.as_ref())),
                &EdgeLabel::Emit(symbol, next) => {
                    self.pattern.push(symbol);
                    self.divide(next, wanted, combinations.saturating_mul(option_count(symbol.0, self.rules)));
                }
            }
        }
    }

    fn divide(&mut self, at: usize, wanted: u64, combinations: u64) {
        let (node, depth) = (&self.intent.nodes[at], self.pattern.len());
        let branch = |edge: usize, wanted: u64| Branch { node: at, edge, wanted, depth, combinations };
        if node.edges.len() == 1 && wanted > 0 {
            return self.branches.push(branch(0, wanted));
        }
        let reuses = self.reuses;
        let capacity = |edge: &Edge| if reuses { edge.utterances.saturating_mul(combinations) } else { edge.patterns };
        if wanted <= node.edges.len() as u64 && self.draw_few(node, wanted, capacity, branch) {
            return;
        }
        let buckets: Vec<(f64, u64)> = node.edges.iter().map(|edge| (edge.weight, capacity(edge))).collect();
        for (edge, share) in allocate(wanted, &buckets, &mut self.rng).into_iter().enumerate().rev() {
            self.branches.extend((share > 0).then(|| branch(edge, share)));
        }
    }

    /// Draws a few edges without reading all edges of a large node. If an edge is drawn more often than its capacity
    /// allows, it undoes the draws and returns false.
    fn draw_few(
        &mut self,
        node: &Node,
        wanted: u64,
        capacity: impl Fn(&Edge) -> u64,
        branch: impl Fn(usize, u64) -> Branch,
    ) -> bool {
        let (before, offset) = (self.branches.len(), self.rng.random::<f64>());
        for draw in (0..wanted).rev() {
            let point = (draw as f64 + offset) / wanted as f64 * node.weight;
            let edge = node.edges.partition_point(|edge| edge.cumulative_weight <= point).min(node.edges.len() - 1);
            match self.branches[before..].last_mut().filter(|last| last.edge == edge) {
                Some(last) if last.wanted < capacity(&node.edges[edge]) => last.wanted += 1,
                Some(_) => {
                    self.branches.truncate(before);
                    return false;
                }
                None => self.branches.push(branch(edge, 1)),
            }
        }
        true
    }
}
