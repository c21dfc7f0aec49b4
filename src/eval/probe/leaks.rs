//! Rejects a test set that has leaked into the training data.

use std::path::{Path, PathBuf};

use foldhash::HashMap;
use serde_json::Value;

use crate::dialogue::record::Dialogue;
use crate::dialogue::translation_key;
use crate::eval::hashes::TurnHashes;
use crate::formats::run_of;
use crate::io::{MAX_TABLE_MB, Source};
use crate::{Place, Result};

/// The hashes that a dialogue shares with related dialogues. Each comes with the words that name the relation in an
/// error message.
pub(super) type Relations = Vec<(u64, &'static str)>;

pub(super) fn relation_hashes(dialogue: &Dialogue, turns: &TurnHashes) -> Relations {
    // Single turns of two corpora may have the same id and acts by chance.
    let key = translation_key(dialogue).filter(|_| dialogue.turns.len() > 1);
    [
        (Some(turns.text()), "has the same words as"),
        (turns.delexicalized(), "differs only in its values from"),
        (key, "is a translation or rewording of"),
    ]
    .into_iter()
    .filter_map(|(hash, relation)| Some((hash?, relation)))
    .collect()
}

pub(super) fn refuse_copies<'a>(
    train: impl Iterator<Item = &'a (Place, Relations)>,
    test: &[(Place, Relations)],
) -> Result<()> {
    let known: HashMap<u64, &Place> =
        train.flat_map(|(place, relations)| relations.iter().map(move |(hash, _)| (*hash, place))).collect();
    let mut leaks = test.iter().filter_map(|(place, relations)| {
        relations.iter().find_map(|(hash, relation)| Some((place, relation, known.get(hash)?)))
    });
    let Some((place, relation, original)) = leaks.next() else { return Ok(()) };
    Err(place.error(format!(
        "this test dialogue {relation} {original}, and {} of {} overlap the training data; \
         remove them, or make the sets with `dialogen split`",
        1 + leaks.count(),
        test.len()
    )))
}

/// Rejects generated dialogues if their run read a test file. Seeds are compared by path, and other inputs by
/// content.
pub(super) fn refuse_seeded(generated: &Path, test: &[PathBuf]) -> Result<()> {
    let run = run_of(generated)?;
    let listed = |pointer| run.pointer(pointer).and_then(Value::as_array).into_iter().flatten();
    let seeds = listed("/settings/seeds").filter_map(|seed| Path::new(seed.as_str()?).canonicalize().ok());
    let seeds: Vec<PathBuf> = seeds.collect();
    for file in test {
        let hash = file.is_file().then(|| Source::read(file, MAX_TABLE_MB)).transpose()?;
        let hash = hash.map(|source| source.fingerprint().sha256);
        let named = file.canonicalize().is_ok_and(|file| seeds.contains(&file));
        if named || hash.is_some_and(|hash| listed("/inputs").any(|input| input["sha256"] == hash.as_str())) {
            return Err(Place::file(generated).error(format!(
                "these dialogues were made from the test set {}; generate them from the training set alone",
                file.display()
            )));
        }
    }
    Ok(())
}
