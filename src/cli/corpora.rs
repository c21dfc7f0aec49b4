//! `dialogen expand` and `localize`.

mod expand;

use crate::Result;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Expand JSGF grammars into labelled utterances
    Expand(expand::Arguments),
}

pub(super) fn run(command: Command) -> Result<()> {
    match command {
        Command::Expand(arguments) => expand::run(arguments),
    }
}
