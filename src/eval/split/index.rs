//! Which dialogues belong together, and which have what may be held out.

use std::collections::BTreeSet;
use std::path::Path;

use foldhash::{HashMap, HashSet};

use super::settings::SplitSettings;
use crate::dialogue::record::Dialogue;
use crate::dialogue::translation_key;
use crate::error::suggest;
use crate::eval::hashes;
use crate::{Error, Result, Str};

/// For each mark, the lines that have it.
pub(super) type Postings = HashMap<u64, Vec<u32>>;

pub(super) struct SplitIndex<'a> {
    settings: &'a SplitSettings,
    /// For each line that is kept, an earlier line of its family, or itself. Translations and copies are a family.
    parents: Vec<u32>,
    /// The first line with each text, translation key and mould.
    first: HashMap<u64, u32>,
    pub duplicates: u64,
    /// The lines with a service that is held out.
    pub unseen: Vec<u32>,
    /// The values of every slot, for an entity must not reach train under another.
    pub values: Postings,
    /// The values of the slots that are held out.
    pub candidates: HashSet<u64>,
    pub wordings: Postings,
    services: BTreeSet<Str>,
    slots: BTreeSet<(Str, Str)>,
}

fn post(postings: &mut Postings, mark: u64, line: u32) {
    let lines = postings.entry(mark).or_default();
    if lines.last() != Some(&line) {
        lines.push(line);
    }
}

fn names(name: &str, service: &str, slot: &str) -> bool {
    name == slot || name.strip_prefix(service).and_then(|rest| rest.strip_prefix('.')) == Some(slot)
}

impl<'a> SplitIndex<'a> {
    pub fn new(settings: &'a SplitSettings) -> Self {
        Self {
            settings,
            parents: Vec::new(),
            first: HashMap::default(),
            duplicates: 0,
            unseen: Vec::new(),
            values: Postings::default(),
            candidates: HashSet::default(),
            wordings: Postings::default(),
            services: BTreeSet::new(),
            slots: BTreeSet::new(),
        }
    }

    /// Takes note of a dialogue, and tells whether it is new. The translations of a duplicate join the original.
    pub fn add(&mut self, dialogue: &Dialogue) -> bool {
        let next = self.parents.len() as u32;
        let line = *self.first.entry(hashes::whole(dialogue, hashes::text)).or_insert(next);
        if line == next {
            self.parents.push(line);
            self.note(dialogue, line);
        } else {
            self.duplicates += 1;
        }
        for mark in translation_key(dialogue).into_iter().chain(hashes::delexicalized(dialogue)) {
            let kin = *self.first.entry(mark).or_insert(line);
            let (one, other) = (self.head(kin), self.head(line));
            self.parents[one.max(other) as usize] = one.min(other);
        }
        line == next
    }

    fn note(&mut self, dialogue: &Dialogue, line: u32) {
        let SplitSettings { hold_out_services, hold_out_values, hold_out_wordings, .. } = self.settings;
        let services = hashes::services(dialogue);
        if services.iter().any(|service| hold_out_services.iter().any(|name| name == *service)) {
            self.unseen.push(line);
        }
        self.services.extend(services.into_iter().cloned());
        if !hold_out_values.is_empty() {
            for (service, slot, value) in dialogue.turns.iter().flat_map(hashes::values) {
                let mark = hashes::letters(0, value);
                post(&mut self.values, mark, line);
                self.candidates.extend(hold_out_values.iter().any(|name| names(name, service, slot)).then_some(mark));
                self.slots.insert((service.clone(), slot.clone()));
            }
        }
        if *hold_out_wordings {
            hashes::user_turns(dialogue)
                .flat_map(hashes::wordings)
                .for_each(|mark| post(&mut self.wordings, mark, line));
        }
    }

    /// The first line of the family of `line`.
    fn head(&mut self, mut line: u32) -> u32 {
        while self.parents[line as usize] != line {
            let above = self.parents[self.parents[line as usize] as usize];
            self.parents[line as usize] = above;
            line = above;
        }
        line
    }

    /// For each line, the first of its family.
    pub fn heads(&mut self) -> Vec<usize> {
        (0..self.parents.len() as u32).map(|line| self.head(line) as usize).collect()
    }

    /// Refuses an empty file, and names that no dialogue has: a misspelt one would hold nothing out.
    pub fn check(&self, file: &Path) -> Result<()> {
        if self.parents.is_empty() {
            return Err(crate::eval::empty(file));
        }
        let mut errors = Error::default();
        for name in self.settings.hold_out_services.iter().filter(|name| !self.services.contains(name.as_str())) {
            errors.add(Error::new(format!("no dialogue has the service `{name}`; {}", suggest(name, &self.services))));
        }
        for name in &self.settings.hold_out_values {
            if !self.slots.iter().any(|(service, slot)| names(name, service, slot)) {
                let known = self.slots.iter().map(|(service, slot)| format!("{service}.{slot}"));
                errors.add(Error::new(format!("no dialogue has a value of `{name}`; {}", suggest(name, known))));
            }
        }
        errors.or(())
    }
}
