//! Grammars, localized corpora and cross-lingual tasks.
