//! Lists the rows that a pack still lacks for a schema.

use std::collections::HashSet;

use super::stateful::{compound_templates, goal_keys, is_stateful};
use crate::dialogue::TemplateKey;
use crate::nlg::compile::{Calendar, Section, SlotKey, conditions, possible_values, section_of};
use crate::nlg::coverage::{RequiredKey, requirements_of};
use crate::nlg::derive::{is_native, service_rows};
use crate::nlg::pack::{Pack, PackRow, Packs};
use crate::schema::hints::HINTS;
use crate::schema::{Schema, Service, SlotRef, Type};
use crate::{Error, Result, Str};

/// A slot with more values than this gets no row for each.
const MAX_LISTED: usize = 500;

struct PackScaffold<'a> {
    /// The rows that are filled in already: the service, the key, and the slot value if the row is about one.
    known: HashSet<(Option<&'a Str>, &'a str, Option<&'a str>)>,
    examples: &'a Pack,
    plurals: Vec<&'static str>,
    rows: Vec<PackRow>,
    added: HashSet<(Option<Str>, Str, Vec<Str>)>,
}

impl Pack {
    /// A pack with a blank row for each template that this pack lacks for `schema`. For a new language, it also has the
    /// default settings.
    pub fn scaffold(&self, schema: &Schema) -> Result<Self> {
        self.scaffold_for(schema, |_| true)
    }

    /// This pack with a blank row for each key that only stateful services use, and that both it and the bundled pack of
    /// its language lack. Only the services that it has templates for count, unless `all_services` is set.
    pub(crate) fn with_stateful_blanks(mut self, schema: &Schema, all_services: bool) -> Result<Self> {
        let merged = Packs::default().get_or_empty(&self.language)?.overlay(self.clone());
        let is_chosen =
            |service: &Service| service.logic.is_some() && (all_services || self.has_service(&service.name));
        let mut blanks = merged.scaffold_for(schema, is_chosen)?.rows;
        blanks.retain(|new| {
            is_stateful(new) && self.rows.iter().all(|old| (&old.service, &old.key) != (&new.service, &new.key))
        });
        self.rows.extend(blanks);
        Ok(self)
    }

    /// A note that names the keys for stateful services that this pack lacks, if there are any.
    pub(crate) fn stateful_note(&self, schema: &Schema) -> Result<Option<String>> {
        let rows = self.clone().with_stateful_blanks(schema, true)?.rows;
        let blanks = rows.iter().filter(|row| row.is_blank() && is_stateful(row));
        let mut keys: Vec<String> = blanks.map(|row| format!("`{}`", row.key)).collect();
        keys.dedup();
        let advice = "so dialogues with stateful services use more general wording; `pack export` adds a row for each";
        Ok((!keys.is_empty()).then(|| format!("the pack lacks {}, {advice}", keys.join(", "))))
    }

    fn scaffold_for(&self, schema: &Schema, chosen: impl Fn(&Service) -> bool) -> Result<Self> {
        let filled = self.rows.iter().filter(|row| !row.is_blank());
        let known = filled.map(|row| {
            // The default form of a task counts as the task itself.
            let key = row.key.strip_suffix(".default").filter(|_| row.service.is_some()).unwrap_or(&row.key);
            let about_value = key.rsplit_once('.').filter(|_| key.starts_with("values."));
            (row.service.as_ref(), about_value.map_or(key, |(slot, _)| slot), about_value.and(row.value()))
        });
        let calendar = Calendar::new(&self.language).map_err(Error::new)?;
        let plurals = calendar.categories().into_iter().map(|(category, _)| conditions::name(category)).collect();
        let examples = &Pack::examples()?;
        let mut scaffold =
            PackScaffold { known: known.collect(), examples, plurals, rows: Vec::new(), added: HashSet::new() };
        scaffold.settings(schema, &calendar)?;
        for (id, service) in schema.services.iter().enumerate().filter(|(_, service)| chosen(service)) {
            scaffold.service(schema, id);
            if service.logic.is_some() {
                scaffold.stateful(service, &service_rows(self, service, &mut None)?);
            }
            if !is_native(&schema.services[id], &self.language) {
                (0..schema.services[id].slots.len())
                    .for_each(|slot| scaffold.values(schema, SlotRef { service: id, slot }));
            }
        }
        scaffold.optional_keys();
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
                keys.push((format!("slots.{}.{}", slot.name, key.key()), compound_templates(service, id, key).len()));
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

    /// Adds a row for each plural category, or a single row if the language has only one category.
    fn add_counted(&mut self, service: Option<&Str>, key: &str) {
        match self.plurals.clone()[..] {
            [_] => self.add(service, key, &[], ""),
            ref plurals => plurals.iter().for_each(|&category| self.add(service, key, &[category], "")),
        }
    }

    fn settings(&mut self, schema: &Schema, calendar: &Calendar) -> Result<()> {
        let slots = || schema.services.iter().flat_map(|service| &service.slots);
        let uses = |section: Section| slots().any(|slot| section_of(slot.kind) == Some(section));
        let is_new = !self.known.iter().any(|(_, key, _)| key.starts_with("user."));
        let shown = ["script.decimal", "script.thousands", "lists.phrases", "lists.sentences", "times.default"];
        for row in Pack::root()?.rows.iter().filter(|row| is_new && shown.contains(&row.key.as_str())) {
            self.add(None, &row.key, &[], &row.text);
        }
        self.add(None, "lists.and", &[], "");
        self.add(None, "lists.or", &[], "");
        if uses(Section::Money) {
            self.add(None, "money.default", &[], "");
        }
        if uses(Section::Dates) && is_new {
            let [near, far] = match calendar.months.is_empty() {
                true => ["{{ day }} {{ month }}", "{{ day }} {{ month }} {{ year }}"],
                false => ["{{ date }}", "{{ full_date }}"],
            };
            for (when, text) in [(&[][..], near), (&["far"], far), (&["today"], ""), (&["tomorrow"], "")] {
                self.add(None, "dates.default", when, text);
            }
            for month in (1..=12).filter(|_| calendar.months.is_empty()) {
                self.add(None, "months.default", &[&format!("={month}")], "");
            }
        }
        Ok(())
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
                    RequiredKey::TemplateKey(TemplateKey::Count) => self.add_counted(None, &key),
                    RequiredKey::TemplateKey(_) | RequiredKey::GoalKey(_) => {
                        let examples = self.examples.rows.iter().filter(|row| row.key == key).count();
                        self.add_blanks(None, &key, examples.max(1));
                    }
                    RequiredKey::SlotKey(SlotKey::Phrase) if counts() => self.add_counted(name, &key),
                    RequiredKey::Label | RequiredKey::SlotKey(_) => self.add(name, &key, condition.as_slice(), ""),
                }
            }
        }
    }

    fn values(&mut self, schema: &Schema, at: SlotRef) {
        let service = &schema.services[at.service];
        let (slot, name) = (&service.slots[at.slot], Some(&service.name));
        let (key, keep) = (format!("values.{}", slot.name), format!("slots.{}.keep", slot.name));
        if !matches!(slot.kind, Type::Text | Type::Category) || self.known.contains(&(name, &keep, None)) {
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
        if slot.kind == Type::Category || values.len() <= MAX_LISTED && !fits(&[&HINTS.name, &HINTS.contact]) {
            let place = slot.kind == Type::Text && fits(&[&HINTS.place, &HINTS.origin, &HINTS.destination]);
            for value in values {
                self.add(name, &format!("{key}.{}", if place { "local" } else { "say" }), &[&format!("={value}")], "");
            }
        }
    }
}
