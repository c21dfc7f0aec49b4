//! `dialogen convert`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::{SchemaArguments, counted, tell};
use crate::check::check;
use crate::dialogue::record::{Dialogue, FORMAT};
use crate::formats::{Corpus, sheet, sidecar};
use crate::language::{Packs, Voices};
use crate::method::{Output, Staged};
use crate::schema::Schema;
use crate::spreadsheet::is_sheet;
use crate::{Error, Place, Result};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// Our record
    Jsonl,
    /// A spreadsheet (.xlsx or .csv) for people to reword or label
    Sheet,
}

#[derive(Args)]
pub(super) struct Arguments {
    /// Dialogues: our record, SGD, MultiWOZ 2.2, M2M or ConvLab-3; or a sheet, or a chat log of speakers and text
    file: PathBuf,
    /// The format to write
    #[arg(long, value_name = "FORMAT")]
    to: Format,
    /// Where to write, or - for standard output
    #[arg(short, long, value_name = "PATH", default_value = "-")]
    output: PathBuf,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    /// The language of dialogues that name none
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
    /// A language pack that knows their values and wordings. May be repeated
    #[arg(long, value_name = "DIR")]
    pack: Vec<PathBuf>,
    /// Labelled dialogues, whose values and wordings help to label a chat log. May be repeated
    #[arg(long, value_name = "FILE")]
    seeds: Vec<PathBuf>,
    #[command(flatten)]
    sources: SchemaArguments,
}

type Dialogues = Box<dyn Iterator<Item = Result<Dialogue>>>;

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let mut unfinished = Error::default();
    let (schema, dialogues) = read(arguments, &mut unfinished)?;
    let language = arguments.lang.as_deref().map(crate::language::language_tag).transpose().map_err(Error::new)?;
    let dialogues = dialogues
        .map(|read| read.map(|dialogue| Dialogue { language: dialogue.language.or(language.clone()), ..dialogue }));
    let count = match arguments.to {
        Format::Jsonl => to_record(dialogues, &schema, arguments)?,
        Format::Sheet => to_sheet(dialogues, &schema, arguments)?,
    };
    tell(format_args!("Wrote {} to {}.", counted(count, "dialogue"), super::shown(&arguments.output)));
    unfinished.or(())
}

/// The input, and its services. `unfinished` gets the rows of a sheet that need another look.
fn read(arguments: &Arguments, unfinished: &mut Error) -> Result<(Schema, Dialogues)> {
    let given = &arguments.sources.schema;
    if !is_sheet(&arguments.file) {
        let mut corpus = Corpus::open(&arguments.file)?;
        return Ok((corpus.services(given)?, Box::new(corpus.map(|read| read.map(|(_, dialogue)| dialogue)))));
    }
    let transcript = sheet::Transcript::read(&arguments.file)?;
    let (schema, dialogues) = if transcript.labelled {
        let beside = [sidecar(&arguments.file, "schema")];
        let schema = Schema::declared(if given.is_empty() && beside[0].exists() { &beside } else { given })?;
        let voices = &mut Voices::new(Packs::read(&arguments.pack)?, arguments.lang.as_deref().map(Into::into));
        let dialogues = transcript.labelled(&schema, voices, unfinished)?;
        (schema, dialogues)
    } else if arguments.to == Format::Sheet {
        let settings = crate::Settings {
            sources: arguments.sources.clone().into(),
            languages: arguments.lang.iter().cloned().collect(),
            packs: arguments.pack.clone(),
            seeds: arguments.seeds.clone(),
            ..Default::default()
        };
        crate::method::prelabel(transcript.unlabelled(), &settings)?
    } else {
        return Err(Place::file(&arguments.file)
            .error("this log has no `labels` column; convert it with --to sheet first, and correct that"));
    };
    Ok((schema, Box::new(dialogues.into_iter().map(Ok))))
}

fn to_record(
    dialogues: impl Iterator<Item = Result<Dialogue>>,
    schema: &Schema,
    arguments: &Arguments,
) -> Result<usize> {
    let mut output = Output::open(&arguments.output, arguments.force)?;
    // By rule: how often it is broken, and where first.
    let mut faults: BTreeMap<&str, (u64, String)> = BTreeMap::new();
    let (mut count, mut faulty) = (0, 0u64);
    for dialogue in dialogues {
        let dialogue = dialogue?;
        let found = check(&dialogue, schema);
        (count, faulty) = (count + 1, faulty + u64::from(!found.is_empty()));
        for fault in found {
            faults.entry(fault.rule).or_insert_with(|| (0, format!("dialogue {}: {fault}", dialogue.dialogue_id))).0 +=
                1;
        }
        output.write((serde_json::to_string(&dialogue).expect("a record is plain data") + "\n").as_bytes())?;
    }
    let run = serde_json::json!({
        "format": FORMAT, "version": env!("CARGO_PKG_VERSION"), "settings": {"converted": arguments.file},
        "inputs": schema.inputs, "counts": {"dialogues": count, "faulty": faulty},
    });
    output.finish(&schema.to_json(), &format!("{run:#}\n"))?;
    if faulty > 0 && !is_sheet(&arguments.file) {
        tell(format_args!("Label faults in {}, which `dialogen validate` lists in full:", counted(faulty, "dialogue")));
        faults
            .values()
            .for_each(|(times, first)| tell(format_args!("{times:>7} like {}", first.replace(char::is_control, " "))));
    }
    Ok(count)
}

fn to_sheet(
    dialogues: impl Iterator<Item = Result<Dialogue>>,
    schema: &Schema,
    arguments: &Arguments,
) -> Result<usize> {
    let (mut all, mut turns) = (Vec::new(), 0);
    for dialogue in dialogues {
        all.push(dialogue?);
        turns += all[all.len() - 1].turns.len();
        if turns > sheet::MAX_TURNS {
            return Err(Place::file(&arguments.file)
                .error(format!("a sheet holds at most {} turns; convert fewer dialogues", sheet::MAX_TURNS)));
        }
    }
    let path: &Path = &arguments.output;
    let (beside, services) = (sidecar(path, "schema"), schema.to_json().into_bytes());
    let mut files = vec![(path.to_owned(), sheet::write(&all, path)?)];
    // A sheet may share its name, and so its schema, with the dialogues that it is made from.
    if std::fs::read(&beside).ok().as_ref() != Some(&services) {
        files.insert(0, (beside, services));
    }
    Staged::write_all(&files, arguments.force)?;
    Ok(all.len())
}
