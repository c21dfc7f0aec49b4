//! Dialogues as a spreadsheet, for people to reword or to label, and back.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::names::Names;
use super::{notation, sgd};
use crate::check::check;
use crate::dialogue::record::{Dialogue, Turn};
use crate::dialogue::{Speaker, restate};
use crate::input::sheet::Sheet;
use crate::input::{MAX_TABLE_MB, Source, fold, tidy};
use crate::language::{Mismatch, Voices, reword};
use crate::schema::Schema;
use crate::schema::hints::HINTS;
use crate::spreadsheet::{Spreadsheet, unguarded};
use crate::{Error, Place, Result, Str};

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
}

/// The sheet of `dialogues`, in the format that the name of `path` asks for. Turns that people wrote
/// stand under `text`; for the others it is blank.
pub fn write(dialogues: &[Dialogue], path: &Path) -> Result<Vec<u8>> {
    let mut rows = Vec::new();
    for dialogue in dialogues {
        for (at, turn) in dialogue.turns.iter().enumerate() {
            let head = (at == 0).then(|| Dialogue { turns: Vec::new(), ..dialogue.clone() });
            let kept =
                serde_json::to_string(&Kept { dialogue: head, turn: turn.clone() }).expect("a record is plain data");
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
    Spreadsheet { columns: COLUMNS, rows }.bytes(path)
}

/// A row, as it stands.
struct Row {
    place: Place,
    speaker: Speaker,
    text: Str,
    service: Str,
    labels: String,
    kept: Option<Turn>,
}

/// A sheet of dialogues, or a log of nothing but speakers and text.
pub struct Transcript {
    dialogues: Vec<(Dialogue, Vec<Row>)>,
    /// Whether it has a column of labels.
    pub labelled: bool,
}

fn speaker(cell: &str, place: &Place) -> Result<Speaker> {
    let among = |names: &[String]| names.contains(&fold(cell));
    let known = among(&HINTS.user).then_some(Speaker::User).or(among(&HINTS.system).then_some(Speaker::System));
    known.ok_or_else(|| place.error(format!("`{cell}` is no speaker; write user or system")))
}

impl Transcript {
    /// Reads the sheet at `path`. Without a column of dialogues, an empty row begins the next one.
    pub fn read(path: &Path) -> Result<Self> {
        let source = Source::read(path, MAX_TABLE_MB)?;
        let names: [&[&str]; 6] = [
            &["dialogue", "dialogue_id", "conversation", "conversation_id", "chat", "chat_id", "session", "session_id"],
            &["speaker", "role", "sender", "from"],
            &["text", "utterance", "message", "content"],
            &["service"],
            &["labels"],
            &["record"],
        ];
        let names = names.map(|names| names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>());
        let sheet = Sheet::open(&source, &names.concat())?;
        let columns: Vec<Option<usize>> = names.iter().map(|names| sheet.column(names)).collect::<Result<_>>()?;
        for at in (1..=2).filter(|&at| columns[at].is_none()) {
            sheet.require(&names[at][0])?;
        }
        let (mut dialogues, mut problems) = (Vec::<(Dialogue, Vec<Row>)>::new(), Error::default());
        let (mut next_line, mut count) = (0, 0);
        sheet.rows(|line, cells| {
            let [id, who, text, service, labels, kept] = [0, 1, 2, 3, 4, 5]
                .map(|at| unguarded(columns[at].and_then(|at| cells.get(at)).map_or("", |cell| cell.trim())));
            let place = source.place.on(line);
            count += 1;
            if count > MAX_TURNS {
                return Err(place.error(format!("the sheet has more than {MAX_TURNS} turns; split it")));
            }
            let damaged =
                |_| place.error("the hidden `record` cell is damaged; restore it from the sheet as it was made");
            let kept: Option<Kept> =
                (!kept.is_empty()).then(|| serde_json::from_str(kept)).transpose().map_err(damaged)?;
            let (head, kept) = kept.map_or((None, None), |kept| (kept.dialogue, Some(kept.turn)));
            let after_gap = columns[0].is_none() && line > next_line + text.matches('\n').count();
            next_line = line + 1 + cells.iter().map(|cell| cell.matches('\n').count()).sum::<usize>();
            if head.is_some()
                || after_gap
                || dialogues.last().is_none_or(|(last, _)| !id.is_empty() && last.dialogue_id != id)
            {
                let id = if id.is_empty() { (dialogues.len() + 1).to_string().into() } else { Str::from(id) };
                dialogues.push((
                    Dialogue {
                        dialogue_id: id.clone(),
                        ..head.unwrap_or_else(|| Dialogue::new(id, Vec::new(), Vec::new()))
                    },
                    Vec::new(),
                ));
            }
            if let (Some(speaker), Some((_, rows))) = (problems.keep(speaker(who, &place)), dialogues.last_mut()) {
                rows.push(Row {
                    place,
                    speaker,
                    text: tidy(text),
                    service: tidy(service),
                    labels: labels.replace("\r\n", "\n"),
                    kept,
                });
            }
            Ok(())
        })?;
        problems.or(Self { dialogues, labelled: columns[4].is_some() })
    }

    /// The dialogues of a log, without labels. Messages in a row from one speaker make one turn.
    pub fn unlabelled(self) -> Vec<Dialogue> {
        let turn = |rows: &[Row]| {
            let text = rows.iter().map(|row| row.text.as_str()).collect::<Vec<_>>().join(" ");
            Turn { source: Some("person".into()), ..Turn::new(rows[0].speaker, tidy(&text).into(), Vec::new()) }
        };
        let dialogue = |(head, rows): (Dialogue, Vec<Row>)| Dialogue {
            turns: rows.chunk_by(|a, b| a.speaker == b.speaker).map(turn).collect(),
            ..head
        };
        self.dialogues.into_iter().map(dialogue).collect()
    }

    /// The dialogues, with each value found in the new text. `problems` gets the rows that need
    /// another look: such a row keeps its original, and a dialogue that has none is left out.
    pub fn labelled(self, schema: &Schema, voices: &mut Voices, problems: &mut Error) -> Result<Vec<Dialogue>> {
        let names = Names::new(schema, self.dialogues.iter().flat_map(|(_, rows)| rows).flat_map(|row| &row.kept));
        let mut dialogues = Vec::new();
        for (mut dialogue, rows) in self.dialogues {
            let (schema, voice) = voices.of(&dialogue, schema)?;
            let (mut service, mut relabelled) = (schema.services[0].name.clone(), false);
            let mut turns = Vec::new();
            for row in &rows {
                service = if row.service.is_empty() { service } else { row.service.clone() };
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
                    let new = reword(&turn, words, schema, voice)
                        .map_err(|found| found.iter().map(ToString::to_string).collect::<Vec<_>>().join("; and "))?;
                    // In a translation, a name in lower case is an everyday word of the new language.
                    let is_name = |name: &Str| draft.is_none() || !name.starts_with(char::is_lowercase);
                    if let Some(name) = names.added(&turn.utterance, &new).filter(is_name) {
                        return Err(Mismatch::Added(name).to_string());
                    }
                    relabelled |= changed;
                    Ok(Turn { source: Some("person".into()), ..new })
                });
                turns.push(problems.keep(turn.map_err(|why| row.place.error(why))).or_else(|| {
                    row.kept.clone().filter(|turn| turn.actions().next().is_some() && !is_untranslated(turn))
                }));
            }
            let Some(turns) = turns.into_iter().collect::<Option<Vec<Turn>>>() else { continue };
            dialogue.services = sgd::services(&turns, if relabelled { Vec::new() } else { dialogue.services });
            dialogue.turns = turns;
            let states =
                || dialogue.turns.iter().flat_map(|turn| &turn.frames).filter_map(|frame| frame.state.as_ref());
            if relabelled || states().all(|state| state.canonical_values.0.len() == state.slot_values.0.len()) {
                restate(&mut dialogue, schema, !relabelled);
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

impl Row {
    /// The turn with the labels that the row has now, and whether they were changed.
    fn turn(&self, service: &Str, schema: &Schema) -> Result<(Turn, bool), String> {
        let unchanged = |kept: &&Turn| {
            let first = kept.frames.first().filter(|frame| frame.state.is_some() || kept.speaker == Speaker::System);
            kept.speaker == self.speaker
                && first.is_some_and(|frame| frame.service == *service)
                && notation::write(&kept.frames) == self.labels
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
            (frame.service_call, frame.service_results) =
                old.map_or((None, None), |old| (old.service_call.clone(), old.service_results.clone()));
        }
        let words = self.kept.as_ref().map_or_else(|| self.text.to_string(), |kept| kept.utterance.clone());
        Ok((Turn::new(self.speaker, words, frames), true))
    }
}
