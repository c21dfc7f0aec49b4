//! Splits nested rows into Parquet's columns, with their definition and repetition levels.

use std::io::{self, Write};
use std::sync::Arc;

use parquet::basic::Compression;
use parquet::data_type::{ByteArray, ByteArrayType, Int32Type};
use parquet::file::properties::{EnabledStatistics, WriterProperties};
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::parser::parse_message_type;

use crate::Str;
use crate::formats::export::writer::Sink;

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

    fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Text | Self::Whole => vec![self],
            Self::List(member) => member.leaves(),
            Self::Record(fields) => fields.iter().flat_map(|(_, field)| field.leaves()).collect(),
        }
    }
}

fn declared(fields: &[(&str, ColumnType)]) -> String {
    fields.iter().map(|(name, field)| field.declared(name)).collect::<Vec<_>>().join(" ")
}

/// A value. The members of a list, and the fields of a record in order, are `Many`.
pub(super) enum Cell {
    Null,
    Text(Str),
    Whole(i32),
    Many(Vec<Cell>),
}

impl From<&Str> for Cell {
    fn from(text: &Str) -> Self {
        Self::Text(text.clone())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<usize> for Cell {
    fn from(number: usize) -> Self {
        number.try_into().map_or(Self::Null, Self::Whole)
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl FromIterator<Cell> for Cell {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self::Many(cells.into_iter().collect())
    }
}

#[derive(Default)]
struct Leaf {
    text: Vec<u8>,
    /// The numbers, or the lengths of the texts.
    numbers: Vec<i32>,
    definitions: Vec<i16>,
    repetitions: Vec<i16>,
}

/// Adds `cell` to the leaf columns from `at` on, and returns the index of the next leaf. `lists` is the number of
/// non-empty lists around the cell. `repeats` is the repetition level: the depth of the list in which the cell starts
/// a new member.
fn shred(column: &ColumnType, cell: &Cell, leaves: &mut [Leaf], at: usize, lists: i16, repeats: i16) -> usize {
    let members = if let Cell::Many(members) = cell { &members[..] } else { &[] };
    match column {
        ColumnType::Record(fields) => fields.iter().enumerate().fold(at, |at, (field, (_, column))| {
            shred(column, members.get(field).unwrap_or(&Cell::Null), leaves, at, lists, repeats)
        }),
        ColumnType::List(member) if members.is_empty() => shred(member, &Cell::Null, leaves, at, lists, repeats),
        ColumnType::List(member) => members.iter().enumerate().fold(at, |_, (index, cell)| {
            shred(member, cell, leaves, at, lists + 1, if index == 0 { repeats } else { lists + 1 })
        }),
        ColumnType::Text | ColumnType::Whole => {
            let leaf = &mut leaves[at];
            match cell {
                Cell::Text(text) => {
                    leaf.text.extend_from_slice(text.as_bytes());
                    leaf.numbers.push(text.len() as i32);
                }
                Cell::Whole(number) => leaf.numbers.push(*number),
                Cell::Null | Cell::Many(_) => {}
            }
            leaf.definitions.push(lists + i16::from(!matches!(cell, Cell::Null)));
            leaf.repetitions.push(repeats);
            at + 1
        }
    }
}

/// A Parquet file that is being written.
pub(super) struct ParquetTable {
    row: ColumnType,
    leaves: Vec<Leaf>,
    file: SerializedFileWriter<Sink>,
}

impl ParquetTable {
    pub fn new(columns: &'static [(&'static str, ColumnType)], out: Sink) -> io::Result<Self> {
        let schema = parse_message_type(&format!("message dialogue {{ {} }}", declared(columns)))?;
        let properties = WriterProperties::builder()
            .set_compression(Compression::SNAPPY)
            .set_statistics_enabled(EnabledStatistics::None);
        let file = SerializedFileWriter::new(out, Arc::new(schema), Arc::new(properties.build()))?;
        let row = ColumnType::Record(columns);
        Ok(Self { leaves: row.leaves().iter().map(|_| Leaf::default()).collect(), row, file })
    }

    pub fn add(&mut self, row: &Cell) -> io::Result<()> {
        shred(&self.row, row, &mut self.leaves, 0, 0, 0);
        let size: usize = self.leaves.iter().map(|leaf| leaf.text.len() + 8 * leaf.definitions.len()).sum();
        if size > GROUP { self.write_group() } else { Ok(()) }
    }

    fn write_group(&mut self) -> io::Result<()> {
        let mut group = self.file.next_row_group()?;
        for (leaf, kind) in self.leaves.iter_mut().map(std::mem::take).zip(self.row.leaves()) {
            let mut column = group.next_column()?.expect("there is a column for each leaf");
            let (definitions, repetitions) = (Some(&leaf.definitions[..]), Some(&leaf.repetitions[..]));
            if matches!(kind, ColumnType::Whole) {
                column.typed::<Int32Type>().write_batch(&leaf.numbers, definitions, repetitions)?;
            } else {
                let (text, mut end) = (ByteArray::from(leaf.text), 0);
                let next = |&length: &i32| {
                    end += length as usize;
                    text.slice(end - length as usize, length as usize)
                };
                let texts: Vec<ByteArray> = leaf.numbers.iter().map(next).collect();
                column.typed::<ByteArrayType>().write_batch(&texts, definitions, repetitions)?;
            }
            column.close()?;
        }
        group.close()?;
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        if !self.leaves[0].definitions.is_empty() {
            self.write_group()?;
        }
        self.file.into_inner()?.flush()
    }
}
