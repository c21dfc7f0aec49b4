//! JSGF grammars, and their expansion into labelled utterances.
//!
//! The files are parsed and linked. The rules of each language are unfolded into a network. Its paths are then merged,
//! so that each pattern (a sequence of words and value files) has exactly one path. Patterns can then be counted, and
//! sampled without repeats in constant memory.

mod attachment;
mod budget;
mod diagnostics;
mod files;
mod fill;
mod intent;
mod lex;
mod link;
mod merge;
mod network;
mod numbering;
mod parse;
mod plan;
mod record;
mod sample;
mod services;
mod settings;
mod values;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::io::Fingerprint;
use crate::schema::Schema;
use crate::text::Orthography;
use crate::{Error, Result, Str};
use budget::{MAX_STEPS, StepBudget};
use diagnostics::Diagnostics;

pub(crate) use intent::IntentGraph;
pub use plan::MAX_UTTERANCES;
pub(crate) use plan::SamplePlan;
pub use record::Utterance;
pub use settings::GrammarSettings;

/// Grammars, ready to be expanded.
pub struct Grammars {
    /// The intents, sorted by language, service and name.
    pub intents: Vec<IntentGraph>,
    /// The services that they describe.
    pub schema: Schema,
    /// The files that were read.
    pub inputs: Vec<Fingerprint>,
    rules: link::LinkedRules,
}

impl Grammars {
    /// Reads the grammars and their values. A mistake that would lose a pattern or a value is an error. Every other
    /// mistake is added to `notes` with its file and line, even if there is also an error.
    pub fn read(settings: &GrammarSettings, notes: &mut Vec<String>) -> Result<Self> {
        let mut diagnostics = Diagnostics::default();
        let built = Self::build(settings, &mut diagnostics);
        notes.append(&mut diagnostics.notes);
        let Err(mut errors) = diagnostics.errors.or(()) else { return built };
        match built {
            Ok(grammars) if settings.skip_broken => {
                notes.extend(errors.problems().iter().map(|problem| format!("skipped {problem}")));
                return Ok(grammars);
            }
            Ok(_) => errors.add(Error::new("correct these, or use --skip-broken to expand everything else")),
            Err(error) => errors.add(error),
        }
        Err(errors)
    }

    fn build(settings: &GrammarSettings, diagnostics: &mut Diagnostics) -> Result<Self> {
        let files = files::read(settings, diagnostics)?;
        let rules = link::link(&files, settings, diagnostics)?;
        let mut languages: BTreeMap<&Option<Str>, Vec<usize>> = BTreeMap::new();
        for &root in &rules.roots {
            languages.entry(&files[rules.rules[root].file].language).or_default().push(root);
        }
        let mut intents = Vec::new();
        for (language, roots) in &languages {
            let orthography = Arc::new(Orthography::new(language.as_deref().unwrap_or_default()));
            let budget = &mut StepBudget(MAX_STEPS);
            let network = network::unfold(&rules, roots, &orthography, settings.repeats.into(), budget, diagnostics)?;
            let merged = merge::merge(network, &rules, roots, budget)?;
            intents.extend(intent::intents(&merged, &rules, &files, &orthography, budget, diagnostics)?);
        }
        if intents.is_empty() {
            let problem = match rules.roots[..] {
                [] => "there is nothing to expand; write `public` before a rule, or name one with --rule",
                _ => "no pattern with words is left; correct the rules",
            };
            return Err(files.first().map_or(Error::new(problem), |file| file.place.error(problem)));
        }
        let schema = services::schema(&intents, &rules)?;
        Ok(Self { intents, schema, inputs: std::mem::take(&mut diagnostics.inputs), rules })
    }
}
