//! The kinds of value that a slot can hold, from `kinds.yaml`.

use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;

use crate::Str;
use crate::schema::hints::Pattern;

/// A list of values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ListId {
    // From CLDR.
    RelativeDays,
    PastDays,
    DayOffsets,
    Weekdays,
    Months,
    Dates,
    Times,
    Countries,
    LargeCountries,
    Cities,
    Languages,
    Currencies,
    CurrencyWords,
    // From the samples of a bundled pack.
    Places,
    People,
    Titles,
    // From `lists.yaml`.
    GivenNames,
    FullNames,
    Brands,
    Foods,
    Products,
    Utilities,
    MusicGenres,
    // From the seeds, and from counting.
    NumberWords,
    SmallNumbers,
}

/// What the numbers in a value mean, which decides how they can change.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Numbers {
    Calendar,
    Clock,
    Amount,
    Digits,
}

/// A kind of value. `kinds.yaml` describes the fields.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SlotKind {
    pub name: Str,
    pub slots: Option<Pattern>,
    pub vague: Option<Pattern>,
    pub signs: Vec<ListId>,
    pub shape: Option<Pattern>,
    pub proper: bool,
    pub values: IndexMap<ListId, f64>,
    pub numbers: Option<Numbers>,
    pub words: Vec<ListId>,
    pub framed: bool,
}

impl SlotKind {
    /// Whether its values are dates or times.
    pub fn is_temporal(&self) -> bool {
        matches!(self.numbers, Some(Numbers::Calendar | Numbers::Clock))
    }
}

/// The content of `kinds.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Kinds {
    pub kinds: Vec<SlotKind>,
    pub contact_languages: Vec<Str>,
    pub transcribed_from: Str,
    pub large_countries: Vec<Str>,
    pub languages: Vec<Str>,
    pub currencies: Vec<Str>,
    pub vowels: String,
    pub voiceless: String,
}

impl Kinds {
    /// The kind of a slot that gets no new values.
    pub fn listed(&self) -> &SlotKind {
        self.kinds.iter().find(|kind| kind.name == "listed").expect("the file has this kind")
    }
}

pub(super) static KINDS: LazyLock<Kinds> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("kinds.yaml")).expect("the bundled kinds are valid"));

/// The names of the kinds.
pub(crate) fn kind_names() -> impl Iterator<Item = &'static str> {
    KINDS.kinds.iter().map(|kind| kind.name.as_str())
}
