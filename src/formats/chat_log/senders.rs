//! Decides which of the named senders of a chat are the assistant.

use std::collections::BTreeMap;

use super::whatsapp::Message;
use crate::Str;
use crate::dialogue::Speaker;
use crate::error::suggest;
use crate::formats::import::speaker_named;
use crate::io::fold;

/// The mean margin by which a sender's messages must sound like one speaker.
const MIN_MARGIN: f32 = 0.25;

fn is_called(sender: &str, name: &str) -> bool {
    sender == name || !fold(name).is_empty() && fold(sender) == fold(name)
}

/// The senders who are the assistant. Those are the `named` ones. If there are none, the role of each sender must be
/// clear from a name such as `Support`, or from the mean `user_margin` of the sender's messages.
pub(super) fn assistants(
    messages: &[Message],
    named: &[String],
    user_margin: impl Fn(&str) -> f32,
) -> Result<Vec<Str>, String> {
    let mut texts: BTreeMap<&Str, Vec<&Str>> = BTreeMap::new();
    messages.iter().for_each(|message| texts.entry(&message.sender).or_default().push(&message.text));
    let senders = || texts.keys().copied();
    if let Some(absent) = named.iter().find(|name| !senders().any(|sender| is_called(sender, name))) {
        return Err(format!("nobody here is called `{absent}`; {}", suggest(absent, senders())));
    }
    if !named.is_empty() {
        let found =
            Vec::from_iter(senders().filter(|sender| named.iter().any(|name| is_called(sender, name))).cloned());
        let message = "--assistant names every sender; name only those who speak for the service";
        return if found.len() < texts.len() { Ok(found) } else { Err(message.into()) };
    }
    let margin =
        |sender: &Str| texts[sender].iter().map(|text| user_margin(text)).sum::<f32>() / texts[sender].len() as f32;
    // Of two senders, one is the user and the other is the assistant, so only their difference counts.
    let middle = if texts.len() == 2 { senders().map(margin).sum::<f32>() / 2.0 } else { 0.0 };
    let by_words = |sender: &Str| {
        let lead = margin(sender) - middle;
        (lead.abs() >= MIN_MARGIN).then_some(if lead > 0.0 { Speaker::User } else { Speaker::System })
    };
    let by_names: Vec<Option<Speaker>> = senders().map(|sender| speaker_named(sender)).collect();
    let other = |speaker| Some(if speaker == Speaker::User { Speaker::System } else { Speaker::User });
    let roles = match by_names[..] {
        [Some(first), None] => vec![Some(first), other(first)],
        [None, Some(second)] => vec![other(second), Some(second)],
        _ => senders().zip(by_names).map(|(sender, role)| role.or_else(|| by_words(sender))).collect(),
    };
    if roles.contains(&None) || !roles.contains(&Some(Speaker::User)) || !roles.contains(&Some(Speaker::System)) {
        let names = Vec::from_iter(senders().take(20).map(|name| format!("`{name}`"))).join(", ");
        return Err(match texts.len() {
            1 => format!("only {names} writes here; a dialogue needs a customer and an assistant"),
            _ => format!("it is not clear who the assistant is; name one of {names} with --assistant"),
        });
    }
    Ok(senders().zip(roles).filter(|(_, role)| *role == Some(Speaker::System)).map(|(name, _)| name.clone()).collect())
}
