//! Checks that a pack can realize every move that the simulator may make with a schema.

mod optional;
mod partial;
mod requirements;

use super::compile::{CompiledPack, PackCompiler};
use super::pack::Pack;
use crate::schema::{Schema, SlotRef};
use crate::{Error, Result, Str};

pub(super) use requirements::{RequiredKey, requirements_of};

impl CompiledPack {
    /// Compiles `pack` for `schema`, and checks that it can realize every move of the simulator. `extra` has the values
    /// that goals name and that the schema may lack. The error lists every problem.
    pub fn new(pack: &Pack, schema: &Schema, extra: &[(SlotRef, Str)]) -> Result<Self> {
        let mut problems = Error::default();
        let compiled = PackCompiler::compile_pack(pack, schema, extra, &mut problems)?;
        if !compiled.partial {
            requirements::check(&compiled, schema, &pack.place, &mut problems);
        }
        problems.or(compiled)
    }
}
