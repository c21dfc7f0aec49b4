//! `dialogen convert`, to the formats of training tools.

use std::path::{Path, PathBuf};

use clap::Args;

use super::files::ExportFiles;
use super::{Arguments, FaultCounts, InputDialogues, TargetFormat};
use crate::cli::{counted, tell};
use crate::formats::export::{self, Destination, ExportSummary, Exporter, Options, Split, Stream};
use crate::formats::run_of;
use crate::input::{MAX_DOCUMENT_MB, Source};
use crate::schema::{Schema, tools};
use crate::{Error, Result};

#[derive(Args)]
#[command(next_help_heading = "Options of some formats")]
pub(super) struct ExportArguments {
    /// chat, chat-hf: the tool definitions to write and obey [default: made from the schema]
    #[arg(long, value_name = "FILE")]
    tools: Option<PathBuf>,
    /// chat, chat-hf: how many tools of services that the dialogue does not use are listed too [default: 3]
    #[arg(long, value_name = "N")]
    extra_tools: Option<usize>,
    /// chat, chat-hf: the system message, to which the dialogue's day is added
    #[arg(long, value_name = "TEXT")]
    system: Option<String>,
    /// conll: write the system's turns too
    #[arg(long)]
    system_turns: bool,
    /// dst, tlm, xdm, rm: the most turns of history [default: all for dst, otherwise 8]
    #[arg(long, value_name = "TURNS", value_parser = clap::value_parser!(u32).range(1..))]
    context: Option<u32>,
    /// tlm, xdm, rm: what stands for a masked word [default: [MASK]]
    #[arg(long, value_name = "TEXT", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    mask_token: Option<String>,
    /// tlm, xdm: the share of words to mask [default: 0.15]
    #[arg(long, value_name = "SHARE", value_parser = share)]
    mask_rate: Option<f64>,
    /// chat, chat-hf, tlm, xdm, rm: the seed of masks, and of the choice of tools [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|share| *share > 0.0 && *share <= 1.0).ok_or("give a number above 0 and at most 1")
}

impl ExportArguments {
    /// An option that the format would pass over is a mistake.
    pub fn check(&self, to: TargetFormat) -> Result<()> {
        use TargetFormat::{Chat, ChatHf, Conll, Dst, Rm, Tlm, Xdm};
        let options: [(&str, bool, &[TargetFormat]); 8] = [
            ("tools", self.tools.is_some(), &[Chat, ChatHf]),
            ("extra-tools", self.extra_tools.is_some(), &[Chat, ChatHf]),
            ("system", self.system.is_some(), &[Chat, ChatHf]),
            ("system-turns", self.system_turns, &[Conll]),
            ("context", self.context.is_some(), &[Dst, Tlm, Xdm, Rm]),
            ("mask-token", self.mask_token.is_some(), &[Tlm, Xdm, Rm]),
            ("mask-rate", self.mask_rate.is_some(), &[Tlm, Xdm]),
            ("seed", self.seed.is_some(), &[Chat, ChatHf, Tlm, Xdm, Rm]),
        ];
        match options.iter().find(|(_, given, formats)| *given && !formats.contains(&to)) {
            Some((name, ..)) => Err(Error::new(format!("--{name} does nothing for this format; leave it out"))),
            None => Ok(()),
        }
    }
}

fn options(arguments: &Arguments) -> Options {
    let (choices, default) = (&arguments.choices, Options::default());
    let read = |path: &Path| Source::read(path, MAX_DOCUMENT_MB).ok();
    let has_tools = |path: &&PathBuf| read(path).is_some_and(|source| tools::parse(&source, &mut Vec::new()).is_some());
    let output = std::path::absolute(&arguments.output).unwrap_or_default();
    Options {
        name: output.file_name().map_or(default.name, |name| name.to_string_lossy().into()),
        seed: choices.seed.unwrap_or(default.seed),
        system: choices.system.clone().unwrap_or(default.system),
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
