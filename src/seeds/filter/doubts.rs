//! Reasons to doubt a template that no rule rejects. Their sum is its penalty, by which it is ranked among the
//! templates of its key. To add one, add an entry to [`DOUBTS`].

use super::attested::{Among, is_independent};
use super::template_filter::{Candidate, Doubt};
use crate::dialogue::{Act, TemplateKey};
use crate::nlg::PackRow;
use crate::nlu::{LabelId, SlotMention};
use crate::seeds::align::{clauses, sentences};
use crate::text;

/// The penalty of a template that is probably wrong. It is kept only if nothing else can say its move.
pub(crate) const SUSPECT: usize = 100;

pub(crate) const DOUBTS: &[Doubt] = &[
    // Rare words are often typos or personal remarks, and rare pairs of words are often errors of grammar.
    |filter, it| {
        let pairs = (filter.attested.rare_pairs(it.turn, &it.range) + usize::from(!it.is_user())) / 2;
        let words = filter.attested.rare_words(it.turn, &it.range, &it.comparable());
        if filter.attested.is_sparse() { 0 } else { words + pairs }
    },
    // The whole dialogue is not written in normal sentences.
    |filter, it| {
        SUSPECT * usize::from(!filter.attested.is_sparse() && filter.attested.garbled.contains(&it.turn.dialogue))
    },
    // A request is labelled with more slots than it has clauses, and has no word for one that the pack has templates for.
    |filter, it| {
        let service = &filter.schema.services[it.turn_move.service];
        let is_unsaid = |item: &&SlotMention| {
            let name = &service.slots[item.slot].name;
            let is_about =
                |row: &PackRow| row.service.as_ref() == Some(&service.name) && row.key.split('.').nth(1) == Some(name);
            filter.scorer.score(it.text(), &[LabelId::named(name)]) == 0.0 && filter.glossary.rows.iter().any(is_about)
        };
        let asks_several = it.key().item_act() == Some(Act::Request)
            && it.items.len() > clauses(it.turn, it.range.clone(), &filter.glossary.and).len();
        SUSPECT * usize::from(asks_several && it.items.iter().any(is_unsaid))
    },
    // A word such as "another" or "instead" needs a context that this key does not have.
    |filter, it| {
        let is_independent = it.is_slot_template || is_independent(it.key()) || it.key() == TemplateKey::Answer;
        SUSPECT * usize::from(is_independent && filter.attested.has_dependent_word(it.turn, &it.range))
    },
    // A sentence about a slot that comes from a correction, as in "I meant Leeds", may not fit as a first answer.
    |_, it| {
        use TemplateKey::*;
        2 * usize::from(it.is_slot_template && matches!(it.key(), Amend | Instead | Change | Retry))
    },
    // Without its comma, "No I want it tomorrow" means the opposite in many languages.
    |filter, it| {
        let first = it.text().split(' ').next().unwrap_or_default();
        let is_bare_no =
            first.ends_with(text::is_word_character) && filter.scorer.has_keyword(first, TemplateKey::Decline);
        SUSPECT * usize::from(it.key() == TemplateKey::Amend && is_bare_no)
    },
    // A search or a lookup is asked for with the verb of one of the service's transactions.
    |filter, it| {
        SUSPECT * usize::from(!it.is_slot_template && filter.verbs.contradict(it.turn, it.turn_move, &it.range))
    },
    // The speaker uses another style of address in this dialogue, which words that the pack lacks may show too.
    |filter, it| usize::from(filter.address.may_deviate(it.turn, &it.range)),
    // A request or an offer of a next step has no question mark. A sentence that others use too is an imperative.
    |filter, it| {
        let asks = it.key().item_act() == Some(Act::Request) || it.key() == TemplateKey::OfferIntent;
        let end = it.turn.text[it.range.start..].match_indices(text::ends_sentence);
        let mut marks = end.filter(|(at, mark)| it.range.start + at + mark.len() >= it.range.end);
        let ends_question = marks.next().is_some_and(|(_, mark)| text::is_question(mark));
        let is_usual = it.turn.opens_sentence(it.range.start) && filter.attested.rare_pairs(it.turn, &it.range) == 0;
        2 * usize::from(asks && !is_usual && !ends_question && !text::is_question(it.text()))
    },
    // A sentence has only one or two words and no value, so it means little without the sentences around it.
    |_, it| {
        let is_short = |sentence: &std::ops::Range<usize>| text::words(&it.turn.text[sentence.clone()]).len() < 3;
        let is_cut = !it.turn.opens_sentence(it.range.start);
        usize::from(
            it.key() == TemplateKey::Question && is_cut && sentences(it.turn, it.range.clone()).iter().all(is_short),
        )
    },
];

impl Candidate<'_> {
    /// The texts in which its words are expected. A move without slots, such as a yes, should have no word that is
    /// unusual for its acts.
    pub(super) fn comparable(&self) -> Vec<Among> {
        match self.is_user() && self.key().item_act().is_none() && !self.key().acts().is_empty() {
            true => {
                self.before.iter().chain([&self.key()]).flat_map(|key| key.acts()).copied().map(Among::Act).collect()
            }
            false => vec![Among::All],
        }
    }
}
