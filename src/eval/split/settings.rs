//! The settings of a split.

use std::path::PathBuf;

use serde::Serialize;

/// The sets, in the order of [`SplitSettings::ratio`].
pub const PARTS: [&str; 3] = ["train", "dev", "test"];
pub(super) const TRAIN: usize = 0;
pub(super) const DEV: usize = 1;
pub(super) const TEST: usize = 2;

/// How to split.
#[derive(Clone, Debug, Serialize)]
pub struct SplitSettings {
    /// The sizes of train, dev and test, in relation to each other.
    pub ratio: [f64; 3],
    /// Services whose dialogues all go to test.
    pub hold_out_services: Vec<String>,
    /// Slots, as `slot` or `service.slot`, some of whose values are kept from train.
    pub hold_out_values: Vec<String>,
    /// Whether some of the users' wordings are kept from train.
    pub hold_out_wordings: bool,
    /// The seed of every draw.
    pub seed: u64,
    /// The schema, if not the one that came with the dialogues.
    pub schemas: Vec<PathBuf>,
}
