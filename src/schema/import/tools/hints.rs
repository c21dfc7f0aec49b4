//! The words from which we guess what tool definitions do not say.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::Str;
use crate::schema::hints::Pattern;

/// The contents of `hints.yaml`, which explains each field.
#[derive(Deserialize)]
pub(super) struct Hints {
    pub searches: Pattern,
    pub reads: Pattern,
    pub creates: Pattern,
    pub deletes: Pattern,
    pub after_subject: Pattern,
    pub date: Pattern,
    pub time: Pattern,
    pub at_most: Pattern,
    pub at_least: Pattern,
    pub path_prefix: Pattern,
    pub general_key: Pattern,
    pub general_field: Pattern,
    pub paging: Pattern,
    pub count: Pattern,
    pub unspoken: Pattern,
    pub state: Pattern,
    pub error_message: Pattern,
    pub finished: Pattern,
    pub after_finish: Pattern,
    pub tasks: crate::Pairs<Vec<Str>>,
    pub names: Vec<Str>,
}

pub(super) static HINTS: LazyLock<Hints> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("hints.yaml")).expect("the bundled hints are valid"));

/// The names that have a meaning of their own in expressions, or in those that `init` writes.
const RESERVED: &str =
    "and or not in is if else true false none True False None it user today result refusal record found new_id";

/// `name` as an identifier that expressions can use.
pub(super) fn identifier(name: &str) -> String {
    let parts = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|part| !part.is_empty());
    match parts.collect::<Vec<_>>().join("_") {
        // A name in another script is kept apart from others by its hash.
        _ if !name.is_ascii() => format!("value_{}", crate::random::mix_text(0, name) % 100_000),
        name if !name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') => format!("value_{name}"),
        name if RESERVED.split(' ').any(|reserved| reserved == name) => format!("{name}_value"),
        name => name,
    }
}

/// The singular of the last word of `words`.
pub(super) fn singular(words: &str) -> String {
    let plain =
        || words.strip_suffix('s').filter(|stem| stem.len() > 2 && !stem.ends_with(['s', 'u']) && *stem != "new");
    let after_sibilant =
        words.strip_suffix("es").filter(|stem| ["ss", "x", "ch", "sh"].iter().any(|end| stem.ends_with(end)));
    match words.strip_suffix("ies") {
        Some(stem) if stem.len() > 2 && !stem.ends_with("mov") => format!("{stem}y"),
        _ => after_sibilant.or_else(plain).unwrap_or(words).into(),
    }
}
