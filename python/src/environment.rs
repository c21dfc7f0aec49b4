//! The environment for reinforcement learning.

use std::sync::Arc;

use dialogen::dialogue::Speaker;
use dialogen::environment::{self, StepResult};
use pyo3::prelude::*;
use self_cell::self_cell;

use crate::errors::exception;
use crate::generator::Generator;
use crate::worker::Worker;

type BorrowedEnvironment<'a> = environment::Environment<'a>;
type BorrowedEpisode<'a> = environment::Episode<'a>;

self_cell!(
    struct EnvironmentCell {
        owner: Arc<dialogen::Generator>,
        #[covariant]
        dependent: BorrowedEnvironment,
    }
);

self_cell!(
    struct EpisodeCell {
        owner: Arc<EnvironmentCell>,
        #[covariant]
        dependent: BorrowedEpisode,
    }
);

fn speaker(agent: &str) -> Speaker {
    if agent == "user" { Speaker::User } else { Speaker::System }
}

/// One byte for each value, which NumPy reads without a copy.
fn bytes(values: Vec<bool>) -> Vec<u8> {
    values.into_iter().map(u8::from).collect()
}

/// See `dialogen::environment::Environment`.
#[pyclass(frozen, module = "dialogen._native")]
pub struct Environment(Arc<EnvironmentCell>);

#[pymethods]
impl Environment {
    #[new]
    fn new(py: Python<'_>, generator: &Generator, max_steps: usize, text: bool) -> PyResult<Self> {
        let generator = Arc::clone(&generator.0);
        let build = move || {
            EnvironmentCell::try_new(generator, |generator| {
                environment::Environment::new(generator, max_steps)
                    .map(|plain| if text { plain.with_text() } else { plain })
            })
        };
        let worker = Worker::start(move |sender| drop(sender.send(build())))?;
        Ok(Self(Arc::new(worker.receive(py)?.map_err(exception)?)))
    }

    fn action_names(&self, agent: &str) -> Vec<&str> {
        self.0.borrow_dependent().action_names(speaker(agent))
    }

    fn feature_names(&self, agent: &str) -> PyResult<Vec<String>> {
        self.0.borrow_dependent().feature_names(speaker(agent)).map_err(exception)
    }

    fn start(&self, index: u64) -> PyResult<Episode> {
        EpisodeCell::try_new(Arc::clone(&self.0), |cell| cell.borrow_dependent().start(index))
            .map(Episode)
            .map_err(exception)
    }
}

/// See `dialogen::environment::Episode`.
#[pyclass(module = "dialogen._native")]
pub struct Episode(EpisodeCell);

impl Episode {
    fn get(&self) -> &environment::Episode<'_> {
        self.0.borrow_dependent()
    }
}

fn rewards(result: dialogen::Result<StepResult>) -> PyResult<(f64, f64, bool)> {
    result.map(|StepResult { user, system, accepted }| (user, system, accepted)).map_err(exception)
}

#[pymethods]
impl Episode {
    fn agent(&self) -> &'static str {
        if self.get().speaker() == Speaker::User { "user" } else { "system" }
    }

    fn is_terminated(&self) -> bool {
        self.get().is_terminated()
    }

    fn is_truncated(&self) -> bool {
        self.get().is_truncated()
    }

    fn completed(&self) -> Vec<bool> {
        self.get().completed()
    }

    fn features(&self, agent: &str) -> Vec<u8> {
        bytes(self.get().features(speaker(agent)))
    }

    fn legal_actions(&self, agent: &str) -> Vec<u8> {
        bytes(self.get().legal_actions(speaker(agent)))
    }

    fn suggest(&self) -> PyResult<usize> {
        self.get().suggest().map_err(exception)
    }

    fn preview(&self, action: usize) -> PyResult<String> {
        Ok(serde_json::json!(self.get().preview(action).map_err(exception)?).to_string())
    }

    fn dialogue(&self) -> PyResult<String> {
        Ok(serde_json::to_string(&self.get().dialogue().map_err(exception)?).expect("a record is plain data"))
    }

    fn step(&mut self, action: usize) -> PyResult<(f64, f64, bool)> {
        rewards(self.0.with_dependent_mut(|_, episode| episode.step(action)))
    }

    fn step_built_in(&mut self) -> PyResult<(f64, f64, bool)> {
        rewards(self.0.with_dependent_mut(|_, episode| episode.step_built_in()))
    }

    fn step_text(&mut self, py: Python<'_>, text: &str) -> PyResult<(f64, f64, bool)> {
        rewards(py.detach(|| self.0.with_dependent_mut(|_, episode| episode.step_text(text))))
    }
}
