//! A possible value in the words of a turn.

use std::ops::Range;

use crate::Str;

/// Words of a turn that may be a value of a slot.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ValueCandidate {
    /// The bytes of the words.
    pub range: Range<usize>,
    /// The slot, or `count`.
    pub slot: Str,
    /// The value as the service takes it, if that is known.
    pub canonical: Option<Str>,
    /// Whether the slot had this value earlier in the dialogue.
    pub is_earlier: bool,
}
