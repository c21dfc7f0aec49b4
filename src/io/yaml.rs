//! Reads YAML into typed structures, or into a tree in which each scalar is text and has a line number.

use std::fmt;

use serde::de::{
    DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor,
};
use serde_yaml::Value;

use super::normalize::normal;
use super::source::{MAX_DOCUMENT_MB, Source};
use crate::{Error, Place, Result};

const MAX_NESTING: usize = 64;
/// How many values a document with aliases may have, after the aliases are expanded.
const MAX_EXPANDED_VALUES: usize = 1_000_000;

/// A part of a document.
#[derive(Clone, Debug)]
pub(crate) enum Node {
    Text(Scalar),
    List(Vec<Node>),
    Map(Vec<(Scalar, Node)>),
}

/// A scalar as it was written: `no`, `007` and `1.10` are not converted.
#[derive(Clone, Debug)]
pub(crate) struct Scalar {
    pub text: String,
    pub line: usize,
}

/// Reads `source` into a typed structure.
pub(crate) fn typed<T: DeserializeOwned>(source: &Source) -> Result<T> {
    let text = source.text()?;
    limit_nesting(&source.place, &text)?;
    let bundled = matches!(source.bytes, std::borrow::Cow::Borrowed(_));
    if !bundled {
        limit_aliases(&source.place, &text)?;
    }
    serde_yaml::from_str(&text).map_err(|e| explain(&source.place, &text, &e))
}

/// Reads `source` as a tree. The first pass finds the shape, so that the second can ask for every
/// scalar as text.
pub(crate) fn tree(source: &Source) -> Result<Node> {
    let shape: Value = typed(source)?;
    if shape.is_null() {
        return Ok(Node::Map(Vec::new()));
    }
    let text = source.text()?;
    let mut cursor = Cursor { text: &text, offset: 0, line: 1 };
    let seed = Shaped { shape: &shape, cursor: &mut cursor };
    seed.deserialize(serde_yaml::Deserializer::from_str(&text)).map_err(|e| explain(&source.place, &text, &e))
}

impl Node {
    /// The value of `key`, if this is a mapping that has it.
    pub fn get(&self, key: &str) -> Option<&Node> {
        let Node::Map(entries) = self else { return None };
        entries.iter().find(|(name, _)| name.text == key).map(|(_, value)| value)
    }

    /// The members of a list. Anything else is a list of one.
    pub fn members(&self) -> &[Node] {
        if let Node::List(members) = self { members } else { std::slice::from_ref(self) }
    }

    /// The line of the deepest key of `path` that exists.
    pub fn line_of(&self, path: &[&str]) -> usize {
        let Some((first, rest)) = path.split_first() else { return 0 };
        let found = match self {
            Node::Map(entries) => entries.iter().find(|(key, _)| key.text == *first).map(|(k, v)| (k.line, v)),
            Node::List(items) => first.parse().ok().and_then(|i: usize| items.get(i)).map(|v| (v.line(), v)),
            Node::Text(_) => None,
        };
        found.map_or(0, |(line, node)| line.max(node.line_of(rest)))
    }

    pub fn line(&self) -> usize {
        match self {
            Node::Text(scalar) => scalar.line,
            Node::List(items) => items.first().map_or(0, Node::line),
            Node::Map(entries) => entries.first().map_or(0, |(key, _)| key.line),
        }
    }
}

/// Refuses deep brackets, because the parser's time is quadratic in their depth.
fn limit_nesting(place: &Place, text: &str) -> Result<()> {
    let mut depth = 0usize;
    for (index, line) in text.lines().enumerate() {
        for byte in line.bytes() {
            match byte {
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > MAX_NESTING {
                let message = format!("brackets nest more than {MAX_NESTING} deep; close them or flatten the file");
                return Err(place.on(index + 1).error(message));
            }
        }
    }
    Ok(())
}

/// Refuses a document that its aliases make too large, because each alias copies what it names.
fn limit_aliases(place: &Place, text: &str) -> Result<()> {
    let may_have = |mark: char| text.match_indices(mark).any(|(at, _)| !text[..at].ends_with(char::is_alphanumeric));
    if !may_have('&') || !may_have('*') {
        return Ok(());
    }
    let longest_number = text.split(|c: char| !c.is_ascii_digit()).map(str::len).max().unwrap_or(0);
    let mut size = ExpandedSize { values: 0, bytes: 0, longest_number };
    match size.deserialize(serde_yaml::Deserializer::from_str(text)) {
        Err(_) if size.is_too_large() => Err(place.error(format!(
            "with its aliases (`*name`) written out, the file has more than {MAX_EXPANDED_VALUES} values or \
             {MAX_DOCUMENT_MB} MB; use fewer aliases, or move long lists to a table"
        ))),
        outcome => outcome.map_err(|e| explain(place, text, &e)),
    }
}

/// Measures a document through its aliases without storing it, and stops at the limit.
struct ExpandedSize {
    values: usize,
    bytes: usize,
    /// The parser does not give the length of a number's text, so each counts as the longest in the file.
    longest_number: usize,
}

impl ExpandedSize {
    fn is_too_large(&self) -> bool {
        self.values > MAX_EXPANDED_VALUES || self.bytes as u64 > MAX_DOCUMENT_MB << 20
    }

    fn add<E: serde::de::Error>(&mut self, bytes: usize) -> Result<(), E> {
        self.values += 1;
        self.bytes += bytes;
        if self.is_too_large() { Err(E::custom("too large")) } else { Ok(()) }
    }
}

impl<'de> DeserializeSeed<'de> for &mut ExpandedSize {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! count_scalars {
    ($($visit:ident($($type:ty)?)),*) => {$(
        fn $visit<E: serde::de::Error>(self $(, _: $type)?) -> Result<(), E> {
            self.add(self.longest_number)
        }
    )*};
}

impl<'de> Visitor<'de> for &mut ExpandedSize {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    count_scalars!(visit_unit(), visit_none(), visit_bool(bool), visit_f64(f64));
    count_scalars!(visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128));

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<(), E> {
        self.add(text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(&mut *self)?.is_some() {}
        self.add(0)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_key_seed(&mut *self)?.is_some() {
            entries.next_value_seed(&mut *self)?;
        }
        self.add(0)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        tagged.variant_seed(&mut *self)?.1.newtype_variant_seed(self)
    }
}

fn explain(place: &Place, text: &str, error: &serde_yaml::Error) -> Error {
    let line = error.location().map_or(0, |at| at.line());
    let written = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    let remedy = match () {
        () if written.starts_with('\t') => "; indent with spaces, not tabs",
        () if written.contains("{{") => "; put a text with `{{` in quotes",
        () => "",
    };
    place.on(line).error(format!("{error}{remedy}"))
}

struct Cursor<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

struct Shaped<'a, 'b> {
    shape: &'a Value,
    cursor: &'a mut Cursor<'b>,
}

impl<'de> DeserializeSeed<'de> for Shaped<'_, '_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        match self.shape {
            Value::Sequence(_) => deserializer.deserialize_seq(self),
            Value::Mapping(_) => deserializer.deserialize_map(self),
            _ => deserializer.deserialize_str(self),
        }
    }
}

impl<'de> Visitor<'de> for Shaped<'_, '_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text")
    }

    /// A scalar with escapes is a copy without a position, so it gets the line of the previous scalar.
    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        Ok(Node::Text(Scalar { text: normal(text).into(), line: self.cursor.line }))
    }

    /// Any other scalar is a slice of the document, and its position gives its line.
    fn visit_borrowed_str<E: serde::de::Error>(self, text: &'de str) -> Result<Node, E> {
        let cursor = &mut *self.cursor;
        let offset = text.as_ptr().addr().wrapping_sub(cursor.text.as_ptr().addr());
        if let Some(passed) = cursor.text.get(cursor.offset..offset) {
            cursor.line += passed.matches('\n').count();
            cursor.offset = offset;
        }
        self.visit_str(text)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node, A::Error> {
        let mut nodes = Vec::new();
        for shape in self.shape.as_sequence().into_iter().flatten() {
            nodes.extend(items.next_element_seed(Shaped { shape, cursor: self.cursor })?);
        }
        Ok(Node::List(nodes))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Node, A::Error> {
        let mut nodes = Vec::new();
        for (_, shape) in self.shape.as_mapping().into_iter().flatten() {
            if let Some(Node::Text(key)) = entries.next_key_seed(Shaped { shape: &Value::Null, cursor: self.cursor })? {
                nodes.push((key, entries.next_value_seed(Shaped { shape, cursor: self.cursor })?));
            }
        }
        Ok(Node::Map(nodes))
    }
}

/// A part of a document that is kept as a tree, with its file. Reading a typed structure only marks
/// its place, and [`Yaml::fill`] then takes it from the tree of the same document.
#[derive(Clone, Debug)]
pub(crate) struct Yaml {
    pub node: Node,
    pub file: Place,
}

impl Yaml {
    pub fn place(&self) -> Place {
        self.file.on(self.node.line())
    }

    /// Gives each of `parts` the value of its key in the mapping `parent`.
    pub fn fill<const N: usize>(parent: Option<&Node>, file: &Place, parts: [(&str, &mut Option<Self>); N]) {
        for (key, part) in parts.into_iter().filter(|(_, part)| part.is_some()) {
            *part =
                parent.and_then(|parent| parent.get(key)).map(|node| Self { node: node.clone(), file: file.clone() });
        }
    }
}

impl<'de> serde::Deserialize<'de> for Yaml {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde::de::IgnoredAny::deserialize(deserializer)
            .map(|_| Self { node: Node::List(Vec::new()), file: Place::default() })
    }
}
