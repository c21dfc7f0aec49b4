//! Composes the sentences of a move from a pack's wordings, with marks around each value.
//!
//! A wording is picked at random among those whose conditions hold. If it turns out not to fit,
//! its text is taken back and another is tried.

use jiff::civil::Date;
use serde::Serialize;
use smallvec::SmallVec;

use super::marks::{self, MIXED_PLACEHOLDER_START, PLACEHOLDER_START};
use crate::Str;
use crate::dialogue::Item;
use crate::nlg::compile::conditions::{self, Facts};
use crate::nlg::compile::{Aspect, CompiledPack, CompiledSlot, Glue, Subject, Template, TemplatePiece, TemplateScope};
use crate::random::{Draw, Rng};
use crate::schema::{DONTCARE, Schema, Service, SlotRef, SlotSet, Type};

/// The value that a form is about.
#[derive(Clone, Copy, Default)]
pub(crate) enum FormValue<'a> {
    #[default]
    None,
    Text(&'a Str),
    /// Its digits as they are shown, and whether it is money.
    Number(&'a str, bool),
    Date(Date),
    Time(u16),
    /// A word or a name, which is part of a wording and has no id of its own.
    Word,
}

/// How a second language enters the user's turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Mix {
    /// Whole sentences and phrases.
    Phrase,
    /// Values alone.
    Value,
}

/// How many wordings one move may try, and how deep they may nest.
pub(super) const FUEL: usize = 5000;
const MAX_DEPTH: usize = 16;
const MAX_MARKED: usize = 1 << 20;
const FAVOURED_SHARE: f64 = 0.7;

/// How often wordings from seed dialogues are used where others fit too. One alone would wear thin.
pub(super) fn learned_share(count: usize) -> f64 {
    0.75 * count as f64 / (count as f64 + 1.5)
}

/// A language, and the style chosen in it for this dialogue.
#[derive(Clone, Copy)]
pub(crate) struct StyledPack<'a> {
    pub compiled: &'a CompiledPack,
    pub style: usize,
}

/// What is being worded.
#[derive(Clone, Copy, Default)]
pub(crate) struct MoveContext<'a> {
    pub service: usize,
    pub intent: usize,
    pub items: &'a [Item],
    /// The number of the first item among those of the turn.
    pub base: usize,
    pub count: usize,
    /// The name of the rule by which a request is refused.
    pub rule: Option<&'a Str>,
    pub facts: Facts,
    /// How an item that no wording names is said. Without one, all must be named.
    pub leftovers: Option<Aspect>,
    /// Whether `details` may be empty.
    pub bare: bool,
    /// The item that names the entity on offer.
    pub entity: Option<usize>,
    /// Whether a sentence about the entity's slot may stand in for an offer by name.
    pub oblique: bool,
}

/// What the wording at hand is about.
#[derive(Clone, Copy, Default)]
pub(crate) struct TemplateContext<'a> {
    pub item: Option<usize>,
    pub facts: Facts,
    /// What `=value` is compared with.
    pub value: Option<&'a str>,
    pub class: Option<&'a str>,
    pub datum: FormValue<'a>,
    /// The item whose span the brackets of this wording mark.
    pub span: Option<usize>,
    pub form: crate::nlg::compile::FormId,
}

#[derive(Clone, Copy)]
struct Checkpoint {
    text: usize,
    ids: usize,
    used: u128,
    referred: u128,
}

pub(crate) struct MoveRealizer<'a> {
    pub schema: &'a Schema,
    pub tongue: StyledPack<'a>,
    /// The language that is mixed in, and how.
    pub guest: Option<(StyledPack<'a>, Mix)>,
    pub as_guest: bool,
    pub rng: &'a mut Rng,
    pub marked: String,
    pub ids: Vec<Str>,
    pub topic: MoveContext<'a>,
    /// The items that have been said, and those said by reference, as bits.
    pub used: u128,
    pub referred: u128,
    /// Whether the time being written has a 12-hour number, and the half of the day.
    pub clock: (bool, bool),
    /// Whether the date being written has its year.
    pub has_year: bool,
    /// What went wrong in a Jinja template.
    pub failure: Option<crate::Error>,
    pub move_start: usize,
    /// Whether the words around an id are being written.
    pub is_naming: bool,
    /// Inside a list or a description: the span of each item, and the form that was asked for outside.
    pub inner: Option<(SmallVec<[Option<usize>; 4]>, crate::nlg::compile::FormId)>,
    pub fuel: usize,
    pub depth: usize,
}

impl<'a> MoveRealizer<'a> {
    pub fn new(schema: &'a Schema, tongue: StyledPack<'a>, rng: &'a mut Rng) -> Self {
        Self {
            schema,
            tongue,
            guest: None,
            as_guest: false,
            rng,
            marked: String::with_capacity(512),
            ids: Vec::new(),
            topic: MoveContext::default(),
            used: 0,
            referred: 0,
            clock: (false, false),
            has_year: false,
            failure: None,
            move_start: 0,
            is_naming: false,
            inner: None,
            fuel: FUEL,
            depth: 0,
        }
    }

    pub fn service(&self) -> &'a Service {
        &self.schema.services[self.topic.service]
    }

    pub fn scope(&self) -> &'a TemplateScope {
        &self.tongue.compiled.services[self.topic.service]
    }

    pub fn slot_of(&self, item: usize) -> SlotRef {
        SlotRef { service: self.topic.service, slot: self.topic.items[item].slot }
    }

    pub fn slot_voice(&self, item: usize) -> &'a CompiledSlot {
        self.tongue.compiled.slot(self.slot_of(item))
    }

    pub fn left(&self) -> impl Iterator<Item = usize> + use<> {
        let used = self.used;
        (0..self.topic.items.len()).filter(move |item| used >> item & 1 == 0)
    }

    /// The item that a wording may name as `slot`.
    fn nameable(&self, slot: usize) -> Option<usize> {
        self.left().find(|&at| self.topic.items[at].slot == slot).filter(|&at| {
            let item = &self.topic.items[at];
            !item.bound
                && item.value != DONTCARE
                && (item.from.is_none() || self.slot_voice(at).aspects[Aspect::Reference as usize].is_empty())
        })
    }

    pub fn holds(&self, wording: &Template, focus: &TemplateContext<'_>) -> bool {
        let when = &wording.when;
        if when.facts & !focus.facts != 0 || when.styles >> self.tongue.style & 1 == 0 {
            return false;
        }
        // A bare value says neither "yes" nor "at most".
        if wording.has_value
            && (focus.facts & conditions::YES_NO != 0 || focus.facts & conditions::LIMITS & !when.facts != 0)
            || wording.has_entity && self.topic.entity.is_none()
        {
            return false;
        }
        let Some(rare) = &when.rare else { return true };
        let stated = |(slot, value): &(usize, Str)| {
            self.nameable(*slot).is_some_and(|item| self.topic.items[item].value == *value)
        };
        let source = |name: &Str| {
            let from = focus.item.and_then(|item| self.topic.items[item].from);
            from.is_some_and(|from| {
                self.schema.services[from.service].name == *name || self.schema.resolve(name) == Some(from)
            })
        };
        rare.intent.is_none_or(|intent| intent == self.topic.intent)
            && rare.value.as_deref().is_none_or(|value| Some(value) == focus.value)
            && rare.class.as_deref().is_none_or(|class| Some(class) == focus.class)
            && rare.minute.is_none_or(|minute| matches!(focus.datum, FormValue::Time(time) if time % 60 == minute))
            && rare.source.as_ref().is_none_or(source)
            && rare.stated.iter().all(stated)
    }

    /// Writes one of the `wordings` that fit, and after which `rest` succeeds.
    pub fn pick(
        &mut self,
        wordings: &[Template],
        focus: &TemplateContext<'_>,
        mut rest: impl FnMut(&mut Self) -> bool,
    ) -> bool {
        let (mut exact, mut favoured, mut others) =
            (SmallVec::<[u32; 8]>::new(), SmallVec::<[u32; 32]>::new(), SmallVec::<[u32; 64]>::new());
        let (mut nameable, mut learned): (Option<SlotSet>, _) = (None, SmallVec::<[u32; 16]>::new());
        for (wording, at) in wordings.iter().zip(0..) {
            if !self.holds(wording, focus) {
                continue;
            }
            let names_slots = wording.slots != SlotSet::default();
            if names_slots
                && !nameable
                    .get_or_insert_with(|| {
                        self.topic
                            .items
                            .iter()
                            .map(|item| item.slot)
                            .filter(|&slot| self.nameable(slot).is_some())
                            .collect()
                    })
                    .covers(wording.slots)
            {
                continue;
            }
            match wording.when.rare.as_deref() {
                _ if wording.when.facts & conditions::LEARNED != 0 => learned.push(at),
                Some(rare) if rare.value.is_some() => exact.push(at),
                Some(rare) if rare.minute == Some(0) => favoured.push(at),
                _ if names_slots || wording.when.facts & conditions::FAVOURED != 0 => favoured.push(at),
                _ => others.push(at),
            }
        }
        if !exact.is_empty() {
            (favoured, others) = (SmallVec::new(), exact.into_iter().collect());
        }
        if !learned.is_empty() {
            // One that names more of the slots is nearer to a whole turn of the seeds.
            let weight = |&at: &u32| 4f64.powi(wordings[at as usize].slots.len() as i32);
            let first = favoured.len() + others.len() == 0 || self.rng.chance(learned_share(learned.len()));
            while first
                && self.fuel > 0
                && self.depth < MAX_DEPTH
                && let Some(at) = self.rng.weighted(learned.iter().map(weight))
            {
                self.fuel -= 1;
                let wording = &wordings[learned.swap_remove(at) as usize];
                if self.attempt(|writer| writer.write(wording, focus) && rest(writer)) {
                    return true;
                }
            }
        }
        while self.fuel > 0 && self.depth < MAX_DEPTH && favoured.len() + others.len() + learned.len() > 0 {
            if favoured.len() + others.len() == 0 {
                others.extend(learned.drain(..));
            }
            self.fuel -= 1;
            // Where every slot must go into one sentence, each that a wording names is one phrase less.
            let keen = nameable.is_some() && self.topic.leftovers.is_none();
            let at = match others.is_empty() || !favoured.is_empty() && (keen || self.rng.chance(FAVOURED_SHARE)) {
                true => favoured.swap_remove(self.rng.below(favoured.len())),
                false => others.swap_remove(self.rng.below(others.len())),
            };
            if self.attempt(|writer| writer.write(&wordings[at as usize], focus) && rest(writer)) {
                return true;
            }
        }
        false
    }

    /// Runs `write`, and takes back what it wrote if it fails.
    pub fn attempt(&mut self, write: impl FnOnce(&mut Self) -> bool) -> bool {
        let before =
            Checkpoint { text: self.marked.len(), ids: self.ids.len(), used: self.used, referred: self.referred };
        self.depth += 1;
        let done = write(self) && self.marked.len() < MAX_MARKED;
        self.depth -= 1;
        if !done {
            self.marked.truncate(before.text);
            self.ids.truncate(before.ids);
            (self.used, self.referred) = (before.used, before.referred);
        }
        done
    }

    fn write(&mut self, wording: &Template, focus: &TemplateContext<'_>) -> bool {
        let mut claimed: u128 = self
            .topic
            .entity
            .filter(|_| wording.has_entity)
            .or(focus.item.filter(|_| wording.has_value))
            .map_or(0, |item| 1 << item);
        if wording.slots != SlotSet::default() {
            claimed |= self
                .left()
                .filter(|&item| wording.slots.has(self.topic.items[item].slot))
                .fold(0, |bits, item| bits | 1u128 << item);
        }
        self.used |= claimed;
        if matches!(focus.datum, FormValue::None) {
            self.ids.push(wording.id.clone());
        }
        self.clock.1 |= wording.when.facts & (conditions::AM | conditions::PM) != 0;
        let wraps = focus.span.filter(|_| !wording.has_span);
        self.marked.extend(wraps.map(marks::open));
        let done = wording.pieces.iter().all(|piece| self.piece(piece, focus, claimed != 0));
        self.marked.extend(wraps.map(|_| marks::CLOSE));
        done
    }

    fn subject(&self, subject: Subject, focus: &TemplateContext<'_>) -> Option<usize> {
        match subject {
            Subject::Own => focus.item,
            Subject::Slot(slot) => self.topic.items.iter().position(|item| item.slot == slot),
            Subject::Entity => self.topic.entity,
            Subject::Count => None,
        }
    }

    /// Writes one piece. `bare` is whether its wording can do without details.
    fn piece(&mut self, piece: &TemplatePiece, focus: &TemplateContext<'_>, bare: bool) -> bool {
        match piece {
            TemplatePiece::Text(text) => self.marked.push_str(text),
            TemplatePiece::Open => self.marked.extend(focus.span.map(marks::open)),
            TemplatePiece::Close => self.marked.extend(focus.span.map(|_| marks::CLOSE)),
            _ => {
                self.marked.push(if self.as_guest { MIXED_PLACEHOLDER_START } else { PLACEHOLDER_START });
                return self.placeholder(piece, focus, bare);
            }
        }
        true
    }

    fn placeholder(&mut self, piece: &TemplatePiece, focus: &TemplateContext<'_>, bare: bool) -> bool {
        let general = TemplateContext { facts: self.topic.facts, ..TemplateContext::default() };
        match *piece {
            TemplatePiece::Value(Subject::Count, form) => self.count(form),
            TemplatePiece::Value(Subject::Own, form) if let FormValue::Text(value) = focus.datum => {
                focus.item.is_some_and(|item| self.form_of(item, value, form, None))
            }
            TemplatePiece::Value(subject, form) => {
                self.subject(subject, focus).is_some_and(|item| self.value(item, form))
            }
            TemplatePiece::Wrong | TemplatePiece::Right => {
                focus.item.is_some_and(|item| self.half_of_correction(item, focus.form, *piece == TemplatePiece::Right))
            }
            TemplatePiece::Part(part, form) => self.part(part, form, focus),
            TemplatePiece::Word(word, subject) => self.word(word, subject.map(|subject| self.subject(subject, focus))),
            TemplatePiece::Task(form) => {
                let (was_bare, all) = (std::mem::replace(&mut self.topic.bare, true), self.topic.leftovers.is_none());
                let done = self.pick(self.scope().tasks[self.topic.intent].get(form), &general, |writer| {
                    !all || writer.left().next().is_none()
                }) || self.pick(self.scope().tasks[self.topic.intent].get(form), &general, |_| true);
                self.topic.bare = was_bare;
                done
            }
            TemplatePiece::Details => self.details() || bare || self.topic.bare,
            TemplatePiece::Sentences
                if !self.topic.oblique && self.left().any(|item| Some(item) == self.topic.entity) =>
            {
                false
            }
            TemplatePiece::Sentences => self.left().next().is_none() && bare || self.sentences(),
            TemplatePiece::List => {
                self.series(Glue::Comma, self.left().collect(), |writer, item| writer.aspect(Aspect::Entry, item))
                    || bare
            }
            TemplatePiece::Labels => {
                let nouns = self.topic.leftovers.is_none()
                    || self.left().count() > 1
                        && self
                            .left()
                            .all(|item| self.service().slots[self.topic.items[item].slot].kind != Type::YesNo);
                nouns && self.series(Glue::And, self.left().collect(), |writer, item| writer.label(item, 0))
            }
            TemplatePiece::Options(form) => {
                self.series(Glue::Or, (0..self.topic.items.len()).collect(), |writer, item| writer.value(item, form))
            }
            TemplatePiece::Label(form) => focus.item.is_some_and(|item| self.label(item, form)),
            TemplatePiece::Phrase => focus.item.is_some_and(|item| {
                self.phrase(item, self.slot_voice(item).aspects[Aspect::Phrase as usize].is_empty())
            }),
            TemplatePiece::Reason => {
                let reasons = self.topic.rule.and_then(|rule| self.scope().reasons.get(rule));
                reasons.is_some_and(|reasons| self.pick(reasons, &general, |_| true))
            }
            TemplatePiece::Jinja(ref jinja) => self.jinja(jinja, focus),
            TemplatePiece::Text(_) | TemplatePiece::Open | TemplatePiece::Close => true,
        }
    }

    /// Renders a Jinja template from its placeholders, which must keep their spans whole.
    fn jinja(&mut self, jinja: &crate::nlg::compile::Jinja, focus: &TemplateContext<'_>) -> bool {
        let mut texts = Vec::new();
        for (_, form, piece) in &jinja.inputs {
            let start = self.marked.len();
            match (form.as_deref(), piece) {
                (Some("canonical"), TemplatePiece::Value(subject, _)) => {
                    let value = self
                        .subject(*subject, focus)
                        .map_or_else(|| self.topic.count.to_string(), |item| self.topic.items[item].value.to_string());
                    self.marked.push_str(&value);
                }
                _ if self.piece(piece, focus, true) => {}
                _ => return false,
            }
            texts.push(
                Some(self.marked.split_off(start))
                    .filter(|text| !text.chars().all(char::is_control))
                    .unwrap_or_default(),
            );
        }
        let marks = |text: &str| text.chars().filter_map(marks::opened).collect::<Vec<usize>>();
        let given: std::collections::BTreeSet<usize> = texts.iter().flat_map(|text| marks(text)).collect();
        let rendered =
            jinja.render(texts).map_err(|why| self.failure = Some(crate::Error::new(why))).unwrap_or_default();
        let mut kept = marks(&rendered);
        kept.sort_unstable();
        self.marked.push_str(&rendered);
        !rendered.is_empty() && kept.iter().eq(&given) && rendered.matches(marks::CLOSE).count() == kept.len()
    }
}
