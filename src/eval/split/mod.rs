//! Makes train, dev and test sets without leaks.

mod assign;
mod index;
mod settings;

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::overlap::{DatasetHashes, Overlap};
use crate::dialogue::record::FORMAT;
use crate::formats::{Corpus, is_complete, run_of, sidecar, with_completeness};
use crate::io::StagedFile;
use crate::{Error, Result};
use index::SplitIndex;
use settings::{DEV, TEST, TRAIN};

pub use settings::{PARTS, SplitSettings};

/// What a split has written.
#[derive(Clone, Debug, Serialize)]
pub struct SplitSummary {
    /// The dialogues that were left out because an earlier one has the same words.
    pub duplicates: u64,
    /// Train, dev and test.
    pub parts: Vec<SplitPart>,
}

/// One of the sets.
#[derive(Clone, Debug, Serialize)]
pub struct SplitPart {
    /// Its name.
    pub name: &'static str,
    /// Its lines.
    pub dialogues: u64,
    /// The values that were chosen for it, and that train never states.
    pub held_out_values: usize,
    /// Likewise the wordings.
    pub held_out_wordings: usize,
    /// What it shares with train.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub overlap: Option<Overlap>,
}

/// Writes the sets of `file` into `folder`, each with its run description and any schema, all or none.
pub fn split(file: &Path, folder: &Path, settings: &SplitSettings, force: bool) -> Result<SplitSummary> {
    let mut corpus = Corpus::open(file)?;
    let schema = super::declared(&mut corpus, &settings.schemas)?;
    let data = PARTS.map(|name| folder.join(name).with_extension("jsonl"));
    let beside = |kind| data.iter().map(move |path| sidecar(path, kind));
    let paths: Vec<PathBuf> = beside("run").chain(data.clone()).chain(beside("schema")).collect();
    crate::io::refuse_overwriting_inputs([file], &[&paths[..], &[folder.into()]].concat())?;
    let mut files = paths.iter().map(|path| StagedFile::create(path, force)).collect::<Result<Vec<_>>>()?;
    let (mut schemas, mut sets) = (files.split_off(2 * PARTS.len()), files.split_off(PARTS.len()));

    // The dialogues wait on the disk, so that standard input can be split, and memory holds only hashes.
    let io = |cause: std::io::Error| Error::io(folder, &cause);
    let mut spool = BufWriter::new(tempfile::tempfile_in(folder).map_err(io)?);
    let mut index = SplitIndex::new(settings);
    for read in corpus {
        let dialogue = read?.1;
        if index.add(&dialogue) {
            serde_json::to_writer(&mut spool, &dialogue).map_err(|e| io(e.into()))?;
            spool.write_all(b"\n").map_err(io)?;
        }
    }
    index.check(file)?;
    let deal = assign::assign(&mut index, settings)?;
    let spool = spool.into_inner().map_err(|e| io(e.into_error()))?;
    let contents = distribute(spool, &deal.parts, &mut sets, folder)?;

    let part = |at: usize| SplitPart {
        name: PARTS[at],
        dialogues: deal.parts.iter().filter(|&&part| part == at).count() as u64,
        held_out_values: deal.values[at],
        held_out_wordings: deal.wordings[at],
        overlap: (at != TRAIN).then(|| contents[at].within(&contents[TRAIN])),
    };
    let summary = SplitSummary { duplicates: index.duplicates, parts: [TRAIN, DEV, TEST].map(part).into() };
    describe(file, settings, &summary, &mut files)?;
    match schema.map(|schema| schema.to_json()) {
        Some(schema) => schemas.iter_mut().try_for_each(|file| file.write(schema.as_bytes()))?,
        None => {
            // The schema of an earlier split must not pass for that of these dialogues.
            schemas.clear();
            beside("schema").filter(|path| path.exists()).try_for_each(std::fs::remove_file).map_err(io)?;
        }
    }
    StagedFile::finish(schemas.into_iter().chain(files).chain(sets).collect())?;
    Ok(summary)
}

/// Writes each set's run description. What the dialogues were made from stays in it, so that the probe can tell a leak.
fn describe(file: &Path, settings: &SplitSettings, summary: &SplitSummary, files: &mut [StagedFile]) -> Result<()> {
    let (source, complete) = (run_of(file)?, is_complete(file));
    summary.parts.iter().zip(files).try_for_each(|(part, staged)| {
        let run = serde_json::json!({
            "format": FORMAT, "version": env!("CARGO_PKG_VERSION"), "split": {"file": file, "settings": settings},
            "settings": source["settings"], "inputs": source["inputs"], "counts": part,
        });
        let run = with_completeness(run, complete);
        staged.write(format!("{run:#}\n").as_bytes())
    })
}

/// Copies each line of `spool` into the file of its part.
fn distribute(mut spool: File, parts: &[usize], files: &mut [StagedFile], folder: &Path) -> Result<[DatasetHashes; 3]> {
    let io = |cause: std::io::Error| Error::io(folder, &cause);
    spool.rewind().map_err(io)?;
    let mut contents: [DatasetHashes; 3] = Default::default();
    for (line, &part) in BufReader::new(spool).lines().zip(parts) {
        let line = line.map_err(io)? + "\n";
        contents[part].add(&serde_json::from_str(&line).map_err(|e| io(e.into()))?);
        files[part].write(line.as_bytes())?;
    }
    Ok(contents)
}
