//! Repeats the run that wrote a file, to find the turns that are still as the generator wrote them.

use std::path::PathBuf;
use std::sync::OnceLock;

use serde_json::{Value, json};

use crate::dialogue::record::{Dialogue, Turn};
use crate::generate::{Generator, Settings};
use crate::nlg::Mix;
use crate::schema::{Sources, date};

/// The paths that a run file lists under `key`, if they still exist.
pub(super) fn recorded_paths(run: &Value, key: &str) -> Vec<PathBuf> {
    let listed = run["settings"][key].as_array().map_or(std::slice::from_ref(&run["settings"][key]), Vec::as_slice);
    listed.iter().filter_map(Value::as_str).map(PathBuf::from).filter(|path| path.exists()).collect()
}

/// The generator of a file. It is built when the first turn from a template needs it.
pub(super) struct OriginalRun {
    settings: Settings,
    generator: OnceLock<Option<Generator>>,
}

fn has_same_words_and_labels(a: &Turn, b: &Turn) -> bool {
    let frames = || a.frames.iter().zip(&b.frames);
    (a.speaker, &a.utterance, a.frames.len()) == (b.speaker, &b.utterance, b.frames.len())
        && frames().all(|(a, b)| (&a.service, &a.actions, &a.slots) == (&b.service, &b.actions, &b.slots))
}

impl OriginalRun {
    /// The run that the run file `run` describes. If there is none, the run is assumed to have had `given`.
    pub fn new(run: &Value, given: &Settings) -> Self {
        let (recorded, paths) = (&run["settings"], |key| recorded_paths(run, key));
        let names = |key: &str| serde_json::from_value(recorded[key].clone()).unwrap_or_default();
        let sources = Sources {
            schemas: paths("schemas"),
            services: names("services"),
            db: paths("db").pop(),
            values: paths("values").pop(),
            today: None,
        };
        let settings = Settings {
            sources,
            goals: paths("goals").pop(),
            seeds: paths("seeds"),
            languages: names("languages"),
            packs: paths("packs"),
            mix: [Mix::Phrase, Mix::Value].into_iter().find(|mix| json!(mix) == recorded["mix"]),
            noise: recorded["noise"].as_f64().unwrap_or_default(),
            seed: 0,
        };
        Self { settings: if recorded.is_object() { settings } else { given.clone() }, generator: OnceLock::new() }
    }

    /// Generates `dialogue` again, from the seed and the index in its id.
    fn regenerate(&self, dialogue: &Dialogue) -> Option<Dialogue> {
        dialogue.turns.iter().find(|turn| !turn.wordings.is_empty())?;
        let (seed, index) = dialogue.dialogue_id.split_once('_')?;
        let (seed, index) = (seed.parse().ok()?, index.parse().ok()?);
        let build = || {
            let mut settings = Settings { seed, ..self.settings.clone() };
            settings.sources.today = dialogue.today.as_deref().and_then(date);
            if settings.languages.is_empty() {
                settings.languages.extend(dialogue.language.as_deref().map(String::from));
            }
            Generator::new(&settings).ok()
        };
        let generator = self.generator.get_or_init(build).as_ref().filter(|own| own.settings().seed == seed)?;
        generator.dialogue(index).ok()?.into_iter().find(|own| own.language == dialogue.language)
    }

    /// For each turn of `dialogue`, whether the generator writes these words with these labels.
    pub fn unchanged_turns(&self, dialogue: &Dialogue) -> Vec<bool> {
        let originals = self.regenerate(dialogue).map(|original| original.turns).unwrap_or_default();
        let is_unchanged = |(at, turn): (usize, &Turn)| {
            originals.get(at).is_some_and(|original| has_same_words_and_labels(original, turn))
        };
        dialogue.turns.iter().enumerate().map(is_unchanged).collect()
    }
}
