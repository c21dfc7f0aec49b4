//! Single dialogues, by their number.

use std::collections::HashMap;
use std::ffi::OsString;
use std::sync::Arc;

use dialogen::cli::embed::Invocation;
use dialogen::generate::{Callback, Callbacks};
use pyo3::prelude::*;
use serde_json::Value;

use crate::errors::{exception, hold, parse_json};
use crate::worker::Worker;

/// Python functions from JSON text to JSON text, by the name of the part that each plays.
pub type Functions = HashMap<String, Py<PyAny>>;

/// The callbacks for `functions`. `wrap` decides on which thread each function runs.
pub fn callbacks(mut functions: Functions, wrap: impl Fn(Arc<Py<PyAny>>) -> Callback) -> Callbacks {
    let mut part = |name: &str| functions.remove(name).map(Arc::new).map(&wrap);
    Callbacks { backend: part("backend"), system: part("system"), user: part("user") }
}

/// Calls one of the [`Functions`].
pub fn call(py: Python<'_>, function: &Py<PyAny>, request: &Value) -> PyResult<Value> {
    parse_json(&function.call1(py, (request.to_string(),))?.extract::<String>(py)?)
}

/// A generator whose inputs have been read.
#[pyclass(frozen, module = "dialogen._native")]
pub struct Generator(pub Arc<dialogen::Generator>);

#[pymethods]
impl Generator {
    #[new]
    fn new(py: Python<'_>, arguments: Vec<OsString>, functions: Functions) -> PyResult<Self> {
        let invocation = Invocation::parse(arguments).map_err(exception)?;
        // A dialogue is made on the thread that asks for it, so its callbacks run there too.
        let callbacks = callbacks(functions, |function| {
            Arc::new(move |request| Python::attach(|py| call(py, &function, request)).map_err(hold))
        });
        let worker = Worker::start(move |sender| drop(sender.send(invocation.generator(callbacks))))?;
        Ok(Self(Arc::new(worker.receive(py)?.map_err(exception)?)))
    }

    /// The lines of JSON of dialogue number `index`.
    fn jsonl(&self, py: Python<'_>, index: u64) -> PyResult<String> {
        let line = |dialogue| serde_json::to_string(&dialogue).expect("a record is plain data") + "\n";
        py.detach(|| Ok(self.0.dialogue(index)?.into_iter().map(line).collect())).map_err(exception)
    }

    /// The text of the schema file that belongs beside the dialogues.
    fn schema(&self) -> String {
        self.0.schema().to_json()
    }

    /// The name and the hash of each file that was read.
    fn inputs(&self) -> Vec<(String, String)> {
        self.0.inputs().iter().map(|input| (input.file.clone(), input.sha256.clone())).collect()
    }

    /// The notes about the inputs.
    fn notes(&self) -> Vec<String> {
        self.0.notes().to_vec()
    }
}
