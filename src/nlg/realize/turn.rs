//! Words single turns and values of a dialogue that no bot played.

use std::ops::Range;

use super::dialogue::{width, write_turn};
use super::instruction;
use super::move_realizer::{MoveContext, MoveRealizer, StyledPack};
use super::postprocess::finish;
use crate::dialogue::{Goal, Item, Speaker, Turn};
use crate::nlg::compile::{CompiledPack, PLAIN};
use crate::nlg::derive::service_rows;
use crate::nlg::pack::{Pack, PackRow};
use crate::random::{Draw, Rng};
use crate::schema::{Schema, Service, SlotRef};
use crate::{Result, Str};

/// A voice, in the way of addressing that holds for one dialogue.
#[derive(Clone, Copy)]
pub(crate) struct TurnRealizer<'a> {
    pub schema: &'a Schema,
    tongue: StyledPack<'a>,
}

/// A turn in words. Its items are named by their move, and their position in it.
pub(crate) struct RealizedTurn {
    pub text: String,
    pub wordings: Vec<Str>,
    /// The bytes of each item that words state. A count is the first item of its move.
    pub spans: Vec<((usize, usize), Range<usize>)>,
    /// The items that are given by reference.
    pub referred: Vec<(usize, usize)>,
}

impl<'a> TurnRealizer<'a> {
    pub fn new(schema: &'a Schema, compiled: &'a CompiledPack, rng: &mut Rng) -> Self {
        let style = rng.weighted(compiled.styles.iter().map(|style| style.weight)).unwrap_or(0);
        Self { schema, tongue: StyledPack { compiled, style } }
    }

    pub fn compiled(&self) -> &'a CompiledPack {
        self.tongue.compiled
    }

    /// The name of its way of addressing.
    pub fn address(&self) -> Option<Str> {
        self.tongue.compiled.styles.get(self.tongue.style).map(|style| style.name.clone())
    }

    /// The canonical value that stands for `value` in this language.
    pub fn local(&self, at: SlotRef, value: &Str) -> Str {
        self.tongue.compiled.local(self.schema, at, value)
    }

    pub fn turn(&self, turn: &Turn, rng: &mut Rng) -> Result<RealizedTurn> {
        let mut writer = MoveRealizer::new(self.schema, self.tongue, rng);
        let (text, referred) = write_turn(&mut writer, turn)?;
        let moves = turn.moves.iter().enumerate();
        let items: Vec<_> = moves.flat_map(|(at, said)| (0..width(said)).map(move |item| (at, item))).collect();
        Ok(RealizedTurn {
            spans: text.spans.into_iter().map(|(number, range)| (items[number], range)).collect(),
            referred: referred.into_iter().map(|number| items[number]).collect(),
            text: text.text,
            wordings: writer.ids,
        })
    }

    /// The plain words for a value, as the system says them: they leave nothing to be guessed.
    pub fn value(&self, at: SlotRef, value: &Str, rng: &mut Rng) -> Option<Str> {
        let items = [Item::new(at.slot, value.clone())];
        let mut writer = MoveRealizer::new(self.schema, self.tongue, rng);
        writer.turn_to(MoveContext { service: at.service, items: &items, ..MoveContext::default() }, Speaker::System);
        writer.marked.clear();
        let said = writer.value(0, PLAIN).then(|| finish(&writer.marked, self.tongue.compiled, None))?;
        said.spans.first().map(|(_, range)| said.text[range.clone()].into())
    }

    /// The instruction for `goal`, or nothing if the pack has no words for it.
    pub fn instruction(&self, goal: &Goal, rng: &mut Rng) -> String {
        instruction::write(goal, self.schema, self.tongue, rng)
    }
}

impl Pack {
    /// The rows about the values of `service` and its slots: its own, and then those of the core.
    pub(crate) fn value_rows(&self, service: &Service) -> Result<Vec<PackRow>> {
        let mut rows = service_rows(self, service, &mut None)?;
        let core = self.rows.iter().filter(|row| row.service.is_none() && row.key.starts_with("values."));
        rows.extend(core.filter(|row| !row.is_blank()).cloned());
        Ok(rows)
    }
}
