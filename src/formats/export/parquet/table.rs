//! Splits nested rows into Parquet's columns, with their definition and repetition levels.

use std::borrow::Cow;
use std::io::{self, Write};
use std::sync::Arc;

use bytes::Bytes;
use parquet::basic::Compression;
use parquet::column::writer::{ColumnCloseResult, ColumnWriter, get_column_writer};
use parquet::data_type::ByteArray;
use parquet::file::properties::{EnabledStatistics, WriterProperties, WriterPropertiesPtr};
use parquet::file::writer::{SerializedFileWriter, SerializedPageWriter, TrackedWrite};
use parquet::schema::parser::parse_message_type;
use parquet::schema::types::ColumnDescPtr;

use crate::formats::export::writer::{Sink, failed};
use crate::{Str, parallel};

/// A row group is written when the buffered rows have this many bytes.
const GROUP: usize = 16 << 20;

/// The type of a column. Texts and numbers may be null.
pub(super) enum ColumnType {
    Text,
    Whole,
    List(&'static ColumnType),
    Record(&'static [(&'static str, ColumnType)]),
}

impl ColumnType {
    fn declared(&self, name: &str) -> String {
        match self {
            Self::Text => format!("optional binary {name} (STRING);"),
            Self::Whole => format!("optional int32 {name};"),
            Self::List(member) => {
                format!("required group {name} (LIST) {{ repeated group list {{ {} }} }}", member.declared("element"))
            }
            Self::Record(fields) => format!("required group {name} {{ {} }}", declared(fields)),
        }
    }
}

fn declared(fields: &[(&str, ColumnType)]) -> String {
    fields.iter().map(|(name, field)| field.declared(name)).collect::<Vec<_>>().join(" ")
}

/// A value. The members of a list, and the fields of a record in order, are `Many`.
pub(super) enum Cell<'a> {
    Null,
    Text(Cow<'a, str>),
    Whole(i32),
    Many(Vec<Self>),
}

impl<'a> From<&'a str> for Cell<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a Str> for Cell<'a> {
    fn from(text: &'a Str) -> Self {
        text.as_str().into()
    }
}

impl From<String> for Cell<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<usize> for Cell<'_> {
    fn from(number: usize) -> Self {
        number.try_into().map_or(Self::Null, Self::Whole)
    }
}

impl<'a, T: Into<Cell<'a>>> From<Option<T>> for Cell<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl FromIterator<Self> for Cell<'_> {
    fn from_iter<I: IntoIterator<Item = Self>>(cells: I) -> Self {
        Self::Many(cells.into_iter().collect())
    }
}

/// A value, or a null, in one leaf column.
struct Entry {
    leaf: u8,
    definition: u8,
    repetition: u8,
    /// The number, or the length of the text.
    number: Option<i32>,
    text_length: u32,
}

/// The entries of one row.
pub(in crate::formats::export) struct Shredded {
    entries: Vec<Entry>,
    text: Vec<u8>,
}

impl Shredded {
    pub(super) fn new(columns: &'static [(&'static str, ColumnType)], row: &Cell<'_>) -> Self {
        let mut shredded = Self { entries: Vec::with_capacity(2048), text: Vec::with_capacity(8 << 10) };
        shredded.add(&ColumnType::Record(columns), row, 0, 0, 0);
        shredded
    }

    /// Adds `cell` to the leaf columns from `leaf` on, and returns the index of the next leaf. `lists` is the number
    /// of non-empty lists around the cell. `repetition` is the depth of the list in which the cell starts a new member.
    fn add(&mut self, column: &ColumnType, cell: &Cell<'_>, leaf: u8, lists: u8, repetition: u8) -> u8 {
        let members = if let Cell::Many(members) = cell { &members[..] } else { &[] };
        match column {
            ColumnType::Record(fields) => fields.iter().enumerate().fold(leaf, |leaf, (field, (_, column))| {
                self.add(column, members.get(field).unwrap_or(&Cell::Null), leaf, lists, repetition)
            }),
            ColumnType::List(member) if members.is_empty() => self.add(member, &Cell::Null, leaf, lists, repetition),
            ColumnType::List(member) => members.iter().enumerate().fold(leaf, |_, (index, cell)| {
                self.add(member, cell, leaf, lists + 1, if index == 0 { repetition } else { lists + 1 })
            }),
            ColumnType::Text | ColumnType::Whole => {
                let (number, text) = match cell {
                    Cell::Text(text) => (Some(text.len() as i32), text.as_bytes()),
                    Cell::Whole(number) => (Some(*number), &[][..]),
                    Cell::Null | Cell::Many(_) => (None, &[][..]),
                };
                let (definition, text_length) = (lists + u8::from(number.is_some()), text.len() as u32);
                self.entries.push(Entry { leaf, definition, repetition, number, text_length });
                self.text.extend_from_slice(text);
                leaf + 1
            }
        }
    }
}

/// The values of one leaf column in a row group.
#[derive(Default)]
struct Leaf {
    text: Vec<u8>,
    /// The numbers, or the lengths of the texts.
    numbers: Vec<i32>,
    definitions: Vec<i16>,
    repetitions: Vec<i16>,
}

impl Leaf {
    fn encode(self, column: ColumnDescPtr, properties: WriterPropertiesPtr) -> io::Result<(Bytes, ColumnCloseResult)> {
        let mut bytes = TrackedWrite::new(Vec::new());
        let mut writer = get_column_writer(column, properties, Box::new(SerializedPageWriter::new(&mut bytes)));
        let (definitions, repetitions) = (Some(&self.definitions[..]), Some(&self.repetitions[..]));
        match &mut writer {
            ColumnWriter::Int32ColumnWriter(writer) => writer.write_batch(&self.numbers, definitions, repetitions)?,
            ColumnWriter::ByteArrayColumnWriter(writer) => {
                let mut text = Bytes::from(self.text);
                let texts = self.numbers.iter().map(|&length| ByteArray::from(text.split_to(length as usize)));
                writer.write_batch(&Vec::from_iter(texts), definitions, repetitions)?
            }
            _ => unreachable!("a column has texts or whole numbers"),
        };
        let closed = writer.close()?;
        Ok((bytes.into_inner()?.into(), closed))
    }
}

/// A Parquet file that is being written.
pub(super) struct ParquetTable {
    leaves: Vec<Leaf>,
    /// The bytes in the leaves.
    size: usize,
    file: SerializedFileWriter<Sink>,
}

impl ParquetTable {
    pub fn new(columns: &'static [(&'static str, ColumnType)], out: Sink) -> io::Result<Self> {
        let schema = parse_message_type(&format!("message dialogue {{ {} }}", declared(columns)))?;
        let properties = WriterProperties::builder()
            .set_compression(Compression::SNAPPY)
            .set_statistics_enabled(EnabledStatistics::None);
        let file = SerializedFileWriter::new(out, Arc::new(schema), Arc::new(properties.build()))?;
        Ok(Self { leaves: file.schema_descr().columns().iter().map(|_| Leaf::default()).collect(), size: 0, file })
    }

    pub fn add(&mut self, row: Shredded) -> io::Result<()> {
        self.size += row.text.len() + 8 * row.entries.len();
        let mut text = &row.text[..];
        for Entry { leaf, definition, repetition, number, text_length } in row.entries {
            let leaf = &mut self.leaves[usize::from(leaf)];
            leaf.definitions.push(definition.into());
            leaf.repetitions.push(repetition.into());
            if let Some(number) = number {
                leaf.numbers.push(number);
                leaf.text.extend_from_slice(text.split_off(..text_length as usize).unwrap_or_default());
            }
        }
        if self.size > GROUP { self.write_group() } else { Ok(()) }
    }

    fn write_group(&mut self) -> io::Result<()> {
        let (columns, properties) = (self.file.schema_descr().columns().to_vec(), self.file.properties());
        let leaves = self.leaves.iter_mut().map(std::mem::take).zip(columns);
        let encoded =
            parallel::collect(leaves, |(leaf, column)| leaf.encode(column, properties.clone()).map_err(failed));
        let mut group = self.file.next_row_group()?;
        for (bytes, closed) in encoded.map_err(io::Error::other)? {
            group.append_column(&bytes, closed)?;
        }
        self.size = 0;
        group.close()?;
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        if self.size > 0 {
            self.write_group()?;
        }
        self.file.into_inner()?.flush()
    }
}
