//! The changes that one dialogue makes to the records. They are an overlay on the shared records,
//! so a dialogue costs the same however many records there are.

use std::borrow::Cow;
use std::sync::Arc;

use super::json::{Json, Object, Owner};
use crate::Str;

/// A field of a stored object, with its new value. `None` means that the field was deleted.
#[derive(Clone, Debug)]
struct Change {
    object: Arc<Object>,
    field: Str,
    value: Option<Json>,
}

impl Change {
    fn record(&self) -> Option<(usize, &Str)> {
        match &self.object.owner {
            Owner::Collection(collection) => Some((*collection, &self.field)),
            Owner::Record(collection, key) | Owner::Part(collection, key) => Some((*collection, key)),
            Owner::None => None,
        }
    }
}

/// The changes, oldest first.
#[derive(Clone, Debug, Default)]
pub(super) struct Changes(Vec<Change>);

impl Changes {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    fn of<'a>(&'a self, object: &'a Object) -> impl DoubleEndedIterator<Item = &'a Change> {
        self.0.iter().filter(move |change| std::ptr::eq(&*change.object, object))
    }

    /// The present value of a field.
    pub fn get<'a>(&'a self, object: &'a Object, field: &str) -> Option<&'a Json> {
        match self.of(object).rfind(|change| change.field == field) {
            Some(change) => change.value.as_ref(),
            None => object.get(field),
        }
    }

    /// The present fields of an object.
    pub fn fields<'a>(&'a self, object: &'a Object) -> Cow<'a, [(Str, Json)]> {
        let mut fields = Cow::Borrowed(object.fields());
        for Change { field, value, .. } in self.of(object) {
            let fields = fields.to_mut();
            match (fields.iter().position(|(name, _)| name == field), value.clone()) {
                (Some(at), Some(value)) => fields[at].1 = value,
                (Some(at), None) => drop(fields.remove(at)),
                (None, value) => fields.extend(value.map(|value| (field.clone(), value))),
            }
        }
        fields
    }

    /// Sets or deletes a field. Fails if the object is not stored in the records.
    pub fn set(&mut self, object: &Arc<Object>, field: Str, value: Option<Json>) -> Result<(), &'static str> {
        let owner = match &object.owner {
            Owner::None => return Err("this object is not part of a record; assign it to a record first"),
            Owner::Collection(collection) => Owner::Record(*collection, field.clone()),
            Owner::Record(collection, key) | Owner::Part(collection, key) => Owner::Part(*collection, key.clone()),
        };
        let value = value.map(|value| {
            let mut value = self.copy(&value, Some(&owner));
            value.store_as(&owner);
            value
        });
        self.0.push(Change { object: object.clone(), field, value });
        Ok(())
    }

    /// The collection and key of each record that has changed after the first `since` changes.
    pub fn records(&self, since: usize) -> impl Iterator<Item = (usize, &Str)> {
        self.0[since..].iter().filter_map(Change::record)
    }

    /// `value` with the changes applied, for reading without this overlay.
    pub fn snapshot(&self, value: &Json) -> Json {
        if self.0.is_empty() { value.clone() } else { self.copy(value, None) }
    }

    /// Objects that belong to `keep` are not copied, so that later changes still reach them.
    fn copy(&self, value: &Json, keep: Option<&Owner>) -> Json {
        let object = match value {
            Json::List(members) => return members.iter().map(|member| self.copy(member, keep)).collect(),
            Json::Object(object) if keep != Some(&object.owner) => object,
            _ => return value.clone(),
        };
        if let Owner::Record(collection, key) | Owner::Part(collection, key) = &object.owner
            && !self.records(0).any(|record| record == (*collection, key))
        {
            return value.clone();
        }
        let fields = self.fields(object).iter().map(|(name, value)| (name.clone(), self.copy(value, keep))).collect();
        Json::owned(fields, object.owner.clone())
    }
}
