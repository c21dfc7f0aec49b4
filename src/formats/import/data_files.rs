//! Finds the files of dialogues that a path stands for.

use std::path::{Path, PathBuf};

use crate::{Result, io};

/// The files that hold the dialogues of `path`.
pub(crate) fn data_files(path: &Path) -> Result<Vec<PathBuf>> {
    let in_folder =
        |name: &str| [path.join(name), path.join("data").join(name)].into_iter().find(|path| path.is_file());
    match in_folder("data.zip").or_else(|| in_folder("ontology.json").and(in_folder("dialogues.json"))) {
        Some(file) => Ok(vec![file]),
        None if path.is_dir() => dialogue_files(path, 2),
        None => Ok(vec![path.to_owned()]),
    }
}

fn dialogue_files(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in io::list_files(folder)? {
        let stem = io::stem(&path).to_lowercase();
        let is_metadata = ["schema", "run", "report", "dialog_acts", "ontology", "values"]
            .contains(&stem.rsplit('.').next().unwrap_or_default());
        let is_copy = io::compression(&path).is_some() && io::uncompressed(&path).is_file();
        if path.is_dir() && depth > 1 && stem != "db" {
            files.extend(dialogue_files(&path, depth - 1)?);
        } else if matches!(io::extension(&path).as_str(), "json" | "jsonl") && !is_metadata && !is_copy {
            files.push(path);
        }
    }
    Ok(files)
}
