//! Reads users' text, YAML and spreadsheet files, and writes output files completely or not at all.

mod compression;
mod normalize;
pub(crate) mod opened;
pub(crate) mod progress;
pub(crate) mod redirect;
mod separated;
mod sheet_reader;
mod sheet_writer;
mod source;
mod staged_file;
#[cfg(feature = "xlsx")]
mod workbook;
pub(crate) mod yaml;
pub(crate) mod yaml_quoting;

pub(crate) use compression::{compression, decompressed, uncompressed};
pub(crate) use normalize::{fold, is_plain_ascii, is_unprintable, tidy};
pub(crate) use sheet_reader::SheetReader;
pub(crate) use sheet_writer::{SheetWriter, is_sheet, unguarded};
pub use source::Fingerprint;
pub(crate) use source::{
    Content, MAX_DOCUMENT_MB, MAX_TABLE_MB, MAX_TEXT, Source, extension, json_error, list_files, stem, unzip,
};
#[cfg(feature = "cli")]
pub(crate) use staged_file::discard_unfinished;
pub(crate) use staged_file::{StagedFile, refuse_overwriting_inputs};
