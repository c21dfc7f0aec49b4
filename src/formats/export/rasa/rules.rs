//! The rules of the assistant, and the responses that they use.
//!
//! An intent starts its form. A search then gives its result. A transaction is confirmed first, and the conversation
//! restarts after it, because that is the only way to empty the slots without an action server.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::entities::Entities;
use super::intents::{self, AFFIRM, ANOTHER, DENY, INFORM, QUESTION};
use super::responses::{self, ANYTHING_ELSE, Purpose, Response, Responses};
use super::tasks::Task;
use crate::formats::export::sentences::rasa::VERSION;
use crate::io::yaml_quoting::scalar;
use crate::schema::SlotId;

const RESTART: &str = "action_restart";
/// It says `utter_default` and forgets the user's message, so the assistant still waits for the same answer.
const FALLBACK: &str = "action_default_fallback";
/// Rasa answers these intents itself, and refuses a rule for one of them.
const BUILT_IN: [&str; 3] = ["restart", "back", "session_start"];

/// Writes the rules, and collects what the domain must declare for them.
pub(super) struct Rules<'a> {
    candidates: &'a Responses,
    entities: &'a Entities,
    pub yaml: String,
    /// The intents that have examples or rules, without the keys of their responses.
    pub intents: BTreeSet<String>,
    pub responses: BTreeMap<String, Response>,
    /// The responses for which the dialogues had no turn, so that they have only names from the schema.
    pub placeholders: BTreeSet<String>,
    /// The intents that have a rule for when no other rule applies.
    handled: BTreeSet<String>,
}

fn action(name: &str) -> String {
    format!("  - action: {}\n", scalar(name))
}

/// `text` without the braces that Rasa would take for a slot.
fn literal(text: &str) -> String {
    text.replace(['{', '}'], "").trim_end_matches('.').into()
}

impl<'a> Rules<'a> {
    /// The rules for `tasks`, and for the other intents among the `labels` of the examples.
    pub fn new(
        tasks: &[Task<'_>],
        labels: &BTreeSet<String>,
        candidates: &'a Responses,
        entities: &'a Entities,
    ) -> Self {
        let intents = labels.iter().map(|label| intents::base(label).into()).collect();
        let (yaml, handled) = (format!("{VERSION}rules:\n"), BUILT_IN.map(String::from).into());
        let (responses, placeholders) = Default::default();
        let mut rules = Self { candidates, entities, yaml, intents, responses, placeholders, handled };
        tasks.iter().for_each(|task| rules.add_task(task, tasks));
        for label in labels.iter().filter(|label| tasks.iter().all(|task| task.name != **label)) {
            let steps = match label.split_once('/') {
                Some((_, slot)) => rules.say(label, &Purpose::Answer(slot.into()), None, || slot.into()),
                None if label == intents::GREET => rules.say_act(&responses::GREET),
                None if [AFFIRM, intents::THANK].contains(&label.as_str()) => rules.say_act(&ANYTHING_ELSE),
                None if [DENY, intents::GOODBYE].contains(&label.as_str()) => {
                    rules.say_act(&responses::GOODBYE) + &action(RESTART)
                }
                None => action(FALLBACK),
            };
            rules.on_intent(label, &steps);
        }
        rules.say_act(&responses::DEFAULT);
        rules
    }

    fn add_task(&mut self, task: &Task<'_>, tasks: &[Task<'_>]) {
        let start = self.start(task);
        self.on_intent(&task.name, &start);
        let Some(form) = task.form() else { return };
        for slot in &task.asked {
            let (name, slot) = (&self.entities.of(task.service, *slot).slot, &task.service.slots[*slot]);
            let described = || literal(if slot.description.is_empty() { &slot.name } else { &slot.description }) + "?";
            let purpose = Purpose::Ask(task.service.name.clone(), slot.name.clone());
            self.say(&format!("ask_{name}"), &purpose, None, described);
        }
        let (result, anything_else) = (self.result(task), self.say_act(&ANYTHING_ELSE));
        let reply = if task.is_confirmed() { self.confirmation(task) } else { result.clone() };
        let (name, form) = (&task.name, scalar(&form));
        _ = write!(
            self.yaml,
            "- rule: {}\n  condition:\n  - active_loop: {form}\n  steps:\n  - action: {form}\n  - active_loop: null\n  \
             - slot_was_set:\n    - requested_slot: null\n{reply}",
            scalar(&format!("{name} has its slots"))
        );
        let after = |rules: &mut Self, said: &str, what: &str, intent: &str, steps: &str| {
            rules.add(&format!("{intent} after the {what} of {name}"), said, intent, steps);
        };
        if task.is_confirmed() {
            after(self, &reply, "confirmation", AFFIRM, &result);
            after(self, &reply, "confirmation", INFORM, &start);
            after(self, &reply, "confirmation", DENY, &(anything_else + &action(RESTART)));
            if self.intents.contains(QUESTION) {
                after(self, &reply, "confirmation", QUESTION, &(action(&format!("utter_{QUESTION}")) + &reply));
            }
        } else if !name.contains('/') {
            after(self, &reply, "result", INFORM, &start);
            after(self, &reply, "result", ANOTHER, &result);
            after(self, &reply, "result", DENY, &anything_else);
            let is_next =
                |it: &&Task<'_>| it.service.name == task.service.name && task.next.as_ref() == Some(&it.intent.name);
            let Some(next) = tasks.iter().find(is_next) else { return };
            let response = format!("offer_{}", next.name.replace('/', "_"));
            let is_new = !self.responses.contains_key(&format!("utter_{response}"));
            let offer = self.say(&response, &Purpose::Offer(next.key()), None, || described(next) + "?");
            after(self, &reply, "result", AFFIRM, &offer);
            let accepted = self.start(next);
            for (intent, steps) in
                [(AFFIRM, &accepted), (INFORM, &accepted), (DENY, &anything_else)].iter().filter(|_| is_new)
            {
                self.add(&format!("{intent} after the offer of {}", next.name), &offer, intent, steps);
            }
        }
    }

    /// The steps that begin `task`.
    fn start(&mut self, task: &Task<'_>) -> String {
        match task.form() {
            Some(form) => format!("{}  - active_loop: {}\n", action(&form), scalar(&form)),
            None => self.result(task),
        }
    }

    fn result(&mut self, task: &Task<'_>) -> String {
        let said = self.say(&task.name, &Purpose::Result(task.key()), Some(task), || described(task));
        if task.is_transaction() { said + &action(RESTART) } else { said }
    }

    fn confirmation(&mut self, task: &Task<'_>) -> String {
        let entities = self.entities;
        let value = |slot: SlotId| {
            format!("{}: {{{}}}", literal(&task.service.slots[slot].name), entities.of(task.service, slot).slot)
        };
        let listed = || format!("{} ({})?", described(task), task.filled().map(value).collect::<Vec<_>>().join(", "));
        self.say(&format!("confirm_{}", task.name.replace('/', "_")), &Purpose::Confirm(task.key()), Some(task), listed)
    }

    fn say_act(&mut self, purpose: &Purpose) -> String {
        let Purpose::Act(name) = purpose else { unreachable!("the callers name one of the constants") };
        self.say(name, purpose, None, || if *purpose == responses::GOODBYE { "." } else { "?" }.into())
    }

    /// Declares the response `utter_NAME`, and returns the step that says it. `placeholder` gives its text if no turn
    /// serves.
    fn say(
        &mut self,
        name: &str,
        purpose: &Purpose,
        task: Option<&Task<'_>>,
        placeholder: impl FnOnce() -> String,
    ) -> String {
        let name = format!("utter_{name}");
        if !self.responses.contains_key(&name) {
            let response = self.candidates.best(purpose, task, self.entities).unwrap_or_else(|| {
                self.placeholders.insert(name.clone());
                Response { texts: vec![placeholder()], has_samples: false }
            });
            self.responses.insert(name.clone(), response);
        }
        action(intents::base(&name))
    }

    /// Adds the rule for the intent `label` in any context, unless it has one.
    fn on_intent(&mut self, label: &str, steps: &str) {
        let intent = intents::base(label);
        if self.handled.insert(intent.into()) {
            self.add(intent, "", intent, steps);
        }
    }

    /// Adds the rule that `steps` follow `intent`, if the step `before` came before it.
    fn add(&mut self, name: &str, before: &str, intent: &str, steps: &str) {
        self.intents.insert(intent.into());
        _ = write!(self.yaml, "- rule: {}\n  steps:\n{before}  - intent: {}\n{steps}", scalar(name), scalar(intent));
    }
}

/// The description of the task's intent, or else its name.
fn described(task: &Task<'_>) -> String {
    literal(if task.intent.description.is_empty() { &task.intent.name } else { &task.intent.description })
}
