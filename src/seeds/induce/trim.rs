//! Removes the parts of a seed turn that belong to its old context: reactions, remarks and unlabelled values.
//!
//! - "Okay, great. And which town?" gives "Which town?"
//! - "It is $5 and it is lovely." gives "It is $5."
//! - "What is the weather today?" gives "What is the weather?", if "today" has no label.
//!
//! This needs a core pack for the language.

use std::ops::Range;

use super::delexicalize::Delexicalizer;
use super::inducer::{Segment, TemplateInducer, hull};
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::nlu::{LabelId, LabelledTurn, SlotMention};
use crate::seeds::align::{MIN_SCORE, clauses, is_yes_no, sentences};
use crate::seeds::filter::{Among, Attested, SUSPECT, UnlabelledFinder, tokens};
use crate::text::{self, match_key};

/// The maximum number of words in a remark such as "Sure" or "That is perfect".
const MAX_REMARK_WORDS: usize = 3;

/// The keys of the user's replies to what the system has said.
const REPLIES: [TemplateKey; 3] = [TemplateKey::Affirm, TemplateKey::Select, TemplateKey::Decline];

impl TemplateInducer<'_> {
    /// `segment` without the sentences and clauses at its ends that do not express its move. Without a core pack there
    /// is too little evidence for that. A move with two acts stays whole, because one part may express only one of them.
    pub fn trimmed<'p>(&self, segment: Segment<'p>) -> Segment<'p> {
        match self.glossary.has(TemplateKey::Offer.key()) && segment.turn_move.template_key.acts().len() < 2 {
            true => self.without_last_clause(self.without_other_sentences(self.without_lead_in(segment))),
            false => segment,
        }
    }

    /// Whether `part` has a value of its move, or words that express the move.
    fn expresses(&self, segment: &Segment<'_>, part: &Range<usize>) -> bool {
        let (turn_move, items) = (segment.turn_move, segment.items.iter().map(|(item, _)| item));
        let mut labels = LabelId::of_head(turn_move, self.delexicalizer.schema);
        labels.extend(items.clone().map(|item| self.slot_label(turn_move, item)));
        let mut values = items.map(|item| &item.range).chain(turn_move.count.iter().map(|(_, range)| range)).flatten();
        values.any(|value| text::overlap(value, part))
            || self.aligner.scorer.score(&segment.turn.text[part.clone()], &labels) >= MIN_SCORE
    }

    /// Whether `clause` is a short remark that says nothing about a task, such as "Sure" or "madam".
    pub fn is_remark(&self, clause: &Segment<'_>) -> bool {
        let (turn, attested) = (clause.turn, self.filter.attested);
        let words = tokens(turn, &clause.range);
        let stands_alone = |words: &[String]| attested.has(turn, Among::Clauses, words);
        words.len() <= MAX_REMARK_WORDS
            && self.filter.unlabelled.length(turn, &clause.range) == words.len()
            && (words.len() == 1 || stands_alone(&words) || words.chunks(1).all(stands_alone))
    }

    /// Removes a lead-in such as "Yes," or "Okay, great." or "And". It reacts to a turn that other dialogues lack.
    fn without_lead_in<'p>(&self, mut segment: Segment<'p>) -> Segment<'p> {
        let (turn, key) = (segment.turn, segment.turn_move.template_key);
        let is_reply = key.item_act().is_none() && segment.turn.speaker == Speaker::User
            || key.acts().iter().any(|act| matches!(act, Act::Negate | Act::AffirmIntent));
        let slots = &self.service(segment.turn_move).slots;
        let has_yes_or_no = segment.items.iter().any(|(item, _)| item.has_value() && is_yes_no(&slots[item.slot]));
        if is_reply || has_yes_or_no && segment.turn_move.template_key.acts().is_empty() {
            return segment;
        }
        // In "When and where do you leave?", the first word is a question too.
        let all = clauses(turn, segment.range.clone(), if segment.asks() { &[] } else { self.aligner.and });
        let is_lead_in = |clause: &&Range<usize>| {
            let part = segment.narrowed((*clause).clone());
            let is_short_reply =
                REPLIES.iter().any(|&key| self.aligner.scorer.key_score(part.words(), key) > MIN_SCORE);
            self.is_remark(&part)
                && !text::is_question(part.words())
                && (is_short_reply && key != TemplateKey::Success || !self.expresses(&segment, clause))
        };
        let count = all[..all.len() - 1].iter().take_while(is_lead_in).count();
        let rest = all[count].start..segment.range.end;
        if self.filter.attested.can_open(turn, &rest) {
            segment.range = rest;
        }
        // People often leave out the comma after a yes. In a question, the same word may mean "may I".
        let is_yes = |word: &str| {
            key.acts() == [Act::InformIntent]
                && !text::is_question(segment.words())
                && self.aligner.scorer.has_keyword(word, TemplateKey::Affirm)
                && self.filter.attested.can_open(turn, &(segment.range.start + word.len()..segment.range.end))
        };
        if let Some((first, rest)) = segment.words().split_once(' ')
            && (self.aligner.and.contains(&match_key(first)) || is_yes(first))
        {
            segment.range.start = segment.range.end - rest.len();
        }
        segment
    }

    /// Removes the first and last sentences if they neither contain a value nor perform the move. Such sentences are
    /// specific to one user or one entity.
    fn without_other_sentences<'p>(&self, segment: Segment<'p>) -> Segment<'p> {
        let (key, is_user) = (segment.turn_move.template_key, segment.turn.speaker == Speaker::User);
        let labels = LabelId::of_head(segment.turn_move, self.delexicalizer.schema);
        let score = |sentence: &Range<usize>| self.aligner.scorer.score(&segment.turn.text[sentence.clone()], &labels);
        let best = sentences(segment.turn, segment.range.clone()).iter().map(score).fold(0.0, f64::max);
        let is_needed = |sentence: &Range<usize>| {
            let part = segment.narrowed(sentence.clone());
            let is_question = part.words().ends_with(text::is_question_mark);
            match key {
                _ if !part.items.is_empty() => true,
                // A bare "No." has too few words for a score.
                _ if key.acts() == [Act::Negate] && sentence.start == segment.range.start => true,
                TemplateKey::Question => is_question || self.expresses(&segment, sentence),
                _ if key.acts() == [Act::InformIntent] => 2.0 * score(sentence) >= best,
                _ if is_user => self.expresses(&segment, sentence),
                // A question after a success message is another move, which has no label.
                TemplateKey::Success => !is_question,
                TemplateKey::Confirm => {
                    is_question || self.aligner.scorer.key_score(part.words(), key) > 2.0 * MIN_SCORE
                }
                _ => is_question,
            }
        };
        let placed = segment.items.iter().all(|(item, _)| item.range.is_some() || item.said.is_empty());
        let needed = sentences(segment.turn, segment.range.clone()).into_iter().filter(is_needed).reduce(hull);
        Segment { range: needed.filter(|_| placed).unwrap_or(segment.range.clone()), ..segment }
    }

    /// Removes the last clauses of a statement if they do not express the move, as in "It costs $5 and it is lovely."
    /// A user's short remark, such as "please", stays.
    fn without_last_clause<'p>(&self, mut segment: Segment<'p>) -> Segment<'p> {
        let (turn, attested) = (segment.turn, self.filter.attested);
        let placed = segment.items.iter().all(|(item, _)| item.range.is_some());
        while placed
            && !segment.words().ends_with(text::is_question_mark)
            && let Some(sentence) = sentences(turn, segment.range.clone()).pop()
            && let [.., before, last] = &clauses(turn, sentence, self.aligner.and)[..]
            && !self.expresses(&segment, last)
            && (turn.speaker == Speaker::System || !self.is_remark(&segment.narrowed(last.clone())))
            && self.expresses(&segment, &(segment.range.start..before.end))
            && attested.can_close(turn, before)
        {
            segment.range.end = before.end;
        }
        segment
    }

    /// The penalty of a segment that starts or ends inside a sentence, at a word where sentences do not. A move that
    /// still begins with a yes or a no that its labels lack is doubtful too.
    pub fn cut_penalty(&self, segment: &Segment<'_>) -> usize {
        let (turn, range, attested) = (segment.turn, &segment.range, self.filter.attested);
        let rest = turn.text[range.end..].trim_start();
        let ends =
            rest.is_empty() || segment.words().ends_with(text::ends_sentence) || rest.starts_with(text::is_comma);
        let first = text::words(segment.words()).first().map_or("", |word| &segment.words()[word.clone()]);
        let key = segment.turn_move.template_key;
        let may_reply = segment.before.is_some()
            || key.item_act().is_none() && turn.speaker == Speaker::User
            || matches!(key, TemplateKey::Amend | TemplateKey::AcceptIntent)
            || segment.items.iter().any(|(item, _)| item.range.is_none() && !item.said.is_empty());
        let is_reply =
            [TemplateKey::Affirm, TemplateKey::Decline].iter().any(|&key| self.aligner.scorer.has_keyword(first, key));
        let is_whole = attested.can_open(turn, range) && (ends || attested.can_close(turn, range));
        SUSPECT * usize::from(!is_whole) + 3 * usize::from(is_reply && !may_reply)
    }
}

/// If a user turn has exactly one unlabelled value, as in "What is the weather today?", removes that value so that the
/// rest of the turn can be learned. The sentence must be complete without it.
pub(crate) fn remove_unlabelled_value(
    turn: &mut LabelledTurn,
    unlabelled: &UnlabelledFinder<'_>,
    attested: &Attested,
    delexicalizer: &Delexicalizer<'_>,
) {
    let last = turn
        .moves
        .last()
        .filter(|turn_move| turn.speaker == Speaker::User && turn_move.template_key != TemplateKey::Select);
    let Some(service) = last.map(|turn_move| turn_move.service) else { return };
    if let [value] = &unlabelled.find(turn, &(0..turn.text.len()), service)[..]
        && unlabelled.is_whole_value(turn, value, service)
        && unlabelled.length(turn, &(0..turn.text.len())) > 3
    {
        let words = delexicalizer.with_preposition(&turn.text, value.clone());
        let (before, after) =
            (turn.text[..words.start].trim_end(), turn.text[words.end..].trim_start_matches([' ', ',']));
        let opens = before.is_empty() || before.ends_with(text::ends_sentence);
        let cut = if opens { words.start..turn.text.len() - after.len() } else { before.len()..words.end };
        // A word after a number is the thing that is counted, and must stay.
        let needs = |item: &SlotMention, place: &Range<usize>| {
            text::overlap(place, &cut) || place.end == cut.start && item.said.contains(char::is_numeric)
        };
        let (left, right) = (0..cut.start, cut.end..turn.text.len());
        let joined = [tokens(turn, &left).pop(), tokens(turn, &right).into_iter().next()];
        let is_complete = match turn.text[cut.end..].chars().next() {
            _ if opens => attested.can_open(turn, &right),
            // A word such as "today" is an adverb, which no other word needs.
            Some(' ') if words == *value && unlabelled.is_day(turn, value) => true,
            // A request for an intent is complete without a phrase such as "in Egypt", and may be the intent's only one.
            Some(' ') if words != *value && turn.moves.iter().any(|said| said.template_key == TemplateKey::Intent) => {
                true
            }
            Some(next) if !text::ends_sentence(next) && !text::is_comma(next) => {
                next != '-'
                    && attested.can_close(turn, &left)
                    && attested.has(turn, Among::All, &Vec::from_iter(joined.into_iter().flatten()))
            }
            _ => attested.can_close(turn, &left),
        };
        if is_complete && turn.mentions().all(|(_, item)| item.range.as_ref().is_none_or(|place| !needs(item, place))) {
            turn.cut(cut);
        }
    }
}
