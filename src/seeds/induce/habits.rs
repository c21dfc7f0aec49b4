//! Learns how often the seeds' users do what, as the settings of a goal file.

use std::collections::BTreeMap;

use super::learned_pack::LearnedPack;
use crate::dialogue::{Act, Speaker, TemplateKey};
use crate::goal::signature;
use crate::nlu::LabelledTurn;
use crate::schema::{DONTCARE, IntentKind, Schema};

/// How often something happened, of the times that it could.
#[derive(Default)]
struct Frequency(f64, f64);

impl Frequency {
    fn count(&mut self, happened: bool) {
        (self.0, self.1) = (self.0 + f64::from(happened), self.1 + 1.0);
    }
}

pub(crate) fn learn_habits(lines: &[LabelledTurn], schema: &Schema, lesson: &mut LearnedPack) {
    let mut rates: BTreeMap<&str, Frequency> = BTreeMap::new();
    let (mut tasks, mut openings) = (BTreeMap::<usize, usize>::new(), BTreeMap::<(usize, usize), usize>::new());
    let (mut volunteered, mut dialogues) = (Frequency::default(), 0);
    for dialogue in lines.chunk_by(|a, b| a.dialogue == b.dialogue) {
        let moves = || dialogue.iter().flat_map(|line| &line.moves);
        let has = |template_key: TemplateKey| moves().any(|said| said.template_key == template_key);
        let mut count = |rate: &'static str, happened: bool| rates.entry(rate).or_default().count(happened);
        let starts: Vec<_> =
            moves().filter(|said| matches!(said.template_key, TemplateKey::Intent | TemplateKey::NextIntent)).collect();
        *tasks.entry(starts.len().clamp(1, 3)).or_default() += 1;
        dialogues += 1;
        lesson.greeted += usize::from(has(TemplateKey::Hello));
        for (said, intent) in starts.iter().filter_map(|said| Some((said, said.intent?))) {
            *openings.entry((said.service, intent)).or_default() += 1;
            let own = || moves().filter(|other| other.service == said.service);
            let (service, given) = (
                &schema.services[said.service],
                own()
                    .filter(|other| other.template_key == TemplateKey::Answer)
                    .map(|other| other.items.len())
                    .sum::<usize>(),
            );
            (0..given + said.items.len()).for_each(|at| volunteered.count(at < said.items.len()));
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
            count("any", own().flat_map(|other| &other.items).any(|item| item.said == DONTCARE));
        }
        for line in dialogue.iter().filter(|line| !line.moves.is_empty()) {
            let is = |act: Act| line.moves.iter().any(|said| said.template_key.acts() == [act]);
            count("misheard", is(Act::CantUnderstand));
            count("out_of_scope", is(Act::Other));
            let said = &line.moves[0];
            if said
                .intent
                .is_some_and(|intent| schema.services[said.service].intents[intent].kind == IntentKind::Lookup)
                && matches!(said.template_key, TemplateKey::Change | TemplateKey::Instead)
            {
                count("asks_again", said.template_key == TemplateKey::Change);
            }
        }
    }
    rates.insert("greets", Frequency(lesson.greeted as f64, f64::from(dialogues)));
    // A little is added, so that a few seeds rule nothing out.
    for (name, Frequency(happened, chances)) in rates {
        let floor = if matches!(name, "misheard" | "out_of_scope") { 0.2 } else { 0.5 };
        lesson.setting(
            None,
            &format!("habits.rates.{name}"),
            &format!("{:.3}", ((happened + floor) / (chances + 1.0)).min(1.0)),
        );
    }
    tasks
        .iter()
        .for_each(|(count, weight)| lesson.setting(None, &format!("habits.tasks.{count}"), &weight.to_string()));
    let mut turns: BTreeMap<String, usize> = BTreeMap::new();
    for (at, line) in
        lines.iter().enumerate().filter(|(_, line)| line.speaker == Speaker::User && !line.moves.is_empty())
    {
        let before =
            lines[..at].last().filter(|before| before.dialogue == line.dialogue).and_then(|before| before.moves.last());
        *turns
            .entry(signature(
                before.map(|said| said.template_key),
                line.moves.iter().map(|said| (said.template_key, !said.items.is_empty())),
            ))
            .or_default() += 1;
    }
    turns.iter().for_each(|(acts, count)| lesson.setting(None, &format!("habits.turns.{acts}"), &count.to_string()));
    lesson.setting(None, "habits.verbosity", &format!("{:.2}", (volunteered.0 + 1.0) / (volunteered.1 + 2.0)));
    for ((service, intent), weight) in openings {
        let service = &schema.services[service];
        lesson.setting(
            Some(&service.name),
            &format!("habits.intents.{}", service.intents[intent].name),
            &weight.to_string(),
        );
    }
}
