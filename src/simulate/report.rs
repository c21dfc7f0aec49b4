//! The HTML page of a simulation: its figures, and each failed conversation beside the expected calls.

use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment};
use serde_json::{Value, json};

use super::figures::SimulationFigures;
use super::verdict::Verdict;
use crate::dialogue::Speaker;
use crate::dialogue::record::{Dialogue, ToolCall, Turn};
use crate::{Error, Result};

/// How many characters of a result or of a message the page shows. The saved conversation has all of them.
const SHOWN_RESULT: usize = 500;
const SHOWN_TEXT: usize = 4000;

#[derive(Default)]
pub(crate) struct Report {
    failed: Vec<Value>,
}

fn shortened(text: &str, length: usize) -> String {
    text.char_indices().nth(length).map_or_else(|| text.into(), |(at, _)| format!("{}…", &text[..at]))
}

impl Report {
    pub fn add(&mut self, dialogue: &Dialogue, verdict: &Verdict) {
        if verdict.passed {
            return;
        }
        let call = |call: &ToolCall| {
            let (arguments, result) = (call.arguments.to_string(), call.result.text());
            format!("{}({}) → {}", call.name, shortened(&arguments, SHOWN_RESULT), shortened(&result, SHOWN_RESULT))
        };
        let turn = |(at, turn): (usize, &Turn)| {
            let is_user = turn.speaker == Speaker::User;
            json!({
                "is_user": is_user,
                "text": shortened(&turn.utterance, SHOWN_TEXT),
                "calls": turn.frames.iter().flat_map(|frame| &frame.calls).map(call).collect::<Vec<_>>(),
                "understood": verdict.understood.get(at / 2).filter(|_| !is_user),
                "failures": verdict.failures.iter().filter(|failure| failure.turn == at + 1).collect::<Vec<_>>(),
            })
        };
        let expected = verdict.expected.iter().map(|call| {
            let answers = call.answers.0.iter().map(|(slot, value)| format!("{slot} = {value}")).collect::<Vec<_>>();
            let text = format!("{}({})", call.intent, call.arguments);
            json!({"call": text, "outcome": call.outcome, "rule": call.rule, "answers": answers.join(", ")})
        });
        self.failed.push(json!({
            "id": dialogue.dialogue_id,
            "language": dialogue.language,
            "instruction": dialogue.goal.as_ref().map(|goal| &goal.instruction),
            "failure": verdict.failures.first(),
            "turns": dialogue.turns.iter().enumerate().map(turn).collect::<Vec<_>>(),
            "reached": verdict.reached,
            "expected": expected.collect::<Vec<_>>(),
        }));
    }

    /// The page has no script, and the template escapes every value.
    pub fn html(&self, figures: &SimulationFigures, is_complete: bool) -> Result<String> {
        let mut environment = Environment::new();
        environment.set_auto_escape_callback(|_| AutoEscape::Html);
        let style = include_str!("../eval/report/page/style.css");
        let context = json!({"style": style, "figures": figures, "failed": self.failed, "is_complete": is_complete});
        environment
            .render_str(include_str!("report.html"), minijinja::Value::from(Serde(&context)))
            .map_err(|error| Error::new(format!("cannot write the report: {error}")))
    }
}
