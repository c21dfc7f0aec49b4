//! Reads a file from the disk or from the binary, as bytes, text or JSON.

use std::borrow::Cow;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::compression::{decompressed, uncompressed};
use crate::{Error, Place, Result};

/// The largest schema, goal or pack file, in megabytes.
pub(crate) const MAX_DOCUMENT_MB: u64 = 16;
/// The largest table, in megabytes.
pub(crate) const MAX_TABLE_MB: u64 = 512;
/// The longest value or template, in characters.
pub(crate) const MAX_TEXT: usize = 1000;

/// A file's name and the hash of its content, as listed in a run file.
#[derive(Clone, Debug, Serialize, serde::Deserialize)]
pub struct Fingerprint {
    /// The file, as the user named it.
    pub file: String,
    /// The SHA-256 of its bytes.
    pub sha256: String,
}

/// The content of a file, from the disk or from the binary.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub place: Place,
    pub path: PathBuf,
    pub bytes: Cow<'static, [u8]>,
}

impl Source {
    pub fn read(path: &Path, max_mb: u64) -> Result<Self> {
        crate::io::opened::record(path);
        let place = Place::file(path);
        let limit = max_mb << 20;
        let mut bytes = Vec::new();
        let read = |file: std::fs::File| match file.metadata()?.len() {
            size if size > limit => Ok(size),
            _ => decompressed(file, path)?.take(limit + 1).read_to_end(&mut bytes).map(|size| size as u64),
        };
        if std::fs::File::open(path).and_then(read).map_err(|e| Error::io(path, &e))? > limit {
            return Err(place.error(format!("the file is over the limit of {max_mb} MB; split it")));
        }
        Ok(Self { place, path: path.into(), bytes: bytes.into() })
    }

    /// A file of the compiled-in `folder`.
    pub fn bundled(folder: &str, file: &'static include_dir::File<'static>) -> Self {
        let path = Path::new(folder).join(file.path());
        let place = Place { file: format!("bundled {}", path.display()).into(), line: 0 };
        Self { place, path, bytes: file.contents().into() }
    }

    /// A text from memory, which is read like a file with that `extension`.
    pub fn made(place: Place, extension: &str, text: String) -> Self {
        Self { place, path: Path::new("made").with_extension(extension), bytes: text.into_bytes().into() }
    }

    /// The text, which is UTF-8 unless a byte order mark says otherwise.
    pub fn text(&self) -> Result<Cow<'_, str>> {
        match encoding_rs::UTF_8.decode(&self.bytes) {
            (text, _, false) => Ok(text),
            (text, _, true) => {
                let line = text.chars().take_while(|&c| c != '\u{fffd}').filter(|&c| c == '\n').count();
                Err(self.place.on(line + 1).error("this is not UTF-8 text; save the file as UTF-8"))
            }
        }
    }

    pub fn json<T: serde::de::DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(&self.text()?).map_err(|e| json_error(&self.place.on(e.line()), &e))
    }

    pub fn extension(&self) -> String {
        extension(&self.path)
    }

    pub fn fingerprint(&self) -> Fingerprint {
        let sha256 = Sha256::digest(&self.bytes).iter().map(|byte| format!("{byte:02x}")).collect();
        Fingerprint { file: self.place.file.to_string(), sha256 }
    }
}

/// The type of a spreadsheet cell, which its text does not show.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Content {
    #[default]
    Text,
    /// A number. A point in its text is a decimal point.
    Number,
    /// A formula whose result was not saved.
    Uncalculated,
}

/// A row of a CSV file or a worksheet, as its reader returns it.
#[derive(Default)]
pub(super) struct RawRow<'a> {
    pub line: usize,
    pub cells: &'a [&'a str],
    /// By cell. It is empty for CSV.
    pub contents: &'a [Content],
    pub hidden: bool,
    /// Whether its only cell is merged across columns, as the heading of a section is.
    pub heading: bool,
    /// For CSV, the text that the row was read from.
    pub text: &'a str,
}

/// Takes a row, and returns whether to continue.
pub(super) type Visit<'a> = dyn FnMut(&RawRow<'_>) -> Result<bool> + 'a;

/// The members of a zip archive that have these `names`, in any of its folders.
pub(crate) fn unzip<const N: usize>(path: &Path, names: [&str; N]) -> Result<[Source; N]> {
    let packed = Source::read(path, MAX_TABLE_MB)?;
    let refuse = |cause: &dyn std::fmt::Display| packed.place.error(format!("{cause}; unpack it, and name the folder"));
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(&*packed.bytes)).map_err(|e| refuse(&e))?;
    let mut members = names.map(|name| Source::made(Place::file(&path.join(name)), "json", String::new()));
    for (member, name) in members.iter_mut().zip(names) {
        let at = (0..archive.len()).find(|&at| {
            archive.by_index(at).is_ok_and(|file| file.enclosed_name().is_some_and(|inner| inner.ends_with(name)))
        });
        let file = archive
            .by_index(at.ok_or_else(|| refuse(&format!("the archive has no {name}")))?)
            .map_err(|e| refuse(&e))?;
        if file.take((MAX_TABLE_MB << 20) + 1).read_to_end(member.bytes.to_mut()).map_err(|e| refuse(&e))? as u64
            > MAX_TABLE_MB << 20
        {
            return Err(member.place.error(format!("the file is over the limit of {MAX_TABLE_MB} MB; split it")));
        }
    }
    Ok(members)
}

/// The extension of a file's name in lower case, before any `.gz` or `.zst`.
pub(crate) fn extension(path: &Path) -> String {
    uncompressed(path).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The name of a file without that extension.
pub(crate) fn stem(path: &Path) -> String {
    uncompressed(path).file_stem().unwrap_or_default().to_string_lossy().into()
}

pub(crate) fn json_error(place: &Place, error: &serde_json::Error) -> Error {
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause);
    place.error(format!("{cause}; correct the JSON at column {}", error.column()))
}

/// The files of a folder, in order of name, without hidden ones.
pub(crate) fn list_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = std::fs::read_dir(folder).and_then(Iterator::collect::<std::io::Result<Vec<_>>>);
    let entries = entries.map_err(|e| Error::io(folder, &e))?;
    let shown = entries.iter().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = shown.map(std::fs::DirEntry::path).collect();
    paths.sort();
    Ok(paths)
}
