//! Decides which words of a grammar are suffixes or prefixes, and so take no space.
//!
//! JSGF separates tokens whether or not they are written apart, and authors leave spaces out by accident. So a word
//! that touches its neighbour is attached only if that neighbour is a value, or the word is known to be an affix.

use super::link::{LinkedExpression, LinkedRules};
use crate::text::{self, Orthography};

/// How many rules and brackets are opened to see whether an item is a value.
const MAX_DEPTH: usize = 16;

/// The sides on which a word takes no space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Attached {
    pub before: bool,
    pub after: bool,
}

/// How an item is written against one neighbour.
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
    /// The contacts of item number `at` in a sequence that has these.
    pub fn of_item(self, items: &[LinkedExpression], at: usize, rules: &LinkedRules) -> Self {
        let contact = |neighbour: &LinkedExpression, is_before: bool| match items[at] {
            LinkedExpression::Word(_) if is_value(neighbour, is_before, rules) => Contact::OnValue,
            _ => Contact::Touching,
        };
        let before = match &items[..at] {
            [] => self.before,
            [.., neighbour, LinkedExpression::Touch] => contact(neighbour, true),
            _ => Contact::Apart,
        };
        let after = match &items[at + 1..] {
            [] => self.after,
            [LinkedExpression::Touch, neighbour, ..] => contact(neighbour, false),
            _ => Contact::Apart,
        };
        Self { before, after }
    }

    /// Where `word` takes no space. A known elision or suffix with an apostrophe takes none even if written apart.
    pub fn attach(self, word: &str, orthography: &Orthography) -> Attached {
        let is_link = |c: char| text::is_apostrophe(c) || matches!(c, '-' | '־' | 'ـ');
        let before = match self.before {
            Contact::Apart => word.starts_with(text::is_apostrophe) && orthography.is_suffix(word),
            Contact::Touching => word.starts_with(is_link) || orthography.is_suffix(word),
            Contact::OnValue => true,
        };
        let after = match self.after {
            Contact::Apart => word.ends_with(text::is_apostrophe) && orthography.is_prefix(word),
            Contact::Touching => word.ends_with(is_link) || orthography.is_prefix(word),
            Contact::OnValue => word == "." || !word.ends_with(|c| text::is_comma(c) || text::ends_sentence(c)),
        };
        Attached { before, after }
    }
}

/// Whether `node` starts with a value, or ends with one if `at_end`. Of several alternatives, the first counts.
fn is_value(node: &LinkedExpression, at_end: bool, rules: &LinkedRules) -> bool {
    let inner = std::iter::successors(Some(node), |node| match node {
        LinkedExpression::Rule(rule) => Some(&rules.rules[*rule].body),
        LinkedExpression::Choice(items) => items.first().map(|(_, item)| item),
        LinkedExpression::Sequence(items) if at_end => items.last(),
        LinkedExpression::Sequence(items) => items.first(),
        _ => None,
    });
    inner.take(MAX_DEPTH).any(|node| matches!(node, LinkedExpression::Values(..) | LinkedExpression::Slot(..)))
}
