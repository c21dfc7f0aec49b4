//! `dialogen pack grow` and `pack translate`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use indicatif::ProgressBar;
use serde_json::json;

use super::target::PackTarget;
use crate::cli::model_arguments::ModelArguments;
use crate::cli::print::tell;
use crate::generate::PackGenerator;
use crate::io::StagedFile;
use crate::model::Prompts;
use crate::nlg::{Pack, Packs, default_language};
use crate::{Error, Place, Result};

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Have a model write more wordings for a schema
    Grow {
        /// The language [default: that of --pack, or else the schema's]
        #[arg(long, value_name = "TAG")]
        lang: Option<String>,
        /// How many new wordings to ask for, for each sentence
        #[arg(short, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=50))]
        n: u8,
        /// Also grow the sentences that serve any service
        #[arg(long)]
        core: bool,
        #[command(flatten)]
        common: Common,
    },
    /// Have a model write all that a language cannot yet say about a schema
    Translate {
        /// The language
        #[arg(long, value_name = "TAG")]
        lang: String,
        #[command(flatten)]
        common: Common,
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
pub(crate) struct Common {
    /// A pack to start from. Its rows go into the new one. May be repeated
    #[arg(long, value_name = "DIR")]
    pack: Vec<PathBuf>,
    /// The seed of all randomness
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    target: PackTarget,
    #[command(flatten)]
    model: ModelArguments,
}

pub(super) fn run(command: Command) -> Result<()> {
    match command {
        Command::Grow { lang, n, core, common } => write(lang, Some((n.into(), core)), &common),
        Command::Translate { lang, common } => write(Some(lang), None, &common),
        Command::Prompts { output, force } => {
            StagedFile::write_all(
                &Prompts::bundled().map(|(name, text)| (output.join(name), text)).collect::<Vec<_>>(),
                force,
            )?;
            tell(format_args!("Wrote the prompts to {}.", output.display()));
            Ok(())
        }
    }
}

fn write(lang: Option<String>, growth: Option<(usize, bool)>, common: &Common) -> Result<()> {
    let Common { seed, target, model: options, .. } = common;
    let (schema, packs) = (target.schema()?, Packs::read(&common.pack)?);
    let stated = packs
        .languages()
        .into_iter()
        .chain(schema.services.iter().filter_map(|service| service.language.clone()))
        .next();
    let lang = lang.as_deref().or(stated.as_deref()).unwrap_or(default_language());
    let pack = if growth.is_some() { packs.get(lang)? } else { packs.get_or_empty(lang)? };
    let (prompts, ask_settings) = (options.prompts()?, options.ask_settings());
    let work = match growth {
        Some(growth) => PackGenerator::grow(&pack, &schema, growth, (&prompts, &ask_settings, *seed))?,
        None => PackGenerator::translate(&pack, &schema, (&prompts, &ask_settings, *seed))?,
    };
    if options.dry_run {
        return options.show_estimate(&work.estimate()?);
    }
    if !target.force
        && (target.output.is_file() || target.output.read_dir().is_ok_and(|mut files| files.next().is_some()))
    {
        return Err(Place::file(&target.output).error("this exists; choose another name, or use --force to replace it"));
    }
    // Nothing is paid for that could not be written.
    let replaced = if target.output.is_dir() { Pack::files(&target.output)? } else { vec![target.output.clone()] };
    replaced.iter().try_for_each(|path| crate::io::opened::refuse(path))?;
    let inputs: Vec<&String> = schema.inputs.iter().chain(&pack.inputs).map(|input| &input.sha256).collect();
    let model = options.open(&json!([pack.language, growth, seed, target.sources.service, inputs]))?;
    let bar = ProgressBar::new(work.batches());
    let drafted = work.run(&model, || bar.inc(1));
    bar.finish_and_clear();
    options.tell_spent(&model);
    let drafted = drafted?;
    options.tell_review(&drafted.stats, "row");
    target.save(&drafted.pack, &schema)?;
    tell("A model wrote it, so have a speaker review it: `dialogen pack export` makes a spreadsheet.");
    drafted.incomplete.map_or(Ok(()), |mut lacks| {
        lacks.add(Error::new(format!(
            "{} is not complete; fill in the rest, or go on from it with --pack",
            target.output.display()
        )));
        Err(lacks)
    })
}
