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

/// Few maps in a record have more keys than this.
const USUAL_SIZE: usize = 10;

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
        let names = self.0.iter().map(|(name, _)| name.as_str());
        // Most maps are small, and their names differ in length or at an end, which is quick to see.
        let bit = |name: &[u8]| {
            1u128
                << ((name.len()
                    + 7 * usize::from(*name.first().unwrap_or(&0))
                    + 31 * usize::from(*name.last().unwrap_or(&0)))
                    % 128)
        };
        if names.clone().fold(0, |bits, name| bits | bit(name.as_bytes())).count_ones() as usize == self.0.len() {
            return None;
        }
        let mut names: SmallVec<[&str; 16]> = names.collect();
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
            pairs.0.reserve(if pairs.is_empty() { USUAL_SIZE } else { 1 });
            let is_normalized = name.bytes().fold(true, |all, byte| all & byte.is_ascii_graphic());
            pairs.0.push((if is_normalized { name } else { tidy(&name) }, value));
        }
        match pairs.repeated_name() {
            Some(name) => Err(A::Error::custom(format!("`{name}` appears twice; remove one"))),
            None => Ok(pairs),
        }
    }
}
