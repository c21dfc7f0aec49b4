//! `dialogen validate`.

use std::path::PathBuf;

use clap::Args;

use super::print::{counted, print_message};
use super::terminal::Terminal;
use crate::Result;
use crate::commands::ValidateOptions;

#[derive(Args)]
pub(super) struct Arguments {
    /// A file of dialogues, or - for standard input
    file: PathBuf,
    /// The schema that they were generated from. Calls and results are then checked against its tables [default: NAME.schema.json beside the file]
    #[arg(long, value_name = "FILE")]
    schema: Vec<PathBuf>,
    /// A folder of tables, each named after its service [default: that of NAME.run.json]
    #[arg(long, value_name = "DIR")]
    db: Option<PathBuf>,
    /// Values for the slots that are in no table [default: those of NAME.run.json]
    #[arg(long, value_name = "FILE")]
    values: Option<PathBuf>,
    /// A language pack with local values. May be repeated [default: those of NAME.run.json]
    #[arg(long, value_name = "DIR")]
    pack: Vec<PathBuf>,
}

pub(super) fn into_options(Arguments { file, schema, db, values, pack }: Arguments) -> ValidateOptions {
    ValidateOptions { file, schemas: schema, db, values, packs: pack }
}

pub(super) fn run(arguments: Arguments, terminal: &Terminal) -> Result<()> {
    let options = into_options(arguments);
    let summary = terminal.run(|commands| commands.validate(&options))?.check()?;
    print_message(format_args!("No fault in {}.", counted(summary.dialogues, "dialogue")));
    if !summary.services_with_tables.is_empty() {
        let services = summary.services_with_tables.join(", ");
        print_message(format_args!("Their calls and results agree with the tables of {services}."));
    }
    Ok(())
}
