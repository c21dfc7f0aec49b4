//! The variables that a slot or an intent has before any rule runs.

use super::lexicon::Lexicon;
use super::schema_rows::given_texts;
use super::variables::{Alternative, MAX_LENGTH, Variables, protect_placeholders};
use crate::Str;
use crate::nlg::pack::PackRow;
use crate::nlg::syntax::placeholder_name;
use crate::schema::hints::words;
use crate::schema::{Compare, Intent, IntentKind, Service, SlotId, ValueSource};
use crate::text::{ends_sentence, is_comma};

/// How many of a slot's values a rule sees.
const VALUES_SEEN: usize = 24;

fn yes_no(yes: bool) -> &'static str {
    if yes { "yes" } else { "no" }
}

fn kind_name(intent: &Intent) -> &'static str {
    match intent.kind {
        IntentKind::Search => "search",
        IntentKind::Lookup => "lookup",
        IntentKind::Transaction => "transaction",
    }
}

/// Gives the variable `name` the alternatives `texts`, if there are any.
fn set(variables: &mut Variables, name: &str, texts: impl IntoIterator<Item = impl AsRef<str>>) {
    let values: Vec<Alternative> = texts.into_iter().map(|text| text.as_ref().into()).collect();
    variables.extend((!values.is_empty()).then(|| (name.into(), values)));
}

/// The first clause of `text`. Words that have a capital only because they start it, or because it is a heading, lose it.
fn first_clause(text: &str) -> String {
    let is_end = |c: char| ends_sentence(c) || is_comma(c) || matches!(c, ':' | ';');
    let mut clause = Vec::new();
    for word in text.split_whitespace().take_while(|word| !word.starts_with(['(', '[', '-', '–', '—'])) {
        clause.push(word.trim_end_matches(is_end));
        if word.ends_with(is_end) {
            break;
        }
    }
    let is_heading = clause.iter().filter(|word| word.starts_with(char::is_uppercase)).count() * 3 > clause.len() * 2;
    let is_shouted = clause.len() > 1 && !text.contains(char::is_lowercase);
    let spell = |(at, word): (usize, &&str)| {
        let is_acronym = word.chars().skip(1).any(char::is_uppercase) && !is_shouted;
        if (at == 0 || is_heading) && !is_acronym { word.to_lowercase() } else { word.to_string() }
    };
    clause.iter().enumerate().map(spell).collect::<Vec<_>>().join(" ")
}

/// The runs of capitals in the names of a service, unless it has no names with small letters.
fn acronyms(service: &Service) -> Vec<&str> {
    let names = || service.slots.iter().map(|slot| &slot.name).chain(service.intents.iter().map(|intent| &intent.name));
    let is_mixed = service.slots.iter().any(|slot| slot.name.contains(char::is_lowercase));
    names()
        .filter(|_| is_mixed)
        .flat_map(|name| name.split(|c: char| !c.is_uppercase()))
        .filter(|run| run.len() > 1)
        .collect()
}

/// The variables that slots and intents have in common.
fn common(service: &Service, name: &str, description: &str, lexicon: &Lexicon, facts: &[(&str, &str)]) -> Variables {
    let description: String = description.chars().take(MAX_LENGTH / 2).collect();
    let description = description
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty())
        .map(|word| if word.contains('_') { words(word) } else { word.into() })
        .collect::<Vec<_>>()
        .join(" ");
    let name: String = name.chars().filter(|c| !c.is_control()).take(MAX_LENGTH / 2).collect();
    let own = [
        ("name", &*name),
        ("words", &lexicon.restore(&name, &description, &acronyms(service))),
        ("description", &description),
        ("summary", &first_clause(&description)),
        ("service", &words(&service.name)),
    ];
    own.iter().chain(facts).map(|&(name, value)| (name.into(), vec![value.into()])).collect()
}

/// Sets `name` to the first template that the schema gives for `key` and that is a single clause, without its details.
fn set_given(variables: &mut Variables, name: &str, given: &[PackRow], key: &str) {
    let details = protect_placeholders("{{ details }}");
    let clause = |template: &str| {
        let text = protect_placeholders(template).replace(&details, "");
        Some(first_clause(&text)).filter(|clause| clause.split(' ').count() == text.split_whitespace().count())
    };
    set(variables, name, given_texts(given, key).find_map(clause));
}

/// The variables of a slot. `given` are the rows from the schema's `say`.
pub(super) fn slot_variables(service: &Service, id: SlotId, given: &[PackRow], lexicon: &Lexicon) -> Variables {
    let slot = &service.slots[id];
    let compare = match slot.compare {
        Compare::Equal => "equal",
        Compare::AtLeast => "at_least",
        Compare::AtMost => "at_most",
    };
    let values = slot.pool.listed();
    let seen: Vec<&str> = values.iter().step_by(values.len() / VALUES_SEEN + 1).map(Str::as_str).collect();
    let logic = service.logic.as_ref().map(|logic| &logic.slots[id]);
    let field = logic.and_then(|logic| logic.fields.first()).map(|(field, _)| *field);
    let source = match logic.map(|logic| &logic.source) {
        Some(ValueSource::OneOf(_)) if field.is_some() => "described",
        Some(ValueSource::Known(_)) if field.is_some() => "object",
        Some(ValueSource::Known(_)) => "known",
        _ => "plain",
    };
    let placeholder = |slot| format!("slots.{}", placeholder_name(service, slot));
    let key = |key: &str| format!("slots.{}.{key}", slot.name);
    let label = given_texts(given, &key("label")).next();
    let facts = [
        ("given", source),
        ("list", if slot.per.is_some() { "per" } else { yes_no(slot.list.is_some()) }),
        ("field", &field.map(placeholder).unwrap_or_default()),
        ("field_type", field.map_or("", |field| service.slots[field].kind.name())),
        ("type", slot.kind.name()),
        ("compare", compare),
        ("values", &seen.join("|")),
        ("source", if service.table.has(id) { "table" } else { "list" }),
        ("categorical", yes_no(slot.categorical)),
        ("placeholder", &placeholder(id)),
        ("is_key", yes_no(service.intents.iter().any(|intent| intent.plan.key == Some(id)))),
        ("is_record_date", yes_no(slot.is_record_date())),
    ];
    // A label that the schema gives is a better name than the slot's own.
    let mut variables = common(service, label.unwrap_or(&slot.words), &slot.description, lexicon, &facts);
    let takes = |intent: &&Intent| intent.takes(id) || service.stated_slots(intent).contains(&id);
    set(&mut variables, "value", seen.iter().map(|value| value.replace('_', " ")));
    set(&mut variables, "currency", &slot.currency);
    set(&mut variables, "taken_by", service.intents.iter().filter(takes).map(kind_name));
    set(&mut variables, "intent", service.intents.iter().filter(takes).map(|intent| words(&intent.name)));
    let searches = service.intents.iter().filter(|intent| intent.kind == IntentKind::Search);
    set(&mut variables, "search", searches.map(|intent| words(&intent.name)));
    set(&mut variables, "said_label", label);
    set_given(&mut variables, "said_tell", given, &key("tell"));
    set_given(&mut variables, "said_ask", given, &key("ask"));
    variables
}

/// The variables of an intent. `given` are the rows from the schema's `say`.
pub(super) fn intent_variables(service: &Service, intent: &Intent, given: &[PackRow], lexicon: &Lexicon) -> Variables {
    let hands_over = service.policy.iter().any(|policy| policy.hand_over.as_ref() == Some(&intent.name));
    let facts = [
        ("kind", kind_name(intent)),
        ("hands_over", yes_no(hands_over)),
        ("key", intent.plan.key.map_or("", |key| &service.slots[key].words)),
        ("continues", yes_no(intent.plan.continues)),
    ];
    let mut variables = common(service, &words(&intent.name), &intent.description, lexicon, &facts);
    set_given(&mut variables, "said_task", given, &format!("tasks.{}", intent.name));
    variables
}
