//! The interface between words and the dialogue acts that they express.

use crate::dialogue::Speaker;
use crate::dialogue::record::{Dialogue, Frame, Turn};

/// Reads the acts and slot values from the words of a turn. It is the reverse of a [`crate::nlg::Realizer`].
pub trait Reader {
    /// The frames of `utterance`, with their actions and spans. `history` has the earlier turns with their labels.
    fn read(&self, history: &[Turn], speaker: Speaker, utterance: &str) -> Vec<Frame>;

    /// Replaces the frames of each turn of `dialogue` with those that are read from its words.
    fn label(&self, dialogue: &mut Dialogue) {
        for at in 0..dialogue.turns.len() {
            let turn = &dialogue.turns[at];
            dialogue.turns[at].frames = self.read(&dialogue.turns[..at], turn.speaker, &turn.utterance);
        }
    }
}
