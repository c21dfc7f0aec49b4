//! The client for OpenAI's chat completions API, and for servers that are roughly compatible with it.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use async_openai::Client;
use async_openai::config::{Config, OPENAI_API_BASE};
use async_openai::error::OpenAIError;
use async_openai::middleware::HttpRequestFactory;
use http::header::{AUTHORIZATION, HeaderMap, HeaderValue};
use secrecy::{ExposeSecret, SecretString};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::backend::{Model, RequestFailure};
use super::rate_limit::lock;
use super::request::{Candidate, Message, Refused, Reply, ReplyShape, Request, Usage, has_reasoning};
use super::server_error::{OptionNames, ServerError, retry_after};
use super::settings::ModelSettings;
use crate::{Error, Result};

/// The longest answer that is read, in bytes.
const MAX_BODY: usize = 4 << 20;
/// A shorter key is a placeholder such as `EMPTY`. It is not redacted, because normal text may contain it.
const MIN_SECRET: usize = 7;
/// The fields that a server may refuse, each with the words by which its error names it.
const OPTIONAL: [(&str, &[&str]); 4] = [
    ("max_tokens", &["max_tokens", "max_completion_tokens"]),
    ("response_format", &["response_format", "json_schema", "json schema", "grammar", "structured output"]),
    ("temperature", &["temperature"]),
    ("seed", &["seed"]),
];
/// Parts of the `finish_reason` by which providers say that a filter stopped the reply.
const FILTERED: [&str; 8] =
    ["filter", "safety", "refusal", "prohibited", "blocklist", "recitation", "sensitive", "guardrail"];

/// The model and the assistant under test have different options, so that neither gets the other's key.
const MODEL_OPTIONS: OptionNames = OptionNames { model: "--model", url: "--base-url", key: "OPENAI_API_KEY" };
const AGENT_OPTIONS: OptionNames = OptionNames { model: "--agent", url: "--agent-url", key: "AGENT_API_KEY" };

/// The address and the key. The library's own configuration would also send an admin key, an
/// organisation and a project from the environment, to any server.
struct Endpoint {
    base: String,
    /// The query with its question mark, or nothing. It may hold a secret, so no message shows it.
    query: String,
    key: SecretString,
    headers: HeaderMap,
}

impl Config for Endpoint {
    fn headers(&self) -> HeaderMap {
        self.headers.clone()
    }

    fn url(&self, path: &str) -> String {
        format!("{}{path}{}", self.base, self.query)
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
    fn new(base_url: Option<&str>, options: &OptionNames) -> Result<Self> {
        let variable = |name: &str| std::env::var(name).unwrap_or_default().trim().to_owned();
        let base = base_url.map_or_else(|| variable("OPENAI_BASE_URL"), String::from);
        // A variable that is set but empty is probably a mistake in a script, so it must not send data to OpenAI.
        let is_default = base_url.is_none() && std::env::var_os("OPENAI_BASE_URL").is_none();
        let plain = |url: &reqwest::Url| {
            let extras = [url.password(), url.fragment()];
            matches!(url.scheme(), "http" | "https") && url.username().is_empty() && extras == [None; 2]
        };
        let url = reqwest::Url::parse(if is_default { OPENAI_API_BASE } else { &base }).ok().filter(plain);
        let mut url = url.ok_or_else(|| {
            let or_variable = if options.key == MODEL_OPTIONS.key { " or OPENAI_BASE_URL" } else { "" };
            Error::new(format!(
                "write {}{or_variable} like http://localhost:8000/v1, with no password or fragment",
                options.url
            ))
        })?;
        let (key, mut headers) = (variable(options.key), HeaderMap::new());
        if !key.is_empty() {
            let secret = |text: &str| {
                let mut value = HeaderValue::try_from(text)
                    .map_err(|_| Error::new(format!("{} has an invalid character; set it again", options.key)))?;
                value.set_sensitive(true);
                Ok::<_, Error>(value)
            };
            headers.insert(AUTHORIZATION, secret(&format!("Bearer {key}"))?);
            // Azure's versioned API takes a key in a header of its own.
            if url.query_pairs().any(|(name, _)| name == "api-version") {
                headers.insert("api-key", secret(&key)?);
            }
        }
        let query = url.query().map(|query| format!("?{query}")).unwrap_or_default();
        url.set_query(None);
        let base = url.as_str().trim_end_matches('/').trim_end_matches("/chat/completions").into();
        Ok(Self { base, query, key: key.into(), headers })
    }

    fn is_loopback(&self) -> bool {
        let url = reqwest::Url::parse(&self.base).ok();
        matches!(url.as_ref().and_then(reqwest::Url::host_str), Some("localhost" | "127.0.0.1" | "[::1]"))
    }

    /// `text` without the key and the query, which some servers repeat.
    fn redacted(&self, text: &str) -> String {
        let secrets = [(self.query.as_str(), "?<query>"), (self.key.expose_secret(), "<key>")];
        let long = secrets.into_iter().filter(|(secret, _)| secret.len() >= MIN_SECRET);
        long.fold(text.into(), |text: String, (secret, name)| text.replace(secret, name))
    }
}

/// Sends a request once. The library's own transport would retry without counting against the caps, and would lose the
/// status of an error that is not in OpenAI's format.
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
    Err(OpenAIError::Boxed(Box::new(ServerError {
        status: status.as_u16(),
        wait: retry_after(response.headers()),
        body,
    })))
}

/// A value, and the keys that come first in it. Each JSON schema in it lists its properties in the order of `required`.
/// Servers make the model write them in the listed order, and sorted keys would put answer 10 before answer 2.
struct InOrder<'a>(&'a Value, &'a [Value]);

impl Serialize for InOrder<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Array(items) => serializer.collect_seq(items.iter().map(|item| InOrder(item, &[]))),
            Value::Object(map) => {
                let required = self.0["required"].as_array().map_or(&[][..], Vec::as_slice);
                let mut entries = Vec::from_iter(map);
                entries.sort_by_cached_key(|(key, _)| self.1.iter().take_while(|first| *first != *key).count());
                let first_keys = |key: &str| if key == "properties" { required } else { &[] };
                serializer.collect_map(entries.into_iter().map(|(key, value)| (key, InOrder(value, first_keys(key)))))
            }
            other => other.serialize(serializer),
        }
    }
}

pub(super) struct OpenAi {
    name: String,
    /// The tools of an assistant under test. Each message of its requests and replies is then a whole message of the
    /// API as JSON text, so that it can hold tool calls.
    tools: Option<Vec<Value>>,
    options: &'static OptionNames,
    client: Client<Endpoint>,
    runtime: tokio::runtime::Runtime,
    timeout: Duration,
    /// The optional fields that the server has refused.
    refused: Mutex<Vec<&'static str>>,
    /// Whether the server has ever answered. If so, a failure to connect is treated as temporary.
    reached: AtomicBool,
}

impl OpenAi {
    pub fn new(name: &str, settings: &ModelSettings, tools: Option<Vec<Value>>) -> Result<Self> {
        let options = if tools.is_some() { &AGENT_OPTIONS } else { &MODEL_OPTIONS };
        let endpoint = Endpoint::new(settings.base_url.as_deref(), options)?;
        let failed = |cause: &dyn std::fmt::Display| Error::new(format!("cannot start the HTTP client: {cause}"));
        // This fails only if the process already has a crypto provider, which works equally well.
        #[allow(deprecated, reason = "the other provider is a large C build, for a command that mostly works offline")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut http = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none()).timeout(settings.timeout);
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
            tools,
            options,
            client,
            runtime: runtime.map_err(|e| failed(&e))?,
            timeout: settings.timeout,
            refused: Mutex::default(),
            reached: AtomicBool::new(false),
        })
    }

    /// Builds the body of a request. The token limit is first sent as `max_tokens`: a server that knows only that name
    /// silently ignores `max_completion_tokens`, but a server that requires the new name returns an error.
    fn body(&self, request: &Request) -> Value {
        let mut body = json!({"model": self.name, "messages": request.messages});
        if let Some(tools) = &self.tools {
            let decoded = |message: &Message| serde_json::from_str(&message.content).unwrap_or_else(|_| json!(message));
            (body["messages"], body["tools"]) = (request.messages.iter().map(decoded).collect::<Value>(), json!(tools));
        }
        let format = match &request.shape {
            _ if self.tools.is_some() => None,
            ReplyShape::Json(schema) => {
                Some(json!({"type": "json_schema", "json_schema": {"name": "reply", "strict": true, "schema": schema}}))
            }
            _ => None,
        };
        let values = [
            Some(json!(request.max_tokens)),
            format,
            // An assistant is tested at the temperature that its server gives it.
            self.tools.is_none().then(|| json!(request.temperature)),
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

    /// Classifies a server error. Some errors only mean that the model's reply was unusable.
    fn server_error(&self, server_error: &ServerError, sent: &Value) -> Result<Reply, RequestFailure> {
        let server_error = ServerError { body: self.client.config().redacted(&server_error.body), ..*server_error };
        let cut = server_error.is_cut_off();
        if cut || server_error.is_unparsed() {
            let candidates = vec![Candidate { cut, ..Candidate::default() }];
            return Ok(Reply { candidates, reasoned: cut, ..Reply::default() });
        }
        if matches!(server_error.status, 400 | 422 | 500 | 501)
            && !server_error.is_too_long()
            && !server_error.is_filtered()
        {
            let was_sent = |field: &&str| sent.get(*field).is_some();
            let named = OPTIONAL
                .into_iter()
                .filter(|(_, words)| server_error.mentions(words))
                .map(|(field, _)| field)
                .find(was_sent);
            // If the server does not name the unsupported field, the JSON schema is the most likely cause.
            let guessed = Some("response_format").filter(was_sent).filter(|_| server_error.status != 500);
            if let Some(field) = named.or(guessed) {
                lock(&self.refused).push(field);
                return Err(RequestFailure::Adapted);
            }
        }
        Err(server_error.failure(&self.client.config().base, &self.name, self.options))
    }

    fn failure(&self, error: OpenAIError) -> RequestFailure {
        let server = &self.client.config().base;
        let cause = match error {
            OpenAIError::Reqwest(error) if error.is_timeout() => {
                format!("{server} did not answer within --timeout {} s", self.timeout.as_secs_f64())
            }
            OpenAIError::Reqwest(error) => {
                let error = error.without_url();
                let first: &dyn std::error::Error = &error;
                let root = std::iter::successors(Some(first), |error| error.source()).last().unwrap_or(first);
                let cause = format!("cannot reach {server}: {root}");
                return match error.is_connect() {
                    true if !self.reached.load(Relaxed) => {
                        RequestFailure::Fatal(format!("{cause}; start it, or check {}", self.options.url))
                    }
                    unsent => RequestFailure::Temporary { cause, wait: None, charged: !unsent },
                };
            }
            _ => format!("the answer of {server} is not JSON"),
        };
        RequestFailure::Temporary { cause, wait: None, charged: true }
    }

    /// Parses an answer with status 200. Returns `None` if it contains an error.
    fn reply(&self, answer: &Value) -> Option<Reply> {
        let (choice, message) = (&answer["choices"][0], &answer["choices"][0]["message"]);
        let finish = choice["finish_reason"].as_str().unwrap_or_default().to_lowercase();
        if finish == "error" || finish.is_empty() && !message.is_object() {
            return None;
        }
        let (usage, thought) = usage(&answer["usage"]).unwrap_or_default();
        let has = |field: &str| message[field].as_str().is_some_and(|text| !text.is_empty());
        if has("refusal") || FILTERED.iter().any(|word| finish.contains(word)) {
            return Some(Reply { refused: Some(Refused::Filtered), usage, ..Reply::default() });
        }
        let parts = message["content"].as_array().map_or(&[][..], Vec::as_slice);
        let is_thought = |part: &Value| matches!(part["type"].as_str(), Some("thinking" | "reasoning"));
        let texts = parts.iter().filter(|part| !is_thought(part)).filter_map(|part| part["text"].as_str());
        let text: String = texts.chain(message["content"].as_str()).collect();
        let cut = matches!(finish.as_str(), "length" | "model_length" | "max_tokens");
        let reasoned = thought
            || has_reasoning(&text)
            || cut && text.trim().is_empty()
            || parts.iter().any(is_thought)
            || has("reasoning")
            || has("reasoning_content");
        let text = if self.tools.is_some() { whole_message(message, text) } else { text };
        let candidates = vec![Candidate { text: self.client.config().redacted(&text), cut, likelihood: None }];
        Some(Reply { candidates, reasoned, usage, ..Reply::default() })
    }
}

/// `message` as JSON text. Its content becomes `text`, without any reasoning.
fn whole_message(message: &Value, text: String) -> String {
    let text = if has_reasoning(&text) { Candidate { text, ..Candidate::default() }.answer() } else { text };
    let mut whole = message.as_object().cloned().unwrap_or_default();
    whole.retain(|_, value| !value.is_null());
    whole.extend([("role".into(), json!("assistant")), ("content".into(), json!(text))]);
    Value::Object(whole).to_string()
}

/// The usage of a reply, and whether it includes reasoning. OpenAI counts reasoning within `completion_tokens`. Gemini
/// and xAI count it separately, but also charge it as output.
fn usage(usage: &Value) -> Option<(Usage, bool)> {
    let tokens = |place: &str| usage.pointer(place)?.as_u64().filter(|&count| count <= u32::MAX.into());
    let input_tokens = tokens("/prompt_tokens").filter(|&count| count > 0)?;
    let beyond_prompt = tokens("/total_tokens").and_then(|total| total.checked_sub(input_tokens));
    let visible = tokens("/completion_tokens").or(beyond_prompt)?;
    let thinking = tokens("/completion_tokens_details/reasoning_tokens").or(tokens("/reasoning_tokens")).unwrap_or(0);
    let outside = if thinking > visible { thinking } else { 0 };
    let output_tokens = (visible + outside).max(beyond_prompt.unwrap_or(0));
    Some((Usage { requests: 1, input_tokens, output_tokens }, thinking > 0 || output_tokens > visible))
}

impl Model for OpenAi {
    fn complete(&self, request: &Request) -> Result<Reply, RequestFailure> {
        let body = self.body(request);
        let answer: Value = match self.runtime.block_on(self.client.chat().create_byot(InOrder(&body, &[]))) {
            Ok(answer) => answer,
            Err(OpenAIError::Boxed(ref error)) if let Some(server_error) = error.downcast_ref() => {
                self.reached.store(true, Relaxed);
                return self.server_error(server_error, &body);
            }
            Err(error) => return Err(self.failure(error)),
        };
        self.reached.store(true, Relaxed);
        if let Some(reply) = self.reply(&answer) {
            return Ok(reply);
        }
        // Some gateways forward an error with status 200.
        let code = ["/error/code", "/choices/0/error/code"].iter().find_map(|place| answer.pointer(place)?.as_u64());
        let status = code.filter(|code| (400..600).contains(code)).map_or(502, |code| code as u16);
        self.server_error(&ServerError { status, wait: None, body: answer.to_string() }, &body).map_err(|failure| {
            match failure {
                RequestFailure::Temporary { cause, wait, .. } if answer["usage"].is_object() => {
                    RequestFailure::Temporary { cause, wait, charged: true }
                }
                failure => failure,
            }
        })
    }
}
