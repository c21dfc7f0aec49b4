//! Splits a turn into segments, one for each of its moves or slots.

use std::ops::Range;

use crate::nlu::{LabelId, LabelScorer, LabelledTurn};
use crate::text::{self, ends_sentence, is_comma};

/// The minimum score at which a segment counts as expressing a label that has no span.
pub(crate) const MIN_SCORE: f64 = 1.5;
/// The score that a cut between sentences gets over a cut inside a sentence.
const SENTENCE_BONUS: f64 = 6.0;

/// What one segment must express.
#[derive(Clone, Default)]
pub(crate) struct AlignUnit {
    pub labels: Vec<LabelId>,
    /// The value ranges that must be inside the segment.
    pub ranges: Vec<Range<usize>>,
}

/// A possible cut: the end of one segment, the start of the next, and whether a sentence ends there.
pub(super) struct Cut(usize, usize, bool);

pub(crate) struct Aligner<'a> {
    pub scorer: &'a LabelScorer,
    /// The words for "and".
    pub and: &'a [String],
}

/// Splits a range of a turn into sentences. No sentence ends inside a value.
pub(crate) fn sentences(turn: &LabelledTurn, within: Range<usize>) -> Vec<Range<usize>> {
    let mut start = within.start;
    let mut found: Vec<Range<usize>> =
        cuts(turn, &within, &[]).filter(|cut| cut.2).map(|cut| std::mem::replace(&mut start, cut.1)..cut.0).collect();
    found.push(start..within.end);
    found
}

/// Splits a range of a turn at the ends of sentences, at commas and at the words of `and`.
pub(crate) fn clauses(turn: &LabelledTurn, within: Range<usize>, and: &[String]) -> Vec<Range<usize>> {
    let mut all: Vec<Cut> = cuts(turn, &within, and).collect();
    all.sort_by_key(|cut| (cut.0, cut.1));
    let mut start = within.start;
    let pieces = all.into_iter().map(|cut| std::mem::replace(&mut start, cut.1)..cut.0);
    let mut found: Vec<Range<usize>> = pieces.filter(|piece| !piece.is_empty()).collect();
    found.push(start..within.end);
    found
}

fn cuts<'a>(turn: &'a LabelledTurn, within: &Range<usize>, and: &'a [String]) -> impl Iterator<Item = Cut> + use<'a> {
    let (words, Range { start, end }) = (&turn.text, within.clone());
    let values: Vec<Range<usize>> = turn.mentions().filter_map(|(_, item)| item.range.clone()).collect();
    let marks =
        text::runs(&words[start..end], |c| ends_sentence(c) || is_comma(c) || c == ';').filter_map(move |run| {
            let (run, next) = (start + run.start..start + run.end, &words[start + run.end..end]);
            let mark = words[run.clone()].chars().next_back()?;
            let spaced = next.starts_with(' ') || !mark.is_ascii();
            let next_start = end - next.trim_start().len();
            spaced.then(|| Cut(if ends_sentence(mark) { run.end } else { run.start }, next_start, ends_sentence(mark)))
        });
    let conjunctions = text::runs(&words[start..end], |c| c != ' ').filter(move |word| {
        word.start > 0 && and.contains(&text::match_key(&words[start + word.start..start + word.end]))
    });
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
    /// Finds a segment of `within` for each of `units`, or returns `None` if one of them has no support. With `at_and`,
    /// a sentence may also be cut at a word for "and".
    pub fn split(
        &self,
        turn: &LabelledTurn,
        within: Range<usize>,
        units: &[AlignUnit],
        at_and: bool,
    ) -> Option<Vec<Range<usize>>> {
        if units.len() < 2 {
            return Some(vec![within]);
        }
        let mut best: Option<(f64, usize, Range<usize>, Range<usize>)> = None;
        for Cut(left_end, right_start, whole) in cuts(turn, &within, if at_and { self.and } else { &[] }).take(40) {
            let (left, right) = (within.start..left_end, right_start..within.end);
            for first in 0..units.len().min(4) {
                let others = units
                    .iter()
                    .enumerate()
                    .filter(|(at, _)| *at != first)
                    .map(|(_, unit)| self.fit(turn, &right, unit));
                let Some(total) = others.chain([self.fit(turn, &left, &units[first])]).sum::<Option<f64>>() else {
                    continue;
                };
                let total = total + if whole { SENTENCE_BONUS } else { 0.0 } - first as f64;
                if best.as_ref().is_none_or(|(old, ..)| total > *old) {
                    best = Some((total, first, left.clone(), right.clone()));
                }
            }
        }
        let (_, first, left, right) = best?;
        let others = [&units[..first], &units[first + 1..]].concat();
        // A sentence next to the cut that matches neither side could belong to either, so it is left out of both.
        let is_neutral = |sentence: &Range<usize>, units: &[AlignUnit]| {
            let matches = |unit: &AlignUnit| {
                self.scorer.score(&turn.text[sentence.clone()], &unit.labels) >= MIN_SCORE
                    || unit.ranges.iter().any(|range| text::overlap(range, sentence))
            };
            !units.iter().any(matches)
        };
        let end = sentences(turn, left.clone())
            .iter()
            .rfind(|sentence| !is_neutral(sentence, &units[first..=first]))
            .map_or(left.end, |sentence| sentence.end);
        let start = sentences(turn, right.clone())
            .iter()
            .find(|sentence| !is_neutral(sentence, &others))
            .map_or(right.start, |sentence| sentence.start);
        let mut segments = self.split(turn, start..right.end, &others, at_and)?;
        segments.insert(first, left.start..end);
        Some(segments)
    }

    /// Gives each of `units` one of `pieces`, if all but one have support in exactly one piece. That unit gets the piece
    /// that is left.
    pub fn by_elimination(
        &self,
        turn: &LabelledTurn,
        pieces: &[Range<usize>],
        units: &[AlignUnit],
    ) -> Option<Vec<Range<usize>>> {
        let only_piece = |unit: &AlignUnit| {
            let mut fitting = pieces.iter().filter(|piece| self.fit(turn, piece, unit).is_some());
            fitting.next().filter(|_| fitting.next().is_none())
        };
        let found: Vec<Option<&Range<usize>>> = units.iter().map(only_piece).collect();
        let left: Vec<&Range<usize>> = pieces.iter().filter(|piece| !found.contains(&Some(piece))).collect();
        let is_certain = pieces.len() == units.len() && left.len() == 1 && found.contains(&None);
        is_certain.then(|| found.iter().map(|piece| piece.unwrap_or(left[0]).clone()).collect())
    }

    fn fit(&self, turn: &LabelledTurn, segment: &Range<usize>, unit: &AlignUnit) -> Option<f64> {
        let score = self.scorer.score(&turn.text[segment.clone()], &unit.labels);
        let inside = unit.ranges.iter().all(|range| segment.start <= range.start && range.end <= segment.end);
        (inside && (score >= MIN_SCORE || !unit.ranges.is_empty())).then_some(score)
    }
}
