//! The `simulate` command.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use serde::Serialize;
use serde_json::{Value, json};

use super::event::{Event, ModelUsage};
use super::messages::check_range;
use super::model::{ModelOptions, stopped_early};
use super::runner::{Commands, Finished};
use crate::dialogue::record::FORMAT;
use crate::formats::export::{ChatSetup, Options, tools_file};
use crate::formats::{Output, with_completeness};
use crate::generate::{Generator, Method, MethodSettings, Settings, Shard, run_in_order};
use crate::io::StagedFile;
use crate::model::{ModelClient, ModelName, ModelSettings};
use crate::simulate::{
    ActsObserver, Agent, EndpointAgent, FigureCounter, ModelReader, Report, Simulation, SimulationFigures,
    SimulationSettings,
};
use crate::{Error, ErrorKind, Result};

/// The number of goals if neither the options nor the goal file give one.
const DEFAULT_COUNT: u64 = 20;

/// The assistant under test: an endpoint with `name` and `url`, or a `custom` one.
#[derive(Clone, Debug, Default)]
pub struct AgentOptions {
    /// The model of an OpenAI-compatible endpoint. Its key comes from the environment variable `AGENT_API_KEY`.
    pub name: Option<ModelName>,
    /// The address of that endpoint.
    pub url: Option<String>,
    /// Your own assistant. Its replies are not cached, and no cap applies to it.
    pub custom: Option<Arc<dyn Agent>>,
    /// A file whose text replaces the policy that the schema states.
    pub policy: Option<PathBuf>,
    /// A file of tool definitions, to use instead of those made from the schema.
    pub tools: Option<PathBuf>,
    /// Gets the customer's acts, for the reference assistant of the tests.
    #[doc(hidden)]
    pub observer: Option<ActsObserver>,
}

/// The options of [`Commands::simulate`].
#[derive(Clone, Debug)]
pub struct SimulateOptions {
    /// The services, goals, languages and seed.
    pub settings: Settings,
    /// The number of goals. The default is 20, or one for each exact goal of the goal file.
    pub count: Option<u64>,
    /// The part of the goals to run.
    pub shard: Shard,
    /// How often each goal is played in each language.
    pub trials: u32,
    /// The most turns of the customer in one conversation.
    pub max_turns: u32,
    /// The success rate in percent below which [`Finished::error`] is set.
    pub min_success: Option<f64>,
    /// The assistant under test.
    pub agent: AgentOptions,
    /// The model with which the customer reads, if any. Its cache, caps, timeout, retries and concurrency also apply
    /// to the assistant.
    pub model: ModelOptions,
    /// The number of example dialogues in a prompt of that model.
    pub examples: usize,
    /// The temperature for sampling the examples.
    pub tau: f64,
    /// The file of conversations. The default is the first free name among `out/simulation.jsonl`,
    /// `out/simulation-2.jsonl` and so on.
    pub output: Option<PathBuf>,
    /// The HTML page. The default is the name of the output with the extension `.html`.
    pub report: Option<PathBuf>,
    /// Whether to replace existing files.
    pub force: bool,
}

impl Default for SimulateOptions {
    fn default() -> Self {
        let MethodSettings { examples, tau, .. } = MethodSettings::new(Method::Dialogic);
        Self {
            settings: Settings::default(),
            count: None,
            shard: Shard { index: 1, of: 1 },
            trials: 1,
            max_turns: 50,
            min_success: None,
            agent: AgentOptions::default(),
            model: ModelOptions::default(),
            examples,
            tau,
            output: None,
            report: None,
            force: false,
        }
    }
}

/// What [`Commands::simulate`] found.
#[derive(Clone, Debug, Default, Serialize)]
pub struct SimulateSummary {
    /// The file of conversations. There is none if the run stopped before the first one was finished.
    pub path: Option<PathBuf>,
    /// The HTML page.
    pub report: Option<PathBuf>,
    /// The success rate and the failures.
    #[serde(flatten)]
    pub figures: SimulationFigures,
}

impl SimulateOptions {
    fn check(&self) -> Result<()> {
        check_range("noise", self.settings.noise, 0.0..=1.0)?;
        check_range("count", self.count, 1..=1_000_000_000)?;
        check_range("shard.index", self.shard.index, 1..=self.shard.of)?;
        check_range("trials", self.trials, 1..=1000)?;
        check_range("max_turns", self.max_turns, 1..=1000)?;
        check_range("min_success", self.min_success, 0.0..=100.0)?;
        check_range("concurrency", self.model.ask.concurrency, 1..=1024)
    }

    /// The name of the endpoint's model and its settings, unless the assistant is a custom one.
    fn endpoint(&self) -> Result<Option<(&str, ModelSettings)>> {
        let remedy = match (&self.agent.custom, &self.agent.name, &self.agent.url) {
            (Some(_), None, None) => return Ok(None),
            (None, Some(named @ ModelName::OpenAi(name)), Some(url)) => {
                let options =
                    ModelOptions { name: Some(named.clone()), base_url: Some(url.clone()), ..self.model.clone() };
                return Ok(Some((name, options.settings()?)));
            }
            (Some(_), ..) => "there are two assistants; give a custom one or an endpoint, but not both",
            (None, None, _) => "name the assistant under test, as in --agent openai:NAME --agent-url URL",
            // There is no default address, so that the key of a private server is never sent to another one.
            (None, Some(ModelName::OpenAi(_)), None) => {
                "give the address of the assistant, as in --agent-url http://localhost:8000/v1"
            }
            (None, Some(_), _) => {
                "the assistant needs a server that handles tool calls, such as llama-server, vLLM or Ollama; start one, and use --agent openai:NAME with --agent-url"
            }
        };
        Err(Error::of(ErrorKind::InvalidOption, remedy))
    }

    /// The name of the report for an `output`. A stream has no name from which to make one.
    fn report_for(&self, output: &Path) -> Option<PathBuf> {
        self.report
            .clone()
            .or_else(|| (!Output::is_stream(output)).then(|| crate::io::uncompressed(output).with_extension("html")))
    }
}

impl Commands {
    /// Plays a simulated customer against an assistant, and judges each conversation. [`Finished::error`] is set if
    /// the success rate is below [`SimulateOptions::min_success`], or if a cap or an unavailable server ended the run.
    pub fn simulate(&self, options: &SimulateOptions) -> Result<Finished<SimulateSummary>> {
        options.check()?;
        let endpoint = options.endpoint()?;
        self.run(|| {
            let generator = Generator::new(&options.settings)?;
            self.emit_notes(generator.notes())?;
            let tools = options.agent.tools.clone().or_else(|| tools_file(&options.settings.sources.schemas));
            let export = Options { policy: options.agent.policy.clone(), tools, ..Options::default() };
            let chat = ChatSetup::new(generator.schema(), &export, false)?;
            let hashes: Vec<&String> = generator.inputs().iter().map(|input| &input.sha256).collect();
            let run_key = json!(["simulate", generator.settings(), options.shard, hashes]);
            let open = |(name, settings): (&str, ModelSettings)| {
                ModelClient::open_agent(name, &settings, chat.tool_set.definitions(), &run_key.to_string())
                    .map(Arc::new)
            };
            let endpoint = endpoint.map(open).transpose()?;
            let mut model = options.model.is_set().then(|| self.open_model(&options.model, &run_key)).transpose()?;
            if let Some((model, endpoint)) = model.as_mut().zip(endpoint.as_ref()) {
                model.share_caps_with(endpoint);
            }
            let run = SimulateRun { commands: self, options, generator: &generator, chat: &chat, endpoint, model };
            let result = run.run();
            let reported = run.usage().map_or(Ok(()), |usage| self.emit(Event::ModelUsage(usage)));
            let (summary, interruption) = result.and_then(|value| reported.map(|()| value))?;
            if let Some(endpoint) = run.endpoint.as_ref().filter(|_| interruption.is_none()) {
                // The assistant may change before the next run, so only a run that stopped early reuses its replies.
                endpoint.forget_run()?;
            }
            let SimulationFigures { passed, conversations, success_rate, .. } = summary.figures;
            let is_too_low = |minimum: &f64| 100.0 * (passed as f64) < minimum * conversations as f64;
            let too_low = options.min_success.filter(is_too_low).map(|minimum| {
                let message = format!("the success rate is {success_rate}%, which is below --min-success {minimum}");
                Error::of(ErrorKind::CheckFailed, message)
            });
            Ok(Finished { summary, error: interruption.or(too_low) })
        })
    }
}

/// A run whose inputs have been read.
struct SimulateRun<'a> {
    commands: &'a Commands,
    options: &'a SimulateOptions,
    generator: &'a Generator,
    chat: &'a ChatSetup,
    endpoint: Option<Arc<ModelClient>>,
    /// The customer's model.
    model: Option<ModelClient>,
}

impl SimulateRun<'_> {
    fn clients(&self) -> impl Iterator<Item = &ModelClient> {
        self.endpoint.as_deref().into_iter().chain(&self.model)
    }

    /// What has been sent to the assistant and to the customer's model together.
    fn usage(&self) -> Option<ModelUsage> {
        self.clients().map(|client| self.options.model.usage(client)).reduce(|mut sum, usage| {
            sum.spent.now += usage.spent.now;
            ModelUsage { cached_replies: sum.cached_replies + usage.cached_replies, ..sum }
        })
    }

    fn count(&self) -> u64 {
        let listed = self.generator.goals().listed() as u64;
        self.options.count.unwrap_or(if listed == 0 { DEFAULT_COUNT } else { listed })
    }

    /// Runs the conversations and writes the files. It also returns the error of a run that stopped early.
    fn run(&self) -> Result<(SimulateSummary, Option<Error>)> {
        let (options, prompts) = (self.options, self.options.model.load_prompts()?);
        let mut output = match &options.output {
            Some(path) => Output::open(path, options.force)?,
            None => Output::numbered(&Path::new("out").join("simulation.jsonl"))?,
        };
        // A report that cannot be written must stop the run before anything is paid for.
        let named = options.report.clone().or_else(|| options.report_for(options.output.as_ref()?));
        if named.is_some() && named == options.output {
            return Err(Error::of(ErrorKind::InvalidOption, "the report and the conversations need different names"));
        }
        let page = named.map(|path| StagedFile::create(&path, options.force)).transpose()?;
        let reasoning_tokens = options.model.ask.reasoning_tokens;
        let endpoint = self.endpoint.clone().map(|model| Arc::new(EndpointAgent { model, reasoning_tokens }) as _);
        let reader = self.model.as_ref().map(|model| ModelReader {
            model,
            prompts: &prompts,
            ask_settings: options.model.ask_settings(),
            examples: options.examples,
            tau: options.tau.max(f64::MIN_POSITIVE),
        });
        let settings = SimulationSettings {
            agent: endpoint.or_else(|| options.agent.custom.clone()).expect("the options name an assistant"),
            // The timeout of an endpoint applies to each of its requests.
            timeout: self.endpoint.is_none().then_some(options.model.timeout),
            chat: self.chat,
            max_turns: options.max_turns as usize,
            reader,
            observer: options.agent.observer.clone(),
        };
        let simulation = Simulation::new(self.generator, settings);
        let (goals, trials) = (options.shard.range(self.count()), u64::from(options.trials));
        let per_goal = trials * simulation.languages() as u64;
        let (total, mut done) = ((goals.end - goals.start) * per_goal, 0);
        let (mut counter, mut report) = (FigureCounter::default(), Report::default());
        self.commands.emit(Event::Progress { done, total })?;
        let play = |job: u64| {
            simulation.run(goals.start + job / per_goal, (job % per_goal / trials) as usize, (job % trials) as u32 + 1)
        };
        let interruption = run_in_order(
            self.clients().last(),
            0..total,
            options.model.ask.concurrency,
            play,
            |(dialogue, verdict)| {
                counter.add(&dialogue, &verdict);
                report.add(&dialogue, &verdict);
                done += 1;
                let line = serde_json::to_string(&dialogue).expect("a record is plain data") + "\n";
                let result =
                    output.write(line.as_bytes()).and_then(|()| self.commands.emit(Event::Progress { done, total }));
                result.inspect_err(|_| simulation.is_cancelled.store(true, Relaxed))
            },
        )?;
        let (mut summary, is_complete) =
            (SimulateSummary { figures: counter.finish(), ..Default::default() }, interruption.is_none());
        if is_complete || done > 0 {
            let run_file = with_completeness(self.describe(&summary.figures), is_complete);
            let path = output.finish(&self.generator.schema().to_json(), &format!("{run_file:#}\n"))?;
            summary.report = options.report_for(options.output.as_ref().unwrap_or(&path));
            // The page beside a numbered output belongs to it, as its other files do.
            let numbered = || summary.report.as_ref().map(|path| StagedFile::create(path, true)).transpose();
            if let Some(mut page) = page.map_or_else(numbered, |page| Ok(Some(page)))? {
                page.write(report.html(&summary.figures, is_complete)?.as_bytes())?;
                StagedFile::finish(vec![page])?;
            }
            summary.path = Some(path);
        }
        Ok((summary, interruption.map(|cause| stopped_early(&cause, done, total))))
    }

    /// The content of the run file. It leaves out the assistant's address, which may hold a secret.
    fn describe(&self, figures: &SimulationFigures) -> Value {
        let (options, mut settings) = (self.options, json!(self.generator.settings()));
        let name = |name: &Option<ModelName>| name.as_ref().map(ToString::to_string);
        let own = json!({
            "n": self.count(), "shard": options.shard, "today": self.generator.schema().today.to_string(),
            "trials": options.trials, "max_turns": options.max_turns, "agent": name(&options.agent.name),
            "policy": options.agent.policy, "tools": options.agent.tools, "model": name(&options.model.name),
        });
        own.as_object().into_iter().flatten().for_each(|(key, value)| settings[key] = value.clone());
        json!({
            "format": FORMAT, "version": env!("CARGO_PKG_VERSION"), "settings": settings,
            "inputs": self.generator.inputs(), "simulation": figures,
        })
    }
}
