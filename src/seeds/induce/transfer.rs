//! Copies the pack's templates from matching slots and intents of the bundled services. For example, every service can
//! ask for a phone number in the same words.

use super::learned_pack::LearnedPack;
use super::samples::ValueKind;
use crate::dialogue::{Act, TemplateKey};
use crate::io::fold;
use crate::nlg::{GAP, Glossary, PackRow, without_gaps};
use crate::schema::hints::{HINTS, Pattern, words};
use crate::schema::{Compare, Schema, Service, Slot, Type};
use crate::seeds::filter::UnlabelledFinder;
use crate::text;

/// A description of a slot's purpose that is the same in every service.
fn purpose(service: &Service, slot: &Slot) -> String {
    let fits = |hint: &Pattern| hint.fits(&slot.words);
    let end = if fits(&HINTS.end) { "last" } else { "first" };
    match (slot.kind, ValueKind::of(service, slot)) {
        _ if slot.compare != Compare::Equal => slot.name.to_string(),
        (Type::Date | Type::Time, _) => format!("{end} {}", slot.kind.name()),
        (_, Some(ValueKind::Place)) if fits(&HINTS.origin) => "pickup".into(),
        (_, Some(ValueKind::Place)) if fits(&HINTS.destination) => "destination".into(),
        (_, Some(ValueKind::Place)) => "place".into(),
        // The last word of the name is the most informative, apart from vague words.
        _ => {
            slot.words.rsplit(' ').find(|word| !HINTS.vague.fits(word)).unwrap_or(&slot.words).to_owned()
                + if slot.words.split(' ').count() > 2 { &slot.words } else { "" }
        }
    }
}

/// Whether two intents have the same name, apart from a plural ending.
fn same_intent(a: &str, b: &str) -> bool {
    fold(&words(a)).trim_end_matches('s') == fold(&words(b)).trim_end_matches('s')
}

pub(crate) fn transfer_templates(
    schema: &Schema,
    sources: &Schema,
    glossary: &Glossary,
    unlabelled: &UnlabelledFinder<'_>,
    learned: &mut LearnedPack,
) {
    for (id, service) in schema.services.iter().enumerate().filter(|(_, service)| service.policy.is_none()) {
        for source in sources.services.iter().filter(|source| schema.service(&source.name).is_none()) {
            let intents: Vec<(&str, &str)> = source
                .intents
                .iter()
                .filter_map(|theirs| {
                    Some((
                        &*theirs.name,
                        &*service.intents.iter().find(|own| same_intent(&own.name, &theirs.name))?.name,
                    ))
                })
                .collect();
            let slots = source.slots.iter().flat_map(|theirs| {
                service
                    .slots
                    .iter()
                    .filter(|own| {
                        purpose(service, own) == purpose(source, theirs) && own.categorical == theirs.categorical
                    })
                    .map(move |own| (&*theirs.name, &*own.name))
            });
            let matched = ServiceMatch { source, target: service, intents, slots: slots.collect() };
            // If no intent matches, the services are unrelated, and a template must not have any word that is specific
            // to the source.
            let neutral = |row: &PackRow| {
                let expansions = glossary.expansions(&row.text);
                expansions
                    .iter()
                    .map(|expansion| without_gaps(expansion))
                    .all(|said| text::words(&said).into_iter().all(|word| unlabelled.is_used(&said[word], id)))
            };
            for row in glossary.rows.iter().filter(|row| row.service.as_ref() == Some(&source.name)) {
                if !matched.intents.is_empty() || neutral(row) {
                    for (key, when, text) in matched.rows(row, glossary) {
                        // The seeds' own question about a slot is better than that of an unrelated service.
                        let is_own = |own: &PackRow| {
                            own.is_learned() && own.key == key && own.service.as_ref() == Some(&service.name)
                        };
                        if !(matched.intents.is_empty()
                            && key.ends_with(".ask")
                            && learned.pack.rows.iter().any(is_own))
                        {
                            learned.add(Some(&service.name), &key, when, &text);
                        }
                    }
                }
            }
        }
    }
}

/// The intents and slots of a source service, each paired with its match in the target service.
struct ServiceMatch<'a> {
    source: &'a Service,
    target: &'a Service,
    intents: Vec<(&'a str, &'a str)>,
    slots: Vec<(&'a str, &'a str)>,
}

impl ServiceMatch<'_> {
    fn intent(&self, name: &str) -> Option<&str> {
        self.intents.iter().find(|(theirs, _)| *theirs == name).map(|(_, own)| *own)
    }

    /// Rewrites the source's `row` with the names of the target service.
    fn rows(&self, row: &PackRow, glossary: &Glossary) -> Vec<(String, Vec<crate::Str>, String)> {
        // The templates of a categorical slot need the forms of its values, such as "from my savings account".
        if let ["values", name, form] = row.key.split('.').collect::<Vec<_>>()[..] {
            let has_value = |own: &str| {
                let allowed = self.target.slot(own).map_or(&[][..], |slot| &self.target.slots[slot].allowed);
                allowed.iter().any(|value| row.value() == Some(value)) && !matches!(form, "say" | "local")
            };
            let slots = self.slots.iter().filter(|(theirs, own)| *theirs == name && has_value(own));
            let when = [&["learned".into()], &row.when[..]].concat();
            return slots.map(|(_, own)| (format!("values.{own}.{form}"), when.clone(), row.text.clone())).collect();
        }
        let condition = |name: &crate::Str| {
            if self.source.intent(name).is_some() {
                self.intent(name).map(Into::into)
            } else {
                (!name.contains('=') && name != "only").then(|| name.clone())
            }
        };
        let Some(when) = row.when.iter().map(condition).collect::<Option<Vec<_>>>() else { return Vec::new() };
        let keys: Vec<String> = match row.key.split('.').collect::<Vec<_>>()[..] {
            ["slots", name, "phrase" | "tell" | "any" | "ask" | "question" | "label", ..] => self
                .slots
                .iter()
                .filter(|(theirs, _)| *theirs == name)
                .map(|(_, own)| row.key.replacen(&format!("slots.{name}"), &format!("slots.{own}"), 1))
                .collect(),
            ["tasks", name, ..] => Vec::from_iter(
                self.intent(name).map(|own| row.key.replacen(&format!("tasks.{name}"), &format!("tasks.{own}"), 1)),
            ),
            ["user", _] if !self.intents.is_empty() => {
                let names_intent = TemplateKey::ALL
                    .iter()
                    .any(|template_key| template_key.key() == row.key && template_key.acts() == [Act::InformIntent]);
                Vec::from_iter(
                    (!names_intent || row.when.iter().any(|name| self.intent(name).is_some()))
                        .then(|| row.key.to_string()),
                )
            }
            _ => Vec::new(),
        };
        let mut text = row.text.clone();
        for placeholder in
            glossary.expansions(&row.text).first().iter().flat_map(|expansion| expansion.split(GAP).skip(1).step_by(2))
        {
            let name = placeholder.split(['.', '(']).next().unwrap_or(placeholder);
            match self.slots.iter().find(|(theirs, _)| *theirs == name) {
                Some((_, own)) => {
                    text = text.replace(
                        &format!("{{{{ {placeholder} }}}}"),
                        &format!("{{{{ slots.{own}{} }}}}", &placeholder[name.len()..]),
                    )
                }
                None if self.source.slot(name).is_some() => return Vec::new(),
                None => {}
            }
        }
        keys.into_iter().map(|key| (key, when.clone(), text.clone())).collect()
    }
}
