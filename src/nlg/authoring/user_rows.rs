//! Chooses the sentences for `pack grow --user-turns`: those of the user that have a service's own words.
//!
//! A model that is trained on the dialogues has to understand the user, and the core already has many ways to say yes,
//! no and thanks. So the tokens go to questions, to requests for a task, and to the words around names.

use super::help::{RowHelp, row_help};
use super::model_rows::{RowRequest, placeholders, without_placeholders};
use crate::dialogue::TemplateKey;
use crate::nlg::compile::SlotKey;
use crate::nlg::coverage::{RequiredKey, requirements_of};
use crate::nlg::pack::{Pack, PackRow};
use crate::nlg::syntax::{Placeholder, TemplateToken, placeholder_name, template_tokens};
use crate::schema::{Intent, Schema, Service, SlotId, Type};
use crate::{Result, Str};

/// The kinds of sentence, in the order in which they are requested. A cap on requests cuts off the last ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Question,
    Task,
    TaskWithValue,
    Value,
}

/// A sentence to ask for. The text of its row is an example.
struct Sentence<'a> {
    kind: Kind,
    row: PackRow,
    intent: Option<&'a Intent>,
    /// The slot whose value it has.
    slot: Option<SlotId>,
}

/// Builds the example sentences of one service from the rows of a pack.
struct Examples<'a> {
    rows: &'a [PackRow],
    service: &'a Service,
}

/// The placeholder of `text` that has this name.
fn placeholder<'a>(text: &'a str, name: &str) -> Option<Placeholder<'a>> {
    template_tokens(text)?.into_iter().find_map(|token| match token {
        TemplateToken::Placeholder(found) if found.name == name => Some(found),
        _ => None,
    })
}

/// `text` with `new` in the place of the placeholder that has this name.
fn replace(text: &str, name: &str, new: impl Fn(Placeholder<'_>) -> String) -> Option<String> {
    let write = |token| match token {
        TemplateToken::Text(text) => text.to_owned(),
        TemplateToken::Literal(text) => format!("{{{{ \"{text}\" }}}}"),
        TemplateToken::Placeholder(found) if found.name == name => new(found),
        TemplateToken::Placeholder(other) => format!("{{{{ {other} }}}}"),
    };
    Some(template_tokens(text)?.into_iter().map(write).collect())
}

impl<'a> Examples<'a> {
    /// The templates of `key` that the user can always say. Those with the fewest placeholders are first.
    fn templates(&self, service: Option<&Str>, key: &str) -> Vec<&'a str> {
        let has_key = |row: &&PackRow| row.key.strip_suffix(".default").unwrap_or(&row.key) == key;
        let rows = self.rows.iter().filter(|row| row.service.as_ref() == service).filter(has_key);
        let general = rows.filter(|row| row.when.iter().all(|when| when == "user"));
        let mut texts: Vec<_> = general.filter_map(|row| Some((placeholders(&row.text)?.len(), &*row.text))).collect();
        texts.sort_by_key(|(count, _)| *count);
        texts.into_iter().map(|(_, text)| text).collect()
    }

    fn of_slot(&self, slot: SlotId, key: SlotKey) -> (String, Vec<&'a str>) {
        let key = format!("slots.{}.{}", self.service.slots[slot].name, key.key());
        let templates = self.templates(Some(&self.service.name), &key);
        (key, templates)
    }

    /// Whether any words can stand around the values of `slot`. The words around a number or a date depend on its
    /// value, and so do those of a slot that has its own template for some value.
    fn is_plain(&self, slot: SlotId) -> bool {
        let slot = &self.service.slots[slot];
        let prefix = format!("slots.{}.", slot.name);
        let mut own = self.rows.iter().filter(|row| row.service.as_ref() == Some(&self.service.name));
        matches!(slot.kind, Type::Text | Type::Category)
            && slot.list.is_none()
            && !own.any(|row| row.key.starts_with(&prefix) && row.value().is_some())
    }

    /// A sentence of the core for `key`, with the task of `intent` and with `details` written into it.
    fn of_task(&self, key: TemplateKey, intent: &Intent, details: &str) -> Option<String> {
        let names_slot = |text: &str| {
            (0..self.service.slots.len()).any(|slot| placeholder(text, &placeholder_name(self.service, slot)).is_some())
        };
        let fill = |sentence: &str| {
            let form = placeholder(sentence, "task")?.form.map(|form| format!(".{form}")).unwrap_or_default();
            let tasks = self.templates(Some(&self.service.name), &format!("tasks.{}{form}", intent.name));
            let fits =
                |task: &&str| !names_slot(task) && (details.is_empty() || placeholder(task, "details").is_some());
            let task = replace(tasks.into_iter().find(fits)?, "details", |_| details.into())?;
            replace(sentence, "task", |_| crate::io::tidy(&task).into())
        };
        // A template that is only a placeholder may give no whole sentence.
        let sentences = self.templates(None, key.key()).into_iter();
        sentences.filter(|text| without_placeholders(text).contains(char::is_alphabetic)).find_map(fill)
    }

    /// The sentence of `intent` that has the value of `slot`.
    fn of_task_with(&self, intent: &Intent, slot: SlotId) -> Option<String> {
        let name = placeholder_name(self.service, slot);
        let is_simple = |text: &&str| placeholder(text, "value").is_some() && placeholder(text, "label").is_none();
        let phrase = self.of_slot(slot, SlotKey::Phrase).1.into_iter().find(is_simple)?;
        let phrase = replace(phrase, "value", |value| format!("{{{{ {} }}}}", Placeholder { name: &name, ..value }))?;
        self.of_task(TemplateKey::Intent, intent, &phrase)
    }

    fn sentences(&self, all: &mut Vec<Sentence<'a>>) {
        let service = self.service;
        let mut add = |kind, key: &str, intent: Option<&'a Intent>, slot, text: Option<String>| {
            let when = intent.iter().map(|intent| intent.name.clone()).collect();
            let row = PackRow { service: Some(service.name.clone()), key: key.into(), when, ..PackRow::default() };
            let is_same = |old: &Sentence<'_>| {
                (&old.row.service, &old.row.key, &old.row.when, old.slot) == (&row.service, &row.key, &row.when, slot)
            };
            if let Some(text) = text.filter(|_| !all.iter().any(is_same)) {
                all.push(Sentence { kind, row: PackRow { text, ..row }, intent, slot });
            }
        };
        for (id, intent) in service.intents.iter().enumerate().filter(|(_, intent)| !intent.plan.unusable) {
            let follows = service.intents.iter().any(|other| other.plan.next.contains(&id));
            for required in requirements_of(service, id) {
                let longest = |texts: Vec<&str>| {
                    let fewest = texts.first().map(|text| text.matches("{{").count());
                    let simplest = texts.into_iter().filter(|text| Some(text.matches("{{").count()) == fewest);
                    simplest.max_by_key(|text| text.len()).map(String::from)
                };
                match (required.key, required.items.first().map(|item| item.slot)) {
                    (RequiredKey::SlotKey(SlotKey::Question), Some(slot)) => {
                        let (key, texts) = self.of_slot(slot, SlotKey::Question);
                        add(Kind::Question, &key, None, None, longest(texts));
                    }
                    (RequiredKey::SlotKey(SlotKey::Tell), Some(slot)) if self.is_plain(slot) => {
                        let (key, mut texts) = self.of_slot(slot, SlotKey::Tell);
                        texts.retain(|text| placeholder(text, "value").is_some());
                        add(Kind::Value, &key, None, Some(slot), longest(texts));
                    }
                    (RequiredKey::TemplateKey(key @ TemplateKey::Intent), None) => {
                        add(Kind::Task, key.key(), Some(intent), None, self.of_task(key, intent, ""));
                        for slot in intent.parameters().filter(|&slot| service.logic.is_none() && self.is_plain(slot)) {
                            let text = self.of_task_with(intent, slot);
                            add(Kind::TaskWithValue, key.key(), Some(intent), Some(slot), text);
                        }
                    }
                    (RequiredKey::TemplateKey(key @ TemplateKey::FollowIntent), None) if follows => {
                        add(Kind::Task, key.key(), Some(intent), None, self.of_task(key, intent, ""));
                    }
                    (RequiredKey::TemplateKey(key @ TemplateKey::Alternatives), None) => {
                        add(Kind::Task, key.key(), Some(intent), None, longest(self.templates(None, key.key())));
                    }
                    _ => {}
                }
            }
        }
    }
}

impl Pack {
    /// One request for each sentence of the user that has words of a service of `schema`.
    pub(crate) fn user_sentence_requests(&self, schema: &Schema) -> Result<Vec<RowRequest>> {
        let (known, mut sentences) = (self.rows_for(schema)?, Vec::new());
        schema.services.iter().for_each(|service| Examples { rows: &known, service }.sentences(&mut sentences));
        sentences.sort_by_key(|sentence| sentence.kind);
        let rows: Vec<PackRow> = sentences.iter().map(|sentence| sentence.row.clone()).collect();
        let request = |(sentence, help): (Sentence<'_>, RowHelp)| {
            // An example that names its task needs no description, which would tempt the model to add the details in it.
            let task = sentence.intent.filter(|_| sentence.row.key == TemplateKey::Alternatives.key());
            let task = task.map(|intent| intent.description.trim_end_matches('.'));
            let meaning = match task.filter(|task| !task.is_empty()) {
                Some(task) => format!("{task}. {}", help.meaning),
                None => help.meaning,
            };
            RowRequest { model: sentence.row.text.clone(), meaning, slot: sentence.slot, row: sentence.row }
        };
        Ok(sentences.into_iter().zip(row_help(self, &rows, schema)?).map(request).collect())
    }
}
