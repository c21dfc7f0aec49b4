//! Lists the rows for the grammatical forms that a user's templates name, such as `{{ value.in }}`.

use std::collections::HashSet;

use crate::Str;
use crate::nlg::compile::{Calendar, possible_values, section_of};
use crate::nlg::pack::{Pack, PackRow};
use crate::nlg::syntax::{Placeholder, TemplateToken, placeholder_name, template_tokens};
use crate::schema::{Schema, Service, SlotId, SlotRef, Type};

/// A slot with more values than this gets only one row, with a form for all its values.
const MAX_INFLECTED: usize = 50;

struct FormRows<'a> {
    schema: &'a Schema,
    calendar: &'a Calendar,
    /// The service, key and value of each row that exists.
    known: HashSet<(Option<Str>, Str, Option<Str>)>,
    rows: Vec<PackRow>,
}

impl Pack {
    /// A blank row for each form that the pack's own templates use and that it lacks.
    pub(super) fn missing_forms(&self, schema: &Schema, calendar: &Calendar) -> Vec<PackRow> {
        let identity = |row: &PackRow| (row.service.clone(), row.key.clone(), row.value().map(Str::from));
        let mut known: HashSet<_> = self.rows.iter().map(identity).collect();
        known.extend(self.rows.iter().map(|row| (row.service.clone(), row.key.clone(), None)));
        let mut found = FormRows { schema, calendar, known, rows: Vec::new() };
        for row in self.rows.iter().filter(|row| !row.bundled) {
            let services = schema.services.iter().enumerate().filter(|(_, service)| match &row.service {
                Some(name) => service.name == *name,
                None => self.has_service(&service.name),
            });
            for token in template_tokens(&row.text).unwrap_or_default() {
                let TemplateToken::Placeholder(placeholder) = token else { continue };
                found.add_part(row, placeholder);
                services.clone().for_each(|(service, _)| found.add_for_service(service, row, placeholder));
            }
            services.for_each(|(service, _)| found.add_agreement(service, row));
        }
        found.rows
    }
}

/// The slots by whose values a description names a candidate of `slot`.
pub(super) fn fields(service: &Service, slot: SlotId) -> Vec<SlotId> {
    service.logic.iter().flat_map(|logic| &logic.slots[slot].fields).map(|(field, _)| *field).collect()
}

impl FormRows<'_> {
    fn add(&mut self, service: Option<&Str>, key: String, value: Option<&str>) {
        let in_core =
            key.starts_with("values.") && self.known.contains(&(None, key.as_str().into(), value.map(Str::from)));
        if !in_core && self.known.insert((service.cloned(), key.as_str().into(), value.map(Str::from))) {
            let when = value.map(|value| format!("={value}").into()).into_iter().collect();
            self.rows.push(PackRow { service: service.cloned(), key: key.into(), when, ..PackRow::default() });
        }
    }

    /// Adds the form of a number, or of a part of a date or time.
    fn add_part(&mut self, row: &PackRow, Placeholder { name, form, .. }: Placeholder<'_>) {
        let section = row.key.split('.').next().unwrap_or_default();
        let is_format = matches!(section, "numbers" | "money" | "currencies" | "dates" | "times");
        let in_icu = !self.calendar.months.is_empty();
        let mut add_names = |section: &str, count: usize| {
            for number in (1..=count).filter(|_| form.is_some() || !in_icu) {
                self.add(None, format!("{section}.{}", form.unwrap_or("default")), Some(&number.to_string()));
            }
        };
        match (name, form) {
            ("month", _) if is_format => add_names("months", 12),
            ("weekday", _) if is_format => add_names("weekdays", 7),
            ("period", Some(form))
                if is_format && !self.known.contains(&(None, format!("periods.{form}").into(), None)) =>
            {
                ["05:00", "12:00", "17:00", "22:00"]
                    .iter()
                    .for_each(|start| self.add(None, format!("periods.{form}"), Some(start)));
            }
            ("period", _) | (_, Some("default")) => {}
            ("n", Some(form)) if matches!(section, "dates" | "times") => {
                self.add(None, format!("{section}.{form}"), None)
            }
            (_, Some(form)) if is_format || name == "count" => self.add(None, format!("numbers.{form}"), None),
            _ => {}
        }
    }

    /// Adds the form of a task, a label or a value.
    fn add_for_service(&mut self, id: usize, row: &PackRow, Placeholder { name, form, .. }: Placeholder<'_>) {
        let service = &self.schema.services[id];
        let Some(form) = form.filter(|form| !matches!(*form, "default" | "say" | "canonical")) else { return };
        let own = row.key.strip_prefix("slots.").and_then(|key| service.slot(key.split('.').next()?));
        let has = |key: String| self.known.contains(&(Some(service.name.clone()), key.into(), None));
        let entities = service.intents.iter().filter_map(|intent| intent.plan.key);
        match name {
            "task" => {
                let names = service.intents.iter().map(|intent| &intent.name);
                let tasks: Vec<&Str> =
                    names.filter(|name| has(format!("tasks.{name}")) || has(format!("tasks.{name}.default"))).collect();
                tasks.into_iter().for_each(|task| self.add(Some(&service.name), format!("tasks.{task}.{form}"), None));
            }
            "label" => {
                let slots = service.slots.iter().enumerate().filter(|(slot, _)| own.is_none_or(|own| own == *slot));
                let labels: Vec<String> = slots
                    .map(|(_, slot)| format!("slots.{}.label", slot.name))
                    .filter(|key| has(key.clone()))
                    .collect();
                labels.into_iter().for_each(|key| self.add(Some(&service.name), format!("{key}.{form}"), None));
            }
            "value" if let Some(slot) = own => self.add_value(SlotRef { service: id, slot }, form),
            "value" | "entity" | "options" => {
                entities.for_each(|slot| self.add_value(SlotRef { service: id, slot }, form))
            }
            _ => {
                let name = name.strip_prefix("slots.").unwrap_or(name);
                let named = (0..service.slots.len())
                    .filter(|&slot| service.slots[slot].name == name || placeholder_name(service, slot) == name);
                named
                    .filter(|_| row.service.is_some())
                    .for_each(|slot| self.add_value(SlotRef { service: id, slot }, form));
            }
        }
    }

    fn add_value(&mut self, at: SlotRef, form: &str) {
        let service = &self.schema.services[at.service];
        let (slot, fields) = (&service.slots[at.slot], fields(service, at.slot));
        if let Some(section) = section_of(slot.kind) {
            return self.add(None, format!("{}.{form}", section.key()), None);
        }
        // A description passes its form on to its fields.
        let is_text =
            |field: &SlotId| *field != at.slot && matches!(service.slots[*field].kind, Type::Text | Type::Category);
        fields.iter().copied().filter(is_text).for_each(|slot| self.add_text_form(SlotRef { slot, ..at }, form));
        if fields.is_empty() {
            self.add_text_form(at, form);
        }
    }

    /// Adds a row for all values of a slot, and one for each. Either is enough, so nothing is added if the first exists.
    fn add_text_form(&mut self, at: SlotRef, form: &str) {
        let (service, before) = (&self.schema.services[at.service], self.rows.len());
        let slot = &service.slots[at.slot];
        self.add(Some(&service.name), format!("slots.{}.forms.{form}", slot.name), None);
        let values: Vec<&Str> = possible_values(self.schema, at, &[]).take(MAX_INFLECTED + 1).collect();
        if self.rows.len() > before && values.len() <= MAX_INFLECTED {
            for value in values.into_iter().filter(|value| slot.pool.listed().contains(value)) {
                self.add(Some(&service.name), format!("values.{}.{form}", slot.name), Some(value));
            }
        }
    }

    /// If `row` gives a class to the first field of a description, adds the form for that class to the other fields.
    fn add_agreement(&mut self, id: usize, row: &PackRow) {
        let service = &self.schema.services[id];
        let noun = row.key.strip_prefix("values.").and_then(|key| service.slot(key.strip_suffix(".class")?));
        for slot in (0..service.slots.len()).filter(|_| noun.is_some() && !row.text.is_empty()) {
            let fields = fields(service, slot);
            let adjectives = fields.iter().skip(1).filter(|_| fields.first() == noun.as_ref());
            for adjective in adjectives
                .map(|&field| &service.slots[field])
                .filter(|field| matches!(field.kind, Type::Text | Type::Category))
            {
                for value in adjective.pool.listed().iter().take(MAX_INFLECTED) {
                    self.add(Some(&service.name), format!("values.{}.{}", adjective.name, row.text), Some(value));
                }
            }
        }
    }
}
