//! Merges derivations that produce the same words, so that each pattern has exactly one path.
//!
//! This is the subset construction for automata, with probabilities. Without it, the sampler would have to remember all
//! its output to avoid repeats.

use std::collections::BTreeMap;

use super::budget::StepBudget;
use super::link::{LinkedRules, PathLabel};
use super::network::{BioTag, Network, NetworkState, Terminal};
use super::numbering::Numbering;
use crate::Result;

/// The lower limit of a probability. It keeps products of probabilities above zero.
pub(super) const MIN_PROBABILITY: f64 = 1e-30;

/// The steps that a merged state costs, in proportion to its memory.
const STEPS_PER_STATE: usize = 10;

pub(super) type Symbol = (Terminal, BioTag);

/// A state of the merged automaton. It stands for all derivations that share a prefix.
#[derive(Default)]
pub(super) struct MergedState {
    /// A number that is greater than the height of every state that this one leads to.
    pub height: u32,
    pub edges: Vec<(Symbol, f64, u32)>,
    /// The label path and the probability of each derivation that ends here.
    pub endings: Vec<(u32, f64)>,
}

pub(super) struct Merged {
    /// The first state is the start.
    pub states: Vec<MergedState>,
    /// Sequences of labels as linked lists: each entry is an optional earlier path and one more label.
    label_paths: Numbering<(Option<u32>, u32)>,
    labels: Numbering<PathLabel>,
}

/// A derivation that has reached some state of the network.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Derivation {
    state: u32,
    label_path: Option<u32>,
    tag: BioTag,
}

/// Sorted derivations with their probabilities as `f32` bits. These are rounded, so that nearly equal sets become one
/// state.
type DerivationSet = Vec<(Derivation, u32)>;

fn derivation_set(derivations: impl Iterator<Item = (Derivation, f64)>, total: f64) -> DerivationSet {
    derivations
        .map(|(derivation, weight)| {
            (derivation, (((weight / total).max(MIN_PROBABILITY) as f32).to_bits() + 0x800) & !0xfff)
        })
        .collect()
}

pub(super) fn merge(network: Network, rules: &LinkedRules, roots: &[usize], budget: &mut StepBudget) -> Result<Merged> {
    let mut merged = Merged { states: Vec::new(), label_paths: Numbering::default(), labels: network.labels };
    let mut sets = Numbering::<DerivationSet>::default();
    let starts =
        network.starts.iter().map(|&state| (Derivation { state, label_path: None, tag: BioTag::Outside }, 1.0));
    sets.number(derivation_set(starts, 1.0));
    // The states of each root have higher numbers than those of the root before it.
    let mut tops = network.starts.clone();
    (1..tops.len()).for_each(|at| tops[at] = tops[at].max(tops[at - 1]));
    while let Some(derivations) = sets.items.get(merged.states.len()) {
        let height = derivations.iter().map(|(derivation, _)| derivation.state).max().unwrap_or(0);
        let rule = &rules.rules[roots[tops.partition_point(|&top| top < height)]];
        budget.spend(STEPS_PER_STATE, rule)?;
        let mut merged_state = MergedState { height, ..MergedState::default() };
        let mut open: BTreeMap<Derivation, f64> =
            derivations.iter().map(|&(derivation, bits)| (derivation, f32::from_bits(bits).into())).collect();
        let mut emitted: BTreeMap<(Symbol, Derivation), f64> = BTreeMap::new();
        // States are handled from the highest down, so all the weight that reaches a derivation is added up before it
        // advances.
        while let Some((derivation, weight)) = open.pop_last() {
            budget.spend(1, rule)?;
            let mut go = |derivation: Derivation, weight: f64| {
                *open.entry(derivation).or_default() += weight.max(MIN_PROBABILITY)
            };
            match network.states[derivation.state as usize] {
                NetworkState::End => {
                    merged_state.endings.extend(derivation.label_path.map(|label_path| (label_path, weight)))
                }
                NetworkState::Emit(terminal, state) => {
                    let tag = if derivation.tag == BioTag::Outside { BioTag::Outside } else { BioTag::Inside };
                    *emitted
                        .entry(((terminal, derivation.tag), Derivation { state, tag, ..derivation }))
                        .or_default() += weight;
                }
                NetworkState::Tag(tag, state) => go(Derivation { state, tag, ..derivation }, weight),
                NetworkState::Label(label, state) => {
                    go(
                        Derivation {
                            state,
                            label_path: Some(merged.label_paths.number((derivation.label_path, label))),
                            ..derivation
                        },
                        weight,
                    );
                }
                NetworkState::Choice(ref edges) => {
                    budget.spend(edges.len() / 4, rule)?;
                    edges.iter().for_each(|&(share, state)| go(Derivation { state, ..derivation }, weight * share));
                }
            }
        }
        for same in Vec::from_iter(emitted).chunk_by(|(a, _), (b, _)| a.0 == b.0) {
            let total = same.iter().map(|(_, weight)| weight).sum();
            let next = derivation_set(same.iter().map(|&((_, derivation), weight)| (derivation, weight)), total);
            merged_state.edges.push((same[0].0.0, total, sets.number(next)));
        }
        merged.states.push(merged_state);
    }
    Ok(merged)
}

impl Merged {
    /// The labels of a label path, in the order in which they occur in the pattern.
    pub fn labels(&self, label_path: u32) -> Vec<&PathLabel> {
        let steps = std::iter::successors(Some(self.label_paths[label_path]), |(before, _)| {
            before.map(|it| self.label_paths[it])
        });
        let mut labels: Vec<&PathLabel> = steps.map(|(_, label)| &self.labels[label]).collect();
        labels.reverse();
        labels
    }
}
