//! The `convert` command.

mod description_writer;
mod export;
mod files;
mod input;
mod options;
mod sentences;
mod summary;
mod variants;

use super::runner::{Commands, Finished};
use crate::dialogue::record::FORMAT;
use crate::formats::{Output, declares, sheet, sidecar, with_completeness};
use crate::io::{StagedFile, is_sheet};
use crate::{Error, Place, Result};
use input::ConvertInput;

pub use options::{ConvertFormat, ConvertOptions, ExportOptions};
pub use summary::{ConvertSummary, FaultCounts};

impl Commands {
    /// Converts dialogues into another format. [`Finished::error`] lists the dialogues that were left out, and
    /// the rows of a spreadsheet that need a correction.
    pub fn convert(&self, options: &ConvertOptions) -> Result<Finished<ConvertSummary>> {
        options.check(options.model.is_set())?;
        self.run(|| {
            if let Some(summary) = sentences::convert(self, options)? {
                return Ok(Finished { summary, error: None });
            }
            let mut problems = Error::default();
            let input = ConvertInput::read(self, options, &mut problems)?;
            let summary = match options.to.export() {
                Some(format) => export::write(self, format, input, options, &mut problems)?,
                None if options.to == ConvertFormat::Sheet => write_sheet(input, options)?,
                None => write_jsonl(input, options)?,
            };
            Ok(Finished { summary, error: problems.or(()).err() })
        })
    }
}

fn write_jsonl(input: ConvertInput, options: &ConvertOptions) -> Result<ConvertSummary> {
    let ConvertInput { schema, dialogues, complete, .. } = input;
    let mut output = Output::open_for(&options.output, options.force, &schema)?;
    let mut summary = ConvertSummary::default();
    for read in dialogues {
        let (_, dialogue) = read?;
        summary.faults.add(&dialogue, &schema);
        summary.written += 1;
        output.write((serde_json::to_string(&dialogue).expect("a record is plain data") + "\n").as_bytes())?;
    }
    let run_file = serde_json::json!({
        "format": FORMAT, "version": env!("CARGO_PKG_VERSION"), "settings": {"converted": options.file},
        "inputs": schema.inputs, "counts": {"dialogues": summary.written, "faulty": summary.faults.dialogues},
    });
    output.finish(&schema.to_json(), &format!("{:#}\n", with_completeness(run_file, complete)))?;
    if is_sheet(&options.file) {
        // The reader of the spreadsheet has already reported these faults, with their rows.
        summary.faults = FaultCounts::default();
    }
    Ok(summary)
}

fn write_sheet(input: ConvertInput, options: &ConvertOptions) -> Result<ConvertSummary> {
    let (mut dialogues, mut turns) = (Vec::new(), 0);
    for read in input.dialogues {
        let (_, dialogue) = read?;
        turns += dialogue.turns.len();
        if turns > sheet::MAX_TURNS {
            return Err(Place::file(&options.file)
                .error(format!("a sheet holds at most {} turns; convert fewer dialogues", sheet::MAX_TURNS)));
        }
        dialogues.push(dialogue);
    }
    let (path, beside) = (&options.output, sidecar(&options.output, "schema"));
    let mut files = vec![(path.clone(), sheet::write_with_doubts(&dialogues, &input.doubts, input.complete, path)?)];
    // `a.xlsx` may be made from `a.jsonl`, and then both use `a.schema.json`.
    if !declares(&beside, &input.schema) {
        files.insert(0, (beside, input.schema.to_json().into_bytes()));
    }
    StagedFile::write_all(&files, options.force)?;
    Ok(ConvertSummary { written: dialogues.len() as u64, ..ConvertSummary::default() })
}
