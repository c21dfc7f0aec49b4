//! Compiles the rows under `affixes`, `sounds`, `harmony`, `pronunciations` and `joins`.

use std::cmp::Reverse;

use indexmap::IndexMap;
use regex::Regex;

use super::rules::{Affix, Affixes, SoundConditions, Spelling, StemChange};
use super::sounds::{Edge, Sound, as_letters};
use crate::error::suggest;
use crate::nlg::pack::{Pack, PackRow};
use crate::text::Casing;
use crate::{Error, Str};

/// In a rule, this sign stands for the word that the affix is attached to.
const WORD: char = '~';

/// The fields of one rule under `joins`.
#[derive(Default)]
struct Join {
    word: Str,
    becomes: Option<Str>,
    drop: Str,
    conditions: SoundConditions,
}

#[derive(Default)]
struct Parser<'a> {
    sounds: IndexMap<&'a str, Sound>,
    joins: IndexMap<&'a str, Join>,
    affixes: Affixes,
}

impl Affixes {
    /// Compiles the rules of `pack`, and adds an error to `problems` for each invalid row.
    pub fn new(pack: &Pack, problems: &mut Error) -> Self {
        let mut parser = Parser::default();
        parser.affixes.phonology.casing = Casing::new(&pack.language);
        parser.sounds.insert("name", Sound::Name);
        let rows = pack.rows.iter().filter(|row| row.service.is_none() && !row.is_blank());
        let mut rows: Vec<&PackRow> = rows.filter(|row| Self::has_key(&row.key)).collect();
        // An affix may use a sound that a later row defines.
        rows.sort_by_key(|row| row.key.starts_with("affixes."));
        for row in rows {
            problems.keep(parser.add(row).map_err(|why| row.place.error(format!("in `{}`, {why}", row.key))));
        }
        parser.finish()
    }

    /// Whether `key` is in one of the sections that define affixes. Their texts are not templates.
    pub fn has_key(key: &str) -> bool {
        matches!(key.split('.').next(), Some("affixes" | "sounds" | "harmony" | "pronunciations" | "joins"))
    }
}

impl<'a> Parser<'a> {
    fn add(&mut self, row: &'a PackRow) -> Result<(), String> {
        let text = row.text.as_str();
        match row.key.split('.').collect::<Vec<_>>()[..] {
            ["affixes", name] => self.add_form(name, row),
            ["joins", name, field] => self.joins.entry(name).or_default().set(field, text),
            [_, ..] if !row.when.is_empty() => Err("this key takes no condition; remove it".into()),
            ["sounds", name] => {
                let groups = self.letters(text);
                match self.sounds.entry(name).or_insert(Sound::Letters(Vec::new())) {
                    Sound::Letters(known) => known.extend(groups),
                    _ => return Err(format!("`{name}` already has another meaning; choose another name")),
                }
                Ok(())
            }
            ["harmony", name] => {
                let groups = self.letters(text);
                if let Some(group) = groups.iter().find(|group| group.chars().count() > 1) {
                    return Err(format!("`{group}` is not one letter; list single vowels, with spaces between them"));
                }
                let vowels = groups.iter().flat_map(|group| group.chars());
                self.affixes.phonology.vowels.extend(vowels.clone());
                match self.sounds.entry(name).or_insert(Sound::Harmony(Vec::new())) {
                    Sound::Harmony(known) => known.extend(vowels),
                    _ => return Err(format!("`{name}` already has another meaning; choose another name")),
                }
                Ok(())
            }
            ["pronunciations"] => {
                let (written, read) = pair(text)
                    .filter(|(written, _)| !written.is_empty())
                    .ok_or("write the text, then `>`, then how it is read, as in `kg > kilo`, with one on each line")?;
                self.affixes.phonology.pronunciations.push((written.into(), read.into()));
                Ok(())
            }
            _ => Err("there is no such key; use `affixes.NAME`, `sounds.NAME`, `harmony.NAME`, `pronunciations` or `joins.NAME.FIELD`".into()),
        }
    }

    /// A list of letters or groups of letters, in the form in which they are compared.
    fn letters(&self, list: &str) -> Vec<Str> {
        let list = as_letters(&self.affixes.phonology.casing.lower(list)).into_owned();
        list.split([' ', ','])
            .map(|group| group.trim_matches(WORD))
            .filter(|group| !group.is_empty())
            .map(Str::from)
            .collect()
    }

    fn conditions(&self, row: &PackRow) -> Result<SoundConditions, String> {
        let condition = |text: &Str| {
            let (name, wanted) = text.strip_prefix("not ").map_or((text.as_str(), true), |name| (name, false));
            let sound = match self.sounds.get(name) {
                Some(sound) => sound.clone(),
                None if name.contains(WORD) => Sound::Letters(self.letters(name)),
                None => {
                    let known = suggest(name, self.sounds.keys());
                    return Err(format!("`{name}` is not under `sounds` or `harmony`; add it there, or {known}"));
                }
            };
            Ok((sound, wanted))
        };
        row.when.iter().map(condition).collect()
    }

    /// Adds a form of the affix `name`, or a change that it makes to the stem.
    fn add_form(&mut self, name: &str, row: &PackRow) -> Result<(), String> {
        let (text, to) = pair(&row.text).map_or((row.text.as_str(), None), |(from, to)| (from, Some(to)));
        let (conditions, (edge, spelling)) = (self.conditions(row)?, parse_spelling(text)?);
        let Affixes { prefixes, suffixes, .. } = &mut self.affixes;
        // An empty form does not show on which side the affix is.
        let known = prefixes.iter().chain(&*suffixes).find(|affix| affix.name == name).map(|affix| affix.edge);
        let edge = edge.or(known).ok_or("an empty form cannot be the first; move this row below another form")?;
        if known.is_some_and(|known| known != edge) {
            return Err("the other rows have `~` on the other side; give a prefix and a suffix different names".into());
        }
        let list = if edge == Edge::Start { prefixes } else { suffixes };
        let at = list.iter().position(|affix| affix.name == name).unwrap_or_else(|| {
            let (written, forms, changes) = Default::default();
            list.push(Affix { name: name.into(), edge, written, forms, changes, is_join: false });
            list.len() - 1
        });
        let affix = &mut list[at];
        match to.map(parse_spelling).transpose()? {
            Some((side, _)) if spelling.text.is_empty() || side.is_some_and(|side| side != edge) => {
                return Err("write a change of the stem as `~k > ~g` for a suffix, or `u~ > ~` for a prefix".into());
            }
            Some((_, to)) => affix.changes.push((conditions, StemChange { from: spelling.text, to: to.text })),
            None => {
                let is_new =
                    affix.written.iter().all(|old| (&old.text, old.spaced) != (&spelling.text, spelling.spaced));
                affix.written.extend((is_new && !spelling.text.is_empty()).then(|| spelling.clone()));
                affix.forms.push((conditions, spelling));
            }
        }
        Ok(())
    }

    fn finish(self) -> Affixes {
        let mut affixes = self.affixes;
        for affix in affixes.prefixes.iter_mut().chain(&mut affixes.suffixes) {
            affix.forms.sort_by_key(|(conditions, _)| Reverse(conditions.len()));
            affix.changes.sort_by_key(|(conditions, change)| Reverse((change.from.len(), conditions.len())));
        }
        affixes.phonology.pronunciations.sort_by_key(|(written, _)| Reverse(written.chars().count()));
        let joins = self.joins.into_iter().filter(|(_, join)| !join.word.is_empty());
        affixes.prefixes.extend(joins.map(|(name, join)| join.into_affix(name)));
        affixes
    }
}

impl Join {
    fn set(&mut self, field: &str, text: &str) -> Result<(), String> {
        let pattern = |pattern: String| {
            Regex::new(&pattern)
                .map(Sound::Pattern)
                .map_err(|_| format!("`{text}` is not a regular expression; correct it"))
        };
        match field {
            "word" => self.word = text.into(),
            "becomes" => self.becomes = Some(text.into()),
            "before" | "except" => self.conditions.push((pattern(format!("^(?i:{text})"))?, field == "before")),
            "drop" => {
                self.conditions.push((pattern(format!("^{}", regex::escape(text)))?, true));
                self.drop = text.into();
            }
            _ => return Err("a join has word, before, except, becomes and drop; use one of those".into()),
        }
        Ok(())
    }

    /// A join is a prefix that has one form, and that is left as it is written where that form does not fit.
    fn into_affix(self, name: &str) -> Affix {
        let spelling = |text: Str| Spelling { text, spaced: None };
        Affix {
            name: name.into(),
            edge: Edge::Start,
            forms: vec![(self.conditions, spelling(self.becomes.unwrap_or_else(|| self.word.clone())))],
            written: vec![spelling(self.word)],
            changes: vec![(Vec::new(), StemChange { from: self.drop, to: Str::default() })],
            is_join: true,
        }
    }
}

/// The two sides of `from > to`.
fn pair(text: &str) -> Option<(&str, &str)> {
    text.split_once(['>', '→']).map(|(from, to)| (from.trim(), to.trim())).filter(|(_, to)| !to.contains('>'))
}

/// Reads `~da`, `~ mi`, `ku~` or `an ~`. The edge of the word is unknown for a bare `~`.
fn parse_spelling(text: &str) -> Result<(Option<Edge>, Spelling), String> {
    let (edge, letters) = match text.split_once(WORD).filter(|(_, after)| !after.contains(WORD)) {
        Some(("", "")) => (None, ""),
        Some(("", suffix)) => (Some(Edge::End), suffix),
        Some((prefix, "")) => (Some(Edge::Start), prefix),
        _ => {
            return Err(format!(
                "`{text}` needs one `~` for the word that it is attached to; write a suffix as `~da`, a prefix as `ku~` and a separate word as `an ~`, with one on each line"
            ));
        }
    };
    Ok((edge, Spelling { text: letters.trim().into(), spaced: Some(letters.trim() != letters) }))
}
