//! What a model needs of packs: the rows that it may write, and the checks of what it wrote.

use std::collections::HashSet;

use super::help::row_help;
use super::{Pack, PackRow};
use crate::dialogue::{Speaker, TemplateKey};
use crate::nlg::compile::{CompiledPack, TemplateToken, escape, template_tokens};
use crate::nlg::derive::service_rows;
use crate::schema::Schema;
use crate::{Error, Place, Result, Str, text};

/// What is said of a slot in a whole sentence, and by whom. A fragment has to fit the grammar
/// around it, which a model that sees it alone cannot know.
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
    row: PackRow,
    /// What it means, in English.
    pub meaning: String,
    /// The wording to reword or translate.
    pub model: String,
}

impl RowRequest {
    /// Who says it, if it is a whole sentence.
    pub fn speaker(&self) -> Option<Speaker> {
        speaker(&self.row)
    }

    /// The conditions under which it is used.
    pub fn conditions(&self) -> String {
        self.row.when.iter().filter(|_| !self.is_value()).map(Str::as_str).collect::<Vec<_>>().join(", ")
    }

    /// Whether it is a value, and no wording.
    pub fn is_value(&self) -> bool {
        self.row.key.starts_with("values.")
    }

    /// The placeholders that it must have.
    pub fn placeholders(&self) -> Vec<Str> {
        placeholders(&self.model).unwrap_or_default()
    }

    /// Whether `text` has those placeholders, each as often, and no other markup.
    pub fn keeps_placeholders(&self, text: &str) -> bool {
        let brackets = |text: &str| without_placeholders(text).matches(['[', ']', '{', '}']).count();
        placeholders(text).is_some_and(|found| found == self.placeholders()) && brackets(text) == brackets(&self.model)
    }
}

fn speaker(row: &PackRow) -> Option<Speaker> {
    let of_slot = || {
        let aspect = row.key.strip_prefix("slots.")?.split('.').nth(1)?;
        SENTENCES.iter().find(|(name, _)| *name == aspect).map(|(_, speaker)| *speaker)
    };
    TemplateKey::ALL
        .iter()
        .find(|template_key| template_key.key() == row.key)
        .map(|template_key| template_key.speaker())
        .or_else(of_slot)
}

/// The placeholders of a wording, sorted, unless it has other Jinja.
fn placeholders(text: &str) -> Option<Vec<Str>> {
    let hole = |token: TemplateToken<'_>| match token {
        TemplateToken::Hole(hole) => Some(smol_str::format_smolstr!("{{{{ {hole} }}}}")),
        _ => None,
    };
    let mut holes: Vec<Str> = template_tokens(text)?.into_iter().filter_map(hole).collect();
    holes.sort_unstable();
    Some(holes)
}

/// A wording without its placeholders.
pub(crate) fn without_placeholders(text: &str) -> String {
    let words =
        |token: TemplateToken<'_>| if let TemplateToken::Text(text) = token { text.to_owned() } else { " ".into() };
    template_tokens(text).unwrap_or_default().into_iter().map(words).collect()
}

/// A wording as it is compared with others.
fn essence(row: &PackRow) -> (Option<Str>, Str, Vec<Str>, String) {
    (row.service.clone(), row.key.clone(), row.when.clone(), text::lower(&row.text).replace(' ', ""))
}

impl Pack {
    /// The words of its wordings, in lower case.
    pub(crate) fn vocabulary(&self) -> HashSet<String> {
        let rows = self.rows.iter().filter(|row| speaker(row).is_some() || row.key.starts_with("words."));
        let lower = text::lower(&rows.map(|row| without_placeholders(&row.text) + "\n").collect::<String>());
        text::words(&lower).into_iter().map(|range| lower[range].to_owned()).collect()
    }

    /// The rows that word `schema`, with any that come from its names: the services' first.
    fn rows_for(&self, schema: &Schema) -> Result<Vec<PackRow>> {
        let (mut rows, mut rules) = (Vec::new(), None);
        for service in &schema.services {
            rows.extend(service_rows(self, service, &mut rules)?);
        }
        rows.extend(self.rows.iter().filter(|row| row.service.is_none() && !row.is_blank()).cloned());
        Ok(rows)
    }

    /// `count` new wordings for each sentence that the pack has for the services of `schema`, and
    /// with `core` for those that serve any service. Each rewords one of the plainest that are there.
    pub(crate) fn to_grow(&self, schema: &Schema, count: usize, core: bool) -> Result<Vec<RowRequest>> {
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
        // Round by round, so that one request does not ask for the same sentence twice.
        let rows: Vec<PackRow> =
            (0..count).flat_map(|round| groups.iter().map(move |group| group[round % group.len()].clone())).collect();
        let advice = row_help(&rows, schema)?;
        let commission = |(row, advice): (PackRow, super::help::RowHelp)| RowRequest {
            model: row.text.clone(),
            meaning: advice.meaning,
            row,
        };
        Ok(rows.into_iter().zip(advice).map(commission).collect())
    }

    /// What this pack lacks for `schema`: the rows that need no model, and those that do.
    pub(crate) fn to_translate(&self, schema: &Schema) -> Result<(Self, Vec<RowRequest>)> {
        let mut scaffold = self.scaffold(schema)?;
        let advice = row_help(&scaffold.rows, schema)?;
        let mut commissions = Vec::new();
        for (row, advice) in scaffold.rows.iter_mut().zip(advice).filter(|(row, _)| row.is_blank()) {
            if row.key.ends_with(".keep") || !without_placeholders(&advice.example).contains(char::is_alphabetic) {
                row.text = advice.example;
            } else {
                commissions.push(RowRequest { row: row.clone(), meaning: advice.meaning, model: advice.example });
            }
        }
        Ok((scaffold, commissions))
    }

    /// The rows of `written` that are new and compile over this pack.
    fn sound_rows(
        &self,
        schema: &Schema,
        known: &[PackRow],
        written: Vec<(&RowRequest, String)>,
    ) -> Result<Vec<PackRow>> {
        let place = Place { file: "the model's wording".into(), line: 0 };
        let mut seen: HashSet<_> = known.iter().map(essence).collect();
        let rows = written.into_iter().zip(1..).map(|((commission, text), line)| {
            let text = if commission.row.key.ends_with(".say") { escape(&text) } else { text };
            PackRow { text, place: place.on(line), bundled: false, ..commission.row.clone() }
        });
        let mut rows: Vec<PackRow> = rows.filter(|row| seen.insert(essence(row))).collect();
        let mut trial = self.clone();
        trial.rows.extend(rows.iter().cloned());
        let problems = CompiledPack::new(&trial, schema, &[]).err().unwrap_or_default();
        rows.retain(|row| !problems.problems().iter().any(|problem| problem.place.as_ref() == Some(&row.place)));
        Ok(rows)
    }

    /// A pack to lay over the bundled one: the user's own rows, and each key that has grown with all
    /// its wordings. Also returns how many are new.
    pub(crate) fn grown(&self, schema: &Schema, written: Vec<(&RowRequest, String)>) -> Result<(Self, usize)> {
        let known = self.rows_for(schema)?;
        let new = self.sound_rows(schema, &known, written)?;
        let keys: HashSet<_> = new.iter().map(|row| (row.service.clone(), row.key.clone())).collect();
        let has_grown = |row: &PackRow| keys.contains(&(row.service.clone(), row.key.clone()));
        let own = self.rows.iter().filter(|row| !row.bundled && !has_grown(row));
        let rows = own.chain(known.iter().filter(|row| has_grown(row))).chain(&new).cloned().collect();
        Ok((Self { language: self.language.clone(), rows, ..Self::default() }, new.len()))
    }

    /// The user's own rows and `scaffold`, with `written` in its blanks. Also returns how many that
    /// filled, and what `generate` would still find wrong.
    pub(crate) fn translated(
        &self,
        schema: &Schema,
        mut scaffold: Self,
        written: Vec<(&RowRequest, String)>,
    ) -> Result<(Self, usize, Option<Error>)> {
        let new = self.clone().overlay(scaffold.clone()).sound_rows(schema, &[], written)?;
        for row in &new {
            let same = |blank: &&mut PackRow| {
                blank.is_blank() && (&blank.service, &blank.key, &blank.when) == (&row.service, &row.key, &row.when)
            };
            scaffold.rows.iter_mut().find(same).into_iter().for_each(|blank| blank.text.clone_from(&row.text));
        }
        scaffold.place = Place { file: "the new pack".into(), line: 0 };
        let lacks = CompiledPack::new(&self.clone().overlay(scaffold.clone()), schema, &[]).err();
        scaffold.rows.splice(..0, self.rows.iter().filter(|row| !row.bundled && !row.is_blank()).cloned());
        Ok((scaffold, new.len(), lacks))
    }
}
