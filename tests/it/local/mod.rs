//! Models in this process, with tiny random weights.

mod commands;
mod constraints;
mod loading;
#[cfg(feature = "local-reference")]
mod reference;
mod tiny;

use std::time::Duration;

use candle_core::DType;
use dialogen::model::{Caps, Message, MessageRole, ModelClient, ModelName, ModelSettings, ReplyShape, Request};

use crate::support::Project;
use tiny::Tiny;

/// A project with a model of this kind in the folder `tiny`.
fn project(kind: &str) -> Project {
    let project = Project::new();
    Tiny::new(kind, 1).save(&project, "tiny", DType::BF16, 1);
    project
}

/// The model at `path`, with a new cache.
fn open(project: &Project, path: &str) -> ModelClient {
    ModelClient::open(&access(project, path), "").unwrap()
}

fn access(project: &Project, path: &str) -> ModelSettings {
    ModelSettings {
        name: ModelName::Local(project.path(path).display().to_string()),
        base_url: None,
        cache: project.path(&format!("cache{}", project.files().len())),
        timeout: Duration::from_secs(1),
        retries: 0,
        requests_per_minute: None,
        tokens_per_minute: None,
        caps: Caps::default(),
    }
}

fn request(system: &str, user: &str, shape: ReplyShape) -> Request {
    let messages = [(MessageRole::System, system), (MessageRole::User, user)]
        .map(|(role, text)| Message { role, content: text.into() });
    Request {
        messages: messages.into(),
        shape,
        max_tokens: 24,
        temperature: 1.0,
        candidates: 4,
        seed: 0,
        attempt: 0,
        divisible: false,
    }
}

/// The likelihood of each of `options` as the reply.
fn weigh(model: &ModelClient, system: &str, user: &str, options: &[&str]) -> Vec<f32> {
    let reply = model
        .ask(&request(system, user, ReplyShape::Choice(options.iter().map(|&option| option.into()).collect())))
        .unwrap();
    assert!(reply.candidates.is_sorted_by(|a, b| a.likelihood >= b.likelihood));
    options
        .iter()
        .map(|option| reply.candidates.iter().find(|one| one.text == *option).unwrap().likelihood.unwrap())
        .collect()
}

#[track_caller]
fn assert_close(own: &[f32], other: &[f32], within: f32, what: &str) {
    assert!(
        own.len() == other.len() && own.iter().zip(other).all(|(a, b)| (a - b).abs() < within),
        "{what}: {own:?} is not {other:?}"
    );
}
