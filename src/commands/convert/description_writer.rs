//! A model writes variants of the names and descriptions of slots and intents.

use serde_json::json;

use crate::generate::{
    AskSettings, Candidates, Estimate, ModelJob, ModelStats, Purpose, Query, ReadBack, ReadBackAbility, WritingTask,
    check_text, numbered_line, numbered_shape, run_in_order,
};
use crate::io::fold;
use crate::model::{Candidate, ModelClient, Prompts, ReplyShape, Stop};
use crate::nlu::Rejection;
use crate::random::mix_text;
use crate::schema::hints::{HINTS, words};
use crate::schema::{ServiceTerms, Term};
use crate::{Error, Result};

/// Asks a model for variants. Each service is one job.
pub(super) struct DescriptionWriter<'a> {
    /// For each service: its terms, and the variants that rules made. A term that the model fails at stays as it is there.
    pub services: &'a [(ServiceTerms<'a>, Vec<Vec<Term>>)],
    pub prompts: &'a Prompts,
    pub ask_settings: &'a AskSettings,
    pub seed: u64,
    pub read_back_ability: ReadBackAbility,
}

impl DescriptionWriter<'_> {
    fn service<'j>(
        &'j self,
        model: Option<&'j ModelClient>,
        at: usize,
    ) -> Result<(Vec<Vec<Term>>, ModelJob<'j>), Stop> {
        let (terms, by_rule) = &self.services[at];
        let seed = mix_text(self.seed, &terms.service.name);
        let mut job = ModelJob::new(model, self.prompts, self.ask_settings, &self.read_back_ability, seed);
        let mut written = Vec::new();
        for (variant, number) in by_rule.iter().zip(0..) {
            job.seed = seed.wrapping_add(number);
            let mut task =
                VariantTask { terms, earlier: &written, variant: variant.clone(), proposed: variant.clone() };
            job.write(&mut task, (0..variant.len()).collect())?;
            written.push(task.variant);
        }
        Ok((written, job))
    }

    /// Estimates the requests and tokens. No request is sent.
    pub fn estimate(&self) -> Result<Estimate> {
        let jobs = (0..self.services.len()).map(|at| Ok(self.service(None, at)?.1));
        Ok(Estimate::of(jobs.collect::<Result<_>>()?, self.services.len() as u64))
    }

    /// Returns the variants of each service, and calls `done` after each. It is an error if the model stops early.
    pub fn run(
        &self,
        model: &ModelClient,
        mut done: impl FnMut() -> Result<()>,
    ) -> Result<(Vec<Vec<Vec<Term>>>, ModelStats)> {
        let (mut all, mut stats, settings) = (Vec::new(), ModelStats::default(), self.ask_settings);
        let work = |at: u64| self.service(Some(model), at as usize).map(|(variants, job)| (variants, job.stats));
        let range = 0..self.services.len() as u64;
        let interruption = run_in_order(model, range, settings.concurrency, work, |(variants, own)| {
            all.push(variants);
            stats.add(own);
            stats.check_accepted(settings.min_accepted, false)?;
            done()
        })?;
        if let Some(cause) = interruption {
            let remedy = "to continue, run it again, which reuses the cached replies";
            return Err(Error::of(cause.kind(), format!("{cause}. Nothing was written; {remedy}")));
        }
        stats.check_accepted(settings.min_accepted, true)?;
        Ok((all, stats))
    }
}

/// Writes one variant. The lines of the task are the indexes of the terms.
struct VariantTask<'a> {
    terms: &'a ServiceTerms<'a>,
    earlier: &'a [Vec<Term>],
    variant: Vec<Term>,
    /// The same, with the drafts that wait for their read-back.
    proposed: Vec<Term>,
}

/// A term as a line of a prompt or a reply.
fn line(term: &Term) -> String {
    format!("{} = {}", term.name, term.description)
}

impl WritingTask for VariantTask<'_> {
    type Draft = Term;

    fn ask(&mut self, job: &mut ModelJob<'_>, lines: &[usize], attempt: u32) -> Result<Candidates, Stop> {
        let (service, original) = (self.terms.service, &self.terms.original);
        let show = |&at: &usize| {
            let used: Vec<_> = self.earlier.iter().map(|variant| &variant[at].name).collect();
            json!({"number": at + 1, "text": line(&original[at]), "used": used})
        };
        let others = (0..original.len()).filter(|at| !lines.contains(at));
        let context = json!({
            "language": job.prompts.language(service.language.as_deref().unwrap_or(&HINTS.language)),
            "service": words(&service.name), "description": service.description,
            "others": others.map(|at| &original[at].name).collect::<Vec<_>>(),
            "lines": lines.iter().map(show).collect::<Vec<_>>(),
        });
        let sample_reply: String = lines.iter().map(|&at| format!("{}. {}\n", at + 1, line(&original[at]))).collect();
        let query = Query {
            prompt: "vary-descriptions.txt",
            context,
            shape: ReplyShape::Lines(lines.iter().map(|at| numbered_shape(at + 1, vec!["=".into()])).collect()),
            sample_reply: &sample_reply,
            attempt,
            purpose: Purpose::Write,
            divisible: lines.len() > 1,
        };
        job.ask(query).map(Ok)
    }

    fn verify(&self, at: usize, requested: &[usize], candidate: &Candidate) -> Result<Term, Rejection> {
        let (text, original) = (numbered_line(candidate, at + 1, requested.len() == 1)?, &self.terms.original[at]);
        let (name, description) = text.split_once('=').ok_or(Rejection::Format)?;
        let name = self.terms.name_from(at, name).ok_or(Rejection::Format)?;
        let new = Term { name, description: description.trim().into() };
        check_text(&original.description, &new.description, |old, new| new.len() > 2 * old.len() + 120)?;
        let mut versions = self.earlier.iter().map(|variant| &variant[at]).chain([original]);
        match () {
            () if versions.any(|old| fold(&old.description) == fold(&new.description)) => Err(Rejection::Unchanged),
            () if [&self.variant, &self.proposed].iter().any(|others| !self.terms.is_distinct(at, &new, others)) => {
                Err(Rejection::Indistinct)
            }
            () => Ok(new),
        }
    }

    fn dry_run_draft(&self, at: usize) -> Result<Term, Rejection> {
        Ok(self.variant[at].clone())
    }

    fn questions(&self, _: &ModelJob<'_>, at: usize, new: &Term) -> Option<ReadBack> {
        let plain = |term: &Term| format!("{} ({})", term.description, words(&term.name));
        Some(ReadBack::of_line("", &plain(new), None, plain(&self.terms.original[at])))
    }

    fn preview(&mut self, at: usize, new: &Term) {
        self.proposed[at] = new.clone();
    }

    fn record(&mut self, at: usize, result: Result<Term, Rejection>) {
        // A local model gives several drafts, and only the first was compared with the other lines' drafts.
        if let Some(new) = result.ok().filter(|new| self.terms.is_distinct(at, new, &self.variant)) {
            self.variant[at] = new;
        }
        self.proposed[at] = self.variant[at].clone();
    }
}
