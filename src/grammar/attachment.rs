//! Decides which words of a grammar are suffixes or prefixes, and so take no space.
//!
//! In JSGF, tokens are separate even if no space is written between them, and authors omit spaces by accident. So a
//! word that touches its neighbour is attached only if that neighbour is a value, or if the word is a known affix.

use super::link::{LinkedExpression, LinkedRules};
use crate::text::{self, Orthography};

/// How many levels of rules and brackets are inspected to see whether an item is a value.
const MAX_DEPTH: usize = 16;

/// The sides on which a word takes no space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Attached {
    pub before: bool,
    pub after: bool,
}

/// Whether there is a space between an item and one of its neighbours.
#[derive(Clone, Copy, Default, PartialEq)]
enum Contact {
    #[default]
    Apart,
    Touching,
    /// The item is one word, and touches a value.
    OnValue,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Contacts {
    before: Contact,
    after: Contact,
}

impl Contacts {
    /// The contacts of item number `at` in a sequence whose own contacts are `self`.
    pub fn of_item(self, items: &[LinkedExpression], at: usize, rules: &LinkedRules) -> Self {
        let contact = |neighbour: &LinkedExpression, is_before: bool| match items[at] {
            LinkedExpression::Word(_) if is_value(neighbour, is_before, rules) => Contact::OnValue,
            _ => Contact::Touching,
        };
        let before = match &items[..at] {
            [] => self.before,
            [.., neighbour, LinkedExpression::NoSpace] => contact(neighbour, true),
            _ => Contact::Apart,
        };
        let after = match &items[at + 1..] {
            [] => self.after,
            [LinkedExpression::NoSpace, neighbour, ..] => contact(neighbour, false),
            _ => Contact::Apart,
        };
        Self { before, after }
    }

    /// The sides on which `word` takes no space. A known prefix or suffix with an apostrophe is attached even if it is
    /// written with a space.
    pub fn attach(self, word: &str, orthography: &Orthography) -> Attached {
        let is_joiner = |c: char| text::is_apostrophe(c) || matches!(c, '-' | '־' | 'ـ');
        let before = match self.before {
            Contact::Apart => word.starts_with(text::is_apostrophe) && orthography.is_suffix(word),
            Contact::Touching => word.starts_with(is_joiner) || orthography.is_suffix(word),
            Contact::OnValue => true,
        };
        let after = match self.after {
            Contact::Apart => word.ends_with(text::is_apostrophe) && orthography.is_prefix(word),
            Contact::Touching => word.ends_with(is_joiner) || orthography.is_prefix(word),
            Contact::OnValue => word == "." || !word.ends_with(|c| text::is_comma(c) || text::ends_sentence(c)),
        };
        Attached { before, after }
    }
}

/// Whether `expression` starts with a value, or ends with one if `at_end` is set. Only the first of several
/// alternatives is inspected.
fn is_value(expression: &LinkedExpression, at_end: bool, rules: &LinkedRules) -> bool {
    let inner = std::iter::successors(Some(expression), |expression| match expression {
        LinkedExpression::Rule(rule) => Some(&rules.rules[*rule].body),
        LinkedExpression::Choice(items) => items.first().map(|(_, item)| item),
        LinkedExpression::Sequence(items) if at_end => items.last(),
        LinkedExpression::Sequence(items) => items.first(),
        _ => None,
    });
    inner
        .take(MAX_DEPTH)
        .any(|expression| matches!(expression, LinkedExpression::Values(..) | LinkedExpression::Slot(..)))
}
