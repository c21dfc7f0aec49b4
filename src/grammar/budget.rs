//! Limits the work that one grammar may cause.

use super::link;
use crate::Result;

/// The maximum number of steps for unfolding and merging the grammars of one language.
pub(super) const MAX_STEPS: usize = 10_000_000;

/// The steps that are left.
pub(super) struct StepBudget(pub usize);

impl StepBudget {
    pub fn spend(&mut self, steps: usize, on: &link::LinkedRule) -> Result<()> {
        let remedy = "lower --repeats, move long lists into files of values, or expand fewer grammars at once";
        let spent =
            || on.place.error(format!("at <{}> the grammars need more than {MAX_STEPS} steps; {remedy}", on.name));
        self.0 = self.0.checked_sub(steps).ok_or_else(spent)?;
        Ok(())
    }
}
