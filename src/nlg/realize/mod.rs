//! Surface realization: chooses and fills templates for each move, and records the spans.

mod clauses;
mod code_mixing;
mod compound;
mod dialogue;
mod instruction;
mod move_realizer;
mod postprocess;
mod reaction;
mod realizer;
mod requests;
mod select_template;
mod short_values;
mod slots;
mod surface_forms;
mod turn;
mod typing_noise;
mod values;

pub use dialogue::DialogueRealizer;
pub(super) use instruction::write_goal_sentence;
pub use move_realizer::Mix;
pub(super) use move_realizer::{MoveContext, MoveRealizer, StyledPack};
pub use realizer::{ItemPosition, RealizedTurn, Realizer};
pub(crate) use surface_forms::SurfaceForm;
pub(crate) use turn::TurnRealizer;
pub(super) use values::trimmed_number;
