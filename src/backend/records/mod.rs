//! The backend of a stateful service: it finds the candidates of slots, checks rules and runs calls.

mod describe;
mod remedy;

use smallvec::SmallVec;

use crate::dialogue::Item;
use crate::rules::{Arguments, Expr, Json, Object, Owner, Read, Reply, Runtime};
use crate::schema::{Logic, MAX_MEMBERS, Service, SlotId, SlotSet, ValueSource};
use crate::{Result, Str};

pub(crate) use crate::schema::Facts;
pub(crate) use describe::{facts_of, narrow};
pub(crate) use remedy::Remedy;

/// A value that a slot can take.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    /// What a call is given for it.
    pub value: Json,
    /// The record or object that it stands for.
    pub source: Json,
}

impl Candidate {
    pub fn plain(value: Json) -> Self {
        Self { source: value.clone(), value }
    }
}

/// The value that has been settled for a slot. Only a list has more than one member.
#[derive(Clone, Debug)]
pub(crate) struct Selection {
    pub slot: SlotId,
    pub members: SmallVec<[Candidate; 1]>,
    /// Whether the slot is optional and the customer has left it out.
    pub defaulted: bool,
}

impl Selection {
    pub fn new(slot: SlotId, members: impl IntoIterator<Item = Candidate>) -> Self {
        Self { slot, members: members.into_iter().collect(), defaulted: false }
    }
}

pub(crate) fn selected_slots(selections: &[Selection]) -> SlotSet {
    selections.iter().map(|selection| selection.slot).collect()
}

/// One dialogue's connection to a stateful service.
#[derive(Clone)]
pub(crate) struct RecordBackend<'a> {
    pub service: &'a Service,
    pub logic: &'a Logic,
    pub runtime: Runtime<'a>,
}

impl<'a> RecordBackend<'a> {
    /// The backend for the customer with the key `user`, if the service has its records.
    pub fn new(service: &'a Service, user: Option<Str>) -> Option<Self> {
        let logic = service.logic.as_deref()?;
        Some(Self { service, logic, runtime: Runtime::new(&logic.program, user) })
    }

    /// The selection for an optional slot that the customer leaves out.
    pub fn default(&self, intent: usize, slot: SlotId) -> Selection {
        let value = self.service.intents[intent].default(slot).map(|value| self.service.slots[slot].to_json(value));
        Selection { defaulted: true, ..Selection::new(slot, value.map(Candidate::plain)) }
    }

    pub fn value(&self, selection: &Selection) -> Json {
        let mut values = selection.members.iter().map(|member| member.value.clone());
        if self.service.slots[selection.slot].is_list() && !selection.defaulted {
            values.collect()
        } else {
            values.next().unwrap_or_default()
        }
    }

    /// Makes `selections` the values of the slots for the expressions that follow.
    pub fn bind(&mut self, intent: usize, selections: &[Selection]) {
        let values = selections.iter().map(|selection| (selection.slot, self.value(selection))).collect();
        self.runtime.bind(intent, values);
    }

    /// The members of the list that `slot` has one value for, or one `null` for any other slot.
    pub fn parents(&self, slot: SlotId, selections: &[Selection]) -> SmallVec<[Json; 2]> {
        match selections.iter().find(|selection| Some(selection.slot) == self.service.slots[slot].per) {
            Some(list) => list.members.iter().map(|member| member.source.clone()).collect(),
            None => smallvec::smallvec![Json::Null],
        }
    }

    /// The values that the `known` or `one_of` of `slot` gives, for the bound slots and the `parent` member.
    pub fn candidates(&mut self, slot: SlotId, parent: &Json) -> Result<Vec<Candidate>> {
        let (known, logic) = (&self.service.slots[slot], &self.logic.slots[slot]);
        let (ValueSource::Known(source) | ValueSource::OneOf(source)) = &logic.source else { return Ok(Vec::new()) };
        let all = self.runtime.eval(source, std::slice::from_ref(parent))?;
        if matches!(logic.source, ValueSource::Known(_)) {
            return all.members().iter().map(|source| self.stated(slot, source)).collect();
        }
        self.runtime.note_listed(&all);
        let keyed: Vec<(Option<Str>, Json)> = match &all {
            Json::Object(_) => self.runtime.fields(&all).into_iter().map(|(key, value)| (Some(key), value)).collect(),
            _ => all
                .members()
                .iter()
                .filter(|member| **member != Json::Null)
                .map(|member| (None, member.clone()))
                .collect(),
        };
        let candidate = |(key, source): (Option<Str>, Json)| {
            let value = match (&logic.id, key, &source) {
                (Some(id), ..) => self.runtime.eval(id, std::slice::from_ref(&source))?,
                (None, Some(key), _) => known.to_json(&key),
                (None, None, Json::Object(object)) => default_id(object, &known.name).ok_or_else(|| {
                    known.place.error(format!(
                        "the candidates of `{}` have no id; say which field it is, as in `id: it.code`",
                        known.name
                    ))
                })?,
                (None, None, _) => source.clone(),
            };
            Ok(Candidate { value: self.runtime.snapshot(&value), source })
        };
        keyed.into_iter().map(candidate).collect()
    }

    /// A value that the customer knows, as the assistant will understand it from the customer's words.
    fn stated(&mut self, slot: SlotId, source: &Json) -> Result<Candidate> {
        let (slots, fields) = (&self.service.slots, &self.logic.slots[slot].fields);
        let heard = |slot: SlotId, value: &Json| slots[slot].to_json(&slots[slot].canonical(value));
        if fields.is_empty() {
            return Ok(Candidate::plain(heard(slot, source)));
        }
        let mut stated = Vec::new();
        for (field, expression) in fields {
            let value = self.runtime.eval(expression, std::slice::from_ref(source))?;
            stated.extend((value != Json::Null).then(|| (slots[*field].name.clone(), heard(*field, &value))));
        }
        Ok(Candidate::plain(Json::object(stated)))
    }

    /// Whether `slot` is asked for, given the bound slots.
    pub fn applies(&mut self, slot: SlotId) -> Result<bool> {
        self.logic.slots[slot]
            .condition
            .as_ref()
            .map_or(Ok(true), |condition| Ok(self.runtime.eval(condition, &[])?.is_true()))
    }

    /// Whether the rule at `rule` of `intent` holds for the bound slots.
    pub fn holds(&mut self, intent: usize, rule: usize) -> Result<bool> {
        Ok(self.runtime.eval(&self.logic.program.tools[intent].rules[rule].condition, &[])?.is_true())
    }

    /// The arguments of a call of `intent`, from the bound slots.
    pub fn arguments(&mut self, intent: usize) -> Result<Arguments> {
        self.runtime.values(self.service.intents[intent].parameters())
    }

    /// Calls `intent`, and also returns the keys of the customers whose records the call read.
    pub fn call_and_find_customers(&mut self, intent: usize, arguments: Arguments) -> Result<(Reply, Vec<Str>)> {
        self.runtime.reads = Some(Vec::new());
        let reply = self.runtime.call(intent, arguments);
        let customers = self.runtime.reads.take().into_iter().flatten().filter_map(|read| match read {
            Read::Record(of, key, _) | Read::Listed(of, key) if Some(of) == self.logic.program.users => Some(key),
            _ => None,
        });
        reply.map(|reply| {
            let found = customers.filter(|_| reply.broken.is_none()).collect();
            (reply, found)
        })
    }

    /// Arguments as a JSON object.
    pub fn named(&self, arguments: &[(SlotId, Json)]) -> Json {
        Json::object(arguments.iter().map(|(slot, value)| (self.service.slots[*slot].name.clone(), value.clone())))
    }

    /// Evaluates values that the assistant tells. A value that is `none`, empty or an empty list is left out.
    pub fn told(&mut self, values: &'a [(SlotId, Expr)], result: &Json) -> Result<Vec<Item>> {
        let mut items = Vec::with_capacity(values.len());
        for (slot, expression) in values {
            let (known, value) =
                (&self.service.slots[*slot], self.runtime.eval(expression, std::slice::from_ref(result))?);
            if value.members().len() > MAX_MEMBERS {
                let remedy = format!("cut it with `[:{MAX_MEMBERS}]`");
                return Err(expression.place.error(format!("this list is too long to tell; {remedy}")));
            }
            let mut members = Vec::new();
            for member in value.members() {
                members.push(match member {
                    Json::Object(_) if !self.logic.slots[*slot].fields.is_empty() => {
                        let object = self.stated(*slot, member)?;
                        self.stated_item(*slot, &object.value)
                    }
                    _ => self.plain_item(*slot, member).map_err(|why| expression.place.error(why))?,
                });
            }
            members.retain(|member| !member.value.is_empty());
            match members.len() {
                0 => {}
                1 if !known.is_list() => items.append(&mut members),
                _ => items.push(Item::list(known, *slot, members)),
            }
        }
        Ok(items)
    }

    /// The item that states `value`, unless the slot's type cannot hold it.
    fn plain_item(&self, slot: SlotId, value: &Json) -> Result<Item, String> {
        let known = &self.service.slots[slot];
        let text = known.canonical(value);
        let allowed = !known.categorical || known.allowed.contains(&text);
        if matches!(value, Json::Object(_) | Json::List(_)) || !known.kind.is_canonical(&text) || !allowed {
            return Err(format!(
                "`{}` cannot take the value {value}, for it has the type {}; change the expression, or the slot's `type` or `values`",
                known.name,
                known.kind.name()
            ));
        }
        Ok(Item::new(slot, text))
    }
}

/// The id of an object that a slot called `name` takes: its field of that name, its `id`, or its key as a record.
fn default_id(object: &Object, name: &str) -> Option<Json> {
    let field = [name, name.trim_end_matches('s'), "id"].into_iter().find_map(|name| object.get(name)).cloned();
    field.or_else(|| if let Owner::Record(_, key) = &object.owner { Some(Json::Text(key.clone())) } else { None })
}
