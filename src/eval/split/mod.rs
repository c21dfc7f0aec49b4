//! Makes train, dev and test sets without leaks.

mod assign;
mod index;
mod settings;

use std::fs::File;
use std::io::{BufReader, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::hashes::TurnHashes;
use super::overlap::{DatasetHashes, DialogueHashes, Overlap};
use crate::dialogue::record::{Dialogue, FORMAT};
use crate::formats::{Corpus, is_complete, run_of, sidecar, with_completeness};
use crate::io::{StagedFile, compression};
use crate::{Error, Result};
use index::{IndexEntry, SplitIndex};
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
    /// The number of its dialogues.
    pub dialogues: u64,
    /// The number of values that were held out for this set. They never occur in train.
    pub held_out_values: usize,
    /// The number of templates that were held out for this set.
    pub held_out_wordings: usize,
    /// What it shares with train.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub overlap: Option<Overlap>,
}

/// Splits `file` and writes the sets into `folder`, each with its run file and any schema. Either all files are
/// written, or none. The sets are compressed if `file` is.
pub fn split(file: &Path, folder: &Path, settings: &SplitSettings, force: bool) -> Result<SplitSummary> {
    let mut corpus = Corpus::open(file)?;
    let schema = super::declared(&mut corpus, &settings.schemas)?;
    let data = PARTS.map(|name| {
        folder.join(name).with_extension("jsonl").with_added_extension(compression(file).unwrap_or_default())
    });
    let sidecars = |kind| data.iter().map(move |path| sidecar(path, kind));
    let paths: Vec<PathBuf> = sidecars("run").chain(data.clone()).chain(sidecars("schema")).collect();
    crate::io::refuse_overwriting_inputs([file], &[&paths[..], &[folder.into()]].concat())?;
    let mut files = paths.iter().map(|path| StagedFile::create(path, force)).collect::<Result<Vec<_>>>()?;
    let (mut schemas, mut sets) = (files.split_off(2 * PARTS.len()), files.split_off(PARTS.len()));

    // The dialogues go to a temporary file, so that standard input can be split and only hashes stay in memory.
    let io = |cause: std::io::Error| Error::io(folder, &cause);
    let mut buffer_file = BufWriter::with_capacity(1 << 18, tempfile::tempfile_in(folder).map_err(io)?);
    let (mut index, mut lengths) = (SplitIndex::new(settings), Vec::new());
    let encode = |_, dialogue: Dialogue| {
        let turns = TurnHashes::of(&dialogue);
        let hashes = serde_json::to_vec(&DialogueHashes::new(&dialogue, &turns)).expect("hashes are plain data");
        Ok((IndexEntry::new(&dialogue, &turns, settings), [dialogue.to_line(), hashes]))
    };
    corpus.dialogues.for_each_parallel(encode, |(entry, stored)| {
        if index.add(entry) {
            lengths.push(stored.each_ref().map(|bytes| bytes.len() as u32));
            stored.iter().try_for_each(|bytes| buffer_file.write_all(bytes)).map_err(io)?;
        }
        Ok(())
    })?;
    index.check(file)?;
    let assignment = assign::assign(&mut index, settings)?;
    let buffer_file = buffer_file.into_inner().map_err(|e| io(e.into_error()))?;
    let contents = distribute(buffer_file, &lengths, &assignment.parts, &mut sets, folder)?;

    let part = |at: usize| SplitPart {
        name: PARTS[at],
        dialogues: assignment.parts.iter().filter(|&&part| part == at).count() as u64,
        held_out_values: assignment.values[at],
        held_out_wordings: assignment.wordings[at],
        overlap: (at != TRAIN).then(|| contents[at].within(&contents[TRAIN])),
    };
    let summary = SplitSummary { duplicates: index.duplicates, parts: [TRAIN, DEV, TEST].map(part).into() };
    write_run_files(file, settings, &summary, &mut files)?;
    match schema.map(|schema| schema.to_json()) {
        Some(schema) => schemas.iter_mut().try_for_each(|file| file.write(schema.as_bytes()))?,
        None => {
            // Remove the schemas of an earlier split, because they do not describe these dialogues.
            schemas.clear();
            sidecars("schema").filter(|path| path.exists()).try_for_each(std::fs::remove_file).map_err(io)?;
        }
    }
    StagedFile::finish(schemas.into_iter().chain(files).chain(sets).collect())?;
    Ok(summary)
}

/// Writes the run file of each set. It keeps the inputs of the original run, so that the probe can detect a leak.
fn write_run_files(
    file: &Path,
    settings: &SplitSettings,
    summary: &SplitSummary,
    files: &mut [StagedFile],
) -> Result<()> {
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

/// Copies each line of `buffer_file` into the file of its part. `lengths` has the length of each line, and of the
/// hashes that follow it.
fn distribute(
    mut buffer_file: File,
    lengths: &[[u32; 2]],
    parts: &[usize],
    files: &mut [StagedFile],
    folder: &Path,
) -> Result<[DatasetHashes; 3]> {
    let io = |cause: std::io::Error| Error::io(folder, &cause);
    buffer_file.rewind().map_err(io)?;
    let mut contents: [DatasetHashes; 3] = Default::default();
    let (mut reader, mut bytes) = (BufReader::with_capacity(1 << 18, buffer_file), Vec::new());
    for (&[line, hashes], &part) in lengths.iter().zip(parts) {
        bytes.resize((line + hashes) as usize, 0);
        reader.read_exact(&mut bytes).map_err(io)?;
        let (line, hashes) = bytes.split_at(line as usize);
        contents[part].add(serde_json::from_slice(hashes).map_err(|e| io(e.into()))?);
        files[part].write(line)?;
    }
    Ok(contents)
}
