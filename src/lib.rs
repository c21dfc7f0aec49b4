//! Makes labelled task-oriented dialogues from a schema, in any language.
//!
//! A dialogue is decided as acts and values first. Words come afterwards, and one check stands
//! between them and the output.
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

#![warn(missing_docs)]

// Each module imports only those above it.
mod error;

pub mod random;

pub mod io;

mod pairs;

mod text;

mod rules;

pub mod schema;

pub mod dialogue;

mod backend;

pub mod goal;

pub mod sim;

pub mod nlg;

pub mod nlu;

pub mod check;

pub mod formats;

pub mod grammar;

pub mod seeds;

pub mod model;

pub mod generate;

pub mod localize;

pub mod eval;

pub mod commands;

#[cfg(feature = "cli")]
pub mod cli;

pub use commands::Commands;
pub use error::{Error, ErrorKind, Place, Problem, Result};
pub use generate::{Generator, Settings};
pub use io::Fingerprint;
pub use pairs::Pairs;
pub use rules::{Json, Object};

/// Text that is cheap to copy.
pub type Str = smol_str::SmolStr;
