//! Reads transcripts that have no labels: spreadsheets, chats in JSON Lines, and WhatsApp exports.

mod senders;
mod whatsapp;

use std::path::Path;

use super::import::{ChatEvent, Corpus, LoggedChat, read_call_log};
use super::sheet::{DialogueSheet, merge_messages};
use crate::dialogue::Speaker;
use crate::dialogue::record::Dialogue;
use crate::io::{MAX_TABLE_MB, Source, extension, is_sheet};
use crate::{Error, Place, Result, Str, text};
use whatsapp::Message;

/// A longer pause, in minutes, ends a dialogue unless someone is waiting for an answer.
const SHORT_PAUSE: i64 = 6 * 60;
/// A longer pause also ends it after a question of the assistant.
const LONG_PAUSE: i64 = 24 * 60;

/// A log as it was read.
pub struct ChatLog {
    place: Place,
    content: Content,
}

enum Content {
    /// Dialogues whose speakers are known.
    Dialogues(Vec<Dialogue>),
    /// The messages of one chat, whose senders have names.
    Messages(Vec<Message>),
}

fn dialogue<'t>(id: impl ToString, messages: impl Iterator<Item = (Speaker, &'t str)>) -> Dialogue {
    Dialogue::new(id.to_string().into(), Vec::new(), merge_messages(messages))
}

/// Only the id and the words of `own`.
fn without_labels(own: Dialogue) -> Dialogue {
    dialogue(&own.dialogue_id, own.turns.iter().map(|turn| (turn.speaker, turn.utterance.as_str())))
}

/// Reads chats in JSON Lines, or else any corpus of dialogues.
fn read_json(path: &Path) -> Result<Vec<Dialogue>> {
    let chats: Vec<Result<LoggedChat>> = read_call_log(path).into_iter().flatten().collect();
    if !chats.iter().any(Result::is_ok) {
        let corpus = Corpus::open(path).and_then(|corpus| corpus.map(|read| Ok(without_labels(read?.1))).collect());
        // A file of JSON Lines that is not a corpus was most likely meant to have chats.
        let chat_error = chats.into_iter().find_map(Result::err).filter(|_| extension(path) == "jsonl");
        return corpus.map_err(|error| chat_error.unwrap_or(error));
    }
    let read = |(number, chat): (usize, Result<LoggedChat>)| {
        let LoggedChat { place, events, unknown_role, .. } = chat?;
        if let Some(role) = unknown_role {
            return Err(place.error(format!("`{role}` is not a role; write user or assistant")));
        }
        let messages = events.iter().filter_map(|event| match event {
            ChatEvent::Utterance(speaker, text) => Some((*speaker, text.as_str())),
            ChatEvent::Call(_) => None,
        });
        Ok(dialogue(number, messages))
    };
    (1..).zip(chats).map(read).collect()
}

/// Cuts a chat into dialogues at its long pauses.
fn split(messages: &[Message], assistants: &[Str]) -> Vec<Dialogue> {
    let speaker =
        |message: &Message| if assistants.contains(&message.sender) { Speaker::System } else { Speaker::User };
    let continues = |last: &Message, next: &Message| match (speaker(last), speaker(next)) {
        (Speaker::User, Speaker::System) => true,
        (Speaker::System, Speaker::User) if text::is_question(&last.text) => next.pause <= LONG_PAUSE,
        _ => next.pause <= SHORT_PAUSE,
    };
    let parts = (1..).zip(messages.chunk_by(continues));
    parts.map(|(number, part)| dialogue(number, part.iter().map(|it| (speaker(it), it.text.as_str())))).collect()
}

impl ChatLog {
    /// Reads the log at `path`, in the format that its extension names.
    pub fn read(path: &Path) -> Result<Self> {
        let place = Place::file(path);
        std::fs::metadata(path).map_err(|cause| Error::io(path, &cause))?;
        let content = match extension(path).as_str() {
            "txt" => Content::Messages(whatsapp::read(&Source::read(path, MAX_TABLE_MB)?)?),
            "zip" => return Err(place.error("unzip the export, and name the .txt file that is in it")),
            _ if is_sheet(path) => return Self::of_sheet(DialogueSheet::read(path)?, place),
            _ => Content::Dialogues(read_json(path)?),
        };
        Self::new(place, content)
    }

    /// The words of a sheet that was read from `place`.
    pub fn of_sheet(sheet: DialogueSheet, place: Place) -> Result<Self> {
        Self::new(place, Content::Dialogues(sheet.unlabelled().into_iter().map(without_labels).collect()))
    }

    fn new(place: Place, mut content: Content) -> Result<Self> {
        let is_empty = match &mut content {
            Content::Messages(messages) => messages.is_empty(),
            Content::Dialogues(dialogues) => {
                dialogues.retain(|dialogue| !dialogue.turns.is_empty());
                dialogues.is_empty()
            }
        };
        if is_empty { Err(place.error("the log has no messages")) } else { Ok(Self { place, content }) }
    }

    /// The dialogues, and the names of the senders who are the assistant. Those are the `named` ones, or else those
    /// whose messages have a negative `user_margin`.
    pub fn into_dialogues(
        self,
        named: &[String],
        user_margin: impl Fn(&str) -> f32,
    ) -> Result<(Vec<Dialogue>, Vec<Str>)> {
        match self.content {
            Content::Dialogues(dialogues) if named.is_empty() => Ok((dialogues, Vec::new())),
            Content::Dialogues(_) => {
                Err(self.place.error("this log has the role of each speaker; leave out --assistant"))
            }
            Content::Messages(messages) => {
                let assistants =
                    senders::assistants(&messages, named, user_margin).map_err(|why| self.place.error(why))?;
                Ok((split(&messages, &assistants), assistants))
            }
        }
    }
}
