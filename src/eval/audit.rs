//! Finds the turns of a corpus whose words and labels disagree.
//!
//! The reader also learns from the corpus itself, because that has the most similar text. Each dialogue is checked by
//! a reader that has not seen it. A turn that the generator writes again, with the same labels, needs no classifier.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::Serialize;

use super::hashes;
use super::original_run::{OriginalRun, recorded_paths};
use crate::dialogue::record::{Action, Dialogue, Turn};
use crate::dialogue::{Act, Speaker};
use crate::formats::{Corpus, infer_schema, run_of};
use crate::generate::{Settings, TrainingData, examples};
use crate::nlg::language_tag;
use crate::nlu::{Disagreement, Encoder, Example, Origin, Rejection, TurnReader, Verdict};
use crate::schema::Schema;
use crate::{Error, Result, Str, parallel};

/// How many dialogues are generated for each intent.
const DIALOGUES_PER_INTENT: u64 = 15;
/// The number of parts for cross-validation.
const FOLDS: usize = 3;
/// The reader learns from the first dialogues of each language, up to this many turns.
const MAX_TRAINING_TURNS: usize = 12_000;
/// It learns from them only if there are at least this many turns.
const MIN_TRAINING_TURNS: usize = 60;
/// It does not learn from a turn to which the other training dialogues give a higher score.
const MAX_TRAINING_SCORE: f32 = 0.6;
/// A turn from a template is rarely wrong, so it is listed only if it has a higher score.
const TEMPLATE_ALLOWANCE: f32 = 0.75;

/// A turn whose words and labels disagree.
#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    /// The id of its dialogue.
    pub dialogue_id: Str,
    /// The language of the dialogue, if it names one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Str>,
    /// Its position in the dialogue, from 0.
    pub turn: usize,
    /// Who speaks.
    pub speaker: Speaker,
    /// Its words.
    pub utterance: String,
    /// Its acts, each with its slot and values.
    pub labels: Vec<String>,
    /// Whether it is doubtful or wrong.
    pub verdict: Verdict,
    /// How strongly the words contradict the labels. It is above 0.
    pub score: f64,
    /// The kind of disagreement.
    pub kind: Rejection,
    /// What the reader found.
    pub reason: String,
}

/// What an audit found.
#[derive(Clone, Debug, Default, Serialize)]
pub struct AuditSummary {
    /// The number of turns that have labels, which are those that were checked.
    pub turns: u64,
    /// The turns whose words and labels disagree, the worst first.
    pub findings: Vec<Finding>,
    /// What limits the reader's accuracy on this corpus.
    pub notes: Vec<String>,
}

/// The inputs of the reader. The run file of the corpus supplies those that are empty.
#[derive(Clone, Debug, Default)]
pub struct AuditSettings {
    /// The schemas of the dialogues. The default is the schema that came with them.
    pub schemas: Vec<PathBuf>,
    /// Other labelled dialogues in the same language, whose labels are trusted.
    pub seeds: Vec<PathBuf>,
    /// The language of dialogues that name none.
    pub language: Option<String>,
    /// The folders of the user's own packs.
    pub packs: Vec<PathBuf>,
}

/// Audits the dialogues of one file, in any number of languages.
pub(super) struct Audit {
    /// The schema that the user named or that came with the dialogues.
    declared: Option<Schema>,
    /// The settings for generating training dialogues, without the services and the language.
    settings: Settings,
    language: Option<Str>,
    original: OriginalRun,
    /// Whether the user named files for the reader, whose errors must then be reported.
    has_own_inputs: bool,
}

/// The fold of a dialogue. Dialogues that differ only in their values are in the same fold.
fn fold(dialogue: &Dialogue) -> usize {
    (hashes::whole(dialogue, hashes::pattern) % FOLDS as u64) as usize
}

impl Audit {
    /// Prepares the audit of dialogues from `file`, whose schema is `declared`.
    pub fn new(file: &Path, declared: Option<Schema>, given: &AuditSettings) -> Result<Self> {
        let run = run_of(file)?;
        let or_recorded =
            |given: &[PathBuf], key| if given.is_empty() { recorded_paths(&run, key) } else { given.into() };
        let (packs, seeds) = (or_recorded(&given.packs, "packs"), or_recorded(&given.seeds, "seeds"));
        let mut settings = Settings { packs, seeds, ..Settings::default() };
        settings.sources.schemas = or_recorded(&given.schemas, "schemas");
        if settings.sources.schemas == recorded_paths(&run, "schemas") && !settings.sources.schemas.is_empty() {
            settings.sources.db = recorded_paths(&run, "db").pop();
            settings.sources.values = recorded_paths(&run, "values").pop();
        }
        let language = given.language.as_deref().map(language_tag).transpose().map_err(Error::new)?;
        let has_own_inputs = !given.packs.is_empty() || !given.seeds.is_empty();
        Ok(Self { original: OriginalRun::new(&run, &settings), declared, settings, language, has_own_inputs })
    }

    fn language_of(&self, dialogue: &Dialogue) -> Option<Str> {
        dialogue.language.clone().or(self.language.clone())
    }

    fn training_data(&self, language: Option<&Str>, sample: &[Dialogue]) -> Result<TrainingData> {
        let mut settings = self.settings.clone();
        let services: BTreeSet<&Str> = sample.iter().flat_map(hashes::services).collect();
        settings.sources.services = services.into_iter().map(Str::to_string).collect();
        settings.sources.today = sample.iter().find_map(|dialogue| crate::schema::date(dialogue.today.as_deref()?));
        settings.languages = language.iter().map(ToString::to_string).collect();
        // A corpus that has only acts shows no valid schema, and any other schema will do for it.
        let inferred =
            || Schema::declared_in(infer_schema(sample.iter(), Path::new(""))).or_else(|_| Schema::declared(&[]));
        TrainingData::collect(&settings, &self.declared.clone().map_or_else(inferred, Ok)?, DIALOGUES_PER_INTENT)
    }

    /// Checks `dialogues`. If they can be read `again` from a path, only the first ones of each language are kept in
    /// memory.
    pub fn run(&self, dialogues: impl Iterator<Item = Result<Dialogue>>, again: Option<&Path>) -> Result<AuditSummary> {
        /// The dialogues of one language that are in memory, their turns, and whether there are more dialogues.
        type Kept = (Vec<Dialogue>, usize, bool);
        let mut languages: BTreeMap<Option<Str>, Kept> = BTreeMap::new();
        for dialogue in dialogues {
            let dialogue = dialogue?;
            let (kept, turns, has_more) = languages.entry(self.language_of(&dialogue)).or_default();
            *has_more = *turns >= MAX_TRAINING_TURNS && again.is_some();
            if !*has_more {
                *turns += dialogue.turns.len();
                kept.push(dialogue);
            }
        }
        let mut summary = AuditSummary::default();
        for (language, (kept, _, has_more)) in languages {
            let (data, checker) = (OnceLock::new(), OnceLock::new());
            let unchanged = parallel::collect(&kept, |dialogue| Ok(self.original.unchanged_turns(dialogue)))?;
            let train = || {
                let data = data.get_or_init(|| self.training_data(language.as_ref(), &kept));
                Checker::train(data.as_ref().map_err(Clone::clone)?, &kept, &unchanged)
            };
            // A file that is still as it was generated needs no reader. Any other is trained on all cores.
            if unchanged.iter().flatten().any(|is_unchanged| !is_unchanged) || self.has_own_inputs {
                checker.get_or_init(train).as_ref().map_err(Clone::clone)?;
            }
            let check =
                |dialogue: &Dialogue, unchanged: &[bool]| match unchanged.iter().all(|is_unchanged| *is_unchanged) {
                    true => Ok(AuditSummary { turns: unchanged.len() as u64, ..AuditSummary::default() }),
                    false => Ok(checker.get_or_init(train).as_ref().map_err(Clone::clone)?.check(dialogue, unchanged)),
                };
            let mut add = |own: AuditSummary| {
                summary.turns += own.turns;
                summary.findings.extend(own.findings);
                Ok(())
            };
            match again.filter(|_| has_more) {
                None => parallel::collect(kept.iter().zip(&unchanged), |(dialogue, own)| check(dialogue, own))?
                    .into_iter()
                    .try_for_each(add)?,
                Some(again) => {
                    let check = |_, dialogue: Dialogue| match self.language_of(&dialogue) == language {
                        true => check(&dialogue, &self.original.unchanged_turns(&dialogue)),
                        false => Ok(AuditSummary::default()),
                    };
                    Corpus::open(again)?.dialogues.for_each_parallel(check, &mut add)?;
                }
            }
            let note = data.get().and_then(|data| data.as_ref().ok()?.note.clone());
            summary.notes.extend(note.filter(|note| !summary.notes.contains(note)));
        }
        summary.findings.sort_by(|a, b| b.score.total_cmp(&a.score));
        Ok(summary)
    }
}

/// The readers of one language: one for each fold, or a single one if the corpus is too small to learn from.
struct Checker<'a> {
    encoder: Encoder<'a>,
    readers: Vec<TurnReader>,
}

/// Turn `at`, with its yes to an offered intent labelled as `INFORM_INTENT`. "Let's book a table" is both.
fn as_inform_intent(dialogue: &Dialogue, at: usize) -> Option<Turn> {
    let offer = dialogue.turns[..at].last()?.actions().find(|action| action.act == Act::OfferIntent)?;
    let mut turn = dialogue.turns[at].clone();
    let mut actions = turn.frames.iter_mut().flat_map(|frame| &mut frame.actions);
    *actions.find(|action| action.act == Act::AffirmIntent)? = Action { act: Act::InformIntent, ..offer.clone() };
    Some(turn)
}

impl<'a> Checker<'a> {
    fn train(data: &'a TrainingData, corpus: &[Dialogue], unchanged: &[Vec<bool>]) -> Result<Self> {
        let encoder = data.encoder();
        let turns = corpus.iter().zip(unchanged).flat_map(|(dialogue, is_unchanged)| {
            let fold = fold(dialogue);
            dialogue.turns.iter().zip(is_unchanged).map(move |(turn, &is_unchanged)| (fold, turn, is_unchanged))
        });
        let (unchanged, others): (Vec<_>, Vec<_>) = turns.take(MAX_TRAINING_TURNS).partition(|turn| turn.2);
        let mut own = Vec::from_iter(others.into_iter().map(|(fold, turn, _)| (fold, encoder.encode(turn))));
        let mut trusted = examples(&encoder, &data.generated, Origin::Generated);
        trusted.extend(examples(&encoder, &data.seeds, Origin::Seed));
        if !own.is_empty() {
            trusted.extend(unchanged.into_iter().map(|(_, turn, _)| (encoder.encode(turn), Origin::Generated)));
        }
        let trusted: Vec<(&Example, Origin)> = trusted.iter().map(|(example, origin)| (example, *origin)).collect();
        let first = TurnReader::train(&trusted);
        // The reader must not learn the mistakes that it can already see. Without training dialogues for the services
        // of the corpus, it would take their slots and intents for mistakes.
        if data.note.is_none() {
            own.retain(|(_, example)| first.check(example).is_none_or(|found| found.score < MAX_TRAINING_SCORE));
        }
        if own.len() < MIN_TRAINING_TURNS {
            return Ok(Self { encoder, readers: vec![first] });
        }
        let reader = |held_out: usize| {
            let others = own.iter().filter(|(fold, _)| *fold != held_out).map(|(_, own)| (own, Origin::Unchecked));
            TurnReader::train(&Vec::from_iter(trusted.iter().copied().chain(others)))
        };
        Ok(Self { readers: parallel::collect(0..FOLDS, |fold| Ok(reader(fold)))?, encoder })
    }

    fn check(&self, dialogue: &Dialogue, is_unchanged: &[bool]) -> AuditSummary {
        let reader = &self.readers[fold(dialogue) % self.readers.len()];
        let mut summary = AuditSummary::default();
        for (at, turn) in dialogue.turns.iter().enumerate().filter(|(_, turn)| turn.actions().next().is_some()) {
            summary.turns += 1;
            let example = self.encoder.encode(turn);
            let allowance = if example.is_template { TEMPLATE_ALLOWANCE } else { 0.0 };
            let check = |example: &Example| reader.check(example).filter(|found| found.score > allowance);
            let found = (!is_unchanged[at]).then(|| check(&example)).flatten().filter(|_| {
                as_inform_intent(dialogue, at).is_none_or(|named| check(&self.encoder.encode(&named)).is_some())
            });
            let Some(found) = found.or_else(|| reader.check_source(&self.encoder, dialogue, at, &example)) else {
                continue;
            };
            let (verdict, Disagreement { score, kind, reason }) = (found.verdict(), found);
            let label = |action: &Action| match (&*action.slot, action.values.join(" | ")) {
                ("", _) => action.act.to_string(),
                (slot, values) if values.is_empty() => format!("{}({slot})", action.act),
                (slot, values) => format!("{}({slot}={values})", action.act),
            };
            summary.findings.push(Finding {
                dialogue_id: dialogue.dialogue_id.clone(),
                language: dialogue.language.clone(),
                turn: at,
                speaker: turn.speaker,
                utterance: turn.utterance.clone(),
                labels: turn.actions().map(label).collect(),
                verdict,
                score: super::rounded(score.into()).max(0.01),
                kind,
                reason,
            });
        }
        summary
    }
}

/// Audits all the dialogues of `file`.
pub fn audit(file: &Path, settings: &AuditSettings) -> Result<AuditSummary> {
    let mut corpus = Corpus::open(file)?;
    let audit = Audit::new(file, super::declared(&mut corpus, &settings.schemas)?, settings)?;
    // Standard input can be read only once.
    let again = (file.is_file() || file.is_dir()).then_some(file);
    let summary =
        std::thread::scope(|scope| audit.run(corpus.dialogues.map_parallel(scope, |read| Ok(read?.1)), again))?;
    if summary.turns == 0 {
        return Err(crate::Place::file(file).error("no turn here has acts; the audit needs labelled dialogues"));
    }
    Ok(summary)
}
