//! The interface between dialogue acts and the words that express them.

use std::ops::Range;

use crate::dialogue::{Goal, Turn};
use crate::random::Rng;
use crate::{Result, Str};

/// Writes the words for the moves of a turn. The labels of a record are built from the moves and from the spans that
/// the realizer reports, so a realizer cannot change what happens in a dialogue.
pub trait Realizer {
    /// The text of `turn`, with the position of each value in it.
    fn realize_turn(&self, turn: &Turn, rng: &mut Rng) -> Result<RealizedTurn>;

    /// An instruction for a person who plays the user with `goal`. It may be empty.
    fn instruction(&self, goal: &Goal, rng: &mut Rng) -> String;
}

/// Identifies a value among the moves of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemPosition {
    /// The index of the move in the turn.
    pub move_index: usize,
    /// The index of the item in the move. The count of a move has the index 0.
    pub item: usize,
    /// The index of the member, if the item is a list.
    pub member: Option<usize>,
}

/// The text of a turn.
#[derive(Clone, Debug, Default)]
pub struct RealizedTurn {
    /// The utterance.
    pub text: String,
    /// What wrote the text, for the `source` of the turn in the record.
    pub source: Option<Str>,
    /// The ids of the templates that were used.
    pub template_ids: Vec<Str>,
    /// The byte range of each value that the text states.
    pub spans: Vec<(ItemPosition, Range<usize>)>,
    /// The items that the text gives by a reference, such as "there".
    pub referred: Vec<ItemPosition>,
}

impl RealizedTurn {
    pub(super) fn span(&self, position: ItemPosition) -> Option<Range<usize>> {
        self.spans.iter().find(|(known, _)| *known == position).map(|(_, range)| range.clone())
    }
}
