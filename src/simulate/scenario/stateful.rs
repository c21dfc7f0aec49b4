//! The steps of a task of a stateful service. They come from running its plan on the records.

use super::step::{Entity, Step, Wanted};
use crate::Result;
use crate::backend::records::{Candidate, Facts, RecordBackend, Selection, facts_of, narrow, selected_slots};
use crate::dialogue::{Ending, Item, Request, Task, Wish};
use crate::rules::Json;
use crate::schema::{IntentKind, ValueSource};

/// Runs the plan of `task` on `backend`. The questions move from the plan to the steps, and a value that the
/// assistant offers gets its description.
pub(super) fn steps(backend: &mut RecordBackend<'_>, task: &mut Task, identity: &[Wish]) -> Result<Vec<Step>> {
    task.plan.iter_mut().map(|request| step(backend, task.service, request, identity)).collect()
}

fn step(backend: &mut RecordBackend<'_>, service: usize, request: &mut Request, identity: &[Wish]) -> Result<Step> {
    let (intent, mut selections) = (request.intent, Vec::new());
    let (known, procedure) = (&backend.service.intents[intent], &backend.logic.intents[intent]);
    let mut step = Step::new(service, intent, request.ending);
    for &slot in &procedure.asked {
        let Some(wish) = request.wishes.iter_mut().find(|wish| wish.item.slot == slot) else {
            selections.push(backend.default(intent, slot));
            continue;
        };
        backend.bind(intent, &selections);
        let (selection, wanted) = resolve(backend, &wish.item, &selections)?;
        if wanted.is_offered {
            wish.item = wanted.item.clone();
        }
        step.wanted.extend(identity.iter().all(|own| own.item.slot != slot).then_some(wanted));
        selections.push(selection);
    }
    backend.bind(intent, &selections);
    let questions = std::mem::take(&mut request.questions);
    if request.ending == Ending::Refused {
        // A refused request may lack values that the arguments or the later rules need.
        step.arguments = backend.arguments(intent).unwrap_or_default();
        let given = selected_slots(&selections);
        let is_broken = |rule: &usize| {
            given.covers(procedure.checks[*rule].needs) && matches!(backend.holds(intent, *rule), Ok(false))
        };
        if let Some(rule) = (0..procedure.checks.len()).find(is_broken) {
            step.rule = Some(backend.logic.program.tools[intent].rules[rule].name.clone());
            step.answer = backend.told(&procedure.checks[rule].tells, &Json::Null).unwrap_or_default();
        }
        return Ok(step);
    }
    step.arguments = backend.arguments(intent)?;
    let mut after = backend.clone();
    let reply = after.runtime.call(intent, step.arguments.clone())?;
    step.state = after.runtime.final_state();
    if request.ending == Ending::Done {
        let told = after.told(&procedure.tells, &reply.result)?;
        let is_answer = |item: &&Item| known.kind != IntentKind::Transaction && known.plan.offers.contains(&item.slot);
        step.answer = told.iter().filter(is_answer).cloned().collect();
        step.details = told.into_iter().filter(|item| questions.contains(&item.slot)).collect();
        *backend = after;
    }
    Ok(step)
}

/// Finds the candidates that `item` means, and those that it could be confused with.
fn resolve(backend: &mut RecordBackend<'_>, item: &Item, earlier: &[Selection]) -> Result<(Selection, Wanted)> {
    let (slot, mut wanted) = (item.slot, Wanted::plain(item));
    let (known, logic) = (&backend.service.slots[slot], &backend.logic.slots[slot]);
    let plain = |member: &Item| Candidate::plain(known.to_json(&member.value));
    if !matches!(logic.source, ValueSource::OneOf(_)) {
        return Ok((Selection::new(slot, item.members().iter().map(plain)), wanted));
    }
    let (parents, mut chosen, mut precise) = (backend.parents(slot, earlier), Vec::new(), Vec::new());
    for (at, (member, parent)) in item.members().iter().zip(parents.iter().cycle()).enumerate() {
        let (mut own, mut others) = (None, Vec::new());
        for candidate in backend.candidates(slot, parent)? {
            let entity = Entity { id: known.canonical(&candidate.value), facts: backend.facts(slot, &candidate)? };
            match entity.id == member.value {
                true => own = Some((candidate, entity)),
                false => others.push(entity),
            }
        }
        let (candidate, entity) = own.unwrap_or_else(|| (plain(member), Entity::of(member)));
        let given = if logic.offered { entity.facts.clone() } else { facts_of(member) };
        let mut facts = Facts::new();
        if !given.is_empty() {
            facts = narrow(&entity.facts, given.clone(), others.iter().map(|other| &other.facts));
        }
        // Candidates that nothing else tells apart go by their ids.
        if others.iter().any(|other| facts.iter().all(|fact| other.facts.contains(fact))) {
            facts.clear();
        }
        wanted.is_vague |= facts.len() != given.len() && !logic.offered;
        precise.push(backend.described_item(slot, &candidate.value, &facts));
        chosen.push(candidate);
        wanted.members[at] = entity;
        others.retain(|other| wanted.distractors.iter().all(|distractor| distractor.id != other.id));
        wanted
            .distractors
            .extend(others.into_iter().filter(|other| item.members().iter().all(|own| own.value != other.id)));
    }
    (wanted.item, wanted.is_offered) = (backend.whole_item(slot, precise), logic.offered);
    Ok((Selection::new(slot, chosen), wanted))
}
