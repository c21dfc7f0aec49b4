//! One dialogue's view of a stateful service: its customer, its changes, and the calls that make them.

use smallvec::SmallVec;

use super::changes::Changes;
use super::filters::{self, Operator};
use super::json::Json;
use super::program::{Effect, Expr, Program, Tool};
use crate::random::{self, Rng, mix_text};
use crate::{Place, Result, Str};

/// How many steps one expression or one call may take.
pub(super) const FUEL: usize = 5_000_000;

/// Slots, by position, and their values.
pub(crate) type Arguments = Vec<(usize, Json)>;

/// What an expression needed to know.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Read {
    /// A field of the record with this collection and key. With no field, only whether the record exists.
    Record(usize, Str, Option<Str>),
    /// A record that was found by going through its collection, and not by its key.
    Listed(usize, Str),
    /// The result of a lookup that the expression calls by name.
    Lookup(usize, Arguments),
}

/// What a call returned.
#[derive(Clone, Debug)]
pub(crate) struct Reply {
    pub result: Json,
    /// The position of the rule whose error the result is.
    pub broken: Option<usize>,
}

/// The values of the variables while expressions about one intent are evaluated.
#[derive(Clone, Default)]
pub(super) struct Scope {
    pub tool: Option<usize>,
    /// Whether a parameter with no value is computed, as the assistant does. In a call it is `none`.
    pub computes: bool,
    pub slots: Arguments,
    pub definitions: SmallVec<[(usize, Json); 8]>,
}

#[derive(Clone)]
pub(crate) struct Runtime<'a> {
    pub program: &'a Program,
    /// The key of the customer's record.
    pub user: Option<Str>,
    /// The source of `random` and `draw`. A call seeds it, so that the same call gives the same result.
    pub rng: Rng,
    /// The `intent` and the `reason` of the last refusal, for the summary of a hand-over.
    pub refusal: Json,
    /// What expressions have read, while this is `Some`.
    pub reads: Option<Vec<Read>>,
    /// How many effects have given a field another value than it had.
    pub alterations: usize,
    pub(super) changes: Changes,
    pub(super) scope: Scope,
    pub(super) locals: Vec<Json>,
    /// The collection that is being searched. Only the records that match count as read.
    pub(super) searching: Option<usize>,
    pub(super) fuel: usize,
    /// The expression being evaluated, for error messages.
    pub(super) place: Option<&'a Place>,
}

impl<'a> Runtime<'a> {
    pub fn new(program: &'a Program, user: Option<Str>) -> Self {
        Self {
            program,
            user,
            rng: random::stream(&[]),
            refusal: Json::Null,
            reads: None,
            alterations: 0,
            changes: Changes::default(),
            scope: Scope::default(),
            locals: Vec::new(),
            searching: None,
            fuel: FUEL,
            place: None,
        }
    }

    /// Starts on expressions about `tool`, in which these slots have values.
    pub fn bind(&mut self, tool: usize, slots: Arguments) {
        self.scope = Scope { tool: Some(tool), computes: true, slots, definitions: SmallVec::new() };
    }

    /// Starts on expressions about `tool`, with the arguments of a call of it.
    pub fn bind_call(&mut self, tool: usize, mut slots: Arguments) {
        for (slot, default) in &self.program.tools[tool].parameters {
            if let Some(default) = default.as_ref().filter(|_| slots.iter().all(|(given, _)| given != slot)) {
                slots.push((*slot, default.clone()));
            }
        }
        self.scope = Scope { tool: Some(tool), computes: false, slots, definitions: SmallVec::new() };
    }

    /// Evaluates `expression`, with a value for each local variable that it was compiled with.
    pub fn eval(&mut self, expression: &'a Expr, locals: &[Json]) -> Result<Json> {
        self.fuel = FUEL;
        self.locals.clear();
        self.locals.extend_from_slice(locals);
        self.expression(expression)
    }

    /// The values of `slots`, bound or computed, without those that are `none`.
    pub fn values(&mut self, slots: impl Iterator<Item = usize>) -> Result<Arguments> {
        self.fuel = FUEL;
        let mut values = Vec::new();
        for slot in slots {
            let value = self.slot(slot)?;
            values.extend((value != Json::Null).then(|| (slot, self.changes.snapshot(&value))));
        }
        Ok(values)
    }

    /// Calls `tool`. Afterwards expressions see its arguments, and its definitions as they were
    /// before the effects.
    pub fn call(&mut self, tool: usize, arguments: Arguments) -> Result<Reply> {
        let Tool { random, effects, .. } = &self.program.tools[tool];
        if *random {
            let add = |sum: u64, (slot, value): &(usize, Json)| sum.wrapping_add(mix_text(*slot as u64, &value.text()));
            let user = mix_text(0, self.user.as_deref().unwrap_or_default());
            // A repeated transaction gets new values, and a repeated lookup the same ones.
            let time = if effects.is_empty() { 0 } else { self.changes.len() as u64 };
            self.rng = random::stream(&[user, tool as u64, time, arguments.iter().fold(0, add)]);
        }
        self.fuel = FUEL;
        self.locals.clear();
        let Reply { result, broken } = self.run(tool, arguments)?;
        Ok(Reply { result: self.changes.snapshot(&result), broken })
    }

    pub(super) fn run(&mut self, tool: usize, arguments: Arguments) -> Result<Reply> {
        let program = self.program;
        let Tool { rules, effects, returns, definitions, .. } = &program.tools[tool];
        self.bind_call(tool, arguments);
        for (at, rule) in rules.iter().enumerate() {
            if let Some(error) = &rule.error
                && !self.expression(&rule.condition)?.is_true()
            {
                return Ok(Reply { result: self.expression(error)?, broken: Some(at) });
            }
        }
        for at in (0..program.definitions.len()).filter(|at| !effects.is_empty() && definitions >> at & 1 == 1) {
            // A definition that fails here may be one that is only used under a condition. If it is
            // used after all, it fails again there.
            let locals = self.locals.len();
            self.definition(at).ok();
            self.locals.truncate(locals);
        }
        self.apply(effects)?;
        Ok(Reply { result: self.expression(returns)?, broken: None })
    }

    fn apply(&mut self, effects: &'a [Effect]) -> Result<()> {
        let outer = self.locals.len();
        for effect in effects {
            match effect {
                Effect::Define(value) => self.expression(value).map(|value| self.locals.push(value))?,
                Effect::If(condition, body) if self.expression(condition)?.is_true() => self.apply(body)?,
                Effect::If(..) => {}
                Effect::For(list, body) => {
                    let members = self.expression(list)?;
                    let members = filters::members(&self.changes, &members).map_err(|why| list.place.error(why))?;
                    for member in members.iter() {
                        self.locals.push(member.clone());
                        self.apply(body)?;
                        self.locals.pop();
                    }
                }
                Effect::Set { object, field, operator, value } => {
                    self.set(object, field, *operator, value.as_deref())?
                }
            }
        }
        self.locals.truncate(outer);
        Ok(())
    }

    fn set(
        &mut self,
        object: &'a Expr,
        field: &'a Expr,
        operator: Option<Operator>,
        value: Option<&'a Expr>,
    ) -> Result<()> {
        let place = &object.place;
        let (target, field) = (self.expression(object)?, self.expression(field)?.text());
        let Json::Object(target) = target else {
            let kind = target.kind();
            return Err(place.error(format!("`{field}` cannot be set in {kind}; add a rule that the object exists")));
        };
        let mut value = value.map(|value| self.expression(value)).transpose()?;
        if let (Some(operator), Some(change)) = (operator, &value) {
            let old = self.changes.get(&target, &field).unwrap_or(&Json::Null);
            let new = filters::apply(&self.changes, operator, old, change);
            value = Some(new.map_err(|why| place.error(format!("{why}; correct the effect")))?);
        }
        let snapshot = |value: &Json| self.changes.snapshot(value);
        let is_new =
            operator.is_some() || self.changes.get(&target, &field).map(snapshot) != value.as_ref().map(snapshot);
        self.alterations += usize::from(is_new);
        // Every later read looks through the changes, so each change costs more than the one before.
        self.place = Some(place);
        self.spend(100 * self.changes.len())?;
        self.changes.set(&target, field, value).map_err(|why| place.error(why))
    }

    /// `value` as it is now, for reading after further calls.
    pub fn snapshot(&self, value: &Json) -> Json {
        self.changes.snapshot(value)
    }

    /// How many fields the calls so far have set.
    pub fn change_count(&self) -> usize {
        self.changes.len()
    }

    /// The collection and key of each record that has changed after the first `since` changes.
    pub fn changed(&self, since: usize) -> impl Iterator<Item = (usize, &Str)> {
        self.changes.records(since)
    }

    /// The records that have changed, by collection and key. A deleted record is `null`.
    pub fn final_state(&self) -> Json {
        let mut changed: Vec<(usize, &Str)> = self.changed(0).collect();
        changed.sort();
        changed.dedup();
        let collection = |records: &[(usize, &Str)]| {
            let collection = &self.program.collections[records[0].0];
            let record =
                |&(_, key): &(usize, &Str)| (key.clone(), self.snapshot(&self.field(&collection.records, key)));
            (collection.name.clone(), Json::object(records.iter().map(record)))
        };
        Json::object(changed.chunk_by(|a, b| a.0 == b.0).map(collection))
    }

    /// The present value of a field, or `null`.
    pub fn field(&self, object: &Json, name: &str) -> Json {
        let Json::Object(object) = object else { return Json::Null };
        self.changes.get(object, name).cloned().unwrap_or_default()
    }

    /// The present fields of an object.
    pub fn fields(&self, object: &Json) -> Vec<(Str, Json)> {
        if let Json::Object(object) = object { self.changes.fields(object).into_owned() } else { Vec::new() }
    }
}
