//! Runs logged calls of the real tools on a schema's records and rules, and finds where the results differ.

use std::collections::BTreeMap;
use std::path::Path;

use crate::backend::records::RecordBackend;
use crate::error::suggest;
use crate::formats::{ChatEvent, LoggedCall, LoggedChat, read_call_log};
use crate::rules::{Arguments, Json, result_difference};
use crate::schema::{Schema, Sources};
use crate::{Error, Place, Result, Str};

/// A call whose result in the log is not the one that the schema gives.
#[derive(Clone, Debug)]
pub struct Difference {
    /// The line of the log.
    pub place: Place,
    /// The number of the call in its chat, from 1.
    pub call: usize,
    /// The tool and its arguments.
    pub request: String,
    /// What differs.
    pub detail: String,
}

impl std::fmt::Display for Difference {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: call {}, {:.200}: {}", self.place, self.call, self.request, self.detail)
    }
}

/// What a replay found.
#[derive(Clone, Debug, Default)]
pub struct ReplaySummary {
    /// The chats that were read.
    pub chats: u64,
    /// The calls that were run.
    pub calls: u64,
    /// Those whose result differs.
    pub differences: u64,
    /// The tools that the schema lacks, with the number of their calls. These are skipped.
    pub unknown_tools: BTreeMap<Str, u64>,
}

/// Replays each chat of `log` on a fresh copy of the records, and calls `report` with each difference.
pub fn replay(
    log: &Path,
    sources: &Sources,
    mut report: impl FnMut(Difference) -> Result<()>,
) -> Result<ReplaySummary> {
    let schema = Schema::load(sources)?;
    if schema.services.iter().all(|service| service.logic.is_none()) {
        return Err(Error::new(
            "no service of the schema is stateful; give it `records`, and each intent its `returns`",
        ));
    }
    let mut summary = ReplaySummary::default();
    for chat in read_call_log(log)? {
        let LoggedChat { place, user, events, .. } = chat?;
        let mut backends: Vec<RecordBackend<'_>> =
            schema.services.iter().filter_map(|service| RecordBackend::new(service, user.clone())).collect();
        let calls = events.iter().filter_map(|event| if let ChatEvent::Call(call) = event { Some(call) } else { None });
        for (call, number) in calls.zip(1..) {
            let found = backends.iter_mut().find_map(|backend| Some((backend.service.intent(&call.name)?, backend)));
            let Some((intent, backend)) = found else {
                *summary.unknown_tools.entry(call.name.clone()).or_default() += 1;
                continue;
            };
            summary.calls += 1;
            if let Err(detail) = compare(backend, intent, call) {
                summary.differences += 1;
                report(Difference {
                    place: place.clone(),
                    call: number,
                    request: format!("{}({})", call.name, call.arguments),
                    detail,
                })?;
            }
        }
        summary.chats += 1;
    }
    match summary.calls {
        0 => Err(Place::file(log)
            .error("no call in the log names an intent of the schema; give the intents the names of the tools")),
        _ => Ok(summary),
    }
}

fn arguments(backend: &RecordBackend<'_>, intent: usize, call: &LoggedCall) -> Result<Arguments, String> {
    let (service, intent) = (backend.service, &backend.service.intents[intent]);
    if let Some(&slot) = intent.required.iter().find(|&&slot| call.arguments.get(&service.slots[slot].name).is_none()) {
        return Err(format!("the schema requires `{}`, which the call lacks", service.slots[slot].name));
    }
    let argument = |(name, value): &(Str, Json)| {
        let remedy = || suggest(name, intent.parameters().map(|slot| &service.slots[slot].name));
        let slot = service.slot(name).filter(|&slot| intent.takes(slot));
        slot.map(|slot| (slot, value.clone()))
            .ok_or_else(|| format!("the schema has no parameter `{name}`; {}", remedy()))
    };
    // A strict tool gets `null` for each optional parameter that is left out.
    call.arguments.fields().iter().filter(|(_, value)| *value != Json::Null).map(argument).collect()
}

/// Runs `call`, and says how its result differs from the logged one.
fn compare(backend: &mut RecordBackend<'_>, intent: usize, call: &LoggedCall) -> Result<(), String> {
    let arguments = arguments(backend, intent, call)?;
    let (reply, customers) = backend.call_and_find_customers(intent, arguments).map_err(|error| error.to_string())?;
    if backend.runtime.user.is_none() && backend.logic.identify.contains(&intent) {
        backend.runtime.user = customers.into_iter().next();
    }
    let Some(logged) = call.result.as_deref() else { return Ok(()) };
    let is_signed_out =
        backend.runtime.user.is_none() && backend.logic.identify.is_empty() && backend.logic.program.users.is_some();
    let hint =
        if is_signed_out { " (if the tool needs the customer, put its key under \"user\" on the line)" } else { "" };
    result_difference(&logged.into(), &reply.result, "the log").map_or(Ok(()), |difference| Err(difference + hint))
}
