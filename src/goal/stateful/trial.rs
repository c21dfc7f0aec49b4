//! Tries every intent of a stateful service before anything is generated.

use super::customer::Customers;
use crate::dialogue::Task;
use crate::goal::rates::Rates;
use crate::schema::Schema;
use crate::{Error, Result, random};

/// How many tasks of each intent are drawn at the least, and at the most until one succeeds.
const TRIALS: u64 = 8;
const MAX_TRIALS: u64 = 200;

/// Fails if an expression fails on the records, or if no customer can ever get an intent done.
pub(in crate::goal) fn try_intents(schema: &Schema) -> Result<()> {
    let (mut problems, rates) = (Error::default(), Rates { wishes: 0.5, ..Rates::default() });
    for (id, service) in schema.services.iter().enumerate() {
        let Some(logic) = service.logic.as_deref() else { continue };
        for (intent, known) in service.intents.iter().enumerate().filter(|(_, intent)| !intent.plan.unusable) {
            let skeleton = Task { service: id, intents: [intent].into_iter().collect(), ..Task::default() };
            let (mut obstacles, mut works) = (vec![0; logic.program.tools[intent].rules.len()], false);
            for trial in 0..MAX_TRIALS {
                let mut customers = Customers::new(schema, &rates);
                let drawn = problems.keep(customers.draw(&skeleton, &mut random::stream(&[trial])));
                works |= drawn.as_ref().is_none_or(Option::is_some);
                if drawn.is_none() || works && trial + 1 >= TRIALS {
                    break;
                }
                customers.obstacle.into_iter().for_each(|(_, rule)| obstacles[rule] += 1);
            }
            if works {
                continue;
            }
            // The rule that was reached last is the one that nothing got past.
            let (tool, name) = (&logic.program.tools[intent], &known.name);
            problems.add(match obstacles.iter().rposition(|&count| count > 0) {
                Some(rule) => tool.rules[rule].condition.place.error(format!(
                    "this rule of `{name}` held for none of the customers and values that were tried; correct it, or add records that satisfy it"
                )),
                None => tool.returns.place.error(format!(
                    "no customer can ask for `{name}`; check that each of its slots has candidates, that it has something to tell, and that `identify` finds the customer"
                )),
            });
        }
    }
    problems.or(())
}
