//! Decides which service each turn of a dialogue is about, and who speaks.

use foldhash::{HashMap, HashSet};

use super::training::TrainingTurn;
use crate::Str;
use crate::dialogue::Speaker;
use crate::nlu::example::{normalized, text_features};
use crate::nlu::features::token_ranges;
use crate::nlu::linear::{Classifier, Features, Instance, Row, Vectorizer};
use crate::nlu::turn_reader::Origin;

/// What a change of service costs, in units of the classifier's margin.
const CHANGE_COST: f32 = 2.0;
const COST: f32 = 0.3;
/// It learns from this many generated turns of each service, and from all the seeds.
const TURNS_PER_SERVICE: usize = 500;

pub(super) struct ServiceClassifier {
    text: Vectorizer,
    services: Classifier<Str>,
    /// Whether the user speaks.
    speaker: Classifier<()>,
}

/// The normalized tokens of `text`.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = Str> {
    token_ranges(text).into_iter().map(|range| normalized(&text[range]))
}

fn features(text: &str) -> Features {
    text_features(&Vec::from_iter(tokens(text)), &[])
}

impl ServiceClassifier {
    pub fn train(turns: &[TrainingTurn]) -> Self {
        let (mut counts, mut seen, mut sample) = (HashMap::<&Str, usize>::default(), HashSet::default(), Vec::new());
        for own in turns.iter().filter(|own| seen.insert((&own.example.service, &own.turn().utterance))) {
            let count = counts.entry(&own.example.service).or_default();
            *count += 1;
            sample.extend((*count <= TURNS_PER_SERVICE || own.origin == Origin::Seed).then_some(own));
        }
        let (text, rows) = Vectorizer::fit(sample.iter().map(|own| features(&own.turn().utterance)));
        let each = || sample.iter().zip(rows.iter().cloned());
        let services =
            each().map(|(own, row)| Instance { row, labels: vec![own.example.service.clone()], group: 0, cost: COST });
        let speaker = each().filter(|(own, _)| !own.is_description).map(|(own, row)| {
            let labels = Vec::from_iter((own.example.speaker == Speaker::User).then_some(()));
            Instance { row, labels, group: 0, cost: COST }
        });
        Self { services: Classifier::new(&text, services), speaker: Classifier::new(&text, speaker), text }
    }

    fn row(&self, text: &str) -> Row {
        self.text.row(&features(text))
    }

    /// How much more `text` sounds like a user than like the system.
    pub fn user_margin(&self, text: &str) -> f32 {
        self.speaker.margin(&(), &self.row(text)).unwrap_or(0.0)
    }

    /// For each of `turns`, the position in `services` of its most likely service, by the Viterbi algorithm. `current`
    /// is the service before the first turn. Only the user changes the service.
    pub fn decode(&self, turns: &[(Speaker, &str)], services: &[&Str], current: Option<usize>) -> Vec<usize> {
        if services.len() == 1 {
            return vec![0; turns.len()];
        }
        let start = |service| if current.is_none_or(|current| current == service) { 0.0 } else { f32::NEG_INFINITY };
        let mut scores: Vec<f32> = (0..services.len()).map(start).collect();
        let best =
            |scores: &[f32]| (0..scores.len()).rev().max_by(|&a, &b| scores[a].total_cmp(&scores[b])).unwrap_or(0);
        // For each turn and service, the service of the turn before it on the best path.
        let mut previous: Vec<Vec<usize>> = Vec::new();
        for &(speaker, text) in turns {
            let (row, leader) = (self.row(text), best(&scores));
            let after_change = scores[leader] - CHANGE_COST;
            let step = |(service, score): (usize, &mut f32)| {
                let changes = speaker == Speaker::User && *score < after_change;
                let margin = self.services.margin(services[service], &row).unwrap_or(-1.0);
                *score = margin + if changes { after_change } else { *score };
                if changes { leader } else { service }
            };
            previous.push(scores.iter_mut().enumerate().map(step).collect());
        }
        let mut service = best(&scores);
        let mut path = vec![0; turns.len()];
        for at in (0..turns.len()).rev() {
            (path[at], service) = (service, previous[at][service]);
        }
        path
    }
}
