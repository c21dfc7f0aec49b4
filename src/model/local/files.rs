//! Finds a model's files: in a folder, or on Hugging Face and in its usual cache.

use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use hf_hub::progress::{DownloadEvent, ProgressEvent, ProgressHandler};
use hf_hub::{HFClientSync, HFError, HFRepositorySync, RepoTypeModel};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::io::{self, MAX_DOCUMENT_MB, Source};
use crate::model::backend::Downloads;
use crate::{Error, Result};

/// The fingerprint of a large file is computed from this many samples of this many bytes.
const SAMPLES: u64 = 256;
const SAMPLE: u64 = 4096;

/// The files of a model.
pub(super) struct Files {
    location: Location,
    /// The file of a model in GGUF.
    pub gguf: Option<String>,
    /// The hash of the files that were requested so far.
    digest: Sha256,
}

enum Location {
    Folder(PathBuf),
    Hub { repository: HFRepositorySync<RepoTypeModel>, name: String, revision: String, downloads: Downloads },
}

struct ProgressReporter(String, Downloads);

impl ProgressHandler for ProgressReporter {
    fn on_progress(&self, event: &ProgressEvent) {
        match event {
            ProgressEvent::Download(DownloadEvent::Progress { files }) => {
                files.iter().for_each(|file| self.1(&self.0, file.bytes_completed, file.total_bytes));
            }
            ProgressEvent::Download(DownloadEvent::AggregateProgress { bytes_completed, total_bytes, .. }) => {
                self.1(&self.0, *bytes_completed, *total_bytes);
            }
            _ => {}
        }
    }
}

fn is_offline() -> bool {
    std::env::var("HF_HUB_OFFLINE").is_ok_and(|value| ["1", "true", "yes", "on"].contains(&&*value.to_lowercase()))
}

fn is_gguf(name: &str) -> bool {
    io::extension(Path::new(name)) == "gguf"
}

fn explain(name: &str, error: &HFError) -> Error {
    Error::new(match error {
        HFError::AuthRequired { .. } | HFError::Forbidden { .. } | HFError::RepoNotFound { .. } => format!(
            "`{name}` is no folder, and Hugging Face has no such model or refuses it; check the name, and for a gated model accept its licence and set HF_TOKEN"
        ),
        error => {
            format!("cannot get `{name}` from Hugging Face ({error}); try again, or name a folder that has the model")
        }
    })
}

impl Location {
    /// `name` is OWNER/NAME, perhaps with @REVISION, and then perhaps /FILE.gguf, which is returned.
    fn on_hub(name: &str, downloads: &Downloads) -> Result<(Self, Option<String>)> {
        let mut parts = name.splitn(3, '/');
        let (owner, rest, file) = (parts.next().unwrap_or(""), parts.next().unwrap_or(""), parts.next());
        let (model, revision) = rest.split_once('@').unwrap_or((rest, "main"));
        let is_word = |word: &str| {
            word.starts_with(char::is_alphanumeric)
                && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        // A mistyped local path must not be sent to Hugging Face.
        let is_path = Path::new(owner).is_dir() && file.is_none() && is_gguf(model);
        if is_path || ![owner, model, revision].into_iter().all(is_word) || file.is_some_and(|file| !is_gguf(file)) {
            return Err(Error::new(format!(
                "there is no model at `{name}`; name a folder, a .gguf file, or OWNER/NAME or OWNER/NAME/FILE.gguf on Hugging Face"
            )));
        }
        let name = format!("{owner}/{model}");
        let repository = HFClientSync::new().map_err(|e| explain(&name, &e))?.model(owner, model);
        Ok((
            Self::Hub { repository, name, revision: revision.into(), downloads: downloads.clone() },
            file.map(Into::into),
        ))
    }

    fn find(&mut self, file: &str) -> Result<Option<PathBuf>> {
        if !Path::new(file).components().all(|part| matches!(part, std::path::Component::Normal(_))) {
            return Err(Error::new(format!("`{file}` is outside the model's folder")));
        }
        let (repository, name, revision, downloads) = match self {
            Self::Folder(folder) => return Ok(Some(folder.join(file)).filter(|path| path.is_file())),
            Self::Hub { repository, name, revision, downloads } => (repository, name, revision, downloads),
        };
        let fetch = |cached: bool| {
            let download = repository.download_file().filename(file).revision(&*revision).local_files_only(cached);
            download.progress(ProgressReporter(file.into(), downloads.clone())).send()
        };
        // Try the cache first, so that a downloaded model needs no network and does not change.
        let found = match fetch(true) {
            Err(HFError::LocalEntryNotFound { .. }) if !is_offline() => fetch(false),
            found => found,
        };
        match found {
            Ok(path) => {
                // All further files come from the same commit.
                let commit = path.ancestors().nth(Path::new(file).components().count()).and_then(Path::file_name);
                *revision = commit.map_or_else(|| revision.clone(), |commit| commit.to_string_lossy().into());
                Ok(Some(path))
            }
            Err(HFError::EntryNotFound { .. } | HFError::LocalEntryNotFound { .. }) => Ok(None),
            Err(error) => Err(explain(name, &error)),
        }
    }

    fn list(&self) -> Result<Vec<String>> {
        match self {
            Self::Folder(folder) => {
                Ok(io::list_files(folder)?.iter().filter_map(|path| Some(path.file_name()?.to_str()?.into())).collect())
            }
            Self::Hub { name, .. } if is_offline() => Err(Error::new(format!(
                "`{name}` is not in the Hugging Face cache; unset HF_HUB_OFFLINE to download it"
            ))),
            Self::Hub { repository, name, revision, .. } => {
                let info = repository.info().revision(revision).send().map_err(|e| explain(name, &e))?;
                Ok(info.siblings.into_iter().flatten().map(|file| file.rfilename).collect())
            }
        }
    }
}

impl Files {
    pub fn locate(name: &str, downloads: &Downloads) -> Result<Self> {
        // No shell expands a tilde after `local:`.
        let at_home = name.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, location)| location.join(rest));
        let path = at_home.unwrap_or_else(|| name.into());
        let (mut location, mut gguf) = match path.parent().zip(path.file_name()) {
            Some((folder, file)) if path.is_file() => {
                let is_part = ["safetensors", "json"].contains(&&*io::extension(&path));
                (Location::Folder(Path::new(".").join(folder)), (!is_part).then(|| file.to_string_lossy().into()))
            }
            _ if path.is_dir() => (Location::Folder(path), None),
            _ => Location::on_hub(name, downloads)?,
        };
        if gguf.is_none() && location.find("config.json")?.is_none() {
            gguf = Some(Self::sole_gguf(name, &location)?);
        }
        Ok(Self { location, gguf, digest: Sha256::new() })
    }

    fn sole_gguf(name: &str, location: &Location) -> Result<String> {
        let is_first = |file: &String| is_gguf(file) && (!file.contains("-of-0") || file.contains("-00001-of-"));
        let mut files: Vec<String> = location.list()?.into_iter().filter(is_first).collect();
        match files.len() {
            0 => Err(Error::new(format!("`{name}` has neither config.json with safetensors, nor a .gguf file"))),
            1 => Ok(files.remove(0)),
            _ => Err(Error::new(format!("`{name}` has several models; add /FILE, one of: {}", files.join(", ")))),
        }
    }

    /// The files of the weights. A folder with a config.json may still have its weights only in GGUF.
    pub fn weights(&mut self, name: &str) -> Result<Vec<PathBuf>> {
        if self.gguf.is_none() {
            if let Some(whole) = self.find("model.safetensors")? {
                return Ok(vec![whole]);
            }
            if let Some(shards) = self.json("model.safetensors.index.json")?["weight_map"].as_object() {
                let shards: std::collections::BTreeSet<&str> = shards.values().filter_map(Value::as_str).collect();
                return shards.into_iter().map(|shard| self.need(shard)).collect();
            }
        }
        let file = self.gguf.clone().map_or_else(|| Self::sole_gguf(name, &self.location), Ok)?;
        self.gguf = Some(file.clone());
        let count =
            |(stem, rest): (&str, &str)| Some((stem.to_owned(), rest.strip_suffix(".gguf")?.parse::<u16>().ok()?));
        match file.rsplit_once("-00001-of-").and_then(count) {
            Some((stem, all)) => {
                (1..=all.max(1)).map(|part| self.need(&format!("{stem}-{part:05}-of-{all:05}.gguf"))).collect()
            }
            None => Ok(vec![self.need(&file)?]),
        }
    }

    /// The path of `file`, which is downloaded if necessary. Returns `None` if the model has no such file.
    pub fn find(&mut self, file: &str) -> Result<Option<PathBuf>> {
        let path = self.location.find(file)?;
        path.as_deref().map(|path| self.sample(path).map_err(|e| Error::io(path, &e))).transpose()?;
        Ok(path)
    }

    pub fn need(&mut self, file: &str) -> Result<PathBuf> {
        let remedy = if is_offline() {
            "unset HF_HUB_OFFLINE, or check the name"
        } else {
            "check the name, or download all of it"
        };
        self.find(file)?.ok_or_else(|| Error::new(format!("the model has no file {file}; {remedy}")))
    }

    pub fn source(&mut self, file: &str) -> Result<Option<Source>> {
        self.find(file)?.map(|path| Source::read(&path, MAX_DOCUMENT_MB)).transpose()
    }

    /// The content of the JSON `file`, or null if there is no such file.
    pub fn json(&mut self, file: &str) -> Result<Value> {
        self.source(file)?.map_or(Ok(Value::Null), |source| source.json())
    }

    fn sample(&mut self, path: &Path) -> std::io::Result<()> {
        let (mut file, mut bytes) = (std::fs::File::open(path)?, Vec::new());
        let size = file.metadata()?.len();
        for start in (0..size).step_by((size / SAMPLES).max(SAMPLE) as usize) {
            file.seek(SeekFrom::Start(start))?;
            file.by_ref().take(SAMPLE).read_to_end(&mut bytes)?;
        }
        self.digest.update(size.to_le_bytes());
        self.digest.update(bytes);
        Ok(())
    }

    /// A hash that changes if the files are replaced with those of another model.
    pub fn fingerprint(self) -> String {
        self.digest.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
    }
}
