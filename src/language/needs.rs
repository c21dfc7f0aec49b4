//! All that the bots may have to say of a schema, and a trial of each before generation starts.

use std::collections::BTreeMap;

use super::Voice;
use super::audit::section_of;
use super::instruction::direct;
use super::template::PLAIN;
use super::voice::{Aspect, Direction};
use super::writer::{Tongue, Topic, Writer};
use crate::dialogue::{Cue, Item, Speaker};
use crate::random;
use crate::schema::{Compare, DONTCARE, Intent, IntentKind, Schema, Service, SlotId, Type};
use crate::{Error, Place, Str};

/// How many values of a categorical slot are tried.
const VALUES_TRIED: usize = 12;

/// What is said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Cue(Cue),
    Direction(Direction),
    Label,
    Aspect(Aspect),
}

/// One thing that a pack must be able to say about an intent.
pub(super) struct Need {
    pub key: Key,
    pub speaker: Speaker,
    pub items: Vec<Item>,
}

fn samples(service: &Service, slot: SlotId) -> Vec<Str> {
    let known = &service.slots[slot];
    match known.pool.listed() {
        [] => vec![known.pool.draw(&mut random::stream(&[]))],
        listed if known.categorical => listed.iter().take(VALUES_TRIED).cloned().collect(),
        listed => [&listed[0], &listed[listed.len() - 1]].map(Str::clone).to_vec(),
    }
}

pub(super) fn of_intent(service: &Service, id: usize) -> Vec<Need> {
    let intent: &Intent = &service.intents[id];
    let plan = &intent.plan;
    let (search, booking) = (intent.kind == IntentKind::Search, intent.kind == IntentKind::Transaction);
    let mut needs = Vec::new();
    let limit = |slot: SlotId| service.slots[slot].compare != Compare::Equal;
    let mut about = |aspect: Aspect, speaker: Speaker, slot: SlotId, bound: bool| {
        let values = match aspect {
            Aspect::Ask | Aspect::Question => vec![Str::default()],
            Aspect::Any => vec![DONTCARE.into()],
            _ => samples(service, slot).into_iter().chain(intent.default(slot).cloned()).collect(),
        };
        needs.extend(values.into_iter().map(|value| Need {
            key: Key::Aspect(aspect),
            speaker,
            items: vec![Item { bound, ..Item::new(slot, value) }],
        }));
    };
    for slot in intent.parameters() {
        about(Aspect::Phrase, Speaker::System, slot, limit(slot));
        about(Aspect::Tell, Speaker::User, slot, limit(slot));
        if booking && limit(slot) && service.table.has(slot) {
            about(Aspect::Phrase, Speaker::System, slot, false);
        }
        let open = plan.wishes.contains(&slot) && intent.default(slot).is_none();
        if plan.needs.contains(&slot) || open && search {
            about(Aspect::Ask, Speaker::System, slot, false);
        }
        if open && intent.kind != IntentKind::Transaction {
            about(Aspect::Any, Speaker::User, slot, false);
        }
    }
    plan.details.iter().for_each(|&slot| about(Aspect::Question, Speaker::User, slot, false));
    plan.details
        .iter()
        .chain(plan.offers.iter().filter(|&&slot| Some(slot) != plan.key))
        .for_each(|&slot| about(Aspect::Answer, Speaker::System, slot, false));
    for slot in intent.parameters().chain(plan.details.iter().copied()) {
        needs.push(Need { key: Key::Label, speaker: Speaker::System, items: vec![Item::request(slot)] });
    }

    let item = |slot: SlotId| Item {
        bound: limit(slot) && intent.takes(slot),
        ..Item::new(slot, samples(service, slot).swap_remove(0))
    };
    let given: Vec<Item> = intent.parameters().map(item).collect();
    let one = || given.iter().take(1).cloned().collect::<Vec<Item>>();
    let offered: Vec<Item> = plan.offers.iter().map(|&slot| Item { bound: false, ..item(slot) }).collect();
    let moments: Vec<Item> = given
        .iter()
        .filter(|item| booking && matches!(service.slots[item.slot].kind, Type::Time | Type::Date))
        .cloned()
        .collect();
    let follows = service.intents.iter().any(|other| other.plan.next.contains(&id));
    let any = plan
        .wishes
        .first()
        .filter(|&&slot| search && intent.default(slot).is_none())
        .map(|&slot| vec![Item::new(slot, DONTCARE.into())]);
    for &cue in Cue::ALL {
        let cases: Vec<Vec<Item>> = match cue {
            Cue::Repeat | Cue::Answer | Cue::Question | Cue::Ask | Cue::Inform | Cue::Instead => vec![],
            Cue::Intent | Cue::NextIntent | Cue::FollowIntent => vec![vec![], given.clone()],
            Cue::AcceptIntent if follows => vec![vec![], given.clone()],
            Cue::OfferIntent | Cue::DeclineIntent if follows => vec![vec![]],
            Cue::Retry if !given.is_empty() => [Some(one()), any.clone()].into_iter().flatten().collect(),
            Cue::Change if search && !given.is_empty() => vec![one()],
            Cue::Amend if booking && !given.is_empty() => vec![one()],
            Cue::Confirm if booking => vec![plan.needs.iter().copied().map(item).collect(), given.clone()],
            Cue::CounterOffer => moments.iter().map(|item| vec![Item { bound: false, ..item.clone() }]).collect(),
            Cue::Offer | Cue::Another if search => vec![offered.clone()],
            Cue::Choice if search && offered.len() == 1 => vec![[offered.clone(), offered.clone()].concat()],
            Cue::Choose if search && offered.len() == 1 => vec![offered.clone()],
            Cue::Result if intent.kind == IntentKind::Lookup => vec![offered.clone()],
            Cue::Acknowledge if intent.kind == IntentKind::Lookup => vec![vec![]],
            Cue::NoResult if !booking => vec![vec![], one()],
            Cue::Alternatives | Cue::Decline | Cue::Select | Cue::Settle | Cue::Count | Cue::NoMore if search => {
                vec![vec![]]
            }
            Cue::Affirm | Cue::Accept | Cue::Cancel | Cue::Refuse | Cue::Success | Cue::Failure if booking => {
                vec![vec![]]
            }
            Cue::Hello | Cue::GiveUp | Cue::Other | Cue::Thanks | Cue::NothingElse | Cue::Bye => vec![vec![]],
            Cue::Greet | Cue::Welcome | Cue::CantHelp | Cue::CantUnderstand | Cue::More | Cue::Farewell => vec![vec![]],
            _ => vec![],
        };
        needs.extend(cases.into_iter().map(|items| Need { key: Key::Cue(cue), speaker: cue.speaker(), items }));
    }
    for &direction in Direction::ALL {
        let singly = given.iter().map(|item| vec![item.clone()]);
        let cases: Vec<Vec<Item>> = match direction {
            Direction::Task | Direction::Then => singly.chain([Vec::new(), given.clone()]).collect(),
            Direction::OneOf | Direction::Changes => singly.take(1).collect(),
            _ => given.iter().take(1).map(|item| vec![Item::request(item.slot)]).collect(),
        };
        needs.extend(cases.into_iter().map(|items| Need {
            key: Key::Direction(direction),
            speaker: Speaker::System,
            items,
        }));
    }
    needs
}

impl Need {
    /// Whether `tongue` can say it.
    pub fn is_met(&self, schema: &Schema, tongue: Tongue<'_>, service: usize, intent: usize) -> bool {
        let rng = &mut random::stream(&[]);
        let mut writer = Writer::new(schema, tongue, rng);
        let topic = Topic { service, intent, items: &self.items, ..Topic::default() };
        writer.turn_to(topic, self.speaker);
        match self.key {
            Key::Cue(Cue::Count) => {
                [1, 2, 5, 21].into_iter().all(|count| writer.say(Cue::Count, Topic { count, ..topic }))
            }
            Key::Cue(cue) => writer.say(cue, topic),
            Key::Direction(direction) => {
                tongue.voice.directions.iter().all(Vec::is_empty) || direct(&mut writer, direction, topic)
            }
            Key::Label => writer.label(0, PLAIN),
            Key::Aspect(Aspect::Phrase) => writer.phrase(0, true),
            Key::Aspect(aspect) => writer.aspect(aspect, 0),
        }
    }

    /// The key under which a pack says it.
    pub fn key(&self, service: &Service) -> String {
        let slot = || &service.slots[self.items[0].slot].name;
        match self.key {
            Key::Cue(cue) => cue.fallback().unwrap_or(cue).key().into(),
            Key::Direction(direction) => format!("goal.{}", direction.key()),
            Key::Label => format!("slots.{}.label", slot()),
            Key::Aspect(aspect) => format!("slots.{}.{}", slot(), aspect.key()),
        }
    }

    /// The conditions that its wording must have.
    pub fn conditions(&self, service: &Service) -> Option<&'static str> {
        let item = self
            .items
            .first()
            .filter(|item| matches!(self.key, Key::Aspect(_)) && !item.value.is_empty() && item.value != DONTCARE)?;
        match (service.slots[item.slot].kind, service.slots[item.slot].compare) {
            (Type::YesNo, _) => crate::schema::value::truth(&item.value).map(|yes| if yes { "=yes" } else { "=no" }),
            (_, Compare::AtLeast) if item.bound => Some("at_least"),
            (_, Compare::AtMost) if item.bound => Some("at_most"),
            _ => None,
        }
    }
}

/// Adds a problem for each key that `voice` lacks.
pub(super) fn check(voice: &Voice, schema: &Schema, pack: &Place, problems: &mut Error) {
    // By service and key: the styles that lack it.
    let mut missing: BTreeMap<(Option<&Str>, String), Vec<usize>> = BTreeMap::new();
    for (id, service) in schema.services.iter().enumerate() {
        for section in
            service.slots.iter().filter(|slot| slot.currency.is_none()).filter_map(|slot| section_of(slot.kind))
        {
            if voice.sections[section as usize].get(PLAIN).is_empty() {
                missing.entry((None, format!("`{}.default`", section.key()))).or_default();
            }
        }
        for (intent, known) in service.intents.iter().enumerate() {
            let has_task = !voice.services[id].tasks[intent].get(PLAIN).is_empty();
            for style in 0..voice.styles.len().max(1) {
                // A sentence that fails for want of a phrase or a task is not itself at fault.
                let mut parts_missing = false;
                for need in of_intent(service, intent)
                    .iter()
                    .filter(|need| !need.is_met(schema, Tongue { voice, style }, id, intent))
                {
                    let (part, mut key) =
                        (matches!(need.key, Key::Label | Key::Aspect(_)), format!("`{}`", need.key(service)));
                    let cues = |cue: Cue| {
                        [Some(cue), cue.fallback()].into_iter().flatten().any(|cue| {
                            !voice.core.cues[cue as usize].is_empty()
                                || !voice.services[id].cues[cue as usize].is_empty()
                        })
                    };
                    let written = match need.key {
                        Key::Cue(cue) => cues(cue),
                        Key::Direction(direction) => !voice.directions[direction as usize].is_empty(),
                        _ => false,
                    };
                    parts_missing |= part;
                    if written && !has_task {
                        key = format!("`tasks.{}`", known.name);
                    } else if written && parts_missing {
                        continue;
                    } else if written {
                        let slots: Vec<&str> =
                            need.items.iter().map(|item| service.slots[item.slot].name.as_str()).collect();
                        key += &format!(
                            " that fits `{}` with {} (it may lack a form of the task)",
                            known.name,
                            if slots.is_empty() { "no slots".into() } else { slots.join(", ") }
                        );
                    }
                    key.extend(need.conditions(service).map(|condition| format!(" under `{condition}`")));
                    missing.entry(((part || written).then_some(&service.name), key)).or_default().push(style);
                }
            }
        }
    }
    for ((service, key), mut styles) in missing {
        styles.sort_unstable();
        styles.dedup();
        let names: Vec<&str> =
            styles.iter().filter_map(|&style| voice.styles.get(style)).map(|style| style.name.as_str()).collect();
        let styles = if names.is_empty() || names.len() == voice.styles.len() {
            String::new()
        } else {
            format!(" in the style {}", names.join(", "))
        };
        let of = service.map(|service| format!(" of `{service}`")).unwrap_or_default();
        problems.add(pack.error(format!("`{}` has no wording for {key}{of}{styles}; add one", voice.language)));
    }
}
