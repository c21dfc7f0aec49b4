//! Applies a list of rules to the text that is about to be learned, and counts what each rule rejects.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::address::AddressStyles;
use super::attested::Attested;
use super::mislabelled::{ReversedRoutes, TransactionVerbs};
use super::unlabelled::UnlabelledFinder;
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::nlg::Glossary;
use crate::nlu::{LabelScorer, LabelledMove, LabelledTurn, SlotMention};
use crate::schema::Schema;

/// What a rule is applied to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    /// A whole turn. Nothing is learned from a turn that is rejected.
    Turn,
    /// The text of a move, before it is split into sentences and phrases.
    Move,
    /// The template of a move or of a sentence.
    Template,
    /// Every piece of text that is learned: templates, slot phrases, greetings, counts and choices.
    Text,
}

pub(crate) struct Rule {
    /// The key of its count in the run file.
    pub name: &'static str,
    pub scope: Scope,
    pub rejects: fn(&TemplateFilter<'_>, &Candidate<'_>) -> bool,
}

/// Returns the penalty for one reason to doubt a candidate.
pub(crate) type Doubt = fn(&TemplateFilter<'_>, &Candidate<'_>) -> usize;

/// A range of a seed turn that may become a template.
pub(crate) struct Candidate<'a> {
    pub turn: &'a LabelledTurn,
    /// The move that it expresses. For [`Scope::Turn`] this is the last move of the turn.
    pub turn_move: &'a LabelledMove,
    pub range: Range<usize>,
    /// The items of the move that it states.
    pub items: Vec<&'a SlotMention>,
    /// A move without slots that the same text expresses first.
    pub before: Option<TemplateKey>,
    /// For [`Scope::Template`], the delexicalized text. It is `None` if an item has no placeholder or condition.
    pub template: Option<&'a str>,
    /// Whether it becomes a template of one slot, which any move can use.
    pub is_slot_template: bool,
}

impl<'a> Candidate<'a> {
    pub fn new(turn: &'a LabelledTurn, turn_move: &'a LabelledMove, range: Range<usize>) -> Self {
        Self { turn, turn_move, range, items: Vec::new(), before: None, template: None, is_slot_template: false }
    }

    pub(super) fn text(&self) -> &str {
        &self.turn.text[self.range.clone()]
    }

    pub(super) fn key(&self) -> TemplateKey {
        self.turn_move.template_key
    }

    pub(super) fn is_user(&self) -> bool {
        self.turn.speaker == Speaker::User
    }

    pub(super) fn has(&self, act: Act) -> bool {
        self.before.iter().chain([&self.key()]).any(|key| key.acts().contains(&act))
    }
}

/// The rules, and what they know about the pack and the seeds.
pub(crate) struct TemplateFilter<'a> {
    pub rules: &'static [Rule],
    pub doubts: &'static [Doubt],
    pub schema: &'a Schema,
    pub glossary: &'a Glossary,
    pub scorer: &'a LabelScorer,
    pub unlabelled: &'a UnlabelledFinder<'a>,
    pub attested: &'a Attested,
    pub address: &'a AddressStyles,
    pub reversed: ReversedRoutes,
    pub verbs: TransactionVerbs,
    /// Each rule with each turn in which it has rejected something. A turn is identified by its address.
    pub rejected: RefCell<BTreeSet<(&'static str, *const LabelledTurn)>>,
}

impl TemplateFilter<'_> {
    /// Whether no rule of `scope` rejects `candidate`. Only the first rule that rejects it is counted.
    pub fn accepts(&self, scope: Scope, candidate: &Candidate<'_>) -> bool {
        let applies = |rule: &&Rule| rule.scope == scope || (scope, rule.scope) == (Scope::Template, Scope::Text);
        let rule = self.rules.iter().filter(applies).find(|rule| (rule.rejects)(self, candidate));
        self.rejected.borrow_mut().extend(rule.map(|rule| (rule.name, std::ptr::from_ref(candidate.turn))));
        rule.is_none()
    }

    /// The sum of the penalties of `candidate`.
    pub fn penalty(&self, candidate: &Candidate<'_>) -> usize {
        self.doubts.iter().map(|doubt| doubt(self, candidate)).sum()
    }

    /// Whether anything may be learned from `turn`. A turn without moves has nothing to learn.
    pub fn accepts_turn(&self, turn: &LabelledTurn) -> bool {
        turn.moves.last().is_some_and(|last| self.accepts(Scope::Turn, &Candidate::new(turn, last, 0..turn.text.len())))
    }

    /// For each rule, the number of turns in which it rejected something.
    pub fn counts(&self) -> BTreeMap<&'static str, usize> {
        let rejected = self.rejected.borrow();
        let count = |rule: &Rule| (rule.name, rejected.iter().filter(|(name, _)| *name == rule.name).count());
        self.rules.iter().map(count).collect()
    }
}
