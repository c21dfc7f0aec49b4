//! Merges the derivations that say the same, so that each pattern has exactly one path.
//!
//! This is the subset construction, with probabilities. Without it, a sample could be free of repeats only by
//! remembering all that it had written.

use std::collections::BTreeMap;

use super::budget::StepBudget;
use super::link::{LinkedRules, PathLabel};
use super::network::{BioTag, Network, NetworkState, Terminal};
use super::numbering::Numbering;
use crate::Result;

/// The least probability, so that no product of them reaches zero.
pub(super) const RARE: f64 = 1e-30;

/// What a junction costs, in proportion to the memory that it takes.
const JUNCTION_STEPS: usize = 10;

pub(super) type Symbol = (Terminal, BioTag);

/// Where the patterns with some beginning go on.
#[derive(Default)]
pub(super) struct Junction {
    /// Greater than that of every junction that it leads to.
    pub height: u32,
    pub ways: Vec<(Symbol, f64, u32)>,
    /// The trail of labels and the probability of each derivation that ends here.
    pub endings: Vec<(u32, f64)>,
}

pub(super) struct Merged {
    /// The first is the start.
    pub junctions: Vec<Junction>,
    /// Sequences of labels: each is the one before it, if any, and one more.
    trails: Numbering<(Option<u32>, u32)>,
    labels: Numbering<PathLabel>,
}

/// A derivation under way.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Derivation {
    state: u32,
    trail: Option<u32>,
    mark: BioTag,
}

/// Threads in order, with their shares of the probability. These are rounded, so that equal sets meet.
type DerivationSet = Vec<(Derivation, u32)>;

fn set(threads: impl Iterator<Item = (Derivation, f64)>, total: f64) -> DerivationSet {
    threads.map(|(thread, weight)| (thread, (((weight / total).max(RARE) as f32).to_bits() + 0x800) & !0xfff)).collect()
}

pub(super) fn merge(network: Network, rules: &LinkedRules, roots: &[usize], budget: &mut StepBudget) -> Result<Merged> {
    let mut merged = Merged { junctions: Vec::new(), trails: Numbering::default(), labels: network.labels };
    let mut sets = Numbering::<DerivationSet>::default();
    let starts = network.starts.iter().map(|&state| (Derivation { state, trail: None, mark: BioTag::Outside }, 1.0));
    sets.number(set(starts, 1.0));
    // Each root's states follow those of the one before.
    let mut tops = network.starts.clone();
    (1..tops.len()).for_each(|at| tops[at] = tops[at].max(tops[at - 1]));
    while let Some(threads) = sets.items.get(merged.junctions.len()) {
        let height = threads.iter().map(|(thread, _)| thread.state).max().unwrap_or(0);
        let rule = &rules.rules[roots[tops.partition_point(|&top| top < height)]];
        budget.spend(JUNCTION_STEPS, rule)?;
        let mut junction = Junction { height, ..Junction::default() };
        let mut open: BTreeMap<Derivation, f64> =
            threads.iter().map(|&(thread, bits)| (thread, f32::from_bits(bits).into())).collect();
        let mut said: BTreeMap<(Symbol, Derivation), f64> = BTreeMap::new();
        // The highest state comes first, so all the ways into a thread are added up before it moves.
        while let Some((thread, weight)) = open.pop_last() {
            budget.spend(1, rule)?;
            let mut go = |thread: Derivation, weight: f64| *open.entry(thread).or_default() += weight.max(RARE);
            match network.states[thread.state as usize] {
                NetworkState::End => junction.endings.extend(thread.trail.map(|trail| (trail, weight))),
                NetworkState::Say(piece, state) => {
                    let mark = if thread.mark == BioTag::Outside { BioTag::Outside } else { BioTag::Inside };
                    *said.entry(((piece, thread.mark), Derivation { state, mark, ..thread })).or_default() += weight;
                }
                NetworkState::Mark(mark, state) => go(Derivation { state, mark, ..thread }, weight),
                NetworkState::Label(label, state) => {
                    go(
                        Derivation { state, trail: Some(merged.trails.number((thread.trail, label))), ..thread },
                        weight,
                    );
                }
                NetworkState::Fork(ref ways) => {
                    budget.spend(ways.len() / 4, rule)?;
                    ways.iter().for_each(|&(share, state)| go(Derivation { state, ..thread }, weight * share));
                }
            }
        }
        for same in Vec::from_iter(said).chunk_by(|(a, _), (b, _)| a.0 == b.0) {
            let total = same.iter().map(|(_, weight)| weight).sum();
            let next = set(same.iter().map(|&((_, thread), weight)| (thread, weight)), total);
            junction.ways.push((same[0].0.0, total, sets.number(next)));
        }
        merged.junctions.push(junction);
    }
    Ok(merged)
}

impl Merged {
    /// The labels of a trail, in the order in which they stand.
    pub fn labels(&self, trail: u32) -> Vec<&PathLabel> {
        let steps = std::iter::successors(Some(self.trails[trail]), |(before, _)| before.map(|it| self.trails[it]));
        let mut labels: Vec<&PathLabel> = steps.map(|(_, label)| &self.labels[label]).collect();
        labels.reverse();
        labels
    }
}
