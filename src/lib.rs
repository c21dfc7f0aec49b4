//! Generates labelled task-oriented dialogues from a schema, in any language.
//!
//! Each dialogue is first simulated as acts and values, and then realized as text. A validator checks the text
//! against the labels before the dialogue is returned or written.
//!
//! ```
//! use dialogen::{Generator, Settings};
//!
//! let generator = Generator::new(&Settings { seed: 7, ..Settings::default() })?;
//! let dialogue = &generator.dialogue(0)?[0];
//! for turn in &dialogue.turns {
//!     println!("{:?}: {}", turn.speaker, turn.utterance);
//! }
//! assert!(dialogen::check::check(dialogue, generator.schema()).is_empty());
//! # Ok::<(), dialogen::Error>(())
//! ```
//!
//! - [`Generator`] returns single dialogues, in the types of [`dialogue::record`].
//! - [`Commands`] does what the `dialogen` command does: generate, validate, convert, split, report and so on.
//! - [`formats::export`] writes dialogues in the formats of training tools.
//! - The traits in [`sim`], [`nlg`], [`nlu`] and [`model`] are the interfaces between the stages.
//!
//! # Features
//!
//! | feature | default | adds |
//! |---|---|---|
//! | `cli` | yes | the `dialogen` command |
//! | `api` | yes | the client for OpenAI-compatible APIs, and the reply cache that every model needs |
//! | `parquet` | yes | the Parquet export |
//! | `xlsx` | yes | reading and writing Excel workbooks |
//! | `local`, `cuda`, `metal` | no | models that run in this process |
//!
//! A task that needs a missing feature fails with [`ErrorKind::FeatureDisabled`].

#![warn(missing_docs)]

// Each module imports only those above it. An item with `#[doc(hidden)]` is public only for this package's own
// binary, tests and benchmarks, and may change in any release.
mod error;

pub mod random;

mod parallel;

mod io;

mod pairs;

mod text;

mod rules;

pub mod schema;

pub mod dialogue;

mod backend;

#[doc(hidden)]
pub mod goal;

pub mod sim;

pub mod nlg;

pub mod nlu;

pub mod check;

pub mod formats;

#[doc(hidden)]
pub mod grammar;

mod seeds;

pub mod model;

pub mod generate;

mod augment;

#[doc(hidden)]
pub mod localize;

mod eval;

pub mod environment;

pub mod simulate;

pub mod commands;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use commands::Commands;
pub use error::{Error, ErrorKind, Place, Problem, Result};
pub use generate::{Generator, Settings};
#[doc(hidden)]
pub use io::Fingerprint;
pub use pairs::Pairs;
pub use rules::{Json, Object};

/// A string that is cheap to clone.
pub type Str = smol_str::SmolStr;
