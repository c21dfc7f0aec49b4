//! Evaluates expressions, and notes which records they read.

use std::sync::Arc;

use foldhash::HashMap;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use smallvec::SmallVec;

use super::filters::{self, Input, Operator};
use super::json::{Json, Object, Owner};
use super::program::{Expr, Index, Loop, LoopKind, Node};
use super::runtime::{FUEL, Read, Runtime};
use crate::random::mix_text;
use crate::{Error, Result, Str};

/// The member at `position`. A negative position counts from the end.
fn at<T>(members: &[T], position: Decimal) -> Option<&T> {
    let position = position.to_i64()?;
    members.get(usize::try_from(if position < 0 { position + members.len() as i64 } else { position }).ok()?)
}

impl<'a> Runtime<'a> {
    pub(super) fn expression(&mut self, expression: &'a Expr) -> Result<Json> {
        let outer = self.place.replace(&expression.place);
        let value = self.node(&expression.node);
        self.place = outer;
        value
    }

    #[cold]
    fn error(&self, why: &str) -> Error {
        let message = format!("{why}; correct the expression, or guard it with a rule before it or with `if`");
        self.place.map_or_else(|| Error::new(&message), |place| place.error(&message))
    }

    pub(super) fn spend(&mut self, steps: usize) -> Result<()> {
        self.fuel = self.fuel.saturating_sub(steps);
        if self.fuel > 0 {
            return Ok(());
        }
        let message = format!(
            "this takes more than {FUEL} steps; avoid a loop inside a loop, and find records by key or with `==`"
        );
        Err(self.place.map_or_else(|| Error::new(&message), |place| place.error(&message)))
    }

    /// Charges for the size of a new value, so that no expression can fill the memory.
    fn made(&mut self, value: Result<Json, String>) -> Result<Json> {
        let (value, mut size) = (value.map_err(|why| self.error(&why))?, 0);
        if matches!(value, Json::Bool(_) | Json::Number(_)) {
            return Ok(value);
        }
        value.walk(&mut |part| {
            size += if let Json::Text(text) = part { 1 + text.len() / 16 } else { 1 };
            size < FUEL && !matches!(part, Json::Object(object) if object.owner != Owner::None)
        });
        self.spend(size).map(|()| value)
    }

    fn note(&mut self, collection: usize, key: &Str, field: Option<&Str>) {
        if let Some(reads) = self.reads.as_mut().filter(|_| self.searching != Some(collection)) {
            reads.push(Read::Record(collection, key.clone(), field.cloned()));
        }
    }

    /// Notes that every record of `value` was gone through, if it is a collection.
    pub fn note_listed(&mut self, value: &Json) {
        if let (Some(reads), Json::Object(records)) = (&mut self.reads, value)
            && let Owner::Collection(collection) = records.owner
        {
            reads.extend(self.changes.fields(records).iter().map(|(key, _)| Read::Listed(collection, key.clone())));
        }
    }

    fn get(&mut self, object: &Object, field: &Str) -> Json {
        match &object.owner {
            Owner::Collection(collection) => self.note(*collection, field, None),
            Owner::Record(collection, key) => self.note(*collection, key, Some(field)),
            _ => {}
        }
        self.changes.get(object, field).cloned().unwrap_or_default()
    }

    pub(super) fn slot(&mut self, slot: usize) -> Result<Json> {
        let (program, scope) = (self.program, &self.scope);
        let own = scope.tool.filter(|_| scope.computes).map_or(&[][..], |tool| &program.tools[tool].computed);
        if let Some((_, expression)) = own.iter().find(|(computed, _)| *computed == slot) {
            return self.expression(expression);
        }
        match (scope.slots.iter().find(|(bound, _)| *bound == slot), &program.computed[slot]) {
            (Some((_, value)), _) => Ok(value.clone()),
            (None, Some(expression)) if scope.computes => self.expression(expression),
            _ => Ok(Json::Null),
        }
    }

    pub(super) fn definition(&mut self, at: usize) -> Result<Json> {
        if let Some((_, value)) = self.scope.definitions.iter().find(|(known, _)| *known == at) {
            return Ok(value.clone());
        }
        let searching = self.searching.take();
        let value = self.expression(&self.program.definitions[at]);
        self.searching = searching;
        value.inspect(|value| self.scope.definitions.push((at, value.clone())))
    }

    fn nodes(&mut self, nodes: &'a [Node]) -> Result<SmallVec<[Json; 3]>> {
        let mut values = SmallVec::with_capacity(nodes.len());
        for node in nodes {
            values.push(self.node(node)?);
        }
        Ok(values)
    }

    /// The value of a path such as `it.options.color`, if it can be had with no copy and no read to note.
    fn peek(&self, node: &'a Node) -> Option<&Json> {
        match node {
            Node::Constant(value) => Some(value),
            Node::Local(depth) => Some(&self.locals[self.locals.len() - 1 - depth]),
            Node::Collection(at) => Some(&self.program.collections[*at].records),
            Node::Definition(at) => {
                self.scope.definitions.iter().find(|(known, _)| known == at).map(|(_, value)| value)
            }
            Node::Get(parts) => match (self.peek(&parts[0])?, self.peek(&parts[1])?) {
                (Json::Object(object), Json::Text(field))
                    if self.reads.is_none() || matches!(object.owner, Owner::None | Owner::Part(..)) =>
                {
                    self.changes.get(object, field)
                }
                (Json::List(members), Json::Number(position)) => at(members, *position),
                _ => None,
            },
            _ => None,
        }
    }

    #[inline]
    fn node(&mut self, node: &'a Node) -> Result<Json> {
        self.spend(1)?;
        match self.peek(node) {
            Some(value) => Ok(value.clone()),
            None => self.compute(node),
        }
    }

    fn compute(&mut self, node: &'a Node) -> Result<Json> {
        Ok(match node {
            Node::Constant(value) => value.clone(),
            Node::Local(depth) => self.locals[self.locals.len() - 1 - depth].clone(),
            Node::Slot(slot) => self.slot(*slot)?,
            Node::Definition(at) => self.definition(*at)?,
            Node::Collection(at) => self.program.collections[*at].records.clone(),
            Node::User => match self.program.users.zip(self.user.as_ref()) {
                Some((users, key)) => self.field(&self.program.collections[users].records, key),
                None => Json::Null,
            },
            Node::Refusal => self.refusal.clone(),
            Node::Today => self.program.today.clone(),
            Node::Get(parts) => match (self.node(&parts[0])?, self.node(&parts[1])?) {
                (Json::Null, _) | (_, Json::Null) => Json::Null,
                (Json::Object(object), Json::Text(field)) => self.get(&object, &field),
                (Json::Object(object), field) => self.get(&object, &field.text()),
                (Json::List(members), Json::Number(position)) => at(&members, position).cloned().unwrap_or_default(),
                (Json::Text(text), Json::Number(position)) => {
                    let letters: Vec<char> = text.chars().collect();
                    at(&letters, position).map_or(Json::Null, |letter| Json::Text(std::iter::once(*letter).collect()))
                }
                (subject, field) => return Err(self.error(&format!("{} has no `{}`", subject.kind(), field.text()))),
            },
            Node::Binary(operator, operands) => match (self.node(&operands[0])?, self.node(&operands[1])?) {
                (key, Json::Object(object)) if *operator == Operator::In => {
                    Json::Bool(self.get(&object, &key.text()) != Json::Null)
                }
                (left, right) => {
                    self.spend(left.members().len() * right.members().len())?;
                    self.made(filters::apply(&self.changes, *operator, &left, &right))?
                }
            },
            Node::And(operands) | Node::Or(operands) => match self.node(&operands[0])? {
                left if left.is_true() == matches!(node, Node::Or(_)) => left,
                _ => self.node(&operands[1])?,
            },
            Node::If(parts) => {
                let branch = if self.node(&parts[0])?.is_true() { 1 } else { 2 };
                self.node(&parts[branch])?
            }
            Node::List(members) => {
                let list = self.nodes(members)?.into_iter().collect();
                self.made(Ok(list))?
            }
            Node::Filter(filter, arguments) => {
                let arguments = &self.nodes(arguments)?;
                if filter.name != "random" {
                    self.note_listed(&arguments[0]);
                    self.spend(arguments[0].members().len() + arguments[0].fields().len())?;
                }
                let value = (filter.apply)(Input { arguments, changes: &self.changes, rng: &mut self.rng });
                self.made(value)?
            }
            Node::Loop(repeated) => self.repeat(repeated)?,
            Node::Lookup(tool, arguments) => self.lookup(*tool, arguments)?,
            Node::Draw(slot) => self.program.samplers[*slot](&mut self.rng),
        })
    }

    /// The result of a lookup, or `null` if it returns an error.
    fn lookup(&mut self, tool: usize, arguments: &'a [Node]) -> Result<Json> {
        let slots = self.program.tools[tool].parameters.iter().map(|(slot, _)| *slot);
        let arguments: Vec<_> = slots.zip(self.nodes(arguments)?).filter(|(_, value)| *value != Json::Null).collect();
        let (scope, mut reads) = (std::mem::take(&mut self.scope), self.reads.take());
        reads.iter_mut().for_each(|reads| reads.push(Read::Lookup(tool, arguments.clone())));
        let reply = self.run(tool, arguments);
        (self.scope, self.reads) = (scope, reads);
        reply.map(|reply| if reply.broken.is_some() { Json::Null } else { reply.result })
    }

    /// Evaluates `node` with `member` as the innermost local variable.
    fn with<T>(&mut self, member: &Json, evaluate: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.locals.push(member.clone());
        let value = evaluate(self);
        self.locals.pop();
        value
    }

    fn hash(&mut self, nodes: &'a [Node], member: &Json) -> Result<u64> {
        let values = self.with(member, |runtime| runtime.nodes(nodes))?;
        let plain = values.iter().filter(|value| !matches!(value, Json::Object(_) | Json::List(_)));
        Ok(plain.fold(0, |hash, value| mix_text(hash, &value.text())))
    }

    /// The records that may match a search: those that its index finds, and those that have changed.
    fn look_up(&mut self, index: &'a Index, collection: usize, records: &Object) -> Result<Arc<[Json]>> {
        if index.table.get().is_none() {
            let (mut unchanged, mut table) = (Runtime::new(self.program, None), HashMap::<_, Vec<_>>::default());
            for (position, (_, record)) in records.fields().iter().enumerate() {
                (unchanged.fuel, unchanged.place) = (FUEL, self.place);
                table.entry(unchanged.hash(&index.keys, record)?).or_default().push(position);
            }
            index.table.get_or_init(|| table);
        }
        let wanted = self.hash(&index.wanted, &Json::Null)?;
        let found = index.table.get().and_then(|table| table.get(&wanted)).into_iter().flatten();
        let changed = self.changed(0).filter(|(of, _)| *of == collection);
        let mut keys: Vec<(usize, &Str)> = found.map(|&position| (position, &records.fields()[position].0)).collect();
        keys.extend(changed.map(|(_, key)| (records.position(key).unwrap_or(usize::MAX), key)));
        let mut seen = foldhash::HashSet::default();
        keys.sort_by_key(|(position, _)| *position);
        keys.retain(|(_, key)| seen.insert(*key));
        Ok(keys.iter().filter_map(|(_, key)| self.changes.get(records, key).cloned()).collect())
    }

    fn repeat(&mut self, Loop { kind, subject, body, index }: &'a Loop) -> Result<Json> {
        let subject = self.node(subject)?;
        let searched = match &subject {
            Json::Object(records) if let Owner::Collection(at) = records.owner => Some((at, records)),
            _ => None,
        };
        let members = match index.as_ref().zip(searched) {
            Some((index, (at, records))) => self.look_up(index, at, records)?,
            None => filters::members(&self.changes, &subject).map_err(|why| self.error(&why))?,
        };
        let mut values = Vec::new();
        let searching = searched.filter(|_| !matches!(kind, LoopKind::Each | LoopKind::SortBy)).map(|(at, _)| at);
        if searching.is_none() {
            self.note_listed(&subject);
        }
        for member in members.iter() {
            let outer = self.searching;
            self.searching = searching.or(outer);
            let value = self.with(member, |runtime| runtime.node(body));
            self.searching = outer;
            let value = value?;
            if let (Some(_), true, Json::Object(record)) =
                (searching, value.is_true() != (*kind == LoopKind::All), member)
                && let Owner::Record(collection, key) = &record.owner
            {
                self.reads.iter_mut().for_each(|reads| reads.push(Read::Listed(*collection, key.clone())));
            }
            match (kind, value.is_true()) {
                (LoopKind::Find, true) => return Ok(member.clone()),
                (LoopKind::Any, true) | (LoopKind::All, false) => return Ok(Json::Bool(*kind == LoopKind::Any)),
                (LoopKind::Where, true) => values.push(member.clone()),
                (LoopKind::Each | LoopKind::SortBy, _) => values.push(value),
                _ => {}
            }
        }
        match kind {
            LoopKind::Find => Ok(Json::Null),
            LoopKind::Any | LoopKind::All => Ok(Json::Bool(*kind == LoopKind::All)),
            LoopKind::SortBy => self.made(filters::sorted(values.into_iter().zip(members.iter().cloned()).collect())),
            LoopKind::Where | LoopKind::Each => self.made(Ok(values.into_iter().collect())),
        }
    }
}
