//! `dialogen localize`.

use std::path::{Path, PathBuf};

use clap::Args;
use indicatif::{HumanCount, ProgressBar};
use jiff::civil::Date;
use serde_json::{Value, json};

use crate::cli::model_arguments::{ModelArguments, interrupted};
use crate::cli::print::{counted, shown, tell};
use crate::cli::schema_arguments::day;
use crate::dialogue::record::FORMAT;
use crate::formats::{Output, is_complete, sheet, sidecar, with_completeness, with_sidecars};
use crate::generate::RunCounts;
use crate::io::{StagedFile, is_sheet, refuse_overwriting_inputs};
use crate::localize::{LeftOut, LocalizeSettings, Localized, Localizer, MappingCounts};
use crate::{Error, Place, Result};

#[derive(Args)]
pub(in crate::cli) struct Arguments {
    /// Labelled dialogues: our record, SGD, MultiWOZ 2.2, M2M or ConvLab-3
    file: PathBuf,
    /// The new language
    #[arg(long, value_name = "TAG")]
    lang: String,
    /// The language of the dialogues [default: the one that they or their schema name]
    #[arg(long, value_name = "TAG")]
    from: Option<String>,
    /// Their schema. A later one refines an earlier one [default: the one that came with them]
    #[arg(long, value_name = "FILE")]
    schema: Vec<PathBuf>,
    /// A language pack, laid over the bundled one of its language. May be repeated
    #[arg(long, value_name = "DIR")]
    pack: Vec<PathBuf>,
    /// Write the mapping of values as a spreadsheet (.xlsx or .csv) to review. Without -o, write no more
    #[arg(long, value_name = "SHEET")]
    write_mapping: Option<PathBuf>,
    /// A reviewed mapping, which goes before the pack
    #[arg(long, value_name = "SHEET")]
    mapping: Option<PathBuf>,
    /// The day from which relative dates count, where dialogues name none [default: their earliest date]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day)]
    today: Option<Date>,
    /// Also write dialogues that have label faults, if their originals have the same
    #[arg(long)]
    keep_faulty: bool,
    /// The seed of all randomness
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Where to write. A spreadsheet (.xlsx or .csv) is for people to translate [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace outputs that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    model: ModelArguments,
}

impl Arguments {
    fn path(&self) -> &Path {
        self.output.as_deref().unwrap_or(Path::new("-"))
    }

    fn asks_model(&self) -> bool {
        self.model.model.is_some() || self.model.dry_run
    }

    /// Not even --force replaces an input, or one output with another.
    fn protect(&self, localizer: &Localizer) -> Result<()> {
        let written = self.output.iter().flat_map(|path| with_sidecars(path)).chain(self.write_mapping.clone());
        let inputs = localizer.inputs().iter().map(|input| Path::new(&input.file)).chain([&*self.file]);
        refuse_overwriting_inputs(inputs, &Vec::from_iter(written))?;
        let folder =
            self.output.as_ref().and_then(|path| std::path::absolute(path).ok()?.parent()?.canonicalize().ok());
        if self.path() != "-"
            && folder.zip(self.file.canonicalize().ok()).is_some_and(|(folder, corpus)| folder.starts_with(corpus))
        {
            return Err(
                Place::file(self.path()).error("this lies in the folder that is read; choose a name outside it")
            );
        }
        let [mapping, output] =
            [&self.write_mapping, &self.output].map(|path| std::path::absolute(path.as_ref()?).ok());
        if mapping.is_some() && mapping == output {
            return Err(Error::new("-o and --write-mapping name the same file; name two"));
        }
        Ok(())
    }
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    if arguments.asks_model() && is_sheet(arguments.path()) {
        return Err(Error::new(
            "a spreadsheet is for people to translate; to have them check a model, write a .jsonl file and convert it --to sheet",
        ));
    }
    let settings = LocalizeSettings {
        corpus: arguments.file.clone(),
        schemas: arguments.schema.clone(),
        from: arguments.from.clone(),
        language: arguments.lang.clone(),
        packs: arguments.pack.clone(),
        mapping: arguments.mapping.clone(),
        today: arguments.today,
        keep_faulty: arguments.keep_faulty,
        seed: arguments.seed,
    };
    let localizer = Localizer::new(&settings)?;
    arguments.protect(&localizer)?;
    tell_mapping(localizer.mapped(), arguments.write_mapping.is_some());
    if arguments.model.dry_run {
        return arguments
            .model
            .show_estimate(&localizer.estimate(&arguments.model.prompts()?, &arguments.model.ask_settings())?);
    }
    if let Some(path) = &arguments.write_mapping {
        StagedFile::write_all(&[(path.clone(), localizer.mapping_sheet(path)?)], arguments.force)?;
        tell(format_args!("Wrote the mapping to {}. Review it, and name it with --mapping.", path.display()));
        if arguments.output.is_none() {
            return Ok(());
        }
    }
    let mut run = LocalizeRun {
        arguments,
        settings: &settings,
        localizer: &localizer,
        left_out: Vec::new(),
        bar: ProgressBar::new(localizer.dialogues()),
    };
    let outcome = if is_sheet(arguments.path()) { run.write_sheet() } else { run.write_record() };
    run.bar.finish_and_clear();
    outcome?;
    match run.left_out.len() {
        0 => Ok(()),
        count => Err(Error::new(format!("{} could not be brought across", counted(count, "dialogue")))),
    }
}

fn tell_mapping(MappingCounts { values, spellings, drawn, doubtful, missing }: MappingCounts, is_written: bool) {
    let [spellings, drawn, doubts, lacking] = [spellings, drawn, doubtful, missing].map(HumanCount);
    tell(format_args!(
        "The mapping has {}: {spellings} taken as spellings, {drawn} drawn at random, {doubts} doubtful, {lacking} missing.",
        counted(values, "value")
    ));
    if doubtful + missing > 0 && !is_written {
        tell("note: --write-mapping FILE.xlsx lays them out to review and fill in");
    }
}

struct LocalizeRun<'a> {
    arguments: &'a Arguments,
    settings: &'a LocalizeSettings,
    localizer: &'a Localizer,
    left_out: Vec<LeftOut>,
    bar: ProgressBar,
}

impl LocalizeRun<'_> {
    /// Lists a dialogue that is left out.
    fn sift(&mut self, brought: Localized) -> Option<crate::dialogue::record::Dialogue> {
        self.bar.inc(1);
        let list = |left: LeftOut| {
            let line = format!("left out: {}: dialogue {}: {}", left.place, left.dialogue_id, left.reason);
            self.bar.suspend(|| tell(line.replace(char::is_control, " ")));
            self.left_out.push(left);
        };
        brought.map_err(list).ok()
    }

    fn tell_written(&self, tally: &RunCounts) {
        let (all, turns) =
            (counted(tally.dialogues + self.left_out.len() as u64, "dialogue"), counted(tally.turns, "turn"));
        self.bar.finish_and_clear();
        tell(format_args!(
            "Wrote {} of {all} ({turns}) to {}.",
            HumanCount(tally.dialogues),
            shown(self.arguments.path())
        ));
    }

    fn write_sheet(&mut self) -> Result<()> {
        let (path, force, localizer) = (self.arguments.path(), self.arguments.force, self.localizer);
        let mut files = vec![StagedFile::create(&sidecar(path, "schema"), force)?, StagedFile::create(path, force)?];
        let (mut dialogues, mut turns) = (Vec::new(), 0);
        let tally = localizer.for_people(|brought| {
            turns += brought.as_ref().map_or(0, |dialogue| dialogue.turns.len());
            dialogues.extend(self.sift(brought));
            let refusal = || {
                Place::file(path).error(format!("a sheet holds at most {} turns; split the corpus", sheet::MAX_TURNS))
            };
            if turns > sheet::MAX_TURNS { Err(refusal()) } else { Ok(()) }
        })?;
        if tally.dialogues > 0 {
            files[0].write(localizer.schema().to_json().as_bytes())?;
            files[1].write(&sheet::write_marked(&dialogues, is_complete(&self.arguments.file), path)?)?;
            StagedFile::finish(files)?;
            self.tell_written(&tally);
            tell("Have each turn translated under `text`, and bring it back with `dialogen convert --to jsonl`.");
        }
        Ok(())
    }

    fn write_record(&mut self) -> Result<()> {
        let (arguments, localizer, options) = (self.arguments, self.localizer, &self.arguments.model);
        let mut output = Output::open(arguments.path(), arguments.force)?;
        let hashes: Vec<&String> = localizer.inputs().iter().map(|input| &input.sha256).collect();
        let model =
            arguments.asks_model().then(|| options.open(&json!(["localize", self.settings, hashes]))).transpose()?;
        let write = |brought: Localized| {
            let line = self
                .sift(brought)
                .map(|dialogue| serde_json::to_string(&dialogue).expect("a record is plain data") + "\n");
            line.map_or(Ok(()), |line| output.write(line.as_bytes()))
        };
        let Some(model) = model else {
            let tally = localizer.by_pack(write)?;
            return self.finish(output, &tally, json!({}));
        };
        let (prompts, ask_settings) = (options.prompts()?, options.ask_settings());
        let written =
            localizer.by_model((&model, &prompts, &ask_settings), write).inspect_err(|_| options.tell_spent(&model))?;
        let mut more = json!({"prompts": prompts.inputs, "model": options.account(&written.stats), "complete": written.interruption.is_none()});
        more["settings"] = json!(ask_settings);
        more["settings"]["model"] = json!(options.model.as_ref().map(ToString::to_string));
        self.finish(output, &written.counts, more)?;
        options.tell_review(&written.stats, "line");
        if written.stats.not_read > 0 {
            tell("Its lines were turned down for that; use a stronger model, or take them unread with --no-read-back.");
        }
        options.tell_spent(&model);
        written
            .interruption
            .map_or(Ok(()), |cause| Err(interrupted(&cause, written.counts.dialogues, localizer.dialogues())))
    }

    /// Completes the output, unless it is empty. `run` is what a model adds to its description.
    fn finish(&self, output: Output, tally: &RunCounts, mut run: Value) -> Result<()> {
        if tally.dialogues == 0 {
            return Ok(());
        }
        for (key, value) in json!(self.settings).as_object().into_iter().flatten() {
            run["settings"][key] = value.clone();
        }
        run["settings"]["today"] = json!(self.localizer.schema().today.to_string());
        (run["format"], run["version"]) = (json!(FORMAT), json!(env!("CARGO_PKG_VERSION")));
        (run["inputs"], run["counts"]) = (json!(self.localizer.inputs()), json!(tally));
        (run["mapping"], run["left_out"]) = (json!(self.localizer.mapped()), json!(self.left_out));
        let run = with_completeness(run, is_complete(&self.arguments.file));
        output.finish(&self.localizer.schema().to_json(), &format!("{run:#}\n"))?;
        self.tell_written(tally);
        Ok(())
    }
}
