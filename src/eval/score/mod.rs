//! Compares a model's predictions with gold dialogues, by the definitions of the SGD corpus.

mod frame;
mod fuzzy;
mod pending;
mod predictions;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::hashes;
use crate::dialogue::record::{Dialogue, Frame, NO_INTENT, State, Turn};
use crate::error::suggest;
use crate::formats::{Corpus, Numbered, ReadMode, is_complete};
use crate::schema::{Schema, Service};
use crate::{Place, Result, Str, parallel};
use frame::{Mean, Sums, intent, joint_score};
use predictions::{Examples, Predicted, PredictedDialogues, Predictions, user_turns};

pub use frame::Scores;

/// How to score.
#[derive(Clone, Debug, Default)]
pub struct ScoreSettings {
    /// Schema files to use in place of the schema stored with the gold dialogues.
    pub schemas: Vec<PathBuf>,
    /// The model's training dialogues, whose services count as seen.
    pub train: Vec<PathBuf>,
    /// More services that count as seen.
    pub seen: Vec<String>,
    /// Whether non-categorical values must match exactly.
    pub exact: bool,
    /// Whether joint accuracy takes all the frames of a turn together.
    pub across_turn: bool,
    /// Whether gold dialogues without a prediction are skipped. Otherwise they are an error.
    pub partial: bool,
    /// Whether the predictions are examples, as `convert --to dst` writes them, and not dialogues.
    pub dst: bool,
}

/// The scores of a set of predictions.
#[derive(Clone, Debug, Serialize)]
pub struct ScoreReport {
    /// The dialogues scored.
    pub dialogues: u64,
    /// The gold dialogues without a prediction.
    pub skipped: u64,
    /// False if the gold dialogues are from a run that stopped early.
    pub complete: bool,
    /// Over all frames.
    pub all: Scores,
    /// Over the services of the training data, if those are known.
    pub seen: Option<Scores>,
    /// Over the services that are not in the training data.
    pub unseen: Option<Scores>,
    /// For each service.
    pub services: BTreeMap<Str, Scores>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum ScoreGroup {
    All,
    Seen(bool),
    Service(Str),
}

struct Scorer<'a> {
    settings: &'a ScoreSettings,
    schema: Option<Schema>,
    seen: BTreeSet<Str>,
}

type GroupSums = BTreeMap<ScoreGroup, Sums>;

/// Scores the user turns of `predictions`, which are dialogues with the ids and the words of `gold`.
pub fn score(gold: &Path, predictions: &Path, settings: &ScoreSettings) -> Result<ScoreReport> {
    let mut corpus = Corpus::open_as(gold, ReadMode::Gold)?;
    let schema = match super::declared(&mut corpus, &settings.schemas)? {
        Some(schema) => Some(schema),
        // No schema can be inferred from dialogues without intents. They have no state either, so they need none.
        None => Schema::declared_in(corpus.schema_source()?).ok(),
    };
    let scorer = Scorer { settings, seen: seen(settings, schema.as_ref())?, schema };
    let (mut sums, mut dialogues, mut skipped) = (GroupSums::new(), 0, 0);
    let predicted = std::thread::scope(|scope| {
        let mut unmatched: Box<dyn Predictions> = match settings.dst {
            true => Box::new(Examples::open(predictions, scope)?),
            false => Box::new(PredictedDialogues::open(predictions, scope)?),
        };
        let mut has_failed = false;
        let mut pair = |(place, gold): Numbered| match unmatched.take(&gold)? {
            Some(predicted) => Ok(Some((place, gold, predicted))),
            None if settings.partial => Ok(None),
            None => Err(unmatched.explain(&place, &gold)),
        };
        let gold = corpus.dialogues.map_parallel(scope, |read| read.map(|(place, gold)| (place, user_turns(gold))));
        // Explaining an error reads all the predictions, so it is done only once.
        let pairs =
            gold.map_while(|read| (!has_failed).then(|| read.and_then(&mut pair).inspect_err(|_| has_failed = true)));
        let score_pair = |pair: Result<Option<(Place, Dialogue, Dialogue)>>| {
            pair?.map(|(place, gold, predicted)| scorer.score(&place, &gold, &predicted)).transpose()
        };
        for scored in parallel::map(scope, pairs, |_| 8 << 10, score_pair) {
            let scored = scored?;
            *(if scored.is_some() { &mut dialogues } else { &mut skipped }) += 1;
            scored.into_iter().flatten().for_each(|(group, own)| sums.entry(group).or_default().add(own));
        }
        unmatched.finish()
    })?;
    if dialogues == 0 {
        return Err(super::empty(if skipped == 0 { gold } else { predictions }));
    }
    Ok(scorer.report(&sums, dialogues, skipped, is_complete(gold), predicted))
}

fn seen(settings: &ScoreSettings, schema: Option<&Schema>) -> Result<BTreeSet<Str>> {
    let mut seen: BTreeSet<Str> = settings.seen.iter().map(Into::into).collect();
    if let Some(schema) = schema
        && let Some(name) = seen.iter().find(|name| schema.service(name).is_none())
    {
        let known = schema.services.iter().map(|service| &service.name);
        return Err(crate::Error::new(format!("the schema has no service `{name}`; {}", suggest(name, known))));
    }
    for file in &settings.train {
        let services = |_, dialogue: Dialogue| Ok(Vec::from_iter(hashes::services(&dialogue).into_iter().cloned()));
        Corpus::open(file)?.dialogues.for_each_parallel(services, |services| {
            seen.extend(services);
            Ok(())
        })?;
    }
    Ok(seen)
}

impl Scorer<'_> {
    fn service(&self, name: &str) -> Option<&Service> {
        self.schema.as_ref()?.services.iter().find(|service| service.name == name)
    }

    fn score(&self, place: &Place, gold: &Dialogue, predicted: &Dialogue) -> Result<GroupSums> {
        let (mut states, mut totals) = (BTreeMap::new(), GroupSums::new());
        let in_use = |state: &State| intent(state) != NO_INTENT || !state.slot_values.0.is_empty();
        for (gold, predicted) in hashes::user_turns(gold).zip(hashes::user_turns(predicted)) {
            let unknown =
                |frame: &&Frame| frame.state.as_ref().is_some_and(in_use) && self.service(&frame.service).is_none();
            if let Some(frame) = gold.frames.iter().find(unknown) {
                let name = &frame.service;
                return Err(
                    place.error(format!("the schema has no service `{name}`; name the right one with --schema"))
                );
            }
            states.extend(gold.frames.iter().filter_map(|frame| Some((&frame.service, frame.state.as_ref()?))));
            self.add_turn(gold, predicted, &states, &mut totals);
        }
        Ok(totals)
    }

    /// `states` has the latest gold state of each service.
    fn add_turn(&self, gold: &Turn, predicted: &Turn, states: &BTreeMap<&Str, &State>, totals: &mut GroupSums) {
        let empty_frame = Frame::default();
        let expected = gold.frames.iter().map(|frame| {
            (&frame.service, Some(frame), predicted.frames.iter().find(|other| other.service == frame.service))
        });
        let extra =
            predicted.frames.iter().filter(|frame| gold.frames.iter().all(|other| other.service != frame.service));
        let mut joint: BTreeMap<ScoreGroup, f64> = BTreeMap::new();
        for (name, frame, prediction) in expected.chain(extra.clone().map(|frame| (&frame.service, None, Some(frame))))
        {
            let service = self.service(name);
            let mut sums =
                Sums::of(frame, prediction.unwrap_or(&empty_frame), &gold.utterance, service, self.settings.exact);
            let deferred = self.settings.across_turn.then(|| std::mem::take(&mut sums.joint).value()).flatten();
            for group in
                [ScoreGroup::All, ScoreGroup::Seen(self.seen.contains(name)), ScoreGroup::Service(name.clone())]
            {
                totals.entry(group.clone()).or_default().add(sums);
                if let Some(score) = deferred {
                    *joint.entry(group).or_insert(1.0) *= score;
                }
            }
        }
        // A service without a gold frame in this turn keeps its earlier state. A prediction for it must match that
        // state.
        for (name, prediction) in extra.filter_map(|frame| Some((&frame.service, frame.state.as_ref()?))) {
            let earlier = states.get(name).copied();
            let score =
                joint_score(earlier.unwrap_or(&State::default()), prediction, self.service(name), self.settings.exact);
            for group in [ScoreGroup::All, ScoreGroup::Seen(self.seen.contains(name))] {
                joint.entry(group).and_modify(|product| *product *= score);
            }
        }
        joint.into_iter().for_each(|(group, score)| totals.entry(group).or_default().joint.add(Mean::of([score])));
    }

    fn report(
        &self,
        sums: &GroupSums,
        dialogues: u64,
        skipped: u64,
        complete: bool,
        predicted: Predicted,
    ) -> ScoreReport {
        let scores = |sums: &Sums| sums.scores(predicted);
        let of = |group| scores(&sums.get(&group).copied().unwrap_or_default());
        let services = sums.iter().filter_map(|(group, sums)| match group {
            ScoreGroup::Service(name) => Some((name.clone(), scores(sums))),
            _ => None,
        });
        let [seen, unseen] = [true, false].map(|seen| (!self.seen.is_empty()).then(|| of(ScoreGroup::Seen(seen))));
        ScoreReport {
            dialogues,
            skipped,
            complete,
            all: of(ScoreGroup::All),
            seen,
            unseen,
            services: services.collect(),
        }
    }
}
