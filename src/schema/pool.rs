//! Where a slot's values come from: a list, or a pattern.

use crate::Str;
use crate::random::{Draw, Rng};

/// The values that a slot takes.
#[derive(Clone, Debug)]
pub enum ValuePool {
    /// These, in order if their type has one. Ranges and columns are lists too.
    List(Vec<Str>),
    /// Any that fits: `#` is a digit, `@` a capital letter, and `\` keeps the next character.
    Pattern(Str),
}

impl Default for ValuePool {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}

impl ValuePool {
    /// The values of a list. A pattern has none to list.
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
