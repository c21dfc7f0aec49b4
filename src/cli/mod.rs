//! Arguments, progress and printing.

mod completions;
mod convert;
mod corpora;
mod eval;
mod generate;
mod init;
mod model_arguments;
mod pack;
mod print;
mod replay;
mod schema_arguments;
mod show;
mod validate;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::formats::{is_complete, sidecar};
use print::{note_incomplete, tell};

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
    /// Run logged tool calls on a stateful schema, and list the results that differ
    Replay(replay::Arguments),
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

/// Notes each file of dialogues that was read, if its run description has `"complete": false`.
fn note_incomplete_inputs() {
    let is_data = |path: &&PathBuf| {
        crate::io::extension(path).starts_with("json") && crate::io::opened::contains(&sidecar(path, "run"))
    };
    crate::io::opened::all()
        .iter()
        .filter(is_data)
        .filter(|path| !is_complete(path))
        .for_each(|path| note_incomplete(path));
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    let command = Cli::parse().command;
    // Without the handler an interrupted run would only leave its hidden partial file behind.
    let _ = ctrlc::set_handler(|| crate::io::discard_unfinished(|| std::process::exit(130)));
    crate::io::opened::start();
    let outcome = match command {
        Command::Generate(arguments) => generate::run(*arguments),
        Command::Show(arguments) => show::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
        Command::Replay(arguments) => replay::run(arguments),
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
        Err(error) if error.kind() == crate::ErrorKind::ClosedPipe => ExitCode::from(141),
        Err(error) => {
            error.problems().iter().for_each(|problem| tell(format_args!("error: {problem}")));
            ExitCode::FAILURE
        }
    }
}
