//! Measures `expand` beside Chatette, on one grammar written in the notation of each:
//!
//!     pip install chatette && cargo bench --bench expand
//!
//! `PYTHON` names the interpreter that has Chatette, if it is not `python3`.

#[cfg(unix)]
mod unix {
    use std::fmt::Write;
    use std::path::Path;
    use std::process::{Command, Stdio};

    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    const INTENTS: usize = 50;
    const EACH: usize = 2000;
    const VALUES: usize = 500;
    const REPEATS: usize = 3;

    /// `~name` is a rule, `~name?` an optional one, `@name` a slot, and `#` the number of the intent.
    const PATTERNS: [&str; 4] = [
        "~opening? ~verb ~thing# from @origin to @destination ~closing?",
        "~opening? ~verb ~thing# to @destination for @person ~closing?",
        "~wish ~thing# for @person ~time? ~closing?",
        "is there ~thing# from @origin ~time?",
    ];
    const RULES: [(&str, &[&str]); 5] = [
        ("opening", &["please", "could you", "go ahead and", "hello there"]),
        ("verb", &["book", "find", "arrange", "look for", "get me"]),
        ("wish", &["i need", "i would like", "we want"]),
        ("time", &["today", "tomorrow", "this evening", "next week"]),
        ("closing", &["thanks", "if you can", "right away"]),
    ];
    const SLOTS: [&str; 3] = ["origin", "destination", "person"];

    fn pattern(pattern: &str, intent: usize, for_chatette: bool) -> String {
        let word = |word: &str| match (word.split_at(1), for_chatette) {
            ((sign @ ("~" | "@"), name), true) => format!("{sign}[{name}]"),
            (("~", name), false) => name.strip_suffix('?').map_or(format!("<{name}>"), |name| format!("[<{name}>]")),
            (("@", name), false) => name.to_uppercase(),
            _ => word.into(),
        };
        pattern.replace('#', &intent.to_string()).split(' ').map(word).collect::<Vec<_>>().join(" ")
    }

    fn write_grammars(folder: &Path) -> Result<(), Box<dyn std::error::Error>> {
        let (mut jsgf, mut chatette) = (String::from("#JSGF V1.0 UTF-8 en;\ngrammar travel;\n"), String::new());
        let mut rules: Vec<(String, Vec<String>)> =
            RULES.iter().map(|(name, all)| (name.to_string(), all.iter().map(ToString::to_string).collect())).collect();
        for intent in 0..INTENTS {
            let written = |for_chatette| PATTERNS.map(|it| pattern(it, intent, for_chatette));
            writeln!(jsgf, "public <intent{intent}> = {};", written(false).join(" | "))?;
            writeln!(chatette, "%[intent{intent}](training:{EACH})\n    {}", written(true).join("\n    "))?;
            rules.push((format!("thing{intent}"), ["a ride", "a seat"].map(|it| format!("{it} {intent}")).into()));
        }
        for (name, alternatives) in rules {
            writeln!(jsgf, "<{name}> = {};", alternatives.join(" | "))?;
            writeln!(chatette, "~[{name}]\n    {}", alternatives.join("\n    "))?;
        }
        std::fs::create_dir(folder.join("slots"))?;
        for slot in SLOTS {
            let values: Vec<String> = (0..VALUES).map(|number| format!("{slot} {number}")).collect();
            std::fs::write(folder.join("slots").join(slot.to_uppercase()), values.join("\n"))?;
            writeln!(chatette, "@[{slot}]\n    {}", values.join("\n    "))?;
        }
        std::fs::write(folder.join("travel.gram"), jsgf)?;
        Ok(std::fs::write(folder.join("travel.chatette"), chatette)?)
    }

    /// The CPU time of all children so far, and their peak memory in megabytes.
    fn spent() -> (f64, f64) {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).expect("the system reports usage");
        let megabyte = if cfg!(target_os = "macos") { 1e6 } else { 1e3 };
        ((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6, usage.max_rss() as f64 / megabyte)
    }

    /// The lines that `command` writes into the folder `out` for each CPU-second, in the best of a few runs.
    fn rate(command: &mut Command, out: &Path) -> f64 {
        let seconds = |_| {
            let _ = std::fs::remove_dir_all(out);
            let before = spent().0;
            let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
            assert!(status.is_ok_and(|status| status.success()), "{command:?} failed; is it installed?");
            spent().0 - before
        };
        let least = (0..REPEATS).map(seconds).fold(f64::MAX, f64::min);
        let files = std::fs::read_dir(out).expect("it was written").map(|entry| entry.expect("it is listed").path());
        let files = files.filter(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
        let lines: usize = files.map(|path| std::fs::read_to_string(path).expect("it is text").lines().count()).sum();
        assert_eq!(lines, INTENTS * EACH, "{command:?} wrote another number of utterances");
        lines as f64 / least
    }

    pub fn main() {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let folder = folder.path();
        write_grammars(folder).expect("the grammars are written");
        let expand = |count: usize, out: &str| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_dialogen"));
            command.current_dir(folder).args(["expand", "travel.gram", "-n", &count.to_string(), "-o", out]);
            command
        };

        // The system reports only the peak of all children so far, so memory is measured first.
        for count in [10_000, 5_000_000] {
            assert!(expand(count, "/dev/null").output().expect("it starts").status.success());
            println!("peak memory, {count} utterances: {:.1} MB", spent().1);
        }

        let ours = rate(&mut expand(INTENTS * EACH, "ours/all.jsonl"), &folder.join("ours"));
        println!("dialogen, utterances a CPU-second: {ours:.0}");
        let mut chatette = Command::new(std::env::var_os("PYTHON").unwrap_or("python3".into()));
        chatette.current_dir(folder).args("-m chatette travel.chatette -a jsonl -s 1 -f -o theirs".split(' '));
        let theirs = rate(&mut chatette, &folder.join("theirs/train"));
        println!("Chatette, utterances a CPU-second: {theirs:.0}");
        println!("speed, against Chatette: {:.1}", ours / theirs);
    }
}

fn main() {
    #[cfg(unix)]
    unix::main();
}
