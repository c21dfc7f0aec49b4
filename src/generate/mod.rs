//! Turns goals into checked dialogues, and writes them out.

mod callbacks;
mod collect;
mod counts;
mod dialogic;
mod job;
mod labelling;
mod method;
mod model_generator;
mod model_run;
mod model_stats;
mod outline;
mod pack_generator;
mod paraphrase;
mod readback;
mod retry;
mod run;
mod self_chat;
mod speaker;
mod speaker_styles;
mod stateful;
mod training;
mod verify;
mod workers;

pub use callbacks::{Callback, Callbacks};
pub use counts::RunCounts;
pub use job::{AskSettings, Estimate};
pub(crate) use job::{ModelJob, Purpose, Query, ReadBackAbility, numbered_line, numbered_shape};
pub(crate) use labelling::{LABELLER_DIALOGUES, label_dialogue, label_turn};
pub use method::Method;
#[doc(hidden)]
pub use method::MethodSettings;
#[doc(hidden)]
pub use model_generator::ModelGenerator;
pub(crate) use model_run::RunOutcome;
pub use model_stats::ModelStats;
pub use outline::{Generator, Settings};
pub(crate) use pack_generator::PackGenerator;
pub(crate) use readback::ReadBack;
pub(crate) use retry::{Candidates, WritingTask};
pub use run::Shard;
pub(crate) use run::run;
pub(crate) use speaker::Original;
pub(crate) use training::{REWRITE_DIALOGUES, TrainingData, examples};
pub(crate) use verify::{Verifier, check_text, numbered_turn, span_texts};
pub(crate) use workers::run_in_order;
