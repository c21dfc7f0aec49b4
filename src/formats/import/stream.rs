//! A stream of dialogues that can be parsed one by one, or on all cores.

use std::sync::Arc;
use std::thread::Scope;

use serde::de::DeserializeOwned;

use super::jsonl::Document;
use crate::dialogue::record::Dialogue;
use crate::io::json_error;
use crate::{Place, Result, parallel};

/// The approximate size of a turn's JSON.
const TURN_BYTES: usize = 600;

/// A dialogue and its place in the file.
pub type Numbered = (Place, Dialogue);

/// Parses `json`, which begins at `place`.
pub(crate) fn parse<T: DeserializeOwned>(place: &Place, json: &[u8]) -> Result<T> {
    // One check of the whole text is faster than the parser's check of each string.
    let parsed = std::str::from_utf8(json).map_or_else(|_| serde_json::from_slice(json), serde_json::from_str);
    parsed.map_err(|e| json_error(&place.on(place.line + e.line().max(1) - 1), &e))
}

enum Entry {
    Json(Document),
    Parsed(Box<Numbered>),
}

type Parser = dyn Fn(&Place, &[u8]) -> Result<Dialogue> + Send + Sync;

impl Entry {
    fn bytes(&self) -> usize {
        match self {
            Self::Json((_, json)) => json.len(),
            Self::Parsed(read) => TURN_BYTES * read.1.turns.len(),
        }
    }

    fn parse(self, parser: &Parser) -> Result<Numbered> {
        match self {
            Self::Json((place, json)) => parser(&place, &json).map(|dialogue| (place, dialogue)),
            Self::Parsed(read) => Ok(*read),
        }
    }
}

/// The dialogues of an input. An invalid one gives an error, and reading continues after it.
pub(crate) struct DialogueStream {
    entries: std::iter::Peekable<Box<dyn Iterator<Item = Result<Entry>>>>,
    parser: Arc<Parser>,
}

impl DialogueStream {
    /// The dialogues that `parser` reads from `documents`.
    pub fn new(
        documents: impl Iterator<Item = Result<Document>> + 'static,
        parser: impl Fn(&Place, &[u8]) -> Result<Dialogue> + Send + Sync + 'static,
    ) -> Self {
        let entries: Box<dyn Iterator<Item = _>> = Box::new(documents.map(|document| document.map(Entry::Json)));
        Self { entries: entries.peekable(), parser: Arc::new(parser) }
    }

    /// Dialogues that need no parsing.
    pub fn of(dialogues: impl Iterator<Item = Result<Numbered>> + 'static) -> Self {
        let entries: Box<dyn Iterator<Item = _>> = Box::new(dialogues.map(|read| Ok(Entry::Parsed(Box::new(read?)))));
        Self { entries: entries.peekable(), parser: Arc::new(parse) }
    }

    /// A copy of the next dialogue, if it is valid.
    pub fn peek(&mut self) -> Option<Dialogue> {
        match self.entries.peek()?.as_ref().ok()? {
            Entry::Json((place, json)) => (self.parser)(place, json).ok(),
            Entry::Parsed(read) => Some(read.1.clone()),
        }
    }

    /// Parses each dialogue and passes it to `work`, on all cores. The results are in the order of the input.
    pub fn map_parallel<'s, T: Send + 's>(
        self,
        scope: &'s Scope<'s, '_>,
        work: impl Fn(Result<Numbered>) -> Result<T> + Send + Sync + 's,
    ) -> impl Iterator<Item = Result<T>> {
        let Self { entries, parser } = self;
        let bytes = |entry: &Result<Entry>| entry.as_ref().map_or(0, Entry::bytes);
        parallel::map(scope, entries, bytes, move |entry| work(entry.and_then(|entry| entry.parse(&*parser))))
    }

    /// The same for valid dialogues. `take` gets each result, until the first error.
    pub fn for_each_parallel<T: Send>(
        self,
        work: impl Fn(Place, Dialogue) -> Result<T> + Sync,
        mut take: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let work = |read: Result<Numbered>| read.and_then(|(place, dialogue)| work(place, dialogue));
        std::thread::scope(|scope| self.map_parallel(scope, work).try_for_each(|result| take(result?)))
    }
}

impl Iterator for DialogueStream {
    type Item = Result<Numbered>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.entries.next()?.and_then(|entry| entry.parse(&*self.parser)))
    }
}
