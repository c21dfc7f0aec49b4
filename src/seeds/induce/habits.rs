//! Learns how often the seeds' users do each thing, as the `habits` of a pack.

use std::collections::BTreeMap;

use super::learned_pack::LearnedPack;
use crate::dialogue::record::{Dialogue, Turn};
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::goal::signature;
use crate::nlu::LabelledTurn;
use crate::schema::{DONTCARE, IntentKind, Schema};

/// How often something happened, and how often it could have happened.
#[derive(Default)]
struct Frequency(f64, f64);

impl Frequency {
    fn count(&mut self, happened: bool) {
        (self.0, self.1) = (self.0 + f64::from(happened), self.1 + 1.0);
    }
}

/// Learns whether the system's lists of options are labelled `OFFER`, as in SGD, or `SELECT`.
pub(crate) fn learn_list_act(dialogues: &[Dialogue], learned: &mut LearnedPack) {
    let turns = || dialogues.iter().flat_map(|dialogue| &dialogue.turns).filter(|turn| turn.speaker == Speaker::System);
    let lists = |act: Act| turns().flat_map(Turn::actions).filter(|it| it.act == act && it.values.len() > 1).count();
    if lists(Act::Offer) > lists(Act::Select) {
        learned.setting(None, "habits.lists_as_offer", "1");
    }
}

/// `logged` has the service and intent of each request, for each chat of the call logs.
pub(crate) fn learn_habits(
    turns: &[LabelledTurn],
    logged: &[Vec<(usize, usize)>],
    schema: &Schema,
    learned: &mut LearnedPack,
) {
    let mut rates: BTreeMap<&str, Frequency> = BTreeMap::new();
    let (mut tasks, mut openings) = (BTreeMap::<usize, usize>::new(), BTreeMap::<(usize, usize), usize>::new());
    let (mut volunteered, mut dialogues) = (Frequency::default(), 0);
    let mut choices = BTreeMap::<(usize, usize), Frequency>::new();
    for requests in logged {
        *tasks.entry(requests.len().clamp(1, 3)).or_default() += 1;
        requests.iter().for_each(|&request| *openings.entry(request).or_default() += 1);
    }
    for dialogue in turns.chunk_by(|a, b| a.dialogue == b.dialogue) {
        let moves = || dialogue.iter().flat_map(|turn| &turn.moves);
        let has = |template_key: TemplateKey| moves().any(|turn_move| turn_move.template_key == template_key);
        let mut count = |rate: &'static str, happened: bool| rates.entry(rate).or_default().count(happened);
        let starts: Vec<_> = moves()
            .filter(|turn_move| matches!(turn_move.template_key, TemplateKey::Intent | TemplateKey::NextIntent))
            .collect();
        *tasks.entry(starts.len().clamp(1, 3)).or_default() += 1;
        dialogues += 1;
        learned.greeted += usize::from(has(TemplateKey::Hello));
        for (turn_move, intent) in starts.iter().filter_map(|turn_move| Some((turn_move, turn_move.intent?))) {
            // The count starts at one, because a few seeds overstate the differences between intents.
            *openings.entry((turn_move.service, intent)).or_insert(1) += 1;
            let own = || moves().filter(|other| other.service == turn_move.service);
            let (service, given) = (
                &schema.services[turn_move.service],
                own()
                    .filter(|other| other.template_key == TemplateKey::Answer)
                    .map(|other| other.items.len())
                    .sum::<usize>(),
            );
            (0..given + turn_move.items.len()).for_each(|at| volunteered.count(at < turn_move.items.len()));
            if !service.intents[intent].plan.next.is_empty() {
                count(
                    "follow_up",
                    own().any(|other| {
                        matches!(other.template_key, TemplateKey::FollowIntent | TemplateKey::AcceptIntent)
                    }),
                );
            }
            // Each further question is asked at the same rate as the first.
            own()
                .filter(|other| other.template_key == TemplateKey::Question)
                .flat_map(|other| &other.items)
                .take(3)
                .for_each(|_| count("requests", true));
            count("requests", own().any(|other| other.template_key == TemplateKey::Question));
            for &slot in &service.intents[intent].plan.wishes {
                count(
                    "wishes",
                    own().any(|other| {
                        other.template_key.speaker() == Speaker::User
                            && other.items.iter().any(|item| item.slot == slot && item.has_value())
                    }),
                );
            }
            count(
                "fails_first",
                own().any(|other| matches!(other.template_key, TemplateKey::NoResult | TemplateKey::Failure)),
            );
            count(
                "changes_mind",
                own().any(|other| {
                    matches!(other.template_key, TemplateKey::Change | TemplateKey::Amend | TemplateKey::Instead)
                }),
            );
            if service.intents[intent].kind == IntentKind::Search {
                let asked =
                    own().filter(|other| other.template_key == TemplateKey::Ask && other.intent == Some(intent));
                let mut slots = asked.flat_map(|other| &other.items).map(|item| item.slot);
                count("asks_optional", slots.any(|slot| service.intents[intent].plan.wishes.contains(&slot)));
            }
            count("any", own().flat_map(|other| &other.items).any(|item| item.said == DONTCARE));
        }
        for (at, said) in moves().enumerate() {
            let later = || moves().skip(at + 1).take_while(|other| !other.template_key.starts_intent());
            match said.template_key {
                // A request could have had one more slot only if another request follows.
                TemplateKey::Ask => {
                    said.items.iter().skip(1).for_each(|_| count("asks_together", true));
                    if later().any(|other| other.template_key == TemplateKey::Ask) {
                        count("asks_together", false);
                    }
                }
                TemplateKey::Offer | TemplateKey::Choice if let Some(intent) = said.intent => {
                    choices.entry((said.service, intent)).or_default().count(said.template_key == TemplateKey::Choice)
                }
                TemplateKey::Amend | TemplateKey::Change => count("changes_together", said.items.len() > 1),
                TemplateKey::Confirm
                    if moves().take(at).last().is_none_or(|last| last.template_key != TemplateKey::Amend) =>
                {
                    let required =
                        said.intent.iter().flat_map(|&intent| &schema.services[said.service].intents[intent].required);
                    count(
                        "confirms_briefly",
                        required.into_iter().any(|&slot| said.items.iter().all(|item| item.slot != slot)),
                    );
                }
                _ => {}
            }
        }
        for turn in dialogue.iter().filter(|turn| !turn.moves.is_empty()) {
            let is = |act: Act| turn.moves.iter().any(|turn_move| turn_move.template_key.acts() == [act]);
            count("misheard", is(Act::CantUnderstand));
            count("out_of_scope", is(Act::Other));
            let turn_move = &turn.moves[0];
            let kind = turn_move.intent.map(|intent| schema.services[turn_move.service].intents[intent].kind);
            match turn_move.template_key {
                _ if kind != Some(IntentKind::Lookup) => {}
                key @ (TemplateKey::Change | TemplateKey::Instead) => count("asks_again", key == TemplateKey::Change),
                key @ (TemplateKey::Thanks | TemplateKey::Select) => {
                    count("thanks_for_answer", key == TemplateKey::Thanks)
                }
                _ => {}
            }
        }
    }
    if dialogues > 0 {
        rates.insert("greets", Frequency(learned.greeted as f64, f64::from(dialogues)));
    }
    // The counts are smoothed, so that a small set of seeds does not make any rate zero.
    for (name, Frequency(happened, chances)) in rates {
        let floor = if matches!(name, "misheard" | "out_of_scope") { 0.2 } else { 0.5 };
        learned.setting(
            None,
            &format!("habits.rates.{name}"),
            &format!("{:.3}", ((happened + floor) / (chances + 1.0)).min(1.0)),
        );
    }
    tasks
        .iter()
        .for_each(|(count, weight)| learned.setting(None, &format!("habits.tasks.{count}"), &weight.to_string()));
    let mut signatures: BTreeMap<String, usize> = BTreeMap::new();
    for (at, turn) in
        turns.iter().enumerate().filter(|(_, turn)| turn.speaker == Speaker::User && !turn.moves.is_empty())
    {
        let before =
            turns[..at].last().filter(|before| before.dialogue == turn.dialogue).and_then(|before| before.moves.last());
        *signatures
            .entry(signature(
                before.map(|turn_move| turn_move.template_key),
                turn.moves.iter().map(|turn_move| (turn_move.template_key, !turn_move.items.is_empty())),
            ))
            .or_default() += 1;
    }
    signatures
        .iter()
        .for_each(|(acts, count)| learned.setting(None, &format!("habits.turns.{acts}"), &count.to_string()));
    if dialogues > 0 {
        learned.setting(None, "habits.verbosity", &format!("{:.2}", (volunteered.0 + 1.0) / (volunteered.1 + 2.0)));
    }
    for ((service, intent), Frequency(listed, offers)) in choices {
        let (service, share) = (&schema.services[service], (listed + 0.15) / (offers + 1.0));
        let key = format!("habits.choices.{}", service.intents[intent].name);
        learned.setting(Some(&service.name), &key, &format!("{share:.3}"));
    }
    for ((service, intent), weight) in openings {
        let service = &schema.services[service];
        learned.setting(
            Some(&service.name),
            &format!("habits.intents.{}", service.intents[intent].name),
            &weight.to_string(),
        );
    }
}
