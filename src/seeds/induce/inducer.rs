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
use crate::seeds::align::{AlignUnit, Aligner, MIN_SCORE, clauses, names_labels, sentences};
use crate::seeds::filter::{Among, Candidate, SUSPECT, Scope, TemplateFilter};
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
    /// A move without slots that the same text expresses first.
    pub before: Option<TemplateKey>,
    /// The penalty for how it was cut out of its turn.
    pub penalty: usize,
}

impl<'a> Segment<'a> {
    fn new(turn: &'a LabelledTurn, turn_move: &'a LabelledMove, range: Range<usize>) -> Self {
        Self { turn, turn_move, range, items: Vec::new(), certain: false, before: None, penalty: 0 }
    }

    /// The same segment with a higher penalty.
    pub fn doubted(&self, penalty: usize) -> Self {
        Self { penalty: self.penalty + penalty, ..self.clone() }
    }

    /// Whether its move is a question.
    pub fn asks(&self) -> bool {
        use TemplateKey::{Ask, More, OfferIntent, Question};
        matches!(self.turn_move.template_key, Ask | Question | More | OfferIntent)
    }

    pub fn words(&self) -> &'a str {
        &self.turn.text[self.range.clone()]
    }

    pub fn spans(&self) -> Vec<DelexSpan> {
        self.items.iter().filter_map(|(_, span)| span.clone()).collect()
    }

    /// The segment as the filter rules see it.
    pub fn candidate(&self) -> Candidate<'a> {
        let items = self.items.iter().map(|(item, _)| *item).collect();
        Candidate { items, before: self.before, ..Candidate::new(self.turn, self.turn_move, self.range.clone()) }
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
        let mark = self.turn.text[self.range.end..]
            .chars()
            .find(|&c| ends_sentence(c) && c != '!')
            .filter(|&c| self.asks() || !text::is_question_mark(c));
        let spaceless = !self.turn.text.contains(' ') && !self.turn.text.is_ascii();
        match template.ends_with(ends_sentence) {
            true => template.into(),
            false => format!("{template}{}", mark.unwrap_or(if spaceless { '。' } else { '.' })),
        }
    }
}

/// The smallest range that contains both.
pub(super) fn hull(a: Range<usize>, b: Range<usize>) -> Range<usize> {
    a.start.min(b.start)..a.end.max(b.end)
}

impl TemplateInducer<'_> {
    pub fn service(&self, turn_move: &LabelledMove) -> &Service {
        &self.delexicalizer.schema.services[turn_move.service]
    }

    /// Whether `segment` expresses exactly the acts of its move, and those of a move before it.
    fn has_right_acts(&self, segment: &Segment<'_>) -> bool {
        self.filter.accepts(Scope::Move, &segment.candidate())
    }

    fn segment<'p>(&self, turn: &'p LabelledTurn, turn_move: &'p LabelledMove, range: Range<usize>) -> Segment<'p> {
        let items = turn_move.items.iter().map(|item| (item, self.delexicalizer.span(turn, turn_move.service, item)));
        Segment { items: items.collect(), ..Segment::new(turn, turn_move, range) }
    }

    /// Learns all the templates that `turn` gives.
    pub fn learn(&mut self, turn: &LabelledTurn) {
        if !self.filter.accepts_turn(turn) {
            return;
        }
        let whole = self.without_greeting(turn);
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
            .map(|(turn_move, range)| self.trimmed(self.segment(turn, turn_move, range)))
            .collect();
        for segment in &segments {
            if self.has_right_acts(segment) {
                self.learn_move(segment);
            }
        }
        // If the turn cannot be split into its moves, its slot phrases may still be learned.
        for turn_move in turn.moves.iter().filter(|_| segments.is_empty()) {
            self.learn_phrases(&self.segment(turn, turn_move, whole.clone()));
        }
        if let [first, second] = &turn.moves[..]
            && first.items.is_empty()
            && first.count.is_none()
            && first.service == second.service
            && !names_labels(second.template_key)
        {
            let hull = segments.iter().map(|segment| segment.range.clone()).reduce(hull);
            self.learn_pair(first, self.segment(turn, second, hull.unwrap_or(whole)), !segments.is_empty());
        }
    }

    /// Learns one template for a move without slots and the move after it. `both` has the text of the two moves, and
    /// `is_split` says whether each was found in it.
    fn learn_pair(&mut self, first: &LabelledMove, both: Segment<'_>, is_split: bool) {
        let (mut both, second) = (both.clone(), self.trimmed(both));
        if !is_split && !both.turn_move.template_key.acts().contains(&Act::Goodbye) {
            // A user may accept an offer without any words for that. The system must say what it has done.
            let is_unsaid = second.range.start == both.range.start;
            if is_unsaid && both.turn.speaker == Speaker::System {
                return;
            }
            let stands_alone = !is_unsaid || first.template_key == TemplateKey::Select;
            if stands_alone && second.turn_move.template_key.item_act().is_some() && self.has_right_acts(&second) {
                self.learn_move(&second.doubted(usize::from(is_unsaid)));
            }
            (both.range.end, both.penalty) = (second.range.end, 2 * usize::from(is_unsaid));
        }
        both.before = Some(first.template_key);
        if self.has_right_acts(&both) {
            let second_key = self.template_key(both.turn_move);
            let key = format!(
                "{}+{}",
                self.template_key(first).key(),
                second_key.key().rsplit('.').next().unwrap_or_default()
            );
            self.add_whole(&key, &both);
            if second_key.starts_intent() && both.items.iter().all(|(item, _)| item.range.is_some()) {
                self.learn_carrier_phrase(&key, &both, second_key);
            }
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
        let segment = Segment::new(turn, &turn.moves[0], greeting.clone());
        if template_key == TemplateKey::Hello && self.filter.accepts(Scope::Text, &segment.candidate()) {
            let penalty = self.filter.attested.rare_words(turn, &greeting, &[Among::All]);
            self.learned.wording(None, template_key.key(), &[], &segment.closed(&escape(segment.words())), penalty);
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
        // "Book that one" follows an offer, but the simulator also uses this key after an unrelated task.
        let refers =
            segment.turn_move.template_key == TemplateKey::FollowIntent && template_key == TemplateKey::NextIntent;
        let segment = &segment.doubted(if refers { SUSPECT } else { 0 });
        match template_key {
            TemplateKey::Count => return self.learn_count(segment),
            TemplateKey::Choice | TemplateKey::Choose | TemplateKey::Identify | TemplateKey::Forgot => {
                return self.learn_listing(segment, template_key);
            }
            _ => self.learn_phrases(segment),
        }
        if segment.turn.speaker == Speaker::User
            && template_key.item_act() == Some(Act::Inform)
            && segment.items.len() > 1
        {
            self.learn_clauses(segment);
        }
        if let Some((rest, sentence)) = self.split_off_sentence(segment) {
            self.add_aspect(&Segment { certain: true, ..sentence }, false);
            self.add_whole(template_key.key(), segment);
            return self.learn_move(&rest);
        }
        if !matches!(template_key, TemplateKey::Ask | TemplateKey::Question | TemplateKey::Inform | TemplateKey::Answer)
        {
            self.add_whole(template_key.key(), segment);
            if template_key == TemplateKey::Another
                || template_key == TemplateKey::Offer && !self.glossary.has(template_key.key())
            {
                let other = if template_key == TemplateKey::Offer { TemplateKey::Another } else { TemplateKey::Offer };
                let continues = self.filter.attested.has_dependent_word(segment.turn, &segment.range);
                self.add_whole(other.key(), &segment.doubted(if continues { SUSPECT } else { 0 }));
            }

            return self.learn_sentences(segment, template_key);
        }
        let single = |(item, _): &(&SlotMention, _)| AlignUnit {
            labels: vec![self.slot_label(segment.turn_move, item)],
            ranges: item.range.iter().cloned().collect(),
        };
        let (turn, units) = (segment.turn, segment.items.iter().map(single).collect::<Vec<_>>());
        let ranges = self.aligner.split(turn, segment.range.clone(), &units, template_key != TemplateKey::Answer);
        let certain = ranges.is_none();
        let ranges = ranges.or_else(|| {
            let pieces =
                [sentences(turn, segment.range.clone()), clauses(turn, segment.range.clone(), self.aligner.and)];
            pieces.iter().find_map(|pieces| self.aligner.by_elimination(turn, pieces, &units))
        });
        for (item, range) in segment.items.iter().zip(ranges.unwrap_or_default()) {
            let piece = Segment { range, items: vec![item.clone()], certain, ..*segment };
            self.add_aspect(&piece.doubted(usize::from(certain)), segment.turn_move.asked);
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

    /// If exactly one value has no span, such as a yes or an "any", and the last or the first sentence expresses nothing
    /// else, then that sentence states the value. Returns the rest of the move, and that sentence.
    fn split_off_sentence<'p>(&self, segment: &Segment<'p>) -> Option<(Segment<'p>, Segment<'p>)> {
        let unplaced: Vec<_> =
            segment.items.iter().filter(|(item, _)| item.range.is_none() && !item.said.is_empty()).cloned().collect();
        let all = sentences(segment.turn, segment.range.clone());
        let [.., before, last] = &all[..] else { return None };
        let head = |segment: &Segment<'_>| {
            self.aligner.scorer.score(segment.words(), &LabelId::of_head(segment.turn_move, self.delexicalizer.schema))
        };
        let split = |(rest, own): (Range<usize>, Range<usize>)| {
            let (rest, own) = (segment.narrowed(rest), segment.narrowed(own));
            let has_rest = if segment.turn_move.template_key.acts().is_empty() {
                !rest.items.is_empty()
            } else {
                head(&rest) >= MIN_SCORE.max(head(&own))
            };
            let is_free = own.items.is_empty() && text::words(own.words()).len() > 2;
            (segment.turn.speaker == Speaker::User && unplaced.len() == 1 && is_free && has_rest)
                .then(|| (rest, Segment { items: unplaced.clone(), ..own }))
        };
        // Before a request for an intent, the first of two sentences may be only its background.
        let may_be_first = all.len() == 2 && segment.turn_move.template_key == TemplateKey::Change;
        let first = may_be_first.then(|| (last.clone(), before.clone()));
        split((segment.range.start..before.end, last.clone())).or_else(|| split(first?))
    }

    /// Learns each clause that states one value, with a penalty. The user may have no other way to give that slot.
    fn learn_clauses(&mut self, segment: &Segment<'_>) {
        let all = clauses(segment.turn, segment.range.clone(), self.aligner.and);
        let all: Vec<Segment<'_>> = all.into_iter().map(|clause| segment.narrowed(clause)).collect();
        let unplaced = segment.items.iter().filter(|(item, _)| item.range.is_none());
        let unplaced: Vec<LabelId> = unplaced.map(|(item, _)| self.slot_label(segment.turn_move, item)).collect();
        let score = |clause: &Segment<'_>, label: &LabelId| self.aligner.scorer.score(clause.words(), &[*label]);
        for clause in &all {
            // A value without a span may be in this clause too, unless a clause without values fits it better.
            let is_elsewhere = |label: &LabelId| {
                let fits = |other: &Segment<'_>| {
                    other.items.is_empty() && !self.is_remark(other) && score(other, label) >= score(clause, label)
                };
                all.iter().any(fits)
            };
            if clause.items.len() == 1
                && self.filter.unlabelled.length(segment.turn, &clause.range) > 1
                && unplaced.iter().all(is_elsewhere)
            {
                self.add_aspect(&clause.doubted(3), false);
            }
        }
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
            if template_key == TemplateKey::Intent && last_head == 0 {
                self.add_repeated_request(&head);
            }
        }
    }
}
