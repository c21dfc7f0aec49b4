//! Asks a model for one user turn with its labels, and checks the reply.

use serde_json::{Value, json};

use super::constrained;
use super::examples::as_json;
use super::label_text::texts;
use super::revise::LabelReviser;
use crate::Result;
use crate::dialogue::Outline;
use crate::dialogue::record::Turn;
use crate::generate::job::{ModelJob, Purpose, Query, missing_reason, strip_speaker};
use crate::generate::readback::ReadBack;
use crate::generate::retry::{Candidates, WritingTask};
use crate::generate::verify::Verifier;
use crate::model::{Candidate, ReplyShape, Stop};
use crate::nlu::Rejection;
use crate::sim::session::{PlannedTurn, Session, UserAct};

/// A user turn that has passed the checks that need no model.
pub(super) struct CandidateTurn {
    pub plan: PlannedTurn,
    pub turn: Turn,
    /// A turn with the same labels, realized from the pack.
    template: Turn,
    /// How many of the model's labels were dropped, and how many labels were added.
    pub dropped: u64,
    pub added: u64,
}

/// A task with one line: the next user turn of a session.
pub(super) struct UserTurnTask<'a> {
    session: &'a Session<'a>,
    verifier: &'a Verifier<'a>,
    reviser: LabelReviser<'a>,
    /// Realizes the last turn of an outline from the pack.
    last_turn: &'a dyn Fn(&Outline) -> Option<Turn>,
    /// The text of the previous turn.
    before: &'a str,
    /// The variables of the prompt template.
    context: Value,
    /// The JSON schema of the reply.
    reply_schema: Value,
    /// The turn that the user policy suggests, if the pack can realize it.
    suggested: Option<CandidateTurn>,
    /// Whether the last prompt was refused.
    refused: bool,
    pub accepted: Option<CandidateTurn>,
}

impl<'a> UserTurnTask<'a> {
    /// `context` has the variables that describe the dialogue so far. Those about the labels are added here.
    pub fn new(
        session: &'a Session<'a>,
        verifier: &'a Verifier<'a>,
        suggestion: &'a [UserAct],
        last_turn: &'a dyn Fn(&Outline) -> Option<Turn>,
        before: &'a str,
        mut context: Value,
    ) -> Self {
        let reviser = LabelReviser::new(session, verifier, suggestion);
        let menu: Vec<String> = reviser.menu.iter().map(|label| reviser.write(label)).collect();
        (context["menu"], context["suggestion"]) = (json!(menu), json!(reviser.suggested()));
        (context["fault"], context["keep"]) = (json!(""), json!([]));
        let reply_schema = json!({
            "type": "object", "required": ["labels", "text"], "additionalProperties": false,
            "properties": {
                "labels": {"type": "array", "items": {"type": "string", "enum": menu}, "minItems": 1, "maxItems": suggestion.len() + 3},
                "text": {"type": "string"},
            },
        });
        let (suggested, refused, accepted) = (None, false, None);
        let task =
            Self { session, verifier, reviser, last_turn, before, context, reply_schema, suggested, refused, accepted };
        Self { suggested: task.realize(suggestion), ..task }
    }

    /// The turn with these labels and the pack's text, if the labels are valid at this point of the dialogue.
    fn realize(&self, labels: &[UserAct]) -> Option<CandidateTurn> {
        let plan = self.session.interpret(labels)?;
        let template = (self.last_turn)(&self.session.preview(&plan))?;
        Some(CandidateTurn { turn: template.clone(), template, plan, dropped: 0, added: 0 })
    }
}

impl WritingTask for UserTurnTask<'_> {
    type Draft = CandidateTurn;

    fn ask(&mut self, job: &mut ModelJob<'_>, _: &[usize], attempt: u32) -> Result<Candidates, Stop> {
        let sample_reply = self.suggested.as_ref().map(|draft| as_json(&draft.turn)).unwrap_or_default();
        let query = Query {
            prompt: "user-turn.txt",
            context: self.context.clone(),
            shape: ReplyShape::Json(self.reply_schema.clone()),
            sample_reply: &sample_reply,
            attempt,
            purpose: Purpose::Write,
            divisible: false,
        };
        let template = |labels: &[&str]| {
            let labels: Vec<UserAct> = labels.iter().map(|label| self.reviser.read(label)).collect::<Option<_>>()?;
            Some(self.realize(&labels)?.template)
        };
        let candidates = if job.is_local() {
            constrained::ask(job, self.verifier, query, &self.reply_schema["properties"]["labels"], template)?
        } else {
            Ok(job.ask(query)?)
        };
        self.refused = !job.is_dry_run() && candidates.as_ref().is_ok_and(Vec::is_empty);
        Ok(candidates)
    }

    fn verify(&self, _: usize, _: &[usize], candidate: &Candidate) -> Result<CandidateTurn, Rejection> {
        let reply = candidate.json().ok_or_else(|| missing_reason(candidate))?;
        let (labels, text) =
            texts(&reply["labels"]).zip(reply["text"].as_str().map(strip_speaker)).ok_or(Rejection::Format)?;
        let suggested = self.suggested.as_ref().map_or("", |draft| &draft.turn.utterance);
        let text = self.verifier.without_speaker(suggested, text)?;
        let revised = self.reviser.revise(&labels, &text)?;
        let draft = self.realize(&revised.labels).ok_or(Rejection::Labels)?;
        let turn = self.verifier.verify(&draft.turn, &text)?;
        Ok(CandidateTurn { turn, dropped: revised.dropped, added: revised.added, ..draft })
    }

    fn dry_run_draft(&self, _: usize) -> Result<CandidateTurn, Rejection> {
        self.realize(self.reviser.suggestion).ok_or(Rejection::Labels)
    }

    fn questions(&self, job: &ModelJob<'_>, _: usize, draft: &CandidateTurn) -> Option<ReadBack> {
        Some(ReadBack::of_turn(self.before, &draft.template, &draft.turn, self.verifier, job))
    }

    fn record(&mut self, _: usize, result: Result<CandidateTurn, Rejection>) {
        match result {
            Ok(draft) => self.accepted = Some(draft),
            // A refused prompt is left unchanged, so that the job recognizes it and does not send it again.
            Err(_) if self.refused => {}
            Err(reason) => self.context["fault"] = json!(reason.to_string()),
        }
    }
}
