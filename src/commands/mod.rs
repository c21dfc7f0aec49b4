//! The commands of `dialogen` as a library. They print nothing, and their options and results own their data.
//!
//! Each method of [`Commands`] reads its inputs, writes its outputs completely or not at all, and returns a summary.
//! While it runs, it sends [`Event`]s to an observer.
//!
//! ```
//! use dialogen::commands::{Commands, Event, GenerateOptions, GenerateOutput, ValidateOptions};
//!
//! let commands = Commands::with_observer(|event| {
//!     if let Event::Progress { done, total } = event {
//!         eprintln!("{done} of {total}");
//!     }
//!     Ok(())
//! });
//! let folder = tempfile::tempdir().unwrap();
//! let file = folder.path().join("dialogues.jsonl");
//!
//! let output = GenerateOutput::Path(file.clone());
//! let generated = commands.generate(&GenerateOptions { count: Some(3), output, ..Default::default() })?.check()?;
//! let validated = commands.validate(&ValidateOptions { file, ..Default::default() })?.check()?;
//! assert_eq!((generated.counts.dialogues, validated.dialogues), (3, 3));
//! # Ok::<(), dialogen::Error>(())
//! ```

mod augment;
mod convert;
mod eval;
mod event;
mod expand;
mod generate;
mod init;
mod label;
mod localize;
mod messages;
mod model;
mod pack;
mod runner;
mod simulate;
mod validate;

pub use augment::{AugmentOptions, AugmentSummary};
pub use convert::{ConvertFormat, ConvertOptions, ConvertSummary, ExportOptions};
pub use eval::{ReportOptions, ReportSummary, ScoreOptions, SplitOptions};
pub use event::{DialogueFault, Event, ModelUsage};
pub use expand::{ExpandOptions, ExpandSummary};
pub use generate::{GenerateOptions, GenerateOutput, GenerateSummary};
pub use init::{InitOptions, InitSummary};
pub use label::{LabelOptions, LabelSummary};
pub use localize::{LocalizeOptions, LocalizeSummary};
#[cfg(feature = "cli")]
pub(crate) use messages::{counted, grouped};
pub use model::ModelOptions;
pub use pack::{ModelPackOptions, ModelPackTask, PackSummary, PackTarget};
pub use runner::{Commands, Finished};
pub use simulate::{AgentOptions, SimulateOptions, SimulateSummary};
pub use validate::{ValidateOptions, ValidateSummary};

pub use crate::augment::{AugmentSettings, Evidence, SlotReport, SuspectSeed, Technique};
pub use crate::eval::audit::{AuditSettings, AuditSummary, Finding};
pub use crate::eval::probe::{Measure, ProbeResult, ProbeSettings};
pub use crate::eval::replay::{Difference, ReplaySummary};
pub use crate::eval::score::{ScoreReport, ScoreSettings, Scores};
pub use crate::eval::split::{SplitPart, SplitSettings, SplitSummary};
pub use crate::eval::{Overlap, Share};
#[doc(inline)]
pub use crate::goal::seeded::GoalSource;
#[doc(inline)]
pub use crate::grammar::GrammarSettings;
#[doc(inline)]
pub use crate::localize::{LeftOut, LocalizeSettings, MappingCounts};
