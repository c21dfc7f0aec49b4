//! Decides how the customer gives each value: by its id or by a description, vaguely, or mistyped.

use crate::Result;
use crate::backend::records::{Candidate, Facts, RecordBackend, Selection, narrow};
use crate::dialogue::Wish;
use crate::goal::rates::Rates;
use crate::random::{Draw, Rng};
use crate::rules::Json;
use crate::schema::{Type, ValueSource};

/// A customer is vague only if no more than this many other candidates fit the words too.
const MAX_CONFUSED: usize = 2;

/// `text` with two neighbouring digits or letters swapped, digits if it has any.
fn mistype(text: &str, rng: &mut Rng) -> Option<Json> {
    let mut chars: Vec<char> = text.chars().collect();
    let end = chars.iter().position(|&c| c == '@').unwrap_or(chars.len());
    let places = |test: fn(char) -> bool| -> Vec<usize> {
        (1..end).filter(|&at| test(chars[at - 1]) && test(chars[at]) && chars[at - 1] != chars[at]).collect()
    };
    let places = Some(places(char::is_numeric))
        .filter(|digits| !digits.is_empty())
        .unwrap_or_else(|| places(char::is_lowercase));
    let at = *rng.pick(&places)?;
    chars.swap(at - 1, at);
    Some(Json::Text(chars.into_iter().collect()))
}

/// `selection` with a typing mistake, if it is one text or an object that starts with one.
pub(super) fn mistyped(backend: &RecordBackend<'_>, selection: &Selection, rng: &mut Rng) -> Option<Selection> {
    let (known, source) = (&backend.service.slots[selection.slot], &backend.logic.slots[selection.slot].source);
    let typed = matches!(known.kind, Type::Text | Type::Identifier) && !matches!(source, ValueSource::Pool);
    let value = match &selection.members.first().filter(|_| typed && !known.is_list())?.value {
        Json::Text(text) if text.contains(|c: char| c.is_numeric() || c == '@') => mistype(text, rng)?,
        object => {
            let mut fields = object.fields().to_vec();
            let (name, Json::Text(text)) = fields.first()?.clone() else { return None };
            backend.service.slot(&name).filter(|&field| !backend.service.slots[field].kind.is_ordered())?;
            fields[0].1 = mistype(&text, rng)?;
            Json::object(fields)
        }
    };
    Some(Selection::new(selection.slot, [Candidate::plain(value)]))
}

/// How the customer gives each of `selections`. Only with `rates` may they be vague, forget or mistype.
pub(super) fn wishes(
    backend: &mut RecordBackend<'_>,
    intent: usize,
    selections: &[Selection],
    rates: Option<&Rates>,
    rng: &mut Rng,
) -> Result<Vec<Wish>> {
    let mut wishes = Vec::with_capacity(selections.len());
    backend.bind(intent, selections);
    for selection in selections.iter().filter(|selection| !selection.defaulted) {
        let (slot, logic) = (selection.slot, &backend.logic.slots[selection.slot]);
        let mut happens = |rate: fn(&Rates) -> f64| rates.is_some_and(|rates| rng.chance(rate(rates)));
        let (forgets, vague, mistypes) =
            (happens(|rates| rates.forgets), happens(|rates| rates.vague), happens(|rates| rates.mistypes));
        let forgotten = logic.remembered && backend.is_described(slot) && forgets;
        if !backend.is_described(slot) || logic.offered || logic.remembered && !forgotten {
            let mut wrong = None;
            if mistypes && !logic.offered && matches!(logic.source, ValueSource::OneOf(_)) {
                let candidates = backend.candidates(slot, &Json::Null)?;
                let is_wrong = |wrong: &Selection| candidates.iter().all(|other| other.value != wrong.members[0].value);
                wrong = mistyped(backend, selection, rng).filter(is_wrong).map(|wrong| backend.state(&wrong));
            }
            wishes.push(Wish { item: backend.state(selection), first: wrong, forgotten: false });
            continue;
        }
        let mut is_clear = true;
        let item = backend.describe(selection, selections, |facts, others| {
            is_clear &= !others.iter().any(|other| facts.iter().all(|fact| other.contains(fact)));
            // The customer starts with one value of the first field.
            let first = facts.iter().take_while(|(field, _)| *field == facts[0].0).count();
            let given: Facts = rng.pick(&facts[..first]).cloned().into_iter().collect();
            let confused = others.iter().filter(|other| given.iter().all(|fact| other.contains(fact))).count();
            if vague && selection.members.len() == 1 && confused <= MAX_CONFUSED {
                given
            } else {
                narrow(facts, given, others.iter())
            }
        })?;
        // A customer who has forgotten the id could not choose between candidates that only ids tell apart.
        let (item, forgotten) =
            if forgotten && !is_clear { (backend.state(selection), false) } else { (item, forgotten) };
        wishes.push(Wish { item, first: None, forgotten });
    }
    Ok(wishes)
}
