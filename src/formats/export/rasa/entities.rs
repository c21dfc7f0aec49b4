//! The entity and the Rasa slot of each slot of the schema.

use std::collections::BTreeSet;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use crate::Str;
use crate::formats::export::labels::plain;
use crate::schema::hints::HINTS;
use crate::schema::{Schema, Service, Slot, SlotId, Type};

/// The label that an entity has in the examples.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct EntityLabel {
    pub name: Str,
    pub role: Option<Str>,
    pub group: Option<Str>,
}

/// What a slot of the schema is called in Rasa.
pub(super) struct SlotNames {
    /// The Rasa slot. It begins with the service if users give a slot of this name in several services.
    pub slot: String,
    pub entity: EntityLabel,
    /// Whether slots with other names have this entity too.
    pub is_shared: bool,
}

pub(super) struct Entities(HashMap<Str, Vec<SlotNames>>);

/// Values of one type look the same, whichever slot they fill, so they are one entity.
fn entity_name(slot: &Slot) -> Str {
    let ends = [&HINTS.origin, &HINTS.destination, &HINTS.start, &HINTS.end];
    match slot.kind {
        Type::Date | Type::Time | Type::Money | Type::Number => slot.kind.name().into(),
        Type::Text if ends.iter().any(|end| end.fits(&slot.words)) => "place".into(),
        _ => plain(&slot.name).into(),
    }
}

/// The slots of `service` whose values users give.
pub(super) fn user_slots(service: &Service) -> impl Iterator<Item = (SlotId, &Slot)> + Clone {
    service.slots.iter().enumerate().filter(|(id, slot)| match &service.policy {
        Some(policy) => policy.stated.contains(&slot.name),
        None => service.parameters.has(*id),
    })
}

impl Entities {
    pub fn new(schema: &Schema) -> Self {
        let (mut slots_of, mut services_of) = (HashMap::<Str, BTreeSet<&Str>>::default(), HashMap::default());
        for (_, slot) in schema.services.iter().flat_map(user_slots) {
            slots_of.entry(entity_name(slot)).or_default().insert(&slot.name);
            *services_of.entry(&slot.name).or_insert(0) += 1;
        }
        let names = |service: &Service, id: SlotId, slot: &Slot| {
            let name = entity_name(slot);
            let is_shared = slots_of.get(&name).is_some_and(|slots| slots.iter().any(|other| **other != slot.name));
            let has_rival = user_slots(service).any(|(other, rival)| other != id && entity_name(rival) == name);
            // A form knows which of its slots an entity fills. Outside a form only a role can tell.
            let is_in_form = service.policy.is_some() || service.intents.iter().any(|it| it.required.contains(&id));
            let role = (has_rival || is_shared && !is_in_form).then(|| plain(&slot.name).into());
            let is_ambiguous = services_of.get(&slot.name) > Some(&1);
            let slot =
                plain(&if is_ambiguous { format!("{}_{}", service.name, slot.name) } else { slot.name.to_string() });
            SlotNames { slot, entity: EntityLabel { name, role, group: None }, is_shared }
        };
        let of_service = |service: &Service| {
            (
                service.name.clone(),
                service.slots.iter().enumerate().map(|(id, slot)| names(service, id, slot)).collect(),
            )
        };
        Self(schema.services.iter().map(of_service).collect())
    }

    pub fn of(&self, service: &Service, slot: SlotId) -> &SlotNames {
        &self.0[&service.name][slot]
    }
}
