//! `dialogen pack`.

mod grow;
mod target;

use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::print::tell;
use super::schema_arguments::SchemaArguments;
use crate::generate::{Generator, Settings};
use crate::io::is_sheet;
use crate::nlg::{Pack, Packs};
use crate::schema::{Schema, Sources};
use crate::{Error, Place, Result};
use target::PackTarget;

/// How many dialogues `pack check` tries.
const TRIALS: u64 = 300;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Start a pack, with a blank for all that a language cannot yet say about a schema
    New {
        /// The language
        #[arg(long, value_name = "TAG")]
        lang: String,
        /// A pack that has part of it already. May be repeated
        #[arg(long, value_name = "DIR")]
        pack: Vec<PathBuf>,
        #[command(flatten)]
        target: PackTarget,
    },
    /// Save what seed dialogues teach as a pack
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
        target: PackTarget,
    },
    /// Write a pack as a spreadsheet
    Export {
        /// The folder of a pack, or the tag of a bundled one
        pack: PathBuf,
        #[command(flatten)]
        target: PackTarget,
    },
    /// Read a spreadsheet back into the folder of a pack
    Import {
        /// An .xlsx or .csv file
        sheet: PathBuf,
        #[command(flatten)]
        target: PackTarget,
    },
    /// List all that is wrong or missing in a pack
    Check {
        /// The folder or spreadsheet of a pack, or the tag of a bundled one
        pack: PathBuf,
        #[command(flatten)]
        sources: SchemaArguments,
    },
    #[command(flatten)]
    Model(Box<grow::Command>),
}

pub(super) fn run(command: Command) -> Result<()> {
    match command {
        Command::New { lang, pack, target } => {
            let schema = target.schema()?;
            target.save(&Packs::read(&pack)?.get_or_empty(&lang)?.scaffold(&schema)?, &schema)
        }
        Command::Learn { seeds, lang, pack, target } => {
            let sources = target.sources.clone().into();
            let generator = Generator::new(&Settings {
                sources,
                seeds,
                languages: Vec::from_iter(lang),
                packs: pack,
                ..Settings::default()
            })?;
            generator.notes().iter().for_each(|note| tell(format_args!("note: {note}")));
            generator.learned().map_or(Ok(()), |pack| target.save(pack, generator.schema()))
        }
        Command::Export { target, .. } if !is_sheet(&target.output) => {
            Err(Place::file(&target.output).error("name a file that ends in .xlsx or .csv"))
        }
        Command::Export { pack, target } | Command::Import { sheet: pack, target } => {
            let pack = bundled(&pack).unwrap_or_else(|| Pack::read(&pack))?;
            target.save(&pack, &target.schema()?)
        }
        Command::Model(command) => grow::run(*command),
        Command::Check { pack, sources } => check(&pack, sources.into()),
    }
}

/// The bundled pack that `name` stands for, unless it is a path.
fn bundled(name: &Path) -> Option<Result<Pack>> {
    Pack::bundled(name.to_str().filter(|_| !name.exists())?)
}

fn check(path: &Path, sources: Sources) -> Result<()> {
    let (mut problems, mut packs) = (Error::default(), Packs::default());
    let is_bundled = bundled(path);
    let pack = is_bundled.clone().unwrap_or_else(|| Pack::read_all(path, &mut problems))?;
    if sources.services.is_empty() {
        let schema = Schema::declared(&sources.schemas)?;
        let mut seen = std::collections::HashSet::new();
        for row in &pack.rows {
            if let Some(name) = row.service.as_ref().filter(|name| schema.service(name).is_none() && seen.insert(*name))
            {
                problems.add(row.place.error(format!(
                    "there is no service `{name}`; name its schema with --schema, or correct the name"
                )));
            }
        }
    }
    let settings = Settings { sources, languages: vec![pack.language.to_string()], ..Settings::default() };
    if is_bundled.is_none() {
        packs.add(pack);
    }
    let generator = problems.keep(Generator::with_packs(&settings, packs));
    let failures =
        generator.iter().flat_map(|generator| (0..TRIALS).filter_map(|index| generator.draft(index, 0).err()));
    failures.take(10).for_each(|failure| problems.add(failure));
    problems.or(())?;
    tell(format_args!("No problem found, and {TRIALS} trial dialogues passed the check."));
    Ok(())
}
