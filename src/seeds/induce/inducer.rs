//! Learns wordings from the seeds: of whole turns, of the moves in them, of their sentences, and of
//! the phrases in those.

use std::ops::Range;

use super::carrier_phrases::CarrierPhrases;
use super::delexicalize::{DelexSpan, Delexicalizer};
use super::learned_pack::LearnedPack;
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::nlg::{Glossary, escape};
use crate::nlu::{LabelId, LabelledMove, LabelledTurn, SlotMention};
use crate::schema::{IntentKind, Service};
use crate::seeds::align::{AlignUnit, Aligner, SURE, sentences};
use crate::seeds::filter::UnlabelledFinder;
use crate::text::{self, ends_sentence};

pub(crate) struct TemplateInducer<'a> {
    pub holes: &'a Delexicalizer<'a>,
    pub aligner: Aligner<'a>,
    pub strays: UnlabelledFinder<'a>,
    pub glossary: &'a Glossary,
    pub frames: CarrierPhrases,
    pub lesson: &'a mut LearnedPack,
}

/// A move, and the part of its line that says it.
#[derive(Clone)]
pub(crate) struct Segment<'a> {
    pub line: &'a LabelledTurn,
    pub said: &'a LabelledMove,
    pub range: Range<usize>,
    /// The items that it says, each with its hole if it has a place.
    pub items: Vec<(&'a SlotMention, Option<DelexSpan>)>,
    /// Whether it surely states those that have none.
    pub certain: bool,
}

impl<'a> Segment<'a> {
    pub fn words(&self) -> &'a str {
        &self.line.text[self.range.clone()]
    }

    pub fn holes(&self) -> Vec<DelexSpan> {
        self.items.iter().filter_map(|(_, hole)| hole.clone()).collect()
    }

    /// A stretch of it, with the items that have their place there.
    pub fn narrowed(&self, range: Range<usize>) -> Self {
        let inside = |(item, _): &&(&SlotMention, Option<DelexSpan>)| {
            item.range.as_ref().is_some_and(|place| text::overlap(place, &range))
        };
        Self { items: self.items.iter().filter(inside).cloned().collect(), range, ..*self }
    }

    /// `template` with the mark that ends its sentence, if it was cut short of that.
    pub fn closed(&self, template: &str) -> String {
        let template = template.trim_end_matches(|c| c == ' ' || text::is_comma(c));
        let asks = matches!(
            self.said.template_key,
            TemplateKey::Ask | TemplateKey::Question | TemplateKey::More | TemplateKey::OfferIntent
        );
        let mark = self.line.text[self.range.end..]
            .chars()
            .find(|&c| ends_sentence(c) && c != '!')
            .filter(|&c| asks || !text::is_question_mark(c));
        let spaceless = !self.line.text.contains(' ') && !self.line.text.is_ascii();
        match template.ends_with(ends_sentence) {
            true => template.into(),
            false => format!("{template}{}", mark.unwrap_or(if spaceless { '。' } else { '.' })),
        }
    }
}

impl TemplateInducer<'_> {
    pub fn service(&self, said: &LabelledMove) -> &Service {
        &self.holes.schema.services[said.service]
    }

    pub fn learn(&mut self, line: &LabelledTurn) {
        if !line.sound {
            return;
        }
        let whole = self.without_greeting(line);
        let part = |said, range| {
            let said: &LabelledMove = said;
            Segment {
                line,
                said,
                range,
                certain: false,
                items: said.items.iter().map(|item| (item, self.holes.hole(line, said.service, item))).collect(),
            }
        };
        let units: Vec<AlignUnit> = line.moves.iter().map(|said| self.unit(said)).collect();
        // A cut that drops one of the user's questions, or leaves it with the yes, gives wrong labels.
        let keeps_questions = |ranges: &Vec<Range<usize>>| {
            let holds = |at: usize| {
                line.moves
                    .iter()
                    .zip(ranges)
                    .any(|(said, range)| said.template_key.item_act().is_some() && range.contains(&at))
            };
            line.moves.iter().all(|said| said.template_key != TemplateKey::Question)
                || line.text.match_indices(text::is_question_mark).all(|(at, _)| at < whole.start || holds(at))
        };
        let ranges = self.aligner.split(line, whole.clone(), &units, false).filter(keeps_questions);
        let parts: Vec<Segment<'_>> = line
            .moves
            .iter()
            .zip(ranges.unwrap_or_default())
            .map(|(said, range)| self.trimmed(part(said, range)))
            .collect();
        let pair = match &line.moves[..] {
            [first, second] if first.items.is_empty() && first.count.is_none() && first.service == second.service => {
                Some((first, part(second, whole.clone())))
            }
            _ => None,
        };
        // Where the count cannot be cut from the offer, the offer's phrases may still serve.
        let loose: Vec<Segment<'_>> =
            line.moves.iter().filter(|_| parts.is_empty()).map(|said| part(said, whole.clone())).collect();
        parts
            .iter()
            .filter(|part| self.is_plain(part, &[]))
            .cloned()
            .collect::<Vec<_>>()
            .iter()
            .for_each(|part| self.learn_move(part));
        loose.iter().for_each(|part| self.learn_phrases(part));
        // A turn that goes straight on to a task may take the offer with no word for that.
        let task = pair.as_ref().filter(|(first, second)| {
            parts.is_empty() && first.template_key == TemplateKey::Select && second.said.template_key.starts_intent()
        });
        if let Some((_, second)) = task {
            let says = |sentence: &Segment<'_>| !sentence.items.is_empty() || text::words(sentence.words()).len() > 2;
            let first = sentences(line, whole.clone()).into_iter().map(|range| second.narrowed(range)).find(says);
            let part = first.map(|first| Segment { range: first.range.start..whole.end, ..second.clone() });
            part.filter(|part| self.is_plain(part, &[])).iter().for_each(|part| self.learn_move(part));
        }
        if let Some((first, second)) = pair.filter(|(first, second)| self.is_plain(second, &[first.template_key])) {
            let rest = |template_key: TemplateKey| template_key.key().rsplit('.').next().unwrap_or_default();
            let key = format!("{}+{}", self.template_key(first).key(), rest(self.template_key(second.said)));
            self.add_whole(&key, &second);
            if second.said.template_key.starts_intent() && second.items.iter().all(|(item, _)| item.range.is_some()) {
                self.learn_frames(&key, &second, self.template_key(second.said));
            }
        }
    }

    /// A system's move without the sentences at its ends that neither hold a value nor make the move:
    /// those reply to one user, or tell of one entity. A request loses its "Sure," too, for the core adds its own.
    fn trimmed<'p>(&self, mut part: Segment<'p>) -> Segment<'p> {
        let placed = part.items.iter().all(|(item, _)| item.range.is_some() || item.said.is_empty());
        if part.line.speaker == Speaker::User || !placed || !self.glossary.has(TemplateKey::Offer.key()) {
            return part;
        }
        if let Some((lead, rest)) = part.words().split_once(text::is_comma)
            && part.said.template_key == TemplateKey::Ask
            && lead.chars().all(char::is_alphabetic)
            && text::words(lead).len() == 1
        {
            part.range.start = part.range.end - rest.trim_start().len();
        }
        let serves = |sentence: &Segment<'_>| {
            let confirms = part.said.template_key == TemplateKey::Confirm
                && self.aligner.evidence.cues(sentence.words(), TemplateKey::Confirm) > 2.0 * SURE;
            // A question after the news of a success is another move, which the labels lack.
            let makes =
                sentence.words().ends_with(text::is_question_mark) != (part.said.template_key == TemplateKey::Success);
            !sentence.items.is_empty() || makes || confirms
        };
        let all = sentences(part.line, part.range.clone()).into_iter().map(|range| part.narrowed(range));
        match &all.filter(serves).collect::<Vec<_>>()[..] {
            [] => part,
            kept => Segment { range: kept[0].range.start..kept[kept.len() - 1].range.end, ..part },
        }
    }

    /// Most corpora do not label greetings. One is learned as such, and cut off.
    fn without_greeting(&mut self, line: &LabelledTurn) -> Range<usize> {
        let whole = 0..line.text.len();
        let template_key = if line.speaker == Speaker::User { TemplateKey::Hello } else { TemplateKey::Greet };
        let first = sentences(line, whole.clone());
        let clause = line.text.find(text::is_comma).filter(|&at| at < first[0].end).map(|at| 0..at);
        let greets = |range: &Range<usize>| {
            let (words, evidence) = (&line.text[range.clone()], self.aligner.evidence);
            let length = text::words(words).len();
            let only = length < 5
                && self.strays.length(line, range) == length
                && evidence.cues(words, TemplateKey::Intent) < SURE;
            only && evidence.cues(words, TemplateKey::Hello).max(evidence.cues(words, TemplateKey::Greet)) > 2.0
                && range.end + 3 < line.text.len()
        };
        let opens = line.moves.iter().all(|said| {
            matches!(
                said.template_key,
                TemplateKey::Intent | TemplateKey::Ask | TemplateKey::Offer | TemplateKey::Count | TemplateKey::Confirm
            )
        });
        let Some(greeting) = [Some(first[0].clone()), clause].into_iter().flatten().find(greets).filter(|_| opens)
        else {
            return whole;
        };
        let part = Segment { line, said: &line.moves[0], range: greeting.clone(), items: Vec::new(), certain: false };
        if template_key == TemplateKey::Hello && self.strays.is_clean(line, &greeting, part.said.service) {
            self.lesson.wording(None, template_key.key(), &[""; 0], &part.closed(&escape(part.words())));
        }
        self.lesson.greeted += usize::from(template_key == TemplateKey::Hello);
        line.text.len() - line.text[greeting.end..].trim_start_matches(|c| c == ' ' || text::is_comma(c)).len()
            ..whole.end
    }

    pub fn slot_topic(&self, said: &LabelledMove, item: &SlotMention) -> LabelId {
        LabelId::named(&self.service(said).slots[item.slot].name)
    }

    fn unit(&self, said: &LabelledMove) -> AlignUnit {
        let unplaced = said.items.iter().filter(|item| item.range.is_none()).map(|item| self.slot_topic(said, item));
        let places = said
            .items
            .iter()
            .filter_map(|item| item.range.clone())
            .chain(said.count.iter().filter_map(|(_, range)| range.clone()));
        AlignUnit {
            topics: LabelId::of_head(said, self.holes.schema).into_iter().chain(unplaced).collect(),
            places: places.collect(),
        }
    }

    /// The cue under which our bots make this move.
    pub fn template_key(&self, said: &LabelledMove) -> TemplateKey {
        let intent = said.intent.map(|intent| &self.service(said).intents[intent]);
        match (said.template_key, intent.is_some_and(|intent| intent.kind == IntentKind::Lookup)) {
            (TemplateKey::Select, true) => TemplateKey::Acknowledge,
            (TemplateKey::Offer | TemplateKey::Another, true) => TemplateKey::Result,
            (TemplateKey::FollowIntent, _) if !intent.is_some_and(|intent| intent.plan.continues) => {
                TemplateKey::NextIntent
            }
            (template_key, _) => template_key,
        }
    }

    fn learn_move(&mut self, part: &Segment<'_>) {
        let template_key = self.template_key(part.said);
        match template_key {
            TemplateKey::Count => return self.learn_count(part),
            TemplateKey::Choice | TemplateKey::Choose => return self.learn_choice(part, template_key),
            _ => self.learn_phrases(part),
        }
        if let Some((rest, last)) = self.parted(part) {
            self.add_aspect(&Segment { certain: true, ..last }, false);
            self.add_whole(template_key.key(), part);
            return self.learn_move(&rest);
        }
        if !matches!(template_key, TemplateKey::Ask | TemplateKey::Question | TemplateKey::Inform | TemplateKey::Answer)
        {
            self.add_whole(template_key.key(), part);
            if template_key == TemplateKey::Another
                || template_key == TemplateKey::Offer && !self.glossary.has(template_key.key())
            {
                self.add_whole(
                    if template_key == TemplateKey::Offer { TemplateKey::Another } else { TemplateKey::Offer }.key(),
                    part,
                );
            }
            return self.learn_sentences(part, template_key);
        }
        let single = |(item, _): &(&SlotMention, _)| AlignUnit {
            topics: vec![self.slot_topic(part.said, item)],
            places: item.range.iter().cloned().collect(),
        };
        let ranges = self.aligner.split(
            part.line,
            part.range.clone(),
            &part.items.iter().map(single).collect::<Vec<_>>(),
            template_key != TemplateKey::Answer,
        );
        for (item, range) in part.items.iter().zip(ranges.unwrap_or_default()) {
            self.add_aspect(&Segment { range, items: vec![item.clone()], ..*part }, part.said.asked);
        }
        if part.items.len() > 1 {
            self.add_whole(template_key.key(), part);
            for sentence in sentences(part.line, part.range.clone()).into_iter().map(|range| part.narrowed(range)) {
                match sentence.items.len() {
                    _ if part.items.iter().any(|(item, _)| item.range.is_none()) => {}
                    0 => {}
                    1 => self.add_aspect(&sentence, false),
                    _ => self.add_whole(template_key.key(), &sentence),
                }
            }
        }
    }

    /// Where one value has no place, as with a yes or an "any", and the last sentence has no other
    /// job, that sentence states it. Returns the rest of the move, and that sentence.
    fn parted<'p>(&self, part: &Segment<'p>) -> Option<(Segment<'p>, Segment<'p>)> {
        let unplaced: Vec<_> =
            part.items.iter().filter(|(item, _)| item.range.is_none() && !item.said.is_empty()).cloned().collect();
        let [.., before, last] = &sentences(part.line, part.range.clone())[..] else { return None };
        let (rest, last) = (part.narrowed(part.range.start..before.end), part.narrowed(last.clone()));
        let head = |part: &Segment<'_>| {
            self.aligner.evidence.score(part.words(), &LabelId::of_head(part.said, self.holes.schema))
        };
        let has_rest = if part.said.template_key.acts().is_empty() {
            !rest.items.is_empty()
        } else {
            head(&rest) >= SURE.max(head(&last))
        };
        let is_spare = last.items.is_empty() && text::words(last.words()).len() > 2;
        (part.line.speaker == Speaker::User && unplaced.len() == 1 && is_spare && has_rest)
            .then_some((rest, Segment { items: unplaced, ..last }))
    }

    /// Takes a move of several sentences apart: those that only state a value stand alone, and the rest without them.
    fn learn_sentences(&mut self, part: &Segment<'_>, template_key: TemplateKey) {
        let all: Vec<Segment<'_>> =
            sentences(part.line, part.range.clone()).into_iter().map(|range| part.narrowed(range)).collect();
        let topics = LabelId::of_head(part.said, self.holes.schema);
        let scores: Vec<f64> =
            all.iter().map(|sentence| self.aligner.evidence.score(sentence.words(), &topics)).collect();
        let best = scores.iter().copied().fold(0.0, f64::max);
        let last_head = scores.iter().rposition(|&score| score >= 0.6 * best).unwrap_or(0);
        let last_head = if template_key.item_act() == Some(Act::Offer) {
            all.iter().position(|sentence| !sentence.items.is_empty()).unwrap_or(0)
        } else {
            last_head
        };
        let placed = part.items.iter().all(|(item, _)| item.range.is_some());
        if !placed
            || !matches!(template_key.item_act(), Some(Act::Inform | Act::Offer))
            || template_key == TemplateKey::CounterOffer
        {
            return;
        }
        let head = part.narrowed(part.range.start..all[last_head].range.end);
        for sentence in all[last_head + 1..].iter().filter(|sentence| sentence.items.len() == 1) {
            self.add_aspect(sentence, false);
        }
        if all.len() == 1 || best >= SURE || template_key.speaker() == Speaker::System {
            self.add_whole(template_key.key(), &head);
            self.learn_frames(template_key.key(), &head, template_key);
        }
    }
}
