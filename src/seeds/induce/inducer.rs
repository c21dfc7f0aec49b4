//! Learns templates from a seed turn: for the whole turn, for each move in it, for their sentences, and for the phrases
//! in those.

use std::ops::Range;

use super::carrier_phrases::CarrierPhrases;
use super::delexicalize::{DelexSpan, Delexicalizer};
use super::learned_pack::LearnedPack;
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::nlg::{Glossary, escape};
use crate::nlu::{LabelId, LabelledMove, LabelledTurn, SlotMention, key_for_intent};
use crate::schema::Service;
use crate::seeds::align::{AlignUnit, Aligner, MIN_SCORE, names_labels, sentences};
use crate::seeds::filter::{Candidate, Scope, TemplateFilter};
use crate::text::{self, ends_sentence};

pub(crate) struct TemplateInducer<'a> {
    pub delexicalizer: &'a Delexicalizer<'a>,
    pub aligner: Aligner<'a>,
    pub filter: &'a TemplateFilter<'a>,
    pub glossary: &'a Glossary,
    pub carrier_phrases: CarrierPhrases,
    pub learned: &'a mut LearnedPack,
}

/// A move, and the range of its turn that expresses it.
#[derive(Clone)]
pub(crate) struct Segment<'a> {
    pub turn: &'a LabelledTurn,
    pub turn_move: &'a LabelledMove,
    pub range: Range<usize>,
    /// The items that it states, each with the span of its placeholder if the value is in the text.
    pub items: Vec<(&'a SlotMention, Option<DelexSpan>)>,
    /// Whether it is known to state the items that have no span.
    pub certain: bool,
}

impl<'a> Segment<'a> {
    pub fn words(&self) -> &'a str {
        &self.turn.text[self.range.clone()]
    }

    pub fn spans(&self) -> Vec<DelexSpan> {
        self.items.iter().filter_map(|(_, span)| span.clone()).collect()
    }

    /// The segment as the filter rules see it.
    pub fn candidate(&self) -> Candidate<'a> {
        let items = self.items.iter().map(|(item, _)| *item).collect();
        Candidate { items, ..Candidate::new(self.turn, self.turn_move, self.range.clone()) }
    }

    /// A part of the segment, with the items whose values are in that part.
    pub fn narrowed(&self, range: Range<usize>) -> Self {
        let inside = |(item, _): &&(&SlotMention, Option<DelexSpan>)| {
            item.range.as_ref().is_some_and(|place| text::overlap(place, &range))
        };
        Self { items: self.items.iter().filter(inside).cloned().collect(), range, ..*self }
    }

    /// Adds the punctuation that ends the sentence to `template`, if the segment stops before it.
    pub fn closed(&self, template: &str) -> String {
        let template = template.trim_end_matches(|c| c == ' ' || text::is_comma(c));
        let asks = matches!(
            self.turn_move.template_key,
            TemplateKey::Ask | TemplateKey::Question | TemplateKey::More | TemplateKey::OfferIntent
        );
        let mark = self.turn.text[self.range.end..]
            .chars()
            .find(|&c| ends_sentence(c) && c != '!')
            .filter(|&c| asks || !text::is_question_mark(c));
        let spaceless = !self.turn.text.contains(' ') && !self.turn.text.is_ascii();
        match template.ends_with(ends_sentence) {
            true => template.into(),
            false => format!("{template}{}", mark.unwrap_or(if spaceless { '。' } else { '.' })),
        }
    }
}

impl TemplateInducer<'_> {
    pub fn service(&self, turn_move: &LabelledMove) -> &Service {
        &self.delexicalizer.schema.services[turn_move.service]
    }

    /// Whether `segment` expresses exactly the acts of its move, and those of a move `before` it.
    fn has_right_acts(&self, segment: &Segment<'_>, before: Option<TemplateKey>) -> bool {
        self.filter.accepts(Scope::Move, &Candidate { before, ..segment.candidate() })
    }

    /// Learns all the templates that `turn` gives.
    pub fn learn(&mut self, turn: &LabelledTurn) {
        if !self.filter.accepts_turn(turn) {
            return;
        }
        let whole = self.without_greeting(turn);
        let segment = |turn_move, range| {
            let turn_move: &LabelledMove = turn_move;
            Segment {
                turn,
                turn_move,
                range,
                certain: false,
                items: turn_move
                    .items
                    .iter()
                    .map(|item| (item, self.delexicalizer.span(turn, turn_move.service, item)))
                    .collect(),
            }
        };
        let units: Vec<AlignUnit> = turn.moves.iter().map(|turn_move| self.unit(turn_move)).collect();
        // A split would give wrong labels if it dropped one of the user's questions, or attached it to a move such as a
        // yes.
        let keeps_questions = |ranges: &Vec<Range<usize>>| {
            let holds = |at: usize| {
                turn.moves
                    .iter()
                    .zip(ranges)
                    .any(|(turn_move, range)| turn_move.template_key.item_act().is_some() && range.contains(&at))
            };
            turn.moves.iter().all(|turn_move| turn_move.template_key != TemplateKey::Question)
                || turn.text.match_indices(text::is_question_mark).all(|(at, _)| at < whole.start || holds(at))
        };
        let ranges = self.aligner.split(turn, whole.clone(), &units, false).filter(keeps_questions);
        let segments: Vec<Segment<'_>> = turn
            .moves
            .iter()
            .zip(ranges.unwrap_or_default())
            .map(|(turn_move, range)| self.trimmed(segment(turn_move, range)))
            .collect();
        let pair = match &turn.moves[..] {
            [first, second]
                if first.items.is_empty()
                    && first.count.is_none()
                    && first.service == second.service
                    && !names_labels(second.template_key) =>
            {
                Some((first, segment(second, whole.clone())))
            }
            _ => None,
        };
        // If the turn cannot be split into its moves, its slot phrases may still be learned.
        let unsplit: Vec<Segment<'_>> = turn
            .moves
            .iter()
            .filter(|_| segments.is_empty())
            .map(|turn_move| segment(turn_move, whole.clone()))
            .collect();
        segments
            .iter()
            .filter(|segment| self.has_right_acts(segment, None))
            .cloned()
            .collect::<Vec<_>>()
            .iter()
            .for_each(|segment| self.learn_move(segment));
        unsplit.iter().for_each(|segment| self.learn_phrases(segment));
        // A user who goes straight to the next task may accept an offer without any words for that.
        let task = pair.as_ref().filter(|(first, second)| {
            segments.is_empty()
                && first.template_key == TemplateKey::Select
                && second.turn_move.template_key.starts_intent()
        });
        if let Some((_, second)) = task {
            let says = |sentence: &Segment<'_>| !sentence.items.is_empty() || text::words(sentence.words()).len() > 2;
            let first = sentences(turn, whole.clone()).into_iter().map(|range| second.narrowed(range)).find(says);
            let segment = first.map(|first| Segment { range: first.range.start..whole.end, ..second.clone() });
            segment
                .filter(|segment| self.has_right_acts(segment, None))
                .iter()
                .for_each(|segment| self.learn_move(segment));
        }
        if let Some((first, second)) =
            pair.filter(|(first, second)| self.has_right_acts(second, Some(first.template_key)))
        {
            let rest = |template_key: TemplateKey| template_key.key().rsplit('.').next().unwrap_or_default();
            let key = format!("{}+{}", self.template_key(first).key(), rest(self.template_key(second.turn_move)));
            self.add_whole(&key, &second);
            if second.turn_move.template_key.starts_intent()
                && second.items.iter().all(|(item, _)| item.range.is_some())
            {
                self.learn_carrier_phrase(&key, &second, self.template_key(second.turn_move));
            }
        }
    }

    /// Removes the first and last sentences of a system move if they neither contain a value nor perform the move. Such
    /// sentences are specific to one user or one entity. A request also loses a lead-in such as "Sure,", because the
    /// core pack adds its own.
    fn trimmed<'p>(&self, mut segment: Segment<'p>) -> Segment<'p> {
        let placed = segment.items.iter().all(|(item, _)| item.range.is_some() || item.said.is_empty());
        if segment.turn.speaker == Speaker::User || !placed || !self.glossary.has(TemplateKey::Offer.key()) {
            return segment;
        }
        if let Some((lead, rest)) = segment.words().split_once(text::is_comma)
            && segment.turn_move.template_key == TemplateKey::Ask
            && lead.chars().all(char::is_alphabetic)
            && text::words(lead).len() == 1
        {
            segment.range.start = segment.range.end - rest.trim_start().len();
        }
        let is_needed = |sentence: &Segment<'_>| {
            let confirms = segment.turn_move.template_key == TemplateKey::Confirm
                && self.aligner.scorer.key_score(sentence.words(), TemplateKey::Confirm) > 2.0 * MIN_SCORE;
            // A question after a success message is another move, which has no label.
            let performs_move = sentence.words().ends_with(text::is_question_mark)
                != (segment.turn_move.template_key == TemplateKey::Success);
            !sentence.items.is_empty() || performs_move || confirms
        };
        let all = sentences(segment.turn, segment.range.clone()).into_iter().map(|range| segment.narrowed(range));
        match &all.filter(is_needed).collect::<Vec<_>>()[..] {
            [] => segment,
            kept => Segment { range: kept[0].range.start..kept[kept.len() - 1].range.end, ..segment },
        }
    }

    /// Returns the range of the turn after any greeting, and learns a user's greeting as its own template. Most corpora
    /// do not label greetings.
    fn without_greeting(&mut self, turn: &LabelledTurn) -> Range<usize> {
        let whole = 0..turn.text.len();
        let template_key = if turn.speaker == Speaker::User { TemplateKey::Hello } else { TemplateKey::Greet };
        let first = sentences(turn, whole.clone());
        let clause = turn.text.find(text::is_comma).filter(|&at| at < first[0].end).map(|at| 0..at);
        let greets = |range: &Range<usize>| {
            let (words, scorer) = (&turn.text[range.clone()], self.aligner.scorer);
            let length = text::words(words).len();
            let only = length < 5
                && self.filter.unlabelled.length(turn, range) == length
                && scorer.key_score(words, TemplateKey::Intent) < MIN_SCORE;
            only && scorer.key_score(words, TemplateKey::Hello).max(scorer.key_score(words, TemplateKey::Greet)) > 2.0
                && range.end + 3 < turn.text.len()
        };
        let opens = turn.moves.iter().all(|turn_move| {
            matches!(
                turn_move.template_key,
                TemplateKey::Intent | TemplateKey::Ask | TemplateKey::Offer | TemplateKey::Count | TemplateKey::Confirm
            )
        });
        let Some(greeting) = [Some(first[0].clone()), clause].into_iter().flatten().find(greets).filter(|_| opens)
        else {
            return whole;
        };
        let segment =
            Segment { turn, turn_move: &turn.moves[0], range: greeting.clone(), items: Vec::new(), certain: false };
        if template_key == TemplateKey::Hello && self.filter.accepts(Scope::Text, &segment.candidate()) {
            self.learned.template(None, template_key.key(), &[""; 0], &segment.closed(&escape(segment.words())));
        }
        self.learned.greeted += usize::from(template_key == TemplateKey::Hello);
        turn.text.len() - turn.text[greeting.end..].trim_start_matches(|c| c == ' ' || text::is_comma(c)).len()
            ..whole.end
    }

    pub fn slot_label(&self, turn_move: &LabelledMove, item: &SlotMention) -> LabelId {
        LabelId::named(&self.service(turn_move).slots[item.slot].name)
    }

    fn unit(&self, turn_move: &LabelledMove) -> AlignUnit {
        let unplaced =
            turn_move.items.iter().filter(|item| item.range.is_none()).map(|item| self.slot_label(turn_move, item));
        let ranges = turn_move
            .items
            .iter()
            .filter_map(|item| item.range.clone())
            .chain(turn_move.count.iter().filter_map(|(_, range)| range.clone()));
        AlignUnit {
            labels: LabelId::of_head(turn_move, self.delexicalizer.schema).into_iter().chain(unplaced).collect(),
            ranges: ranges.collect(),
        }
    }

    /// The template key that the simulator uses for this move.
    pub fn template_key(&self, turn_move: &LabelledMove) -> TemplateKey {
        let intent = turn_move.intent.map(|intent| &self.service(turn_move).intents[intent]);
        match turn_move.template_key {
            TemplateKey::FollowIntent if !intent.is_some_and(|intent| intent.plan.continues) => TemplateKey::NextIntent,
            template_key => intent.map_or(template_key, |intent| key_for_intent(template_key, intent)),
        }
    }

    fn learn_move(&mut self, segment: &Segment<'_>) {
        let template_key = self.template_key(segment.turn_move);
        match template_key {
            TemplateKey::Count => return self.learn_count(segment),
            TemplateKey::Choice | TemplateKey::Choose | TemplateKey::Identify | TemplateKey::Forgot => {
                return self.learn_listing(segment, template_key);
            }
            _ => self.learn_phrases(segment),
        }
        if let Some((rest, last)) = self.split_off_last_sentence(segment) {
            self.add_aspect(&Segment { certain: true, ..last }, false);
            self.add_whole(template_key.key(), segment);
            return self.learn_move(&rest);
        }
        if !matches!(template_key, TemplateKey::Ask | TemplateKey::Question | TemplateKey::Inform | TemplateKey::Answer)
        {
            self.add_whole(template_key.key(), segment);
            if template_key == TemplateKey::Another
                || template_key == TemplateKey::Offer && !self.glossary.has(template_key.key())
            {
                self.add_whole(
                    if template_key == TemplateKey::Offer { TemplateKey::Another } else { TemplateKey::Offer }.key(),
                    segment,
                );
            }
            return self.learn_sentences(segment, template_key);
        }
        let single = |(item, _): &(&SlotMention, _)| AlignUnit {
            labels: vec![self.slot_label(segment.turn_move, item)],
            ranges: item.range.iter().cloned().collect(),
        };
        let ranges = self.aligner.split(
            segment.turn,
            segment.range.clone(),
            &segment.items.iter().map(single).collect::<Vec<_>>(),
            template_key != TemplateKey::Answer,
        );
        for (item, range) in segment.items.iter().zip(ranges.unwrap_or_default()) {
            self.add_aspect(&Segment { range, items: vec![item.clone()], ..*segment }, segment.turn_move.asked);
        }
        if segment.items.len() > 1 {
            self.add_whole(template_key.key(), segment);
            for sentence in
                sentences(segment.turn, segment.range.clone()).into_iter().map(|range| segment.narrowed(range))
            {
                match sentence.items.len() {
                    _ if segment.items.iter().any(|(item, _)| item.range.is_none()) => {}
                    0 => {}
                    1 => self.add_aspect(&sentence, false),
                    _ => self.add_whole(template_key.key(), &sentence),
                }
            }
        }
    }

    /// If exactly one value has no span, such as a yes or an "any", and the last sentence expresses nothing else, then
    /// that sentence states the value. Returns the rest of the move, and that sentence.
    fn split_off_last_sentence<'p>(&self, segment: &Segment<'p>) -> Option<(Segment<'p>, Segment<'p>)> {
        let unplaced: Vec<_> =
            segment.items.iter().filter(|(item, _)| item.range.is_none() && !item.said.is_empty()).cloned().collect();
        let [.., before, last] = &sentences(segment.turn, segment.range.clone())[..] else { return None };
        let (rest, last) = (segment.narrowed(segment.range.start..before.end), segment.narrowed(last.clone()));
        let head = |segment: &Segment<'_>| {
            self.aligner.scorer.score(segment.words(), &LabelId::of_head(segment.turn_move, self.delexicalizer.schema))
        };
        let has_rest = if segment.turn_move.template_key.acts().is_empty() {
            !rest.items.is_empty()
        } else {
            head(&rest) >= MIN_SCORE.max(head(&last))
        };
        let is_free = last.items.is_empty() && text::words(last.words()).len() > 2;
        (segment.turn.speaker == Speaker::User && unplaced.len() == 1 && is_free && has_rest)
            .then_some((rest, Segment { items: unplaced, ..last }))
    }

    /// Splits a move of several sentences. A sentence that only states a value becomes a slot template, and the rest
    /// becomes a template of the move.
    fn learn_sentences(&mut self, segment: &Segment<'_>, template_key: TemplateKey) {
        let all: Vec<Segment<'_>> =
            sentences(segment.turn, segment.range.clone()).into_iter().map(|range| segment.narrowed(range)).collect();
        let labels = LabelId::of_head(segment.turn_move, self.delexicalizer.schema);
        let scores: Vec<f64> =
            all.iter().map(|sentence| self.aligner.scorer.score(sentence.words(), &labels)).collect();
        let best = scores.iter().copied().fold(0.0, f64::max);
        let last_head = scores.iter().rposition(|&score| score >= 0.6 * best).unwrap_or(0);
        let last_head = if template_key.item_act() == Some(Act::Offer) {
            all.iter().position(|sentence| !sentence.items.is_empty()).unwrap_or(0)
        } else {
            last_head
        };
        let placed = segment.items.iter().all(|(item, _)| item.range.is_some());
        if !placed
            || !matches!(template_key.item_act(), Some(Act::Inform | Act::Offer))
            || template_key == TemplateKey::CounterOffer
        {
            return;
        }
        let head = segment.narrowed(segment.range.start..all[last_head].range.end);
        for sentence in all[last_head + 1..].iter().filter(|sentence| sentence.items.len() == 1) {
            self.add_aspect(sentence, false);
        }
        if all.len() == 1 || best >= MIN_SCORE || template_key.speaker() == Speaker::System {
            self.add_whole(template_key.key(), &head);
            self.learn_carrier_phrase(template_key.key(), &head, template_key);
        }
    }
}
