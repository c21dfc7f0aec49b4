//! Arguments, progress and printing.

mod completions;
mod convert;
mod corpora;
mod eval;
mod generate;
mod grow;
mod init;
mod pack;
mod show;
mod validate;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use jiff::civil::Date;

use crate::formats::{is_complete, sidecar};
use crate::schema::Sources;
use crate::{Error, Result};

/// Makes labelled task-oriented dialogues from a schema, in any language.
#[derive(Parser)]
#[command(version, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make dialogues
    Generate(Box<generate::Arguments>),
    /// Read dialogues in the terminal
    Show(show::Arguments),
    /// Check dialogues against every rule of the record
    Validate(validate::Arguments),
    /// Bring dialogues from one format into another
    Convert(Box<convert::Arguments>),
    /// Write a small working project to edit
    Init(Box<init::Arguments>),
    /// Make, convert and check language packs
    #[command(subcommand)]
    Pack(Box<pack::Command>),
    #[command(flatten)]
    Eval(Box<eval::Command>),
    #[command(flatten)]
    Corpora(Box<corpora::Command>),
    #[command(flatten)]
    Completions(completions::Command),
}

/// The options that name services and their data.
#[derive(Args, Clone)]
struct SchemaArguments {
    /// A schema, in YAML or SGD's JSON. A later one refines an earlier one [default: the bundled services]
    #[arg(long, value_name = "FILE")]
    schema: Vec<PathBuf>,
    /// Use only this service. May be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    service: Vec<String>,
    /// A folder of tables, each named after its service
    #[arg(long, value_name = "DIR")]
    db: Option<PathBuf>,
    /// Values for the slots that are in no table
    #[arg(long, value_name = "FILE")]
    values: Option<PathBuf>,
    /// The day from which relative dates count [default: the earliest date that can be booked]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day)]
    today: Option<Date>,
}

fn day(text: &str) -> Result<Date, String> {
    crate::schema::date(text)
        .filter(|date| (1000..9000).contains(&date.year()))
        .ok_or_else(|| "write it like 2027-03-05".into())
}

impl From<SchemaArguments> for Sources {
    fn from(SchemaArguments { schema, service, db, values, today }: SchemaArguments) -> Self {
        Self { schemas: schema, services: service, db, values, today }
    }
}

/// Writes a line of data or of a report to standard output.
fn print(line: impl std::fmt::Display) -> Result<()> {
    writeln!(anstream::stdout(), "{line}").map_err(|e| Error::io(Path::new("standard output"), &e))
}

/// Writes a message to standard error. If nobody is listening, there is nobody to tell.
fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

/// The name of an output, for a message.
fn shown(path: &Path) -> String {
    if path == Path::new("-") { "standard output".into() } else { path.display().to_string() }
}

/// `count` and `noun`, in the plural if need be.
fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", indicatif::HumanCount(count), if count == 1 { "" } else { "s" })
}

/// Says that the dialogues of `path` are only a part of those that were asked for.
fn note_incomplete(path: &Path) {
    tell(format_args!("note: {} is incomplete: it comes from a run that stopped early", path.display()));
}

/// Notes each file of dialogues that was read, if its run description has `"complete": false`.
fn note_incomplete_inputs() {
    let is_data = |path: &&PathBuf| {
        crate::input::extension(path).starts_with("json") && crate::opened::contains(&sidecar(path, "run"))
    };
    crate::opened::all()
        .iter()
        .filter(is_data)
        .filter(|path| !is_complete(path))
        .for_each(|path| note_incomplete(path));
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    let command = Cli::parse().command;
    // Without the handler an interrupted run would only leave its hidden partial file behind.
    let _ = ctrlc::set_handler(|| crate::method::discard_unfinished(|| std::process::exit(130)));
    crate::opened::start();
    let outcome = match command {
        Command::Generate(arguments) => generate::run(*arguments),
        Command::Show(arguments) => show::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
        Command::Convert(arguments) => convert::run(&arguments),
        Command::Init(arguments) => init::run(&arguments),
        Command::Eval(command) => eval::run(*command),
        Command::Corpora(command) => corpora::run(*command),
        Command::Completions(command) => completions::run(command, <Cli as clap::CommandFactory>::command()),
        Command::Pack(command) => pack::run(*command),
    };
    note_incomplete_inputs();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The status of a process that SIGPIPE ended: not everything was written.
        Err(error) if error.is_closed_pipe() => ExitCode::from(141),
        Err(error) => {
            error.problems().iter().for_each(|problem| tell(format_args!("error: {problem}")));
            ExitCode::FAILURE
        }
    }
}
