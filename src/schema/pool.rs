//! Where a slot's values come from: a list, or a pattern.

use crate::Str;
use crate::random::{Draw, Rng};

/// The values that a slot takes.
#[derive(Clone, Debug)]
pub enum ValuePool {
    /// A list, sorted if the type has an order. Ranges and columns become lists too.
    List(Vec<Str>),
    /// Any value that matches: `#` is a digit, `@` is a capital letter, and `\` escapes the next character.
    Pattern(Str),
}

impl Default for ValuePool {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}

impl ValuePool {
    /// The values of a list. For a pattern this is empty.
    pub fn listed(&self) -> &[Str] {
        match self {
            Self::List(values) => values,
            Self::Pattern(_) => &[],
        }
    }

    /// Whether there is no value to draw.
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::List(values) if values.is_empty())
    }

    pub(crate) fn draw(&self, rng: &mut Rng) -> Str {
        let pattern = match self {
            Self::List(values) => return rng.pick(values).cloned().unwrap_or_default(),
            Self::Pattern(pattern) => pattern,
        };
        let mut chars = pattern.chars();
        let next = || match chars.next()? {
            '#' => Some(char::from(b'0' + rng.below(10) as u8)),
            '@' => Some(char::from(b'A' + rng.below(26) as u8)),
            '\\' => chars.next(),
            other => Some(other),
        };
        std::iter::from_fn(next).collect()
    }
}
