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
use crate::check::{FaultCounts, check};
use crate::dialogue::record::{Dialogue, FORMAT};
use crate::formats::{Numbered, Output, declares, sheet, sidecar, with_completeness};
use crate::io::{StagedFile, is_sheet};
use crate::{Error, Place, Result};
use input::{ConvertInput, LanguageFilter};

pub use options::{ConvertFormat, ConvertOptions, ExportOptions};
pub use summary::ConvertSummary;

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
    let (path, languages) = (&options.output, LanguageFilter::new(options)?);
    let mut output = match options.only.is_empty() {
        true => Output::open_copy(path, options.force, &schema, &options.file)?,
        false => Output::open_for(path, options.force, &schema)?,
    };
    let mut summary = ConvertSummary::default();
    let encode = |_, mut dialogue: Dialogue| {
        let faults = |dialogue: &Dialogue| FaultCounts::of(&dialogue.dialogue_id, check(dialogue, &schema));
        Ok(languages.keeps(&mut dialogue.language).then(|| (dialogue.to_line(), faults(&dialogue))))
    };
    dialogues.for_each_parallel(encode, |encoded| {
        let Some((line, faults)) = encoded else { return Ok(()) };
        summary.faults.add(faults);
        summary.written += 1;
        output.write(&line)
    })?;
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
    let ConvertInput { schema, dialogues, complete, doubts } = input;
    let (path, beside, languages) =
        (&options.output, sidecar(&options.output, "schema"), LanguageFilter::new(options)?);
    let mut file = StagedFile::create(path, options.force)?;
    // `a.xlsx` may be made from `a.jsonl`, and then both use `a.schema.json`.
    let mut schema_file =
        (!declares(&beside, &schema)).then(|| StagedFile::create(&beside, options.force)).transpose()?;
    let encode = |read: Result<Numbered>| {
        let mut dialogue = read?.1;
        Ok(languages.keeps(&mut dialogue.language).then(|| sheet::dialogue_rows(dialogue, complete)))
    };
    let (mut written, mut turns, mut problems) = (0, 0, Error::default());
    let mut count = |rows: Vec<Vec<String>>| {
        (written, turns) = (written + 1, turns + rows.len());
        let too_many = || format!("a sheet holds at most {} turns; convert fewer dialogues", sheet::MAX_TURNS);
        if turns > sheet::MAX_TURNS { Err(Place::file(&options.file).error(too_many())) } else { Ok(rows) }
    };
    std::thread::scope(|scope| {
        let kept = dialogues.map_parallel(scope, encode).filter_map(Result::transpose);
        sheet::write_rows(kept.map_while(|rows| problems.keep(rows.and_then(&mut count))), &doubts, path, &mut file)
    })?;
    problems.or(())?;
    schema_file.iter_mut().try_for_each(|file| file.write(schema.to_json().as_bytes()))?;
    StagedFile::finish(schema_file.into_iter().chain([file]).collect())?;
    Ok(ConvertSummary { written, ..ConvertSummary::default() })
}
