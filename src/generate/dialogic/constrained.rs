//! Gets a user turn from a local model in two steps. The model first chooses labels from the menu, and then writes a
//! text that must contain the values of those labels.

use serde_json::{Value, json};

use super::label_text::{list, texts};
use crate::Result;
use crate::dialogue::record::Turn;
use crate::generate::job::{ModelJob, Query, first_passing, missing_reason};
use crate::generate::retry::Candidates;
use crate::generate::verify::{Verifier, span_texts};
use crate::model::{Candidate, LineShape, ReplyShape, Stop};
use crate::nlu::Rejection;

/// Returns complete turns as JSON, or a rejection if the model chose no valid labels. `whole` is the query for a
/// complete turn. `realize` gives the pack's text for a list of labels, or `None` if the labels are not valid.
pub(super) fn ask(
    job: &mut ModelJob<'_>,
    verifier: &Verifier<'_>,
    whole: Query<'_>,
    labels: &Value,
    realize: impl Fn(&[&str]) -> Option<Turn>,
) -> Result<Candidates, Stop> {
    let shape = ReplyShape::Json(json!({"type": "object", "required": ["labels"], "properties": {"labels": labels}}));
    let fits = |candidate: &Candidate| {
        let reply = candidate.json().ok_or_else(|| missing_reason(candidate))?;
        let labels = texts(&reply["labels"]).ok_or(Rejection::Format)?;
        Ok((
            realize(&labels).ok_or(Rejection::Labels)?,
            list(&labels.into_iter().map(String::from).collect::<Vec<_>>()),
        ))
    };
    let (template, labels) =
        match first_passing(&job.ask(Query { context: whole.context.clone(), shape, ..whole })?, fits) {
            Ok(chosen) => chosen,
            Err(reason) => return Ok(Err(reason)),
        };
    let escaped = |value: &crate::Str| {
        let quoted = json!(value).to_string();
        quoted[1..quoted.len() - 1].into()
    };
    let line = LineShape {
        prefix: format!("{{\"labels\": {labels}, \"text\": \"").into(),
        values: span_texts(&template).iter().map(escaped).collect(),
        suffix: "\"}".into(),
        ..verifier.line_shape(&template)
    };
    let (like, mut context) = (format!("{}{}", line.prefix, line.like), whole.context);
    context["keep"] = json!(span_texts(&template));
    job.ask(Query { context, shape: ReplyShape::Lines(vec![line]), sample_reply: &like, ..whole }).map(Ok)
}
