//! The data card: what a data set holds, and how it was made.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::{Value, json};

use crate::Str;
use crate::dialogue::record::Dialogue;
use crate::formats::export::destination::Split;
use crate::formats::export::options::Options;

#[derive(Default)]
pub(super) struct Card {
    /// By split: dialogues and turns.
    sizes: BTreeMap<Split, (usize, usize)>,
    languages: BTreeSet<Str>,
    services: BTreeSet<Str>,
    /// The number of turns for each `source` of text.
    sources: BTreeMap<Str, usize>,
    simulated: usize,
}

/// What the card counts of one dialogue.
pub(in crate::formats::export) struct Contents {
    language: Option<Str>,
    services: Vec<Str>,
    /// The source of each turn.
    sources: Vec<Str>,
    is_simulated: bool,
}

impl Contents {
    pub(super) fn of(Dialogue { language, services, turns, goal, .. }: Dialogue) -> Self {
        let sources = turns.iter().map(|turn| turn.source.clone().unwrap_or(Str::new_static("unstated"))).collect();
        Self { language, services, sources, is_simulated: goal.is_some() }
    }
}

/// The part of a run file that is safe to publish: file names without their folders, and no URLs.
fn public(key: &str, value: &Value) -> Value {
    match value {
        Value::Object(keys) => {
            let shown =
                keys.iter().filter(|(key, value)| !key.contains("url") && !value.is_null() && **value != json!([]));
            shown.map(|(key, value)| (key.clone(), public(key, value))).collect()
        }
        Value::Array(members) => members.iter().map(|member| public(key, member)).collect(),
        Value::String(text) if key != "model" || text.matches(['/', '\\']).count() > 1 => {
            Path::new(text).file_name().unwrap_or_default().to_string_lossy().into()
        }
        other => other.clone(),
    }
}

/// JSON as an indented Markdown code block, so that nothing in it is read as markup.
fn block(value: &Value) -> String {
    format!("{value:#}").lines().map(|line| format!("    {line}\n")).collect()
}

impl Card {
    pub fn count(&mut self, Contents { language, services, sources, is_simulated }: Contents, split: Split) {
        let (dialogues, turns) = self.sizes.entry(split).or_default();
        (*dialogues, *turns) = (*dialogues + 1, *turns + sources.len());
        self.languages.extend(language);
        self.services.extend(services);
        self.simulated += usize::from(is_simulated);
        for same in sources.chunk_by(Str::eq) {
            *self.sources.entry(same[0].clone()).or_default() += same.len();
        }
    }

    pub fn to_markdown(&self, files: &[(Split, String)], options: &Options) -> String {
        let files: String = files
            .iter()
            .map(|(split, file)| format!("  - split: {}\n    path: {}\n", split.name(), json!(file)))
            .collect();
        let sizes: String = self
            .sizes
            .iter()
            .map(|(split, (dialogues, turns))| format!("| {} | {dialogues} | {turns} |\n", split.name()))
            .collect();
        let languages: BTreeSet<&str> = self.languages.iter().filter_map(|tag| tag.split('-').next()).collect();
        let run = options.run.as_ref().map_or_else(
            || "The input came with no description of its run.\n".into(),
            |run| format!("The run that made them, with the hashes of its inputs:\n\n{}", block(&public("", run))),
        );
        format!(
            include_str!("card.md"),
            languages = json!(languages),
            tags = if self.simulated > 0 { "dialogen, synthetic" } else { "dialogen" },
            files = files,
            sizes = sizes,
            content = block(
                &json!({"languages": self.languages, "services": self.services, "turns_by_source_of_words": self.sources})
            ),
            simulated = self.simulated,
            version = env!("CARGO_PKG_VERSION"),
            run = run,
        )
    }
}
