//! Checks that each grammatical form that a template uses exists for every value that can fill the placeholder.

use foldhash::{HashMap, HashSet};

use super::compiled_pack::{CompiledPack, Section, SlotKey};
use super::conditions;
use super::row_compiler::{KeyKind, PackNames, leaves};
use super::template::{FormId, PLAIN, Subject, Template, TemplatePiece, ValuePart};
use crate::dialogue::TemplateKey;
use crate::nlg::derive::is_native;
use crate::nlg::pack::PackRow;
use crate::schema::{DONTCARE, Schema, SlotId, SlotRef, Type};
use crate::{Error, Place, Str};

/// A placeholder that needs a form or an agreeing word, with the row in which it occurs.
pub(super) struct PlaceholderUse {
    piece: TemplatePiece,
    key_kind: KeyKind,
    service: Option<usize>,
    slot: Option<SlotId>,
    /// The conditions of its template. `value` is set if the template is for one value only.
    facts: conditions::Facts,
    value: Option<Str>,
    place: Place,
}

impl PlaceholderUse {
    pub fn of(
        template: &Template,
        row: &PackRow,
        key_kind: KeyKind,
        service: Option<usize>,
        slot: Option<SlotId>,
    ) -> Vec<Self> {
        let needs_check = |piece: &&TemplatePiece| match piece {
            TemplatePiece::Value(_, form)
            | TemplatePiece::Task(form)
            | TemplatePiece::Options(form)
            | TemplatePiece::Label(form) => *form != PLAIN,
            piece => matches!(piece, TemplatePiece::Part(..) | TemplatePiece::Word(_, Some(_))),
        };
        let make = |piece: &TemplatePiece| Self {
            piece: piece.clone(),
            key_kind,
            service,
            slot,
            facts: template.when.facts,
            value: row.value().map(Str::from),
            place: row.place.clone(),
        };
        leaves(&template.pieces).filter(needs_check).map(make).collect()
    }
}

/// Every value that a slot may have in a dialogue.
pub(crate) fn possible_values<'a>(
    schema: &'a Schema,
    at: SlotRef,
    extra: &'a [(SlotRef, Str)],
) -> impl Iterator<Item = &'a Str> {
    let service = &schema.services[at.service];
    let slot = &service.slots[at.slot];
    let open = !slot.categorical && !service.table.has(at.slot);
    let carried = slot
        .from
        .iter()
        .filter(move |_| open)
        .flat_map(|from| schema.services[from.service].slots[from.slot].pool.listed());
    let defaults = service.intents.iter().filter_map(move |intent| intent.default(at.slot));
    let named = extra.iter().filter(move |(of, value)| *of == at && value != DONTCARE).map(|(_, value)| value);
    slot.pool.listed().iter().chain(carried).chain(defaults).chain(named)
}

struct FormChecker<'a> {
    compiled: &'a CompiledPack,
    schema: &'a Schema,
    names: &'a PackNames,
    extra: &'a [(SlotRef, Str)],
}

pub(super) fn check_forms(
    compiled: &CompiledPack,
    schema: &Schema,
    names: &PackNames,
    uses: &[PlaceholderUse],
    extra: &[(SlotRef, Str)],
    pack: &Place,
    problems: &mut Error,
) {
    let checker = FormChecker { compiled, schema, names, extra };
    let mut seen = HashSet::default();
    for used in uses {
        if let Some(problem) = checker.check(used).filter(|problem| seen.insert(problem.clone())) {
            problems.add(used.place.error(problem));
        }
    }
    let named_forms = Section::ALL.iter().flat_map(|&section| {
        (0..=names.forms.len()).map(move |form| {
            (format!("{}.{}", section.key(), names.form_name(form)), compiled.sections[section as usize].get(form))
        })
    });
    let words =
        names.words.iter().zip(&compiled.words).map(|(name, templates)| (format!("words.{name}"), &templates[..]));
    let slots = schema
        .services
        .iter()
        .zip(&compiled.services)
        .flat_map(|(service, scope)| service.slots.iter().zip(&scope.slots));
    let phrases = slots.map(|(slot, compiled)| {
        (format!("slots.{}.phrase", slot.name), &compiled.by_key[SlotKey::Phrase as usize][..])
    });
    let count = (TemplateKey::Count.key().into(), &compiled.core.by_key[TemplateKey::Count as usize][..]);
    for (key, templates) in named_forms.chain(words).chain(phrases).chain([count]) {
        if let (Some(missing), Some(first)) = (checker.missing_plurals(templates), templates.first()) {
            problems
                .add(first.place.error(format!("`{key}` leaves out plural categories; add a wording for {missing}")));
        }
    }
    for (service, known) in schema.services.iter().enumerate() {
        (0..known.slots.len()).for_each(|slot| checker.check_values(SlotRef { service, slot }, pack, problems));
    }
}

/// The first few of `values`, for an error message.
fn some_of(values: &[&Str]) -> String {
    let shown: Vec<String> = values.iter().take(8).map(|value| format!("`{value}`")).collect();
    shown.join(", ") + &if values.len() > 8 { format!(" and {} more", values.len() - 8) } else { String::new() }
}

impl FormChecker<'_> {
    fn missing_form(&self, section: Section, form: FormId) -> Option<String> {
        let (templates, calendar) = (self.compiled.sections[section as usize].get(form), &self.compiled.calendar);
        let names = match section {
            Section::Months => Some((12, &calendar.months)),
            Section::Weekdays => Some((7, &calendar.weekdays)),
            _ => None,
        };
        let key = format!("{}.{}", section.key(), self.names.form_name(form));
        match names {
            Some((_, known)) if form == PLAIN && !known.is_empty() => None,
            Some((count, _)) => {
                let missing = (1..=count).find(|number: &u8| {
                    !templates
                        .iter()
                        .any(|template| template.when.value().is_some_and(|value| *value == number.to_string()))
                });
                missing
                    .map(|number| format!("`{key}` has no name under `={number}`; add names from `=1` to `={count}`"))
            }
            None => templates.is_empty().then(|| format!("there is no `{key}`; add it, or use another form")),
        }
    }

    fn check(&self, used: &PlaceholderUse) -> Option<String> {
        let slot = |subject: Subject| match subject {
            Subject::Slot(slot) => Some(slot),
            Subject::Own => used.slot,
            _ => None,
        };
        let at = |subject: Subject| used.service.zip(slot(subject)).map(|(service, slot)| SlotRef { service, slot });
        match (&used.piece, used.key_kind) {
            (TemplatePiece::Part(ValuePart::Itself, PLAIN), KeyKind::Section(Section::Money)) => None,
            (TemplatePiece::Part(ValuePart::Itself, form), KeyKind::Section(section)) => {
                self.missing_form(if section == Section::Money { Section::Numbers } else { section }, *form)
            }
            (TemplatePiece::Part(ValuePart::Month, form), _) => self.missing_form(Section::Months, *form),
            (TemplatePiece::Part(ValuePart::Weekday, form), _) => self.missing_form(Section::Weekdays, *form),
            (TemplatePiece::Part(ValuePart::Period, form), _) => self.missing_form(Section::Periods, *form),
            (TemplatePiece::Part(_, PLAIN), _) => None,
            (TemplatePiece::Part(_, form) | TemplatePiece::Value(Subject::Count, form), _) => {
                self.missing_form(Section::Numbers, *form)
            }
            (TemplatePiece::Task(form), _) => {
                let none =
                    self.compiled.services.iter().flat_map(|scope| &scope.tasks).all(|task| task.get(*form).is_empty());
                (none && used.service.is_some())
                    .then(|| format!("no task has the form `{}`; add it under `tasks`", self.names.form_name(*form)))
            }
            (TemplatePiece::Label(form), _) => {
                at(Subject::Own).filter(|&at| self.compiled.slot(at).labels.get(*form).is_empty()).map(|at| {
                    format!("`{}` has no `label.{}`; add it", self.schema.qualified(at), self.names.form_name(*form))
                })
            }
            (TemplatePiece::Value(subject, form), _) => match at(*subject) {
                Some(at) => self.check_form(at, *form, used.value.as_ref().filter(|_| *subject == Subject::Own)),
                None => [Type::Number, Type::Money, Type::Date, Type::Time]
                    .into_iter()
                    .find(|&kind| used.facts & conditions::of_type(kind) != 0)
                    .and_then(|kind| self.missing_form(section_of(kind)?, *form)),
            },
            (TemplatePiece::Word(word, Some(subject)), _) => self.check_agreement(at(*subject)?, *word),
            _ => None,
        }
    }

    fn check_form(&self, at: SlotRef, form: FormId, only: Option<&Str>) -> Option<String> {
        // A description passes the form on to those of its fields that have it.
        if !self.compiled.slot(at).by_key[SlotKey::Describe as usize].is_empty() {
            return None;
        }
        if let Some(section) = section_of(self.schema.services[at.service].slots[at.slot].kind) {
            return self.missing_form(section, form);
        }
        let lacking = |value: &&Str| {
            only.is_none_or(|only| only == *value)
                && self.compiled.look_up(self.schema, at, value).templates(form).is_empty()
        };
        let missing: Vec<&Str> = possible_values(self.schema, at, self.extra).filter(lacking).collect();
        let patterned = self.schema.services[at.service].slots[at.slot].pool.listed().is_empty()
            && self.compiled.slot(at).forms.get(form).is_empty();
        let (slot, form) = (self.schema.qualified(at), self.names.form_name(form));
        (patterned || !missing.is_empty()).then(|| format!("the form `{form}` is missing for {} of `{slot}`; add it to each under `values`, or to the slot under `forms`", if patterned { "the values".into() } else { some_of(&missing) }))
    }

    fn check_agreement(&self, at: SlotRef, word: usize) -> Option<String> {
        let templates = &self.compiled.words[word];
        let class = |template: &Template| template.when.rare.as_ref().and_then(|rare| rare.class.clone());
        let agrees = |value: &&Str| {
            templates.iter().any(|template| {
                class(template).as_ref() == self.compiled.look_up(self.schema, at, value).class()
                    || class(template).is_none()
            })
        };
        let missing: Vec<&Str> = possible_values(self.schema, at, self.extra).filter(|value| !agrees(value)).collect();
        (!missing.is_empty()).then(|| {
            format!(
                "`words.{}` cannot agree with {} of `{}`; give each a `class` that the word has",
                self.names.words[word],
                some_of(&missing),
                self.schema.qualified(at)
            )
        })
    }

    fn missing_plurals(&self, templates: &[Template]) -> Option<String> {
        let covered = templates.iter().fold(0, |facts, template| facts | template.when.facts & conditions::PLURALS);
        let general = templates.iter().any(|template| {
            template.when.facts & !(conditions::USER | conditions::SYSTEM | conditions::LIMITS) == 0
                && template.when.rare.is_none()
        });
        let exact = |number: usize| {
            number < 3
                && templates
                    .iter()
                    .any(|template| template.when.value().is_some_and(|value| *value == number.to_string()))
        };
        let missing = self.compiled.calendar.categories().into_iter().filter(|&(category, least)| {
            covered & category == 0 && !(exact(least) && self.compiled.calendar.is_alone(category))
        });
        let missing: Vec<String> =
            missing.map(|(category, least)| format!("`{}` (as for {least})", conditions::name(category))).collect();
        (covered != 0 && !general && !missing.is_empty()).then(|| missing.join(" and "))
    }

    /// Checks that each value is translated or explicitly kept, and that no two values have the same local value.
    fn check_values(&self, at: SlotRef, pack: &Place, problems: &mut Error) {
        let service = &self.schema.services[at.service];
        let (slot, compiled, name) = (&service.slots[at.slot], self.compiled.slot(at), self.schema.qualified(at));
        let values = || possible_values(self.schema, at, self.extra);
        if matches!(slot.kind, Type::Text | Type::Category)
            && !compiled.keep
            && !is_native(service, &self.compiled.language)
        {
            let foreign = |value: &&Str| {
                let known = self.compiled.look_up(self.schema, at, value);
                let kept = slot.from.iter().any(|&from| {
                    self.compiled.slot(from).keep
                        && self.schema.services[from.service].slots[from.slot].pool.listed().contains(value)
                });
                value.contains(char::is_alphabetic)
                    && known.entry.is_none_or(|entry| entry.local.is_none() && entry.forms.get(PLAIN).is_empty())
                    && !kept
            };
            let missing: Vec<&Str> = values().filter(foreign).collect();
            if !missing.is_empty() {
                let remedy = format!(
                    "give each a `say` or a `local` under `values.{}`, or set `slots.{0}.keep: yes` for names that stay as they are",
                    slot.name
                );
                problems.add(pack.error(format!(
                    "`{}` has no words for {} of `{name}`; {remedy}",
                    self.compiled.language,
                    some_of(&missing)
                )));
            }
        }
        for default in service
            .intents
            .iter()
            .filter_map(|intent| intent.default(at.slot))
            .filter(|&default| self.compiled.local(self.schema, at, default) != *default)
        {
            problems.add(pack.error(format!("`{default}` is a default of `{name}`, which all languages share; translate it with `say`, not with `local` or a `rate`")));
        }
        let mut taken: HashMap<Str, &Str> = HashMap::default();
        let maps = compiled.lexicon.values().any(|entry| entry.local.is_some());
        for value in values().take_while(|_| maps) {
            let local = self.compiled.local(self.schema, at, value);
            if let Some(other) = taken.insert(local.clone(), value).filter(|&other| other != value) {
                let place = self.compiled.look_up(self.schema, at, value).entry.map_or(pack, |entry| &entry.place);
                problems.add(place.error(format!(
                    "both `{other}` and `{value}` of `{name}` become `{local}`; give each its own local value"
                )));
            }
        }
    }
}

/// The section with the templates for values of `kind`, or `None` for text values.
pub(crate) fn section_of(kind: Type) -> Option<Section> {
    match kind {
        Type::Number => Some(Section::Numbers),
        Type::Money => Some(Section::Money),
        Type::Date => Some(Section::Dates),
        Type::Time => Some(Section::Times),
        _ => None,
    }
}
