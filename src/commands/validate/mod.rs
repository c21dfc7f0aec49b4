//! The `validate` command.

mod validator;

use std::path::PathBuf;

use foldhash::HashSet;

use super::event::{DialogueFault, Event};
use super::messages::counted;
use super::runner::{Commands, Finished};
use crate::check::Fault;
use crate::formats::{Numbered, records};
use crate::random::mix_text;
use crate::schema::{Schema, Sources};
use crate::{ErrorKind, Place, Result, Str};
use validator::Validator;

/// The options of [`Commands::validate`].
///
/// With only `file`, the dialogues are checked against the schema beside it. With any other option, their calls
/// and results are also checked against the tables, and the inputs that are not named come from the run file.
/// The calls of a stateful service are run again with no option, if the inputs of the run are unchanged.
#[derive(Clone, Debug, Default)]
pub struct ValidateOptions {
    /// A file of dialogues or of labelled sentences. `-` is standard input.
    pub file: PathBuf,
    /// The schemas that the dialogues were generated from.
    pub schemas: Vec<PathBuf>,
    /// A folder of tables, each named after its service.
    pub db: Option<PathBuf>,
    /// A file of values for the slots that are in no table.
    pub values: Option<PathBuf>,
    /// Language packs with local values.
    pub packs: Vec<PathBuf>,
}

/// What [`Commands::validate`] found.
#[derive(Clone, Debug, Default)]
pub struct ValidateSummary {
    /// The number of lines that were checked.
    pub dialogues: u64,
    /// The number of lines that have a fault or are not a dialogue.
    pub faulty: u64,
    /// The services whose calls and results were all checked against their tables.
    pub services_with_tables: Vec<Str>,
}

impl Commands {
    /// Checks a file of dialogues. Each fault is sent to the observer, and [`Finished::error`] is set if there is one.
    pub fn validate(&self, options: &ValidateOptions) -> Result<Finished<ValidateSummary>> {
        self.run(|| {
            let ValidateOptions { file, schemas, db, values, packs } = options.clone();
            let (lines, inferred) = records(&file)?;
            let validator = match inferred.filter(|_| schemas.is_empty()) {
                Some(source) => Validator::of_schema(Schema::declared_in(source)?),
                None => Validator::open(&file, Sources { schemas, db, values, ..Sources::default() }, packs)?,
            };
            let check = |line: Result<Numbered>| match line {
                Ok((place, dialogue)) => {
                    let faults = validator.check(&dialogue)?;
                    Ok(Ok((place, dialogue.dialogue_id, dialogue.language.unwrap_or_default(), faults)))
                }
                Err(stop) if stop.kind() != ErrorKind::InvalidInput => Err(stop),
                Err(unreadable) => Ok(Err(unreadable)),
            };
            let (mut dialogues, mut faulty, mut seen) = (0, 0, HashSet::default());
            std::thread::scope(|scope| {
                lines.map_parallel(scope, check).try_for_each(|checked| {
                    let events: Vec<Event> = match checked? {
                        Err(unreadable) => unreadable.problems().iter().cloned().map(Event::Unreadable).collect(),
                        Ok((place, id, language, mut faults)) => {
                            faults.extend((!seen.insert(mix_text(mix_text(0, &id), &language))).then(repeated_id));
                            let event = |fault| DialogueFault { place: place.clone(), dialogue_id: id.clone(), fault };
                            faults.into_iter().map(event).map(Event::Fault).collect()
                        }
                    };
                    dialogues += 1;
                    faulty += u64::from(!events.is_empty());
                    events.into_iter().try_for_each(|event| self.emit(event))
                })
            })?;
            let place = Place::file(&file);
            if dialogues == 0 {
                return Err(place.error("the file has no dialogues"));
            }
            let error = place.error(format!("faults in {faulty} of {}", counted(dialogues, "dialogue")));
            let services_with_tables = validator.services_with_tables();
            Ok(Finished {
                summary: ValidateSummary { dialogues, faulty, services_with_tables },
                error: (faulty > 0).then(|| error.with_kind(ErrorKind::CheckFailed)),
            })
        })
    }
}

fn repeated_id() -> Fault {
    let detail = "an earlier dialogue in this language has the same id".into();
    Fault { turn: None, rule: "dialogue.repeated-id", detail }
}
