//! `dialogen convert`.

mod arguments;
mod export;
mod files;
mod input;

use std::path::Path;

use super::print::{counted, note_incomplete, shown, tell};
use crate::dialogue::record::{Dialogue, FORMAT};
use crate::formats::export::Format as Export;
use crate::formats::{Corpus, Numbered, Output, declares, is_complete, sheet, sidecar, with_completeness};
use crate::io::{StagedFile, is_sheet};
use crate::nlg::{CompiledPacks, Packs};
use crate::schema::Schema;
use crate::{Error, Place, Result};
use arguments::TargetFormat;
use input::{FaultCounts, InputDialogues};

pub(super) use arguments::Arguments;

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    arguments.choices.check(arguments.to)?;
    let mut unfinished = Error::default();
    let ConvertInput { schema, dialogues, complete } = read(arguments, &mut unfinished)?;
    let dialogues = in_languages(dialogues, arguments)?;
    let done = |what: String| tell(format_args!("Wrote {what} to {}.", shown(&arguments.output)));
    let (format, unit) = match arguments.to {
        TargetFormat::Jsonl | TargetFormat::Sheet => {
            let write = if arguments.to == TargetFormat::Jsonl { to_record } else { to_sheet };
            done(counted(write(dialogues, &schema, complete, arguments)?, "dialogue"));
            return unfinished.or(());
        }
        TargetFormat::Sgd => (Export::Sgd, "dialogue"),
        TargetFormat::Convlab => (Export::Convlab, "dialogue"),
        TargetFormat::Rasa => (Export::Rasa, "dialogue"),
        TargetFormat::ChatHf => (Export::ChatHf, "dialogue"),
        TargetFormat::Chat => (Export::Chat, "dialogue"),
        TargetFormat::Parquet => (Export::Parquet, "dialogue"),
        TargetFormat::Conll => (Export::Conll, "sentence"),
        TargetFormat::Dst => (Export::Dst, "example"),
        TargetFormat::Tlm => (Export::Tlm, "example"),
        TargetFormat::Xdm => (Export::Xdm, "example"),
        TargetFormat::Rm => (Export::Rm, "example"),
    };
    let summary = export::run(format, dialogues, &schema, arguments)?;
    done(counted(summary.examples, unit));
    unfinished.add(summary.missing());
    unfinished.or(())
}

/// The dialogues that `--only` keeps, with the language of `--lang` for those that name none.
fn in_languages(dialogues: InputDialogues, arguments: &Arguments) -> Result<InputDialogues> {
    let tag = |text: &String| crate::nlg::language_tag(text).map_err(Error::new);
    let language = arguments.lang.as_ref().map(tag).transpose()?;
    let only: Vec<_> = arguments.only.iter().map(tag).collect::<Result<_>>()?;
    let named = move |(place, dialogue): Numbered| {
        (place, Dialogue { language: dialogue.language.or(language.clone()), ..dialogue })
    };
    let kept = move |(_, dialogue): &Numbered| {
        only.is_empty() || dialogue.language.as_ref().is_some_and(|language| only.contains(language))
    };
    Ok(Box::new(dialogues.map(move |read| read.map(&named)).filter(move |read| read.as_ref().map_or(true, &kept))))
}

/// What is converted.
struct ConvertInput {
    schema: Schema,
    dialogues: InputDialogues,
    /// False if the dialogues are from a run that stopped early.
    complete: bool,
}

/// Reads the input. `unfinished` gets the rows of a sheet that need another look.
fn read(arguments: &Arguments, unfinished: &mut Error) -> Result<ConvertInput> {
    let given = &arguments.sources.schema;
    if !is_sheet(&arguments.file) {
        let mut corpus = Corpus::open(&arguments.file)?;
        let (schema, complete) = (corpus.services(given)?, is_complete(&arguments.file));
        return Ok(ConvertInput { schema, dialogues: Box::new(corpus), complete });
    }
    let transcript = sheet::DialogueSheet::read(&arguments.file)?;
    let (beside, complete) = ([sidecar(&arguments.file, "schema")], transcript.complete);
    crate::io::opened::record(&beside[0]);
    if !complete {
        note_incomplete(&arguments.file);
    }
    let (schema, dialogues) = if transcript.labelled {
        let schema = Schema::declared(if given.is_empty() && beside[0].exists() { &beside } else { given })?;
        let compiled_packs =
            &mut CompiledPacks::new(Packs::read(&arguments.pack)?, arguments.lang.as_deref().map(Into::into));
        let dialogues = transcript.labelled(&schema, compiled_packs, unfinished)?;
        (schema, dialogues)
    } else if arguments.to == TargetFormat::Sheet {
        let settings = crate::generate::Settings {
            sources: arguments.sources.clone().into(),
            languages: arguments.lang.iter().cloned().collect(),
            packs: arguments.pack.clone(),
            seeds: arguments.seeds.clone(),
            ..Default::default()
        };
        crate::generate::prelabel(transcript.unlabelled(), &settings)?
    } else {
        return Err(Place::file(&arguments.file)
            .error("this log has no `labels` column; convert it with --to sheet first, and correct that"));
    };
    let place = Place::file(&arguments.file);
    let dialogues = Box::new(dialogues.into_iter().map(move |dialogue| Ok((place.clone(), dialogue))));
    Ok(ConvertInput { schema, dialogues, complete })
}

fn to_record(dialogues: InputDialogues, schema: &Schema, complete: bool, arguments: &Arguments) -> Result<usize> {
    let mut output = Output::open_for(&arguments.output, arguments.force, schema)?;
    let (mut count, mut faults) = (0, FaultCounts::default());
    for read in dialogues {
        let (_, dialogue) = read?;
        faults.check(&dialogue, schema);
        count += 1;
        output.write((serde_json::to_string(&dialogue).expect("a record is plain data") + "\n").as_bytes())?;
    }
    let run = serde_json::json!({
        "format": FORMAT, "version": env!("CARGO_PKG_VERSION"), "settings": {"converted": arguments.file},
        "inputs": schema.inputs, "counts": {"dialogues": count, "faulty": faults.dialogues},
    });
    output.finish(&schema.to_json(), &format!("{:#}\n", with_completeness(run, complete)))?;
    if !is_sheet(&arguments.file) {
        faults.tell();
    }
    Ok(count)
}

fn to_sheet(dialogues: InputDialogues, schema: &Schema, complete: bool, arguments: &Arguments) -> Result<usize> {
    let (mut all, mut turns) = (Vec::new(), 0);
    for dialogue in dialogues {
        all.push(dialogue?.1);
        turns += all[all.len() - 1].turns.len();
        if turns > sheet::MAX_TURNS {
            return Err(Place::file(&arguments.file)
                .error(format!("a sheet holds at most {} turns; convert fewer dialogues", sheet::MAX_TURNS)));
        }
    }
    let path: &Path = &arguments.output;
    let beside = sidecar(path, "schema");
    let mut files = vec![(path.to_owned(), sheet::write_marked(&all, complete, path)?)];
    // A sheet may share its name, and so its schema, with the dialogues that it is made from.
    if !declares(&beside, schema) {
        files.insert(0, (beside, schema.to_json().into_bytes()));
    }
    StagedFile::write_all(&files, arguments.force)?;
    Ok(all.len())
}
