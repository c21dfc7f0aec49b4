//! A caller's own implementation of the `Model` trait.

use dialogen::generate::{Method, MethodSettings, ModelGenerator};
use dialogen::model::{
    Candidate, Model, ModelClient, ModelName, ModelSettings, Prompts, Reply, ReplyShape, Request, RequestFailure,
};
use dialogen::{Generator, Settings};

use super::actor::{FILLER, reworded};
use crate::support::{Project, turns};

/// Paraphrases a turn by adding a filler word.
struct Filler;

impl Model for Filler {
    fn complete(&self, request: &Request) -> Result<Reply, RequestFailure> {
        let ReplyShape::Lines(lines) = &request.shape else { return Err(RequestFailure::Fatal("not a line".into())) };
        let candidate = Candidate { text: reworded(&lines[0].like), ..Candidate::default() };
        Ok(Reply { candidates: vec![candidate], ..Reply::default() })
    }
}

#[test]
fn a_custom_model_is_verified_and_cached_under_its_own_name() {
    let (project, mut method) = (Project::new(), MethodSettings::new(Method::Paraphrase));
    (method.ask_settings.one_at_a_time, method.ask_settings.read_back) = (true, false);
    let (generator, prompts) = (Generator::new(&Settings::default()).unwrap(), Prompts::load(None).unwrap());
    let generator = ModelGenerator::new(&generator, &method, &prompts).unwrap();
    let run = |name: &str| {
        let settings = ModelSettings::new(ModelName::Custom(name.into()), project.path("cache.sqlite"));
        let (client, mut written) = (ModelClient::with_model(Box::new(Filler), &settings, "run").unwrap(), Vec::new());
        let keep = |dialogues: &[_]| {
            written.extend_from_slice(dialogues);
            Ok(())
        };
        generator.run(&client, 0..2, keep).unwrap();
        (written, client.spent().now.requests)
    };
    let (written, requests) = run("filler");
    assert!(turns(&written).filter(|turn| turn.utterance.starts_with(FILLER)).count() > 5, "{written:?}");
    assert_eq!(run("filler"), (written.clone(), 0));
    assert_eq!(run("another"), (written, requests));
}
