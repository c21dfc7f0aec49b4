//! Writes the values of stateful services that have parts: lists, and descriptions such as "the blue lamp".

use smallvec::{SmallVec, smallvec};
use smol_str::format_smolstr;

use super::move_realizer::{MoveContext, MoveRealizer, TemplateContext};
use crate::dialogue::Item;
use crate::nlg::compile::{FormId, PLAIN, Separator, SlotKey, conditions};
use crate::nlg::marks::{self, CLOSE, PLACEHOLDER_START};
use crate::schema::{MAX_MEMBERS, Type};

/// The spans of whole items have numbers below this.
const FIRST_MEMBER_SPAN: usize = 1024;

/// The number of the span of one member of the list that has the number `item`.
fn member_span(item: usize, member: usize) -> usize {
    FIRST_MEMBER_SPAN + item * MAX_MEMBERS + member
}

/// The number of the item that a span belongs to, and the member if the item is a list.
pub(super) fn span_owner(span: usize) -> (usize, Option<usize>) {
    span.checked_sub(FIRST_MEMBER_SPAN).map_or((span, None), |at| (at / MAX_MEMBERS, Some(at % MAX_MEMBERS)))
}

impl MoveRealizer<'_> {
    /// The number of the item's span. The fields of a description have none of their own.
    pub fn span_of(&self, item: usize) -> Option<usize> {
        self.inner.as_ref().map_or(Some(self.current.base + item), |(spans, _)| spans[item])
    }

    /// The items that have one value for each member of the list `item`, such as the quantities of some products.
    fn columns(&self, item: usize) -> impl Iterator<Item = usize> {
        let (items, slots) = (self.current.items, &self.service().slots);
        let belongs = move |other: &Item| {
            slots[other.slot].per == Some(items[item].slot) && other.members().len() == items[item].members().len()
        };
        (0..items.len()).filter(move |&other| items[item].is_list() && belongs(&items[other]))
    }

    /// A bit set of the [`Self::columns`] of all lists. These items are written with the members of their list.
    pub fn written_with_lists(&self) -> u128 {
        let lists = (0..self.current.items.len()).filter(|&item| self.current.items[item].is_list());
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
            current: MoveContext { items, leftovers: None, details_optional: false, entity: None, ..self.current },
            inner: Some((spans, form)),
            used: 0,
            referred: 0,
            mixed_in: None,
            failure: None,
            rng: self.rng,
            ..*self
        };
        let done = inner.attempt(write);
        (self.marked, self.ids, self.fuel) = (inner.marked, inner.ids, inner.fuel);
        done
    }

    /// The forms to try for a field of a description that is written in the form `outer`. An adjective agrees with the
    /// class of another field through a form that is named after that class, as `f` or `gen_f`.
    pub fn forms_of_field(&self, item: usize, outer: FormId) -> [Option<FormId>; 3] {
        let compiled = self.pack.compiled;
        let class_of =
            |other: usize| compiled.look_up(self.schema, self.slot_of(other), &self.current.items[other].value).class();
        let class = (0..self.current.items.len()).filter(|&other| other != item).find_map(class_of);
        let outer = Some(outer).filter(|&outer| outer != PLAIN);
        let both = outer.zip(class).map(|(outer, class)| format_smolstr!("{}_{class}", compiled.form_names[outer - 1]));
        [both.and_then(|name| compiled.form_named(&name)), outer, class.and_then(|class| compiled.form_named(class))]
    }

    /// Writes a list, a description, or an id that has words of its own, such as "order 12".
    pub fn compound(&mut self, item: usize, form: FormId) -> bool {
        let (said, span) = (&self.current.items[item], self.span_of(item));
        let form = self.inner.as_ref().filter(|_| form == PLAIN).map_or(form, |(_, outer)| *outer);
        if said.is_list() {
            return self.list(item, form);
        }
        let (templates, fields) = (&self.compiled_slot(item).by_key[SlotKey::Describe as usize], said.description());
        let context = self.general_context();
        if fields.is_empty() {
            // Inside these words, `{{ value }}` is the bare id.
            let is_inside = std::mem::replace(&mut self.is_inside_id, true);
            let named = !is_inside && self.pick(templates, &TemplateContext { item: Some(item), ..context }, |_| true);
            self.is_inside_id = is_inside;
            return named || self.plain_value(item, PLAIN);
        }
        self.inside(fields, smallvec![None; fields.len()], form, |realizer| {
            realizer
                .pick(templates, &TemplateContext { span, ..context }, |realizer| realizer.remaining().next().is_none())
                || {
                    realizer.marked.extend(span.map(marks::open));
                    let done = realizer.series(Separator::Comma, realizer.remaining().collect(), |realizer, field| {
                        realizer.value(field, PLAIN)
                    });
                    realizer.marked.extend(span.map(|_| CLOSE));
                    done
                }
        })
    }

    fn list(&mut self, item: usize, form: FormId) -> bool {
        let columns: SmallVec<[usize; 4]> = [item].into_iter().chain(self.columns(item)).collect();
        let (items, templates) = (self.current.items, &self.compiled_slot(item).by_key[SlotKey::Member as usize]);
        let count = items[item].members().len();
        (0..count).all(|member| {
            if member > 0 {
                self.separator(if member + 1 == count { Separator::And } else { Separator::Comma });
                self.marked.push(PLACEHOLDER_START);
            }
            let row: Vec<Item> = columns.iter().map(|&column| items[column].members()[member].clone()).collect();
            let spans = columns.iter().map(|&column| self.span_of(column).map(|list| member_span(list, member)));
            // A member agrees with its quantity, through a form that is named after the plural category.
            let quantity = row.iter().skip(1).find(|column| self.service().slots[column.slot].kind == Type::Number);
            let compiled = self.pack.compiled;
            let plural = quantity.map_or(0, |quantity| compiled.calendar.plural(&quantity.value));
            let form = compiled.form_named(conditions::name(plural)).filter(|_| form == PLAIN).unwrap_or(form);
            self.inside(&row, spans.collect(), form, |realizer| {
                let general = realizer.general_context();
                let context = TemplateContext { item: Some(0), facts: general.facts | plural, ..general };
                row.len() > 1 && realizer.pick(templates, &context, |realizer| realizer.remaining().next().is_none())
                    || realizer.value(0, PLAIN)
                        && (1..row.len()).all(|column| {
                            realizer.separator(Separator::Phrases);
                            realizer.marked.push(PLACEHOLDER_START);
                            realizer.phrase(column, true)
                        })
            })
        })
    }
}
