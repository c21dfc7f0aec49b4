//! Fills patterns with values.

use std::collections::VecDeque;
use std::ops::Range;

use smallvec::SmallVec;
use unicode_normalization::char::is_combining_mark;
use unicode_normalization::is_nfc;

use super::attachment::Attached;
use super::link::LinkedRules;
use super::network::{BioTag, Terminal};
use super::record::Utterance;
use super::sample::PatternWalk;
use crate::Str;
use crate::text::needs_space;

/// One intent's part of the output.
struct IntentOutput<'a> {
    walk: PatternWalk<'a>,
    /// The utterances of the pattern at hand that are still to come.
    left: Range<u64>,
    wording: Option<&'a Str>,
    /// For each value in the pattern, where in its file it starts.
    starts: Vec<u64>,
}

/// Utterances, from each intent in turn.
pub(super) struct Utterances<'a> {
    rules: &'a LinkedRules,
    parts: VecDeque<Box<IntentOutput<'a>>>,
    /// For each file, its values in the order of use, and the next one.
    lists: Vec<(Vec<&'a Str>, u64)>,
    count: u64,
}

impl<'a> Utterances<'a> {
    pub fn new(rules: &'a LinkedRules, walks: impl Iterator<Item = PatternWalk<'a>>, seed: u64) -> Self {
        let shuffled = |(values, list): (&'a Vec<Str>, u64)| {
            let mut values: Vec<&Str> = values.iter().collect();
            rand::seq::SliceRandom::shuffle(&mut values[..], &mut crate::random::stream(&[seed, 2, list]));
            (values, 0)
        };
        let parts =
            walks.map(|walk| Box::new(IntentOutput { walk, left: 0..0, wording: None, starts: Vec::new() })).collect();
        Self { rules, parts, lists: rules.lists.iter().zip(0..).map(shuffled).collect(), count: 0 }
    }

    /// Moves `part` to its next pattern, which takes its values from where the last pattern left off.
    fn advance(&mut self, part: &mut IntentOutput<'a>) -> Option<u64> {
        let (wanted, wording) = part.walk.advance()?;
        (part.left, part.wording) = (0..wanted, wording);
        part.starts.clear();
        let mut seen: SmallVec<[(u32, u64); 8]> = SmallVec::new();
        for (piece, _) in &part.walk.pattern {
            let &Terminal::Value(list) = piece else { continue };
            // A file that stands twice starts one value further on, so that the two differ.
            let start =
                seen.iter().rfind(|(other, _)| *other == list).map(|(_, start)| start + 1).unwrap_or_else(|| {
                    let (values, next) = &mut self.lists[list as usize];
                    std::mem::replace(next, (*next + wanted) % values.len() as u64)
                });
            seen.push((list, start));
            part.starts.push(start);
        }
        part.left.next()
    }

    /// The utterance numbered `index` of the pattern at hand.
    fn fill(&self, part: &IntentOutput<'a>, index: u64) -> Utterance<'a> {
        let (mut text, mut spans) = (String::with_capacity(128), SmallVec::<[(_, Range<usize>); 4]>::new());
        let (mut starts, mut place) = (part.starts.iter(), 1u64);
        let mut after_prefix = false;
        for &(piece, mark) in &part.walk.pattern {
            let (words, attached) = match piece {
                Terminal::Word(word, attached) => (&self.rules.words[word], attached),
                Terminal::Value(list) => {
                    // A digit of `index`, moved on by the lower ones: all values change at each step, and no
                    // combination comes twice.
                    let (values, start) = (&self.lists[list as usize].0, starts.next().unwrap_or(&0));
                    let digit = start + index / place + index % place;
                    place = place.saturating_mul(values.len() as u64);
                    (values[(digit % values.len() as u64) as usize], Attached::default())
                }
            };
            let is_attached = std::mem::replace(&mut after_prefix, attached.after) || attached.before;
            if !(is_attached && stays_composed(&text, words))
                && needs_space(&text, words, &part.walk.intent.orthography)
            {
                text.push(' ');
            }
            let range = text.len()..text.len() + words.len();
            text.push_str(words);
            match (mark, spans.last_mut()) {
                (BioTag::Begin(filling), _) => spans.push((&self.rules.fillings[filling], range)),
                (BioTag::Inside, Some((_, span))) => span.end = range.end,
                _ => {}
            }
        }
        Utterance {
            number: self.count,
            new_pattern: index == 0,
            intent: part.walk.intent,
            wording: part.wording,
            text,
            spans,
        }
    }
}

impl<'a> Iterator for Utterances<'a> {
    type Item = Utterance<'a>;

    fn next(&mut self) -> Option<Utterance<'a>> {
        loop {
            let mut part = self.parts.pop_front()?;
            let Some(index) = part.left.next().or_else(|| self.advance(&mut part)) else { continue };
            let utterance = self.fill(&part, index);
            self.count += 1;
            self.parts.push_back(part);
            return Some(utterance);
        }
    }
}

/// Whether the text stays in NFC if `words` follow with no space. A mark may combine with the letter before it.
fn stays_composed(text: &str, words: &str) -> bool {
    let letters = text.trim_end_matches(is_combining_mark);
    let last_letter = letters.char_indices().next_back().map_or(0, |(at, _)| at);
    words.is_ascii() || is_nfc(&[&text[last_letter..], words].concat())
}
