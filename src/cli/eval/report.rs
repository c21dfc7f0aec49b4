//! `dialogen report`.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::print::{counted, print, tell};
use crate::eval::report::Report;
use crate::io::StagedFile;
use crate::{Place, Result};

#[derive(Args)]
pub(in crate::cli) struct Arguments {
    /// Dialogues in any format that we read, or - for standard input
    file: PathBuf,
    /// Other dialogues, such as real ones, to set beside them
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// The page. The figures go beside it, ending in .json; - prints them alone [default: NAME.report.html]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The most dialogues of each file to put in the page. The figures count them all
    #[arg(long, value_name = "N", default_value_t = 500)]
    sample: usize,
    /// Their schema [default: the one that came with them]
    #[arg(long, value_name = "FILE")]
    schema: Vec<PathBuf>,
    /// Replace the page and the figures if they exist
    #[arg(long)]
    force: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { file, against, schema, sample, force, .. } = arguments;
    let read = || Report::new(file, against.as_deref(), schema, *sample);
    let beside = || if file.is_file() { file.with_extension("report.html") } else { "report.html".into() };
    let page = arguments.output.clone().unwrap_or_else(beside);
    if page == Path::new("-") {
        return print(read()?.json().trim_end());
    }
    if crate::io::extension(&page) == "json" {
        return Err(Place::file(&page).error("name the page, ending in .html; the figures go beside it"));
    }
    let paths = [page.with_extension("json"), page];
    [file].into_iter().chain(against).chain(schema).for_each(|input| crate::io::opened::record(input));
    let (mut html, mut json) = (StagedFile::create(&paths[1], *force)?, StagedFile::create(&paths[0], *force)?);
    let report = read()?;
    json.write(report.json().as_bytes())?;
    html.write(report.html().as_bytes())?;
    StagedFile::finish(vec![json, html])?;
    let dialogues = counted(report.figures[0].counts.dialogues, "dialogue");
    tell(format_args!(
        "Wrote a report on {dialogues} to {}, and its figures to {}.",
        paths[1].display(),
        paths[0].display()
    ));
    Ok(())
}
