//! Rasa's NLU data, in YAML or in its older JSON format.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use indexmap::IndexMap;
use regex::{Captures, Regex};
use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::reader::SentenceReader;
use crate::formats::sentences::layout::{EXAMPLE_METADATA, INTENT_METADATA};
use crate::formats::sentences::sentence::{Metadata, Sentence};
use crate::formats::sentences::{markup, offsets};
use crate::io::{Source, tidy, yaml};
use crate::{Error, Place, Result, Str};

/// Whether `text` is training data. A domain may have `responses` too, but it also declares intents or slots.
pub(super) fn is_yaml(text: &str) -> bool {
    let has = |key: &str| {
        let mut keys = text.split(['\n', '\r']).filter_map(|line| Some(line.split_once(':')?.0));
        keys.any(|name| name.trim_end().trim_matches(['"', '\'']) == key)
    };
    has("nlu") || has("responses") && !has("intents") && !has("slots")
}

pub(super) fn is_json(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with("\"rasa_nlu_data\""))
}

pub(super) fn read(source: &Source, reader: &mut SentenceReader) -> Result<()> {
    let text = source.text()?;
    let mut lines = LineFinder { lines: text.lines().collect(), next: 0, place: &source.place };
    if is_json(&text) {
        read_json(source.json::<JsonFile>()?.rasa_nlu_data, &mut lines, reader);
        return Ok(());
    }
    let file = yaml::typed(&Source::made(source.place.clone(), "yml", unescaped(&text).into()));
    let file: YamlFile = file.map_err(|error| lines.missing_bar(error.line().unwrap_or_default()).unwrap_or(error))?;
    reader.set.responses.extend(file.responses.unwrap_or_default());
    file.nlu.into_iter().flatten().for_each(|block| read_block(block, &file.language, &mut lines, reader));
    Ok(())
}

/// In a file that is all ASCII, Rasa replaces escapes such as `\u00e9` before it parses the YAML.
fn unescaped(text: &str) -> Cow<'_, str> {
    static ESCAPES: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\\\\|(?:\\u[0-9a-fA-F]{4})+").expect("the pattern is valid"));
    let decode = |found: &Captures<'_>| match &found[0] {
        r"\\" => r"\\".into(),
        escapes => serde_json::from_str(&format!("\"{escapes}\"")).unwrap_or_else(|_| escapes.to_owned()),
    };
    if text.is_ascii() { ESCAPES.replace_all(text, decode) } else { text.into() }
}

/// Finds the lines of texts, which must be asked for in the order of the file.
struct LineFinder<'a> {
    lines: Vec<&'a str>,
    next: usize,
    place: &'a Place,
}

impl LineFinder<'_> {
    /// How many lines are searched. A text with escapes is not found, and gets the line of the previous text.
    const WINDOW: usize = 500;

    /// The error for `examples:` without its `|`, if that is why YAML fails at `line`.
    fn missing_bar(&self, line: usize) -> Option<Error> {
        let before = self.lines.get(..line)?;
        let at = before.iter().rposition(|line| line.trim_start().starts_with("examples:"))?;
        let first = before.get(at + 1)?.trim_start();
        let has_keys = first.starts_with("- text:") || first.starts_with("- metadata:");
        let remedy = "YAML takes the brackets and colons of these examples for its own; write `examples: |`";
        (before[at].trim() == "examples:" && !has_keys).then(|| self.place.on(at + 1).error(remedy))
    }

    fn find(&mut self, text: &str) -> Place {
        let ends_in_text = |line: &&str| {
            let rest = line.rsplit_once(text).map(|(_, rest)| rest.trim_start_matches(['"', '\'', ',', ' ']));
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['#', '"', '}']))
        };
        let ahead = self.lines[self.next..].iter().take(Self::WINDOW).position(ends_in_text);
        self.next += ahead.map_or(0, |ahead| ahead + 1);
        self.place.on(self.next)
    }
}

#[derive(Deserialize)]
#[serde(expecting = "keys such as `version: ` and `nlu:`, each with an ordinary space after its colon")]
struct YamlFile {
    /// Rasa ignores this key. Our writer adds it.
    language: Option<Str>,
    nlu: Option<Vec<Block>>,
    responses: Option<IndexMap<String, Value>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "`intent`, `synonym`, `regex` or `lookup`, and then `examples`")]
struct Block {
    intent: Option<String>,
    synonym: Option<String>,
    regex: Option<String>,
    lookup: Option<String>,
    metadata: Option<Value>,
    examples: Option<Examples>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Example {
    text: String,
    metadata: Option<Value>,
}

/// The value of `examples`, or a member of that value.
enum Examples {
    /// As the value, a text with one example on each line.
    Text(String),
    One(Example),
    List(Vec<Examples>),
}

impl<'de> Deserialize<'de> for Examples {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct ExamplesVisitor;
        impl<'de> Visitor<'de> for ExamplesVisitor {
            type Value = Examples;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("`examples: |` and then lines that begin with `- `")
            }

            fn visit_str<E>(self, text: &str) -> Result<Examples, E> {
                Ok(Examples::Text(text.into()))
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Examples, A::Error> {
                Example::deserialize(MapAccessDeserializer::new(map)).map(Examples::One)
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut members: A) -> Result<Examples, A::Error> {
                std::iter::from_fn(|| members.next_element().transpose()).collect::<Result<_, _>>().map(Examples::List)
            }
        }
        deserializer.deserialize_any(ExamplesVisitor)
    }
}

impl Examples {
    /// Adds the examples to `found`, each with its place.
    fn flatten(self, lines: &mut LineFinder<'_>, reader: &mut SentenceReader, found: &mut Vec<(Place, Example)>) {
        match self {
            Self::Text(block) => {
                for line in block.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')) {
                    let place = lines.find(line);
                    match line.strip_prefix('-').map(str::trim) {
                        Some("") => {}
                        Some(text) => found.push((place, Example { text: text.into(), metadata: None })),
                        None => reader.refuse(place.error("Rasa skips this line; begin each example with `- `")),
                    }
                }
            }
            Self::One(example) => found.push((lines.find(example.text.trim()), example)),
            Self::List(members) => {
                for member in members {
                    match member {
                        Self::Text(text) => Self::One(Example { text, metadata: None }),
                        other => other,
                    }
                    .flatten(lines, reader, found);
                }
            }
        }
    }
}

fn read_block(block: Block, language: &Option<Str>, lines: &mut LineFinder<'_>, reader: &mut SentenceReader) {
    let names = [&block.intent, &block.synonym, &block.regex, &block.lookup];
    let given: Vec<&String> = names.into_iter().flatten().filter(|name| !name.trim().is_empty()).collect();
    let place = lines.find(given.first().map_or("examples: |", |name| name));
    let mut examples = Vec::new();
    block.examples.into_iter().for_each(|all| all.flatten(lines, reader, &mut examples));
    let [name] = given[..] else {
        let keys = "`- intent: NAME`, `- synonym: VALUE`, `- regex: NAME` or `- lookup: NAME`";
        return reader.refuse(place.error(format!("this block needs one name; begin each block with {keys}")));
    };
    let (name, set) = (tidy(name), &mut reader.set);
    let texts = examples.iter().map(|(_, example)| example.text.trim());
    if block.regex.is_some() {
        return set.regexes.entry(name).or_default().extend(texts.map(Str::from));
    } else if block.intent.is_none() {
        let list = if block.lookup.is_some() { &mut set.lookups } else { &mut set.synonyms };
        return list.entry(name).or_default().extend(texts.map(tidy));
    }
    let metadata = block.metadata;
    for (place, example) in examples {
        let sentence = markup::parse(&example.text).map(|(text, entities)| {
            let sentence =
                Sentence { language: language.clone(), intent: name.clone(), text, entities, ..Sentence::default() };
            with_metadata(sentence, metadata.clone(), example.metadata)
        });
        reader.add(&place, sentence);
    }
}

/// `sentence` with the metadata of its intent and its own. Those may give its service and its id.
fn with_metadata(mut sentence: Sentence, of_intent: Option<Value>, own: Option<Value>) -> Sentence {
    let take = |map: &mut Metadata, key: &str| {
        let text = Str::from(map.get(key)?.as_str()?);
        map.remove(key).and(Some(text))
    };
    match own {
        Some(Value::Object(mut map)) => (sentence.id, sentence.metadata) = (take(&mut map, "id"), map),
        other => sentence.metadata.extend(other.map(|value| (EXAMPLE_METADATA.into(), value))),
    }
    if let Some(mut value) = of_intent {
        sentence.service = value.as_object_mut().and_then(|map| take(map, "service"));
        if !value.as_object().is_some_and(Metadata::is_empty) {
            sentence.metadata.insert(INTENT_METADATA.into(), value);
        }
    }
    sentence
}

#[derive(Deserialize)]
struct JsonFile {
    rasa_nlu_data: JsonData,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonData {
    /// Rasa ignores this key. Our writer adds it.
    language: Option<Str>,
    common_examples: Vec<JsonExample>,
    entity_synonyms: Vec<JsonList>,
    lookup_tables: Vec<JsonList>,
    regex_features: Vec<JsonRegex>,
}

#[derive(Deserialize)]
struct JsonExample {
    text: String,
    #[serde(default)]
    intent: Str,
    entities: Option<Value>,
    intent_metadata: Option<Value>,
    example_metadata: Option<Value>,
}

#[derive(Deserialize)]
struct JsonList {
    #[serde(alias = "value")]
    name: Str,
    #[serde(alias = "synonyms")]
    elements: Vec<Str>,
}

#[derive(Deserialize)]
struct JsonRegex {
    name: Str,
    pattern: Str,
}

fn read_json(data: JsonData, lines: &mut LineFinder<'_>, reader: &mut SentenceReader) {
    for JsonExample { text, intent, entities, intent_metadata, example_metadata } in data.common_examples {
        let place = lines.find(&Value::from(text.as_str()).to_string());
        let sentence = entities.map_or(Ok(Vec::new()), |list| offsets::parse(&text, &list)).map(|entities| {
            let sentence = Sentence { language: data.language.clone(), intent, text, entities, ..Sentence::default() };
            with_metadata(sentence, intent_metadata, example_metadata)
        });
        reader.add(&place, sentence);
    }
    let set = &mut reader.set;
    for (read, lists) in [(data.entity_synonyms, &mut set.synonyms), (data.lookup_tables, &mut set.lookups)] {
        for JsonList { name, elements } in read {
            lists.entry(tidy(&name)).or_default().extend(elements.iter().map(|element| tidy(element)));
        }
    }
    for JsonRegex { name, pattern } in data.regex_features {
        set.regexes.entry(tidy(&name)).or_default().push(pattern);
    }
}
