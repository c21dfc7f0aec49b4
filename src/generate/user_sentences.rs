//! What differs when `pack grow` asks for many ways to say one sentence of the user: the prompt, and the check that no
//! value was made up.

use serde_json::{Value, json};

use crate::io::tidy;
use crate::nlg::{RowRequest, without_placeholders};
use crate::nlu::MentionFinder;
use crate::schema::{Schema, Type};
use crate::text::{self, Folded};

/// The variables of `pack-user.txt` for `count` sentences like `request`.
pub(super) fn context(request: &RowRequest, schema: &Schema, count: usize) -> Value {
    let service = request.service(schema).map(|service| &schema.services[service]);
    let slot = service.zip(request.slot).map(|(service, slot)| &service.slots[slot]);
    let value = slot.map(|slot| {
        let description = if slot.description.is_empty() { &slot.name } else { &slot.description };
        json!({"description": tidy(description), "example": slot.pool.listed().first().map(|value| tidy(value))})
    });
    json!({
        "service": service.map(|service| tidy(if service.description.is_empty() { &service.name } else { &service.description })),
        "meaning": tidy(&request.meaning), "text": request.model, "placeholders": request.placeholders(),
        "value": value, "count": count,
    })
}

/// Whether `new` has a value that its example lacks, and that would have no label. `is_known` tells whether the pack's
/// sentences have a word.
pub(super) fn adds_value(
    request: &RowRequest,
    new: &str,
    (schema, mentions): (&Schema, &MentionFinder<'_>),
    is_known: impl Fn(&str) -> bool,
) -> bool {
    let (old, new) = (Folded::new(&request.model), without_placeholders(new));
    let services: Vec<usize> = request.service(schema).into_iter().collect();
    mentions.find(&new, &services, &[]).into_iter().any(|mention| {
        let said = &new[mention.range];
        // "That one" has no number, and a common word may also be the title of a song.
        let may_be_common = mention
            .readings
            .iter()
            .all(|(at, _)| !matches!(schema.services[at.service].slots[at.slot].kind, Type::Date | Type::Category));
        old.find(said).next().is_none() && !(may_be_common && is_known(&text::match_key(said)))
    })
}
