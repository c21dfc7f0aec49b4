//! Writes strings as YAML scalars that are read back as the same strings.

/// `text` in double quotes. It has no `\u` escapes, because Rasa replaces those before it parses a file.
pub(crate) fn quoted(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        c if c.is_control() => format!("\\x{:02x}", c as u32),
        '\u{2028}' => "\\L".into(),
        '\u{2029}' => "\\P".into(),
        c => c.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// `text` as a key or a value. It gets quotes unless it consists of ordinary words.
pub(crate) fn scalar(text: &str) -> String {
    let is_plain = text.starts_with(char::is_alphabetic)
        && !text.ends_with(' ')
        && text.chars().all(|c| c.is_alphanumeric() || "_-+ ".contains(c))
        && !["null", "true", "false"].iter().any(|word| word.eq_ignore_ascii_case(text));
    if is_plain { text.into() } else { quoted(text) }
}

/// A list of strings on one line, such as `[a, b]`.
pub(crate) fn list<S: AsRef<str>>(items: impl IntoIterator<Item = S>) -> String {
    format!("[{}]", items.into_iter().map(|item| scalar(item.as_ref())).collect::<Vec<_>>().join(", "))
}
