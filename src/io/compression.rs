//! Reads and writes files whose names end in `.gz` or `.zst`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;

/// gzip's default level is several times as slow as generating the dialogues.
const GZIP_LEVEL: u32 = 3;

/// `gz` or `zst`, if the name of `path` ends so.
pub(crate) fn compression(path: &Path) -> Option<&'static str> {
    ["gz", "zst"].into_iter().find(|name| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(name)))
}

/// The name that the file would have without compression.
pub(crate) fn uncompressed(path: &Path) -> PathBuf {
    if compression(path).is_some() { path.with_extension("") } else { path.into() }
}

/// The content of `file`, whose name is `path`.
pub(crate) fn decompressed(file: File, path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(match compression(path) {
        Some("gz") => Box::new(MultiGzDecoder::new(file)),
        Some(_) => Box::new(zstd::Decoder::new(file)?),
        None => Box::new(file),
    })
}

/// A writer that must be finished.
pub(super) trait Compressor: Write + Send {
    /// Writes the rest. It may be called again.
    fn finish(&mut self) -> io::Result<()>;
}

impl Compressor for File {
    fn finish(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Compressor for GzEncoder<File> {
    fn finish(&mut self) -> io::Result<()> {
        self.try_finish()
    }
}

impl Compressor for zstd::Encoder<'static, File> {
    fn finish(&mut self) -> io::Result<()> {
        self.do_finish()
    }
}

/// The writer for `file`, whose name will be `path`.
pub(super) fn compressor(file: File, path: &Path) -> io::Result<Box<dyn Compressor>> {
    Ok(match compression(path) {
        Some("gz") => Box::new(GzEncoder::new(file, flate2::Compression::new(GZIP_LEVEL))),
        Some(_) => {
            let mut encoder = zstd::Encoder::new(file, zstd::DEFAULT_COMPRESSION_LEVEL)?;
            encoder.include_checksum(true)?;
            // The output is the same for any number of threads above zero. One of them keeps up with four of ours.
            encoder.multithread(crate::parallel::threads().div_ceil(4) as u32)?;
            Box::new(encoder)
        }
        None => Box::new(file),
    })
}
