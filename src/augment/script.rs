//! The scripts in which the seeds are written.

use foldhash::HashMap;
use icu_properties::props::Script;
use icu_properties::{CodePointMapData, PropertyNamesShort};

/// A script counts if at least one in this many letters belongs to it.
const MIN_SHARE: usize = 4;

/// The main scripts of some texts, the most frequent first.
pub(super) struct Scripts(Vec<Script>);

fn scripts(text: &str) -> impl Iterator<Item = Script> {
    let all = text.chars().filter(|c| c.is_alphabetic()).map(|c| CodePointMapData::<Script>::new().get(c));
    // Japanese mixes these three scripts, also in one word.
    all.filter(|script| !matches!(*script, Script::Common | Script::Inherited))
        .map(|script| if matches!(script, Script::Hiragana | Script::Katakana) { Script::Han } else { script })
}

impl Scripts {
    pub fn of<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let mut counts: HashMap<Script, usize> = HashMap::default();
        texts.flat_map(scripts).for_each(|script| *counts.entry(script).or_default() += 1);
        let total: usize = counts.values().sum();
        let mut main: Vec<_> = counts.into_iter().filter(|(_, count)| count * MIN_SHARE >= total).collect();
        main.sort_by_key(|&(script, count)| (std::cmp::Reverse(count), script));
        Self(main.into_iter().map(|(script, _)| script).collect())
    }

    /// Whether all letters of `text` are in these scripts.
    pub fn can_write(&self, text: &str) -> bool {
        scripts(text).all(|script| self.0.contains(&script))
    }

    /// Whether the main script of `text` is one of these.
    pub fn has_main_script_of(&self, text: &str) -> bool {
        Self::of([text].into_iter()).0.first().is_none_or(|script| self.0.contains(script))
    }

    /// The subtag of the most frequent script.
    pub fn subtag(&self) -> Option<icu_locale_core::subtags::Script> {
        PropertyNamesShort::<Script>::new().get_locale_script(*self.0.first()?)
    }
}
