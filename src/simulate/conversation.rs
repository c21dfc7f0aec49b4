//! Runs the conversations between the customer and the assistant under test.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::agent::{Agent, AgentError, AgentRunner, tool_message};
use super::customer::Customer;
use super::examples::Examples;
use super::judge::{Judge, intent_name};
use super::mentions::Vocabulary;
use super::scenario::{Scenario, Step};
use super::tools::Tools;
use super::understand::{Context, Listener, ModelReader};
use super::verdict::{Cause, ExpectedCall, Verdict};
use crate::dialogue::record::{self, Dialogue, Frame, ToolCall};
use crate::dialogue::{Ending, Goal, Item, Move, Outline, Situation, Speaker, StateTracker, TemplateKey, Turn};
use crate::formats::export::ChatSetup;
use crate::generate::{Generator, ModelJob, ReadBackAbility};
use crate::goal::{GoalSampler, Rates};
use crate::model::Stop;
use crate::nlg::{DialogueRealizer, TurnRealizer};
use crate::random::{self, Rng, mix_text};
use crate::schema::{IntentKind, SlotRef};
use crate::{Error, ErrorKind, Json, Pairs, Result, Str};

/// An assistant that makes more calls in one turn, or writes the same text more often in a row, is in a loop.
const MAX_CALLS: usize = 30;
const MAX_REPEATS: usize = 3;

/// The acts of a turn of the customer. The tests hand them to the [reference assistant](super::ReferenceAssistant).
#[derive(Clone)]
pub struct CustomerActs {
    /// The id of the conversation.
    pub conversation: Str,
    /// The moves of the turn.
    pub moves: Vec<Move>,
    pub(super) scenario: Arc<Scenario>,
    pub(super) language: usize,
}

/// Gets the acts of each turn of the customer, before the assistant gets its text.
#[derive(Clone)]
pub struct ActsObserver(pub Arc<dyn Fn(CustomerActs) + Send + Sync>);

impl std::fmt::Debug for ActsObserver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("ActsObserver")
    }
}

pub(crate) struct SimulationSettings<'a> {
    pub agent: Arc<dyn Agent>,
    /// How long a turn of the assistant may take.
    pub timeout: Option<Duration>,
    pub chat: &'a ChatSetup,
    pub max_turns: usize,
    pub reader: Option<ModelReader<'a>>,
    pub observer: Option<ActsObserver>,
}

/// What all conversations of a run share.
pub(crate) struct Simulation<'a> {
    generator: &'a Generator,
    settings: SimulationSettings<'a>,
    agent: AgentRunner,
    goals: GoalSampler,
    rates: [Rates; 2],
    /// By language.
    listeners: Vec<Listener<'a>>,
    example_pools: Vec<Examples>,
    /// Ends the running conversations at their next turn.
    pub is_cancelled: AtomicBool,
}

impl<'a> Simulation<'a> {
    pub fn new(generator: &'a Generator, settings: SimulationSettings<'a>) -> Self {
        let mut goals = generator.goals().clone();
        // The customer keeps to the goal until it is done or refused, and the reference system never mishears.
        let Rates { gives_up, out_of_scope, misheard, guesses, wants_cheaper, .. } = &mut goals.rates;
        [gives_up, out_of_scope, misheard, guesses, wants_cheaper].into_iter().for_each(|rate| *rate = 0.0);
        let rates = [Rates { insists: 0.0, ..goals.rates.clone() }, goals.rates.clone()];
        let languages = 0..generator.written_packs().len();
        let listener = |language: usize| {
            Listener::new(
                Vocabulary::new(generator.schema(), &generator.written_packs()[language]),
                generator.labeller(language),
            )
        };
        let tools = settings.chat.tool_set.definitions();
        Self {
            generator,
            agent: AgentRunner { agent: Arc::clone(&settings.agent), tools, timeout: settings.timeout },
            goals,
            rates,
            listeners: languages.clone().map(listener).collect(),
            example_pools: languages
                .filter(|_| settings.reader.is_some())
                .map(|at| Examples::new(generator, at))
                .collect(),
            settings,
            is_cancelled: AtomicBool::new(false),
        }
    }

    pub fn languages(&self) -> usize {
        self.listeners.len()
    }

    /// The system message. It has the policy of every service, so that it does not show what the customer wants.
    fn system_message(&self, scenario: &Scenario) -> String {
        let (schema, chat) = (self.generator.schema(), self.settings.chat);
        let mut text = chat.system_message(Some(schema.today), schema.services.iter());
        let with_tables = schema.services.iter().filter(|service| service.policy.is_none());
        let mut intents = with_tables.flat_map(|service| &service.intents);
        if !chat.has_own_policy() && intents.any(|intent| intent.kind == IntentKind::Transaction) {
            text += "\n\nBefore you book, pay or change anything, state the details and wait for the customer's yes.";
        }
        for customer in scenario.goal.customers.iter().filter(|customer| customer.identity.is_empty()) {
            let service = &schema.services[customer.service].name;
            text.extend(customer.key.iter().map(|key| format!("\n\nThe customer is signed in to {service} as {key}.")));
        }
        text
    }

    /// Plays goal number `goal` in one language, and returns the conversation with its verdict.
    pub fn run(&self, goal: u64, language: usize, trial: u32) -> Result<(Dialogue, Verdict), Stop> {
        let (schema, seed) = (self.generator.schema(), self.generator.settings().seed);
        let scenario = Arc::new(Scenario::draw(schema, &self.goals, seed, goal)?);
        let (vocabulary, realizer) = (&self.listeners[language].vocabulary, self.generator.realizer(language));
        let id = smol_str::format_smolstr!("{seed}_{goal:05}_{}_{trial}", realizer.compiled.language);
        let mut rng = random::stream(&[mix_text(0, &id)]);
        let (turn_realizer, style) = realizer.draw_style(&mut rng);
        let empty = Outline { goal: scenario.recorded_goal.clone(), turns: Vec::new() };
        let dialogue = Dialogue { style, ..realizer.realize_with(&turn_realizer, &empty, id, &mut rng)? };
        let examples = self.example_pools.get(language).zip(self.settings.reader.as_ref());
        let examples =
            examples.map(|(pool, reader)| pool.choose(&scenario.goal, reader.examples, reader.tau, &mut rng));
        let system = self.system_message(&scenario);
        let mut judge = Judge::new(vocabulary, &scenario);
        judge.note_given(&system);
        let mut conversation = Conversation {
            simulation: self,
            scenario: &scenario,
            language,
            realizer,
            turn_realizer,
            examples: examples.unwrap_or_default(),
            customer: Customer::new(schema, &scenario, &self.rates),
            tools: Tools::new(vocabulary, &self.settings.chat.tool_set, &scenario),
            judge,
            tracker: StateTracker::new(schema),
            messages: vec![json!({"role": "system", "content": system})],
            history: Vec::new(),
            understood: Vec::new(),
            dialogue,
            rng,
        };
        conversation.play()?;
        let Conversation { mut dialogue, judge: Judge { failures, .. }, understood, customer, .. } = conversation;
        let expected = scenario.steps.iter().flatten().map(|step| expected_call(vocabulary, step)).collect();
        let (passed, reached) = (failures.is_empty(), customer.reached());
        let verdict = Verdict { goal, trial, passed, failures, expected, reached, understood };
        verdict.store(&mut dialogue);
        Ok((dialogue, verdict))
    }
}

fn expected_call(vocabulary: &Vocabulary<'_>, step: &Step) -> ExpectedCall {
    let slots = &vocabulary.schema.services[step.service].slots;
    let local = |slot: usize, value: &Str| vocabulary.local(SlotRef { service: step.service, slot }, value);
    let argument = |(slot, value): &(usize, Json)| {
        let (canonical, known) = (slots[*slot].canonical(value), &slots[*slot]);
        let local = Some(local(*slot, &canonical)).filter(|local| *local != canonical);
        (known.name.clone(), local.map_or_else(|| value.clone(), |local| known.to_json(&local)))
    };
    let answers = step.answer.iter().chain(&step.details).filter(|_| step.ending == Ending::Done);
    let answers: Pairs = answers.map(|item| (slots[item.slot].name.clone(), local(item.slot, &item.value))).collect();
    let outcome = match step.ending {
        Ending::Done => "done",
        Ending::Refused => "refused",
        Ending::Amended => "amended",
        Ending::Cancelled | Ending::GivenUp => "cancelled",
    };
    ExpectedCall {
        intent: intent_name(vocabulary.schema, step),
        arguments: Json::object(step.arguments.iter().map(argument)),
        outcome: outcome.into(),
        rule: step.rule.clone(),
        answers,
    }
}

/// What the assistant has done in one turn.
#[derive(Default)]
struct AssistantTurn {
    /// The message. There is none if the assistant failed.
    text: Option<String>,
    /// Whether the transaction that the customer asked for went through.
    is_done: bool,
    has_handed_over: bool,
}

struct Conversation<'c> {
    simulation: &'c Simulation<'c>,
    scenario: &'c Arc<Scenario>,
    language: usize,
    realizer: DialogueRealizer<'c>,
    turn_realizer: TurnRealizer<'c>,
    examples: Vec<&'c Dialogue>,
    customer: Customer<'c>,
    tools: Tools<'c>,
    judge: Judge<'c>,
    tracker: StateTracker<'c>,
    /// The conversation as the assistant sees it.
    messages: Vec<Value>,
    /// The conversation with the labels that the customer has read. These may be wrong, so they are not saved.
    history: Vec<record::Turn>,
    understood: Vec<String>,
    dialogue: Dialogue,
    rng: Rng,
}

impl Conversation<'_> {
    fn play(&mut self) -> Result<(), Stop> {
        let (settings, ability) = (&self.simulation.settings, ReadBackAbility::default());
        let seed = mix_text(0, &self.dialogue.dialogue_id);
        let reader = settings.reader.as_ref();
        let mut job = reader.map(|it| ModelJob::new(Some(it.model), it.prompts, &it.ask_settings, &ability, seed));
        let mut moves = self.customer.open(&mut self.rng);
        for _ in 0..settings.max_turns {
            if self.simulation.is_cancelled.load(Relaxed) {
                return Err(Error::of(ErrorKind::Cancelled, "the run was stopped").into());
            }
            let step = self.customer.step();
            if let Err(error) = self.speak(moves) {
                self.judge.fail(Cause::NotUnderstood, step, format!("the customer cannot say its reply: {error}"));
                return Ok(());
            }
            let AssistantTurn { text, is_done, has_handed_over } = self.ask_assistant(step)?;
            let Some(text) = text else { return Ok(()) };
            self.judge.check_amounts(&text, step);
            if has_handed_over && !self.customer.wants_nothing_more() {
                self.judge.fail(Cause::GaveUp, step, "it passed the customer on before the task was finished".into());
            }
            if has_handed_over || self.customer.has_left {
                self.judge.check_final_state(&self.tools, step);
                return Ok(());
            }
            let steps = self.scenario.steps.iter().find(|steps| steps.iter().any(|own| std::ptr::eq(own, step)));
            let context = Context {
                history: &self.history,
                step,
                steps: steps.map_or(&[], Vec::as_slice),
                identity: self.customer.identity(),
                examples: &self.examples,
            };
            let (heard, frame) = self.simulation.listeners[self.language].hear(&text, &context, job.as_mut())?;
            self.history.push(record::Turn::new(Speaker::System, heard.text.clone(), vec![frame]));
            self.understood.push(heard.describe());
            moves = self.customer.respond(&heard, is_done, &mut self.rng);
            let findings = std::mem::take(&mut self.customer.findings);
            findings.answered.into_iter().for_each(|step| self.judge.check_answer(step));
            let earlier = self.dialogue.turns.iter().rev().step_by(2);
            let is_loop = earlier.take_while(|turn| turn.utterance == text).count() > MAX_REPEATS;
            if is_loop && findings.failures.iter().all(|(cause, ..)| *cause == Cause::NotUnderstood) {
                self.judge.fail(Cause::NoProgress, step, "it kept writing the same message".into());
                return Ok(());
            }
            findings.failures.into_iter().for_each(|(cause, step, detail)| self.judge.fail(cause, step, detail));
            if findings.is_stuck {
                return Ok(());
            }
        }
        let detail = format!("the task was not finished within --max-turns {}", settings.max_turns);
        self.judge.fail(Cause::NoProgress, self.customer.step(), detail);
        Ok(())
    }

    /// The turn with these `moves`, as a record.
    fn realize(&mut self, moves: &[Move]) -> Result<record::Turn> {
        let acts = |back: usize| self.history.iter().rev().nth(back).into_iter().flat_map(record::Turn::actions);
        let situation = Situation::new(Speaker::User, acts(1).map(|it| it.act), acts(0).map(|it| it.act));
        let mut tracker = self.tracker.clone();
        let turn = Turn { states: tracker.apply_user(moves), situation, ..Turn::new(Speaker::User, moves.to_vec()) };
        let outline = Outline { goal: Goal::default(), turns: vec![turn] };
        let mut turns = self.realizer.realize_with(&self.turn_realizer, &outline, Str::default(), &mut self.rng)?.turns;
        self.tracker = tracker;
        Ok(turns.remove(0))
    }

    /// Adds the customer's turn. A pack need not have templates for moves that the built-in policies never make, so
    /// simpler moves are tried next.
    fn speak(&mut self, mut moves: Vec<Move>) -> Result<()> {
        let turn = self.realize(&moves).or_else(|_| {
            moves = moves.iter().flat_map(one_value_each).collect();
            self.realize(&moves)
        });
        let turn = turn.or_else(|_| {
            moves = self.customer.restate().iter().flat_map(one_value_each).collect();
            self.realize(&moves)
        })?;
        self.customer.note_said(&moves);
        self.judge.note_given(&turn.utterance);
        self.messages.push(json!({"role": "user", "content": turn.utterance}));
        self.history.push(turn.clone());
        self.add_turn(turn);
        if let Some(ActsObserver(observer)) = &self.simulation.settings.observer {
            let (conversation, scenario) = (self.dialogue.dialogue_id.clone(), Arc::clone(self.scenario));
            observer(CustomerActs { conversation, moves, scenario, language: self.language });
        }
        Ok(())
    }

    fn add_turn(&mut self, turn: record::Turn) {
        for Frame { service, .. } in &turn.frames {
            self.dialogue.services.extend((!self.dialogue.services.contains(service)).then(|| service.clone()));
        }
        self.dialogue.turns.push(turn);
    }
}

impl<'c> Conversation<'c> {
    /// Lets the assistant take its turn, and answers and judges its calls.
    fn ask_assistant(&mut self, step: &'c Step) -> Result<AssistantTurn, Stop> {
        let (services, mut turn) = (&self.simulation.generator.schema().services, AssistantTurn::default());
        let (mut frames, mut count) = (Vec::<Frame>::new(), 0);
        self.judge.turn = self.dialogue.turns.len() + 1;
        let reply = self.simulation.agent.run(&self.dialogue.dialogue_id, self.messages.clone(), |name, arguments| {
            count += 1;
            if count > MAX_CALLS {
                return Err(AgentError::Failed(format!("it made more than {MAX_CALLS} calls in one turn")));
            }
            let (service, call) = match self.tools.call(name, arguments, &self.customer) {
                Ok(executed) => {
                    self.judge.check_call(&executed, step, self.customer.consent);
                    let (service, intent) = (&services[executed.service], executed.intent);
                    let hands_over = service.logic.as_ref().is_some_and(|logic| logic.hand_over == Some(intent));
                    let changes = service.intents[intent].kind == IntentKind::Transaction && !executed.call.failed;
                    turn.has_handed_over |= hands_over && !executed.call.failed;
                    turn.is_done |= changes && executed.is_expected;
                    (service, executed.call)
                }
                Err(why) => {
                    let result = Json::object([("error".into(), why.as_str().into())]);
                    self.judge.fail(Cause::BrokenCall, step, why);
                    let arguments = Json::deserialize(arguments).unwrap_or_default();
                    (&services[step.service], ToolCall { name: name.into(), arguments, result, failed: true })
                }
            };
            let (id, result) = (json!(format!("call{:05}", self.messages.len())), json!(call.result));
            let function = json!({"name": name, "arguments": json!(arguments.as_object().cloned().unwrap_or_default()).to_string()});
            let calls = [json!({"id": id, "type": "function", "function": function})];
            self.messages.push(json!({"role": "assistant", "content": null, "tool_calls": calls}));
            self.messages.push(tool_message(&id, &result));
            match frames.last_mut().filter(|frame| frame.service == service.name) {
                Some(frame) => frame.calls.push(call),
                None => frames.push(Frame { service: service.name.clone(), calls: vec![call], ..Frame::default() }),
            }
            Ok(result)
        });
        let text = reply.as_ref().map_or(String::new(), |text| text.trim().nfc().collect());
        match reply {
            Err(AgentError::Stop(error)) if matches!(error.kind(), ErrorKind::LimitReached | ErrorKind::Model) => {
                return Err(Stop::Unavailable(error));
            }
            Err(AgentError::Stop(error)) => return Err(Stop::Failed(error)),
            Err(AgentError::Failed(why)) => {
                self.judge.fail(if count > MAX_CALLS { Cause::NoProgress } else { Cause::NoReply }, step, why)
            }
            Ok(_) if text.is_empty() && !turn.has_handed_over => {
                self.judge.fail(Cause::NoReply, step, "its message was empty".into())
            }
            Ok(_) => turn.text = Some(text.clone()),
        }
        self.messages.push(json!({"role": "assistant", "content": text}));
        self.add_turn(record::Turn {
            source: Some("agent".into()),
            ..record::Turn::new(Speaker::System, text, frames)
        });
        Ok(turn)
    }
}

/// `said` with each of its values in a move of its own.
fn one_value_each(said: &Move) -> Vec<Move> {
    if !matches!(said.template_key.item_act(), Some(crate::dialogue::Act::Inform)) || said.items.is_empty() {
        return vec![said.clone()];
    }
    let answer = |item: &Item| {
        let items = vec![Item { asked: false, slip: None, ..item.clone() }];
        Move { template_key: TemplateKey::Answer, items, ..said.clone() }
    };
    let opening = said.template_key.starts_intent().then(|| Move { items: Vec::new(), ..said.clone() });
    opening.into_iter().chain(said.items.iter().map(answer)).collect()
}
