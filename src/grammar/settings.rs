//! The settings of an expansion.

use std::path::PathBuf;

use serde::Serialize;

/// Which grammars to read, and how.
#[derive(Clone, Debug, Serialize)]
pub struct GrammarSettings {
    /// Files, or folders of them.
    pub grammars: Vec<PathBuf>,
    /// Folders of value files.
    pub slots: Vec<PathBuf>,
    /// The language of the grammars whose headers name none.
    pub language: Option<String>,
    /// The rules to expand. If this is empty, the public rules are expanded.
    pub rules: Vec<String>,
    /// The maximum number of repetitions of an item, and the maximum depth of recursion of a rule.
    pub repeats: u8,
    /// Whether to skip the patterns and values that have mistakes, instead of failing.
    pub skip_broken: bool,
}

impl Default for GrammarSettings {
    fn default() -> Self {
        let (grammars, slots, rules) = Default::default();
        Self { grammars, slots, language: None, rules, repeats: 3, skip_broken: false }
    }
}
