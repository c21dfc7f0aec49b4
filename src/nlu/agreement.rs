//! Scores how well the words of a turn agree with its labels.
//!
//! Each check compares the labels with their strongest alternative, and gives the alternative's lead in units of the
//! classifiers' margin. Each has its own threshold, which is subtracted, so that a score above 0 is a disagreement.

use std::collections::BTreeMap;

use serde::Serialize;

use super::example::{Encoder, Example, Label, normalized};
use super::mentions::ValueMention;
use super::rejection::Rejection;
use super::turn_reader::{TurnReader, TurnRows, any_service};
use crate::dialogue::record::{Dialogue, Turn};
use crate::dialogue::{Act, Speaker};
use crate::random::mix_text;
use crate::schema::value::truth;
use crate::schema::{SlotRef, Type};
use crate::{Str, text};

/// Converts a margin to log-odds.
const ODDS_PER_MARGIN: f32 = 4.0;
/// The margin of a label that no training example has.
const UNKNOWN_MARGIN: f32 = -0.3;
/// This is added to the margins of slots and intents. They have few examples, so new words for them score too low.
const RARE_LABEL_BONUS: f32 = 0.2;
/// The prior weight of a set of labels is the square root of its count. It is this if the set occurred only with spans
/// of other slots.
const UNSEEN_WEIGHT: f32 = 0.05;

/// The thresholds of the checks. See `docs/figures.md` for how many right and wrong turns exceed them.
const LABELS_THRESHOLD: f32 = 0.15;
const VALUE_THRESHOLD: f32 = 1.0;
const ROLE_THRESHOLD: f32 = 1.2;
const NEGATION_THRESHOLD: f32 = 0.4;
const SPEAKER_THRESHOLD: f32 = 1.1;
/// The score of a value that is in the words but in no label.
const UNLABELLED_VALUE: f32 = 0.3;
/// A turn with a higher score is wrong.
const WRONG: f32 = 0.9;

/// What the reader concludes about the words and the labels of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// They agree.
    Clear,
    /// A model or a person should decide.
    Doubtful,
    /// They almost certainly disagree.
    Wrong,
}

/// The result of one check.
#[derive(Clone, Debug)]
pub(crate) struct Disagreement {
    pub score: f32,
    pub kind: Rejection,
    /// A sentence for the user.
    pub reason: String,
}

impl Disagreement {
    pub fn verdict(&self) -> Verdict {
        match self.score {
            score if score > WRONG => Verdict::Wrong,
            score if score > 0.0 => Verdict::Doubtful,
            _ => Verdict::Clear,
        }
    }
}

pub(super) fn worst(all: impl IntoIterator<Item = Disagreement>) -> Option<Disagreement> {
    all.into_iter().max_by(|a, b| a.score.total_cmp(&b.score))
}

/// Names the labels of `set` that `other` lacks.
fn difference(set: &[Label], other: &[Label]) -> String {
    let own: Vec<&Label> = set.iter().filter(|label| !other.contains(label)).collect();
    // "A request for price" makes "REQUEST" redundant.
    let is_implied = |label: &Label| {
        own.iter().any(|detail| match (label, detail) {
            (Label::Act(act), Label::Asks(_)) => *act == Act::Request,
            (Label::Act(act), Label::Intent(_)) => *act == Act::InformIntent,
            (Label::Act(act), Label::States(_)) => *act == Act::Inform,
            _ => false,
        })
    };
    own.iter().filter(|label| !is_implied(label)).map(ToString::to_string).collect::<Vec<_>>().join(" and ")
}

impl TurnReader {
    /// The worst result of all checks. It is `None` if there is nothing to check, or if the pack has these very words
    /// for these labels.
    pub fn check(&self, example: &Example) -> Option<Disagreement> {
        if example.labels.is_empty() || self.generated.contains(&example.key()) {
            return None;
        }
        let rows = self.rows(example);
        let checks = [self.check_labels(example, &rows), self.check_values(example, &rows), self.check_roles(example)];
        worst(
            checks
                .into_iter()
                .chain([self.check_speaker(example, &rows), self.check_negation(example, &rows)])
                .flatten(),
        )
    }

    /// Compares the labels with each other set of labels that the speaker uses in the service. The score is the log of
    /// the likelihood ratio of all other sets to this one, with each set weighted by its frequency.
    pub(super) fn check_labels(&self, example: &Example, rows: &TurnRows) -> Option<Disagreement> {
        let sets = self.label_sets.get(&example.group()).or(self.label_sets.get(&any_service(example.speaker)))?;
        let mut margins: BTreeMap<&Label, f32> = BTreeMap::new();
        let mut support = |set| -> f32 {
            // Most corpora do not label a greeting that comes with other acts.
            let labels = <[Label]>::iter(set).filter(|label| **label != Label::Act(Act::Greeting) || set.len() == 1);
            let margin = |label| {
                let bonus = if matches!(label, &Label::Act(_)) { 0.0 } else { RARE_LABEL_BONUS };
                self.margin(example.speaker, label, rows).map_or(UNKNOWN_MARGIN, |margin| margin + bonus)
            };
            labels.map(|label| *margins.entry(label).or_insert_with(|| margin(label))).sum()
        };
        let core = |set| <[Label]>::iter(set).filter(|label| !label.is_courtesy());
        let (own, spanned) = (support(&example.labels), example.spanned_slots());
        let rivals: Vec<(&Vec<Label>, f32, f32)> = (sets.iter())
            .filter(|(set, _)| !core(set).eq(core(&example.labels)))
            // A template may say more than its labels, as "yes, buy tickets" does for a bare AFFIRM_INTENT.
            .filter(|(set, _)| !(example.is_template && example.labels.iter().all(|label| set.contains(label))))
            .map(|(set, counts)| {
                (set, counts.get(&spanned).map_or(UNSEEN_WEIGHT, |count| count.sqrt()), support(set) - own)
            })
            .collect();
        let weight = |&(_, count, lead): &(_, f32, f32)| f64::from(count) * f64::from(ODDS_PER_MARGIN * lead).exp();
        let (best, ..) = rivals.iter().max_by(|a, b| weight(a).total_cmp(&weight(b)))?;
        let ratio = rivals.iter().map(weight).sum::<f64>() / rivals.iter().map(|rival| f64::from(rival.1)).sum::<f64>();
        let reason = match (difference(best, &example.labels), difference(&example.labels, best)) {
            (added, lost) if added.is_empty() => format!("the words do not seem to express {lost}"),
            (added, lost) if lost.is_empty() => format!("the words also seem to express {added}"),
            (added, lost) => format!("the words seem to express {added}, and not {lost}"),
        };
        let differs = |act| best.contains(&Label::Act(act)) != example.labels.contains(&Label::Act(act));
        let kind =
            if differs(Act::Negate) || differs(Act::NotifyFailure) { Rejection::Stance } else { Rejection::Acts };
        Some(Disagreement { score: ratio.ln() as f32 / ODDS_PER_MARGIN - LABELS_THRESHOLD, kind, reason })
    }

    /// Compares each value that has no place in the text, such as a yes or a no, with the other values of its slot.
    pub(super) fn check_values(&self, example: &Example, rows: &TurnRows) -> Option<Disagreement> {
        let check = |stated @ (slot, value): &(Str, Str)| {
            let own = self.values.margin(stated, &rows.whole)?;
            let ranked = self.values.rank(mix_text(0, slot), &rows.whole);
            let ((_, rival), margin) = ranked.into_iter().find(|(other, _)| !example.stated.contains(other))?;
            let reason = format!("the words seem to give {slot} as `{rival}`, and not as `{value}`");
            Some(Disagreement { score: margin - own - VALUE_THRESHOLD, kind: Rejection::Stance, reason })
        };
        let unplaced = |(slot, _): &&(Str, Str)| example.placed.iter().all(|value| value.slot != *slot);
        worst(example.stated.iter().filter(unplaced).filter_map(check))
    }

    /// Compares the slot of each placed value with the slots that can have the same value.
    pub(super) fn check_roles(&self, example: &Example) -> Option<Disagreement> {
        let mut found = Vec::new();
        for value in &example.placed {
            let is_own = |[service, slot, _]: &&[Str; 3]| *service == example.service && *slot == value.slot;
            let mut rivals = self.alike_slots.iter().filter(is_own).peekable();
            let Some(row) = rivals.peek().map(|_| self.role_text.row(&example.role_features(value))) else { continue };
            let Some(own) = self.roles.margin(&value.slot, &row) else { continue };
            found.extend(rivals.filter_map(|[_, slot, rival]| {
                let score = self.roles.margin(rival, &row)? - own - ROLE_THRESHOLD;
                let reason = format!("the words seem to give `{}` as {rival}, and not as {slot}", value.canonical);
                Some(Disagreement { score, kind: Rejection::ValuesSwapped, reason })
            }));
        }
        worst(found)
    }

    /// Finds a no in a turn whose labels say yes. In other turns a no may only correct a value: "Oslo, no, Lima".
    pub(super) fn check_negation(&self, example: &Example, rows: &TurnRows) -> Option<Disagreement> {
        let says_yes = [Act::Affirm, Act::NotifySuccess].iter().any(|act| example.labels.contains(&Label::Act(*act)))
            || example.stated.iter().any(|(_, value)| truth(value) == Some(true));
        let may_correct = example.placed.iter().any(|value| !value.is_categorical) && example.speaker == Speaker::User;
        let applies = says_yes && !may_correct && example.is_negative == Some(false);
        let margin = rows.margin(&self.negation, &()).filter(|_| applies)?;
        let reason = "the words seem to express a no".into();
        Some(Disagreement { score: margin - NEGATION_THRESHOLD, kind: Rejection::Stance, reason })
    }

    pub(super) fn check_speaker(&self, example: &Example, rows: &TurnRows) -> Option<Disagreement> {
        let (sign, other) = if example.speaker == Speaker::User { (-1.0, "system") } else { (1.0, "user") };
        let score = sign * self.speaker.margin(&(), &rows.whole)? - SPEAKER_THRESHOLD;
        Some(Disagreement { score, kind: Rejection::Speaker, reason: format!("the words sound like the {other}") })
    }

    /// The known values in the words of `turn` that are outside its placed values and in none of its labels.
    pub fn unlabelled_values(&self, encoder: &Encoder<'_>, turn: &Turn, example: &Example) -> Vec<ValueMention> {
        let services = turn.frames.iter().filter_map(|frame| encoder.schema.service(&frame.service));
        let mut mentions = encoder.mentions.find(&turn.utterance, &Vec::from_iter(services), &[]);
        mentions.retain(|mention| {
            let mut readings = mention.readings.iter().map(|(at, value)| encoder.mentions.canonical(*at, value));
            !example.placed.iter().any(|value| text::overlap(&value.range, &mention.range))
                && !readings.any(|value| turn.actions().any(|action| action.canonical().contains(&value)))
        });
        mentions
    }

    /// Finds a value in turn number `at` that nobody gave: no label and no result up to that turn has it. Words that
    /// also occur outside values, such as "one", do not count. Neither does a value that the turn corrects.
    /// In a template only names and numbers count, because its own words may look like a value, as "checking" does.
    pub fn check_source(
        &self,
        encoder: &Encoder<'_>,
        dialogue: &Dialogue,
        at: usize,
        example: &Example,
    ) -> Option<Disagreement> {
        let (turn, frames) = (&dialogue.turns[at], || dialogue.turns[..=at].iter().flat_map(|turn| &turn.frames));
        let was_given = |value: &str| {
            let actions = frames().flat_map(|frame| &frame.actions);
            let labelled = actions.flat_map(|action| action.values.iter().chain(&action.canonical_values));
            let results = frames().flat_map(|frame| frame.service_results.iter().flatten());
            let mut known = labelled.chain(results.flat_map(|result| result.0.iter().map(|(_, value)| value)));
            known.any(|known| text::is_same(known, value))
        };
        let is_exempt = |(at, _): &(SlotRef, Str)| {
            let slot = &encoder.schema.services[at.service].slots[at.slot];
            // Without the day of the dialogue, "tomorrow" cannot be compared with a date that was given.
            turn.actions().any(|action| action.slot == slot.name) || slot.kind == Type::Date && dialogue.today.is_none()
        };
        let is_new = |mention: &ValueMention| {
            let said = &turn.utterance[mention.range.clone()];
            !text::words(said).into_iter().all(|word| self.knows(&normalized(&said[word])))
                && (!example.is_template || said.contains(|c: char| c.is_uppercase() || c.is_numeric()))
                && !was_given(said)
                && !mention.readings.iter().any(is_exempt)
                && !mention.readings.iter().any(|(at, value)| was_given(&encoder.mentions.canonical(*at, value)))
        };
        let mention = self.unlabelled_values(encoder, turn, example).into_iter().find(is_new)?;
        let reason = format!("the words have the value `{}`, which no label has", &turn.utterance[mention.range]);
        Some(Disagreement { score: UNLABELLED_VALUE, kind: Rejection::ValueAdded, reason })
    }
}
