//! Realizes a move: chooses between the templates of the service and those of the core, and falls back to a more
//! general key.

use super::move_realizer::{FUEL, Mix, MoveContext, MoveRealizer, TemplateContext, learned_share};
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::nlg::compile::{SlotKey, Template, conditions};
use crate::random::Draw;
use crate::schema::IntentKind;

/// How often a service's own template is used where the core has one too.
const OWN_SHARE: f64 = 0.6;

impl<'a> MoveRealizer<'a> {
    /// Starts a new sentence for the move in `move_context`.
    pub fn start_move(&mut self, mut move_context: MoveContext<'a>, speaker: Speaker) {
        move_context.facts |=
            conditions::LEARNED | if speaker == Speaker::User { conditions::USER } else { conditions::SYSTEM };
        move_context.facts |= match self.schema.services[move_context.service].intents[move_context.intent].kind {
            IntentKind::Search => conditions::SEARCH,
            IntentKind::Lookup => conditions::LOOKUP,
            IntentKind::Transaction => conditions::TRANSACTION,
        };
        (self.current, self.used, self.referred, self.fuel) =
            (move_context, 0, 0, FUEL + 100 * move_context.items.len());
        if !move_context.items.is_empty() && (0..move_context.items.len()).all(|item| self.is_chosen(item)) {
            self.current.facts |= conditions::CHOSEN;
        }
        self.used = self.written_with_lists();
        self.start_sentence();
        self.move_start = self.marked.len();
    }

    /// Realizes one move. Returns false if no template fits.
    pub fn realize_move(&mut self, template_key: TemplateKey, move_context: MoveContext<'a>) -> bool {
        let move_context = self.begin(template_key, move_context);
        let is_shared = (0..move_context.items.len()).all(|item| self.is_shared_value(item));
        let done = if template_key.item_act() == Some(Act::Confirm) {
            self.confirming(|realizer| realizer.realize_key(template_key))
        } else {
            is_shared
                && template_key.speaker() == Speaker::User
                && self.mixes(Mix::Phrase, 0.2)
                && self.in_mixed_language(|realizer| realizer.realize_key(template_key))
                || self.realize_key(template_key)
                || move_context.entity.is_some()
                    && !std::mem::replace(&mut self.current.entity_in_own_sentence, true)
                    && self.realize_key(template_key)
        };
        self.join_clauses();
        done
    }

    /// Realizes a move without slots and the next move with a single template. `move_context` is that of the second
    /// move. Unless `must` is set, it often returns false at random, so that the moves are realized separately.
    pub fn realize_pair(
        &mut self,
        pair: (TemplateKey, TemplateKey),
        move_context: MoveContext<'a>,
        must: bool,
    ) -> bool {
        let scopes = [&self.pack.compiled.services[move_context.service], &self.pack.compiled.core];
        let mut lists = scopes.map(|scope| {
            scope.pairs.iter().find(|(known, _)| *known == pair).map_or(&[][..], |(_, templates)| templates)
        });
        let count = lists[0].len() + lists[1].len();
        if count == 0 || !must && !self.rng.chance(learned_share(count)) {
            return false;
        }
        if self.rng.below(count) >= lists[0].len() {
            lists.reverse();
        }
        self.attempt(|realizer| {
            realizer.begin(pair.1, move_context);
            let context = realizer.general_context();
            lists.into_iter().any(|list| realizer.write_sentences(list, &context))
        })
    }

    pub fn begin(&mut self, template_key: TemplateKey, mut move_context: MoveContext<'a>) -> MoveContext<'a> {
        move_context.leftovers = match (template_key, template_key.item_act()) {
            (TemplateKey::CounterOffer, _) => None,
            (TemplateKey::Ask, _) => Some(SlotKey::Ask),
            (TemplateKey::Question, _) => Some(SlotKey::Question),
            (_, Some(Act::Inform | Act::Offer)) => {
                Some(if template_key.speaker() == Speaker::User { SlotKey::Tell } else { SlotKey::Answer })
            }
            _ => None,
        };
        move_context.details_optional =
            matches!(template_key, TemplateKey::Intent | TemplateKey::NextIntent | TemplateKey::FollowIntent)
                || template_key.item_act().is_none();
        let key = self.schema.services[move_context.service].intents[move_context.intent]
            .plan
            .key
            .filter(|_| matches!(template_key, TemplateKey::Offer | TemplateKey::Another));
        move_context.entity = move_context.items.iter().position(|item| Some(item.slot) == key);
        self.start_move(move_context, template_key.speaker());
        move_context
    }

    pub fn realize_key(&mut self, template_key: TemplateKey) -> bool {
        let count = smol_str::ToSmolStr::to_smolstr(&if template_key == TemplateKey::Count {
            self.current.count
        } else {
            self.current.items.len()
        });
        let mut context =
            TemplateContext { facts: self.current.facts | conditions::ONLY, ..TemplateContext::default() };
        match template_key {
            TemplateKey::Count => {
                (context.value, context.facts) =
                    (Some(count.as_str()), context.facts | self.pack.compiled.calendar.plural(&count))
            }
            TemplateKey::Guess => return self.write_guess(),
            TemplateKey::Other => context.value = self.draw_topic(),
            _ if template_key.item_act() == Some(Act::Select) => {
                context = TemplateContext {
                    value: (template_key == TemplateKey::Options).then_some(count.as_str()),
                    item: Some(0),
                    facts: context.facts | conditions::of_type(self.service().slots[self.current.items[0].slot].kind),
                    ..context
                }
            }
            // The only slot of a move can be named with `value` and `label`.
            _ if let [item] = self.current.items
                && self.nameable(item.slot).is_some() =>
            {
                context = self.item_context(0);
                context.facts = context.facts & !conditions::ASKED | conditions::ONLY;
                if self.is_sole(item.slot) {
                    context.facts |= conditions::SOLE;
                }
            }
            _ => {}
        }
        // A request template may start with "Sure.", which fits only at the start of a turn.
        if template_key == TemplateKey::Ask && self.current.base > 0 && self.attempt(Self::sentences) {
            return true;
        }
        let mut keys = [Some(template_key), template_key.fallback()];
        let has_few = self.pack.compiled.partial
            && matches!(template_key, TemplateKey::NextIntent | TemplateKey::Another | TemplateKey::FollowIntent);
        if has_few && self.rng.chance(0.3)
            || matches!(template_key, TemplateKey::NextIntent | TemplateKey::Another) && self.rng.chance(0.25)
        {
            keys.reverse();
        }
        for template_key in keys.into_iter().flatten() {
            let (own, core) = (
                &self.scope().by_key[template_key as usize][..],
                &self.pack.compiled.core.by_key[template_key as usize][..],
            );
            let learned = |list: &[Template]| {
                list.iter()
                    .filter(|template| {
                        template.when.facts & conditions::LEARNED != 0 && self.applies(template, &context)
                    })
                    .count()
            };
            // The core has the templates learned from all services, so it gets a share in proportion to their number.
            let share = match self.pack.compiled.partial && template_key.item_act().is_none() && !own.is_empty() {
                true if learned(own) > 0 => learned(own) as f64 / (learned(own) + learned(core) + 2) as f64,
                _ => OWN_SHARE,
            };
            let only = own
                .iter()
                .any(|template| template.when.facts & conditions::ONLY != 0 && self.applies(template, &context));
            let lists = if own.is_empty() || !only && !self.rng.chance(share) { [core, own] } else { [own, core] };
            if lists.into_iter().any(|list| self.write_sentences(list, &context)) {
                return true;
            }
        }
        // A move that has only slot acts needs no template of its own, unless it must ask for a confirmation.
        template_key.acts().is_empty()
            && self.current.leftovers.is_some()
            && !self.confirms_in_sentences()
            && self.sentences()
    }

    /// Writes one of `templates`, followed by a sentence for each item that it does not include. A confirmation ends
    /// with its question, so its template must include all items.
    pub fn write_sentences(&mut self, templates: &[Template], context: &TemplateContext<'_>) -> bool {
        self.pick(templates, context, |realizer| {
            let named = realizer.current.entity.is_none_or(|entity| realizer.used >> entity & 1 == 1);
            let appends = !realizer.confirms_in_sentences();
            named && (realizer.remaining().next().is_none() || appends && realizer.sentences())
        })
    }
}
