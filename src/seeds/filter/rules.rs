//! The filters on learned templates. To add one, add an entry to [`RULES`].

use super::attested::{Among, tokens};
use super::template_filter::{Candidate, Rule, Scope, TemplateFilter};
use crate::dialogue::{Act, TemplateKey};
use crate::nlg::Glossary;
use crate::nlu::{LabelId, LabelledMove};
use crate::seeds::align::MIN_SCORE;
use crate::text;

/// The maximum number of words that occur nowhere else, in a user's move without slots and in a system's template.
const MAX_RARE_USER_WORDS: usize = 2;
const MAX_RARE_SYSTEM_WORDS: usize = 4;

pub(crate) const RULES: &[Rule] = &[
    // The turn has labels that no move accounts for, or uses a value of an earlier task without stating it.
    Rule { name: "unusable_labels", scope: Scope::Turn, rejects: |_, it| !it.turn.usable },
    // The text says "from" where the label says "to", or the reverse.
    Rule { name: "reversed_route", scope: Scope::Turn, rejects: |filter, it| filter.reversed.affects(it.turn) },
    // The text matches another intent much better than the labelled one.
    Rule {
        name: "other_intent",
        scope: Scope::Turn,
        rejects: |filter, it| {
            let Some(own) = it.turn_move.intent.filter(|_| it.key().acts() == [Act::InformIntent]) else {
                return false;
            };
            let intents = filter.schema.services[it.turn_move.service].intents.iter();
            let scores: Vec<f64> =
                intents.map(|intent| filter.scorer.score(it.text(), &[LabelId::named(&intent.name)])).collect();
            scores.iter().any(|&other| other > 2.0 * MIN_SCORE && other > 3.0 * scores[own])
        },
    },
    // The text of a refusal, of an error and of a list of options depends on the records, and so does a reply that
    // picks an option. A count of zero has words of its own, such as "sold out". A list of several
    // members has no single placeholder.
    Rule {
        name: "depends_on_records",
        scope: Scope::Turn,
        rejects: |filter, it| {
            let slots = &filter.schema.services[it.turn_move.service].slots;
            let depends = |turn_move: &LabelledMove| {
                let items = &turn_move.items;
                let is_listed = |at: usize| {
                    items[..at].iter().any(|other| {
                        [Some(items[at].slot), slots[items[at].slot].per].contains(&Some(other.slot))
                            || slots[other.slot].per == Some(items[at].slot)
                    })
                };
                turn_move.template_key.acts().contains(&Act::NotifyFailure)
                    || turn_move.template_key.item_act() == Some(Act::Select)
                    || !it.is_user() && items.iter().any(|item| item.value.as_ref().unwrap_or(&item.said) == "0")
                    || (0..items.len()).any(is_listed)
            };
            filter.schema.services[it.turn_move.service].policy.is_some()
                && it.turn.moves.iter().filter(|other| other.service == it.turn_move.service).any(depends)
        },
    },
    // The user thanks without that label. Thanks may serve as a goodbye, but only after another move.
    Rule {
        name: "unlabelled_thanks",
        scope: Scope::Move,
        rejects: |filter, it| {
            let is_goodbye = it.key() == TemplateKey::Bye && it.before.is_some();
            let words = tokens(it.turn, &it.range);
            // A word of a phrase for thanks may have a meaning of its own, as "much" has.
            let thanks = |at: usize| {
                filter.scorer.has_keyword(&words[at], TemplateKey::Thanks)
                    && filter.attested.is_used_as_in(it.turn, Among::Act(Act::ThankYou), &words, at)
            };
            it.is_user() && !it.has(Act::ThankYou) && !is_goodbye && (0..words.len()).any(thanks)
        },
    },
    // "No, thanks" is labelled only as thanks.
    Rule {
        name: "unlabelled_no",
        scope: Scope::Move,
        rejects: |filter, it| {
            let first = text::words(it.text()).first().map_or("", |word| &it.text()[word.clone()]);
            it.has(Act::ThankYou) && !it.has(Act::Negate) && filter.scorer.has_keyword(first, TemplateKey::Decline)
        },
    },
    // A success message has a question, which is another move.
    Rule {
        name: "unlabelled_question",
        scope: Scope::Move,
        rejects: |_, it| it.key() == TemplateKey::Success && text::is_question(it.text()),
    },
    // The labels have thanks or a goodbye, but the text has no words for it.
    Rule {
        name: "missing_thanks_or_goodbye",
        scope: Scope::Move,
        rejects: |filter, it| {
            let says = |key, least| {
                filter.scorer.key_score(it.text(), key) >= least || filter.scorer.has_keyword(it.text(), key)
            };
            it.is_user()
                && filter.glossary.has(TemplateKey::Thanks.key())
                && !says(TemplateKey::Thanks, 2.0 * MIN_SCORE)
                && (it.has(Act::ThankYou) || it.has(Act::Goodbye) && !says(TemplateKey::Bye, MIN_SCORE))
        },
    },
    // A move such as a yes has so many unusual words that it probably says something else too.
    Rule {
        name: "user_small_talk",
        scope: Scope::Move,
        rejects: |filter, it| {
            it.is_user()
                && is_core_move(filter, it)
                && filter.attested.rare_words(it.turn, &it.range, &it.comparable()) > MAX_RARE_USER_WORDS
        },
    },
    // A move such as a yes was cut out of a longer turn, and does not resemble the pack's templates for it.
    Rule {
        name: "uncertain_split",
        scope: Scope::Move,
        rejects: |filter, it| {
            let is_split = it.before.is_none() && it.turn.moves.len() > 1;
            it.is_user()
                && is_split
                && is_core_move(filter, it)
                && filter.scorer.key_score(it.text(), it.key()) < MIN_SCORE
        },
    },
    // A labelled value is not in the text.
    Rule { name: "missing_value", scope: Scope::Template, rejects: |_, it| it.template.is_none() },
    // The text contains a value of another move or sentence.
    Rule {
        name: "other_value",
        scope: Scope::Template,
        rejects: |_, it| {
            it.turn.mentions().any(|(_, item)| {
                item.range.as_ref().is_some_and(|range| text::overlap(range, &it.range))
                    && !it.items.iter().any(|own| std::ptr::eq(*own, item))
            })
        },
    },
    // The text may state the number of results. An offer that says "there is one" could contradict the real count.
    Rule {
        name: "result_count",
        scope: Scope::Template,
        rejects: |filter, it| {
            let mut counts = it.turn.moves.iter().filter_map(|turn_move| turn_move.count.as_ref());
            let says_one = || {
                let words = text::match_key(it.template.unwrap_or_default());
                text::words(&words).into_iter().any(|word| filter.glossary.numbers.get(&words[word]) == Some(&1))
            };
            it.range.start == 0 && counts.any(|(_, at)| at.as_ref().is_none_or(|at| text::overlap(at, &it.range)))
                || it.key() == TemplateKey::Offer && filter.glossary.has(TemplateKey::Offer.key()) && says_one()
        },
    },
    // The system uses so many unusual words that it probably describes the one entity of its dialogue.
    Rule {
        name: "entity_details",
        scope: Scope::Template,
        rejects: |filter, it| {
            !it.is_user()
                && filter.glossary.has(TemplateKey::Offer.key())
                && filter.attested.rare_words(it.turn, &it.range, &it.comparable()) > MAX_RARE_SYSTEM_WORDS
        },
    },
    // The labels have an intent, but the text has only values.
    Rule {
        name: "missing_intent",
        scope: Scope::Template,
        rejects: |_, it| {
            let words = Glossary::literal_words(it.template.unwrap_or_default());
            it.key().acts() == [Act::InformIntent] && !it.is_slot_template && words.is_empty()
        },
    },
    // A confirmation lists its values as a form does: after a colon, in brackets, or with only commas between them.
    Rule {
        name: "form",
        scope: Scope::Template,
        rejects: |filter, it| {
            let template = it.template.unwrap_or_default();
            let is_listed = |between: &str| between.trim().chars().eq([',']) || between.contains([':', '：', '(']);
            let mut texts = template.split("{{").map(|piece| piece.rsplit("}}").next().unwrap_or_default());
            it.key() == TemplateKey::Confirm && filter.glossary.has(it.key().key()) && texts.any(is_listed)
        },
    },
    // The core pack has enough templates for system moves such as a goodbye, and none of them is specific to a seed.
    Rule {
        name: "system_small_talk",
        scope: Scope::Template,
        rejects: |filter, it| !it.is_user() && is_core_move(filter, it) && !is_about_intent(it.key()),
    },
    // The text has a name, a number or an address that may be personal.
    Rule {
        name: "personal_detail",
        scope: Scope::Text,
        rejects: |_, it| it.turn.personal.iter().any(|detail| text::overlap(detail, &it.range)),
    },
    // The text has a number, a name, a day or a known value that the labels lack.
    Rule {
        name: "unlabelled_value",
        scope: Scope::Text,
        rejects: |filter, it| !filter.unlabelled.find(it.turn, &it.range, it.turn_move.service).is_empty(),
    },
    // The text has a phrase such as "the same place".
    Rule { name: "earlier_task", scope: Scope::Text, rejects: |filter, it| filter.unlabelled.refers_back(it.text()) },
];

/// Whether the move never has slots, and the core pack has templates for it.
fn is_core_move(filter: &TemplateFilter<'_>, candidate: &Candidate<'_>) -> bool {
    candidate.key().item_act().is_none() && filter.glossary.has(candidate.key().key())
}

/// Whether the text of such a move names or describes its intent.
pub(crate) fn is_about_intent(key: TemplateKey) -> bool {
    matches!(key.acts(), [Act::InformIntent | Act::OfferIntent])
        || matches!(key, TemplateKey::Confirm | TemplateKey::Success)
}
