//! `dialogen pack`.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};

use super::model_arguments::ModelArguments;
use super::model_messages::print_stats;
use super::print::{counted, print_message};
use super::schema_arguments::SchemaArguments;
use super::terminal::Terminal;
use crate::commands::{Commands, ModelPackOptions, ModelPackTask, PackSummary, PackTarget};
use crate::io::{StagedFile, is_sheet};
use crate::model::Prompts;
use crate::{Place, Result};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Start a pack, with a blank row for each template that a language lacks for a schema
    New {
        /// The language
        #[arg(long, value_name = "TAG")]
        lang: String,
        /// A pack that has part of it already. May be repeated
        #[arg(long, value_name = "DIR")]
        pack: Vec<PathBuf>,
        #[command(flatten)]
        target: TargetArguments,
    },
    /// Learn a pack from seed dialogues
    Learn {
        /// Labelled dialogues. May be repeated
        #[arg(long, value_name = "FILE", required = true)]
        seeds: Vec<PathBuf>,
        /// Their language [default: the one that they name, or else the schema's]
        #[arg(long, value_name = "TAG")]
        lang: Option<String>,
        /// A pack that it builds on. May be repeated
        #[arg(long, value_name = "DIR")]
        pack: Vec<PathBuf>,
        #[command(flatten)]
        target: TargetArguments,
    },
    /// Write a pack as a spreadsheet
    Export {
        /// The folder of a pack, or the tag of a bundled one
        pack: PathBuf,
        #[command(flatten)]
        target: TargetArguments,
    },
    /// Read a spreadsheet back into the folder of a pack
    Import {
        /// An .xlsx or .csv file
        sheet: PathBuf,
        #[command(flatten)]
        target: TargetArguments,
    },
    /// List everything that is wrong or missing in a pack
    Check {
        /// The folder or spreadsheet of a pack, or the tag of a bundled one
        pack: PathBuf,
        #[command(flatten)]
        sources: SchemaArguments,
    },
    /// Have a model write more templates for a schema
    Grow {
        /// The language [default: that of --pack, or else the schema's]
        #[arg(long, value_name = "TAG")]
        lang: Option<String>,
        /// How many new templates to ask for, for each sentence [default: 2, or 6 with --user-turns]
        #[arg(short, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=50))]
        n: Option<u8>,
        /// Grow only the user's questions, tasks and values, with one request for each sentence
        #[arg(long, conflicts_with = "core")]
        user_turns: bool,
        /// Also grow the sentences that all services share
        #[arg(long)]
        core: bool,
        #[command(flatten)]
        common: Box<ModelPackArguments>,
    },
    /// Have a model write every template that a language lacks for a schema
    Translate {
        /// The language
        #[arg(long, value_name = "TAG")]
        lang: String,
        #[command(flatten)]
        common: Box<ModelPackArguments>,
    },
    /// Write the bundled prompts to a folder, to edit and name with --prompts
    Prompts {
        /// The folder
        #[arg(short, long, value_name = "DIR")]
        output: PathBuf,
        /// Replace files that exist
        #[arg(long)]
        force: bool,
    },
}

#[derive(Args)]
pub(super) struct TargetArguments {
    #[command(flatten)]
    sources: SchemaArguments,
    /// A folder, or an .xlsx or .csv file
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

impl From<TargetArguments> for PackTarget {
    fn from(TargetArguments { sources, output, force }: TargetArguments) -> Self {
        Self { sources: sources.into(), output, force }
    }
}

#[derive(Args)]
pub(super) struct ModelPackArguments {
    /// A pack to start from. Its rows are copied to the new one. May be repeated
    #[arg(long, value_name = "DIR")]
    pack: Vec<PathBuf>,
    /// The random seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    target: TargetArguments,
    #[command(flatten)]
    model: ModelArguments,
}

pub(super) fn run(command: Command, terminal: &Terminal) -> Result<()> {
    match command {
        Command::New { lang, pack, target } => {
            write(target, terminal, |commands, target| commands.new_pack(&lang, &pack, target))
        }
        Command::Learn { seeds, lang, pack, target } => {
            write(target, terminal, |commands, target| commands.learn_pack(&seeds, lang.as_deref(), &pack, target))
        }
        Command::Export { target, .. } if !is_sheet(&target.output) => {
            Err(Place::file(&target.output).error("name a file that ends in .xlsx or .csv"))
        }
        Command::Export { pack, target } | Command::Import { sheet: pack, target } => {
            write(target, terminal, |commands, target| commands.convert_pack(&pack, target))
        }
        Command::Check { pack, sources } => {
            let trials = terminal.run(|commands| commands.check_pack(&pack, &sources.into()))?;
            print_message(format_args!("No problem found, and {trials} trial dialogues passed the check."));
            Ok(())
        }
        Command::Grow { lang, n, user_turns, core, common } => {
            let task = match user_turns {
                true => ModelPackTask::UserSentences { count: n.unwrap_or(6).into() },
                false => ModelPackTask::Grow { count: n.unwrap_or(2).into(), core },
            };
            write_with_model(task, lang, *common, terminal)
        }
        Command::Translate { lang, common } => {
            write_with_model(ModelPackTask::Translate, Some(lang), *common, terminal)
        }
        Command::Prompts { output, force } => {
            let files: Vec<_> = Prompts::bundled().map(|(name, text)| (output.join(name), text)).collect();
            StagedFile::write_all(&files, force)?;
            print_message(format_args!("Wrote the prompts to {}.", output.display()));
            Ok(())
        }
    }
}

fn write(
    target: TargetArguments,
    terminal: &Terminal,
    command: impl FnOnce(&Commands, &PackTarget) -> Result<PackSummary>,
) -> Result<()> {
    let target = target.into();
    print_summary(&terminal.run(|commands| command(commands, &target))?, &target.output);
    Ok(())
}

fn write_with_model(
    task: ModelPackTask,
    language: Option<String>,
    ModelPackArguments { pack, seed, target, model }: ModelPackArguments,
    terminal: &Terminal,
) -> Result<()> {
    let options = ModelPackOptions { task, language, packs: pack, seed, target: target.into(), model: model.options() };
    if model.dry_run {
        return model.show_estimate(&terminal.run(|commands| commands.estimate_pack(&options))?);
    }
    let finished = terminal.run(|commands| commands.generate_pack(&options))?;
    print_summary(&finished.summary, &options.target.output);
    print_message("A model wrote it, so have a speaker review it: `dialogen pack export` makes a spreadsheet.");
    finished.check().map(drop)
}

fn print_summary(PackSummary { rows, blank_rows, model }: &PackSummary, output: &Path) {
    model.iter().for_each(|stats| print_stats(stats, "row"));
    print_message(format_args!("Wrote {} to {}, {blank_rows} of them blank.", counted(*rows, "row"), output.display()));
}
