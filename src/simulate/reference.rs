//! The built-in system policy as an assistant under test. The tests use it to measure the customer and the judge.

use serde_json::{Value, json};

use super::conversation::CustomerActs;
use crate::dialogue::{Act, Goal, Move, Outline, StateTracker};
use crate::formats::export::ToolSet;
use crate::generate::{Generator, Settings};
use crate::goal::Rates;
use crate::random::{self, mix_text};
use crate::sim::Simulator;
use crate::{Error, Result};

/// Answers the customer's acts with tool calls and text.
pub struct ReferenceAssistant {
    generator: Generator,
    tool_set: ToolSet,
}

/// A turn of the [`ReferenceAssistant`].
#[derive(Clone, Debug)]
pub struct ReferenceTurn {
    /// The name and the arguments of each tool call.
    pub calls: Vec<(String, Value)>,
    /// The message to the customer.
    pub text: String,
    /// The acts of the message.
    pub acts: Vec<Act>,
}

impl ReferenceAssistant {
    /// An assistant for the services and languages of `settings`.
    pub fn new(settings: &Settings) -> Result<Self> {
        let generator = Generator::new(settings)?;
        Ok(Self { tool_set: ToolSet::new(generator.schema(), None, false)?, generator })
    }

    /// The reply to the last of the customer's `turns`. It plays the conversation again from its start.
    pub fn reply(&self, turns: &[CustomerActs]) -> Result<ReferenceTurn> {
        let CustomerActs { conversation, scenario, language, .. } = &turns[0];
        let (schema, rates) =
            (self.generator.schema(), Rates { misheard: 0.0, ..self.generator.goals().rates.clone() });
        let (rng, mut played) = (&mut random::stream(&[mix_text(1, conversation)]), Vec::new());
        let realizer = self.generator.realizer(*language);
        let (turn_realizer, _) = realizer.draw_style(rng);
        let Simulator { user, system, .. } = Simulator::new(schema, &scenario.goal, &rates, rng);
        let mut simulator = Simulator { user, system, backend: scenario.table_backend(schema) };
        let mut tracker = StateTracker::new(schema);
        for turn in turns {
            let exchange = simulator.reply_to(turn.moves.clone(), &played, &mut tracker, rng)?;
            played.extend(exchange);
        }
        let outline = Outline { goal: Goal::default(), turns: played.split_off(played.len() - 1) };
        let rng = &mut random::stream(&[mix_text(2, conversation), turns.len() as u64]);
        let turn = realizer.realize_with(&turn_realizer, &outline, conversation.clone(), rng)?.turns.remove(0);
        let mut calls = Vec::new();
        for frame in &turn.frames {
            for call in &frame.calls {
                calls.push((self.tool_set.name(&frame.service, &call.name).to_string(), json!(call.arguments)));
            }
            if let Some(call) = frame.service_call.as_ref().filter(|_| frame.calls.is_empty()) {
                let (name, arguments) = self.tool_set.call(&frame.service, call).map_err(Error::new)?;
                calls.push((name.to_string(), arguments));
            }
        }
        Ok(ReferenceTurn {
            calls,
            text: turn.utterance,
            acts: outline.turns[0].moves.iter().flat_map(Move::acts).collect(),
        })
    }
}
