//! Chooses the rows of a pack that a model is asked to write, and checks what it wrote.

use std::collections::HashSet;

use super::help::row_help;
use super::language_rows::DATE_PHRASE;
use crate::dialogue::{Speaker, TemplateKey};
use crate::nlg::compile::{CompiledPack, Section, conditions};
use crate::nlg::pack::{Pack, PackRow};
use crate::nlg::syntax::{TemplateToken, escape, template_tokens};

use crate::schema::{Schema, SlotId};
use crate::{Error, Place, Result, Str, text};

/// The slot keys that are whole sentences, with their speaker. A model is not asked to vary phrases, because a phrase
/// must fit a surrounding sentence that the model does not see.
const SENTENCES: [(&str, Speaker); 5] = [
    ("tell", Speaker::User),
    ("any", Speaker::User),
    ("question", Speaker::User),
    ("ask", Speaker::System),
    ("answer", Speaker::System),
];

/// A row for a model to write.
#[derive(Clone, Debug)]
pub(crate) struct RowRequest {
    pub(super) row: PackRow,
    /// What it means, in English.
    pub meaning: String,
    /// The template to paraphrase or translate.
    pub model: String,
    /// The slot whose value a sentence of the user has.
    pub slot: Option<SlotId>,
}

impl RowRequest {
    /// The service that it is for, unless it is for all.
    pub fn service(&self, schema: &Schema) -> Option<usize> {
        schema.service(self.row.service.as_ref()?)
    }

    /// Who says it, if it is a whole sentence.
    pub fn speaker(&self) -> Option<Speaker> {
        speaker(&self.row)
    }

    /// The conditions under which it is used.
    pub fn conditions(&self) -> String {
        self.row.when.iter().filter(|_| !self.is_value()).map(Str::as_str).collect::<Vec<_>>().join(", ")
    }

    /// Whether the row translates a slot value, and is not a sentence template.
    pub fn is_value(&self) -> bool {
        self.row.key.starts_with("values.")
    }

    /// The placeholders that it must have.
    pub fn placeholders(&self) -> Vec<Str> {
        placeholders(&self.model).unwrap_or_default()
    }

    /// Whether `text` has exactly the required placeholders, and no other markup.
    pub fn keeps_placeholders(&self, text: &str) -> bool {
        let brackets = |text: &str| without_placeholders(text).matches(['[', ']', '{', '}']).count();
        placeholders(text).is_some_and(|found| found == self.placeholders()) && brackets(text) == brackets(&self.model)
    }
}

fn speaker(row: &PackRow) -> Option<Speaker> {
    let of_slot = || {
        let slot_key = row.key.strip_prefix("slots.")?.split('.').nth(1)?;
        SENTENCES.iter().find(|(name, _)| *name == slot_key).map(|(_, speaker)| *speaker)
    };
    TemplateKey::named(&row.key).map(TemplateKey::speaker).or_else(of_slot)
}

/// Whether `row` is for a form that a person has named. Only that person knows what the name means.
fn is_named_form(row: &PackRow) -> bool {
    match row.key.split('.').collect::<Vec<_>>()[..] {
        ["values", _, form] => !matches!(form, "say" | "local") && !conditions::is_plural(form),
        ["tasks", _, form] | ["slots", _, "label" | "forms", form] => form != "default",
        [section, form] if Section::named(section).is_some() => form != "default" && row.key != DATE_PHRASE,
        _ => false,
    }
}

/// The sorted placeholders of a template, or `None` if it uses other Jinja syntax.
pub(super) fn placeholders(text: &str) -> Option<Vec<Str>> {
    let placeholder = |token: TemplateToken<'_>| match token {
        TemplateToken::Placeholder(placeholder) => Some(smol_str::format_smolstr!("{{{{ {placeholder} }}}}")),
        _ => None,
    };
    let mut found: Vec<Str> = template_tokens(text)?.into_iter().filter_map(placeholder).collect();
    found.sort_unstable();
    Some(found)
}

/// A template without its placeholders.
pub(crate) fn without_placeholders(text: &str) -> String {
    let words =
        |token: TemplateToken<'_>| if let TemplateToken::Text(text) = token { text.to_owned() } else { " ".into() };
    template_tokens(text).unwrap_or_default().into_iter().map(words).collect()
}

/// The key by which duplicate rows are detected.
fn duplicate_key(row: &PackRow) -> (Option<Str>, Str, Vec<Str>, String) {
    (row.service.clone(), row.key.clone(), row.when.clone(), text::match_key(&row.text).replace(' ', ""))
}

impl Pack {
    /// The case-folded words of the pack's sentence templates.
    pub(crate) fn vocabulary(&self) -> HashSet<String> {
        let rows = self.rows.iter().filter(|row| speaker(row).is_some() || row.key.starts_with("words."));
        let lower = text::match_key(&rows.map(|row| without_placeholders(&row.text) + "\n").collect::<String>());
        text::words(&lower).into_iter().map(|range| lower[range].to_owned()).collect()
    }

    /// The rows for the services of `schema`, including derived ones, followed by the rows of the core.
    pub(super) fn rows_for(&self, schema: &Schema) -> Result<Vec<PackRow>> {
        let mut rows = self.rows_of_services(schema)?;
        rows.extend(self.rows.iter().filter(|row| row.service.is_none() && !row.is_blank()).cloned());
        Ok(rows)
    }

    /// Requests `count` new templates for each sentence key of the services of `schema`, and with `core` also for those
    /// of the core. Each request paraphrases one of the simplest existing templates.
    pub(crate) fn paraphrase_requests(&self, schema: &Schema, count: usize, core: bool) -> Result<Vec<RowRequest>> {
        let mut groups: Vec<Vec<PackRow>> = Vec::new();
        let is_plain = |row: &PackRow| {
            placeholders(&row.text).is_some() && without_placeholders(&row.text).contains(char::is_alphabetic)
        };
        for row in self.rows_for(schema)?.into_iter().filter(|row| speaker(row).is_some() && is_plain(row)) {
            let same = |group: &&mut Vec<PackRow>| {
                (&group[0].service, &group[0].key, &group[0].when) == (&row.service, &row.key, &row.when)
            };
            match groups.iter_mut().find(same) {
                Some(group) => group.push(row),
                None if core || row.service.is_some() => groups.push(vec![row]),
                None => {}
            }
        }
        groups.iter_mut().for_each(|group| group.sort_by_key(|row| row.text.matches("{{").count()));
        // The keys take turns, so that one model request does not ask for the same sentence twice.
        let rows: Vec<PackRow> =
            (0..count).flat_map(|round| groups.iter().map(move |group| group[round % group.len()].clone())).collect();
        let help = row_help(self, &rows, schema)?;
        let request = |(row, help): (PackRow, super::help::RowHelp)| RowRequest {
            model: row.text.clone(),
            meaning: help.meaning,
            slot: None,
            row,
        };
        Ok(rows.into_iter().zip(help).map(request).collect())
    }

    /// The rows that this pack lacks for `schema`, and a request for each one that a model has to translate.
    pub(crate) fn translation_requests(&self, schema: &Schema) -> Result<(Self, Vec<RowRequest>)> {
        let mut scaffold = self.scaffold(schema)?;
        let help = row_help(self, &scaffold.rows, schema)?;
        let mut requests = Vec::new();
        for (row, help) in scaffold.rows.iter_mut().zip(help).filter(|(row, _)| row.is_blank() && !is_named_form(row)) {
            if row.key.ends_with(".keep") || !without_placeholders(&help.example).contains(char::is_alphabetic) {
                row.text = help.example;
            } else {
                requests.push(RowRequest { row: row.clone(), meaning: help.meaning, model: help.example, slot: None });
            }
        }
        Ok((scaffold, requests))
    }

    /// The rows of `written` that are not duplicates and that compile together with this pack.
    fn usable_rows(
        &self,
        schema: &Schema,
        known: &[PackRow],
        written: Vec<(&RowRequest, String)>,
    ) -> Result<Vec<PackRow>> {
        let place = Place { file: "the model's wording".into(), line: 0 };
        let mut seen: HashSet<_> = known.iter().map(duplicate_key).collect();
        let rows = written.into_iter().zip(1..).map(|((request, text), line)| {
            let text = if request.is_value() && !request.row.key.ends_with(".local") { escape(&text) } else { text };
            PackRow { text, place: place.on(line), bundled: false, ..request.row.clone() }
        });
        let mut rows: Vec<PackRow> = rows.filter(|row| seen.insert(duplicate_key(row))).collect();
        let mut trial = self.clone();
        trial.rows.extend(rows.iter().cloned());
        let faulty = trial.faulty_lines(&place, schema)?;
        rows.retain(|row| !faulty.contains(&row.place.line));
        Ok(rows)
    }

    /// A pack with the user's own rows, and with all templates of each key that gained one. It is meant to be merged
    /// into the bundled pack. Also returns the number of new templates.
    pub(crate) fn with_paraphrases(
        &self,
        schema: &Schema,
        written: Vec<(&RowRequest, String)>,
    ) -> Result<(Self, usize)> {
        let known = self.rows_for(schema)?;
        let mut new = self.usable_rows(schema, &known, written)?;
        // If the model gives one sentence for two questions or two tasks, it says too little for either of them.
        let must_differ = |row: &&PackRow| row.key.ends_with(".question") || row.key == TemplateKey::Intent.key();
        let others: Vec<_> = new.iter().filter(must_differ).map(duplicate_key).collect();
        new.retain(|row| {
            let (service, .., text) = duplicate_key(row);
            !must_differ(&row) || others.iter().filter(|other| other.0 == service && other.3 == text).count() == 1
        });
        let keys: HashSet<_> = new.iter().map(|row| (row.service.clone(), row.key.clone())).collect();
        let has_grown = |row: &PackRow| keys.contains(&(row.service.clone(), row.key.clone()));
        let own = self.rows.iter().filter(|row| !row.bundled && !has_grown(row));
        let rows = own.chain(known.iter().filter(|row| has_grown(row))).chain(&new).cloned().collect();
        Ok((Self { language: self.language.clone(), rows, ..Self::default() }, new.len()))
    }

    /// A pack with the user's own rows and `scaffold`, whose blank rows are filled from `written`. Also returns the
    /// number of filled rows, and the errors that `generate` would still report.
    pub(crate) fn translated(
        &self,
        schema: &Schema,
        mut scaffold: Self,
        written: Vec<(&RowRequest, String)>,
    ) -> Result<(Self, usize, Option<Error>)> {
        let new = self.clone().overlay(scaffold.clone()).usable_rows(schema, &[], written)?;
        for row in &new {
            let same = |blank: &&mut PackRow| {
                blank.is_blank() && (&blank.service, &blank.key, &blank.when) == (&row.service, &row.key, &row.when)
            };
            scaffold.rows.iter_mut().find(same).into_iter().for_each(|blank| blank.text.clone_from(&row.text));
        }
        // Templates without words were not translated, so they get the full stop that the model used elsewhere.
        let stops = new.iter().filter(|row| speaker(row).is_some()).filter_map(|row| row.text.chars().last());
        let (latin, other): (Vec<char>, Vec<char>) = stops.filter(|&c| text::is_full_stop(c)).partition(|&c| c == '.');
        if other.len() > latin.len() {
            for row in scaffold.rows.iter_mut().filter(|row| row.text.ends_with("}}.")) {
                row.text.pop();
                row.text.push(other[0]);
            }
        }
        scaffold.place = Place { file: "the new pack".into(), line: 0 };
        let lacks = CompiledPack::new(&self.clone().overlay(scaffold.clone()), schema, &[]).err();
        scaffold.rows.splice(..0, self.rows.iter().filter(|row| !row.bundled && !row.is_blank()).cloned());
        Ok((scaffold, new.len(), lacks))
    }
}
