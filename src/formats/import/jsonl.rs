//! Reads records from JSON Lines, one at a time.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use crate::dialogue::record::Dialogue;
use crate::io::json_error;
use crate::io::redirect::check_cancelled;
use crate::{Error, Place, Result};

/// The longest line, in megabytes.
const MAX_LINE_MB: u64 = 16;

/// A dialogue and its place in the file.
pub type Numbered = (Place, Dialogue);

/// The dialogues of a JSON Lines file. An invalid line gives an error, and reading continues after it.
pub struct DialogueLines {
    reader: Option<Box<dyn BufRead>>,
    place: Place,
    line: Vec<u8>,
    /// Whether `line` has been read, but not returned yet.
    is_peeked: bool,
}

impl DialogueLines {
    /// Opens `path`, where `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        crate::formats::sidecars::record(path);
        let bytes: Box<dyn Read> = match path == Path::new("-") {
            true => Box::new(std::io::stdin()),
            false => Box::new(std::fs::File::open(path).map_err(|e| Error::io(path, &e))?),
        };
        let text = encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Ok(Self {
            reader: Some(Box::new(BufReader::with_capacity(1 << 16, text))),
            place: Place::file(path),
            line: Vec::new(),
            is_peeked: false,
        })
    }

    /// Whether the file begins with an object that ends on its line, as JSON Lines do.
    pub(super) fn has_whole_lines(&mut self) -> bool {
        let whole = |(_, line): (Place, &[u8])| line.starts_with(b"{") && (line.ends_with(b"}") || line.len() > 100);
        self.is_peeked = true;
        let whole = self.read_line().is_none_or(|line| line.is_ok_and(whole));
        whole || &*self.place.file == "-"
    }

    pub(crate) fn next_line(&mut self) -> Option<Result<(Place, &[u8])>> {
        if std::mem::take(&mut self.is_peeked) && !self.line.is_empty() {
            return Some(Ok((self.place.clone(), self.line.trim_ascii())));
        }
        self.read_line()
    }

    fn read_line(&mut self) -> Option<Result<(Place, &[u8])>> {
        // The reader is dropped at an error, so the error is returned only once.
        if let Err(cancelled) = check_cancelled() {
            return self.reader.take().map(|_| Err(cancelled));
        }
        loop {
            self.line.clear();
            self.place.line += 1;
            let fatal = match self.reader.as_mut()?.take(MAX_LINE_MB << 20).read_until(b'\n', &mut self.line) {
                Ok(0) => return None,
                Ok(length) if length as u64 == MAX_LINE_MB << 20 => {
                    format!("the line is longer than {MAX_LINE_MB} MB; put one dialogue on each line")
                }
                Ok(_) if self.line.trim_ascii().is_empty() => continue,
                Ok(_) => return Some(Ok((self.place.clone(), self.line.trim_ascii()))),
                Err(cause) => cause.to_string(),
            };
            self.reader = None;
            return Some(Err(self.place.error(fatal)));
        }
    }
}

impl Iterator for DialogueLines {
    type Item = Result<Numbered>;

    fn next(&mut self) -> Option<Self::Item> {
        let (place, line) = match self.next_line()? {
            Ok(line) => line,
            Err(fatal) => return Some(Err(fatal)),
        };
        if place.line == 1 && line.starts_with(b"[") {
            self.reader = None;
            return Some(Err(
                place.error("this is one JSON list; convert it to JSON Lines with `dialogen convert --to jsonl`")
            ));
        }
        Some(serde_json::from_slice(line).map(|dialogue| (place.clone(), dialogue)).map_err(|e| json_error(&place, &e)))
    }
}
