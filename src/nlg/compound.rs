//! Writes the values of stateful services that have parts: lists, and descriptions such as "the blue lamp".

use smallvec::{SmallVec, smallvec};

use super::compile::{Aspect, FormId, Glue, PLAIN};
use super::realize::marks::{self, CLOSE, PLACEHOLDER_START};
use super::realize::{MoveContext, MoveRealizer, TemplateContext};
use crate::dialogue::Item;
use crate::schema::MAX_MEMBERS;

/// The spans of whole items have numbers below this.
const FIRST_MEMBER_SPAN: usize = 1024;

/// The number of the span of one member of the list that has the number `item`.
pub(super) fn member_span(item: usize, member: usize) -> usize {
    FIRST_MEMBER_SPAN + item * MAX_MEMBERS + member
}

impl MoveRealizer<'_> {
    /// The number of the item's span. The fields of a description have none of their own.
    pub fn span_of(&self, item: usize) -> Option<usize> {
        self.inner.as_ref().map_or(Some(self.topic.base + item), |(spans, _)| spans[item])
    }

    /// The items that have one value for each member of the list `item`.
    fn columns(&self, item: usize) -> impl Iterator<Item = usize> {
        let (items, slots) = (self.topic.items, &self.service().slots);
        let belongs = move |other: &Item| {
            slots[other.slot].per == Some(items[item].slot) && other.members().len() == items[item].members().len()
        };
        (0..items.len()).filter(move |&other| items[item].is_list() && belongs(&items[other]))
    }

    /// Those items for all lists, as bits. They are written with the members, and not on their own.
    pub fn said_with_lists(&self) -> u128 {
        let lists = (0..self.topic.items.len()).filter(|&item| self.topic.items[item].is_list());
        lists.flat_map(|list| self.columns(list)).fold(0, |bits, item| bits | 1 << item)
    }

    /// Runs `write` on `items` in place of those of the move. Each has the span at its position in `spans`.
    fn inside(
        &mut self,
        items: &[Item],
        spans: SmallVec<[Option<usize>; 4]>,
        form: FormId,
        write: impl FnOnce(&mut MoveRealizer<'_>) -> bool,
    ) -> bool {
        let mut inner = MoveRealizer {
            marked: std::mem::take(&mut self.marked),
            ids: std::mem::take(&mut self.ids),
            topic: MoveContext { items, leftovers: None, bare: false, entity: None, ..self.topic },
            inner: Some((spans, form)),
            used: 0,
            referred: 0,
            guest: None,
            failure: None,
            rng: self.rng,
            ..*self
        };
        let done = inner.attempt(write);
        (self.marked, self.ids, self.fuel) = (inner.marked, inner.ids, inner.fuel);
        done
    }

    /// Writes a list, a description, or an id that has words of its own, such as "order 12".
    pub fn compound(&mut self, item: usize, form: FormId) -> bool {
        let (said, span) = (&self.topic.items[item], self.span_of(item));
        let form = self.inner.as_ref().filter(|_| form == PLAIN).map_or(form, |(_, outer)| *outer);
        if said.is_list() {
            return self.list(item, form);
        }
        let (wordings, fields) = (&self.slot_voice(item).aspects[Aspect::Describe as usize], said.description());
        let focus = TemplateContext { facts: self.topic.facts, ..TemplateContext::default() };
        if fields.is_empty() {
            // Inside these words, `{{ value }}` is the bare id.
            let is_inside = std::mem::replace(&mut self.is_naming, true);
            let named = !is_inside && self.pick(wordings, &TemplateContext { item: Some(item), ..focus }, |_| true);
            self.is_naming = is_inside;
            return named || self.plain_value(item, PLAIN);
        }
        self.inside(fields, smallvec![None; fields.len()], form, |writer| {
            writer.pick(wordings, &TemplateContext { span, ..focus }, |writer| writer.left().next().is_none()) || {
                writer.marked.extend(span.map(marks::open));
                let done =
                    writer.series(Glue::Comma, writer.left().collect(), |writer, field| writer.value(field, PLAIN));
                writer.marked.extend(span.map(|_| CLOSE));
                done
            }
        })
    }

    fn list(&mut self, item: usize, form: FormId) -> bool {
        let columns: SmallVec<[usize; 4]> = [item].into_iter().chain(self.columns(item)).collect();
        let (items, wordings) = (self.topic.items, &self.slot_voice(item).aspects[Aspect::Member as usize]);
        let count = items[item].members().len();
        (0..count).all(|member| {
            if member > 0 {
                self.glue(if member + 1 == count { Glue::And } else { Glue::Comma });
                self.marked.push(PLACEHOLDER_START);
            }
            let row: Vec<Item> = columns.iter().map(|&column| items[column].members()[member].clone()).collect();
            let spans = columns.iter().map(|&column| self.span_of(column).map(|list| member_span(list, member)));
            self.inside(&row, spans.collect(), form, |writer| {
                let focus = TemplateContext { item: Some(0), facts: writer.topic.facts, ..TemplateContext::default() };
                row.len() > 1 && writer.pick(wordings, &focus, |writer| writer.left().next().is_none())
                    || writer.value(0, PLAIN)
                        && (1..row.len()).all(|column| {
                            writer.glue(Glue::Phrases);
                            writer.marked.push(PLACEHOLDER_START);
                            writer.phrase(column, true)
                        })
            })
        })
    }
}
