//! Splits the text of a grammar into tokens.

use crate::Str;
use crate::io::is_unprintable;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum GrammarToken {
    Word(Str),
    Quoted(Str),
    /// A rule's name, without its angle brackets.
    Name(Str),
    Tag(Str),
    Weight(f64),
    Operator(char),
    /// Inserted between two items that are written with no space between them.
    NoSpace,
    /// Text that is not a valid token, with the error message.
    Invalid(&'static str),
}

impl GrammarToken {
    fn starts_item(&self) -> bool {
        matches!(self, Self::Word(_) | Self::Quoted(_) | Self::Name(_) | Self::Operator('(' | '['))
    }

    fn ends_item(&self) -> bool {
        match self {
            Self::Word(word) => word != "public" && word != "import",
            _ => matches!(self, Self::Quoted(_) | Self::Name(_) | Self::Tag(_) | Self::Operator(')' | ']' | '*' | '+')),
        }
    }
}

const OPERATORS: &str = ";=|*+()[]";

/// The words after `#JSGF` (version, encoding, locale), and the text after that header.
pub(super) fn header(text: &str) -> (Vec<&str>, &str) {
    let start = text.trim_start();
    if !start.get(..5).is_some_and(|word| word.eq_ignore_ascii_case("#JSGF")) {
        return (Vec::new(), text);
    }
    let end = start.find([';', '\n']).unwrap_or(start.len());
    (start[5..end].split_whitespace().collect(), &start[end..])
}

/// Splits `text` into tokens, each with its line number.
pub(super) fn tokens(text: &str) -> Vec<(GrammarToken, usize)> {
    let mut rest = header(text).1;
    let mut line = 1 + text[..text.len() - rest.len()].matches('\n').count();
    let mut tokens: Vec<(GrammarToken, usize)> = Vec::new();
    let mut after_item = false;
    while let Some(first) = rest.chars().next() {
        // `#` starts a comment only at the start of a line or statement. Elsewhere it is a word, like the telephone
        // key.
        let is_comment =
            first == '#' && tokens.last().is_none_or(|(last, on)| *on < line || *last == GrammarToken::Operator(';'));
        let (token, length) = if first.is_whitespace() || is_unprintable(first) {
            (None, first.len_utf8())
        } else if is_comment || rest.starts_with("//") {
            (None, rest.find('\n').unwrap_or(rest.len()))
        } else if let Some(comment) = rest.strip_prefix("/*") {
            let open = (Some(GrammarToken::Invalid("this comment never ends; close it with `*/`")), 2 + comment.len());
            comment.find("*/").map_or(open, |end| (None, end + 4))
        } else {
            let (token, length) = token(first, rest);
            (Some(token), length)
        };
        if after_item && token.as_ref().is_some_and(GrammarToken::starts_item) {
            tokens.push((GrammarToken::NoSpace, line));
        }
        after_item = token.as_ref().is_some_and(GrammarToken::ends_item);
        tokens.extend(token.map(|token| (token, line)));
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    tokens
}

/// The token at the start of `text`, and its length.
fn token(first: char, text: &str) -> (GrammarToken, usize) {
    match first {
        '"' => escaped(
            text,
            '"',
            '\n',
            GrammarToken::Quoted,
            "this quotation does not end on its line; close it with `\"`",
        ),
        '{' => escaped(text, '}', '}', GrammarToken::Tag, "this tag never ends; close it with `}`"),
        '<' => match text[1..].find(['>', '<', '\n']).map(|end| (text[1..=end].trim(), end + 1)) {
            Some((name, end)) if text[end..].starts_with('>') && !name.is_empty() => {
                (GrammarToken::Name(name.into()), end + 1)
            }
            _ => {
                (GrammarToken::Invalid("this `<` does not start a rule's name; write `<name>`, or put it in quotes"), 1)
            }
        },
        '/' => weight(text),
        '>' | '}' => {
            (GrammarToken::Invalid("this `>` or `}` has no opening bracket; remove it, or put it in quotes"), 1)
        }
        _ if OPERATORS.contains(first) => (GrammarToken::Operator(first), 1),
        _ => {
            let ends = |&(at, c): &(usize, char)| {
                let comment = c == '/' && text[at + 1..].starts_with(['/', '*']);
                c.is_whitespace() || OPERATORS.contains(c) || "<>{}\"".contains(c) || comment
            };
            match text.char_indices().find(ends).map_or(text.len(), |(at, _)| at) {
                end if text[..end].ends_with(':') && text[end..].starts_with("//") => (
                    GrammarToken::Invalid("the `//` of this address would start a comment; put the address in quotes"),
                    end + 2,
                ),
                end => (GrammarToken::Word(text[..end].into()), end),
            }
        }
    }
}

/// Reads the text up to `close`, which must come before `limit`. A backslash escapes `close` or another backslash.
fn escaped(
    text: &str,
    close: char,
    limit: char,
    make: fn(Str) -> GrammarToken,
    unclosed: &'static str,
) -> (GrammarToken, usize) {
    let (mut inside, mut chars) = (String::new(), text.char_indices().skip(1).peekable());
    while let Some((at, c)) = chars.next() {
        match c {
            _ if c == close => return (make(inside.into()), at + 1),
            _ if c == limit => return (GrammarToken::Invalid(unclosed), at),
            '\\' => inside.push(chars.next_if(|&(_, next)| next == close || next == '\\').map_or(c, |(_, next)| next)),
            _ => inside.push(c),
        }
    }
    (GrammarToken::Invalid(unclosed), text.len())
}

fn weight(text: &str) -> (GrammarToken, usize) {
    let read = text[1..].split_once('/').and_then(|(number, _)| {
        let weight: f32 = number.trim().trim_end_matches(['f', 'F', 'd', 'D']).parse().ok()?;
        (weight.is_finite() && weight >= 0.0).then_some((GrammarToken::Weight(weight.into()), number.len() + 2))
    });
    read.unwrap_or((
        GrammarToken::Invalid(
            "this `/` does not start a weight; write a number of 0 or more, as in `/2.5/`, or use quotes",
        ),
        1,
    ))
}
