//! The commands as a library: their events, their error kinds, and their agreement with the command line.

use std::sync::{Arc, Mutex};

use dialogen::commands::{ConvertOptions, Event, GenerateOptions, GenerateOutput, ValidateOptions};
use dialogen::generate::Shard;
use dialogen::{Commands, Error, ErrorKind, Settings};

use crate::support::{Project, files_below};

/// Commands that keep their events.
fn recording() -> (Commands, Arc<Mutex<Vec<Event>>>) {
    let events = Arc::new(Mutex::new(Vec::new()));
    let shared = Arc::clone(&events);
    let observer = move |event| {
        shared.lock().unwrap().push(event);
        Ok(())
    };
    (Commands::with_observer(observer), events)
}

fn to_file(project: &Project, name: &str) -> GenerateOptions {
    GenerateOptions { output: GenerateOutput::Path(project.path(name)), ..GenerateOptions::default() }
}

#[test]
fn the_observer_gets_the_lines_that_the_command_line_writes() {
    let (project, (commands, events)) = (Project::new(), recording());
    project.ok("generate -n 20 --seed 3 -o a.jsonl");
    let settings = Settings { seed: 3, ..Settings::default() };
    let options = GenerateOptions { settings, count: Some(20), output: GenerateOutput::Observer, ..Default::default() };
    assert_eq!(commands.generate(&options).unwrap().check().unwrap().path, None);
    let events = events.lock().unwrap();
    let lines = events.iter().flat_map(|event| if let Event::Lines(lines) = event { &lines[..] } else { &[] });
    assert_eq!(String::from_utf8(lines.copied().collect()).unwrap(), project.read("a.jsonl"));
    assert!(matches!(events.last(), Some(Event::Progress { done: 20, total: 20 })));
}

#[test]
fn an_error_from_the_observer_stops_the_run_and_leaves_no_file() {
    let project = Project::new();
    let commands = Commands::with_observer(|_| Err(Error::of(ErrorKind::Cancelled, "stopped")));
    let error = commands.generate(&GenerateOptions { count: Some(1000), ..to_file(&project, "a.jsonl") }).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
    assert_eq!(files_below(&project.path("")), [""; 0]);
}

#[test]
fn an_input_is_protected_only_from_the_command_that_reads_it() {
    let (project, commands) = (Project::new(), Commands::new());
    let (options, file) = (to_file(&project, "a.jsonl"), project.path("a.jsonl"));
    commands.generate(&options).unwrap().check().unwrap();
    assert_eq!(commands.generate(&options).unwrap_err().kind(), ErrorKind::OutputExists);
    let in_place = ConvertOptions { file: file.clone(), output: file, force: true, ..ConvertOptions::default() };
    assert_eq!(commands.convert(&in_place).unwrap_err().kind(), ErrorKind::OutputExists);
    commands.generate(&GenerateOptions { force: true, ..options }).unwrap().check().unwrap();
}

#[test]
fn validate_reports_each_fault_with_its_line() {
    let (project, (commands, events)) = (Project::new(), recording());
    Commands::new()
        .generate(&GenerateOptions { count: Some(1), ..to_file(&project, "a.jsonl") })
        .unwrap()
        .check()
        .unwrap();
    let line = project.read("a.jsonl");
    project.write("a.jsonl", format!("{line}{line}{{\n"));
    let finished = commands.validate(&ValidateOptions { file: project.path("a.jsonl"), ..Default::default() }).unwrap();
    assert_eq!((finished.summary.dialogues, finished.summary.faulty), (3, 2));
    assert_eq!(finished.check().unwrap_err().kind(), ErrorKind::CheckFailed);
    let events = events.lock().unwrap();
    let [Event::Fault(repeated), Event::Unreadable(problem)] = &events[..] else { panic!("{events:?}") };
    assert_eq!((repeated.fault.rule, repeated.place.line), ("dialogue.repeated-id", 2));
    assert_eq!(problem.place.as_ref().unwrap().line, 3);
}

#[test]
fn an_error_has_a_kind_a_file_and_a_line() {
    let project = Project::new();
    let schema = "services:\n  shop:\n    slots:\n      name: {}\n      price: {type: money, currency: USD}\n    \
                  intents:\n      find: {kind: search, optional: [name], results: [name, price]}\n";
    project.write("shop.yaml", schema);
    project.write("db/shop.csv", "name,price\nlamp,5\ndesk,7\nsofa,ask us\n");
    project.write("twice.yaml", "services:\n  shop:\n    slots:\n      name: {}\n      'name ': {}\n");
    let fails = |change: &dyn Fn(&mut GenerateOptions)| {
        let mut options = to_file(&project, "a.jsonl");
        change(&mut options);
        let error = Commands::new().generate(&options).unwrap_err();
        (error.kind(), error.file().map(std::path::PathBuf::from), error.line())
    };
    let with_schema = |name: &str| {
        fails(&|options| {
            options.settings.sources.schemas = vec![project.path(name)];
            options.settings.sources.db = Some(project.path("db"));
        })
    };
    assert_eq!(with_schema("none.yaml"), (ErrorKind::NotFound, Some(project.path("none.yaml")), None));
    assert_eq!(with_schema("twice.yaml"), (ErrorKind::InvalidInput, Some(project.path("twice.yaml")), Some(4)));
    assert_eq!(with_schema("shop.yaml"), (ErrorKind::InvalidInput, Some(project.path("db/shop.csv")), Some(4)));
    assert_eq!(fails(&|options| options.shard = Shard { index: 0, of: 0 }), (ErrorKind::InvalidOption, None, None));
    assert_eq!(fails(&|options| options.settings.noise = f64::NAN), (ErrorKind::InvalidOption, None, None));
}
