//! The interface between words and the dialogue acts that they express.

use crate::Result;
use crate::dialogue::Speaker;
use crate::dialogue::record::{Frame, Turn};

/// Reads the acts and slot values from the words of a turn. It is the reverse of a [`crate::nlg::Realizer`].
pub trait Reader {
    /// The frames of `utterance`, with their actions and spans. `history` has the earlier turns with their labels.
    fn read(&self, history: &[Turn], speaker: Speaker, utterance: &str) -> Result<Vec<Frame>>;
}
