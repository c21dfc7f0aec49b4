//! The words of a pack, in a form in which they can be searched for in text that people wrote.

use foldhash::{HashMap, HashSet};

use super::compile::{Calendar, conditions};
use super::pack::{Pack, PackRow};
use super::syntax::{TemplateToken, template_tokens};
use crate::schema::Schema;
use crate::text::{self, match_key};
use crate::{Error, Result, Str};

/// The maximum number of expansions of one template.
const MAX_EXPANSIONS: usize = 24;
/// In an expansion, this character surrounds each placeholder that is not a `words` entry.
pub(crate) const GAP: char = '\u{1}';

/// The vocabulary of a pack. All words are case-folded for comparison.
pub(crate) struct Glossary {
    /// The pack's rows for the core and the bundled services, and those that it derives for the schema's.
    pub rows: Vec<PackRow>,
    /// The words in the templates of the core, which is the part of a pack that all services share.
    pub vocabulary: HashSet<String>,
    pub numbers: HashMap<String, u32>,
    /// The names of months, and below those of parts of the day, each with the placeholder that produces it.
    pub months: Vec<(String, String)>,
    pub periods: Vec<(String, String)>,
    /// The names of weekdays, and the words for today and the days after it.
    pub days: HashSet<String>,
    pub and: Vec<String>,
    words: HashMap<Str, Vec<String>>,
    calendar: Calendar,
}

impl Glossary {
    pub fn new(pack: &Pack, schema: &Schema) -> Result<Self> {
        let mut rows: Vec<PackRow> = pack
            .rows
            .iter()
            .filter(|row| row.service.as_ref().is_none_or(|name| schema.service(name).is_none()))
            .cloned()
            .collect();
        rows.extend(pack.rows_of_services(schema)?);
        let calendar = Calendar::new(&pack.language).map_err(Error::new)?;
        let mut glossary = Self {
            months: calendar.months.iter().map(|name| (match_key(name), "month".into())).collect(),
            days: calendar.weekdays.iter().map(|name| match_key(name)).collect(),
            calendar,
            rows: Vec::new(),
            vocabulary: HashSet::default(),
            numbers: HashMap::default(),
            periods: Vec::new(),
            and: Vec::new(),
            words: HashMap::default(),
        };
        rows.iter().filter(|row| row.service.is_none()).for_each(|row| glossary.add(row));
        glossary.rows = rows;
        Ok(glossary)
    }

    fn add(&mut self, row: &PackRow) {
        let (section, name) = row.key.split_once('.').unwrap_or((&row.key, "default"));
        let (text, plain) = (match_key(&row.text), !row.text.contains(['{', '[']));
        let part = |part: &str| if name == "default" { part.into() } else { format!("{part}.{name}") };
        let about_a_day =
            row.when.iter().any(|condition| ["today", "tomorrow", "day_after"].contains(&condition.as_str()));
        match section {
            "words" => self.words.entry(name.into()).or_default().push(row.text.clone()),
            "numbers" if plain && !text.contains(char::is_numeric) => {
                self.numbers.extend(row.value().and_then(|value| Some((text, value.parse().ok()?))))
            }
            "months" if plain && !self.numbers.contains_key(&text) => self.months.push((text, part("month"))),
            "periods" if plain => self.periods.push((text, part("period"))),
            "dates" if plain && about_a_day => _ = self.days.insert(text),
            "lists" if name == "and" => self.and.extend(Self::literal_words(&row.text)),
            _ => {}
        }
        if matches!(section, "words" | "user" | "system" | "slot") {
            self.vocabulary.extend(Self::literal_words(&row.text));
        }
    }

    /// The vocabulary without the words that `pack` uses mostly for one service, such as "eat".
    pub fn general_words(&self, pack: &Pack) -> HashSet<String> {
        let mut counts: HashMap<String, HashMap<Option<&Str>, usize>> = HashMap::default();
        let is_template =
            |row: &&PackRow| ["user.", "system.", "slot", "tasks."].iter().any(|key| row.key.starts_with(key));
        for row in pack.rows.iter().filter(is_template) {
            let said = without_gaps(&self.expansions(&row.text).join(" "));
            for word in said.split(|c| !text::is_word_character(c)).collect::<HashSet<_>>() {
                *counts.entry(word.into()).or_default().entry(row.service.as_ref()).or_default() += 1;
            }
        }
        counts.retain(|_, uses| {
            let all: usize = uses.values().sum();
            let in_services = all - uses.get(&None).unwrap_or(&0);
            let most = uses.iter().filter(|(service, _)| service.is_some()).map(|(_, &count)| count).max().unwrap_or(0);
            most >= 4 && 2 * most >= all && 5 * most >= 4 * in_services
        });
        self.vocabulary.iter().filter(|word| !counts.contains_key(*word)).cloned().collect()
    }

    /// The case-folded words of a template, without its placeholders.
    pub fn literal_words(template: &str) -> Vec<String> {
        let texts = template_tokens(template)
            .unwrap_or_default()
            .into_iter()
            .filter_map(|token| if let TemplateToken::Text(text) = token { Some(text) } else { None });
        texts.flat_map(|piece| text::words(piece).into_iter().map(|range| match_key(&piece[range]))).collect()
    }

    pub fn is_weekday(&self, word: &str) -> bool {
        self.calendar.weekdays.iter().any(|name| match_key(name) == word)
    }

    /// Whether the core has a template under `key`.
    pub fn has(&self, key: &str) -> bool {
        self.rows.iter().any(|row| row.service.is_none() && row.key == key)
    }

    /// Whether most task templates that have `{{ details }}` end with it.
    pub fn details_follow(&self) -> bool {
        let tasks =
            || self.rows.iter().filter(|row| row.key.starts_with("tasks.") && row.text.contains("{{ details }}"));
        tasks().filter(|row| row.text.ends_with("{{ details }}")).count() * 10 > tasks().count() * 8
    }

    /// The plural category of a whole number.
    pub fn plural(&self, digits: &str) -> &'static str {
        conditions::name(self.calendar.plural(digits))
    }

    /// The texts that a template can produce. Entries of `words` are written out. Every other placeholder is kept as
    /// its name and form between two [`GAP`] characters.
    pub fn expansions(&self, template: &str) -> Vec<String> {
        self.expand(template, 3)
    }

    fn expand(&self, template: &str, depth: usize) -> Vec<String> {
        let mut texts = vec![String::new()];
        for token in template_tokens(template).unwrap_or_default() {
            let pieces: Vec<String> = match token {
                TemplateToken::Text(text) | TemplateToken::Literal(text) => vec![match_key(text)],
                TemplateToken::Placeholder(placeholder) => {
                    match self.words.get(placeholder.name).filter(|_| depth > 0 && placeholder.form.is_none()) {
                        Some(templates) => {
                            templates.iter().flat_map(|template| self.expand(template, depth - 1)).collect()
                        }
                        None => vec![format!("{GAP}{placeholder}{GAP}")],
                    }
                }
            };
            let count = texts.len().max(pieces.len()).min(MAX_EXPANSIONS);
            texts = texts
                .iter()
                .cycle()
                .zip(pieces.iter().cycle())
                .take(count)
                .map(|(text, piece)| format!("{text}{piece}"))
                .collect();
        }
        texts
    }
}

/// An expansion without its placeholders.
pub(crate) fn without_gaps(expansion: &str) -> String {
    expansion.split(GAP).step_by(2).collect::<Vec<_>>().join(" ")
}
