//! A user's turn from a local model, in two steps: labels from the menu, and then words that must have
//! the values of those labels.

use serde_json::{Value, json};

use super::super::Reason;
use super::super::job::{Ask, Job, best, lack};
use super::super::paraphrase::values;
use super::super::verify::Verifier;
use super::{list, texts};
use crate::Result;
use crate::dialogue::record::Turn;
use crate::model::{Candidate, Line, Shape, Stop};

/// Whole turns in JSON, unless no labels fit. `whole` is the request for a whole turn, and `worded`
/// gives the pack's words for labels that do.
pub(super) fn ask(
    job: &mut Job<'_>,
    verifier: &Verifier<'_>,
    whole: Ask<'_>,
    labels: &Value,
    worded: impl Fn(&[&str]) -> Option<Turn>,
) -> Result<Result<Vec<Candidate>, Reason>, Stop> {
    let shape = Shape::Json(json!({"type": "object", "required": ["labels"], "properties": {"labels": labels}}));
    let fits = |candidate: &Candidate| {
        let reply = candidate.json().ok_or_else(|| lack(candidate))?;
        let labels = texts(&reply["labels"]).ok_or(Reason::Format)?;
        Ok((worded(&labels).ok_or(Reason::Labels)?, list(&labels.into_iter().map(String::from).collect::<Vec<_>>())))
    };
    let (template, labels) = match best(&job.ask(Ask { context: whole.context.clone(), shape, ..whole })?, fits) {
        Ok(chosen) => chosen,
        Err(reason) => return Ok(Err(reason)),
    };
    let escaped = |value: &crate::Str| {
        let quoted = json!(value).to_string();
        quoted[1..quoted.len() - 1].into()
    };
    let line = Line {
        prefix: format!("{{\"labels\": {labels}, \"text\": \"").into(),
        values: values(&template).iter().map(escaped).collect(),
        suffix: "\"}".into(),
        ..job.line_for(&template, verifier)?
    };
    let (like, mut context) = (format!("{}{}", line.prefix, line.like), whole.context);
    context["keep"] = json!(values(&template));
    job.ask(Ask { context, shape: Shape::Lines(vec![line]), like: &like, ..whole }).map(Ok)
}
