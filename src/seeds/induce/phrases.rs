//! Takes a seed's sentence apart into its frame, its task and the phrases of its slots, so that each
//! can be put together with others.

use std::ops::Range;

use super::delexicalize::DelexSpan;
use super::inducer::{Segment, TemplateInducer};
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::seeds::align::sentences;
use crate::text::{self, ends_sentence, is_comma, lower};

impl TemplateInducer<'_> {
    /// The phrases that end a sentence or a clause, the last first, each with its hole.
    fn phrases(&self, part: &Segment<'_>) -> Vec<(Range<usize>, DelexSpan)> {
        let (words, mut holes) = (&part.line.text, part.holes());
        holes.sort_by_key(|hole| std::cmp::Reverse(hole.range.start));
        let mut found: Vec<(Range<usize>, DelexSpan)> = Vec::new();
        for (at, hole) in holes.iter().enumerate() {
            let rest = words[hole.range.end..part.range.end.max(hole.range.end)].trim_start();
            let next = found.last().is_some_and(|(range, _)| range.start == part.range.end - rest.len());
            let floor = holes.get(at + 1).map_or(part.range.start, |earlier| earlier.range.end).min(hole.range.start);
            if next || rest.is_empty() || rest.starts_with(|c| ends_sentence(c) || is_comma(c)) {
                found.extend(
                    self.holes
                        .phrase_start(words, floor, hole, part.said.service)
                        .map(|start| (start..hole.range.end, hole.clone())),
                );
            }
        }
        found
    }

    pub fn learn_phrases(&mut self, part: &Segment<'_>) {
        for (range, hole) in self.phrases(part).into_iter().filter(|_| part.said.template_key != TemplateKey::Choice) {
            if self.strays.is_clean(part.line, &range, part.said.service) {
                let template = self.holes.template(
                    &part.line.text,
                    range.clone(),
                    std::slice::from_ref(&hole),
                    part.said.service,
                    true,
                );
                let template = self.holes.compiled.casing.decapitalize(&template);
                let general = self.strays.is_general(part.line, &range);
                self.lesson.aspect(
                    &self.holes.schema.services[part.said.service],
                    hole.slot,
                    "phrase",
                    &[],
                    &template,
                    general,
                );
            }
        }
    }

    /// Learns the user's `head` with room for any details in the place of its own, and the task in it.
    pub fn learn_frames(&mut self, key: &str, head: &Segment<'_>, template_key: TemplateKey) {
        let Some(last) = sentences(head.line, head.range.clone()).pop().filter(|_| head.line.speaker == Speaker::User)
        else {
            return;
        };
        let (words, phrases) = (&head.line.text, self.phrases(&head.narrowed(last.clone())));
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
            .filter(|&at| self.frames.tags.contains(&lower(&words[at + 1..bare_end])));
        let joined = phrases
            .iter()
            .zip(phrases.iter().skip(1))
            .take_while(|((later, _), (earlier, _))| words[earlier.end..later.start].trim().is_empty())
            .count();
        let gap = match phrases.first() {
            Some((end, _)) => phrases[joined].0.start..end.end,
            None if names_task && self.glossary.details_follow() => tag.map_or(bare_end..bare_end, |at| at..at),
            None => return,
        };
        let (before, after) = (head.narrowed(head.range.start..gap.start), head.narrowed(gap.end..head.range.end));
        let kept = Segment { items: [before.items.clone(), after.items.clone()].concat(), ..head.clone() };
        let piece = |part: &Segment<'_>| {
            self.holes.template(words, part.range.clone(), &part.holes(), head.said.service, false)
        };
        let Some((_, mut when)) =
            self.wording(head, false).filter(|_| self.strays.length(head.line, &before.range) > 0)
        else {
            return;
        };
        when.retain(|condition| {
            kept.holes()
                .iter()
                .any(|hole| condition.starts_with(&format!("{}=", self.service(head.said).slots[hole.slot].name)))
        });
        let space = if words.contains(' ') { " " } else { "" };
        let template = head.closed(&format!("{}{space}{{{{ details }}}}{}", piece(&before).trim_end(), piece(&after)));
        let start = self
            .frames
            .task_start(&words[last.start..gap.start.max(last.start)])
            .map(|at| last.start + at)
            .filter(|_| names_task);
        let task = start.map(|start| head.narrowed(start..gap.start)).filter(|task| !task.words().contains(is_comma));
        let task = task.map(|task| {
            (
                format!("{}{space}{{{{ details }}}}", piece(&task).trim_end()),
                task.holes().iter().all(|hole| hole.only.is_none()),
            )
        });
        self.add_cue(key, &Segment { items: head.items.clone(), ..kept }, &template, when);
        let service = &self.holes.schema.services[head.said.service];
        if let (Some((task, true)), Some(intent)) = (task, head.said.intent) {
            let form = if template_key == TemplateKey::FollowIntent { ".that" } else { "" };
            self.lesson.wording(
                Some(&service.name),
                &format!("tasks.{}{form}", service.intents[intent].name),
                &["user"],
                &task,
            );
        }
    }
}
