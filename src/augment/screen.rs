//! Finds the seeds whose labels seem wrong, so that their mistakes are not multiplied.

use std::ops::Range;

use foldhash::HashMap;

use super::kinds::ListId;
use super::lists::{Lists, Origin};
use super::pattern::Pattern;
use super::similarity::IntentSimilarity;
use crate::Str;
use crate::formats::Sentence;
use crate::text::{Folded, Gazetteer, is_small_letter, match_key, overlap};

/// Words need a label if they have one at least as often as they lack it. A shorter value in small letters is
/// too often a common word as well.
const MIN_SMALL_LETTERS: usize = 5;
/// A seed seems to belong to another intent if it is this many times as similar to that one, and at least this similar.
const SIMILARITY_RATIO: f64 = 4.0;
const MIN_SIMILARITY: f64 = 0.08;
/// An intent with fewer seeds says too little about what its sentences look like.
const MIN_SEEDS: usize = 4;

/// Words that usually have a label, or all the items of a list.
#[derive(PartialEq, Eq, Hash)]
enum Class {
    Words(String),
    List(ListId),
}

/// Finds values that have no label.
pub(super) struct UnlabelledValues<'a> {
    values: Gazetteer<()>,
    lists: &'a Lists,
    /// How often each class occurs without a label, and with one.
    counts: HashMap<Class, [usize; 2]>,
}

impl<'a> UnlabelledValues<'a> {
    pub fn new(seeds: &[Sentence], lists: &'a Lists) -> Self {
        let values =
            seeds.iter().flat_map(|seed| seed.entities.iter().map(|it| Str::from(&seed.text[it.bytes.clone()])));
        let values: indexmap::IndexSet<Str> = values.collect();
        let mut this =
            Self { values: Gazetteer::new(values.into_iter().map(|it| (it, ()))), lists, counts: HashMap::default() };
        for seed in seeds {
            for (_, class, is_labelled) in this.occurrences(seed) {
                this.counts.entry(class).or_default()[usize::from(is_labelled)] += 1;
            }
        }
        this
    }

    fn occurrences(&self, sentence: &Sentence) -> Vec<(Range<usize>, Class, bool)> {
        let text = &sentence.text;
        let values = self.values.find(&Folded::with(text, &self.lists.orthography));
        let mut found: Vec<_> =
            values.into_iter().map(|(range, name, _)| (range, Class::Words(match_key(name)))).collect();
        found.dedup();
        let items = self.lists.find(text).into_iter().filter(|(_, list)| {
            list.origin == Origin::Cldr
                && matches!(list.id, ListId::RelativeDays | ListId::PastDays | ListId::Weekdays | ListId::Countries)
        });
        found.extend(items.map(|(range, list)| (range, Class::List(list.id))));
        let is_labelled = |range: &Range<usize>| sentence.entities.iter().any(|entity| overlap(&entity.bytes, range));
        found.into_iter().map(|(range, class)| (range.clone(), class, is_labelled(&range))).collect()
    }

    /// The first words of `sentence` that lack the label which they usually have.
    pub fn first<'s>(&self, sentence: &'s Sentence) -> Option<&'s str> {
        let needs_label =
            |class: &Class| self.counts.get(class).is_some_and(|[without, with]| *with >= (*without).max(1));
        let is_common = |words: &str| words.starts_with(is_small_letter) && words.chars().count() < MIN_SMALL_LETTERS;
        let found = self.occurrences(sentence).into_iter();
        let unlabelled = found.filter(|(_, class, is_labelled)| !is_labelled && needs_label(class));
        unlabelled.map(|(range, ..)| &sentence.text[range]).find(|words| !is_common(words))
    }
}

/// The intent to which `pattern` seems to belong, if that is not its own.
pub(super) fn likely_intent(pattern: &Pattern, similarity: &IntentSimilarity) -> Option<usize> {
    let found = similarity.of(&pattern.tokens, pattern);
    let &(other, best) = found.others.first()?;
    let is_far = best > SIMILARITY_RATIO * found.own && best > MIN_SIMILARITY;
    (is_far && similarity.size(pattern.intent) >= MIN_SEEDS).then_some(other)
}
