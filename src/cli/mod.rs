//! The command line: arguments, progress and printing. [`crate::commands`] does the work.

mod audit;
mod augment;
mod completions;
mod convert;
pub mod embed;
mod expand;
mod generate;
mod help;
mod init;
mod label;
mod localize;
mod model_arguments;
mod model_messages;
mod pack;
mod print;
mod probe;
mod replay;
mod report;
mod schema_arguments;
mod score;
mod settings_arguments;
mod show;
mod simulate;
mod split;
mod table;
mod terminal;
mod validate;

use std::ffi::OsString;
use std::io::Write;
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::{ErrorKind, Result};
use print::print_message;
use terminal::Terminal;

/// Makes labelled task-oriented dialogues from a schema, in any language.
#[derive(Parser)]
#[command(version, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// How many threads to use. The output is the same for any number [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Cli {
    fn threads(&self) -> Option<NonZeroUsize> {
        NonZeroUsize::new(self.threads?.into())
    }
}

#[derive(Subcommand)]
enum Command {
    /// Generate dialogues from a schema, and from your own dialogues if you have some
    Generate(Box<generate::Arguments>),
    /// Show dialogues in the terminal
    Show(show::Arguments),
    /// Check the labels of dialogues
    Validate(validate::Arguments),
    /// List the turns whose words and labels disagree
    Audit(audit::Arguments),
    /// Convert dialogues to another format, such as a fine-tuning file
    Convert(Box<convert::Arguments>),
    /// Label the turns of a chat log, for a person to check and for use as seeds
    Label(Box<label::Arguments>),
    /// Write a project to edit, from your tool definitions or as an example
    Init(Box<init::Arguments>),
    /// Run logged tool calls on a stateful schema, and list the results that differ
    Replay(replay::Arguments),
    /// Create, convert and check language packs
    #[command(subcommand)]
    Pack(Box<pack::Command>),
    /// Split dialogues into train, dev and test sets without leaks
    Split(split::Arguments),
    /// Write statistics and sample dialogues as an HTML page, and the statistics as JSON
    Report(report::Arguments),
    /// Compare a model's predictions with gold dialogues
    Score(score::Arguments),
    /// Test whether generated dialogues help a small model to understand real ones
    Probe(probe::Arguments),
    /// Test a live assistant with a simulated customer
    Simulate(Box<simulate::Arguments>),
    /// Make more labelled sentences from a few, in any language
    Augment(Box<augment::Arguments>),
    /// Expand JSGF grammars into labelled utterances
    Expand(expand::Arguments),
    /// Translate a labelled corpus, and replace its values with local ones
    Localize(Box<localize::Arguments>),
    #[command(flatten)]
    Completions(completions::Command),
}

fn run(cli: Cli) -> Result<()> {
    let terminal = &Terminal::new(cli.threads());
    // This protects the inputs of every subcommand, including those that do not use `Commands`.
    terminal.run(|commands| {
        commands.run(|| match cli.command {
            Command::Generate(arguments) => generate::run(*arguments, terminal),
            Command::Show(arguments) => show::run(&arguments),
            Command::Validate(arguments) => validate::run(arguments, terminal),
            Command::Audit(arguments) => audit::run(arguments, terminal),
            Command::Convert(arguments) => convert::run(*arguments, terminal),
            Command::Label(arguments) => label::run(*arguments, terminal),
            Command::Init(arguments) => init::run(*arguments, terminal),
            Command::Replay(arguments) => replay::run(arguments, terminal),
            Command::Pack(command) => pack::run(*command, terminal),
            Command::Split(arguments) => split::run(arguments, terminal),
            Command::Report(arguments) => report::run(arguments, terminal),
            Command::Score(arguments) => score::run(arguments, terminal),
            Command::Probe(arguments) => probe::run(arguments, terminal),
            Command::Simulate(arguments) => simulate::run(&arguments, terminal),
            Command::Augment(arguments) => augment::run(*arguments, terminal),
            Command::Expand(arguments) => expand::run(arguments, terminal),
            Command::Localize(arguments) => localize::run(*arguments, terminal),
            Command::Completions(command) => completions::run(command, Cli::command()),
        })
    })
}

/// Runs the command that the arguments of the process name.
pub fn main() -> ExitCode {
    main_with(std::env::args_os()).into()
}

/// Runs the command line `arguments`, which begin with the program's name, and returns the exit status.
pub fn main_with(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let matches = help::with_groups(Cli::command()).get_matches_from(arguments);
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    // If the handler cannot be set, an interrupted run leaves a hidden temporary file, which does no harm.
    let _ = ctrlc::set_handler(|| crate::io::discard_unfinished(|| std::process::exit(130)));
    let result = run(cli);
    // The program that calls this function may not be written in Rust, and then nothing else flushes the output.
    let _ = std::io::stdout().flush();
    match result {
        Ok(()) => 0,
        // This is the status of a process that SIGPIPE ended.
        Err(error) if error.kind() == ErrorKind::ClosedPipe => 141,
        Err(error) => {
            error.problems().iter().for_each(|problem| print_message(format_args!("error: {problem}")));
            1
        }
    }
}
