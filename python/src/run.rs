//! One run of a command, whose messages Python reads one at a time.

use std::ffi::OsString;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, SyncSender, channel};
use std::time::{Duration, Instant};

use dialogen::cli::embed::{Host, Invocation, Message};
use dialogen::commands::Finished;
use dialogen::simulate::Agent;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use serde_json::Value;

use crate::agent::{PythonAgent, Turn};
use crate::errors::{exception, stopped};
use crate::generator::{Functions, call, callbacks};
use crate::worker::Worker;

/// How long `close` waits for the command to remove its temporary files.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// What the thread of a command sends to Python's thread.
enum Report {
    Message(Message),
    /// A call of a backend or a policy. It runs on Python's thread, because objects such as database connections
    /// may belong to that thread.
    Call(Arc<Py<PyAny>>, Value, Sender<Value>),
    Turn(Turn),
    Finished(dialogen::Result<Finished<Value>>),
}

/// A command. It starts when its first message is requested.
#[pyclass(module = "dialogen._native")]
pub struct Run {
    pending: Option<(Invocation, Functions, bool)>,
    worker: Option<Worker<Report>>,
    cancelled: Arc<AtomicBool>,
}

#[pymethods]
impl Run {
    #[new]
    fn new(arguments: Vec<OsString>, functions: Functions, has_agent: bool) -> PyResult<Self> {
        let invocation = Invocation::parse(arguments).map_err(exception)?;
        Ok(Self { pending: Some((invocation, functions, has_agent)), worker: None, cancelled: Arc::default() })
    }

    /// The kind and the content of the next message. The last has the kind `summary`.
    fn receive<'py>(&mut self, py: Python<'py>) -> PyResult<(&'static str, Bound<'py, PyAny>)> {
        if let Some((invocation, functions, has_agent)) = self.pending.take() {
            let cancelled = Arc::clone(&self.cancelled);
            self.worker =
                Some(Worker::start(move |sender| execute(invocation, functions, has_agent, cancelled, &sender))?);
        }
        let worker = self.worker.as_ref().ok_or_else(|| PyRuntimeError::new_err("the run is closed"))?;
        let text = |text: &str| PyString::new(py, text).into_any();
        loop {
            return match worker.receive(py)? {
                Report::Call(function, request, reply) => {
                    drop(reply.send(call(py, &function, &request)?));
                    continue;
                }
                Report::Turn(turn) => Ok(("turn", Bound::new(py, turn)?.into_any())),
                Report::Message(Message::Output(bytes)) => Ok(("output", PyBytes::new(py, &bytes).into_any())),
                Report::Message(Message::Note(note)) => Ok(("note", text(&note))),
                Report::Message(Message::Fault(fault)) => Ok(("fault", text(&fault.to_string()))),
                Report::Finished(Ok(Finished { summary, error: None })) => Ok(("summary", text(&summary.to_string()))),
                Report::Finished(Ok(Finished { summary, error: Some(error) })) => {
                    let error = exception(error);
                    let summary = py.import("json")?.call_method1("loads", (summary.to_string(),))?;
                    error.value(py).setattr("summary", summary)?;
                    Err(error)
                }
                Report::Finished(Err(error)) => Err(exception(error)),
            };
        }
    }

    /// Stops the command if it is still running.
    fn close(&mut self, py: Python<'_>) {
        self.cancelled.store(true, Ordering::Relaxed);
        self.pending = None;
        if let Some(worker) = self.worker.take() {
            let deadline = Instant::now() + CLOSE_TIMEOUT;
            let remaining = || deadline.saturating_duration_since(Instant::now());
            py.detach(|| while worker.receive_within(remaining()).is_ok() {});
        }
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

fn execute(
    invocation: Invocation,
    functions: Functions,
    has_agent: bool,
    cancelled: Arc<AtomicBool>,
    sender: &SyncSender<Report>,
) {
    let callbacks = callbacks(functions, |function| {
        let sender = sender.clone();
        Arc::new(move |request| {
            let (reply, answer) = channel();
            sender.send(Report::Call(Arc::clone(&function), request.clone(), reply)).map_err(|_| stopped())?;
            answer.recv().map_err(|_| stopped())
        })
    });
    let (turns, messages) = (sender.clone(), sender.clone());
    let send = move |turn| turns.send(Report::Turn(turn)).map_err(|_| stopped());
    let agent = has_agent.then(|| Arc::new(PythonAgent { send, cancelled: Arc::clone(&cancelled) }) as Arc<dyn Agent>);
    let receive = Arc::new(move |message| messages.send(Report::Message(message)).map_err(|_| stopped()));
    drop(sender.send(Report::Finished(invocation.run(Host { receive, cancelled, callbacks, agent }))));
}
