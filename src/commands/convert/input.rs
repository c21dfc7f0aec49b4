//! Reads the input of the `convert` command: a corpus, a labelled spreadsheet or a chat log.

use super::options::{ConvertFormat, ConvertOptions};
use crate::commands::event::Event;
use crate::commands::messages::incomplete_input;
use crate::commands::runner::Commands;
use crate::dialogue::record::Dialogue;
use crate::formats::{Corpus, Numbered, is_complete, sheet, sidecar};
use crate::generate::{Settings, prelabel};
use crate::io::{is_sheet, opened};
use crate::nlg::{CompiledPacks, Packs, language_tag};
use crate::schema::Schema;
use crate::{Error, Place, Result};

pub(super) struct ConvertInput {
    pub schema: Schema,
    pub dialogues: Box<dyn Iterator<Item = Result<Numbered>>>,
    /// False if the dialogues come from a run that stopped early.
    pub complete: bool,
}

impl ConvertInput {
    /// Opens the input. The rows of a spreadsheet that need a correction are added to `problems`.
    pub fn read(commands: &Commands, options: &ConvertOptions, problems: &mut Error) -> Result<Self> {
        if is_sheet(&options.file) {
            return Self::read_sheet(commands, options, problems)?.select_languages(options);
        }
        let mut corpus = Corpus::open(&options.file)?;
        let (schema, complete) = (corpus.services(&options.sources.schemas)?, is_complete(&options.file));
        Self { schema, dialogues: Box::new(corpus), complete }.select_languages(options)
    }

    fn read_sheet(commands: &Commands, options: &ConvertOptions, problems: &mut Error) -> Result<Self> {
        let (sheet, place) = (sheet::DialogueSheet::read(&options.file)?, Place::file(&options.file));
        let (given, beside, complete) = (&options.sources.schemas, [sidecar(&options.file, "schema")], sheet.complete);
        opened::record(&beside[0]);
        if !complete {
            commands.emit(Event::Note(incomplete_input(&options.file)))?;
        }
        let (schema, dialogues) = if sheet.labelled {
            let schema = Schema::declared(if given.is_empty() && beside[0].exists() { &beside } else { given })?;
            let mut packs =
                CompiledPacks::new(Packs::read(&options.packs)?, options.language.as_deref().map(Into::into));
            let dialogues = sheet.labelled(&schema, &mut packs, problems)?;
            (schema, dialogues)
        } else if options.to == ConvertFormat::Sheet {
            let settings = Settings {
                sources: options.sources.clone(),
                languages: options.language.iter().cloned().collect(),
                packs: options.packs.clone(),
                seeds: options.seeds.clone(),
                ..Settings::default()
            };
            prelabel(sheet.unlabelled(), &settings)?
        } else {
            return Err(
                place.error("this log has no `labels` column; convert it with --to sheet first, and correct that")
            );
        };
        let dialogues = Box::new(dialogues.into_iter().map(move |dialogue| Ok((place.clone(), dialogue))));
        Ok(Self { schema, dialogues, complete })
    }

    /// Sets the language of dialogues that name none, and keeps only those in the selected languages.
    fn select_languages(self, options: &ConvertOptions) -> Result<Self> {
        let tag = |text: &String| language_tag(text).map_err(Error::new);
        let language = options.language.as_ref().map(tag).transpose()?;
        let only: Vec<_> = options.only.iter().map(tag).collect::<Result<_>>()?;
        let with_language = move |(place, dialogue): Numbered| {
            (place, Dialogue { language: dialogue.language.or(language.clone()), ..dialogue })
        };
        let is_selected = move |(_, dialogue): &Numbered| {
            only.is_empty() || dialogue.language.as_ref().is_some_and(|language| only.contains(language))
        };
        let dialogues = self.dialogues.map(move |read| read.map(&with_language));
        Ok(Self { dialogues: Box::new(dialogues.filter(move |read| read.as_ref().map_or(true, &is_selected))), ..self })
    }
}
