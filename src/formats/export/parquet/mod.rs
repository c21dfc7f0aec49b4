//! A Parquet data set: a row for each dialogue, in columns that are the same for every schema.

mod card;
mod table;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io;

use super::destination::{OutputPart, Split};
use super::labels::{IntentNames, stated};
use super::writer::{Encoder, Encoding, ExportContext, FormatWriter, refuse};
use crate::dialogue::Speaker;
use crate::dialogue::record::{Dialogue, Frame, Turn};
use crate::{Pairs, Str};
use card::{Card, Contents};
use table::{Cell, ColumnType, ParquetTable, Shredded};

const TEXT: ColumnType = ColumnType::Text;
const TEXTS: ColumnType = ColumnType::List(&TEXT);

macro_rules! records {
    ($($name:ident: $column:expr),*) => { ColumnType::List(&ColumnType::Record(&[$((stringify!($name), $column)),*])) };
}

const PAIRS: ColumnType = records!(slot: TEXT, value: TEXT);
const TURNS: ColumnType = records!(
    speaker: TEXT,
    utterance: TEXT,
    source: TEXT,
    intent: TEXT,
    acts: records!(service: TEXT, act: TEXT, slot: TEXT, values: TEXTS, canonical_values: TEXTS),
    spans: records!(service: TEXT, slot: TEXT, start: ColumnType::Whole, exclusive_end: ColumnType::Whole, copy_from: TEXT),
    states: records!(service: TEXT, active_intent: TEXT, requested_slots: TEXTS,
        slots: records!(slot: TEXT, values: TEXTS, canonical_value: TEXT)),
    calls: records!(service: TEXT, method: TEXT, parameters: PAIRS, results: ColumnType::List(&PAIRS)),
    tool_calls: records!(service: TEXT, name: TEXT, arguments: TEXT, result: TEXT),
    refusal: TEXT
);
const COLUMNS: &[(&str, ColumnType)] = &[
    ("dialogue_id", TEXT),
    ("language", TEXT),
    ("today", TEXT),
    ("services", TEXTS),
    ("instruction", TEXT),
    ("tasks", records!(service: TEXT, intents: TEXTS, outcome: TEXT)),
    ("turns", TURNS),
];

macro_rules! record {
    ($($cell:expr),*) => { Cell::Many(vec![$(Cell::from($cell)),*]) };
}

fn texts(texts: &[Str]) -> Cell<'_> {
    texts.iter().map(Cell::from).collect()
}

fn pairs(pairs: &Pairs) -> Cell<'_> {
    pairs.0.iter().map(|(slot, value)| record!(slot, value)).collect()
}

fn call(frame: &Frame) -> Option<Cell<'_>> {
    let (call, results) = (frame.service_call.as_ref()?, frame.service_results.iter().flatten().map(pairs));
    Some(record!(&frame.service, &call.method, pairs(&call.parameters), Cell::from_iter(results)))
}

fn tool_calls(frame: &Frame) -> impl Iterator<Item = Cell<'_>> {
    frame
        .calls
        .iter()
        .map(|call| record!(&frame.service, &call.name, call.arguments.to_string(), call.result.to_string()))
}

fn turn<'a>(turn: &'a Turn, intents: &IntentNames) -> Cell<'a> {
    let acts = turn.frames.iter().flat_map(|frame| {
        frame.actions.iter().map(|action| {
            record!(
                &frame.service,
                action.act.to_string(),
                &action.slot,
                texts(&action.values),
                texts(&action.canonical_values)
            )
        })
    });
    let spans = turn.frames.iter().flat_map(|frame| {
        frame
            .slots
            .iter()
            .map(|span| record!(&frame.service, &span.slot, span.start, span.exclusive_end, span.copy_from.as_ref()))
    });
    let states = stated(turn).map(|(service, state)| {
        let slots = state
            .slot_values
            .0
            .iter()
            .map(|(slot, forms)| record!(slot, texts(forms), state.canonical_values.get(slot)));
        record!(service, &state.active_intent, texts(&state.requested_slots), Cell::from_iter(slots))
    });
    let is_user = turn.speaker == Speaker::User;
    record!(
        if is_user { "USER" } else { "SYSTEM" },
        turn.utterance.as_str(),
        turn.source.as_ref(),
        is_user.then(|| intents.of(turn)),
        Cell::from_iter(acts),
        Cell::from_iter(spans),
        Cell::from_iter(states),
        Cell::from_iter(turn.frames.iter().filter_map(call)),
        Cell::from_iter(turn.frames.iter().flat_map(tool_calls)),
        turn.frames.iter().find_map(|frame| frame.refusal.as_ref()).map(|refusal| &refusal.rule)
    )
}

fn row<'a>(dialogue: &'a Dialogue, intents: &IntentNames) -> Cell<'a> {
    let tasks = dialogue.goal.iter().flat_map(|goal| &goal.tasks);
    record!(
        &dialogue.dialogue_id,
        dialogue.language.as_ref(),
        dialogue.today.as_ref(),
        texts(&dialogue.services),
        dialogue.goal.as_ref().map(|goal| goal.instruction.as_str()),
        Cell::from_iter(tasks.map(|task| record!(&task.service, texts(&task.intents), task.outcome.to_string()))),
        Cell::from_iter(dialogue.turns.iter().map(|spoken| turn(spoken, intents)))
    )
}

pub(super) struct Parquet {
    /// Whether the output is one file, and not a folder.
    single: bool,
    tables: BTreeMap<Split, ParquetTable>,
    card: Card,
}

fn file(split: Split) -> String {
    format!("data/{}.parquet", split.name())
}

pub(super) struct ParquetEncoder(IntentNames);

pub(super) fn start(job: &ExportContext<'_>) -> (ParquetEncoder, Parquet) {
    let single = crate::io::extension(job.options.name.as_ref()) == "parquet";
    (ParquetEncoder(IntentNames::new(job.schema)), Parquet { single, tables: BTreeMap::new(), card: Card::default() })
}

impl Encoder for ParquetEncoder {
    type Encoded = (Shredded, Contents);

    fn encode(&self, dialogue: Dialogue, _: &mut Encoding<'_>) -> io::Result<Option<Self::Encoded>> {
        Ok(Some((Shredded::new(COLUMNS, &row(&dialogue, &self.0)), Contents::of(dialogue))))
    }
}

impl FormatWriter<ParquetEncoder> for Parquet {
    const HAS_SPLITS: bool = true;

    fn add(&mut self, (row, contents): (Shredded, Contents), job: &mut ExportContext<'_>) -> io::Result<()> {
        let (split, others) = (job.split.unwrap_or_default(), self.tables.len());
        let table = match self.tables.entry(split) {
            Entry::Occupied(table) => table.into_mut(),
            Entry::Vacant(_) if self.single && others > 0 => {
                return Err(refuse("one file would mix the train, dev and test sets; name a folder with -o"));
            }
            Entry::Vacant(place) => {
                let name = file(split);
                place.insert(ParquetTable::new(
                    COLUMNS,
                    job.create(if self.single { OutputPart::Whole } else { OutputPart::Inside(&name) })?,
                )?)
            }
        };
        job.summary.examples += 1;
        self.card.count(contents, split);
        table.add(row)
    }

    fn finish(self, _: ParquetEncoder, job: &mut ExportContext<'_>) -> io::Result<()> {
        let mut files = Vec::new();
        for split in Split::ALL {
            if self.tables.contains_key(&split) {
                files.push((split, if self.single { job.options.name.clone() } else { file(split) }));
            } else if !self.single {
                job.destination.retire(&file(split)).map_err(io::Error::other)?;
            }
        }
        self.tables.into_values().try_for_each(ParquetTable::finish)?;
        let card = self.card.to_markdown(&files, job.options);
        job.write(if self.single { OutputPart::Beside("README.md") } else { OutputPart::Inside("README.md") }, &card)
    }
}
