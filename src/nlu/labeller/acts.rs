//! Predicts the acts of a turn from its delexicalized words and its context.
//!
//! It first chooses the best of the combinations of acts that were seen in training, and then the slots and intents of
//! those acts. So the acts are learned from all services, and the slots can be combined in new ways.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use foldhash::HashSet;
use smol_str::format_smolstr;

use super::candidate::ValueCandidate;
use super::context::{Next, TurnContext};
use super::services::tokens;
use super::training::TrainingTurn;
use crate::dialogue::record::Action;
use crate::dialogue::{Act, Speaker};
use crate::nlu::example::text_features;
use crate::nlu::features::VALUE;
use crate::nlu::linear::{Classifier, Features, Instance, Row, Vectorizer};
use crate::nlu::turn_reader::Origin;
use crate::random::{Draw, mix, mix_text, stream};
use crate::schema::{Schema, Service, Type};
use crate::{Str, text};

/// The share of training turns that are shown the acts of the next turn, which are often not known.
const WITH_NEXT: f64 = 0.6;
/// The share of the system's training turns that are shown no context. In generated dialogues the context alone nearly decides what
/// the system asks for, but another assistant may ask in any order.
const WITHOUT_CONTEXT: f64 = 0.4;
/// The weight of the classifier that has seen only requests, in the margin of a requested slot.
const CONTRAST_WEIGHT: f32 = 0.4;
/// The weight of the best clause, read without context, in the margin of a slot in a turn of the system.
const CLAUSE_WEIGHT: f32 = 0.5;
/// The share of categorical values that are not marked in training, because the tagger misses some.
const UNMARKED: f64 = 0.3;
/// The weight of the log of a combination's frequency, against the margins of its parts.
const PRIOR_WEIGHT: f32 = 0.1;
/// An act takes its best slot, and each further slot with a higher margin.
const FURTHER_SUBJECT: f32 = 0.0;
/// This is added to the margin of a slot if the tagger found a categorical value of it.
const TAGGED_BONUS: f32 = 0.7;
/// The margin of a slot that no training turn has with the act.
const UNSEEN_MARGIN: f32 = -0.8;
/// The cost of an error on a generated turn, and on a seed.
const GENERATED_COST: f32 = 0.3;
const SEED_COST: f32 = 1.0;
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
    /// The requested slots, learned from the requests alone, which shows best what tells similar slots apart.
    requests: Classifier<(bool, Str)>,
    /// The values that are not found in the words, such as a yes or "any". Each slot is a group.
    values: Classifier<(Str, Str)>,
    /// How often each combination occurs, by whether the user speaks.
    combinations: [BTreeMap<Vec<Part>, f32>; 2],
    /// The services that have training dialogues. The others share one group with those that the schema lacks.
    trained: HashSet<Str>,
}

/// What the slots and intents of a turn are predicted from.
struct Evidence<'a> {
    service: &'a Service,
    is_user: bool,
    group: u64,
    values: &'a [Marked<'a>],
    known: &'a [ValueCandidate],
    listed: Option<&'a Str>,
    whole: &'a Row,
    clauses: Vec<Row>,
}

/// The tokens of `text` with a mark in the place of each value, and the words of the categorical values.
fn delexicalize(text: &str, values: &[Marked<'_>]) -> (Vec<Str>, Vec<Str>) {
    let (mut words, mut value_words, mut from) = (Vec::new(), Vec::new(), 0);
    for Marked { range, slot, is_categorical } in values {
        words.extend(tokens(&text[from..range.start]));
        words.push(format_smolstr!("{VALUE}{slot}"));
        value_words.extend(tokens(&text[range.clone()]).filter(|_| *is_categorical));
        from = range.end;
    }
    words.extend(tokens(&text[from..]));
    (words, value_words)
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
            let (words, value_words) = delexicalize(context.text, &Vec::from_iter(values));
            let (mut features, labels) = (text_features(&words, &value_words), labels(own));
            if !own.is_description {
                features.context = if context.speaker == Speaker::System && rng.chance(WITHOUT_CONTEXT) {
                    Vec::new()
                } else {
                    context.features(schema)
                };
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
                let cost = if own.origin == Origin::Seed { SEED_COST } else { GENERATED_COST };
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
        let requests = each().filter_map(|(own, is_user, labels, row, cost)| {
            let requested = labels.iter().filter(|(part, _)| *part == Part::Subjects(Act::Request));
            let labels = Vec::from_iter(requested.map(|(_, slot)| (is_user, slot.clone())));
            let group = group(&trained, own.example.speaker, &own.example.service);
            (!labels.is_empty()).then_some(Instance { row, labels, group, cost })
        });
        let requests = Classifier::new(&text, requests);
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
        Self { parts, subjects, requests, values: Classifier::new(&text, values), text, combinations, trained }
    }

    /// The slots or intents that `act` may have in a turn, with their margins, the best first.
    fn rank_subjects(&self, act: Act, evidence: &Evidence<'_>) -> Vec<(Str, f32)> {
        let Evidence { service, is_user, group, values, known, listed, .. } = *evidence;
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
        let bonus = |slot: &Str| {
            let mentions = || known.iter().filter(|value| value.slot == *slot);
            let is_number = service.slot(slot).is_some_and(|slot| service.slots[slot].kind == Type::Number);
            let is_found = tagged.contains(&slot) || act == Act::Confirm && mentions().any(|value| value.is_earlier);
            // The system says a number, where a user may say "for my wife and me".
            let is_absent = gives_value && is_number && !is_user && mentions().next().is_none();
            match (is_found, is_absent) {
                _ if act == Act::Request && listed == Some(slot) => 2.0 * TAGGED_BONUS,
                (true, _) => TAGGED_BONUS,
                (_, true) => -TAGGED_BONUS,
                _ => 0.0,
            }
        };
        // Without training dialogues for the service, a value in the words is the only evidence for its slot.
        let unseen = if self.trained.contains(&service.name) { UNSEEN_MARGIN } else { 0.0 };
        let scored = |subject: &Str| {
            let label = (is_user, Part::Subjects(act), subject.clone());
            let margin = |row: &Row| self.subjects.margin(&label, row).unwrap_or(unseen);
            let (whole, clause) = (margin(evidence.whole), evidence.clauses.iter().map(margin).max_by(f32::total_cmp));
            let margin = whole + CLAUSE_WEIGHT * (clause.unwrap_or(whole) - whole);
            let contrast = || self.requests.margin(&(is_user, subject.clone()), evidence.whole);
            let contrast = (act == Act::Request && !is_user).then(contrast).flatten().unwrap_or(margin);
            (subject.clone(), margin + CONTRAST_WEIGHT * (contrast - margin) + bonus(subject))
        };
        let subjects = BTreeSet::from_iter(seen.chain(tagged.iter().copied()).filter(fits));
        let mut ranked: Vec<(Str, f32)> = subjects.into_iter().map(scored).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    /// The acts of a turn of `service` that has `values`. `known` has all the known values in its words. `listed` is
    /// a slot for which it lists examples.
    pub fn predict(
        &self,
        (schema, service): (&Schema, &Service),
        context: &TurnContext<'_>,
        values: &[Marked<'_>],
        known: &[ValueCandidate],
        listed: Option<&Str>,
    ) -> ActPrediction {
        let (is_user, (words, value_words)) = (context.speaker == Speaker::User, delexicalize(context.text, values));
        let row = self.text.row(&Features { context: context.features(schema), ..text_features(&words, &value_words) });
        let ends_clause = |token: &Str| token.starts_with(|c| text::ends_sentence(c) || text::is_comma(c));
        let clauses = words
            .split_inclusive(ends_clause)
            .filter(|_| !is_user)
            .map(|own| self.text.row(&text_features(own, &[])))
            .collect();
        let group = group(&self.trained, context.speaker, &service.name);
        let evidence = Evidence { service, is_user, group, values, known, listed, whole: &row, clauses };
        let (combinations, has_spans) =
            (&self.combinations[usize::from(is_user)], values.iter().any(|it| !it.is_categorical));
        let fits = |parts: &&Vec<Part>| parts.iter().any(|part| matches!(part, Part::Spans(_))) == has_spans;
        // The score of each part, and its ranked subjects.
        let mut scores: BTreeMap<Part, (f32, Vec<(Str, f32)>)> = BTreeMap::new();
        for &part in combinations.keys().filter(fits).flatten() {
            scores.entry(part).or_insert_with(|| {
                let margin = self.parts.margin(&(is_user, part), &row).unwrap_or(-1.0);
                let Part::Subjects(act) = part else { return (margin, Vec::new()) };
                let ranked = self.rank_subjects(act, &evidence);
                (ranked.first().map_or(f32::NEG_INFINITY, |(_, best)| margin.midpoint(*best)), ranked)
            });
        }
        let score = |parts: &Vec<Part>| {
            parts.iter().map(|part| scores[part].0).sum::<f32>() + PRIOR_WEIGHT * combinations[parts].ln()
        };
        let mut ranked: Vec<(&Vec<Part>, f32)> = combinations.keys().filter(fits).map(|it| (it, score(it))).collect();
        ranked.retain(|(_, score)| score.is_finite());
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        // A clause that alone reads as a question is in doubt if the best acts leave it out.
        let request = Part::Subjects(Act::Request);
        let asks = |clause: &Row| self.parts.margin(&(is_user, request), clause).is_some_and(|margin| margin > 0.0);
        let lead = match ranked[..] {
            [best, second, ..] if best.0.contains(&request) || !evidence.clauses.iter().any(asks) => best.1 - second.1,
            _ => 0.0,
        };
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

    /// The act of a value of `slot` that has a span. In a confirmation, a slot that is never confirmed, such as an
    /// address, is only stated.
    pub fn span_act(&self, prediction: &ActPrediction, context: &TurnContext<'_>, slot: &Str) -> Act {
        let scored = |&act: &Act| {
            let label = (context.speaker == Speaker::User, Part::Spans(act), slot.clone());
            let is_possible = act != Act::Confirm || !self.trained.contains(context.service);
            Some((act, self.subjects.margin(&label, &prediction.row).or(is_possible.then_some(UNSEEN_MARGIN))?))
        };
        prediction.span_acts.iter().filter_map(scored).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Act::Inform, |it| it.0)
    }

    /// The values of `slot` that the turn may express in other words, with their margins, the best first.
    pub fn rank_values(&self, prediction: &ActPrediction, slot: &str) -> Vec<(&Str, f32)> {
        let ranked = self.values.rank(mix_text(0, slot), &prediction.row);
        ranked.into_iter().map(|((_, value), margin)| (value, margin)).collect()
    }
}
