//! `dialogen split`, `report`, `score` and `probe`.

use crate::Result;

#[derive(clap::Subcommand)]
pub(super) enum Command {}

pub(super) fn run(command: Command) -> Result<()> {
    match command {}
}
