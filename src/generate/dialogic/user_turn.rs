//! Asks a model for one user turn with its labels, and checks the reply.

use serde_json::{Value, json};

use super::constrained;
use super::examples::as_json;
use super::label_text::{list, texts};
use super::revise::{LabelReviser, RevisedLabels, is_same_label, labels_of};
use crate::Result;
use crate::dialogue::Outline;
use crate::dialogue::record::Turn;
use crate::generate::job::{ModelJob, Purpose, Query, missing_reason, strip_speaker};
use crate::generate::readback::ReadBack;
use crate::generate::retry::{Candidates, WritingTask};
use crate::generate::verify::{Verifier, span_texts};
use crate::model::{Candidate, ReplyShape, Stop};
use crate::nlu::Rejection;
use crate::sim::session::{PlannedTurn, Session, UserAct};

/// A user turn that has passed the checks that need no model.
#[derive(Clone)]
pub(super) struct CandidateTurn<'s> {
    pub plan: PlannedTurn<'s>,
    pub turn: Turn,
    /// A turn with the same labels, realized from the pack.
    template: Turn,
    /// How many of the model's labels were dropped, and how many labels were added.
    pub dropped: u64,
    pub added: u64,
}

impl<'s> CandidateTurn<'s> {
    /// `plan` in the pack's words, if the pack can realize it.
    fn realize(
        session: &Session<'s>,
        plan: PlannedTurn<'s>,
        last_turn: &dyn Fn(&Outline) -> Option<Turn>,
    ) -> Option<Self> {
        let template = last_turn(&session.preview(&plan))?;
        Some(Self { turn: template.clone(), template, plan, dropped: 0, added: 0 })
    }
}

/// A task with one line: the next user turn of a session.
pub(super) struct UserTurnTask<'a, 's> {
    session: &'a Session<'s>,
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
    suggested: Option<CandidateTurn<'s>>,
    suggested_labels: Vec<UserAct>,
    /// The labels that the turn must have, if the model may choose only its words.
    fixed_labels: Option<Vec<String>>,
    pub accepted: Option<CandidateTurn<'s>>,
}

impl<'a, 's> UserTurnTask<'a, 's> {
    /// `context` has the variables that describe the dialogue so far. Those about the labels are added here.
    pub fn new(
        session: &'a Session<'s>,
        verifier: &'a Verifier<'a>,
        suggestion: &PlannedTurn<'s>,
        last_turn: &'a dyn Fn(&Outline) -> Option<Turn>,
        before: &'a str,
        mut context: Value,
    ) -> Self {
        let (suggested_labels, suggested) =
            (suggestion.labels(), CandidateTurn::realize(session, suggestion.clone(), last_turn));
        let reviser = LabelReviser::new(session, verifier, &suggested_labels);
        let template = suggested.as_ref().map(|draft| &draft.template).filter(|_| session.must_follow(suggestion));
        let fixed_labels = session.must_follow(suggestion).then(|| template.map(labels_of).unwrap_or_default());
        let write = |labels: &[UserAct]| {
            fixed_labels.clone().unwrap_or_else(|| labels.iter().map(|label| reviser.write(label)).collect())
        };
        let (menu, suggestion) = (write(&reviser.menu), write(&suggested_labels));
        (context["menu"], context["suggestion"]) = (json!(menu), json!(list(&suggestion)));
        context["keep"] = json!(template.map(span_texts).unwrap_or_default());
        context["draft"] = json!(template.map_or("", |turn| &turn.utterance));
        let reply_schema = json!({
            "type": "object", "required": ["labels", "text"], "additionalProperties": false,
            "properties": {
                "labels": {"type": "array", "items": {"type": "string", "enum": menu}, "minItems": 1, "maxItems": suggestion.len() + 3},
                "text": {"type": "string"},
            },
        });
        Self {
            session,
            verifier,
            reviser,
            last_turn,
            before,
            context,
            reply_schema,
            suggested,
            suggested_labels,
            fixed_labels,
            accepted: None,
        }
    }

    /// The dialogue's style of address.
    fn address(&self) -> &str {
        self.context["address"].as_str().unwrap_or_default()
    }

    /// The turn with these labels and the pack's text, if the labels are valid at this point of the dialogue.
    fn realize(&self, labels: &[UserAct]) -> Option<CandidateTurn<'s>> {
        let suggested = &self.suggested_labels;
        if labels.iter().all(|label| suggested.contains(label)) && suggested.iter().all(|label| labels.contains(label))
        {
            return self.suggested.clone();
        }
        CandidateTurn::realize(self.session, self.session.interpret(labels)?, self.last_turn)
    }

    /// The suggested turn, if the model's `labels` are the `fixed` ones.
    fn realize_fixed(&self, fixed: &[String], labels: &[&str]) -> Option<CandidateTurn<'s>> {
        let has_all = fixed.iter().all(|own| labels.iter().any(|label| is_same_label(own, label)));
        let has_no_other = labels.iter().all(|label| fixed.iter().any(|own| is_same_label(own, label)));
        self.suggested.clone().filter(|_| has_all && has_no_other)
    }
}

impl<'s> WritingTask for UserTurnTask<'_, 's> {
    type Draft = CandidateTurn<'s>;

    fn ask(&mut self, job: &mut ModelJob<'_>, lines: &[usize], attempt: u32) -> Result<Candidates, Stop> {
        self.context["fault"] = json!(job.fault(lines[0]));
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
            if let Some(fixed) = &self.fixed_labels {
                return Some(self.realize_fixed(fixed, labels)?.template);
            }
            let labels: Vec<UserAct> = labels.iter().map(|label| self.reviser.read(label)).collect::<Option<_>>()?;
            Some(self.realize(&labels)?.template)
        };
        match job.is_local() {
            true => constrained::ask(job, self.verifier, query, &self.reply_schema["properties"]["labels"], template),
            false => job.ask(query).map(Ok),
        }
    }

    fn verify(&self, _: usize, _: &[usize], candidate: &Candidate) -> Result<Self::Draft, Rejection> {
        let reply = candidate.json().ok_or_else(|| missing_reason(candidate))?;
        let (labels, text) =
            texts(&reply["labels"]).zip(reply["text"].as_str().map(strip_speaker)).ok_or(Rejection::Format)?;
        let suggested = self.suggested.as_ref().map_or("", |draft| &draft.turn.utterance);
        let text = self.verifier.without_speaker(suggested, text)?;
        let draft = match &self.fixed_labels {
            Some(fixed) => self.realize_fixed(fixed, &labels),
            None => {
                let RevisedLabels { labels, dropped, added } = self.reviser.revise(&labels, &text)?;
                self.realize(&labels).map(|draft| CandidateTurn { dropped, added, ..draft })
            }
        };
        let draft = draft.ok_or(Rejection::Labels)?;
        Ok(CandidateTurn { turn: self.verifier.verify(&draft.turn, &text, self.address())?, ..draft })
    }

    fn dry_run_draft(&self, _: usize) -> Result<Self::Draft, Rejection> {
        self.suggested.clone().ok_or(Rejection::Labels)
    }

    fn questions(&self, job: &ModelJob<'_>, _: usize, draft: &Self::Draft) -> Option<ReadBack> {
        // One request at the end reads back the whole dialogue, if the model can do that.
        if job.reads_together() {
            return None;
        }
        ReadBack::of_turn(self.before, [&draft.template, &draft.turn], self.address(), self.verifier, job)
    }

    fn record(&mut self, _: usize, result: Result<Self::Draft, Rejection>) {
        self.accepted = result.ok();
    }
}
