//! The statistics of a file of dialogues, as JSON and as one self-contained HTML page.

mod counts;
mod coverage;
mod distinct;
mod diversity;
mod likelihood;
mod originals;
mod sample;

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use serde::Serialize;
use serde_json::Value;

use super::audit::{Audit, AuditSettings, AuditSummary};
use crate::Result;
use crate::dialogue::DialogueFingerprint;
use crate::dialogue::record::Dialogue;
use crate::formats::{Corpus, is_complete, run_of, with_completeness};
use crate::model::lock;
use crate::schema::Schema;
use originals::Originals;
use sample::Sample;

pub use counts::{Counts, Transition};
pub use coverage::Coverage;
pub use diversity::Diversity;
pub use likelihood::Likelihood;

/// The statistics of one file.
#[derive(Clone, Debug, Serialize)]
pub struct Figures {
    /// The file, as the user named it.
    pub file: String,
    /// Its basic counts.
    pub counts: Counts,
    /// What it covers.
    pub coverage: Coverage,
    /// How varied it is.
    pub diversity: Diversity,
    /// When two files are compared, the diversity of samples of equal size. Diversity falls as a file grows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diversity_at_equal_size: Option<Diversity>,
    /// For the first of two files, the log-probability of its turns under a language model of the second file.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub log_probability: Vec<Likelihood>,
    /// How often each move follows each other move.
    pub steps: Vec<Transition>,
    /// The `counts` of the run that wrote it, with a model's rejections and cost under `model`,
    /// and `"complete": false` if it stopped early.
    pub run: Value,
}

/// The statistics of a file and of an optional second file to compare with, and a sample of their dialogues.
pub struct Report {
    /// The statistics of the first file, and then those of the second.
    pub figures: Vec<Figures>,
    samples: Vec<Sample>,
    /// The schema of the first file, if it has one.
    schema: Option<Schema>,
}

/// Reads `file` once, and keeps only a sample of it.
fn read_figures(file: &Path, schemas: &[PathBuf], max_size: usize) -> Result<(Figures, Sample, Option<Schema>)> {
    let mut corpus = Corpus::open(file)?;
    let schema = super::declared(&mut corpus, schemas)?;
    let description = run_of(file)?;
    let mut run = description["counts"].clone();
    if let Some((run, model)) = run.as_object_mut().zip(description.get("model")) {
        run.insert("model".into(), model.clone());
    }
    let run = with_completeness(run, is_complete(file));
    let new_counters = || (coverage::CoverageCounter::new(schema.as_ref()), diversity::DiversityCounter::default());
    let (mut coverage, mut diversity) = new_counters();
    let (mut counts, mut steps) = (Counts::default(), counts::Transitions::default());
    let (mut sample, mut originals) = (Sample::new(max_size), Originals::default());
    // Coverage and words do not depend on the order of the dialogues. Each thread counts them in any idle counters.
    let idle = Mutex::new(Vec::new());
    let count_words = |_, dialogue: Dialogue| {
        let mut counters = lock(&idle).pop().unwrap_or_else(new_counters);
        counters.0.add(&dialogue);
        counters.1.add_words(&dialogue);
        lock(&idle).push(counters);
        Ok((DialogueFingerprint::of(&dialogue, schema.as_ref()), diversity::flow(&dialogue), dialogue))
    };
    corpus.dialogues.for_each_parallel(count_words, |(fingerprint, flow, dialogue)| {
        let position = counts.dialogues;
        let (group, translation) = originals.add(&dialogue, position, fingerprint);
        counts.add(&dialogue, translation);
        if !translation {
            diversity.add_flow(&flow);
            steps.add(&dialogue);
        }
        sample.offer(group, position, dialogue);
        Ok(())
    })?;
    for counters in lock(&idle).drain(..) {
        coverage.merge(counters.0);
        diversity.merge_words(counters.1);
    }
    if counts.dialogues == 0 {
        return Err(super::empty(file));
    }
    let (coverage, diversity, steps) = (coverage.figures(), diversity.figures(), steps.figures());
    let (file, diversity_at_equal_size, log_probability) = (file.display().to_string(), None, Vec::new());
    let figures = Figures { file, counts, coverage, diversity, diversity_at_equal_size, log_probability, steps, run };
    Ok((figures, sample, schema))
}

fn diversity_of(sample: &Sample, size: usize) -> Diversity {
    let mut counter = diversity::DiversityCounter::default();
    for versions in sample.shuffled().take(size) {
        counter.add_flow(&diversity::flow(&versions[0]));
        versions.iter().for_each(|dialogue| counter.add_words(dialogue));
    }
    counter.figures()
}

/// `data` as JSON that can stand inside a `script` element.
fn embedded(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("figures are plain data").replace('<', "\\u003c")
}

impl Report {
    /// Reads `file`, and `against` for comparison. The page shows at most `sample` dialogues of each.
    pub fn new(file: &Path, against: Option<&Path>, schemas: &[PathBuf], sample: usize) -> Result<Self> {
        let surveys = [file].into_iter().chain(against).map(|file| read_figures(file, schemas, sample));
        let (mut figures, samples, mut declared): (Vec<Figures>, Vec<Sample>, Vec<_>) =
            surveys.collect::<Result<_>>()?;
        let size = samples.iter().map(|sample| sample.shuffled().len()).min().unwrap_or(0);
        if against.is_some() && size > 0 {
            for (figures, sample) in figures.iter_mut().zip(&samples) {
                figures.diversity_at_equal_size = Some(diversity_of(sample, size));
            }
            figures[0].log_probability = likelihood::compare(&samples[0], &samples[1]);
        }
        Ok(Self { figures, samples, schema: declared.swap_remove(0) })
    }

    /// Audits the sample of the first file, which is `file`. If that fails, the error becomes a note, because the
    /// rest of the report is still useful.
    pub fn audit(&self, file: &Path, schemas: &[PathBuf]) -> AuditSummary {
        let sample = || self.samples[0].in_order().into_iter().flatten();
        let run = || {
            let settings = AuditSettings { schemas: schemas.into(), ..AuditSettings::default() };
            Audit::new(file, self.schema.clone(), &settings)?.run(sample().cloned().map(Ok), None)
        };
        match sample().flat_map(|dialogue| &dialogue.turns).any(|turn| turn.actions().next().is_some()) {
            true => run().unwrap_or_else(|error| AuditSummary { notes: vec![error.to_string()], ..Default::default() }),
            false => AuditSummary::default(),
        }
    }

    /// The figures, with those of the other file under `against`.
    pub fn json(&self) -> String {
        #[derive(Serialize)]
        struct Both<'a> {
            #[serde(flatten)]
            own: Option<&'a Figures>,
            #[serde(skip_serializing_if = "Option::is_none")]
            against: Option<&'a Figures>,
        }
        let both = Both { own: self.figures.first(), against: self.figures.get(1) };
        serde_json::to_string_pretty(&both).expect("figures are plain data") + "\n"
    }

    /// The HTML page. Users' text is embedded only as JSON with each `<` escaped, and the script inserts it only as
    /// text.
    pub fn html(&self, audit: &AuditSummary) -> String {
        let sets: Vec<_> = self.figures.iter().zip(self.samples.iter().map(Sample::in_order)).collect();
        format!(
            include_str!("page/page.html"),
            style = include_str!("page/style.css"),
            data = embedded(&sets),
            audit = embedded(audit),
            script = concat!(
                include_str!("page/dom.js"),
                include_str!("page/figures.js"),
                include_str!("page/flows.js"),
                include_str!("page/differences.js"),
                include_str!("page/dialogue.js"),
                include_str!("page/browser.js"),
                include_str!("page/audit.js")
            ),
        )
    }
}
