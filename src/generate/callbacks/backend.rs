//! A backend whose calls the caller's function answers.

use serde_json::{Value, json};

use super::callback::{Callback, ask, canonical, named_values};
use crate::Result;
use crate::dialogue::record::MAX_RESULTS;
use crate::dialogue::{CallResult, Values};
use crate::random::Rng;
use crate::schema::{Compare, IntentKind, Schema};
use crate::sim::{Backend, ServiceRequest, ServiceResponse, TableBackend};

/// Sends each call to `callback`, or to the tables if there is none.
#[derive(Clone)]
pub(in crate::generate) struct CallbackBackend<'a> {
    pub(super) tables: TableBackend<'a>,
    pub(super) callback: Option<&'a Callback>,
    pub(super) schema: &'a Schema,
}

impl Backend for CallbackBackend<'_> {
    fn call(&mut self, request: ServiceRequest<'_>, rng: &mut Rng) -> Result<ServiceResponse> {
        let Some(callback) = self.callback else { return self.tables.call(request, rng) };
        let service = &self.schema.services[request.service];
        let intent = &service.intents[request.intent];
        let parameters = named_values(service, request.parameters);
        let call = json!({"service": service.name, "intent": intent.name, "parameters": parameters});
        ask(callback, &format!("the backend's `{}`", intent.name), &call, |reply| {
            let rows = match reply {
                Value::Null => Vec::new(),
                Value::Array(rows) => rows,
                row => vec![row],
            };
            let is_search = intent.kind == IntentKind::Search;
            let shown = rows.iter().take(if is_search { MAX_RESULTS } else { 1 });
            let results = shown.map(|row| self.result(request, row)).collect::<Result<_, _>>()?;
            Ok(ServiceResponse { results, count: is_search.then_some(rows.len()), counter_offer: None })
        })
    }

    fn select(&mut self, request: ServiceRequest<'_>) {
        if self.callback.is_none() {
            self.tables.select(request);
        }
    }
}

impl CallbackBackend<'_> {
    /// The fields of `row` that are results of the intent. A parameter that `row` does not repeat is added.
    fn result(&self, request: ServiceRequest<'_>, row: &Value) -> Result<CallResult, String> {
        let service = &self.schema.services[request.service];
        let intent = &service.intents[request.intent];
        let row = row.as_object().ok_or_else(|| format!("a result is {row}; give slots with their values"))?;
        let mut own = Values::default();
        for &slot in &intent.results {
            let declared = &service.slots[slot];
            let given = request.parameters.get(slot).filter(|_| declared.compare == Compare::Equal);
            match (row.get(declared.name.as_str()).filter(|value| !value.is_null()), given) {
                (Some(value), _) => own.set(slot, canonical(self.schema, service, slot, value)?),
                (None, Some(value)) => own.set(slot, value.clone()),
                (None, None) if intent.kind != IntentKind::Transaction && intent.plan.offers.contains(&slot) => {
                    return Err(format!("a result has no `{}`, which the system needs to tell it", declared.name));
                }
                (None, None) => {}
            }
        }
        Ok(CallResult { row: None, own })
    }
}
