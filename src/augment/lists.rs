//! The lists of values that suit the language and the script of the seeds, and a search for their items.

use std::ops::Range;
use std::sync::LazyLock;

use icu_experimental::transliterate::Transliterator;
use icu_locale_core::Locale;
use serde::Deserialize;

use super::cldr;
use super::kinds::{KINDS, ListId};
use super::script::Scripts;
use crate::nlg::{Packs, default_language};
use crate::random::{self, Draw};
use crate::text::{Folded, Gazetteer, Orthography};
use crate::{Result, Str};

/// How many names are made from two words.
const COMPOUND_NAMES: usize = 300;

/// The content of `lists.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Bundled {
    given_names: Vec<Str>,
    family_names: Vec<Str>,
    brand_words: Vec<Str>,
    foods: Vec<Str>,
    products: Vec<Str>,
    utilities: Vec<Str>,
    music_genres: Vec<Str>,
}

static BUNDLED: LazyLock<Bundled> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("lists.yaml")).expect("the bundled lists are valid"));

/// Where a list comes from.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Origin {
    /// CLDR, in the language of the seeds.
    Cldr,
    /// CLDR, in another language.
    Contact(Str),
    /// The files of this crate.
    Bundled,
}

pub(super) struct List {
    pub id: ListId,
    pub origin: Origin,
    pub values: Vec<Str>,
}

/// All lists for one language.
pub(super) struct Lists {
    pub all: Vec<List>,
    /// For each item, the index of its list.
    items: Gazetteer<usize>,
    pub orthography: Orthography,
}

impl Lists {
    pub fn new(locale: &Locale, scripts: &Scripts) -> Result<Self> {
        let mut all = Vec::new();
        let mut add = |origin: Origin, lists: Vec<(ListId, Vec<Str>)>| {
            for (id, mut values) in lists {
                values.retain(|value| scripts.can_write(value));
                all.extend((!values.is_empty()).then(|| List { id, origin: origin.clone(), values }));
            }
        };
        let in_script = |locale: &Locale| {
            let lists = cldr::lists(locale);
            let months = lists.iter().find(|(id, _)| *id == ListId::Months);
            months.is_some_and(|(_, months)| scripts.can_write(&months[0])).then_some(lists)
        };
        // The seeds may not use the usual script of their language.
        let mut with_script = locale.clone();
        with_script.id.script = scripts.subtag();
        add(Origin::Cldr, in_script(locale).or_else(|| in_script(&with_script)).unwrap_or_default());
        for tag in KINDS.contact_languages.iter().filter(|&tag| tag != locale.id.language.as_str()) {
            add(Origin::Contact(tag.clone()), tag.parse().ok().and_then(|tag| in_script(&tag)).unwrap_or_default());
        }
        add(Origin::Bundled, pack_samples(locale)?);
        add(Origin::Bundled, bundled(locale, scripts));

        let is_sign = |list: &List| KINDS.kinds.iter().any(|kind| kind.signs.contains(&list.id));
        let signs = all.iter().enumerate().filter(|(_, list)| is_sign(list));
        let items = Gazetteer::new(signs.flat_map(|(at, list)| list.values.iter().map(move |item| (item.clone(), at))));
        Ok(Self { all, items, orthography: Orthography::new(&locale.to_string()) })
    }

    /// Whether CLDR has the language of the seeds.
    pub fn has_cldr(&self) -> bool {
        self.all.iter().any(|list| list.origin == Origin::Cldr)
    }

    /// The items that occur in `text`, each with its list.
    pub fn find(&self, text: &str) -> Vec<(Range<usize>, &List)> {
        let found = self.items.find(&Folded::with(text, &self.orthography));
        found.into_iter().map(|(range, _, &at)| (range, &self.all[at])).collect()
    }
}

/// The samples of the language's bundled pack. Without one, the places and titles of the default pack are used.
fn pack_samples(locale: &Locale) -> Result<Vec<(ListId, Vec<Str>)>> {
    let own = Packs::default().get_or_empty(&locale.to_string())?;
    let has_own = own.rows.iter().any(|row| row.key.starts_with("samples."));
    let pack = if has_own { own } else { Packs::default().get(default_language())? };
    let samples = |key: &str| {
        // A sample may list its inflected forms after the base form.
        let rows = pack.rows.iter().filter(|row| row.key == key);
        rows.filter_map(|row| row.text.split('|').next().map(Str::from)).collect()
    };
    let people = if has_own { samples("samples.person") } else { Vec::new() };
    Ok(vec![
        (ListId::Places, samples("samples.place")),
        (ListId::Titles, samples("samples.title")),
        (ListId::People, people),
    ])
}

/// The lists of `lists.yaml`. For another script, the names are transcribed if CLDR has rules for the language.
fn bundled(locale: &Locale, scripts: &Scripts) -> Vec<(ListId, Vec<Str>)> {
    let rules = format!("{}-t-{}", locale.id.language, KINDS.transcribed_from).parse().ok();
    let rules = rules.filter(|_| !scripts.can_write(&BUNDLED.given_names[0]));
    let transcriber = rules.and_then(|rules: Locale| Transliterator::try_new(&rules).ok());
    let transcribed = |names: &[Str]| -> Vec<Str> {
        let Some(transcriber) = &transcriber else { return names.to_vec() };
        names.iter().map(|name| transcriber.transliterate(name.to_lowercase()).into()).collect()
    };
    let [given, family, brands] =
        [&BUNDLED.given_names, &BUNDLED.family_names, &BUNDLED.brand_words].map(|names| transcribed(names));
    let compounds = |first: &[Str], second: &[Str]| -> Vec<Str> {
        let rng = &mut random::stream(&[0]);
        let pairs = (0..COMPOUND_NAMES).filter_map(|_| rng.pick(first).zip(rng.pick(second)));
        pairs.filter(|(a, b)| a != b).map(|(a, b)| format!("{a} {b}").into()).collect()
    };
    vec![
        (ListId::FullNames, compounds(&given, &family)),
        (ListId::GivenNames, given),
        (ListId::Brands, [&brands[..], &brands, &brands, &compounds(&brands, &brands)].concat()),
        (ListId::Foods, BUNDLED.foods.clone()),
        (ListId::Products, BUNDLED.products.clone()),
        (ListId::Utilities, BUNDLED.utilities.clone()),
        (ListId::MusicGenres, BUNDLED.music_genres.clone()),
        (ListId::SmallNumbers, (2..=12).map(|number: u8| number.to_string().into()).collect()),
    ]
}
