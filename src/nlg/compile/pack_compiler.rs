//! Builds a compiled pack from the rows of a pack.

use std::collections::HashSet;

use foldhash::HashMap;

use super::calendar::Calendar;
use super::check_forms::{self, PlaceholderUse};
use super::compiled_pack::{
    AddressStyle, CompiledPack, GoalKey, ScriptRules, Section, Separator, SlotKey, TemplateScope, ValueCase,
};
use super::row_compiler::{KeyKind, PackNames, RowCompiler};
use super::template::Template;
use super::typing_rules::TypingRules;
use crate::dialogue::TemplateKey;
use crate::error::suggest;
use crate::nlg::affixes::Affixes;
use crate::nlg::derive::{is_native, service_rows};
use crate::nlg::pack::{Pack, PackRow, parse_number};
use crate::nlg::syntax::{TemplateToken, template_tokens};

use crate::schema::value::truth;
use crate::schema::{Schema, SlotId, SlotRef};
use crate::text::{Casing, Orthography};
use crate::{Error, Place, Result, Str};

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
    "affixes",
    "sounds",
    "harmony",
    "pronunciations",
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

pub(crate) struct PackCompiler<'a> {
    schema: &'a Schema,
    names: PackNames,
    compiled: CompiledPack,
    /// The placeholders whose forms are checked at the end.
    uses: Vec<PlaceholderUse>,
}

impl<'a> PackCompiler<'a> {
    /// Compiles the valid rows of `pack`, and adds an error to `problems` for each other row.
    pub fn compile_pack(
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
            separators: Default::default(),
            affixes: Affixes::new(pack, problems),
            clause_starts: Vec::new(),
            words: Vec::new(),
            form_names: Vec::new(),
            sections: Default::default(),
            currencies: HashMap::default(),
            correction: Vec::new(),
            goal_templates: Default::default(),
            typing: TypingRules::default(),
            core: TemplateScope::new(0, 1),
            services: schema
                .services
                .iter()
                .map(|service| TemplateScope::new(service.intents.len(), service.slots.len()))
                .collect(),
        };
        let mut compiler = Self { schema, names: PackNames::default(), compiled, uses: Vec::new() };
        let mut report = |row: &PackRow, outcome: Result<(), String>| {
            problems.keep(outcome.map_err(|why| row.place.error(format!("in `{}`, {why}", row.key))));
        };
        core().for_each(|row| report(row, compiler.declare(row)));
        compiler.compiled.words.resize_with(compiler.names.words.len(), Vec::new);
        core().for_each(|row| report(row, compiler.add_core(row)));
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
            rows.iter()
                .chain(shared)
                .enumerate()
                .for_each(|(at, row)| report(row, compiler.add_to_service(id, at, row)));
            let foreign = compiler.compiled.partial && !is_native(service, &pack.language);
            for (compiled, slot) in compiler.compiled.services[id].slots.iter_mut().zip(&service.slots) {
                compiled.foreign = foreign && !compiled.keep && slot.kind != crate::schema::Type::Identifier;
            }
        }
        let Self { mut compiled, mut names, uses, .. } = compiler;
        compiled.styles = std::mem::take(&mut names.styles);
        compiled.form_names = names.forms.clone();
        if !compiled.partial {
            check_forms::check_forms(&compiled, schema, &names, &uses, extra, &pack.place, problems);
        }
        Ok(compiled)
    }

    /// Collects the names of styles and words in a first pass, because any row may use them.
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
        key_kind: KeyKind,
        service: Option<usize>,
        slot: Option<SlotId>,
    ) -> Result<Template, String> {
        let mut compiler = RowCompiler {
            names: &mut self.names,
            key_kind,
            service: service.map(|id| &self.schema.services[id]),
            slot,
            today: self.schema.today,
        };
        let template = compiler.compile(row)?;
        self.uses.extend(PlaceholderUse::of(&template, row, key_kind, service, slot));
        Ok(template)
    }

    fn add_core(&mut self, row: &PackRow) -> Result<(), String> {
        let text = row.text.as_str();
        let script = &mut self.compiled.script;
        match row.key.split('.').collect::<Vec<_>>()[..] {
            ["locale" | "partial" | "replaceable"]
            | ["styles", _, _]
            | ["values", _, _]
            | ["samples", _]
            | ["habits", ..] => {}
            ["script", "outside"] => script.outside.push((text.into(), 1)),
            ["script", "outside_long"] => script.outside.push((text.into(), 2)),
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
                    "use decimal, thousands, numerals (all ten), capitals, clock_offset, currency, outside, outside_long, prefixes or suffixes".into()
                );
            }
            ["lists", "clause_starts"] => self.compiled.clause_starts.extend(text.split_whitespace().map(Str::from)),
            ["lists", name] => {
                let separator = Separator::named(name)
                    .ok_or_else(|| suggest(name, Separator::ALL.iter().map(|separator| separator.key())))?;
                self.compiled.separators[separator as usize].push(match template_tokens(text).as_deref() {
                    Some(
                        [TemplateToken::Placeholder(_), TemplateToken::Text(between), TemplateToken::Placeholder(_)],
                    ) => (*between).into(),
                    Some([TemplateToken::Placeholder(_), TemplateToken::Placeholder(_)]) => Str::default(),
                    _ => return Err("write what joins the two between placeholders, like {{ a }} and {{ b }}".into()),
                });
            }
            _ if Affixes::has_key(&row.key) => {}
            ["typing", ..] => self.compiled.typing.set(&row.key["typing.".len()..], row)?,
            ["words", name] => {
                let (template, word) = (
                    self.compile(row, KeyKind::Word, None, None)?,
                    self.names.words.iter().position(|word| word == name),
                );
                self.compiled.words[word.unwrap_or_default()].push(template);
            }
            ["user", "correction"] => {
                let template = self.compile(row, KeyKind::Correction, None, None)?;
                self.compiled.correction.push(template);
            }
            ["goal", name] => {
                let goal_key =
                    GoalKey::named(name).ok_or_else(|| suggest(name, GoalKey::ALL.iter().map(|known| known.key())))?;
                let template = self.compile(row, KeyKind::GoalKey(goal_key), None, None)?;
                self.compiled.goal_templates[goal_key as usize].push(template);
            }
            ["currencies", code, form] => {
                let (template, form) =
                    (self.compile(row, KeyKind::Section(Section::Money), None, None)?, self.names.form(Some(form)));
                self.compiled.currencies.entry(code.into()).or_default().add(form, template);
            }
            [name, ref form @ ..]
                if form.len() < 2
                    && let Some(section) = Section::named(name) =>
            {
                let (template, form) =
                    (self.compile(row, KeyKind::Section(section), None, None)?, self.names.form(form.first().copied()));
                self.compiled.sections[section as usize].add(form, template);
            }
            ["slot", ref rest @ ..] => self.add_to_slot(row, None, 0, rest)?,
            ["user" | "system", _] => self.add_move_template(row, None)?,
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

    fn add_move_template(&mut self, row: &PackRow, service: Option<usize>) -> Result<(), String> {
        let named = |key: &str| {
            let known = || TemplateKey::ALL.iter().map(|known| known.key());
            TemplateKey::named(key).ok_or_else(|| format!("there is no such key; {}", suggest(key, known())))
        };
        let Some((first, second)) = row.key.split_once('+') else {
            let (template_key, template) = named(&row.key).and_then(|template_key| {
                Ok((template_key, self.compile(row, KeyKind::TemplateKey(template_key), service, None)?))
            })?;
            self.scope(service).by_key[template_key as usize].push(template);
            return Ok(());
        };
        let pair = (named(first)?, named(&format!("{}.{second}", first.split('.').next().unwrap_or_default()))?);
        let template = self.compile(row, KeyKind::TemplateKey(pair.1), service, None)?;
        let pairs = &mut self.scope(service).pairs;
        match pairs.iter_mut().find(|(known, _)| *known == pair) {
            Some((_, templates)) => templates.push(template),
            None => pairs.push((pair, vec![template])),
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
            ["user" | "system", _] => self.add_move_template(row, Some(id))?,
            ["reasons", name] => {
                let template = self.compile(row, KeyKind::Label, Some(id), None)?;
                self.compiled.services[id].reasons.entry(name.into()).or_default().push(template);
            }
            ["data", "slots", name, "values"] | ["data", "entities", _, name] => {
                self.compiled.services[id].slots[slot(name)?].lexicon.entry(row.text.as_str().into()).or_default();
            }
            ["data" | "habits", ..] => {}
            ["tasks", _, ..] => {
                let (name, form) = service.split_task_key(&row.key["tasks.".len()..]);
                let intent = service.intent(name).ok_or_else(|| {
                    format!(
                        "`{}` has no intent `{name}`; {}",
                        service.name,
                        suggest(name, service.intents.iter().map(|intent| &intent.name))
                    )
                })?;
                let (template, form) = (self.compile(row, KeyKind::Task, Some(id), None)?, self.names.form(form));
                self.compiled.services[id].tasks[intent].add(form, template);
            }
            ["slots", name, ref rest @ ..] => {
                let slot = slot(name)?;
                self.add_to_slot(row, Some(id), slot, rest)?;
                let rank = &mut self.compiled.services[id].slots[slot].rank;
                *rank = if rest == ["phrase"] { position.min(*rank) } else { *rank };
            }
            ["values", name, form] => {
                let (slot, value) = (slot(name)?, row.value().ok_or("say which value this is for, as in `=Oslo`")?);
                let template = (!matches!(form, "local" | "class"))
                    .then(|| self.compile(row, KeyKind::Form, Some(id), Some(slot)))
                    .transpose()?;
                let entry = self.compiled.services[id].slots[slot].lexicon.entry(value.into()).or_default();
                entry.place = row.place.clone();
                match template {
                    Some(template) => entry.forms.add(self.names.form(Some(form)), template),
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
        let (key_kind, form) = match *key {
            ["keep" | "chosen" | "class" | "spell"] => {
                let compiled = &mut self.scope(service).slots[slot];
                match (key[0], row.text.as_str()) {
                    ("keep", text) => compiled.keep = yes_no(text)?,
                    ("chosen", text) => compiled.chosen = yes_no(text)?,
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
            [name] if let Some(slot_key) = SlotKey::named(name) => (KeyKind::SlotKey(slot_key), None),
            _ => {
                let known = SlotKey::ALL
                    .iter()
                    .map(|slot_key| slot_key.key())
                    .chain(["label", "forms", "keep", "chosen", "class", "spell"]);
                return Err(format!("a slot has no such key; {}", suggest(key.first().unwrap_or(&""), known)));
            }
        };
        let (template, form) = (self.compile(row, key_kind, service, service.map(|_| slot))?, self.names.form(form));
        let compiled = &mut self.scope(service).slots[slot];
        match key_kind {
            KeyKind::SlotKey(slot_key) => compiled.by_key[slot_key as usize].push(template),
            KeyKind::Label => compiled.labels.add(form, template),
            _ => compiled.forms.add(form, template),
        }
        Ok(())
    }
}

fn yes_no(text: &str) -> Result<bool, String> {
    truth(text).ok_or_else(|| format!("write yes or no, not `{text}`"))
}

impl CompiledPack {
    /// Compiles the valid rows of `pack` and ignores the others. This is enough to look up the forms of values.
    pub fn partial(pack: &Pack, schema: &Schema) -> Result<Self> {
        PackCompiler::compile_pack(pack, schema, &[], &mut Error::default())
    }
}

impl Pack {
    /// Removes the rows that do not compile when this pack is merged into `base`.
    pub(crate) fn without_faulty_rows(mut self, base: &Self, schema: &Schema) -> Result<Self> {
        let numbered = |(line, row): (usize, &PackRow)| PackRow { place: self.place.on(line + 1), ..row.clone() };
        let trial = Self { rows: self.rows.iter().enumerate().map(numbered).collect(), ..self.clone() };
        let (faulty, mut lines) = (base.clone().overlay(trial).faulty_lines(&self.place, schema)?, 1..);
        self.rows.retain(|_| !lines.next().is_some_and(|line| faulty.contains(&line)));
        Ok(self)
    }

    /// The lines of `file` whose rows in this pack do not compile.
    pub(crate) fn faulty_lines(&self, file: &Place, schema: &Schema) -> Result<HashSet<usize>> {
        let mut problems = Error::default();
        PackCompiler::compile_pack(self, schema, &[], &mut problems)?;
        let places = problems.problems().iter().filter_map(|problem| problem.place.as_ref());
        Ok(places.filter(|place| place.file == file.file).map(|place| place.line).collect())
    }
}
