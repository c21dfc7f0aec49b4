//! A dialogue that is being localized: its labels before and after the mapping, and its final validation.

use std::ops::Range;

use foldhash::HashMap;
use smol_str::ToSmolStr;

use super::Localizer;
use super::labels::{ValuePosition, each_value, fill_canonical_values};
use super::mapping::has_text_values;
use super::moves::ValueAddress;
use super::source_language::SourceLanguage;
use crate::Str;
use crate::check::{Fault, check};
use crate::dialogue::record::{Dialogue, FORMAT, Span, Turn};
use crate::dialogue::{Act, update_states};
use crate::nlg::TurnRealizer;
use crate::random::{self, Rng, mix, mix_text};
use crate::schema::{Schema, SlotRef};
use crate::text::match_key;

/// How many unmapped values the reason for leaving out a dialogue lists.
const NAMED: usize = 3;

pub(super) struct LocalDialogue<'a> {
    pub source: &'a SourceLanguage,
    pub realizer: TurnRealizer<'a>,
    /// The original dialogue, with each canonical value in its usual spelling.
    pub original: Dialogue,
    /// The same dialogue with the local values in its labels.
    local: Dialogue,
    /// The faults of the original.
    faults: Vec<Fault>,
    keep_faulty: bool,
    pub seed: u64,
}

/// Labels `words`, which are at the code points `range` of the turn, as the value at `address`.
pub(super) fn label_value(turn: &mut Turn, (frame, action, nth): ValueAddress, words: &str, range: Range<usize>) {
    let frame = &mut turn.frames[frame];
    let action = &mut frame.actions[action];
    action.values[nth] = words.into();
    if action.act.is_about_slots() {
        frame.slots.push(Span::over(action.slot.clone(), range));
        frame.slots.sort_by_key(|span| span.start);
    }
}

impl<'a> LocalDialogue<'a> {
    /// Maps the labels of `dialogue`. `schema.today` must be the date of the dialogue.
    pub fn new(localizer: &'a Localizer, schema: &'a Schema, dialogue: &Dialogue) -> Result<Self, String> {
        let source = &localizer.source;
        if let Some(other) = dialogue.language.as_ref().filter(|_| !source.has(dialogue)) {
            return Err(format!("it is in `{other}`, not `{}`; name one language with --from", source.language));
        }
        let seed = mix_text(mix(0, localizer.settings.seed), &dialogue.dialogue_id);
        let realizer = TurnRealizer::new(schema, &localizer.compiled, &mut random::stream(&[seed]));
        let mut original = dialogue.clone();
        fill_canonical_values(&mut original, schema);
        respell(&mut original, localizer)?;
        let local = localize(&original, &realizer)?;
        let (faults, keep_faulty) = (check(dialogue, schema), localizer.settings.keep_faulty);
        Ok(Self { source, realizer, original, local, faults, keep_faulty, seed })
    }

    pub fn stream(&self, turn: usize) -> Rng {
        random::stream(&[self.seed, turn as u64])
    }

    /// Turn number `at` with its local labels, but without text or spans.
    pub fn without_text(&self, at: usize) -> Turn {
        let mut frames = self.local.turns[at].frames.clone();
        for frame in &mut frames {
            frame.slots.clear();
            frame.actions.iter_mut().for_each(|action| action.values = action.canonical_values.clone());
        }
        Turn::new(self.local.turns[at].speaker, String::new(), frames)
    }

    /// Builds the dialogue from the turns that `make_turn` returns for each index, and validates it.
    pub fn build(&self, mut make_turn: impl FnMut(usize) -> Result<Turn, String>) -> Result<Dialogue, String> {
        let turn = |at: usize| make_turn(at).map_err(|why| format!("turn {}: {why}", at + 1));
        let turns: Vec<Turn> = (0..self.local.turns.len()).map(turn).collect::<Result<_, _>>()?;
        let by_pack = turns.iter().all(|turn| !turn.wordings.is_empty());
        let mut dialogue = Dialogue {
            dialogue_id: self.local.dialogue_id.clone(),
            format: Some(FORMAT),
            language: Some(self.realizer.compiled().language.clone()),
            today: Some(self.realizer.schema.today.to_smolstr()),
            services: self.local.services.clone(),
            goal: self.local.goal.clone(),
            style: self
                .realizer
                .address()
                .filter(|_| by_pack)
                .map(|name| ("address".into(), name))
                .into_iter()
                .collect(),
            turns,
            ..Dialogue::default()
        };
        dialogue.goal.iter_mut().for_each(|goal| goal.instruction = self.instruction());
        update_states(&mut dialogue, self.realizer.schema, true);
        let inherited = |fault: &Fault| self.faults.iter().any(|old| (old.turn, old.rule) == (fault.turn, fault.rule));
        match check(&dialogue, self.realizer.schema).iter().find(|fault| !self.keep_faulty || !inherited(fault)) {
            Some(fault) if inherited(fault) => {
                Err(format!("{fault}; the original has this fault, which --keep-faulty lets through"))
            }
            Some(fault) => Err(fault.to_string()),
            None => Ok(dialogue),
        }
    }
}

/// Gives each value its usual spelling. It fails if a needed value has no mapping. A categorical value that nobody says
/// needs none.
fn respell(dialogue: &mut Dialogue, localizer: &Localizer) -> Result<(), String> {
    let (schema, mut missing) = (&localizer.schema, Vec::new());
    each_value(dialogue, schema, |at, position, value| {
        let (usual, decided) = localizer.mapping.usual(at, value);
        let slot = &schema.services[at.service].slots[at.slot];
        let needed = position == ValuePosition::Said
            || !slot.categorical && (has_text_values(slot) || position == ValuePosition::Stored);
        let named = (!decided && needed).then(|| format!("`{usual}` of `{}`", schema.qualified(at)));
        missing.extend(named.filter(|named| missing.len() <= NAMED && !missing.contains(named)));
        *value = usual.clone();
    });
    let actions = dialogue.turns.iter_mut().flat_map(|turn| &mut turn.frames).flat_map(|frame| &mut frame.actions);
    for count in actions.filter(|action| action.act == Act::InformCount).flat_map(|action| &mut action.canonical_values)
    {
        *count = localizer.source.numbers.get(&match_key(count)).map_or(count.clone(), ToSmolStr::to_smolstr);
    }
    let more = if missing.len() > NAMED { " and more" } else { "" };
    missing.truncate(NAMED);
    if missing.is_empty() { Ok(()) } else { Err(format!("the mapping has nothing for {}{more}", missing.join(", "))) }
}

/// Replaces each value with its local one. A value that two services share must get the same local value in both.
fn localize(original: &Dialogue, realizer: &TurnRealizer<'_>) -> Result<Dialogue, String> {
    let (schema, mut dialogue) = (realizer.schema, original.clone());
    let (mut seen, mut conflict) = (HashMap::<Str, Vec<(SlotRef, Str)>>::default(), None);
    each_value(&mut dialogue, schema, |at, position, value| {
        let local = realizer.local(at, value);
        if position != ValuePosition::Returned && has_text_values(&schema.services[at.service].slots[at.slot]) {
            let known = seen.entry(value.clone()).or_default();
            if let Some((other, there)) =
                known.iter().find(|(other, there)| other.service != at.service && *there != local)
            {
                let [first, second] = [*other, at].map(|at| schema.qualified(at));
                conflict.get_or_insert(format!(
                    "`{value}` becomes `{there}` in `{first}` but `{local}` in `{second}`; map both alike"
                ));
            }
            known.extend(known.iter().all(|(other, _)| *other != at).then(|| (at, local.clone())));
        }
        *value = local;
    });
    conflict.map_or(Ok(dialogue), Err)
}
