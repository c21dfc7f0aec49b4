//! Realizes the slots that a move's template does not name: as phrases, as sentences or as a list.

use smallvec::SmallVec;

use super::move_realizer::{Mix, MoveRealizer, TemplateContext, learned_share};
use super::values::trimmed_number;
use crate::Str;
use crate::nlg::compile::{Separator, SlotKey, conditions};
use crate::nlg::marks::{MIXED_PLACEHOLDER_START, PLACEHOLDER_START, SENTENCE};
use crate::random::Draw;
use crate::schema::value::truth;
use crate::schema::{Compare, DONTCARE, SlotId, Type};

impl<'a> MoveRealizer<'a> {
    pub fn separator(&mut self, separator: Separator) {
        let between = self.rng.pick(&self.pack.compiled.separators[separator as usize]);
        self.marked.push_str(between.map_or(" ", Str::as_str));
    }

    pub fn start_sentence(&mut self) {
        if !self.marked.is_empty()
            && !self.marked.trim_end_matches([PLACEHOLDER_START, MIXED_PLACEHOLDER_START]).ends_with(SENTENCE)
        {
            if self.mixed_in.is_some() { self.marked.push(' ') } else { self.separator(Separator::Sentences) }
        }
        self.marked.push(SENTENCE);
    }

    /// Writes each of `items`, with commas between them and `last` before the last.
    pub fn series(
        &mut self,
        last: Separator,
        items: SmallVec<[usize; 8]>,
        write: impl Fn(&mut Self, usize) -> bool,
    ) -> bool {
        !items.is_empty()
            && items.iter().enumerate().all(|(position, &item)| {
                if position > 0 {
                    self.separator(if position + 1 == items.len() { last } else { Separator::Comma });
                    self.marked.push(PLACEHOLDER_START);
                }
                self.used |= 1 << item;
                write(self, item)
            })
    }

    /// Writes the phrases of the remaining items. Returns whether it wrote any.
    pub fn details(&mut self) -> bool {
        let must = self.current.leftovers.is_none();
        let mut items: SmallVec<[usize; 8]> = self
            .remaining()
            .filter(|&item| Some(item) != self.current.entity && self.current.items[item].value != DONTCARE)
            .collect();
        // When there are many details, the last ones often get their own sentences, as in natural speech.
        let is_offer = self.current.leftovers == Some(SlotKey::Answer);
        while !must
            && items.len() > 1
            && items.last().is_some_and(|&last| self.has_own_sentence(last))
            && self.rng.chance([0.1, 0.3, 0.6][items.len().min(4) - 2] + if is_offer { 0.3 } else { 0.0 })
        {
            items.pop();
        }
        items.sort_by_key(|&item| self.compiled_slot(item).rank);
        let (mut any, mut after_general) = (false, false);
        for item in items {
            // The core has one phrase for all slots, so two of them in a row need a conjunction.
            let is_general = must && self.compiled_slot(item).by_key[SlotKey::Phrase as usize].is_empty();
            let between = if is_general && after_general { Separator::And } else { Separator::Phrases };
            after_general = is_general;
            any |= self.attempt(|realizer| {
                if any {
                    realizer.separator(between);
                    realizer.marked.push(PLACEHOLDER_START);
                }
                realizer.used |= 1 << item;
                realizer.is_shared_value(item)
                    && realizer.mixes(Mix::Phrase, 0.3)
                    && realizer.in_mixed_language(|realizer| realizer.phrase(item, false))
                    || realizer.phrase(item, must)
            });
        }
        any
    }

    /// Whether a sentence is as good as a phrase for the item. The core's sentence for a confirmation is not.
    fn has_own_sentence(&self, item: usize) -> bool {
        !self.confirms_in_sentences() || !self.compiled_slot(item).by_key[SlotKey::Confirm as usize].is_empty()
    }

    /// Whether the move is a confirmation whose items may get sentences of their own.
    pub fn confirms_in_sentences(&self) -> bool {
        self.current.leftovers == Some(SlotKey::Confirm)
    }

    /// Whether `slot` is the intent's only date, time, amount or number, so that its bare value is clear. A bare text or
    /// identifier could be the value of any slot.
    pub fn is_sole(&self, slot: SlotId) -> bool {
        let service = self.service();
        let kind = service.slots[slot].kind;
        let mut others = service.intents[self.current.intent].parameters().filter(|&other| other != slot);
        matches!(kind, Type::Date | Type::Time | Type::Money | Type::Number)
            && others.all(|other| service.slots[other].kind != kind)
    }

    /// Runs `write` with a sentence for each item that has no phrase, if the pack has such sentences. If that fails,
    /// runs it with all items in phrases.
    pub fn confirming(&mut self, write: impl Fn(&mut Self) -> bool) -> bool {
        let slots = (0..self.current.items.len()).map(|item| self.compiled_slot(item));
        let has_sentences =
            slots.chain(&self.pack.compiled.core.slots).any(|slot| !slot.by_key[SlotKey::Confirm as usize].is_empty());
        [has_sentences.then_some(Some(SlotKey::Confirm)), Some(None)].into_iter().flatten().any(|leftovers| {
            self.current.leftovers = leftovers;
            write(self)
        })
    }

    /// Writes the item's phrase, as a reference if possible. The general phrase of the core is used only if `must` is
    /// set.
    pub fn phrase(&mut self, item: usize, must: bool) -> bool {
        let (own, context) = (&self.compiled_slot(item).by_key, self.item_context(item));
        if self.current.items[item].from.is_some() && self.pick(&own[SlotKey::Reference as usize], &context, |_| true) {
            self.referred |= 1 << item;
            return true;
        }
        self.pick(&own[SlotKey::Phrase as usize], &context, |_| true)
            || must && self.pick(&self.pack.compiled.core.slots[0].by_key[SlotKey::Phrase as usize], &context, |_| true)
    }

    pub fn sentences(&mut self) -> bool {
        let Some(slot_key) = self.current.leftovers.filter(|_| self.remaining().next().is_some()) else { return false };
        self.remaining().all(|item| {
            self.start_sentence();
            self.used |= 1 << item;
            self.slot_template(if self.current.items[item].value == DONTCARE { SlotKey::Any } else { slot_key }, item)
        })
    }

    /// Writes the slot's own template for `slot_key`, or else that of the core. Short answers come from the core.
    pub fn slot_template(&mut self, slot_key: SlotKey, item: usize) -> bool {
        let (own, core) = (
            &self.compiled_slot(item).by_key[slot_key as usize],
            &self.pack.compiled.core.slots[0].by_key[slot_key as usize],
        );
        let context = self.item_context(item);
        let has_exact = || {
            own.iter().any(|template| template.when.value().is_some() && self.applies(template, &context))
                && context.facts & conditions::YES_NO == 0
        };
        let refers = slot_key == SlotKey::Tell
            && self.current.items[item].from.is_some()
            && !self.compiled_slot(item).by_key[SlotKey::Reference as usize].is_empty();
        // The system does not answer with a bare number, because only the slot's own sentence names the unit.
        let needs_unit = slot_key == SlotKey::Answer && context.facts & conditions::NUMBER != 0;
        let short = context.facts & conditions::ASKED != 0
            && !needs_unit
            && !has_exact()
            && self.rng.chance(if slot_key == SlotKey::Answer { 0.15 } else { 0.35 });
        let ids = self.ids.len();
        let fitting = |realizer: &mut Self| {
            if refers {
                realizer.referred >> item & 1 == 1
            } else {
                core.iter()
                    .any(|template| template.id == realizer.ids[ids] && template.when.facts & conditions::ASKED != 0)
            }
        };
        let has_few = slot_key == SlotKey::Tell
            && own.iter().all(|template| template.when.facts & conditions::LEARNED != 0)
            && !own.is_empty();
        (short || refers) && self.pick(core, &context, fitting)
            || has_few && !self.rng.chance(learned_share(own.len())) && self.pick(core, &context, |_| true)
            || self.pick(own, &context, |_| true)
            || self.pick(core, &context, |_| true)
    }

    pub fn label(&mut self, item: usize, form: usize) -> bool {
        self.pick(self.compiled_slot(item).labels.get(form), &self.general_context(), |_| true)
    }

    /// Whether the user chooses the item's value. In a search, that is so for everything but an identifier.
    pub fn is_chosen(&self, item: usize) -> bool {
        let is_identifier = || self.service().slots[self.current.items[item].slot].kind == Type::Identifier;
        self.compiled_slot(item).chosen || self.current.facts & conditions::SEARCH != 0 && !is_identifier()
    }

    pub fn item_context(&self, at: usize) -> TemplateContext<'a> {
        let (asked, item) = (self.current.items[at].asked, &self.current.items[at].members()[0]);
        let slot = &self.service().slots[item.slot];
        let limit = match slot.compare {
            _ if !(item.bound || item.value.is_empty() && self.current.facts & conditions::SYSTEM != 0) => 0,
            Compare::Equal => 0,
            Compare::AtLeast => conditions::AT_LEAST,
            Compare::AtMost => conditions::AT_MOST,
        };
        let opens = asked && self.marked[self.move_start.min(self.marked.len())..].chars().all(char::is_control);
        let value = if slot.kind == Type::YesNo {
            truth(&item.value).map(|yes| if yes { "yes" } else { "no" })
        } else {
            Some(item.value.as_str())
        };
        let counts = slot.kind == Type::Number && !item.value.is_empty();
        let plural = if counts { self.pack.compiled.calendar.plural(&trimmed_number(&item.value, false)) } else { 0 };
        TemplateContext {
            item: Some(at),
            facts: self.current.facts
                | conditions::of_type(slot.kind)
                | plural
                | limit
                | if self.is_chosen(at) { conditions::CHOSEN } else { 0 }
                | if opens { conditions::ASKED } else { 0 },
            value,
            ..TemplateContext::default()
        }
    }
}
