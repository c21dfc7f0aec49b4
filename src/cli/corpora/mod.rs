//! `dialogen expand` and `localize`.

mod expand;
mod localize;

use crate::Result;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Expand JSGF grammars into labelled utterances
    Expand(expand::Arguments),
    /// Bring a labelled corpus into another language and place
    Localize(Box<localize::Arguments>),
}

pub(super) fn run(command: Command) -> Result<()> {
    match command {
        Command::Expand(arguments) => expand::run(arguments),
        Command::Localize(arguments) => localize::run(&arguments),
    }
}
