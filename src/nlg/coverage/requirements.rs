//! Lists the templates that a schema needs, and tries each one before generation starts.

use std::collections::BTreeMap;

use crate::dialogue::{Item, Speaker, TemplateKey};
use crate::nlg::compile::{CompiledPack, GoalKey, PLAIN, SlotKey, conditions, section_of};
use crate::nlg::realize::{MoveContext, MoveRealizer, StyledPack, write_goal_sentence};
use crate::schema::{Compare, DONTCARE, Intent, IntentKind, Logic, Schema, Service, SlotId, Type, ValueSource};
use crate::{Error, Place, Str, random};

/// How many values of a categorical slot are tried.
const VALUES_TRIED: usize = 12;

/// The keys that any dialogue may use.
const ALWAYS_REQUIRED: [TemplateKey; 12] = {
    use TemplateKey::*;
    [Hello, GiveUp, Other, Thanks, NothingElse, Bye, Greet, Welcome, CantHelp, CantUnderstand, More, Farewell]
};

/// The key that a requirement is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RequiredKey {
    TemplateKey(TemplateKey),
    GoalKey(GoalKey),
    Label,
    SlotKey(SlotKey),
}

/// A move, or a part of one, that a pack must be able to realize for an intent.
pub(crate) struct Requirement {
    pub key: RequiredKey,
    pub speaker: Speaker,
    pub items: Vec<Item>,
}

fn samples(service: &Service, slot: SlotId) -> Vec<Str> {
    let known = &service.slots[slot];
    match known.pool.listed() {
        [] if known.pool.is_empty() => vec![match known.kind {
            Type::Date => "2027-03-05".into(),
            Type::Time => "12:00".into(),
            _ => "2".into(),
        }],
        [] => vec![known.pool.draw(&mut random::stream(&[]))],
        listed if known.categorical => listed.iter().take(VALUES_TRIED).cloned().collect(),
        listed => [&listed[0], &listed[listed.len() - 1]].map(Str::clone).to_vec(),
    }
}

/// A value of `slot`, as a move about `intent` has it.
pub(super) fn sample_item(service: &Service, intent: &Intent, slot: SlotId) -> Item {
    let bound = service.slots[slot].compare != Compare::Equal && intent.takes(slot);
    Item { bound, ..Item::new(slot, samples(service, slot).swap_remove(0)) }
}

pub(crate) fn requirements_of(service: &Service, id: usize) -> Vec<Requirement> {
    let intent: &Intent = &service.intents[id];
    if let Some(logic) = &service.logic {
        return of_stateful_intent(service, logic, id);
    }
    let plan = &intent.plan;
    let (search, booking) = (intent.kind == IntentKind::Search, intent.kind == IntentKind::Transaction);
    let mut requirements = Vec::new();
    let limit = |slot: SlotId| service.slots[slot].compare != Compare::Equal;
    let mut about = |slot_key: SlotKey, speaker: Speaker, slot: SlotId, bound: bool| {
        let values = match slot_key {
            SlotKey::Ask | SlotKey::Question => vec![Str::default()],
            SlotKey::Any => vec![DONTCARE.into()],
            _ => samples(service, slot).into_iter().chain(intent.default(slot).cloned()).collect(),
        };
        requirements.extend(values.into_iter().map(|value| Requirement {
            key: RequiredKey::SlotKey(slot_key),
            speaker,
            items: vec![Item { bound, ..Item::new(slot, value) }],
        }));
    };
    for slot in intent.parameters() {
        about(SlotKey::Phrase, Speaker::System, slot, limit(slot));
        about(SlotKey::Tell, Speaker::User, slot, limit(slot));
        if booking && limit(slot) && service.table.has(slot) {
            about(SlotKey::Phrase, Speaker::System, slot, false);
        }
        let open = plan.wishes.contains(&slot) && intent.default(slot).is_none();
        if plan.needs.contains(&slot) || open && search {
            about(SlotKey::Ask, Speaker::System, slot, false);
        }
        if open && intent.kind != IntentKind::Transaction {
            about(SlotKey::Any, Speaker::User, slot, false);
        }
    }
    plan.details.iter().for_each(|&slot| about(SlotKey::Question, Speaker::User, slot, false));
    plan.details
        .iter()
        .chain(plan.offers.iter().filter(|&&slot| Some(slot) != plan.key))
        .for_each(|&slot| about(SlotKey::Answer, Speaker::System, slot, false));
    for slot in intent.parameters().chain(plan.details.iter().copied()) {
        requirements.push(Requirement {
            key: RequiredKey::Label,
            speaker: Speaker::System,
            items: vec![Item::request(slot)],
        });
    }

    let item = |slot: SlotId| sample_item(service, intent, slot);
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
    for &template_key in TemplateKey::ALL {
        let cases: Vec<Vec<Item>> = match template_key {
            TemplateKey::Intent | TemplateKey::NextIntent | TemplateKey::FollowIntent => vec![vec![], given.clone()],
            TemplateKey::AcceptIntent if follows => vec![vec![], given.clone()],
            TemplateKey::OfferIntent | TemplateKey::DeclineIntent if follows => vec![vec![]],
            TemplateKey::Retry if !given.is_empty() => [Some(one()), any.clone()].into_iter().flatten().collect(),
            TemplateKey::Change if search && !given.is_empty() => vec![one()],
            TemplateKey::Amend if booking && !given.is_empty() => vec![one()],
            TemplateKey::Confirm if booking => vec![plan.needs.iter().copied().map(item).collect(), given.clone()],
            TemplateKey::CounterOffer => {
                moments.iter().map(|item| vec![Item { bound: false, ..item.clone() }]).collect()
            }
            TemplateKey::Offer | TemplateKey::Another if search => vec![offered.clone()],
            TemplateKey::Choice if search && offered.len() == 1 => vec![[offered.clone(), offered.clone()].concat()],
            TemplateKey::Choose if search && offered.len() == 1 => vec![offered.clone()],
            TemplateKey::Result if intent.kind == IntentKind::Lookup => vec![offered.clone()],
            TemplateKey::Acknowledge if intent.kind == IntentKind::Lookup => vec![vec![]],
            TemplateKey::NoResult if !booking => vec![vec![], one()],
            TemplateKey::Alternatives
            | TemplateKey::Decline
            | TemplateKey::Select
            | TemplateKey::Settle
            | TemplateKey::Count
            | TemplateKey::NoMore
                if search =>
            {
                vec![vec![]]
            }
            TemplateKey::Affirm
            | TemplateKey::Accept
            | TemplateKey::Cancel
            | TemplateKey::Refuse
            | TemplateKey::Success
            | TemplateKey::Failure
                if booking =>
            {
                vec![vec![]]
            }
            _ if ALWAYS_REQUIRED.contains(&template_key) => vec![vec![]],
            _ => vec![],
        };
        requirements.extend(cases.into_iter().map(|items| Requirement::of_move(template_key, items)));
    }
    for &goal_key in GoalKey::ALL {
        let singly = given.iter().map(|item| vec![item.clone()]);
        let cases: Vec<Vec<Item>> = match goal_key {
            GoalKey::Task | GoalKey::Then => singly.chain([Vec::new(), given.clone()]).collect(),
            GoalKey::Otherwise => Vec::new(),
            GoalKey::OneOf | GoalKey::Changes => singly.take(1).collect(),
            _ => given.iter().take(1).map(|item| vec![Item::request(item.slot)]).collect(),
        };
        requirements.extend(cases.into_iter().map(|items| Requirement {
            key: RequiredKey::GoalKey(goal_key),
            speaker: Speaker::System,
            items,
        }));
    }
    requirements
}

/// The requirements of an intent of a stateful service. A key is required only if the schema has the feature that uses
/// it.
fn of_stateful_intent(service: &Service, logic: &Logic, id: usize) -> Vec<Requirement> {
    let (intent, procedure, mut requirements) = (&service.intents[id], &logic.intents[id], Vec::new());
    let (plan, stated) = (&intent.plan, service.stated_slots(intent));
    let member = |slot: &SlotId| Item::new(*slot, samples(service, *slot).swap_remove(0));
    let item = |slot: &SlotId| match &service.slots[*slot] {
        known if known.is_list() => Item::list(known, *slot, vec![member(slot)]),
        _ => member(slot),
    };
    let told =
        procedure.checks.iter().flat_map(|check| &check.tells).chain(&procedure.confirms).chain(&procedure.tells);
    let mut about = |key: RequiredKey, speaker: Speaker, item: Item| {
        requirements.push(Requirement { key, speaker, items: vec![item] })
    };
    for (slot, value) in
        stated.iter().flat_map(|&slot| samples(service, slot).into_iter().map(move |value| (slot, value)))
    {
        about(RequiredKey::SlotKey(SlotKey::Tell), Speaker::User, Item::new(slot, value.clone()));
        if !plan.unusable {
            about(RequiredKey::SlotKey(SlotKey::Phrase), Speaker::System, Item::new(slot, value));
        }
    }
    plan.needs.iter().for_each(|&slot| about(RequiredKey::SlotKey(SlotKey::Ask), Speaker::System, Item::request(slot)));
    plan.details
        .iter()
        .for_each(|&slot| about(RequiredKey::SlotKey(SlotKey::Question), Speaker::User, Item::request(slot)));
    stated
        .iter()
        .chain(&plan.details)
        .for_each(|&slot| about(RequiredKey::Label, Speaker::System, Item::request(slot)));
    told.for_each(|(slot, _)| about(RequiredKey::SlotKey(SlotKey::Answer), Speaker::System, item(slot)));

    let given: Vec<Item> = stated.iter().map(item).collect();
    let (one, asked) = (given.iter().take(1).cloned().collect::<Vec<_>>(), stated.iter().copied().map(Item::request));
    let (identifies, usable) = (logic.identify.contains(&id), !plan.unusable);
    let transaction = intent.kind == IntentKind::Transaction;
    let has_candidates = stated.iter().any(|&slot| matches!(logic.slots[slot].source, ValueSource::OneOf(_)));
    let refuses = procedure.checks.iter().any(|check| check.reason.is_some());
    let is_option = |slot: SlotId| {
        let is_remedy = procedure.checks.iter().any(|check| check.precheck && check.other_value == Some(slot));
        matches!(logic.slots[slot].source, ValueSource::OneOf(_)) && (logic.slots[slot].offered || is_remedy)
    };
    let option = stated.iter().find(|&&slot| is_option(slot)).map(member);
    let described = stated
        .iter()
        .find(|&&slot| {
            matches!(logic.slots[slot].source, ValueSource::OneOf(_)) && !logic.slots[slot].fields.is_empty()
        })
        .map(member);
    let leads_here = |other: &Intent| other.plan.next.contains(&id);
    let instead = logic.intents.iter().flat_map(|other| &other.checks).any(|check| check.other_intents.contains(&id));
    let offered = logic.hand_over == Some(id) || instead || service.intents.iter().any(leads_here);
    for &template_key in TemplateKey::ALL {
        let cases: Vec<Vec<Item>> = match template_key {
            TemplateKey::Identify if identifies => vec![asked.clone().collect()],
            TemplateKey::Forgot
                if identifies && logic.identify.len() > 1
                    || stated.iter().any(|&slot| logic.slots[slot].remembered) =>
            {
                vec![asked.clone().take(1).collect()]
            }
            TemplateKey::NotFound if identifies || usable && has_candidates => vec![vec![]],
            TemplateKey::HandOver if logic.hand_over == Some(id) => vec![vec![]],
            TemplateKey::OfferIntent | TemplateKey::AcceptIntent | TemplateKey::DeclineIntent if offered => {
                vec![vec![]]
            }
            _ if !usable => vec![],
            TemplateKey::Intent | TemplateKey::NextIntent => vec![vec![], given.clone()],
            TemplateKey::Confirm if transaction => vec![given.clone()],
            TemplateKey::Amend if transaction && !one.is_empty() => vec![one.clone()],
            TemplateKey::Which => described.iter().map(|item| vec![item.clone(); 2]).collect(),
            TemplateKey::Clarify => described.iter().map(|item| vec![item.clone()]).collect(),
            TemplateKey::Options => {
                option.iter().flat_map(|item| [vec![item.clone()], vec![item.clone(); 2]]).collect()
            }
            TemplateKey::Choose => option.iter().map(|item| vec![item.clone()]).collect(),
            TemplateKey::Alternatives if has_candidates => vec![vec![]],
            TemplateKey::Deny | TemplateKey::Insist if refuses => vec![vec![]],
            TemplateKey::Acknowledge if !transaction => vec![vec![]],
            TemplateKey::Affirm | TemplateKey::Cancel | TemplateKey::Success | TemplateKey::Failure if transaction => {
                vec![vec![]]
            }
            _ if ALWAYS_REQUIRED.contains(&template_key) => vec![vec![]],
            _ => vec![],
        };
        requirements.extend(cases.into_iter().map(|items| Requirement::of_move(template_key, items)));
    }
    requirements
}

impl Requirement {
    /// The requirement that a pack can realize a move of this kind with these `items`.
    pub(super) fn of_move(template_key: TemplateKey, items: Vec<Item>) -> Self {
        Self { key: RequiredKey::TemplateKey(template_key), speaker: template_key.speaker(), items }
    }

    /// Whether `pack` can realize it.
    pub fn is_met(&self, schema: &Schema, pack: StyledPack<'_>, service: usize, intent: usize) -> bool {
        let rng = &mut random::stream(&[]);
        let mut realizer = MoveRealizer::new(schema, pack, rng);
        // Any reason will do here. `check` makes sure that each rule has one.
        let rule = pack.compiled.services[service].reasons.keys().min();
        let move_context = MoveContext {
            service,
            intent,
            items: &self.items,
            rule,
            facts: conditions::RARE,
            ..MoveContext::default()
        };
        realizer.start_move(move_context, self.speaker);
        match self.key {
            RequiredKey::TemplateKey(TemplateKey::Count) => [1, 2, 5, 21]
                .into_iter()
                .all(|count| realizer.realize_move(TemplateKey::Count, MoveContext { count, ..move_context })),
            RequiredKey::TemplateKey(template_key) => realizer.realize_move(template_key, move_context),
            RequiredKey::GoalKey(goal_key) => {
                pack.compiled.goal_templates.iter().all(Vec::is_empty)
                    || write_goal_sentence(&mut realizer, goal_key, move_context)
            }
            RequiredKey::Label => realizer.label(0, PLAIN),
            RequiredKey::SlotKey(SlotKey::Phrase) => realizer.phrase(0, true),
            RequiredKey::SlotKey(slot_key) => realizer.slot_template(slot_key, 0),
        }
    }

    /// The key that a pack needs in order to meet the requirement.
    pub fn key(&self, service: &Service) -> String {
        let slot = || &service.slots[self.items[0].slot].name;
        match self.key {
            // The fallback of a stateful key only keeps older packs working, so new packs are asked for the key itself.
            RequiredKey::TemplateKey(template_key) => {
                template_key.fallback().filter(|_| !template_key.is_stateful()).unwrap_or(template_key).key().into()
            }
            RequiredKey::GoalKey(goal_key) => format!("goal.{}", goal_key.key()),
            RequiredKey::Label => format!("slots.{}.label", slot()),
            RequiredKey::SlotKey(slot_key) => format!("slots.{}.{}", slot(), slot_key.key()),
        }
    }

    /// The conditions that its template must have.
    pub fn conditions(&self, service: &Service) -> Option<&'static str> {
        let item = self.items.first().filter(|item| {
            matches!(self.key, RequiredKey::SlotKey(_)) && !item.value.is_empty() && item.value != DONTCARE
        })?;
        match (service.slots[item.slot].kind, service.slots[item.slot].compare) {
            (Type::YesNo, _) => crate::schema::value::truth(&item.value).map(|yes| if yes { "=yes" } else { "=no" }),
            (_, Compare::AtLeast) if item.bound => Some("at_least"),
            (_, Compare::AtMost) if item.bound => Some("at_most"),
            _ => None,
        }
    }
}

/// Adds an error to `problems` for each key that `compiled` lacks.
pub(super) fn check(compiled: &CompiledPack, schema: &Schema, pack: &Place, problems: &mut Error) {
    // For each service and key, the styles that lack it.
    let mut missing: BTreeMap<(Option<&Str>, String), Vec<usize>> = BTreeMap::new();
    for (id, service) in schema.services.iter().enumerate() {
        for section in
            service.slots.iter().filter(|slot| slot.currency.is_none()).filter_map(|slot| section_of(slot.kind))
        {
            if compiled.sections[section as usize].get(PLAIN).is_empty() {
                missing.entry((None, format!("`{}.default`", section.key()))).or_default();
            }
        }
        // A pack that cannot give reasons at all refuses with its plain `system.failure`.
        let explains = !compiled.core.by_key[TemplateKey::Deny as usize].is_empty();
        for rule in service.policy.iter().flat_map(|policy| &policy.rules) {
            if explains && !compiled.services[id].reasons.contains_key(&rule.name) {
                missing.entry((Some(&service.name), format!("`reasons.{}`", rule.name))).or_default();
            }
        }
        for (intent, known) in service.intents.iter().enumerate() {
            let has_task = !compiled.services[id].tasks[intent].get(PLAIN).is_empty();
            for style in 0..compiled.styles.len().max(1) {
                // If a sentence fails because a phrase or a task is missing, only that part is reported.
                let mut parts_missing = false;
                for requirement in requirements_of(service, intent)
                    .iter()
                    .filter(|requirement| !requirement.is_met(schema, StyledPack { compiled, style }, id, intent))
                {
                    let (part, mut key) = (
                        matches!(requirement.key, RequiredKey::Label | RequiredKey::SlotKey(_)),
                        format!("`{}`", requirement.key(service)),
                    );
                    let has_templates = |template_key: TemplateKey| {
                        [Some(template_key), template_key.fallback()].into_iter().flatten().any(|template_key| {
                            !compiled.core.by_key[template_key as usize].is_empty()
                                || !compiled.services[id].by_key[template_key as usize].is_empty()
                        })
                    };
                    let written = match requirement.key {
                        RequiredKey::TemplateKey(template_key) => has_templates(template_key),
                        RequiredKey::GoalKey(goal_key) => !compiled.goal_templates[goal_key as usize].is_empty(),
                        _ => false,
                    };
                    parts_missing |= part;
                    if written && !has_task {
                        key = format!("`tasks.{}`", known.name);
                    } else if written && parts_missing {
                        continue;
                    } else if written {
                        let slots: Vec<&str> =
                            requirement.items.iter().map(|item| service.slots[item.slot].name.as_str()).collect();
                        key += &format!(
                            " that fits `{}` with {} (it may lack a form of the task)",
                            known.name,
                            if slots.is_empty() { "no slots".into() } else { slots.join(", ") }
                        );
                    }
                    key.extend(requirement.conditions(service).map(|condition| format!(" under `{condition}`")));
                    missing.entry(((part || written).then_some(&service.name), key)).or_default().push(style);
                }
            }
        }
    }
    for ((service, key), mut styles) in missing {
        styles.sort_unstable();
        styles.dedup();
        let names: Vec<&str> =
            styles.iter().filter_map(|&style| compiled.styles.get(style)).map(|style| style.name.as_str()).collect();
        let styles = if names.is_empty() || names.len() == compiled.styles.len() {
            String::new()
        } else {
            format!(" in the style {}", names.join(", "))
        };
        let of = service.map(|service| format!(" of `{service}`")).unwrap_or_default();
        problems.add(pack.error(format!("`{}` has no wording for {key}{of}{styles}; add one", compiled.language)));
    }
}
