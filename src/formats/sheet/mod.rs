//! Dialogues as a spreadsheet, for people to reword or to label, and back.

mod added_names;
mod grouping;
mod notation;

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::import;
use crate::check::check;
use crate::dialogue::record::{Dialogue, Frame, Turn};
use crate::dialogue::{Speaker, update_states};
use crate::error::BadCells;
use crate::io::{MAX_TABLE_MB, SheetReader, SheetWriter, Source, fold, tidy, unguarded};
use crate::nlg::CompiledPacks;
use crate::nlu::{ValueMismatch, reword};
use crate::schema::Schema;
use crate::schema::hints::HINTS;
use crate::{Error, Place, Result, Str};
use added_names::NameDetector;
use grouping::{Position, group};

const COLUMNS: &[(&str, u16)] =
    &[("dialogue", 12), ("speaker", 9), ("original", 55), ("text", 55), ("service", 14), ("labels", 45), ("record", 0)];
/// The most turns that a sheet may have.
pub const MAX_TURNS: usize = 200_000;
/// The `source` of a turn that is still in another language than its dialogue's. It never leaves a sheet.
pub(crate) const UNTRANSLATED: &str = "untranslated";

fn is_untranslated(turn: &Turn) -> bool {
    turn.source.as_deref() == Some(UNTRANSLATED)
}

/// Whether `text` is the words of `draft` over again. A value, or "OK", may be the same in both languages.
fn is_copy(text: &str, draft: &Turn) -> bool {
    let values = draft.actions().filter(|action| action.act.is_about_slots()).flat_map(|action| &action.values);
    let prose = values.fold(fold(text), |rest, value| rest.replacen(&fold(value), "", 1));
    fold(text) == fold(&draft.utterance) && prose.chars().count() > 2
}

/// What the last column keeps, so that the sheet holds the whole record.
#[derive(Serialize, Deserialize)]
struct Kept {
    /// In a dialogue's first row, the dialogue without its turns.
    #[serde(skip_serializing_if = "Option::is_none")]
    dialogue: Option<Dialogue>,
    turn: Turn,
    /// In a dialogue's first row, false if it is from a run that stopped early.
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
}

/// The sheet of `dialogues`, in the format that the name of `path` asks for. Turns that people wrote
/// stand under `text`; for the others it is blank.
pub fn write(dialogues: &[Dialogue], path: &Path) -> Result<Vec<u8>> {
    write_marked(dialogues, true, path)
}

/// The same sheet, which also records whether the run that made the dialogues was `complete`.
pub(crate) fn write_marked(dialogues: &[Dialogue], complete: bool, path: &Path) -> Result<Vec<u8>> {
    let mut rows = Vec::new();
    for dialogue in dialogues {
        for (at, turn) in dialogue.turns.iter().enumerate() {
            let head = (at == 0).then(|| Dialogue { turns: Vec::new(), ..dialogue.clone() });
            let kept = Kept { dialogue: head, turn: turn.clone(), complete: (at == 0 && !complete).then_some(false) };
            let kept = serde_json::to_string(&kept).expect("a record is plain data");
            let (speaker, service) =
                (format!("{:?}", turn.speaker), turn.frames.first().map(|frame| frame.service.to_string()));
            let written = dialogue.goal.is_none() && !is_untranslated(turn);
            let text = if written { turn.utterance.clone() } else { String::new() };
            let labels = notation::write(&turn.frames);
            rows.push(vec![
                dialogue.dialogue_id.to_string(),
                speaker,
                turn.utterance.clone(),
                text,
                service.unwrap_or_default(),
                labels,
                kept,
            ]);
        }
    }
    SheetWriter { columns: COLUMNS, rows }.bytes(path)
}

/// A row, as it stands.
struct SheetRow {
    place: Place,
    speaker: Speaker,
    text: Str,
    service: Str,
    labels: String,
    kept: Option<Turn>,
    /// Whether `original` was edited too, to other words than those of `text`.
    two_edits: bool,
}

/// A sheet of dialogues, or a log of nothing but speakers and text.
pub struct DialogueSheet {
    dialogues: Vec<(Dialogue, Vec<SheetRow>)>,
    /// Whether it has a column of labels.
    pub labelled: bool,
    /// False if its dialogues are from a run that stopped early.
    pub complete: bool,
}

fn speaker(cell: &str) -> Option<Speaker> {
    let among = |names: &[String]| names.contains(&fold(cell));
    among(&HINTS.user).then_some(Speaker::User).or(among(&HINTS.system).then_some(Speaker::System))
}

/// A row's new words, and whether it has two different edits. An edit under `original` counts as one
/// under `text` if that cell was left as it was.
fn new_words(original: Str, text: Str, kept: Option<&Turn>) -> (Str, bool) {
    let before = kept.map(|turn| tidy(&turn.utterance));
    let edited = |cell: &Str| !cell.is_empty() && before.as_ref() != Some(cell);
    match (edited(&original), edited(&text)) {
        (true, false) => (original, false),
        (both, _) => {
            let two_edits = both && before.is_some() && original != text;
            (text, two_edits)
        }
    }
}

impl DialogueSheet {
    /// Reads the sheet at `path`. Rows with the same dialogue id belong together, wherever they stand.
    /// Without ids, an empty row begins the next dialogue.
    pub fn read(path: &Path) -> Result<Self> {
        let source = Source::read(path, MAX_TABLE_MB)?;
        let ids = ["dialogue", "dialog", "conversation", "chat", "thread", "ticket", "session"];
        let ids = ids.iter().flat_map(|&name| [name.to_owned(), format!("{name}_id")]).chain(["conv_id".into()]);
        let others: [&[&str]; 5] = [
            &["speaker", "role", "sender", "from"],
            &["text", "utterance", "message", "content"],
            &["service"],
            &["labels"],
            &["record"],
        ];
        let mut names: Vec<Vec<String>> = vec![ids.collect()];
        names.extend(others.map(|names| names.iter().map(|&name| name.to_owned()).collect()));
        let sheet = SheetReader::open(&source, &names.concat())?;
        let mut columns: Vec<Option<usize>> = names.iter().map(|names| sheet.column(names)).collect::<Result<_>>()?;
        for at in (1..=2).filter(|&at| columns[at].is_none()) {
            sheet.require(&names[at][0])?;
        }
        // In a chat log, a column of this name is the user's own.
        let labelled = columns[4].is_some();
        columns.push(if labelled { sheet.column(&["original".into()])? } else { None });
        let in_workbook = source.extension().starts_with("xls");
        let (mut rows, mut bad_speakers) = (Vec::new(), BadCells::default());
        let (mut next_line, mut gap, mut id_above, mut complete) = (0, 0, Str::default(), true);
        sheet.rows(|line, cells| {
            let [id, who, text, service, labels, kept, original] = std::array::from_fn(|at| {
                unguarded(columns[at].and_then(|at| cells.get(at)).map_or("", |cell| cell.trim()))
            });
            let place = source.place.on(line);
            if rows.len() == MAX_TURNS {
                return Err(place.error(format!("the sheet has more than {MAX_TURNS} turns; split it")));
            }
            // A row may hold nothing but the id of those below it.
            id_above = if id.is_empty() { std::mem::take(&mut id_above) } else { tidy(id) };
            let has_turn = [text, labels, kept, original].iter().any(|cell| !tidy(cell).is_empty());
            if !has_turn && who.is_empty() {
                return Ok(());
            }
            // A row of a text file is as high as its cells have lines.
            let breaks = cells.iter().filter(|_| !in_workbook).map(|cell| cell.replace("\r\n", "\n"));
            let height = 1 + breaks.map(|cell| cell.matches(['\n', '\r']).count()).sum::<usize>();
            gap = line.abs_diff(std::mem::replace(&mut next_line, line + height)).max(gap);
            // A message without text, such as an attachment, is no turn and separates nothing.
            if !has_turn {
                return Ok(());
            }
            let damaged =
                |_| place.error("the hidden `record` cell is damaged; restore it from the sheet as it was made");
            let kept: Option<Kept> =
                (!kept.is_empty()).then(|| serde_json::from_str(kept)).transpose().map_err(damaged)?;
            complete &= kept.as_ref().and_then(|kept| kept.complete) != Some(false);
            let (head, kept) = kept.map_or((None, None), |kept| (kept.dialogue, Some(kept.turn)));
            let Some(speaker) = speaker(who) else {
                bad_speakers.add(&place, who, 1, || format!("`{who}` is no speaker; write user or system"));
                return Ok(());
            };
            let (text, two_edits) = new_words(tidy(original), tidy(text), kept.as_ref());
            let position = Position {
                place: place.clone(),
                id: id_above.clone(),
                head,
                speaker,
                gap: std::mem::take(&mut gap),
                is_recorded: kept.is_some(),
            };
            let (service, labels) = (tidy(service), labels.replace("\r\n", "\n"));
            rows.push((position, SheetRow { place, speaker, text, service, labels, kept, two_edits }));
            Ok(())
        })?;
        bad_speakers.check()?;
        if rows.is_empty() {
            return Err(source.place.error("the sheet has no turns below its header"));
        }
        Ok(Self { dialogues: group(rows)?, labelled, complete })
    }

    /// The dialogues of a log, without labels. Messages in a row from one speaker make one turn.
    pub fn unlabelled(self) -> Vec<Dialogue> {
        let turn = |rows: &[SheetRow]| {
            let text = rows.iter().map(|row| row.text.as_str()).collect::<Vec<_>>().join(" ");
            Turn { source: Some("person".into()), ..Turn::new(rows[0].speaker, tidy(&text).into(), Vec::new()) }
        };
        let dialogue = |(head, rows): (Dialogue, Vec<SheetRow>)| Dialogue {
            turns: rows.chunk_by(|a, b| a.speaker == b.speaker).map(turn).collect(),
            ..head
        };
        self.dialogues.into_iter().map(dialogue).collect()
    }

    /// The dialogues, with each value found in the new text. `problems` gets the rows that need
    /// another look: such a row keeps its original, and a dialogue that has none is left out.
    pub fn labelled(
        self,
        schema: &Schema,
        compiled_packs: &mut CompiledPacks,
        problems: &mut Error,
    ) -> Result<Vec<Dialogue>> {
        let names =
            NameDetector::new(schema, self.dialogues.iter().flat_map(|(_, rows)| rows).flat_map(|row| &row.kept));
        let mut dialogues = Vec::new();
        for (mut dialogue, rows) in self.dialogues {
            let (schema, compiled) = compiled_packs.of(&dialogue, schema)?;
            let (mut service, mut relabelled) = (schema.services[0].name.clone(), false);
            let mut turns = Vec::new();
            for row in &rows {
                service = if row.service.is_empty() { service } else { row.service.clone() };
                if row.two_edits {
                    problems.add(row.place.error(
                        "`original` and `text` were both edited, and only `text` is used; keep one of the two edits",
                    ));
                }
                let turn = row.turn(&service, schema).and_then(|(turn, changed)| {
                    let draft = row.kept.as_ref().filter(|kept| is_untranslated(kept));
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
                    let is_name = |name: &Str| draft.is_none() || !name.starts_with(char::is_lowercase);
                    if let Some(name) = names.added(&turn.utterance, &new).filter(is_name) {
                        return Err(ValueMismatch::Added(name).to_string());
                    }
                    relabelled |= changed;
                    Ok(Turn { source: Some("person".into()), ..new })
                });
                turns.push(problems.keep(turn.map_err(|why| row.place.error(why))).or_else(|| {
                    row.kept.clone().filter(|turn| turn.actions().next().is_some() && !is_untranslated(turn))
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
    /// The turn with the labels that the row has now, and whether they were changed.
    fn turn(&self, service: &Str, schema: &Schema) -> Result<(Turn, bool), String> {
        let unchanged = |kept: &&Turn| {
            let first = kept.frames.first().filter(|frame| frame.state.is_some() || kept.speaker == Speaker::System);
            kept.speaker == self.speaker
                && first.is_some_and(|frame| frame.service == *service)
                && tidy(&notation::write(&kept.frames)) == tidy(&self.labels)
        };
        if let Some(kept) = self.kept.as_ref().filter(unchanged) {
            return Ok((kept.clone(), false));
        }
        let mut frames = notation::read(&self.labels, service, schema)?;
        if frames.is_empty() {
            return Err("this turn has no labels; write its acts, such as `inform city = Oslo`".into());
        }
        for frame in &mut frames {
            let old = self.kept.iter().flat_map(|kept| &kept.frames).find(|old| old.service == frame.service);
            // A sheet shows only the acts, so the calls and what goes with them are kept from the record.
            let (actions, slots) = (std::mem::take(&mut frame.actions), std::mem::take(&mut frame.slots));
            let old = old.cloned().unwrap_or_default();
            *frame = Frame { service: frame.service.clone(), actions, slots, state: frame.state.take(), ..old };
        }
        let words = self.kept.as_ref().map_or_else(|| self.text.to_string(), |kept| kept.utterance.clone());
        Ok((Turn::new(self.speaker, words, frames), true))
    }
}
