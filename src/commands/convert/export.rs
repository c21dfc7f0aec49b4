//! Converts dialogues into the format of a training tool.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use super::files::ExportFiles;
use super::input::{ConvertInput, LanguageFilter};
use super::options::ConvertOptions;
use super::summary::ConvertSummary;
use crate::check::{FaultCounts, check};
use crate::commands::messages::counted;
use crate::commands::runner::Commands;
use crate::dialogue::record::Dialogue;
use crate::formats::export::{Destination, Exporter, Format, Options, Selected, Split, Stream, tools_file};
use crate::formats::{SentenceSet, run_of};
use crate::simulate::Verdict;
use crate::{Error, Place, Result};

fn exporter_options(options: &ConvertOptions) -> Options {
    let (given, default) = (options.export.clone(), Options::default());
    let output = std::path::absolute(&options.output).unwrap_or_default();
    Options {
        name: output.file_name().map_or(default.name, |name| name.to_string_lossy().into()),
        seed: given.seed.unwrap_or(default.seed),
        system: given.system.unwrap_or(default.system),
        policy: given.policy,
        tools: given.tools.or_else(|| tools_file(&options.sources.schemas)),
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
    let (languages, failed) = (LanguageFilter::new(options)?, AtomicU64::new(0));
    let input = &options.file;
    let select = |place: &Place, dialogue: &mut Dialogue| {
        if !languages.keeps(&mut dialogue.language) {
            return Ok(None);
        }
        let faults = match Verdict::of(dialogue) {
            None => FaultCounts::of(&dialogue.dialogue_id, check(dialogue, &schema)),
            Some(_) if !matches!(format, Format::Chat | Format::ChatHf) => {
                let why = "the assistant's turns in a conversation of `simulate` have no labels";
                return Err(place.error(format!("{why}; convert it with --to chat or --to chat-hf")));
            }
            Some(verdict) if verdict.passed => FaultCounts::default(),
            Some(_) => {
                failed.fetch_add(1, Ordering::Relaxed);
                return Ok(None);
            }
        };
        Ok(Some(Selected { split: split_of(input, Path::new(&*place.file), format), faults }))
    };
    let write = |destination: &mut dyn Destination| {
        let mut exporter = Exporter::new(format, &schema, &exporter_options, destination)?;
        exporter.set_variants(&variants);
        if format == Format::Rasa {
            exporter.set_lists(SentenceSet::read_lists(&options.file)?);
        }
        faults = exporter.add_all(dialogues, &select)?;
        let failed = failed.load(Ordering::Relaxed);
        if failed > 0 {
            commands.emit_note(format!("left out {} that did not pass", counted(failed, "conversation")))?;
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
