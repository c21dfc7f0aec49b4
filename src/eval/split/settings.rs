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
    /// The relative sizes of train, dev and test.
    pub ratio: [f64; 3],
    /// Services whose dialogues all go to test.
    pub hold_out_services: Vec<String>,
    /// Slots, as `slot` or `service.slot`. Some of their values are kept out of train.
    pub hold_out_values: Vec<String>,
    /// Whether some of the user's templates are kept out of train.
    pub hold_out_wordings: bool,
    /// The random seed.
    pub seed: u64,
    /// Schema files to use in place of the schema stored with the dialogues.
    pub schemas: Vec<PathBuf>,
}
