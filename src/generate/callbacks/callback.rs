//! The type of a callback, and the conversion of the values that it gets and returns.

use std::sync::Arc;

use serde_json::Value;

use crate::dialogue::Values;
use crate::formats::export::typed_value;
use crate::schema::{Schema, Service, SlotId};
use crate::{Error, ErrorKind, Result, Str};

/// A function of the caller. If it fails, the run stops, and no dialogue is drawn again.
pub type Callback = Arc<dyn Fn(&Value) -> Result<Value> + Send + Sync>;

/// Calls `callback`, and passes its reply to `read`. `part` names the callback in a message.
pub(super) fn ask<T>(
    callback: &Callback,
    part: &str,
    request: &Value,
    read: impl FnOnce(Value) -> Result<T, String>,
) -> Result<T> {
    let reply = callback(request).map_err(|error| error.with_kind(ErrorKind::Callback))?;
    read(reply).map_err(|cause| Error::of(ErrorKind::Callback, format!("{part} gave an invalid reply: {cause}")))
}

/// `values` by the names of their slots, with the JSON types that the tools of the chat export have.
pub(super) fn named_values(service: &Service, values: &Values) -> Value {
    let field = |(slot, value): &(SlotId, Str)| {
        let name = &service.slots[*slot].name;
        (name.to_string(), typed_value(service, name, value))
    };
    Value::Object(values.0.iter().map(field).collect())
}

/// The canonical form of a value of `slot` in a reply.
pub(super) fn canonical(schema: &Schema, service: &Service, slot: SlotId, value: &Value) -> Result<Str, String> {
    let slot = &service.slots[slot];
    let text = match value {
        Value::String(text) => text.clone(),
        Value::Number(_) | Value::Bool(_) => value.to_string(),
        _ => return Err(format!("`{}` is {value}; give a text, a number or a Boolean", slot.name)),
    };
    slot.read(&text, schema.today).map_err(|cause| format!("`{}` is {value}: {cause}", slot.name))
}
