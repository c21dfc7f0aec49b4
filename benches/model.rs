//! Measures `generate` against a server on loopback that answers after a fixed delay: the share of
//! the throughput that the concurrency allows, and the peak memory of a run ten times as long.
//!
//!     cargo bench --bench model

#[cfg(unix)]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/it/model"]
mod scripted {
    pub mod actor;
    pub mod server;
}

#[cfg(unix)]
fn main() {
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use nix::sys::resource::{UsageWho, getrusage};
    use scripted::server::Server;

    const DELAY: Duration = Duration::from_millis(250);
    const CONCURRENCY: usize = 16;
    const DIALOGUES: usize = 480;

    let generate = |method: &str, count: usize, delay: Duration| {
        let server = Server::new(move |seen| {
            let answer = scripted::actor::good(seen);
            std::thread::sleep(delay.saturating_sub(seen.at.elapsed()));
            answer
        });
        let folder = tempfile::tempdir().expect("there is room for a folder");
        let line =
            format!("generate -o - --method {method} -n {count} --concurrency {CONCURRENCY} --model openai:scripted");
        let mut command = Command::new(env!("CARGO_BIN_EXE_dialogen"));
        command
            .args(line.split(' '))
            .args(["--base-url", &server.url])
            .current_dir(&folder)
            .env_remove("OPENAI_API_KEY");
        assert!(command.stdout(Stdio::null()).stderr(Stdio::null()).status().expect("it starts").success());
        server
    };

    // The system reports the highest peak of any child so far, and counts a child's time as a copy
    // of this process. So memory comes first, from a process of its own for each method.
    if let Some(method) = std::env::args().nth(1).filter(|argument| !argument.starts_with('-')) {
        let [short, long] = [200, 2000].map(|count| {
            drop(generate(&method, count, Duration::ZERO));
            getrusage(UsageWho::RUSAGE_CHILDREN).expect("the system reports usage").max_rss() as f64
        });
        return println!("{method}: 2,000 dialogues take {:.2} times the peak memory of 200", long / short);
    }
    for method in ["paraphrase", "dialogic"] {
        Command::new(std::env::current_exe().expect("it is running")).arg(method).status().expect("it starts");
        let seen = generate(method, DIALOGUES, DELAY).seen();
        let time = seen[seen.len() - 1].at - seen[0].at + DELAY;
        let share = seen.len() as f64 * DELAY.as_secs_f64() / CONCURRENCY as f64 / time.as_secs_f64();
        println!("{method}: {} requests at {:.1}% of what the concurrency allows", seen.len(), 100.0 * share);
    }
}

#[cfg(not(unix))]
fn main() {}
