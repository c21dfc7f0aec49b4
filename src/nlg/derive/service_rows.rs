//! Collects the rows for one service: the pack's own, or derived ones.

use super::rules::{DeriveRules, Derived};
use super::schema_rows::schema_rows;
use crate::nlg::default_language;
use crate::nlg::pack::{Pack, PackRow};
use crate::schema::{Schema, Service};
use crate::{Result, Str};

/// Whether the names and values of `service` are in `language` already.
pub(crate) fn is_native(service: &Service, language: &str) -> bool {
    let base = |tag: &str| tag.split(['-', '_']).next().unwrap_or_default().to_lowercase();
    base(service.language.as_deref().unwrap_or(default_language())) == base(language)
}

/// The rows of `pack` for `service`, with derived rows for the keys that the pack lacks. `rules` caches the parsed
/// rules.
pub(crate) fn service_rows(pack: &Pack, service: &Service, rules: &mut Option<DeriveRules>) -> Result<Vec<PackRow>> {
    collect(pack, service, rules).map(|collected| collected.rows)
}

fn collect(pack: &Pack, service: &Service, rules: &mut Option<DeriveRules>) -> Result<Derived> {
    let mut rows: Vec<PackRow> = pack
        .rows
        .iter()
        .filter(|row| row.service.as_ref() == Some(&service.name) && !row.is_blank())
        .cloned()
        .collect();
    let is_bundled_service = pack.bundled_rows_fit(service);
    if !is_bundled_service {
        rows.retain(|row| !row.bundled);
    }
    let has = |section: &str, name: &Str| {
        rows.iter().any(|row| (row.bundled || row.replaces_bundled) && named(row, section).as_ref() == Some(name))
    };
    let complete = is_bundled_service
        && service.slots.iter().all(|slot| has("slots.", &slot.name))
        && service.intents.iter().all(|intent| has("tasks.", &intent.name));
    if !is_native(service, &pack.language) {
        return Ok(Derived { rows, guesses: Vec::new() });
    }
    let given = schema_rows(pack, service)?;
    let is_missing = |new: &&PackRow| !rows.iter().any(|old| !old.is_learned() && old.key == new.key);
    let (in_pack, missing): (usize, Vec<PackRow>) = (rows.len(), given.iter().filter(is_missing).cloned().collect());
    rows.extend(missing);
    if complete {
        return Ok(Derived { rows, guesses: Vec::new() });
    }
    let rules = match rules {
        Some(rules) => rules,
        None => rules.insert(DeriveRules::new(&pack.derive)?),
    };
    let mut derived = rules.derive(service, &given);
    let group = |row: &PackRow| {
        intent_of(row, service).or_else(|| row.when.first().filter(|_| !row.key.starts_with("slots.")).cloned())
    };
    let written: Vec<(usize, &PackRow)> = rows.iter().enumerate().filter(|(_, row)| !row.is_learned()).collect();
    derived.rows.retain(|new| {
        !written.iter().any(|&(at, old)| {
            // The rules build on a task from the schema, but not on one from a pack or one that names slots.
            let is_fixed_task = || old.key.starts_with("tasks.") && (at < in_pack || names_slots(old));
            // A schema may state a yes/no slot for one answer only. The rules then supply the other.
            let is_other_answer = || at >= in_pack && is_yes(old) && new.value().is_some() && !is_yes(new);
            old.key == new.key
                && (old.key.starts_with("slots.") || !old.is_only() || group(old) == group(new))
                && !is_other_answer()
                || is_fixed_task() && group(old) == group(new)
        })
    });
    let is_below = |row: &PackRow, key: &str| {
        row.key.strip_prefix(key).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    derived.guesses.retain(|guess| !written.iter().any(|(_, row)| is_below(row, &guess.key)));
    rows.append(&mut derived.rows);
    Ok(Derived { rows, ..derived })
}

/// The name of the slot or task that `row` is about, if its key starts with `section`.
fn named(row: &PackRow, section: &str) -> Option<Str> {
    row.key.strip_prefix(section)?.split('.').next().map(Str::from)
}

/// The intent whose task `row` is.
fn intent_of(row: &PackRow, service: &Service) -> Option<Str> {
    Some(service.split_task_key(row.key.strip_prefix("tasks.")?).0.into())
}

fn is_yes(row: &PackRow) -> bool {
    row.value() == Some("yes")
}

/// Whether a task has a placeholder other than its details.
fn names_slots(task: &PackRow) -> bool {
    task.text.split("{{").skip(1).any(|rest| !rest.trim_start().starts_with("details"))
}

impl Pack {
    /// Whether the bundled rows with the name of `service` apply to it. A user's service may have the name of a bundled
    /// service but different slots.
    pub(crate) fn bundled_rows_fit(&self, service: &Service) -> bool {
        self.rows.iter().filter(|row| row.bundled && row.service.as_ref() == Some(&service.name)).all(|row| {
            named(row, "slots.").is_none_or(|slot| service.slot(&slot).is_some())
                && named(row, "tasks.").is_none_or(|intent| service.intent(&intent).is_some())
        })
    }

    /// The rows of all services of `schema`, including derived ones.
    pub(crate) fn rows_of_services(&self, schema: &Schema) -> Result<Vec<PackRow>> {
        let (mut rows, mut rules) = (Vec::new(), None);
        for service in &schema.services {
            rows.extend(service_rows(self, service, &mut rules)?);
        }
        Ok(rows)
    }

    /// A note for each slot and intent of `schema` whose derived templates may read badly, with a line to add to it.
    pub(crate) fn guess_notes(&self, schema: &Schema) -> Result<Vec<String>> {
        let (mut notes, mut rules) = (Vec::new(), None);
        for service in &schema.services {
            for guess in collect(self, service, &mut rules)?.guesses {
                let (section, name) = guess.key.split_once('.').unwrap_or_default();
                let part = if section == "slots" { "slot" } else { "intent" };
                notes.push(format!(
                    "the wording of the {part} `{}.{name}` is a guess; give it a line like this, in your own words: say: {:?}",
                    service.name, guess.say
                ));
            }
        }
        Ok(notes)
    }

    /// The rows of `service`, followed by the `values` rows of the core.
    pub(crate) fn value_rows(&self, service: &Service) -> Result<Vec<PackRow>> {
        let mut rows = service_rows(self, service, &mut None)?;
        let core = self.rows.iter().filter(|row| row.service.is_none() && row.key.starts_with("values."));
        rows.extend(core.filter(|row| !row.is_blank()).cloned());
        Ok(rows)
    }
}

impl Service {
    /// Splits what follows `tasks.` in a key into the intent and the form. The name of an intent may have dots, as the
    /// names of tools often do.
    pub(crate) fn split_task_key<'k>(&self, path: &'k str) -> (&'k str, Option<&'k str>) {
        let with_form = path.rsplit_once('.').filter(|_| self.intent(path).is_none());
        with_form.map_or((path, None), |(intent, form)| (intent, Some(form)))
    }
}
