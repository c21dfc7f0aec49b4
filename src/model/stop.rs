//! The reasons why a run with a model ends early.

use crate::Error;

/// Why a run ends before its work is done.
#[derive(Clone, Debug)]
pub enum Stop {
    /// The run reached a cap. The finished work is valid.
    Cap(Error),
    /// The model can no longer be used, for example because its server is down. The finished work is valid.
    Unavailable(Error),
    /// Something went wrong.
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<Stop> for Error {
    fn from((Stop::Cap(error) | Stop::Unavailable(error) | Stop::Failed(error)): Stop) -> Self {
        error
    }
}
