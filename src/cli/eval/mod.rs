//! `dialogen split`, `report`, `score` and `probe`.

mod probe;
mod report;
mod score;
mod split;
mod table;

use crate::Result;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Make train, dev and test sets without leaks
    Split(split::Arguments),
    /// Write a page of figures and dialogues, and the figures as JSON
    Report(report::Arguments),
    /// Compare a model's predictions with gold dialogues
    Score(score::Arguments),
    /// Test whether generated dialogues help a small model to understand real ones
    Probe(probe::Arguments),
}

pub(super) fn run(command: Command) -> Result<()> {
    match command {
        Command::Split(arguments) => split::run(arguments),
        Command::Report(arguments) => report::run(&arguments),
        Command::Score(arguments) => score::run(arguments),
        Command::Probe(arguments) => probe::run(arguments),
    }
}
