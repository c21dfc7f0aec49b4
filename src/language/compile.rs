//! Compiles one row of a pack: resolves its conditions and placeholders for the place where it stands.

use super::jinja::Jinja;
use super::pack::Row;
use super::template::{Form, PARTS, PLAIN, Part, Piece, Placeholder, Subject, Token, Wording, tokens};
use super::voice::{Aspect, Direction, Section, Style};
use crate::Str;
use crate::dialogue::{Act, Cue};
use crate::error::suggest;
use crate::input::MAX_TEXT;
use crate::random::mix_text;
use crate::schema::hints::short_name;
use crate::schema::{Service, SlotId, Type};

/// The kind of key under which a wording stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Site {
    Cue(Cue),
    Direction(Direction),
    Task,
    Aspect(Aspect),
    Label,
    /// A form of a text value, or of all values of a slot.
    Form,
    Section(Section),
    Word,
    Correction,
}

impl Site {
    /// The placeholders that belong here, besides words, slots and the parts of values.
    pub fn placeholders(self) -> &'static [&'static str] {
        match self {
            Self::Cue(Cue::Count) => &["count"],
            Self::Cue(Cue::Choice) => &["options"],
            Self::Cue(Cue::Choose) => &["value", "details"],
            Self::Cue(Cue::Offer | Cue::Another) => &["entity", "details", "list", "sentences"],
            Self::Cue(Cue::Ask | Cue::Question) => &["labels", "sentences"],
            Self::Cue(Cue::Confirm | Cue::NoResult | Cue::CounterOffer) => &["task", "details", "list"],
            Self::Cue(cue) if cue.item_act().is_some() => &["task", "details", "list", "sentences"],
            Self::Cue(_) => &["task"],
            Self::Direction(Direction::Task | Direction::Then | Direction::OneOf | Direction::Changes) => {
                &["task", "details", "list"]
            }
            Self::Direction(_) => &["labels"],
            Self::Task => &["details"],
            Self::Aspect(Aspect::Phrase) => &["value", "label"],
            Self::Aspect(Aspect::Tell | Aspect::Answer | Aspect::Entry) => &["value", "label", "phrase"],
            Self::Aspect(_) => &["label"],
            Self::Form => &["value"],
            Self::Correction => &["wrong", "right"],
            Self::Label | Self::Section(_) | Self::Word => &[],
        }
    }

    fn names_slots(self) -> bool {
        match self {
            Self::Cue(Cue::Choice) => false,
            Self::Cue(cue) => cue.item_act().is_some_and(|act| act != Act::Request),
            site => site == Self::Task,
        }
    }
}

/// The names that a whole pack shares.
#[derive(Default)]
pub(super) struct Names {
    pub styles: Vec<Style>,
    pub words: Vec<Str>,
    /// The names of the forms, from `default`.
    pub forms: Vec<Str>,
}

impl Names {
    pub fn form(&mut self, name: Option<&str>) -> Form {
        let Some(name) = name.filter(|name| !matches!(*name, "default" | "say")) else { return PLAIN };
        1 + self.forms.iter().position(|known| known == name).unwrap_or_else(|| {
            self.forms.push(name.into());
            self.forms.len() - 1
        })
    }

    pub fn form_name(&self, form: Form) -> &str {
        form.checked_sub(1).map_or("default", |at| &self.forms[at])
    }
}

/// Where a row stands.
pub(super) struct Compiler<'a> {
    pub names: &'a mut Names,
    pub site: Site,
    pub service: Option<&'a Service>,
    pub slot: Option<SlotId>,
    pub today: jiff::civil::Date,
}

/// A slot's name as a placeholder has it.
pub(crate) fn placeholder_name(service: &Service, slot: SlotId) -> String {
    short_name(&service.name, &service.slots[slot].name).replace(|c: char| !c.is_alphanumeric(), "_")
}

impl Compiler<'_> {
    pub fn compile(&mut self, row: &Row) -> Result<Wording, String> {
        if row.text.chars().count() > MAX_TEXT {
            return Err(format!("the wording is longer than {MAX_TEXT} characters; shorten it"));
        }
        let id = smol_str::format_smolstr!("{:08x}", mix_text(mix_text(0, &row.key), &row.text) as u32);
        let mut wording = Wording { when: self.conditions(row)?, id, place: row.place.clone(), ..Wording::default() };
        match tokens(&row.text) {
            Some(tokens) => tokens.into_iter().try_for_each(|token| self.add(token, &mut wording.pieces))?,
            None => {
                let jinja =
                    Jinja::compile(&row.text, |name, form| self.resolve(Placeholder { name, form, argument: None }))?;
                wording.pieces.push(Piece::Jinja(Box::new(jinja)));
            }
        }
        let rare = wording.when.rare.iter();
        wording.slots =
            rare.flat_map(|rare| rare.stated.iter().map(|(slot, _)| slot).chain(&rare.asks)).copied().collect();
        let plain = !matches!(wording.pieces[..], [Piece::Jinja(_)]);
        let mut named = Vec::new();
        for piece in leaves(&wording.pieces) {
            match piece {
                Piece::Value(subject, _) if self.site != Site::Form && plain && named.contains(subject) => {
                    return Err("a value stands twice, so its span would be ambiguous; remove one".into());
                }
                Piece::Value(subject, _) => named.push(*subject),
                _ => {}
            }
        }
        for subject in named {
            match subject {
                Subject::Slot(slot) => wording.slots.add(slot),
                Subject::Own => wording.has_value = true,
                Subject::Entity => wording.has_entity = true,
                Subject::Count => {}
            }
        }
        let brackets: Vec<&Piece> =
            wording.pieces.iter().filter(|piece| matches!(piece, Piece::Open | Piece::Close)).collect();
        wording.has_span = !brackets.is_empty();
        if wording.has_span && brackets != [&Piece::Open, &Piece::Close] {
            return Err("put one pair of [brackets] around the words that are the value".into());
        }
        self.lost(&wording).map_or(Ok(wording), |name| {
            Err(format!("the placeholder {name} is lost, so the words would lack what the labels say; put it back"))
        })
    }

    fn add(&mut self, token: Token<'_>, pieces: &mut Vec<Piece>) -> Result<(), String> {
        match token {
            Token::Hole(placeholder) => pieces.push(self.resolve(placeholder)?),
            Token::Literal(text) => pieces.push(Piece::Text(text.into())),
            Token::Text(text) if text.contains(['{', '}']) => return Err(
                "a brace is not part of a placeholder; write one as {{ value }} in a pack and {value} in a spreadsheet"
                    .into(),
            ),
            Token::Text(text) if matches!(self.site, Site::Form | Site::Section(_)) => {
                for part in text.split_inclusive(['[', ']']) {
                    let words = part.trim_end_matches(['[', ']']);
                    pieces.extend((!words.is_empty()).then(|| Piece::Text(words.into())));
                    pieces
                        .extend((words != part).then(|| if part.ends_with('[') { Piece::Open } else { Piece::Close }));
                }
            }
            Token::Text(text) => pieces.push(Piece::Text(text.into())),
        }
        Ok(())
    }

    /// The placeholder without which the wording would not say what its labels do.
    fn lost(&self, wording: &Wording) -> Option<&'static str> {
        let has = |test: &dyn Fn(&Piece) -> bool| leaves(&wording.pieces).any(test);
        let (task, details) = (
            has(&|piece| matches!(piece, Piece::Task(_))),
            has(&|piece| matches!(piece, Piece::Details | Piece::List)),
        );
        let rare = wording.when.rare.as_deref();
        let categorical = self.service.zip(self.slot).is_none_or(|(service, slot)| service.slots[slot].categorical);
        let for_intent = rare.is_some_and(|rare| rare.intent.is_some())
            || self.service.is_some_and(|service| service.intents.len() == 1);
        let names_slots = wording.slots != Default::default();
        let (kept, name) = match self.site {
            Site::Aspect(Aspect::Phrase | Aspect::Tell | Aspect::Answer | Aspect::Entry) => (
                wording.has_value
                    || has(&|piece| *piece == Piece::Phrase)
                    || wording.when.value().is_some() && categorical,
                "{{ value }}",
            ),
            Site::Aspect(Aspect::Ask | Aspect::Question | Aspect::Any) if self.slot.is_none() => (
                has(&|piece| matches!(piece, Piece::Label(_))) || wording.when.facts & super::when::ASKED != 0,
                "{{ label }}",
            ),
            Site::Cue(Cue::Intent | Cue::NextIntent | Cue::FollowIntent | Cue::OfferIntent) => {
                (task || for_intent, "{{ task }}")
            }
            Site::Direction(Direction::Task | Direction::Then) => (task, "{{ task }}"),
            Site::Cue(Cue::Count) => {
                (has(&|piece| matches!(piece, Piece::Value(..))) || wording.when.value().is_some(), "{{ count }}")
            }
            Site::Cue(Cue::Choice) => (has(&|piece| matches!(piece, Piece::Options(_))), "{{ options }}"),
            Site::Cue(Cue::Choose) => (wording.has_value || details || names_slots, "{{ value }}"),
            Site::Cue(Cue::Confirm | Cue::CounterOffer) | Site::Direction(Direction::OneOf | Direction::Changes) => {
                (task || details || names_slots || for_intent, "{{ details }}")
            }
            Site::Cue(Cue::Ask | Cue::Question) | Site::Direction(_) => {
                (names_slots || has(&|piece| matches!(piece, Piece::Labels | Piece::Sentences)), "{{ labels }}")
            }
            Site::Correction => (
                has(&|piece| *piece == Piece::Right) && has(&|piece| *piece == Piece::Wrong),
                "{{ wrong }} or {{ right }}",
            ),
            Site::Section(section @ (Section::Numbers | Section::Money | Section::Dates | Section::Times)) => {
                let parts = |wanted: &[Part]| {
                    has(
                        &|piece| matches!(piece, Piece::Part(part, _) if wanted.contains(part) || *part == Part::Itself),
                    )
                };
                let only_one = super::when::TODAY
                    | super::when::TOMORROW
                    | super::when::DAY_AFTER
                    | super::when::ZERO
                    | super::when::ONE
                    | super::when::TWO;
                let fixed = wording.when.value().is_some() || wording.when.facts & only_one != 0;
                let by_weekday = wording.when.facts & (super::when::THIS_WEEK | super::when::NEXT_WEEK) != 0
                    && parts(&[Part::Weekday]);
                let has_minutes =
                    parts(&[Part::Minute, Part::Mm, Part::MinutesTo]) || rare.is_some_and(|rare| rare.minute.is_some());
                match section {
                    Section::Dates => {
                        (fixed || by_weekday || parts(&[Part::Day, Part::Date, Part::FullDate]), "{{ day }}")
                    }
                    Section::Times if !fixed && !has_minutes => (false, "{{ mm }}"),
                    Section::Times => (
                        fixed || parts(&[Part::Hour, Part::Hh, Part::Hour12, Part::NextHour, Part::NextHour12]),
                        "{{ hour }}",
                    ),
                    _ => (fixed || has(&|piece| matches!(piece, Piece::Part(..))), "{{ digits }}"),
                }
            }
            _ => (true, ""),
        };
        (!kept).then_some(name)
    }

    pub fn slot_named(&self, name: &str) -> Option<SlotId> {
        let service = self.service.filter(|_| self.site.names_slots())?;
        let name = name.strip_prefix("slots.").unwrap_or(name);
        (0..service.slots.len())
            .find(|&slot| service.slots[slot].name == name || placeholder_name(service, slot) == name)
    }

    fn subject(&self, name: &str) -> Option<Subject> {
        match name {
            "value" if self.site.placeholders().contains(&name) => Some(Subject::Own),
            "entity" if self.site.placeholders().contains(&name) => Some(Subject::Entity),
            "count" if self.site.placeholders().contains(&name) => Some(Subject::Count),
            _ => self.slot_named(name).map(Subject::Slot),
        }
    }

    fn resolve(&mut self, written: Placeholder<'_>) -> Result<Piece, String> {
        let Placeholder { name, form: form_name, argument } = written;
        let form = self.names.form(form_name);
        let section = if let Site::Section(section) = self.site { &section.key()[..1] } else { "-" };
        let parts = PARTS
            .iter()
            .filter(|(.., sections)| sections.contains(section) && self.site != Site::Section(Section::Months));
        let own = self.site.placeholders().contains(&name);
        let word = self.names.words.iter().position(|word| word == name).filter(|_| form_name.is_none());
        let piece = match name {
            _ if argument.is_some() => word
                .zip(argument.and_then(|argument| self.subject(argument)))
                .map(|(word, subject)| Piece::Word(word, Some(subject))),
            "task" if own => Some(Piece::Task(form)),
            "options" if own => Some(Piece::Options(form)),
            "label" if own => Some(Piece::Label(form)),
            "details" if own && form == PLAIN => Some(Piece::Details),
            "list" if own && form == PLAIN => Some(Piece::List),
            "sentences" if own && form == PLAIN => Some(Piece::Sentences),
            "labels" if own && form == PLAIN => Some(Piece::Labels),
            "phrase" if own && form == PLAIN => Some(Piece::Phrase),
            "wrong" if own && form == PLAIN => Some(Piece::Wrong),
            "right" if own && form == PLAIN => Some(Piece::Right),
            _ => {
                let part =
                    parts.clone().find(|(_, known, _)| *known == name).map(|(part, ..)| Piece::Part(*part, form));
                part.or(self.subject(name).map(|subject| Piece::Value(subject, form)))
                    .or(word.map(|word| Piece::Word(word, None)))
            }
        };
        if let Some(Piece::Value(subject, _)) = piece {
            let slot = if let Subject::Slot(slot) = subject {
                Some(slot)
            } else {
                self.slot.filter(|_| subject == Subject::Own)
            };
            if self.service.zip(slot).is_some_and(|(service, slot)| service.slots[slot].kind == Type::YesNo) {
                return Err(
                    "a yes or no is said in words of its own; give one wording under `=yes` and one under `=no`".into(),
                );
            }
        }
        piece.ok_or_else(|| {
            let slots = self
                .service
                .filter(|_| self.site.names_slots())
                .into_iter()
                .flat_map(|service| (0..service.slots.len()).map(|slot| placeholder_name(service, slot)));
            let known = self
                .site
                .placeholders()
                .iter()
                .copied()
                .chain(parts.map(|(_, name, _)| *name))
                .map(String::from)
                .chain(slots);
            format!(
                "the placeholder `{written}` means nothing here; {}",
                suggest(name, known.chain(self.names.words.iter().map(Str::to_string)))
            )
        })
    }
}

/// The pieces, with those that go into a Jinja template in its place.
pub(super) fn leaves(pieces: &[Piece]) -> impl Iterator<Item = &Piece> {
    pieces.iter().flat_map(|piece| {
        let inputs = if let Piece::Jinja(jinja) = piece { &jinja.inputs[..] } else { &[] };
        inputs
            .iter()
            .filter(|(_, form, _)| form.as_deref() != Some("canonical"))
            .map(|(.., piece)| piece)
            .chain([piece])
    })
}
