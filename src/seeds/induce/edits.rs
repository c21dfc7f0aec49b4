//! The edits that turn a value into the form in which it was said: an affix in front, and a change of its ending.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::paradigms::{endings, shared_start};
use crate::Str;
use crate::text::{self, Orthography, match_key};

/// The maximum number of letters in a prefix.
const MAX_PREFIX: usize = 4;

/// The change from a base form to a said form.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Edit {
    pub prefix: Str,
    pub removed: Str,
    pub added: Str,
}

impl Edit {
    /// The edit that keeps the longest stem.
    pub fn between(base: &str, said: &str) -> Self {
        if match_key(base) == match_key(said) {
            return Self::default();
        }
        let starts = said.char_indices().map(|(at, _)| at).take(MAX_PREFIX + 1);
        let start = starts.min_by_key(|&at| std::cmp::Reverse(shared_start(base, &said[at..]))).unwrap_or(0);
        let (prefix, rest) = said.split_at(start);
        let (removed, added) = (&base[shared_start(base, rest)..], &rest[shared_start(rest, base)..]);
        Self { prefix: prefix.into(), removed: removed.into(), added: added.into() }
    }

    pub fn changes_ending(&self) -> bool {
        !self.removed.is_empty() || !self.added.is_empty()
    }

    fn apply(&self, base: &str) -> Option<Str> {
        Some(format!("{}{}{}", self.prefix, base.strip_suffix(self.removed.as_str())?, self.added).into())
    }
}

/// Each way to read `said` as a stem with one of the language's affixes, the shortest affix first.
pub(super) fn without_affixes<'a>(said: &'a str, orthography: &Orthography) -> Vec<&'a str> {
    let cuts = || said.char_indices().skip(1).map(|(at, _)| at);
    let after_prefix = cuts().take(MAX_PREFIX).filter(|&at| orthography.is_prefix(&said[..at])).map(|at| &said[at..]);
    let is_suffix = |&at: &usize| orthography.is_suffix(&said[at..]) && !said[..at].ends_with(text::is_apostrophe);
    let mut stems: Vec<&str> = after_prefix.chain(cuts().filter(is_suffix).map(|at| &said[..at])).collect();
    stems.retain(|stem| stem.chars().count() > 1 && stem.trim() == *stem);
    stems.sort_by_key(|stem| std::cmp::Reverse(stem.len()));
    stems
}

/// The edits of the values that were seen in one form, indexed by the endings of those values.
#[derive(Default)]
pub(super) struct Analogy {
    by_ending: HashMap<String, BTreeSet<Edit>>,
    pub edits: BTreeSet<Edit>,
    /// Whether a suffix follows the form, so that the ending of a value matters even if no edit changes it.
    pub before_suffix: bool,
}

impl Analogy {
    pub fn add(&mut self, base: &str, said: &str) {
        let edit = Edit::between(base, said);
        // An edit is evidence only for values that also share a letter before the part that changes.
        let is_evidence = |ending: &&str| ending.len() > edit.removed.len() && ending.chars().count() > 1;
        for ending in endings(base).filter(is_evidence) {
            self.by_ending.entry(ending.into()).or_default().insert(edit.clone());
        }
        self.edits.insert(edit);
    }

    /// The form of `base`, if all the seen values that share its longest ending had the same edit. An edit that only
    /// adds a prefix fits any ending. A value of several words is not edited, because each word may need a change.
    pub fn apply(&self, base: &str) -> Option<Str> {
        let only_prefixes = !self.before_suffix && !self.edits.iter().any(Edit::changes_ending);
        let edits = match only_prefixes {
            true => &self.edits,
            false => endings(base).find_map(|ending| self.by_ending.get(ending))?,
        };
        let edit = edits.first().filter(|edit| edits.len() == 1 && (!base.contains(' ') || edit.removed.is_empty()))?;
        let fits_prefix = edit.prefix.is_empty() || !base.contains(' ') && !base.starts_with(edit.prefix.as_str());
        edit.apply(base).filter(|_| fits_prefix)
    }
}
