//! The settings of an expansion.

use std::path::PathBuf;

use serde::Serialize;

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
