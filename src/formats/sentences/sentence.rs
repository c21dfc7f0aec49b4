//! A labelled sentence, and a set of them with its lists of values.

use std::ops::Range;

use indexmap::IndexMap;
use serde_json::Value;

use super::layout::{ConllLayout, SentenceFormat};
use crate::Str;
use crate::io::tidy;

/// What a file says about one sentence, apart from its labels.
pub(crate) type Metadata = serde_json::Map<String, Value>;

/// The words of a sentence that are the value of a slot.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Entity {
    pub slot: Str,
    /// Where the words are in the text.
    pub bytes: Range<usize>,
    pub role: Option<Str>,
    pub group: Option<Str>,
    /// The canonical value, if it is not the words themselves.
    pub value: Option<Str>,
    /// Further labels of the same words. Their `bytes` are not used.
    pub also: Vec<Entity>,
}

impl Entity {
    /// This label and the further labels of its words.
    pub fn labels(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.also)
    }

    /// Whether it has only a slot, which every format can mark.
    pub fn is_simple(&self) -> bool {
        self.role.is_none() && self.group.is_none() && self.value.is_none() && self.also.is_empty()
    }
}

/// One request of a user, with its labels.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sentence {
    /// A sentence without an id is numbered by its position, from 1.
    pub id: Option<Str>,
    pub language: Option<Str>,
    pub service: Option<Str>,
    /// It is empty if the file has no intents.
    pub intent: Str,
    /// The text, in NFC and with single spaces.
    pub text: String,
    /// The entities, in order and without overlaps.
    pub entities: Vec<Entity>,
    pub metadata: Metadata,
    /// The tokens that a CoNLL file gave. They are written again if they still fit the text and the entities.
    pub tokens: Vec<Str>,
}

impl Sentence {
    /// An empty sentence with the language, service and intent of this one.
    pub fn labels(&self) -> Self {
        let (language, service) = (self.language.clone(), self.service.clone());
        Self { language, service, intent: self.intent.clone(), ..Self::default() }
    }

    /// The metadata that a format can write under its own keys, and the rest if there is any.
    pub fn split_metadata(&self, is_own: impl Fn(&str, &Value) -> bool) -> (Metadata, Option<Metadata>) {
        let (own, rest): (Metadata, Metadata) =
            self.metadata.clone().into_iter().partition(|(key, value)| is_own(key, value));
        (own, (!rest.is_empty()).then_some(rest))
    }

    /// The sentence as a file gave it, with its text and names normalized and its entities in order. The error says
    /// what is wrong with it.
    pub fn normalized(mut self) -> Result<Self, String> {
        let (raw, name) = (self.text, |name: Option<Str>| name.map(|name| tidy(&name)).filter(|name| !name.is_empty()));
        let text = tidy(&raw).to_string();
        if text.is_empty() {
            return Err("this sentence has no words; write its text, or delete it".into());
        }
        let mut entities: Vec<Entity> = Vec::new();
        self.entities.sort_by_key(|entity| entity.bytes.start);
        for Entity { slot, bytes, role, group, value, .. } in self.entities {
            let (slot, words) = (tidy(&slot), tidy(&raw[bytes.clone()]));
            if slot.is_empty() || words.is_empty() {
                return Err("an entity needs both words and the name of a slot; complete it, or remove it".into());
            }
            let end =
                if raw == text { bytes.start + raw[bytes].trim_end().len() } else { tidy(&raw[..bytes.end]).len() };
            let bytes = end.saturating_sub(words.len())..end;
            if text.get(bytes.clone()) != Some(&words) {
                return Err(format!("the entity `{words}` divides a letter from its accent; mark the whole letter"));
            }
            let value = name(value).filter(|value| *value != words);
            let entity = Entity { slot, bytes, role: name(role), group: name(group), value, also: Vec::new() };
            match entities.last_mut() {
                Some(last) if last.bytes == entity.bytes => last.also.push(entity),
                Some(last) if last.bytes.end > entity.bytes.start => {
                    return Err(format!("the entity `{words}` overlaps another one; keep one of them"));
                }
                _ => entities.push(entity),
            }
        }
        let language = name(self.language).filter(|tag| tag != "und").map(|tag| tag.replace('_', "-").into());
        let (id, service, intent) = (name(self.id), name(self.service), tidy(&self.intent));
        Ok(Self { id, language, service, intent, text, entities, ..self })
    }
}

/// The byte range of each of `pieces` in `text`, if the text consists of them and of spaces.
pub(crate) fn align<S: AsRef<str>>(text: &str, pieces: impl IntoIterator<Item = S>) -> Option<Vec<Range<usize>>> {
    let mut letters = text.char_indices().filter(|(_, c)| !c.is_whitespace());
    let mut ranges = Vec::new();
    for piece in pieces {
        let mut range: Option<Range<usize>> = None;
        for wanted in piece.as_ref().chars().filter(|c| !c.is_whitespace()) {
            let (at, _) = letters.next().filter(|(_, c)| *c == wanted)?;
            range.get_or_insert(at..at).end = at + wanted.len_utf8();
        }
        ranges.push(range.unwrap_or_default());
    }
    letters.next().is_none().then_some(ranges)
}

/// The content of a single-turn file.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SentenceSet {
    /// The format that it was read from.
    pub format: SentenceFormat,
    pub sentences: Vec<Sentence>,
    /// The values that each entity may have.
    pub lookups: IndexMap<Str, Vec<Str>>,
    /// The other ways to say each canonical value.
    pub synonyms: IndexMap<Str, Vec<Str>>,
    /// Named regular expressions.
    pub regexes: IndexMap<Str, Vec<Str>>,
    /// Rasa's responses, which answer retrieval intents such as `faq/opening_hours`.
    pub responses: IndexMap<String, Value>,
    /// The layout that a CoNLL file had.
    pub conll: ConllLayout,
}

impl SentenceSet {
    /// Its lists, each with its key in Rasa's YAML.
    pub fn lists(&self) -> [(&'static str, &IndexMap<Str, Vec<Str>>); 3] {
        [("synonym", &self.synonyms), ("regex", &self.regexes), ("lookup", &self.lookups)]
    }

    /// Whether it has anything besides its sentences.
    pub fn has_lists(&self) -> bool {
        !self.responses.is_empty() || self.lists().iter().any(|(_, list)| !list.is_empty())
    }

    /// The sentences with their ids. A number is added to an id that an earlier sentence of that language has.
    pub fn with_ids(&self) -> impl Iterator<Item = (Str, &Sentence)> {
        let mut counts: foldhash::HashMap<(Str, Option<&Str>), usize> = Default::default();
        self.sentences.iter().zip(1..).map(move |(sentence, number): (_, usize)| {
            let mut id = sentence.id.clone().unwrap_or_else(|| number.to_string().into());
            loop {
                let count = counts.entry((id.clone(), sentence.language.as_ref())).or_default();
                *count += 1;
                if *count == 1 {
                    return (id, sentence);
                }
                id = format!("{id}_{count}").into();
            }
        })
    }
}
