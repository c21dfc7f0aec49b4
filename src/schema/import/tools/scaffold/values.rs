//! Finds real-looking values for a parameter: in its description, its pattern, or the bundled kinds of value.

use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use crate::schema::hints::Pattern;

/// The longest example that is taken from a description.
const MAX_EXAMPLE: usize = 60;

/// An entry of `values.yaml`.
#[derive(Deserialize)]
pub(super) struct ValueKind {
    name: Pattern,
    #[serde(default)]
    pub values: Vec<String>,
    pub pattern: Option<String>,
    /// The lowest number, the highest, and the step.
    pub range: Option<[f64; 3]>,
}

static KINDS: LazyLock<Vec<ValueKind>> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("values.yaml")).expect("the bundled values are valid"));

/// The first kind of number or of text whose pattern fits `words`.
pub(super) fn kind_of(words: &str, is_number: bool) -> Option<&'static ValueKind> {
    KINDS.iter().find(|kind| kind.range.is_some() == is_number && kind.name.fits(words))
}

/// The examples that a description gives, as in "such as 'A' or 'B'" and "e.g. A, B or C".
pub(super) fn examples_in(description: &str) -> Vec<String> {
    static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
        [
            r"(?i)\b(?:(such as|e\.g\.?|for example|for instance|examples?:)|like|one of|either)[,:]? +(.+)",
            r#"(?:^|[ (\[])(?:'([^']+)'|"([^"]+)"|`([^`]+)`|“([^”]+)”|‘([^’]+)’)"#,
            r"[.;] |[.;]$|\)",
            r",? (?:or|and) |,? etc\b",
        ]
        .map(|pattern| Regex::new(pattern).expect("the pattern is valid"))
    });
    let [introduction, quoted, end, last_separator] = &*PATTERNS;
    let Some(found) = introduction.captures(description) else { return Vec::new() };
    let rest = &found[2];
    let in_quotes =
        quoted.captures_iter(rest).filter_map(|found| Some(found.iter().skip(1).flatten().next()?.as_str()));
    let mut examples: Vec<String> = in_quotes.map(String::from).collect();
    if examples.is_empty() && found.get(1).is_some() {
        let clause = end.split(rest).next().unwrap_or_default();
        // One comma and no "or" is part of the value, as in "Portland, OR".
        let is_list = last_separator.is_match(clause) || clause.matches(", ").count() > 1;
        let clause = last_separator.replace_all(clause, ", ");
        let parts = clause.split(if is_list { ", " } else { "\n" }).filter(|part| part.split(' ').count() <= 4);
        examples = parts.map(|part| part.trim().into()).collect();
    }
    examples.retain(|example| !example.is_empty() && example.len() <= MAX_EXAMPLE);
    examples
}

fn escaped(c: char) -> String {
    if matches!(c, '#' | '@' | '\\') { format!("\\{c}") } else { c.into() }
}

/// The pattern of codes that look like `example`, if it is a code: one word with at least three digits.
pub(super) fn pattern_like(example: &str) -> Option<String> {
    let is_code =
        !example.contains([' ', '.', ':', '@', '/']) && example.chars().filter(char::is_ascii_digit).count() >= 3;
    is_code.then(|| example.chars().map(|c| if c.is_ascii_digit() { "#".into() } else { escaped(c) }).collect())
}

/// A pattern whose values match `regex`, if that is a sequence of characters and classes with counts.
/// The caller must check the values, because a class is only guessed from what it contains.
pub(super) fn pattern_for(regex: &str) -> Option<String> {
    static PART: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(\[[^\]]+\]|\\.|[^\\\[])(?:\{(\d{1,2})(?:,\d*)?\}|([+*])|\?)?").expect("the pattern is valid")
    });
    let mut pattern = String::new();
    for part in PART.captures_iter(regex.trim_start_matches('^').trim_end_matches('$')) {
        let symbol = match &part[1] {
            "(" | ")" | "|" => return None,
            class if class.contains("\\d") || class.contains("0-9") || matches!(class, "\\w" | ".") => "#".into(),
            class if class.contains("A-Z") => "@".into(),
            class => escaped(class.trim_start_matches(['[', '\\']).chars().next()?),
        };
        let count = part.get(2).and_then(|count| count.as_str().parse().ok());
        pattern += &symbol.repeat(count.unwrap_or(if part.get(3).is_some() { 5 } else { 1 }).max(1));
    }
    pattern.contains(['#', '@']).then_some(pattern)
}
