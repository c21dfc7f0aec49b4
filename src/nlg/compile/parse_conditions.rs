//! Reads the conditions of a row.

use super::compiled_pack::Section;
use super::conditions::{Conditions, FACTS, RareConditions};
use super::row_compiler::{KeyKind, RowCompiler};
use crate::Str;
use crate::dialogue::TemplateKey;
use crate::error::suggest;
use crate::nlg::pack::PackRow;
use crate::schema::Type;
use crate::schema::value::{minutes, truth};

impl RowCompiler<'_> {
    pub fn conditions(&self, row: &PackRow) -> Result<Conditions, String> {
        let (mut when, mut rare, mut any_rare) = (Conditions::default(), RareConditions::default(), false);
        for condition in &row.when {
            let styles = self
                .names
                .styles
                .iter()
                .enumerate()
                .filter(|(_, style)| style.name == *condition || style.tags.contains(condition));
            let styles = styles.fold(0, |mask, (at, _)| mask | 1 << at);
            let intent = self.service.and_then(|service| service.intent(condition));
            if let (None, Some((_, fact))) = (intent, FACTS.iter().find(|(name, _)| name == condition)) {
                when.facts |= fact;
                continue;
            } else if styles != 0 && intent.is_none() {
                when.styles &= styles;
                continue;
            }
            any_rare = true;
            match condition.split_once('=') {
                _ if intent.is_some() => rare.intent = intent,
                Some(("", _)) if row.key.starts_with("values.") => any_rare = false,
                Some(("", value)) => rare.value = Some(self.own_value(value.trim())?),
                Some((name, value)) => {
                    let slot = self
                        .slot_named(name.trim())
                        .zip(self.service)
                        .filter(|(slot, service)| service.slots[*slot].categorical);
                    let (slot, service) = slot.ok_or_else(|| {
                        format!("`{name}` is not a categorical slot that can be stated here; remove the condition")
                    })?;
                    rare.stated.push((slot, service.slots[slot].read(value, self.today)?));
                }
                None if let (
                    Some(name),
                    KeyKind::TemplateKey(TemplateKey::Ask | TemplateKey::Question | TemplateKey::Guess),
                    Some(service),
                ) = (condition.strip_prefix('?'), self.key_kind, self.service) =>
                {
                    rare.asks.push(
                        service
                            .slot(name)
                            .ok_or_else(|| format!("`{}` has no slot `{name}`; correct the condition", service.name))?,
                    )
                }
                None if condition.starts_with('@') => rare.source = Some(condition[1..].into()),
                None if condition.starts_with(':') => {
                    rare.minute = Some(minutes(&format!("00{condition}")).ok_or("write a minute like `:30`")?)
                }
                None if self.key_kind == KeyKind::Word => rare.class = Some(condition.clone()),
                None => {
                    let styles = self.names.styles.iter().flat_map(|style| style.tags.iter().chain([&style.name]));
                    let intents = self.service.iter().flat_map(|service| &service.intents).map(|intent| &intent.name);
                    let known = styles.chain(intents).map(Str::as_str).chain(FACTS.iter().map(|(name, _)| *name));
                    return Err(format!(
                        "`{condition}` is not a condition; put a wording with a colon in quotes, or {}",
                        suggest(condition, known)
                    ));
                }
            }
        }
        when.rare = any_rare.then(|| Box::new(rare));
        Ok(when)
    }

    /// The value of a `=value` condition, in the canonical form that it is compared with.
    pub fn own_value(&self, text: &str) -> Result<Str, String> {
        let yes_no = truth(text).map(|yes| Str::from(if yes { "yes" } else { "no" }));
        match (self.key_kind, self.service.zip(self.slot)) {
            (KeyKind::Section(Section::Times | Section::Periods), _) => {
                let time = smol_str::format_smolstr!("{text:0>5}");
                minutes(&time).map(|_| time).ok_or_else(|| format!("write `{text}` as a time like `=19:30`"))
            }
            (KeyKind::SlotKey(_), Some((service, slot))) if service.slots[slot].kind == Type::YesNo => {
                yes_no.ok_or_else(|| "write `=yes` or `=no`".into())
            }
            (KeyKind::SlotKey(_), Some((service, slot))) => {
                Ok(service.slots[slot].read(text, self.today).unwrap_or_else(|_| text.into()))
            }
            (KeyKind::SlotKey(_), None) => Ok(yes_no.unwrap_or_else(|| text.into())),
            (
                KeyKind::Section(_)
                | KeyKind::Word
                | KeyKind::TemplateKey(
                    TemplateKey::Count | TemplateKey::Options | TemplateKey::Guess | TemplateKey::Other,
                ),
                _,
            ) => Ok(text.into()),
            _ => Err("a value needs its slot here; write `slot=value`".into()),
        }
    }
}
