//! Lists of dates, times and names in any locale, from CLDR.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use icu_datetime::input::{Time, TimeZone};
use icu_datetime::provider::time_zones::{TimezoneNamesCitiesRootV1, TimezoneNamesLocationsRootV1};
use icu_datetime::{NoCalendarFormatter, fieldsets};
use icu_experimental::dimension::provider::currency::displayname::CurrencyDisplaynameV1;
use icu_experimental::displaynames::multi::{LanguageDisplayNames, RegionDisplayNames};
use icu_experimental::displaynames::{DisplayNamesOptions, Style};
use icu_experimental::relativetime::options::Numeric;
use icu_experimental::relativetime::{RelativeTimeFormatter, RelativeTimeFormatterOptions};
use icu_locale_core::{DataLocale, Locale};
use icu_provider::prelude::*;

use super::kinds::{KINDS, ListId};
use crate::Str;
use crate::nlg::{Calendar, default_language, visible};
use crate::text::match_key;

/// A country with more time zones names many of them after small towns, so its zones are left out.
const MAX_ZONES: usize = 3;
/// Longer names are official forms that people do not say.
const MAX_NAME_WORDS: usize = 3;

/// The lists that CLDR has for `locale`. There are none for a language that it lacks: ICU would answer with the names
/// of its root locale, which belong to no language.
pub(super) fn lists(locale: &Locale) -> Vec<(ListId, Vec<Str>)> {
    let Some(calendar) = Calendar::new(&locale.to_string()).ok().filter(|calendar| !calendar.months.is_empty()) else {
        return Vec::new();
    };
    let days = (1..=12).flat_map(|month| (1..=28).map(move |day| jiff::civil::date(2024, month, day)));
    let dates = days.filter_map(|date| calendar.format(date, false)).collect();
    let past =
        [relative_dates(locale, Numeric::Auto, &[-2, -1]), relative_dates(locale, Numeric::Always, &[-3])].concat();
    let all_regions = ('A'..='Z').flat_map(|a| ('A'..='Z').map(move |b| Str::from_iter([a, b])));
    let (countries, currencies) = (countries(locale, all_regions), currencies(locale));
    vec![
        (ListId::RelativeDays, relative_dates(locale, Numeric::Auto, &[0, 1, 2])),
        (ListId::PastDays, past),
        (ListId::DayOffsets, relative_dates(locale, Numeric::Always, &[2, 3, 4, 5, 6])),
        (ListId::Dates, dates),
        (ListId::Weekdays, calendar.weekdays),
        (ListId::Months, calendar.months),
        (ListId::Times, times(locale).unwrap_or_default()),
        (ListId::LargeCountries, self::countries(locale, KINDS.large_countries.iter().cloned())),
        (ListId::Cities, cities(locale).unwrap_or_default()),
        (ListId::Languages, languages(locale)),
        (ListId::CurrencyWords, currency_words(&currencies, &countries)),
        (ListId::Countries, countries),
        (ListId::Currencies, currencies),
    ]
}

/// `name`, if it is short and has no remark in brackets or other punctuation.
fn plain_name(name: &str) -> Option<Str> {
    let has_punctuation = name.contains(['(', '（', '[', ',', '&', '/', '.']);
    (!has_punctuation && name.split(' ').count() <= MAX_NAME_WORDS).then(|| visible(name))
}

fn countries(locale: &Locale, codes: impl Iterator<Item = Str>) -> Vec<Str> {
    let mut options = DisplayNamesOptions::default();
    options.style = Some(Style::Long);
    let Ok(names) = RegionDisplayNames::try_new(locale.into(), options) else { return Vec::new() };
    // These codes stand for unions of countries, for tests, and for an unknown region.
    let is_country = |code: &Str| !code.starts_with('X') && !["EU", "EZ", "UN", "QO", "ZZ"].contains(&code.as_str());
    codes.filter(is_country).filter_map(|code| plain_name(names.of(code.parse().ok()?)?)).collect()
}

fn languages(locale: &Locale) -> Vec<Str> {
    let Ok(names) = LanguageDisplayNames::try_new(locale.into(), Default::default()) else { return Vec::new() };
    KINDS.languages.iter().filter_map(|code| plain_name(names.of(code.parse().ok()?)?)).collect()
}

fn currencies(locale: &Locale) -> Vec<Str> {
    let locale = DataLocale::from(locale);
    let name = |code: &Str| {
        let attributes = DataMarkerAttributes::try_from_str(code).ok()?;
        let id = DataIdentifierBorrowed::for_marker_attributes_and_locale(attributes, &locale);
        let request = DataRequest { id, ..Default::default() };
        let response = DataProvider::<CurrencyDisplaynameV1>::load(&icu_experimental::provider::Baked, request).ok()?;
        plain_name(response.payload.get()).filter(|name| name != code)
    };
    KINDS.currencies.iter().filter_map(name).collect()
}

/// The currencies without their countries, such as "dollar". These are the names of one word, and the nouns that
/// several names share unless they resemble the name of a country.
fn currency_words(currencies: &[Str], countries: &[Str]) -> Vec<Str> {
    let start = |word: &str| match_key(word).chars().take(4).collect::<String>();
    let of_countries: HashSet<String> = countries.iter().flat_map(|name| name.split(' ')).map(start).collect();
    let mut counts: HashMap<&str, usize> = HashMap::default();
    let mut words = Vec::new();
    for name in currencies {
        let parts: Vec<&str> = name.split(' ').collect();
        // A word directly before its country may have a form that cannot stand alone.
        let has_particle = parts.len() > 2 && parts[1].chars().count() <= 3 && parts[1].starts_with(char::is_lowercase);
        let word = if has_particle { parts[0] } else { parts[parts.len() - 1] };
        if word.chars().count() > 2 && !of_countries.contains(&start(word)) {
            let count = counts.entry(word).or_default();
            *count += 1;
            words.extend((*count == 2 || word == name).then(|| Str::from(word)));
        }
    }
    words
}

fn city_names(locale: &Locale) -> Option<impl Fn(TimeZone) -> String + use<>> {
    let names = NoCalendarFormatter::try_new(locale.into(), fieldsets::zone::ExemplarCity).ok()?;
    Some(move |zone: TimeZone| names.format(&zone.without_offset()).to_string())
}

/// The time zones that are named after a large city.
fn city_zones() -> Option<Vec<TimeZone>> {
    let provider = &icu_datetime::provider::Baked;
    let with_city = DataProvider::<TimezoneNamesCitiesRootV1>::load(provider, Default::default()).ok()?.payload;
    let others = DataProvider::<TimezoneNamesLocationsRootV1>::load(provider, Default::default()).ok()?.payload;
    let zones = with_city.get().exemplars.iter_keys().chain(others.get().locations.iter_keys());
    let mut zones: Vec<TimeZone> = zones.copied().collect();
    zones.sort_by_key(|zone| zone.0);
    zones.dedup();
    // The identifier of a zone in a country has five or more letters, and starts with the code of that country.
    zones.retain(|zone| zone.0.as_str().len() >= 5 && !zone.0.as_str().contains(char::is_numeric));
    let countries = zones.chunk_by(|a, b| a.0.as_str()[..2] == b.0.as_str()[..2]);

    // The zone of a small country often has the name of that country.
    let locale: Locale = default_language().parse().ok()?;
    let (city, regions) =
        (city_names(&locale)?, RegionDisplayNames::try_new((&locale).into(), Default::default()).ok()?);
    let is_city = |zone: &TimeZone| {
        let country = zone.0.as_str()[..2].parse().ok().and_then(|code| regions.of(code));
        country.is_some_and(|country| !city(*zone).split(' ').any(|word| country.contains(word)))
    };
    Some(countries.filter(|zones| zones.len() <= MAX_ZONES).flatten().copied().filter(is_city).collect())
}

fn cities(locale: &Locale) -> Option<Vec<Str>> {
    static ZONES: LazyLock<Vec<TimeZone>> = LazyLock::new(|| city_zones().unwrap_or_default());
    let city = city_names(locale)?;
    Some(ZONES.iter().filter_map(|&zone| plain_name(&city(zone))).collect())
}

fn times(locale: &Locale) -> Option<Vec<Str>> {
    let formatter = NoCalendarFormatter::try_new(locale.into(), fieldsets::T::hm()).ok()?;
    let times = (5..23).flat_map(|hour| [0, 15, 30, 45].map(|minute| Time::try_new(hour, minute, 0, 0).ok()));
    Some(times.flatten().map(|time| visible(&formatter.format(&time).to_string())).collect())
}

/// Phrases for these `offsets` in days, weeks, months and years. With [`Numeric::Auto`] they are those without a
/// number, such as "next week".
fn relative_dates(locale: &Locale, numeric: Numeric, offsets: &[i32]) -> Vec<Str> {
    let all = |locale: &Locale| -> Vec<Str> {
        let units = [
            RelativeTimeFormatter::try_new_long_day,
            RelativeTimeFormatter::try_new_long_week,
            RelativeTimeFormatter::try_new_long_month,
            RelativeTimeFormatter::try_new_long_year,
        ];
        let options = RelativeTimeFormatterOptions::default().with_numeric(numeric);
        let formatters = units.into_iter().filter_map(|new| new(locale.into(), options).ok());
        let phrases = |formatter: RelativeTimeFormatter| {
            offsets.iter().map(move |&offset| visible(&formatter.format(offset.into()).to_string()))
        };
        formatters.flat_map(phrases).collect()
    };
    // A locale inherits what it lacks from the root locale, which has the words of the default language and "+3 d".
    let inherited = if locale.id.language.as_str() == default_language() { Vec::new() } else { all(&Locale::UNKNOWN) };
    let is_wanted = |phrase: &Str| {
        !inherited.contains(phrase)
            && !phrase.starts_with(['+', '-'])
            && (numeric == Numeric::Always || !phrase.contains(char::is_numeric))
    };
    all(locale).into_iter().filter(is_wanted).collect()
}
