//! The options that say which services a pack is for, and where it is written.

use std::path::PathBuf;

use clap::Args;

use crate::cli::print::{counted, tell};
use crate::cli::schema_arguments::SchemaArguments;
use crate::io::{StagedFile, is_sheet};
use crate::nlg::Pack;
use crate::schema::Schema;
use crate::{Place, Result};

/// The services that a pack is for, and where it goes.
#[derive(Args)]
pub(crate) struct PackTarget {
    #[command(flatten)]
    pub sources: SchemaArguments,
    /// A folder, or an .xlsx or .csv file
    #[arg(short, long, value_name = "PATH")]
    pub output: PathBuf,
    /// Replace files that exist
    #[arg(long)]
    pub force: bool,
}

impl PackTarget {
    pub fn schema(&self) -> Result<Schema> {
        Schema::load(&self.sources.clone().into())
    }

    pub fn save(&self, pack: &Pack, schema: &Schema) -> Result<()> {
        if is_sheet(&self.output) {
            StagedFile::write_all(&[(self.output.clone(), pack.to_sheet(schema, &self.output)?)], self.force)?;
        } else {
            let files = pack.to_files(schema)?.into_iter().map(|(name, text)| (self.output.join(name), text));
            let files: Vec<(PathBuf, String)> = files.collect();
            let present = if self.output.is_dir() { Pack::files(&self.output)? } else { Vec::new() };
            if let Some(other) = present.iter().find(|path| files.iter().all(|(written, _)| written != *path)) {
                return Err(Place::file(other).error("this file would become part of the pack; choose another folder"));
            }
            StagedFile::write_all(&files, self.force)?;
        }
        let blanks = pack.rows.iter().filter(|row| row.is_blank()).count();
        tell(format_args!(
            "Wrote {} to {}, {blanks} of them blank.",
            counted(pack.rows.len(), "row"),
            self.output.display()
        ));
        Ok(())
    }
}
