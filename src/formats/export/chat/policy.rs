//! States the policy of a stateful service in English, for the system message.

use std::fmt::Write;

use crate::Str;
use crate::schema::{IntentKind, Service};

/// The policy of `service`, if it has one. `tool` gives the name of an intent's tool.
pub(super) fn statement<'a>(service: &'a Service, tool: impl Fn(&'a Str) -> &'a Str) -> Option<String> {
    let policy = service.policy.as_ref()?;
    let names = |intents: &mut dyn Iterator<Item = &'a Str>, separator: &str| {
        intents.map(|intent| format!("`{}`", tool(intent))).collect::<Vec<_>>().join(separator)
    };
    let mut text = format!("Policy for {}:\n", service.name);
    if !policy.identify.is_empty() {
        let lookups = names(&mut policy.identify.iter(), " or ");
        _ = writeln!(text, "- First identify the customer with {lookups}. Help only that customer.");
    }
    text += "- Take ids and facts from the customer or from the results of tools. Never make them up.\n";
    let transactions = service.intents.iter().filter(|intent| intent.kind == IntentKind::Transaction);
    let changes = names(&mut transactions.map(|intent| &intent.name), ", ");
    if !changes.is_empty() {
        _ = writeln!(
            text,
            "- Before a change, state its details and wait for the customer's yes. These tools make changes: {changes}."
        );
    }
    for rules in policy.rules.chunk_by(|a, b| a.intent == b.intent) {
        let reasons: Vec<&str> = rules.iter().map(|rule| rule.reason.as_str()).collect();
        _ = writeln!(text, "- Reasons to refuse `{}`: {}.", tool(&rules[0].intent), reasons.join("; "));
    }
    if !policy.rules.is_empty() {
        text += "- When you refuse, give the reason, and offer what is still possible.\n";
    }
    if let Some(hand_over) = &policy.hand_over {
        _ = writeln!(
            text,
            "- If nothing is possible, offer to pass the customer to a person with `{}`.",
            tool(hand_over)
        );
    }
    Some(text.trim_end().into())
}
