//! Finds which dialogues of a stream are translations of earlier ones.

use indexmap::IndexMap;
use indexmap::map::Entry;

use crate::dialogue::DialogueFingerprint;
use crate::dialogue::record::Dialogue;
use crate::random::{mix, mix_text};

/// The maximum number of originals that are remembered for one id and one sequence of acts.
const MAX_PER_KEY: u64 = 64;

/// For each group of translations: the fingerprint of its first dialogue, and the hash of that dialogue's language.
#[derive(Default)]
pub(super) struct Originals(IndexMap<u64, (DialogueFingerprint, u64)>);

impl Originals {
    /// Returns a hash that the dialogue at `position` shares only with its translations, and whether it is a
    /// translation of an earlier one.
    pub fn add(&mut self, dialogue: &Dialogue, position: u64, fingerprint: Option<DialogueFingerprint>) -> (u64, bool) {
        let alone = (mix(0, position), false);
        let Some(fingerprint) = fingerprint else { return alone };
        let language = mix_text(0, &super::counts::language(dialogue));
        for group in (0..MAX_PER_KEY).map(|nth| mix(fingerprint.key, nth)) {
            match self.0.entry(group) {
                Entry::Vacant(entry) => {
                    entry.insert((fingerprint, language));
                    return (group, false);
                }
                Entry::Occupied(entry) if entry.get().0.matches(&fingerprint) => {
                    return if entry.get().1 == language { alone } else { (group, true) };
                }
                Entry::Occupied(_) => {}
            }
        }
        alone
    }
}
