//! Replaces a written affix with the form that fits the word next to it.

use smallvec::SmallVec;

use super::rules::{Affix, Affixes, Spelling};
use super::sounds::{Edge, Neighbour, as_letters};
use crate::Str;
use crate::nlg::marks::is_mark;
use crate::text::{is_apostrophe, is_same, is_word_character};

/// How many characters after a prefix are tested.
const LOOKAHEAD: usize = 16;
/// The most suffixes that may follow one word. It bounds the search for a way to split them.
const MAX_SUFFIXES: usize = 5;

/// What a prefix does to the start of the next word: `insert` replaces its first `remove` characters.
#[derive(Default)]
pub(crate) struct StemStart {
    pub remove: usize,
    pub insert: Str,
}

/// The result of attaching suffixes.
pub(crate) struct Suffixed {
    /// The number of bytes of the following text that were replaced.
    pub consumed: usize,
    /// Where the stem ends now. It moves if a suffix changes the stem's last letters.
    pub stem_end: usize,
}

type Chain<'a> = SmallVec<[(&'a Affix, &'a Spelling); MAX_SUFFIXES]>;

fn is_name(word: &str) -> bool {
    word.contains(|c: char| c.is_uppercase() || c.is_numeric() || !is_word_character(c) && c != '-')
}

fn continues_word(c: char) -> bool {
    is_word_character(c) || is_apostrophe(c)
}

impl Affixes {
    /// If `out` ends in a prefix, replaces it with the form that fits `next`. Text before the byte `floor` is not
    /// changed. The rules under `joins` are used only if `with_joins` is set.
    pub(in crate::nlg) fn attach_prefix(
        &self,
        out: &mut String,
        floor: usize,
        next: &str,
        with_joins: bool,
    ) -> Option<StemStart> {
        let end = out.trim_end_matches(' ').len();
        let start_of = |spelling: &Spelling| {
            let start = end.checked_sub(spelling.text.len()).filter(|&start| start >= floor)?;
            let fits = spelling.spaced.is_none_or(|spaced| spaced == (end < out.len()))
                && is_same(out.get(start..end)?, &spelling.text)
                && !out[..start].ends_with(continues_word);
            fits.then_some(start)
        };
        let (start, form, change) =
            self.prefixes.iter().filter(|affix| with_joins || !affix.is_join).find_map(|affix| {
                let start = affix.written.iter().find_map(start_of)?;
                let written: Str = next.chars().filter(|&c| !is_mark(c)).take(LOOKAHEAD).collect();
                let spoken =
                    if affix.is_join { String::new() } else { self.phonology.pronounce(Edge::Start, &written) };
                let is_name = is_name(Edge::Start.word(&written).trim_end_matches(|c| !is_word_character(c)));
                let word = Neighbour { edge: Edge::Start, written: &written, spoken, is_name };
                let form = self.form(affix, &word).filter(|_| affix.is_join || !written.starts_with(' '))?;
                let change = self.change(affix, &word).map(|(change, _)| {
                    let keeps_capital =
                        written.starts_with(char::is_uppercase) && !change.from.starts_with(char::is_uppercase);
                    let insert = if keeps_capital {
                        self.phonology.casing.capitalize(&change.to).into()
                    } else {
                        change.to.clone()
                    };
                    StemStart { remove: change.from.chars().count(), insert }
                });
                Some((start, form, change))
            })?;
        if !out[start..end].eq_ignore_ascii_case(&form.text) {
            let capitalized =
                out[start..].starts_with(char::is_uppercase).then(|| self.phonology.casing.capitalize(&form.text));
            out.replace_range(start..end, capitalized.as_deref().unwrap_or(&form.text));
        }
        if let Some(spaced) = form.spaced {
            out.truncate(out.trim_end_matches(' ').len());
            out.push_str(if spaced && out.len() > start { " " } else { "" });
        }
        Some(change.unwrap_or_default())
    }

    /// If `following` starts with suffixes, appends the forms that fit to `out`. Text before the byte `floor` is not
    /// changed. The capital at the byte `sentence_start` does not make its word a name.
    pub(in crate::nlg) fn attach_suffixes(
        &self,
        out: &mut String,
        floor: usize,
        following: &str,
        sentence_start: Option<usize>,
    ) -> Option<Suffixed> {
        let mut chain = Chain::new();
        let consumed = following.len() - self.split(following, &mut chain)?.len();
        // An empty placeholder has left a space.
        out.truncate(out.trim_end_matches(' ').len().max(floor));
        let last = Edge::End.word(out);
        let capital = last.chars().next().filter(|_| sentence_start == Some(out.len() - last.len()));
        let (is_name, spoken) =
            (is_name(&last[capital.map_or(0, char::len_utf8)..]), self.phonology.pronounce(Edge::End, out));
        let (mut spoken, mut stem_end) = (spoken, out.len());
        for (affix, written) in chain {
            let word = Neighbour { edge: Edge::End, written: &out[floor..], spoken, is_name };
            let (form, change) = (self.form(affix, &word).unwrap_or(written), self.change(affix, &word));
            spoken = word.spoken;
            if let Some((change, length)) = change {
                let (at, changes_stem) = (out.len() - length, out.len() - length < stem_end);
                let keeps_capital = out[at..].starts_with(char::is_uppercase);
                out.truncate(at);
                out.push_str(&if keeps_capital {
                    self.phonology.casing.capitalize(&change.to)
                } else {
                    change.to.to_string()
                });
                stem_end = if changes_stem { out.len() } else { stem_end };
            }
            out.push_str(if form.spaced == Some(true) { " " } else { "" });
            out.push_str(&form.text);
            spoken.extend(as_letters(&form.text).chars().filter(|&c| is_word_character(c)));
        }
        Some(Suffixed { consumed, stem_end })
    }

    /// Splits the start of `text` into suffixes, which must reach to the end of a word. Returns the rest of the text.
    fn split<'a, 't>(&'a self, text: &'t str, chain: &mut Chain<'a>) -> Option<&'t str> {
        if chain.len() == MAX_SUFFIXES {
            return None;
        }
        let (spaced, letters) = text.strip_prefix(' ').map_or((false, text), |letters| (true, letters));
        let first = letters.bytes().next().filter(|&byte| !is_mark(byte.into()))?;
        let fits = |form: &Spelling| {
            form.text.as_bytes().first() == Some(&first)
                && form.spaced == Some(spaced)
                && letters.starts_with(&*form.text)
        };
        let mut candidates = Chain::new();
        for affix in &self.suffixes {
            candidates.extend(affix.written.iter().filter(|form| fits(form)).map(|form| (affix, form)));
        }
        candidates.sort_by_key(|(_, form)| std::cmp::Reverse(form.text.len()));
        candidates.into_iter().find_map(|(affix, form)| {
            let rest = &letters[form.text.len()..];
            chain.push((affix, form));
            let ends_word = form.text.ends_with(is_word_character) && !rest.starts_with(is_word_character);
            let found = self.split(rest, chain).or(ends_word.then_some(rest));
            chain.truncate(chain.len() - usize::from(found.is_none()));
            found
        })
    }
}
