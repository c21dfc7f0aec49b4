//! Builds a graph of the patterns of each intent, and counts them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::budget::StepBudget;
use super::diagnostics::Diagnostics;
use super::files::{GrammarFile, simple_name};
use super::link::{LinkedRules, PathLabel};
use super::merge::{MIN_PROBABILITY, Merged, Symbol};
use super::network::{BioTag, Terminal};
use crate::text::Orthography;
use crate::{Place, Result, Str};

/// The maximum number of words and values in a pattern.
const MAX_TERMINALS: usize = 1000;

#[derive(Clone, Debug)]
pub(super) enum EdgeLabel {
    /// A symbol, and the node after it.
    Emit(Symbol, usize),
    /// The end of a pattern. It has a template id if the pattern has labels besides its service and intent.
    End(Option<Str>),
}

/// An edge, with the number of patterns and utterances that pass through it. Counts stop at `u64::MAX`.
#[derive(Debug)]
pub(super) struct Edge {
    pub label: EdgeLabel,
    pub weight: f64,
    /// The sum of the weights of the node's edges, up to and including this one.
    pub cumulative_weight: f64,
    pub patterns: u64,
    pub utterances: u64,
}

#[derive(Debug, Default)]
pub(super) struct Node {
    pub edges: Vec<Edge>,
    pub weight: f64,
    pub patterns: u64,
    pub utterances: u64,
    longest: usize,
}

/// All the patterns of one intent in one language.
#[derive(Debug)]
pub struct IntentGraph {
    /// The language, if it is known.
    pub language: Option<Str>,
    /// The service.
    pub service: Str,
    /// The intent's name.
    pub name: Str,
    pub(super) place: Place,
    pub(super) orthography: Arc<Orthography>,
    /// Each node leads only to earlier nodes, so the last is the start.
    pub(super) nodes: Vec<Node>,
}

/// The merged states at which an intent's patterns end, with their probabilities and template ids.
struct Ends {
    root: usize,
    at: BTreeMap<u32, (f64, Option<Str>)>,
}

/// Reads the root rule, service, intent and template id from the labels of a pattern.
fn resolve_labels(
    labels: &[&PathLabel],
    rules: &LinkedRules,
    files: &[GrammarFile],
) -> (usize, (Str, Str), Option<Str>) {
    let (mut root, mut tokens, mut tagged) = (0, Vec::new(), None);
    for label in labels {
        match label {
            PathLabel::Root(rule) => root = *rule,
            PathLabel::Token(token) => tokens.push(token.as_str()),
            PathLabel::Intent(intent) => tagged = Some(intent.as_str()),
        }
    }
    let rule = &rules.rules[root];
    let grammar = simple_name(&files[rule.file].name);
    let (service, intent, extra) = match (tagged, &tokens[..]) {
        (Some(intent), extra) => (grammar, intent, extra),
        (None, [service, intent, extra @ ..]) => (*service, *intent, extra),
        (None, [intent]) => (grammar, *intent, &[][..]),
        (None, extra) => (grammar, rule.name.as_str(), extra),
    };
    let template_id = (!extra.is_empty()).then(|| format!("{service}.{intent}.{}", extra.join(".")).into());
    (root, (crate::io::tidy(service), crate::io::tidy(intent)), template_id)
}

pub(super) fn intents(
    merged: &Merged,
    rules: &LinkedRules,
    files: &[GrammarFile],
    orthography: &Arc<Orthography>,
    budget: &mut StepBudget,
    diagnostics: &mut Diagnostics,
) -> Result<Vec<IntentGraph>> {
    let mut sources = vec![Vec::new(); merged.states.len()];
    for (from, merged_state) in (0..).zip(&merged.states) {
        merged_state.edges.iter().enumerate().for_each(|(edge, &(_, _, to))| sources[to as usize].push((from, edge)));
    }
    let mut intents = Vec::new();
    for ((service, name), ends) in ends(merged, &sources, rules, files, budget, diagnostics)? {
        let rule = &rules.rules[ends.root];
        let (language, place) = (files[rule.file].language.clone(), rule.place.clone());
        let mut intent =
            IntentGraph { language, service, name, place, orthography: orthography.clone(), nodes: Vec::new() };
        // The walk goes backwards from the ends, lowest state first, so all edges of a state are known when it is
        // reached.
        let key = |merged_state: u32| (merged.states[merged_state as usize].height, merged_state);
        let mut open: BTreeMap<_, Vec<(usize, EdgeLabel, f64)>> = BTreeMap::new();
        open.extend(ends.at.into_iter().map(|(at, (weight, id))| (key(at), vec![(0, EdgeLabel::End(id), weight)])));
        while let Some(((_, at), mut edges)) = open.pop_first() {
            budget.spend(edges.len(), rule)?;
            edges.sort_by_key(|&(order, ..)| order);
            for &(from, edge) in &sources[at as usize] {
                let (symbol, weight, _) = merged.states[from as usize].edges[edge];
                open.entry(key(from)).or_default().push((
                    edge + 1,
                    EdgeLabel::Emit(symbol, intent.nodes.len()),
                    weight,
                ));
            }
            intent.add_node(edges.into_iter().map(|(_, label, weight)| (label, weight)), rules);
        }
        if intent.start().longest > MAX_TERMINALS {
            return Err(rule.place.error(format!("a pattern has more than {MAX_TERMINALS} words; shorten it")));
        }
        intents.push(intent);
    }
    Ok(intents)
}

/// Finds where the patterns of each intent end. It also reports patterns that are empty or belong to two intents.
fn ends(
    merged: &Merged,
    sources: &[Vec<(u32, usize)>],
    rules: &LinkedRules,
    files: &[GrammarFile],
    budget: &mut StepBudget,
    diagnostics: &mut Diagnostics,
) -> Result<BTreeMap<(Str, Str), Ends>> {
    let (mut all, mut reported) = (BTreeMap::new(), BTreeSet::new());
    for (at, merged_state) in (0..).zip(&merged.states) {
        let mut first = None;
        for &(label_path, weight) in merged_state.endings.iter().rev() {
            let labels = merged.labels(label_path);
            let (root, names, template_id) = resolve_labels(&labels, rules, files);
            let rule = &rules.rules[root];
            budget.spend(labels.len(), rule)?;
            if at == 0 {
                diagnostics.note(&rule.place, format!("left out the pattern of `{}` that has no words", names.1));
                continue;
            }
            let other = first.get_or_insert(names.clone());
            if *other != names && reported.insert((other.clone(), names.clone())) {
                let (both, words) = (
                    format!("{}.{} and {}.{}", other.0, other.1, names.0, names.1),
                    example(merged, sources, at, rules),
                );
                diagnostics.note(&rule.place, format!("{both} share patterns, such as \"{words}\""));
            }
            let ends = all.entry(names).or_insert(Ends { root, at: BTreeMap::new() });
            ends.at.entry(at).or_insert((0.0, template_id)).0 += weight;
        }
    }
    Ok(all)
}

/// An example of the words that lead to the merged state `to`.
fn example(merged: &Merged, sources: &[Vec<(u32, usize)>], to: u32, rules: &LinkedRules) -> String {
    let back = std::iter::successors(sources[to as usize].first(), |(from, _)| sources[*from as usize].first());
    let word = |&(from, edge): &(u32, usize)| match merged.states[from as usize].edges[edge].0.0 {
        Terminal::Word(word, _) => rules.words[word].as_str(),
        Terminal::Value(list) => rules.lists[list as usize][0].as_str(),
    };
    let mut words: Vec<&str> = back.take(MAX_TERMINALS).map(word).collect();
    words.reverse();
    words.join(" ")
}

/// The number of texts that `terminal` can produce.
pub(super) fn option_count(terminal: Terminal, rules: &LinkedRules) -> u64 {
    match terminal {
        Terminal::Word(..) => 1,
        Terminal::Value(list) => rules.lists[list as usize].len() as u64,
    }
}

impl IntentGraph {
    /// The number of its patterns, up to `u64::MAX`.
    pub fn patterns(&self) -> u64 {
        self.start().patterns
    }

    /// The number of ways to fill its patterns with values, up to `u64::MAX`.
    pub fn utterances(&self) -> u64 {
        self.start().utterances
    }

    fn start(&self) -> &Node {
        &self.nodes[self.nodes.len() - 1]
    }

    fn add_node(&mut self, edges: impl Iterator<Item = (EdgeLabel, f64)>, rules: &LinkedRules) {
        let mut node = Node::default();
        for (label, weight) in edges {
            let (weight, patterns, utterances) = match label {
                EdgeLabel::End(_) => (weight, 1, 1),
                EdgeLabel::Emit((terminal, _), next) => {
                    let next = &self.nodes[next];
                    node.longest = node.longest.max(next.longest + 1);
                    (weight * next.weight, next.patterns, next.utterances.saturating_mul(option_count(terminal, rules)))
                }
            };
            let weight = weight.max(MIN_PROBABILITY);
            node.weight += weight;
            node.patterns = node.patterns.saturating_add(patterns);
            node.utterances = node.utterances.saturating_add(utterances);
            node.edges.push(Edge { label, weight, cumulative_weight: node.weight, patterns, utterances });
        }
        self.nodes.push(node);
    }

    /// The slots that its patterns fill.
    pub(super) fn slots<'a>(&self, rules: &'a LinkedRules) -> BTreeSet<&'a Str> {
        self.nodes.iter().flat_map(|node| &node.edges).filter_map(|edge| edge.slot(rules)).collect()
    }

    /// Whether every pattern fills `slot`.
    pub(super) fn requires(&self, slot: &Str, rules: &LinkedRules) -> bool {
        let mut always: Vec<bool> = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            let later = |edge: &Edge| matches!(edge.label, EdgeLabel::Emit(_, next) if always[next]);
            always.push(node.edges.iter().all(|edge| later(edge) || edge.slot(rules) == Some(slot)));
        }
        always.last() == Some(&true)
    }
}

impl Edge {
    /// The slot whose span begins at this edge.
    fn slot<'a>(&self, rules: &'a LinkedRules) -> Option<&'a Str> {
        match self.label {
            EdgeLabel::Emit((_, BioTag::Begin(slot_fill)), _) => Some(&rules.slot_fills[slot_fill].slot),
            _ => None,
        }
    }
}

impl std::fmt::Display for IntentGraph {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}.{}", self.service, self.name)?;
        self.language.iter().try_for_each(|language| write!(f, " ({language})"))
    }
}
