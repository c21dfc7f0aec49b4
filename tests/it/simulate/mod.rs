//! `dialogen simulate`.

mod command;
mod customer;
mod reference;

use dialogen::commands::{AgentOptions, Commands, SimulateOptions};
use dialogen::dialogue::record::Dialogue;
use dialogen::schema::Sources;
use dialogen::simulate::{Cause, SimulationFigures, Verdict};
use dialogen::{Settings, dialogue::Speaker};

use crate::support::{Project, parse};

fn settings(service: &str) -> Settings {
    Settings { sources: Sources { services: vec![service.into()], ..Sources::default() }, ..Settings::default() }
}

/// Options that write into `project`, and run one conversation at a time.
fn options(project: &Project, settings: Settings, count: u64, agent: AgentOptions) -> SimulateOptions {
    let mut options = SimulateOptions { settings, count: Some(count), agent, force: true, ..Default::default() };
    (options.output, options.model.cache) = (Some(project.path("run.jsonl")), project.path("cache.sqlite"));
    options.model.ask.concurrency = 1;
    options
}

fn simulate(project: &Project, options: &SimulateOptions) -> (SimulationFigures, Vec<Dialogue>) {
    let summary = Commands::new().simulate(options).unwrap().check().unwrap();
    (summary.figures, parse(&project.read("run.jsonl")))
}

fn cause(dialogue: &Dialogue) -> Option<Cause> {
    Verdict::of(dialogue).unwrap().failures.first().map(|failure| failure.cause)
}

/// A conversation and its verdict, for the message of a failed test.
fn transcript(dialogue: &Dialogue) -> String {
    let verdict = Verdict::of(dialogue).unwrap();
    let mut text = format!("\n# {}\n", dialogue.dialogue_id);
    for (at, turn) in dialogue.turns.iter().enumerate() {
        for call in turn.frames.iter().flat_map(|frame| &frame.calls) {
            text += &format!("        {}({}) {}\n", call.name, call.arguments, if call.failed { "failed" } else { "" });
        }
        let read = verdict.understood.get(at / 2).filter(|_| turn.speaker == Speaker::System);
        text += &format!(
            "{:?}: {} {}\n",
            turn.speaker,
            turn.utterance,
            read.map_or(String::new(), |acts| format!("[{acts}]"))
        );
    }
    let expected = verdict.expected.iter().map(|call| format!("{} {} {}\n", call.outcome, call.intent, call.arguments));
    format!("{text}{}{:?}\n", expected.collect::<String>(), verdict.failures)
}
