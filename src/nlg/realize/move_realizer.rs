//! Fills templates to write the sentences of a move, with marks around each value.
//!
//! A template is drawn at random from those whose conditions are true. If it cannot be filled, its text is removed and
//! another one is tried. The methods that write return whether they succeeded.

use jiff::civil::Date;
use serde::Serialize;
use smallvec::SmallVec;

use crate::Str;
use crate::dialogue::Item;
use crate::nlg::compile::conditions::{self, Facts};
use crate::nlg::compile::{
    CompiledPack, CompiledSlot, FormId, Jinja, Separator, SlotKey, Subject, Template, TemplatePiece, TemplateScope,
};
use crate::nlg::marks::{self, MIXED_PLACEHOLDER_START, PLACEHOLDER_START};
use crate::random::{Draw, Rng};
use crate::schema::{DONTCARE, Schema, Service, SlotRef, SlotSet, Type};

/// The value that a form template is writing.
#[derive(Clone, Copy, Default)]
pub(crate) enum FormValue<'a> {
    #[default]
    None,
    Text(&'a Str),
    /// Its digits as they are shown, and whether it is money.
    Number(&'a str, bool),
    Date(Date),
    Time(u16),
    /// A word or the name of a month or day. Its template is not recorded in the turn's template ids.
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

pub(super) const YEAR: u8 = 1;
pub(super) const MONTH: u8 = 2;
pub(super) const WEEKDAY: u8 = 4;

/// How many templates one move may try, and how deeply they may be nested.
pub(super) const FUEL: usize = 5000;
const MAX_DEPTH: usize = 16;
const MAX_MARKED: usize = 1 << 20;
const FAVOURED_SHARE: f64 = 0.7;

/// The probability of using one of `count` learned templates where other templates fit too. It grows with `count`, so
/// that a few learned templates are not repeated too often.
pub(super) fn learned_share(count: usize) -> f64 {
    0.75 * count as f64 / (count as f64 + 1.5)
}

/// A compiled pack with the address style that was chosen for one dialogue.
#[derive(Clone, Copy)]
pub(crate) struct StyledPack<'a> {
    pub compiled: &'a CompiledPack,
    pub style: usize,
}

/// The move that is being realized.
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
    /// The slot key for items that the template does not name. If it is `None`, the template must include all items.
    pub leftovers: Option<SlotKey>,
    /// Whether `details` may be empty.
    pub details_optional: bool,
    /// The item that names the offered entity.
    pub entity: Option<usize>,
    /// Whether the entity may be named in a separate sentence, if no offer template can name it.
    pub entity_in_own_sentence: bool,
}

/// What the conditions and placeholders of one template refer to.
#[derive(Clone, Copy, Default)]
pub(crate) struct TemplateContext<'a> {
    pub item: Option<usize>,
    pub facts: Facts,
    /// What `=value` is compared with.
    pub value: Option<&'a str>,
    pub class: Option<&'a str>,
    pub form_value: FormValue<'a>,
    /// The item whose span the brackets of this template mark.
    pub span: Option<usize>,
    pub form: FormId,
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
    pub pack: StyledPack<'a>,
    /// The language that is mixed in, and how.
    pub mixed_in: Option<(StyledPack<'a>, Mix)>,
    pub is_mixing: bool,
    pub rng: &'a mut Rng,
    pub marked: String,
    pub ids: Vec<Str>,
    pub current: MoveContext<'a>,
    /// Bit sets of the items that are written so far, and of those that are given by reference.
    pub used: u128,
    pub referred: u128,
    /// Whether the time that is being written uses a 12-hour number, and whether it says which half of the day it is
    /// in.
    pub clock: (bool, bool),
    /// A bit set of the parts that the date being written has: [`YEAR`], [`MONTH`] and [`WEEKDAY`].
    pub date_parts: u8,
    /// What went wrong in a Jinja template.
    pub failure: Option<crate::Error>,
    pub move_start: usize,
    /// Whether the words around an id are being written.
    pub is_inside_id: bool,
    /// Inside a list or a description: the span of each item, and the form that was asked for outside.
    pub inner: Option<(SmallVec<[Option<usize>; 4]>, FormId)>,
    pub fuel: usize,
    pub depth: usize,
}

impl<'a> MoveRealizer<'a> {
    pub fn new(schema: &'a Schema, pack: StyledPack<'a>, rng: &'a mut Rng) -> Self {
        Self {
            schema,
            pack,
            mixed_in: None,
            is_mixing: false,
            rng,
            marked: String::with_capacity(512),
            ids: Vec::new(),
            current: MoveContext::default(),
            used: 0,
            referred: 0,
            clock: (false, false),
            date_parts: 0,
            failure: None,
            move_start: 0,
            is_inside_id: false,
            inner: None,
            fuel: FUEL,
            depth: 0,
        }
    }

    pub fn service(&self) -> &'a Service {
        &self.schema.services[self.current.service]
    }

    pub fn scope(&self) -> &'a TemplateScope {
        &self.pack.compiled.services[self.current.service]
    }

    pub fn slot_of(&self, item: usize) -> SlotRef {
        SlotRef { service: self.current.service, slot: self.current.items[item].slot }
    }

    pub fn compiled_slot(&self, item: usize) -> &'a CompiledSlot {
        self.pack.compiled.slot(self.slot_of(item))
    }

    /// The context of a template that is about the whole move, and not about one item.
    pub fn general_context(&self) -> TemplateContext<'static> {
        TemplateContext { facts: self.current.facts, ..TemplateContext::default() }
    }

    /// The items that are not written yet.
    pub fn remaining(&self) -> impl Iterator<Item = usize> + use<> {
        let used = self.used;
        (0..self.current.items.len()).filter(move |item| used >> item & 1 == 0)
    }

    /// The item that a template may name as `slot`.
    pub fn nameable(&self, slot: usize) -> Option<usize> {
        self.remaining().find(|&at| self.current.items[at].slot == slot).filter(|&at| {
            let item = &self.current.items[at];
            !item.bound
                && item.value != DONTCARE
                && (item.from.is_none() || self.compiled_slot(at).by_key[SlotKey::Reference as usize].is_empty())
        })
    }

    pub fn applies(&self, template: &Template, context: &TemplateContext<'_>) -> bool {
        let when = &template.when;
        if when.facts & !context.facts != 0 || when.styles >> self.pack.style & 1 == 0 {
            return false;
        }
        // A bare value says neither "yes" nor "at most".
        if template.has_value
            && (context.facts & conditions::YES_NO != 0 || context.facts & conditions::LIMITS & !when.facts != 0)
            || template.has_entity && self.current.entity.is_none()
        {
            return false;
        }
        let Some(rare) = &when.rare else { return true };
        let stated = |(slot, value): &(usize, Str)| {
            self.nameable(*slot).is_some_and(|item| self.current.items[item].value == *value)
        };
        let source = |name: &Str| {
            let from = context.item.and_then(|item| self.current.items[item].from);
            from.is_some_and(|from| {
                self.schema.services[from.service].name == *name || self.schema.resolve(name) == Some(from)
            })
        };
        rare.intent.is_none_or(|intent| intent == self.current.intent)
            && rare.value.as_deref().is_none_or(|value| Some(value) == context.value)
            && rare.class.as_deref().is_none_or(|class| Some(class) == context.class)
            && rare
                .minute
                .is_none_or(|minute| matches!(context.form_value, FormValue::Time(time) if time % 60 == minute))
            && rare.source.as_ref().is_none_or(source)
            && rare.stated.iter().all(stated)
    }

    /// Writes one of the `templates` that apply and after which `rest` succeeds.
    pub fn pick(
        &mut self,
        templates: &[Template],
        context: &TemplateContext<'_>,
        mut rest: impl FnMut(&mut Self) -> bool,
    ) -> bool {
        let (mut exact, mut favoured, mut others) =
            (SmallVec::<[u32; 8]>::new(), SmallVec::<[u32; 32]>::new(), SmallVec::<[u32; 64]>::new());
        let (mut nameable, mut learned): (Option<SlotSet>, _) = (None, SmallVec::<[u32; 16]>::new());
        for (template, at) in templates.iter().zip(0..) {
            if !self.applies(template, context) {
                continue;
            }
            let names_slots = template.slots != SlotSet::default();
            if names_slots
                && !nameable
                    .get_or_insert_with(|| {
                        self.current
                            .items
                            .iter()
                            .map(|item| item.slot)
                            .filter(|&slot| self.nameable(slot).is_some())
                            .collect()
                    })
                    .covers(template.slots)
            {
                continue;
            }
            match template.when.rare.as_deref() {
                _ if template.when.facts & conditions::LEARNED != 0 => learned.push(at),
                Some(rare) if rare.value.is_some() => exact.push(at),
                Some(rare) if rare.minute == Some(0) => favoured.push(at),
                _ if names_slots || template.when.facts & conditions::FAVOURED != 0 => favoured.push(at),
                _ => others.push(at),
            }
        }
        if !exact.is_empty() {
            (favoured, others) = (SmallVec::new(), exact.into_iter().collect());
        }
        if !learned.is_empty() {
            // A template that names more slots is closer to a whole seed turn, so it gets more weight.
            let weight = |&at: &u32| 4f64.powi(templates[at as usize].slots.len() as i32);
            let first = favoured.len() + others.len() == 0 || self.rng.chance(learned_share(learned.len()));
            while first
                && self.fuel > 0
                && self.depth < MAX_DEPTH
                && let Some(at) = self.rng.weighted(learned.iter().map(weight))
            {
                self.fuel -= 1;
                let template = &templates[learned.swap_remove(at) as usize];
                if self.attempt(|realizer| realizer.write(template, context) && rest(realizer)) {
                    return true;
                }
            }
        }
        while self.fuel > 0 && self.depth < MAX_DEPTH && favoured.len() + others.len() + learned.len() > 0 {
            if favoured.len() + others.len() == 0 {
                others.extend(learned.drain(..));
            }
            self.fuel -= 1;
            // If all slots must go into one sentence, templates that name slots come first, because they leave fewer
            // phrases to append.
            let prefers_named =
                nameable.is_some() && self.current.leftovers.is_none_or(|slot_key| slot_key == SlotKey::Confirm);
            let at =
                match others.is_empty() || !favoured.is_empty() && (prefers_named || self.rng.chance(FAVOURED_SHARE)) {
                    true => favoured.swap_remove(self.rng.below(favoured.len())),
                    false => others.swap_remove(self.rng.below(others.len())),
                };
            if self.attempt(|realizer| realizer.write(&templates[at as usize], context) && rest(realizer)) {
                return true;
            }
        }
        false
    }

    /// Runs `write`, and undoes its output if it fails.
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

    fn write(&mut self, template: &Template, context: &TemplateContext<'_>) -> bool {
        let mut claimed: u128 = self
            .current
            .entity
            .filter(|_| template.has_entity)
            .or(context.item.filter(|_| template.has_value))
            .map_or(0, |item| 1 << item);
        if template.slots != SlotSet::default() {
            claimed |= self
                .remaining()
                .filter(|&item| template.slots.has(self.current.items[item].slot))
                .fold(0, |bits, item| bits | 1u128 << item);
        }
        self.used |= claimed;
        if matches!(context.form_value, FormValue::None) {
            self.ids.push(template.id.clone());
        }
        self.clock.1 |= template.when.facts & (conditions::AM | conditions::PM) != 0;
        let wraps = context.span.filter(|_| !template.has_span);
        self.marked.extend(wraps.map(marks::open));
        let done = template.pieces.iter().all(|piece| self.piece(piece, context, claimed != 0));
        self.marked.extend(wraps.map(|_| marks::CLOSE));
        done
    }

    fn subject(&self, subject: Subject, context: &TemplateContext<'_>) -> Option<usize> {
        match subject {
            Subject::Own => context.item,
            Subject::Slot(slot) => self.current.items.iter().position(|item| item.slot == slot),
            Subject::Entity => self.current.entity,
            Subject::Count => None,
        }
    }

    /// Writes one piece. `details_optional` is whether its template is complete without any details.
    fn piece(&mut self, piece: &TemplatePiece, context: &TemplateContext<'_>, details_optional: bool) -> bool {
        match piece {
            TemplatePiece::Text(text) => self.marked.push_str(text),
            TemplatePiece::Open => self.marked.extend(context.span.map(marks::open)),
            TemplatePiece::Close => self.marked.extend(context.span.map(|_| marks::CLOSE)),
            _ => {
                self.marked.push(if self.is_mixing { MIXED_PLACEHOLDER_START } else { PLACEHOLDER_START });
                let done = self.placeholder(piece, context, details_optional);
                if self.pack.compiled.affixes.has_suffixes() {
                    self.marked.push(if self.is_mixing {
                        marks::MIXED_PLACEHOLDER_END
                    } else {
                        marks::PLACEHOLDER_END
                    });
                }
                return done;
            }
        }
        true
    }

    fn placeholder(&mut self, piece: &TemplatePiece, context: &TemplateContext<'_>, details_optional: bool) -> bool {
        let general = self.general_context();
        match *piece {
            TemplatePiece::Value(Subject::Count, form) => self.count(form),
            TemplatePiece::Value(Subject::Own, form) if let FormValue::Text(value) = context.form_value => {
                context.item.is_some_and(|item| self.form_of(item, value, form, None))
            }
            TemplatePiece::Value(subject, form) => {
                self.subject(subject, context).is_some_and(|item| self.value(item, form))
            }
            TemplatePiece::Wrong | TemplatePiece::Right => context
                .item
                .is_some_and(|item| self.right_or_wrong_value(item, context.form, *piece == TemplatePiece::Right)),
            TemplatePiece::Part(part, form) => self.part(part, form, context),
            TemplatePiece::Word(word, subject) => {
                self.word(word, subject.map(|subject| self.subject(subject, context)))
            }
            TemplatePiece::Task(form) => self.task(form),
            TemplatePiece::Details => self.details() || details_optional || self.current.details_optional,
            TemplatePiece::Sentences
                if !self.current.entity_in_own_sentence
                    && self.remaining().any(|item| Some(item) == self.current.entity) =>
            {
                false
            }
            TemplatePiece::Sentences => {
                let confirms = self.current.leftovers.is_none_or(|slot_key| slot_key == SlotKey::Confirm);
                self.remaining().next().is_none() && (details_optional || confirms) || self.sentences()
            }
            TemplatePiece::List => {
                self.series(Separator::Comma, self.remaining().collect(), |realizer, item| {
                    realizer.slot_template(SlotKey::Entry, item)
                }) || details_optional
            }
            TemplatePiece::Labels => {
                let nouns = self.current.leftovers.is_none()
                    || self.remaining().count() > 1
                        && self
                            .remaining()
                            .all(|item| self.service().slots[self.current.items[item].slot].kind != Type::YesNo);
                nouns
                    && self.series(Separator::And, self.remaining().collect(), |realizer, item| realizer.label(item, 0))
            }
            TemplatePiece::Options(form) => {
                self.series(Separator::Or, (0..self.current.items.len()).collect(), |realizer, item| {
                    realizer.value(item, form)
                })
            }
            TemplatePiece::Label(form) => context.item.is_some_and(|item| self.label(item, form)),
            TemplatePiece::Phrase => context.item.is_some_and(|item| {
                self.phrase(item, self.compiled_slot(item).by_key[SlotKey::Phrase as usize].is_empty())
            }),
            TemplatePiece::Reason => {
                let reasons = self.current.rule.and_then(|rule| self.scope().reasons.get(rule));
                reasons.is_some_and(|reasons| self.pick(reasons, &general, |_| true))
            }
            TemplatePiece::Jinja(ref jinja) => self.jinja(jinja, context),
            TemplatePiece::Text(_) | TemplatePiece::Open | TemplatePiece::Close => true,
        }
    }

    /// Writes the task in `form`. It has no details in a question, whose items have no values.
    fn task(&mut self, form: FormId) -> bool {
        let (outer, general) = (self.current, self.general_context());
        let templates = self.scope().tasks[outer.intent].get(form);
        self.current.details_optional = true;
        if matches!(outer.leftovers, Some(SlotKey::Ask | SlotKey::Question)) {
            self.current.items = &[];
        }
        let used = self.used;
        // A confirmation names the task with at least one of its values, if it can.
        let done = match outer.leftovers {
            None => self.pick(templates, &general, |realizer| realizer.remaining().next().is_none()),
            Some(SlotKey::Confirm) => self.pick(templates, &general, |realizer| realizer.used != used),
            _ => false,
        } || self.pick(templates, &general, |_| true);
        self.current = outer;
        done
    }

    /// Renders a Jinja template. It fails unless each span of its inputs appears exactly once in the result.
    fn jinja(&mut self, jinja: &Jinja, context: &TemplateContext<'_>) -> bool {
        let mut texts = Vec::new();
        for (_, form, piece) in &jinja.inputs {
            let start = self.marked.len();
            match (form.as_deref(), piece) {
                (Some("canonical"), TemplatePiece::Value(subject, _)) => {
                    let value = self.subject(*subject, context).map_or_else(
                        || self.current.count.to_string(),
                        |item| self.current.items[item].value.to_string(),
                    );
                    self.marked.push_str(&value);
                }
                _ if self.piece(piece, context, true) => {}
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
