//! One token on each line, with its tag in the last column, and an empty line after each sentence.
//!
//! The token is the first column, or the second if the first numbers the tokens. The intent is in a comment
//! `# intent = NAME`, or in the third of four columns.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::reader::SentenceReader;
use crate::formats::sentences::layout::{ConllLayout, ORIGINAL_TEXT};
use crate::formats::sentences::offsets;
use crate::formats::sentences::sentence::{Entity, Metadata, Sentence, align};
use crate::io::{Source, tidy};
use crate::{Result, Str};

static COMMENT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^#\s*([\w.-]+)\s*[=:](.*)").expect("the pattern is valid"));

/// The lines of one sentence.
#[derive(Default)]
struct Block<'a> {
    comments: Vec<(&'a str, &'a str)>,
    /// The line and the cells of each token.
    rows: Vec<(usize, Vec<&'a str>)>,
}

/// The letter and the slot of a tag in the BIO, BIOES or BILOU scheme.
fn tag(cell: &str) -> Option<(&str, &str)> {
    match cell.split_once('-') {
        Some((letter @ ("B" | "I" | "E" | "S" | "L" | "U"), slot)) if !slot.is_empty() => Some((letter, slot)),
        _ => (cell == "O").then_some(("O", "")),
    }
}

fn blocks(text: &str) -> Vec<Block<'_>> {
    let (mut blocks, mut open) = (Vec::new(), Block::default());
    let lines = text.lines().flat_map(|line| line.split('\r')).chain([""]);
    for (line, number) in lines.map(str::trim).zip(1..).filter(|(line, _)| !line.starts_with("-DOCSTART-")) {
        let has_tab = line.contains('\t');
        let cells: Vec<&str> =
            if has_tab { line.split('\t').map(str::trim).collect() } else { line.split_ascii_whitespace().collect() };
        let comment = COMMENT.captures(line).map(|found| found.extract().1);
        // A token may begin with `#` too, as a hashtag does.
        let is_tagged = cells.last().is_some_and(|last| tag(last).is_some());
        let is_row = !line.is_empty() && (!line.starts_with('#') || is_tagged && (has_tab || cells.len() == 2));
        if is_row {
            open.rows.push((number, cells));
            continue;
        } else if !open.rows.is_empty() {
            blocks.push(std::mem::take(&mut open));
        }
        open.comments.extend(comment.map(|[key, value]| (key, value.trim())));
    }
    blocks
}

/// Whether the start of a file, `head`, has tagged tokens. A few lines may be wrong, and the last may be cut.
pub(super) fn is_conll(head: &str) -> bool {
    let rows: Vec<_> = blocks(head).into_iter().flat_map(|block| block.rows).collect();
    let tagged = rows.iter().filter(|(_, cells)| matches!(cells[..], [_, .., last] if tag(last).is_some()));
    2 * tagged.count() > rows.len()
}

pub(super) fn read(source: &Source, reader: &mut SentenceReader) -> Result<()> {
    let text = source.text()?;
    let blocks = blocks(&text);
    // Most sentences decide the layout, so that a wrong line is reported and does not change it.
    let most = |test: &dyn Fn(&Block<'_>) -> bool| 2 * blocks.iter().filter(|block| test(block)).count() > blocks.len();
    let numbered =
        most(&|block| block.rows.iter().all(|(_, cells)| cells.len() > 2 && cells[0].parse::<u32>().is_ok()));
    let has_intent = |block: &Block<'_>| {
        block
            .rows
            .iter()
            .all(|(_, cells)| cells.len() == 4 && cells[2] != "_" && block.rows[0].1.get(2) == cells.get(2))
    };
    let is_commented = |block: &Block<'_>| block.comments.iter().any(|(key, _)| ["id", "text"].contains(key));
    let layout = ConllLayout {
        unnumbered: !numbered,
        intent_column: numbered && most(&has_intent),
        uncommented: !most(&is_commented),
    };
    reader.set.conll = layout;
    // The `conll` export can have the system's turns too, which are not requests.
    for block in blocks.iter().filter(|block| !block.comments.contains(&("speaker", "system"))) {
        let mut line = block.rows[0].0;
        let sentence = sentence(block, layout, &mut line);
        reader.add(&source.place.on(line), sentence);
    }
    Ok(())
}

/// The sentence of `block`. If one of its rows is wrong, `line` is set to that row.
fn sentence(block: &Block<'_>, layout: ConllLayout, line: &mut usize) -> Result<Sentence, String> {
    let (mut sentence, mut listed) = (Sentence::default(), None);
    for &(key, value) in &block.comments {
        match key {
            "id" => sentence.id = Some(value.into()),
            "language" => sentence.language = Some(value.into()),
            "service" => sentence.service = Some(value.into()),
            "intent" => sentence.intent = value.into(),
            "text" => sentence.text = tidy(value).into(),
            "entities" => listed = Some(serde_json::from_str(value).unwrap_or(Value::Null)),
            "metadata" if let Ok(map) = serde_json::from_str::<Metadata>(value) => sentence.metadata.extend(map),
            _ => _ = sentence.metadata.insert(key.into(), value.into()),
        }
    }
    let (token_column, mut tags) = (usize::from(!layout.unnumbered), Vec::new());
    for (at, (number, cells)) in block.rows.iter().enumerate() {
        let last = cells[cells.len() - 1];
        let problem = match tag(last) {
            _ if cells.len() < token_column + 2 + usize::from(layout.intent_column) => {
                "this line lacks a column; give each token the same columns, with its tag in the last".into()
            }
            None => format!("`{last}` is not a tag; write O, B-slot or I-slot"),
            _ if token_column == 1 && at > 0 && cells[0] == block.rows[0].1[0] => {
                "the numbers start again here; put an empty line between two sentences".into()
            }
            _ if layout.intent_column && !sentence.intent.is_empty() && sentence.intent != cells[2] => {
                format!("this sentence has the intents `{}` and `{}`; keep one of them", sentence.intent, cells[2])
            }
            Some(tag) => {
                if layout.intent_column {
                    sentence.intent = cells[2].into();
                }
                let token: Str = tidy(cells[token_column]);
                tags.extend((!token.is_empty()).then_some(tag));
                sentence.tokens.extend((!token.is_empty()).then_some(token));
                continue;
            }
        };
        *line = *number;
        return Err(problem);
    }
    if align(&sentence.text, &sentence.tokens).is_none() {
        let given = std::mem::replace(&mut sentence.text, sentence.tokens.join(" "));
        sentence.metadata.extend((!given.is_empty()).then(|| (ORIGINAL_TEXT.into(), given.into())));
    }
    let mut open = None;
    for (bytes, (letter, slot)) in align(&sentence.text, &sentence.tokens).into_iter().flatten().zip(tags) {
        match (letter, sentence.entities.last_mut()) {
            ("O", _) => {}
            ("I" | "E" | "L", Some(last)) if open == Some(slot) => last.bytes.end = bytes.end,
            _ => sentence.entities.push(Entity { slot: slot.into(), bytes, ..Entity::default() }),
        }
        open = matches!(letter, "B" | "I").then_some(slot);
    }
    if let Some(list) = listed {
        sentence.entities = offsets::in_place_of(&sentence.entities, &sentence.text, &list)?;
    }
    Ok(sentence)
}
