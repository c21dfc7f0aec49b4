//! Predicts the acts of a turn from its delexicalized words and its context.
//!
//! It first chooses the best of the combinations of acts that were seen in training, and then the slots and intents of
//! those acts. So the acts are learned from all services, and the slots can be combined in new ways.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use foldhash::HashSet;
use smol_str::format_smolstr;

use super::context::{Next, TurnContext};
use super::services::tokens;
use super::training::TrainingTurn;
use crate::Str;
use crate::dialogue::record::Action;
use crate::dialogue::{Act, Speaker};
use crate::nlu::example::text_features;
use crate::nlu::features::VALUE;
use crate::nlu::linear::{Classifier, Features, Instance, Row, Vectorizer};
use crate::nlu::turn_reader::Origin;
use crate::random::{Draw, mix, mix_text, stream};
use crate::schema::{Schema, Service};

/// The share of training turns that are shown the acts of the next turn, which are often not known.
const WITH_NEXT: f64 = 0.6;
/// The share of categorical values that are not marked in training, because the tagger misses some.
const UNMARKED: f64 = 0.3;
/// The weight of the log of a combination's frequency, against the margins of its parts.
const PRIOR_WEIGHT: f32 = 0.1;
/// An act takes its best slot, and each further slot with a higher margin.
const FURTHER_SUBJECT: f32 = 0.0;
/// This is added to the margin of a slot if the tagger found a categorical value of it.
const TAGGED_BONUS: f32 = 0.7;
/// The cost of an error on a generated turn, and on a seed.
const COSTS: [f32; 2] = [0.3, 1.0];
/// The slot of `INFORM_COUNT`.
pub(crate) const COUNT: &str = "count";

/// One part of a combination of acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Part {
    /// An act with no slot.
    Bare(Act),
    /// An act with intents, or with slots whose values need no span.
    Subjects(Act),
    /// An act with values that have spans in any corpus.
    Spans(Act),
}

/// A value whose place in the text is known.
pub(super) struct Marked<'a> {
    pub range: Range<usize>,
    pub slot: &'a Str,
    /// Whether it is categorical or a count. Such a value may also be said in words that are not found.
    pub is_categorical: bool,
}

/// The acts of a turn.
pub(super) struct ActPrediction {
    pub bare: Vec<Act>,
    /// The acts with their intents, and with the slots that have no span.
    pub subjects: Vec<(Act, Str)>,
    /// The acts of the values that have spans.
    span_acts: Vec<Act>,
    /// By how much these acts are better than the next best ones, in units of the margin.
    pub lead: f32,
    row: Row,
}

pub(super) struct ActClassifier {
    text: Vectorizer,
    /// The first member of each label is whether the user speaks. Each speaker is a group.
    parts: Classifier<(bool, Part)>,
    /// The slots and intents of the parts. Each speaker in each service is a group.
    subjects: Classifier<(bool, Part, Str)>,
    /// The values that are not found in the words, such as a yes or "any". Each slot is a group.
    values: Classifier<(Str, Str)>,
    /// How often each combination occurs, by whether the user speaks.
    combinations: [BTreeMap<Vec<Part>, f32>; 2],
    /// The services that have training dialogues. The others share one group with those that the schema lacks.
    trained: HashSet<Str>,
}

fn features(schema: &Schema, context: &TurnContext<'_>, values: &[Marked<'_>]) -> Features {
    let (text, mut words, mut value_words, mut from) = (context.text, Vec::new(), Vec::new(), 0);
    for Marked { range, slot, is_categorical } in values {
        words.extend(tokens(&text[from..range.start]));
        words.push(format_smolstr!("{VALUE}{slot}"));
        value_words.extend(tokens(&text[range.clone()]).filter(|_| *is_categorical));
        from = range.end;
    }
    words.extend(tokens(&text[from..]));
    Features { context: context.features(schema), ..text_features(&words, &value_words) }
}

/// The parts of a training turn, each with its slot or intent.
fn labels(own: &TrainingTurn) -> BTreeSet<(Part, Str)> {
    let parts = |action: &Action| {
        let (act, subject) = (action.act, action.subject().clone());
        let has_span = own.example.placed.iter().any(|value| value.slot == action.slot && !value.is_categorical);
        let is_bare = subject.is_empty() || matches!(act, Act::AffirmIntent | Act::NegateIntent);
        [
            is_bare.then(|| (Part::Bare(act), Str::default())),
            // A request may have examples of the answer.
            (!is_bare && (!has_span || act.is_valueless())).then(|| (Part::Subjects(act), subject.clone())),
            has_span.then(|| (Part::Spans(act), subject.clone())),
        ]
    };
    own.turn().actions().flat_map(parts).flatten().collect()
}

fn group(trained: &HashSet<Str>, speaker: Speaker, service: &Str) -> u64 {
    mix_text(speaker as u64, if trained.contains(service) { service } else { "" })
}

impl ActClassifier {
    pub fn train(schema: &Schema, turns: &[TrainingTurn]) -> Self {
        let services = turns.iter().filter(|own| !own.is_description).map(|own| &own.example.service);
        let trained: HashSet<Str> = services.filter(|name| schema.service(name).is_some()).cloned().collect();
        let (mut rng, mut seen, mut kept, mut all_features) = (stream(&[]), HashSet::default(), Vec::new(), Vec::new());
        let mut combinations: [BTreeMap<Vec<Part>, f32>; 2] = Default::default();
        for own in turns {
            let mut context = own.context();
            context.next = if rng.chance(WITH_NEXT) { context.next } else { Next::Unknown };
            let placed = own.example.placed.iter().filter(|value| !value.is_categorical || !rng.chance(UNMARKED));
            let values =
                placed.map(|it| Marked { range: it.range.clone(), slot: &it.slot, is_categorical: it.is_categorical });
            let (mut features, labels) = (features(schema, &context, &Vec::from_iter(values)), labels(own));
            if own.is_description {
                features.context.clear();
            } else {
                let mut parts = Vec::from_iter(labels.iter().map(|(part, _)| *part));
                parts.dedup();
                *combinations[usize::from(context.speaker == Speaker::User)].entry(parts).or_default() += 1.0;
            }
            if seen.insert(features.context.iter().copied().fold(own.example.key(), mix)) {
                all_features.push(features);
                kept.push((own, labels));
            }
        }
        let (text, rows) = Vectorizer::fit(&all_features);
        let each = || {
            kept.iter().zip(&rows).map(|((own, labels), row)| {
                let cost = COSTS[usize::from(own.origin == Origin::Seed)];
                (own, own.example.speaker == Speaker::User, labels, row.clone(), cost)
            })
        };
        let parts = each().filter(|(own, ..)| !own.is_description).map(|(_, is_user, labels, row, cost)| {
            let labels = labels.iter().map(|(part, _)| (is_user, *part)).collect();
            Instance { row, labels, group: is_user.into(), cost }
        });
        let subjects = each().map(|(own, is_user, labels, row, cost)| {
            let labels = labels.iter().map(|(part, subject)| (is_user, *part, subject.clone())).collect();
            Instance { row, labels, group: group(&trained, own.example.speaker, &own.example.service), cost }
        });
        let values = each().flat_map(|(own, _, _, row, _)| {
            let is_number = |value: &Str| value.starts_with(char::is_numeric);
            let numbers = own.example.placed.iter().filter(move |it| it.is_categorical && is_number(&it.canonical));
            let stated =
                own.example.stated.iter().cloned().chain(numbers.map(|it| (it.slot.clone(), it.canonical.clone())));
            stated.map(move |own| Instance {
                row: row.clone(),
                group: mix_text(0, &own.0),
                labels: vec![own],
                cost: 1.0,
            })
        });
        let (parts, subjects) = (Classifier::new(&text, parts), Classifier::new(&text, subjects));
        Self { parts, subjects, values: Classifier::new(&text, values), text, combinations, trained }
    }

    /// The slots or intents that `act` may have in a turn, with their margins, the best first.
    fn rank_subjects(
        &self,
        act: Act,
        (service, speaker): (&Service, Speaker),
        values: &[Marked<'_>],
        row: &Row,
    ) -> Vec<(Str, f32)> {
        let (is_user, group) = (speaker == Speaker::User, group(&self.trained, speaker, &service.name));
        let seen = self.subjects.labels(group).filter(|(_, part, _)| *part == Part::Subjects(act)).map(|(.., it)| it);
        let gives_value = matches!(act, Act::Inform | Act::Confirm | Act::Offer | Act::Select | Act::InformCount);
        let tagged = Vec::from_iter(values.iter().filter(|it| it.is_categorical && gives_value).map(|it| it.slot));
        let fits = |subject: &&Str| match act {
            Act::InformIntent | Act::OfferIntent => service.intent(subject).is_some(),
            Act::InformCount => *subject == COUNT,
            _ => {
                let has_span = values.iter().any(|value| value.slot == *subject && !value.is_categorical);
                service.slot(subject).is_some() && (!has_span || act.is_valueless() && !is_user)
            }
        };
        let scored = |subject: &Str| {
            let margin = self.subjects.margin(&(is_user, Part::Subjects(act), subject.clone()), row).unwrap_or(-0.5);
            (subject.clone(), margin + if tagged.contains(&subject) { TAGGED_BONUS } else { 0.0 })
        };
        let subjects = BTreeSet::from_iter(seen.chain(tagged.iter().copied()).filter(fits));
        let mut ranked: Vec<(Str, f32)> = subjects.into_iter().map(scored).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    /// The acts of a turn of `service` that has `values`.
    pub fn predict(
        &self,
        schema: &Schema,
        service: &Service,
        context: &TurnContext<'_>,
        values: &[Marked<'_>],
    ) -> ActPrediction {
        let (is_user, row) = (context.speaker == Speaker::User, self.text.row(&features(schema, context, values)));
        let (combinations, has_spans) =
            (&self.combinations[usize::from(is_user)], values.iter().any(|it| !it.is_categorical));
        let fits = |parts: &&Vec<Part>| parts.iter().any(|part| matches!(part, Part::Spans(_))) == has_spans;
        // The score of each part, and its ranked subjects.
        let mut scores: BTreeMap<Part, (f32, Vec<(Str, f32)>)> = BTreeMap::new();
        for &part in combinations.keys().filter(fits).flatten() {
            scores.entry(part).or_insert_with(|| {
                let margin = self.parts.margin(&(is_user, part), &row).unwrap_or(-1.0);
                let Part::Subjects(act) = part else { return (margin, Vec::new()) };
                let ranked = self.rank_subjects(act, (service, context.speaker), values, &row);
                (ranked.first().map_or(f32::NEG_INFINITY, |(_, best)| margin.midpoint(*best)), ranked)
            });
        }
        let score = |parts: &Vec<Part>| {
            parts.iter().map(|part| scores[part].0).sum::<f32>() + PRIOR_WEIGHT * combinations[parts].ln()
        };
        let mut ranked: Vec<(&Vec<Part>, f32)> = combinations.keys().filter(fits).map(|it| (it, score(it))).collect();
        ranked.retain(|(_, score)| score.is_finite());
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let lead = if let [best, second, ..] = ranked[..] { best.1 - second.1 } else { 0.0 };
        let mut found = ActPrediction { bare: Vec::new(), subjects: Vec::new(), span_acts: Vec::new(), lead, row };
        for part in ranked.first().into_iter().flat_map(|(parts, _)| *parts) {
            match *part {
                Part::Bare(act) => found.bare.push(act),
                Part::Spans(act) => found.span_acts.push(act),
                Part::Subjects(act) => {
                    let subjects = &scores[part].1;
                    let further = subjects[1..].iter().take_while(|(_, margin)| *margin > FURTHER_SUBJECT).count();
                    let taken = 1 + if act.is_about_slots() { further } else { 0 };
                    found.subjects.extend(subjects[..taken].iter().map(|(subject, _)| (act, subject.clone())));
                    if let Some((_, first_left)) = subjects.get(taken) {
                        let last_taken = subjects[taken - 1].1;
                        let distance = if taken > 1 { last_taken - FURTHER_SUBJECT } else { last_taken - first_left };
                        found.lead = found.lead.min(distance);
                        if act.is_about_slots() {
                            found.lead = found.lead.min(2.0 * (FURTHER_SUBJECT - first_left));
                        }
                    }
                }
            }
        }
        found
    }

    /// The act of a value of `slot` that has a span.
    pub fn span_act(&self, prediction: &ActPrediction, speaker: Speaker, slot: &Str) -> Act {
        let margin = |&act: &Act| {
            let label = (speaker == Speaker::User, Part::Spans(act), slot.clone());
            self.subjects.margin(&label, &prediction.row).unwrap_or(f32::NEG_INFINITY)
        };
        prediction.span_acts.iter().copied().max_by(|a, b| margin(a).total_cmp(&margin(b))).unwrap_or(Act::Inform)
    }

    /// The values of `slot` that the turn may express in other words, with their margins, the best first.
    pub fn rank_values(&self, prediction: &ActPrediction, slot: &str) -> Vec<(&Str, f32)> {
        let ranked = self.values.rank(mix_text(0, slot), &prediction.row);
        ranked.into_iter().map(|((_, value), margin)| (value, margin)).collect()
    }
}
