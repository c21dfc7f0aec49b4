//! The prompt templates: those in `prompts/`, or the user's replacements for them.

use std::path::Path;

use include_dir::{Dir, include_dir};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
use serde::Deserialize;

use super::request::{Message, MessageRole};
use crate::error::suggest;
use crate::io::{self, Fingerprint, Source, yaml};
use crate::{Pairs, Place, Result, Str};

static BUNDLED: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/prompts");

const WORDS: &str = "words.yaml";
/// The largest prompt file in megabytes, and how many instructions a message may run.
const MAX_MB: u64 = 1;
const FUEL: u64 = 2_000_000;

/// The word lists that prompts use. The field names are the keys of `words.yaml`.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Words {
    /// The writing styles of a customer and of an agent.
    pub customer_styles: Vec<Str>,
    pub agent_styles: Vec<Str>,
    /// A plain description of each act.
    pub acts: Pairs,
    /// A description of a style of address, by its name or by one of its tags.
    #[serde(default)]
    pub address: Pairs,
    /// A description of a user who has little or much of a trait, such as `patience.low`.
    #[serde(default)]
    pub traits: Pairs,
    /// What a retry tells the model about each kind of rejection.
    #[serde(default)]
    pub faults: Pairs,
    /// A meaning that no line has. A model that agrees with it fails read-back.
    pub decoy: Str,
    /// Descriptions of what a wrong line may do, used as contrasts in the likelihood test.
    pub contraries: Vec<Str>,
    /// The read-back test: lines with their speakers and meanings. A model must answer correctly about all of them.
    pub exam: Vec<(Str, crate::dialogue::Speaker, Str)>,
    /// The names of languages, by tag.
    languages: Pairs,
}

/// One message of a template, and the line after which it starts.
#[derive(Debug)]
struct MessageTemplate {
    file: String,
    role: MessageRole,
    place: Place,
}

/// The templates of a run.
#[derive(Debug)]
pub struct Prompts {
    environment: Environment<'static>,
    parts: Vec<MessageTemplate>,
    pub(crate) words: Words,
    /// The files that were read.
    pub inputs: Vec<Fingerprint>,
}

fn explain(place: &Place, error: &minijinja::Error) -> crate::Error {
    let detail = error.detail().map(|detail| format!(": {detail}")).unwrap_or_default();
    place.on(place.line + error.line().unwrap_or(1)).error(format!("{}{detail}; correct the template", error.kind()))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

impl Prompts {
    /// Loads the bundled templates. Each file in `folder` replaces the template of the same name.
    pub fn load(folder: Option<&Path>) -> Result<Self> {
        let mut sources: Vec<Source> = BUNDLED.files().map(|file| Source::bundled("prompts", file)).collect();
        sources.sort_by(|a, b| a.path.cmp(&b.path));
        for path in folder.map(io::list_files).transpose()?.unwrap_or_default() {
            let name = file_name(&path);
            let Some(at) = sources.iter().position(|source| file_name(&source.path).eq_ignore_ascii_case(&name)) else {
                let remedy = suggest(&name, sources.iter().map(|source| file_name(&source.path)));
                return Err(Place::file(&path).error(format!("no prompt has this name; {remedy}")));
            };
            sources[at] = Source::read(&path, MAX_MB)?;
        }
        let mut environment = Environment::new();
        environment.set_fuel(Some(FUEL));
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).build().expect("the syntax is valid"));
        let inputs = sources.iter().map(Source::fingerprint).collect();
        let mut prompts = Self { environment, parts: Vec::new(), words: Words::default(), inputs };
        for source in &sources {
            match file_name(&source.path).to_lowercase().as_str() {
                WORDS => prompts.words = yaml::typed(source)?,
                name => prompts.add(name, source)?,
            }
        }
        Ok(prompts)
    }

    /// The bundled files, to copy and edit.
    pub fn bundled() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
        BUNDLED.files().map(|file| (file.path(), file.contents()))
    }

    /// Splits a template into messages before it is rendered, so that an inserted value cannot start a new message.
    fn add(&mut self, file: &str, source: &Source) -> Result<()> {
        let mut messages: Vec<(MessageRole, usize, String)> = Vec::new();
        for (line, number) in source.text()?.lines().zip(1..) {
            match (line.trim_end(), messages.last_mut()) {
                ("--- system", _) => messages.push((MessageRole::System, number, String::new())),
                ("--- user", _) => messages.push((MessageRole::User, number, String::new())),
                ("--- assistant", _) => messages.push((MessageRole::Assistant, number, String::new())),
                (_, Some((.., text))) => text.extend([line, "\n"]),
                (_, None) => {}
            }
        }
        if messages.last().is_none_or(|(role, ..)| *role != MessageRole::User) {
            return Err(source
                .place
                .error("a prompt must end with the user's message; put a line `--- user` before it"));
        }
        for (role, line, text) in messages {
            let place = source.place.on(line);
            self.environment.add_template_owned(self.parts.len().to_string(), text).map_err(|e| explain(&place, &e))?;
            self.parts.push(MessageTemplate { file: file.into(), role, place });
        }
        Ok(())
    }

    /// Renders the template `file`. Empty messages are omitted.
    pub fn render(&self, file: &str, context: &serde_json::Value) -> Result<Vec<Message>> {
        let context = minijinja::Value::from(Serde(context));
        let mut messages = Vec::new();
        for (at, part) in self.parts.iter().enumerate().filter(|(_, part)| part.file == file) {
            let text =
                self.environment.get_template(&at.to_string()).and_then(|template| template.render(context.clone()));
            let content = text.map_err(|e| explain(&part.place, &e))?.trim().to_owned();
            messages.extend((!content.is_empty()).then_some(Message { role: part.role, content }));
        }
        Ok(messages)
    }

    /// The name of the language `tag` in a prompt.
    pub fn language(&self, tag: &str) -> String {
        let names = &self.words.languages;
        match (names.get(tag), tag.split_once('-').and_then(|(base, _)| names.get(base))) {
            (Some(name), _) => name.to_string(),
            (None, Some(name)) => format!("{name} ({tag})"),
            (None, None) => format!("the language with the BCP 47 tag {tag}"),
        }
    }
}
