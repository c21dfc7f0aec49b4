//! Learns wordings from the seeds: of whole turns, of the moves in them, of their sentences, and of
//! the phrases in those.

use std::ops::Range;

use super::Lesson;
use super::align::{Aligner, SURE, Unit, sentences};
use super::categories::is_yes_no;
use super::evidence::Topic;
use super::holes::{Hole, Holes};
use super::lines::{Line, Mention, Move};
use super::strays::Strays;
use super::tasks::Frames;
use crate::dialogue::{Act, Cue, Speaker};
use crate::language::escape;
use crate::language::glossary::Glossary;
use crate::schema::{DONTCARE, IntentKind, Service};
use crate::text::{self, ends_sentence};

/// The least evidence on which a sentence is taken to state a yes or no that it has no word for.
const STATES: f64 = 3.0;

pub(super) struct Teacher<'a> {
    pub holes: &'a Holes<'a>,
    pub aligner: Aligner<'a>,
    pub strays: Strays<'a>,
    pub glossary: &'a Glossary,
    pub frames: Frames,
    pub lesson: &'a mut Lesson,
}

/// A move, and the part of its line that says it.
#[derive(Clone)]
pub(super) struct Part<'a> {
    pub line: &'a Line<'a>,
    pub said: &'a Move,
    pub range: Range<usize>,
    /// The items that it says, each with its hole if it has a place.
    pub items: Vec<(&'a Mention, Option<Hole>)>,
}

impl<'a> Part<'a> {
    pub fn words(&self) -> &'a str {
        &self.line.text[self.range.clone()]
    }

    pub fn holes(&self) -> Vec<Hole> {
        self.items.iter().filter_map(|(_, hole)| hole.clone()).collect()
    }

    /// A stretch of it, with the items that have their place there.
    pub fn narrowed(&self, range: Range<usize>) -> Self {
        let inside = |(item, _): &&(&Mention, Option<Hole>)| {
            item.range.as_ref().is_some_and(|place| text::overlap(place, &range))
        };
        Self { items: self.items.iter().filter(inside).cloned().collect(), range, ..*self }
    }

    /// `template` with the mark that ends its sentence, if it was cut short of that.
    pub fn closed(&self, template: &str) -> String {
        let template = template.trim_end_matches(|c| c == ' ' || text::is_comma(c));
        let asks = matches!(self.said.cue, Cue::Ask | Cue::Question | Cue::More | Cue::OfferIntent);
        let mark = self.line.text[self.range.end..]
            .chars()
            .find(|&c| ends_sentence(c) && c != '!')
            .filter(|&c| asks || !matches!(c, '?' | '？' | '؟'));
        let spaceless = !self.line.text.contains(' ') && !self.line.text.is_ascii();
        match template.ends_with(ends_sentence) {
            true => template.into(),
            false => format!("{template}{}", mark.unwrap_or(if spaceless { '。' } else { '.' })),
        }
    }
}

impl Teacher<'_> {
    pub fn service(&self, said: &Move) -> &Service {
        &self.holes.schema.services[said.service]
    }

    pub fn learn(&mut self, number: usize, line: &Line<'_>) {
        if !line.sound {
            return;
        }
        let whole = self.without_greeting(line);
        let part = |said, range| {
            let said: &Move = said;
            Part {
                line,
                said,
                range,
                items: said
                    .items
                    .iter()
                    .map(|item| (item, self.holes.hole(number, line, said.service, item)))
                    .collect(),
            }
        };
        let units: Vec<Unit> = line.moves.iter().map(|said| self.unit(said)).collect();
        let ranges = self.aligner.split(line, whole.clone(), &units, false);
        let parts: Vec<Part<'_>> =
            line.moves.iter().zip(ranges.unwrap_or_default()).map(|(said, range)| part(said, range)).collect();
        let pair = match &line.moves[..] {
            [first, second] if first.items.is_empty() && first.count.is_none() && first.service == second.service => {
                Some((first, part(second, whole.clone())))
            }
            _ => None,
        };
        // Where the count cannot be cut from the offer, the offer's phrases may still serve.
        let loose: Vec<Part<'_>> =
            line.moves.iter().filter(|_| parts.is_empty()).map(|said| part(said, whole.clone())).collect();
        parts
            .iter()
            .filter(|part| self.is_plain(part, &[]))
            .cloned()
            .collect::<Vec<_>>()
            .iter()
            .for_each(|part| self.learn_move(part));
        loose.iter().for_each(|part| self.learn_phrases(part));
        if let Some((first, second)) = pair.filter(|(first, second)| self.is_plain(second, &[first.cue])) {
            let rest = |cue: Cue| cue.key().rsplit('.').next().unwrap_or_default();
            let key = format!("{}+{}", self.cue(first).key(), rest(self.cue(second.said)));
            self.add_whole(&key, &second, first.intent.filter(|_| first.cue == Cue::DeclineIntent));
        }
    }

    /// Most corpora do not label greetings. One is learned as such, and cut off.
    fn without_greeting(&mut self, line: &Line<'_>) -> Range<usize> {
        let whole = 0..line.text.len();
        let cue = if line.speaker == Speaker::User { Cue::Hello } else { Cue::Greet };
        let first = sentences(line, whole.clone());
        let clause = line.text.find(text::is_comma).filter(|&at| at < first[0].end).map(|at| 0..at);
        let greets = |range: &Range<usize>| {
            let (words, evidence) = (&line.text[range.clone()], self.aligner.evidence);
            let length = text::words(words).len();
            let only =
                length < 5 && self.strays.length(line, range) == length && evidence.cues(words, Cue::Intent) < SURE;
            only && evidence.cues(words, Cue::Hello).max(evidence.cues(words, Cue::Greet)) > 2.0
                && range.end + 3 < line.text.len()
        };
        let opens = line
            .moves
            .iter()
            .all(|said| matches!(said.cue, Cue::Intent | Cue::Ask | Cue::Offer | Cue::Count | Cue::Confirm));
        let Some(greeting) = [Some(first[0].clone()), clause].into_iter().flatten().find(greets).filter(|_| opens)
        else {
            return whole;
        };
        let part = Part { line, said: &line.moves[0], range: greeting.clone(), items: Vec::new() };
        if cue == Cue::Hello && self.strays.is_clean(line, &greeting, part.said.service) {
            self.lesson.wording(None, cue.key(), &[""; 0], &part.closed(&escape(part.words())));
        }
        self.lesson.greeted += usize::from(cue == Cue::Hello);
        line.text.len() - line.text[greeting.end..].trim_start_matches(|c| c == ' ' || text::is_comma(c)).len()
            ..whole.end
    }

    /// Whether the pack reads no act into `part` but its own and the `others`. Thanks may be the way to
    /// say goodbye, but only together with what goes before.
    fn is_plain(&self, part: &Part<'_>, others: &[Cue]) -> bool {
        let (cue, reads) = (part.said.cue, |cue: Cue| self.aligner.evidence.cues(part.words(), cue));
        let has = |act: Act| others.iter().chain([&cue]).any(|cue| cue.acts().contains(&act));
        let closes = cue == Cue::Bye && !others.is_empty();
        let thanks = part.line.speaker == Speaker::User && !has(Act::ThankYou) && !closes && reads(Cue::Thanks) > 2.5;
        let cut_out =
            others.is_empty() && part.line.moves.len() > 1 && cue.item_act().is_none() && self.glossary.has(cue.key());
        let chatty = cue.item_act().is_none()
            && self.glossary.has(cue.key())
            && self.strays.rare_words(part.line, &part.range) > 2;
        !(thanks
            || chatty && part.line.speaker == Speaker::User
            || cut_out && part.line.speaker == Speaker::User && reads(cue) < SURE)
    }

    fn slot_topic(&self, said: &Move, item: &Mention) -> Topic {
        Topic::named(&self.service(said).slots[item.slot].name)
    }

    fn unit(&self, said: &Move) -> Unit {
        let unplaced = said.items.iter().filter(|item| item.range.is_none()).map(|item| self.slot_topic(said, item));
        let places = said
            .items
            .iter()
            .filter_map(|item| item.range.clone())
            .chain(said.count.iter().filter_map(|(_, range)| range.clone()));
        Unit {
            topics: Topic::of_head(said, self.holes.schema).into_iter().chain(unplaced).collect(),
            places: places.collect(),
        }
    }

    /// The cue under which our bots make this move.
    pub fn cue(&self, said: &Move) -> Cue {
        let intent = said.intent.map(|intent| &self.service(said).intents[intent]);
        match (said.cue, intent.is_some_and(|intent| intent.kind == IntentKind::Lookup)) {
            (Cue::Select, true) => Cue::Acknowledge,
            (Cue::Offer | Cue::Another, true) => Cue::Result,
            (Cue::FollowIntent, _) if !intent.is_some_and(|intent| intent.plan.continues) => Cue::NextIntent,
            (cue, _) => cue,
        }
    }

    fn learn_move(&mut self, part: &Part<'_>) {
        let cue = self.cue(part.said);
        match cue {
            Cue::Count => return self.learn_count(part),
            Cue::Choice | Cue::Choose => return self.learn_choice(part, cue),
            _ => self.learn_phrases(part),
        }
        if !matches!(cue, Cue::Ask | Cue::Question | Cue::Inform | Cue::Answer) {
            self.add_whole(cue.key(), part, None);
            if cue == Cue::Another || cue == Cue::Offer && !self.glossary.has(cue.key()) {
                self.add_whole(if cue == Cue::Offer { Cue::Another } else { Cue::Offer }.key(), part, None);
            }
            return self.learn_sentences(part, cue);
        }
        let single = |(item, _): &(&Mention, _)| Unit {
            topics: vec![self.slot_topic(part.said, item)],
            places: item.range.iter().cloned().collect(),
        };
        let ranges = self.aligner.split(
            part.line,
            part.range.clone(),
            &part.items.iter().map(single).collect::<Vec<_>>(),
            cue != Cue::Answer,
        );
        for (item, range) in part.items.iter().zip(ranges.unwrap_or_default()) {
            self.add_aspect(&Part { range, items: vec![item.clone()], ..*part }, part.said.asked);
        }
        if part.items.len() > 1 {
            self.add_whole(cue.key(), part, None);
            for sentence in sentences(part.line, part.range.clone()).into_iter().map(|range| part.narrowed(range)) {
                match sentence.items.len() {
                    _ if part.items.iter().any(|(item, _)| item.range.is_none()) => {}
                    0 => {}
                    1 => self.add_aspect(&sentence, false),
                    _ => self.add_whole(cue.key(), &sentence, None),
                }
            }
        }
    }

    /// Takes a move of several sentences apart: those that only state a value stand alone, and the rest without them.
    fn learn_sentences(&mut self, part: &Part<'_>, cue: Cue) {
        let all: Vec<Part<'_>> =
            sentences(part.line, part.range.clone()).into_iter().map(|range| part.narrowed(range)).collect();
        let topics = Topic::of_head(part.said, self.holes.schema);
        let scores: Vec<f64> =
            all.iter().map(|sentence| self.aligner.evidence.score(sentence.words(), &topics)).collect();
        let best = scores.iter().copied().fold(0.0, f64::max);
        let last_head = scores.iter().rposition(|&score| score >= 0.6 * best).unwrap_or(0);
        let last_head = if cue.item_act() == Some(Act::Offer) {
            all.iter().position(|sentence| !sentence.items.is_empty()).unwrap_or(0)
        } else {
            last_head
        };
        let placed = part.items.iter().all(|(item, _)| item.range.is_some());
        if !placed || !matches!(cue.item_act(), Some(Act::Inform | Act::Offer)) || cue == Cue::CounterOffer {
            return;
        }
        let head = part.narrowed(part.range.start..all[last_head].range.end);
        for sentence in all[last_head + 1..].iter().filter(|sentence| sentence.items.len() == 1) {
            self.add_aspect(sentence, false);
        }
        if all.len() == 1 || best >= SURE || cue.speaker() == Speaker::System {
            self.add_whole(cue.key(), &head, None);
            self.learn_frames(&head, cue);
        }
    }

    /// The template of `part` and its conditions, unless its words may not be what its labels say.
    pub fn wording(&self, part: &Part<'_>, own: bool) -> Option<(String, Vec<String>)> {
        let (service, mut when) = (self.service(part.said), Vec::new());
        for (item, hole) in &part.items {
            let slot = &service.slots[item.slot];
            let name = if own { "" } else { &slot.name };
            let is_all = part.line.moves.len() == 1 && part.said.items.len() == 1 && part.said.cue.acts().is_empty();
            let evident =
                || is_all || self.aligner.evidence.score(part.words(), &[self.slot_topic(part.said, item)]) >= STATES;
            match (hole, &item.value) {
                (Some(hole), _) => when.extend(hole.only.iter().map(|value| format!("{name}={value}"))),
                _ if item.said.is_empty() => when.extend((!own).then(|| format!("?{name}"))),
                _ if item.said == DONTCARE && own && evident() => {}
                (None, Some(value))
                    if is_yes_no(slot) && item.has_value() && slot.allowed.contains(value) && evident() =>
                {
                    when.push(format!("{name}={value}"))
                }
                _ => return None,
            }
        }
        let template = self.holes.template(part.line.text, part.range.clone(), &part.holes(), part.said.service, own);
        let foreign = part.line.mentions().any(|(_, item)| {
            item.range.as_ref().is_some_and(|place| text::overlap(place, &part.range))
                && !part.items.iter().any(|(own, _)| std::ptr::eq(*own, item))
        });
        let counted = part.line.moves.iter().filter_map(|said| said.count.as_ref()).any(|(_, place)| {
            place.as_ref().is_none_or(|place| text::overlap(place, &part.range)) && part.range.start == 0
        });
        (!foreign && !counted && self.strays.is_clean(part.line, &part.range, part.said.service))
            .then(|| (part.closed(&template), when))
    }

    /// Adds `part` as a wording of a cue. One that belongs to no service serves them all.
    fn add_whole(&mut self, key: &str, part: &Part<'_>, intent: Option<usize>) {
        if let Some((template, when)) = self.wording(part, false) {
            self.add_cue(key, part, &template, when, intent);
        }
    }

    pub fn add_cue(
        &mut self,
        key: &str,
        part: &Part<'_>,
        template: &str,
        mut when: Vec<String>,
        intent: Option<usize>,
    ) {
        let (cue, service) = (self.cue(part.said), &self.holes.schema.services[part.said.service]);
        let names_intent =
            matches!(cue.acts(), [Act::InformIntent | Act::OfferIntent]) || matches!(cue, Cue::Confirm | Cue::Success);
        let general = part.items.is_empty() && !names_intent && self.strays.is_general(part.line, &part.range);
        // The core has plenty for the system's small talk, and none of it is about these seeds.
        if part.line.speaker == Speaker::System
            && cue.item_act().is_none()
            && !names_intent
            && self.glossary.has(cue.key())
        {
            return;
        }
        let bound = names_intent
            || !general
                && !matches!(
                    cue,
                    Cue::Answer
                        | Cue::Instead
                        | Cue::Question
                        | Cue::Ask
                        | Cue::Inform
                        | Cue::Thanks
                        | Cue::NothingElse
                        | Cue::Bye
                );
        match intent.or(part.said.intent).filter(|_| bound) {
            Some(intent) => when.insert(0, service.intents[intent].name.to_string()),
            None if bound => return,
            None => {}
        }
        let general = general
            || !self.glossary.has("user.thanks")
                && matches!(cue, Cue::More | Cue::Farewell | Cue::NothingElse | Cue::Thanks | Cue::Affirm);
        when.retain(|_| !general);
        self.lesson.wording((!general).then_some(&service.name), key, &when, template);
    }

    /// Adds a sentence about one slot.
    fn add_aspect(&mut self, part: &Part<'_>, asked: bool) {
        let ([(item, _)], Some((template, mut when))) = (&part.items[..], self.wording(part, true)) else { return };
        let aspect = match (part.line.speaker, item.said.as_str()) {
            (Speaker::User, "") => "question",
            (Speaker::System, "") => "ask",
            (Speaker::User, DONTCARE) => "any",
            (Speaker::User, _) => "tell",
            (Speaker::System, _) => "answer",
        };
        // A bare value, or a sentence that begins with a yes, makes sense only after its question.
        let first = text::words(part.words()).first().map_or("", |word| &part.words()[word.clone()]);
        let replies = [Cue::Affirm, Cue::Decline].into_iter().any(|cue| self.aligner.evidence.cues(first, cue) > SURE);
        let bare = self.strays.length(part.line, &part.range) < 2 && item.has_value()
            || replies && !item.said.is_empty()
            || aspect == "any" && asked;
        if bare && !asked && aspect == "answer" && self.strays.length(part.line, &part.range) == 0 {
            return;
        }
        let service = &self.holes.schema.services[part.said.service];
        if bare && (asked || replies || self.strays.length(part.line, &part.range) == 0) {
            when.insert(0, "asked".into());
        }
        let general = self.strays.is_general(part.line, &part.range)
            && part.holes().iter().all(|hole| hole.only.is_none())
            && item.has_value();
        self.lesson.aspect(service, item.slot, aspect, &when, &template, general && part.line.speaker == Speaker::User);
    }

    fn learn_count(&mut self, part: &Part<'_>) {
        let Some((said, Some(place))) = part.said.count.as_ref().filter(|_| !self.glossary.has(Cue::Count.key()))
        else {
            return;
        };
        let Some(number) =
            said.parse::<u32>().ok().filter(|_| self.strays.is_clean(part.line, &part.range, part.said.service))
        else {
            return;
        };
        let words = part.line.text;
        let template = format!(
            "{}{{{{ count }}}}{}",
            escape(&words[part.range.start..place.start]),
            escape(&words[place.end..part.range.end])
        );
        let service = &self.holes.schema.services[part.said.service];
        self.lesson.wording(
            Some(&service.name),
            Cue::Count.key(),
            &[self.glossary.plural(&number.to_string())],
            &part.closed(&template),
        );
    }

    fn learn_choice(&mut self, part: &Part<'_>, cue: Cue) {
        let places: Option<Vec<&Range<usize>>> = part.items.iter().map(|(item, _)| item.range.as_ref()).collect();
        let ends = places.and_then(|places| {
            places.iter().map(|place| place.start).min().zip(places.iter().map(|place| place.end).max())
        });
        let Some((start, end)) = ends.filter(|_| self.strays.is_clean(part.line, &part.range, part.said.service))
        else {
            return;
        };
        let (words, name) = (part.line.text, if cue == Cue::Choice { "options" } else { "value" });
        let template = format!(
            "{}{{{{ {name} }}}}{}",
            escape(&words[part.range.start..start]),
            escape(&words[end..part.range.end])
        );
        self.add_cue(cue.key(), part, &part.closed(&template), Vec::new(), None);
    }
}
