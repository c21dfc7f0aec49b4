//! Cuts a turn into the parts that say each of its moves, or each of its slots.

use std::ops::Range;

use crate::nlu::{LabelId, LabelScorer, LabelledTurn};
use crate::text::{self, ends_sentence, is_comma};

/// The least evidence on which a part is taken to say something that has no place in the text.
pub(crate) const SURE: f64 = 1.5;
/// What a cut between sentences is worth beside one inside a sentence.
const SENTENCE_BONUS: f64 = 6.0;

/// Something that a part of a turn must say.
#[derive(Clone, Default)]
pub(crate) struct AlignUnit {
    pub topics: Vec<LabelId>,
    /// The words that must lie in its part.
    pub places: Vec<Range<usize>>,
}

/// Where a text can be cut: the end of one part, the start of the next, and whether a sentence ends there.
pub(super) struct Cut(usize, usize, bool);

pub(crate) struct Aligner<'a> {
    pub evidence: &'a LabelScorer,
    /// The words for "and".
    pub and: &'a [String],
}

/// The sentences of a stretch of a turn. None ends inside a value.
pub(crate) fn sentences(line: &LabelledTurn, within: Range<usize>) -> Vec<Range<usize>> {
    let mut start = within.start;
    let mut found: Vec<Range<usize>> =
        cuts(line, &within, &[]).filter(|cut| cut.2).map(|cut| std::mem::replace(&mut start, cut.1)..cut.0).collect();
    found.push(start..within.end);
    found
}

fn cuts<'a>(line: &'a LabelledTurn, within: &Range<usize>, and: &'a [String]) -> impl Iterator<Item = Cut> + use<'a> {
    let (words, Range { start, end }) = (&line.text, within.clone());
    let values: Vec<Range<usize>> = line.mentions().filter_map(|(_, item)| item.range.clone()).collect();
    let marks =
        text::runs(&words[start..end], |c| ends_sentence(c) || is_comma(c) || c == ';').filter_map(move |run| {
            let (run, next) = (start + run.start..start + run.end, &words[start + run.end..end]);
            let mark = words[run.clone()].chars().next_back()?;
            let spaced = next.starts_with(' ') || !mark.is_ascii();
            let next_start = end - next.trim_start().len();
            spaced.then(|| Cut(if ends_sentence(mark) { run.end } else { run.start }, next_start, ends_sentence(mark)))
        });
    let conjunctions = text::runs(&words[start..end], |c| c != ' ')
        .filter(move |word| word.start > 0 && and.contains(&text::lower(&words[start + word.start..start + word.end])));
    let conjunctions = conjunctions.map(move |word| {
        Cut(
            words[..start + word.start].trim_end_matches(|c| c == ' ' || is_comma(c)).len(),
            (start + word.end + 1).min(end),
            false,
        )
    });
    marks.chain(conjunctions).filter(move |cut| {
        start < cut.0 && cut.1 < end && !values.iter().any(|value| value.start < cut.1 && cut.0 < value.end)
    })
}

impl Aligner<'_> {
    /// A part of `within` for each of `units`, if there is evidence for each. With `at_and`, a
    /// sentence may be cut where it joins two things.
    pub fn split(
        &self,
        line: &LabelledTurn,
        within: Range<usize>,
        units: &[AlignUnit],
        at_and: bool,
    ) -> Option<Vec<Range<usize>>> {
        if units.len() < 2 {
            return Some(vec![within]);
        }
        let mut best: Option<(f64, usize, Range<usize>, Range<usize>)> = None;
        for Cut(left_end, right_start, whole) in cuts(line, &within, if at_and { self.and } else { &[] }).take(40) {
            let (left, right) = (within.start..left_end, right_start..within.end);
            for first in 0..units.len().min(4) {
                let others = units
                    .iter()
                    .enumerate()
                    .filter(|(at, _)| *at != first)
                    .map(|(_, unit)| self.fit(line, &right, unit));
                let Some(merit) = others.chain([self.fit(line, &left, &units[first])]).sum::<Option<f64>>() else {
                    continue;
                };
                let merit = merit + if whole { SENTENCE_BONUS } else { 0.0 } - first as f64;
                if best.as_ref().is_none_or(|(old, ..)| merit > *old) {
                    best = Some((merit, first, left.clone(), right.clone()));
                }
            }
        }
        let (_, first, left, right) = best?;
        let others = [&units[..first], &units[first + 1..]].concat();
        // A sentence beside the cut that speaks for neither side could belong to either.
        let idle = |sentence: &Range<usize>, units: &[AlignUnit]| {
            let says = |unit: &AlignUnit| {
                self.evidence.score(&line.text[sentence.clone()], &unit.topics) >= SURE
                    || unit.places.iter().any(|place| text::overlap(place, sentence))
            };
            !units.iter().any(says)
        };
        let end = sentences(line, left.clone())
            .iter()
            .rfind(|sentence| !idle(sentence, &units[first..=first]))
            .map_or(left.end, |sentence| sentence.end);
        let start = sentences(line, right.clone())
            .iter()
            .find(|sentence| !idle(sentence, &others))
            .map_or(right.start, |sentence| sentence.start);
        let mut parts = self.split(line, start..right.end, &others, at_and)?;
        parts.insert(first, left.start..end);
        Some(parts)
    }

    fn fit(&self, line: &LabelledTurn, part: &Range<usize>, unit: &AlignUnit) -> Option<f64> {
        let score = self.evidence.score(&line.text[part.clone()], &unit.topics);
        let inside = unit.places.iter().all(|place| part.start <= place.start && place.end <= part.end);
        (inside && (score >= SURE || !unit.places.is_empty())).then_some(score)
    }
}
