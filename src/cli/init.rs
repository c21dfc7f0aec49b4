//! `dialogen init`.

use std::path::{Path, PathBuf};

use clap::Args;
use include_dir::{Dir, include_dir};

use super::{counted, tell};
use crate::Result;
use crate::input::{MAX_DOCUMENT_MB, Source};
use crate::method::Staged;
use crate::schema::tools::{self, scaffold::scaffold};

static STARTER: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/starter");

#[derive(Args)]
pub(super) struct Arguments {
    /// The folder to write it in
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Make the project from these OpenAI tool definitions
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    if let Some(file) = &arguments.from {
        return from_tools(file, arguments);
    }
    let files = STARTER.files().chain(STARTER.dirs().flat_map(Dir::files));
    let files: Vec<_> = files.map(|file| (arguments.folder.join(file.path()), file.contents())).collect();
    Staged::write_all(&files, arguments.force)?;
    tell(format_args!(
        "Wrote a project to {}. In that folder, run:\n\n    dialogen generate --schema schema.yaml --goals goals.yaml --pack pack",
        arguments.folder.display()
    ));
    Ok(())
}

fn from_tools(file: &Path, arguments: &Arguments) -> Result<()> {
    let (source, mut notes) = (Source::read(file, MAX_DOCUMENT_MB)?, Vec::new());
    let tools = tools::open(&source, &mut notes)?;
    notes.iter().for_each(|note| tell(format_args!("note: {note}")));
    let made = scaffold(&tools, &[]);
    let mut files: Vec<_> =
        made.files.into_iter().map(|(name, text)| (arguments.folder.join(name), text.into_bytes())).collect();
    let copy = arguments.folder.join("tools.json");
    if std::fs::read(&copy).ok().as_deref() != Some(&source.bytes) {
        files.push((copy, source.bytes.into()));
    }
    Staged::write_all(&files, arguments.force)?;
    tell(format_args!(
        "Wrote a project for {} to {}. Go through the {} in schema.yaml. Then, in that folder, run:

    dialogen generate --schema schema.yaml -n 1000 -o dialogues.jsonl
    dialogen convert dialogues.jsonl --to chat --tools tools.json -o chat.jsonl",
        counted(tools.len(), "tool"),
        arguments.folder.display(),
        counted(made.guesses, "TODO"),
    ));
    Ok(())
}
