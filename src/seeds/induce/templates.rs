//! Writes a segment of a seed as a template, and adds it to the learned pack if the filter accepts it.

use std::ops::Range;

use super::inducer::{Segment, TemplateInducer, hull};
use super::learned_pack::LearnedTemplate;
use crate::dialogue::{Speaker, TemplateKey};
use crate::nlg::escape;
use crate::nlu::{LabelId, SlotMention};
use crate::schema::DONTCARE;
use crate::seeds::align::{MIN_SCORE, identity_slots, is_yes_no, names_labels};
use crate::seeds::filter::{Candidate, Scope, is_about_intent};
use crate::text;

/// The minimum score at which a sentence counts as stating a yes, a no or an "any" that has no span.
const MIN_IMPLICIT_SCORE: f64 = 2.0;

impl TemplateInducer<'_> {
    /// The conditions under which `segment` states its items, or `None` if it does not state one of them.
    fn conditions(&self, segment: &Segment<'_>, own: bool) -> Option<Vec<String>> {
        let (Segment { turn, turn_move, .. }, mut when) = (segment, Vec::new());
        let is_whole_turn =
            turn.moves.len() == 1 && turn_move.items.len() == 1 && turn_move.template_key.acts().is_empty();
        for (item, span) in &segment.items {
            let slot = &self.service(turn_move).slots[item.slot];
            let name = if own { "" } else { &slot.name };
            let score = || self.aligner.scorer.score(segment.words(), &[self.slot_label(turn_move, item)]);
            let is_stated = || segment.certain || is_whole_turn || score() >= MIN_IMPLICIT_SCORE;
            match (span, &item.value) {
                (Some(span), _) => when.extend(span.only.iter().map(|value| format!("{name}={value}"))),
                _ if item.said.is_empty() => when.extend((!own).then(|| format!("?{name}"))),
                _ if item.said == DONTCARE && own && is_stated() => {}
                (None, Some(value))
                    if is_yes_no(slot) && item.has_value() && slot.allowed.contains(value) && is_stated() =>
                {
                    when.push(format!("{name}={value}"))
                }
                _ => return None,
            }
        }
        Some(when)
    }

    /// The template of `segment`, if the filter accepts it. With `own`, it is a template of one slot.
    pub fn template(&self, segment: &Segment<'_>, own: bool) -> Option<LearnedTemplate> {
        let Segment { turn, turn_move, range, .. } = segment;
        let when = self.conditions(segment, own);
        let template = self.delexicalizer.template(&turn.text, range.clone(), &segment.spans(), turn_move.service, own);
        let candidate =
            Candidate { template: when.is_some().then_some(&template), is_slot_template: own, ..segment.candidate() };
        let (accepted, mut text) = (self.filter.accepts(Scope::Template, &candidate), segment.closed(&template));
        let when = when.filter(|_| accepted)?;
        // A statement such as "I am booking it" does not ask the user to confirm.
        if turn_move.template_key == TemplateKey::Confirm && !text.ends_with(text::is_question_mark) {
            let space = if turn.text.contains(' ') { " " } else { "" };
            text.extend(self.carrier_phrases.confirming.iter().flat_map(|question| [space, question]));
        }
        Some(LearnedTemplate {
            text,
            when,
            penalty: segment.penalty + self.cut_penalty(segment) + self.filter.penalty(&candidate),
        })
    }

    /// Adds `segment` as a template of the move with this `key`.
    pub fn add_whole(&mut self, key: &str, segment: &Segment<'_>) {
        if let Some(template) = self.template(segment, false) {
            self.add_template(key, segment, template);
        }
    }

    /// Adds `template` for its intent, for its service, or for all services, depending on how specific its words are.
    pub fn add_template(&mut self, key: &str, segment: &Segment<'_>, template: LearnedTemplate) {
        use TemplateKey::*;
        let LearnedTemplate { text, mut when, penalty } = template;
        let template_key = self.template_key(segment.turn_move);
        let service = &self.delexicalizer.schema.services[segment.turn_move.service];
        // The template of two moves is about its intent if the first move is.
        let first =
            TemplateKey::ALL.iter().find(|first| key.split_once('+').is_some_and(|(own, _)| own == first.key()));
        let is_about_intent = is_about_intent(template_key) || first.is_some_and(|&first| is_about_intent(first));
        let is_general = segment.items.is_empty()
            && !is_about_intent
            && penalty == 0
            && self.filter.unlabelled.is_general(segment.turn, &segment.range);
        let fits_any_intent =
            matches!(template_key, Answer | Instead | Question | Ask | Inform | Thanks | NothingElse | Bye);
        let is_identity = |(item, _): &(&SlotMention, _)| identity_slots(service).has(item.slot);
        let fits_any_intent = fits_any_intent && (service.policy.is_none() || segment.items.iter().all(is_identity));
        if is_about_intent || !is_general && !fits_any_intent {
            let Some(intent) = segment.turn_move.intent else { return };
            when.insert(0, service.intents[intent].name.to_string());
        }
        // Without a core pack, all services depend on the seeds for these moves.
        let is_general = is_general
            || !self.glossary.has(Thanks.key())
                && matches!(template_key, More | Farewell | NothingElse | Thanks | Affirm);
        when.retain(|_| !is_general);
        self.learned.wording((!is_general).then_some(&service.name), key, &when, &text, penalty);
    }

    /// Adds a sentence about one slot. `asked` says whether it answers a request for that slot.
    pub fn add_aspect(&mut self, segment: &Segment<'_>, asked: bool) {
        let segment = &self.trimmed(segment.clone());
        let ([(item, _)], Some(mut template)) = (&segment.items[..], self.template(segment, true)) else { return };
        let (Segment { turn, turn_move, range, .. }, scorer) = (segment, self.aligner.scorer);
        let aspect = match (turn.speaker, item.said.as_str()) {
            (Speaker::User, "") => "question",
            (Speaker::System, "") => "ask",
            (Speaker::User, DONTCARE) => "any",
            (Speaker::User, _) => "tell",
            (Speaker::System, _) => "answer",
        };
        // A bare value, or a sentence that begins with a yes or a no, makes sense only after its question.
        let first = text::words(segment.words()).first().map_or("", |word| &segment.words()[word.clone()]);
        let is_reply =
            [TemplateKey::Affirm, TemplateKey::Decline].iter().any(|&key| scorer.key_score(first, key) > MIN_SCORE);
        let length = self.filter.unlabelled.length(turn, range);
        let bare = length < 2 && item.has_value() || is_reply && !item.said.is_empty() || aspect == "any" && asked;
        if bare && !asked && aspect == "answer" && length == 0 {
            return;
        }
        // In a stateful service, an answer such as "that would be it" rarely shows which slot it is about.
        let needs_question = asked && aspect == "tell" && self.service(turn_move).policy.is_some();
        if needs_question || bare && (asked || is_reply || length == 0) {
            template.when.insert(0, "asked".into());
        } else if bare {
            template.penalty += 2;
        }
        // "Tell me the balance of my savings" states the account, but fits only one intent.
        let service = &self.delexicalizer.schema.services[turn_move.service];
        let intent = turn_move.intent.map(|intent| &service.intents[intent].name).filter(|_| aspect == "tell");
        let intent = intent.filter(|name| scorer.by_pack(segment.words(), LabelId::named(name)) >= MIN_SCORE);
        // The intents of a stateful service share slots, but not their words: "send back the lamp" is no exchange.
        let is_bound = service.policy.is_some() && !identity_slots(service).has(item.slot);
        let intent = intent.or(turn_move.intent.filter(|_| is_bound).map(|intent| &service.intents[intent].name));
        template.when.extend(intent.map(ToString::to_string));
        let is_general = intent.is_none()
            && turn.speaker == Speaker::User
            && self.filter.unlabelled.is_general(turn, range)
            && segment.spans().iter().all(|span| span.only.is_none())
            && item.has_value();
        self.learned.aspect(service, item.slot, aspect, &template, is_general);
    }

    /// Adds a request for an intent that has one value as an answer to the question for that value. People often repeat
    /// their task in such an answer: "Which town?" "I need a flat in Leeds."
    pub fn add_repeated_request(&mut self, segment: &Segment<'_>) {
        let service = &self.delexicalizer.schema.services[segment.turn_move.service];
        if let ([(item, Some(_))], Some(intent)) = (&segment.items[..], segment.turn_move.intent)
            && service.policy.is_none()
            && let Some(mut template) = self.template(segment, true)
        {
            template.when.extend(["asked".into(), service.intents[intent].name.to_string()]);
            self.learned.aspect(service, item.slot, "tell", &template, false);
        }
    }

    /// The text of `segment` with the placeholder `name` in place of `range`, if the filter accepts it.
    fn with_placeholder(&self, segment: &Segment<'_>, range: Range<usize>, name: &str) -> Option<String> {
        self.filter.accepts(Scope::Text, &segment.candidate()).then(|| {
            let text = &segment.turn.text;
            let (before, after) = (&text[segment.range.start..range.start], &text[range.end..segment.range.end]);
            segment.closed(&format!("{}{{{{ {name} }}}}{}", escape(before), escape(after)))
        })
    }

    /// Learns how the system states the number of results, if the core pack has no template for that.
    pub fn learn_count(&mut self, segment: &Segment<'_>) {
        let key = TemplateKey::Count.key();
        if let Some((count, Some(range))) = segment.turn_move.count.as_ref().filter(|_| !self.glossary.has(key))
            && let Ok(number) = count.parse::<u32>()
            && let Some(template) = self.with_placeholder(segment, range.clone(), "count")
        {
            let service = &self.delexicalizer.schema.services[segment.turn_move.service];
            self.learned.wording(
                Some(&service.name),
                key,
                &[self.glossary.plural(&number.to_string()).into()],
                &template,
                0,
            );
        }
    }

    /// Learns a move whose items share one placeholder: a list of options, the chosen one, or the labels of slots.
    pub fn learn_listing(&mut self, segment: &Segment<'_>, template_key: TemplateKey) {
        let ranges: Option<Vec<Range<usize>>> = segment.items.iter().map(|(item, _)| item.range.clone()).collect();
        let all = ranges.and_then(|ranges| ranges.into_iter().reduce(hull));
        let name = match template_key {
            TemplateKey::Choice => "options",
            TemplateKey::Choose => "value",
            _ => "labels",
        };
        if let Some(text) = all.and_then(|range| self.with_placeholder(segment, range, name)) {
            let penalty = self.cut_penalty(segment) + self.filter.penalty(&segment.candidate());
            match names_labels(template_key) {
                true => self.learned.wording(
                    Some(&self.delexicalizer.schema.services[segment.turn_move.service].name),
                    template_key.key(),
                    &[],
                    &text,
                    penalty,
                ),
                false => {
                    self.add_template(template_key.key(), segment, LearnedTemplate { text, when: Vec::new(), penalty })
                }
            }
        }
    }
}
