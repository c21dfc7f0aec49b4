//! Finds predictions by key in a stream, with little memory.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};

use foldhash::HashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Error, Place, Result};

/// A prediction with its key and its place.
pub(super) type Keyed<T> = (u64, Place, T);

/// The location of a prediction in the temporary file.
struct Stored {
    place: Place,
    start: u64,
    length: usize,
}

/// The predictions that have not been taken yet. The input is read only as far as needed. Predictions that are read
/// before they are needed go to a temporary file.
pub(super) struct Pending<'a, T> {
    unread: Box<dyn Iterator<Item = Result<Keyed<T>>> + 'a>,
    stored: HashMap<u64, Vec<Stored>>,
    file: Option<File>,
}

fn disk_error(cause: io::Error) -> Error {
    Error::io(&std::env::temp_dir(), &cause)
}

impl<'a, T: Serialize + DeserializeOwned> Pending<'a, T> {
    pub fn new(predictions: impl Iterator<Item = Result<Keyed<T>>> + 'a) -> Self {
        Self { unread: Box::new(predictions.fuse()), stored: HashMap::default(), file: None }
    }

    /// Takes the first prediction with one of `keys`.
    pub fn take(&mut self, keys: &[u64]) -> Result<Option<T>> {
        if let Some((key, mut same)) = keys.iter().find_map(|key| self.stored.remove_entry(key)) {
            let first = same.remove(0);
            self.stored.extend((!same.is_empty()).then_some((key, same)));
            return self.load(&first).map(Some).map_err(disk_error);
        }
        while let Some((found, place, prediction)) = self.unread.next().transpose()? {
            if keys.contains(&found) {
                return Ok(Some(prediction));
            }
            self.store(found, place, &prediction).map_err(disk_error)?;
        }
        Ok(None)
    }

    /// The first prediction that is left and passes `test`, for an error message.
    pub fn find(&mut self, test: impl Fn(&T) -> bool) -> Result<Option<(Place, T)>> {
        let mut stored: Vec<&Stored> = self.stored.values().flatten().collect();
        stored.sort_by_key(|stored| stored.start);
        for stored in stored {
            let prediction = self.load(stored).map_err(disk_error)?;
            if test(&prediction) {
                return Ok(Some((stored.place.clone(), prediction)));
            }
        }
        let found = self.unread.find(|read| read.as_ref().map_or(true, |(.., prediction)| test(prediction)));
        Ok(found.transpose()?.map(|(_, place, prediction)| (place, prediction)))
    }

    fn store(&mut self, key: u64, place: Place, prediction: &T) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(tempfile::tempfile()?),
        };
        let (start, bytes) = (file.seek(SeekFrom::End(0))?, serde_json::to_vec(prediction)?);
        self.stored.entry(key).or_insert_with(|| Vec::with_capacity(1)).push(Stored {
            place,
            start,
            length: bytes.len(),
        });
        file.write_all(&bytes)
    }

    fn load(&self, stored: &Stored) -> io::Result<T> {
        let (mut file, mut bytes) =
            (self.file.as_ref().expect("a stored prediction has a file"), vec![0; stored.length]);
        file.seek(SeekFrom::Start(stored.start))?;
        file.read_exact(&mut bytes)?;
        Ok(serde_json::from_slice(&bytes)?)
    }
}
