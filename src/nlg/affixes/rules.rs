//! The compiled affix rules of a pack.

use super::sounds::{Edge, Neighbour, Phonology, Sound};
use crate::Str;

/// Sounds, each with whether the word must have it or lack it.
pub(super) type SoundConditions = Vec<(Sound, bool)>;

/// One way to write an affix.
#[derive(Clone, Debug)]
pub(super) struct Spelling {
    pub text: Str,
    /// Whether a space separates it from the word. A join leaves that as the template has it.
    pub spaced: Option<bool>,
}

/// A change of the letters of the word that touch the affix.
#[derive(Debug)]
pub(super) struct StemChange {
    pub from: Str,
    pub to: Str,
}

#[derive(Debug)]
pub(super) struct Affix {
    pub name: Str,
    pub edge: Edge,
    /// The spellings by which it is recognized in a template.
    pub written: Vec<Spelling>,
    /// The first form whose conditions are true is used, and likewise the first change that matches.
    pub forms: Vec<(SoundConditions, Spelling)>,
    pub changes: Vec<(SoundConditions, StemChange)>,
    /// Whether it comes from `joins`. Such a rule never applies inside a span, and may remove a whole word.
    pub is_join: bool,
}

/// The rules for the affixes of one language.
#[derive(Debug, Default)]
pub(crate) struct Affixes {
    pub(super) prefixes: Vec<Affix>,
    pub(super) suffixes: Vec<Affix>,
    pub(super) phonology: Phonology,
}

impl Affixes {
    pub fn has_suffixes(&self) -> bool {
        !self.suffixes.is_empty()
    }

    fn holds(&self, conditions: &SoundConditions, word: &Neighbour<'_>) -> bool {
        conditions.iter().all(|(sound, wanted)| self.phonology.has(word, sound) == *wanted)
    }

    /// The form of `affix` that fits `word`.
    pub(super) fn form<'a>(&self, affix: &'a Affix, word: &Neighbour<'_>) -> Option<&'a Spelling> {
        affix.forms.iter().find(|(conditions, _)| self.holds(conditions, word)).map(|(_, form)| form)
    }

    /// The change that `affix` makes to `word`, and the number of its bytes that are replaced.
    pub(super) fn change<'a>(&self, affix: &'a Affix, word: &Neighbour<'_>) -> Option<(&'a StemChange, usize)> {
        affix.changes.iter().find_map(|(conditions, change)| {
            let length = word.edge.matched(word.written, &change.from)?;
            let keeps_word = affix.is_join || !change.to.is_empty() || length < word.edge.word(word.written).len();
            (keeps_word && self.holds(conditions, word)).then_some((change, length))
        })
    }
}
