//! The README, the manual and `--help`.
//!
//! Each page is followed from top to bottom in an empty folder:
//!
//! - A code block with `file=NAME` is saved under that name. So is a linked CSV file, under the text of its link.
//! - Each line of an `sh` block is run, and must succeed. A scripted server plays the model and the assistant.
//! - Any other `text` block has lines that the last `sh` block printed, in their order. `…` stands for a line's end.
//!
//! `python/tests/test_manual.py` runs the Python blocks.

use std::path::{Path, PathBuf};

use dialogen::cli::embed::{Invocation, describe_commands};
use regex::Regex;

use crate::model::actor::good;
use crate::model::outcome;
use crate::model::server::{Answer, Server};
use crate::support::{Project, assert_has, files_below};

/// The most words that the README and the manual may have together.
const WORD_LIMIT: usize = 20_000;

fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.as_ref().display()))
}

fn pages() -> Vec<PathBuf> {
    let manual = files_below(Path::new("docs")).into_iter().filter(|name| name.ends_with(".md"));
    manual.map(|name| Path::new("docs").join(name)).chain(["README.md".into()]).collect()
}

/// The parts of a page: prose, and code blocks with their info strings.
fn parts(text: &str) -> impl Iterator<Item = (Option<&str>, &str)> {
    text.split("```").enumerate().map(|(at, part)| match part.split_once('\n') {
        Some((info, code)) if at % 2 == 1 => (Some(info), code),
        _ => (None, part),
    })
}

fn prose(text: &str) -> String {
    parts(text).filter(|(info, _)| info.is_none()).map(|(_, part)| part).collect()
}

/// The text and the target of each link.
fn links(prose: &str) -> Vec<(&str, &str)> {
    let link = Regex::new(r"`[^`]*`|\[([^\[\]]*)\]\(([^)]*)\)").unwrap();
    link.captures_iter(prose).filter_map(|found| Some((found.get(1)?.as_str(), found.get(2)?.as_str()))).collect()
}

/// The file `name`, as a page shows it.
pub fn shown_file(page: &str, name: &str) -> String {
    let text = read(page);
    let shown = parts(&text).find(|(info, _)| info.is_some_and(|info| info.ends_with(&format!(" file={name}"))));
    shown.unwrap().1.to_owned()
}

#[track_caller]
fn assert_parses(arguments: &str) {
    let parsed = Invocation::parse(arguments.split_whitespace().map(Into::into).collect());
    assert!(parsed.is_ok(), "`{arguments}`: {}", parsed.err().unwrap());
}

/// Runs one line of an `sh` block, and returns what it prints.
fn run(project: &Project, server: &Server, line: &str) -> String {
    let Some(arguments) = line.strip_prefix("dialogen ") else {
        let program = line.split_whitespace().take(2).collect::<Vec<_>>().join(" ");
        assert_has(&read(".ci/run"), &[&program]);
        return String::new();
    };
    // This needs a feature and a download. `.ci/local` runs such models.
    if arguments.contains("local:") {
        assert_parses(arguments);
        return String::new();
    }
    let arguments = arguments.split_whitespace().map(|word| if word.contains("://") { &server.url } else { word });
    let mut command = project.command(&arguments.collect::<Vec<_>>().join(" "));
    command.env("OPENAI_BASE_URL", &server.url).env("OPENAI_API_KEY", "sk-test").env_remove("AGENT_API_KEY");
    let (succeeded, printed) = outcome(&mut command);
    assert!(succeeded, "`{line}` failed: {printed}");
    printed
}

fn assert_printed(shown: &str, printed: &str) {
    let single_spaced = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut lines = printed.lines().map(single_spaced);
    for wanted in shown.lines().map(single_spaced) {
        let found = lines.any(|line| wanted.strip_suffix(" …").map_or(line == wanted, |start| line.starts_with(start)));
        assert!(found, "`{wanted}` is not in: {printed}");
    }
}

fn follow(page: &Path) {
    println!("following {}", page.display());
    let server = Server::new(|seen| match seen.body.get("tools") {
        Some(_) => Answer::text("Sorry, I cannot do that."),
        None => good(seen),
    });
    let (project, mut printed) = (Project::new(), String::new());
    for (info, text) in parts(&read(page)) {
        match info.map(|info| info.split_once(" file=").ok_or(info)) {
            None => {
                for (name, target) in links(text).into_iter().filter(|(_, target)| target.ends_with(".csv")) {
                    project.write(name.trim_matches('`'), read(page.with_file_name(target)));
                }
            }
            Some(Ok((_, name))) => project.write(name, text),
            Some(Err("sh")) => printed = text.lines().map(|line| run(&project, &server, line)).collect(),
            Some(Err("text")) => assert_printed(text, &printed),
            Some(Err("yaml" | "json")) => _ = serde_yaml::from_str::<serde_yaml::Value>(text).unwrap(),
            Some(Err(language)) => assert_eq!(language, "python", "no test runs this block: {text}"),
        }
    }
}

#[test]
fn the_readme_and_the_tutorials_work_in_an_empty_folder() {
    pages().iter().filter(|page| !page.starts_with("docs/reference")).for_each(|page| follow(page));
}

#[test]
fn the_reference_pages_work_in_an_empty_folder() {
    pages().iter().filter(|page| page.starts_with("docs/reference")).for_each(|page| follow(page));
}

#[test]
fn the_commands_and_options_in_sentences_exist() {
    let (commands, code) = (describe_commands(), Regex::new("`([^`]*)`").unwrap());
    let flags = commands.as_object().unwrap().values().flat_map(|command| command["options"].as_array().unwrap());
    let mut flags: Vec<&str> = flags.filter_map(|option| option["flag"].as_str()).collect();
    let pack_help = Project::new().ok("pack grow --help");
    flags.extend(pack_help.split_whitespace());
    for page in pages() {
        let prose = prose(&read(&page));
        assert!(!prose.contains("\n    dialogen "), "{}: put commands in an `sh` block", page.display());
        for (_, [span]) in code.captures_iter(&prose).map(|found| found.extract()) {
            match span.strip_prefix("dialogen ") {
                Some(arguments) if arguments.ends_with("--help") => _ = Project::new().ok(arguments),
                Some(arguments) => assert_parses(arguments),
                None if span.starts_with("cargo ") => {}
                None => {
                    let unknown = span.split(' ').find(|word| word.starts_with("--") && !flags.contains(word));
                    assert_eq!(unknown, None, "{}", page.display());
                }
            }
        }
    }
}

/// The anchors that GitHub gives to the headings of a page.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let heading = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        heading.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    };
    prose(&read(page)).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn links_lead_to_files_and_headings_and_the_readme_lists_every_page() {
    for page in pages().into_iter().chain(["ARCHITECTURE.md".into(), "CHANGELOG.md".into()]) {
        for (_, target) in links(&prose(&read(&page))).into_iter().filter(|(_, target)| !target.contains("://")) {
            let (path, anchor) = target.split_once('#').unwrap_or((target, ""));
            let file = if path.is_empty() { page.clone() } else { page.with_file_name(path) };
            let found = file.exists() && (anchor.is_empty() || anchors(&file).contains(&anchor.into()));
            assert!(found, "{}: the link to {target} is broken", page.display());
        }
    }
    let readme = read("README.md");
    for page in pages().iter().filter(|page| page.starts_with("docs")) {
        assert_has(&readme, &[&format!("({})", page.display()).replace('\\', "/")]);
    }
}

#[test]
fn the_manual_stays_short() {
    let words: usize = pages().iter().map(|page| read(page).split_whitespace().count()).sum();
    assert!(words <= WORD_LIMIT, "the README and the manual have {words} words");
}

#[test]
fn the_help_has_every_command_in_a_group() {
    let help = Project::new().ok("--help");
    assert!(!help.contains("Commands:"), "{help}");
    for (name, command) in describe_commands().as_object().unwrap().iter().filter(|(name, _)| *name != "help") {
        assert_printed(&format!("{name} {}", command["help"].as_str().unwrap()), &help);
    }
}
