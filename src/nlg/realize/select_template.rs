//! Words a move: chooses between the wordings of its cue, its service and the core.

use super::move_realizer::{FUEL, Mix, MoveContext, MoveRealizer, TemplateContext, learned_share};
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::nlg::compile::{Aspect, Template, conditions};
use crate::random::Draw;
use crate::schema::IntentKind;

/// How often a service's own wording is used where the core has one too.
const OWN_SHARE: f64 = 0.6;

impl<'a> MoveRealizer<'a> {
    /// Starts on `topic`, as said by `speaker`.
    pub fn turn_to(&mut self, mut topic: MoveContext<'a>, speaker: Speaker) {
        topic.facts |=
            conditions::LEARNED | if speaker == Speaker::User { conditions::USER } else { conditions::SYSTEM };
        topic.facts |= match self.schema.services[topic.service].intents[topic.intent].kind {
            IntentKind::Search => conditions::SEARCH,
            IntentKind::Lookup => conditions::LOOKUP,
            IntentKind::Transaction => conditions::TRANSACTION,
        };
        (self.topic, self.used, self.referred, self.fuel) = (topic, 0, 0, FUEL + 100 * topic.items.len());
        self.used = self.said_with_lists();
        self.start_sentence();
        self.move_start = self.marked.len();
    }

    /// Words one move. Returns whether the pack could.
    pub fn say(&mut self, template_key: TemplateKey, topic: MoveContext<'a>) -> bool {
        let topic = self.begin(template_key, topic);
        let neutral = (0..topic.items.len()).all(|item| self.is_neutral(item));
        neutral
            && template_key.speaker() == Speaker::User
            && self.mixes(Mix::Phrase, 0.2)
            && self.in_guest(|writer| writer.say_cue(template_key))
            || self.say_cue(template_key)
            || topic.entity.is_some() && !std::mem::replace(&mut self.topic.oblique, true) && self.say_cue(template_key)
    }

    /// Words a move without slots and the one after it, whose `topic` this is, in one wording.
    /// Unless it `must`, it often leaves them to be worded apart.
    pub fn say_pair(&mut self, pair: (TemplateKey, TemplateKey), topic: MoveContext<'a>, must: bool) -> bool {
        let scopes = [&self.tongue.compiled.services[topic.service], &self.tongue.compiled.core];
        let mut lists = scopes.map(|scope| {
            scope.pairs.iter().find(|(known, _)| *known == pair).map_or(&[][..], |(_, wordings)| wordings)
        });
        let count = lists[0].len() + lists[1].len();
        if count == 0 || !must && !self.rng.chance(learned_share(count)) {
            return false;
        }
        if self.rng.below(count) >= lists[0].len() {
            lists.reverse();
        }
        self.attempt(|writer| {
            writer.begin(pair.1, topic);
            let focus = TemplateContext { facts: writer.topic.facts, ..TemplateContext::default() };
            lists.into_iter().any(|list| writer.whole(list, &focus))
        })
    }

    pub fn begin(&mut self, template_key: TemplateKey, mut topic: MoveContext<'a>) -> MoveContext<'a> {
        topic.leftovers = match (template_key, template_key.item_act()) {
            (TemplateKey::CounterOffer, _) => None,
            (TemplateKey::Ask, _) => Some(Aspect::Ask),
            (TemplateKey::Question, _) => Some(Aspect::Question),
            (_, Some(Act::Inform | Act::Offer)) => {
                Some(if template_key.speaker() == Speaker::User { Aspect::Tell } else { Aspect::Answer })
            }
            _ => None,
        };
        topic.bare = matches!(template_key, TemplateKey::Intent | TemplateKey::NextIntent | TemplateKey::FollowIntent)
            || template_key.item_act().is_none();
        let key = self.schema.services[topic.service].intents[topic.intent]
            .plan
            .key
            .filter(|_| matches!(template_key, TemplateKey::Offer | TemplateKey::Another));
        topic.entity = topic.items.iter().position(|item| Some(item.slot) == key);
        self.turn_to(topic, template_key.speaker());
        topic
    }

    pub fn say_cue(&mut self, template_key: TemplateKey) -> bool {
        let count = smol_str::ToSmolStr::to_smolstr(&if template_key == TemplateKey::Count {
            self.topic.count
        } else {
            self.topic.items.len()
        });
        let mut focus = TemplateContext { facts: self.topic.facts | conditions::ONLY, ..TemplateContext::default() };
        match template_key {
            TemplateKey::Count => {
                (focus.value, focus.facts) =
                    (Some(count.as_str()), focus.facts | self.tongue.compiled.calendar.plural(&count))
            }
            _ if template_key.item_act() == Some(Act::Select) => {
                focus = TemplateContext {
                    value: (template_key == TemplateKey::Options).then_some(count.as_str()),
                    item: Some(0),
                    facts: focus.facts | conditions::of_type(self.service().slots[self.topic.items[0].slot].kind),
                    ..focus
                }
            }
            _ => {}
        }
        // A lead-in such as "Sure." belongs at the start of a turn.
        if template_key == TemplateKey::Ask && self.topic.base > 0 && self.attempt(Self::sentences) {
            return true;
        }
        let mut cues = [Some(template_key), template_key.fallback()];
        let scarce = self.tongue.compiled.partial
            && matches!(template_key, TemplateKey::NextIntent | TemplateKey::Another | TemplateKey::FollowIntent);
        if scarce && self.rng.chance(0.3)
            || matches!(template_key, TemplateKey::NextIntent | TemplateKey::Another) && self.rng.chance(0.25)
        {
            cues.reverse();
        }
        for template_key in cues.into_iter().flatten() {
            let (own, core) = (
                &self.scope().cues[template_key as usize][..],
                &self.tongue.compiled.core.cues[template_key as usize][..],
            );
            let learned = |list: &[Template]| {
                list.iter()
                    .filter(|wording| wording.when.facts & conditions::LEARNED != 0 && self.holds(wording, &focus))
                    .count()
            };
            // The core has what was learned from all services, and a service has only its own few.
            let share = match self.tongue.compiled.partial && template_key.item_act().is_none() && !own.is_empty() {
                true if learned(own) > 0 => learned(own) as f64 / (learned(own) + learned(core) + 2) as f64,
                _ => OWN_SHARE,
            };
            let only =
                own.iter().any(|wording| wording.when.facts & conditions::ONLY != 0 && self.holds(wording, &focus));
            let lists = if own.is_empty() || !only && !self.rng.chance(share) { [core, own] } else { [own, core] };
            if lists.into_iter().any(|list| self.whole(list, &focus)) {
                return true;
            }
        }
        // A move that is nothing but its slots needs no wording of its own.
        template_key.acts().is_empty() && self.topic.leftovers.is_some() && self.sentences()
    }

    /// Says one of `wordings`, and then the items that it leaves.
    pub fn whole(&mut self, wordings: &[Template], focus: &TemplateContext<'_>) -> bool {
        self.pick(wordings, focus, |writer| {
            let named = writer.topic.entity.is_none_or(|entity| writer.used >> entity & 1 == 1);
            named && (writer.left().next().is_none() || writer.sentences())
        })
    }
}
