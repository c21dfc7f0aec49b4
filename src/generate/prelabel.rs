//! Trains a prelabeler on generated and seed dialogues, and labels a chat log with it.

use super::outline::{Generator, Settings};
use crate::dialogue::record::{Dialogue, Turn};
use crate::nlu::{Prelabeler, Reader};
use crate::schema::{PackData, Schema, Sources};
use crate::text::Orthography;
use crate::{Result, Str};

/// How many dialogues are generated as training data.
const SAMPLE: u64 = 1500;

/// Returns the schema, the language, its spelling rules, and the trained prelabeler.
fn train_prelabeler(settings: &Settings) -> Result<(Schema, Str, Orthography, Prelabeler)> {
    let Settings { sources, seeds, packs, .. } = settings;
    let (generator, bare) = match Generator::new(settings) {
        // The schema of a log often has no values, so nothing can be generated from it. The prelabeler then learns from
        // the bundled services, but only from turns whose acts have no slot.
        Err(_) if seeds.is_empty() && packs.is_empty() && Schema::load(sources).is_err() => {
            let bare = Schema::load_with(sources, &PackData { partial: true, ..PackData::default() })?;
            (Generator::new(&Settings { sources: Sources::default(), ..settings.clone() })?, Some(bare))
        }
        generator => (generator?, None),
    };
    let mut known = Prelabeler::default();
    let generated = (0..SAMPLE).filter_map(|index| generator.draft(index, 0).ok()?.into_iter().next());
    for dialogue in generated.chain(generator.seeds.dialogues.iter().cloned()) {
        let serves = |turn: &&Turn| bare.is_none() || turn.actions().all(|action| action.slot.is_empty());
        dialogue.turns.iter().filter(serves).for_each(|turn| known.add(turn, &generator.schema));
    }
    let compiled = &generator.compiled_packs[0];
    Ok((bare.unwrap_or(generator.schema), compiled.language.clone(), compiled.orthography.clone(), known))
}

/// Adds the labels that can be predicted to `dialogues`, and returns them with the schema of `settings`.
pub fn prelabel(mut dialogues: Vec<Dialogue>, settings: &Settings) -> Result<(Schema, Vec<Dialogue>)> {
    let (schema, language, orthography, known) = train_prelabeler(settings)?;
    let reader = known.into_reader(&schema, &language, orthography);
    for dialogue in &mut dialogues {
        reader.label(dialogue);
        dialogue.language = Some(language.clone());
    }
    Ok((schema, dialogues))
}
