//! Fills patterns with values.

use std::collections::VecDeque;
use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::HashSet;
use foldhash::quality::FixedState;
use smallvec::SmallVec;
use unicode_normalization::char::is_combining_mark;
use unicode_normalization::is_nfc;

use super::attachment::Attached;
use super::link::LinkedRules;
use super::network::{BioTag, Terminal};
use super::record::Utterance;
use super::sample::PatternWalk;
use crate::Str;
use crate::random::mix;
use crate::text::needs_space;

/// The number of hashes that an intent remembers, which bounds memory.
const MAX_SEEN: usize = 1 << 14;

/// The progress of the output for one intent.
struct IntentOutput<'a> {
    walk: PatternWalk<'a>,
    /// The indices of the current pattern's utterances that are not yet written.
    remaining: Range<u64>,
    template_id: Option<&'a Str>,
    /// For each value in the pattern, the position in its file of the first value to use.
    starts: Vec<u64>,
    /// The hashes of the symbols, and of the sequences of slots, in the patterns so far.
    seen: HashSet<u64>,
    /// Whether the current pattern has added to those.
    is_new: bool,
}

/// Yields one utterance from each intent in turn.
pub(super) struct Utterances<'a> {
    rules: &'a LinkedRules,
    outputs: VecDeque<Box<IntentOutput<'a>>>,
    /// For each value file, its shuffled values and the position of the next one to use.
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
        let outputs = walks
            .map(|walk| {
                Box::new(IntentOutput {
                    walk,
                    remaining: 0..0,
                    template_id: None,
                    starts: Vec::new(),
                    seen: HashSet::default(),
                    is_new: false,
                })
            })
            .collect();
        Self { rules, outputs, lists: rules.lists.iter().zip(0..).map(shuffled).collect(), count: 0 }
    }

    /// Moves `output` to its next pattern, which starts with the values after those that the last pattern used.
    fn advance(&mut self, output: &mut IntentOutput<'a>) -> Option<u64> {
        let (wanted, template_id) = output.walk.advance()?;
        (output.remaining, output.template_id) = (0..wanted, template_id);
        output.starts.clear();
        let (pattern, hasher) = (&output.walk.pattern, FixedState::default());
        let slots = pattern
            .iter()
            .fold(0, |hash, (_, tag)| if let BioTag::Begin(slot) = tag { mix(hash, (*slot).into()) } else { hash });
        if output.seen.len() > MAX_SEEN {
            output.seen.clear();
        }
        let known = output.seen.len();
        output.seen.extend(pattern.iter().map(|symbol| hasher.hash_one(symbol)).chain([slots]));
        output.is_new = output.seen.len() > known;
        let mut seen: SmallVec<[(u32, u64); 8]> = SmallVec::new();
        for (terminal, _) in &output.walk.pattern {
            let &Terminal::Value(list) = terminal else { continue };
            // If a pattern uses a file twice, the second use starts one value later, so that the two differ.
            let start =
                seen.iter().rfind(|(other, _)| *other == list).map(|(_, start)| start + 1).unwrap_or_else(|| {
                    let (values, next) = &mut self.lists[list as usize];
                    std::mem::replace(next, (*next + wanted) % values.len() as u64)
                });
            seen.push((list, start));
            output.starts.push(start);
        }
        output.remaining.next()
    }

    /// Builds utterance number `index` of the current pattern.
    fn fill(&self, output: &IntentOutput<'a>, index: u64) -> Utterance<'a> {
        let (mut text, mut spans) = (String::with_capacity(128), SmallVec::<[(_, Range<usize>); 4]>::new());
        let (mut starts, mut radix) = (output.starts.iter(), 1u64);
        let mut after_prefix = false;
        for &(terminal, tag) in &output.walk.pattern {
            let (words, attached) = match terminal {
                Terminal::Word(word, attached) => (&self.rules.words[word], attached),
                Terminal::Value(list) => {
                    // `index` is read as a mixed-radix number, with one digit for each value. Adding the lower digits
                    // makes every value change at each step, and no combination repeats.
                    let (values, start) = (&self.lists[list as usize].0, starts.next().unwrap_or(&0));
                    let digit = start + index / radix + index % radix;
                    radix = radix.saturating_mul(values.len() as u64);
                    (values[(digit % values.len() as u64) as usize], Attached::default())
                }
            };
            let is_attached = std::mem::replace(&mut after_prefix, attached.after) || attached.before;
            if !(is_attached && stays_composed(&text, words))
                && needs_space(&text, words, &output.walk.intent.orthography)
            {
                text.push(' ');
            }
            let range = text.len()..text.len() + words.len();
            text.push_str(words);
            match (tag, spans.last_mut()) {
                (BioTag::Begin(slot_fill), _) => spans.push((&self.rules.slot_fills[slot_fill], range)),
                (BioTag::Inside, Some((_, span))) => span.end = range.end,
                _ => {}
            }
        }
        Utterance {
            number: self.count,
            needs_check: index == 0 && output.is_new,
            intent: output.walk.intent,
            template_id: output.template_id,
            text,
            spans,
        }
    }
}

impl<'a> Iterator for Utterances<'a> {
    type Item = Utterance<'a>;

    fn next(&mut self) -> Option<Utterance<'a>> {
        loop {
            let mut output = self.outputs.pop_front()?;
            let Some(index) = output.remaining.next().or_else(|| self.advance(&mut output)) else { continue };
            let utterance = self.fill(&output, index);
            self.count += 1;
            self.outputs.push_back(output);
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
