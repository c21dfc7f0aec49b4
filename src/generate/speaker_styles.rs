//! Describes the speakers of a dialogue for prompts: their language, way of addressing, character and style.

use crate::dialogue::Profile;
use crate::dialogue::record::Dialogue;
use crate::model::Prompts;
use crate::nlg::CompiledPack;
use crate::random::{self, Draw};
use crate::{Str, schema};

/// A trait of a user is low below this value, and high above 1 minus this value.
const LOW_TRAIT: f64 = 0.35;

/// What prompts say about the speakers of one dialogue.
pub(super) struct SpeakerStyles {
    pub language: String,
    /// The name of the dialogue's style of address.
    pub address: Str,
    /// That style in plain words, with the customer's gender if the language shows it.
    pub addressing: String,
    /// The customer's character in plain words.
    pub profile: String,
    pub customer: Str,
    pub agent: Str,
}

/// Describes the style `address` of a pack. A name or a tag that the prompts do not describe is shown as it is.
pub(super) fn describe_address(address: &str, compiled: &CompiledPack, prompts: &Prompts) -> String {
    let style = compiled.styles.iter().find(|style| style.name == address);
    let names = style.into_iter().flat_map(|style| [&style.name].into_iter().chain(&style.tags));
    let described = names.map(|name| prompts.words.address.get(name).unwrap_or(name).as_str());
    described.collect::<Vec<_>>().join("; ")
}

fn describe_profile(profile: &Profile, prompts: &Prompts) -> String {
    let traits =
        [("verbosity", profile.verbosity), ("flexibility", profile.flexibility), ("patience", profile.patience)];
    let marked = traits.into_iter().filter(|(_, value)| !(LOW_TRAIT..=1.0 - LOW_TRAIT).contains(value));
    let keys = marked.map(|(name, value)| format!("{name}.{}", if value < LOW_TRAIT { "low" } else { "high" }));
    let described = keys.filter_map(|key| prompts.words.traits.get(&key).map(Str::to_string));
    let kind = Some(schema::hints::words(&profile.kind)).filter(|kind| !kind.is_empty());
    kind.into_iter().chain(described).collect::<Vec<_>>().join(", ")
}

impl SpeakerStyles {
    /// Describes the speakers of `dialogue`, and draws a writing style for each.
    pub fn draw(dialogue: &Dialogue, compiled: &CompiledPack, prompts: &Prompts, seed: u64) -> Self {
        let (rng, address) = (&mut random::stream(&[seed]), dialogue.style.get("address").cloned().unwrap_or_default());
        Self {
            language: prompts.language(dialogue.language.as_deref().unwrap_or_default()),
            addressing: describe_address(&address, compiled, prompts),
            address,
            profile: dialogue.goal.as_ref().map(|goal| describe_profile(&goal.profile, prompts)).unwrap_or_default(),
            customer: rng.pick(&prompts.words.customer_styles).cloned().unwrap_or_default(),
            agent: rng.pick(&prompts.words.agent_styles).cloned().unwrap_or_default(),
        }
    }
}
