//! Reads the schema of generated dialogues, whether or not its tables and values are available.

use super::Schema;
use super::load::Sources;
use crate::Result;

impl Schema {
    /// Reads `sources` as `generate` does, with the types, kinds and values that the data adds. `stored` is the
    /// schema file that was written with the dialogues. If `language` is given, all the dialogues are in it.
    pub(crate) fn as_generated(sources: &Sources, stored: Option<&Self>, language: Option<&str>) -> Result<Self> {
        let declared = Self::declared(&sources.schemas)?;
        let load = |services: Vec<String>| Self::load(&Sources { services, ..sources.clone() });
        let mut schema = load(sources.services.clone()).or_else(|error| {
            let names = declared.services.iter().map(|service| service.name.to_string());
            let loadable: Vec<String> = names.filter(|name| load(vec![name.clone()]).is_ok()).collect();
            match (loadable.is_empty(), &sources.db) {
                (false, _) => load(loadable),
                (true, Some(_)) => Err(error),
                (true, None) => Ok(Self { services: Vec::new(), ..declared.clone() }),
            }
        })?;
        schema.merge_stored(&declared, stored, language);
        Ok(schema)
    }

    /// Adds the `declared` services that could not be loaded, in their `stored` form if there is one. If the
    /// dialogues may be in another `language` than a service, also adds that service's stored categorical values.
    pub(crate) fn merge_stored(&mut self, declared: &Self, stored: Option<&Self>, language: Option<&str>) {
        for service in &declared.services {
            let stored = stored.filter(|stored| stored.has_service_like(service));
            let stored = stored.and_then(|stored| stored.services.get(stored.service(&service.name)?));
            // The shapes of the parameters are found during generation, so they come from the stored schema.
            let policy = self.service(&service.name).and_then(|id| self.services[id].policy.as_mut());
            if let Some((policy, stored)) = policy.zip(stored.and_then(|stored| stored.policy.as_ref())) {
                policy.shapes.clone_from(&stored.shapes);
            }
            match (self.service(&service.name), stored) {
                (None, _) => self.services.push(stored.unwrap_or(service).clone()),
                (Some(id), Some(stored)) if language.is_none_or(|language| !service.is_in(language)) => {
                    for (slot, stored) in self.services[id].slots.iter_mut().zip(&stored.slots) {
                        let added = stored.allowed.iter().filter(|value| !slot.allowed.contains(value));
                        slot.allowed.extend(added.cloned().collect::<Vec<_>>());
                    }
                }
                _ => {}
            }
        }
    }
}
