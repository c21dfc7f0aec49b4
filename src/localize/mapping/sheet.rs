//! Writes the mapping as a spreadsheet for review, and reads the reviewed sheet.

use std::collections::BTreeMap;
use std::path::Path;

use super::{Mapping, MappingEntry, MappingSource, has_text_values, local, words};
use crate::error::suggest;
use crate::io::{MAX_TEXT, SheetReader, SheetWriter, Source, fold, tidy, unguarded};
use crate::localize::survey::{NumberWords, respelled};
use crate::schema::{Schema, SlotRef};
use crate::{Error, Place, Result, Str};

const COLUMNS: &[(&str, u16)] = &[
    ("service", 16),
    ("slot", 20),
    ("value", 32),
    ("uses", 7),
    ("same_as", 24),
    ("local", 32),
    ("words", 32),
    ("from", 10),
    ("check", 60),
];
/// The columns that are read back.
const READ: [&str; 6] = ["service", "slot", "value", "same_as", "local", "words"];

/// The reviewer's choice for one value.
pub(crate) struct SheetChoice {
    pub same_as: Str,
    pub local: Str,
    pub words: Str,
    pub place: Place,
}

/// The choices for one slot, by value.
pub(crate) type SlotChoices = BTreeMap<Str, SheetChoice>;
/// All choices, by service and slot.
pub(crate) type SheetChoices = BTreeMap<(usize, usize), SlotChoices>;

impl Mapping {
    /// The sheet, in the format that the extension of `path` selects. Spellings are listed below their value.
    pub fn sheet(&self, schema: &Schema, path: &Path) -> Result<Vec<u8>> {
        let mut shown: Vec<(SlotRef, &MappingEntry)> = self.shown(schema).collect();
        shown.sort_by_cached_key(|&(at, entry)| {
            let usual = entry.same_as.as_ref().unwrap_or(&entry.value);
            (at.service, at.slot, crate::text::match_key(usual), usual, entry.same_as.is_some(), &entry.value)
        });
        let row = |(at, entry): (SlotRef, &MappingEntry)| {
            let service = &schema.services[at.service];
            let slot = &service.slots[at.slot];
            let lack = match entry.source {
                MappingSource::Missing if has_text_values(slot) => "give it a local value or words".into(),
                MappingSource::Missing => {
                    format!("this is not a {} value; write what it means under same_as", slot.kind.name())
                }
                _ => String::new(),
            };
            vec![
                service.name.to_string(),
                slot.name.to_string(),
                entry.value.to_string(),
                entry.count.to_string(),
                entry.same_as.as_deref().unwrap_or_default().into(),
                local(&entry.rows).map(|row| row.text.clone()).unwrap_or_default(),
                words(&entry.rows),
                format!("{:?}", entry.source).to_lowercase(),
                entry.warning.clone().unwrap_or(lack),
            ]
        };
        SheetWriter { columns: COLUMNS, rows: shown.into_iter().map(row).collect() }.bytes(path)
    }
}

/// Reads a reviewed sheet. The error lists every row that is wrong.
pub(crate) fn read(source: &Source, schema: &Schema, numbers: &NumberWords) -> Result<SheetChoices> {
    let sheet = SheetReader::open(source, &READ.map(String::from))?;
    let columns: Vec<usize> = READ.iter().map(|name| sheet.require(name)).collect::<Result<_>>()?;
    let (mut choices, mut problems) = (SheetChoices::new(), Error::default());
    sheet.rows(|line, cells| {
        let cells = std::array::from_fn(|at| tidy(unguarded(cells.get(columns[at]).map_or("", |cell| cell.trim()))));
        let place = source.place.on(line);
        problems.keep(add(&mut choices, cells, &place, schema, numbers).map_err(|why| place.error(why)));
        Ok(())
    })?;
    for reviewed in choices.values() {
        for choice in reviewed.values() {
            if let Some(further) = reviewed.get(&choice.same_as).filter(|other| !other.same_as.is_empty()) {
                let (named, usual) = (&choice.same_as, &further.same_as);
                problems.add(
                    choice.place.error(format!("`{named}` is itself a spelling of `{usual}`; name the usual spelling")),
                );
            }
        }
    }
    problems.or(choices)
}

/// The position of `cell` in `names`, ignoring letter case.
fn named<'a>(cell: &str, what: &str, names: impl Iterator<Item = &'a Str> + Clone) -> Result<usize, String> {
    let exact = names.clone().position(|name| name == cell);
    let found = exact.or_else(|| names.clone().position(|name| fold(name) == fold(cell)));
    found.ok_or_else(|| format!("there is no {what} `{cell}`; {}", suggest(cell, names)))
}

fn add(
    choices: &mut SheetChoices,
    cells: [Str; 6],
    place: &Place,
    schema: &Schema,
    numbers: &NumberWords,
) -> Result<(), String> {
    if cells.iter().any(|cell| cell.chars().count() > MAX_TEXT) {
        return Err(format!("a cell has more than {MAX_TEXT} characters; shorten it"));
    }
    let [service, slot, value, mut same_as, local, words] = cells;
    let service = named(&service, "service", schema.services.iter().map(|service| &service.name))?;
    let id = named(&slot, "slot", schema.services[service].slots.iter().map(|slot| &slot.name))?;
    let (slot, decided) = (&schema.services[service].slots[id], !local.is_empty() || !words.is_empty());
    if same_as == value {
        same_as = Str::default();
    }
    if value.is_empty() {
        return Err("this row has no value; put it back, or delete the row".into());
    } else if decided && !has_text_values(slot) {
        return Err(format!(
            "the pack formats each {} value; clear `local` and `words`, and use `same_as`",
            slot.kind.name()
        ));
    } else if decided && !same_as.is_empty() {
        return Err(format!(
            "a spelling gets the same local value as `{same_as}`; clear `same_as`, or else `local` and `words`"
        ));
    } else if crate::schema::is_unknown(&local) && !local.is_empty() {
        return Err(format!("`{local}` is not a value; write a local one, or clear the cell"));
    } else if !same_as.is_empty() && !has_text_values(slot) {
        let unreadable = || format!("`{same_as}` is not a {} value of `{}`; correct it", slot.kind.name(), slot.name);
        same_as = respelled(slot, &same_as, numbers, schema.today).ok_or_else(unreadable)?;
    }
    let choice = SheetChoice { same_as, local, words, place: place.clone() };
    let reviewed = choices.entry((service, id)).or_default();
    match reviewed.get(&value) {
        Some(old) if (&old.same_as, &old.local, &old.words) != (&choice.same_as, &choice.local, &choice.words) => {
            Err(format!("`{value}` is also in row {}; keep one", old.place.line))
        }
        _ => {
            reviewed.insert(value, choice);
            Ok(())
        }
    }
}
