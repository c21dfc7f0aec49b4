//! Collects the sentences of one or more files, and their problems.

use std::path::Path;

use crate::formats::sentences::sentence::{Sentence, SentenceSet};
use crate::{Error, ErrorKind, Place, Result};

/// The number of bad sentences that are reported.
const MAX_PROBLEMS: usize = 20;

/// What the readers of the formats add to.
#[derive(Default)]
pub(crate) struct SentenceReader {
    pub(super) set: SentenceSet,
    places: Vec<Place>,
    problems: Error,
    problem_count: usize,
}

impl SentenceReader {
    /// Adds a sentence as its file gives it, or the reason why it cannot be read.
    pub(super) fn add(&mut self, place: &Place, sentence: Result<Sentence, String>) {
        self.add_normalized(place, sentence.and_then(Sentence::normalized));
    }

    /// Adds the result of [`Sentence::normalized`].
    pub fn add_normalized(&mut self, place: &Place, sentence: Result<Sentence, String>) {
        match sentence {
            Ok(mut sentence) => {
                self.places.push(place.clone());
                sentence.id.take_if(|id| *id == self.places.len().to_string());
                self.set.sentences.push(sentence);
            }
            Err(problem) => self.refuse(place.error(problem)),
        }
    }

    /// Adds a problem. Reading continues, so that the user sees several problems at once.
    pub(super) fn refuse(&mut self, problem: Error) {
        self.problem_count += 1;
        if self.problem_count <= MAX_PROBLEMS {
            self.problems.add(problem);
        }
    }

    /// The sentences of `path`, and the place of each. It is an error if there are none.
    pub fn finish(mut self, path: &Path) -> Result<(SentenceSet, Vec<Place>)> {
        let places = std::mem::take(&mut self.places);
        let set = self.into_set()?;
        if places.is_empty() {
            return Err(Place::file(path).error("there is no sentence with an intent here; add some examples"));
        }
        Ok((set, places))
    }

    /// All that was read, without repeats in its lists.
    pub fn into_set(mut self) -> Result<SentenceSet> {
        if self.problem_count > MAX_PROBLEMS {
            self.problems
                .add(Error::of(ErrorKind::InvalidInput, format!("there are {} problems in all", self.problem_count)));
        }
        self.problems.or(())?;
        for list in [&mut self.set.lookups, &mut self.set.synonyms, &mut self.set.regexes] {
            for members in list.values_mut() {
                let mut seen = foldhash::HashSet::default();
                members.retain(|member| !member.is_empty() && seen.insert(member.clone()));
            }
            list.retain(|_, members| !members.is_empty());
        }
        Ok(self.set)
    }
}
