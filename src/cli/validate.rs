//! `dialogen validate`.

use std::collections::HashSet;
use std::path::PathBuf;

use clap::Args;

use super::{counted, print, tell};
use crate::check::check;
use crate::formats::{Lines, sidecar};
use crate::random::mix_text;
use crate::schema::Schema;
use crate::{Place, Result};

#[derive(Args)]
pub(super) struct Arguments {
    /// A file of dialogues, or - for standard input
    file: PathBuf,
    /// Their schema [default: NAME.schema.json beside the file]
    #[arg(long, value_name = "FILE")]
    schema: Vec<PathBuf>,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let (file, lines) = (Place::file(&arguments.file), Lines::open(&arguments.file)?);
    let beside = [sidecar(&arguments.file, "schema")];
    if arguments.schema.is_empty() && !beside[0].exists() {
        return Err(file.error(format!("there is no {} beside it; name the schema with --schema", beside[0].display())));
    }
    let schema = Schema::declared(if arguments.schema.is_empty() { &beside } else { &arguments.schema })?;
    let (mut total, mut faulty, mut seen) = (0u64, 0u64, HashSet::new());
    for line in lines {
        let faults: Vec<String> = match line {
            Err(unreadable) => unreadable.problems().to_vec(),
            Ok((place, dialogue)) => {
                let id = &dialogue.dialogue_id;
                let fresh = seen.insert(mix_text(mix_text(0, id), dialogue.language.as_deref().unwrap_or_default()));
                let repeated = (!fresh)
                    .then(|| "dialogue.repeated-id: an earlier dialogue in this language has the same id".to_owned());
                let faults =
                    check(&dialogue, &schema).iter().map(ToString::to_string).chain(repeated).collect::<Vec<_>>();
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
            Ok(())
        }
        _ => Err(file.error(format!("faults in {faulty} of {}", counted(total, "dialogue")))),
    }
}
