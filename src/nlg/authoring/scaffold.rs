//! Lists the rows that a pack still lacks for a schema.

use std::collections::HashSet;

use super::language_rows::{language_rows, uses};
use super::stateful::{compound_templates, goal_keys, is_stateful};
use super::used_forms::fields;
use crate::dialogue::TemplateKey;
use crate::nlg::compile::{Calendar, Section, SlotKey, conditions, possible_values};
use crate::nlg::coverage::{RequiredKey, requirements_of};
use crate::nlg::derive::{is_native, service_rows};
use crate::nlg::pack::{Pack, PackRow, Packs};
use crate::nlg::realize::trimmed_number;
use crate::schema::hints::HINTS;
use crate::schema::value::truth;
use crate::schema::{Schema, Service, Slot, SlotId, SlotRef, Type};
use crate::{Error, Result, Str};

/// A slot with more values than this gets no row for each.
const MAX_LISTED: usize = 500;
/// A slot whose numbers go no higher than this gets a row for the word of each.
const MAX_NUMBER_WORD: u8 = 12;

struct PackScaffold<'a> {
    /// The rows that are filled in already: the service, the key, and the slot value if the row is about one.
    known: HashSet<(Option<&'a Str>, &'a str, Option<&'a str>)>,
    examples: &'a Pack,
    calendar: &'a Calendar,
    /// The keys `slots.NAME.keep` that are set to no, with their service.
    translated: HashSet<(Option<&'a Str>, &'a str)>,
    rows: Vec<PackRow>,
    added: HashSet<(Option<Str>, Str, Vec<Str>)>,
}

impl Pack {
    /// A pack with a blank row for each template that this pack lacks for `schema`. For a new language, it also has the
    /// default settings.
    pub fn scaffold(&self, schema: &Schema) -> Result<Self> {
        self.scaffold_for(schema, |_| true)
    }

    /// This pack with a blank row for each form that its templates use, each value, and each key that only stateful
    /// services use, if both it and the bundled pack of its language lack it. Only the services that it has templates for
    /// count, unless `all_services` is set.
    pub(crate) fn with_blanks(mut self, schema: &Schema, all_services: bool) -> Result<Self> {
        let merged = Packs::default().get_or_empty(&self.language)?.overlay(self.clone());
        let mut blanks = merged.scaffold_for(schema, |service| all_services || self.has_service(&service.name))?.rows;
        let is_same = |old: &PackRow, new: &PackRow| {
            (&old.service, &old.key, old.value()) == (&new.service, &new.key, new.value())
        };
        blanks.retain(|new| is_stateful(new) || new.key.starts_with("values."));
        blanks.extend(merged.missing_forms(schema, &Calendar::new(&self.language).map_err(Error::new)?));
        blanks.retain(|new| !self.rows.iter().any(|old| is_same(old, new)));
        self.rows.extend(blanks);
        Ok(self)
    }

    /// A note that names the keys for stateful services that this pack lacks, if there are any.
    pub(crate) fn stateful_note(&self, schema: &Schema) -> Result<Option<String>> {
        let rows = self.clone().with_blanks(schema, true)?.rows;
        let blanks = rows.iter().filter(|row| row.is_blank() && is_stateful(row));
        let mut keys: Vec<String> = blanks.map(|row| format!("`{}`", row.key)).collect();
        keys.dedup();
        let advice = "so dialogues with stateful services use more general wording; `pack export` adds a row for each";
        Ok((!keys.is_empty()).then(|| format!("the pack lacks {}, {advice}", keys.join(", "))))
    }

    fn scaffold_for(&self, schema: &Schema, chosen: impl Fn(&Service) -> bool) -> Result<Self> {
        let namesakes = schema.services.iter().filter(|service| !self.bundled_rows_fit(service));
        let namesakes: Vec<Option<&Str>> = namesakes.map(|service| Some(&service.name)).collect();
        let applies = |row: &&PackRow| !(row.bundled && namesakes.contains(&row.service.as_ref()));
        let filled = self.rows.iter().filter(|row| !row.is_blank()).filter(applies);
        let known = filled.map(|row| {
            // The default form of a task counts as the task itself.
            let key = row.key.strip_suffix(".default").filter(|_| row.service.is_some()).unwrap_or(&row.key);
            let about_value = key.rsplit_once('.').filter(|_| key.starts_with("values."));
            (row.service.as_ref(), about_value.map_or(key, |(slot, _)| slot), about_value.and(row.value()))
        });
        let calendar = &Calendar::new(&self.language).map_err(Error::new)?;
        let not_kept = self.rows.iter().filter(|row| row.key.ends_with(".keep") && truth(&row.text) == Some(false));
        let translated = not_kept.map(|row| (row.service.as_ref(), row.key.as_str())).collect();
        let examples = &Pack::examples()?;
        let mut scaffold = PackScaffold {
            known: known.collect(),
            examples,
            calendar,
            translated,
            rows: Vec::new(),
            added: HashSet::new(),
        };
        if !scaffold.known.iter().any(|(_, key, _)| key.starts_with("user.")) {
            scaffold.add_rows(language_rows(&self.language, schema, calendar)?);
        }
        ["lists.and", "lists.or"].into_iter().for_each(|key| scaffold.add(None, key, &[], ""));
        if uses(schema, Section::Money) {
            scaffold.add_counted(None, "money.default", &scaffold.plurals());
        }
        for (id, service) in schema.services.iter().enumerate().filter(|(_, service)| chosen(service)) {
            scaffold.service(schema, id);
            if service.logic.is_some() {
                scaffold.stateful(service, &service_rows(self, service, &mut None)?);
            }
            if !is_native(&schema.services[id], &self.language) {
                (0..schema.services[id].slots.len())
                    .for_each(|slot| scaffold.values(schema, SlotRef { service: id, slot }));
                if scaffold
                    .rows
                    .iter()
                    .any(|row| row.service.as_ref() == Some(&service.name) && row.key.starts_with("tasks."))
                {
                    scaffold.optional_values(service);
                }
            }
        }
        scaffold.optional_keys();
        // A row that was left blank is asked for again, even if its key has other rows.
        for blank in self.rows.iter().filter(|row| row.is_blank()) {
            let is_chosen = |name: &Str| schema.service(name).is_some_and(|id| chosen(&schema.services[id]));
            let is_twin =
                |row: &PackRow| (&row.service, &row.key, &row.when) == (&blank.service, &blank.key, &blank.when);
            if blank.service.as_ref().is_none_or(is_chosen)
                && !self.rows.iter().filter(|row| !row.is_blank()).chain(&scaffold.rows).any(is_twin)
            {
                scaffold.rows.push(blank.clone());
            }
        }
        let mut rows = scaffold.rows;
        let order = |row: &PackRow| {
            let service = row.service.as_ref().and_then(|name| schema.service(name));
            let (section, name) = row.key.split_once('.').unwrap_or_default();
            let slot = service.and_then(|id| schema.services[id].slot(name.split('.').next()?));
            (
                service,
                ["user", "system", "goal", "tasks", "reasons", "slots", "values"]
                    .iter()
                    .position(|known| *known == section),
                slot,
            )
        };
        rows.sort_by_cached_key(order);
        Ok(Self { language: self.language.clone(), rows, ..Self::default() })
    }
}

/// Whether each member of the list `slot` comes with a number.
fn has_quantity(service: &Service, slot: SlotId) -> bool {
    service.slots.iter().any(|other| other.per == Some(slot) && other.kind == Type::Number)
}

impl PackScaffold<'_> {
    fn add(&mut self, service: Option<&Str>, key: &str, when: &[&str], text: &str) {
        let when: Vec<Str> = when.iter().copied().map(Str::from).collect();
        if !self.known.contains(&(service, key, None))
            && self.added.insert((service.cloned(), key.into(), when.clone()))
        {
            self.rows.push(PackRow {
                service: service.cloned(),
                key: key.into(),
                when,
                text: text.into(),
                ..PackRow::default()
            });
        }
    }

    /// Adds `count` blank rows with the same key.
    fn add_blanks(&mut self, service: Option<&Str>, key: &str, count: usize) {
        let before = self.rows.len();
        self.add(service, key, &[], "");
        if let Some(added) = self.rows.get(before).cloned() {
            self.rows.resize(before + count, added);
        }
    }

    /// Adds the goal sentences, reasons, descriptions and list members of a stateful service. `present` has its rows,
    /// including those that come from the schema.
    fn stateful(&mut self, service: &Service, present: &[PackRow]) {
        goal_keys(service).into_iter().for_each(|key| self.add(None, &format!("goal.{}", key.key()), &[], ""));
        let rules = service.policy.iter().flat_map(|policy| &policy.rules);
        let mut keys: Vec<(String, usize)> = rules.map(|rule| (format!("reasons.{}", rule.name), 1)).collect();
        for (id, slot) in service.slots.iter().enumerate() {
            for key in [SlotKey::Describe, SlotKey::Member] {
                let (name, count) =
                    (format!("slots.{}.{}", slot.name, key.key()), compound_templates(service, id, key).len());
                match key == SlotKey::Member && has_quantity(service, id) && present.iter().all(|row| row.key != name) {
                    true => self.add_counted(Some(&service.name), &name, &self.plurals()),
                    false => keys.push((name, count)),
                }
            }
        }
        for (key, count) in
            keys.into_iter().filter(|(key, count)| *count > 0 && present.iter().all(|row| row.key != *key))
        {
            self.add_blanks(Some(&service.name), &key, count);
        }
    }

    /// Adds the keys that a pack may leave out, under the conditions that their examples have.
    fn optional_keys(&mut self) {
        let is_optional = |row: &&PackRow| TemplateKey::named(&row.key).is_some_and(TemplateKey::is_optional);
        for row in self.examples.rows.iter().filter(is_optional) {
            self.add(None, &row.key, &row.when.iter().map(Str::as_str).collect::<Vec<_>>(), "");
        }
    }

    /// Adds a row for each of `plurals`, or a single row if there is only one.
    fn add_counted(&mut self, service: Option<&Str>, key: &str, plurals: &[&str]) {
        match plurals {
            [_] => self.add(service, key, &[], ""),
            _ => plurals.iter().for_each(|&category| self.add(service, key, &[category], "")),
        }
    }

    /// The plural categories of whole numbers.
    fn plurals(&self) -> Vec<&'static str> {
        self.calendar.categories().into_iter().map(|(category, _)| conditions::name(category)).collect()
    }

    /// The plural categories that the templates of a numeric slot need.
    fn plurals_of(&self, slot: &Slot) -> Vec<&'static str> {
        let category = |value: &str| conditions::name(self.calendar.plural(&trimmed_number(value, false)));
        let listed: Vec<&str> = slot.pool.listed().iter().map(|value| category(value)).collect();
        if listed.first().is_some_and(|first| listed.iter().all(|other| other == first)) {
            return listed[..1].into();
        }
        // A fraction may have a category that no small whole number has.
        let mut all = self.plurals();
        for other in listed.into_iter().chain(slot.pool.listed().is_empty().then(|| category("1.5"))) {
            all.extend((!all.contains(&other)).then_some(other));
        }
        all
    }

    /// Adds `rows` as they are, apart from the keys that are filled in already.
    fn add_rows(&mut self, rows: Vec<PackRow>) {
        for row in rows.into_iter().filter(|row| !self.known.contains(&(None, row.key.as_str(), None))) {
            self.added.insert((None, row.key.clone(), row.when.clone()));
            self.rows.push(row);
        }
    }

    fn service(&mut self, schema: &Schema, id: usize) {
        let service = &schema.services[id];
        let name = Some(&service.name);
        for (intent, known) in service.intents.iter().enumerate() {
            self.add(name, &format!("tasks.{}", known.name), &[], "");
            for requirement in requirements_of(service, intent) {
                let (key, condition) = (requirement.key(service), requirement.conditions(service));
                let counts = || service.slots[requirement.items[0].slot].kind == Type::Number && condition.is_none();
                match requirement.key {
                    RequiredKey::TemplateKey(TemplateKey::Count) => self.add_counted(None, &key, &self.plurals()),
                    RequiredKey::TemplateKey(_) | RequiredKey::GoalKey(_) => {
                        let examples = self.examples.rows.iter().filter(|row| row.key == key).count();
                        self.add_blanks(None, &key, examples.max(1));
                    }
                    RequiredKey::SlotKey(SlotKey::Phrase | SlotKey::Tell | SlotKey::Answer | SlotKey::Confirm)
                        if counts() =>
                    {
                        self.add_counted(name, &key, &self.plurals_of(&service.slots[requirement.items[0].slot]))
                    }
                    RequiredKey::Label | RequiredKey::SlotKey(_) => self.add(name, &key, condition.as_slice(), ""),
                }
            }
        }
    }

    /// Adds the optional rows for the values of a new service: the exchange rate, the number words that agree with a
    /// slot's noun, and the class and the plurals of the words in descriptions.
    fn optional_values(&mut self, service: &Service) {
        let name = Some(&service.name);
        if service.slots.iter().any(|slot| slot.kind == Type::Money) {
            self.add(name, "rate", &[], "");
        }
        let mut forms: Vec<(SlotId, &str)> = Vec::new();
        for (id, slot) in service.slots.iter().enumerate() {
            let is_small = |value: &Str| value.parse().is_ok_and(|number: u8| number <= MAX_NUMBER_WORD);
            if slot.kind == Type::Number && slot.pool.listed().iter().all(is_small) {
                forms.push((id, "say"));
            }
            let mut words = fields(service, id);
            words.retain(|&field| matches!(service.slots[field].kind, Type::Text | Type::Category));
            forms.extend(words.first().filter(|_| words.len() > 1).map(|&noun| (noun, "class")));
            let plurals = self.plurals();
            for category in
                plurals.iter().filter(|&&category| plurals.len() > 1 && category != "one" && has_quantity(service, id))
            {
                forms.extend(words.iter().map(|&field| (field, *category)));
            }
        }
        for (slot, form) in forms.into_iter().map(|(slot, form)| (&service.slots[slot], form)) {
            for value in slot.pool.listed().iter().filter(|_| slot.pool.listed().len() <= MAX_LISTED) {
                self.add(name, &format!("values.{}.{form}", slot.name), &[&format!("={value}")], "");
            }
        }
    }

    fn values(&mut self, schema: &Schema, at: SlotRef) {
        let service = &schema.services[at.service];
        let (slot, name) = (&service.slots[at.slot], Some(&service.name));
        let (key, keep) = (format!("values.{}", slot.name), format!("slots.{}.keep", slot.name));
        let is_translated = self.translated.contains(&(name, keep.as_str()));
        if !matches!(slot.kind, Type::Text | Type::Category)
            || self.known.contains(&(name, &keep, None)) && !is_translated
        {
            return;
        }
        let has = |value: &Str| [name, None].into_iter().any(|of| self.known.contains(&(of, &key, Some(value))));
        let carried = |value: &Str| !slot.pool.listed().contains(value) && !slot.from.is_empty();
        let values =
            possible_values(schema, at, &[]).filter(|value| value.contains(char::is_alphabetic) && !has(value));
        let values: Vec<&Str> = values.take(MAX_LISTED + 1).filter(|value| !carried(value)).collect();
        if slot.kind == Type::Text && !values.is_empty() {
            self.add(name, &keep, &[], "");
        }
        let fits = |hints: &[&crate::schema::hints::Pattern]| hints.iter().any(|hint| hint.fits(&slot.words));
        // A name can stay as it is only in a language that uses the same letters.
        let has_other_script =
            self.calendar.weekdays.iter().all(|day| !day.contains(|c: char| c.is_ascii_alphabetic()))
                && !self.calendar.weekdays.is_empty();
        let is_name = fits(&[&HINTS.name, &HINTS.address]);
        let is_written = is_translated || is_name && has_other_script || !is_name && !fits(&[&HINTS.contact]);
        if slot.kind == Type::Category || values.len() <= MAX_LISTED && is_written {
            let place = slot.kind == Type::Text && fits(&[&HINTS.place, &HINTS.origin, &HINTS.destination]);
            for value in values {
                self.add(name, &format!("{key}.{}", if place { "local" } else { "say" }), &[&format!("={value}")], "");
            }
        }
    }
}
