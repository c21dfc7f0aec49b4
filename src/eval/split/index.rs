//! Records which dialogues must stay in the same part, and which have a service, value or template to hold out.

use std::collections::BTreeSet;
use std::path::Path;

use foldhash::{HashMap, HashSet};

use super::settings::SplitSettings;
use crate::dialogue::record::Dialogue;
use crate::dialogue::translation_key;
use crate::error::suggest;
use crate::eval::hashes::{self, TurnHashes};
use crate::{Error, Result, Str};

/// For each hash, the lines that have it.
pub(super) type Postings = HashMap<u64, Vec<u32>>;

/// What the index needs of one dialogue.
pub(super) struct IndexEntry {
    text: u64,
    /// The hashes that it shares with its translations and its copies.
    relations: [Option<u64>; 2],
    services: Vec<Str>,
    /// The service, the slot and the hash of each value, if some values are held out.
    values: Vec<(Str, Str, u64)>,
    /// The hashes of the user's templates, if some are held out.
    wordings: Vec<u64>,
}

impl IndexEntry {
    pub fn new(dialogue: &Dialogue, turns: &TurnHashes, settings: &SplitSettings) -> Self {
        let values = dialogue.turns.iter().filter(|_| !settings.hold_out_values.is_empty()).flat_map(hashes::values);
        Self {
            text: turns.text(),
            relations: [translation_key(dialogue), turns.delexicalized()],
            services: hashes::services(dialogue).into_iter().cloned().collect(),
            values: values
                .map(|(service, slot, value)| (service.clone(), slot.clone(), hashes::letters(0, value)))
                .collect(),
            wordings: hashes::user_turns(dialogue)
                .filter(|_| settings.hold_out_wordings)
                .flat_map(hashes::wordings)
                .collect(),
        }
    }
}

pub(super) struct SplitIndex<'a> {
    settings: &'a SplitSettings,
    /// A union-find forest over the lines that are kept: each has an earlier line of its group, or itself. A group is
    /// a dialogue with its translations and copies.
    parents: Vec<u32>,
    /// The first line with each text hash, translation key and delexicalized hash.
    first: HashMap<u64, u32>,
    pub duplicates: u64,
    /// The lines with a service that is held out.
    pub unseen: Vec<u32>,
    /// The values of all slots, because a held-out entity must not reach train under another slot.
    pub values: Postings,
    /// The values of the slots that are held out.
    pub candidates: HashSet<u64>,
    pub wordings: Postings,
    services: BTreeSet<Str>,
    slots: BTreeSet<(Str, Str)>,
}

fn add_posting(postings: &mut Postings, hash: u64, line: u32) {
    let lines = postings.entry(hash).or_default();
    if lines.last() != Some(&line) {
        lines.push(line);
    }
}

fn names_slot(name: &str, service: &str, slot: &str) -> bool {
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

    /// Adds a dialogue, and returns false if it is a duplicate. The translations of a duplicate join the group of the
    /// original.
    pub fn add(&mut self, entry: IndexEntry) -> bool {
        let next = self.parents.len() as u32;
        let (line, relations) = (*self.first.entry(entry.text).or_insert(next), entry.relations);
        if line == next {
            self.parents.push(line);
            self.index_line(entry, line);
        } else {
            self.duplicates += 1;
        }
        for hash in relations.into_iter().flatten() {
            let related = *self.first.entry(hash).or_insert(line);
            let (one, other) = (self.root(related), self.root(line));
            self.parents[one.max(other) as usize] = one.min(other);
        }
        line == next
    }

    fn index_line(&mut self, IndexEntry { services, values, wordings, .. }: IndexEntry, line: u32) {
        let SplitSettings { hold_out_services, hold_out_values, .. } = self.settings;
        if services.iter().any(|service| hold_out_services.iter().any(|name| name == service)) {
            self.unseen.push(line);
        }
        self.services.extend(services);
        for (service, slot, hash) in values {
            add_posting(&mut self.values, hash, line);
            self.candidates
                .extend(hold_out_values.iter().any(|name| names_slot(name, &service, &slot)).then_some(hash));
            self.slots.insert((service, slot));
        }
        wordings.into_iter().for_each(|hash| add_posting(&mut self.wordings, hash, line));
    }

    /// The first line of the group of `line`.
    fn root(&mut self, mut line: u32) -> u32 {
        while self.parents[line as usize] != line {
            let grandparent = self.parents[self.parents[line as usize] as usize];
            self.parents[line as usize] = grandparent;
            line = grandparent;
        }
        line
    }

    /// For each line, the first line of its group.
    pub fn roots(&mut self) -> Vec<usize> {
        (0..self.parents.len() as u32).map(|line| self.root(line) as usize).collect()
    }

    /// Rejects an empty file, and names that occur in no dialogue. A misspelt name would hold nothing out.
    pub fn check(&self, file: &Path) -> Result<()> {
        if self.parents.is_empty() {
            return Err(crate::eval::empty(file));
        }
        let mut errors = Error::default();
        for name in self.settings.hold_out_services.iter().filter(|name| !self.services.contains(name.as_str())) {
            errors.add(Error::new(format!("no dialogue has the service `{name}`; {}", suggest(name, &self.services))));
        }
        for name in &self.settings.hold_out_values {
            if !self.slots.iter().any(|(service, slot)| names_slot(name, service, slot)) {
                let known = self.slots.iter().map(|(service, slot)| format!("{service}.{slot}"));
                errors.add(Error::new(format!("no dialogue has a value of `{name}`; {}", suggest(name, known))));
            }
        }
        errors.or(())
    }
}
