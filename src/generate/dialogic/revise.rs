//! Parses the labels that a model gave for its own text, and corrects them so that they match the text.

use crate::dialogue::Act;
use crate::dialogue::record::{Action, Frame, Turn};
use crate::generate::verify::Verifier;
use crate::io::{fold, tidy};
use crate::nlu::Rejection;
use crate::schema::{DONTCARE, Slot, SlotRef, Type};
use crate::sim::session::{Session, UserAct};
use crate::{Str, text};

/// Pairs of acts that models confuse, because they differ only in the question that they answer.
const CONFUSED_ACTS: [[Act; 2]; 3] =
    [[Act::Affirm, Act::AffirmIntent], [Act::Affirm, Act::Select], [Act::Negate, Act::NegateIntent]];

/// The corrected labels, and how many labels were dropped and added.
pub(super) struct RevisedLabels {
    pub labels: Vec<UserAct>,
    pub dropped: u64,
    pub added: u64,
}

/// Formats, parses and corrects the labels of one user turn.
pub(super) struct LabelReviser<'a> {
    session: &'a Session<'a>,
    verifier: &'a Verifier<'a>,
    pub menu: Vec<UserAct>,
}

fn format_label(act: Act, name: &str, value: &str) -> String {
    let act = act.to_string().to_lowercase();
    if value.is_empty() { format!("{act} {name}").trim_end().into() } else { format!("{act} {name} = {value}") }
}

/// Formats the labels of a turn as the model must write them.
pub(super) fn labels_of(turn: &Turn) -> Vec<String> {
    let write = |frame: &Frame, action: &Action| {
        // The user says a description, and does not know the id for which it stands.
        let is_described =
            |value: &Str| frame.descriptions.iter().any(|other| other.slot == action.slot && other.value == *value);
        let said = |position: usize| action.values.get(position);
        let values = action.canonical().iter().enumerate();
        let values: Vec<&str> = values
            .map(|(position, value)| said(position).filter(|_| is_described(value)).unwrap_or(value).as_str())
            .collect();
        match action.act.is_about_slots() {
            true => format_label(action.act, &action.slot, &values.join(" | ")),
            false => format_label(action.act, &values.concat(), ""),
        }
    };
    turn.frames.iter().flat_map(|frame| frame.actions.iter().map(|action| write(frame, action))).collect()
}

/// Whether two texts are the same label. Case, spaces and underscores do not count.
pub(super) fn is_same_label(a: &str, b: &str) -> bool {
    let plain = |text: &str| text::match_key(text).replace([' ', '_'], "");
    plain(a) == plain(b)
}

impl<'a> LabelReviser<'a> {
    pub fn new(session: &'a Session<'a>, verifier: &'a Verifier<'a>, suggestion: &[UserAct]) -> Self {
        let mut menu = suggestion.to_vec();
        menu.extend(session.menu().into_iter().filter(|label| !suggestion.contains(label)));
        Self { session, verifier, menu }
    }

    fn slot(&self, at: SlotRef) -> &'a Slot {
        &self.verifier.schema.services[at.service].slots[at.slot]
    }

    pub fn write(&self, label: &UserAct) -> String {
        let valued = |act: Act, at: &SlotRef, value: &Str| {
            format_label(act, &self.slot(*at).name, &self.verifier.encoder.mentions.canonical(*at, value))
        };
        match label {
            UserAct::Bare(act) => format_label(*act, "", ""),
            &UserAct::Intent { service, intent } => {
                format_label(Act::InformIntent, &self.verifier.schema.services[service].intents[intent].name, "")
            }
            UserAct::Inform(at, value) => valued(Act::Inform, at, value),
            UserAct::Choose(at, value) => valued(Act::Select, at, value),
            UserAct::Request(at) => format_label(Act::Request, &self.slot(*at).name, ""),
        }
    }

    /// The values in the menu. Some of them may be in no table.
    fn values(&self) -> Vec<(SlotRef, Str)> {
        let value = |label: &UserAct| match label {
            UserAct::Inform(at, value) | UserAct::Choose(at, value) if self.is_spoken(*at, value) => {
                Some((*at, value.clone()))
            }
            _ => None,
        };
        self.menu.iter().filter_map(value).collect()
    }

    /// Whether a text must contain the value literally. This is not so for yes, no and "don't care".
    fn is_spoken(&self, at: SlotRef, value: &Str) -> bool {
        value != DONTCARE && self.slot(at).kind != Type::YesNo
    }

    /// Parses a label. Returns `None` if the label is not allowed in this turn.
    pub fn read(&self, text: &str) -> Option<UserAct> {
        let listed = |text: &str| self.menu.iter().find(|label| is_same_label(&self.write(label), text)).cloned();
        let confused_act = || {
            let pairs = CONFUSED_ACTS
                .iter()
                .flat_map(|&[a, b]| [[a, b], [b, a]])
                .filter(|[a, _]| fold(&a.to_string()) == fold(text));
            pairs.map(|[_, other]| UserAct::Bare(other)).find(|label| self.menu.contains(label))
        };
        listed(text).or_else(confused_act).or_else(|| {
            let (head, value) = text.split_once('=')?;
            let (name, value) = (fold(fold(head).strip_prefix("inform")?), value.trim());
            let at = self.session.open_slots().into_iter().rfind(|&at| fold(&self.slot(at).name) == name)?;
            if fold(value) == DONTCARE {
                return Some(UserAct::Inform(at, DONTCARE.into()));
            }
            let found = self.verifier.encoder.mentions.find(value, &[at.service], &self.values());
            let mut known =
                found.into_iter().filter(|found| found.range.len() == value.len()).flat_map(|found| found.readings);
            let typed = || {
                self.slot(at).read(value, self.verifier.schema.today).ok().filter(|_| self.slot(at).kind == Type::YesNo)
            };
            Some(UserAct::Inform(at, known.find(|(of, _)| *of == at).map(|(_, value)| value).or_else(typed)?))
        })
    }

    /// Drops each label that `words` do not support, and adds those that they state without one.
    pub fn revise(&self, given: &[&str], words: &str) -> Result<RevisedLabels, Rejection> {
        let mut labels: Vec<UserAct> = Vec::new();
        for text in given.iter().map(|text| tidy(text)) {
            match self.read(&text) {
                Some(label) if labels.contains(&label) => {}
                Some(label) => labels.push(label),
                // A wrong value is dropped. If the text does contain it, the later checks reject the turn.
                None if text.contains('=') => {}
                None => return Err(Rejection::Labels),
            }
        }
        let open = self.session.open_slots();
        let mut services: Vec<usize> =
            open.iter().chain(self.values().iter().map(|(at, _)| at)).map(|at| at.service).collect();
        services.dedup();
        let mentions = self.verifier.encoder.mentions.find(words, &services, &self.values());
        let is_stated =
            |at: &SlotRef, value: &Str| mentions.iter().any(|found| found.readings.contains(&(*at, value.clone())));
        let values = Vec::from_iter(mentions.iter().map(|mention| mention.range.clone()));
        let expresses = |act: Act| self.verifier.judge().expresses(&self.verifier.encoder, words, &values, act);
        labels.retain(|label| match label {
            UserAct::Inform(at, value) | UserAct::Choose(at, value) => {
                !self.is_spoken(*at, value) || is_stated(at, value)
            }
            UserAct::Bare(act @ (Act::Greeting | Act::ThankYou)) => expresses(*act) != Some(false),
            _ => true,
        });
        let kept = labels.len();
        for mention in mentions.iter().filter(|mention| !self.verifier.is_common_word(words, mention)) {
            let readings = || mention.readings.iter().cloned();
            let both = |(at, value): (SlotRef, Str)| [UserAct::Inform(at, value.clone()), UserAct::Choose(at, value)];
            if readings().flat_map(both).any(|label| labels.contains(&label)) {
                continue;
            }
            // If a value fits several slots, choose the slot for which the goal has that value.
            let in_menu: Vec<UserAct> = readings().flat_map(both).filter(|label| self.menu.contains(label)).collect();
            let free: Vec<UserAct> =
                readings().filter(|(at, _)| open.contains(at)).map(|(at, value)| UserAct::Inform(at, value)).collect();
            match (&in_menu[..], &free[..]) {
                ([UserAct::Choose(..)], _) if !labels.contains(&UserAct::Bare(Act::Select)) => {}
                ([label @ UserAct::Choose(..)], _) => {
                    labels
                        .iter_mut()
                        .filter(|own| **own == UserAct::Bare(Act::Select))
                        .for_each(|own| *own = label.clone());
                }
                ([label], _) | ([], [label]) => labels.push(label.clone()),
                _ => {}
            }
        }
        for label in
            [Act::Greeting, Act::ThankYou].into_iter().filter(|&act| expresses(act) == Some(true)).map(UserAct::Bare)
        {
            labels.extend((!labels.contains(&label) && self.menu.contains(&label)).then_some(label));
        }
        Ok(RevisedLabels { dropped: (given.len() - kept) as u64, added: (labels.len() - kept) as u64, labels })
    }
}
