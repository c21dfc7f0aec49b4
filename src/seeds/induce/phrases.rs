//! Splits a seed's sentence into its carrier phrase, its task and the phrases of its slots, so that each can be
//! combined with others.

use std::ops::Range;

use super::delexicalize::DelexSpan;
use super::inducer::{Segment, TemplateInducer};
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::seeds::align::sentences;
use crate::seeds::filter::Scope;
use crate::text::{self, ends_sentence, is_comma, match_key};

impl TemplateInducer<'_> {
    /// The slot phrases at the end of a sentence or clause, the last first, each with the span of its value.
    fn phrases(&self, segment: &Segment<'_>) -> Vec<(Range<usize>, DelexSpan)> {
        // The phrases of a stateful service depend on the task around them, as in "from order 12" and "in order 12".
        if self.service(segment.turn_move).policy.is_some() {
            return Vec::new();
        }
        let (words, mut spans) = (&segment.turn.text, segment.spans());
        spans.sort_by_key(|span| std::cmp::Reverse(span.range.start));
        let mut found: Vec<(Range<usize>, DelexSpan)> = Vec::new();
        for (at, span) in spans.iter().enumerate() {
            let rest = words[span.range.end..segment.range.end.max(span.range.end)].trim_start();
            let next = found.last().is_some_and(|(range, _)| range.start == segment.range.end - rest.len());
            let limit =
                spans.get(at + 1).map_or(segment.range.start, |earlier| earlier.range.end).min(span.range.start);
            if next || rest.is_empty() || rest.starts_with(|c| ends_sentence(c) || is_comma(c)) {
                found.extend(
                    self.delexicalizer
                        .phrase_start(words, limit, span, segment.turn_move.service)
                        .map(|start| (start..span.range.end, span.clone())),
                );
            }
        }
        found
    }

    pub fn learn_phrases(&mut self, segment: &Segment<'_>) {
        for (range, span) in
            self.phrases(segment).into_iter().filter(|_| segment.turn_move.template_key != TemplateKey::Choice)
        {
            if self.filter.accepts(Scope::Text, &segment.narrowed(range.clone()).candidate()) {
                let template = self.delexicalizer.template(
                    &segment.turn.text,
                    range.clone(),
                    std::slice::from_ref(&span),
                    segment.turn_move.service,
                    true,
                );
                let template = self.delexicalizer.compiled.casing.decapitalize(&template);
                let general = self.filter.unlabelled.is_general(segment.turn, &range);
                self.learned.aspect(
                    &self.delexicalizer.schema.services[segment.turn_move.service],
                    span.slot,
                    "phrase",
                    &[],
                    &template,
                    general,
                );
            }
        }
    }

    /// Learns the user's sentence `head` with `{{ details }}` in place of its slot phrases, and also learns the task
    /// inside it.
    pub fn learn_carrier_phrase(&mut self, key: &str, head: &Segment<'_>, template_key: TemplateKey) {
        let Some(last) = sentences(head.turn, head.range.clone()).pop().filter(|_| head.turn.speaker == Speaker::User)
        else {
            return;
        };
        let (words, phrases) = (&head.turn.text, self.phrases(&head.narrowed(last.clone())));
        let names_task = matches!(template_key.acts(), [Act::InformIntent]);
        // Details go where phrases were, or else at the end of the sentence's last long clause.
        let bare_end = words[..last.end].trim_end_matches(ends_sentence).len();
        let tag = words[last.start..bare_end]
            .rfind(is_comma)
            .map(|at| last.start + at)
            .filter(|&at| text::words(&words[at..bare_end]).len() < 3);
        let bare_end = tag.unwrap_or(bare_end);
        let tag = words[last.start..bare_end]
            .rfind(' ')
            .map(|at| last.start + at)
            .filter(|&at| self.carrier_phrases.after.contains(&match_key(&words[at + 1..bare_end])));
        let joined = phrases
            .iter()
            .zip(phrases.iter().skip(1))
            .take_while(|((later, _), (earlier, _))| words[earlier.end..later.start].trim().is_empty())
            .count();
        let gap = match phrases.first() {
            Some((end, _)) => phrases[joined].0.start..end.end,
            None if names_task && self.glossary.details_follow() && self.service(head.turn_move).policy.is_none() => {
                tag.map_or(bare_end..bare_end, |at| at..at)
            }
            None => return,
        };
        let (before, after) = (head.narrowed(head.range.start..gap.start), head.narrowed(gap.end..head.range.end));
        let kept = Segment { items: [before.items.clone(), after.items.clone()].concat(), ..head.clone() };
        let piece = |segment: &Segment<'_>| {
            self.delexicalizer.template(words, segment.range.clone(), &segment.spans(), head.turn_move.service, false)
        };
        let Some((_, mut when)) =
            self.template(head, false).filter(|_| self.filter.unlabelled.length(head.turn, &before.range) > 0)
        else {
            return;
        };
        when.retain(|condition| {
            kept.spans()
                .iter()
                .any(|span| condition.starts_with(&format!("{}=", self.service(head.turn_move).slots[span.slot].name)))
        });
        let space = if words.contains(' ') { " " } else { "" };
        let template = head.closed(&format!("{}{space}{{{{ details }}}}{}", piece(&before).trim_end(), piece(&after)));
        let start = self
            .carrier_phrases
            .task_start(&words[last.start..gap.start.max(last.start)])
            .map(|at| last.start + at)
            .filter(|_| names_task);
        let task = start.map(|start| head.narrowed(start..gap.start)).filter(|task| !task.words().contains(is_comma));
        let task = task.map(|task| {
            (
                format!("{}{space}{{{{ details }}}}", piece(&task).trim_end()),
                task.spans().iter().all(|span| span.only.is_none()),
            )
        });
        self.add_template(key, &Segment { items: head.items.clone(), ..kept }, &template, when);
        let service = &self.delexicalizer.schema.services[head.turn_move.service];
        if let (Some((task, true)), Some(intent)) = (task, head.turn_move.intent) {
            let form = if template_key == TemplateKey::FollowIntent { ".that" } else { "" };
            self.learned.template(
                Some(&service.name),
                &format!("tasks.{}{form}", service.intents[intent].name),
                &["user"],
                &task,
            );
        }
    }
}
