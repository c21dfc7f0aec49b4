//! The assistant of `simulate`, if it is a Python function.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};

use dialogen::simulate::{Agent, AgentError, AgentTurn};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use serde_json::json;

use crate::errors::{parse_json, stopped};
use crate::worker::POLL;

/// One turn that the assistant has to take.
#[pyclass(frozen, module = "dialogen._native")]
pub struct Turn {
    turn: AgentTurn,
    reply: Sender<Result<String, AgentError>>,
}

#[pymethods]
impl Turn {
    /// The id of the conversation, its messages and the tools.
    fn json(&self) -> String {
        json!([self.turn.conversation, self.turn.messages, self.turn.tools]).to_string()
    }

    fn call(&self, py: Python<'_>, name: &str, arguments: &str) -> PyResult<String> {
        let arguments = parse_json(arguments)?;
        let result = py.detach(|| self.turn.call(name, &arguments));
        result.map(|result| result.to_string()).map_err(|cause| PyRuntimeError::new_err(cause.to_string()))
    }

    fn reply(&self, message: String) {
        drop(self.reply.send(Ok(message)));
    }

    fn fail(&self, cause: String) {
        drop(self.reply.send(Err(AgentError::Failed(cause))));
    }
}

/// Passes each turn to Python with `send`, and waits for the reply.
pub struct PythonAgent<F> {
    pub send: F,
    pub cancelled: Arc<AtomicBool>,
}

impl<F: Fn(Turn) -> dialogen::Result<()> + Send + Sync> Agent for PythonAgent<F> {
    fn respond(&self, turn: AgentTurn) -> Result<String, AgentError> {
        let (reply, replies) = channel();
        (self.send)(Turn { turn, reply }).map_err(AgentError::Stop)?;
        loop {
            match replies.recv_timeout(POLL) {
                Ok(reply) => return reply,
                Err(RecvTimeoutError::Timeout) if !self.cancelled.load(Ordering::Relaxed) => {}
                Err(_) => return Err(AgentError::Stop(stopped())),
            }
        }
    }
}
