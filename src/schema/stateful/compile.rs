//! Compiles a stateful service, and works out from its expressions what the assistant must ask for.

use super::declare::named;
use super::model::{Check, Logic, MAX_MEMBERS, Procedure, SlotLogic, ValueSource};
use super::plan::plan;
use crate::error::suggest;
use crate::io::yaml::{Node, Yaml};
use crate::rules::{Compiler, Expr, Rule, Signature, Tool, Uses};
use crate::schema::build::{listed, slot_ids};
use crate::schema::slot_set::{SlotId, SlotSet};
use crate::schema::spec::{IntentSpec, ServiceSpec, SlotSpec};
use crate::schema::{IntentKind, Service};
use crate::{Error, Place, Result, Str};

/// The most slots that the customer may have to give for one intent.
const MAX_ASKED: usize = 24;

pub(super) struct Builder<'a> {
    pub service: &'a Service,
    pub spec: &'a ServiceSpec,
    pub compiler: Compiler,
    logic: Logic,
}

fn bits(set: u128) -> impl Iterator<Item = usize> {
    (0..128).filter(move |at| set >> at & 1 == 1)
}

/// Compiles the rules of `service`, and fills in its policy and the plans of its intents. The
/// records are loaded later, with the returned compiler.
pub(in crate::schema) fn compile(service: &mut Service, spec: &ServiceSpec) -> Result<(Logic, Compiler)> {
    for (intent, (_, given)) in service.intents.iter_mut().zip(&spec.intents.0) {
        intent.kind =
            given.kind.unwrap_or(if given.effects.is_some() { IntentKind::Transaction } else { IntentKind::Lookup });
        if intent.kind == IntentKind::Search || intent.kind == IntentKind::Lookup && given.effects.is_some() {
            let remedy = "make it a `transaction` if it has `effects`, and otherwise a `lookup`";
            return Err(given
                .place
                .error(format!("`{}` has the wrong `kind` for a stateful service; {remedy}", intent.name)));
        }
    }
    let mut builder = Builder { service, spec, compiler: Compiler::default(), logic: Logic::default() };
    builder.declare_names()?;
    let mut problems = Error::default();
    for (_, slot) in &spec.slots.0 {
        problems.keep(builder.slot(slot));
    }
    std::mem::take(&mut problems).or(())?;
    builder.compute_fields()?;
    for (at, (_, intent)) in spec.intents.0.iter().enumerate() {
        let shared = builder.compiler.defined.len();
        // A lookup cannot call another, so no lookup can call itself.
        let is_lookup = builder.service.intents[at].kind == IntentKind::Lookup;
        let hidden = if is_lookup { std::mem::take(&mut builder.compiler.lookups) } else { Vec::new() };
        problems.keep(builder.intent(at, intent));
        builder.compiler.lookups.extend(hidden);
        builder.compiler.defined.truncate(shared);
    }
    let Builder { mut logic, compiler, .. } = problems.or(builder)?;
    logic.program.definitions = compiler.definitions.clone();
    plan(service, spec, &logic)?;
    Ok((logic, compiler))
}

impl Builder<'_> {
    fn declare_names(&mut self) -> Result<()> {
        let (service, spec, compiler) = (self.service, self.spec, &mut self.compiler);
        compiler.slots = service.slots.iter().map(|slot| slot.name.clone()).collect();
        let collections = spec.records.iter().flat_map(|records| named(&records.node));
        compiler.collections = collections.map(|(name, _)| name.text.as_str().into()).collect();
        if compiler.collections.len() > 128 {
            return Err(spec.place.error("a service may have 128 collections of records; split it"));
        }
        if let Some(slot) = service.slots.iter().find(|slot| compiler.collections.contains(&slot.name)) {
            return Err(slot.place.error(format!("`{}` names both a slot and records; rename the records", slot.name)));
        }
        if let Some(name) = &spec.user {
            let unknown =
                || spec.place.error(format!("`user` names no records; {}", suggest(name, &compiler.collections)));
            compiler.users = Some(compiler.collections.iter().position(|known| known == name).ok_or_else(unknown)?);
        }
        self.logic.program.users = compiler.users;
        let lookups = || service.intents.iter().enumerate().filter(|(_, intent)| intent.kind == IntentKind::Lookup);
        let lookup = |name: &Str| {
            let remedy = || suggest(name, lookups().map(|(_, intent)| &intent.name));
            let found = lookups().find(|(_, intent)| intent.name == *name).map(|(at, _)| at);
            found.ok_or_else(|| spec.place.error(format!("`{name}` is no lookup of `{}`; {}", service.name, remedy())))
        };
        self.logic.identify = listed(&spec.identify).map(lookup).collect::<Result<_>>()?;
        self.logic.hand_over = spec.hand_over.as_ref().map(lookup).transpose()?;
        if !self.logic.identify.is_empty() && spec.user.is_none() {
            return Err(spec.place.error("`identify` needs customers; name their records under `user`"));
        }
        self.define(&spec.definitions)?;
        let signature = |(tool, intent): (usize, &crate::schema::Intent)| Signature {
            name: intent.name.clone(),
            tool,
            parameters: intent.parameters().count(),
        };
        self.compiler.lookups = lookups().map(signature).collect();
        Ok(())
    }

    fn define(&mut self, definitions: &Option<Yaml>) -> Result<()> {
        match definitions {
            Some(Yaml { node: Node::Map(entries), file }) => self.compiler.define(entries, file),
            Some(other) => Err(other.place().error("write `let` as lines of `name: expression`")),
            None => Ok(()),
        }
    }

    fn optional(&mut self, yaml: &Option<Yaml>, locals: &[&str]) -> Result<Option<Expr>> {
        yaml.as_ref().map(|Yaml { node, file }| self.compiler.value(node, file, locals)).transpose()
    }

    /// The slots under a key such as `tells`, with their expressions. A name alone stands for the
    /// expression `prefix` followed by that name.
    pub fn values(&mut self, node: &Node, file: &Place, locals: &[&str], prefix: &str) -> Result<Vec<(SlotId, Expr)>> {
        let mut values = Vec::new();
        for (name, source) in named(node) {
            let place = file.on(name.line);
            let slot = slot_ids(self.service, [&Str::from(name.text.as_str())], &place)?[0];
            values.push((
                slot,
                match source {
                    Some(source) => self.compiler.value(source, file, locals)?,
                    None => self.compiler.expression(&format!("{prefix}{}", name.text), place, locals)?,
                },
            ));
        }
        Ok(values)
    }

    fn optional_values(&mut self, yaml: &Option<Yaml>, locals: &[&str], prefix: &str) -> Result<Vec<(SlotId, Expr)>> {
        yaml.as_ref().map_or(Ok(Vec::new()), |Yaml { node, file }| self.values(node, file, locals, prefix))
    }

    fn slot(&mut self, spec: &SlotSpec) -> Result<()> {
        let member: &[&str] = if spec.per.is_some() { &["member"] } else { &[] };
        let computed = self.optional(&spec.computed, &[])?;
        let source = match (self.optional(&spec.known, member)?, self.optional(&spec.one_of, member)?, &computed) {
            (None, None, None) => ValueSource::Pool,
            (Some(known), None, None) => ValueSource::Known(known),
            (None, Some(candidates), None) => ValueSource::OneOf(candidates),
            (None, None, Some(_)) => ValueSource::Computed,
            _ => {
                return Err(spec
                    .place
                    .error("a slot has only one of `known`, `one_of` and `computed`; remove the others"));
            }
        };
        let logic = SlotLogic {
            condition: self.optional(&spec.when, &[])?,
            id: self.optional(&spec.id, &["it"])?,
            fields: self.optional_values(&spec.described_by, &["it"], "it.")?,
            remembered: spec.remembered == Some(true),
            offered: spec.offered == Some(true),
            depends: SlotSet::default(),
            known_facts: Default::default(),
            source,
        };
        let candidates = if let ValueSource::OneOf(candidates) = &logic.source { Some(candidates) } else { None };
        let repeated = candidates
            .into_iter()
            .chain(&computed)
            .chain(&logic.id)
            .chain(&logic.condition)
            .chain(logic.fields.iter().map(|(_, field)| field));
        if let Some(random) = repeated.into_iter().find(|expression| expression.uses.random) {
            return Err(random
                .place
                .error("the assistant must be able to repeat this, so it cannot be random; use `known`"));
        }
        if candidates.is_none() && (logic.id.is_some() || logic.remembered || logic.offered) {
            return Err(spec.place.error("`id`, `remembered` and `offered` need candidates; add `one_of`"));
        }
        if logic.offered && (spec.list.is_some() || spec.per.is_some()) {
            return Err(spec.place.error("a list cannot be `offered`; make each choice a slot of its own"));
        }
        if spec.list.is_some_and(|most| !(1..=MAX_MEMBERS).contains(&most)) {
            return Err(spec
                .place
                .error(format!("`list` is the most members that a customer names; write 1 to {MAX_MEMBERS}")));
        }
        self.logic.slots.push(logic);
        self.logic.program.computed.push(computed);
        Ok(())
    }

    /// A field of an object that the customer states, such as the city of an address, can be a
    /// parameter of its own. Unless it has another source, it is computed from that object.
    fn compute_fields(&mut self) -> Result<()> {
        for (whole, slot) in self.service.slots.iter().enumerate() {
            let logic = &self.logic.slots[whole];
            let fields =
                logic.fields.iter().filter(|_| matches!(logic.source, ValueSource::Known(_)) && slot.list.is_none());
            for field in fields.map(|(field, _)| *field).collect::<Vec<_>>() {
                if matches!(self.logic.slots[field].source, ValueSource::Pool)
                    && !self.spec.slots.0[field].1.has_values()
                {
                    let source = format!("{}['{}']", slot.name, self.service.slots[field].name);
                    self.logic.program.computed[field] =
                        Some(self.compiler.expression(&source, slot.place.clone(), &[])?);
                    self.logic.slots[field].source = ValueSource::Computed;
                }
            }
        }
        Ok(())
    }

    /// Appends to `asked` the stated slots behind `slot`, each after those that it depends on.
    /// `computed` are the intent's own ways to compute parameters.
    fn gather(
        &self,
        slot: SlotId,
        computed: &[(SlotId, Expr)],
        path: u128,
        asked: &mut Vec<SlotId>,
        done: &mut u128,
    ) -> Result<()> {
        let (known, logic) = (&self.service.slots[slot], &self.logic.slots[slot]);
        if path >> slot & 1 == 1 || path.count_ones() > 8 {
            return Err(known.place.error(format!(
                "`{}` depends on itself, or on a chain of more than 8 slots; remove one dependency",
                known.name
            )));
        }
        if *done >> slot & 1 == 1 {
            return Ok(());
        }
        let own = computed.iter().find(|(other, _)| *other == slot).map(|(_, expression)| expression);
        let expression = own.or(self.logic.program.computed[slot].as_ref());
        let depends = match (expression, &logic.source) {
            (Some(expression), _) => expression.uses.slots,
            (None, ValueSource::Known(source) | ValueSource::OneOf(source)) => {
                let parts = logic.id.iter().chain(logic.fields.iter().map(|(_, field)| field));
                parts.fold(source.uses.slots, |all, part| all | part.uses.slots)
            }
            (None, _) => 0,
        };
        let depends =
            logic.condition.iter().filter(|_| expression.is_none()).fold(depends, |all, when| all | when.uses.slots);
        for other in known.per.filter(|_| expression.is_none()).into_iter().chain(bits(depends)) {
            self.gather(other, computed, path | 1 << slot, asked, done)?;
        }
        *done |= 1 << slot;
        asked.extend(expression.is_none().then_some(slot));
        Ok(())
    }

    fn stated_behind(&self, slots: impl Iterator<Item = SlotId>, computed: &[(SlotId, Expr)]) -> Result<Vec<SlotId>> {
        let (mut asked, mut done) = (Vec::new(), 0);
        slots.into_iter().try_for_each(|slot| self.gather(slot, computed, 0, &mut asked, &mut done))?;
        Ok(asked)
    }

    /// The rules of an intent, and what those that the service applies depend on.
    fn rules(
        &mut self,
        at: usize,
        spec: &IntentSpec,
        computed: &[(SlotId, Expr)],
    ) -> Result<(Vec<Rule>, Vec<Check>, Uses)> {
        let (mut rules, mut checks, mut uses) = (Vec::new(), Vec::new(), Uses::default());
        for (position, (node, file)) in
            spec.requires.iter().flat_map(|yaml| yaml.node.members().iter().map(|node| (node, &yaml.file))).enumerate()
        {
            let (rule, mut check) = self.rule(at, position, node, file)?;
            let needed = self.stated_behind(bits(rule.condition.uses.slots), computed)?;
            check.needs = needed.iter().copied().collect();
            if check.other_value.is_some_and(|slot| !needed.contains(&slot)) {
                return Err(rule
                    .condition
                    .place
                    .error("`instead` names a slot that the rule does not depend on; name another"));
            }
            if let Some(error) = &rule.error {
                check
                    .tells
                    .iter()
                    .map(|(_, told)| told)
                    .chain([&rule.condition, error])
                    .for_each(|part| uses.add(&part.uses));
            }
            rules.push(rule);
            checks.push(check);
        }
        Ok((rules, checks, uses))
    }

    fn intent(&mut self, at: usize, spec: &IntentSpec) -> Result<()> {
        let (service, intent) = (self.service, &self.service.intents[at]);
        self.define(&spec.definitions)?;
        let computed = self.optional_values(&spec.arguments, &[], "")?;
        if let Some((slot, expression)) = computed.iter().find(|(slot, _)| !intent.takes(*slot)) {
            return Err(expression.place.error(format!(
                "`{}` is no parameter; list it under `required` or `optional`",
                service.slots[*slot].name
            )));
        }
        let (rules, checks, mut uses) = self.rules(at, spec, &computed)?;
        // The assistant's own rules may need slots that the tool does not take.
        let for_policy = || {
            rules.iter().zip(&checks).filter(|(rule, _)| rule.error.is_none()).flat_map(|(rule, check)| {
                bits(check.tells.iter().fold(rule.condition.uses.slots, |slots, (_, told)| slots | told.uses.slots))
                    .filter(|&slot| !intent.takes(slot))
            })
        };
        let asked = self.stated_behind(intent.parameters().chain(for_policy()), &computed)?;
        let required = self.stated_behind(intent.required.iter().copied().chain(for_policy()), &computed)?;
        if asked.len() > MAX_ASKED {
            return Err(spec
                .place
                .error(format!("the customer would give more than {MAX_ASKED} values; group them as objects")));
        }
        if self.logic.hand_over == Some(at) && !asked.is_empty() {
            return Err(spec
                .place
                .error("the assistant hands over without asking; compute each parameter under `arguments`"));
        }
        for &slot in &asked {
            let depends = self.stated_behind([slot].into_iter(), &computed)?;
            depends
                .into_iter()
                .filter(|&other| other != slot)
                .for_each(|other| self.logic.slots[slot].depends.add(other));
        }
        let mut later = Uses::default();
        let effects = spec
            .effects
            .as_ref()
            .map(|Yaml { node, file }| self.compiler.effects(node, file, &mut later))
            .transpose()?;
        let returns = self.optional(&spec.returns, &[])?.ok_or_else(|| {
            spec.place.error(format!("`{}` does not say what it returns; add `returns`", intent.name))
        })?;
        let mut tells = self.optional_values(&spec.tells, &["result"], "result.")?;
        for name in listed(&spec.results).filter(|name| service.slot(name).is_some_and(|slot| !asked.contains(&slot))) {
            let source = Node::Text(crate::io::yaml::Scalar { text: name.to_string(), line: spec.place.line });
            let told = self.values(&source, &spec.place, &["result"], "result.")?;
            tells.extend(
                told.into_iter().filter(|(slot, _)| tells.iter().all(|(known, _)| known != slot)).collect::<Vec<_>>(),
            );
        }
        let confirms = self.optional_values(&spec.confirms, &[], "")?;
        tells.iter().chain(&confirms).map(|(_, told)| told).chain([&returns]).for_each(|part| later.add(&part.uses));
        uses.add(&later);
        if let Some(slot) = bits(uses.slots).find(|&slot| !intent.takes(slot)) {
            return Err(spec.place.error(format!(
                "`{}` uses `{}`, which is not among its parameters; add it to `required`, use it only in a rule with no `error`, or put a text in single quotes",
                intent.name, service.slots[slot].name
            )));
        }
        let default = |slot: SlotId| {
            let value = intent.default(slot).map(|value| service.slots[slot].to_json(value));
            (slot, (!intent.required.contains(&slot)).then(|| value.unwrap_or_default()))
        };
        let (collections, keys) = (returns.uses.collections, returns.uses.keys.clone());
        let optional = asked.iter().copied().filter(|slot| !required.contains(slot)).collect();
        let anonymous = spec.anonymous == Some(true);
        self.logic.intents.push(Procedure { asked, optional, anonymous, checks, confirms, tells, collections, keys });
        self.logic.program.tools.push(Tool {
            parameters: intent.parameters().map(default).collect(),
            computed,
            rules,
            effects: effects.unwrap_or_default(),
            returns,
            definitions: later.definitions,
            random: uses.random,
        });
        Ok(())
    }
}
