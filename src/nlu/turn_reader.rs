//! The reader: linear classifiers that say which labels the words of a turn express. It needs no pretrained model. It
//! learns from generated dialogues, and from real ones if there are any.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};

use super::example::{Example, Label, normalized};
use super::features::VALUE;
use super::linear::{Classifier, Instance, Row, Vectorizer};
use crate::Str;
use crate::dialogue::Speaker;
use crate::random::mix_text;

/// Where a training example comes from. The examples that are most like real text count most.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    /// A pack's templates. The labels are certainly right.
    Generated,
    /// Seed dialogues.
    Seed,
    /// The corpus that is being checked, some of whose labels are wrong.
    Unchecked,
}

impl Origin {
    pub(super) fn cost(self) -> f32 {
        match self {
            Self::Generated => 0.15,
            Self::Seed => 0.5,
            Self::Unchecked => 0.25,
        }
    }
}

/// How often each set of labels occurs, by the hash of the slots that have spans.
pub(super) type LabelSets = BTreeMap<Vec<Label>, HashMap<u64, f32>>;

/// The classifiers of one schema and language. Each is trained when it is first needed.
pub(crate) struct TurnReader {
    pub(super) text: Vectorizer,
    /// The labels of each speaker. The groups are those of [`Example::group`].
    pub(super) labels: Classifier<(bool, Label)>,
    /// The values in [`Example::stated`]. Each slot is a group.
    pub(super) values: Classifier<(Str, Str)>,
    /// Whether the user speaks.
    pub(super) speaker: Classifier<()>,
    /// Whether the turn denies or refuses something, whatever the act and the speaker.
    pub(super) negation: Classifier<()>,
    pub(super) role_text: Vectorizer,
    /// The slot of a value, from the words around it. Each service is a group.
    pub(super) roles: Classifier<Str>,
    /// The pairs of slots that have had the same value, with their service.
    pub(super) alike_slots: BTreeSet<[Str; 3]>,
    /// The sets of labels in each [`Example::group`].
    pub(super) label_sets: HashMap<u64, LabelSets>,
    /// The [`Example::key`] of each generated turn.
    pub(super) generated: HashSet<u64>,
    /// The tokens that occur outside values.
    vocabulary: HashSet<Str>,
}

/// The feature vectors of a turn and of its clauses.
pub(super) struct TurnRows {
    pub whole: Row,
    clauses: Vec<Row>,
}

impl TurnRows {
    /// The mean of the margins of the whole turn and of its best clause. In a long turn, a short "No," would have
    /// little weight otherwise.
    pub fn margin<L: Ord + Clone>(&self, classifier: &Classifier<L>, label: &L) -> Option<f32> {
        let whole = classifier.margin(label, &self.whole)?;
        let best = self.clauses.iter().filter_map(|row| classifier.margin(label, row)).max_by(f32::total_cmp);
        Some(whole.midpoint(best.unwrap_or(whole)))
    }
}

/// The key of `label` in [`TurnReader::labels`].
pub(super) fn of_speaker(speaker: Speaker, label: &Label) -> (bool, Label) {
    (speaker == Speaker::User, label.clone())
}

/// The group that has the sets of acts of `speaker` in all services.
pub(super) fn any_service(speaker: Speaker) -> u64 {
    speaker as u64
}

/// The examples that have labels, each [`Example::key`] once. Of equal examples, the one that counts most is kept.
pub(super) fn distinct<'e>(examples: &[(&'e Example, Origin)]) -> Vec<(&'e Example, f32)> {
    let mut kept: indexmap::IndexMap<u64, (&Example, f32)> = indexmap::IndexMap::new();
    for &(example, origin) in examples.iter().filter(|(example, _)| !example.labels.is_empty()) {
        let (_, cost) = kept.entry(example.key()).or_insert((example, 0.0));
        *cost = cost.max(origin.cost());
    }
    kept.into_values().collect()
}

fn alike_slots(examples: &[(&Example, Origin)]) -> BTreeSet<[Str; 3]> {
    let mut slots: HashMap<(&Str, &Str), BTreeSet<&Str>> = HashMap::default();
    for (example, _) in examples {
        for value in &example.placed {
            slots.entry((&example.service, &value.canonical)).or_default().insert(&value.slot);
        }
    }
    let mut pairs = BTreeSet::new();
    for ((service, _), slots) in slots.iter().filter(|(_, slots)| slots.len() > 1) {
        for a in slots {
            pairs.extend(slots.iter().filter(|b| a != *b).map(|b| [*service, *a, *b].map(Str::clone)));
        }
    }
    pairs
}

fn label_sets(examples: &[(&Example, f32)]) -> HashMap<u64, LabelSets> {
    let mut sets: HashMap<u64, LabelSets> = HashMap::default();
    for (example, _) in examples {
        let acts = example.labels.iter().filter(|label| matches!(label, Label::Act(_))).cloned().collect();
        for (group, labels) in [(example.group(), example.labels.clone()), (any_service(example.speaker), acts)] {
            *sets.entry(group).or_default().entry(labels).or_default().entry(example.spanned_slots()).or_default() +=
                1.0;
        }
    }
    sets
}

/// The tokens that are more often outside values than inside them. A value can be outside a span if a user corrects it.
fn vocabulary(examples: &[(&Example, f32)]) -> HashSet<Str> {
    let mut counts: HashMap<Str, i32> = HashMap::default();
    for (example, _) in examples {
        let outside = example.tokens.iter().filter(|token| !token.starts_with(VALUE));
        outside.for_each(|token| *counts.entry(token.clone()).or_default() += 1);
        example.placed.iter().for_each(|value| *counts.entry(normalized(&value.canonical)).or_default() -= 1);
    }
    counts.into_iter().filter(|(_, count)| *count > 0).map(|(token, _)| token).collect()
}

impl TurnReader {
    pub fn train(all: &[(&Example, Origin)]) -> Self {
        let examples = distinct(all);
        let (text, rows) = Vectorizer::fit(examples.iter().map(|(example, _)| example.features()));
        let each = || examples.iter().zip(&rows).map(|(&(example, cost), row)| (example, row.clone(), cost));
        let labels = each().map(|(example, row, cost)| {
            let labels = example.labels.iter().map(|label| of_speaker(example.speaker, label)).collect();
            Instance { row, labels, group: example.group(), cost }
        });
        let values = each().flat_map(|(example, row, cost)| {
            example.stated.iter().map(move |stated| Instance {
                row: row.clone(),
                labels: vec![stated.clone()],
                group: mix_text(0, &stated.0),
                cost: 1.0 + cost,
            })
        });
        let speaker = each().map(|(example, row, cost)| Instance {
            row,
            labels: Vec::from_iter((example.speaker == Speaker::User).then_some(())),
            group: 0,
            cost,
        });

        let negation = each().filter_map(|(example, row, cost)| {
            Some(Instance { row, labels: Vec::from_iter(example.is_negative?.then_some(())), group: 0, cost })
        });

        let alike_slots = alike_slots(all);
        let ambiguous: HashSet<(&Str, &Str)> = alike_slots.iter().map(|[service, slot, _]| (service, slot)).collect();
        let placed = examples.iter().flat_map(|&(own, cost)| own.placed.iter().map(move |value| (own, value, cost)));
        let placed: Vec<_> =
            placed.filter(|(own, value, _)| ambiguous.contains(&(&own.service, &value.slot))).collect();
        let (role_text, role_rows) =
            Vectorizer::fit(placed.iter().map(|(example, value, _)| example.role_features(value)));
        let roles = placed.iter().zip(role_rows).map(|(&(example, value, cost), row)| Instance {
            row,
            labels: vec![value.slot.clone()],
            group: mix_text(0, &example.service),
            cost,
        });

        let generated = all.iter().filter(|(_, origin)| *origin == Origin::Generated);
        Self {
            labels: Classifier::new(&text, labels),
            values: Classifier::new(&text, values),
            speaker: Classifier::new(&text, speaker),
            negation: Classifier::new(&text, negation),
            roles: Classifier::new(&role_text, roles),
            label_sets: label_sets(&examples),
            generated: generated.map(|(example, _)| example.key()).collect(),
            vocabulary: vocabulary(&examples),
            text,
            role_text,
            alike_slots,
        }
    }

    /// Whether the case-folded `word` occurs outside values in the training dialogues.
    pub fn knows(&self, word: &str) -> bool {
        self.vocabulary.contains(word)
    }

    pub(super) fn rows(&self, example: &Example) -> TurnRows {
        let clauses = example.clause_features().iter().map(|features| self.text.row(features)).collect();
        TurnRows { whole: self.text.row(&example.features()), clauses }
    }

    /// How strongly the words with the features `rows` express `label`, if any training example has that label.
    pub(super) fn margin(&self, speaker: Speaker, label: &Label, rows: &TurnRows) -> Option<f32> {
        rows.margin(&self.labels, &of_speaker(speaker, label))
    }
}
