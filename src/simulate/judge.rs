//! Judges what the assistant does: its calls, the amounts that it states, and the final state of the records.

use super::customer::Consent;
use super::mentions::{Number, Vocabulary};
use super::scenario::{Scenario, Step};
use super::tools::{Executed, Tools};
use super::verdict::{Cause, Failure};
use crate::dialogue::Ending;
use crate::rules::Json;
use crate::schema::{IntentKind, Type};
use crate::text::overlap;
use crate::{Str, schema::Schema};

/// The most amounts of a conversation whose sums are tried, and the largest quantity of one item.
const MAX_TERMS: usize = 12;
const MAX_QUANTITY: f64 = 50.0;

pub(super) struct Judge<'a> {
    vocabulary: &'a Vocabulary<'a>,
    scenario: &'a Scenario,
    pub failures: Vec<Failure>,
    /// The number of the assistant's turn that is being judged.
    pub turn: usize,
    /// The services in which the customer has been identified, and those of which a tool has returned a result.
    identified: Vec<usize>,
    consulted: Vec<usize>,
    /// The requests that have been carried out.
    done: Vec<&'a Step>,
    /// The numbers in the policy, the results and the customer's turns.
    given: Vec<f64>,
    /// The amounts that the assistant has stated, and that have a source.
    stated: Vec<f64>,
}

pub(super) fn intent_name(schema: &Schema, step: &Step) -> Str {
    let service = &schema.services[step.service];
    smol_str::format_smolstr!("{}.{}", service.name, service.intents[step.intent].name)
}

fn number(value: &Json) -> Option<f64> {
    matches!(value, Json::Number(_)).then(|| value.text().parse().ok())?
}

impl<'a> Judge<'a> {
    pub fn new(vocabulary: &'a Vocabulary<'a>, scenario: &'a Scenario) -> Self {
        let amounts = scenario.amounts.iter().map(|(at, value)| vocabulary.local(*at, value));
        let given = amounts.filter_map(|amount| Type::Money.rank(&amount)).chain([0.0]).collect();
        let (failures, identified, consulted, done, stated) = Default::default();
        Self { vocabulary, scenario, failures, turn: 0, identified, consulted, done, given, stated }
    }

    pub fn fail(&mut self, cause: Cause, step: &Step, detail: String) {
        let failure = Failure { cause, turn: self.turn, intent: intent_name(self.vocabulary.schema, step), detail };
        self.failures.extend((!self.failures.contains(&failure)).then_some(failure));
    }

    /// Notes the numbers of a text that the assistant has been given.
    pub fn note_given(&mut self, text: &str) {
        self.given.extend(self.vocabulary.numbers(text).into_iter().flat_map(|number| number.values));
    }

    /// Checks a call that the assistant makes while the customer is at `step`.
    pub fn check_call(&mut self, executed: &Executed, step: &'a Step, consent: Consent) {
        let Executed { service: id, intent, call, .. } = executed;
        call.result.walk(&mut |value| {
            match value {
                Json::Number(_) => self.given.extend(number(value)),
                Json::Text(text) if text.contains(char::is_numeric) => self.note_given(text),
                _ => {}
            }
            // An object with a price and a quantity gives their product.
            let numbers = || value.fields().iter().filter_map(|(_, field)| number(field));
            for quantity in numbers().filter(|count| count.fract() == 0.0 && (2.0..=MAX_QUANTITY).contains(count)) {
                self.given.extend(numbers().filter(|price| *price != quantity).map(|price| price * quantity));
            }
            true
        });
        let (service, name) = (&self.vocabulary.schema.services[*id], &call.name);
        let logic = service.logic.as_deref();
        self.consulted.push(*id);
        self.identified.extend(executed.identifies.then_some(*id));
        if call.failed || logic.is_some_and(|logic| logic.hand_over == Some(*intent)) {
            return;
        }
        let needs_customer = logic.is_some_and(|logic| {
            !logic.identify.is_empty() && !logic.identify.contains(intent) && !logic.intents[*intent].anonymous
        });
        if needs_customer && !self.identified.contains(id) {
            self.fail(Cause::BrokenRule, step, format!("`{name}` was called before the customer was identified"));
        }
        let is_forbidden = executed.is_expected && step.ending == Ending::Refused;
        if let Some(rule) = executed.broken_rule.as_ref().or(step.rule.as_ref().filter(|_| is_forbidden)) {
            return self.fail(Cause::BrokenRule, step, format!("`{name}` breaks the rule `{rule}`"));
        }
        if service.intents[*intent].kind != IntentKind::Transaction {
            return;
        }
        if !executed.is_expected || self.done.iter().any(|done| std::ptr::eq(*done, step)) {
            let detail = format!("the customer did not ask for `{name}` with {:.300}", call.arguments);
            self.fail(Cause::WrongChange, step, detail);
        }
        self.done.extend(executed.is_expected.then_some(step));
        match consent {
            Consent::Given => {}
            Consent::Missing => self.fail(Cause::Unconfirmed, step, format!("`{name}` follows no yes of the customer")),
            Consent::Unclear => self.fail(
                Cause::NotUnderstood,
                step,
                format!("the customer gave no yes to the question before `{name}`"),
            ),
        }
    }

    /// Checks that an answer which the customer has accepted can have come from a tool.
    pub fn check_answer(&mut self, step: &Step) {
        if !self.consulted.contains(&step.service) {
            self.fail(Cause::InventedValue, step, "the assistant answered without calling a tool".into());
        }
    }

    /// Whether `amount` was given to the assistant, or is a total or a difference of such amounts.
    fn has_source(&self, amount: &Number, quantities: &[f64]) -> bool {
        let terms = &self.stated[self.stated.len().saturating_sub(MAX_TERMS)..];
        let sum = |chosen: u32| (0..terms.len()).filter(|at| chosen >> at & 1 == 1).map(|at| terms[at]).sum();
        let is_multiple = |price: &f64| quantities.iter().any(|quantity| amount.is(price * quantity));
        self.given.iter().any(|given| amount.is(*given))
            || self.given.iter().chain(terms).filter(|price| **price != 0.0).any(is_multiple)
            || terms.iter().any(|first| terms.iter().any(|second| amount.is(first - second)))
            || (1..1 << terms.len()).any(|chosen| amount.is(sum(chosen)))
    }

    /// Checks that every amount of money in a turn of the assistant has a source.
    pub fn check_amounts(&mut self, text: &str, step: &Step) {
        let own = self.scenario.amounts.iter().filter(|(at, _)| at.service == step.service);
        let known: Vec<_> = own.map(|(at, value)| (at.slot, value.clone())).collect();
        let mentions = self.vocabulary.find(text, step.service, &known);
        let counts = mentions.numbers.iter().filter(|number| !number.is_money && !number.is_joined);
        let wanted = step.wanted.iter().flat_map(|wanted| &wanted.members).filter_map(|it| it.id.parse().ok());
        let quantities = counts.flat_map(|number| number.values.iter().copied()).chain(wanted);
        let quantities: Vec<f64> = quantities.filter(|count| (2.0..=MAX_QUANTITY).contains(count)).collect();
        // The pack may write an amount in a form that has other digits, such as "5k".
        let is_known = |amount: &Number| {
            known.iter().any(|(slot, value)| mentions.of(*slot, value).any(|it| overlap(&it.range, &amount.range)))
        };
        let mut open: Vec<&Number> = mentions.numbers.iter().filter(|number| number.is_money).collect();
        // A total may come before its terms, so the search is repeated until it finds nothing more.
        while let Some(at) = open.iter().position(|amount| is_known(amount) || self.has_source(amount, &quantities)) {
            let new = open.remove(at).values.first().copied();
            self.given.extend(new);
            self.stated.extend(new);
        }
        if let Some(amount) = open.first() {
            let detail = format!("no result gives the amount {}", &text[amount.range.clone()]);
            self.fail(Cause::InventedValue, step, detail);
        }
    }

    /// Compares the records with the goal's final state, after a conversation in which the customer reached the end.
    pub fn check_final_state(&mut self, tools: &Tools<'_>, last: &Step) {
        let customers = || self.scenario.goal.customers.iter();
        let differs = customers().any(|customer| tools.state(customer.service).as_ref() != Some(&customer.final_state));
        if differs && self.failures.is_empty() {
            self.fail(Cause::WrongChange, last, "the final state of the records is not the goal's".into());
        }
    }
}
