//! Learns from a user's turn with some of its values left out. Otherwise words such as "my balance" would always come
//! with the slots that their seed happened to have, and a model would learn to predict those slots from them.

use std::ops::Range;

use foldhash::HashSet;

use super::delexicalize::DelexSpan;
use super::inducer::TemplateInducer;
use super::samples::ValueKind;
use crate::dialogue::{Act, Speaker};
use crate::nlu::{LabelId, LabelledMove, LabelledTurn};
use crate::schema::Type;
use crate::seeds::align::{clauses, is_numeric};
use crate::seeds::filter::{Among, tokens};
use crate::text::{self, ends_sentence, is_comma, match_key};

/// The maximum number of shorter turns that one seed turn gives.
const MAX_SHORTENED: usize = 8;

impl TemplateInducer<'_> {
    /// Learns from each turn that `turn` becomes when one or more of its values are left out.
    pub fn learn_shortened(&mut self, turn: &LabelledTurn) {
        let (mut pending, mut seen, greeted) = (self.shortened(turn), HashSet::default(), self.learned.greeted);
        while seen.len() < MAX_SHORTENED
            && let Some(shorter) = pending.pop()
        {
            if seen.insert(shorter.text.clone()) {
                self.learn(&shorter);
                pending.extend(self.shortened(&shorter));
            }
        }
        self.learned.greeted = greeted;
    }

    /// The turns that have one value less than `turn`.
    fn shortened(&self, turn: &LabelledTurn) -> Vec<LabelledTurn> {
        let mut all = Vec::new();
        for (at, said) in turn.moves.iter().enumerate().filter(|_| turn.speaker == Speaker::User) {
            let needs_a_value = !said.template_key.starts_intent() && said.items.len() < 2;
            if said.template_key.item_act() != Some(Act::Inform) || needs_a_value || self.service(said).policy.is_some()
            {
                continue;
            }
            for item in 0..said.items.len() {
                for words in self.optional_words(turn, said, item) {
                    let mut shorter = turn.clone();
                    shorter.moves[at].items.remove(item);
                    shorter.cut(turn.text[..words.start].trim_end().len()..words.end);
                    let kept = &shorter.moves[at];
                    let mut labels = LabelId::of_head(kept, self.delexicalizer.schema);
                    labels
                        .extend(kept.items.iter().filter(|it| it.range.is_none()).map(|it| self.slot_label(kept, it)));
                    // The words that are left out must not be those that express another label.
                    let is_expressed = |label: &LabelId| {
                        let score = |turn: &LabelledTurn| self.aligner.scorer.score(&turn.text, &[*label]);
                        3.0 * score(&shorter) >= score(turn)
                    };
                    if labels.iter().all(is_expressed) {
                        all.push(shorter);
                    }
                }
            }
        }
        all
    }

    /// The ranges that state the value of an item, and without which its sentence is complete: a phrase such as "in
    /// Leeds", or a modifier such as "savings" in "my savings account".
    fn optional_words(&self, turn: &LabelledTurn, said: &LabelledMove, item: usize) -> Vec<Range<usize>> {
        let (words, attested, service) = (&turn.text, self.filter.attested, self.service(said));
        let span_of = |item| self.delexicalizer.span(turn, said.service, item);
        let (spans, slot): (Vec<DelexSpan>, _) =
            (said.items.iter().filter_map(span_of).collect(), &service.slots[said.items[item].slot]);
        let Some(span) = span_of(&said.items[item]).filter(|_| slot.kind != Type::Number && !is_numeric(slot)) else {
            return Vec::new();
        };
        let all_clauses = clauses(turn, 0..words.len(), &[]);
        let Some(clause) = all_clauses.iter().find(|it| it.start <= span.range.start && span.range.end <= it.end)
        else {
            return Vec::new();
        };
        let rest = words[span.range.end..clause.end].trim_end_matches(|c| c == ' ' || ends_sentence(c) || is_comma(c));
        if !rest.is_empty() && !rest.starts_with(' ') {
            return Vec::new();
        }
        // A clause such as "and it should be in Leeds" says nothing without its only value, unless it names the task.
        let parts = clauses(turn, 0..words.len(), self.aligner.and);
        let head = LabelId::of_head(said, self.delexicalizer.schema);
        let score = |part: &Range<usize>| self.aligner.scorer.score(&words[part.clone()], &head);
        let says_more = |part: &Range<usize>| {
            spans.iter().filter(|it| text::overlap(part, &it.range)).count() > 1
                || said.template_key.starts_intent() && parts.iter().all(|other| score(other) <= score(part))
        };
        if !parts.iter().any(|part| text::overlap(part, &span.range) && says_more(part)) {
            return Vec::new();
        }
        let phrase_start = |span: &DelexSpan| {
            let earlier = spans.iter().map(|other| other.range.end).filter(|&end| end <= span.range.start);
            let limit = earlier.fold(clause.start, usize::max).min(span.range.start);
            self.delexicalizer.phrase_start(words, limit, &DelexSpan { only: None, ..span.clone() }, said.service)
        };
        let is_last = rest.is_empty() || self.carrier_phrases.after.contains(&match_key(rest.trim()));
        let next = tokens(turn, &(span.range.end..clause.end)).into_iter().next().unwrap_or_default();
        let previous = |start: usize| tokens(turn, &(clause.start..start)).pop();
        let follows_value = |start: usize| spans.iter().any(|it| it.range.end == words[..start].trim_end().len());
        // A verb such as "watch" can end a sentence, but does not name a task by itself.
        let can_end = |start: usize| {
            follows_value(start)
                || attested.has_closed(turn, &(clause.start..start))
                    && previous(start).is_some_and(|word| !self.carrier_phrases.verbs.contains(&word))
        };
        let joins =
            |start: usize| previous(start).is_some_and(|word| attested.has(turn, Among::All, &[word, next.clone()]));
        let precedes_phrase = spans.iter().any(|other| phrase_start(other) == Some(span.range.end + 1));
        let is_preposition = self.delexicalizer.is_preposition(&next);
        let phrase = phrase_start(&span).filter(|&start| start > clause.start).filter(|&start| match () {
            () if is_last => can_end(start),
            () if precedes_phrase => can_end(start) || joins(start),
            () => !is_preposition && !follows_value(start) && can_end(start) && joins(start),
        });
        let is_genre = matches!(ValueKind::of(service, slot), Some(ValueKind::FilmGenre | ValueKind::MusicGenre));
        let start = span.range.start;
        let is_modifier = (slot.categorical || is_genre)
            && said.template_key.acts() == [Act::InformIntent]
            && start > clause.start
            && !text::splits_word(words, start)
            && if is_last { can_end(start) } else { !is_preposition && joins(start) };
        phrase.into_iter().chain(is_modifier.then_some(start)).map(|start| start..span.range.end).collect()
    }
}
