//! Decides which rows of a sheet or a chat log make one dialogue.

use foldhash::HashMap;

use crate::dialogue::Speaker;
use crate::dialogue::record::{Dialogue, Turn};
use crate::io::tidy;
use crate::{Place, Result, Str};

/// The information that decides which dialogue a row belongs to.
pub(super) struct Position {
    pub place: Place,
    /// The dialogue id in this row or in the nearest row above. It is empty if there is none.
    pub id: Str,
    /// The dialogue without its turns. Only the first row of a dialogue that dialogen wrote has it.
    pub dialogue_header: Option<Dialogue>,
    pub speaker: Speaker,
    /// The number of empty rows above it.
    pub gap: usize,
    /// Whether dialogen wrote the row.
    pub is_recorded: bool,
}

/// The number of empty rows that does not end a dialogue. In a double-spaced log, it is the number between any two
/// rows. If all rows have the same speaker, they are single utterances, and any empty row separates them.
fn spacing<R>(rows: &[(Position, R)]) -> usize {
    let is_exchange = rows.windows(2).any(|pair| pair[0].0.speaker != pair[1].0.speaker);
    rows.iter().skip(1).map(|(position, _)| position.gap).min().filter(|_| is_exchange).unwrap_or(0)
}

/// Handles empty rows between a user's message and the answer, in a log where only users begin dialogues. After the
/// first message of a dialogue, such a row is ignored. Later, it is ambiguous and causes an error.
fn join_answers<R>(rows: &mut [(Position, R)], spacing: usize) -> Result<()> {
    let ends_dialogue = |position: &Position| position.id.is_empty() && !position.is_recorded && position.gap > spacing;
    let system_begins = |at: usize| {
        let after_system = || ends_dialogue(&rows[at].0) && rows[at - 1].0.speaker == Speaker::System;
        rows[at].0.speaker == Speaker::System && (at == 0 || after_system())
    };
    if (0..rows.len()).any(system_begins) {
        return Ok(());
    }
    let mut answered = false;
    for (position, _) in rows {
        if ends_dialogue(position) && position.speaker == Speaker::System {
            if answered {
                return Err(position.place.error(
                    "this may answer the message above the empty row, or begin a dialogue; \
                     delete the empty row, or add a column `dialogue` with ids",
                ));
            }
            position.gap = spacing;
        }
        answered = position.speaker == Speaker::System || answered && !ends_dialogue(position);
    }
    Ok(())
}

/// The turns of `messages`, without labels. Consecutive messages from one speaker make one turn.
pub(crate) fn merge_messages<'t>(messages: impl Iterator<Item = (Speaker, &'t str)>) -> Vec<Turn> {
    let messages = messages.map(|(speaker, text)| (speaker, tidy(text))).filter(|(_, text)| !text.is_empty());
    let turn = |own: &[(Speaker, Str)]| {
        let text = Vec::from_iter(own.iter().map(|(_, text)| text.as_str())).join(" ");
        Turn { source: Some("person".into()), ..Turn::new(own[0].0, text, Vec::new()) }
    };
    Vec::from_iter(messages).chunk_by(|a, b| a.0 == b.0).map(turn).collect()
}

/// The dialogues, in the order in which they begin, each with its rows.
pub(super) fn group<R>(mut rows: Vec<(Position, R)>) -> Result<Vec<(Dialogue, Vec<R>)>> {
    let spacing = spacing(&rows);
    join_answers(&mut rows, spacing)?;
    let mut dialogues: Vec<(Dialogue, Vec<R>)> = Vec::new();
    let mut latest: HashMap<Str, usize> = HashMap::default();
    for (Position { id, dialogue_header, gap, is_recorded, .. }, row) in rows {
        let last = dialogues.len().checked_sub(1);
        let known = if dialogue_header.is_some() {
            None
        } else if id.is_empty() {
            last.filter(|_| gap <= spacing || is_recorded)
        } else {
            // Translations share an id, so a row that dialogen wrote joins only the dialogue directly above it.
            latest.get(&id).copied().filter(|&at| !is_recorded || Some(at) == last)
        };
        let at = known.unwrap_or_else(|| {
            let mut dialogue = dialogue_header
                .unwrap_or_else(|| Dialogue::new((dialogues.len() + 1).to_string().into(), Vec::new(), Vec::new()));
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
