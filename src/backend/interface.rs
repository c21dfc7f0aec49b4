//! The interface between a system policy and the services.

use crate::Result;
use crate::dialogue::{CallResult, Item, Values};
use crate::random::Rng;

/// The services, as one dialogue sees them. A backend decides what a call returns and whether it fails.
///
/// A stateful service is not reached through this trait: its records and rules are its backend.
pub trait Backend {
    /// Answers a call. All randomness must come from `rng`, so that a dialogue can be reproduced.
    fn call(&mut self, request: ServiceRequest<'_>, rng: &mut Rng) -> Result<ServiceResponse>;

    /// Reports that the user has accepted `request.selected`, which is a result of that earlier request.
    /// Later results should not contradict it.
    fn select(&mut self, request: ServiceRequest<'_>) {
        _ = request;
    }
}

/// A call of an intent.
#[derive(Clone, Copy, Debug)]
pub struct ServiceRequest<'a> {
    /// The service's position in the schema.
    pub service: usize,
    /// The intent's position in the service.
    pub intent: usize,
    /// The canonical values of the parameters.
    pub parameters: &'a Values,
    /// The earlier result that the user has selected, if the request is about it.
    pub selected: Option<&'a CallResult>,
}

/// The answer to a call. The default has no result: nothing was found, or the transaction failed.
#[derive(Clone, Debug, Default)]
pub struct ServiceResponse {
    /// Up to ten results of a search, or the one result of a lookup or a transaction.
    pub results: Vec<CallResult>,
    /// How many entities a search matches, if the system may state that number.
    pub count: Option<usize>,
    /// Another value with which a failed transaction would succeed. The result then describes this counter-offer.
    pub counter_offer: Option<Item>,
}
