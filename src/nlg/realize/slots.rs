//! Words the slots of a move that its wording leaves: as phrases, sentences or a list.

use smallvec::SmallVec;

use super::marks::{MIXED_PLACEHOLDER_START, PLACEHOLDER_START, SENTENCE};
use super::move_realizer::{Mix, MoveRealizer, TemplateContext, learned_share};
use crate::Str;
use crate::nlg::compile::{Aspect, Glue, conditions};
use crate::random::Draw;
use crate::schema::value::truth;
use crate::schema::{Compare, DONTCARE, Type};

impl<'a> MoveRealizer<'a> {
    pub fn glue(&mut self, glue: Glue) {
        let between = self.rng.pick(&self.tongue.compiled.glue[glue as usize]);
        self.marked.push_str(between.map_or(" ", Str::as_str));
    }

    pub fn start_sentence(&mut self) {
        if !self.marked.is_empty()
            && !self.marked.trim_end_matches([PLACEHOLDER_START, MIXED_PLACEHOLDER_START]).ends_with(SENTENCE)
        {
            if self.guest.is_some() { self.marked.push(' ') } else { self.glue(Glue::Sentences) }
        }
        self.marked.push(SENTENCE);
    }

    /// Writes each of `items`, with commas between them and `last` before the last.
    pub fn series(
        &mut self,
        last: Glue,
        items: SmallVec<[usize; 8]>,
        write: impl Fn(&mut Self, usize) -> bool,
    ) -> bool {
        !items.is_empty()
            && items.iter().enumerate().all(|(position, &item)| {
                if position > 0 {
                    self.glue(if position + 1 == items.len() { last } else { Glue::Comma });
                    self.marked.push(PLACEHOLDER_START);
                }
                self.used |= 1 << item;
                write(self, item)
            })
    }

    /// Writes the phrases of the items that are left. Returns whether there was any.
    pub fn details(&mut self) -> bool {
        let must = self.topic.leftovers.is_none();
        let mut items: SmallVec<[usize; 8]> = self
            .left()
            .filter(|&item| Some(item) != self.topic.entity && self.topic.items[item].value != DONTCARE)
            .collect();
        // People put the last of many details into a sentence of its own.
        while !must
            && items.len() > 1
            && self.rng.chance(
                [0.1, 0.3, 0.6][items.len().min(4) - 2]
                    + if self.topic.facts & conditions::SYSTEM != 0 { 0.3 } else { 0.0 },
            )
        {
            items.pop();
        }
        items.sort_by_key(|&item| self.slot_voice(item).rank);
        let mut any = false;
        for item in items {
            any |= self.attempt(|writer| {
                if any {
                    writer.glue(Glue::Phrases);
                    writer.marked.push(PLACEHOLDER_START);
                }
                writer.used |= 1 << item;
                writer.is_neutral(item)
                    && writer.mixes(Mix::Phrase, 0.3)
                    && writer.in_guest(|writer| writer.phrase(item, false))
                    || writer.phrase(item, must)
            });
        }
        any
    }

    /// Writes the item's phrase: by reference if it can, and from the core only if it `must`.
    pub fn phrase(&mut self, item: usize, must: bool) -> bool {
        let (own, focus) = (&self.slot_voice(item).aspects, self.focus_on(item));
        if self.topic.items[item].from.is_some() && self.pick(&own[Aspect::Reference as usize], &focus, |_| true) {
            self.referred |= 1 << item;
            return true;
        }
        self.pick(&own[Aspect::Phrase as usize], &focus, |_| true)
            || must && self.pick(&self.tongue.compiled.core.slots[0].aspects[Aspect::Phrase as usize], &focus, |_| true)
    }

    pub fn sentences(&mut self) -> bool {
        let Some(aspect) = self.topic.leftovers.filter(|_| self.left().next().is_some()) else { return false };
        self.left().all(|item| {
            self.start_sentence();
            self.used |= 1 << item;
            self.aspect(if self.topic.items[item].value == DONTCARE { Aspect::Any } else { aspect }, item)
        })
    }

    /// Writes the slot's own wording of `aspect`, or else the core's, which has the short answers.
    pub fn aspect(&mut self, aspect: Aspect, item: usize) -> bool {
        let (own, core) = (
            &self.slot_voice(item).aspects[aspect as usize],
            &self.tongue.compiled.core.slots[0].aspects[aspect as usize],
        );
        let focus = self.focus_on(item);
        let particular = || {
            own.iter().any(|wording| wording.when.value().is_some() && self.holds(wording, &focus))
                && focus.facts & conditions::YES_NO == 0
        };
        let refers = aspect == Aspect::Tell
            && self.topic.items[item].from.is_some()
            && !self.slot_voice(item).aspects[Aspect::Reference as usize].is_empty();
        // The system's own sentence gives a number its unit.
        let needs_unit = aspect == Aspect::Answer && focus.facts & conditions::NUMBER != 0;
        let short = focus.facts & conditions::ASKED != 0
            && !needs_unit
            && !particular()
            && self.rng.chance(if aspect == Aspect::Answer { 0.15 } else { 0.35 });
        let ids = self.ids.len();
        let fitting = |writer: &mut Self| {
            if refers {
                writer.referred >> item & 1 == 1
            } else {
                core.iter().any(|wording| wording.id == writer.ids[ids] && wording.when.facts & conditions::ASKED != 0)
            }
        };
        let scarce = aspect == Aspect::Tell
            && own.iter().all(|wording| wording.when.facts & conditions::LEARNED != 0)
            && !own.is_empty();
        (short || refers) && self.pick(core, &focus, fitting)
            || scarce && !self.rng.chance(learned_share(own.len())) && self.pick(core, &focus, |_| true)
            || self.pick(own, &focus, |_| true)
            || self.pick(core, &focus, |_| true)
    }

    pub fn label(&mut self, item: usize, form: usize) -> bool {
        self.pick(
            self.slot_voice(item).labels.get(form),
            &TemplateContext { facts: self.topic.facts, ..TemplateContext::default() },
            |_| true,
        )
    }

    pub fn focus_on(&self, at: usize) -> TemplateContext<'a> {
        let (asked, item) = (self.topic.items[at].asked, &self.topic.items[at].members()[0]);
        let slot = &self.service().slots[item.slot];
        let limit = match slot.compare {
            _ if !(item.bound || item.value.is_empty() && self.topic.facts & conditions::SYSTEM != 0) => 0,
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
        let plural = if counts {
            self.tongue.compiled.calendar.plural(&crate::nlg::values::shown(&item.value, false))
        } else {
            0
        };
        TemplateContext {
            item: Some(at),
            facts: self.topic.facts
                | conditions::of_type(slot.kind)
                | plural
                | limit
                | if opens { conditions::ASKED } else { 0 },
            value,
            ..TemplateContext::default()
        }
    }
}
