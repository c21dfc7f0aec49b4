//! Writes the YAML values of a scaffolded schema.

use serde_json::json;

pub(super) const MARK: &str = "# TODO";

/// A YAML scalar that stays text.
pub(super) fn scalar(text: &str) -> String {
    let bare = text.starts_with(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | ' ' | '+'))
        && !["null", "true", "false"].contains(&text.to_lowercase().as_str());
    if bare { text.into() } else { json!(text).to_string() }
}

pub(super) fn list<S: AsRef<str>>(members: impl IntoIterator<Item = S>) -> String {
    format!("[{}]", members.into_iter().map(|member| scalar(member.as_ref())).collect::<Vec<_>>().join(", "))
}
