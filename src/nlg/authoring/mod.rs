//! Helps a person or a model to write a pack: lists the missing rows, explains them, and writes the files.

mod help;
mod language_rows;
mod model_rows;
mod sample_turn;
mod scaffold;
mod stateful;
mod used_forms;
mod user_rows;
mod write_sheet;
mod write_yaml;

pub(crate) use model_rows::{RowRequest, without_placeholders};
pub(crate) use sample_turn::SampleTurns;
