//! Learns from logs of real chats with tool calls.
//!
//! A log has no labels. `calls` reads what the customer asked for from the calls, `vocabulary` knows which words
//! indicate an intent, a slot or a record's value, and `label` labels the user turns in which nothing else is said.

mod calls;
mod label;
mod vocabulary;

pub(super) use calls::{is_call_log, service_of, user_texts};
pub(super) use label::{LabelledLogs, label_logs};
