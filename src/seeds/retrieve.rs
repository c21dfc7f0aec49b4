//! Picks the seeds that are most like a goal.
