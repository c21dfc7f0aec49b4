//! A server on loopback that answers chat completions as a test tells it to.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use serde_json::{Value, json};

/// A request, as it arrived.
#[derive(Clone)]
pub struct Seen {
    /// How many came before it.
    pub number: usize,
    pub at: Instant,
    /// Its first line and its headers, in lower case.
    pub head: String,
    pub body: Value,
    /// The body with its keys in their order.
    pub text: String,
}

impl Seen {
    pub fn first(&self) -> &str {
        self.body["messages"][0]["content"].as_str().unwrap()
    }

    pub fn last(&self) -> &str {
        self.body["messages"].as_array().unwrap().last().unwrap()["content"].as_str().unwrap()
    }
}

pub struct Answer {
    pub status: u16,
    /// Whole lines.
    pub headers: String,
    pub body: String,
}

impl Answer {
    pub fn new(status: u16, body: impl ToString) -> Self {
        Self { status, headers: String::new(), body: body.to_string() }
    }

    /// A completion that uses 100 tokens in and 10 out.
    pub fn of(message: Value, finish_reason: &str) -> Self {
        let usage = json!({"prompt_tokens": 100, "completion_tokens": 10});
        Self::new(200, json!({"choices": [{"message": message, "finish_reason": finish_reason}], "usage": usage}))
    }

    pub fn text(content: impl AsRef<str>) -> Self {
        Self::of(json!({"role": "assistant", "content": content.as_ref()}), "stop")
    }
}

struct Shared {
    script: Box<dyn Fn(&Seen) -> Answer + Send + Sync>,
    seen: Mutex<Vec<Seen>>,
    busy: AtomicUsize,
    busiest: AtomicUsize,
    closed: AtomicBool,
}

pub struct Server {
    pub url: String,
    address: std::net::SocketAddr,
    shared: Arc<Shared>,
}

impl Server {
    pub fn new(script: impl Fn(&Seen) -> Answer + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let (seen, busy, busiest, closed) = Default::default();
        let shared = Arc::new(Shared { script: Box::new(script), seen, busy, busiest, closed });
        let server = Self { url: format!("http://{address}/v1"), address, shared: shared.clone() };
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| !shared.closed.load(SeqCst)) {
                let shared = shared.clone();
                std::thread::spawn(move || while shared.serve(&stream).is_some() {});
            }
        });
        server
    }

    pub fn seen(&self) -> Vec<Seen> {
        self.shared.seen.lock().unwrap().clone()
    }

    /// The most requests that it has had in hand at once.
    pub fn busiest(&self) -> usize {
        self.shared.busiest.load(SeqCst)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.shared.closed.store(true, SeqCst);
        let _ = TcpStream::connect(self.address);
    }
}

impl Shared {
    /// Answers one request. The status 0 hangs up instead.
    fn serve(&self, mut stream: &TcpStream) -> Option<()> {
        let (mut reader, mut head) = (BufReader::new(stream), String::new());
        while !head.ends_with("\r\n\r\n") {
            reader.read_line(&mut head).ok().filter(|&length| length > 0)?;
        }
        let head = head.to_lowercase();
        let mut body = vec![0; head.lines().find_map(|line| line.strip_prefix("content-length: "))?.parse().ok()?];
        reader.read_exact(&mut body).ok()?;
        let mut all = self.seen.lock().unwrap();
        let text = String::from_utf8(body).ok()?;
        let seen = Seen { number: all.len(), at: Instant::now(), head, body: serde_json::from_str(&text).ok()?, text };
        all.push(seen.clone());
        drop(all);
        self.busiest.fetch_max(self.busy.fetch_add(1, SeqCst) + 1, SeqCst);
        let Answer { status, headers, body } = (self.script)(&seen);
        self.busy.fetch_sub(1, SeqCst);
        let response = format!("HTTP/1.1 {status} Scripted\r\n{headers}content-length: {}\r\n\r\n{body}", body.len());
        (status != 0).then(|| stream.write_all(response.as_bytes()).ok())?
    }
}
