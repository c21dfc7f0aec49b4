//! The interface of the assistant under test, and the thread on which it takes a turn.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::{Error, ErrorKind};

/// An assistant under test. It is called for several conversations at once, each time on a new thread.
pub trait Agent: Send + Sync {
    /// Makes any tool calls with [`AgentTurn::call`], and returns the next message to the customer.
    fn respond(&self, turn: AgentTurn) -> Result<String, AgentError>;
}

impl fmt::Debug for dyn Agent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Agent")
    }
}

/// Why an assistant gives no message.
#[derive(Clone, Debug)]
pub enum AgentError {
    /// This task fails, and the run continues.
    Failed(String),
    /// The run stops.
    Stop(Error),
}

impl fmt::Display for AgentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(cause) => cause.fmt(f),
            Self::Stop(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for AgentError {}

/// What the assistant's thread sends to its conversation.
enum AgentEvent {
    Call { name: String, arguments: Value, result: Sender<Value> },
    Done(Result<String, AgentError>),
}

/// What an assistant gets for one turn.
#[derive(Clone, Debug)]
pub struct AgentTurn {
    /// The id of the conversation.
    pub conversation: String,
    /// The conversation so far in OpenAI's chat format. It starts with the policy, and has the earlier tool calls.
    pub messages: Vec<Value>,
    /// The tool definitions in OpenAI's format.
    pub tools: Vec<Value>,
    events: Sender<AgentEvent>,
}

impl AgentTurn {
    /// Calls a tool, and waits for its result. The error of a service or of an invalid call is also a result. An
    /// `Err` means that the turn is over, because it took too long or had too many calls.
    pub fn call(&self, name: &str, arguments: &Value) -> Result<Value, AgentError> {
        let (result, answer) = channel();
        let sent = self.events.send(AgentEvent::Call { name: name.into(), arguments: arguments.clone(), result });
        sent.ok().and_then(|()| answer.recv().ok()).ok_or_else(|| AgentError::Failed("the turn is over".into()))
    }
}

/// The message that has the `result` of the call with this `id`.
pub(super) fn tool_message(id: &Value, result: &Value) -> Value {
    let content = result.as_str().map_or_else(|| result.to_string(), String::from);
    json!({"role": "tool", "tool_call_id": id, "content": content})
}

/// An assistant, and what it gets in every turn.
pub(super) struct AgentRunner {
    pub agent: Arc<dyn Agent>,
    pub tools: Vec<Value>,
    /// How long a turn may take. An assistant that takes longer is left running, and its reply is ignored.
    pub timeout: Option<Duration>,
}

impl AgentRunner {
    /// Lets the assistant take a turn. `call` answers each of its tool calls, or ends the turn with an error.
    pub fn run(
        &self,
        conversation: &str,
        messages: Vec<Value>,
        mut call: impl FnMut(&str, &Value) -> Result<Value, AgentError>,
    ) -> Result<String, AgentError> {
        let ((events, received), agent, started) = (channel(), Arc::clone(&self.agent), Instant::now());
        let turn = AgentTurn {
            conversation: conversation.into(),
            messages,
            tools: self.tools.clone(),
            events: events.clone(),
        };
        let work = move || {
            let reply = catch_unwind(AssertUnwindSafe(|| agent.respond(turn)));
            events.send(AgentEvent::Done(reply.unwrap_or_else(|_| Err(AgentError::Failed("it panicked".into()))))).ok()
        };
        std::thread::Builder::new().spawn(work).map_err(|e| {
            AgentError::Stop(Error::of(ErrorKind::Io, format!("cannot start a thread ({e}); lower --concurrency")))
        })?;
        let timeout = self.timeout.unwrap_or(Duration::MAX);
        loop {
            match received.recv_timeout(timeout.saturating_sub(started.elapsed())) {
                Ok(AgentEvent::Call { name, arguments, result }) => drop(result.send(call(&name, &arguments)?)),
                Ok(AgentEvent::Done(reply)) => return reply,
                Err(_) => {
                    return Err(AgentError::Failed(format!("the turn took more than {} s", timeout.as_secs_f64())));
                }
            }
        }
    }
}
