//! `dialogen init`.

use std::path::PathBuf;

use clap::Args;
use include_dir::{Dir, include_dir};

use super::tell;
use crate::Result;
use crate::method::Staged;

static STARTER: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/starter");

#[derive(Args)]
pub(super) struct Arguments {
    /// The folder to write it in
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let files = STARTER.files().chain(STARTER.dirs().flat_map(Dir::files));
    let files: Vec<_> = files.map(|file| (arguments.folder.join(file.path()), file.contents())).collect();
    Staged::write_all(&files, arguments.force)?;
    tell(format_args!(
        "Wrote a project to {}. In that folder, run:\n\n    dialogen generate --schema schema.yaml --goals goals.yaml --pack pack",
        arguments.folder.display()
    ));
    Ok(())
}
