//! Writes dialogues to a spreadsheet for people to reword or label, and reads them back.

mod added_names;
mod grouping;
mod notation;

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::import::{self, speaker_named};
use super::sentences::layout::SPEAKER_COLUMNS;
use crate::check::check;
use crate::dialogue::record::{Dialogue, Frame, Turn};
use crate::dialogue::{Speaker, update_states};
use crate::error::BadCells;
use crate::io::{MAX_TABLE_MB, SheetReader, SheetWriter, Source, fold, tidy, unguarded};
use crate::nlg::CompiledPacks;
use crate::nlu::{ValueMismatch, reword};
use crate::schema::Schema;
use crate::{Error, Place, Result, Str};
use added_names::NameDetector;
use grouping::{Position, group};

pub(super) use grouping::merge_messages;

const COLUMNS: &[(&str, u16)] =
    &[("dialogue", 12), ("speaker", 9), ("original", 55), ("text", 55), ("service", 14), ("labels", 45), ("record", 0)];
/// The maximum number of turns in a sheet.
pub const MAX_TURNS: usize = 200_000;
/// The `source` of a turn that has not been translated yet. It occurs only inside sheets.
pub(crate) const UNTRANSLATED: &str = "untranslated";

fn is_untranslated(turn: &Turn) -> bool {
    turn.source.as_deref() == Some(UNTRANSLATED)
}

/// Whether `text` only repeats the untranslated `draft`. A value or "OK" does not count, because it may be the same
/// in both languages.
fn is_copy(text: &str, draft: &Turn) -> bool {
    let values = draft.actions().filter(|action| action.act.is_about_slots()).flat_map(|action| &action.values);
    let rest_of_text = values.fold(fold(text), |rest, value| rest.replacen(&fold(value), "", 1));
    fold(text) == fold(&draft.utterance) && rest_of_text.chars().count() > 2
}

/// The contents of the hidden `record` column. With it, the sheet holds the whole record.
#[derive(Serialize, Deserialize)]
struct RecordCell {
    /// In a dialogue's first row, the dialogue without its turns.
    #[serde(skip_serializing_if = "Option::is_none")]
    dialogue: Option<Dialogue>,
    turn: Turn,
    /// In a dialogue's first row, false if it is from a run that stopped early.
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
}

/// The sheet of `dialogues`, in the format that the extension of `path` names. The column `text` has the turns that
/// people wrote, and is empty for the others. It also records whether the run that made them was `complete`.
pub(crate) fn write_marked(dialogues: &[Dialogue], complete: bool, path: &Path) -> Result<Vec<u8>> {
    write_with_doubts(dialogues, &TurnDoubts::new(), complete, path)
}

/// Why a person should check the labels of a turn, by the position of its dialogue and its position in that.
pub(crate) type TurnDoubts = std::collections::BTreeMap<(usize, usize), String>;

/// The same sheet, with a column for the `doubts` if there are any.
pub(crate) fn write_with_doubts(
    dialogues: &[Dialogue],
    doubts: &TurnDoubts,
    complete: bool,
    path: &Path,
) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let dialogues = dialogues.iter().map(|dialogue| dialogue_rows(dialogue.clone(), complete));
    write_rows(dialogues, doubts, path, &mut bytes).map(|()| bytes)
}

/// The row of each turn of `dialogue`.
pub(crate) fn dialogue_rows(mut dialogue: Dialogue, complete: bool) -> Vec<Vec<String>> {
    let (id, is_generated, turns) =
        (dialogue.dialogue_id.clone(), dialogue.goal.is_some(), std::mem::take(&mut dialogue.turns));
    let mut header = Some(dialogue);
    let row = |turn: Turn| {
        let service = turn.frames.first().map(|frame| frame.service.to_string()).unwrap_or_default();
        let text = if is_generated || is_untranslated(&turn) { String::new() } else { turn.utterance.clone() };
        let (speaker, labels) = (format!("{:?}", turn.speaker), notation::write(&turn.frames));
        let complete = (header.is_some() && !complete).then_some(false);
        let recorded = RecordCell { dialogue: header.take(), turn, complete };
        let json = serde_json::to_string(&recorded).expect("a record is plain data");
        vec![id.to_string(), speaker, recorded.turn.utterance, text, service, labels, json]
    };
    turns.into_iter().map(row).collect()
}

/// Writes the [rows](dialogue_rows) of some `dialogues` to `out`.
pub(crate) fn write_rows(
    dialogues: impl Iterator<Item = Vec<Vec<String>>>,
    doubts: &TurnDoubts,
    path: &Path,
    out: impl std::io::Write + Send,
) -> Result<()> {
    let mut columns = COLUMNS.to_vec();
    columns.extend((!doubts.is_empty()).then_some(("doubt", 40)));
    let rows = dialogues.enumerate().flat_map(|(position, rows)| {
        rows.into_iter().enumerate().map(move |(at, mut row)| {
            row.extend((!doubts.is_empty()).then(|| doubts.get(&(position, at)).cloned().unwrap_or_default()));
            row
        })
    });
    SheetWriter { columns: &columns, rows }.write(path, out)
}

/// One row of a sheet, as it was read.
struct SheetRow {
    place: Place,
    speaker: Speaker,
    text: Str,
    service: Str,
    labels: String,
    recorded: Option<Turn>,
    /// Whether `original` and `text` were both edited, to different words.
    has_two_edits: bool,
}

/// A sheet of dialogues, or a chat log with only speakers and text.
pub struct DialogueSheet {
    dialogues: Vec<(Dialogue, Vec<SheetRow>)>,
    /// Whether it has a column of labels.
    pub labelled: bool,
    /// False if its dialogues are from a run that stopped early.
    pub complete: bool,
}

/// A row's new text, and whether it has two different edits. If only `original` was edited, that edit is the new
/// text.
fn new_words(original: Str, text: Str, recorded: Option<&Turn>) -> (Str, bool) {
    let before = recorded.map(|turn| tidy(&turn.utterance));
    let edited = |cell: &Str| !cell.is_empty() && before.as_ref() != Some(cell);
    match (edited(&original), edited(&text)) {
        (true, false) => (original, false),
        (both, _) => {
            let has_two_edits = both && before.is_some() && original != text;
            (text, has_two_edits)
        }
    }
}

impl DialogueSheet {
    /// Reads the sheet at `path`. Rows with the same dialogue id belong together, even if they are not adjacent.
    /// Without ids, an empty row begins the next dialogue.
    pub fn read(path: &Path) -> Result<Self> {
        let source = Source::read(path, MAX_TABLE_MB)?;
        let ids = ["dialogue", "dialog", "conversation", "chat", "thread", "ticket", "session"];
        let ids = ids.iter().flat_map(|&name| [name.to_owned(), format!("{name}_id")]).chain(["conv_id".into()]);
        let others: [&[&str]; 5] =
            [&SPEAKER_COLUMNS, &["text", "utterance", "message", "content"], &["service"], &["labels"], &["record"]];
        let mut names: Vec<Vec<String>> = vec![ids.collect()];
        names.extend(others.map(|names| names.iter().map(|&name| name.to_owned()).collect()));
        let sheet = SheetReader::open(&source, &names.concat())?;
        let mut columns: Vec<Option<usize>> = names.iter().map(|names| sheet.column(names)).collect::<Result<_>>()?;
        for at in (1..=2).filter(|&at| columns[at].is_none()) {
            sheet.require(&names[at][0])?;
        }
        // In a chat log, a column called `original` is the user's own data, so it is ignored.
        let labelled = columns[4].is_some();
        columns.push(if labelled { sheet.column(&["original".into()])? } else { None });
        let in_workbook = source.extension().starts_with("xls");
        let (mut rows, mut bad_speakers) = (Vec::new(), BadCells::default());
        let (mut next_line, mut gap, mut id_above, mut complete) = (0, 0, Str::default(), true);
        sheet.rows(|line, cells| {
            let [id, speaker_cell, text, service, labels, recorded, original] = std::array::from_fn(|at| {
                unguarded(columns[at].and_then(|at| cells.get(at)).map_or("", |cell| cell.trim()))
            });
            let place = source.place.on(line);
            if rows.len() == MAX_TURNS {
                return Err(place.error(format!("the sheet has more than {MAX_TURNS} turns; split it")));
            }
            // A row may have only the id of the rows below it.
            id_above = if id.is_empty() { std::mem::take(&mut id_above) } else { tidy(id) };
            let has_turn = [text, labels, recorded, original].iter().any(|cell| !tidy(cell).is_empty());
            if !has_turn && speaker_cell.is_empty() {
                return Ok(());
            }
            // In a text file, a row takes one more line for each line break in its cells.
            let breaks = cells.iter().filter(|_| !in_workbook).map(|cell| cell.replace("\r\n", "\n"));
            let height = 1 + breaks.map(|cell| cell.matches(['\n', '\r']).count()).sum::<usize>();
            gap = line.abs_diff(std::mem::replace(&mut next_line, line + height)).max(gap);
            // A message without text, such as an attachment, is not a turn and does not end a dialogue.
            if !has_turn {
                return Ok(());
            }
            let damaged =
                |_| place.error("the hidden `record` cell is damaged; restore it from the sheet as it was made");
            let recorded: Option<RecordCell> =
                (!recorded.is_empty()).then(|| serde_json::from_str(recorded)).transpose().map_err(damaged)?;
            complete &= recorded.as_ref().and_then(|recorded| recorded.complete) != Some(false);
            let (dialogue_header, recorded) =
                recorded.map_or((None, None), |recorded| (recorded.dialogue, Some(recorded.turn)));
            let Some(speaker) = speaker_named(speaker_cell) else {
                bad_speakers.add(&place, speaker_cell, 1, || {
                    format!("`{speaker_cell}` is not a speaker; write user or system")
                });
                return Ok(());
            };
            let (text, has_two_edits) = new_words(tidy(original), tidy(text), recorded.as_ref());
            let position = Position {
                place: place.clone(),
                id: id_above.clone(),
                dialogue_header,
                speaker,
                gap: std::mem::take(&mut gap),
                is_recorded: recorded.is_some(),
            };
            let (service, labels) = (tidy(service), labels.replace("\r\n", "\n"));
            rows.push((position, SheetRow { place, speaker, text, service, labels, recorded, has_two_edits }));
            Ok(())
        })?;
        bad_speakers.check()?;
        if rows.is_empty() {
            return Err(source.place.error("the sheet has no turns below its header"));
        }
        Ok(Self { dialogues: group(rows)?, labelled, complete })
    }

    /// The dialogues of a log, without labels. Consecutive messages from one speaker make one turn.
    pub fn unlabelled(self) -> Vec<Dialogue> {
        let dialogue = |(dialogue_header, rows): (Dialogue, Vec<SheetRow>)| Dialogue {
            turns: merge_messages(rows.iter().map(|row| (row.speaker, row.text.as_str()))),
            ..dialogue_header
        };
        self.dialogues.into_iter().map(dialogue).collect()
    }

    /// The labelled dialogues, with each value located in the new text. Rows with errors are added to `problems`.
    /// Such a row keeps its original turn. If it has none, or its labels were edited, its dialogue is left out.
    pub fn labelled(
        self,
        schema: &Schema,
        compiled_packs: &mut CompiledPacks,
        problems: &mut Error,
    ) -> Result<Vec<Dialogue>> {
        let names =
            NameDetector::new(schema, self.dialogues.iter().flat_map(|(_, rows)| rows).flat_map(|row| &row.recorded));
        let mut dialogues = Vec::new();
        for (mut dialogue, rows) in self.dialogues {
            let (schema, compiled) = compiled_packs.of(&dialogue, schema)?;
            let (mut service, mut relabelled) = (schema.services[0].name.clone(), false);
            let mut turns = Vec::new();
            for row in &rows {
                service = if row.service.is_empty() { service } else { row.service.clone() };
                let is_recorded = row.recorded.iter().flat_map(|turn| &turn.frames).any(|it| it.service == service);
                if is_recorded && schema.service(&service).is_none() {
                    return Err(row.place.error(format!(
                        "the schema has no service `{service}`; name the sheet's schema with --schema. \
                         It was written beside the sheet, with a name that ends in `.schema.json`"
                    )));
                }
                if row.has_two_edits {
                    problems.add(row.place.error(
                        "`original` and `text` were both edited, and only `text` is used; keep one of the two edits",
                    ));
                }
                let turn = row.turn(&service, schema).and_then(|(turn, changed)| {
                    let draft = row.recorded.as_ref().filter(|recorded| is_untranslated(recorded));
                    if draft.is_some_and(|draft| row.text.is_empty() || is_copy(&row.text, draft)) {
                        return Err(
                            "this turn is not translated, so its dialogue is left out; write it under `text`".into()
                        );
                    }
                    if !changed && draft.is_none() && (row.text.is_empty() || row.text == turn.utterance) {
                        return Ok(turn);
                    }
                    let words = if row.text.is_empty() { turn.utterance.as_str() } else { &row.text };
                    let new = reword(&turn, words, schema, compiled)
                        .map_err(|found| found.iter().map(ToString::to_string).collect::<Vec<_>>().join("; and "))?;
                    // In a translation, a name in lower case is an everyday word of the new language.
                    let is_name = |name: &Str| draft.is_none() || !name.starts_with(crate::text::is_small_letter);
                    if let Some(name) = names.added(&turn.utterance, &new).filter(is_name) {
                        return Err(ValueMismatch::Added(name).to_string());
                    }
                    relabelled |= changed;
                    Ok(Turn { source: Some("person".into()), ..new })
                });
                turns.push(problems.keep(turn.map_err(|why| row.place.error(why))).or_else(|| {
                    let original = row.recorded.clone().filter(|turn| row.has_labels_of(turn));
                    original.filter(|turn| turn.actions().next().is_some() && !is_untranslated(turn))
                }));
            }
            let Some(turns) = turns.into_iter().collect::<Option<Vec<Turn>>>() else { continue };
            dialogue.services = import::services(&turns, if relabelled { Vec::new() } else { dialogue.services });
            dialogue.turns = turns;
            let states =
                || dialogue.turns.iter().flat_map(|turn| &turn.frames).filter_map(|frame| frame.state.as_ref());
            if relabelled || states().all(|state| state.canonical_values.0.len() == state.slot_values.0.len()) {
                update_states(&mut dialogue, schema, !relabelled);
            }
            let faults = check(&dialogue, schema);
            for fault in &faults {
                problems.add(
                    rows[fault.turn.map_or(0, |turn| turn - 1)]
                        .place
                        .error(format!("{}: {}", fault.rule, fault.detail)),
                );
            }
            dialogues.extend((faults.is_empty() || dialogue.goal.is_none()).then_some(dialogue));
        }
        Ok(dialogues)
    }
}

impl SheetRow {
    fn has_labels_of(&self, turn: &Turn) -> bool {
        turn.speaker == self.speaker && tidy(&notation::write(&turn.frames)) == tidy(&self.labels)
    }

    /// The turn with the labels that the row has now, and whether they were changed.
    fn turn(&self, service: &Str, schema: &Schema) -> Result<(Turn, bool), String> {
        let unchanged = |recorded: &&Turn| {
            let first =
                recorded.frames.first().filter(|frame| frame.state.is_some() || recorded.speaker == Speaker::System);
            first.is_some_and(|frame| frame.service == *service) && self.has_labels_of(recorded)
        };
        if let Some(recorded) = self.recorded.as_ref().filter(unchanged) {
            return Ok((recorded.clone(), false));
        }
        let mut frames = notation::read(&self.labels, service, schema)?;
        if frames.is_empty() {
            return Err("this turn has no labels; write its acts, such as `inform city = Oslo`".into());
        }
        for frame in &mut frames {
            let old =
                self.recorded.iter().flat_map(|recorded| &recorded.frames).find(|old| old.service == frame.service);
            // A sheet shows only the acts, so the calls and what goes with them are kept from the record.
            let (actions, slots) = (std::mem::take(&mut frame.actions), std::mem::take(&mut frame.slots));
            let old = old.cloned().unwrap_or_default();
            *frame = Frame { service: frame.service.clone(), actions, slots, state: frame.state.take(), ..old };
        }
        let words = self.recorded.as_ref().map_or_else(|| self.text.to_string(), |recorded| recorded.utterance.clone());
        Ok((Turn::new(self.speaker, words, frames), true))
    }
}
