//! Rasa's NLU data.
//!
//! Its markup has no escapes. An example that it would misread goes into a second file, in Rasa's JSON format.

use std::fmt::Write;

use indexmap::IndexMap;
use serde_json::{Value, json};

use crate::formats::sentences::layout::{EXAMPLE_METADATA, INTENT_METADATA};
use crate::formats::sentences::sentence::{Sentence, SentenceSet};
use crate::formats::sentences::{markup, offsets};
use crate::io::yaml_quoting::{quoted, scalar};

/// The first line of each of Rasa's YAML files.
pub(crate) const VERSION: &str = "version: \"3.1\"\n";

/// Whether Rasa reads `text` unchanged from a line of a YAML block. It replaces `\u` escapes and `${...}` there.
pub(crate) fn fits_a_line(text: &str) -> bool {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    text.trim() == text && !text.contains(is_unsafe) && !["\\u", "\\U", "${"].iter().any(|mark| text.contains(mark))
}

/// `value` in YAML's flow style.
pub(crate) fn flow(value: &Value) -> String {
    match value {
        Value::String(text) => quoted(text),
        Value::Array(members) => format!("[{}]", members.iter().map(flow).collect::<Vec<_>>().join(", ")),
        Value::Object(map) => {
            let pairs = map.iter().map(|(key, value)| format!("{}: {}", scalar(key), flow(value)));
            format!("{{{}}}", pairs.collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}

/// The key `examples` of a block, with one line for each of `lines`.
fn examples<S: AsRef<str>>(lines: &[S]) -> String {
    let lines = lines.iter().map(AsRef::as_ref);
    match lines.clone().all(fits_a_line) {
        true => lines.fold("  examples: |\n".into(), |yaml, line| yaml + "    - " + line + "\n"),
        false => format!("  examples: {}\n", quoted(&lines.fold(String::new(), |all, line| all + "- " + line + "\n"))),
    }
}

/// The metadata of the sentence's intent, which has its service, and its own metadata. An example needs several lines
/// for metadata, so its id is added only if it has some.
fn metadata(sentence: &Sentence) -> (Option<Value>, Option<Value>) {
    let mut own = sentence.metadata.clone();
    let mut of_intent = own.remove(INTENT_METADATA);
    if let Some(service) = &sentence.service
        && let Value::Object(map) = of_intent.get_or_insert_with(|| json!({}))
    {
        map.insert("service".into(), service.as_str().into());
    }
    if own.is_empty() || own.len() == 1 && own.contains_key(EXAMPLE_METADATA) {
        return (of_intent, own.remove(EXAMPLE_METADATA));
    }
    sentence.id.iter().for_each(|id| _ = own.entry("id").or_insert(id.as_str().into()));
    (of_intent, Some(own.into()))
}

/// One example in Rasa's JSON format.
pub(crate) fn json_example(sentence: &Sentence) -> Value {
    let Sentence { text, intent, entities, .. } = sentence;
    let mut example = json!({"text": text, "intent": intent, "entities": offsets::write(text, entities)});
    let (of_intent, own) = metadata(sentence);
    of_intent.into_iter().for_each(|value| example[INTENT_METADATA] = value);
    own.into_iter().for_each(|value| example[EXAMPLE_METADATA] = value);
    example
}

/// The YAML file of `set`, and the JSON file if it needs one.
pub(crate) fn write(set: &SentenceSet) -> Result<(String, Option<String>), String> {
    let mut languages = set.sentences.iter().filter_map(|sentence| sentence.language.as_ref());
    let language = languages.next();
    if let Some((first, other)) = language.zip(languages.find(|other| Some(*other) != language)) {
        return Err(format!("a Rasa file has one language; choose it, as with --only {first} or --only {other}"));
    }
    let (mut blocks, mut unmarked) = (IndexMap::<_, Vec<_>>::new(), Vec::new());
    for sentence in &set.sentences {
        let (of_intent, own) = metadata(sentence);
        match markup::write(&sentence.text, &sentence.entities) {
            _ if sentence.intent.is_empty() => {
                return Err(format!("Rasa needs an intent, and {:?} has none; write another format", sentence.text));
            }
            Some(marked) => {
                blocks.entry((&sentence.intent, of_intent.as_ref().map(flow))).or_default().push((marked, own))
            }
            None => unmarked.push(json_example(sentence).to_string()),
        }
    }
    let mut yaml = String::from(VERSION);
    language.iter().for_each(|tag| _ = writeln!(yaml, "language: {}", quoted(tag)));
    yaml += "nlu:\n";
    for ((intent, of_intent), members) in blocks {
        _ = writeln!(yaml, "- intent: {}", scalar(intent));
        of_intent.iter().for_each(|metadata| _ = writeln!(yaml, "  metadata: {metadata}"));
        if members.iter().all(|(marked, own)| own.is_none() && fits_a_line(marked)) {
            yaml += &examples(&members.iter().map(|(marked, _)| marked).collect::<Vec<_>>());
            continue;
        }
        yaml += "  examples:\n";
        for (marked, own) in members {
            _ = writeln!(yaml, "  - text: {}", quoted(&marked));
            own.iter().for_each(|metadata| _ = writeln!(yaml, "    metadata: {}", flow(metadata)));
        }
    }
    let json = (!unmarked.is_empty()).then(|| {
        let (language, examples) = (json!(language), unmarked.join(",\n"));
        format!("{{\"rasa_nlu_data\": {{\"language\": {language}, \"common_examples\": [\n{examples}\n]}}}}\n")
    });
    Ok((yaml + &list_blocks(set), json))
}

/// A YAML file with all of `set` except its sentences.
pub(crate) fn lists(set: &SentenceSet) -> String {
    format!("{VERSION}nlu:\n{}", list_blocks(set))
}

/// The end of a file: the blocks of synonyms, regexes and lookups, and then the responses.
pub(crate) fn list_blocks(set: &SentenceSet) -> String {
    let mut yaml = String::new();
    for (key, lists) in set.lists() {
        lists.iter().for_each(|(name, lines)| _ = write!(yaml, "- {key}: {}\n{}", scalar(name), examples(lines)));
    }
    yaml += if set.responses.is_empty() { "" } else { "responses:\n" };
    set.responses.iter().for_each(|(name, variants)| _ = writeln!(yaml, "  {}: {}", scalar(name), flow(variants)));
    yaml
}
