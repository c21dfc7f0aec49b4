//! Decides which rows of a sheet or a chat log make one dialogue.

use foldhash::HashMap;

use crate::Str;
use crate::dialogue::Speaker;
use crate::dialogue::record::Dialogue;

/// What tells the dialogue of a row.
pub(super) struct Position {
    /// The id in this row or the nearest above, or nothing.
    pub id: Str,
    /// The dialogue without its turns, in the first row of one that we wrote.
    pub head: Option<Dialogue>,
    pub speaker: Speaker,
    /// The number of empty rows above it.
    pub gap: usize,
    /// Whether we wrote the row.
    pub is_recorded: bool,
}

/// The number of empty rows that separate nothing: in a double-spaced log, those between any two rows.
/// Rows of one speaker alone are single utterances, which any empty row separates.
fn spacing<R>(rows: &[(Position, R)]) -> usize {
    let is_exchange = rows.windows(2).any(|pair| pair[0].0.speaker != pair[1].0.speaker);
    rows.iter().skip(1).map(|(position, _)| position.gap).min().filter(|_| is_exchange).unwrap_or(0)
}

/// The dialogues, in the order in which they begin, each with its rows.
pub(super) fn group<R>(rows: Vec<(Position, R)>) -> Vec<(Dialogue, Vec<R>)> {
    let (spacing, has_heads) = (spacing(&rows), rows.iter().any(|(position, _)| position.head.is_some()));
    let mut dialogues: Vec<(Dialogue, Vec<R>)> = Vec::new();
    let mut latest: HashMap<Str, usize> = HashMap::default();
    for (Position { id, head, gap, is_recorded, .. }, row) in rows {
        let last = dialogues.len().checked_sub(1);
        let known = if head.is_some() {
            None
        } else if id.is_empty() {
            last.filter(|_| gap <= spacing || has_heads && is_recorded)
        } else {
            // Translations share an id, so a row that we wrote joins only the dialogue just above it.
            latest.get(&id).copied().filter(|&at| !is_recorded || Some(at) == last)
        };
        let at = known.unwrap_or_else(|| {
            let mut dialogue =
                head.unwrap_or_else(|| Dialogue::new((dialogues.len() + 1).to_string().into(), Vec::new(), Vec::new()));
            if !id.is_empty() {
                dialogue.dialogue_id = id.clone();
            }
            latest.insert(id, dialogues.len());
            dialogues.push((dialogue, Vec::new()));
            dialogues.len() - 1
        });
        dialogues[at].1.push(row);
    }
    dialogues
}
