//! Plays dialogues with a system policy and a backend of its own. The generator still draws the goals,
//! plays the user, realizes the turns and checks every dialogue.
//!
//!     cargo run --example custom_policy

use dialogen::dialogue::record::Dialogue;
use dialogen::dialogue::{CallResult, Move, TemplateKey, Turn};
use dialogen::random::Rng;
use dialogen::schema::{Schema, Sources};
use dialogen::sim::{Backend, Observation, ServiceRequest, ServiceResponse, Simulator, SystemPolicy};
use dialogen::{Generator, Result, Settings};

/// A system that asks for one value at a time, and offers more help after each booking. It leaves
/// all other decisions to the policy that it wraps.
#[derive(Clone)]
struct StepByStep<S>(S);

impl<S: SystemPolicy> SystemPolicy for StepByStep<S> {
    fn respond(&mut self, observation: Observation<'_>, backend: &mut dyn Backend, rng: &mut Rng) -> Result<Turn> {
        let mut turn = self.0.respond(observation, backend, rng)?;
        for question in turn.moves.iter_mut().filter(|said| said.template_key == TemplateKey::Ask) {
            question.items.truncate(1);
        }
        if let Some(success) = turn.moves.iter().find(|said| said.template_key == TemplateKey::Success) {
            turn.moves.push(Move::new(TemplateKey::More, success.service, success.intent, Vec::new()));
        }
        Ok(turn)
    }
}

/// A taxi company that takes no bookings before 10:00, and charges one fare for every ride.
#[derive(Clone)]
struct Dispatcher<'a> {
    schema: &'a Schema,
}

impl Backend for Dispatcher<'_> {
    fn call(&mut self, request: ServiceRequest<'_>, _: &mut Rng) -> Result<ServiceResponse> {
        let service = &self.schema.services[request.service];
        let slot = |name: &str| service.slot(name).expect("the bundled taxi service has this slot");
        if request.parameters.get(slot("time")).is_some_and(|time| time.as_str() < "10:00") {
            return Ok(ServiceResponse::default());
        }
        let mut values = request.parameters.clone();
        for (name, value) in [("fare", "12"), ("plate", "DG-2027"), ("driver_phone", "555-0100")] {
            values.set(slot(name), value.into());
        }
        Ok(ServiceResponse { results: vec![CallResult { row: None, own: values }], ..ServiceResponse::default() })
    }
}

/// Dialogue number `index`, once for each language.
pub fn dialogue(generator: &Generator, index: u64) -> Result<Vec<Dialogue>> {
    // The closure gets the built-in parts and the goal, and returns the parts that play the dialogue.
    generator.dialogue_with(index, |built_in, _goal| Simulator {
        user: built_in.user,
        system: StepByStep(built_in.system),
        backend: Dispatcher { schema: generator.schema() },
    })
}

fn main() -> Result<()> {
    let sources = Sources { services: vec!["taxi".into()], ..Sources::default() };
    let generator = Generator::new(&Settings { sources, seed: 7, ..Settings::default() })?;
    for index in 0..5 {
        for turn in dialogue(&generator, index)?.iter().flat_map(|dialogue| &dialogue.turns) {
            println!("{:?}: {}", turn.speaker, turn.utterance);
        }
        println!();
    }
    Ok(())
}
