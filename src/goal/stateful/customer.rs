//! Draws the one customer that a goal has in each stateful service.

use super::select::{Demand, Selector};
use super::task::TaskDraft;
use super::wish::mistyped;
use crate::Result;
use crate::backend::records::RecordBackend;
use crate::dialogue::{Customer, Task, Wish};
use crate::goal::rates::Rates;
use crate::random::{Draw, Rng};
use crate::rules::Json;
use crate::schema::{Schema, SlotId};

/// How many customers are tried for a task, and for an exact task from a goal file.
const TRIES: usize = 24;
const EXACT_TRIES: usize = 2000;
/// How often a later task is tried, for the customer whom the first one chose.
const LATER_TRIES: usize = 4;

/// A customer, and the records as the tasks so far have left them.
struct Account<'a> {
    customer: Customer,
    backend: RecordBackend<'a>,
    /// What earlier transactions were about. A later task is about something else.
    handled: Vec<(SlotId, Json)>,
}

/// The customers of a goal that is being drawn.
pub(in crate::goal) struct Customers<'a> {
    schema: &'a Schema,
    rates: &'a Rates,
    accounts: Vec<Account<'a>>,
    /// The last rule that blocked a draw, as the indices of the intent and of the rule.
    pub obstacle: Option<(usize, usize)>,
}

impl<'a> Customers<'a> {
    pub fn new(schema: &'a Schema, rates: &'a Rates) -> Self {
        Self { schema, rates, accounts: Vec::new(), obstacle: None }
    }

    /// Draws values from the records for `skeleton`, a task that has only its intent and any fixed values. Returns
    /// `None` if none of the customers that were tried has records that fit.
    pub fn draw(&mut self, skeleton: &Task, rng: &mut Rng) -> Result<Option<Task>> {
        let service = &self.schema.services[skeleton.service];
        let Some(logic) = service.logic.as_deref() else { return Ok(None) };
        let known = self.accounts.iter().position(|account| account.customer.service == skeleton.service);
        let tries = if skeleton.exact {
            EXACT_TRIES
        } else if known.is_some() {
            LATER_TRIES
        } else {
            TRIES
        };
        let mut rules_to_break = TaskDraft::rules_to_break(logic, skeleton, self.rates, rng);
        for attempt in 0..tries {
            // After half of the tries, accept a request that breaks no rule. If a goal file fixes the values and no
            // such request was found, try to break a rule instead.
            if attempt == tries / 2 {
                rules_to_break = if skeleton.exact && rules_to_break.is_empty() {
                    TaskDraft::breakable(logic, skeleton)
                } else {
                    Vec::new()
                };
            }
            let users = logic.program.users.map_or(&[][..], |users| logic.program.collections[users].records.fields());
            let fresh = || RecordBackend::new(service, rng.pick(users).map(|(key, _)| key.clone()));
            let Some(mut backend) = known.map(|at| self.accounts[at].backend.clone()).or_else(fresh) else { break };
            let mut handled = known.map_or_else(Vec::new, |at| self.accounts[at].handled.clone());
            let before = backend.clone();
            let rule_to_break = rng.pick(&rules_to_break).copied();
            let selector = Selector { backend: &mut backend, rng, wishes: self.rates.wishes, obstacle: self.obstacle };
            let mut draft = TaskDraft::new(selector, skeleton, self.rates, &mut handled);
            let drawn = draft.fill(rule_to_break)?;
            self.obstacle = draft.selector.obstacle;
            // At first, only a customer for whom the planned second value works is accepted.
            let Some(mut task) = drawn.filter(|_| !draft.lacks_second_value || attempt >= tries / 3) else { continue };
            task.final_state = backend.runtime.final_state();
            match known {
                Some(at) => (self.accounts[at].backend, self.accounts[at].handled) = (backend, handled),
                None => {
                    let Some(identity) = self.identity(before, rng)? else { continue };
                    let key = backend.runtime.user.clone();
                    let customer = Customer { service: skeleton.service, key, identity, final_state: Json::Null };
                    self.accounts.push(Account { customer, backend, handled });
                }
            }
            return Ok(Some(task));
        }
        Ok(None)
    }

    /// The values that identify the customer. It tries each identifying intent in order. The customer may have
    /// forgotten the values of any intent but the last.
    fn identity(&self, mut backend: RecordBackend<'a>, rng: &mut Rng) -> Result<Option<Vec<Wish>>> {
        let (logic, mut wishes) = (backend.logic, Vec::new());
        for (at, &intent) in logic.identify.iter().enumerate() {
            let mut selector = Selector { backend: &mut backend, rng, wishes: 0.0, obstacle: None };
            let Some(mut selections) = selector.select(Demand { intent, ..Demand::default() })? else { continue };
            let finds = |backend: &mut RecordBackend<'a>, selections: &[_]| -> Result<Option<bool>> {
                backend.bind(intent, selections);
                let arguments = backend.arguments(intent)?;
                let (reply, found) = backend.call_and_find_customers(intent, arguments)?;
                Ok(reply
                    .broken
                    .is_none()
                    .then(|| backend.runtime.user.as_ref().is_some_and(|user| found.contains(user))))
            };
            let forgotten = at + 1 < logic.identify.len() && rng.chance(self.rates.forgets);
            if forgotten || finds(&mut backend, &selections)? != Some(true) {
                continue;
            }
            selections.retain(|selection| !selection.defaulted);
            wishes.extend(selections.iter().map(|selection| Wish {
                item: backend.state(selection),
                first: None,
                forgotten: false,
            }));
            let at = rng.below(selections.len());
            if rng.chance(self.rates.mistypes)
                && let Some(wrong) = selections.get(at).and_then(|right| mistyped(&backend, right, rng))
            {
                selections[at] = wrong;
                wishes[at].first = finds(&mut backend, &selections)?.is_none().then(|| backend.state(&selections[at]));
            }
            return Ok(Some(wishes));
        }
        Ok(logic.identify.is_empty().then_some(wishes))
    }

    /// The customers, each with the records that the goal changes.
    pub fn finish(self) -> Vec<Customer> {
        let finish =
            |account: Account<'_>| Customer { final_state: account.backend.runtime.final_state(), ..account.customer };
        self.accounts.into_iter().map(finish).collect()
    }
}
