//! Detects text in another language or script.

use std::collections::HashSet;
use std::sync::LazyLock;

use icu_properties::CodePointMapData;
use icu_properties::props::Script;

use crate::nlg::Pack;

/// The words of each bundled language.
static BUNDLED: LazyLock<Vec<(&str, HashSet<String>)>> = LazyLock::new(|| {
    let read = |tag: &'static str| Some((tag, Pack::bundled(tag)?.ok()?.vocabulary()));
    Pack::bundled_languages().into_iter().filter_map(read).collect()
});

/// The script of each letter of `text`.
pub(super) fn scripts(text: &str) -> impl Iterator<Item = Script> {
    let letters = text.chars().filter(|c| c.is_alphabetic()).map(|c| CodePointMapData::<Script>::new().get(c));
    letters.filter(|script| ![Script::Common, Script::Inherited].contains(script))
}

/// Whether `words` seem to be in another language: more of them belong to another bundled language than are known in
/// `language`.
pub(crate) fn is_foreign(language: &str, words: &[String], known: impl Fn(&str) -> bool) -> bool {
    // The bundled packs are slow to read, and they cannot change the answer if half of the words are known.
    if 2 * words.iter().filter(|word| known(word)).count() >= words.len() {
        return false;
    }
    let base = language.split('-').next().unwrap_or(language);
    let own = BUNDLED.iter().find(|(tag, _)| *tag == base).map(|(_, words)| words);
    let (known, unknown): (Vec<&String>, Vec<&String>) =
        words.iter().partition(|word| known(word) || own.is_some_and(|own| own.contains(*word)));
    let known_elsewhere =
        |(_, vocabulary): &(&str, HashSet<String>)| unknown.iter().filter(|word| vocabulary.contains(**word)).count();
    BUNDLED.iter().map(known_elsewhere).max().unwrap_or(0) > known.len() || known.is_empty() && unknown.len() >= 5
}
