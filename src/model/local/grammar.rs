//! The grammar of a reply. It tells which bytes may follow the bytes written so far.
//!
//! A library such as llguidance could say which token may come next, but not where a forgotten value belongs. Decoding
//! needs that to backtrack, so it has its own grammar.

use serde_json::Value;

use super::free_text::FreeText;
use crate::model::request::{LineShape, ReplyShape};
use crate::{Error, Result};

enum Part {
    /// One of these texts. None of them is a prefix of another.
    OneOf(Vec<String>),
    /// Some of these texts, each once, with commas between them and a bracket after them.
    SomeOf {
        options: Vec<String>,
        least: usize,
        most: usize,
    },
    /// One or more items, with commas between them and a bracket after them.
    Many {
        item: Grammar,
        least: usize,
        most: usize,
    },
    FreeText(FreeText),
}

pub(super) struct Grammar(Vec<Part>);

/// What comes after some bytes.
pub(super) enum Next<'a> {
    /// One of these.
    Bytes(Vec<Vec<u8>>),
    /// More of the free text that starts at this byte.
    FreeText(&'a FreeText, usize),
    End,
}

/// Consumes the option with which `rest` begins, and returns its index. Otherwise the error has the possible
/// continuations, or `None` if there are none.
fn take<'a>(rest: &mut &[u8], options: &[String]) -> Result<usize, Option<Next<'a>>> {
    if let Some(at) = options.iter().position(|option| rest.starts_with(option.as_bytes())) {
        *rest = &rest[options[at].len()..];
        return Ok(at);
    }
    let ends: Vec<Vec<u8>> =
        options.iter().filter_map(|option| Some(option.as_bytes().strip_prefix(*rest)?.into())).collect();
    Err((!ends.is_empty()).then_some(Next::Bytes(ends)))
}

fn take_some<'a>(rest: &mut &[u8], options: &[String], least: usize, most: usize) -> Result<(), Option<Next<'a>>> {
    let (mut left, mut comma) = (options.to_vec(), "");
    loop {
        let count = options.len() - left.len();
        let mut ways: Vec<String> =
            left.iter().filter(|_| count < most).map(|option| format!("{comma}{option}")).collect();
        ways.extend((count >= least || ways.is_empty()).then(|| "]".into()));
        let at = take(rest, &ways)?;
        if ways[at] == "]" {
            return Ok(());
        }
        left.remove(at);
        comma = ", ";
    }
}

impl Grammar {
    pub fn new(shape: &ReplyShape) -> Result<Self> {
        let mut grammar = Self(Vec::new());
        match shape {
            ReplyShape::Lines(lines) => {
                for (at, line) in lines.iter().enumerate() {
                    let after = format!("{}{}", line.suffix, if at + 1 < lines.len() { "\n" } else { "" });
                    grammar.add_line(line, &after);
                }
            }
            ReplyShape::Json(schema) => grammar.add_json(schema)?,
            ReplyShape::Choice(_) => unreachable!("options are scored, not generated"),
        }
        Ok(grammar)
    }

    fn add(&mut self, text: &str) {
        match self.0.last_mut() {
            Some(Part::OneOf(options)) => options.iter_mut().for_each(|option| option.push_str(text)),
            _ => self.0.push(Part::OneOf(vec![text.into()])),
        }
    }

    fn add_line(&mut self, line: &LineShape, after: &str) {
        self.add(&line.prefix);
        self.0.push(Part::FreeText(FreeText::new(line, after.bytes().next())));
        self.add(after);
    }

    /// Supports objects (with their required keys, in order), strings, enumerations and arrays.
    fn add_json(&mut self, schema: &Value) -> Result<()> {
        let options = |schema: &Value| {
            let mut options: Vec<String> = schema["enum"].as_array()?.iter().map(Value::to_string).collect();
            options.sort_unstable();
            options.dedup();
            Some(options).filter(|options| !options.is_empty())
        };
        let count = |key: &str| schema[key].as_u64().map(|count| count as usize);
        let (least, most) = (count("minItems").unwrap_or(0), count("maxItems").unwrap_or(usize::MAX));
        match (schema["type"].as_str(), options(schema), options(&schema["items"])) {
            (_, Some(options), _) => self.0.push(Part::OneOf(options)),
            (Some("string"), ..) => self.add_line(&LineShape { prefix: "\"".into(), ..LineShape::default() }, "\""),
            (Some("array"), _, Some(options)) => {
                self.add("[");
                self.0.push(Part::SomeOf { options, least, most });
            }
            (Some("array"), ..) => {
                let mut item = Self(Vec::new());
                item.add_json(&schema["items"])?;
                self.add("[");
                self.0.push(Part::Many { item, least, most });
            }
            (Some("object"), ..) => {
                self.add("{");
                for (at, key) in schema["required"].as_array().into_iter().flatten().enumerate() {
                    self.add(&format!("{}{key}: ", if at > 0 { ", " } else { "" }));
                    self.add_json(&schema["properties"][key.as_str().unwrap_or_default()])?;
                }
                self.add("}");
            }
            _ => return Err(Error::new(format!("a reply cannot be constrained to the JSON schema {schema}"))),
        }
        Ok(())
    }

    /// What may follow `text`, or `None` if no valid reply starts with it.
    pub fn next(&self, text: &[u8]) -> Option<Next<'_>> {
        // SentencePiece models begin with a space.
        self.walk(text, text.strip_prefix(b" ").unwrap_or(text))
            .map_or_else(|next| next, |rest| rest.is_empty().then_some(Next::End))
    }

    /// Matches all parts against `rest`, which is a suffix of `text`, and returns what remains.
    fn walk<'t>(&self, text: &[u8], mut rest: &'t [u8]) -> Result<&'t [u8], Option<Next<'_>>> {
        for part in &self.0 {
            match part {
                Part::OneOf(options) => drop(take(&mut rest, options)?),
                Part::SomeOf { options, least, most } => take_some(&mut rest, options, *least, *most)?,
                Part::Many { item, least, most } => {
                    for count in 1.. {
                        rest = item.walk(text, rest)?;
                        let ways = [(", ", count < *most), ("]", count >= *least.min(most))];
                        let ways: Vec<String> =
                            ways.into_iter().filter(|(_, may)| *may).map(|(way, _)| way.into()).collect();
                        if ways[take(&mut rest, &ways)?] == "]" {
                            break;
                        }
                    }
                }
                Part::FreeText(free_text) => {
                    let ends = |&at: &usize| {
                        Some(rest[at]) == free_text.end
                            && free_text.is_whole(&rest[..at])
                            && free_text.allows(&rest[..at])
                    };
                    let more = || free_text.allows(rest).then_some(Next::FreeText(free_text, text.len() - rest.len()));
                    rest = &rest[(0..rest.len()).find(ends).ok_or_else(more)?..];
                }
            }
        }
        Ok(rest)
    }
}
