//! Gives each slot its type and its canonical values, and each intent its slots.

use foldhash::{HashMap, HashSet};
use jiff::civil::Date;

use super::canonical::{self, ColumnContext};
use super::hints::{HINTS, short_name, words};
use super::pool::ValuePool;
use super::raw_table::{RawColumn, RawTable, is_unknown};
use super::slot_set::{MAX_SLOTS, SlotId};
use super::spec::{IntentSpec, Names, Range, ServiceSpec, SlotSpec};
use super::table::{Column, Table, in_order};
use super::today::Dates;
use super::value::{self, Compare, DONTCARE, Type, dated, truth};
use super::{Intent, Service, Slot};
use crate::error::suggest;
use crate::io::{MAX_TEXT, fold, tidy};
use crate::{Error, Place, Result, Str};

const MAX_RANGE: usize = 100_000;

/// Builds a service from its schema alone, without any table.
pub(super) fn declared(name: &Str, spec: &ServiceSpec) -> Result<Service> {
    let mut problems = Error::default();
    let mut service = Service {
        name: name.clone(),
        description: tidy(spec.description.as_deref().unwrap_or_default()),
        language: spec.language.as_deref().map(tidy),
        say: spec.say.clone(),
        ..Service::default()
    };
    let column = |(slot, spec): &(Str, SlotSpec)| fold(short_name(name, spec.column.as_deref().unwrap_or(slot)));
    for (id, entry @ (slot, given)) in spec.slots.0.iter().enumerate() {
        if slot.is_empty() || service.slot(slot).is_some() || id >= MAX_SLOTS {
            return Err(given.place.error(format!(
                "`{slot}` cannot name a slot; use each name once in a service, and at most {MAX_SLOTS} slots"
            )));
        }
        let shows = |other: &(Str, SlotSpec)| {
            other.1.compare.unwrap_or_default() == Compare::Equal && column(other) == column(entry)
        };
        let compare = given.compare.unwrap_or_default();
        service.slots.push(Slot {
            name: slot.clone(),
            description: tidy(given.description.as_deref().unwrap_or_default()),
            kind: given.kind.unwrap_or_default(),
            categorical: given.categorical.unwrap_or(matches!(given.kind, Some(Type::Category | Type::YesNo))),
            allowed: known_values(given.allowed.iter().chain(given.values.iter().flatten())),
            compare,
            shown_as: spec.slots.0.iter().position(shows).filter(|_| compare != Compare::Equal).unwrap_or(id),
            currency: given.currency.as_deref().map(tidy),
            words: words(short_name(name, slot)),
            list: given.list,
            say: given.say.clone(),
            place: given.place.clone(),
            ..Slot::default()
        });
    }
    for (id, (_, given)) in spec.slots.0.iter().enumerate() {
        let list = slot_ids(&service, &given.per, &given.place)?.pop();
        if list.is_some_and(|list| service.slots[list].list.is_none() || given.list.is_some()) {
            return Err(given.place.error("`per` must name a slot that has `list`, from a slot that has none"));
        }
        service.slots[id].per = list;
    }
    for (intent, given) in &spec.intents.0 {
        if intent.is_empty() || intent == "NONE" || service.intent(intent).is_some() {
            return Err(given.place.error(format!("`{intent}` cannot name an intent; give each a name of its own")));
        }
        let built = problems.keep(build_intent(&service, intent, given));
        service.intents.extend(built);
    }
    if spec.intents.0.is_empty() {
        problems.add(spec.place.error(format!(
            "`{name}` has no intents; add some, or name the schema that this file refines in an earlier --schema"
        )));
    }
    service.parameters = service.intents.iter().flat_map(Intent::parameters).collect();
    if let Some(policy) = &spec.policy {
        service.parameters = slot_ids(&service, &policy.stated, &spec.place)?.into_iter().collect();
        service.policy = Some(policy.clone());
    }
    problems.or(service)
}

fn known_values<'a>(values: impl Iterator<Item = &'a String>) -> Vec<Str> {
    let mut seen = HashSet::default();
    values.map(|value| tidy(value)).filter(|value| !is_unknown(value) && seen.insert(value.clone())).collect()
}

/// The ids of the slots in `names`, without duplicates.
pub(super) fn slot_ids<'a>(
    service: &Service,
    names: impl IntoIterator<Item = &'a Str>,
    place: &Place,
) -> Result<Vec<SlotId>> {
    let mut ids = Vec::new();
    for name in names {
        let remedy = || suggest(name, service.slots.iter().map(|slot| &slot.name));
        let id = service
            .slot(name)
            .ok_or_else(|| place.error(format!("`{}` has no slot `{name}`; {}", service.name, remedy())))?;
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    Ok(ids)
}

pub(super) fn listed(names: &Option<Names>) -> impl Iterator<Item = &Str> {
    names.iter().flat_map(|names| &names.0)
}

fn build_intent(service: &Service, name: &Str, spec: &IntentSpec) -> Result<Intent> {
    let required = slot_ids(service, listed(&spec.required), &spec.place)?;
    let optional =
        slot_ids(service, listed(&spec.optional).chain(spec.defaults.0.iter().map(|(slot, _)| slot)), &spec.place)?;
    let default = |slot: SlotId| {
        let (_, value) = spec.defaults.0.iter().find(|(name, _)| *name == service.slots[slot].name)?;
        Some(tidy(value)).filter(|value| value != DONTCARE && !value.is_empty())
    };
    Ok(Intent {
        name: name.clone(),
        description: tidy(spec.description.as_deref().unwrap_or_default()),
        kind: spec.kind.unwrap_or_default(),
        optional: optional
            .into_iter()
            .filter(|slot| !required.contains(slot))
            .map(|slot| (slot, default(slot)))
            .collect(),
        required,
        say: spec.say.clone(),
        results: match spec.results {
            Some(_) => slot_ids(service, listed(&spec.results), &spec.place)?,
            None => (0..service.slots.len()).collect(),
        },
        ..<Intent as Default>::default()
    })
}

/// A service that is being built. Its values are canonical, except for relative dates.
pub(super) struct ServiceDraft<'a> {
    service: Service,
    spec: &'a ServiceSpec,
    raw_table: RawTable,
    /// By slot: the values of its list, or the two ends of its range.
    supplied: Vec<Vec<Str>>,
}

impl<'a> ServiceDraft<'a> {
    pub fn new(
        name: &Str,
        spec: &'a ServiceSpec,
        mut raw_table: RawTable,
        partial: bool,
        notes: &mut Vec<String>,
    ) -> Result<Self> {
        // Labels that are only read may have a dot. In templates and goals, a dot ends the name of a service.
        if let Some((slot, given)) = spec.slots.0.iter().find(|(slot, _)| slot.contains('.')) {
            return Err(given.place.error(format!("`{slot}` cannot name a slot; use a name without a dot")));
        }
        raw_table.columns.resize(spec.slots.0.len(), RawColumn::default());
        let mut draft = Self { service: declared(name, spec)?, spec, raw_table, supplied: Vec::new() };
        let mut problems = Error::default();
        for slot in 0..spec.slots.0.len() {
            draft.supplied.push(Vec::new());
            draft.drop_missing(slot);
            problems.keep(draft.set_type(slot, partial).and_then(|()| draft.canonicalize_values(slot)));
        }
        // Several slots may read one column, and several services one table.
        for note in std::mem::take(&mut draft.raw_table.notes) {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        problems.or(draft)
    }

    fn column_name(&self, id: SlotId) -> &'a str {
        let (name, spec) = &self.spec.slots.0[id];
        spec.column.as_deref().unwrap_or(name)
    }

    /// Marks two kinds of cell as unknown: words for "no value" that the schema does not list as values, and rare
    /// outliers that would turn a column of times or dates into text.
    fn drop_missing(&mut self, id: SlotId) {
        let (slot, declared) = (&self.service.slots[id], self.spec.slots.0[id].1.kind);
        let values = &self.raw_table.columns[id].values;
        let mut missing = canonical::missing(declared, &slot.words, values);
        missing.retain(|&at| !slot.allowed.iter().any(|listed| listed.eq_ignore_ascii_case(&values[at])));
        self.mark_unknown(id, &missing, "it is a word for a missing value");
        if declared.is_none() {
            let outliers = canonical::outliers(&self.raw_table.columns[id].values);
            self.mark_unknown(id, &outliers, "it is unlike the rest");
        }
    }

    fn mark_unknown(&mut self, id: SlotId, positions: &[usize], because: &str) {
        let column = self.column_name(id);
        let why = |value: &str| format!("in the column `{column}`, took `{value}` as unknown, because {because}");
        self.raw_table.notes.extend(self.raw_table.cell_message(id, positions, why));
        self.raw_table.columns[id].mark_unknown(positions);
    }

    fn set_type(&mut self, id: SlotId, partial: bool) -> Result<()> {
        let compares = |slot: &Slot| slot.compare != Compare::Equal;
        let compared = compares(&self.service.slots[id])
            || self.service.slots.iter().any(|slot| compares(slot) && slot.shown_as == id);
        let (slot, spec, cells) = (&mut self.service.slots[id], &self.spec.slots.0[id].1, &self.raw_table.columns[id]);
        let error =
            |problem: &str| Err(spec.place.error(format!("the slot `{}.{}` {problem}", self.service.name, slot.name)));
        if [spec.values.is_some(), spec.range.is_some(), spec.pattern.is_some()].iter().filter(|&&given| given).count()
            > 1
        {
            return error("has more than one of `values`, `range` and `pattern`; keep one");
        }
        let mut supplied = match (&spec.range, &spec.values) {
            (Some(range), _) => vec![tidy(&range.from), tidy(&range.to)],
            (_, Some(values)) => known_values(values.iter()),
            _ => known_values(spec.allowed.iter()),
        };
        if supplied.is_empty() && cells.values.is_empty() && spec.kind == Some(Type::YesNo) {
            supplied = vec!["True".into(), "False".into()];
        }
        let used = if cells.values.is_empty() { &supplied } else { &cells.values };
        let pattern = spec
            .pattern
            .as_deref()
            .map(tidy)
            .filter(|pattern| !pattern.trim_matches('\\').is_empty() && cells.values.is_empty());
        if used.is_empty() && pattern.is_none() && !partial {
            return error(
                "has no source of values; give it a column in a table (`table`, --db), or `values`, a `range` or a `pattern` in the schema or in --values",
            );
        }
        if supplied.iter().chain(&pattern).any(|value| value.chars().count() > MAX_TEXT) {
            return error(&format!("has a value of more than {MAX_TEXT} characters; shorten it"));
        }
        let inferred = match canonical::infer(&slot.words, used) {
            _ if pattern.is_some() => Type::Identifier,
            kind if compared && !kind.is_ordered() => canonical::infer_compared(used).unwrap_or(kind),
            kind => kind,
        };
        let few = if cells.values.is_empty() {
            used.len() <= 6
        } else {
            used.len() <= 8 && self.raw_table.rows.len() >= 3 * used.len()
        };
        let holds_names =
            [&HINTS.name, &HINTS.contact, &HINTS.origin, &HINTS.destination].iter().any(|hint| hint.fits(&slot.words));
        let kind = spec.kind.unwrap_or(match inferred {
            Type::Text | Type::Identifier if spec.categorical == Some(true) && pattern.is_none() => Type::Category,
            Type::Text if spec.categorical.is_none() && few && !holds_names && !used.is_empty() => Type::Category,
            other => other,
        });
        if pattern.is_some() && (slot.categorical || !matches!(kind, Type::Text | Type::Identifier)) {
            return error("has a `pattern`, which only text and identifiers can have; use `values` or a `range`");
        }
        if !kind.is_ordered() && !used.is_empty() && (slot.compare != Compare::Equal || spec.range.is_some()) {
            return error(
                "has a `compare` or a `range`, but its values have no order; make it a number, money, date or time",
            );
        }
        (slot.kind, slot.supplied) =
            (kind, !cells.values.is_empty() || spec.values.is_some() || spec.range.is_some() || pattern.is_some());
        slot.categorical |= matches!(kind, Type::Category | Type::YesNo);
        slot.pool = pattern.map_or_else(ValuePool::default, ValuePool::Pattern);
        self.supplied[id] = supplied;
        Ok(())
    }

    /// The canonical spelling of each distinct value in the slot's column. Money also gets its currency here.
    fn read_column(&mut self, id: SlotId) -> Result<Vec<Str>> {
        let name = self.column_name(id);
        let (slot, cells) = (&mut self.service.slots[id], &self.raw_table.columns[id]);
        let is_money = slot.kind == Type::Money && !cells.values.is_empty();
        if is_money && slot.currency.is_none() && !cells.values.iter().any(|it| canonical::currency_sign(it).is_some())
        {
            slot.currency = self.raw_table.currency(name)?;
        }
        let (currency, decimal_point) = (slot.currency.as_deref(), cells.decimal_point);
        let context = ColumnContext {
            words: &slot.words,
            currency,
            is_table: true,
            decimal_point,
            decimal_mark: self.raw_table.decimal_mark,
        };
        let mut column = canonical::read(slot.kind, &cells.values, &context).map_err(|bad| {
            let why = |_: &str| format!("in the column `{name}`, {}", bad.why);
            self.raw_table.cell_error(id, &bad.positions, why)
        })?;
        if is_money && slot.currency.is_none() {
            slot.currency = column.unit;
        }
        if let Some((at, remark)) = column.remark {
            self.raw_table.notes.push(format!("{}: in the column `{name}`, {remark}", self.raw_table.place_of(id, at)));
        }
        let typos = if slot.kind == Type::Category { find_typos(&column.values, &slot.allowed) } else { Vec::new() };
        let (positions, intended): (Vec<usize>, Vec<Str>) = typos.into_iter().unzip();
        let why = |value: &str| format!("read `{value}` as the schema's `{}`", intended[0]);
        self.raw_table.notes.extend(self.raw_table.cell_message(id, &positions, why));
        positions.into_iter().zip(intended).for_each(|(at, intended)| column.values[at] = intended);
        Ok(column.values)
    }

    /// Converts the slot's values to their canonical form, with one spelling for each.
    fn canonicalize_values(&mut self, id: SlotId) -> Result<()> {
        let values = self.read_column(id)?;
        let (slot, cells) = (&mut self.service.slots[id], &mut self.raw_table.columns[id]);
        let kind = slot.kind;
        let mut spellings = FirstSpellings { kind, chosen: HashMap::default() };
        if kind == Type::YesNo {
            // A yes/no slot may list other values too, which the data never has.
            slot.allowed.iter().filter(|value| truth(value).is_some()).for_each(|value| drop(spellings.of(value)));
            self.supplied[id].retain(|value| cells.values.is_empty() || truth(value).is_some());
        } else if kind.is_ordered() && slot.categorical {
            let read = |value: &Str| {
                canonical::canonical(kind, std::slice::from_ref(value)).map_or(value.clone(), |mut read| read.remove(0))
            };
            slot.allowed = slot.allowed.iter().map(read).collect();
        }
        if cells.values.is_empty() || slot.categorical && kind != Type::YesNo && !kind.is_ordered() {
            let context =
                ColumnContext { words: &slot.words, currency: slot.currency.as_deref(), ..ColumnContext::default() };
            let listed = canonical::read(kind, &self.supplied[id], &context)
                .map_err(|bad| slot.place.error(format!("in `{}`, {}", slot.name, bad.why)))?;
            self.raw_table.notes.extend(listed.remark.map(|(_, remark)| format!("{}: {remark}", slot.place)));
            slot.currency = slot.currency.take().or(listed.unit.filter(|_| kind == Type::Money));
            self.supplied[id] = listed.values;
        } else {
            self.supplied[id].clear();
        }
        slot.allowed.retain(|_| slot.categorical);
        slot.allowed.iter().chain(&self.supplied[id]).for_each(|value| drop(spellings.of(value)));
        self.supplied[id] = self.supplied[id].iter().map(|value| spellings.of(value)).collect();

        // The most frequent spelling is chosen. In a tie, mixed case is preferred.
        let mut by_count: Vec<usize> = (0..values.len()).collect();
        let one_case = |value: &str| !value.contains(char::is_lowercase) || !value.contains(char::is_uppercase);
        by_count.sort_by_key(|&at| (std::cmp::Reverse(cells.counts[at]), one_case(&values[at])));
        for at in by_count {
            cells.values[at] = spellings.of(&values[at]);
        }

        for (intent, (_, spec)) in self.service.intents.iter_mut().zip(&self.spec.intents.0) {
            if let Some((_, Some(default))) = intent.optional.iter_mut().find(|(optional, _)| *optional == id) {
                let read = canonical::canonical(kind, std::slice::from_ref(default));
                *default = spellings
                    .of(&read
                        .map_err(|(_, why)| spec.place.error(format!("in the default of `{}`, {why}", slot.name)))?[0]);
            }
        }
        Ok(())
    }

    /// A summary of the values of each date slot.
    pub fn dates(&self) -> impl Iterator<Item = Dates> {
        let service = &self.service;
        (0..self.supplied.len()).filter(|&id| service.slots[id].kind == Type::Date).map(move |id| {
            let (cells, defaults) = (
                &self.raw_table.columns[id].values,
                service.intents.iter().filter_map(move |intent| intent.default(id)),
            );
            let is_filter = !cells.is_empty() && service.parameters.has(id);
            Dates::new(&service.slots[id], is_filter, self.supplied[id].iter().chain(cells).chain(defaults))
        })
    }

    /// Resolves relative dates, expands ranges, and indexes the table.
    pub fn finish(mut self, today: Date) -> Result<Service> {
        let mut columns = Vec::new();
        for (id, (slot, mut cells)) in self.service.slots.iter_mut().zip(self.raw_table.columns).enumerate() {
            let (spec, supplied, kind) = (&self.spec.slots.0[id].1, &mut self.supplied[id], slot.kind);
            let optional = self.service.intents.iter_mut().flat_map(|intent| &mut intent.optional);
            let mut defaults: Vec<&mut Str> =
                optional.filter(|(of, _)| *of == id).filter_map(|(_, default)| default.as_mut()).collect();
            let has_past_offset = supplied.iter().any(|value| value::relative_days(value).is_some_and(|days| days < 0));
            if kind == Type::Date {
                let values = supplied.iter_mut().chain(&mut cells.values).chain(&mut slot.allowed);
                values
                    .chain(defaults.iter_mut().map(|value| &mut **value))
                    .for_each(|value| *value = dated(value, today));
            }
            let column = (!cells.values.is_empty()).then(|| Column::new(kind, &cells.values, cells.codes));
            let mut values = match (&column, &spec.range) {
                (Some(column), _) => column.values().to_vec(),
                (None, Some(range)) => expand(kind, supplied, range)
                    .map_err(|why| spec.place.error(format!("the range of `{}` {why}", slot.name)))?,
                (None, None) => in_order(kind, std::mem::take(supplied)),
            };
            if slot.categorical {
                let mut seen: HashSet<Str> = slot.allowed.iter().cloned().collect();
                slot.allowed.extend(
                    values
                        .iter()
                        .cloned()
                        .chain(defaults.iter().map(|value| (**value).clone()))
                        .filter(|value| seen.insert(value.clone())),
                );
            }
            // Past dates cannot be booked, so they are dropped. They stay if the slot has no others, or is meant to
            // hold past dates.
            let past = values.partition_point(|value| kind == Type::Date && value::date(value) < Some(today));
            if column.is_none() && past < values.len() && !has_past_offset && !slot.is_record_date() {
                values.drain(..past);
            }
            if !values.is_empty() {
                slot.pool = ValuePool::List(values);
            }
            columns.push(column);
        }
        self.service.table = Table::new(self.raw_table.rows.len(), columns);
        Ok(self.service)
    }
}

/// Maps each value to the first spelling of it that was seen.
struct FirstSpellings {
    kind: Type,
    chosen: HashMap<String, Str>,
}

impl FirstSpellings {
    fn of(&mut self, value: &Str) -> Str {
        let key = match self.kind {
            Type::Identifier | Type::Date | Type::Time => return value.clone(),
            Type::YesNo => format!("{:?}", truth(value)),
            Type::Number | Type::Money => {
                self.kind.rank(value).map_or_else(|| value.to_string(), |rank| rank.to_string())
            }
            Type::Text | Type::Category => value.to_lowercase(),
        };
        self.chosen.entry(key).or_insert_with(|| value.clone()).clone()
    }
}

/// Finds the values that are one typo away from exactly one allowed value. Returns each position with its correction.
fn find_typos(values: &[Str], allowed: &[Str]) -> Vec<(usize, Str)> {
    if values.len().saturating_mul(allowed.len()) > 1_000_000 {
        return Vec::new();
    }
    let allowed: Vec<(String, &Str)> = allowed.iter().map(|value| (value.to_lowercase(), value)).collect();
    let correct = |(at, value): (usize, &Str)| {
        let value = value.to_lowercase();
        let mut near =
            allowed.iter().filter(|(intended, _)| *intended == value || canonical::is_typo(&value, intended));
        match (near.next(), near.next()) {
            (Some((lower, intended)), None) if *lower != value => Some((at, (*intended).clone())),
            _ => None,
        }
    };
    values.iter().enumerate().filter_map(correct).collect()
}

fn expand(kind: Type, ends: &[Str], range: &Range) -> Result<Vec<Str>, String> {
    let step = range.step.unwrap_or(if kind == Type::Time { 30.0 } else { 1.0 });
    let (from, to) = (kind.rank(&ends[0]).unwrap_or(0.0), kind.rank(&ends[1]).unwrap_or(0.0));
    let whole = step.fract() == 0.0 || matches!(kind, Type::Number | Type::Money);
    if !(step > 0.0 && step.is_finite() && whole && from <= to) {
        return Err("is empty; put the lower end in `from`, and give a `step` above zero, in whole days or minutes for dates and times".into());
    }
    let steps = ((to - from) / step + 1e-9) as usize;
    if steps >= MAX_RANGE {
        return Err(format!("has more than {MAX_RANGE} values; give it a larger `step`"));
    }
    let places = |number: &str| number.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let decimals = places(&ends[0]).max(places(&step.to_string())).min(12);
    Ok((0..=steps).map(|at| kind.at(from + at as f64 * step, decimals)).collect())
}
