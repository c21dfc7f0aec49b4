//! What the assistant has seen of the records, and the lookups by which it learns more.
//!
//! Nobody writes down the chain of lookups. The assistant evaluates an expression, sees which records
//! it read, and calls for each one a lookup whose result shows that record.

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::backend::records::{RecordBackend, Selection};
use crate::dialogue::record::ToolCall;
use crate::rules::{Arguments, Json, Owner, Read, Reply};
use crate::schema::IntentKind;
use crate::{Result, Str};

/// How much of a record the results have shown, beyond that it exists.
#[derive(Clone, Default)]
struct Shown {
    whole: bool,
    fields: SmallVec<[Str; 2]>,
}

/// The assistant's only way to the service. It records each call, and what each result showed.
#[derive(Clone)]
pub(super) struct Lookups<'a> {
    pub backend: RecordBackend<'a>,
    /// The values by which the customer was identified.
    pub identity: Vec<Selection>,
    /// The calls of the turn that is being made.
    pub calls: Vec<ToolCall>,
    /// The last thing that no lookup could show.
    pub unknown: Option<Read>,
    /// By collection and key.
    seen: HashMap<(usize, Str), Shown>,
    /// The lookups that were made since the last change.
    made: Vec<(usize, Arguments)>,
}

impl<'a> Lookups<'a> {
    pub fn new(backend: RecordBackend<'a>) -> Self {
        Self {
            backend,
            identity: Vec::new(),
            calls: Vec::new(),
            unknown: None,
            seen: HashMap::default(),
            made: Vec::new(),
        }
    }

    fn knows(&self, read: &Read) -> bool {
        match read {
            Read::Lookup(intent, arguments) => self.made.iter().any(|made| made.0 == *intent && made.1 == *arguments),
            Read::Listed(collection, key) => self.seen.contains_key(&(*collection, key.clone())),
            Read::Record(collection, key, field) => self
                .seen
                .get(&(*collection, key.clone()))
                .is_some_and(|shown| shown.whole || field.as_ref().is_none_or(|field| shown.fields.contains(field))),
        }
    }

    fn traced<T>(&mut self, evaluate: impl FnOnce(&mut RecordBackend<'a>) -> Result<T>) -> Result<(T, Vec<Read>)> {
        self.backend.runtime.reads = Some(Vec::new());
        let value = evaluate(&mut self.backend);
        let reads = self.backend.runtime.reads.take().unwrap_or_default();
        Ok((value?, reads))
    }

    /// Runs `evaluate`, and makes the lookups that the assistant needs to know its result. Returns
    /// `None` if no lookup shows something that it read. It leaves no slots bound.
    pub fn find_out<T>(
        &mut self,
        known: &[Selection],
        evaluate: impl FnOnce(&mut RecordBackend<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        let (value, reads) = self.traced(evaluate)?;
        for read in &reads {
            if !self.knows(read) && !self.look_up(read, known)? {
                self.unknown = Some(read.clone());
                return Ok(None);
            }
        }
        Ok(Some(value))
    }

    /// Calls a lookup that shows `read`. Returns false if there is none.
    fn look_up(&mut self, read: &Read, known: &[Selection]) -> Result<bool> {
        let (collection, key) = match read {
            Read::Lookup(intent, arguments) => return self.call(*intent, arguments.clone()).map(|_| true),
            Read::Record(collection, key, _) | Read::Listed(collection, key) => (*collection, key),
        };
        let (service, logic) = (self.backend.service, self.backend.logic);
        // The assistant does not have the key of a record that it can only find in a list.
        let key_slot = |intent: usize| {
            let keys = logic.intents[intent].keys.iter().filter(|_| matches!(read, Read::Record(..)));
            keys.into_iter().find(|(of, _)| *of == collection).map(|(_, slot)| *slot)
        };
        let shows = |intent: &usize| {
            service.intents[*intent].kind == IntentKind::Lookup
                && logic.intents[*intent].collections >> collection & 1 == 1
        };
        let mut lookups: Vec<usize> = (0..service.intents.len()).filter(shows).collect();
        lookups.sort_by_key(|&intent| key_slot(intent).is_none());
        for intent in lookups {
            let (slot, selections) = (key_slot(intent), [known, &self.identity].concat());
            let (mut arguments, reads) = self.traced(|backend| {
                backend.bind(intent, &selections);
                backend.runtime.values(service.intents[intent].parameters().filter(|&other| Some(other) != slot))
            })?;
            arguments.extend(slot.map(|slot| (slot, service.slots[slot].to_json(key))));
            let is_given = |required: &usize| arguments.iter().any(|(slot, _)| slot == required);
            if !service.intents[intent].required.iter().all(is_given) || !reads.iter().all(|read| self.knows(read)) {
                continue;
            }
            arguments.sort_by_key(|(slot, _)| service.intents[intent].parameters().position(|other| other == *slot));
            let before = (self.seen.clone(), self.made.len(), self.calls.len());
            self.call(intent, arguments)?;
            if self.knows(read) {
                return Ok(true);
            }
            // A lookup changes nothing, so one that did not help can be taken back.
            self.seen = before.0;
            self.made.truncate(before.1);
            self.calls.truncate(before.2);
        }
        Ok(false)
    }

    /// Calls `intent`. The same lookup is not recorded twice in one turn.
    pub fn call(&mut self, intent: usize, arguments: Arguments) -> Result<Reply> {
        let (known, named) = (&self.backend.service.intents[intent], self.backend.named(&arguments));
        let changes = self.backend.runtime.change_count();
        let (reply, reads) = self.traced(|backend| backend.runtime.call(intent, arguments.clone()))?;
        if known.kind == IntentKind::Transaction {
            for (collection, key) in self.backend.runtime.changed(changes) {
                self.seen.entry((collection, key.clone())).and_modify(|shown| *shown = Shown::default());
            }
            self.made.clear();
        } else {
            // A result that is put together from fields shows the fields that were read for it.
            for read in reads {
                match read {
                    Read::Record(collection, key, field) => {
                        self.seen.entry((collection, key)).or_default().fields.extend(field)
                    }
                    Read::Listed(collection, key) => _ = self.seen.entry((collection, key)).or_default(),
                    Read::Lookup(..) => {}
                }
            }
            self.made.push((intent, arguments));
        }
        reply.result.walk(&mut |value| match value {
            Json::Object(object) if let Owner::Record(collection, key) = &object.owner => {
                self.seen.entry((*collection, key.clone())).or_default().whole = true;
                false
            }
            _ => true,
        });
        let call = ToolCall {
            name: known.name.clone(),
            arguments: named,
            result: reply.result.clone(),
            failed: reply.broken.is_some(),
        };
        if self.calls.last() != Some(&call) {
            self.calls.push(call);
        }
        Ok(reply)
    }
}
