//! Reads the pack's `samples`. They add values to a slot for which the seeds have few, and may list each name in
//! several grammatical cases.

use std::collections::BTreeMap;

use crate::Str;
use crate::nlg::Glossary;
use crate::schema::hints::{HINTS, words};
use crate::schema::{Service, Slot};

/// The kind of thing that a slot's values name.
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
        let of = |kind: ValueKind| {
            let (key, prefix) = kind.source();
            let entries =
                glossary.rows.iter().filter(|row| row.key == key).filter_map(|row| row.text.strip_prefix(prefix));
            (kind, entries.map(|entry| entry.split('|').map(Str::from).collect()).collect())
        };
        Self(
            [ValueKind::Place, ValueKind::Person, ValueKind::Title, ValueKind::FilmGenre, ValueKind::MusicGenre]
                .map(of)
                .into(),
        )
    }

    pub fn of(&self, kind: ValueKind) -> &[CaseForms] {
        &self.0[&kind]
    }

    pub fn declines(&self, kind: ValueKind) -> bool {
        self.of(kind).first().is_some_and(|cases| cases.len() > 1)
    }

    /// The cases that `said` may be in, each with all the forms that the name would then have. An unknown name is
    /// inflected like the samples with which it shares the longest ending. An unknown name of several words is replaced
    /// by such a sample, because only its last word could be inflected.
    pub fn readings(&self, kind: ValueKind, said: &str) -> BTreeMap<usize, CaseForms> {
        let shared = |form: &str| {
            form.chars().rev().zip(said.chars().rev()).take_while(|(a, b)| a == b).count() + usize::from(form == said)
        };
        let forms = || {
            self.of(kind).iter().flat_map(|cases| cases.iter().enumerate().map(move |(case, form)| (case, form, cases)))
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
