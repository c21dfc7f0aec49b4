//! Measures `generate` and `augment`, as ratios within one run. Any arguments go to `generate`:
//!
//!     cargo bench --bench speed -- --schema schema.json --db tables

#[cfg(unix)]
mod unix {
    use std::fmt::Write;
    use std::path::Path;
    use std::process::{Command, Stdio};
    use std::time::Instant;

    use nix::sys::resource::{Usage, UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    const DIALOGUES: usize = 20_000;
    const REPEATS: usize = 3;
    const PARSE: &str = "import json, sys\nfor line in open(sys.argv[1], encoding='utf-8'): json.loads(line)";

    fn children() -> Usage {
        getrusage(UsageWho::RUSAGE_CHILDREN).expect("the system reports usage")
    }

    /// The least CPU time, and the least time on the clock, of a few runs.
    fn seconds(command: &mut Command) -> (f64, f64) {
        let spent = || (children().user_time() + children().system_time()).num_microseconds() as f64 / 1e6;
        let mut least = (f64::MAX, f64::MAX);
        for _ in 0..REPEATS {
            let (before, started) = (spent(), Instant::now());
            assert!(command.stderr(Stdio::null()).status().expect("it starts").success(), "{command:?} failed");
            least = (least.0.min(spent() - before), least.1.min(started.elapsed().as_secs_f64()));
        }
        least
    }

    fn generate(out: &Path, count: usize, options: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dialogen"));
        command.args(["generate", "--force", "-n", &count.to_string(), "-o"]).arg(out).args(options);
        command
    }

    /// The CPU time of the dialogues alone, without that of reading the inputs.
    fn marginal(out: &Path, options: &[&str]) -> f64 {
        seconds(&mut generate(out, DIALOGUES, options)).0 - seconds(&mut generate(out, 1, options)).0
    }

    /// The bundled restaurants, each `copies` times under new names.
    fn restaurants(folder: &Path, copies: usize) -> String {
        let (header, rows) = include_str!("../schemas/restaurant.csv").split_once('\n').expect("it has a header");
        let mut table = format!("{header}\n");
        for (copy, row) in (0..copies).flat_map(|copy| rows.lines().map(move |row| (copy, row))) {
            writeln!(table, "No {copy} {row}").expect("a string takes any text");
        }
        let folder = folder.join(copies.to_string());
        std::fs::create_dir(&folder)
            .and_then(|()| std::fs::write(folder.join("restaurant.csv"), table))
            .expect("it is written");
        folder.display().to_string()
    }

    /// The CPU time of 3,000 sentences of `augment`. The examples are the requests in this many dialogues.
    fn augment(out: &Path, dialogues: usize) -> f64 {
        seconds(&mut generate(out, dialogues, &[]));
        let mut command = Command::new(env!("CARGO_BIN_EXE_dialogen"));
        seconds(command.args(["augment", "-n", "3000"]).arg(out).stdout(Stdio::null())).0
    }

    pub fn main() {
        let given: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
        let given: Vec<&str> = given.iter().map(String::as_str).collect();
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let out = &folder.path().join("out.jsonl");

        // The system reports only the peak of all children so far, so memory is measured first.
        let megabytes = || children().max_rss() as f64 / if cfg!(target_os = "macos") { 1e6 } else { 1e3 };
        for count in [DIALOGUES / 2, 5 * DIALOGUES] {
            seconds(&mut generate(Path::new("/dev/null"), count, &given));
            println!("peak memory, {count} dialogues: {:.0} MB", megabytes());
        }

        let (cpu, clock) = seconds(&mut generate(out, DIALOGUES, &given));
        let run: serde_json::Value =
            serde_json::from_slice(&std::fs::read(out.with_extension("run.json")).expect("it was written"))
                .expect("it is JSON");
        println!("utterances a CPU-second: {:.0}", run["counts"]["turns"].as_f64().unwrap_or(0.0) / cpu);
        println!("cores kept busy: {:.1}", cpu / clock);
        let python = seconds(Command::new("python3").args(["-c", PARSE]).arg(out)).0;
        println!("CPU time, against Python's json.loads on the output: {:.2}", cpu / python);
        if !given.is_empty() {
            return;
        }

        let [small, large] = [200, 2000]
            .map(|copies| marginal(out, &["--service", "restaurant", "--db", &restaurants(folder.path(), copies)]));
        println!("cost of a dialogue, with a table ten times as large: {:.2}", large / small);
        let [few, many] = [100, 10_000].map(|dialogues| augment(out, dialogues));
        println!(
            "augment, 3,000 sentences: {few:.2} CPU-seconds; from 100 times the examples: {:.1} times that",
            many / few
        );
        let english = seconds(&mut generate(out, DIALOGUES, &[])).0;
        for language in dialogen::nlg::Pack::bundled_languages() {
            let cpu = seconds(&mut generate(out, DIALOGUES, &["--lang", language])).0;
            println!("speed of {language}, against English: {:.2}", english / cpu);
        }
    }
}

fn main() {
    #[cfg(unix)]
    unix::main();
}
