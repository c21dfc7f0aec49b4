//! Aligns the labels of a seed turn with its text.

mod categories;
mod repair;
mod segments;
mod stateful;

pub(super) use categories::{is_localized, is_numeric, is_yes_no, resolve};
pub use repair::Repairs;
pub(crate) use repair::repair_spans;
pub(super) use segments::{AlignUnit, Aligner, MIN_SCORE, clauses, sentences};
pub(super) use stateful::{identity_slots, names_labels, read_stateful_moves};
