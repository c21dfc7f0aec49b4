//! Fills in a sentence template with sample values, and labels it, so that the reader can judge it like any turn.

use super::model_rows::RowRequest;
use crate::dialogue::record::{Action, Frame, Span, Turn};
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::nlg::compile::{CompiledPack, SlotKey, possible_values};
use crate::nlg::pack::{Pack, PackRow};
use crate::nlg::syntax::{Placeholder, TemplateToken, placeholder_name, template_tokens};
use crate::schema::{DONTCARE, Schema, Service, SlotId, SlotRef};
use crate::{Result, Str, text};

/// How deeply the templates of placeholders may be nested.
const MAX_DEPTH: usize = 6;

/// Makes the sample turns of one pack. A placeholder gets the same words in every text for one row.
pub(crate) struct SampleTurns<'a> {
    schema: &'a Schema,
    compiled: &'a CompiledPack,
    rows: Vec<PackRow>,
}

/// A turn that is being written.
struct TurnBuilder<'a> {
    samples: &'a SampleTurns<'a>,
    service: usize,
    intent: &'a Str,
    /// The slot that the row belongs to.
    slot: Option<SlotId>,
    /// The value that a condition of the row gives that slot.
    value: Option<Str>,
    /// The act of each slot in the turn.
    item_act: Act,
    text: String,
    frame: Frame,
}

impl<'a> SampleTurns<'a> {
    /// `compiled` must be `pack`, compiled for `schema`.
    pub fn new(pack: &Pack, schema: &'a Schema, compiled: &'a CompiledPack) -> Result<Self> {
        Ok(Self { schema, compiled, rows: pack.rows_for(schema)? })
    }

    /// The name of the first style of address in which the row is used.
    pub fn address(&self, request: &RowRequest) -> &'a str {
        let best = self.compiled.styles.iter().rev().max_by_key(|style| {
            request.row.when.iter().filter(|when| style.name == **when || style.tags.contains(when)).count()
        });
        best.map_or("", |style| &style.name)
    }

    /// The turn that `template` gives as the text of the requested row. A row of the core uses the first service.
    pub fn turn(&self, request: &RowRequest, template: &str) -> Turn {
        let (row, id) = (&request.row, request.service(self.schema).unwrap_or(0));
        let (service, key) = (&self.schema.services[id], TemplateKey::named(&row.key));
        let (slot, slot_key) = match row.key.split('.').collect::<Vec<_>>()[..] {
            ["slots", name, key, ..] => (service.slot(name), SlotKey::named(key)),
            _ => (None, None),
        };
        let item_act = match slot_key {
            Some(SlotKey::Ask | SlotKey::Question) => Some(Act::Request),
            Some(_) => Some(Act::Inform),
            None => key.and_then(TemplateKey::item_act),
        };
        let read = |slot: SlotId, value: &str| service.slots[slot].read(value.trim(), self.schema.today).ok();
        let mut builder = TurnBuilder {
            samples: self,
            service: id,
            intent: &service.intents[row.when.iter().find_map(|when| service.intent(when)).unwrap_or(0)].name,
            slot,
            value: match slot_key {
                Some(SlotKey::Any) => Some(DONTCARE.into()),
                _ => slot.zip(row.value()).and_then(|(slot, value)| read(slot, value)),
            },
            item_act: item_act.unwrap_or(Act::Inform),
            text: String::new(),
            frame: Frame { service: service.name.clone(), ..Frame::default() },
        };
        builder.write(template, 0);
        slot.into_iter().for_each(|slot| builder.label_without_span(slot, builder.value.clone()));
        // The conditions `?slot` and `slot=value` also say what the words express.
        for when in &row.when {
            let (name, value) = when.split_once('=').unwrap_or((when.strip_prefix('?').unwrap_or_default(), ""));
            let slot = service.slot(name.trim());
            slot.into_iter().for_each(|slot| builder.label_without_span(slot, read(slot, value)));
        }
        let acts = key.map_or(&[][..], TemplateKey::acts);
        acts.iter().copied().chain(item_act.filter(|_| acts.is_empty())).for_each(|act| builder.label_act(act));
        Turn::new(request.speaker().unwrap_or(Speaker::User), builder.text, vec![builder.frame])
    }
}

impl<'a> TurnBuilder<'a> {
    fn service(&self) -> &'a Service {
        &self.samples.schema.services[self.service]
    }

    /// The template of `key` that has the fewest placeholders and conditions.
    fn simplest(&self, key: &str) -> Option<&'a str> {
        let is_in_scope = |row: &&PackRow| row.service.as_ref().is_none_or(|name| *name == self.service().name);
        let has_key = |row: &&PackRow| row.key.strip_suffix(".default").unwrap_or(&row.key) == key;
        let rows = self.samples.rows.iter().filter(has_key).filter(is_in_scope);
        rows.min_by_key(|row| (row.text.matches("{{").count(), row.when.len())).map(|row| row.text.as_str())
    }

    fn write(&mut self, template: &str, depth: usize) {
        for token in template_tokens(template).filter(|_| depth < MAX_DEPTH).unwrap_or_default() {
            match token {
                TemplateToken::Text(text) | TemplateToken::Literal(text) => self.text.push_str(text),
                TemplateToken::Placeholder(placeholder) => self.fill(placeholder, depth),
            }
        }
    }

    /// Writes a placeholder. One that stands for any number of slots, such as `details`, stays empty.
    fn fill(&mut self, Placeholder { name, form, .. }: Placeholder<'_>, depth: usize) {
        let (service, suffix) = (self.service(), form.map(|form| format!(".{form}")).unwrap_or_default());
        let is_named = |&slot: &SlotId| placeholder_name(service, slot) == name.trim_start_matches("slots.");
        let key = match (name, self.slot) {
            ("task", _) => format!("tasks.{}{suffix}", self.intent),
            ("label" | "phrase", Some(slot)) => format!("slots.{}.{name}{suffix}", service.slots[slot].name),
            ("value", Some(slot)) => return self.write_value(slot, self.value.clone(), form),
            ("count", _) => return self.write_span(Action::with(Act::InformCount, name.into(), any(), any())),
            ("value" | "entity" | "options", _) => {
                return self.write_span(Action::with(self.item_act, name.into(), any(), any()));
            }
            _ => format!("words.{name}"),
        };
        match (self.simplest(&key), (0..service.slots.len()).find(is_named), self.slot) {
            (_, Some(slot), None) if name != "task" => self.write_value(slot, None, form),
            (Some(template), ..) => self.write(template, depth + 1),
            (None, _, Some(slot)) if name == "phrase" => self.write_value(slot, self.value.clone(), None),
            _ => {}
        }
    }

    /// Writes `value`, or else a sample. Different slots get different samples, so that each has one place.
    fn write_value(&mut self, slot: SlotId, value: Option<Str>, form: Option<&str>) {
        let (SampleTurns { schema, compiled, .. }, at) = (self.samples, SlotRef { service: self.service, slot });
        let sample = || possible_values(schema, at, &[]).take(slot + 2).last().cloned();
        let canonical = compiled.local(schema, at, &value.or_else(sample).unwrap_or_else(any));
        let said = compiled.surface_forms(schema, at, &canonical).into_iter().find(|said| said.form.as_deref() == form);
        let [before, words, after] = said
            .map_or([Str::default(), canonical.clone(), Str::default()], |said| [said.before, said.words, said.after]);
        self.text.push_str(&before);
        self.write_span(Action::with(self.item_act, self.service().slots[slot].name.clone(), words, canonical));
        self.text.push_str(&after);
    }

    fn write_span(&mut self, action: Action) {
        let start = self.text.len();
        self.text.push_str(&action.values[0]);
        let range = text::code_points(&self.text, &(start..self.text.len()));
        self.frame.slots.extend(action.act.is_about_slots().then(|| Span::over(action.slot.clone(), range)));
        self.frame.actions.push(action);
    }

    /// Labels a slot that is requested, or whose `value` the words express without a placeholder.
    fn label_without_span(&mut self, slot: SlotId, value: Option<Str>) {
        let name = self.service().slots[slot].name.clone();
        let is_labelled = self.frame.actions.iter().any(|action| action.slot == name);
        let action = match self.item_act {
            act if act.is_valueless() => Some(Action { slot: name, ..Action::bare(act) }),
            act => value.map(|value| Action::with(act, name, value.clone(), value)),
        };
        self.frame.actions.extend(action.filter(|_| !is_labelled));
    }

    fn label_act(&mut self, act: Act) {
        let action = match act {
            _ if self.frame.actions.iter().any(|action| action.act == act) => return,
            Act::InformIntent | Act::OfferIntent => {
                Action::with(act, "intent".into(), self.intent.clone(), self.intent.clone())
            }
            _ => Action::bare(act),
        };
        self.frame.actions.push(action);
    }
}

/// The text of a value whose slot is unknown.
fn any() -> Str {
    "47".into()
}
