//! Removes a speaker's name that a model has put before a line, as in `Ines: Good morning`.

use std::sync::LazyLock;

use regex::Regex;

use super::job::strip_speaker;
use crate::Str;
use crate::nlu::Rejection;
use crate::text::{self, Folded};

/// The longest name, in bytes.
const MAX_NAME: usize = 48;

/// Matches a label before a line. A label is up to three words and a colon, with optional markup, number or role in
/// brackets. It can also be a name in square brackets.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let name = r"\p{L}[\p{L}\p{M}\p{Cf}'’.-]*(?: \p{L}[\p{L}\p{M}\p{Cf}'’.-]*){0,2}";
    let with_colon = format!(r"[*_\[(【]*({name})(?: ?[0-9])?(?: ?\([^()]*\))?[*_\])】]*\s*[:：፦][*_]*");
    Regex::new(&format!(r"^(?:{with_colon}|[\[【]({name})[\]】])\s*(\S.*)$")).expect("the pattern is valid")
});
/// A colon that is not part of a time.
static COLON: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[:：፦](\D|$)|\D[:：፦]").expect("the pattern is valid"));

/// The original line that a model rewrote or translated.
pub(crate) struct Original<'a> {
    pub text: &'a str,
    /// Whether the original is in a different language from the new line.
    pub is_foreign: bool,
    /// Tells whether a lower-case word occurs in the pack of the new line's language.
    pub knows: &'a dyn Fn(&str) -> bool,
}

impl Original<'_> {
    /// Removes a speaker's name from the start of `line`. A new label that consists of words of the pack, such as `No:`
    /// or `Bank:`, could be a speaker or part of the meaning. Such a line is rejected.
    pub fn without_speaker(&self, line: Str) -> Result<Str, Rejection> {
        let Some(found) = LABEL.captures(&line) else { return Ok(line) };
        let name = found.get(1).or(found.get(2)).map_or("", |name| name.as_str());
        let is_phrase = name.contains(' ') && name.split(' ').any(|word| word.starts_with(char::is_lowercase));
        // A colon or a bracket that the original lacks.
        let is_added = found.get(2).is_some() || COLON.find_iter(&line).count() > COLON.find_iter(self.text).count();
        let is_own = Folded::new(self.text).find(name).next().is_some();
        let is_known = text::words(name).into_iter().all(|word| (self.knows)(&text::match_key(&name[word])));
        // "Bank teller:" differs from "One more thing:" only by the capital that follows it.
        let starts_sentence = found[3].starts_with(char::is_uppercase) && name.split(' ').count() == 2;
        if name.len() > MAX_NAME || is_own || is_phrase && !(is_added && starts_sentence && !is_known) {
            return Ok(line);
        }
        match (is_added, is_known) {
            (true, true) => Err(Rejection::Format),
            (false, _) if is_known || self.is_foreign => Ok(line),
            _ => Ok(strip_speaker(&found[3])),
        }
    }
}
