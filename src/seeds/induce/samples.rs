//! More values for a slot of which the seeds show few: from slots that hold the same kind of thing,
//! and from the pack's `samples`, which may list each name in several cases.

use std::collections::BTreeMap;

use crate::Str;
use crate::nlg::Glossary;
use crate::schema::hints::{HINTS, words};
use crate::schema::{Service, Slot};

/// What a slot's values are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ValueKind {
    Place,
    Person,
    Title,
    FilmGenre,
    MusicGenre,
}

impl ValueKind {
    pub fn of(service: &Service, slot: &Slot) -> Option<Self> {
        let fits = |hint: &crate::schema::hints::Pattern| hint.fits(&slot.words);
        match () {
            () if slot.categorical
                || fits(&HINTS.stop)
                || fits(&HINTS.identifier)
                || fits(&HINTS.date)
                || fits(&HINTS.time) =>
            {
                None
            }
            () if fits(&HINTS.person) => Some(Self::Person),
            () if fits(&HINTS.title) => Some(Self::Title),
            () if fits(&HINTS.genre) => {
                Some(if HINTS.music.fits(&words(&service.name)) { Self::MusicGenre } else { Self::FilmGenre })
            }
            () if fits(&HINTS.place) => Some(Self::Place),
            () => None,
        }
    }

    fn source(self) -> (&'static str, &'static str) {
        match self {
            Self::Place => ("samples.place", ""),
            Self::Person => ("samples.person", ""),
            Self::Title => ("samples.title", ""),
            Self::FilmGenre => ("samples.genre", "film:"),
            Self::MusicGenre => ("samples.genre", "music:"),
        }
    }
}

/// A name in each case, the base form first.
pub(crate) type CaseForms = Vec<Str>;

pub(crate) struct Samples(BTreeMap<ValueKind, Vec<CaseForms>>);

impl Samples {
    pub fn new(glossary: &Glossary) -> Self {
        let of = |role: ValueKind| {
            let (key, prefix) = role.source();
            let entries =
                glossary.rows.iter().filter(|row| row.key == key).filter_map(|row| row.text.strip_prefix(prefix));
            (role, entries.map(|entry| entry.split('|').map(Str::from).collect()).collect())
        };
        Self(
            [ValueKind::Place, ValueKind::Person, ValueKind::Title, ValueKind::FilmGenre, ValueKind::MusicGenre]
                .map(of)
                .into(),
        )
    }

    pub fn of(&self, role: ValueKind) -> &[CaseForms] {
        &self.0[&role]
    }

    pub fn declines(&self, role: ValueKind) -> bool {
        self.of(role).first().is_some_and(|cases| cases.len() > 1)
    }

    /// The cases that `said` may be in, each with the whole paradigm that it would then have. A name
    /// that the pack lacks declines like those with which it shares the longest ending. If it has several
    /// words, that would decline the last alone, so the pack's name stands in for it.
    pub fn readings(&self, role: ValueKind, said: &str) -> BTreeMap<usize, CaseForms> {
        let shared = |form: &str| {
            form.chars().rev().zip(said.chars().rev()).take_while(|(a, b)| a == b).count() + usize::from(form == said)
        };
        let forms = || {
            self.of(role).iter().flat_map(|cases| cases.iter().enumerate().map(move |(case, form)| (case, form, cases)))
        };
        let longest = forms().map(|(_, form, _)| shared(form)).max().unwrap_or(0).max(2);
        let mut readings = BTreeMap::new();
        for (case, form, cases) in forms().filter(|(_, form, _)| shared(form) == longest) {
            let stem = cases
                .iter()
                .map(|other| {
                    other
                        .char_indices()
                        .zip(form.chars())
                        .take_while(|((_, a), b)| a == b)
                        .map(|((_, c), _)| c.len_utf8())
                        .sum()
                })
                .min()
                .unwrap_or(0);
            if said.contains(' ') {
                readings.entry(case).or_insert_with(|| cases.clone());
            } else if let Some(own) = said.strip_suffix(&form[stem..]) {
                readings
                    .entry(case)
                    .or_insert_with(|| cases.iter().map(|other| format!("{own}{}", &other[stem..]).into()).collect());
            }
        }
        readings
    }
}
