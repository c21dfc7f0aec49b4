//! Surface realization: chooses and fills templates for each move, and records the spans.

mod code_mixing;
mod dialogue;
mod instruction;
pub(super) mod marks;
mod move_realizer;
mod postprocess;
mod select_template;
mod slots;
mod turn;
mod typing_noise;

pub use dialogue::DialogueRealizer;
pub(super) use dialogue::write_turn;
pub(super) use instruction::write_direction;
pub use move_realizer::Mix;
pub(super) use move_realizer::{FormValue, MoveContext, MoveRealizer, StyledPack, TemplateContext};
pub(super) use postprocess::finish;
pub(crate) use turn::{RealizedTurn, TurnRealizer};
