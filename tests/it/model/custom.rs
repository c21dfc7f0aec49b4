//! A caller's own implementation of the `Model` trait.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use dialogen::Commands;
use dialogen::commands::{GenerateOptions, GenerateOutput, ModelOptions};
use dialogen::generate::AskSettings;
use dialogen::model::{Candidate, Model, ModelName, Reply, ReplyShape, Request, RequestFailure};

use super::actor::{FILLER, reworded};
use crate::support::{Project, turns};

/// Paraphrases a turn by adding a filler word.
#[derive(Default)]
struct Filler {
    requests: AtomicU64,
}

impl Model for Filler {
    fn complete(&self, request: &Request) -> Result<Reply, RequestFailure> {
        self.requests.fetch_add(1, Relaxed);
        let ReplyShape::Lines(lines) = &request.shape else { return Err(RequestFailure::Fatal("not a line".into())) };
        let candidate = Candidate { text: reworded(&lines[0].like), ..Candidate::default() };
        Ok(Reply { candidates: vec![candidate], ..Reply::default() })
    }
}

#[test]
fn a_custom_model_is_verified_and_cached_under_its_own_name() {
    let project = Project::new();
    let run = |name: &str| {
        let backend = Arc::new(Filler::default());
        let model = ModelOptions {
            name: Some(ModelName::Custom(name.into())),
            backend: Some(backend.clone()),
            cache: project.path("cache.sqlite"),
            ask: AskSettings { one_at_a_time: true, read_back: false, ..AskSettings::default() },
            ..ModelOptions::default()
        };
        let output = GenerateOutput::Observer;
        let options = GenerateOptions { count: Some(2), preview: 2, output, model, ..GenerateOptions::default() };
        (Commands::new().generate(&options).unwrap().check().unwrap().preview, backend.requests.load(Relaxed))
    };
    let (written, requests) = run("filler");
    assert!(turns(&written).filter(|turn| turn.utterance.starts_with(FILLER)).count() > 5, "{written:?}");
    assert_eq!(run("filler"), (written.clone(), 0));
    assert_eq!(run("another"), (written, requests));
}
