//! `dialogen validate`.

mod validator;

use std::collections::HashSet;
use std::path::PathBuf;

use clap::Args;

use super::print::{counted, print, tell};
use crate::formats::DialogueLines;
use crate::random::mix_text;
use crate::schema::Sources;
use crate::{Place, Result};
use validator::Validator;

#[derive(Args)]
pub(super) struct Arguments {
    /// A file of dialogues, or - for standard input
    file: PathBuf,
    /// The schema that made them. Calls and results are then held to its tables [default: NAME.schema.json beside the file]
    #[arg(long, value_name = "FILE")]
    schema: Vec<PathBuf>,
    /// A folder of tables, each named after its service [default: that of NAME.run.json]
    #[arg(long, value_name = "DIR")]
    db: Option<PathBuf>,
    /// Values for the slots that are in no table [default: those of NAME.run.json]
    #[arg(long, value_name = "FILE")]
    values: Option<PathBuf>,
    /// A language pack with local values. May be repeated [default: those of NAME.run.json]
    #[arg(long, value_name = "DIR")]
    pack: Vec<PathBuf>,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let (file, lines) = (Place::file(&arguments.file), DialogueLines::open(&arguments.file)?);
    let Arguments { schema, db, values, pack, .. } = arguments;
    let sources = Sources { schemas: schema.clone(), db: db.clone(), values: values.clone(), ..Sources::default() };
    let mut validator = Validator::open(&arguments.file, sources, pack.clone())?;
    let (mut total, mut faulty, mut seen) = (0u64, 0u64, HashSet::new());
    for line in lines {
        let faults: Vec<String> = match line {
            Err(unreadable) => unreadable.problems().iter().map(ToString::to_string).collect(),
            Ok((place, dialogue)) => {
                let id = &dialogue.dialogue_id;
                let fresh = seen.insert(mix_text(mix_text(0, id), dialogue.language.as_deref().unwrap_or_default()));
                let repeated = (!fresh)
                    .then(|| "dialogue.repeated-id: an earlier dialogue in this language has the same id".to_owned());
                let faults =
                    validator.check(&dialogue)?.iter().map(ToString::to_string).chain(repeated).collect::<Vec<_>>();
                faults.iter().map(|fault| format!("{place}: dialogue {id}: {fault}")).collect()
            }
        };
        total += 1;
        faulty += u64::from(!faults.is_empty());
        faults.iter().try_for_each(|fault| print(fault.replace(char::is_control, " ")))?;
    }
    match (total, faulty) {
        (0, _) => Err(file.error("the file has no dialogues")),
        (_, 0) => {
            tell(format_args!("No fault in {}.", counted(total, "dialogue")));
            let held: Vec<&str> = validator.services_with_tables().map(|name| name.as_str()).collect();
            if !held.is_empty() {
                tell(format_args!("Their calls and results agree with the tables of {}.", held.join(", ")));
            }
            Ok(())
        }
        _ => Err(file.error(format!("faults in {faulty} of {}", counted(total, "dialogue")))),
    }
}
