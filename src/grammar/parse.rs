//! Parses the statements of one grammar. A mistake affects only the statement that contains it.

use super::diagnostics::Diagnostics;
use super::lex::{self, GrammarToken};
use crate::{Place, Result, Str};

const MAX_BRACKETS: usize = 64;
/// The maximum number of tags and repeat operators after one item.
const MAX_SUFFIXES: usize = 8;

/// The body of a rule. The numbers are line numbers.
#[derive(Debug)]
pub(super) enum Expression {
    Word(Str, usize),
    Quoted(Str),
    Reference(Str, usize),
    Sequence(Vec<Expression>),
    /// In a sequence, this marks two neighbours that are written with no space between them.
    NoSpace,
    Choice(Vec<(f64, Expression)>),
    /// The item, and its minimum number of repetitions.
    Repeat(Box<Expression>, usize),
    Tagged(Box<Expression>, Str, usize),
}

#[derive(Debug)]
pub(super) struct Definition {
    pub name: Str,
    pub public: bool,
    pub line: usize,
    pub body: Result<Expression>,
}

#[derive(Debug, Default)]
pub(super) struct Grammar {
    /// Its name, with any package.
    pub name: Option<Str>,
    pub locale: Option<Str>,
    /// Each `grammar.rule` or `grammar.*`, with its line.
    pub imports: Vec<(Str, usize)>,
    pub definitions: Vec<Definition>,
}

type Tokens = [(GrammarToken, usize)];

pub(super) fn grammar(text: &str, file: &Place, diagnostics: &mut Diagnostics) -> Grammar {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut grammar = Grammar { locale: lex::header(&text).0.get(2).map(|&tag| tag.into()), ..Grammar::default() };
    for mut rest in lex::tokens(&text).split(|(token, _)| *token == GrammarToken::Operator(';')) {
        while !rest.is_empty() {
            // `<name> =` always starts a rule, so a missing `;` before it can be inserted safely.
            let from = head(rest).map_or(1, |(_, _, length)| length);
            let end = (from..rest.len()).find(|&at| head(&rest[at..]).is_some()).unwrap_or(rest.len());
            if end < rest.len() {
                diagnostics.note(&file.on(rest[end - 1].1), "read this as if it ended with `;`; add one");
            }
            statement(&rest[..end], file, &mut grammar, diagnostics);
            rest = &rest[end..];
        }
    }
    grammar
}

/// If a definition starts here, returns the rule's name, whether it is public, and the number of tokens before its
/// body.
fn head(tokens: &Tokens) -> Option<(&Str, bool, usize)> {
    let public = matches!(tokens, [(GrammarToken::Word(word), _), ..] if word == "public");
    match &tokens[usize::from(public)..] {
        [(GrammarToken::Name(name), _), (GrammarToken::Operator('='), _), ..] => {
            Some((name, public, 2 + usize::from(public)))
        }
        _ => None,
    }
}

fn statement(tokens: &Tokens, file: &Place, grammar: &mut Grammar, diagnostics: &mut Diagnostics) {
    let line = tokens[0].1;
    if let Some((name, public, length)) = head(tokens) {
        let mut parser = Parser { rest: &tokens[length..], file, line };
        let body = parser.group(None, 0);
        // An unclosed comment, tag or quotation may hide other rules, so it is an error even in an unused rule.
        if let Some((GrammarToken::Invalid(cause), line)) = tokens.last() {
            diagnostics.add_error(file.on(*line).error(cause));
        }
        return grammar.definitions.push(Definition { name: name.clone(), public, line, body });
    }
    match tokens {
        [(GrammarToken::Word(key), _), (GrammarToken::Word(name), _)] if key == "grammar" => {
            grammar.name = Some(name.clone())
        }
        [(GrammarToken::Word(key), _), (GrammarToken::Name(name), _)] if key == "import" => {
            grammar.imports.push((name.clone(), line));
        }
        [(GrammarToken::Name(name), _)] => {
            let body = Err(file.on(line).error(format!("<{name}> has no `=`; write `<{name}> = words;`")));
            grammar.definitions.push(Definition { name: name.clone(), public: false, line, body });
        }
        [(GrammarToken::Invalid(cause), _), ..] => diagnostics.add_error(file.on(line).error(cause)),
        _ => diagnostics.add_error(file.on(line).error(
            "this is not a statement; write `grammar name;`, `import <grammar.rule>;` or `public <rule> = words;`",
        )),
    }
}

struct Parser<'a> {
    rest: &'a Tokens,
    file: &'a Place,
    /// The line of the last token taken.
    line: usize,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Option<&'a GrammarToken> {
        self.rest.first().map(|(token, _)| token)
    }

    fn take(&mut self) -> Option<&'a GrammarToken> {
        let ((token, line), rest) = self.rest.split_first()?;
        (self.rest, self.line) = (rest, *line);
        Some(token)
    }

    fn fail<T>(&self, problem: impl std::fmt::Display) -> Result<T> {
        Err(self.file.on(self.line).error(problem))
    }

    /// Parses alternatives, up to `close` or the end of the rule.
    fn group(&mut self, close: Option<char>, depth: usize) -> Result<Expression> {
        if depth > MAX_BRACKETS {
            return self.fail(format!("brackets are more than {MAX_BRACKETS} deep; give the inner ones a rule"));
        }
        let (opened, mut alternatives, mut weighted) = (self.line, Vec::new(), 0);
        loop {
            let weight =
                if let Some(&GrammarToken::Weight(weight)) = self.peek() { self.take().map(|_| weight) } else { None };
            weighted += usize::from(weight.is_some());
            alternatives.push((weight.unwrap_or(1.0), self.sequence(depth)?));
            match (self.take(), close) {
                (Some(GrammarToken::Operator('|')), _) => {}
                (None, None) => break,
                (Some(GrammarToken::Operator(operator)), Some(close)) if *operator == close => break,
                (None, Some(close)) => {
                    return Err(self.file.on(opened).error(format!("a bracket is left open; close it with `{close}`")));
                }
                (Some(_), _) => return self.fail("a closing bracket matches no opening one; pair them"),
            }
        }
        if weighted != 0 && weighted != alternatives.len() {
            return self.fail("only some alternatives have a weight; give one to all or to none");
        }
        if alternatives.iter().all(|&(weight, _)| weight == 0.0) {
            return self.fail("every weight is 0; make one greater");
        }
        Ok(if alternatives.len() == 1 { alternatives.remove(0).1 } else { Expression::Choice(alternatives) })
    }

    fn sequence(&mut self, depth: usize) -> Result<Expression> {
        let mut items = Vec::new();
        while !matches!(self.peek(), None | Some(GrammarToken::Operator('|' | ')' | ']'))) {
            let item = self.item(depth)?;
            items.push(self.suffixes(item)?);
        }
        match items.len() {
            0 => self.fail("a rule, group or alternative is empty; write <NULL> to say nothing"),
            1 => Ok(items.remove(0)),
            _ => Ok(Expression::Sequence(items)),
        }
    }

    fn item(&mut self, depth: usize) -> Result<Expression> {
        Ok(match self.take() {
            Some(GrammarToken::Word(word)) => Expression::Word(word.clone(), self.line),
            Some(GrammarToken::Quoted(words)) => Expression::Quoted(words.clone()),
            Some(GrammarToken::NoSpace) => Expression::NoSpace,
            Some(GrammarToken::Name(name)) => Expression::Reference(name.clone(), self.line),
            Some(GrammarToken::Operator('(')) => self.group(Some(')'), depth + 1)?,
            Some(GrammarToken::Operator('[')) => Expression::Choice(vec![
                (1.0, Expression::Sequence(Vec::new())),
                (1.0, self.group(Some(']'), depth + 1)?),
            ]),
            Some(GrammarToken::Invalid(cause)) => return self.fail(cause),
            Some(GrammarToken::Weight(_)) => {
                return self.fail("a weight is inside an alternative; put it at the start");
            }
            Some(GrammarToken::Operator(operator)) => {
                return self.fail(format!("`{operator}` is not allowed here; put it in quotes"));
            }
            Some(GrammarToken::Tag(_)) | None => {
                return self.fail("this tag has no words before it; put it after the words it marks");
            }
        })
    }

    fn suffixes(&mut self, mut item: Expression) -> Result<Expression> {
        for _ in 0..=MAX_SUFFIXES {
            item = match self.peek() {
                Some(GrammarToken::Operator(operator @ ('*' | '+'))) => {
                    Expression::Repeat(item.into(), usize::from(*operator == '+'))
                }
                Some(GrammarToken::Tag(tag)) => Expression::Tagged(item.into(), tag.clone(), self.rest[0].1),
                _ => return Ok(item),
            };
            self.take();
        }
        self.fail(format!("an item has more than {MAX_SUFFIXES} tags and repeat signs; remove some"))
    }
}
