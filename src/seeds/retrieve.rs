//! Draws the seeds that are most like a goal, to show to a model as examples (DIALOGIC, Li et al. 2022).

use std::collections::BTreeSet;

use crate::dialogue::Goal;
use crate::goal::seeded::SeedTask;
use crate::random::{Draw, Rng};
use crate::schema::SlotId;

/// The services of a goal, and the slots of each that it has a value for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GoalSignature {
    services: BTreeSet<usize>,
    slots: BTreeSet<(usize, SlotId)>,
}

fn jaccard<T: Ord>(a: &BTreeSet<T>, b: &BTreeSet<T>) -> f64 {
    match a.union(b).count() {
        0 => 1.0,
        either => a.intersection(b).count() as f64 / either as f64,
    }
}

impl GoalSignature {
    /// The signature of a goal.
    pub fn of_goal(goal: &Goal) -> Self {
        let slots = goal
            .tasks
            .iter()
            .flat_map(|task| task.constraints.iter().map(|constraint| (task.service, constraint.slot)));
        Self { services: goal.tasks.iter().map(|task| task.service).collect(), slots: slots.collect() }
    }

    /// The signature of a seed's tasks.
    pub fn of_errands(seed_tasks: &[SeedTask]) -> Self {
        let slots = seed_tasks
            .iter()
            .flat_map(|seed_task| seed_task.values.0.iter().map(|(slot, _)| (seed_task.service, *slot)));
        Self { services: seed_tasks.iter().map(|seed_task| seed_task.service).collect(), slots: slots.collect() }
    }

    /// The similarity of two signatures, from 0 to 1.
    pub fn weight(&self, other: &Self) -> f64 {
        jaccard(&self.services, &other.services) * jaccard(&self.slots, &other.slots)
    }
}

/// Draws up to `count` positions in `seeds` without replacement, by a softmax of their similarity to `goal` divided by
/// `temperature`. A seed with similarity 0 is drawn only when no other is left.
pub fn retrieve(
    goal: &GoalSignature,
    seeds: &[GoalSignature],
    count: usize,
    temperature: f64,
    rng: &mut Rng,
) -> Vec<usize> {
    let mut left: Vec<(usize, f64)> = seeds.iter().map(|seed| goal.weight(seed)).enumerate().collect();
    let draw = |_| {
        let best = left.iter().map(|(_, weight)| *weight).fold(0.0, f64::max);
        let odds = |&(_, weight): &(usize, f64)| {
            f64::from(weight > 0.0 || best == 0.0) * ((weight - best) / temperature).exp()
        };
        Some(left.remove(rng.weighted(left.iter().map(odds))?).0)
    };
    (0..count).map_while(draw).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn signature(slots: &[(usize, SlotId)]) -> GoalSignature {
        GoalSignature {
            services: slots.iter().map(|(service, _)| *service).collect(),
            slots: slots.iter().copied().collect(),
        }
    }

    #[test]
    fn draws_by_softmax_of_similarity_and_takes_unrelated_seeds_last() {
        let goal = signature(&[(0, 0), (0, 1)]);
        let seeds = [signature(&[(0, 0)]), signature(&[(0, 0), (0, 1), (1, 0), (1, 1)]), signature(&[(2, 0)])];
        assert_eq!(seeds.each_ref().map(|seed| goal.weight(seed)), [0.5, 0.25, 0.0]);
        let rng = &mut crate::random::stream(&[1]);
        let draws: Vec<Vec<usize>> = (0..4000).map(|_| retrieve(&goal, &seeds, 5, 0.2, rng)).collect();
        assert!(draws.iter().all(|drawn| drawn.len() == 3 && drawn[2] == 2));
        let share = draws.iter().filter(|drawn| drawn[0] == 0).count() as f64 / 4000.0;
        assert!((share - 1.0 / (1.0 + (-0.25f64 / 0.2).exp())).abs() < 0.025, "{share}");
    }
}
