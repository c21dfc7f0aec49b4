//! Values and entities that a pack supplies for services that have none of their own.

use super::IntentKind;
use super::hints::{HINTS, words};
use super::spec::{Names, ServiceSpec};
use super::value::Type;
use crate::io::Source;
use crate::{Pairs, Place, Result, Str};

/// The information on a run's services that does not come from the files that the user named.
#[derive(Clone, Debug, Default)]
pub(crate) struct PackData {
    /// The schema, if the user named none.
    pub schema: Option<Source>,
    /// Whether slots may lack values. Intents that need such a slot are left out of dialogues.
    pub partial: bool,
    /// Each row has a service, a key below `data`, its text, and its place in the pack.
    pub rows: Vec<(Str, Str, String, Place)>,
}

impl PackData {
    fn of<'a>(&'a self, service: &'a str) -> impl Iterator<Item = (Vec<&'a str>, &'a String, &'a Place)> {
        self.rows
            .iter()
            .filter(move |(of, ..)| of == service)
            .map(|(_, key, text, place)| (key.split('.').collect(), text, place))
    }

    /// Fills in what `spec` does not state.
    pub(super) fn apply(&self, service: &str, spec: &mut ServiceSpec) -> Result<()> {
        let supplied: Vec<bool> = spec
            .slots
            .0
            .iter()
            .map(|(_, slot)| slot.values.is_some() || slot.range.is_some() || slot.pattern.is_some())
            .collect();
        for (key, text, place) in self.of(service) {
            let unknown = || {
                place.error(format!(
                    "`data.{}` with `{text}` means nothing for `{service}`; see docs/reference/packs.md",
                    key.join(".")
                ))
            };
            let word = serde_json::Value::from(text.as_str());
            match key[..] {
                ["slots", name, field] => {
                    let at = spec.slots.0.iter().position(|(known, _)| known == name).ok_or_else(unknown)?;
                    let slot = &mut spec.slots.0[at].1;
                    match field {
                        _ if supplied[at] => {}
                        "type" => {
                            slot.kind = slot.kind.or(Some(serde_json::from_value::<Type>(word).map_err(|_| unknown())?))
                        }
                        "values" => slot.values.get_or_insert_default().push(text.clone()),
                        _ => return Err(unknown()),
                    }
                }
                ["intents", name, field] => {
                    let (_, intent) = spec.intents.0.iter_mut().find(|(known, _)| known == name).ok_or_else(unknown)?;
                    match field {
                        "kind" => {
                            intent.kind =
                                intent.kind.or(Some(serde_json::from_value::<IntentKind>(word).map_err(|_| unknown())?))
                        }
                        "offer" => {
                            _ = intent
                                .offer
                                .get_or_insert_with(|| Names(text.split(',').map(crate::io::tidy).collect()))
                        }
                        _ => return Err(unknown()),
                    }
                }
                ["entities" | "pairs", _, _] => {}
                _ => return Err(unknown()),
            }
        }
        spec.learned_pairs = self.pairs(service).collect();
        Ok(())
    }

    /// The numbered rows under `section`, each with its slots and values.
    fn numbered(&self, service: &str, section: &str) -> Vec<Pairs> {
        let cells: Vec<_> = self.of(service).filter(|(key, ..)| key.len() == 3 && key[0] == section).collect();
        let rows = cells.chunk_by(|a, b| a.0[1] == b.0[1]);
        rows.map(|row| row.iter().map(|(key, text, _)| (key[2].into(), text.as_str().into())).collect()).collect()
    }

    fn pairs(&self, service: &str) -> impl Iterator<Item = [(Str, Str); 2]> + use<> {
        self.numbered(service, "pairs").into_iter().filter_map(|pair| pair.0.try_into().ok())
    }

    /// The entities of `service`, as a table. An entity with a subcategory gets the category that it belongs to.
    pub(super) fn table(&self, service: &str) -> Option<Source> {
        let (_, _, place) = self.of(service).find(|(key, ..)| key.len() == 3 && key[0] == "entities")?;
        let mut rows = self.numbered(service, "entities");
        for [own, parent] in self.pairs(service).filter(|[_, (parent, _)]| !HINTS.city.fits(&words(parent))) {
            for row in rows.iter_mut().filter(|row| row.0.contains(&own)) {
                row.0.retain(|(slot, _)| *slot != parent.0);
                row.0.push(parent.clone());
            }
        }
        Some(Source::made(place.on(0), "json", serde_json::to_string(&rows).expect("text is plain data")))
    }
}
