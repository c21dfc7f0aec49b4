//! The methods of generation, and their settings.

use serde::Serialize;

use super::job::AskSettings;
use crate::goal::seeded::GoalSource;

/// How the text of the dialogues is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// A simulated user and system talk, and a language pack's templates give the text
    Outline,
    /// Like outline, and then a model paraphrases each turn
    Paraphrase,
    /// A model writes the user's turns from examples, and paraphrases the system's turns
    Dialogic,
    /// A model writes a whole dialogue from a goal and its query results, and then labels it
    Collect,
    /// A model plays both speakers about --task, with no schema, and the schema that they imply is written too
    #[serde(rename = "self-chat")]
    SelfChat,
}

/// The settings of a run with a model.
#[derive(Clone, Debug, Serialize)]
pub struct MethodSettings {
    /// The method.
    pub method: Method,
    /// How many examples a prompt of [`Method::Dialogic`] has.
    pub examples: usize,
    /// The temperature of the softmax that samples the examples.
    pub tau: f64,
    /// The sources of its goals. A source that is listed twice is used twice as often.
    #[serde(rename = "goals_from")]
    pub goal_sources: Vec<GoalSource>,
    /// How the model is asked and checked.
    #[serde(flatten)]
    pub ask_settings: AskSettings,
}

impl MethodSettings {
    /// The defaults for `method`.
    pub fn new(method: Method) -> Self {
        let goal_sources = vec![GoalSource::Sample, GoalSource::Substitute, GoalSource::Combine];
        Self { method, examples: 2, tau: 0.2, goal_sources, ask_settings: AskSettings::default() }
    }
}
