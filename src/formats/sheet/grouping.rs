//! Decides which rows of a sheet or a chat log make one dialogue.

use foldhash::HashMap;

use crate::dialogue::Speaker;
use crate::dialogue::record::Dialogue;
use crate::{Place, Result, Str};

/// What tells the dialogue of a row.
pub(super) struct Position {
    pub place: Place,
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

/// Deals with empty rows that stand between a user's message and an answer, in a log where only users
/// begin dialogues. After a first message such a row separates nothing. Later on, it is ambiguous.
fn join_answers<R>(rows: &mut [(Position, R)], spacing: usize) -> Result<()> {
    let cuts = |position: &Position| position.id.is_empty() && !position.is_recorded && position.gap > spacing;
    let system_begins = |at: usize| {
        let after_system = || cuts(&rows[at].0) && rows[at - 1].0.speaker == Speaker::System;
        rows[at].0.speaker == Speaker::System && (at == 0 || after_system())
    };
    if (0..rows.len()).any(system_begins) {
        return Ok(());
    }
    let mut answered = false;
    for (position, _) in rows {
        if cuts(position) && position.speaker == Speaker::System {
            if answered {
                return Err(position.place.error(
                    "this may answer the message above the empty row, or begin a dialogue; \
                     delete the empty row, or add a column `dialogue` with ids",
                ));
            }
            position.gap = spacing;
        }
        answered = position.speaker == Speaker::System || answered && !cuts(position);
    }
    Ok(())
}

/// The dialogues, in the order in which they begin, each with its rows.
pub(super) fn group<R>(mut rows: Vec<(Position, R)>) -> Result<Vec<(Dialogue, Vec<R>)>> {
    let spacing = spacing(&rows);
    join_answers(&mut rows, spacing)?;
    let mut dialogues: Vec<(Dialogue, Vec<R>)> = Vec::new();
    let mut latest: HashMap<Str, usize> = HashMap::default();
    for (Position { id, head, gap, is_recorded, .. }, row) in rows {
        let last = dialogues.len().checked_sub(1);
        let known = if head.is_some() {
            None
        } else if id.is_empty() {
            last.filter(|_| gap <= spacing || is_recorded)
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
    Ok(dialogues)
}
