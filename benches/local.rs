//! Measures a local model on the bundled English outlines, with one try for each turn:
//!
//!     cargo bench --features local --bench local -- values MODEL
//!     cargo bench --features local --bench local -- speed MODEL.gguf PATH/TO/llama-server
//!
//! `.ci/models` leaves the files under target/models.

/// As in the command.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[cfg(unix)]
mod unix {
    use std::net::{TcpListener, TcpStream};
    use std::path::Path;
    use std::process::{Child, Command, Stdio};
    use std::sync::{Arc, Mutex};
    use std::time::{Duration, Instant};

    use dialogen::dialogue::record::Dialogue;
    use dialogen::generate::{Method, MethodSettings, ModelGenerator, ModelStats};
    use dialogen::model::*;
    use dialogen::{Generator, Settings};
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    const REWRITES: usize = 200;
    const DIALOGUES: u64 = 8;
    /// How many requests the server batches, which is also how many are in flight.
    const SLOTS: usize = 8;

    type Log = Arc<Mutex<Vec<(Request, Reply)>>>;

    /// Passes requests on, and keeps them with their replies.
    struct Spy(Arc<ModelClient>, Log);

    impl Model for Spy {
        fn complete(&self, request: &Request) -> Result<Reply, RequestFailure> {
            let reply = self.0.ask(request).map_err(|stop| RequestFailure::Fatal(format!("{stop:?}")))?;
            self.1.lock().unwrap().push((request.clone(), reply.clone()));
            Ok(reply)
        }

        fn local_info(&self) -> Option<LocalModelInfo> {
            self.0.local_info().cloned()
        }
    }

    fn access(name: ModelName, base_url: Option<String>, cache: &Path) -> ModelSettings {
        ModelSettings { base_url, timeout: Duration::from_secs(600), ..ModelSettings::new(name, cache) }
    }

    fn paraphrase(model: &ModelClient, count: u64, read_back: bool) -> (ModelStats, Vec<Dialogue>) {
        let (generator, prompts) = (Generator::new(&Settings::default()).unwrap(), Prompts::load(None).unwrap());
        let (mut recipe, mut all) = (MethodSettings::new(Method::Paraphrase), Vec::new());
        let ask_settings = &mut recipe.ask_settings;
        (ask_settings.attempts, ask_settings.one_at_a_time, ask_settings.read_back) = (1, true, read_back);
        (ask_settings.min_accepted, ask_settings.concurrency) = (0.0, SLOTS);
        let written = ModelGenerator::new(&generator, &recipe, &prompts).unwrap().run(model, 0..count, |dialogues| {
            all.extend_from_slice(dialogues);
            Ok(())
        });
        (written.unwrap().stats, all)
    }

    /// Whether `text` has each value as whole words. It shares no code with the constraint.
    fn keeps(text: &str, line: &LineShape) -> bool {
        let words = |text: &str| {
            let lower = text.to_lowercase();
            format!(
                " {} ",
                lower
                    .split(|c: char| !c.is_alphanumeric())
                    .filter(|word| !word.is_empty())
                    .collect::<Vec<_>>()
                    .join(" ")
            )
        };
        line.values.iter().all(|value| words(text).contains(&words(value)))
    }

    /// The first turns that have a value, rewritten with the constraint and without it.
    pub fn values(name: &str) {
        let (folder, log) = (tempfile::tempdir().unwrap(), Log::default());
        let access = |cache: &str| access(ModelName::Local(name.into()), None, &folder.path().join(cache));
        let model = Arc::new(ModelClient::open(&access("inner"), "").unwrap());
        let generator = Generator::new(&Settings::default()).unwrap();
        let (mut outlines, mut wanted) = (Vec::new(), Vec::new());
        while wanted.len() < REWRITES {
            let dialogue = generator.dialogue(outlines.len() as u64).unwrap().remove(0);
            let has_value = |at: &usize| {
                dialogue.turns[*at].frames.iter().flat_map(|frame| &frame.slots).any(|span| span.start.is_some())
            };
            wanted.extend((0..dialogue.turns.len()).filter(has_value).map(|at| (outlines.len(), at)));
            outlines.push(dialogue);
        }
        let spied = ModelClient::with_model(Box::new(Spy(model.clone(), log.clone())), &access("outer"), "").unwrap();
        let (_, rewritten) = paraphrase(&spied, outlines.len() as u64, true);
        let (log, mut counts) = (log.lock().unwrap(), [0; 5]);
        for &(dialogue, at) in &wanted[..REWRITES] {
            let (old, new) = (&outlines[dialogue].turns[at].utterance, &rewritten[dialogue].turns[at].utterance);
            let asked = log.iter().find_map(|(request, reply)| match &request.shape {
                ReplyShape::Lines(lines) if lines[0].like == old => Some((request, reply, &lines[0])),
                _ => None,
            });
            let (request, reply, line) = asked.expect("each turn is asked for");
            let free =
                Request { shape: ReplyShape::Lines(vec![LineShape::default()]), candidates: 1, ..request.clone() };
            let copies = reply.candidates.iter().any(|candidate| candidate.text == *old);
            let outcomes = [
                keeps(&reply.candidates[0].text, line),
                reply.candidates.iter().all(|candidate| keeps(&candidate.text, line)),
                keeps(&model.ask(&free).unwrap().candidates[0].text, line),
                new != old || copies,
                new != old,
            ];
            counts.iter_mut().zip(outcomes).for_each(|(count, holds)| *count += usize::from(holds));
            if !outcomes[1] {
                println!("a value is lost in {:?}", reply.candidates);
            }
        }
        let [best, all, free, right, new] = counts;
        println!(
            "Of {REWRITES} turns with values:\n{best} keep every value in the best candidate, and {all} in each candidate"
        );
        println!("{free} keep every value with no constraint on values");
        println!(
            "{right} have a candidate that passes every check or copies the template, and {new} one that passes and differs"
        );
    }

    struct Server(Child);

    impl Drop for Server {
        fn drop(&mut self) {
            let _ = self.0.kill().and_then(|()| self.0.wait());
        }
    }

    /// Starts llama-server on loopback, and returns it and its address once it listens.
    fn serve(program: &str, file: &str) -> (Server, String) {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let (threads, port) = (candle_core::utils::get_num_threads(), address.port());
        let options = format!("--host 127.0.0.1 --port {port} --offline -t {threads} -np {SLOTS} -c {}", 1024 * SLOTS);
        let mut command = Command::new(program);
        command.args(["-m", file]).args(options.split(' ')).stdout(Stdio::null()).stderr(Stdio::null());
        let mut server = Server(command.spawn().expect("llama-server starts"));
        while TcpStream::connect(address).is_err() {
            assert!(server.0.try_wait().unwrap().is_none(), "llama-server has stopped");
            std::thread::sleep(Duration::from_millis(20));
        }
        (server, format!("http://{address}/v1"))
    }

    /// The CPU time of this process, and of the servers that have ended.
    fn cpu_seconds() -> f64 {
        let usage = [UsageWho::RUSAGE_SELF, UsageWho::RUSAGE_CHILDREN].map(|who| getrusage(who).unwrap());
        usage.iter().map(|usage| (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6).sum()
    }

    /// Prints a row, and returns the accepted rewrites for each second on the clock and of the CPU.
    fn measure(file: &str, server: Option<&str>, read_back: bool) -> [f64; 2] {
        let (folder, before, started) = (tempfile::tempdir().unwrap(), cpu_seconds(), Instant::now());
        let (running, url) = server.map(|program| serve(program, file)).unzip();
        let name = if server.is_some() { ModelName::OpenAi("served".into()) } else { ModelName::Local(file.into()) };
        let model = ModelClient::open(&access(name, url, &folder.path().join("cache")), "").unwrap();
        let (ModelStats { asked, accepted, .. }, _) = paraphrase(&model, DIALOGUES, read_back);
        let wall = started.elapsed().as_secs_f64();
        drop(running);
        let (cpu, usage) = (cpu_seconds() - before, model.spent().now);
        let who = model.local_info().map_or("llama-server".into(), |info| format!("local, on {}", info.device));
        println!(
            "  {who}: {accepted} of {asked} accepted in {wall:.1} s ({cpu:.1} s of CPU), {:.2} a second; {:.0} tokens written a second, and {:.0} of prompts",
            accepted as f64 / wall,
            usage.output_tokens as f64 / wall,
            usage.input_tokens as f64 / wall,
        );
        [wall, cpu].map(|seconds| accepted as f64 / seconds)
    }

    pub fn speed(file: &str, server: &str) {
        for read_back in [true, false] {
            println!("{} the meaning check:", if read_back { "With" } else { "Without" });
            let (own, served) = (measure(file, None, read_back), measure(file, Some(server), read_back));
            println!("  ratio: {:.2} by the clock, {:.2} by CPU time", own[0] / served[0], own[1] / served[1]);
        }
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        #[cfg(unix)]
        ["values", model] => unix::values(model),
        #[cfg(unix)]
        ["speed", file, server] => unix::speed(file, server),
        _ => eprintln!("On Unix, give `values MODEL` or `speed MODEL.gguf PATH/TO/llama-server`."),
    }
}
