//! Turns the templates that a schema gives under `say`, and the reasons of its rules, into rows of a pack.

use super::lexicon::{entries, lower};
use crate::io::yaml::{Node, Yaml};
use crate::nlg::pack::{Pack, PackRow, flatten};
use crate::nlg::syntax::escape;
use crate::schema::{Service, Slot, Type};
use crate::text::{ends_sentence, is_question_mark};
use crate::{Result, Str};

/// The keys whose templates both speakers use.
const SHARED: [&str; 4] = ["task", "phrase", "describe", "member"];

/// The part of a schema that has a `say`.
#[derive(Clone, Copy)]
enum Part<'a> {
    Slot(&'a Slot),
    Intent(&'a Str),
    Service,
}

fn texts(node: &Node) -> impl Iterator<Item = &str> {
    node.members()
        .iter()
        .filter_map(|member| if let Node::Text(scalar) = member { Some(scalar.text.as_str()) } else { None })
}

/// `text` as the system says it, with the words that the pack lists under `derive.second_person` replaced.
fn in_second_person(text: &str, replacements: Option<&Node>) -> String {
    let replace = |word: &str| replacements.and_then(|words| texts(words.get(word)?).next()).unwrap_or(word).to_owned();
    text.split(' ').map(replace).collect::<Vec<_>>().join(" ")
}

/// Gives `row` its key, where a `say` has texts but no keys. The form of the text shows what it is.
fn infer_key(row: &mut PackRow, part: Part<'_>) -> Result<()> {
    let has_placeholder = row.text.contains("{{");
    let key = match part {
        Part::Service => {
            return Err(row.place.error("`say` needs keys; write it like `say: {system.success: It is booked.}`"));
        }
        Part::Intent(_) => {
            row.text = row.text.trim_end_matches(ends_sentence).into();
            if !row.text.contains("details") {
                row.text.push_str(" {{ details }}");
            }
            "task"
        }
        Part::Slot(_) if row.text.ends_with(is_question_mark) && !has_placeholder => "ask",
        Part::Slot(slot) if row.text.ends_with(ends_sentence) => {
            if slot.kind == Type::YesNo && row.value().is_none() {
                row.when.push("=yes".into());
            }
            "tell"
        }
        Part::Slot(_) if has_placeholder || row.value().is_some() => "phrase",
        Part::Slot(_) => "label",
    };
    row.key = key.into();
    Ok(())
}

/// The templates of `key` among the rows from a schema that hold for the user in general, or when the value is yes.
pub(super) fn given_texts<'a>(rows: &'a [PackRow], key: &str) -> impl Iterator<Item = &'a str> {
    let is_general = |row: &PackRow| row.when.iter().all(|when| matches!(&*lower(when), "user" | "=yes"));
    rows.iter().filter(move |row| row.key == key && is_general(row)).map(|row| row.text.as_str())
}

/// The rows that the schema of `service` gives it in the language of `pack`.
pub(super) fn schema_rows(pack: &Pack, service: &Service) -> Result<Vec<PackRow>> {
    let setting = |name: &str| pack.derive.iter().find_map(|(_, root)| root.get(name));
    let mut rows = Vec::new();
    let slots = service.slots.iter().map(|slot| (&slot.say, Part::Slot(slot)));
    let intents = service.intents.iter().map(|intent| (&intent.say, Part::Intent(&intent.name)));
    for (say, part) in slots.chain(intents).chain([(&service.say, Part::Service)]) {
        let Some(Yaml { node, file }) = say else { continue };
        let mut written = Vec::new();
        let row = &mut PackRow { service: Some(service.name.clone()), place: file.clone(), ..PackRow::default() };
        flatten(node, &mut Vec::new(), false, row, &mut written);
        if entries(node).next().is_none() {
            written.iter_mut().try_for_each(|row| infer_key(row, part))?;
        }
        for mut row in written {
            let yours = in_second_person(&row.text, setting("second_person"));
            let is_shared =
                SHARED.contains(&row.key.as_str()) && !row.when.iter().any(|when| when == "user" || when == "system");
            let forms: Vec<&str> =
                setting("task_forms").filter(|_| row.key == "task").into_iter().flat_map(texts).collect();
            match (part, row.key.strip_prefix("task")) {
                (Part::Slot(slot), _) => row.key = smol_str::format_smolstr!("slots.{}.{}", slot.name, row.key),
                (Part::Intent(name), Some(form)) => row.key = smol_str::format_smolstr!("tasks.{name}{form}"),
                (Part::Intent(name), None) => row.when.extend([name.clone(), "only".into()]),
                (Part::Service, _) => {}
            }
            let by = |speaker: &str, text: &str| PackRow {
                when: [&row.when[..], &[Str::from(speaker)]].concat(),
                text: text.into(),
                ..row.clone()
            };
            let spoken = if is_shared && yours != row.text {
                vec![by("user", &row.text), by("system", &yours)]
            } else {
                vec![row]
            };
            // The system confirms with these forms, so each must be able to hold any slot.
            for (form, row) in forms.iter().flat_map(|form| spoken.iter().map(move |row| (form, row))) {
                let text = if row.text.contains("details") {
                    row.text.clone()
                } else {
                    format!("{} {{{{ details }}}}", row.text)
                };
                rows.push(PackRow { key: smol_str::format_smolstr!("{}.{form}", row.key), text, ..row.clone() });
            }
            rows.extend(spoken);
        }
    }
    for rule in service.policy.iter().flat_map(|policy| &policy.rules) {
        let key = smol_str::format_smolstr!("reasons.{}", rule.name);
        if rows.iter().all(|row| row.key != key) {
            rows.push(PackRow {
                service: Some(service.name.clone()),
                key,
                text: escape(&rule.reason),
                place: pack.place.clone(),
                ..PackRow::default()
            });
        }
    }
    Ok(rows)
}
