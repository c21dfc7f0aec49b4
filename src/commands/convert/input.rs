//! Reads the input of the `convert` command: a corpus, a labelled spreadsheet or a chat log.

use super::options::{ConvertFormat, ConvertOptions};
use crate::commands::event::Event;
use crate::commands::label::LabelOptions;
use crate::commands::messages::incomplete_input;
use crate::commands::runner::Commands;
use crate::formats::sheet::TurnDoubts;
use crate::formats::{ChatLog, Corpus, DialogueStream, SentenceFiles, is_complete, sheet, sidecar};
use crate::io::{is_sheet, opened};
use crate::nlg::{CompiledPacks, Packs, language_tag};
use crate::schema::Schema;
use crate::{Error, Place, Result, Str};

pub(super) struct ConvertInput {
    pub schema: Schema,
    pub dialogues: DialogueStream,
    /// False if the dialogues come from a run that stopped early.
    pub complete: bool,
    /// The turns of a chat log whose predicted labels a person should check.
    pub doubts: TurnDoubts,
}

impl ConvertInput {
    /// Opens the input. The rows of a spreadsheet that need a correction are added to `problems`.
    pub fn read(commands: &Commands, options: &ConvertOptions, problems: &mut Error) -> Result<Self> {
        if is_sheet(&options.file) && SentenceFiles::find(&options.file)?.is_none() {
            return Self::read_sheet(commands, options, problems);
        }
        let mut corpus = Corpus::open(&options.file)?;
        let (schema, complete) = (corpus.services(&options.sources.schemas)?, is_complete(&options.file));
        Ok(Self { schema, dialogues: corpus.dialogues, complete, doubts: TurnDoubts::new() })
    }

    fn read_sheet(commands: &Commands, options: &ConvertOptions, problems: &mut Error) -> Result<Self> {
        let (sheet, place) = (sheet::DialogueSheet::read(&options.file)?, Place::file(&options.file));
        let (given, beside, complete) = (&options.sources.schemas, [sidecar(&options.file, "schema")], sheet.complete);
        opened::record(&beside[0]);
        if !complete {
            commands.emit(Event::Note(incomplete_input(&options.file)))?;
        }
        let (schema, dialogues, doubts) = if sheet.labelled {
            let stored = beside[0].exists().then(|| Schema::declared(&beside));
            let schema = match given.is_empty() {
                true => stored.unwrap_or_else(|| Schema::declared(given))?,
                false => Schema::as_generated(&options.sources, stored.and_then(Result::ok).as_ref(), None)?,
            };
            let mut packs =
                CompiledPacks::new(Packs::read(&options.packs)?, options.language.as_deref().map(Into::into));
            let dialogues = sheet.labelled(&schema, &mut packs, problems)?;
            (schema, dialogues, TurnDoubts::new())
        } else if options.to == ConvertFormat::Sheet {
            let ConvertOptions { file, sources, language, packs, seeds, .. } = options.clone();
            let options = LabelOptions { file, sources, language, packs, seeds, ..LabelOptions::default() };
            let log = commands.label_log(ChatLog::of_sheet(sheet, place.clone())?, &options)?;
            (log.schema, log.dialogues, log.doubts)
        } else {
            return Err(
                place.error("this log has no `labels` column; convert it with --to sheet first, and correct that")
            );
        };
        let dialogues = DialogueStream::of(dialogues.into_iter().map(move |dialogue| Ok((place.clone(), dialogue))));
        Ok(Self { schema, dialogues, complete, doubts })
    }
}

/// The options `language` and `only`.
pub(super) struct LanguageFilter {
    default: Option<Str>,
    only: Vec<Str>,
}

impl LanguageFilter {
    pub fn new(options: &ConvertOptions) -> Result<Self> {
        let tag = |text: &String| language_tag(text).map_err(Error::new);
        let default = options.language.as_ref().map(tag).transpose()?;
        Ok(Self { default, only: options.only.iter().map(tag).collect::<Result<_>>()? })
    }

    /// Sets `language` if it has no value, and returns whether it is selected.
    pub fn keeps(&self, language: &mut Option<Str>) -> bool {
        *language = language.take().or_else(|| self.default.clone());
        self.only.is_empty() || language.as_ref().is_some_and(|language| self.only.contains(language))
    }
}
