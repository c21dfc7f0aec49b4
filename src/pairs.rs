//! The ordered map of the record and of users' YAML files.
//!
//! These maps have few keys, and generation builds many of them. So the map is a vector, with no hash table to allocate.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;

use crate::Str;
use crate::io::tidy;

/// A map from names to values that keeps its order.
///
/// When it is read from a file, the spaces and the Unicode form of each name are normalized, and a repeated name
/// is an error.
#[derive(Clone, Debug, PartialEq)]
pub struct Pairs<V = Str>(pub Vec<(Str, V)>);

impl<V> Pairs<V> {
    /// The value of `name`.
    pub fn get(&self, name: &str) -> Option<&V> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// Whether the map is empty.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn repeated_name(&self) -> Option<&str> {
        let mut names: SmallVec<[&str; 16]> = self.0.iter().map(|(name, _)| name.as_str()).collect();
        names.sort_unstable();
        names.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
    }
}

impl<V> Default for Pairs<V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<V> FromIterator<(Str, V)> for Pairs<V> {
    fn from_iter<I: IntoIterator<Item = (Str, V)>>(pairs: I) -> Self {
        Self(pairs.into_iter().collect())
    }
}

impl<V: Serialize> Serialize for Pairs<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl<'de, V: Deserialize<'de>> Deserialize<'de> for Pairs<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(PairsVisitor(PhantomData))
    }
}

struct PairsVisitor<V>(PhantomData<V>);

impl<'de, V: Deserialize<'de>> Visitor<'de> for PairsVisitor<V> {
    type Value = Pairs<V>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map of `name: value` pairs")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Pairs<V>, A::Error> {
        let mut pairs = Pairs::default();
        while let Some((name, value)) = map.next_entry::<Str, V>()? {
            let is_normalized = name.bytes().all(|byte| byte.is_ascii_graphic());
            pairs.0.push((if is_normalized { name } else { tidy(&name) }, value));
        }
        match pairs.repeated_name() {
            Some(name) => Err(A::Error::custom(format!("`{name}` appears twice; remove one"))),
            None => Ok(pairs),
        }
    }
}
