//! Policies and backends that a program plugs into the generator.

#[path = "../../examples/custom_policy.rs"]
#[allow(dead_code, reason = "the test does not call the example's `main`")]
mod example;

use dialogen::dialogue::record::Dialogue;
use dialogen::dialogue::{Act, Item, Move, Outcome, Speaker, Task, TemplateKey};
use dialogen::random::Rng;
use dialogen::schema::Sources;
use dialogen::sim::{Backend, Observation, ServiceRequest, ServiceResponse, Simulator, UserPolicy};
use dialogen::{Generator, Result, Settings};

use crate::support::{actions, turns};

fn generator(service: &str) -> Generator {
    let sources = Sources { services: vec![service.into()], ..Sources::default() };
    Generator::new(&Settings { sources, ..Settings::default() }).unwrap()
}

#[test]
fn the_example_plays_with_its_own_system_and_backend() {
    let generator = generator("taxi");
    let dialogues: Vec<Dialogue> = (0..60).flat_map(|index| example::dialogue(&generator, index).unwrap()).collect();
    let frames = || turns(&dialogues).flat_map(|turn| &turn.frames);
    let mut outcomes = [0, 0];
    for (call, results) in frames().filter_map(|frame| frame.service_call.as_ref().zip(frame.service_results.as_ref()))
    {
        let is_early = call.parameters.get("time").unwrap().as_str() < "10:00";
        assert_eq!(results.first().map(|result| result.get("fare").unwrap().as_str()), (!is_early).then_some("12"));
        outcomes[usize::from(is_early)] += 1;
    }
    assert!(outcomes[0] > 20 && outcomes[1] > 3, "{outcomes:?}");
    for turn in turns(&dialogues).filter(|turn| turn.speaker == Speaker::System) {
        assert!(turn.actions().filter(|action| action.act == Act::Request).count() < 2, "{}", turn.utterance);
    }
}

/// Names the first intent of its task, and leaves at the system's reply.
#[derive(Clone)]
struct Impatient(Task);

impl UserPolicy for Impatient {
    fn respond(&mut self, observation: Observation<'_>, _: &mut Rng) -> Result<Vec<Move>> {
        let say = |template_key| Move::new(template_key, self.0.service, self.0.intents[0], Vec::<Item>::new());
        Ok(match observation.heard {
            [] => vec![say(TemplateKey::Intent)],
            _ => vec![say(TemplateKey::GiveUp), say(TemplateKey::Bye)],
        })
    }

    fn into_tasks(self) -> Vec<Task> {
        vec![Task { outcome: Outcome::GaveUp, ..self.0 }]
    }
}

#[test]
fn a_user_policy_decides_the_turns_and_the_stored_outcome() {
    let generator = generator("taxi");
    let made = generator.dialogue_with(0, |Simulator { system, backend, .. }, goal| Simulator {
        user: Impatient(goal.tasks[0].clone()),
        system,
        backend,
    });
    let dialogue = &made.unwrap()[0];
    assert_eq!((dialogue.turns.len(), dialogue.goal.as_ref().unwrap().tasks[0].outcome), (4, Outcome::GaveUp));
}

/// Finds nothing.
#[derive(Clone)]
struct Empty;

impl Backend for Empty {
    fn call(&mut self, _: ServiceRequest<'_>, _: &mut Rng) -> Result<ServiceResponse> {
        Ok(ServiceResponse::default())
    }
}

#[test]
fn a_backend_that_contradicts_the_table_is_caught_and_the_built_in_parts_give_the_usual_dialogue() {
    let generator = generator("restaurant");
    let same: Vec<Dialogue> =
        (0..10).flat_map(|index| generator.dialogue_with(index, |parts, _| parts).unwrap()).collect();
    assert_eq!(same, (0..10).flat_map(|index| generator.dialogue(index).unwrap()).collect::<Vec<_>>());
    assert!(actions(&same, Speaker::System, Act::Offer).count() > 0);
    let empty = |index| {
        generator.dialogue_with(index, |Simulator { user, system, .. }, _| Simulator { user, system, backend: Empty })
    };
    let error = (0..10).find_map(|index| empty(index).err()).unwrap();
    assert_eq!(error.kind(), dialogen::ErrorKind::CheckFailed, "{error}");
}
