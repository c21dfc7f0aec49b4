//! Compiles a pack for a schema, and checks that it has every template that the simulator needs.

mod cache;
mod check_forms;
mod compiled_pack;
pub(super) mod conditions;
mod jinja;
mod join_rules;
mod pack_compiler;
mod parse_conditions;
mod partial;
mod requirements;
mod row_compiler;
mod template;
mod typing_rules;

use super::pack::Pack;
use crate::schema::{Schema, SlotRef};
use crate::{Error, Result, Str};
use pack_compiler::PackCompiler;

pub use cache::CompiledPacks;
pub(crate) use check_forms::possible_values;
pub(super) use check_forms::section_of;
pub use compiled_pack::CompiledPack;
pub(super) use compiled_pack::{
    Aspect, CompiledSlot, Direction, Glue, LexiconEntry, Section, TemplateScope, ValueCase,
};
pub(super) use requirements::{RequiredKey, requirements_of};
pub(super) use template::{
    FormId, Jinja, PLAIN, Subject, Template, TemplatePiece, TemplateToken, ValuePart, template_tokens,
};
pub(crate) use template::{escape, placeholder_name};
pub(super) use typing_rules::TypingRules;

impl CompiledPack {
    /// Compiles as much of `pack` as fits `schema`: enough to know the forms of values.
    pub fn partial(pack: &Pack, schema: &Schema) -> Result<Self> {
        PackCompiler::bind(pack, schema, &[], &mut Error::default())
    }

    /// Compiles `pack` for `schema`, and makes sure that it can say all that the bots may do.
    /// `extra` are values that goals name and the schema may lack. The error lists every problem.
    pub fn new(pack: &Pack, schema: &Schema, extra: &[(SlotRef, Str)]) -> Result<Self> {
        let mut problems = Error::default();
        let compiled = PackCompiler::bind(pack, schema, extra, &mut problems)?;
        if !compiled.partial {
            requirements::check(&compiled, schema, &pack.place, &mut problems);
        }
        problems.or(compiled)
    }
}
