//! Converts dialogues into the format of a training tool.

use std::path::{Path, PathBuf};

use super::files::ExportFiles;
use super::input::ConvertInput;
use super::options::ConvertOptions;
use super::summary::{ConvertSummary, FaultCounts};
use crate::commands::runner::Commands;
use crate::formats::export::{Destination, Exporter, Format, Options, Split, Stream};
use crate::formats::{SentenceSet, run_of};
use crate::io::{MAX_DOCUMENT_MB, Source};
use crate::{Error, Result, schema};

fn exporter_options(options: &ConvertOptions) -> Options {
    let (given, default) = (options.export.clone(), Options::default());
    let read = |path: &Path| Source::read(path, MAX_DOCUMENT_MB).ok();
    let has_tools =
        |path: &&PathBuf| read(path).is_some_and(|source| schema::parse(&source, &mut Vec::new()).is_some());
    let output = std::path::absolute(&options.output).unwrap_or_default();
    Options {
        name: output.file_name().map_or(default.name, |name| name.to_string_lossy().into()),
        seed: given.seed.unwrap_or(default.seed),
        system: given.system.unwrap_or(default.system),
        policy: given.policy,
        tools: given.tools.or_else(|| options.sources.schemas.iter().find(has_tools).cloned()),
        extra_tools: given.extra_tools.unwrap_or(default.extra_tools),
        // Users edit this file, so it is kept even with `force`.
        rasa_config: !output.join("config.yml").exists(),
        system_turns: given.system_turns,
        context: given.context,
        mask_token: given.mask_token.unwrap_or(default.mask_token),
        mask_rate: given.mask_rate.unwrap_or(default.mask_rate),
        run: run_of(&options.file).ok().filter(|run| !run.is_null()),
    }
}

/// The split of `file`, according to its path inside the folder `input`, or else to its name. An SGD export of
/// a single file has no subfolder for the split.
fn split_of(input: &Path, file: &Path, format: Format) -> Option<Split> {
    match file.strip_prefix(input).ok().filter(|within| !within.as_os_str().is_empty()) {
        Some(within) => Split::of(within),
        None if format == Format::Sgd => None,
        None => Split::of(input.file_name()?.as_ref()),
    }
}

/// Writes the export. The dialogues that are left out are added to `problems`.
pub(super) fn write(
    commands: &Commands,
    format: Format,
    ConvertInput { schema, dialogues, .. }: ConvertInput,
    options: &ConvertOptions,
    problems: &mut Error,
) -> Result<ConvertSummary> {
    let (path, exporter_options, mut faults) = (&options.output, exporter_options(options), FaultCounts::default());
    let (variants, model) = commands.variants(&schema, options)?;
    let write = |destination: &mut dyn Destination| {
        let mut exporter = Exporter::new(format, &schema, &exporter_options, destination)?;
        exporter.set_variants(&variants);
        if format == Format::Rasa {
            exporter.set_lists(SentenceSet::read_lists(&options.file)?);
        }
        for read in dialogues {
            let (place, dialogue) = read?;
            faults.add(&dialogue, &schema);
            exporter.add(&dialogue, split_of(&options.file, Path::new(&*place.file), format))?;
        }
        exporter.finish()
    };
    let summary = if path == Path::new("-") {
        write(&mut Stream::new(crate::io::redirect::stdout()))?
    } else if path.metadata().is_ok_and(|known| !known.is_file() && !known.is_dir()) {
        write(&mut Stream::new(std::fs::File::options().write(true).open(path).map_err(|e| Error::io(path, &e))?))?
    } else {
        let mut files = ExportFiles::new(path, options.force);
        let summary = write(&mut files)?;
        files.finish()?;
        summary
    };
    problems.add(summary.missing());
    Ok(ConvertSummary { written: summary.examples, faults, notes: summary.notes, model })
}
