//! A temporary project, and ways to read what it produces.

use std::path::PathBuf;
use std::process::{Command, Output};

use dialogen::dialogue::record::{Action, Dialogue, Turn};
use dialogen::dialogue::{Act, Speaker};
use dialogen::{Generator, Settings};

/// The path of the command, which cargo gives to a running test.
pub fn binary() -> String {
    std::env::var("CARGO_BIN_EXE_dialogen").unwrap()
}

pub struct Project(tempfile::TempDir);

impl Project {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let project = Self::new();
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The command, with the words of `line` as its arguments.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(binary());
        command.current_dir(self.0.path()).args(line.split_whitespace());
        command
    }

    pub fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    /// Standard output of a command that must succeed.
    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.status.success(), "`{line}` failed: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// All that a command prints, which must fail without a panic.
    #[track_caller]
    pub fn fails(&self, line: &str) -> String {
        let output = self.run(line);
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(matches!(output.status.code(), Some(1 | 2)), "`{line}` ended with {}: {said}", output.status);
        said
    }

    /// The dialogues of `generate` with these options, none of which may have needed a second draft.
    #[track_caller]
    pub fn generate(&self, options: &str) -> Vec<Dialogue> {
        self.ok(&format!("generate -o made.jsonl --force {options}"));
        assert!(self.read("made.run.json").contains("\"redrawn\": 0"), "{}", self.read("made.run.json"));
        parse(&self.read("made.jsonl"))
    }
}

pub fn csv_rows(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

pub fn write_csv(project: &Project, name: &str, rows: &[Vec<String>]) {
    let mut writer = csv::Writer::from_path(project.path(name)).unwrap();
    rows.iter().for_each(|row| writer.write_record(row).unwrap());
}

pub fn parse(lines: &str) -> Vec<Dialogue> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// First drafts of the bundled services.
pub fn bundled(language: &str, count: u64) -> (Generator, Vec<Dialogue>) {
    let generator = Generator::new(&Settings { languages: vec![language.into()], ..Settings::default() }).unwrap();
    let dialogues = (0..count).flat_map(|index| generator.draft(index, 0).unwrap()).collect();
    (generator, dialogues)
}

pub fn turns(dialogues: &[Dialogue]) -> impl Iterator<Item = &Turn> {
    dialogues.iter().flat_map(|dialogue| &dialogue.turns)
}

pub fn actions(dialogues: &[Dialogue], speaker: Speaker, act: Act) -> impl Iterator<Item = &Action> {
    let spoken = turns(dialogues).filter(move |turn| turn.speaker == speaker);
    spoken.flat_map(Turn::actions).filter(move |action| action.act == act)
}

/// The utterance, with brackets around its spans.
pub fn marked(turn: &Turn) -> String {
    let spans = turn.frames.iter().flat_map(|frame| &frame.slots);
    let mut spans: Vec<_> = spans.filter_map(|span| span.bytes(&turn.utterance)).collect();
    spans.sort_by_key(|range| std::cmp::Reverse(range.start));
    let mut text = turn.utterance.clone();
    for range in spans {
        text.insert(range.end, ']');
        text.insert(range.start, '[');
    }
    text
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in: {text}");
    }
}

/// A service with a table, and the table.
pub const SHOP: &str = "\
services:
  shop:
    table: shop.csv
    slots:
      name: {type: text}
      city: {type: text}
      price: {type: money}
      budget: {type: money, column: price, compare: at_most}
      code: {}
      count: {range: {from: 1, to: 5}}
    intents:
      find_shop: {kind: search, required: city, optional: budget}
      book_visit: {kind: transaction, required: [name, count]}
";
pub const SHOP_TABLE: &str = "\
name,city,price,code
Anvil,Oslo,12.50,007
Bellows,Oslo,30,012
Crème,Lima,18,045
Dune,Lima,44,090
";

/// The words of a turn that are outside its spans, in lower case.
pub fn prose(turn: &Turn) -> Vec<String> {
    let text = marked(turn).split(['[', ']']).step_by(2).collect::<Vec<_>>().join(" ").to_lowercase();
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The paths of all files in `folder` and below it, relative to `folder` and in order.
pub fn files_below(folder: &std::path::Path) -> Vec<String> {
    let mut names = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        match entry.path().is_dir() {
            true => names.extend(files_below(&entry.path()).iter().map(|below| format!("{name}/{below}"))),
            false => names.push(name),
        }
    }
    names.sort();
    names
}
