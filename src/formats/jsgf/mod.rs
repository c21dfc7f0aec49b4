//! JSGF grammars, and their expansion into labelled utterances.
//!
//! The files are parsed and linked. The rules of each language are unfolded into a network, whose paths are merged
//! until each pattern has just one. Patterns can then be counted, and sampled without repeats in constant memory.
//!
//! ```
//! use dialogen::formats::jsgf::{Grammars, GrammarSettings};
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::write(folder.path().join("lamp.gram"), "public <dim> = dim [the] (hall | porch) {room} lamp;")?;
//! let settings = GrammarSettings { grammars: vec![folder.path().into()], ..GrammarSettings::default() };
//! let grammars = Grammars::read(&settings, &mut Vec::new())?;
//! assert_eq!(grammars.sample(None, 0)?.utterances().count(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attachment;
mod files;
mod fill;
mod intent;
mod lex;
mod link;
mod merge;
mod network;
mod parse;
mod plan;
mod record;
mod sample;
mod services;
mod values;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::hash::Hash;
use std::path::PathBuf;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use serde::Serialize;

pub use intent::IntentGraph;
pub use plan::{MAX_UTTERANCES, SamplePlan};
pub use record::Utterance;

use crate::schema::Schema;
use crate::text::Orthography;
use crate::{Error, Fingerprint, Place, Result, Str};

/// The most steps that the grammars of one language may take to unfold and merge.
const MAX_STEPS: usize = 10_000_000;

/// Which grammars to read, and how.
#[derive(Clone, Debug, Serialize)]
pub struct GrammarSettings {
    /// Files, or folders of them.
    pub grammars: Vec<PathBuf>,
    /// Folders with files of values.
    pub slots: Vec<PathBuf>,
    /// The language of the grammars whose headers name none.
    pub language: Option<String>,
    /// The rules to expand, if not the public ones.
    pub rules: Vec<String>,
    /// How often an item may repeat, and a rule lie within itself.
    pub repeats: u8,
    /// Whether to go on without the patterns and values that mistakes spoil.
    pub skip_broken: bool,
}

impl Default for GrammarSettings {
    fn default() -> Self {
        let (grammars, slots, rules) = Default::default();
        Self { grammars, slots, language: None, rules, repeats: 3, skip_broken: false }
    }
}

/// Grammars, ready to be expanded.
pub struct Grammars {
    /// Their intents, by language, service and name.
    pub intents: Vec<IntentGraph>,
    /// The services that they describe.
    pub schema: Schema,
    /// The files that were read.
    pub inputs: Vec<Fingerprint>,
    rules: link::LinkedRules,
}

impl Grammars {
    /// Reads the grammars and their values. A mistake that would cost a pattern or a value is an error.
    /// `notes` gets each mistake that was passed over, with its file and line, whether or not there is an error.
    pub fn read(settings: &GrammarSettings, notes: &mut Vec<String>) -> Result<Self> {
        let mut findings = Diagnostics::default();
        let built = Self::build(settings, &mut findings);
        notes.append(&mut findings.notes);
        let Err(mut losses) = findings.losses.or(()) else { return built };
        match built {
            Ok(grammars) if settings.skip_broken => {
                notes.extend(losses.problems().iter().map(|problem| format!("skipped {problem}")));
                return Ok(grammars);
            }
            Ok(_) => losses.add(Error::new("correct these, or use --skip-broken to expand all that they leave intact")),
            Err(error) => losses.add(error),
        }
        Err(losses)
    }

    fn build(settings: &GrammarSettings, findings: &mut Diagnostics) -> Result<Self> {
        let files = files::read(settings, findings)?;
        let rules = link::link(&files, settings, findings)?;
        let mut languages: BTreeMap<&Option<Str>, Vec<usize>> = BTreeMap::new();
        for &root in &rules.roots {
            languages.entry(&files[rules.rules[root].file].language).or_default().push(root);
        }
        let mut intents = Vec::new();
        for (language, roots) in &languages {
            let orthography = Arc::new(Orthography::new(language.as_deref().unwrap_or_default()));
            let budget = &mut StepBudget(MAX_STEPS);
            let network = network::unfold(&rules, roots, &orthography, settings.repeats.into(), budget, findings)?;
            let merged = merge::merge(network, &rules, roots, budget)?;
            intents.extend(intent::intents(&merged, &rules, &files, &orthography, budget, findings)?);
        }
        if intents.is_empty() {
            let problem = match rules.roots[..] {
                [] => "there is nothing to expand; write `public` before a rule, or name one with --rule",
                _ => "no pattern with words is left; correct the rules",
            };
            return Err(files.first().map_or(Error::new(problem), |file| file.place.error(problem)));
        }
        let schema = services::schema(&intents, &rules)?;
        Ok(Self { intents, schema, inputs: std::mem::take(&mut findings.inputs), rules })
    }
}

/// What reading has turned up.
#[derive(Default)]
struct Diagnostics {
    /// Mistakes that cost nothing.
    notes: Vec<String>,
    noted: HashSet<String>,
    /// Mistakes that cost patterns or values.
    losses: Error,
    inputs: Vec<Fingerprint>,
}

impl Diagnostics {
    fn note(&mut self, place: &Place, remark: impl Display) {
        let note = format!("{place}: {remark}");
        if self.noted.insert(note.clone()) {
            self.notes.push(note);
        }
    }

    fn lose(&mut self, cause: Error) {
        self.losses.add(cause);
    }
}

/// The steps that are left.
struct StepBudget(usize);

impl StepBudget {
    fn spend(&mut self, steps: usize, on: &link::LinkedRule) -> Result<()> {
        let remedy = "lower --repeats, move long lists into files of values, or expand fewer grammars at once";
        let spent = || on.place.error(format!("at <{}> the grammars pass {MAX_STEPS} steps; {remedy}", on.name));
        self.0 = self.0.checked_sub(steps).ok_or_else(spent)?;
        Ok(())
    }
}

/// Gives each distinct item the next number.
struct Numbering<T> {
    items: Vec<T>,
    numbers: HashMap<T, u32>,
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self { items: Vec::new(), numbers: HashMap::default() }
    }
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    fn number(&mut self, item: T) -> u32 {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() as u32 - 1
        })
    }
}

impl<T> std::ops::Index<u32> for Numbering<T> {
    type Output = T;

    fn index(&self, number: u32) -> &T {
        &self.items[number as usize]
    }
}
