//! JSON values with exact decimal numbers, which are cheap to copy.

use std::fmt;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smol_str::ToSmolStr;

use crate::Str;

/// An object with more fields than this gets a hash index.
const INDEXED: usize = 16;

/// A record, an argument or a result of a stateful service.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Json {
    /// `null`, and the value of a field that does not exist.
    #[default]
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// An exact decimal number.
    Number(Decimal),
    /// A string.
    Text(Str),
    /// An array.
    List(Arc<[Json]>),
    /// An object.
    Object(Arc<Object>),
}

/// A JSON object that keeps the order of its fields.
#[derive(Clone, Debug, Default)]
pub struct Object {
    fields: Vec<(Str, Json)>,
    index: OnceLock<Box<HashMap<Str, usize>>>,
    pub(crate) owner: Owner,
}

/// Where an object is stored. A record is named by the position of its collection and by its key.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Owner {
    /// It is stored nowhere, because an expression made it.
    #[default]
    None,
    /// It is a whole collection, whose fields are the records.
    Collection(usize),
    Record(usize, Str),
    /// It is nested inside a record.
    Part(usize, Str),
}

impl Object {
    /// The fields, in order.
    pub fn fields(&self) -> &[(Str, Json)] {
        &self.fields
    }

    /// The value of the field `name`.
    pub fn get(&self, name: &str) -> Option<&Json> {
        self.position(name).map(|at| &self.fields[at].1)
    }

    pub(crate) fn position(&self, name: &str) -> Option<usize> {
        if self.fields.len() <= INDEXED {
            return self.fields.iter().position(|(known, _)| known == name);
        }
        let build = || Box::new(self.fields.iter().map(|(name, _)| name.clone()).zip(0..).collect());
        self.index.get_or_init(build).get(name).copied()
    }
}

/// Objects are equal if they have the same fields, in any order.
impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || self.fields.len() == other.fields.len()
                && self.fields.iter().all(|(name, value)| other.get(name) == Some(value))
    }
}

impl Json {
    /// An object with these fields.
    pub fn object(fields: impl IntoIterator<Item = (Str, Json)>) -> Self {
        Self::owned(fields.into_iter().collect(), Owner::None)
    }

    pub(crate) fn owned(fields: Vec<(Str, Json)>, owner: Owner) -> Self {
        Self::Object(Arc::new(Object { fields, index: OnceLock::new(), owner }))
    }

    /// The field `name`, if this is an object that has it.
    pub fn get(&self, name: &str) -> Option<&Json> {
        if let Self::Object(object) = self { object.get(name) } else { None }
    }

    /// The fields of an object. Any other value has none.
    pub fn fields(&self) -> &[(Str, Json)] {
        if let Self::Object(object) = self { &object.fields } else { &[] }
    }

    /// The members of a list. `null` has none, and any other value is its own only member.
    pub fn members(&self) -> &[Json] {
        match self {
            Self::List(members) => members,
            Self::Null => &[],
            other => std::slice::from_ref(other),
        }
    }

    /// A string as it is, and any other value as JSON text.
    pub fn text(&self) -> Str {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.normalize().to_smolstr(),
            other => other.to_smolstr(),
        }
    }

    /// Whether it counts as true in a condition, by the rules of Jinja.
    pub(crate) fn is_true(&self) -> bool {
        match self {
            Self::Null => false,
            Self::Bool(truth) => *truth,
            Self::Number(number) => !number.is_zero(),
            Self::Text(text) => !text.is_empty(),
            Self::List(members) => !members.is_empty(),
            Self::Object(object) => !object.fields.is_empty() || matches!(object.owner, Owner::Collection(_)),
        }
    }

    /// What kind of value it is, for a message.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Null => "none",
            Self::Bool(_) => "true or false",
            Self::Number(_) => "a number",
            Self::Text(_) => "a text",
            Self::List(_) => "a list",
            Self::Object(_) => "an object",
        }
    }

    /// Calls `visit` with this value and everything nested in it. It skips the contents of a value
    /// for which `visit` returns false.
    pub(crate) fn walk(&self, visit: &mut impl FnMut(&Json) -> bool) {
        match self {
            _ if !visit(self) => {}
            Self::List(members) => members.iter().for_each(|member| member.walk(visit)),
            _ => self.fields().iter().for_each(|(_, value)| value.walk(visit)),
        }
    }

    /// Marks the objects in this value as stored in a record. Objects that are shared with other
    /// values are copied, unless they belong to this record already.
    pub(crate) fn store_as(&mut self, owner: &Owner) {
        match self {
            Self::List(members) => Arc::make_mut(members).iter_mut().for_each(|member| member.store_as(owner)),
            Self::Object(object) if object.owner != *owner => {
                let object = Arc::make_mut(object);
                object.owner = owner.clone();
                if let Owner::Record(collection, key) | Owner::Part(collection, key) = owner {
                    let part = Owner::Part(*collection, key.clone());
                    object.fields.iter_mut().for_each(|(_, value)| value.store_as(&part));
                }
            }
            _ => {}
        }
    }
}

impl From<usize> for Json {
    fn from(number: usize) -> Self {
        Self::Number(number.into())
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl FromIterator<Json> for Json {
    fn from_iter<I: IntoIterator<Item = Json>>(members: I) -> Self {
        Self::List(members.into_iter().collect())
    }
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(truth) => serializer.serialize_bool(*truth),
            Self::Number(number) => match number.to_i64().filter(|_| number.scale() == 0) {
                Some(whole) => serializer.serialize_i64(whole),
                // One division of two exact floats gives the nearest float, which prints the same digits.
                None => serializer.serialize_f64(number.mantissa() as f64 / 10f64.powi(number.scale() as i32)),
            },
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(members) => serializer.collect_seq(members.iter()),
            Self::Object(object) => serializer.collect_map(object.fields.iter().map(|(name, value)| (name, value))),
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(JsonVisitor)
    }
}

/// The decimal that `number` was written as, to the 15 digits that a float holds exactly.
pub(super) fn decimal(number: f64) -> Option<Decimal> {
    let mut decimal = Decimal::from_str_exact(&number.to_smolstr()).or_else(|_| Decimal::try_from(number)).ok()?;
    if decimal.mantissa().unsigned_abs() >= 10u128.pow(15) {
        decimal = decimal.round_sf(15)?.normalize();
    }
    decimal.rescale(decimal.scale().max(1));
    Some(decimal)
}

struct JsonVisitor;

impl<'de> Visitor<'de> for JsonVisitor {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Json, E> {
        Ok(Json::Bool(truth))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Number(number.into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(Json::Number(number.into()))
    }

    fn visit_f64<E: serde::de::Error>(self, number: f64) -> Result<Json, E> {
        decimal(number).map(Json::Number).ok_or_else(|| E::custom("the number has more than 28 digits"))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut members: A) -> Result<Json, A::Error> {
        std::iter::from_fn(|| members.next_element::<Json>().transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Json, A::Error> {
        let fields = std::iter::from_fn(|| fields.next_entry::<Str, Json>().transpose()).collect::<Result<_, _>>()?;
        Ok(Json::owned(fields, Owner::None))
    }
}
