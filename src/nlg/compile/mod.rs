//! Compiles a pack for a schema: resolves the keys, conditions and placeholders of its rows.

mod cache;
mod calendar;
mod check_forms;
mod compiled_pack;
pub(super) mod conditions;
mod jinja;
mod lexicon;
mod pack_compiler;
mod parse_conditions;
mod reasons;
mod row_compiler;
mod template;
mod typing_rules;

pub use cache::CompiledPacks;
pub(crate) use calendar::{Calendar, visible};
pub(crate) use check_forms::possible_values;
pub(super) use check_forms::section_of;
pub use compiled_pack::CompiledPack;
pub(super) use compiled_pack::{CompiledSlot, GoalKey, Section, Separator, SlotKey, TemplateScope, ValueCase};
pub(super) use pack_compiler::PackCompiler;
pub(super) use template::{FormId, Jinja, PLAIN, Subject, TYPED, Template, TemplatePiece, ValuePart};
pub(super) use typing_rules::TypingRules;
