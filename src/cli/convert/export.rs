//! `dialogen convert`, to the formats of training tools.

use std::path::{Path, PathBuf};

use super::arguments::Arguments;
use super::files::ExportFiles;
use super::input::{FaultCounts, InputDialogues};
use crate::cli::print::{counted, tell};
use crate::formats::export::{self, Destination, ExportSummary, Exporter, Options, Split, Stream};
use crate::formats::run_of;
use crate::io::{MAX_DOCUMENT_MB, Source};
use crate::schema::{self, Schema};
use crate::{Error, Result};

fn options(arguments: &Arguments) -> Options {
    let (choices, default) = (&arguments.choices, Options::default());
    let read = |path: &Path| Source::read(path, MAX_DOCUMENT_MB).ok();
    let has_tools =
        |path: &&PathBuf| read(path).is_some_and(|source| schema::parse(&source, &mut Vec::new()).is_some());
    let output = std::path::absolute(&arguments.output).unwrap_or_default();
    Options {
        name: output.file_name().map_or(default.name, |name| name.to_string_lossy().into()),
        seed: choices.seed.unwrap_or(default.seed),
        system: choices.system.clone().unwrap_or(default.system),
        policy: choices.policy.clone(),
        tools: choices.tools.as_ref().or_else(|| arguments.sources.schema.iter().find(has_tools)).cloned(),
        extra_tools: choices.extra_tools.unwrap_or(default.extra_tools),
        // People tune their pipeline, so even --force keeps it.
        rasa_config: !output.join("config.yml").exists(),
        system_turns: choices.system_turns,
        context: choices.context.map(|turns| turns as usize),
        mask_token: choices.mask_token.clone().unwrap_or(default.mask_token),
        mask_rate: choices.mask_rate.unwrap_or(default.mask_rate),
        run: run_of(&arguments.file).ok().filter(|run| !run.is_null()),
    }
}

/// The split that a file's name, or its path within the folder `input`, tells. A folder for SGD's
/// code is one split, unless the input is a folder of them.
fn split(input: &Path, file: &Path, format: export::Format) -> Option<Split> {
    match file.strip_prefix(input).ok().filter(|within| !within.as_os_str().is_empty()) {
        Some(within) => Split::of(within),
        None if format == export::Format::Sgd => None,
        None => Split::of(input.file_name()?.as_ref()),
    }
}

pub(super) fn run(
    format: export::Format,
    dialogues: InputDialogues,
    schema: &Schema,
    arguments: &Arguments,
) -> Result<ExportSummary> {
    let (path, options, mut faults) = (&arguments.output, options(arguments), FaultCounts::default());
    let write = |destination: &mut dyn Destination| {
        let mut exporter = Exporter::new(format, schema, &options, destination)?;
        for read in dialogues {
            let (place, dialogue) = read?;
            faults.check(&dialogue, schema);
            exporter.add(&dialogue, split(&arguments.file, Path::new(&*place.file), format))?;
        }
        exporter.finish()
    };
    let summary = if path == Path::new("-") {
        write(&mut Stream::new(std::io::stdout()))?
    } else if path.metadata().is_ok_and(|known| !known.is_file() && !known.is_dir()) {
        write(&mut Stream::new(std::fs::File::options().write(true).open(path).map_err(|e| Error::io(path, &e))?))?
    } else {
        let mut files = ExportFiles::new(path, arguments.force);
        let summary = write(&mut files)?;
        files.finish()?;
        summary
    };
    faults.tell();
    for (cause, (count, first)) in &summary.notes {
        let first = first.replace(char::is_control, " ");
        let times =
            if first.is_empty() { first } else { format!(" ({}, first in dialogue {first})", counted(*count, "time")) };
        tell(format_args!("note: {cause}{times}"));
    }
    Ok(summary)
}
