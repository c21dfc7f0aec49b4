//! Reads the pack's `samples`. They add values to a slot for which the seeds have few, and may list each name in
//! several grammatical cases.

use std::collections::BTreeMap;

use crate::Str;
use crate::nlg::Glossary;
use crate::schema::hints::{HINTS, words};
use crate::schema::{Service, Slot};

/// The kind of thing that a slot's values name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum ValueKind {
    Place,
    Person,
    Title,
    FilmGenre,
    MusicGenre,
    /// A name that users give to something of their own, such as a reminder.
    Label,
}

impl ValueKind {
    pub const ALL: [Self; 6] = [Self::Place, Self::Person, Self::Title, Self::FilmGenre, Self::MusicGenre, Self::Label];

    pub fn of(service: &Service, slot: &Slot) -> Option<Self> {
        Self::named(&service.name, &slot.words).filter(|_| !slot.categorical)
    }

    /// The kind that the words of a slot's name indicate.
    pub fn named(service: &str, slot_words: &str) -> Option<Self> {
        let fits = |hint: &crate::schema::hints::Pattern| hint.fits(slot_words);
        match () {
            () if [&HINTS.stop, &HINTS.identifier, &HINTS.date, &HINTS.time].into_iter().any(fits) => None,
            () if fits(&HINTS.person) => Some(Self::Person),
            () if fits(&HINTS.title) => Some(Self::Title),
            () if fits(&HINTS.genre) => {
                Some(if HINTS.music.fits(&words(service)) { Self::MusicGenre } else { Self::FilmGenre })
            }
            () if fits(&HINTS.place) => Some(Self::Place),
            () if fits(&HINTS.label) => Some(Self::Label),
            () => None,
        }
    }

    pub fn is_genre(self) -> bool {
        matches!(self, Self::FilmGenre | Self::MusicGenre)
    }

    /// The pack's phrases that fit any slot of this kind.
    pub fn phrases(self, glossary: &Glossary) -> impl Iterator<Item = &String> {
        let key = format!("{}_phrase", self.source().0);
        glossary.rows.iter().filter(move |row| row.key == key).map(|row| &row.text)
    }

    fn source(self) -> (&'static str, &'static str) {
        match self {
            Self::Place => ("samples.place", ""),
            Self::Person => ("samples.person", ""),
            Self::Title => ("samples.title", ""),
            Self::FilmGenre => ("samples.genre", "film:"),
            Self::MusicGenre => ("samples.genre", "music:"),
            Self::Label => ("samples.label", ""),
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
        Self(ValueKind::ALL.map(of).into())
    }

    pub fn of(&self, kind: ValueKind) -> &[CaseForms] {
        &self.0[&kind]
    }
}
