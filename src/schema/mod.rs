//! Services, slots, intents, typed values, and entity tables with their indexes.

mod build;
pub(crate) mod canonical;
pub(crate) mod hints;
mod import;
mod load;
mod local;
mod pack_data;
mod plan;
mod pool;
mod raw_table;
mod recorded;
mod relations;
mod results;
mod slot_set;
mod spec;
mod stateful;
mod table;
mod today;
pub(crate) mod value;

use foldhash::HashMap;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::io::Fingerprint;
use crate::{Place, Str};
use table::Table;

pub(crate) use import::tools::scaffold::scaffold;
pub(crate) use import::tools::{Json, Parameter, Tool, ToolAdvice, open, parse};
pub use load::Sources;
pub(crate) use pack_data::PackData;
pub use pool::ValuePool;
pub(crate) use raw_table::is_unknown;
pub use slot_set::{MAX_SLOTS, SlotId, SlotSet};
pub(crate) use stateful::{Direction, Localization, Logic, MAX_MEMBERS, ValueSource};
pub use stateful::{Policy, PolicyRule};
pub(crate) use table::Filter;
pub use value::{Compare, DONTCARE, Type, date};

/// How one language writes the columns of one service. A pack may replace entities and convert money.
#[derive(Clone, Debug)]
pub(crate) struct LocalValues {
    language: Str,
    /// By slot, the table's value for each local one. A column that stays as it is has no map, and a
    /// local value that stands for several has `None`.
    originals: Vec<Option<HashMap<Str, Option<Str>>>>,
}

/// All the services of a run.
#[derive(Clone, Debug)]
pub struct Schema {
    /// The services, in the order of their files.
    pub services: Vec<Service>,
    /// The day from which relative dates count.
    pub today: Date,
    /// The files that were read.
    pub inputs: Vec<Fingerprint>,
    /// What was mended while reading, for the user to know.
    pub notes: Vec<String>,
}

impl Schema {
    /// The position of the service called `name`.
    pub fn service(&self, name: &str) -> Option<usize> {
        self.services.iter().position(|service| service.name == name)
    }

    /// Whether it has a service with the name and the slots of `other`.
    pub(crate) fn has_alike(&self, other: &Service) -> bool {
        let alike =
            |own: &Service| own.slots.iter().map(|slot| &slot.name).eq(other.slots.iter().map(|slot| &slot.name));
        self.service(&other.name).is_some_and(|id| alike(&self.services[id]))
    }

    /// A slot's name as `service.slot`.
    pub fn qualified(&self, at: SlotRef) -> Str {
        let service = &self.services[at.service];
        smol_str::format_smolstr!("{}.{}", service.name, service.slots[at.slot].name)
    }

    /// The slot called `service.slot`.
    pub fn resolve(&self, qualified: &str) -> Option<SlotRef> {
        let (service, slot) = qualified.rsplit_once('.')?;
        let service = self.service(service)?;
        Some(SlotRef { service, slot: self.services[service].slot(slot)? })
    }
}

/// A slot of any service.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlotRef {
    /// The service's position in the schema.
    pub service: usize,
    /// The slot's position in the service.
    pub slot: SlotId,
}

/// Something that users can talk to.
#[derive(Clone, Debug, Default)]
pub struct Service {
    /// Its name.
    pub name: Str,
    /// What it is for.
    pub description: Str,
    /// The language of its names, descriptions and values, if the schema says.
    pub language: Option<Str>,
    /// Its slots.
    pub slots: Vec<Slot>,
    /// Its intents.
    pub intents: Vec<Intent>,
    /// The slots that are a parameter of some intent, and so can stand in the state.
    pub parameters: SlotSet,
    /// The wording that the schema gives it.
    pub(crate) say: Option<crate::io::yaml::Yaml>,
    /// The assistant's policy, if the service is stateful.
    pub policy: Option<Policy>,
    /// The records and rules of a stateful service, if they were loaded.
    pub(crate) logic: Option<std::sync::Arc<Logic>>,
    /// How each language of the run writes the values of those records.
    pub(crate) localizations: Vec<Localization>,
    pub(crate) table: Table,
    /// How each language of the run writes the table.
    pub(crate) local: Vec<LocalValues>,
}

impl Service {
    /// The slots for which a user may give a value in a task of `intent`.
    pub(crate) fn stated_slots(&self, intent: &Intent) -> Vec<SlotId> {
        match self.policy {
            Some(_) => [&intent.plan.needs[..], &intent.plan.wishes].concat(),
            None => intent.parameters().collect(),
        }
    }

    /// Records the exchange `rate` and the local values of `language`, if the service has records. `pairs`
    /// are slots, each with a value of the schema and the local value that replaces it.
    pub(crate) fn localize(&mut self, language: &Str, rate: Option<f64>, pairs: &[(SlotId, Str, Str)]) {
        let slots = self.slots.iter().map(|slot| (slot.name.clone(), slot.kind)).collect();
        self.localizations.retain(|local| local.language != *language);
        self.localizations
            .extend(self.logic.is_some().then(|| Localization::new(language.clone(), slots, rate, pairs)));
    }

    /// How `language` writes the values of the records, if the service has records and that is known.
    pub(crate) fn localization(&self, language: &str) -> Option<&Localization> {
        self.localizations.iter().find(|local| local.language == language)
    }

    /// The position of the slot called `name`.
    pub fn slot(&self, name: &str) -> Option<SlotId> {
        self.slots.iter().position(|slot| slot.name == name)
    }

    /// A constraint on `slot`, with the slot's own comparison.
    pub(crate) fn filter<'a>(&self, slot: SlotId, value: &'a str) -> Filter<'a> {
        Filter { slot, compare: self.slots[slot].compare, value }
    }

    /// Whether its names and values are in the language `tag`.
    pub(crate) fn is_in(&self, tag: &str) -> bool {
        self.language.as_deref().unwrap_or(&hints::HINTS.language) == tag
    }

    /// Whether the cell of `slot` in `row` meets the constraint `value`, unless the cell is unknown.
    pub(crate) fn admits(&self, row: u32, slot: SlotId, value: &str) -> Option<bool> {
        let (known, cell) = (&self.slots[slot], self.table.cell(row, slot)?);
        let ranks = known.kind.rank(cell).zip(known.kind.rank(value));
        Some(ranks.map_or(cell == value, |(cell, limit)| known.compare.holds(cell, limit)))
    }

    /// The position of the intent called `name`.
    pub fn intent(&self, name: &str) -> Option<usize> {
        self.intents.iter().position(|intent| intent.name == name)
    }
}

/// A named, typed piece of information.
#[derive(Clone, Debug, Default)]
pub struct Slot {
    /// Its name.
    pub name: Str,
    /// What it holds.
    pub description: Str,
    /// Its type.
    pub kind: Type,
    /// Whether the state holds the schema's value, and not the words said.
    pub categorical: bool,
    /// The values that the schema allows, if the slot is categorical.
    pub allowed: Vec<Str>,
    /// How it filters its column.
    pub compare: Compare,
    /// The slot under which results show that column. Most slots show their own.
    pub shown_as: SlotId,
    /// The currency of an amount, as a code or sign. Without one it is the language's own.
    pub currency: Option<Str>,
    /// The values that it takes in dialogues.
    pub pool: ValuePool,
    /// How its value must stand to those of other slots.
    pub relations: Vec<Relation>,
    /// The slots of other services whose value may carry over to it.
    pub from: Vec<SlotRef>,
    /// The most members that a user names, if its value is a list.
    pub list: Option<usize>,
    /// The list for each of whose members it has one value.
    pub per: Option<SlotId>,
    /// The wording that the schema gives it.
    pub(crate) say: Option<crate::io::yaml::Yaml>,
    /// Whether it was given values, beyond those that the schema allows.
    pub(crate) supplied: bool,
    /// Whether its value may carry over to another service.
    pub(crate) carries: bool,
    /// The words of its name, without the service's.
    pub(crate) words: String,
    pub(crate) place: Place,
}

impl Slot {
    /// Whether its value is a list.
    pub fn is_list(&self) -> bool {
        self.list.is_some() || self.per.is_some()
    }

    /// Whether it holds a date that nobody chooses, such as that of a birth or of a card's expiry.
    pub(crate) fn is_record_date(&self) -> bool {
        self.kind == Type::Date && (hints::HINTS.past.fits(&self.words) || hints::HINTS.expiry.fits(&self.words))
    }

    /// Whether it is the size of the party. That is the user's to say, even where a table has a column for it.
    pub(crate) fn is_party(&self) -> bool {
        self.kind == Type::Number && self.compare == Compare::Equal && hints::HINTS.party.fits(&self.words)
    }

    /// The canonical form of a value that a person typed, or why there is none.
    pub(crate) fn read(&self, text: &str, today: Date) -> Result<Str, String> {
        let read = canonical::canonical(self.kind, &[crate::io::tidy(text)]).map_err(|(_, why)| why)?.remove(0);
        let read = if self.kind == Type::Date { value::dated(&read, today) } else { read };
        let lower = read.to_lowercase();
        let same = |known: &&Str| match self.kind {
            Type::YesNo => value::truth(known) == value::truth(&read),
            Type::Identifier => **known == read,
            kind if kind.is_ordered() => kind.rank(known) == kind.rank(&read),
            _ => known.to_lowercase() == lower,
        };
        match self.pool.listed().iter().chain(&self.allowed).find(same) {
            Some(known) => Ok(known.clone()),
            None if self.categorical || read.is_empty() => {
                Err(format!("`{}` has no value `{text}`; {}", self.name, crate::error::suggest(text, &self.allowed)))
            }
            None => Ok(read),
        }
    }
}

/// A rule between two slots that makes a goal sensible.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relation {
    /// The other slot.
    pub other: SlotRef,
    /// How this slot stands to it.
    pub order: Order,
}

/// How one value stands to another. A gap is in days, minutes or units, by the slots' type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    /// Any other value.
    Differs,
    /// Later or more, by at least this gap.
    After(f64),
    /// Earlier or less, by at least this gap.
    Before(f64),
}

impl Order {
    /// Whether `value` stands so to `other`.
    pub fn holds(self, kind: Type, value: &str, other: &str) -> bool {
        match (self, kind.rank(value).zip(kind.rank(other))) {
            (Self::After(gap), Some((value, other))) => value > other && value - other >= gap,
            (Self::Before(gap), Some((value, other))) => value < other && other - value >= gap,
            _ => value != other,
        }
    }

    fn reversed(self) -> Self {
        match self {
            Self::Differs => self,
            Self::After(gap) => Self::Before(gap),
            Self::Before(gap) => Self::After(gap),
        }
    }
}

/// What calling an intent does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum IntentKind {
    /// Finds entities in a catalogue, from which the user chooses.
    #[default]
    Search,
    /// Gives one answer, which holds for the dialogue.
    Lookup,
    /// Changes something in the world, after a confirmation.
    Transaction,
}

/// Something that a service can do.
#[derive(Clone, Debug, Default)]
pub struct Intent {
    /// Its name.
    pub name: Str,
    /// What it does.
    pub description: Str,
    /// What kind of thing that is.
    pub kind: IntentKind,
    /// The parameters that a call must have.
    pub required: Vec<SlotId>,
    /// The parameters that it may have, each with its default if there is one.
    pub optional: Vec<(SlotId, Option<Str>)>,
    /// The slots that its results may have.
    pub results: Vec<SlotId>,
    /// The wording that the schema gives it.
    pub(crate) say: Option<crate::io::yaml::Yaml>,
    pub(crate) plan: IntentPlan,
}

impl Intent {
    /// The required parameters, then the optional ones.
    pub fn parameters(&self) -> impl Iterator<Item = SlotId> + Clone + '_ {
        self.required.iter().copied().chain(self.optional.iter().map(|(slot, _)| *slot))
    }

    /// Whether `slot` is a parameter.
    pub fn takes(&self, slot: SlotId) -> bool {
        self.parameters().any(|parameter| parameter == slot)
    }

    /// The value that a call gives `slot` when the user has not.
    pub fn default(&self, slot: SlotId) -> Option<&Str> {
        self.optional.iter().find(|(optional, _)| *optional == slot)?.1.as_ref()
    }
}

/// How a dialogue about an intent goes, as the schema states it or as inferred from the table.
#[derive(Clone, Debug, Default)]
pub(crate) struct IntentPlan {
    /// What the system asks for before it calls: the required slots, or stand-ins for them.
    pub needs: Vec<SlotId>,
    /// The other parameters that a user may have a wish about.
    pub wishes: Vec<SlotId>,
    /// The slot that names an entity.
    pub key: Option<SlotId>,
    /// What every offer states. Rows that agree on these are one entity.
    pub offers: Vec<SlotId>,
    /// What an offer may state besides.
    pub extras: Vec<SlotId>,
    /// What a user may ask about a result.
    pub details: Vec<SlotId>,
    /// The results that are in no table and are no parameters of its own, for which a call draws values.
    pub drawn: SlotSet,
    /// The results that another intent takes, which the system therefore always states.
    pub passed_on: Vec<SlotId>,
    /// The intents that may follow.
    pub next: Vec<usize>,
    /// Whether a task may start with it.
    pub standalone: bool,
    /// Whether it lacks the values or the words that a dialogue about it would need.
    pub unusable: bool,
    /// Whether a call needs a row of the table that matches.
    pub needs_row: bool,
    /// Whether it takes up the entity that a search or a lookup before it found.
    pub continues: bool,
    /// The rows from which goals are drawn.
    pub rows: Vec<u32>,
}
