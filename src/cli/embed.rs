//! The commands for a program that embeds them, as the Python package does. Options are parsed by the same code as
//! on the command line, and results are JSON values. Nothing is printed.

use std::any::TypeId;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::{Arg, ArgAction, CommandFactory, Parser};
use serde_json::{Value, json};

use super::{Cli, Command, audit, augment, convert, generate, label, score, validate};
use crate::commands::{Commands, ConvertFormat, DialogueFault, Event, Finished, GenerateOutput};
use crate::generate::{Callbacks, Estimate};
use crate::io::redirect::{Redirect, check_cancelled};
use crate::simulate::Agent;
use crate::{Error, Generator, Place, Result};

/// What a running command tells the program that embeds it.
#[derive(Debug)]
pub enum Message {
    /// The next bytes of standard output. They may end within a line.
    Output(Vec<u8>),
    /// A note for the user.
    Note(String),
    /// A fault that `validate` found.
    Fault(Value),
}

/// The connection of a command to the program that embeds it.
#[derive(Clone)]
pub struct Host {
    /// Takes each message. If it returns an error, the command stops.
    pub receive: Arc<dyn Fn(Message) -> Result<()> + Send + Sync>,
    /// When this is set, the command stops soon, and leaves no file.
    pub cancelled: Arc<AtomicBool>,
    /// The backend and policies for `generate`.
    pub callbacks: Callbacks,
    /// The assistant for `simulate`, if it is not an endpoint.
    pub agent: Option<Arc<dyn Agent>>,
}

/// A command with valid options.
pub struct Invocation(Cli);

impl Invocation {
    /// Parses `arguments`, which begin with the name of the command.
    pub fn parse(arguments: Vec<OsString>) -> Result<Self> {
        let parsed = Cli::try_parse_from(["dialogen".into()].into_iter().chain(arguments));
        parsed.map(Self).map_err(|error| {
            // The usage and the advice to run `--help` follow the first empty line.
            let text = error.to_string();
            let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
            Error::new(cause.lines().map(str::trim).collect::<Vec<_>>().join(" "))
        })
    }

    /// The generator that a `generate` command would use.
    pub fn generator(self, callbacks: Callbacks) -> Result<Generator> {
        match self.0.command {
            Command::Generate(arguments) => {
                Generator::new(&generate::into_options(*arguments).0.settings)?.with_callbacks(callbacks)
            }
            _ => Err(Error::new("only the options of `generate` describe a generator")),
        }
    }

    /// Runs the command, and returns its summary. Without an output, the records go to the `host`.
    pub fn run(self, host: Host) -> Result<Finished<Value>> {
        let Host { receive, cancelled, callbacks, agent } = host;
        let observer = Arc::clone(&receive);
        let commands = Commands::with_observer(move |event| {
            check_cancelled()?;
            message(event).map_or(Ok(()), &*observer)
        })
        .with_threads(self.0.threads());
        let output = move |bytes: &[u8]| receive(Message::Output(bytes.into())).map_err(std::io::Error::other);
        Redirect { output: Arc::new(output), cancelled }.apply(|| self.dispatch(&commands, callbacks, agent))
    }

    fn dispatch(
        self,
        commands: &Commands,
        callbacks: Callbacks,
        agent: Option<Arc<dyn Agent>>,
    ) -> Result<Finished<Value>> {
        match self.0.command {
            Command::Generate(arguments) => {
                let (mut options, model) = generate::into_options(*arguments);
                if model.dry_run {
                    return commands.estimate_generate(&options).map(estimate);
                }
                if matches!(options.output, GenerateOutput::NewFile) {
                    options.output = GenerateOutput::Path("-".into());
                }
                (options.preview, options.callbacks) = (0, callbacks);
                summarize(
                    commands.generate(&options),
                    |summary| json!({"counts": summary.counts, "model": summary.model}),
                )
            }
            Command::Augment(arguments) => {
                let (options, model) = augment::into_options(*arguments);
                if model.dry_run {
                    return commands.estimate_augment(&options).map(estimate);
                }
                summarize(commands.augment(&options), |summary| {
                    json!({
                        "examples": summary.examples, "sentences": summary.sentences, "slots": summary.slots,
                        "suspects": summary.suspects, "model": summary.model,
                    })
                })
            }
            Command::Label(arguments) => {
                let (mut options, model) = label::into_options(*arguments);
                if model.dry_run {
                    return commands.estimate_label(&options).map(estimate);
                }
                options.output.get_or_insert("-".into());
                summarize(commands.label(&options), |summary| {
                    json!({
                        "dialogues": summary.dialogues, "turns": summary.turns, "doubtful": summary.doubtful,
                        "model": summary.model,
                    })
                })
            }
            Command::Convert(arguments) => {
                let (options, model) = convert::into_options(*arguments);
                if model.dry_run {
                    return commands.estimate_convert(&options).map(estimate);
                }
                let is_json =
                    !matches!(options.to, ConvertFormat::Sheet | ConvertFormat::Conll | ConvertFormat::Parquet);
                if !is_json && options.output == Path::new("-") {
                    return Err(Error::new("this format is not JSON, so it needs a file; name one with `output`"));
                }
                summarize(commands.convert(&options), |summary| {
                    json!({
                        "written": summary.written, "faults": summary.faults.rules, "notes": summary.notes,
                        "model": summary.model,
                    })
                })
            }
            Command::Simulate(arguments) => {
                let mut options = arguments.options();
                options.agent.custom = agent;
                summarize(commands.simulate(&options), |summary| json!(summary))
            }
            // What these two find is their result, and not a failure.
            Command::Validate(arguments) => {
                commands.validate(&validate::into_options(arguments)).map(|_| complete(Value::Null))
            }
            Command::Audit(arguments) => {
                let (file, settings) = audit::into_options(arguments);
                Ok(complete(json!(commands.audit(&file, &settings)?.summary.findings)))
            }
            Command::Score(arguments) => {
                commands.score(&score::into_options(arguments)).map(|report| complete(json!(report)))
            }
            _ => Err(Error::new("this command runs only on the command line")),
        }
    }
}

fn complete(summary: Value) -> Finished<Value> {
    Finished { summary, error: None }
}

fn estimate(estimate: Estimate) -> Finished<Value> {
    complete(json!({"prompt": estimate.prompt, "usage": estimate.usage}))
}

fn summarize<T>(finished: Result<Finished<T>>, to_json: impl FnOnce(T) -> Value) -> Result<Finished<Value>> {
    finished.map(|Finished { summary, error }| Finished { summary: to_json(summary), error })
}

fn message(event: Event) -> Option<Message> {
    let fault = |place: Option<&Place>, dialogue_id: Option<&str>, turn: Option<usize>, rule: &str, message: &str| {
        let (file, line) = place.map(|place| (&*place.file, place.line)).unzip();
        Message::Fault(json!({
            "file": file, "line": line, "dialogue_id": dialogue_id, "turn": turn, "rule": rule, "message": message,
        }))
    };
    match event {
        Event::Note(note) => Some(Message::Note(note)),
        Event::Unreadable(problem) => Some(fault(problem.place.as_ref(), None, None, "unreadable", &problem.message)),
        Event::Fault(DialogueFault { place, dialogue_id, fault: found }) => {
            Some(fault(Some(&place), Some(&dialogue_id), found.turn, found.rule, &found.detail))
        }
        _ => None,
    }
}

/// The options of each command, by its name.
pub fn describe_commands() -> Value {
    let mut cli = Cli::command();
    cli.build();
    let describe = |command: &clap::Command| {
        let options = command.get_arguments().filter(|option| option.get_id() != "help" && !option.is_hide_set());
        let options: Vec<Value> = options.map(describe_option).collect();
        (command.get_name().into(), json!({"help": command.get_about().map(ToString::to_string), "options": options}))
    };
    Value::Object(cli.get_subcommands().map(describe).collect())
}

fn describe_option(option: &Arg) -> Value {
    let is = |types: &[TypeId]| types.iter().any(|id| option.get_value_parser().type_id() == *id);
    let kind = match () {
        () if !option.get_action().takes_values() => "flag",
        () if is(&[TypeId::of::<PathBuf>()]) => "path",
        () if is(&[TypeId::of::<u16>(), TypeId::of::<u32>(), TypeId::of::<u64>(), TypeId::of::<usize>()]) => "integer",
        () if is(&[TypeId::of::<f64>(), TypeId::of::<Duration>()]) => "number",
        () if is(&[TypeId::of::<jiff::civil::Date>()]) => "date",
        () if is(&[TypeId::of::<(String, String)>()]) => "pair",
        () => "text",
    };
    let flag =
        option.get_long().map(|long| format!("--{long}")).or(option.get_short().map(|short| format!("-{short}")));
    let choices: Vec<String> = option.get_possible_values().iter().map(|value| value.get_name().into()).collect();
    let default: Vec<_> = option.get_default_values().iter().map(|value| value.to_string_lossy()).collect();
    json!({
        "name": option.get_long().unwrap_or(option.get_id().as_str()).replace('-', "_"), "flag": flag, "kind": kind,
        "repeats": matches!(option.get_action(), ArgAction::Append), "required": option.is_required_set(),
        "choices": choices, "default": default.join(","), "help": option.get_help().map(ToString::to_string),
    })
}

/// Removes the temporary files of all commands that are still running. It is for the end of the process.
pub fn discard_unfinished() {
    crate::io::discard_unfinished(|| ());
}
