//! Runs the calls of a stateful service on the caller's backend.
//!
//! The goal, the refusals and the labels of such a dialogue all come from the schema's records and rules. So they
//! are right only if the backend returns what the schema does, and any other result stops the run.

use serde::Deserialize;
use serde_json::{Value, json};

use super::callback::{Callback, ask};
use crate::dialogue::Outline;
use crate::rules::{Json, result_difference};
use crate::schema::Schema;
use crate::{Error, ErrorKind, Result};

/// The call that comes before those of each dialogue, so that the backend can restore its data.
const START: &str = "start_dialogue";

/// Makes the calls of `outline` in their order, one service after the other.
pub(super) fn run_calls(backend: &Callback, schema: &Schema, outline: &Outline) -> Result<()> {
    for customer in &outline.goal.customers {
        let service = &schema.services[customer.service].name;
        let send = |intent: &str, parameters: Value| {
            let request = json!({"service": service, "intent": intent, "parameters": parameters, "stateful": true});
            let read = |reply: Value| Json::deserialize(reply).map_err(|error| error.to_string());
            ask(backend, &format!("the backend's `{intent}`"), &request, read)
        };
        send(START, json!({"user": customer.key}))?;
        let turns = outline.turns.iter().filter(|turn| turn.moves.iter().any(|said| said.service == customer.service));
        for call in turns.flat_map(|turn| &turn.calls) {
            let result = send(&call.name, json!(call.arguments))?;
            if let Some(difference) = result_difference(&result, &call.result, "the backend") {
                let message = format!(
                    "{}({:.200}): {difference}; the backend of `{service}` must return what the schema does, so give both the same records, restore them in `{START}`, and correct the schema or the function",
                    call.name, call.arguments
                );
                return Err(Error::of(ErrorKind::Callback, message));
            }
        }
    }
    Ok(())
}
