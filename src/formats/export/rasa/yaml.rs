//! Helpers that Rasa's YAML files share.

pub(super) const VERSION: &str = "version: \"3.1\"\n";

/// A YAML scalar that stays text.
pub(super) fn quoted(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        // Rasa undoes `\u` escapes before it parses, so the others are used.
        c if c.is_control() => format!("\\x{:02x}", c as u32),
        '\u{2028}' => "\\L".into(),
        '\u{2029}' => "\\P".into(),
        c => c.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// The hashes of what has been written. Past 900,000, repeats are let through, so that memory stays flat.
#[derive(Default)]
pub(super) struct SeenHashes(foldhash::HashSet<u64>);

impl SeenHashes {
    pub fn is_new(&mut self, hash: u64) -> bool {
        if self.0.len() < 900_000 { self.0.insert(hash) } else { !self.0.contains(&hash) }
    }
}
