//! Gives each intent a graph of its own patterns, and counts them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::budget::StepBudget;
use super::diagnostics::Diagnostics;
use super::files::{GrammarFile, simple};
use super::link::{LinkedRules, PathLabel};
use super::merge::{Merged, RARE, Symbol};
use super::network::{BioTag, Terminal};
use crate::text::Orthography;
use crate::{Place, Result, Str};

/// The most words and values in a pattern.
const MAX_PIECES: usize = 1000;

#[derive(Clone, Debug)]
pub(super) enum EdgeLabel {
    /// A symbol, and the fork after it.
    Say(Symbol, usize),
    /// The end of a pattern, with the id of its wording if it has labels to spare.
    End(Option<Str>),
}

/// Counts stop at `u64::MAX`.
#[derive(Debug)]
pub(super) struct Edge {
    pub step: EdgeLabel,
    pub weight: f64,
    /// The sum of the fork's weights, up to this one and with it.
    pub reach: f64,
    pub patterns: u64,
    pub utterances: u64,
}

#[derive(Debug, Default)]
pub(super) struct Fork {
    pub ways: Vec<Edge>,
    pub weight: f64,
    pub patterns: u64,
    pub utterances: u64,
    longest: usize,
}

/// What the grammars of one language can say for one intent.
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
    /// Each leads only to earlier ones, so the last is the start.
    pub(super) forks: Vec<Fork>,
}

/// The junctions at which an intent's patterns end, with their probabilities and wordings.
struct Ends {
    root: usize,
    at: BTreeMap<u32, (f64, Option<Str>)>,
}

/// The root, service, intent and wording that a pattern's labels give.
fn meaning(labels: &[&PathLabel], rules: &LinkedRules, files: &[GrammarFile]) -> (usize, (Str, Str), Option<Str>) {
    let (mut root, mut tokens, mut tagged) = (0, Vec::new(), None);
    for label in labels {
        match label {
            PathLabel::Root(rule) => root = *rule,
            PathLabel::Token(token) => tokens.push(token.as_str()),
            PathLabel::Intent(intent) => tagged = Some(intent.as_str()),
        }
    }
    let rule = &rules.rules[root];
    let grammar = simple(&files[rule.file].name);
    let (service, intent, spare) = match (tagged, &tokens[..]) {
        (Some(intent), spare) => (grammar, intent, spare),
        (None, [service, intent, spare @ ..]) => (*service, *intent, spare),
        (None, [intent]) => (grammar, *intent, &[][..]),
        (None, spare) => (grammar, rule.name.as_str(), spare),
    };
    let wording = (!spare.is_empty()).then(|| format!("{service}.{intent}.{}", spare.join(".")).into());
    (root, (crate::io::tidy(service), crate::io::tidy(intent)), wording)
}

pub(super) fn intents(
    merged: &Merged,
    rules: &LinkedRules,
    files: &[GrammarFile],
    orthography: &Arc<Orthography>,
    budget: &mut StepBudget,
    findings: &mut Diagnostics,
) -> Result<Vec<IntentGraph>> {
    let mut sources = vec![Vec::new(); merged.junctions.len()];
    for (from, junction) in (0..).zip(&merged.junctions) {
        junction.ways.iter().enumerate().for_each(|(way, &(_, _, to))| sources[to as usize].push((from, way)));
    }
    let mut intents = Vec::new();
    for ((service, name), ends) in ends(merged, &sources, rules, files, budget, findings)? {
        let rule = &rules.rules[ends.root];
        let (language, place) = (files[rule.file].language.clone(), rule.place.clone());
        let mut intent =
            IntentGraph { language, service, name, place, orthography: orthography.clone(), forks: Vec::new() };
        // Going back from the ends, lowest first, finds all of a junction's ways before the junction.
        let key = |junction: u32| (merged.junctions[junction as usize].height, junction);
        let mut open: BTreeMap<_, Vec<(usize, EdgeLabel, f64)>> = BTreeMap::new();
        open.extend(ends.at.into_iter().map(|(at, (weight, id))| (key(at), vec![(0, EdgeLabel::End(id), weight)])));
        while let Some(((_, at), mut steps)) = open.pop_first() {
            budget.spend(steps.len(), rule)?;
            steps.sort_by_key(|&(order, ..)| order);
            for &(from, way) in &sources[at as usize] {
                let (symbol, weight, _) = merged.junctions[from as usize].ways[way];
                open.entry(key(from)).or_default().push((way + 1, EdgeLabel::Say(symbol, intent.forks.len()), weight));
            }
            intent.add_fork(steps.into_iter().map(|(_, step, weight)| (step, weight)), rules);
        }
        if intent.start().longest > MAX_PIECES {
            return Err(rule.place.error(format!("a pattern has more than {MAX_PIECES} words; shorten it")));
        }
        intents.push(intent);
    }
    Ok(intents)
}

/// The ends of each service's intent. It also tells of patterns that are empty or have two intents.
fn ends(
    merged: &Merged,
    sources: &[Vec<(u32, usize)>],
    rules: &LinkedRules,
    files: &[GrammarFile],
    budget: &mut StepBudget,
    findings: &mut Diagnostics,
) -> Result<BTreeMap<(Str, Str), Ends>> {
    let (mut all, mut told) = (BTreeMap::new(), BTreeSet::new());
    for (at, junction) in (0..).zip(&merged.junctions) {
        let mut first = None;
        for &(trail, weight) in junction.endings.iter().rev() {
            let labels = merged.labels(trail);
            let (root, names, wording) = meaning(&labels, rules, files);
            let rule = &rules.rules[root];
            budget.spend(labels.len(), rule)?;
            if at == 0 {
                findings.note(&rule.place, format!("left out the pattern of `{}` that has no words", names.1));
                continue;
            }
            let other = first.get_or_insert(names.clone());
            if *other != names && told.insert((other.clone(), names.clone())) {
                let (both, words) = (
                    format!("{}.{} and {}.{}", other.0, other.1, names.0, names.1),
                    example(merged, sources, at, rules),
                );
                findings.note(&rule.place, format!("{both} share patterns, such as \"{words}\""));
            }
            let ends = all.entry(names).or_insert(Ends { root, at: BTreeMap::new() });
            ends.at.entry(at).or_insert((0.0, wording)).0 += weight;
        }
    }
    Ok(all)
}

/// Some words that lead to the junction `to`.
fn example(merged: &Merged, sources: &[Vec<(u32, usize)>], to: u32, rules: &LinkedRules) -> String {
    let back = std::iter::successors(sources[to as usize].first(), |(from, _)| sources[*from as usize].first());
    let word = |&(from, way): &(u32, usize)| match merged.junctions[from as usize].ways[way].0.0 {
        Terminal::Word(word, _) => rules.words[word].as_str(),
        Terminal::Value(list) => rules.lists[list as usize][0].as_str(),
    };
    let mut words: Vec<&str> = back.take(MAX_PIECES).map(word).collect();
    words.reverse();
    words.join(" ")
}

/// The number of things that `piece` can be.
pub(super) fn choices(piece: Terminal, rules: &LinkedRules) -> u64 {
    match piece {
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

    fn start(&self) -> &Fork {
        &self.forks[self.forks.len() - 1]
    }

    fn add_fork(&mut self, steps: impl Iterator<Item = (EdgeLabel, f64)>, rules: &LinkedRules) {
        let mut fork = Fork::default();
        for (step, weight) in steps {
            let (weight, patterns, utterances) = match step {
                EdgeLabel::End(_) => (weight, 1, 1),
                EdgeLabel::Say((piece, _), next) => {
                    let next = &self.forks[next];
                    fork.longest = fork.longest.max(next.longest + 1);
                    (weight * next.weight, next.patterns, next.utterances.saturating_mul(choices(piece, rules)))
                }
            };
            let weight = weight.max(RARE);
            fork.weight += weight;
            fork.patterns = fork.patterns.saturating_add(patterns);
            fork.utterances = fork.utterances.saturating_add(utterances);
            fork.ways.push(Edge { step, weight, reach: fork.weight, patterns, utterances });
        }
        self.forks.push(fork);
    }

    /// The slots that its patterns fill.
    pub(super) fn slots<'a>(&self, rules: &'a LinkedRules) -> BTreeSet<&'a Str> {
        self.forks.iter().flat_map(|fork| &fork.ways).filter_map(|way| way.slot(rules)).collect()
    }

    /// Whether every pattern fills `slot`.
    pub(super) fn requires(&self, slot: &Str, rules: &LinkedRules) -> bool {
        let mut always: Vec<bool> = Vec::with_capacity(self.forks.len());
        for fork in &self.forks {
            let later = |way: &Edge| matches!(way.step, EdgeLabel::Say(_, next) if always[next]);
            always.push(fork.ways.iter().all(|way| later(way) || way.slot(rules) == Some(slot)));
        }
        always.last() == Some(&true)
    }
}

impl Edge {
    /// The slot whose words it starts.
    fn slot<'a>(&self, rules: &'a LinkedRules) -> Option<&'a Str> {
        match self.step {
            EdgeLabel::Say((_, BioTag::Begin(filling)), _) => Some(&rules.fillings[filling].slot),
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
