//! Unfolds rules into a network without cycles, in which each path is one way to derive a pattern.

use super::attachment::{Attached, Contacts};
use super::budget::StepBudget;
use super::diagnostics::Diagnostics;
use super::link::{LinkedExpression, LinkedRules, PathLabel};
use super::numbering::Numbering;
use crate::Result;
use crate::text::Orthography;

/// How deep rules and their brackets may lie in one another.
const MAX_NESTING: usize = 500;

/// A word, or any value of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Terminal {
    Word(u32, Attached),
    Value(u32),
}

/// How a piece stands to the slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum BioTag {
    Outside,
    /// It starts this filling.
    Begin(u32),
    Inside,
}

/// A state leads only to states with lower numbers.
pub(super) enum NetworkState {
    End,
    Say(Terminal, u32),
    Mark(BioTag, u32),
    Label(u32, u32),
    /// The ways on, each with its probability.
    Fork(Vec<(f64, u32)>),
}

/// The state from which no path leads on.
const DEAD: u32 = 0;
const END: u32 = 1;

pub(super) struct Network {
    pub states: Vec<NetworkState>,
    pub labels: Numbering<PathLabel>,
    pub starts: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct RuleUse {
    /// How often the rule is open around the place at hand.
    open: usize,
    cut_short: bool,
    completed: bool,
}

struct Builder<'a> {
    rules: &'a LinkedRules,
    orthography: &'a Orthography,
    /// How the node at hand is written against its neighbours.
    contacts: Contacts,
    repeats: usize,
    budget: &'a mut StepBudget,
    findings: &'a mut Diagnostics,
    network: Network,
    uses: Vec<RuleUse>,
    rule: usize,
    in_slot: bool,
}

/// An item repeats, and a rule lies within itself, at most `repeats` times.
pub(super) fn unfold(
    rules: &LinkedRules,
    roots: &[usize],
    orthography: &Orthography,
    repeats: usize,
    budget: &mut StepBudget,
    findings: &mut Diagnostics,
) -> Result<Network> {
    let states = vec![NetworkState::Fork(Vec::new()), NetworkState::End];
    let network = Network { states, labels: Numbering::default(), starts: Vec::new() };
    let uses = vec![RuleUse::default(); rules.rules.len()];
    let mut builder = Builder {
        rules,
        orthography,
        contacts: Contacts::default(),
        repeats,
        budget,
        findings,
        network,
        uses,
        rule: 0,
        in_slot: false,
    };
    for &root in roots {
        builder.rule = root;
        let body = builder.build(&LinkedExpression::Rule(root), END, 0)?;
        if body == DEAD {
            let rule = &rules.rules[root];
            builder.findings.note(&rule.place, format!("<{}> has no pattern", rule.name));
        }
        let start = builder.build(&LinkedExpression::Label(PathLabel::Root(root)), body, 0)?;
        builder.network.starts.push(start);
    }
    for (rule, _) in rules.rules.iter().zip(&builder.uses).filter(|(_, it)| it.cut_short && !it.completed) {
        let problem = format!("<{}> never ends; give it an alternative that does not lead back to it", rule.name);
        builder.findings.lose(rule.place.error(problem));
    }
    Ok(builder.network)
}

impl Builder<'_> {
    fn add(&mut self, state: NetworkState) -> u32 {
        self.network.states.push(state);
        self.network.states.len() as u32 - 1
    }

    fn fork(&mut self, mut ways: Vec<(f64, u32)>) -> u32 {
        ways.retain(|&(_, to)| to != DEAD);
        let total: f64 = ways.iter().map(|(weight, _)| weight).sum();
        match ways[..] {
            [] => DEAD,
            [(_, only)] => only,
            _ => self.add(NetworkState::Fork(ways.into_iter().map(|(weight, to)| (weight / total, to)).collect())),
        }
    }

    /// The state from which `node` is said and `next` is reached.
    fn build(&mut self, node: &LinkedExpression, next: u32, depth: usize) -> Result<u32> {
        let rule = &self.rules.rules[self.rule];
        self.budget.spend(1, rule)?;
        if depth > MAX_NESTING {
            let remedy = "flatten them, or lower --repeats";
            return Err(rule
                .place
                .error(format!("rules and brackets are more than {MAX_NESTING} deep here; {remedy}")));
        }
        Ok(match node {
            _ if next == DEAD => DEAD,
            LinkedExpression::Word(word) => {
                let attached = self.contacts.attach(&self.rules.words[*word], self.orthography);
                self.add(NetworkState::Say(Terminal::Word(*word, attached), next))
            }
            LinkedExpression::Touch => next,
            LinkedExpression::Values(list, _) if self.rules.lists[*list as usize].is_empty() => DEAD,
            LinkedExpression::Values(list, _) if self.in_slot => {
                self.add(NetworkState::Say(Terminal::Value(*list), next))
            }
            LinkedExpression::Values(_, filling) => self.slot(node, *filling, next, depth)?,
            LinkedExpression::Slot(inner, _) if self.in_slot => {
                self.findings.note(&rule.place, "ignored a tag within another slot's words");
                self.build(inner, next, depth + 1)?
            }
            LinkedExpression::Slot(inner, filling) => self.slot(inner, *filling, next, depth)?,
            LinkedExpression::Label(label) => {
                let label = self.network.labels.number(label.clone());
                self.add(NetworkState::Label(label, next))
            }
            LinkedExpression::Rule(rule) => self.rule(*rule, next, depth)?,
            LinkedExpression::Sequence(items) => self.sequence(items, next, depth)?,
            LinkedExpression::Choice(items) => self.choice(items, next, depth)?,
            LinkedExpression::Repeat(item, least) => {
                (0..self.repeats).try_rfold(next, |rest, time| -> Result<u32> {
                    let more = self.build(item, rest, depth + 1)?;
                    Ok(if time < *least { more } else { self.fork(vec![(1.0, next), (1.0, more)]) })
                })?
            }
        })
    }

    fn sequence(&mut self, items: &[LinkedExpression], mut next: u32, depth: usize) -> Result<u32> {
        let outer = self.contacts;
        for (at, item) in items.iter().enumerate().rev() {
            self.contacts = outer.of_item(items, at, self.rules);
            next = self.build(item, next, depth + 1)?;
        }
        self.contacts = outer;
        Ok(next)
    }

    fn choice(&mut self, items: &[(f64, LinkedExpression)], next: u32, depth: usize) -> Result<u32> {
        let mut ways = Vec::with_capacity(items.len());
        for (weight, item) in items.iter().filter(|(weight, _)| *weight > 0.0) {
            ways.push((*weight, self.build(item, next, depth + 1)?));
        }
        Ok(self.fork(ways))
    }

    fn slot(&mut self, inner: &LinkedExpression, filling: u32, next: u32, depth: usize) -> Result<u32> {
        let after = self.add(NetworkState::Mark(BioTag::Outside, next));
        self.in_slot = true;
        let words = self.build(inner, after, depth + 1)?;
        self.in_slot = false;
        Ok(if words == DEAD { DEAD } else { self.add(NetworkState::Mark(BioTag::Begin(filling), words)) })
    }

    fn rule(&mut self, rule: usize, next: u32, depth: usize) -> Result<u32> {
        if self.uses[rule].open >= self.repeats {
            self.uses[rule].cut_short = true;
            return Ok(DEAD);
        }
        self.uses[rule].open += 1;
        let outer = std::mem::replace(&mut self.rule, rule);
        let start = self.build(&self.rules.rules[rule].body, next, depth + 1)?;
        self.rule = outer;
        self.uses[rule].open -= 1;
        self.uses[rule].completed |= start != DEAD;
        Ok(start)
    }
}
