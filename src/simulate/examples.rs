//! The labelled dialogues that a model is shown when it reads for the customer.

use crate::Str;
use crate::dialogue::Goal;
use crate::dialogue::record::Dialogue;
use crate::generate::Generator;
use crate::goal::seeded::seed_tasks;
use crate::random::Rng;
use crate::seeds::retrieve::{GoalSignature, retrieve};

/// How many dialogues are generated if there are no seeds, and the index of the first. No real run reaches it.
const GENERATED: u64 = 40;
const FIRST_INDEX: u64 = 1 << 41;

pub(super) struct Examples {
    dialogues: Vec<Dialogue>,
    signatures: Vec<GoalSignature>,
}

impl Examples {
    /// The seeds that are in the language at this position, or else generated dialogues.
    pub fn new(generator: &Generator, language: usize) -> Self {
        let base = |tag: &Str| tag.split('-').next().map(Str::from);
        let own = base(&generator.written_packs()[language].language);
        let fits = |seed: &&Dialogue| seed.language.as_ref().is_none_or(|tag| base(tag) == own);
        let mut dialogues: Vec<Dialogue> = generator.seeds().dialogues.iter().filter(fits).cloned().collect();
        if dialogues.is_empty() {
            let drafts = (0..GENERATED).filter_map(|at| generator.draft(FIRST_INDEX + at, 0).ok());
            dialogues.extend(drafts.filter_map(|all| all.into_iter().nth(language)));
        }
        let signature = |dialogue| GoalSignature::of_errands(&seed_tasks(dialogue, generator.schema()));
        Self { signatures: dialogues.iter().map(signature).collect(), dialogues }
    }

    /// Draws `count` dialogues as DIALOGIC does: those whose goals are like `goal` are the most likely.
    pub fn choose(&self, goal: &Goal, count: usize, tau: f64, rng: &mut Rng) -> Vec<&Dialogue> {
        let drawn = retrieve(&GoalSignature::of_goal(goal), &self.signatures, count, tau, rng);
        drawn.into_iter().map(|at| &self.dialogues[at]).collect()
    }
}
