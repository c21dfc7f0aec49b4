//! Replaces the names of private people, the addresses that users give, and numbers that are read out
//! digit by digit, where they are the values of slots.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use regex::Regex;

use super::identifiers::invent;
use super::lexicon::{CommonWords, keys};
use super::patterns::PATTERNS;
use super::rewrite::{spliced, substitute, values};
use crate::dialogue::Speaker;
use crate::dialogue::record::Dialogue;
use crate::nlg::{Glossary, Pack, default_language};
use crate::random::{self, Draw, Rng};
use crate::schema::hints::HINTS;
use crate::schema::{DONTCARE, IntentKind, Schema, Service, Slot, Type};
use crate::seeds::induce::{Paradigms, ValueKind};
use crate::text::match_key;
use crate::{Result, Str};

/// A number, or words that follow each other.
static ADDRESS_PART: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\d+|\p{L}[\p{L}\p{M}' -]*[\p{L}\p{M}]").expect("the pattern is valid"));

/// What was replaced.
#[derive(Default)]
pub(crate) struct Replaced {
    /// The substitute of each original, which is in lower case.
    pub substitutes: HashMap<String, Str>,
    /// The words of the originals. They may also occur elsewhere without a label.
    pub words: HashSet<String>,
}

#[derive(Clone, Copy)]
enum DetailKind {
    Person,
    Address,
    SpelledNumber,
}

/// Whether `slot` holds the name of a private person. A slot called just "name" does if the service has only
/// transactions.
fn holds_person(service: &Service, slot: &Slot) -> bool {
    PATTERNS.slots.person.fits(&slot.words)
        || slot.words == "name" && service.intents.iter().all(|intent| intent.kind == IntentKind::Transaction)
}

/// The kind of personal detail that `value` is, if any. `speaker` is the one who says it first.
fn kind(
    service: &Service,
    slot: &Slot,
    value: &Str,
    speaker: Speaker,
    common_words: &CommonWords<'_>,
) -> Option<DetailKind> {
    if slot.categorical || value == DONTCARE || value.contains('@') || !value.contains(char::is_alphabetic) {
        return None;
    }
    let is_public = |word: &String| common_words.known.contains(word) || common_words.public_names.contains(word);
    let has_name = || !keys(value).iter().all(is_public);
    let is_title = HINTS.name.fits(&slot.words) || ValueKind::of(service, slot) == Some(ValueKind::Title);
    let is_street = || !is_title && !common_words.patterns.street_words(value).is_empty();
    let is_address =
        || is_street() || HINTS.address.fits(&slot.words) && (has_name() || value.contains(char::is_numeric));
    let is_spelled = || common_words.patterns.spelled.iter().any(|(number, ..)| number.is_match(value));
    let kind = match slot.kind {
        Type::Date | Type::Time | Type::Money => return None,
        _ if !HINTS.time.fits(&slot.words) && !HINTS.money.fits(&slot.words) && is_spelled() => {
            DetailKind::SpelledNumber
        }
        Type::Text if holds_person(service, slot) && (has_name() || value.contains(char::is_uppercase)) => {
            DetailKind::Person
        }
        Type::Text if speaker == Speaker::User && is_address() => DetailKind::Address,
        _ => return None,
    };
    // Values from the user's own tables and lists are meant to be in the output.
    (!slot.supplied || !slot.pool.listed().contains(value)).then_some(kind)
}

struct ReplacementMaker<'a> {
    common_words: &'a CommonWords<'a>,
    paradigms: Paradigms,
    /// The words that no substitute may have.
    originals: &'a HashSet<String>,
    rng: Rng,
}

impl ReplacementMaker<'_> {
    /// A name from the pack's samples, in the grammatical case and the gender of `original`.
    fn person(&mut self, original: &str) -> Str {
        let (paradigms, declines) = (&self.paradigms, self.paradigms.declines(ValueKind::Person));
        let reading = paradigms.readings(ValueKind::Person, original).into_iter().next();
        let (case, base) = reading.map_or((0, original.into()), |(case, cases)| (case, cases[0].clone()));
        let samples = paradigms.samples.of(ValueKind::Person).iter();
        let is_feminine = |name: &str| paradigms.is_feminine(name) == Some(true);
        let same_gender = samples.filter(|cases| is_feminine(&cases[0]) == is_feminine(&base));
        let mut names: Vec<&Str> = same_gender.filter_map(|cases| cases.get(case)).collect();
        names.retain(|name| !match_key(name).split(' ').any(|word| self.originals.contains(word)));
        let is_alike = |name: &&Str| {
            name.contains(' ') == original.contains(' ')
                && (!declines || name.chars().last() == original.chars().last())
        };
        let alike: Vec<&Str> = names.iter().copied().filter(is_alike).collect();
        let name = self.rng.pick(if alike.is_empty() { &names } else { &alike }).map(|&name| name.clone());
        name.unwrap_or_else(|| invent(original, &mut self.rng))
    }

    /// `original` with other numbers and names. Words such as "Street" stay.
    fn address(&mut self, original: &str) -> Str {
        let kept = self.common_words.patterns.street_words(original);
        let blanked = spliced(original, kept.into_iter().map(|word| (word.clone(), ",".repeat(word.len()))));
        let segments =
            ADDRESS_PART.find_iter(&blanked).map(|segment| match segment.as_str().contains(char::is_alphabetic) {
                true => (segment.range(), self.person(" ").rsplit(' ').next().unwrap_or_default().into()),
                false => (segment.range(), invent(segment.as_str(), &mut self.rng)),
            });
        spliced::<Str>(original, segments).into()
    }

    fn spelled_number(&mut self, original: &str) -> Str {
        let mut edits = Vec::new();
        for (_, digit, digits) in &self.common_words.patterns.spelled {
            edits.extend(digit.find_iter(original).filter_map(|word| Some((word.range(), *self.rng.pick(digits)?))));
        }
        spliced(original, edits.into_iter()).into()
    }
}

/// The samples of the pack, or those of the default language if it has no names.
fn samples(glossary: &Glossary, schema: &Schema) -> Result<Paradigms> {
    let own = Paradigms::new(glossary);
    match own.samples.of(ValueKind::Person).is_empty().then(|| Pack::bundled(default_language())).flatten() {
        Some(pack) => Ok(Paradigms::new(&Glossary::new(&pack?, schema)?)),
        None => Ok(own),
    }
}

fn personal_values(dialogue: &mut Dialogue, schema: &Schema, common_words: &CommonWords<'_>) -> Vec<(Str, DetailKind)> {
    let (mut found, mut first_speakers, mut seen) =
        (Vec::new(), HashMap::<String, Speaker>::default(), HashSet::default());
    for turn in &mut dialogue.turns {
        for frame in &mut turn.frames {
            let Some(service) = schema.service(&frame.service).map(|id| &schema.services[id]) else { continue };
            for (name, value) in values(frame).filter(|(name, value)| seen.insert(((*name).clone(), (**value).clone())))
            {
                let speaker = *first_speakers.entry(match_key(value)).or_insert(turn.speaker);
                let kind = service
                    .slot(name)
                    .and_then(|slot| kind(service, &service.slots[slot], value, speaker, common_words));
                found.extend(kind.map(|kind| (value.clone(), kind)));
            }
        }
    }
    found
}

pub(crate) fn replace_names(
    dialogues: &mut [Dialogue],
    schema: &Schema,
    common_words: &CommonWords<'_>,
) -> Result<Replaced> {
    let found: Vec<_> = dialogues.iter_mut().map(|dialogue| personal_values(dialogue, schema, common_words)).collect();
    if found.iter().all(Vec::is_empty) {
        return Ok(Replaced::default());
    }
    let words: HashSet<String> = found.iter().flatten().flat_map(|(value, _)| keys(value)).collect();
    let paradigms = samples(common_words.glossary, schema)?;
    let mut maker = ReplacementMaker { common_words, paradigms, originals: &words, rng: random::stream(&[1]) };
    let mut substitutes = HashMap::<String, Str>::default();
    for (dialogue, values) in dialogues.iter_mut().zip(found) {
        let pair = |(value, kind): (Str, DetailKind)| {
            let new = substitutes.entry(match_key(&value)).or_insert_with(|| match kind {
                DetailKind::Person => maker.person(&value),
                DetailKind::Address => maker.address(&value),
                DetailKind::SpelledNumber => maker.spelled_number(&value),
            });
            (value, new.clone())
        };
        substitute(dialogue, values.into_iter().map(pair).collect());
    }
    Ok(Replaced { substitutes, words })
}
