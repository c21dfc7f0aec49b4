//! Unfolds rules into an acyclic network, in which each path is one derivation of a pattern.

use super::attachment::{Attached, Contacts};
use super::budget::StepBudget;
use super::diagnostics::Diagnostics;
use super::link::{LinkedExpression, LinkedRules, PathLabel};
use super::numbering::Numbering;
use crate::Result;
use crate::text::Orthography;

/// The maximum nesting depth of rules and brackets.
const MAX_NESTING: usize = 500;

/// A word, or any value of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Terminal {
    Word(u32, Attached),
    Value(u32),
}

/// Whether a terminal begins a slot's span, is inside one, or is outside all spans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum BioTag {
    Outside,
    /// It begins the span of the slot fill with this number.
    Begin(u32),
    Inside,
}

/// A state leads only to states with lower numbers.
pub(super) enum NetworkState {
    End,
    Emit(Terminal, u32),
    Tag(BioTag, u32),
    Label(u32, u32),
    /// The next states, each with its probability.
    Choice(Vec<(f64, u32)>),
}

/// The state that has no path to the end.
const DEAD: u32 = 0;
const END: u32 = 1;

pub(super) struct Network {
    pub states: Vec<NetworkState>,
    pub labels: Numbering<PathLabel>,
    pub starts: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct RuleUse {
    /// How many unfinished uses of the rule enclose the current position.
    nesting: usize,
    hit_limit: bool,
    completed: bool,
}

struct Builder<'a> {
    rules: &'a LinkedRules,
    orthography: &'a Orthography,
    /// Whether the current expression is written with no space before or after it.
    contacts: Contacts,
    repeats: usize,
    budget: &'a mut StepBudget,
    diagnostics: &'a mut Diagnostics,
    network: Network,
    uses: Vec<RuleUse>,
    rule: usize,
    in_slot: bool,
}

/// Builds the network. `repeats` limits both the repetitions of an item and the recursion of a rule.
pub(super) fn unfold(
    rules: &LinkedRules,
    roots: &[usize],
    orthography: &Orthography,
    repeats: usize,
    budget: &mut StepBudget,
    diagnostics: &mut Diagnostics,
) -> Result<Network> {
    let states = vec![NetworkState::Choice(Vec::new()), NetworkState::End];
    let network = Network { states, labels: Numbering::default(), starts: Vec::new() };
    let uses = vec![RuleUse::default(); rules.rules.len()];
    let mut builder = Builder {
        rules,
        orthography,
        contacts: Contacts::default(),
        repeats,
        budget,
        diagnostics,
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
            builder.diagnostics.note(&rule.place, format!("<{}> has no pattern", rule.name));
        }
        let start = builder.build(&LinkedExpression::Label(PathLabel::Root(root)), body, 0)?;
        builder.network.starts.push(start);
    }
    for (rule, _) in rules.rules.iter().zip(&builder.uses).filter(|(_, it)| it.hit_limit && !it.completed) {
        let problem = format!("<{}> never ends; give it an alternative that does not lead back to it", rule.name);
        builder.diagnostics.add_error(rule.place.error(problem));
    }
    Ok(builder.network)
}

impl Builder<'_> {
    fn add(&mut self, state: NetworkState) -> u32 {
        self.network.states.push(state);
        self.network.states.len() as u32 - 1
    }

    fn choice_state(&mut self, mut edges: Vec<(f64, u32)>) -> u32 {
        edges.retain(|&(_, to)| to != DEAD);
        let total: f64 = edges.iter().map(|(weight, _)| weight).sum();
        match edges[..] {
            [] => DEAD,
            [(_, only)] => only,
            _ => self.add(NetworkState::Choice(edges.into_iter().map(|(weight, to)| (weight / total, to)).collect())),
        }
    }

    /// Adds the states that emit `expression` and then lead to `next`. Returns the first of them.
    fn build(&mut self, expression: &LinkedExpression, next: u32, depth: usize) -> Result<u32> {
        let rule = &self.rules.rules[self.rule];
        self.budget.spend(1, rule)?;
        if depth > MAX_NESTING {
            let remedy = "flatten them, or lower --repeats";
            return Err(rule
                .place
                .error(format!("rules and brackets are more than {MAX_NESTING} deep here; {remedy}")));
        }
        Ok(match expression {
            _ if next == DEAD => DEAD,
            LinkedExpression::Word(word) => {
                let attached = self.contacts.attach(&self.rules.words[*word], self.orthography);
                self.add(NetworkState::Emit(Terminal::Word(*word, attached), next))
            }
            LinkedExpression::NoSpace => next,
            LinkedExpression::Values(list, _) if self.rules.lists[*list as usize].is_empty() => DEAD,
            LinkedExpression::Values(list, _) if self.in_slot => {
                self.add(NetworkState::Emit(Terminal::Value(*list), next))
            }
            LinkedExpression::Values(_, slot_fill) => self.slot(expression, *slot_fill, next, depth)?,
            LinkedExpression::Slot(inner, _) if self.in_slot => {
                self.diagnostics.note(&rule.place, "ignored a tag within another slot's words");
                self.build(inner, next, depth + 1)?
            }
            LinkedExpression::Slot(inner, slot_fill) => self.slot(inner, *slot_fill, next, depth)?,
            LinkedExpression::Label(label) => {
                let label = self.network.labels.number(label.clone());
                self.add(NetworkState::Label(label, next))
            }
            LinkedExpression::Rule(rule) => self.rule(*rule, next, depth)?,
            LinkedExpression::Sequence(items) => self.sequence(items, next, depth)?,
            LinkedExpression::Choice(items) => self.choice(items, next, depth)?,
            LinkedExpression::Repeat(item, least) => {
                (0..self.repeats).try_rfold(next, |rest, repetition| -> Result<u32> {
                    let more = self.build(item, rest, depth + 1)?;
                    Ok(if repetition < *least { more } else { self.choice_state(vec![(1.0, next), (1.0, more)]) })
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
        let mut edges = Vec::with_capacity(items.len());
        for (weight, item) in items.iter().filter(|(weight, _)| *weight > 0.0) {
            edges.push((*weight, self.build(item, next, depth + 1)?));
        }
        Ok(self.choice_state(edges))
    }

    fn slot(&mut self, inner: &LinkedExpression, slot_fill: u32, next: u32, depth: usize) -> Result<u32> {
        let after = self.add(NetworkState::Tag(BioTag::Outside, next));
        self.in_slot = true;
        let words = self.build(inner, after, depth + 1)?;
        self.in_slot = false;
        Ok(if words == DEAD { DEAD } else { self.add(NetworkState::Tag(BioTag::Begin(slot_fill), words)) })
    }

    fn rule(&mut self, rule: usize, next: u32, depth: usize) -> Result<u32> {
        if self.uses[rule].nesting >= self.repeats {
            self.uses[rule].hit_limit = true;
            return Ok(DEAD);
        }
        self.uses[rule].nesting += 1;
        let outer = std::mem::replace(&mut self.rule, rule);
        let start = self.build(&self.rules.rules[rule].body, next, depth + 1)?;
        self.rule = outer;
        self.uses[rule].nesting -= 1;
        self.uses[rule].completed |= start != DEAD;
        Ok(start)
    }
}
