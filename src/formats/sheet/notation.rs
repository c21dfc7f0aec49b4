//! Labels as people read and edit them in a cell: one act on each line.
//!
//! ```text
//! inform_intent find_restaurant
//! inform city = Krakowie -> Kraków
//! taxi: request fare
//! ```

use crate::dialogue::Act;
use crate::dialogue::record::{Action, Frame, Span};
use crate::error::suggest;
use crate::io::{fold, tidy};
use crate::schema::{DONTCARE, Schema, Service};
use crate::{Str, text};

/// The separators: between the surface form and the canonical value, between values, and before a source slot.
const MEANS: &str = " -> ";
const OR: &str = " | ";
const FROM: &str = " <- ";

/// The labels of `frames` as text. A line for any service but the first begins with the service's name.
pub(super) fn write(frames: &[Frame]) -> String {
    let line = |frame: &Frame, action: &Action| {
        let service = if frame.service == frames[0].service { String::new() } else { format!("{}: ", frame.service) };
        let value = |(said, value): (&Str, &Str)| {
            if said == value { said.to_string() } else { format!("{said}{MEANS}{value}") }
        };
        let values = action.values.iter().zip(action.canonical()).map(value).collect::<Vec<_>>().join(OR);
        let source =
            frame.slots.iter().filter(|span| span.slot == action.slot).find_map(|span| span.copy_from.as_ref());
        let rest = match action.act.is_about_slots() {
            true if !values.is_empty() => format!(
                "{} = {values}{}",
                action.slot,
                source.map(|source| format!("{FROM}{source}")).unwrap_or_default()
            ),
            true => action.slot.to_string(),
            false => values,
        };
        format!("{service}{} {rest}", action.act.to_string().to_lowercase()).trim_end().to_owned()
    };
    frames
        .iter()
        .flat_map(|frame| frame.actions.iter().map(move |action| line(frame, action)))
        .collect::<Vec<_>>()
        .join("\n")
}

fn named<'a>(name: &str, what: &str, known: impl Iterator<Item = &'a Str> + Clone) -> Result<Str, String> {
    let found =
        known.clone().find(|known| *known == name).or_else(|| known.clone().find(|known| fold(known) == fold(name)));
    found.cloned().ok_or_else(|| format!("there is no {what} `{name}`; {}", suggest(name, known)))
}

/// Reads a cell of labels, for a turn that is about `service` unless a line says otherwise.
pub(super) fn read(cell: &str, service: &str, schema: &Schema) -> Result<Vec<Frame>, String> {
    let mut frames: Vec<Frame> = Vec::new();
    for line in cell.lines().map(tidy).filter(|line| !line.is_empty()) {
        let (service, line) = line.split_once(": ").filter(|(name, _)| !name.contains('=')).unwrap_or((service, &line));
        let name = named(service, "service", schema.services.iter().map(|service| &service.name))?;
        let service = schema.services.iter().find(|service| service.name == name).expect("it was just found");
        let at = frames.iter().position(|frame| frame.service == name).unwrap_or(frames.len());
        frames.extend((at == frames.len()).then(|| Frame { service: name, ..Frame::default() }));
        add(&mut frames[at], line, service)?;
    }
    Ok(frames)
}

fn add(frame: &mut Frame, line: &str, service: &Service) -> Result<(), String> {
    let (name, rest) = line.split_once(' ').unwrap_or((line, ""));
    let act: Act = serde_json::from_value(name.to_uppercase().into()).map_err(|_| {
        format!("`{name}` is not an act; begin each line with one such as inform, request or thank_you")
    })?;
    let (slot, values) = match act {
        Act::InformCount => ("count".into(), rest),
        Act::InformIntent | Act::OfferIntent => {
            let intent = named(rest, "intent", service.intents.iter().map(|intent| &intent.name))?;
            frame.actions.push(Action::with(act, "intent".into(), intent.clone(), intent));
            return Ok(());
        }
        _ if rest.is_empty() => (Str::default(), ""),
        _ => {
            let (slot, values) = rest.split_once('=').unwrap_or((rest, ""));
            (named(slot.trim(), "slot", service.slots.iter().map(|slot| &slot.name))?, values.trim())
        }
    };
    let (values, source) = values.rsplit_once(FROM).map_or((values, None), |(values, source)| (values, Some(source)));
    frame.slots.extend(source.map(|source| Span {
        slot: slot.clone(),
        copy_from: Some(source.into()),
        ..Span::default()
    }));
    let allowed = service.slot(&slot).map_or(&[][..], |slot| &service.slots[slot].allowed);
    let mut action = Action { slot, ..Action::bare(act) };
    for value in values.split(OR).filter(|value| !value.is_empty()) {
        let value = if value.eq_ignore_ascii_case("any") { DONTCARE } else { value };
        let (said, canonical) = value.split_once(MEANS).unwrap_or((value, value));
        let same = |known: &&Str| {
            text::is_same(known, canonical)
                || crate::schema::value::truth(known)
                    .is_some_and(|yes| crate::schema::value::truth(canonical) == Some(yes))
        };
        action.values.push(said.into());
        action.canonical_values.push(allowed.iter().find(same).map_or(canonical.into(), Str::clone));
    }
    frame.actions.push(action);
    Ok(())
}
