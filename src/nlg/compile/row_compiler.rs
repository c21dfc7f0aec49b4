//! Compiles one row of a pack: resolves the conditions and placeholders that its key allows.

use super::compiled_pack::{AddressStyle, GoalKey, Section, SlotKey};
use super::template::{FormId, Jinja, PARTS, PLAIN, Subject, Template, TemplatePiece, ValuePart};
use crate::Str;
use crate::dialogue::TemplateKey;
use crate::error::suggest;
use crate::io::MAX_TEXT;
use crate::nlg::pack::PackRow;
use crate::nlg::syntax::{Placeholder, TemplateToken, placeholder_name, template_tokens};
use crate::random::mix_text;
use crate::schema::{Service, SlotId, Type};

/// The kind of key that a template belongs to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum KeyKind {
    TemplateKey(TemplateKey),
    GoalKey(GoalKey),
    Task,
    SlotKey(SlotKey),
    Label,
    /// A form of a text value, or of all values of a slot.
    Form,
    Section(Section),
    Word,
    Correction,
}

impl KeyKind {
    /// The placeholders that this kind of key allows, besides words, slots and the parts of values.
    pub fn placeholders(self) -> &'static [&'static str] {
        match self {
            Self::TemplateKey(TemplateKey::Count) => &["count"],
            Self::TemplateKey(template_key) if template_key.lists_options() => &["options"],
            Self::TemplateKey(TemplateKey::Identify | TemplateKey::Forgot) => &["labels"],
            Self::TemplateKey(TemplateKey::Deny) => &["reason", "task"],
            Self::SlotKey(SlotKey::Describe | SlotKey::Member) => &["value", "details"],
            Self::TemplateKey(TemplateKey::Choose | TemplateKey::Clarify) => &["value", "details"],
            Self::TemplateKey(TemplateKey::Offer | TemplateKey::Another) => &["entity", "details", "list", "sentences"],
            Self::TemplateKey(TemplateKey::Ask | TemplateKey::Question) => &["labels", "sentences", "task"],
            Self::TemplateKey(TemplateKey::NoResult | TemplateKey::CounterOffer) => {
                &["task", "details", "list", "value", "label"]
            }
            Self::TemplateKey(template_key) if template_key.item_act().is_some() => {
                &["task", "details", "list", "sentences", "value", "label"]
            }
            Self::TemplateKey(_) => &["task"],
            Self::GoalKey(GoalKey::Task | GoalKey::Then | GoalKey::Otherwise | GoalKey::OneOf | GoalKey::Changes) => {
                &["task", "details", "list", "sentences"]
            }
            Self::GoalKey(_) => &["labels"],
            Self::Task => &["details"],
            Self::SlotKey(SlotKey::Phrase) => &["value", "label"],
            Self::SlotKey(SlotKey::Tell | SlotKey::Answer | SlotKey::Confirm | SlotKey::Entry) => {
                &["value", "label", "phrase"]
            }
            Self::SlotKey(_) => &["label"],
            Self::Form => &["value"],
            Self::Correction => &["wrong", "right"],
            Self::Label | Self::Section(_) | Self::Word => &[],
        }
    }

    fn names_slots(self) -> bool {
        match self {
            Self::TemplateKey(template_key) => {
                !template_key.lists_options() && template_key.item_act().is_some_and(|act| !act.is_valueless())
            }
            key_kind => matches!(key_kind, Self::Task | Self::SlotKey(SlotKey::Describe | SlotKey::Member)),
        }
    }
}

/// The names that a whole pack shares.
#[derive(Default)]
pub(super) struct PackNames {
    pub styles: Vec<AddressStyle>,
    pub words: Vec<Str>,
    /// The names of the forms other than `default`. Form number `n` is at index `n - 1`.
    pub forms: Vec<Str>,
}

impl PackNames {
    pub fn form(&mut self, name: Option<&str>) -> FormId {
        let Some(name) = name.filter(|name| !matches!(*name, "default" | "say")) else { return PLAIN };
        1 + self.forms.iter().position(|known| known == name).unwrap_or_else(|| {
            self.forms.push(name.into());
            self.forms.len() - 1
        })
    }

    pub fn form_name(&self, form: FormId) -> &str {
        form.checked_sub(1).map_or("default", |at| &self.forms[at])
    }
}

/// Compiles the rows of one key.
pub(super) struct RowCompiler<'a> {
    pub names: &'a mut PackNames,
    pub key_kind: KeyKind,
    pub service: Option<&'a Service>,
    pub slot: Option<SlotId>,
    pub today: jiff::civil::Date,
}

impl RowCompiler<'_> {
    pub fn compile(&mut self, row: &PackRow) -> Result<Template, String> {
        if row.text.chars().count() > MAX_TEXT {
            return Err(format!("the wording is longer than {MAX_TEXT} characters; shorten it"));
        }
        let id = smol_str::format_smolstr!("{:08x}", mix_text(mix_text(0, &row.key), &row.text) as u32);
        let mut template =
            Template { when: self.conditions(row)?, id, place: row.place.clone(), ..Template::default() };
        match template_tokens(&row.text) {
            Some(tokens) => tokens.into_iter().try_for_each(|token| self.add(token, &mut template.pieces))?,
            None => {
                let jinja =
                    Jinja::compile(&row.text, |name, form| self.resolve(Placeholder { name, form, argument: None }))?;
                template.pieces.push(TemplatePiece::Jinja(Box::new(jinja)));
            }
        }
        let rare = template.when.rare.iter();
        template.slots =
            rare.flat_map(|rare| rare.stated.iter().map(|(slot, _)| slot).chain(&rare.asks)).copied().collect();
        let plain = !matches!(template.pieces[..], [TemplatePiece::Jinja(_)]);
        let mut named = Vec::new();
        for piece in leaves(&template.pieces) {
            match piece {
                TemplatePiece::Value(subject, _)
                    if self.key_kind != KeyKind::Form && plain && named.contains(subject) =>
                {
                    return Err("a value appears twice, so its span would be ambiguous; remove one".into());
                }
                TemplatePiece::Value(subject, _) => named.push(*subject),
                _ => {}
            }
        }
        for subject in named {
            match subject {
                Subject::Slot(slot) => template.slots.add(slot),
                Subject::Own => template.has_value = true,
                Subject::Entity => template.has_entity = true,
                Subject::Count => {}
            }
        }
        let brackets: Vec<&TemplatePiece> = template
            .pieces
            .iter()
            .filter(|piece| matches!(piece, TemplatePiece::Open | TemplatePiece::Close))
            .collect();
        template.has_span = !brackets.is_empty();
        if template.has_span && brackets != [&TemplatePiece::Open, &TemplatePiece::Close] {
            return Err("put one pair of [brackets] around the words that are the value".into());
        }
        self.missing_placeholder(&template).map_or(Ok(template), |name| {
            Err(format!("the placeholder {name} is missing, so the text would not say what its labels say; add it"))
        })
    }

    fn add(&mut self, token: TemplateToken<'_>, pieces: &mut Vec<TemplatePiece>) -> Result<(), String> {
        match token {
            TemplateToken::Placeholder(placeholder) => pieces.push(self.resolve(placeholder)?),
            TemplateToken::Literal(text) => pieces.push(TemplatePiece::Text(text.into())),
            TemplateToken::Text(text) if text.contains(['{', '}']) => return Err(
                "a brace is not part of a placeholder; write one as {{ value }} in a pack and {value} in a spreadsheet"
                    .into(),
            ),
            TemplateToken::Text(text)
                if matches!(
                    self.key_kind,
                    KeyKind::Form | KeyKind::Section(_) | KeyKind::SlotKey(SlotKey::Describe)
                ) =>
            {
                for part in text.split_inclusive(['[', ']']) {
                    let words = part.trim_end_matches(['[', ']']);
                    pieces.extend((!words.is_empty()).then(|| TemplatePiece::Text(words.into())));
                    pieces.extend(
                        (words != part)
                            .then(|| if part.ends_with('[') { TemplatePiece::Open } else { TemplatePiece::Close }),
                    );
                }
            }
            TemplateToken::Text(text) => pieces.push(TemplatePiece::Text(text.into())),
        }
        Ok(())
    }

    /// A placeholder that the template needs in order to express its labels, if it lacks one.
    fn missing_placeholder(&self, template: &Template) -> Option<&'static str> {
        let has = |test: &dyn Fn(&TemplatePiece) -> bool| leaves(&template.pieces).any(test);
        let (task, details) = (
            has(&|piece| matches!(piece, TemplatePiece::Task(_))),
            has(&|piece| matches!(piece, TemplatePiece::Details | TemplatePiece::List)),
        );
        let rare = template.when.rare.as_deref();
        let categorical = self.service.zip(self.slot).is_none_or(|(service, slot)| service.slots[slot].categorical);
        let for_intent = rare.is_some_and(|rare| rare.intent.is_some())
            || self.service.is_some_and(|service| service.intents.len() == 1);
        let names_slots = template.slots != Default::default();
        let (kept, name) = match self.key_kind {
            KeyKind::SlotKey(SlotKey::Phrase | SlotKey::Tell | SlotKey::Answer | SlotKey::Confirm | SlotKey::Entry) => {
                (
                    template.has_value
                        || has(&|piece| *piece == TemplatePiece::Phrase)
                        || template.when.value().is_some() && categorical,
                    "{{ value }}",
                )
            }
            KeyKind::SlotKey(SlotKey::Ask | SlotKey::Question | SlotKey::Any) if self.slot.is_none() => (
                has(&|piece| matches!(piece, TemplatePiece::Label(_)))
                    || template.when.facts & super::conditions::ASKED != 0,
                "{{ label }}",
            ),
            KeyKind::TemplateKey(
                TemplateKey::Intent | TemplateKey::NextIntent | TemplateKey::FollowIntent | TemplateKey::OfferIntent,
            ) => (task || for_intent, "{{ task }}"),
            KeyKind::TemplateKey(TemplateKey::Deny) => (has(&|piece| *piece == TemplatePiece::Reason), "{{ reason }}"),
            KeyKind::SlotKey(SlotKey::Describe) => (template.has_value || details || names_slots, "{{ details }}"),
            KeyKind::SlotKey(SlotKey::Member) => (template.has_value, "{{ value }}"),
            KeyKind::GoalKey(GoalKey::Task | GoalKey::Then | GoalKey::Otherwise) => (task, "{{ task }}"),
            KeyKind::TemplateKey(TemplateKey::Count) => (
                has(&|piece| matches!(piece, TemplatePiece::Value(..))) || template.when.value().is_some(),
                "{{ count }}",
            ),
            KeyKind::TemplateKey(template_key) if template_key.lists_options() => {
                (has(&|piece| matches!(piece, TemplatePiece::Options(_))), "{{ options }}")
            }
            KeyKind::TemplateKey(TemplateKey::Choose | TemplateKey::Clarify) => {
                (template.has_value || details || names_slots, "{{ value }}")
            }
            KeyKind::TemplateKey(TemplateKey::Confirm | TemplateKey::CounterOffer)
            | KeyKind::GoalKey(GoalKey::OneOf | GoalKey::Changes) => {
                let sentences = has(&|piece| *piece == TemplatePiece::Sentences);
                (task || details || sentences || template.has_value || names_slots || for_intent, "{{ details }}")
            }
            KeyKind::TemplateKey(
                TemplateKey::Ask | TemplateKey::Question | TemplateKey::Identify | TemplateKey::Forgot,
            )
            | KeyKind::GoalKey(_) => (
                names_slots || has(&|piece| matches!(piece, TemplatePiece::Labels | TemplatePiece::Sentences)),
                "{{ labels }}",
            ),
            KeyKind::Correction => (
                has(&|piece| *piece == TemplatePiece::Right) && has(&|piece| *piece == TemplatePiece::Wrong),
                "{{ wrong }} or {{ right }}",
            ),
            KeyKind::Section(section @ (Section::Numbers | Section::Money | Section::Dates | Section::Times)) => {
                let parts = |wanted: &[ValuePart]| {
                    has(
                        &|piece| matches!(piece, TemplatePiece::Part(part, _) if wanted.contains(part) || *part == ValuePart::Itself),
                    )
                };
                let only_one = super::conditions::TODAY
                    | super::conditions::TOMORROW
                    | super::conditions::DAY_AFTER
                    | super::conditions::ZERO
                    | super::conditions::ONE
                    | super::conditions::TWO;
                let fixed = template.when.value().is_some() || template.when.facts & only_one != 0;
                let by_weekday = template.when.facts & (super::conditions::THIS_WEEK | super::conditions::NEXT_WEEK)
                    != 0
                    && parts(&[ValuePart::Weekday]);
                let has_minutes = parts(&[ValuePart::Minute, ValuePart::Mm, ValuePart::MinutesTo])
                    || rare.is_some_and(|rare| rare.minute.is_some());
                match section {
                    Section::Dates => (
                        fixed
                            || by_weekday
                            || parts(&[ValuePart::Day, ValuePart::Date, ValuePart::FullDate, ValuePart::ShortDate]),
                        "{{ day }}",
                    ),
                    Section::Times if !fixed && !has_minutes => (false, "{{ mm }}"),
                    Section::Times => (
                        fixed
                            || parts(&[
                                ValuePart::Hour,
                                ValuePart::Hh,
                                ValuePart::Hour12,
                                ValuePart::NextHour,
                                ValuePart::NextHour12,
                            ]),
                        "{{ hour }}",
                    ),
                    _ => (fixed || has(&|piece| matches!(piece, TemplatePiece::Part(..))), "{{ digits }}"),
                }
            }
            _ => (true, ""),
        };
        (!kept).then_some(name)
    }

    pub fn slot_named(&self, name: &str) -> Option<SlotId> {
        let service = self.service.filter(|_| self.key_kind.names_slots())?;
        let name = name.strip_prefix("slots.").unwrap_or(name);
        (0..service.slots.len())
            .find(|&slot| service.slots[slot].name == name || placeholder_name(service, slot) == name)
    }

    /// Whether the key has the placeholder `name`. In the template of a move, a slot may be named `value` or `label`.
    fn has_placeholder(&self, name: &str) -> bool {
        let is_slot = matches!((self.key_kind, name), (KeyKind::TemplateKey(_), "value" | "label"))
            && self.slot_named(name).is_some();
        self.key_kind.placeholders().contains(&name) && !is_slot
    }

    fn subject(&self, name: &str) -> Option<Subject> {
        match name {
            "value" if self.has_placeholder(name) => Some(Subject::Own),
            "entity" if self.key_kind.placeholders().contains(&name) => Some(Subject::Entity),
            "count" if self.key_kind.placeholders().contains(&name) => Some(Subject::Count),
            _ => self.slot_named(name).map(Subject::Slot),
        }
    }

    fn resolve(&mut self, written: Placeholder<'_>) -> Result<TemplatePiece, String> {
        let Placeholder { name, form: form_name, argument } = written;
        let form = self.names.form(form_name);
        let section = if let KeyKind::Section(section) = self.key_kind { &section.key()[..1] } else { "-" };
        let parts = PARTS
            .iter()
            .filter(|(.., sections)| sections.contains(section) && self.key_kind != KeyKind::Section(Section::Months));
        let own = self.has_placeholder(name);
        let word = self.names.words.iter().position(|word| word == name).filter(|_| form_name.is_none());
        let piece = match name {
            _ if argument.is_some() => word
                .zip(argument.and_then(|argument| self.subject(argument)))
                .map(|(word, subject)| TemplatePiece::Word(word, Some(subject))),
            "task" if own => Some(TemplatePiece::Task(form)),
            "options" if own => Some(TemplatePiece::Options(form)),
            "label" if own => Some(TemplatePiece::Label(form)),
            "details" if own && form == PLAIN => Some(TemplatePiece::Details),
            "list" if own && form == PLAIN => Some(TemplatePiece::List),
            "sentences" if own && form == PLAIN => Some(TemplatePiece::Sentences),
            "labels" if own && form == PLAIN => Some(TemplatePiece::Labels),
            "phrase" if own && form == PLAIN => Some(TemplatePiece::Phrase),
            "reason" if own && form == PLAIN => Some(TemplatePiece::Reason),
            "wrong" if own && form == PLAIN => Some(TemplatePiece::Wrong),
            "right" if own && form == PLAIN => Some(TemplatePiece::Right),
            _ => {
                let part = parts
                    .clone()
                    .find(|(_, known, _)| *known == name)
                    .map(|(part, ..)| TemplatePiece::Part(*part, form));
                part.or(self.subject(name).map(|subject| TemplatePiece::Value(subject, form)))
                    .or(word.map(|word| TemplatePiece::Word(word, None)))
            }
        };
        if let Some(TemplatePiece::Value(subject, _)) = piece {
            let slot = if let Subject::Slot(slot) = subject {
                Some(slot)
            } else {
                self.slot.filter(|_| subject == Subject::Own)
            };
            if self.service.zip(slot).is_some_and(|(service, slot)| service.slots[slot].kind == Type::YesNo) {
                return Err(
                    "a yes/no slot has no value placeholder; give one wording under `=yes` and one under `=no`".into(),
                );
            }
        }
        piece.ok_or_else(|| {
            let slots = self
                .service
                .filter(|_| self.key_kind.names_slots())
                .into_iter()
                .flat_map(|service| (0..service.slots.len()).map(|slot| placeholder_name(service, slot)));
            let known = self
                .key_kind
                .placeholders()
                .iter()
                .copied()
                .chain(parts.map(|(_, name, _)| *name))
                .map(String::from)
                .chain(slots);
            format!(
                "the placeholder `{written}` cannot be used here; {}",
                suggest(name, known.chain(self.names.words.iter().map(Str::to_string)))
            )
        })
    }
}

/// The pieces of a template, including the inputs of a Jinja piece.
pub(super) fn leaves(pieces: &[TemplatePiece]) -> impl Iterator<Item = &TemplatePiece> {
    pieces.iter().flat_map(|piece| {
        let inputs = if let TemplatePiece::Jinja(jinja) = piece { &jinja.inputs[..] } else { &[] };
        inputs
            .iter()
            .filter(|(_, form, _)| form.as_deref() != Some("canonical"))
            .map(|(.., piece)| piece)
            .chain([piece])
    })
}
