//! The [`Realizer`] that fills the templates of a pack.

use super::compound::span_owner;
use super::instruction;
use super::move_realizer::{Mix, MoveContext, MoveRealizer, StyledPack};
use super::postprocess::{FinishedText, postprocess};
use super::realizer::{ItemPosition, RealizedTurn, Realizer};
use super::typing_noise::TypingStyle;
use crate::dialogue::{Goal, Item, Move, Speaker, TemplateKey, Turn};
use crate::nlg::compile::conditions::{self, Facts};
use crate::nlg::compile::{CompiledPack, PLAIN};
use crate::random::{Draw, Rng};
use crate::schema::{Schema, SlotRef};
use crate::{Error, Result, Str};

/// The shares of the user's and the system's turns that may use templates with the condition `rare`. Other turns use them
/// only if nothing else fits.
const RARE_SHARES: [f64; 2] = [0.3, 0.04];

/// A compiled pack with the choices that stay the same for one whole dialogue.
#[derive(Clone, Copy)]
pub(crate) struct TurnRealizer<'a> {
    pub schema: &'a Schema,
    pub(super) pack: StyledPack<'a>,
    /// The language that is mixed into the user's turns, and how.
    pub(super) mixed_in: Option<(StyledPack<'a>, Mix)>,
    /// The habits of a user who types carelessly.
    pub(super) typing: Option<TypingStyle>,
}

impl<'a> TurnRealizer<'a> {
    /// Draws the address style at random.
    pub fn new(schema: &'a Schema, compiled: &'a CompiledPack, rng: &mut Rng) -> Self {
        Self::with_style(schema, compiled, rng.weighted(compiled.styles.iter().map(|style| style.weight)).unwrap_or(0))
    }

    pub fn with_style(schema: &'a Schema, compiled: &'a CompiledPack, style: usize) -> Self {
        Self { schema, pack: StyledPack { compiled, style }, mixed_in: None, typing: None }
    }

    pub fn compiled(&self) -> &'a CompiledPack {
        self.pack.compiled
    }

    /// The name of the address style.
    pub fn address(&self) -> Option<Str> {
        self.pack.compiled.styles.get(self.pack.style).map(|style| style.name.clone())
    }

    /// The canonical value that replaces the schema's `value` in this language.
    pub fn local(&self, at: SlotRef, value: &Str) -> Str {
        self.pack.compiled.local(self.schema, at, value)
    }

    /// Fails if no templates fit `turn`, not even rare ones.
    pub fn try_turn(&self, turn: &Turn, rng: &mut Rng) -> Result<()> {
        write_turn(&mut MoveRealizer::new(self.schema, self.pack, rng), turn, conditions::RARE).map(drop)
    }

    /// The value as the system says it. The system's forms are never ambiguous.
    pub fn value(&self, at: SlotRef, value: &Str, rng: &mut Rng) -> Option<Str> {
        let items = [Item::new(at.slot, value.clone())];
        let said =
            MoveRealizer::new(self.schema, self.pack, rng).single_value(at.service, &items, Speaker::System, PLAIN)?;
        said.spans.first().map(|(_, range)| said.text[range.clone()].into())
    }
}

impl Realizer for TurnRealizer<'_> {
    fn realize_turn(&self, turn: &Turn, rng: &mut Rng) -> Result<RealizedTurn> {
        let allows_rare = self.pack.compiled.partial && rng.chance(RARE_SHARES[turn.speaker as usize]);
        let mut realizer = MoveRealizer::new(self.schema, self.pack, rng);
        realizer.mixed_in = self.mixed_in;
        let written = write_turn(&mut realizer, turn, if allows_rare { conditions::RARE } else { 0 });
        let (mut text, referred) = written.or_else(|error| {
            if allows_rare {
                return Err(error);
            }
            (realizer.marked, realizer.ids) = Default::default();
            write_turn(&mut realizer, turn, conditions::RARE)
        })?;
        if let Some(typing) = self.typing.filter(|_| turn.speaker == Speaker::User) {
            text = typing.apply(self.pack.compiled, &text, realizer.rng);
        }
        Ok(RealizedTurn {
            spans: text.spans.into_iter().map(|(span, range)| (position(turn, span), range)).collect(),
            referred: referred.into_iter().map(|item| position(turn, item)).collect(),
            text: text.text,
            source: Some("template".into()),
            template_ids: realizer.ids,
        })
    }

    fn instruction(&self, goal: &Goal, rng: &mut Rng) -> String {
        instruction::write(goal, self.schema, self.pack, rng)
    }
}

/// The item that a span belongs to. Items are numbered across all moves of the turn.
fn position(turn: &Turn, span: usize) -> ItemPosition {
    let ((mut item, member), mut move_index) = (span_owner(span), 0);
    while let Some(rest) = turn.moves.get(move_index).and_then(|said| item.checked_sub(width(said))) {
        (item, move_index) = (rest, move_index + 1);
    }
    ItemPosition { move_index, item, member }
}

/// The text of a turn, and the numbers of the items that it gives by reference.
fn write_turn<'a>(realizer: &mut MoveRealizer<'a>, turn: &'a Turn, facts: Facts) -> Result<(FinishedText, Vec<usize>)> {
    let (mut base, mut referred, mut moves) = (0, Vec::new(), &turn.moves[..]);
    let [first_facts, later_facts] = realizer.react(turn);
    let move_context = |said: &'a Move, base: usize| MoveContext {
        facts: facts | if base == 0 { first_facts } else { later_facts },
        service: said.service,
        intent: said.intent,
        items: &said.items,
        base,
        count: said.count,
        rule: said.refusal.as_ref().map(|refusal| &refusal.rule),
        ..MoveContext::default()
    };
    while let [first, rest @ ..] = moves {
        let second = rest.first().filter(|second| {
            first.items.is_empty() && first.template_key != TemplateKey::Count && second.service == first.service
        });
        let pair = |realizer: &mut MoveRealizer<'a>, must: bool| {
            second.is_some_and(|second| {
                let context = MoveContext { facts: move_context(first, base).facts, ..move_context(second, base + 1) };
                realizer.realize_pair((first.template_key, second.template_key), context, must)
            })
        };
        let taken = match () {
            () if pair(realizer, false) => 2,
            // An introductory phrase has no act, so it can be left out.
            () if realizer.realize_move(first.template_key, move_context(first, base))
                || first.template_key == TemplateKey::Repeat =>
            {
                1
            }
            () if pair(realizer, true) => 2,
            () => return Err(no_template_error(realizer, first)),
        };
        let said = &moves[taken - 1];
        base += taken - 1;
        referred
            .extend((0..said.items.len()).filter(|item| realizer.referred >> item & 1 == 1).map(|item| base + item));
        base += width(said);
        moves = &moves[taken..];
    }
    Ok((
        postprocess(&realizer.marked, realizer.pack.compiled, realizer.mixed_in.map(|(mixed_in, _)| mixed_in.compiled)),
        referred,
    ))
}

fn no_template_error(realizer: &mut MoveRealizer<'_>, said: &Move) -> Error {
    let service = &realizer.schema.services[said.service];
    let slots: String =
        said.items.iter().map(|item| format!(", {}={}", service.slots[item.slot].name, item.value)).collect();
    let (language, key, intent) =
        (&realizer.pack.compiled.language, said.template_key.key(), &service.intents[said.intent].name);
    let message = format!(
        "the pack for `{language}` has no wording that fits `{key}` for {}.{intent}{slots}; add a wording without conditions",
        service.name
    );
    realizer.failure.take().unwrap_or_else(|| Error::new(message))
}

/// How many item numbers a move uses. A move without items uses one, for the span of a count.
fn width(said: &Move) -> usize {
    said.items.len().max(1)
}
