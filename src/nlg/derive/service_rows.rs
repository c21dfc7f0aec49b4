//! Collects the rows for one service: the pack's own, or derived ones.

use super::rules::DeriveRules;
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
    let mut rows: Vec<PackRow> = pack
        .rows
        .iter()
        .filter(|row| row.service.as_ref() == Some(&service.name) && !row.is_blank())
        .cloned()
        .collect();
    let named = |row: &PackRow, section: &str| row.key.strip_prefix(section)?.split('.').next().map(Str::from);
    let fits = |row: &PackRow| {
        named(row, "slots.").is_none_or(|slot| service.slot(&slot).is_some())
            && named(row, "tasks.").is_none_or(|intent| service.intent(&intent).is_some())
    };
    // A user's service may have the name of a bundled service but different slots. The bundled rows do not apply to it.
    if !rows.iter().filter(|row| row.bundled).all(fits) {
        rows.retain(|row| !row.bundled);
    }
    let has =
        |section: &str, name: &Str| rows.iter().any(|row| row.bundled && named(row, section).as_ref() == Some(name));
    let complete = service.slots.iter().all(|slot| has("slots.", &slot.name))
        && service.intents.iter().all(|intent| has("tasks.", &intent.name));
    if is_native(service, &pack.language) {
        let mut written = schema_rows(pack, service)?;
        written.retain(|new| !rows.iter().any(|old| !old.is_learned() && old.key == new.key));
        rows.extend(written);
    }
    if !complete && is_native(service, &pack.language) {
        let rules = match rules {
            Some(rules) => rules,
            None => rules.insert(DeriveRules::new(&pack.derive)?),
        };
        let mut derived = rules.derive(service);
        let group = |row: &PackRow| {
            named(row, "tasks.").or_else(|| row.when.first().filter(|_| !row.key.starts_with("slots.")).cloned())
        };
        derived.retain(|new| {
            !rows.iter().filter(|old| !old.is_learned()).any(|old| {
                old.key == new.key && (old.key.starts_with("slots.") || !old.is_only() || group(old) == group(new))
                    || old.key.starts_with("tasks.") && group(old) == group(new)
            })
        });
        rows.extend(derived);
    }
    Ok(rows)
}

impl Pack {
    /// The rows of all services of `schema`, including derived ones.
    pub(crate) fn rows_of_services(&self, schema: &Schema) -> Result<Vec<PackRow>> {
        let (mut rows, mut rules) = (Vec::new(), None);
        for service in &schema.services {
            rows.extend(service_rows(self, service, &mut rules)?);
        }
        Ok(rows)
    }

    /// The rows of `service`, followed by the `values` rows of the core.
    pub(crate) fn value_rows(&self, service: &Service) -> Result<Vec<PackRow>> {
        let mut rows = service_rows(self, service, &mut None)?;
        let core = self.rows.iter().filter(|row| row.service.is_none() && row.key.starts_with("values."));
        rows.extend(core.filter(|row| !row.is_blank()).cloned());
        Ok(rows)
    }
}
