//! Splits a seed's sentence into its carrier phrase, its task and the phrases of its slots, so that each can be
//! combined with others.

use std::ops::Range;

use super::delexicalize::DelexSpan;
use super::inducer::{Segment, TemplateInducer};
use super::learned_pack::LearnedTemplate;
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::nlu::LabelId;
use crate::seeds::align::{clauses, sentences};
use crate::seeds::filter::{Candidate, SUSPECT, Scope};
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

    /// Whether the sentence of `segment` is still complete if it stops at `end`, where its slot phrases begin. "I need
    /// a table" is, and "it should be" is not.
    fn is_complete(&self, segment: &Segment<'_>, end: usize) -> bool {
        let before = segment.turn.text[..end].trim_end();
        before.ends_with(|c| ends_sentence(c) || is_comma(c))
            || before.len() <= segment.range.start
            || self.filter.attested.can_close(segment.turn, &(segment.range.start..end))
    }

    pub fn learn_phrases(&mut self, segment: &Segment<'_>) {
        let (turn, service) = (segment.turn, segment.turn_move.service);
        for (range, span) in
            self.phrases(segment).into_iter().filter(|_| segment.turn_move.template_key != TemplateKey::Choice)
        {
            let candidate = Candidate { is_slot_template: true, ..segment.narrowed(range.clone()).candidate() };
            if self.filter.accepts(Scope::Text, &candidate) {
                let text =
                    self.delexicalizer.template(&turn.text, range.clone(), std::slice::from_ref(&span), service, true);
                // A phrase will follow any sentence. That is unsafe if its own sentence needed it, as in "check out on
                // Friday", or if it has an unusual word between its preposition and its value.
                let penalty = self.filter.penalty(&candidate)
                    + 2 * self.filter.attested.rare_pairs(turn, &range)
                    + if self.is_complete(segment, range.start) { 0 } else { SUSPECT };
                let text = self.delexicalizer.compiled.casing.decapitalize(&text).to_string();
                let (service, general) =
                    (&self.delexicalizer.schema.services[service], self.filter.unlabelled.is_general(turn, &range));
                self.learned.aspect(
                    service,
                    span.slot,
                    "phrase",
                    &LearnedTemplate { text, when: Vec::new(), penalty },
                    general,
                );
            }
        }
    }

    /// Where details can be added to the sentence `last`, which has no slot phrases: at its end, but before a tag such
    /// as "please".
    fn details_place(&self, words: &str, last: &Range<usize>) -> usize {
        let bare = words[last.clone()].trim_end_matches(|c| c == ' ' || ends_sentence(c));
        let tag = bare.rfind(is_comma).filter(|&at| text::words(&bare[at..]).len() < 3);
        let bare = &bare[..tag.unwrap_or(bare.len())];
        let mut spaces = bare.match_indices(' ').map(|(at, _)| at);
        last.start
            + spaces.find(|&at| self.carrier_phrases.after.contains(&match_key(&bare[at + 1..]))).unwrap_or(bare.len())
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
        let joined = phrases
            .iter()
            .zip(phrases.iter().skip(1))
            .take_while(|((later, _), (earlier, _))| words[earlier.end..later.start].trim().is_empty())
            .count();
        let gap = match phrases.first() {
            Some((end, _)) => phrases[joined].0.start..end.end,
            None if names_task && self.glossary.details_follow() && self.service(head.turn_move).policy.is_none() => {
                let at = self.details_place(words, &last);
                at..at
            }
            None => return,
        };
        // Details attach to the words before them, so these should be one clause that names the task.
        let (turn, attested, stem) = (head.turn, self.filter.attested, last.start..gap.start.max(last.start));
        let last_word = text::words(&words[stem.clone()]).pop().map_or("", |word| &words[stem.clone()][word]);
        let labels = Vec::from_iter(LabelId::of_head(head.turn_move, self.delexicalizer.schema).pop());
        let follows_task = attested.takes_details(turn, &stem) || self.aligner.scorer.score(last_word, &labels) > 0.0;
        let stem_clauses = clauses(turn, stem.clone(), self.aligner.and);
        let is_simple = stem_clauses.iter().rev().skip(1).all(|clause| self.is_remark(&head.narrowed(clause.clone())));
        let doubt = match () {
            () if !(gap.is_empty() || is_simple && self.is_complete(head, gap.start)) => return,
            () if names_task
                && self.aligner.scorer.score(&words[stem.clone()], &labels) == 0.0
                && last.start > head.range.start =>
            {
                return;
            }
            () => 2 * usize::from(!is_simple) + usize::from(gap.is_empty() && !follows_task),
        };
        let (before, after) = (head.narrowed(head.range.start..gap.start), head.narrowed(gap.end..head.range.end));
        let kept = Segment { items: [before.items.clone(), after.items.clone()].concat(), ..head.clone() };
        let piece = |segment: &Segment<'_>| {
            self.delexicalizer.template(words, segment.range.clone(), &segment.spans(), head.turn_move.service, false)
        };
        let Some(LearnedTemplate { mut when, penalty, .. }) = self
            .template(&head.doubted(doubt), false)
            .filter(|_| self.filter.unlabelled.length(head.turn, &before.range) > 0)
        else {
            return;
        };
        when.retain(|condition| {
            kept.spans()
                .iter()
                .any(|span| condition.starts_with(&format!("{}=", self.service(head.turn_move).slots[span.slot].name)))
        });
        let space = if words.contains(' ') { " " } else { "" };
        let text = head.closed(&format!("{}{space}{{{{ details }}}}{}", piece(&before).trim_end(), piece(&after)));
        let start = self
            .carrier_phrases
            .task_start(&words[last.start..gap.start.max(last.start)])
            .map(|at| last.start + at)
            .filter(|&start| {
                // In "a flat where I can move in", the task begins before the verb.
                let carrier = head.narrowed(last.start..start);
                names_task && carrier.items.is_empty() && self.filter.unlabelled.is_general(turn, &carrier.range)
            });
        // A task is also used for the first request of a dialogue, where a word such as "too" has no place.
        let stands_alone = |task: &Segment<'_>| {
            !task.words().contains(is_comma)
                && (template_key != TemplateKey::NextIntent || !attested.has_dependent_word(turn, &task.range))
        };
        let task = start.map(|start| head.narrowed(start..gap.start)).filter(stands_alone);
        let task = task.map(|task| {
            (
                format!("{}{space}{{{{ details }}}}", piece(&task).trim_end()),
                task.spans().iter().all(|span| span.only.is_none()),
            )
        });
        self.add_template(key, &Segment { items: head.items.clone(), ..kept }, LearnedTemplate { text, when, penalty });
        let service = &self.delexicalizer.schema.services[head.turn_move.service];
        if let (Some((task, true)), Some(intent)) = (task, head.turn_move.intent) {
            // A task that followed an offer may say "that one", so it fits only there.
            let follows = head.turn_move.template_key == TemplateKey::FollowIntent;
            let refers = if follows && template_key != TemplateKey::FollowIntent { SUSPECT } else { 0 };
            let form = if template_key == TemplateKey::FollowIntent { ".that" } else { "" };
            self.learned.wording(
                Some(&service.name),
                &format!("tasks.{}{form}", service.intents[intent].name),
                &["user".into()],
                &task,
                penalty + refers,
            );
        }
    }
}
