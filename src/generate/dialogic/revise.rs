//! Reads the labels that a model gave its own words, and revises them to fit those words.

use super::label_text::list;
use crate::dialogue::Act;
use crate::dialogue::record::Turn;
use crate::generate::verify::Verifier;
use crate::io::{fold, tidy};
use crate::nlu::Rejection;
use crate::schema::{DONTCARE, Slot, SlotRef, Type};
use crate::sim::session::{Session, UserAct};
use crate::{Str, text};

/// Acts that mean the same but for what was asked, and which models mix up.
const TWINS: [[Act; 2]; 3] =
    [[Act::Affirm, Act::AffirmIntent], [Act::Affirm, Act::Select], [Act::Negate, Act::NegateIntent]];

/// Labels that fit their words, and how many were dropped and added on the way.
pub(super) struct RevisedLabels {
    pub labels: Vec<UserAct>,
    pub dropped: u64,
    pub added: u64,
}

/// Labels in words, for one turn of a session.
pub(super) struct LabelReviser<'a> {
    session: &'a Session<'a>,
    verifier: &'a Verifier<'a>,
    pub menu: Vec<UserAct>,
    suggestion: &'a [UserAct],
}

fn written(act: Act, name: &str, value: &str) -> String {
    let act = act.to_string().to_lowercase();
    if value.is_empty() { format!("{act} {name}").trim_end().into() } else { format!("{act} {name} = {value}") }
}

/// The labels of a finished turn, as a model is to write them.
pub(super) fn labels_of(turn: &Turn) -> Vec<String> {
    let write = |action: &crate::dialogue::record::Action| match action.act.is_about_slots() {
        true => written(action.act, &action.slot, &action.canonical().join(" | ")),
        false => written(action.act, &action.canonical().concat(), ""),
    };
    turn.actions().map(write).collect()
}

impl<'a> LabelReviser<'a> {
    pub fn new(session: &'a Session<'a>, verifier: &'a Verifier<'a>, suggestion: &'a [UserAct]) -> Self {
        let mut menu = suggestion.to_vec();
        menu.extend(session.menu().into_iter().filter(|label| !suggestion.contains(label)));
        Self { session, verifier, menu, suggestion }
    }

    fn slot(&self, at: SlotRef) -> &'a Slot {
        &self.verifier.schema.services[at.service].slots[at.slot]
    }

    pub fn write(&self, label: &UserAct) -> String {
        let valued = |act: Act, at: &SlotRef, value: &Str| {
            written(act, &self.slot(*at).name, &self.verifier.mentions.canonical(*at, value))
        };
        match label {
            UserAct::Bare(act) => written(*act, "", ""),
            UserAct::Intent(step) => {
                let (service, intent) = self.session.locate(*step);
                written(Act::InformIntent, &self.verifier.schema.services[service].intents[intent].name, "")
            }
            UserAct::Inform(at, value) => valued(Act::Inform, at, value),
            UserAct::Choose(at, value) => valued(Act::Select, at, value),
            UserAct::Request(at) => written(Act::Request, &self.slot(*at).name, ""),
        }
    }

    /// The values that the menu has, which the tables need not.
    fn values(&self) -> Vec<(SlotRef, Str)> {
        let value = |label: &UserAct| match label {
            UserAct::Inform(at, value) | UserAct::Choose(at, value) if self.is_spoken(*at, value) => {
                Some((*at, value.clone()))
            }
            _ => None,
        };
        self.menu.iter().filter_map(value).collect()
    }

    /// Whether the value itself stands in a text that states it.
    fn is_spoken(&self, at: SlotRef, value: &Str) -> bool {
        value != DONTCARE && self.slot(at).kind != Type::YesNo
    }

    /// The label that `text` stands for, if the turn may have it.
    pub fn read(&self, text: &str) -> Option<UserAct> {
        let plain = |text: &str| text::lower(text).replace([' ', '_'], "");
        let listed = |text: &str| self.menu.iter().find(|label| plain(&self.write(label)) == plain(text)).cloned();
        let twin = || {
            let pairs =
                TWINS.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).filter(|[a, _]| fold(&a.to_string()) == fold(text));
            pairs.map(|[_, other]| UserAct::Bare(other)).find(|label| self.menu.contains(label))
        };
        listed(text).or_else(twin).or_else(|| {
            let (head, value) = text.split_once('=')?;
            let (name, value) = (fold(fold(head).strip_prefix("inform")?), value.trim());
            let at = self.session.open_slots().into_iter().rfind(|&at| fold(&self.slot(at).name) == name)?;
            if fold(value) == DONTCARE {
                return Some(UserAct::Inform(at, DONTCARE.into()));
            }
            let found = self.verifier.mentions.find(value, &[at.service], &self.values());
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
                // If the words have the value after all, the checks that follow notice it.
                None if text.contains('=') => {}
                None => return Err(Rejection::Labels),
            }
        }
        let open = self.session.open_slots();
        let mut services: Vec<usize> =
            open.iter().chain(self.values().iter().map(|(at, _)| at)).map(|at| at.service).collect();
        services.dedup();
        let mentions = self.verifier.mentions.find(words, &services, &self.values());
        let is_stated =
            |at: &SlotRef, value: &Str| mentions.iter().any(|found| found.readings.contains(&(*at, value.clone())));
        labels.retain(|label| match label {
            UserAct::Inform(at, value) | UserAct::Choose(at, value) => {
                !self.is_spoken(*at, value) || is_stated(at, value)
            }
            UserAct::Bare(act @ (Act::Greeting | Act::ThankYou)) => {
                self.verifier.signs.verdict(words, *act) != Some(false)
            }
            _ => true,
        });
        let kept = labels.len();
        for mention in mentions.iter().filter(|mention| !self.verifier.is_idle(words, mention)) {
            let readings = || mention.readings.iter().cloned();
            let both = |(at, value): (SlotRef, Str)| [UserAct::Inform(at, value.clone()), UserAct::Choose(at, value)];
            if readings().flat_map(both).any(|label| labels.contains(&label)) {
                continue;
            }
            // Words that fit several slots mean the one that the goal has them for.
            let wished: Vec<UserAct> = readings().flat_map(both).filter(|label| self.menu.contains(label)).collect();
            let free: Vec<UserAct> =
                readings().filter(|(at, _)| open.contains(at)).map(|(at, value)| UserAct::Inform(at, value)).collect();
            match (&wished[..], &free[..]) {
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
        for label in [Act::Greeting, Act::ThankYou]
            .into_iter()
            .filter(|&act| self.verifier.signs.verdict(words, act) == Some(true))
            .map(UserAct::Bare)
        {
            labels.extend((!labels.contains(&label) && self.menu.contains(&label)).then_some(label));
        }
        Ok(RevisedLabels { dropped: (given.len() - kept) as u64, added: (labels.len() - kept) as u64, labels })
    }

    /// The labels that the session suggests, as JSON.
    pub fn suggested(&self) -> String {
        list(&self.suggestion.iter().map(|label| self.write(label)).collect::<Vec<_>>())
    }
}
