//! The extension module `dialogen._native`. Values cross to Python as JSON text, and the package parses them.

mod agent;
mod environment;
mod errors;
mod generator;
mod run;
mod worker;

use std::ffi::OsString;

use dialogen::cli::embed;
use pyo3::prelude::*;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Runs the `dialogen` command with these arguments, and returns its exit status.
#[pyfunction]
fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| dialogen::cli::main_with(["dialogen".into()].into_iter().chain(arguments)))
}

/// The options of each command, as JSON.
#[pyfunction]
fn describe_commands() -> String {
    embed::describe_commands().to_string()
}

/// Removes the temporary files of the commands that are still running.
#[pyfunction]
fn discard_unfinished() {
    embed::discard_unfinished();
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(main, module)?)?;
    module.add_function(wrap_pyfunction!(describe_commands, module)?)?;
    module.add_function(wrap_pyfunction!(discard_unfinished, module)?)?;
    module.add_class::<agent::Turn>()?;
    module.add_class::<environment::Environment>()?;
    module.add_class::<environment::Episode>()?;
    module.add_class::<generator::Generator>()?;
    module.add_class::<run::Run>()
}
