//! Reads the lines of a JSON Lines file, one at a time.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use crate::io::redirect::check_cancelled;
use crate::io::{decompressed, progress};
use crate::{Error, Place, Result};

/// The longest line, in megabytes.
const MAX_LINE_MB: usize = 16;
/// Progress is reported after this many bytes.
const PROGRESS_STEP: usize = 1 << 20;

/// The JSON of one dialogue or chat, and its place in the file.
pub(crate) type Document = (Place, Vec<u8>);

/// The lines of a file that are not empty. Nothing follows an error.
pub(crate) struct JsonLines {
    reader: Option<Box<dyn BufRead>>,
    place: Place,
    /// The file and its size, if it has one. Its position shows the progress, even if it is compressed.
    file: Option<(File, u64)>,
    unreported_bytes: usize,
}

impl JsonLines {
    /// Opens `path`, where `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        crate::formats::sidecars::record(path);
        let open = || -> io::Result<(Box<dyn Read>, _)> {
            if path == Path::new("-") {
                return Ok((Box::new(io::stdin()), None));
            }
            let file = File::open(path)?;
            let (same, size) = (file.try_clone()?, file.metadata()?.len());
            Ok((decompressed(file, path)?, (size > 0).then_some((same, size))))
        };
        let (bytes, file) = open().map_err(|e| Error::io(path, &e))?;
        let text = encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        let reader = Some(Box::new(BufReader::with_capacity(1 << 17, text)) as _);
        Ok(Self { reader, place: Place::file(path), file, unreported_bytes: 0 })
    }

    /// The next line with its line break. It is empty at the end of the file.
    fn read_line(&mut self) -> Result<Vec<u8>> {
        let (mut line, Some(reader)) = (Vec::new(), &mut self.reader) else { return Ok(Vec::new()) };
        self.place.line += 1;
        while line.last() != Some(&b'\n') {
            let damaged = |cause| self.place.error(format!("{cause}; check that the file is whole"));
            let buffer = reader.fill_buf().map_err(damaged)?;
            let length = memchr::memchr(b'\n', buffer).map_or(buffer.len(), |at| at + 1);
            if length == 0 {
                break;
            }
            line.extend_from_slice(&buffer[..length]);
            reader.consume(length);
            if line.len() >= MAX_LINE_MB << 20 {
                let message = format!("the line is longer than {MAX_LINE_MB} MB; put one dialogue on each line");
                return Err(self.place.error(message));
            }
        }
        Ok(line)
    }

    fn report_progress(&mut self, bytes: usize) -> Result<()> {
        self.unreported_bytes += bytes;
        if let Some((file, size)) = self.file.as_mut().filter(|_| self.unreported_bytes >= PROGRESS_STEP) {
            self.unreported_bytes = 0;
            progress::report(file.stream_position().unwrap_or(0), *size)?;
        }
        check_cancelled()
    }

    fn read_document(&mut self) -> Result<Option<Document>> {
        while self.reader.is_some() {
            let mut line = self.read_line()?;
            if line.is_empty() {
                break;
            }
            self.report_progress(line.len())?;
            line.truncate(line.trim_ascii_end().len());
            line.drain(..line.len() - line.trim_ascii_start().len());
            if !line.is_empty() {
                return Ok(Some((self.place.clone(), line)));
            }
        }
        Ok(None)
    }
}

impl Iterator for JsonLines {
    type Item = Result<Document>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.read_document().transpose();
        self.reader.take_if(|_| !matches!(next, Some(Ok(_))));
        next
    }
}
