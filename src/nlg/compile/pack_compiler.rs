//! Sorts the rows of a pack into a voice, key by key.

use std::collections::HashSet;

use foldhash::HashMap;

use super::check_forms::{self, PlaceholderUse};
use super::compiled_pack::{
    AddressStyle, Aspect, CompiledPack, Direction, Glue, ScriptRules, Section, TemplateScope, ValueCase,
};
use super::join_rules::JoinRule;
use super::row_compiler::{KeyKind, PackNames, RowCompiler};
use super::template::{Template, TemplateToken, template_tokens};
use super::typing_rules::TypingRules;
use crate::dialogue::TemplateKey;
use crate::error::suggest;
use crate::nlg::derive::{is_native, service_rows};
use crate::nlg::pack::{Pack, PackRow, parse_number};
use crate::nlg::values::Calendar;
use crate::schema::value::truth;
use crate::schema::{Schema, SlotId, SlotRef};
use crate::text::{Casing, Orthography};
use crate::{Error, Result, Str};

const MAX_STYLES: usize = 32;
const SECTIONS: &[&str] = &[
    "user",
    "system",
    "slot",
    "goal",
    "words",
    "styles",
    "lists",
    "script",
    "joins",
    "typing",
    "numbers",
    "money",
    "currencies",
    "dates",
    "times",
    "months",
    "weekdays",
    "periods",
    "values",
    "locale",
];
const SERVICE_SECTIONS: &[&str] = &["user", "system", "tasks", "slots", "values", "rate", "reasons"];

pub(super) struct PackCompiler<'a> {
    schema: &'a Schema,
    names: PackNames,
    compiled: CompiledPack,
    /// Every wording, for the audit.
    uses: Vec<PlaceholderUse>,
}

impl<'a> PackCompiler<'a> {
    /// Compiles what it can of `pack`, and adds to `problems` what it cannot.
    pub fn bind(
        pack: &Pack,
        schema: &'a Schema,
        extra: &[(SlotRef, Str)],
        problems: &mut Error,
    ) -> Result<CompiledPack> {
        let pack = &Pack::root()?.overlay(pack.clone());
        let core = || pack.rows.iter().filter(|row| row.service.is_none() && !row.is_blank());
        let locale = core().find(|row| row.key == "locale");
        let calendar = Calendar::new(locale.map_or(&pack.language, |row| row.text.as_str()))
            .map_err(|why| locale.map_or(&pack.place, |row| &row.place).error(why))?;
        let compiled = CompiledPack {
            language: pack.language.clone(),
            partial: pack.is_partial(),
            casing: Casing::new(&pack.language),
            orthography: Orthography::new(&pack.language),
            styles: Vec::new(),
            script: ScriptRules::default(),
            calendar,
            glue: Default::default(),
            joins: Vec::new(),
            words: Vec::new(),
            form_names: Vec::new(),
            sections: Default::default(),
            currencies: HashMap::default(),
            correction: Vec::new(),
            directions: Default::default(),
            typing: TypingRules::default(),
            core: TemplateScope::new(0, 1),
            services: schema
                .services
                .iter()
                .map(|service| TemplateScope::new(service.intents.len(), service.slots.len()))
                .collect(),
        };
        let mut binder = Self { schema, names: PackNames::default(), compiled, uses: Vec::new() };
        let mut report = |row: &PackRow, outcome: Result<(), String>| {
            problems.keep(outcome.map_err(|why| row.place.error(format!("in `{}`, {why}", row.key))));
        };
        core().for_each(|row| report(row, binder.declare(row)));
        binder.compiled.words.resize_with(binder.names.words.len(), Vec::new);
        core().for_each(|row| report(row, binder.add_core(row)));
        let mut rules = None;
        for (id, service) in schema.services.iter().enumerate() {
            let rows = service_rows(pack, service, &mut rules)?;
            let own = |shared: &PackRow| {
                rows.iter().any(|row| {
                    row.value() == shared.value()
                        && row.key.rsplit_once('.').map(|(slot, _)| slot)
                            == shared.key.rsplit_once('.').map(|(slot, _)| slot)
                })
            };
            let shared = core().filter(|row| {
                row.key.strip_prefix("values.").and_then(|key| service.slot(key.split('.').next()?)).is_some()
                    && !own(row)
            });
            let shared: Vec<&PackRow> = shared.collect();
            rows.iter().chain(shared).enumerate().for_each(|(at, row)| report(row, binder.add_to_service(id, at, row)));
            let foreign = binder.compiled.partial && !is_native(service, &pack.language);
            for (compiled, slot) in binder.compiled.services[id].slots.iter_mut().zip(&service.slots) {
                compiled.foreign = foreign && !compiled.keep && slot.kind != crate::schema::Type::Identifier;
            }
        }
        let Self { mut compiled, mut names, uses, .. } = binder;
        compiled.styles = std::mem::take(&mut names.styles);
        compiled.form_names = names.forms.clone();
        if !compiled.partial {
            check_forms::check_forms(&compiled, schema, &names, &uses, extra, &pack.place, problems);
        }
        Ok(compiled)
    }

    /// Learns the names of styles and words, which any row may use.
    fn declare(&mut self, row: &PackRow) -> Result<(), String> {
        let styles = &mut self.names.styles;
        match row.key.split('.').collect::<Vec<_>>()[..] {
            ["words", name] if !self.names.words.iter().any(|word| word == name) => self.names.words.push(name.into()),
            ["styles", name, field] => {
                if !styles.iter().any(|style| style.name == name) {
                    if styles.len() == MAX_STYLES {
                        return Err(format!("a pack may have {MAX_STYLES} styles; remove some"));
                    }
                    styles.push(AddressStyle { name: name.into(), weight: 1.0, tags: Vec::new() });
                }
                match (field, styles.iter_mut().find(|style| style.name == name)) {
                    ("weight", Some(style)) => style.weight = parse_number(&row.text, 0.0, 1e9)?,
                    ("tags", Some(style)) => style.tags.extend(crate::nlg::pack::conditions(&row.text)),
                    _ => return Err("a style has a `weight` and `tags`; put its words under `words`".into()),
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn compile(
        &mut self,
        row: &PackRow,
        site: KeyKind,
        service: Option<usize>,
        slot: Option<SlotId>,
    ) -> Result<Template, String> {
        let mut compiler = RowCompiler {
            names: &mut self.names,
            site,
            service: service.map(|id| &self.schema.services[id]),
            slot,
            today: self.schema.today,
        };
        let wording = compiler.compile(row)?;
        self.uses.extend(PlaceholderUse::of(&wording, row, site, service, slot));
        Ok(wording)
    }

    fn add_core(&mut self, row: &PackRow) -> Result<(), String> {
        let text = row.text.as_str();
        let script = &mut self.compiled.script;
        match row.key.split('.').collect::<Vec<_>>()[..] {
            ["locale" | "partial"] | ["styles", _, _] | ["values", _, _] | ["samples", _] | ["habits", ..] => {}
            ["script", "outside"] => script.outside.push(text.into()),
            ["script", "prefixes"] => self.compiled.orthography.add_prefix(text),
            ["script", "suffixes"] => self.compiled.orthography.add_suffix(text),
            ["script", "decimal"] => script.decimal = text.into(),
            ["script", "thousands"] => {
                script.thousands = match text {
                    "space" => " ",
                    "none" => "",
                    _ => text,
                }
                .into()
            }
            ["script", "numerals"] if text.chars().count() == 10 => script.numerals = text.chars().collect(),
            ["script", "capitals"] => script.capitals = yes_no(text)?,
            ["script", "clock_offset"] => script.clock_offset = parse_number(text, 0.0, 11.0)? as u16,
            ["script", "currency"] => script.currency.push(text.into()),
            ["script", ..] => {
                return Err(
                    "use decimal, thousands, numerals (all ten), capitals, clock_offset, currency, outside, prefixes or suffixes".into()
                );
            }
            ["lists", name] => {
                let glue = Glue::named(name).ok_or_else(|| suggest(name, Glue::ALL.iter().map(|glue| glue.key())))?;
                self.compiled.glue[glue as usize].push(match template_tokens(text).as_deref() {
                    Some([TemplateToken::Hole(_), TemplateToken::Text(between), TemplateToken::Hole(_)]) => {
                        (*between).into()
                    }
                    Some([TemplateToken::Hole(_), TemplateToken::Hole(_)]) => Str::default(),
                    _ => return Err("write what joins the two between placeholders, like {{ a }} and {{ b }}".into()),
                });
            }
            ["joins", name, field] => JoinRule::set(&mut self.compiled.joins, name, field, text)?,
            ["typing", ..] => self.compiled.typing.set(&row.key["typing.".len()..], row)?,
            ["words", name] => {
                let (wording, word) = (
                    self.compile(row, KeyKind::Word, None, None)?,
                    self.names.words.iter().position(|word| word == name),
                );
                self.compiled.words[word.unwrap_or_default()].push(wording);
            }
            ["user", "correction"] => {
                let wording = self.compile(row, KeyKind::Correction, None, None)?;
                self.compiled.correction.push(wording);
            }
            ["goal", name] => {
                let direction = Direction::named(name)
                    .ok_or_else(|| suggest(name, Direction::ALL.iter().map(|known| known.key())))?;
                let wording = self.compile(row, KeyKind::Direction(direction), None, None)?;
                self.compiled.directions[direction as usize].push(wording);
            }
            ["currencies", code, form] => {
                let (wording, form) =
                    (self.compile(row, KeyKind::Section(Section::Money), None, None)?, self.names.form(Some(form)));
                self.compiled.currencies.entry(code.into()).or_default().add(form, wording);
            }
            [name, ref form @ ..]
                if form.len() < 2
                    && let Some(section) = Section::named(name) =>
            {
                let (wording, form) =
                    (self.compile(row, KeyKind::Section(section), None, None)?, self.names.form(form.first().copied()));
                self.compiled.sections[section as usize].add(form, wording);
            }
            ["slot", ref rest @ ..] => self.add_to_slot(row, None, 0, rest)?,
            ["user" | "system", _] => self.add_cue(row, None)?,
            ["slots" | "tasks" | "rate", ..] => {
                return Err("this belongs to one service; add a line `service: NAME` to the file".into());
            }
            _ => {
                return Err(format!(
                    "there is no such key; {}",
                    suggest(row.key.split('.').next().unwrap_or_default(), SECTIONS)
                ));
            }
        }
        Ok(())
    }

    fn scope(&mut self, service: Option<usize>) -> &mut TemplateScope {
        service.map_or(&mut self.compiled.core, |id| &mut self.compiled.services[id])
    }

    fn add_cue(&mut self, row: &PackRow, service: Option<usize>) -> Result<(), String> {
        let named = |key: &str| {
            let template_key = TemplateKey::ALL.iter().copied().find(|template_key| template_key.key() == key);
            template_key.ok_or_else(|| {
                format!(
                    "there is no such key; {}",
                    suggest(key, TemplateKey::ALL.iter().map(|template_key| template_key.key()))
                )
            })
        };
        let Some((first, second)) = row.key.split_once('+') else {
            let (template_key, wording) = named(&row.key).and_then(|template_key| {
                Ok((template_key, self.compile(row, KeyKind::TemplateKey(template_key), service, None)?))
            })?;
            self.scope(service).cues[template_key as usize].push(wording);
            return Ok(());
        };
        let pair = (named(first)?, named(&format!("{}.{second}", first.split('.').next().unwrap_or_default()))?);
        let wording = self.compile(row, KeyKind::TemplateKey(pair.1), service, None)?;
        let pairs = &mut self.scope(service).pairs;
        match pairs.iter_mut().find(|(known, _)| *known == pair) {
            Some((_, wordings)) => wordings.push(wording),
            None => pairs.push((pair, vec![wording])),
        }
        Ok(())
    }

    fn add_to_service(&mut self, id: usize, position: usize, row: &PackRow) -> Result<(), String> {
        let service = &self.schema.services[id];
        let slot = |name: &str| {
            service.slot(name).ok_or_else(|| {
                format!(
                    "`{}` has no slot `{name}`; {}",
                    service.name,
                    suggest(name, service.slots.iter().map(|slot| &slot.name))
                )
            })
        };
        match row.key.split('.').collect::<Vec<_>>()[..] {
            ["rate"] => self.compiled.services[id].rate = Some(parse_number(&row.text, 0.01, 1e6)?),
            ["user" | "system", _] => self.add_cue(row, Some(id))?,
            ["reasons", name] => {
                let wording = self.compile(row, KeyKind::Label, Some(id), None)?;
                self.compiled.services[id].reasons.entry(name.into()).or_default().push(wording);
            }
            ["data", "slots", name, "values"] | ["data", "entities", _, name] => {
                self.compiled.services[id].slots[slot(name)?].lexicon.entry(row.text.as_str().into()).or_default();
            }
            ["data" | "habits", ..] => {}
            ["tasks", name, ref form @ ..] if form.len() < 2 => {
                let intent = service.intent(name).ok_or_else(|| {
                    format!(
                        "`{}` has no intent `{name}`; {}",
                        service.name,
                        suggest(name, service.intents.iter().map(|intent| &intent.name))
                    )
                })?;
                let (wording, form) =
                    (self.compile(row, KeyKind::Task, Some(id), None)?, self.names.form(form.first().copied()));
                self.compiled.services[id].tasks[intent].add(form, wording);
            }
            ["slots", name, ref rest @ ..] => {
                let slot = slot(name)?;
                self.add_to_slot(row, Some(id), slot, rest)?;
                let rank = &mut self.compiled.services[id].slots[slot].rank;
                *rank = if rest == ["phrase"] { position.min(*rank) } else { *rank };
            }
            ["values", name, form] => {
                let (slot, value) = (slot(name)?, row.value().ok_or("say which value this is for, as in `=Oslo`")?);
                let wording = (!matches!(form, "local" | "class"))
                    .then(|| self.compile(row, KeyKind::Form, Some(id), Some(slot)))
                    .transpose()?;
                let entry = self.compiled.services[id].slots[slot].lexicon.entry(value.into()).or_default();
                entry.place = row.place.clone();
                match wording {
                    Some(wording) => entry.forms.add(self.names.form(Some(form)), wording),
                    None if form == "class" => entry.class = Some(row.text.as_str().into()),
                    None if entry.local.is_some() => return Err(format!("`{value}` has two local values; keep one")),
                    None => entry.local = Some(crate::io::tidy(&row.text)),
                }
            }
            _ => {
                return Err(format!(
                    "a service's file has no such key; {}",
                    suggest(row.key.split('.').next().unwrap_or_default(), SERVICE_SECTIONS)
                ));
            }
        }
        Ok(())
    }

    fn add_to_slot(&mut self, row: &PackRow, service: Option<usize>, slot: SlotId, key: &[&str]) -> Result<(), String> {
        let (site, form) = match *key {
            ["keep" | "class" | "spell"] => {
                let compiled = &mut self.scope(service).slots[slot];
                match (key[0], row.text.as_str()) {
                    ("keep", text) => compiled.keep = yes_no(text)?,
                    ("class", text) => compiled.class = Some(text.into()),
                    (_, "title") => compiled.spell = ValueCase::Title,
                    (_, "lower") => compiled.spell = ValueCase::Lower,
                    (_, "upper") => compiled.spell = ValueCase::Upper,
                    _ => return Err("use title, lower or upper".into()),
                }
                return Ok(());
            }
            ["label", ref form @ ..] if form.len() < 2 => (KeyKind::Label, form.first().copied()),
            ["forms", form] => (KeyKind::Form, Some(form)),
            [name] if let Some(aspect) = Aspect::named(name) => (KeyKind::Aspect(aspect), None),
            _ => {
                let known =
                    Aspect::ALL.iter().map(|aspect| aspect.key()).chain(["label", "forms", "keep", "class", "spell"]);
                return Err(format!("a slot has no such key; {}", suggest(key.first().unwrap_or(&""), known)));
            }
        };
        let (wording, form) = (self.compile(row, site, service, service.map(|_| slot))?, self.names.form(form));
        let compiled = &mut self.scope(service).slots[slot];
        match site {
            KeyKind::Aspect(aspect) => compiled.aspects[aspect as usize].push(wording),
            KeyKind::Label => compiled.labels.add(form, wording),
            _ => compiled.forms.add(form, wording),
        }
        Ok(())
    }
}

fn yes_no(text: &str) -> Result<bool, String> {
    truth(text).ok_or_else(|| format!("write yes or no, not `{text}`"))
}

impl Pack {
    /// Drops the rows that would not compile over `base`.
    pub(crate) fn keep_sound(mut self, base: &Self, schema: &crate::schema::Schema) -> Result<Self> {
        let numbered = |(line, row): (usize, &PackRow)| PackRow { place: self.place.on(line + 1), ..row.clone() };
        let trial = Self { rows: self.rows.iter().enumerate().map(numbered).collect(), ..self.clone() };
        let mut problems = Error::default();
        PackCompiler::bind(&base.clone().overlay(trial), schema, &[], &mut problems)?;
        let line =
            |problem: &crate::Problem| Some(problem.place.as_ref().filter(|at| at.file == self.place.file)?.line);
        let (faulty, mut at): (HashSet<usize>, _) = (problems.problems().iter().filter_map(line).collect(), 0..);
        self.rows.retain(|_| !at.next().is_some_and(|at| faulty.contains(&(at + 1))));
        Ok(self)
    }
}
