//! Describes the acts of a turn in plain English, for a prompt.

use crate::Str;
use crate::dialogue::record::{Action, Frame, Turn};
use crate::dialogue::{Act, Speaker};
use crate::generate::job::speaker_name;
use crate::model::Prompts;
use crate::schema::{Compare, DONTCARE, Schema, Slot};

/// Joins the descriptions of a turn's acts into a sentence.
pub(super) fn sentence(speaker: Speaker, descriptions: &[String]) -> String {
    format!("The {} {}.", speaker_name(speaker), descriptions.join(", and "))
}

/// Adapts a description for use inside a sentence. If it is empty, the words of `name` are used.
pub(super) fn inline(description: &str, name: &str) -> String {
    let mut letters = description.trim_end_matches('.').chars();
    letters
        .next()
        .map_or_else(|| crate::schema::hints::words(name), |first| first.to_lowercase().chain(letters).collect())
}

/// Says what a reference to the slot `source` refers to.
fn describe_reference(source: &str, schema: &Schema) -> String {
    let Some(at) = schema.resolve(source) else { return "the same as before".into() };
    let service = &schema.services[at.service];
    let (slot, task) = (&service.slots[at.slot], crate::schema::hints::words(&service.name));
    format!("the same as \"{}\" in the earlier {task} task", inline(&slot.description, &slot.name))
}

/// Describes one action in plain English.
fn describe_act(
    speaker: Speaker,
    frame: &Frame,
    action: &Action,
    schema: &Schema,
    prompts: &Prompts,
) -> Option<String> {
    let service = &schema.services[schema.service(&frame.service)?];
    let slot = service.slot(&action.slot).filter(|_| action.act.is_about_slots()).map(|slot| &service.slots[slot]);
    let source = frame.slots.iter().filter(|span| span.slot == action.slot).find_map(|span| span.copy_from.as_ref());
    let value = match action.values.first().and_then(|name| service.intent(name)).filter(|_| slot.is_none()) {
        Some(intent) => inline(&service.intents[intent].description, &service.intents[intent].name),
        None if source.is_some() => describe_reference(source?, schema),
        None if action.act != Act::Select && slot.is_some_and(Slot::is_list) => action.values.join(" and "),
        None => action.values.join(" or "),
    };
    let variant = match slot.map(|slot| slot.compare) {
        _ if action.slot.is_empty() => "bare",
        _ if value == DONTCARE => "any",
        Some(Compare::AtLeast) if speaker == Speaker::User => "at_least",
        Some(Compare::AtMost) if speaker == Speaker::User => "at_most",
        _ => "",
    };
    let (act, who) = (action.act, format!("{speaker:?}").to_uppercase());
    let pattern = [format!("{act}.{variant}"), format!("{who}.{act}"), act.to_string()]
        .iter()
        .find_map(|key| prompts.words.acts.get(key));
    let about = slot.map_or_else(String::new, |slot| {
        let (name, description) = (inline("", &slot.name), inline(&slot.description, &slot.name));
        // A request has no value to show what is meant, and people often ask for a slot by its name.
        let adds_name = act == Act::Request && !description.contains(&name);
        if adds_name { format!("\"{description}\" ({name})") } else { format!("\"{description}\"") }
    });
    let parts = pattern.map_or_else(|| format!("{act} {{slot}} {{value}}"), Str::to_string);
    Some(parts.split("{value}").map(|part| part.replace("{slot}", &about)).collect::<Vec<_>>().join(&value))
}

pub(super) fn describe_acts(turn: &Turn, schema: &Schema, prompts: &Prompts) -> Vec<String> {
    let actions = turn.frames.iter().flat_map(|frame| frame.actions.iter().map(move |action| (frame, action)));
    actions.filter_map(|(frame, action)| describe_act(turn.speaker, frame, action, schema, prompts)).collect()
}

/// Describes all that a turn does, in one sentence.
pub(crate) fn describe_turn(turn: &Turn, schema: &Schema, prompts: &Prompts) -> String {
    crate::io::tidy(&sentence(turn.speaker, &describe_acts(turn, schema, prompts))).into()
}

/// Whether the acts of a turn reveal its speaker. Greetings, thanks and goodbyes do not: both speakers use them.
pub(super) fn reveals_speaker(turn: &Turn) -> bool {
    turn.actions().any(|action| !matches!(action.act, Act::Greeting | Act::ThankYou | Act::Goodbye))
}
