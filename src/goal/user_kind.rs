//! A kind of user, as a goal file describes it.

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct UserKind {
    pub weight: f64,
    pub verbosity: f64,
    pub flexibility: f64,
    pub patience: f64,
}

impl Default for UserKind {
    fn default() -> Self {
        Self { weight: 1.0, verbosity: 0.5, flexibility: 0.5, patience: 0.7 }
    }
}
