//! Measures each command on 20,000 dialogues, beside Python's `json.loads` on the same file:
//!
//!     cargo bench --bench speed
//!
//! Any arguments after `--` are options of `generate`, such as `--schema schema.json --db tables`. They add a row for
//! those services. `DIALOGEN` names another binary to measure, and `ROWS` selects the rows that contain its text.

#[cfg(unix)]
mod unix {
    use std::path::Path;
    use std::process::{Command, Stdio};
    use std::time::Instant;

    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    const DIALOGUES: usize = 20_000;
    /// Each figure is the least of this many runs.
    const REPEATS: usize = 3;
    /// The interpreter's start is left out, because it may be slow behind a version manager.
    const PARSE: &str = "import json, sys, time
start = time.process_time()
for line in open(sys.argv[1], encoding='utf-8'): json.loads(line)
print(time.process_time() - start)";
    /// With this first argument, the benchmark runs one command and prints what it used. The system reports only the
    /// peak memory of all children together, so each command needs a parent of its own.
    const MEASURE: &str = "--measure";

    fn measure(arguments: &[String]) {
        let binary = std::env::var("DIALOGEN").unwrap_or(env!("CARGO_BIN_EXE_dialogen").into());
        let started = Instant::now();
        let output = Command::new(binary).args(arguments).stdout(Stdio::null()).output().expect("it starts");
        assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        let (clock, usage) =
            (started.elapsed(), getrusage(UsageWho::RUSAGE_CHILDREN).expect("the system reports usage"));
        let cpu = (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6;
        let megabytes = usage.max_rss() as f64 / if cfg!(target_os = "macos") { 1e6 } else { 1e3 };
        println!("{cpu} {} {megabytes}", clock.as_secs_f64());
    }

    /// The numbers that `command` prints.
    fn numbers(command: &mut Command) -> Vec<f64> {
        let output = command.stderr(Stdio::inherit()).output().expect("it starts");
        assert!(output.status.success(), "{command:?} failed");
        String::from_utf8_lossy(&output.stdout).split_whitespace().map(|word| word.parse().expect("a number")).collect()
    }

    /// The CPU seconds, the seconds on the clock and the megabytes of the command `line`.
    fn run(folder: &Path, line: &str) -> [f64; 3] {
        let mut command = Command::new(std::env::current_exe().expect("the benchmark has a path"));
        let used = numbers(command.arg(MEASURE).args(line.split_whitespace()).current_dir(folder));
        let _ = std::fs::remove_dir_all(folder.join("out"));
        used.try_into().expect("there are three numbers")
    }

    /// Prints the row of the command `line`. `SIZE` in it is the size of the input, and `records` are the dialogues
    /// that it reads or writes.
    fn row(folder: &Path, name: &str, line: &str, records: &str) {
        if std::env::var("ROWS").is_ok_and(|wanted| !name.contains(&wanted)) {
            return;
        }
        let sized = |text: &str, size: usize| text.replace("SIZE", &size.to_string());
        let (mut python, mut one, mut two) = (f64::MAX, [f64::MAX; 3], [f64::MAX; 3]);
        let least = |a: [f64; 3], b: [f64; 3]| [0, 1, 2].map(|at| a[at].min(b[at]));
        for _ in 0..REPEATS {
            let file = folder.join(sized(records, DIALOGUES));
            python = python.min(numbers(Command::new("python3").args(["-c", PARSE]).arg(file))[0]);
            one = least(one, run(folder, &format!("{} --threads 1", sized(line, DIALOGUES))));
            two = least(two, run(folder, &format!("{} --threads 2", sized(line, DIALOGUES))));
        }
        let [.., small] = run(folder, &format!("{} --threads 2", sized(line, DIALOGUES / 4)));
        let ([cpu, clock, _], [_, clock_on_two, large]) = (one, two);
        println!("| {name} | {cpu:.2} | {:.2} | {:.2} | {small:.0}, {large:.0} |", cpu / python, clock / clock_on_two);
    }

    pub fn main() {
        let given: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
        if given.first().is_some_and(|first| first == MEASURE) {
            return measure(&given[1..]);
        }
        let absolute =
            |word: &String| Path::new(word).canonicalize().map_or(word.clone(), |it| it.display().to_string());
        let given = Vec::from_iter(given.iter().map(absolute)).join(" ");
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let folder = folder.path();
        for size in [DIALOGUES / 4, DIALOGUES] {
            run(folder, &format!("generate -n {size} -o en{size}.jsonl"));
            run(folder, &format!("generate -n {} --lang en,es -o pairs{size}.jsonl", size / 2));
        }

        println!(
            "| command | CPU seconds on one thread | times `json.loads` | speed on two | MB for a quarter, and for all |"
        );
        println!("|---|---|---|---|---|");
        let on_english = |name: &str, line: &str| row(folder, name, line, "enSIZE.jsonl");
        on_english("`generate`", "generate -n SIZE -o out/made.jsonl");
        if !given.is_empty() {
            run(folder, &format!("generate -n {DIALOGUES} {given} -o given.jsonl"));
            row(
                folder,
                "`generate`, given services",
                &format!("generate -n SIZE {given} -o out/made.jsonl"),
                "given.jsonl",
            );
        }
        on_english("`validate`", "validate enSIZE.jsonl");
        on_english("`show`", "show enSIZE.jsonl");
        for format in ["jsonl", "sgd", "chat", "conll", "dst", "rasa", "parquet", "convlab", "tlm", "xdm", "rm"] {
            let records = if ["tlm", "xdm", "rm"].contains(&format) { "pairsSIZE.jsonl" } else { "enSIZE.jsonl" };
            let line = format!("convert {records} --to {format} -o out/data");
            row(folder, &format!("`convert --to {format}`"), &line, records);
        }
        on_english("`split`", "split enSIZE.jsonl -o out");
        on_english("`report`", "report enSIZE.jsonl -o out/report.html");
        on_english("`score`", "score enSIZE.jsonl enSIZE.jsonl");
    }
}

fn main() {
    #[cfg(unix)]
    unix::main();
}
