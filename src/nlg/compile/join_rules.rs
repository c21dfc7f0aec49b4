//! Rules that change a word next to a placeholder, such as "a" before a vowel.

use regex::Regex;

use crate::Str;
use crate::nlg::marks::is_mark;
use crate::text::{Casing, is_same, is_word_character};

/// A change at the boundary between a word and a placeholder: "a" before a vowel, or a clitic before an article.
#[derive(Debug, Default)]
pub(crate) struct JoinRule {
    name: Str,
    /// The word before the placeholder, and what it becomes.
    word: Str,
    becomes: Option<Str>,
    /// The placeholder's text must start with a match of `before`, and not with a match of `except`.
    before: Option<Regex>,
    except: Option<Regex>,
    /// The prefix that is removed from the placeholder's text.
    drop: Str,
}

impl JoinRule {
    pub fn set(joins: &mut Vec<Self>, name: &str, field: &str, text: &str) -> Result<(), String> {
        if joins.last().is_none_or(|join| join.name != name) {
            joins.push(Self { name: name.into(), ..Self::default() });
        }
        let Some(join) = joins.last_mut() else { return Ok(()) };
        let pattern = || {
            Regex::new(&format!("^(?i:{text})"))
                .map(Some)
                .map_err(|_| format!("`{text}` is not a regular expression; correct it"))
        };
        match field {
            "word" => join.word = text.into(),
            "becomes" => join.becomes = Some(text.into()),
            "before" => join.before = pattern()?,
            "except" => join.except = pattern()?,
            "drop" => join.drop = text.into(),
            _ => return Err("a join has word, before, except, becomes and drop; use one of those".into()),
        }
        Ok(())
    }

    /// If the rule applies before `rest`, changes the last word of `out` and returns the number of characters to remove
    /// from `rest`. Text before the byte `floor` is not changed.
    pub fn apply(&self, out: &mut String, floor: usize, rest: &str, casing: &Casing) -> Option<usize> {
        let end = out.trim_end_matches(' ').len();
        let start = end.checked_sub(self.word.len()).filter(|&start| start >= floor && !self.word.is_empty())?;
        let written = out.get(start..end)?;
        if !is_same(written, &self.word) || out[..start].ends_with(|c| is_word_character(c) || c == '\'') {
            return None;
        }
        let next: Str = rest.chars().filter(|&c| !is_mark(c)).take(16).collect();
        if !next.starts_with(&*self.drop)
            || self.before.as_ref().is_some_and(|pattern| !pattern.is_match(&next))
            || self.except.as_ref().is_some_and(|pattern| pattern.is_match(&next))
        {
            return None;
        }
        if let Some(becomes) = &self.becomes {
            let capitalized = written.starts_with(char::is_uppercase).then(|| casing.capitalize(becomes));
            out.replace_range(start..end, capitalized.as_deref().unwrap_or(becomes));
        }
        Some(self.drop.chars().count())
    }
}
