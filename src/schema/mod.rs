//! Services, slots, intents, typed values, and entity tables with their indexes.

mod build;
pub(crate) mod canonical;
mod dependencies;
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
mod roles;
mod slot_set;
mod spec;
mod stateful;
mod table;
mod today;
mod topics;
pub(crate) mod value;
mod variants;

use foldhash::HashMap;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::io::Fingerprint;
use crate::{Place, Str};
use table::Table;

pub(crate) use import::tools::scaffold::{ProjectScaffold, scaffold};
pub(crate) use import::tools::{DraftedSchema, JsonType, Parameter, Tool, ToolAdvice, definitions_of_api, open, parse};
pub use load::Sources;
pub(crate) use pack_data::PackData;
pub use pool::ValuePool;
pub(crate) use raw_table::is_unknown;
pub use slot_set::{MAX_SLOTS, SlotId, SlotSet};
pub(crate) use stateful::{Direction, Facts, Localization, Logic, MAX_MEMBERS, ValueSource};
pub use stateful::{ParameterShape, Policy, PolicyRule};
pub(crate) use table::Filter;
pub use value::{Compare, DONTCARE, Type, date};
pub(crate) use variants::{ServiceTerms, Term, by_rule};

/// The mapping from one language's values back to the table of one service. They differ if a pack replaces entities
/// or converts money.
#[derive(Clone, Debug)]
pub(crate) struct LocalValues {
    language: Str,
    /// By slot, the table's value for each local value. A column that is not localized has no map. A local value that
    /// stands for several table values maps to `None`.
    originals: Vec<Option<HashMap<Str, Option<Str>>>>,
}

/// All the services of a run.
#[derive(Clone, Debug)]
pub struct Schema {
    /// The services, in the order of their files.
    pub services: Vec<Service>,
    /// The date that relative dates are counted from.
    pub today: Date,
    /// The files that were read.
    pub inputs: Vec<Fingerprint>,
    /// Notes for the user on what was corrected while the files were read.
    pub notes: Vec<String>,
}

impl Schema {
    /// The position of the service called `name`.
    pub fn service(&self, name: &str) -> Option<usize> {
        self.services.iter().position(|service| service.name == name)
    }

    /// Whether it has a service with the name and the slots of `other`.
    pub(crate) fn has_service_like(&self, other: &Service) -> bool {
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

/// An API or domain, with its slots, intents and entity table.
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
    /// The slots that are a parameter of some intent. Only these can be in the state.
    pub parameters: SlotSet,
    /// Its templates, from the schema's key `say`.
    pub(crate) say: Option<crate::io::yaml::Yaml>,
    /// The assistant's policy, if the service is stateful.
    pub policy: Option<Policy>,
    /// The records and rules of a stateful service, if they were loaded.
    pub(crate) logic: Option<std::sync::Arc<Logic>>,
    /// The local values of those records, for each language of the run.
    pub(crate) localizations: Vec<Localization>,
    pub(crate) table: Table,
    /// The mapping back to the table's values, for each language of the run.
    pub(crate) local: Vec<LocalValues>,
    /// The values that belong together, apart from those that share a row of the table.
    pub(crate) pairings: Vec<Pairing>,
    /// The topics of the requests that its users make and that no service of the schema can meet.
    pub(crate) topics: Vec<Str>,
}

/// The values of a slot that go only with certain values of another slot, as a subcategory goes with its category.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pairing {
    pub slot: SlotId,
    pub parent: SlotId,
    /// For a value of `slot`, the values of `parent` that it goes with. A value with no entry goes with all.
    pub parents: HashMap<Str, Vec<Str>>,
}

/// What a slot says about where and when its task happens. Two places can be compared if they have the same group
/// number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// The city or area of the task, or the one that a journey leads to.
    Place(usize),
    /// The city or area in which a journey starts.
    Origin(usize),
    /// A street address or a stop, which does not show its city.
    Address,
    Day,
    /// The end of a stay, or the day of a return.
    LastDay,
}

impl Role {
    /// The group of a place or an origin.
    pub fn group(self) -> Option<usize> {
        if let Self::Place(group) | Self::Origin(group) = self { Some(group) } else { None }
    }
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

    /// The local values of the records in `language`, if the service has records and the language was added.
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

    /// The column with the price of an entity.
    pub(crate) fn price(&self) -> Option<SlotId> {
        (0..self.slots.len()).find(|&id| {
            let slot = &self.slots[id];
            slot.kind == Type::Money
                && slot.compare == Compare::Equal
                && self.table.has(id)
                && hints::HINTS.price.fits(&slot.words)
        })
    }

    /// Whether `value` of `slot` belongs together with the values that `value_of` gives for the other slots.
    pub(crate) fn is_paired(&self, slot: SlotId, value: &str, value_of: impl Fn(SlotId) -> Option<Str>) -> bool {
        let mut pairings = self.pairings.iter().filter(|pairing| pairing.slot == slot || pairing.parent == slot);
        pairings.all(|pairing| {
            let get = |other: SlotId| if other == slot { Some(value.into()) } else { value_of(other) };
            let parents = get(pairing.slot).and_then(|own| pairing.parents.get(&own));
            parents.zip(get(pairing.parent)).is_none_or(|(parents, parent)| parents.contains(&parent))
        })
    }

    /// Whether its names and values are in the language `tag`.
    pub(crate) fn is_in(&self, tag: &str) -> bool {
        self.language.as_deref().unwrap_or(&hints::HINTS.language) == tag
    }

    /// Whether the cell of `slot` in `row` meets the constraint `value`. Returns `None` if the cell is unknown.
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
    /// Whether the state has the schema's value instead of the surface form.
    pub categorical: bool,
    /// The values that the schema allows, if the slot is categorical.
    pub allowed: Vec<Str>,
    /// How it filters its column.
    pub compare: Compare,
    /// The slot under which results show this slot's column. Usually it is the slot itself.
    pub shown_as: SlotId,
    /// The currency of an amount, as a code or a sign. The default is the currency of the language pack.
    pub currency: Option<Str>,
    /// The values that it takes in dialogues.
    pub pool: ValuePool,
    /// The constraints between its value and the values of other slots.
    pub relations: Vec<Relation>,
    /// The slots of other services whose value may carry over to it.
    pub from: Vec<SlotRef>,
    /// If its value is a list, the maximum number of members that a user names.
    pub list: Option<usize>,
    /// Another slot that is a list. This slot has one value for each member of that list.
    pub per: Option<SlotId>,
    /// Its templates, from the schema's key `say`.
    pub(crate) say: Option<crate::io::yaml::Yaml>,
    /// Whether it has a source of values other than the schema's list of allowed values.
    pub(crate) supplied: bool,
    /// Whether its value may carry over to another service.
    pub(crate) carries: bool,
    /// What it says about where and when a task happens.
    pub(crate) role: Option<Role>,
    /// The slots whose product it is, if it is a total.
    pub(crate) factors: Vec<SlotId>,
    /// The words of its name, without the service's.
    pub(crate) words: String,
    pub(crate) place: Place,
}

impl Slot {
    /// Whether its value is a list.
    pub fn is_list(&self) -> bool {
        self.list.is_some() || self.per.is_some()
    }

    /// Whether it holds a date that users do not choose, such as a date of birth or a card's expiry date.
    pub(crate) fn is_record_date(&self) -> bool {
        self.kind == Type::Date && (hints::HINTS.past.fits(&self.words) || hints::HINTS.expiry.fits(&self.words))
    }

    /// Whether its values are the days of the week.
    pub(crate) fn is_weekday(&self) -> bool {
        self.pool.listed().iter().all(|value| hints::HINTS.weekdays.contains(&value.to_lowercase()))
    }

    /// Whether it holds a fact such as an account number, a name or a date of birth, which does not change during a
    /// dialogue.
    pub(crate) fn is_fixed_fact(&self) -> bool {
        let is_name = || hints::HINTS.name.fits(&self.words) || hints::HINTS.contact.fits(&self.words);
        self.kind == Type::Identifier || self.is_record_date() || self.kind == Type::Text && is_name()
    }

    /// Whether it is the number of people in the party. The user decides that, even if the table has a column for it.
    pub(crate) fn is_party(&self) -> bool {
        self.kind == Type::Number && self.compare == Compare::Equal && hints::HINTS.party.fits(&self.words)
    }

    /// The canonical form of a value that a person typed, or an error message.
    pub(crate) fn read(&self, text: &str, today: Date) -> Result<Str, String> {
        let read = canonical::canonical(self.kind, &[crate::io::tidy(text)]).map_err(|(_, why)| why)?.remove(0);
        let read = if self.kind == Type::Date { value::dated(&read, today) } else { read };
        let same = |known: &&Str| match self.kind {
            Type::YesNo => value::truth(known) == value::truth(&read),
            Type::Identifier => **known == read,
            kind if kind.is_ordered() => kind.rank(known) == kind.rank(&read),
            _ => crate::text::is_same(known, &read),
        };
        // Two values may differ only in letters that compare as equal, such as Turkish `i` and `ı`.
        let values = || self.pool.listed().iter().chain(&self.allowed);
        let is_identical = |known: &&Str| matches!(self.kind, Type::Text | Type::Category) && **known == read;
        match values().find(is_identical).or_else(|| values().find(same)) {
            Some(known) => Ok(known.clone()),
            None if self.categorical || read.is_empty() => {
                Err(format!("`{}` has no value `{text}`; {}", self.name, crate::error::suggest(text, &self.allowed)))
            }
            None => Ok(read),
        }
    }
}

/// A constraint between two slots, such as that check-out is after check-in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relation {
    /// The other slot.
    pub other: SlotRef,
    /// How this slot's value must compare with the other slot's.
    pub order: Order,
}

/// How one value must compare with another. A gap is in days for dates, minutes for times, and units for numbers.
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
    /// Whether `value` has this relation to `other`.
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
    /// Returns one result, which stays the same during the dialogue.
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
    /// Whether it is a search, a lookup or a transaction.
    pub kind: IntentKind,
    /// The parameters that a call must have.
    pub required: Vec<SlotId>,
    /// The parameters that it may have, each with its default if there is one.
    pub optional: Vec<(SlotId, Option<Str>)>,
    /// The slots that its results may have.
    pub results: Vec<SlotId>,
    /// Its templates, from the schema's key `say`.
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

    /// The value that a call uses for `slot` if the user gives none.
    pub fn default(&self, slot: SlotId) -> Option<&Str> {
        self.optional.iter().find(|(optional, _)| *optional == slot)?.1.as_ref()
    }
}

/// The structure of a dialogue about one intent. It comes from the schema, or is inferred from the table.
#[derive(Clone, Debug, Default)]
pub(crate) struct IntentPlan {
    /// The slots that the system asks for before it calls. These are the required slots, or inferred ones if the
    /// intent requires none.
    pub needs: Vec<SlotId>,
    /// The other parameters, for which a user may have an optional constraint.
    pub wishes: Vec<SlotId>,
    /// The slot that names an entity.
    pub key: Option<SlotId>,
    /// The slots that every offer states. Rows with the same values in these slots are one entity.
    pub offers: Vec<SlotId>,
    /// The slots that an offer may also state.
    pub extras: Vec<SlotId>,
    /// The slots of a result that a user may ask about.
    pub details: Vec<SlotId>,
    /// The result slots that are neither columns nor parameters of this intent. A call draws random values for them.
    pub drawn: SlotSet,
    /// The result slots that another intent takes as parameters. The system always states them.
    pub passed_on: Vec<SlotId>,
    /// The intents that may follow.
    pub next: Vec<usize>,
    /// Whether a task may start with it.
    pub standalone: bool,
    /// Whether it lacks the values or the words that a dialogue about it would need.
    pub unusable: bool,
    /// Whether a call needs a row of the table that matches.
    pub needs_row: bool,
    /// Whether it continues with the entity that an earlier search or lookup found.
    pub continues: bool,
    /// The rows from which goals are drawn.
    pub rows: Vec<u32>,
    /// Whether every confirmation must have all the values.
    pub confirms_all: bool,
    /// Whether it cancels or deletes something.
    pub cancels: bool,
    pub optional: OptionalMoves,
}

/// The moves that the policies make only if the packs of the run have templates for them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct OptionalMoves {
    /// The slot with the price, if the user may ask for something cheaper.
    pub cheaper: Option<SlotId>,
    /// The slots that the user may ask about with a guess.
    pub guesses: SlotSet,
    /// Whether a confirmation may have only some of the values.
    pub short_confirmation: bool,
}
