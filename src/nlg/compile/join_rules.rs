//! Rules that change a word next to a placeholder, such as "a" before a vowel.

use regex::Regex;

use crate::Str;
use crate::nlg::realize::marks::is_mark;
use crate::text::{Casing, is_same, is_word_character};

/// A change where a word meets a placeholder: "a" before a vowel, or a clitic before an article.
#[derive(Debug, Default)]
pub(crate) struct JoinRule {
    name: Str,
    /// The word before the placeholder, and what it becomes.
    word: Str,
    becomes: Option<Str>,
    /// How the placeholder's text must start, and must not.
    before: Option<Regex>,
    except: Option<Regex>,
    /// The start of the placeholder's text that goes away.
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
                .map_err(|_| format!("`{text}` is no regular expression; correct it"))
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

    /// Changes the end of `out`, from `floor` on, if the rule applies before `rest`. Returns how
    /// many characters of `rest` go away.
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
