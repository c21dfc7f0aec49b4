//! The methods of generation, and their settings.

use serde::Serialize;

use super::job::AskSettings;
use crate::goal::seeded::GoalSource;

/// How dialogues get their words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// Two bots talk, and a language pack words what they do
    Outline,
    /// The same, and a model rewords each turn
    Paraphrase,
    /// A model plays the user from examples, and words the system's turns
    Dialogic,
}

/// What a model is to do.
#[derive(Clone, Debug, Serialize)]
pub struct MethodSettings {
    /// The method.
    pub method: Method,
    /// How many examples a prompt of [`Method::Dialogic`] has.
    pub examples: usize,
    /// The temperature of the softmax that draws them.
    pub tau: f64,
    /// Where its goals come from, each as often as it is listed.
    #[serde(rename = "goals_from")]
    pub origins: Vec<GoalSource>,
    /// How the model is asked and checked.
    #[serde(flatten)]
    pub ask_settings: AskSettings,
}

impl MethodSettings {
    /// The defaults for `method`.
    pub fn new(method: Method) -> Self {
        let origins = vec![GoalSource::Sample, GoalSource::Substitute, GoalSource::Combine];
        Self { method, examples: 2, tau: 0.2, origins, ask_settings: AskSettings::default() }
    }
}
