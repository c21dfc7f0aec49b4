//! The back end for OpenAI's chat completions, and for servers that follow them more or less.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use async_openai::Client;
use async_openai::config::{Config, OPENAI_API_BASE};
use async_openai::error::OpenAIError;
use async_openai::middleware::HttpRequestFactory;
use http::header::{AUTHORIZATION, HeaderMap, HeaderValue};
use secrecy::{ExposeSecret, SecretString};
use serde_json::{Value, json};

use super::refusal::{Refusal, retry_after};
use super::{Access, Backend, Candidate, Failure, Reply, Request, Shape, Usage, lock};
use crate::{Error, Result};

/// The longest answer that is read, in bytes.
const MAX_BODY: usize = 4 << 20;
/// A shorter key is a stand-in such as `EMPTY`, which honest text may contain.
const MIN_SECRET: usize = 7;
/// The fields that a server may refuse, each with the words by which its error names it.
const OPTIONAL: [(&str, &[&str]); 4] = [
    ("max_tokens", &["max_tokens", "max_completion_tokens"]),
    ("response_format", &["response_format", "json_schema", "json schema", "grammar", "structured output"]),
    ("temperature", &["temperature"]),
    ("seed", &["seed"]),
];

/// The address and the key. The library's own configuration would also send an admin key, an
/// organisation and a project from the environment, to any server.
struct Endpoint {
    base: String,
    key: SecretString,
    headers: HeaderMap,
}

impl Config for Endpoint {
    fn headers(&self) -> HeaderMap {
        self.headers.clone()
    }

    fn url(&self, path: &str) -> String {
        format!("{}{path}", self.base)
    }

    fn query(&self) -> Vec<(&str, &str)> {
        Vec::new()
    }

    fn api_base(&self) -> &str {
        &self.base
    }

    fn api_key(&self) -> &SecretString {
        &self.key
    }
}

impl Endpoint {
    fn new(base_url: Option<&str>) -> Result<Self> {
        let variable = |name: &str| std::env::var(name).unwrap_or_default().trim().to_owned();
        let base = base_url.map_or_else(|| variable("OPENAI_BASE_URL"), String::from);
        // A variable that is set but empty is a script's slip, and no wish to send data to OpenAI.
        let is_default = base_url.is_none() && std::env::var_os("OPENAI_BASE_URL").is_none();
        let plain = |url: &reqwest::Url| {
            let extras = [url.password(), url.query(), url.fragment()];
            matches!(url.scheme(), "http" | "https") && url.username().is_empty() && extras == [None; 3]
        };
        let url = reqwest::Url::parse(if is_default { OPENAI_API_BASE } else { &base }).ok().filter(plain);
        let url = url.ok_or_else(|| {
            Error::new("write --base-url or OPENAI_BASE_URL like http://localhost:8000/v1, with no password or query")
        })?;
        let (key, mut headers) = (variable("OPENAI_API_KEY"), HeaderMap::new());
        if !key.is_empty() {
            let mut bearer = HeaderValue::try_from(format!("Bearer {key}"))
                .map_err(|_| Error::new("OPENAI_API_KEY has a character that no key has; set it again"))?;
            bearer.set_sensitive(true);
            headers.insert(AUTHORIZATION, bearer);
        }
        let base = url.as_str().trim_end_matches('/').trim_end_matches("/chat/completions").into();
        Ok(Self { base, key: key.into(), headers })
    }

    fn is_loopback(&self) -> bool {
        let url = reqwest::Url::parse(&self.base).ok();
        matches!(url.as_ref().and_then(reqwest::Url::host_str), Some("localhost" | "127.0.0.1" | "[::1]"))
    }

    /// `text` without the key, which some servers repeat.
    fn redacted(&self, text: &str) -> String {
        let key = self.key.expose_secret();
        if key.len() < MIN_SECRET { text.into() } else { text.replace(key, "<key>") }
    }
}

/// Sends a request once. In the library's own transport it would be retried beyond our count, and
/// an error in another shape than OpenAI's would lose its status.
async fn transport(http: reqwest::Client, request: HttpRequestFactory) -> Result<reqwest::Response, OpenAIError> {
    let mut response = http.execute(request.build().await?).await?;
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await?.filter(|_| body.len() <= MAX_BODY) {
        body.extend_from_slice(&chunk);
    }
    let (status, body) = (response.status(), String::from_utf8_lossy(&body).into_owned());
    if status.is_success() {
        return Ok(http::Response::new(body).into());
    }
    Err(OpenAIError::Boxed(Box::new(Refusal { status: status.as_u16(), wait: retry_after(response.headers()), body })))
}

pub(super) struct OpenAi {
    name: String,
    client: Client<Endpoint>,
    runtime: tokio::runtime::Runtime,
    timeout: Duration,
    /// The optional fields that the server has refused.
    refused: Mutex<Vec<&'static str>>,
    /// Whether it has ever answered, so that a failure to connect may pass.
    reached: AtomicBool,
}

impl OpenAi {
    pub fn new(name: &str, access: &Access) -> Result<Self> {
        let endpoint = Endpoint::new(access.base_url.as_deref())?;
        let failed = |cause: &dyn std::fmt::Display| Error::new(format!("cannot start the HTTP client: {cause}"));
        // It is an error only if the process has a provider already, which serves as well.
        #[allow(deprecated, reason = "the other provider is a large C build, for a command that mostly works offline")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut http = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none()).timeout(access.timeout);
        if endpoint.is_loopback() {
            http = http.no_proxy();
        }
        if endpoint.base.starts_with("http:") {
            // A bare container has no root certificates, and needs none for this.
            http = http.tls_certs_only([]);
        }
        let http = http.build().map_err(|e| failed(&e))?;
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let client = Client::build(http.clone(), endpoint)
            .with_http_service(tower::service_fn(move |request| transport(http.clone(), request)));
        Ok(Self {
            name: name.into(),
            client,
            runtime: runtime.map_err(|e| failed(&e))?,
            timeout: access.timeout,
            refused: Mutex::default(),
            reached: AtomicBool::new(false),
        })
    }

    /// The limit goes under its old name first: a server that knows only that one ignores the new
    /// one in silence, whereas one that wants the new one says so.
    fn body(&self, request: &Request) -> Value {
        let mut body = json!({"model": self.name, "messages": request.messages});
        let format = match &request.shape {
            Shape::Json(schema) => {
                Some(json!({"type": "json_schema", "json_schema": {"name": "reply", "strict": true, "schema": schema}}))
            }
            _ => None,
        };
        let values = [
            Some(json!(request.max_tokens)),
            format,
            Some(json!(request.temperature)),
            Some(json!(request.sampling_seed())),
        ];
        let refused = lock(&self.refused);
        for ((field, _), value) in OPTIONAL.into_iter().zip(values) {
            match value {
                Some(value) if !refused.contains(&field) => body[field] = value,
                Some(value) if field == "max_tokens" => body["max_completion_tokens"] = value,
                _ => {}
            }
        }
        body
    }

    fn refusal(&self, refusal: &Refusal, sent: &Value) -> Failure {
        let refusal = Refusal { body: self.client.config().redacted(&refusal.body), ..*refusal };
        if matches!(refusal.status, 400 | 422 | 500 | 501) && !refusal.is_too_long() {
            let was_sent = |field: &&str| sent.get(*field).is_some();
            let named = OPTIONAL
                .into_iter()
                .filter(|(_, words)| refusal.mentions(words))
                .map(|(field, _)| field)
                .find(was_sent);
            // Not every server says what it did not like, and a schema is the likeliest.
            let guessed = Some("response_format").filter(was_sent).filter(|_| refusal.status != 500);
            if let Some(field) = named.or(guessed) {
                lock(&self.refused).push(field);
                return Failure::Adapted;
            }
        }
        refusal.failure(&self.client.config().base, &self.name)
    }

    fn failure(&self, error: OpenAIError, sent: &Value) -> Failure {
        let server = &self.client.config().base;
        let cause = match error {
            OpenAIError::Boxed(ref error) if let Some(refusal) = error.downcast_ref() => {
                self.reached.store(true, Relaxed);
                return self.refusal(refusal, sent);
            }
            OpenAIError::Reqwest(error) if error.is_timeout() => {
                format!("{server} did not answer within --timeout {} s", self.timeout.as_secs_f64())
            }
            OpenAIError::Reqwest(error) => {
                let first: &dyn std::error::Error = &error;
                let root = std::iter::successors(Some(first), |error| error.source()).last().unwrap_or(first);
                let cause = format!("cannot reach {server}: {root}");
                return match error.is_connect() {
                    true if !self.reached.load(Relaxed) => {
                        Failure::Fatal(format!("{cause}; start it, or check --base-url"))
                    }
                    unsent => Failure::Passing { cause, wait: None, charged: !unsent },
                };
            }
            _ => format!("the answer of {server} is not JSON"),
        };
        Failure::Passing { cause, wait: None, charged: true }
    }

    fn reply(&self, answer: &Value) -> Option<Reply> {
        let choice = &answer["choices"][0];
        let message =
            choice.get("message").filter(|message| message.is_object() && choice["finish_reason"] != "error")?;
        let text: String = match &message["content"] {
            Value::Array(parts) => parts.iter().filter_map(|part| part["text"].as_str()).collect(),
            content => content.as_str().unwrap_or_default().into(),
        };
        let tokens = |place: &str| answer["usage"].pointer(place)?.as_u64().filter(|&count| count <= u32::MAX.into());
        let usage = tokens("/prompt_tokens").filter(|&count| count > 0).zip(tokens("/completion_tokens"));
        let cut = choice["finish_reason"] == "length";
        let reasoned = text.contains("<think>")
            || text.contains("</think>")
            || cut && text.trim().is_empty()
            || tokens("/completion_tokens_details/reasoning_tokens").is_some_and(|count| count > 0)
            || ["reasoning", "reasoning_content"]
                .iter()
                .any(|field| message[field].as_str().is_some_and(|text| !text.is_empty()));
        let usage = usage.map(|(input_tokens, output_tokens)| Usage { requests: 1, input_tokens, output_tokens });
        let candidates = vec![Candidate { text: self.client.config().redacted(&text), cut, likelihood: None }];
        Some(Reply { candidates, reasoned, usage: usage.unwrap_or_default(), reused: 0 })
    }
}

impl Backend for OpenAi {
    fn complete(&self, request: &Request) -> Result<Reply, Failure> {
        let body = self.body(request);
        let answer: Value =
            self.runtime.block_on(self.client.chat().create_byot(&body)).map_err(|e| self.failure(e, &body))?;
        self.reached.store(true, Relaxed);
        self.reply(&answer).ok_or_else(|| {
            // Gateways pass an error on with the status 200.
            let code = answer["error"]["code"].as_u64().filter(|code| (400..600).contains(code));
            let refusal =
                Refusal { status: code.map_or(502, |code| code as u16), wait: None, body: answer.to_string() };
            self.refusal(&refusal, &body)
        })
    }
}
