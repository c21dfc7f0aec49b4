//! Reads records from JSON Lines, one at a time.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use crate::dialogue::record::Dialogue;
use crate::input::json_error;
use crate::{Error, Place, Result};

/// The longest line, in megabytes.
const MAX_LINE_MB: u64 = 16;

/// A dialogue and the line on which it stands.
pub type Numbered = (Place, Dialogue);

/// The dialogues of a file. A line that is none is an error, after which reading goes on.
pub struct Lines {
    reader: Option<Box<dyn BufRead>>,
    place: Place,
    line: Vec<u8>,
}

impl Lines {
    /// Opens `path`, where `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        let bytes: Box<dyn Read> = match path == Path::new("-") {
            true => Box::new(std::io::stdin()),
            false => Box::new(std::fs::File::open(path).map_err(|e| Error::io(path, &e))?),
        };
        let text = encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Ok(Self {
            reader: Some(Box::new(BufReader::with_capacity(1 << 16, text))),
            place: Place::file(path),
            line: Vec::new(),
        })
    }
}

impl Iterator for Lines {
    type Item = Result<Numbered>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.line.clear();
            self.place.line += 1;
            let fatal = match self.reader.as_mut()?.take(MAX_LINE_MB << 20).read_until(b'\n', &mut self.line) {
                Ok(0) => return None,
                Ok(length) if length as u64 == MAX_LINE_MB << 20 => {
                    format!("the line is longer than {MAX_LINE_MB} MB; put one dialogue on each line")
                }
                Ok(_) if self.line.trim_ascii().is_empty() => continue,
                Ok(_) if self.place.line == 1 && self.line.trim_ascii().starts_with(b"[") => {
                    "this is one JSON list; put one dialogue on each line".into()
                }
                Ok(_) => {
                    return Some(
                        serde_json::from_slice(self.line.trim_ascii_end())
                            .map(|dialogue| (self.place.clone(), dialogue))
                            .map_err(|e| json_error(&self.place, &e)),
                    );
                }
                Err(cause) => cause.to_string(),
            };
            self.reader = None;
            return Some(Err(self.place.error(fatal)));
        }
    }
}
