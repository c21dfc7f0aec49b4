//! Writes a part of a seed as a template, where its words can be trusted, and files it under its key.

use std::ops::Range;

use super::inducer::{Segment, TemplateInducer};
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::nlg::escape;
use crate::nlu::LabelId;
use crate::schema::DONTCARE;
use crate::seeds::align::{SURE, is_yes_no};
use crate::text;

/// The least evidence on which a sentence is taken to state a yes or no that it has no word for.
const STATES: f64 = 2.0;
/// How many words of a system's wording may be found nowhere else.
const MAX_RARE: usize = 4;

impl TemplateInducer<'_> {
    /// Whether the pack reads no act into `part` but its own and the `others`, and finds words for its
    /// thanks and its goodbye. Thanks may be the way to say goodbye, but only together with what goes before.
    pub fn is_plain(&self, part: &Segment<'_>, others: &[TemplateKey]) -> bool {
        let (template_key, reads) = (part.said.template_key, |template_key: TemplateKey| {
            self.aligner.evidence.cues(part.words(), template_key)
        });
        let has =
            |act: Act| others.iter().chain([&template_key]).any(|template_key| template_key.acts().contains(&act));
        let closes = template_key == TemplateKey::Bye && !others.is_empty();
        let thanks = part.line.speaker == Speaker::User
            && !has(Act::ThankYou)
            && !closes
            && self.aligner.evidence.marks(part.words(), TemplateKey::Thanks);
        let cut_out = others.is_empty()
            && part.line.moves.len() > 1
            && template_key.item_act().is_none()
            && self.glossary.has(template_key.key());
        let chatty = template_key.item_act().is_none()
            && self.glossary.has(template_key.key())
            && self.strays.rare_words(part.line, &part.range) > 2;
        let first = text::words(part.words()).first().map_or("", |word| &part.words()[word.clone()]);
        let refuses =
            has(Act::ThankYou) && !has(Act::Negate) && self.aligner.evidence.marks(first, TemplateKey::Decline);
        let says = |template_key: TemplateKey, least: f64| {
            reads(template_key) >= least || self.aligner.evidence.marks(part.words(), template_key)
        };
        let unsaid = part.line.speaker == Speaker::User
            && self.glossary.has(TemplateKey::Thanks.key())
            && !says(TemplateKey::Thanks, 2.0 * SURE)
            && (has(Act::ThankYou) || has(Act::Goodbye) && !says(TemplateKey::Bye, SURE));
        !(thanks
            || template_key == TemplateKey::Success && text::is_question(part.words())
            || unsaid
            || refuses
            || chatty && part.line.speaker == Speaker::User
            || cut_out && part.line.speaker == Speaker::User && reads(template_key) < SURE)
    }

    /// The template of `part` and its conditions, unless its words may not be what its labels say.
    pub fn wording(&self, part: &Segment<'_>, own: bool) -> Option<(String, Vec<String>)> {
        let (service, mut when) = (self.service(part.said), Vec::new());
        for (item, hole) in &part.items {
            let slot = &service.slots[item.slot];
            let name = if own { "" } else { &slot.name };
            let is_all =
                part.line.moves.len() == 1 && part.said.items.len() == 1 && part.said.template_key.acts().is_empty();
            let evident = || {
                part.certain
                    || is_all
                    || self.aligner.evidence.score(part.words(), &[self.slot_topic(part.said, item)]) >= STATES
            };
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
        let template = self.holes.template(&part.line.text, part.range.clone(), &part.holes(), part.said.service, own);
        let foreign = part.line.mentions().any(|(_, item)| {
            item.range.as_ref().is_some_and(|place| text::overlap(place, &part.range))
                && !part.items.iter().any(|(own, _)| std::ptr::eq(*own, item))
        });
        let counted = part.line.moves.iter().filter_map(|said| said.count.as_ref()).any(|(_, place)| {
            place.as_ref().is_none_or(|place| text::overlap(place, &part.range)) && part.range.start == 0
        });
        // A system's long tale is about the one entity of its seed.
        let tale = part.line.speaker == Speaker::System
            && self.glossary.has(TemplateKey::Offer.key())
            && self.strays.rare_words(part.line, &part.range) > MAX_RARE;
        // "There is one" would contradict a count that comes before it.
        let says_one = part.said.template_key == TemplateKey::Offer && self.glossary.has(TemplateKey::Offer.key()) && {
            let words = text::lower(&template);
            text::words(&words).into_iter().any(|word| self.glossary.numbers.get(&words[word]) == Some(&1))
        };
        (!foreign && !counted && !says_one && !tale && self.strays.is_clean(part.line, &part.range, part.said.service))
            .then(|| (part.closed(&template), when))
    }

    /// Adds `part` as a wording of a cue. One that belongs to no service serves them all.
    pub fn add_whole(&mut self, key: &str, part: &Segment<'_>) {
        if let Some((template, when)) = self.wording(part, false) {
            self.add_cue(key, part, &template, when);
        }
    }

    pub fn add_cue(&mut self, key: &str, part: &Segment<'_>, template: &str, mut when: Vec<String>) {
        let (template_key, service) = (self.template_key(part.said), &self.holes.schema.services[part.said.service]);
        let names_intent = matches!(template_key.acts(), [Act::InformIntent | Act::OfferIntent])
            || matches!(template_key, TemplateKey::Confirm | TemplateKey::Success);
        let general = part.items.is_empty() && !names_intent && self.strays.is_general(part.line, &part.range);
        // The core has plenty for the system's small talk, and none of it is about these seeds.
        if part.line.speaker == Speaker::System
            && template_key.item_act().is_none()
            && !names_intent
            && self.glossary.has(template_key.key())
        {
            return;
        }
        let bound = names_intent
            || !general
                && !matches!(
                    template_key,
                    TemplateKey::Answer
                        | TemplateKey::Instead
                        | TemplateKey::Question
                        | TemplateKey::Ask
                        | TemplateKey::Inform
                        | TemplateKey::Thanks
                        | TemplateKey::NothingElse
                        | TemplateKey::Bye
                );
        match part.said.intent.filter(|_| bound) {
            Some(intent) => when.insert(0, service.intents[intent].name.to_string()),
            None if bound => return,
            None => {}
        }
        let general = general
            || !self.glossary.has("user.thanks")
                && matches!(
                    template_key,
                    TemplateKey::More
                        | TemplateKey::Farewell
                        | TemplateKey::NothingElse
                        | TemplateKey::Thanks
                        | TemplateKey::Affirm
                );
        when.retain(|_| !general);
        self.lesson.wording((!general).then_some(&service.name), key, &when, template);
    }

    /// Adds a sentence about one slot.
    pub fn add_aspect(&mut self, part: &Segment<'_>, asked: bool) {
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
        let replies = [TemplateKey::Affirm, TemplateKey::Decline]
            .into_iter()
            .any(|template_key| self.aligner.evidence.cues(first, template_key) > SURE);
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
        // "Tell me the balance of my savings" names its account for one intent only.
        let intent = part.said.intent.map(|intent| &service.intents[intent].name).filter(|_| aspect == "tell");
        let own = intent.filter(|name| self.aligner.evidence.by_pack(part.words(), LabelId::named(name)) >= SURE);
        when.extend(own.map(ToString::to_string));
        let general = own.is_none()
            && self.strays.is_general(part.line, &part.range)
            && part.holes().iter().all(|hole| hole.only.is_none())
            && item.has_value();
        self.lesson.aspect(service, item.slot, aspect, &when, &template, general && part.line.speaker == Speaker::User);
    }

    pub fn learn_count(&mut self, part: &Segment<'_>) {
        let Some((said, Some(place))) =
            part.said.count.as_ref().filter(|_| !self.glossary.has(TemplateKey::Count.key()))
        else {
            return;
        };
        let Some(number) =
            said.parse::<u32>().ok().filter(|_| self.strays.is_clean(part.line, &part.range, part.said.service))
        else {
            return;
        };
        let words = &part.line.text;
        let template = format!(
            "{}{{{{ count }}}}{}",
            escape(&words[part.range.start..place.start]),
            escape(&words[place.end..part.range.end])
        );
        let service = &self.holes.schema.services[part.said.service];
        self.lesson.wording(
            Some(&service.name),
            TemplateKey::Count.key(),
            &[self.glossary.plural(&number.to_string())],
            &part.closed(&template),
        );
    }

    pub fn learn_choice(&mut self, part: &Segment<'_>, template_key: TemplateKey) {
        let places: Option<Vec<&Range<usize>>> = part.items.iter().map(|(item, _)| item.range.as_ref()).collect();
        let ends = places.and_then(|places| {
            places.iter().map(|place| place.start).min().zip(places.iter().map(|place| place.end).max())
        });
        let Some((start, end)) = ends.filter(|_| self.strays.is_clean(part.line, &part.range, part.said.service))
        else {
            return;
        };
        let (words, name) = (&part.line.text, if template_key == TemplateKey::Choice { "options" } else { "value" });
        let template = format!(
            "{}{{{{ {name} }}}}{}",
            escape(&words[part.range.start..start]),
            escape(&words[end..part.range.end])
        );
        self.add_cue(template_key.key(), part, &part.closed(&template), Vec::new());
    }
}
