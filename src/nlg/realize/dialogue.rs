//! Builds the labelled record of an outline from the text that a [`Realizer`] writes.

use smol_str::ToSmolStr;

use super::move_realizer::Mix;
use super::realizer::{ItemPosition, RealizedTurn, Realizer};
use super::turn::TurnRealizer;
use super::typing_noise::TypingStyle;
use crate::dialogue::record::{self, Action, Few, Frame, Span};
use crate::dialogue::{Act, Call, Goal, Item, Move, Outline, State, TemplateKey, Turn};
use crate::nlg::compile::CompiledPack;
use crate::random::{Draw, Rng};
use crate::rules::Json;
use crate::schema::{DONTCARE, Direction, Schema, SlotRef};
use crate::{Error, Pairs, Result, Str};

/// Turns outlines into records.
#[derive(Clone, Copy)]
pub struct DialogueRealizer<'a> {
    /// The services.
    pub schema: &'a Schema,
    /// The dialogue's language.
    pub compiled: &'a CompiledPack,
    /// A language to mix in, and how.
    pub mixed_in: Option<(&'a CompiledPack, Mix)>,
    /// The share of users who type carelessly.
    pub noise: f64,
}

/// The surface forms that a value has had so far in the dialogue.
struct SaidForms {
    slot: SlotRef,
    canonical: Str,
    forms: Few<Str>,
}

struct RecordBuilder<'a> {
    schema: &'a Schema,
    compiled: &'a CompiledPack,
    said_forms: Vec<SaidForms>,
}

impl<'a> DialogueRealizer<'a> {
    /// Realizes `outline` with the templates of the pack. `rng` decides only the words.
    pub fn realize(&self, outline: &Outline, id: Str, rng: &mut Rng) -> Result<record::Dialogue> {
        let (realizer, style) = self.draw_style(rng);
        Ok(record::Dialogue { style, ..self.realize_with(&realizer, outline, id, rng)? })
    }

    /// Draws the choices that hold for a whole dialogue. Returns a realizer with them, and the record's `style`.
    pub(crate) fn draw_style(&self, rng: &mut Rng) -> (TurnRealizer<'a>, Pairs) {
        let mut realizer = TurnRealizer::new(self.schema, self.compiled, rng);
        realizer.mixed_in =
            self.mixed_in.map(|(compiled, mix)| (TurnRealizer::new(self.schema, compiled, rng).pack, mix));
        realizer.typing = rng.chance(self.noise).then(|| TypingStyle::draw(&self.compiled.typing, rng));
        let address = realizer.address().map(|name| ("address", name));
        let mixed = self.mixed_in.map(|(compiled, _)| ("mixed_with", compiled.language.clone()));
        let typing = realizer.typing.map(|_| ("typing", "careless".into()));
        let style = [address, mixed, typing].into_iter().flatten().map(|(name, value)| (name.into(), value)).collect();
        (realizer, style)
    }

    /// Builds the record of `outline` with the words of any `realizer`. The pack gives only the language and the local
    /// values. Use [`crate::check`] to verify the spans that the realizer reported.
    pub fn realize_with(
        &self,
        realizer: &impl Realizer,
        outline: &Outline,
        id: Str,
        rng: &mut Rng,
    ) -> Result<record::Dialogue> {
        let mut builder =
            RecordBuilder { schema: self.schema, compiled: self.compiled, said_forms: Vec::with_capacity(24) };
        let mut turns = Vec::with_capacity(outline.turns.len());
        let mut services: Vec<Str> = Vec::new();
        for turn in &outline.turns {
            let realized = realizer.realize_turn(turn, rng)?;
            if let Some((_, range)) =
                realized.spans.iter().find(|(_, range)| realized.text.get(range.clone()).is_none())
            {
                return Err(Error::new(format!("the span {range:?} is not a byte range of `{}`", realized.text)));
            }
            let frames = builder.frames(turn, &realized);
            for frame in &frames {
                services.extend((!services.contains(&frame.service)).then(|| frame.service.clone()));
            }
            let RealizedTurn { text: utterance, source, template_ids, .. } = realized;
            turns.push(record::Turn {
                speaker: turn.speaker,
                utterance,
                source,
                wordings: template_ids.into_iter().collect(),
                frames,
            });
        }
        Ok(record::Dialogue {
            dialogue_id: id,
            format: Some(record::FORMAT),
            language: Some(self.compiled.language.clone()),
            today: Some(self.schema.today.to_smolstr()),
            services,
            goal: Some(builder.goal(&outline.goal, realizer.instruction(&outline.goal, rng))),
            turns,
            ..record::Dialogue::default()
        })
    }
}

impl RecordBuilder<'_> {
    fn local(&self, service: usize, slot: usize, value: &Str) -> Str {
        self.compiled.local(self.schema, SlotRef { service, slot }, value)
    }

    /// The arguments, result or records of a stateful service, with this language's values.
    fn local_json(&self, service: usize, value: &Json) -> Json {
        let service = &self.schema.services[service];
        let local = service.localization(&self.compiled.language);
        local.map_or_else(|| value.clone(), |local| local.convert(None, value, Direction::ToLocal))
    }

    fn description(&self, service: usize, item: &Item) -> Option<record::Description> {
        let name = |item: &Item| self.schema.services[service].slots[item.slot].name.clone();
        let local = |item: &Item| self.local(service, item.slot, &item.value);
        let fields = item.description().iter().map(|field| (name(field), field.members().iter().map(local).collect()));
        (!item.description().is_empty()).then(|| record::Description {
            slot: name(item),
            value: local(item),
            fields: fields.collect(),
        })
    }

    fn frames(&mut self, turn: &Turn, realized: &RealizedTurn) -> Vec<Frame> {
        let mut frames = Vec::with_capacity(1);
        let mut move_index = 0;
        for (at, moves) in turn.moves.chunk_by(|a, b| a.service == b.service).enumerate() {
            let service = moves[0].service;
            let mut frame = Frame { service: self.schema.services[service].name.clone(), ..Frame::default() };
            for said in moves {
                self.add_move(&mut frame, said, move_index, realized);
                move_index += 1;
            }
            frame.slots.sort_by_key(|span| span.start);
            frame.state = turn.states.get(at).map(|state| self.state(service, state, &frame));
            if let Some(call) = &turn.call {
                self.add_call(&mut frame, service, call);
            }
            let local = |call: &record::ToolCall| record::ToolCall {
                arguments: self.local_json(service, &call.arguments),
                result: self.local_json(service, &call.result),
                ..call.clone()
            };
            frame.calls = turn.calls.iter().map(local).collect();
            frames.push(frame);
        }
        frames
    }

    fn add_move(&mut self, frame: &mut Frame, said: &Move, move_index: usize, realized: &RealizedTurn) {
        let text = &realized.text;
        let span = |item: usize, member: Option<usize>| realized.span(ItemPosition { move_index, item, member });
        let refers = |item: usize| realized.referred.contains(&ItemPosition { move_index, item, member: None });
        let service = &self.schema.services[said.service];
        let intent = &service.intents[said.intent].name;
        for &act in said
            .template_key
            .acts()
            .iter()
            .filter(|&&act| Some(act) != said.template_key.item_act() || said.items.is_empty())
        {
            frame.actions.push(match act {
                Act::InformIntent | Act::OfferIntent => {
                    Action::with(act, "intent".into(), intent.clone(), intent.clone())
                }
                Act::InformCount => Action::with(
                    act,
                    "count".into(),
                    span(0, None).map_or_else(|| said.count.to_smolstr(), |range| text[range].into()),
                    said.count.to_smolstr(),
                ),
                _ => Action::bare(act),
            });
        }
        if let Some(refusal) = &said.refusal {
            let arguments = self.local_json(said.service, &refusal.arguments);
            frame.refusal = Some(Box::new(record::Refusal { arguments, ..record::Refusal::clone(refusal) }));
        }
        let Some(act) = said.template_key.item_act() else { return };
        if said.template_key == TemplateKey::Confirm && said.items.is_empty() {
            frame.actions.push(Action::bare(act));
        }
        for (at, item) in said.items.iter().enumerate() {
            let (slot, name) = (SlotRef { service: said.service, slot: item.slot }, &service.slots[item.slot].name);
            if act.is_valueless() {
                frame.actions.push(Action { slot: name.clone(), ..Action::bare(act) });
                continue;
            }
            let canonical = self.local(said.service, item.slot, &item.value);
            frame
                .descriptions
                .extend(item.members().iter().filter_map(|member| self.description(said.service, member)));
            if item.is_list() {
                let mut action = Action { slot: name.clone(), ..Action::bare(act) };
                for (position, member) in item.members().iter().enumerate() {
                    let (range, value) = (span(at, Some(position)), self.local(said.service, item.slot, &member.value));
                    frame.slots.extend(
                        range.as_ref().map(|range| Span::over(name.clone(), crate::text::code_points(text, range))),
                    );
                    action.values.push(range.map_or_else(|| value.clone(), |range| text[range].into()));
                    action.canonical_values.push(value);
                }
                self.add_form(slot, &canonical, &record::join_members(&action.values));
                frame.actions.push(action);
                continue;
            }
            let words: Str = match (span(at, None), item.from.filter(|_| refers(at))) {
                (Some(range), _) => {
                    frame.slots.push(Span::over(name.clone(), crate::text::code_points(text, &range)));
                    text[range].into()
                }
                (None, Some(from)) => {
                    frame.slots.push(Span {
                        slot: name.clone(),
                        copy_from: Some(self.schema.qualified(from)),
                        ..Span::default()
                    });
                    self.forms(from, &canonical).and_then(|forms| forms.last()).unwrap_or(&canonical).clone()
                }
                (None, None) => canonical.clone(),
            };
            self.add_form(slot, &canonical, &words);
            match frame.actions.last_mut().filter(|_| said.template_key.lists_options() && at > 0) {
                Some(choice) => {
                    choice.values.push(words);
                    choice.canonical_values.push(canonical);
                }
                None => frame.actions.push(Action::with(act, name.clone(), words, canonical)),
            }
        }
    }

    fn forms(&self, slot: SlotRef, canonical: &Str) -> Option<&Few<Str>> {
        self.said_forms
            .iter()
            .find(|said_forms| said_forms.slot == slot && said_forms.canonical == *canonical)
            .map(|said_forms| &said_forms.forms)
    }

    fn add_form(&mut self, slot: SlotRef, canonical: &Str, words: &Str) {
        match self
            .said_forms
            .iter_mut()
            .find(|said_forms| said_forms.slot == slot && said_forms.canonical == *canonical)
        {
            Some(SaidForms { forms, .. }) => record::add_form(forms, words),
            None => {
                self.said_forms.push(SaidForms { slot, canonical: canonical.clone(), forms: [words.clone()].into() })
            }
        }
    }

    fn state(&self, id: usize, state: &State, frame: &Frame) -> record::State {
        let service = &self.schema.services[id];
        let canonical_values: Pairs = state
            .values
            .0
            .iter()
            .map(|(slot, value)| (service.slots[*slot].name.clone(), self.local(id, *slot, value)))
            .collect();
        let said = state.values.0.iter().zip(&canonical_values.0).map(|((slot, _), (name, value))| {
            let forms = (!service.slots[*slot].categorical && value != DONTCARE)
                .then(|| self.forms(SlotRef { service: id, slot: *slot }, value))
                .flatten();
            (name.clone(), forms.cloned().unwrap_or_else(|| [value.clone()].into()))
        });
        record::State {
            active_intent: state.intent.map_or(record::NO_INTENT.into(), |intent| service.intents[intent].name.clone()),
            requested_slots: frame
                .actions
                .iter()
                .filter(|action| action.act == Act::Request)
                .map(|action| action.slot.clone())
                .collect(),
            slot_values: said.collect(),
            canonical_values,
        }
    }

    fn add_call(&self, frame: &mut Frame, id: usize, call: &Call) {
        let service = &self.schema.services[id];
        let intent = &service.intents[call.intent];
        let pair = |slot: usize, value: &Str| (service.slots[slot].name.clone(), self.local(id, slot, value));
        frame.service_call = Some(record::Call {
            method: intent.name.clone(),
            parameters: call.parameters.0.iter().map(|(slot, value)| pair(*slot, value)).collect(),
        });
        let row = |found: &crate::dialogue::CallResult| {
            let mut cells = Vec::with_capacity(intent.results.len());
            cells.extend(intent.results.iter().filter_map(|&slot| Some(pair(slot, found.get(service, slot)?))));
            Pairs(cells)
        };
        frame.service_results = Some(call.results.iter().map(row).collect());
    }

    fn goal(&self, goal: &Goal, instruction: String) -> record::Goal {
        let tasks = goal.tasks.iter().map(|task| {
            let service = &self.schema.services[task.service];
            let name = |slot: usize| service.slots[slot].name.clone();
            let constraints = task.constraints.iter().map(|wish| record::Constraint {
                slot: name(wish.slot),
                kind: wish.firmness,
                values: wish.values.iter().map(|value| self.local(task.service, wish.slot, value)).collect(),
                from: wish.from.map(|from| self.schema.qualified(from)),
            });
            record::Task {
                service: service.name.clone(),
                intents: task.intents.iter().map(|&intent| service.intents[intent].name.clone()).collect(),
                constraints: constraints.collect(),
                requests: task.requests.iter().copied().map(name).collect(),
                fails_first: task.fails_first.map(name),
                outcome: task.outcome,
            }
        });
        let customers = goal.customers.iter().map(|customer| record::Customer {
            service: self.schema.services[customer.service].name.clone(),
            key: customer.key.clone(),
            final_state: self.local_json(customer.service, &customer.final_state),
        });
        record::Goal {
            instruction,
            tasks: tasks.collect(),
            profile: goal.profile.clone(),
            customers: customers.collect(),
        }
    }
}
